import pytest

from rules.errors import Illegal
from tests.support.core import ONE_ROUND, Table, battle, losses

SEA = "6 Sea Zone"


def convoy(transports, defender="ready"):
    """The fighter's hit can fall only on a transport, and the attacker then retreats."""
    table = Table().attack(SEA, "1 cruiser, 1 ftr", f"1 sub, {transports}")
    return table.fight("6 61", attacker=ONE_ROUND, defender=defender)


@pytest.mark.parametrize("cargo", ["2 inf", "1 inf, 1 tank", "1 inf, 1 aa", "1 mech, 1 inf"])
def test_a_transport_holds_any_one_land_unit_and_an_infantry(cargo):
    assert battle("1 ftr", f"1 transport ({cargo})", "", "1940").winner == "attacker"


@pytest.mark.parametrize("cargo", ["3 inf", "2 tanks", "1 art, 1 tank", "2 mech", "1 ftr"])
def test_a_transport_holds_no_more(cargo):
    with pytest.raises(Illegal, match="cannot carry"):
        battle("1 ftr", f"1 transport ({cargo})", "", "1940")


@pytest.mark.parametrize(
    "fleet",
    [
        "1 transport (1 tank)",
        "1 transport (2 art)",
        "1 transport (1 inf, 1 aa)",
        "1 destroyer (1 inf)",
    ],
)
def test_pacific_2001_has_its_own_loads(fleet):
    result = battle("1 ftr", fleet, "1 6", "pacific2001", defending_power="japan")
    assert (len(losses(result, "japan")), result.defender) == (2, {})


@pytest.mark.parametrize(
    ("power", "fleet"),
    [
        ("japan", "1 transport (1 tank, 1 inf)"),
        ("japan", "1 destroyer (2 inf)"),
        ("japan", "1 destroyer (1 art)"),
        ("us", "1 destroyer (1 inf)"),
    ],
)
def test_pacific_2001_has_its_own_limits(power, fleet):
    with pytest.raises(Illegal, match="cannot carry"):
        battle("1 ftr", fleet, "", "pacific2001", defending_power=power)


def test_land_units_listed_with_a_fleet_are_its_cargo_and_neither_fire_nor_take_hits():
    result = battle("1 ftr", "1 destroyer, 1 transport, 2 inf", "1 6")
    assert losses(result, "defender") == [{"destroyer": 1}, {"transport": 1}, {"infantry": 2}]


def test_land_units_at_sea_need_a_ship():
    with pytest.raises(Illegal, match="No ship here has room"):
        battle("1 ftr", "1 destroyer, 1 inf")


def test_nobody_is_asked_when_the_ships_can_have_been_loaded_only_one_way():
    table = convoy("2 transports (2 inf, 2 tanks)")
    assert losses(table, "uk") == [{"transport": 1}, {"infantry": 1, "tank": 1}]


def test_an_empty_transport_sinks_before_a_loaded_one():
    table = convoy("1 transport (1 inf), 1 transport")
    assert table.units(SEA) == {"submarine": 1, "transport": 1, "infantry": 1}


def test_the_transport_with_the_cheaper_cargo_sinks_first():
    table = convoy("1 transport (1 tank), 1 transport (1 inf)")
    assert losses(table, "uk") == [{"transport": 1}, {"infantry": 1}]


@pytest.mark.parametrize("answer", ["lose 1 transport (1 tank)", "trn with 1 arm"])
def test_an_owner_who_is_asked_chooses_between_transports_by_their_cargo(answer):
    table = convoy("1 transport (1 tank), 1 transport (1 inf)", "orders ask me; never submerge")
    assert table.choices[1:3] == ["lose 1 transport (1 infantry)", "lose 1 transport (1 tank)"]
    assert losses(table.answer(answer), "uk") == [{"transport": 1}, {"tank": 1}]


def in_doubt():
    return convoy("2 transports (2 inf, 1 tank)")


def test_the_owner_is_asked_what_was_aboard_when_it_is_in_doubt():
    table = in_doubt()
    assert table.asked == [("loading", "uk")]
    assert set(table.choices) == {
        "lose 1 infantry",
        "lose 2 infantry",
        "lose 1 tank",
        "lose 1 infantry, 1 tank",
        "lose",
    }


@pytest.mark.parametrize(
    ("answer", "lost"),
    [("default", {"infantry": 1}), ("lose 1 tank", {"tank": 1}), ("2 inf", {"infantry": 2})],
)
def test_the_cargo_named_goes_down_and_by_default_the_cheapest(answer, lost):
    assert losses(in_doubt().answer(answer), "uk") == [{"transport": 1}, lost]


@pytest.mark.parametrize("answer", ["nothing", "2 inf, 1 tank", "1 art", "1 ftr"])
def test_a_loading_that_cannot_have_been_is_refused(answer):
    with pytest.raises(Illegal):
        in_doubt().answer(answer)


def test_the_sunk_ship_may_have_been_empty_if_the_rest_can_hold_everything():
    table = convoy("2 transports (1 inf)")
    assert losses(table.answer("lose nothing"), "uk") == [{"transport": 1}]
