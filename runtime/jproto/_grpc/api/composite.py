"""`CompositeCallCredentials`."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from jproto._grpc import checks
from jproto._grpc.api.call_options import CallCredentials
from jproto._grpc.api.context import Context
from jproto._grpc.api.metadata import Metadata
from jproto._grpc.api.status import Status


class CompositeCallCredentials(CallCredentials):
    """Sends the headers of two credentials, which are asked in turn."""

    def __init__(self, creds1: CallCredentials, creds2: CallCredentials, /) -> None:
        self._first, self._second = (
            checks.implements(each, "The call credentials", "applyRequestMetadata")
            for each in (creds1, creds2)
        )

    def applyRequestMetadata(
        self,
        requestInfo: CallCredentials.RequestInfo,
        executor: Any,
        applier: CallCredentials.MetadataApplier,
        /,
    ) -> None:
        def ask_second(first: Metadata) -> None:
            def apply_both(second: Metadata) -> None:
                both = Metadata()
                both.merge(first)
                both.merge(second)
                applier.apply(both)

            then = _Then(apply_both, applier)
            self._second.applyRequestMetadata(requestInfo, executor, then)

        then = _Then(ask_second, applier)
        self._first.applyRequestMetadata(requestInfo, executor, then)


class _Then(CallCredentials.MetadataApplier):
    def __init__(
        self, step: Callable[[Metadata], None], last: CallCredentials.MetadataApplier
    ) -> None:
        self._step = step
        self._last = last
        self._context = Context.current()

    def apply(self, headers: Metadata, /) -> None:
        checks.instance(headers, Metadata, "The headers")
        self._context.run(lambda: self._step(headers))

    def fail(self, status: Status, /) -> None:
        self._last.fail(status)
