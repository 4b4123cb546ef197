import pytest

from rules.errors import Illegal
from tests.support.core import EDITIONS, Table, battle, outcomes, survivors


@pytest.mark.parametrize("edition", EDITIONS)
@pytest.mark.parametrize(("attacker", "defender"), [("2 ftr", "1 sub"), ("1 sub", "1 ftr")])
def test_sides_that_cannot_hit_each_other_both_stay(edition, attacker, defender):
    result = battle(attacker, defender, "", edition)
    assert (outcomes(result), result.winner, result.rounds) == (["stalemate"], "none", 0)


def test_two_units_without_a_combat_value_draw():
    result = battle("1 transport", "1 transport")
    assert (outcomes(result), *survivors(result)) == (
        ["stalemate"],
        {"transport": 1},
        {"transport": 1},
    )


@pytest.mark.parametrize(("answer", "zone"), [("stay", "6 Sea Zone"), ("retreat", "5 Sea Zone")])
def test_with_only_transports_left_the_attacker_may_stay_or_retreat(answer, zone):
    fleet = "1 destroyer, 1 transport"
    table = Table().attack("sz 6", fleet, fleet, source="sz 5").fight("1 1", attacker="ask")
    assert table.prompt.ask == "stay or retreat?"
    assert table.answer(answer).units(zone, "germany") == {"transport": 1}
    assert table.asked == []


def test_aircraft_in_a_stalemate_are_not_asked_to_retreat():
    table = Table().attack("sz 6", "1 ftr", "1 sub, 1 destroyer").fight("1 6", attacker="ask")
    assert (table.asked, outcomes(table)) == ([], ["stalemate"])


@pytest.mark.parametrize(
    ("attacker", "dice", "outcome", "winner"),
    [
        ("1 inf", "1 6", "taken", "attacker"),
        ("1 ftr", "1 6", "cleared", "attacker"),
        ("1 inf", "6 1", "held", "defender"),
        ("1 inf", "1 1", "destroyed", "none"),
    ],
)
def test_the_winner_is_the_only_side_with_survivors(attacker, dice, outcome, winner):
    result = battle(attacker, "1 inf", dice)
    assert (outcomes(result), result.winner) == ([outcome], winner)


@pytest.mark.parametrize(
    ("attacker", "defender", "reason"),
    [
        ("1 inf", "1 cruiser", "Land units cannot attack ships"),
        ("1 cruiser", "1 inf", "Ships cannot fight on land"),
        ("none", "1 inf", "at least one unit"),
        ("1 UK inf", "1 US inf", "on one side"),
        ("600 inf, 401 tanks", "1 inf", "1,000"),
        ("1 inf", "600 inf, 401 tanks", "1,000"),
    ],
)
def test_an_impossible_battle_is_refused_with_its_reason(attacker, defender, reason):
    with pytest.raises(Illegal, match=reason):
        battle(attacker, defender)
