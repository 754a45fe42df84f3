"""Storage, parser and writer: typed Python that Cython compiles with the `.pxd` files."""
