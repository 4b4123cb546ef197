"""The TripleA community's own files, against counts that were made without this code."""

from functools import cache

import pytest

from bot.imports.converting import convert
from bot.imports.sources import from_path
from bot.render.boards import board_facts
from rules.board.loading import load_board
from rules.events import BattleEnded
from rules.units import tally
from tests.campaign.random_player import RandomPlayer
from tests.custom.samples import ROOT, playing
from tests.support.core import of

MAPS = ROOT.parent / "shared" / "triplea"
pytestmark = pytest.mark.skipif(not MAPS.is_dir(), reason="needs shared/triplea")

GLOBAL = (
    "germany 30 ussr 37 japan 26 us 52 china 12 uk 28 uk_pacific 17 italy 10 anzac 10 france 19"
)
COUNTS = {
    "WW2v3-1941": (
        "aa50",
        97,
        65,
        407,
        18,
        "germany 31 ussr 30 japan 17 uk 43 italy 10 us 40 china 0",
    ),
    "WW2v3-1942": (
        "aa50",
        97,
        65,
        407,
        18,
        "japan 31 ussr 24 germany 37 uk 31 italy 10 us 38 china 0",
    ),
    "ww2pac40_2nd_edition": ("1940", 86, 63, 334, 8, "japan 26 us 17 china 12 uk 16 anzac 10"),
    "ww2eur40_2nd_edition": (
        "1940",
        127,
        65,
        476,
        11,
        "germany 30 ussr 28 us 35 uk 29 italy 10 france 17",
    ),
    "ww2global40_2nd_edition": ("1940", 204, 128, 829, 19, GLOBAL),
    "WW2v5_1942_2nd": ("1942", 96, 65, 403, 13, "ussr 24 germany 41 uk 31 japan 30 us 42"),
    "pacific": ("pacific2001", 62, 54, 244, 3, "japan 19 india 22 australia 25 china 0 us 75"),
    "pacific_incomplete": (
        "pacific2001",
        62,
        54,
        244,
        0,
        "japan 19 india 15 australia 20 china 0 us 75",
    ),
}


@cache
def imported(name):
    return convert(from_path(MAPS, name))


@pytest.mark.parametrize("name", COUNTS)
def test_it_imports_with_the_known_counts(name):
    board = imported(name).own.board
    facts, (*counts, income) = board_facts(board), COUNTS[name]
    assert [
        board.edition,
        *(facts[key] for key in ("land", "sea", "borders", "victory_cities")),
    ] == counts
    assert " ".join(f"{purse} {ipcs}" for purse, ipcs in facts["income"].items()) == income
    assert board.cash == facts["income"]


def test_china_outlines_and_shared_money():
    for name, worth in (("WW2v3-1941", 7), ("WW2v3-1942", 7), ("pacific", 2)):
        places = imported(name).own.board.places.values()
        assert sum(place.value for place in places if place.owner == "china") == worth
    for name in ("WW2v3-1941", "ww2pac40_2nd_edition"):
        assert all(p.outline and p.position for p in imported(name).own.board.places.values())
        assert not imported(name).own.board.capital("china")
    (fund,) = imported("pacific_incomplete").own.board.funds.values()
    assert (fund.cash, fund.powers) == (12, ("india", "australia"))


@pytest.mark.parametrize(
    ("name", "ours"), [("WW2v3-1941", "aa50-1941"), ("ww2global40_2nd_edition", "global-1940")]
)
def test_the_set_up_and_units_are_those_of_our_own_board(name, ours):
    theirs, printed = imported(name).own.board, load_board(ours)
    assert not theirs.units
    chinese = ([p for p in b.places.values() if p.original == "china"] for b in (theirs, printed))
    assert len(next(chinese)) == len(next(chinese))
    assert len(theirs.canals) == len(printed.canals)
    for power in printed.powers:
        forces = (
            tally(g for force in board.setup.values() for g in force if g.owner == power)
            for board in (theirs, printed)
        )
        assert next(forces) == next(forces)


def test_an_imported_board_plays_a_battle_with_officers(tmp_path):
    channel = playing(tmp_path, imported("WW2v3-1941").content.decode(), "rules:chain-of-command")
    channel.ok("@a /officer appoint power:Germany rank:4 zone:Finland")
    channel.ok("@a /attack zone:Karelia units:1 tank from:Finland defenders:1 inf")
    channel.ok("@a /fight")
    report = channel.ok("@b /answer default", 6, 1, 6)
    assert "Brigadier General" in report
    assert "Germany takes Karelia S.S.R." in report


@pytest.mark.parametrize("name", ["ww2pac40_2nd_edition", "pacific_incomplete"])
def test_a_random_round_is_played_and_accounted_for(name):
    assert of(BattleEnded, RandomPlayer(imported(name).own).play(rounds=1))
