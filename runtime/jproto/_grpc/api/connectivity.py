"""`ConnectivityState`."""

from __future__ import annotations

from typing import ClassVar

from jproto._java.enums import JavaEnum, new_constant


class ConnectivityState(JavaEnum):
    """How a channel stands with its server."""

    CONNECTING: ClassVar[ConnectivityState]
    READY: ClassVar[ConnectivityState]
    TRANSIENT_FAILURE: ClassVar[ConnectivityState]
    IDLE: ClassVar[ConnectivityState]
    SHUTDOWN: ClassVar[ConnectivityState]


for _name in ConnectivityState.__annotations__:
    setattr(ConnectivityState, _name, new_constant(ConnectivityState, _name))
