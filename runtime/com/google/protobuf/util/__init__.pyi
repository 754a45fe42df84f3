# isort: skip_file
from .Durations import Durations as Durations
from .FieldMaskUtil import FieldMaskUtil as FieldMaskUtil
from .JsonEnumValueOptions import JsonEnumValueOptions as JsonEnumValueOptions
from .JsonEnumValueOptionsOrBuilder import (
    JsonEnumValueOptionsOrBuilder as JsonEnumValueOptionsOrBuilder,
)
from .JsonEnumvalueOptionsProto import (
    JsonEnumvalueOptionsProto as JsonEnumvalueOptionsProto,
)
from .JsonFormat import JsonFormat as JsonFormat
from .JsonOptionsProto import JsonOptionsProto as JsonOptionsProto
from .ProtoFileUtil import ProtoFileUtil as ProtoFileUtil
from .Structs import Structs as Structs
from .Timestamps import Timestamps as Timestamps
from .Values import Values as Values
