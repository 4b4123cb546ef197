"""Games, commands and the outbox, in SQLite."""

import sys

# sqlite-utils loads NumPy if it can, for column types that we never use. That costs 14 MB.
if "numpy" not in sys.modules:
    sys.modules["numpy"] = None  # type: ignore[assignment]
    try:
        import sqlite_utils  # noqa: F401
    finally:
        del sys.modules["numpy"]
