# isort: skip_file
from .Durations import Durations as Durations
from .FieldMaskUtil import FieldMaskUtil as FieldMaskUtil
from .JsonFormat import JsonFormat as JsonFormat
from .ProtoFileUtil import ProtoFileUtil as ProtoFileUtil
from .Structs import Structs as Structs
from .Timestamps import Timestamps as Timestamps
from .Values import Values as Values
