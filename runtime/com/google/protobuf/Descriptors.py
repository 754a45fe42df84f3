"""`com.google.protobuf.Descriptors` and its nested classes."""

from jproto._reflect.descriptors import Descriptor as Descriptor
from jproto._reflect.descriptors import Descriptors as Descriptors
from jproto._reflect.descriptors import (
    DescriptorValidationException as DescriptorValidationException,
)
from jproto._reflect.descriptors import EnumDescriptor as EnumDescriptor
from jproto._reflect.descriptors import EnumValueDescriptor as EnumValueDescriptor
from jproto._reflect.descriptors import FieldDescriptor as FieldDescriptor
from jproto._reflect.descriptors import FileDescriptor as FileDescriptor
from jproto._reflect.descriptors import GenericDescriptor as GenericDescriptor
from jproto._reflect.descriptors import MethodDescriptor as MethodDescriptor
from jproto._reflect.descriptors import OneofDescriptor as OneofDescriptor
from jproto._reflect.descriptors import ServiceDescriptor as ServiceDescriptor
