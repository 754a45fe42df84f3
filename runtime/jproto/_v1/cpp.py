"""All that level-1 bindings and the pickles of `api=javacpp` use of the runtime.

As with the rest of this package, none of these names may change.
"""

from jproto._cpp.arena import Arena
from jproto._cpp.arrays import BytePointer, Text, contents, string
from jproto._cpp.constants import Constant, shared
from jproto._cpp.enums import Enum
from jproto._cpp.files import File
from jproto._cpp.generated import restore_message
from jproto._cpp.handles import pointer
from jproto._cpp.map_iterator import MapIterator
from jproto._cpp.maps import Map
from jproto._cpp.message import MessageLite
from jproto._cpp.package_globals import gather_globals
from jproto._cpp.streams import (
    CodedInputStream,
    CodedOutputStream,
    ZeroCopyInputStream,
    ZeroCopyOutputStream,
)
from jproto._lang import ABSENT
from jproto._v1 import require
from jproto._v1.cells import (
    Message,
    add_child,
    add_string,
    adopt,
    adopt_string,
    case,
    checked,
    child,
    clear,
    has,
    item,
    items,
    map_field,
    mutable_child,
    mutable_string,
    release,
    release_string,
    replace,
    store,
)

__all__ = [
    "ABSENT",
    "Arena",
    "BytePointer",
    "CodedInputStream",
    "CodedOutputStream",
    "Constant",
    "Enum",
    "File",
    "Map",
    "MapIterator",
    "Message",
    "MessageLite",
    "Text",
    "ZeroCopyInputStream",
    "ZeroCopyOutputStream",
    "add_child",
    "add_string",
    "adopt",
    "adopt_string",
    "case",
    "checked",
    "child",
    "clear",
    "contents",
    "gather_globals",
    "has",
    "item",
    "items",
    "map_field",
    "mutable_child",
    "mutable_string",
    "pointer",
    "release",
    "release_string",
    "replace",
    "require",
    "restore_message",
    "shared",
    "store",
    "string",
]
