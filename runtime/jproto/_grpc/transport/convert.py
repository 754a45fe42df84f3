"""Translates statuses and settings to and from grpcio's."""

from __future__ import annotations

from typing import Any

import grpc
from jproto._grpc.api.status import Code, Status

CODES = {code: grpc.StatusCode[code.name()] for code in Code.values()}
_STATUSES = {theirs: ours.toStatus() for ours, theirs in CODES.items()}

COMPRESSORS = {
    "identity": grpc.Compression.NoCompression,
    "gzip": grpc.Compression.Gzip,
}

LATE = Status.DEADLINE_EXCEEDED.withDescription("Deadline Exceeded")

DEFAULT_MAX_MESSAGE = 4 * 1024 * 1024
INT_MAX = 2**31 - 1


def status_of(finished_call: Any) -> Status:
    status = _STATUSES[finished_call.code()]
    return status.withDescription(finished_call.details() or None)


def no_compressor(name: str) -> str:
    return f"Unable to find compressor by name {name}"
