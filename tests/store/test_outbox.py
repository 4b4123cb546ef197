"""A letter stays on file until its delivery is noted, and is not offered again meanwhile."""

from contextlib import closing, suppress

import pytest

from bot.store.database import Store


def next_transaction(store):
    with store.transaction():
        store.set_dice_rolled("9", 1)


@pytest.mark.parametrize("note", [next_transaction, Store.note_deliveries, Store.close])
def test_a_delivery_that_is_noted_later(tmp_path, note):
    path = tmp_path / "referee.db"
    with closing(Store(path)) as store, closing(Store(path)) as after_a_kill:
        for nonce in "ab":
            store.send("9", nonce, "{}")
        store.delivered(store.next_letter("9"), later=True)
        with suppress(ZeroDivisionError), store.transaction():
            raise ZeroDivisionError
        assert store.next_letter("9").nonce == "b"
        assert after_a_kill.next_letter("9").nonce == "a"
        note(store)
        assert after_a_kill.next_letter("9").nonce == "b"
