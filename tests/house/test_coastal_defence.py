import pytest

from tests.house.clashes import thrown_in
from tests.house.fronts import Front
from tests.support.board import arranged
from tests.support.core import battle, hits, losses, outcomes, survivors, thrown, volleys

RULE = "coastal-defence"


def landing(attacker, defender, dice, switches=RULE, **options):
    return battle(attacker, defender, dice, switches=switches, seaborne="all", **options)


def test_artillery_sinks_a_transport_with_its_cargo():
    assert survivors(landing("2 inf", "1 art", "16 2", "")) == ({"infantry": 1}, {})
    on = landing("2 inf", "1 art", "2")
    assert (survivors(on), outcomes(on)) == (({}, {"artillery": 1}), ["held"])


def test_units_that_fired_sit_out_round_1_only():
    result = landing("1 inf", "1 inf, 1 art", "3  6 6  6 61")
    assert [thrown(v) for v in volleys(result, "defender")] == ["1@2", "1@2", "1@2 1@2"]


def test_fighters_fire_at_their_defence_value_only_if_no_aircraft_support_the_landing():
    assert hits(landing("1 inf", "1 ftr", "4"), rule=RULE) == [1]
    assert hits(landing("1 inf, 1 ftr", "1 ftr", "16 6"), rule=RULE) == []


def test_bombarded_units_fire_at_the_ships_and_are_removed_before_round_1():
    assert landing("1 inf", "1 inf", "1 1", "", bombard="1 bb").attacker == {}
    assert outcomes(landing("1 inf", "1 inf", "1", bombard="1 bb")) == ["taken"]
    assert survivors(landing("1 inf", "1 art", "1 1", bombard="1 bb")) == ({}, {})


def test_given_only_a_number_the_gun_that_was_hit_fires():
    result = landing("1 inf", "2 art", "1 6  6 1", bombard="1 bb", defender_orders="coastal fire 1")
    assert survivors(result) == ({}, {"artillery": 1})


def test_battleships_and_cruisers_are_immune_and_spare_hits_are_wasted():
    result = landing("2 inf", "3 art", "66 111", bombard="1 bb, 1 cruiser")
    assert losses(result, "attacker") == [{"transport": 1}, {"infantry": 2}]


@pytest.mark.parametrize(("ships", "left"), [("2 inf", {}), ("2 trn (2 inf)", {"infantry": 1})])
def test_troops_are_in_as_few_transports_as_hold_them_unless_more_are_listed(ships, left):
    dice = "1" + " 1" * bool(left)
    assert landing(ships, "1 art", dice).attacker == left


def test_overland_attackers_are_out_of_its_reach():
    result = battle("1 inf, 1 tank", "2 art", "11  1  1 6", switches=RULE, seaborne="1 inf")
    assert survivors(result) == ({"tank": 1}, {})
    assert hits(battle("1 tank", "1 art", "1 6", switches=RULE), rule=RULE) == []


def test_a_standing_order_holds_the_fire_for_round_1():
    result = landing("2 inf", "1 art", "16 2", defender_orders="no coastal fire")
    assert survivors(result) == ({"infantry": 1}, {})


def test_the_defender_names_the_guns_on_his_card():
    war = Front(RULE)
    war.attack("Egypt", "1 inf", "2 art", "via:sz 15")
    assert "2 artillery may fire at the landing's ships" in war.card()
    assert "coastal defence" in war.answer("defend", "coastal fire 1", "6  6 1").lower()
    assert (war.asked, war.units("Egypt")) == ([], {"artillery": 2})


def test_a_sunk_transport_leaves_its_sea_zones_record():
    war = Front(RULE)
    war.attack("Egypt", "2 inf", "1 art", "via:sz 15")
    war.attack("sz 15", "1 dd, 1 trn", "1 dd", "against:uk")
    war.fight("1 6  1")
    assert war.units("15 Sea Zone") == {"destroyer": 1}


def beach(fleet, troops, rules=RULE, orders="", bombard=""):
    forces = {"sz61": ("japan", fleet), "Kwangtung": ("uk", "1 art")}
    board = arranged(rules, forces).start("japan", "combat_move").orders("japan", orders or "none")
    return board.attack("Kwangtung", troops, "sz61", bombard=bombard)


def test_on_the_board_a_real_transport_sinks_with_its_own_load():
    board = beach("1 trn (1 inf), 1 trn (1 inf, 1 tank)", "2 inf, 1 tank").fight("1 61")
    assert (board.units("sz61"), board.asked) == ({"transport": 1}, [])
    assert board.units("Kwangtung") == {"infantry": 1, "tank": 1}
    off = beach("1 trn (1 inf)", "1 inf", "").fight("6 1")
    assert off.units("sz61") == {"transport": 1}


def test_on_the_board_what_stayed_aboard_goes_down_too():
    board = beach("1 trn (1 inf, 1 tank)", "1 inf").fight("1")
    assert (board.units("sz61"), board.units("Kwangtung")) == ({}, {"artillery": 1})


def test_on_the_board_the_bombarding_destroyer_that_is_hit_is_gone():
    rules = f"{RULE}, destroyer-bombardment"
    board = beach("1 dd, 1 trn (1 inf)", "1 inf", rules, bombard="1 dd").fight("6 1 1")
    assert board.units("sz61") == {"transport": 1}


@pytest.mark.parametrize(("ship", "dice", "left"), [("dd", "1", {}), ("ca", "1", {"cruiser": 1})])
def test_the_tokyo_express_is_hit_only_in_its_destroyers(ship, dice, left):
    board = beach(f"1 {ship} (1 inf)", "1 inf", f"{RULE}, tokyo-express").fight(dice)
    assert board.units("sz61") == left


@pytest.mark.parametrize(
    ("rules", "dice", "fire"),
    [("coastal-defence", "6 1", ["1@2", "1@1"]), ("", "1 6", ["1@1", "1@2"])],
)
def test_on_the_board_a_gun_that_fired_at_the_ships_sits_out_round_1(rules, dice, fire):
    board = beach("1 trn (1 inf)", "1 inf", rules).fight(dice)
    assert thrown_in(board) == fire


@pytest.mark.parametrize(
    ("rules", "dice", "left"), [("coastal-defence", "4", {}), ("", "6 4", {"transport": 1})]
)
def test_on_the_board_an_unopposed_fighter_fires_at_the_ships(rules, dice, left):
    forces = {"sz61": ("japan", "1 trn (1 inf)"), "Kwangtung": ("uk", "1 ftr")}
    board = (
        arranged(rules, forces).start("japan", "combat_move").attack("Kwangtung", "1 inf", "sz61")
    )
    assert board.fight(dice).units("sz61") == left
