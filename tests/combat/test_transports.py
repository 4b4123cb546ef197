import pytest

from rules.errors import Illegal
from rules.events import Lost
from tests.support.core import MODERN, Table, battle, losses, notes, of, outcomes, survivors

modern = pytest.mark.parametrize("edition", MODERN)


@modern
@pytest.mark.parametrize("attacker", ["1 ftr", "1 sub", "1 cruiser, 1 destroyer"])
def test_lone_transports_are_destroyed_without_dice_cargo_included(edition, attacker):
    result = battle(attacker, "2 transports (1 inf, 1 tank)", "", edition)
    assert (result.winner, result.rounds, result.defender) == ("attacker", 0, {})
    assert [event.rule for event in of(Lost, result)] == ["defenceless", "cargo"]


def test_a_declared_attack_removes_no_transport_until_it_is_fought():
    table = Table(board="aa50-1941")
    table.attack(
        "sz 13", "1 cruiser, 1 destroyer", "1 transport", "uk", source="sz 12", against="germany"
    )
    assert losses(table.answer("fight"), "germany") == []
    assert losses(table.answer("ready"), "germany") == [{"transport": 1}]


@modern
def test_transports_go_as_soon_as_their_escort_has(edition):
    result = battle("1 cruiser", "1 destroyer, 3 transports", "1 6", edition)
    assert (result.rounds, result.defender) == (1, {})


def test_transports_survive_when_escort_and_attacker_sink_each_other():
    assert survivors(battle("1 cruiser", "1 destroyer, 1 transport", "1 1")) == (
        {},
        {"transport": 1},
    )


def test_submarines_do_not_shield_transports_from_aircraft():
    assert battle("1 ftr", "1 sub, 1 transport").defender == {"submarine": 1}


def test_aircraft_do_not_shield_transports_from_submarines():
    assert battle("1 sub", "1 ftr, 1 transport").defender == {"fighter": 1}


def test_transports_go_when_their_escort_submerges():
    result = battle("1 cruiser", "1 sub, 1 transport", defender_orders="submerge")
    assert result.defender == {"submarine": 1}


@modern
def test_a_transport_is_lost_last_whatever_the_orders_say(edition):
    orders = "lose transport, cruiser"
    result = battle("1 destroyer", "1 cruiser, 1 transport", "1 1", edition, defender_orders=orders)
    assert result.defender == {"transport": 1}
    assert "lost last" in notes(result)


def test_a_transport_takes_a_hit_that_nothing_else_can():
    result = battle("1 cruiser, 1 ftr", "1 sub, 2 transports", "6 61 1")
    assert losses(result, "defender")[0] == {"transport": 1}


def test_an_attacking_transport_is_fired_on_and_sinks_with_its_cargo():
    result = battle("1 transport (2 inf)", "2 subs", "12")
    assert losses(result, "attacker") == [{"transport": 1}, {"infantry": 2}]
    assert result.attacker == {}


@modern
def test_attacking_transports_left_alone_retreat_instead_of_being_destroyed(edition):
    result = battle("1 destroyer, 1 transport (1 inf)", "1 cruiser", "6 1", edition)
    assert (outcomes(result), result.attacker) == (["retreated"], {"infantry": 1, "transport": 1})


def cut_off(units, defenders):
    """An attack whose only way back is a sea zone that is itself attacked."""
    table = Table().attack("sz 6", units, defenders, source="sz 5")
    return table.attack("sz 5", "1 ftr", "1 transport")


def test_attacking_transports_with_no_way_back_are_destroyed():
    table = cut_off("1 destroyer, 1 transport", "1 cruiser").fight("6 1")
    assert losses(table, "germany") == [{"destroyer": 1}, {"transport": 1}]


def test_aircraft_that_can_fly_home_do_not_save_transports_with_no_way_back():
    table = cut_off("1 ftr, 1 transport", "1 sub").fight()
    assert losses(table, "germany") == [{"transport": 1}]


@pytest.mark.parametrize("attacker", ["1 transport", "1 carrier, 1 transport (1 tank)"])
def test_in_1940_an_attack_needs_a_unit_with_an_attack_value(attacker):
    with pytest.raises(Illegal, match="attack value"):
        battle(attacker, "1 sub", "", "1940")


def test_in_pacific_2001_a_transport_defends_at_one():
    assert battle("1 ftr", "1 transport", "6 2 6 1", "pacific2001").winner == "defender"


def test_in_pacific_2001_a_transport_may_be_lost_first():
    result = battle("1 ftr", "1 transport, 1 destroyer", "1 16", "pacific2001")
    assert result.defender == {"destroyer": 1}
