# isort: skip_file
from .FieldScope import FieldScope as FieldScope
from .FieldScopes import FieldScopes as FieldScopes
from .IterableOfProtosSubject import IterableOfProtosSubject as IterableOfProtosSubject
from .MapWithProtoValuesSubject import (
    MapWithProtoValuesSubject as MapWithProtoValuesSubject,
)
from .ProtoFluentAssertion import ProtoFluentAssertion as ProtoFluentAssertion
from .ProtoSubject import ProtoSubject as ProtoSubject
from .ProtoTruth import ProtoTruth as ProtoTruth
