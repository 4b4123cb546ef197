import pytest

from rules.errors import Illegal
from rules.events import Submerged
from rules.units import size
from tests.support.core import MODERN, Table, battle, losses, of, outcomes, survivors

SEA = "6 Sea Zone"


def dives(played):
    return [(event.power, size(event.units)) for event in of(Submerged, played)]


def asked_to_dive(defenders="1 cruiser"):
    return Table("1940").attack(SEA, "3 subs", defenders).fight(attacker="ask")


@pytest.mark.parametrize("edition", MODERN)
def test_submarines_submerge_before_any_die(edition):
    result = battle("1 cruiser", "2 subs", "", edition, defender_orders="submerge")
    assert (result.winner, result.rounds, result.defender) == ("none", 0, {"submarine": 2})


def test_without_orders_submarines_stay_and_fight():
    assert dives(battle("1 cruiser", "1 sub", "6 1")) == []


@pytest.mark.parametrize("edition", MODERN)
def test_a_destroyer_stops_submerging_until_it_is_sunk(edition):
    orders = {"attacker_orders": "lose destroyer", "defender_orders": "submerge"}
    result = battle("1 destroyer, 1 cruiser", "1 sub", "66 1", edition, **orders)
    assert (result.rounds, *survivors(result)) == (1, {"cruiser": 1}, {"submarine": 1})


def test_an_order_to_submerge_some_counts_over_the_whole_battle():
    result = battle("3 subs", "1 cruiser", "66 6 16", attacker_orders="submerge 1")
    assert (dives(result), result.attacker) == ([("attacker", 1)], {"submarine": 3})


def test_a_submerged_submarine_cannot_be_hit():
    result = battle("2 cruisers", "2 subs", "6 11", defender_orders="submerge 1")
    assert result.defender == {"submarine": 1}


def test_the_question_offers_every_number():
    assert asked_to_dive().choices == ["fight", "submerge", "submerge 1", "submerge 2"]


@pytest.mark.parametrize(
    ("answer", "dice", "down"),
    [
        ("submerge 1", "11", [1]),
        ("2", "1", [2]),
        ("submerge", "", [3]),
        ("submerge all", "", [3]),
        ("fight", "111", []),
        ("default", "111", []),
    ],
)
def test_any_number_may_submerge(answer, dice, down):
    assert dives(asked_to_dive().answer(answer, dice)) == [("germany", n) for n in down]


@pytest.mark.parametrize("answer", ["submerge 4", "submerge -1", "retreat", ""])
def test_an_impossible_answer_is_refused(answer):
    with pytest.raises(Illegal, match="up to 3"):
        asked_to_dive().answer(answer)


def test_both_sides_choose_before_any_die_and_the_attacker_first():
    table = Table("1942").attack(SEA, "2 subs", "2 subs").fight(attacker="ask", defender="ask")
    assert table.asked == [("dive", "germany")]
    assert table.answer("fight").asked == [("dive", "uk")]
    assert dives(table.answer("submerge")) == [("uk", 2)]


def test_nobody_is_asked_while_a_destroyer_forbids_it():
    table = Table().attack(SEA, "1 sub", "1 destroyer").fight("1 6", attacker="ask")
    assert (table.asked, outcomes(table)) == ([], ["cleared"])


def test_there_is_no_second_offer_between_sinking_the_escort_and_the_transport():
    table = asked_to_dive("1 cruiser, 1 transport").answer("fight", "166")
    assert (table.asked, losses(table, "uk")) == ([], [{"cruiser": 1}, {"transport": 1}])


def test_a_submerged_submarine_stays_behind_when_the_rest_retreat():
    table = Table("1940").attack(SEA, "1 sub, 1 cruiser", "1 battleship", source="sz 5")
    table.fight(attacker="ask").answer("submerge", "6 6").answer("retreat")
    assert table.units(SEA, "germany") == {"submarine": 1}
    assert table.units("5 Sea Zone") == {"cruiser": 1}


def test_in_pacific_2001_submarines_submerge_only_after_a_round():
    result = battle("1 destroyer", "1 sub", "6 6", "pacific2001", defender_orders="submerge")
    assert (result.rounds, dives(result)) == (1, [("defender", 1)])
