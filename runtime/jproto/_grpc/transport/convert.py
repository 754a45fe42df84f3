"""Translates statuses and settings to and from grpcio's."""

from __future__ import annotations

import grpc
from jproto._grpc.api.metadata import Pairs
from jproto._grpc.api.status import Code, Status

CODES = {code: grpc.StatusCode[code.name()] for code in Code.values()}
_STATUSES = {theirs: ours.toStatus() for ours, theirs in CODES.items()}

COMPRESSORS = {
    "identity": grpc.Compression.NoCompression,
    "gzip": grpc.Compression.Gzip,
}

LATE = Status.DEADLINE_EXCEEDED.withDescription("Deadline Exceeded")

DEFAULT_MAX_MESSAGE = 4 * 1024 * 1024
DEFAULT_MAX_METADATA = 8192
INT_MAX = 2**31 - 1

_HEADER_OVERHEAD = 32
# Those of every call, without the names of its method and its server.
_USUAL_HEADERS = 268


def status_of(code: grpc.StatusCode, details: str | None) -> Status:
    return _STATUSES[code].withDescription(details or None)


def details(status: Status) -> str:
    """Without lone surrogates, which grpcio cannot encode."""
    return (status._description or "").encode(errors="replace").decode()


def no_compressor(name: str) -> str:
    return f"Unable to find compressor by name {name}"


def least_header_size(method: str, headers: Pairs) -> int:
    """As HTTP/2 counts it, but for the authority and the deadline, which grpcio hides."""
    size = _USUAL_HEADERS + len(method)
    for key, value in headers:
        size += len(key) + len(value) + _HEADER_OVERHEAD
    return size
