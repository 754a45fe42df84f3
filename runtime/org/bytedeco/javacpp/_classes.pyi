# isort: skip_file
from .BytePointer import BytePointer as BytePointer
from .IntPointer import IntPointer as IntPointer
from .Pointer import Pointer as Pointer
from .PointerScope import PointerScope as PointerScope
