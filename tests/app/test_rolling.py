"""`/battle`, `/roll` and `/help`, which need no game."""

import pytest

from bot.app.declarations import COMMANDS
from tests.support.table import Channel, started


def fought(options, *faces):
    channel = Channel()
    result = channel.send(f"/battle {options}", *faces)
    assert result["ok"], result["error"]
    assert not channel.dice.faces
    return result["data"]


@pytest.mark.parametrize(
    ("options", "faces", "winner", "rounds", "attacker", "defender"),
    [
        ("attacker:1 inf 1 tank defender:1 inf", [6, 3, 2], "attacker", 1, {"tank": 1}, {}),
        ("attacker:1 inf defender:1 inf", [2, 3, 2, 2], "defender", 2, {}, {"infantry": 1}),
        ("attacker:1 inf defender:1 inf", [1, 1], "none", 1, {}, {}),
        (
            "attacker:1 tank defender:1 inf attacker-orders:retreat after round 1",
            [6, 6],
            *("none", 1, {"tank": 1}, {"infantry": 1}),
        ),
        (
            "attacker:1 cruiser defender:1 sub defender-orders:submerge",
            [],
            *("none", 0, {"cruiser": 1}, {"submarine": 1}),
        ),
        (
            "attacker:1 inf defender:1 inf seaborne:all bombard:1 bb",
            [5, 1, 6],
            *("attacker", 1, {"infantry": 1}, {}),
        ),
        (
            "attacker:2 tank defender:1 art dice:low-luck edition:1940",
            [3],
            *("attacker", 1, {"tank": 2}, {}),
        ),
    ],
)
def test_a_battles_data(options, faces, winner, rounds, attacker, defender):
    assert fought(options, *faces) == {
        "winner": winner,
        "rounds": rounds,
        "attacker": attacker,
        "defender": defender,
    }


def test_a_report_names_the_powers_and_shows_each_die_with_what_it_needed():
    line = "/battle attacker:2 tank defender:1 ftr attacking-power:japan defending-power:us"
    text = Channel().ok(line, 3, 4, 5)
    assert "Japan: 2 tanks\nUS: 1 fighter" in text
    assert "2 tanks at 3: [3] 4" in text
    assert "1 fighter at 4: 5" in text


def test_a_battle_beside_a_game_uses_its_dice_mode_and_leaves_it_alone():
    channel = started("board:open dice:low-luck")
    before = channel.state
    assert "Low Luck" in channel.ok("/battle attacker:2 tank defender:1 inf", 6)
    assert channel.state == before


@pytest.mark.parametrize(
    ("dice", "faces", "shown"),
    [
        ("3@1 2@3", [1, 2, 6, 3, 4], "3 at 1: [1] 2 6\n2 at 3: [3] 4\n2 hits"),
        ("2d6", [5, 6], "Total 11"),
        ("LL 17", [5], "1 at 5: [5]\n3 hits"),
        ("LL 17", [6], "1 at 5: 6\n2 hits"),
    ],
)
def test_rolls(dice, faces, shown):
    assert shown in Channel().ok(f"/roll dice:{dice}", *faces)


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("/battle attacker:3 inf", "needs defender:"),
        ("/battle attacker:3 wombats defender:1 inf", "wombats"),
        ("/battle attacker:1001 inf defender:1 inf", "1,000"),
        ("/battle attacker:1 inf defender:1 dd", "cannot attack ships"),
        ("/battle attacker:1 inf defender:1 inf edition:1914", "aa50"),
        ("/battle attacker:1 inf defender:1 inf dice:loaded", "low-luck"),
        ("/battle attacker:1 inf defender:1 inf rules:nonesuch", "nonesuch"),
        ("/battle attacker:1 inf defender:1 inf attacking-power:uk defending-power:us", "one side"),
        pytest.param(f"/battle attacker:{'1 inf ' * 700} defender:1 inf", "4,000", id="long"),
        ("/roll", "needs dice:"),
        ("/roll 1001d6", "1,000"),
        ("/help wombats", "wombats"),
    ],
)
def test_refusals_name_the_cause(line, reason):
    assert reason in Channel().refused(line)


def test_help_lists_and_explains_every_command():
    channel = Channel()
    listing = channel.ok("/help commands")
    for command in COMMANDS.values():
        assert f"/{command.name}: " in listing
        page = channel.ok(f"/help {command.name}")
        assert all(f"{option.name}: {option.help}" in page for option in command.options)


def test_the_examples_in_help_can_be_typed():
    channel = started()
    examples = channel.ok("/help standing orders").splitlines()[2:-1]
    assert len(examples) > 5
    for example in " · ".join(examples).split(" · "):
        assert "None:" not in channel.ok(f"@axis /orders {example}")
