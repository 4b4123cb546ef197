import pytest

from tests.house.clashes import afloat, thrown_in
from tests.support.core import ONE_ROUND, Table, battle, losses, thrown, volleys
from tests.support.reports import report, why


def fight(attacker, defender, dice, orders="", switches="air-sub-hunt", **options):
    orders = f"{orders}; {ONE_ROUND}"
    return battle(attacker, defender, dice, switches=switches, attacker_orders=orders, **options)


def test_aircraft_that_are_not_hunting_cannot_hit_submarines_even_with_a_destroyer():
    forces = ("1 dd, 1 ftr", "1 sub, 1 ca", "61 66")
    assert losses(fight(*forces), "defender") == [{"cruiser": 1}]
    assert losses(fight(*forces, switches=""), "defender") == [{"submarine": 1}]


def test_hunters_roll_at_2_and_their_spare_hits_are_wasted():
    result = fight("1 dd, 1 ftr, 1 bmb", "1 sub, 1 ca", "226 66", "hunt")
    assert thrown(volleys(result)[0]) == "1@2 1@2 1@2"
    assert losses(result, "defender") == [{"submarine": 1}]


def test_some_may_hunt_while_the_rest_fight_the_fleet():
    result = fight("1 dd, 2 ftr", "2 sub, 1 ca", "623 666", "hunt 1 fighter")
    assert [pool.targets for pool in volleys(result)[0].pools[1:]] == [("submarine",), ("cruiser",)]
    assert losses(result, "defender") == [{"submarine": 1, "cruiser": 1}]


def test_a_cruiser_is_guide_enough():
    forces = ("1 ca, 1 ftr", "1 sub")
    assert fight(*forces, "6 26").defender == {}
    assert thrown(volleys(fight(*forces, "6 6", switches=""), "attacker")[0]) == "1@3"


def test_without_a_destroyer_or_a_cruiser_nobody_can_hunt():
    result = fight("1 bb, 1 ftr", "1 sub, 1 ca", "6 16 6", "hunt")
    assert losses(result, "defender") == [{"cruiser": 1}]


def test_a_hit_by_a_fighter_that_was_not_sent_hunting_cannot_go_on_the_submarine():
    result = fight("1 ftr, 1 ca", "1 sub, 1 cv", "6 61 6")
    assert losses(result, "defender") == [{"carrier": 1}]


def test_hunters_whose_guide_is_sunk_by_surprise_fire_as_usual():
    result = fight("1 ca, 1 ftr", "1 sub, 1 cv", "1 3 6", "hunt")
    assert losses(result, "defender") == [{"carrier": 1}]


def test_dogfighting_aircraft_cannot_hunt():
    switches = "air-sub-hunt, dogfights"
    result = fight("1 dd, 1 ftr", "1 sub, 1 cv w/ 1 ftr", "61 666", "hunt", switches)
    assert losses(result, "defender") == [{"fighter": 1}]


def test_hunting_never_raises_a_hit_number():
    table = Table("pacific2001", switches="air-sub-hunt")
    table.attack("sz 9", "1 sub", "1 dd, 1 cv w/ 1 ftr", "japan").orders("japan", ONE_ROUND)
    assert thrown(volleys(table.fight("6 666"), "defender")[0]) == "1@1 1@1 1@1"


def test_by_default_they_hunt_when_only_transports_are_left_beside_the_submarines():
    forces = ("1 dd, 1 ftr", "1 sub, 1 trn", "61 6")
    assert losses(fight(*forces), "defender")[0] == {"submarine": 1}
    assert losses(fight(*forces, "no hunt"), "defender")[0] == {"transport": 1}


def test_with_nothing_else_to_fire_at_they_hunt_whatever_the_orders():
    assert fight("1 dd, 1 ftr", "1 sub", "62 6", "no hunt").defender == {}


def test_under_low_luck_hunters_are_a_pool_of_their_own():
    result = fight("1 dd, 3 ftr", "1 sub, 1 ca", "6 66", "hunt", mode="low-luck")
    assert [pool.points for pool in volleys(result)[0].pools] == [2, 6]
    assert losses(result, "defender") == [{"submarine": 1}]


def attacked():
    table = Table(switches="air-sub-hunt").orders("germany", ONE_ROUND)
    return table.attack("sz 5", "1 sub, 1 ca", "1 dd, 1 cv w/ 2 ftr").answer("fight")


def test_the_choice_is_on_the_defenders_one_card():
    table = attacked()
    assert table.asked == [("defend", "uk")]
    assert "2 fighters may hunt submarines" in "\n".join(table.prompt.lines)
    table.answer("hunt 1 fighter", "66 6626")
    assert losses(table, "germany") == [{"submarine": 1}]


def test_by_default_defending_aircraft_fire_at_the_warships():
    assert losses(attacked().answer("ready", "66 6644"), "germany") == [{"cruiser": 1}]


def test_a_defender_who_wants_asking_is_asked_in_the_round():
    table = attacked().answer("ask")
    assert table.choices == ["no hunt", "hunt all", "hunt"]
    assert losses(table.answer("hunt all", "66 6626"), "germany") == [{"submarine": 1}]


def test_the_report_names_the_rule():
    result = fight("1 dd, 1 ftr", "1 sub, 1 ca", "66 66", "hunt")
    assert "Can hit only submarines (air sub-hunt)" in report(result)
    assert "air-sub-hunt" in why(result)


@pytest.mark.parametrize(("rules", "fire"), [("air-sub-hunt", "1@2 1@2"), ("", "1@2 1@3")])
def test_on_the_board_aircraft_hunt_at_2(rules, fire):
    board = afloat(rules, "1 dd", "1 sub", more={"Norway": ("germany", "1 ftr")})
    assert thrown_in(board.attack("sz6", "1 ftr", "Norway").fight("11 6"))[0] == fire


@pytest.mark.parametrize(
    ("rules", "left"), [("air-sub-hunt", {"submarine": 1}), ("", {"cruiser": 1})]
)
def test_on_the_board_aircraft_that_do_not_hunt_cannot_hit_a_submarine(rules, left):
    more, orders = {"Norway": ("germany", "1 ftr")}, "no hunt; retreat after round 1"
    board = afloat(rules, "1 dd", "1 sub, 1 ca", more=more, germany=orders, uk="lose sub")
    assert board.attack("sz6", "1 ftr", "Norway").fight("61 66").units("sz6", "uk") == left
