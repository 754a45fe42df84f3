"""Uses of bindings from a wheel. Each `type: ignore` marks a mistake that must be found."""

from typing import assert_type

from com.acme.shop import Order
from com.acme.shop.Order import Item
from io_.grpc.shipped import Parcel
from shaded.protobuf import ByteString

order = Order.newBuilder().addItem(Item.newBuilder().setCode(ByteString.EMPTY)).build()
assert_type(order.getItem(0), Order.Item)
assert_type(Parcel.newBuilder().setOrder(order).build().getOrder(), Order)
Order.newBuilder().addItem(order)  # type: ignore[call-overload]
