# isort: skip_file
from .BooleanSubject import BooleanSubject as BooleanSubject
from .ClassSubject import ClassSubject as ClassSubject
from .ComparableSubject import ComparableSubject as ComparableSubject
from .Correspondence import Correspondence as Correspondence
from .DoubleSubject import DoubleSubject as DoubleSubject
from .Fact import Fact as Fact
from .FailureMetadata import FailureMetadata as FailureMetadata
from .FloatSubject import FloatSubject as FloatSubject
from .IntegerSubject import IntegerSubject as IntegerSubject
from .IterableSubject import IterableSubject as IterableSubject
from .LongSubject import LongSubject as LongSubject
from .MapSubject import MapSubject as MapSubject
from .OptionalSubject import OptionalSubject as OptionalSubject
from .Ordered import Ordered as Ordered
from .PrimitiveByteArraySubject import (
    PrimitiveByteArraySubject as PrimitiveByteArraySubject,
)
from .SimpleSubjectBuilder import SimpleSubjectBuilder as SimpleSubjectBuilder
from .StandardSubjectBuilder import StandardSubjectBuilder as StandardSubjectBuilder
from .StringSubject import StringSubject as StringSubject
from .Subject import Subject as Subject
from .ThrowableSubject import ThrowableSubject as ThrowableSubject
from .Truth import Truth as Truth
