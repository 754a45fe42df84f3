"""`Logger` and its static members."""

from jproto._jdk.logs import Logger as Logger

getLogger = Logger.getLogger
