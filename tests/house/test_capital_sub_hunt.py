import pytest

from tests.house.clashes import afloat, thrown_in
from tests.support.core import (
    ONE_ROUND,
    Table,
    battle,
    hits,
    losses,
    thrown,
    volleys,
)
from tests.support.reports import report, why


def fight(attacker, defender, dice, orders="", switches="capital-sub-hunt", **options):
    orders = f"{orders}; {ONE_ROUND}"
    return battle(attacker, defender, dice, switches=switches, attacker_orders=orders, **options)


@pytest.mark.parametrize("ship", ["bb", "cv"])
def test_one_that_is_not_hunting_cannot_hit_submarines(ship):
    forces = (f"1 {ship}", "1 sub, 1 ca", "6 1 6")
    assert losses(fight(*forces), "defender") == [{"cruiser": 1}]
    assert losses(fight(*forces, switches=""), "defender") == [{"submarine": 1}]


def test_hunters_roll_at_2_or_their_own_value_if_that_is_lower():
    result = fight("1 bb, 1 cv", "1 sub, 1 ca", "6 23 6", "hunt")
    assert (thrown(volleys(result, "attacker")[0]), hits(result, "attacker")) == ("1@1 1@2", [0])


def test_their_spare_hits_are_wasted():
    result = fight("2 bb", "1 sub, 1 ca", "6 22 6", "hunt")
    assert losses(result, "defender") == [{"submarine": 1}]


def test_orders_can_name_which_ships_hunt():
    result = fight("1 bb, 1 cv", "1 sub, 1 ca", "6 14 6", "hunt carriers")
    assert result.defender == {}


def test_a_cruiser_hits_submarines_as_usual():
    assert fight("1 ca", "1 sub", "6 3").defender == {}


def test_against_submarines_alone_they_hunt_unasked():
    assert fight("1 bb", "1 sub", "6 3").defender == {"submarine": 1}
    assert fight("1 bb", "1 sub", "6 2").defender == {}
    assert fight("1 bb", "1 sub", "6 3", switches="").defender == {}


def test_they_stop_hunting_once_the_submarines_are_gone():
    result = battle(
        "1 bb", "1 sub, 1 ca", "6 2 6 4 6", switches="capital-sub-hunt", attacker_orders="hunt"
    )
    assert list(map(thrown, volleys(result, "attacker"))) == ["1@2", "1@4"]


def test_a_carrier_with_no_attack_value_gains_none():
    result = fight("1 bb, 1 cv", "1 sub", "6 6", "hunt", edition="1940")
    assert thrown(volleys(result, "attacker")[0]) == "1@2"


def test_one_line_of_the_defenders_card_covers_ships_and_aircraft():
    table = Table(switches="capital-sub-hunt, air-sub-hunt").orders("germany", ONE_ROUND)
    table.attack("sz 5", "2 sub, 1 ca", "1 dd, 1 cv w/ 1 ftr").answer("fight")
    (line,) = (line for line in table.prompt.lines if "may hunt" in line)
    assert "1 carrier, 1 fighter" in line
    assert losses(table.answer("hunt", "666 226"), "germany") == [{"submarine": 2}]


def test_the_report_names_the_rule():
    result = fight("1 bb", "1 sub, 1 ca", "6 6 6")
    assert "Can hit only cruisers (capital ship sub-hunt)" in report(result)
    assert "capital-sub-hunt" in why(result)


@pytest.mark.parametrize(("rules", "fire"), [("capital-sub-hunt", "1@2 1@2"), ("", "1@2 1@4")])
def test_on_the_board_a_battleship_hunts_at_2(rules, fire):
    assert thrown_in(afloat(rules, "1 dd, 1 bb", "1 sub").fight("11 6"))[0] == fire


@pytest.mark.parametrize(
    ("rules", "left"), [("capital-sub-hunt", {"submarine": 1}), ("", {"cruiser": 1})]
)
def test_on_the_board_one_that_does_not_hunt_cannot_hit_a_submarine(rules, left):
    orders = "no hunt; retreat after round 1"
    board = afloat(rules, "1 dd, 1 bb", "1 sub, 1 ca", germany=orders, uk="lose sub")
    assert board.fight("61 66").units("sz6", "uk") == left
