"""Exports that someone has edited and given a new fingerprint."""

import json
from functools import cache
from random import Random

import pytest

from bot.app.exports import write_export
from tests.support import checker
from tests.support.table import Channel, started

GONE = object()
GAMES = {
    "battle": (
        "board:aa50-1942 rules:officers, combat-zones, kamikaze",
        "@gm /officer appoint power:ussr rank:1 zone:Egypt",
        "@axis /attack Karelia units:2 tank from:Baltic States defenders:2 inf 1 art against:ussr",
        "@axis /answer ask",
        "@allies /answer default",
    ),
    "board": (
        "board:1942 style:board",
        "@allies /buy 2 inf",
        "@allies /done",
        "@allies /attack West Russia units:2 inf from:Russia",
    ),
}


def misses(count, sides):
    return [sides] * count


@cache
def exported(name):
    options, *lines = GAMES[name]
    channel = started(options, source=misses)
    for line in lines:
        channel.ok(line)
    log = (row.entry() for row in channel.store.history.log(channel.game.id))
    return write_export(channel.game, log)[0]


@pytest.fixture
def edited(tmp_path):
    def edit(name, path, value):
        """Import with one value changed. A rule is found in its list by its id."""
        document = place = json.loads(exported(name))
        for key in ("state", *path.split("/")):
            if isinstance(place, list):
                key = int(key) if key.isdigit() else [each["id"] for each in place].index(key)
            parent, place = place, place[key] if isinstance(place, list) else place.get(key)
        if value is GONE:
            del parent[key]
        else:
            parent[key] = value
        document["fingerprint"] = checker.fingerprint(document)
        (tmp_path / "x.json").write_text(json.dumps(document))
        random = Random(0)
        channel = Channel(source=lambda count, sides: random.choices(range(1, sides + 1), k=count))
        return channel, channel.send(f"@gm /game import {tmp_path / 'x.json'}")["error"]

    return edit


@pytest.mark.parametrize(
    ("name", "path", "value", "cause"),
    [
        ("board", "zones/Germany/units/0/type", "zeppelin", "no unit called zeppelin"),
        ("board", "zones/Germany/units/0/owner", "mars", "no power called mars"),
        ("board", "zones/Germany/units/0/count", -1, "number of units cannot be -1"),
        ("board", "zones/Germany/units/0/count", 10**9, "number of units cannot be"),
        ("board", "zones/Germany/units/0/damage", 1, "damage would have sunk"),
        ("board", "zones/Germany/owner", "mars", "no power called mars"),
        ("board", "zones/Germany/sea", True, "Germany is taken for sea"),
        ("board", "zones/Germany/facilities", ["castle"], "no facility called castle"),
        ("board", "zones/Germany/damage", {"factory": -3}, "damage cannot be -3"),
        ("board", "zones/Atlantis", {}, "no zone called Atlantis"),
        ("board", "ipcs/uk", -5, "ipcs cannot be -5"),
        ("board", "ipcs/uk", GONE, "treasury of uk is missing"),
        ("board", "reserve/ussr", {"zeppelin": 1}, "no unit called zeppelin"),
        ("board", "round", 0, "round is before the first"),
        ("board", "winner", "mars", "no such winner"),
        ("board", "style", "chess", "does not have the style chess"),
        ("board", "board_id", "global-1940", "its board is not for"),
        ("board", "turn", GONE, "nobody's turn"),
        ("board", "turn/power", "neutral", "neutral takes no turn"),
        ("board", "turn/orders/0/to", "Atlantis", "called Atlantis"),
        ("board", "turn/purchases/0/purse", "mars", "no treasury called mars"),
        ("board", "ruleset/edition", "1914", "does not have the edition 1914"),
        ("board", "ruleset/powers/uk", GONE, "power uk is missing"),
        ("board", "ruleset/powers/uk/side", "mars", "wrong side"),
        ("board", "ruleset/units/cruiser", GONE, "unit cruiser is missing"),
        ("board", "ruleset/units/tank/stats/cost", GONE, "tank has no cost"),
        ("board", "ruleset/units/tank/stats/attack", -3, "number that no unit can have"),
        ("board", "ruleset/rules/movement", GONE, "rule movement is missing"),
        ("board", "ruleset/rules/movement/params/blockers", "elves", "movement names elves"),
        ("board", "ruleset/dice/id", "blitzkrieg", "one dice mode"),
        ("battle", "ruleset/dice/id", "no-luck", "conflicts with"),
        ("battle", "ruleset/rules/combat-zones/params/rounds", 0, "rounds cannot be 0"),
        ("battle", "ruleset/rules/combat-zones/params", {}, "combat-zones has no rounds"),
        ("battle", "ruleset/rules/kamikaze/params/zones", "all", "zones cannot be all"),
        ("battle", "battle/attackers/0/count", 0, "no number"),
        ("battle", "battle/zone", "Atlantis", "no zone called Atlantis"),
        ("battle", "battle", GONE, "its position cannot be shown"),
        ("battle", "turn", GONE, "cannot be played to the end"),
        ("battle", "agenda", [], "waits for nobody"),
        ("battle", "agenda/0", {"is": "plan", "slot": "tea"}, "cannot be played to the end"),
        ("battle", "agenda/0", {"is": "note", "text": "x"}, "more than steps"),
        ("battle", "requests", [], "waits for nobody"),
        ("battle", "requests/0", {"is": "roll-to-hit", "id": 1, "count": 1}, "no question"),
        ("battle", "requests/0/power", "neutral", "for no power in the game"),
        ("battle", "last_request", 0, "wrongly numbered"),
        ("battle", "records/officers/officers/0/rank", 12, "no such rank"),
        ("battle", "records/mine", {"is": "variant-hand"}, "holds a secret"),
    ],
)
def test_a_game_that_could_not_go_on_is_refused_with_the_cause(edited, name, path, value, cause):
    channel, error = edited(name, path, value)
    assert cause in error
    assert channel.game is None


@pytest.mark.parametrize(
    ("name", "path", "value"),
    [
        ("board", "ipcs/germany", 0),
        ("board", "zones/West Russia/units/0/count", 9),
        ("board", "ruleset/units/infantry/stats/attack", 2),
        ("battle", "battle/defenders/0/count", 5),
        ("battle", "ruleset/rules/combat-zones/params/rounds", 1),
    ],
)
def test_an_edit_that_leaves_a_game_is_played_on(edited, name, path, value):
    channel, error = edited(name, path, value)
    assert not error
    for line in ["answer default"] * 4 + ["done"] * 3:
        for player in ("axis", "allies"):
            if not channel.state.played:
                assert "fault" not in (channel.send(f"@{player} /{line}")["error"] or "")
    assert channel.state.played
