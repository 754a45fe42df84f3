"""`SettableFuture` and its static members."""

from jproto._jdk.futures import SettableFuture as SettableFuture

create = SettableFuture.create
