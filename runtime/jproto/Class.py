"""`Class` and its static members."""

from jproto._jdk.objects import Class as Class

cast = Class.cast
getCanonicalName = Class.getCanonicalName
getName = Class.getName
getSimpleName = Class.getSimpleName
