"""`com.google.common.truth.extensions.proto.FieldScope`."""

from jproto._truth.field_scopes import FieldScope as FieldScope
