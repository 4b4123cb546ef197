"""What is changed in discord.py for speed."""

import gc
import json

import discord
import pytest

from bot.discord.tuning import from_json, letting_go, to_json


@pytest.mark.parametrize("text", ["Karelia", "é 🎲 \x00 \\", "half a pair: \ud83c"])
def test_json_reads_and_writes_what_the_standard_library_s_does(text):
    payload = {"content": text, "id": 2**63 + 1, "embeds": [], "nonce": None}
    assert from_json(json.dumps(payload)) == payload
    assert json.loads(to_json(payload).encode()) == payload


async def test_an_interaction_that_is_done_with_is_not_held_by_its_response():
    interaction, responses = object.__new__(discord.Interaction), []

    async def answer(interaction):
        responses.append(interaction.response)
        assert responses[0] in gc.get_referents(interaction)

    await letting_go(answer)(interaction)
    assert responses[0] not in gc.get_referents(interaction)
