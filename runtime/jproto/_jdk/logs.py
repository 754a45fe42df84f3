"""`java.util.logging`, on Python's `logging`."""

from __future__ import annotations

import logging
import re
from collections.abc import Callable
from functools import cache
from typing import ClassVar

from jproto._java.objects import to_string
from jproto._jdk.formatting import formatted
from jproto._lang import JavaObject


class Level(JavaObject):
    OFF: ClassVar[Level]
    SEVERE: ClassVar[Level]
    WARNING: ClassVar[Level]
    INFO: ClassVar[Level]
    CONFIG: ClassVar[Level]
    FINE: ClassVar[Level]
    FINER: ClassVar[Level]
    FINEST: ClassVar[Level]
    ALL: ClassVar[Level]

    def __init__(self, name: str, value: int, in_python: int, /) -> None:
        self._name, self._value, self._in_python = name, value, in_python

    def getName(self) -> str:
        return self._name

    def intValue(self) -> int:
        return self._value

    def __str__(self) -> str:
        return self._name


Level.OFF = Level("OFF", 2**31 - 1, logging.CRITICAL + 1)
Level.SEVERE = Level("SEVERE", 1000, logging.ERROR)
Level.WARNING = Level("WARNING", 900, logging.WARNING)
Level.INFO = Level("INFO", 800, logging.INFO)
Level.CONFIG = Level("CONFIG", 700, 15)
Level.FINE = Level("FINE", 500, logging.DEBUG)
Level.FINER = Level("FINER", 400, 7)
Level.FINEST = Level("FINEST", 300, 5)
Level.ALL = Level("ALL", -(2**31), 1)


def _filled(message: str, parameters: list[object]) -> str:
    """The part of `MessageFormat` that messages use: `{0}`, and quotes."""

    def fill(match: re.Match[str]) -> str:
        if match[2] is None:
            return match[1] if match[0] != "''" else "'"
        if int(match[2]) >= len(parameters):
            return match[0]
        value = parameters[int(match[2])]
        if type(value) is float:
            return f"{value:,.3f}".rstrip("0").rstrip(".")
        return formatted("%,d", [value]) if type(value) is int else to_string(value)

    if not parameters or not re.search(r"\{\d", message):
        return message
    return re.sub(r"'([^']*)'?|\{(\d+)\}", fill, message)


class Logger(JavaObject):
    """Until Python's logging has a handler, INFO and above go to stderr, as in Java."""

    def __init__(self, name: str, /) -> None:
        self._logger = logging.getLogger(name)
        self._name = name

    @staticmethod
    def getLogger(name: str, /) -> Logger:
        return _named(name)

    def getName(self) -> str:
        return self._name

    def setLevel(self, level: Level | None, /) -> None:
        self._logger.setLevel(logging.NOTSET if level is None else level._in_python)

    def isLoggable(self, level: Level, /) -> bool:
        if self._logger.hasHandlers():
            return self._logger.isEnabledFor(level._in_python)
        logger = self._logger
        while logger.parent and not logger.level:
            logger = logger.parent
        return level._in_python >= (logger.level if logger.parent else logging.INFO)

    def log(
        self, level: Level, message: str | Callable[[], str], detail: object = (), /
    ) -> None:
        """`detail` is an exception, or the parameter or list of them for `{0}`."""
        if not self.isLoggable(level):
            return
        text = to_string(message() if callable(message) else message)
        error = detail if isinstance(detail, BaseException) else None
        if error is None and detail != ():
            text = _filled(text, detail if type(detail) is list else [detail])
        if self._logger.hasHandlers():
            self._logger.log(level._in_python, "%s", text, exc_info=error)
        elif logging.lastResort and level._value >= Level.INFO._value:
            trace = error and (type(error), error, error.__traceback__)
            fields = {"msg": f"{level}: {text}", "exc_info": trace}
            logging.lastResort.handle(logging.makeLogRecord(fields))

    def severe(self, message: str | Callable[[], str], /) -> None:
        self.log(Level.SEVERE, message)

    def warning(self, message: str | Callable[[], str], /) -> None:
        self.log(Level.WARNING, message)

    def info(self, message: str | Callable[[], str], /) -> None:
        self.log(Level.INFO, message)

    def config(self, message: str | Callable[[], str], /) -> None:
        self.log(Level.CONFIG, message)

    def fine(self, message: str | Callable[[], str], /) -> None:
        self.log(Level.FINE, message)

    def finer(self, message: str | Callable[[], str], /) -> None:
        self.log(Level.FINER, message)

    def finest(self, message: str | Callable[[], str], /) -> None:
        self.log(Level.FINEST, message)


_named = cache(Logger)
