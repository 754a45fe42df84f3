"""The errors that type checkers must overlook inside a generated module.

Bindings use what their schema deprecates, names in a schema can look private, operations
are untyped, and Java's overloads can do what Python's may not.
"""


def by_mypy(has_clashes: bool) -> str:
    of_clashes = ", assignment, misc, overload-overlap, override"
    return "deprecated, no-any-return" + (of_clashes if has_clashes else "")


def by_pyright(has_clashes: bool) -> str:
    rules = ["Deprecated", "PrivateUsage"]
    if has_clashes:
        rules += ["IncompatibleMethodOverride", "OverlappingOverload"]
    return ", ".join(f"report{rule}=false" for rule in rules)
