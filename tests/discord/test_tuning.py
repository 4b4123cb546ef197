"""The quicker JSON reads and writes whatever the standard library's does."""

import json

import pytest

from bot.discord.tuning import from_json, to_json


@pytest.mark.parametrize("text", ["Karelia", "é 🎲 \x00 \\", "half a pair: \ud83c"])
def test_json(text):
    payload = {"content": text, "id": 2**63 + 1, "embeds": [], "nonce": None}
    assert from_json(json.dumps(payload)) == payload
    assert json.loads(to_json(payload).encode()) == payload
