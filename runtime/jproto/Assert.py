"""`Assert` and its static members."""

from jproto._jdk.junit import Assert as Assert

assertAll = Assert.assertAll
assertArrayEquals = Assert.assertArrayEquals
assertEquals = Assert.assertEquals
assertFalse = Assert.assertFalse
assertInstanceOf = Assert.assertInstanceOf
assertNotEquals = Assert.assertNotEquals
assertNotNull = Assert.assertNotNull
assertNotSame = Assert.assertNotSame
assertNull = Assert.assertNull
assertSame = Assert.assertSame
assertThrows = Assert.assertThrows
assertTrue = Assert.assertTrue
assumeFalse = Assert.assumeFalse
assumeTrue = Assert.assumeTrue
fail = Assert.fail
