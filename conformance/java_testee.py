"""The same testee on protobuf-java, through the oracle of the behaviour tests.

JPype cannot return a string with a lone surrogate, so the cases that send one end this
process. Java has failed them by then: it should have refused the input.
"""

import runpy
import sys
from pathlib import Path

HERE = Path(__file__).resolve().parent
sys.path.append(str(HERE.parent / "tests"))

from support import oracle  # noqa: E402

if __name__ == "__main__":
    classes = [Path(sys.argv[1])]
    oracle.start(classes)
    oracle.replace_imports(classes)
    runpy.run_path(str(HERE / "testee.py"), run_name="__main__")
