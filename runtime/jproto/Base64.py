"""`Base64` and its static members."""

from jproto._jdk.encodings import Base64 as Base64

basic = Base64.basic
url = Base64.url
