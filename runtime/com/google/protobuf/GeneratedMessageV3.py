"""`com.google.protobuf.GeneratedMessageV3`."""

from com.google.protobuf.GeneratedMessage import *  # noqa: F403
from jproto._message.generated import GeneratedMessage

GeneratedMessageV3 = GeneratedMessage
