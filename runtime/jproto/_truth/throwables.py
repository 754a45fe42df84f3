"""The subject of an exception."""

from __future__ import annotations

from typing import cast

from jproto._lang import Throwable
from jproto._truth.strings import StringSubject
from jproto._truth.subject import Subject


class ThrowableSubject(Subject):
    """Of any exception. A message or a cause that it lacks is None."""

    def hasMessageThat(self) -> StringSubject:
        error = self._tested
        if isinstance(error, Throwable):
            message = error.getMessage()
        else:
            message = str(error) if error.args else None
        return self.check("getMessage()").that(cast(str, message))

    def hasCauseThat(self) -> ThrowableSubject:
        cause: BaseException = self._tested.__cause__
        return self.check("getCause()").that(cause)
