"""`Math` and its static members."""

from jproto._jdk.maths import Math as Math

E = Math.E
PI = Math.PI
abs = Math.abs
addExact = Math.addExact
ceil = Math.ceil
cos = Math.cos
exp = Math.exp
floor = Math.floor
floorDiv = Math.floorDiv
floorMod = Math.floorMod
log = Math.log
log10 = Math.log10
max = Math.max
min = Math.min
multiplyExact = Math.multiplyExact
negateExact = Math.negateExact
pow = Math.pow
rint = Math.rint
round = Math.round
signum = Math.signum
sin = Math.sin
sqrt = Math.sqrt
subtractExact = Math.subtractExact
tan = Math.tan
toIntExact = Math.toIntExact
