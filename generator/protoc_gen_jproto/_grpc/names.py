"""The names that protoc-gen-grpc-java gives to a service's methods."""

from __future__ import annotations

import re

# `null` is missing from grpc-java's list too.
_JAVA_KEYWORDS = frozenset("""
    abstract assert boolean break byte case catch char class const continue default do
    double else enum extends false final finally float for goto if implements import
    instanceof int interface long native new package private protected public return
    short static strictfp super switch synchronized this throw throws transient true try
    void volatile while
    """.split())

STUB_METHODS = frozenset("""
    getCallOptions getChannel withCallCredentials withChannel withCompression
    withDeadline withDeadlineAfter withExecutor withInterceptors
    withMaxInboundMessageSize withMaxOutboundMessageSize withOnReadyThreshold withOption
    withWaitForReady
    """.split())
"""What every stub inherits. Java lets a service's methods overload these."""

SERVICE_METHODS = frozenset({"bindService"})
"""What a user's override of the same name would hide from the server."""


def _camel_tail(name: str) -> str:
    """All but the first character, with a capital in place of each run of underscores."""
    return re.sub(r"_+(.?)", lambda match: match[1].upper(), name[1:])


def method_name(rpc: str) -> str:
    name = rpc[0].lower() + _camel_tail(rpc)
    return f"{name}_" if name in _JAVA_KEYWORDS else name


def getter_name(rpc: str) -> str:
    """The static method that gives the rpc's descriptor."""
    return f"get{_camel_tail(f'__{rpc}')}Method"
