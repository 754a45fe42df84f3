"""`io.grpc.SecurityLevel`."""

from jproto._grpc.api.attributes import SecurityLevel as SecurityLevel

INTEGRITY = SecurityLevel.INTEGRITY
NONE = SecurityLevel.NONE
PRIVACY_AND_INTEGRITY = SecurityLevel.PRIVACY_AND_INTEGRITY
valueOf = SecurityLevel.valueOf
values = SecurityLevel.values
