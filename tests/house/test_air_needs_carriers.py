import pytest

from rules.events import Retreated
from rules.units import tally
from tests.house.clashes import afloat, clash
from tests.house.fronts import Front
from tests.support.board import arranged, refusal
from tests.support.core import battle, of, outcomes, survivors

RULE = "air-needs-carriers"


def left(result):
    return [tally(event.units) for event in of(Retreated, result)]


def test_aircraft_with_no_carrier_fight_one_round():
    assert battle("1 ftr", "1 dd", "6 6 1 6").defender == {}
    on = battle("1 ftr", "1 dd", "6 6", switches=RULE)
    assert (outcomes(on), survivors(on)) == (["retreated"], ({"fighter": 1}, {"destroyer": 1}))


def test_every_ship_but_a_submarine_can_hit_them():
    assert battle("1 ftr", "1 cv", "6 1", switches=RULE).attacker == {}
    assert battle("1 ftr", "1 sub, 1 dd", "6 6", switches=RULE).attacker == {"fighter": 1}


def test_only_the_fighters_that_the_carriers_have_room_for_stay():
    result = battle("1 cv, 3 ftr, 1 bomber", "1 dd", "66666 6 166 6", switches=RULE)
    assert left(result) == [{"fighter": 1, "bomber": 1}]


def test_they_go_in_the_round_that_the_room_is_lost():
    war = Front(RULE).at_sea("2 dd", "1 cv, 2 ftr").orders("uk", "lose cv")
    assert "(air needs carriers)" in war.fight("66 666 16 666")
    assert war.units("United Kingdom") == {"fighter": 2}


def test_a_carrier_that_retreats_takes_the_room_with_it():
    options = {"switches": f"{RULE}, sea-retreats", "defender_orders": "retreat 1 cv"}
    result = battle("1 dd", "1 cv, 1 ftr", "6 66", **options)
    assert (result.rounds, left(result)) == (1, [{"carrier": 1}, {"fighter": 1}])


def test_winning_defenders_with_no_carrier_fly_ashore_too():
    war = Front(RULE).at_sea("1 dd", "1 cv, 1 ftr").orders("uk", "lose cv")
    assert "destroyed" not in war.fight("1 61")
    assert (war.units("United Kingdom"), war.units("6 Sea Zone")) == ({"fighter": 1}, {})


def test_defenders_with_no_friendly_territory_in_two_zones_are_lost():
    war = Front(RULE)
    war.give("germany", "United Kingdom", "Karelia S.S.R.", "Baltic States")
    assert "loses 1 fighter (air needs carriers)" in war.at_sea("1 dd", "1 ftr").fight("6 6")


def test_a_patrol_is_exempt():
    war = Front(f"{RULE}, combat-air-patrol")
    war.ok(
        "@allies /mission kind:combat-air-patrol zone:sz 6 units:1 ftr from:United Kingdom power:uk"
    )
    war.done("uk")
    war.ok("@axis /attack zone:sz 6 units:1 dd power:germany against:uk")
    assert "holds 6 Sea Zone" in war.fight("6 6 6 1")


def test_scrambled_aircraft_go_back_to_their_base():
    war = Front(RULE, "global-1940")
    war.ok("@gm /edit zone:Scotland units:1 uk ftr")
    war.orders("uk", "scramble 1 ftr from Scotland")
    war.attack("sz 109", "1 dd", "1 dd", "against:uk")
    assert "retreats to Scotland" in war.fight("6 66 6 1")


def test_it_changes_nothing_on_land():
    assert battle("1 ftr", "1 inf", "6 6 1 6", switches=RULE).defender == {}


def test_on_the_board_a_fighter_that_must_leave_flies_home_with_the_range_it_has_left():
    forces = {"Norway": ("germany", "1 ftr"), "sz2": ("uk", "1 dd")}
    board = arranged("air-needs-carriers", forces).start("germany", "combat_move")
    board.attack("sz2", "1 ftr").fight("6 6")
    assert "has 2 left" in refusal(board.move, "1 ftr", "sz2", "Finland")
    assert board.end_turn().units("Norway") == {"fighter": 1}


@pytest.mark.parametrize(
    ("rules", "dice", "left"),
    [("air-needs-carriers", "6 6", {"destroyer": 1}), ("", "6 6 1 6", {})],
)
def test_on_the_board_aircraft_with_no_carrier_fight_one_round(rules, dice, left):
    board = clash(rules, ("Norway", "germany", "1 ftr"), ("sz6", "uk", "1 dd")).fight(dice)
    assert board.units("sz6", "uk") == left


@pytest.mark.parametrize(
    ("rules", "dice", "saved"),
    [("air-needs-carriers", "1 66", {"fighter": 1}), ("", "1 66 1 6", {})],
)
def test_on_the_board_defenders_fly_ashore_in_the_round_that_their_carrier_sinks(
    rules, dice, saved
):
    board = afloat(rules, "1 ca", "1 cv, 1 ftr", uk="lose carrier").fight(dice)
    assert board.units("United Kingdom") == saved
