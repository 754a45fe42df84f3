# isort: skip_file
from .ProtoLiteUtils import ProtoLiteUtils as ProtoLiteUtils
