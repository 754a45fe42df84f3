"""All that is decided for a run before any text is written."""

from __future__ import annotations

from functools import cache
from pathlib import Path

from protoc_gen_jproto._options import Options
from protoc_gen_jproto._port.decide.boxes import boxes_in
from protoc_gen_jproto._port.decide.counters import Counters
from protoc_gen_jproto._port.decide.effects import Effects
from protoc_gen_jproto._port.decide.import_order import ImportOrder
from protoc_gen_jproto._port.decide.mutation import Mutation
from protoc_gen_jproto._port.decide.names import Names
from protoc_gen_jproto._port.decide.nesting import Nesting
from protoc_gen_jproto._port.decide.nulls import Nulls
from protoc_gen_jproto._port.decide.origins import Origins
from protoc_gen_jproto._port.decide.recursion import recurses
from protoc_gen_jproto._port.decide.statics import pending_fields
from protoc_gen_jproto._port.decide.usage import Usage
from protoc_gen_jproto._port.model import Program


class Plan:
    def __init__(self, program: Program, options: Options, out: Path | None) -> None:
        self.origins = origins = Origins(program, options, out)
        self.units = list(dict.fromkeys(origins.units.values()))
        nodes = [node for unit in self.units for node in unit.walk()]
        self.names = Names(program, origins)
        self.usage = Usage(nodes)
        self.effects = Effects(origins, self.usage)
        self.nulls = Nulls(nodes, origins, self.usage)
        self.mutation = Mutation(nodes, origins, self.usage, self.nulls)
        self.imports = ImportOrder(origins)
        self.recurses = cache(lambda: recurses(nodes))
        self.boxes = cache(boxes_in)
        self.counters = Counters(self.usage)
        self.nesting = {unit: Nesting(unit) for unit in self.units}
        self.pending = cache(lambda cls: pending_fields(cls, origins))
