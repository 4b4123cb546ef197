"""Empty stores for the thousands of tests that are not about making the tables."""

from functools import cache
from unittest.mock import patch

from sqlite_utils import Database

from bot.store.database import Store
from bot.store.schema import migrations


@cache
def _migrated():
    db = Database(memory=True)
    migrations.apply(db)
    return db.conn


def empty_store():
    """`Store(None)` with its tables copied, since to migrate takes longer than many a test."""
    migrated = _migrated()
    with patch.object(migrations, "apply", lambda db: migrated.backup(db.conn)):
        return Store(None)
