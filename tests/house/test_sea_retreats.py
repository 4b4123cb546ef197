import pytest

from tests.house.clashes import afloat
from tests.house.fronts import Front
from tests.support.board import arranged
from tests.support.core import ONE_ROUND, battle, survivors

RULE = "sea-retreats"


def asked(defenders="2 dd", dice="66 66", rules=RULE):
    war = Front(rules).at_sea(defenders=defenders)
    war.fight(dice, defender="ask")
    return war


def test_the_defender_may_retreat_only_with_the_rule():
    off = battle("1 dd", "1 dd", "6 6 1 6", defender_orders=ONE_ROUND)
    on = battle("1 dd", "1 dd", "6 6", switches=RULE, defender_orders=ONE_ROUND)
    assert (off.defender, on.defender) == ({}, {"destroyer": 1})


def test_it_changes_nothing_on_land():
    result = battle("1 inf", "1 inf", "6 6 1 6", switches=RULE, defender_orders=ONE_ROUND)
    assert result.defender == {}


def test_defenders_go_to_any_adjacent_empty_or_friendly_zone():
    war = Front(RULE)
    war.ok("@gm /edit zone:sz 7 units:1 german cruiser")
    war.at_sea().fight("66 66", defender="ask")
    assert war.choices("retreat")[2:-1] == ["retreat to 3 Sea Zone", "retreat to 5 Sea Zone"]
    assert "(sea retreats)" in war.answer("retreat", "retreat to 3 Sea Zone")
    assert war.units("3 Sea Zone") == {"destroyer": 2}


def test_a_zone_just_held_is_open_and_one_with_a_battle_to_come_is_not():
    war = Front(RULE)
    war.attack("sz 7", "1 dd", "1 dd", "against:uk")
    war.at_sea().attack("sz 3", "1 dd", "1 dd", "against:uk")
    war.fight("6 1  66 66", defender="ask")
    assert war.choices("retreat")[2:-1] == ["retreat to 5 Sea Zone", "retreat to 7 Sea Zone"]


@pytest.mark.parametrize(("owner", "open"), [("uk", True), ("italy", False)])
def test_a_canal_is_open_only_to_the_side_that_holds_it(owner, open):
    war = Front(RULE)
    war.give(owner, "Egypt")
    war.attack("sz 15", "1 dd", "1 dd", "against:uk")
    war.fight("6 6", defender="ask")
    assert ("retreat to 34 Sea Zone" in war.choices("retreat")) == open


def test_a_fleet_splits_by_orders_on_the_card():
    war = Front(RULE).at_sea(defenders="1 dd, 1 cruiser")
    assert "may retreat after any round" in war.card()
    war.answer("defend", "decide retreat 1 dd to sz 3; retreat 1 cruiser to sz 7", "66 66")
    assert (war.units("3 Sea Zone"), war.units("7 Sea Zone")) == ({"destroyer": 1}, {"cruiser": 1})


def test_attackers_go_in_part_and_only_where_they_came_from():
    war = Front(RULE).at_sea("2 dd", "1 dd")
    war.fight("66 6", "ask")
    assert "not open" in war.refused("@axis /retreat units:1 dd to:sz 3")
    war.ok("@axis /retreat units:1 dd")
    war.answer("retreat", "end", "1 6")
    assert [war.has(f"{n} Sea Zone", "germany") for n in (5, 6)] == [{"destroyer": 1}] * 2


def test_a_winning_fleet_may_all_sail_back():
    war = Front(RULE).at_sea("2 dd", "1 dd").orders("germany", "pull back all")
    war.fight("16 6")
    assert (war.units("5 Sea Zone"), war.units("6 Sea Zone")) == ({"destroyer": 2}, {})


def test_a_transport_takes_the_dearest_cargo_that_it_holds():
    war = asked("1 dd, 2 trn (3 inf, 1 tank)", "66 6")
    war.ok("@allies /retreat units:1 trn to:sz 3")
    assert war.units("3 Sea Zone") == {"transport": 1, "infantry": 1, "tank": 1}


def test_transports_that_outlive_their_escort_get_away():
    off = battle("1 dd", "1 dd, 1 trn", "1 6")
    on = battle("1 dd", "1 dd, 1 trn", "1 6", switches=RULE)
    assert (off.defender, on.defender) == ({}, {"transport": 1})


def test_transports_with_no_escort_are_still_destroyed():
    assert survivors(battle("1 dd", "1 trn", switches=RULE)) == ({"destroyer": 1}, {})


def test_aircraft_go_with_their_carrier_as_far_as_it_has_room_and_the_rest_fly_ashore():
    war = asked("1 cv, 3 ftr", "66 6666")
    war.ok("@allies /retreat to:sz 3")
    assert war.units("3 Sea Zone") == {"carrier": 1, "fighter": 2}
    assert war.units("United Kingdom") == {"fighter": 1}


def test_aircraft_do_not_go_to_sea_without_a_carrier():
    war = asked("1 cv, 1 ftr")
    assert "not open" in war.refused("@allies /retreat units:1 ftr to:sz 3")


def test_with_ports_a_defender_retreats_into_one_and_his_aircraft_land_there():
    order = "@allies /retreat to:United Kingdom"
    assert "not open" in asked().refused(order)
    war = asked("1 cv, 1 ftr", rules=f"{RULE}, ports")
    assert "into port at United Kingdom" in war.ok(order)
    assert war.units("United Kingdom") == {"carrier": 1, "fighter": 1}
    assert "In port at United Kingdom" in war.ok("/game status")


def test_an_attacker_retreats_into_port_by_standing_order():
    war = Front(f"{RULE}, ports")
    war.attack("sz 7", "1 dd", "1 dd", "from:sz 6 against:uk")
    war.fight("6 6", "retreat after round 1 to France")
    assert war.units("France") == {"destroyer": 1}


def test_submarines_submerge_as_usual():
    result = battle("1 cruiser", "1 sub", switches=RULE, defender_orders="submerge")
    assert survivors(result) == ({"cruiser": 1}, {"submarine": 1})


def test_a_submerged_submarine_stays_when_the_rest_retreat():
    war = Front(RULE).at_sea("1 sub, 1 cruiser", "1 bb").orders("germany", "submerge")
    war.fight("6 6", ONE_ROUND)
    assert war.has("6 Sea Zone", "germany") == {"submarine": 1}
    assert war.units("5 Sea Zone") == {"cruiser": 1}


def test_on_the_board_a_defending_fleet_takes_its_cargo_and_fighters_along():
    forces = {"sz5": ("germany", "1 ca"), "sz6": ("uk", "1 cv, 1 ftr, 1 trn (1 inf)")}
    board = arranged("sea-retreats", forces).start("germany", "combat_move")
    board.orders("uk", "retreat after round 1 to sz7").attack("sz6", "1 ca").fight("6 66")
    assert board.end_turn().units("sz7") == {
        "carrier": 1,
        "fighter": 1,
        "transport": 1,
        "infantry": 1,
    }
    assert board.units("sz6") == {"cruiser": 1}


@pytest.mark.parametrize(
    ("rules", "dice", "away"), [("sea-retreats", "6 66", 1), ("", "6 66 6 11", 0)]
)
def test_on_the_board_a_defending_fleet_splits(rules, dice, away):
    orders = "retreat 1 dd to sz3; retreat 1 cruiser to sz7"
    board = afloat(rules, "1 dd", "1 dd, 1 ca", uk=orders).fight(dice)
    assert [len(board.units(sea)) for sea in ("sz3", "sz7")] == [away] * 2


@pytest.mark.parametrize(
    ("rules", "dice", "back"),
    [("sea-retreats", "66 6 1 6", {"destroyer": 1}), ("", "66 6 11 6", {})],
)
def test_on_the_board_part_of_an_attack_sails_back(rules, dice, back):
    board = afloat(rules, "1 dd, 1 ca", "1 dd", germany="retreat 1 dd after round 1").fight(dice)
    assert board.units("sz5") == back


@pytest.mark.parametrize(
    ("rules", "dice", "moored"),
    [("sea-retreats, ports", "6 6", {"destroyer": 1}), ("ports", "6 6 1 6", {})],
)
def test_on_the_board_a_defender_retreats_into_port(rules, dice, moored):
    board = afloat(rules, "1 dd", "1 dd", uk="retreat after round 1 to United Kingdom")
    assert board.fight(dice).units("United Kingdom") == moored
