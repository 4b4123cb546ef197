"""A parameter that is a list of territories."""

import pytest

from rules.errors import Refusal
from rules.game import new_game
from rules.notation.rules import write_setting
from tests.support.table import Channel, started


def settings(rules, board="aa50-1941"):
    return {s.id: s for s in new_game(board, rules=rules).ruleset.rules}


@pytest.mark.parametrize(
    "typed",
    [
        "Karelia S.S.R./Western Canada",
        "karelia, w canada",
        "kar; WESTERN CANADA, kar",
        "[Karelia and Western Canada]",
        "karelia\nwestern canada",
    ],
)
def test_spellings_read_alike_and_the_next_rule_ends_the_list(typed):
    found = settings(f"invade-america territories={typed}, Manpower, -raid-escorts")
    assert found["invade-america"].params["territories"] == ["Karelia S.S.R.", "Western Canada"]
    assert "manpower" in found
    assert "raid-escorts" not in found
    assert (
        settings(write_setting(found["invade-america"]))["invade-america"]
        == found["invade-america"]
    )


@pytest.mark.parametrize(
    ("typed", "why"), [("Atlantis", "Atlantis"), ("sz5", "territories' names"), ("", "or none")]
)
def test_what_is_no_territory_is_refused(typed, why):
    with pytest.raises(Refusal, match=why):
        settings(f"invade-america territories={typed}")


def test_the_open_board_takes_any_name_and_none_empties_the_list():
    for typed, names in (("Mordor, The Shire", ["Mordor", "The Shire"]), ("none", [])):
        found = settings(f"invade-america territories={typed}", "open")
        assert found["invade-america"].params["territories"] == names


def test_rules_set_reads_it():
    channel = started("rules:victory-city-muster")
    channel.ok("@axis /rules set rule:victory-city-muster value:India, Eastern Canada")
    assert "except=India/Eastern Canada" in channel.ok("@allies /answer agree")


def test_a_board_with_none_of_the_places_waits_for_a_list():
    text = Channel().ok("@gm /game new board:pacific-2001 rules:invade-america")
    assert "invade-america waits for your list of territories" in text
