import pytest

from rules.errors import Illegal
from rules.events import Retreated
from tests.support.board import Board
from tests.support.core import battle, of
from tests.support.table import started

RULE = "no-allied-cargo"


def moving(ship, rules=RULE):
    game = Board(switches=rules, empty=True).put("United Kingdom", "1 inf, 1 fighter")
    return game.put("sz7", ship, "uk").start("uk", "noncombat_move")


@pytest.mark.parametrize(("ship", "unit"), [("transport", "infantry"), ("carrier", "fighter")])
def test_a_ship_carries_only_its_own_powers_units(ship, unit):
    def aboard(owner, rules):
        game = moving(f"1 {owner} {ship}", rules).move(f"1 {unit}", "United Kingdom", "sz7")
        return game.end_turn().units("sz7", "uk").get(unit, 0)

    assert aboard("uk", RULE) == aboard("us", "") == 1
    if unit == "fighter":  # which flies home again
        assert aboard("us", RULE) == 0
    else:
        with pytest.raises(Illegal, match="transport"):
            aboard("us", RULE)


def test_aircraft_that_lose_their_carrier_cannot_land_on_an_allys():
    def left_at_sea(rules):
        game = Board(switches=rules, empty=True).put("sz8", "1 submarine", "germany")
        game.put("sz12", "1 carrier, 1 fighter, 1 us carrier", "uk").own("germany", "Gibraltar")
        game.orders("uk", "lose carrier").orders("germany", "retreat after round 1")
        game.start("germany", "combat_move").attack("sz12", "1 submarine", "sz8").fight("1 6")
        assert game.units("sz12", "us") == {"carrier": 1}
        return game.units("sz12", "uk")

    assert left_at_sea("") == {"fighter": 1}
    assert left_at_sea(RULE) == {}


def test_nor_does_an_allys_deck_keep_them_in_a_battle():
    def retreats(rules):
        sides = ("1 battleship", "1 fighter, 1 us carrier")
        options = {"defending_power": "uk", "attacker_orders": "retreat after round 1"}
        result = battle(*sides, "6 66", switches=f"air-needs-carriers, {rules}", **options)
        return [e.power for e in of(Retreated, result) if e.rule == "air-needs-carriers"]

    assert (retreats(""), retreats(RULE)) == ([], ["uk"])


def test_troops_already_aboard_may_go_ashore():
    game = moving("1 us transport (1 uk inf)").move("1 inf", "sz7", "United Kingdom")
    assert game.units("United Kingdom")["infantry"] == 2


def test_a_table_is_reminded_in_the_reading():
    channel = started(f"rules:{RULE}")
    assert "allied cargo" not in channel.ok("@allies /attack zone:Finland units:1 inf from:Karelia")
    assert "must be your own" in channel.ok("@allies /attack zone:Norway units:1 inf from:sz3")
    sea = "@allies /attack zone:sz5 units:1 sub against:germany"
    assert "Check these forces" in channel.ok(f"{sea} defenders:1 carrier (1 italian fighter)")
