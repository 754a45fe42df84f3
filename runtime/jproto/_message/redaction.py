"""Which fields the debug format hides."""

from __future__ import annotations

from functools import lru_cache
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from jproto._reflect.descriptors import FieldDescriptor


@lru_cache(maxsize=4096)
def is_sensitive(field: FieldDescriptor) -> bool:
    """Whether the field, or an enum value among its options, has `debug_redact`."""
    options = field.getOptions()
    return options.getDebugRedact() or _holds_sensitive_enum(options)


def _holds_sensitive_enum(options: Any) -> bool:
    for option, value in options.getAllFields().items():
        values = value if option.isRepeated() else [value]
        if option.getJavaType().name() == "ENUM":
            if any(item.getOptions().getDebugRedact() for item in values):
                return True
        elif option.getJavaType().name() == "MESSAGE":
            if any(map(_holds_sensitive_enum, values)):
                return True
    return False
