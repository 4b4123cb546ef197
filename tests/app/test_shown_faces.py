"""A face that is changed where players read it is found, whatever kind of roll it is of."""

import json
from random import Random

import pytest

from bot.app.dice.audit import audit
from bot.app.exports import read_export, write_export
from bot.store.records import Entry
from rules.events import DiceRolled
from rules.requests import Roll
from rules.stored import dumps, loads, stored_names
from tests.campaign.test_convoy_disruption import raided
from tests.house import test_atomic_bomb as bomb
from tests.house import test_atomic_strike as strike
from tests.house import test_fall_of_france as france
from tests.house.test_china_loans import hump
from tests.officers.staff import War
from tests.officers.test_rerolls import asked_to_spend
from tests.support import checker, core
from tests.support.table import MONDAY_NOON, started
from tests.technology import laboratory, test_flights, test_research, test_weapons


@pytest.fixture(autouse=True)
def numbered(monkeypatch):
    """The core's scripted dice get numbers, as a game's have."""
    script, rolled = core.Script.__call__, []

    def roll(self, count, sides):
        rolled.extend(faces := script(self, count, sides)[0])
        return faces, len(rolled) - count + 1

    monkeypatch.setattr(core.Script, "__call__", roll)


def problems(game, old="", new=""):
    """What a check finds, once the first `old` in the record has become `new`."""
    if isinstance(game, core.Table):
        text = dumps(Entry(MONDAY_NOON, "", "fight", tuple(game.events)))
        dice = sum(len(roll.faces) for roll in core.of(DiceRolled, game))
        assert old in text
        return audit([loads(text.replace(old, new, 1), Entry)], dice).problems
    channel = getattr(game, "channel", game)
    log = (row.entry() for row in channel.store.history.log(channel.game.id))
    text = write_export(channel.game, log)[0].decode()
    at = text.index('"log":[') if old.startswith("log:") else 0
    old = old.removeprefix("log:")
    assert old in text[at:]
    document = json.loads(text[:at] + text[at:].replace(old, new, 1))
    document["fingerprint"] = checker.fingerprint(document)
    return read_export(json.dumps(document).encode())[1].problems


def sent(line, *faces):
    channel = started()
    channel.ok(line, *faces)
    return channel


def officers():
    war = War(more="dice:low-luck")
    war.appoint("ussr", 1, "Karelia")
    war.battle("Karelia", "1 inf", "none", "5 46")
    return war


def bonds():
    return laboratory.board("aa50", "war-bonds").start("germany").end_turn("4")


def research():
    return test_research.research(test_research.buying(), 2, "1", "16 5")


def rocket():
    return test_flights.armed("aa50").mission("rockets", "United Kingdom", "1").done("5")


def heavy_raid(edition):
    game = laboratory.table(edition, "heavy-bombing")
    return test_weapons.raid(game, "2 bombers").fight("66 2513" if edition == "1940" else "2513")


def second_dice():
    game = core.Table("aa50", switches="blitzkrieg").orders("germany", core.ONE_ROUND)
    return game.attack("Hill", "1 inf 2 tank", "3 inf").fight("512 64 666")


def picked():
    return bomb.drop(bomb.armed().orders("us", "ask me"), "6 253").answer("cut 2", "1")


def french():
    return france.fall(france.france().put("Syria", "3 inf"), "151")


def rerolled():
    war = asked_to_spend()
    war.answer("spending", "reroll 1", "5")
    war.answer("spending", "reroll 3", "4 56")
    return war


def undone():
    war = rerolled()
    war.ok("@gm /game undo steps:2 reason:slip")
    war.answer("spending", "spend", "2 4 65")
    return war


BATTLE = "/battle attacker:2 inf defender:1 inf"
CASES = {
    "roll": (lambda: sent("/roll 2@3", 2, 5), " 5\\n", " 3\\n"),
    "roll of many sides": (lambda: sent("/roll 2d20", 1, 17), ": 1 17", ": 1 1"),
    "roll, a digit added": (lambda: sent("/roll 2d20", 17, 1), ": 17 1", ": 17 19"),
    "battle": (lambda: sent(BATTLE, 1, 5, 4), "at 2: 4", "at 2: 3"),
    "fate-roll": (officers, "log:rolls 5 for", "rolls 1 for"),
    "fate-roll, in the summary": (officers, "rolls 5 for", "rolls 1 for"),
    "creation-roll": (officers, "log:rolls 4 and 6", "rolls 4 and 5"),
    "bonds-roll": (bonds, "collects 4 more", "collects 6 more"),
    "research-roll": (research, "researches: 1 6", "researches: 2 6"),
    "chart-roll": (research, "Chart 1: 5", "Chart 1: 6"),
    "rocket-roll": (rocket, "1 rocket: 5", "1 rocket: 6"),
    "convoy-roll": (lambda: raided("1 sub").start("uk").end_turn("34"), "d 3 4", "d 3 1"),
    "hump": (lambda: hump("2"), "rolls 2", "rolls 3"),
    "atomic-blast": (lambda: strike.strike(strike.ruined(), "2"), "rolls 2", "rolls 6"),
    "atomic-bomb-roll": (picked, "falls: 2 5 3", "falls: 2 6 3"),
    "atomic-bomb-roll, the pick": (picked, "With the 2", "With the 5"),
    "surrender-roll": (picked, "US rolls 1", "US rolls 5"),
    "french-fates": (french, "(1 1)", "(1 2)"),
    "damage-roll": (lambda: heavy_raid("aa50"), '1,3],"bonus"', '3,1],"bonus"'),
    "damage-roll, its sum": (lambda: heavy_raid("aa50"), '"total":11', '"total":12'),
    "damage-roll, the dice offered": (lambda: heavy_raid("1940"), "2 or 5", "4 or 5"),
    "damage-roll, the better": (lambda: heavy_raid("1940"), '"faces":[5,3]', '"faces":[2,3]'),
    "roll-to-hit, swapped": (second_dice, '"faces":[1,2]', '"faces":[2,1]'),
    "roll-seconds": (second_dice, '"],"faces":[6,4]', '"],"faces":[6,5]'),
    "roll-to-hit, before a question": (rerolled, 'log:"at":3,"faces":[6]', '"at":3,"faces":[5]'),
    "roll-to-hit, in the question": (asked_to_spend, '"at":3,"faces":[6]', '"at":3,"faces":[5]'),
    "roll-again": (rerolled, 'log:"face":5', '"face":6'),
    "roll-again, voided": (undone, 'log:"face":5', '"face":3'),
    "roll-again, swapped for a voided one": (undone, 'log:"face":2', '"face":5'),
}


@pytest.mark.parametrize("case", CASES)
def test_a_changed_face_is_found(case):
    play, old, new = CASES[case]
    game = play()
    assert problems(game) == []
    assert "The report of" in problems(game, old, new)[0]


def test_every_kind_of_roll_has_a_case():
    rolls = {tag for tag, kind in stored_names().items() if issubclass(kind, Roll)}
    assert rolls <= {case.split(",")[0] for case in CASES}


def test_cutting_a_note_s_tie_to_its_dice_is_found():
    assert problems(sent("/roll 1d6", 2), '"shows"', '"x"') == ["Die 1 is in no report."]


def test_the_faces_in_an_open_question_are_checked():
    game = bomb.drop(bomb.armed().orders("us", "ask me"), "6 253")
    log = [Entry(MONDAY_NOON, "", "fight", tuple(game.events))]
    text = dumps(game.state)
    assert audit(log, 4, game.state).problems == []
    changed = loads(text.replace("[2,5,3]", "[2,6,3]"), type(game.state))
    assert "from die 2" in audit(log, 4, changed).problems[0]


@pytest.mark.parametrize("seed", range(2))
def test_no_mix_of_rerolls_loose_rolls_and_undoing_raises_a_false_alarm(seed):
    random = Random(seed)
    channel = started(
        "board:aa50-1941 rules:officers, blitzkrieg",
        source=lambda count, sides: [random.choice([1, 4, 5, 6, 6]) for _ in range(count)],
        all="all",
    )
    for power, zone in (("germany", "Poland"), ("ussr", "Russia")):
        channel.ok(f"@gm /officer appoint power:{power} rank:7 zone:{zone}")
        channel.ok(f"@all /orders ask me power:{power}")
    channel.ok("@all /attack zone:Belorussia units:20 tank defenders:20 inf power:germany")
    channel.ok("@all /answer ask")
    lines = ["answer reroll"] * 4 + ["answer save", "answer fight", "answer default", "roll 1d6"]
    lines += ["game undo", "game undo steps:2"]
    told = ""
    for _ in range(60):
        line = random.choice(lines)
        if "undo" not in line or len(channel.store.history.steps(channel.game.id)) > 6:
            told += channel.send(f"@all /{line}")["text"]
        assert channel.data("/dice verify")["problems"] == []
    assert "re-rolls" in told and "undoes" in told
