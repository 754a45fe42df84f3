"""`Duration` and `Instant`. Calendars and time zones have no rows."""

from __future__ import annotations

from dataclasses import replace

from protoc_gen_jproto._port.library.shorthand import ours
from protoc_gen_jproto._port.rows import Class, Member


def _shifts(units: str) -> dict[str, Member]:
    return {
        f"{sign}{unit}": f"$this.{sign}(@jproto:Duration.of{unit}($0))"
        for sign in ("plus", "minus")
        for unit in units.split()
    }


CLASSES: dict[str, Class] = {
    "java.time.Duration": replace(
        ours(
            "Duration",
            """
            .ZERO ofDays ofHours ofMinutes ofSeconds ofMillis ofNanos between getSeconds
            getNano toDays toHours toMinutes toMillis toNanos isZero isNegative plus/1
            minus/1 multipliedBy dividedBy(long) negated abs compareTo
            """,
            {
                "toSeconds": "$this.getSeconds()",
                **_shifts("Days Hours Minutes Seconds Millis Nanos"),
            },
        ),
        passed="$0.toTimedelta()",
    ),
    "java.time.Instant": ours(
        "Instant",
        """
        .EPOCH now/0 ofEpochSecond ofEpochMilli getEpochSecond getNano toEpochMilli plus/1
        minus/1 isBefore isAfter compareTo
        """,
        _shifts("Seconds Millis Nanos"),
    ),
}
