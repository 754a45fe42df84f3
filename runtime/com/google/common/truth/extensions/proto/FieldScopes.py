"""`com.google.common.truth.extensions.proto.FieldScopes` and its static members."""

from jproto._truth.field_scopes import FieldScopes as FieldScopes

all = FieldScopes.all
allowingFieldDescriptors = FieldScopes.allowingFieldDescriptors
allowingFields = FieldScopes.allowingFields
fromSetFields = FieldScopes.fromSetFields
ignoringFieldDescriptors = FieldScopes.ignoringFieldDescriptors
ignoringFields = FieldScopes.ignoringFields
none = FieldScopes.none
