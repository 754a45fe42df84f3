"""`com.google.common.truth.Truth` and its static members."""

from jproto._truth.truth import Truth as Truth

assertAbout = Truth.assertAbout
assertThat = Truth.assertThat
assertWithMessage = Truth.assertWithMessage
assert_ = Truth.assert_
