"""`com.google.common.truth.FailureMetadata`."""

from jproto._truth.failures import FailureMetadata as FailureMetadata
