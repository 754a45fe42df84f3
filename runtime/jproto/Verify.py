"""`Verify` and its static members."""

from jproto._jdk.preconditions import Verify as Verify

verify = Verify.verify
verifyNotNull = Verify.verifyNotNull
