"""Short stand-ins for content."""

from __future__ import annotations

import hashlib


def digest(*parts: bytes | str) -> str:
    hashed = hashlib.blake2b(digest_size=16)
    for part in parts:
        data = part if isinstance(part, bytes) else part.encode(errors="surrogatepass")
        hashed.update(b"%d:" % len(data))
        hashed.update(data)
    return hashed.hexdigest()
