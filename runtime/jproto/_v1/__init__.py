"""What generated code uses of the runtime."""

from jproto._packages import java_package

__all__ = ["java_package"]
