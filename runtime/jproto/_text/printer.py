"""The text format's writer, which can show an `Any` as its content."""

from __future__ import annotations

from typing import Any

from jproto._core import storage
from jproto._message import printer
from jproto._text import access
from jproto._wire.errors import InvalidProtocolBufferException
from jproto._wire.unknown_text import MAX_EXPANDED_DEPTH


class Writer(printer.Writer):
    def expanded_any(self, message: Any, depth: int) -> bool:
        """Write an `Any` as its content, if that is known and parses."""
        types = self.options.types
        name = message.getDescriptorForType().getFullName()
        if not types or name != "google.protobuf.Any" or depth >= MAX_EXPANDED_DEPTH:
            return False
        by_number = storage.layout_of(message).by_number
        fields = access.any_fields(by_number.get(1), by_number.get(2))
        if fields is None:
            return False
        url, data = (access.value_of(message, field) for field in fields)
        try:
            descriptor = types.getDescriptorForTypeUrl(url)
            if descriptor is None:
                return False
            content = access.new_dynamic(descriptor)
            if self.options.extensions is None:
                content.mergeFrom(data)
            else:
                content.mergeFrom(data, self.options.extensions)
        except InvalidProtocolBufferException:
            return False
        indent = self.step * depth
        self.add(f"{indent}[{url}] {{")
        self.message(content.buildPartial(), depth + 1)
        self.add(indent + "}")
        return True
