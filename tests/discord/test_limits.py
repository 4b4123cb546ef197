"""Sizes and shapes. The `server` fixture checks every message against the limits as well."""

import random
import re

import pytest

from bot.app.declarations import COMMANDS
from tests.discord.limits import OPENAPI, check_description
from tests.support.discord import labels, said


def synced(server):
    return next(request.json for request in server.sent() if request.method == "PUT")


def roll_at_random(server):
    """Returns the list that the faces go in."""
    rng, faces = random.Random(1), []

    def dice(count, sides):
        faces.extend(rng.choices(range(1, sides + 1), k=count))
        return faces[-count:]

    server.dice = dice
    return faces


@pytest.mark.parametrize("each", [40, 200], ids=["200 a side", "1,000 a side"])
async def test_a_huge_battle_is_a_summary_and_a_file_with_every_die(server, each):
    faces = roll_at_random(server)
    army = ", ".join(f"{each} {unit}" for unit in ("inf", "art", "tank", "ftr", "bmb"))
    report = (await server.player("ann").slash("battle", attacker=army, defender=army)).response
    summary = said(report)
    assert len(summary.splitlines()) < 30
    assert f"Attacker: {each} infantry" in summary
    assert re.search("takes|holds|clears|destroyed", summary)
    assert f"dice 1–{len(faces)}" in summary
    (file,) = report.attachments
    lines = re.findall(r"at (\d)[^:\n]*: ([\d\[\] ]+)", (await file.read()).decode("utf-8-sig"))
    dice = [(int(at), word) for at, rolled in lines for word in rolled.split()]
    assert [int(word.strip("[]")) for _, word in dice] == faces
    assert all(word.startswith("[") == (int(word.strip("[]")) <= at) for at, word in dice)


async def test_a_small_battle_needs_no_file(server):
    server.script(1, 6)
    report = await server.player("ann").slash("battle", attacker="1 inf", defender="1 inf")
    assert "1 infantry at 2: 6" in said(report.response)
    assert not report.response.attachments


async def test_the_most_attacks_with_the_longest_names_fit(server, players):
    germany, ussr = players
    for letter in "abcdefghijklmnopqrstuvwxy":
        zone = " ".join([letter * 5 + "_*" + letter * 2] * 6)
        units = "10 inf 10 art 10 tank 10 ftr 10 bmb"
        await germany.slash("attack", zone=zone, units=units, defenders=units)
        server.env.backend.advance_clock(0.6)  # to stay within the rate limit
    card = server.offering("Fight to the end")
    assert "Cancel an attack…" in labels(card)
    assert "Show all" in labels(card)
    await germany.click("Fight to the end")
    card = server.offering("Correct the forces")
    assert (await card.attachments[0].read()).count(b"10 bombers") == 50
    assert (await ussr.click("Correct the forces")).modal


async def test_every_command_is_answered_even_when_sent_nonsense(server):
    ann, _ = await server.game({"ann": "axis", "bob": "allies"}, rules="officers, pow-camps")
    for command in COMMANDS.values():
        nonsense = {"text": "*?" * 500, "file": ("*?", b"*?"), "player": ann.member}
        options = {o.name: nonsense[o.kind] for o in command.options if o.required}
        result = await ann.slash(command.name, **options)
        assert result.modal or "fault of its own" not in said(result.response)
        server.env.backend.advance_clock(0.6)


async def test_autocomplete(server):
    ann = server.player("ann")
    await ann.slash("game new", board="global-1940")
    assert len(await ann.complete("attack", "zone", "")) == 25
    assert (await ann.complete("zone", "name", "moscow"))[0] == "Russia"
    assert "3 inf 2 tank" in await ann.complete("attack", "units", "3 inf 2 ta")
    assert await ann.complete("attack", "units", "1 inf " * 30 + "2 ta") == []
    assert await ann.complete("game join", "power", "ger") == ["Germany"]
    assert len(await ann.complete("help", "topic", "")) == 25
    assert await ann.complete("answer", "choice", "") == ["default"]


async def test_the_command_tree_is_within_limits(server):
    def size(node):
        assert re.fullmatch(r"[a-z0-9_-]{1,32}", node["name"])
        assert 1 <= len(node["description"]) <= 100
        options = node.get("options", [])
        assert len(options) <= 25
        required = [bool(option.get("required")) for option in options]
        assert required == sorted(required, reverse=True)
        return len(node["name"]) + len(node["description"]) + sum(map(size, options))

    commands = synced(server)
    assert len(commands) <= 100
    assert max(map(size, commands)) <= 8000
    assert all(c["contexts"] == [0] and c["integration_types"] == [0] for c in commands)


async def test_commands_have_their_published_options(server):
    options = {c["name"]: [o["name"] for o in c["options"]] for c in synced(server)}
    published = {
        "battle": "attacker defender edition dice rules seaborne bombard attacking-power "
        "defending-power attacker-orders defender-orders",
        "roll": "dice",
        "game": "new join leave start status log end",
        "attack": "zone units from via defenders against bombard power",
        "retreat": "units to zone",
        "answer": "choice question",
        "orders": "text zone",
        "zone": "name",
    }
    for name, names in published.items():
        assert set(names.split()) <= set(options[name])
    assert {"fight", "done", "edit", "help"} <= set(options)


@pytest.mark.skipif(not OPENAPI.exists(), reason="Discord's OpenAPI description is not here")
async def test_every_kind_of_payload_fits_discords_own_description(server, attacked):
    germany, ussr = attacked
    roll_at_random(server)
    await ussr.complete("attack", "zone", "kar")
    await germany.click("Use my orders")
    await ussr.slash("game status")
    await ussr.submit(await ussr.click("Change orders"), text="lose inf")
    await germany.slash("edit")
    await germany.slash("battle", attacker="1000 inf", defender="1000 inf")
    await germany.slash("game log")

    seen = {check_description(request) for request in server.sent()}
    assert len(seen) >= 5  # commands, answers, follow-ups, posts and edits
