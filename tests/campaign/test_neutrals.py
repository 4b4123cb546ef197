"""Neutrals, Mongolia and the Dutch."""

import pytest

from rules.campaign.politics.neutrals import leaning
from rules.campaign.politics.war import DeclareWar
from tests.campaign.accounts import bare, collect, refused, take, war
from tests.support.board import Board


@pytest.mark.parametrize(("id", "spain"), [("aa50-1941", "Spain"), ("1942", "Spain Portugal")])
def test_other_editions_neutrals_are_neither_entered_nor_overflown(id, spain):
    board = bare(id).put("France", "1 inf 1 ftr").start("germany", "combat_move")
    with refused("impassable"):
        board.attack(spain, "1 inf", "France")
    with refused("impassable"):
        board.attack("Gibraltar", "1 ftr", "France", via=spain)


def test_a_friendly_neutral_is_claimed_in_non_combat_with_its_army_and_income():
    board = Board("europe-1940", "-national-objectives").start("germany", "combat_move")
    with refused("claimed in non-combat"):
        board.attack("Finland", "1 inf", "Norway")
    board.until("noncombat_move").move("1 inf", "Norway", "Finland")
    assert (board.owner("Finland"), board.units("Finland", "germany")) == (
        "germany",
        {"infantry": 5},
    )
    with refused("."):
        board.move("1 inf", "Finland", "Norway")
    with refused("cannot land"):
        board.move("1 ftr", "Norway", "Finland")
    assert collect(board, "germany") == 30 + 2


@pytest.mark.parametrize("units", ["1 aa", "1 ftr"])
def test_no_gun_or_aircraft_claims_one(units):
    board = Board("europe-1940").put("Norway", units).start("germany", "noncombat_move")
    with refused("AA gun|cannot land|neutral"):
        board.move(units, "Norway", "Finland")


def test_one_is_claimed_from_the_sea_too():
    board = Board("europe-1940").start("uk", "noncombat_move").move("1 inf", "Egypt", "Greece")
    assert (board.owner("Greece"), board.units("Greece", "uk")) == ("uk", {"infantry": 5})


def test_an_unfriendly_neutral_is_fought_and_not_overflown():
    board = Board("europe-1940").start("germany", "combat_move")
    with refused("neutral"):
        board.attack("Greece", "1 ftr", "Slovakia Hungary", via="Yugoslavia")
    board.attack("Yugoslavia", "6 inf", "Greater Southern Germany").fight("111111 66666")
    assert (board.owner("Yugoslavia"), leaning(board.state, "Spain")) == ("germany", "strict")


def test_a_neutral_that_beat_off_an_attack_can_be_overflown():
    board = Board("europe-1940").start("germany", "combat_move")
    board.attack("Yugoslavia", "1 inf", "Romania").fight("6 11111")
    board.move("1 ftr", "Slovakia Hungary", "Albania", via="Yugoslavia")
    assert board.units("Albania", "germany") == {"fighter": 1}


def test_attacking_a_strict_neutral_turns_the_others():
    board = Board("global-1940").start("germany", "combat_move")
    board.attack("Switzerland", "2 inf", "Western Germany")
    assert "⚠ This turns every other strict neutral" in "\n".join(board.prompt.lines)
    board.fight("11 66")
    assert {leaning(board.state, zone) for zone in ("Spain", "Turkey", "Olgiy")} == {"allies"}
    board.next_turn_of("uk").until("noncombat_move").move("1 inf", "West India", "Afghanistan")
    assert board.units("Afghanistan", "uk") == {"infantry": 5}


def test_but_not_in_the_pacific_alone():
    board = take(bare("pacific-1940").own("japan", "Chahar"), "japan", "Central Mongolia", "Chahar")
    assert (board.owner("Central Mongolia"), leaning(board.state, "Olgiy")) == ("japan", "strict")


def test_mongolia_turns_pro_axis_only_when_the_ussr_attacks_it():
    board = take(bare("global-1940"), "uk", "Spain", "Gibraltar")
    assert [leaning(board.state, zone) for zone in ("Turkey", "Olgiy")] == ["axis", "strict"]
    board = bare("global-1940").put("Amur", "1 inf").start("ussr", "combat_move")
    war(board, "japan").attack("Ulaanbaatar", "1 inf", "Amur").fight()
    assert [leaning(board.state, zone) for zone in ("Turkey", "Olgiy")] == ["axis", "axis"]


@pytest.mark.parametrize(("first", "joins"), [("", True), ("Korea", False), ("Manchuria", False)])
def test_mongolia_joins_the_ussr_unless_it_struck_first(first, joins):
    board = Board("global-1940").put("Amur", "2 inf")
    war(board.put("Manchuria", "1 inf").put("Korea", "1 inf").start("ussr", "combat_move"), "japan")
    if first:
        board.attack(first, "1 inf", "Amur").fight("6 1")
    board.next_turn_of("japan").until("combat_move").attack("Amur", "1 inf", "Manchuria")
    board.fight("6 1" if first else "6 11")
    assert (board.units("Olgiy", "ussr") == {"infantry": 2}) == joins
    assert (board.owner("Central Mongolia") == "ussr") == joins


@pytest.mark.parametrize("zone", ["Himalayas", "Pripet Marshes", "Sahara"])
def test_impassable_territories(zone):
    source, power = {"H": ("India", "uk"), "P": ("Belarus", "ussr"), "S": ("Egypt", "uk")}[zone[0]]
    board = bare("global-1940").put(source, "1 inf").start(power, "noncombat_move")
    with refused("impassable"):
        board.move("1 inf", source, zone)


@pytest.mark.parametrize(
    ("id", "why"), [("pacific-2001", "impassable"), ("pacific-1940", "neutral|closed")]
)
def test_soviet_land_is_closed_in_the_pacific_games(id, why):
    zone = "Amur" if id == "pacific-1940" else "Soviet Union"
    with refused(why):
        take(bare(id), "japan", zone, "Manchuria")


@pytest.mark.parametrize("id", ["pacific-1940", "global-1940"])
def test_anzac_takes_over_dutch_land_by_walking_in(id):
    board = bare(id).put("sz42", "1 transport (1 inf)", "anzac").start("anzac", "noncombat_move")
    assert board.move("1 inf", "sz42", "Java").owner("Java") == "anzac"
    assert collect(board, "anzac") == 10 + 4


def test_japan_needs_war_with_the_uk_for_dutch_land_and_none_for_indo_china():
    board = bare("global-1940").put("sz42", "1 transport (1 inf)", "japan").put("Siam", "1 inf")
    board.start("japan", "combat_move").attack("French Indo China", "1 inf", "Siam")
    with refused("at war with the UK"):
        board.attack("Java", "1 inf", "sz42")
    war(board, "uk").attack("Java", "1 inf", "sz42").fight()
    assert (board.owner("Java"), board.owner("French Indo China")) == ("japan", "japan")


def test_attackers_retreat_into_a_colony_that_is_friendly_but_unclaimed():
    game = Board("pacific-1940").put("French Indo China", "1 UK inf").put("Siam", "1 inf")
    game.start("uk", "combat_move").send(DeclareWar("uk", "japan"))
    game.orders("uk", "retreat after round 1").attack("Siam", "1 inf", "French Indo China")
    assert game.fight("6 6").units("French Indo China") == {"infantry": 1}
