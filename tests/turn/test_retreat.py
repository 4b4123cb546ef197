import pytest

from rules.errors import Ambiguous, Illegal, Malformed
from rules.events import Retreated
from rules.turn.editing import Edit
from rules.turn.retreating import OrderRetreat
from tests.support.core import ONE_ROUND, Table, battle, of, outcomes, survivors


def europe():
    return Table(board="aa50-1941")


def two_fronts():
    """Germany attacks East Poland from two territories."""
    table = europe().attack("East Poland", "2 inf", "2 inf", source="Poland")
    return table.attack("East Poland", "1 tank", source="Bulgaria Romania")


def asked():
    return two_fronts().fight("666 66", attacker="ask")


def retreats(table):
    return [event.to for event in of(Retreated, table)]


@pytest.mark.parametrize(
    ("orders", "dice", "left"),
    [
        ("retreat after round 2", "6666 6 6666 1", {"infantry": 2, "fighter": 1}),
        ("retreat at 3 units", "6666 6 6666 1", {"infantry": 2, "fighter": 1}),
        ("retreat at 9 units", "6666 6", {"infantry": 3, "fighter": 1}),
        ("retreat after round 5 or at 2 units", "6666 1 666 1", {"infantry": 1, "fighter": 1}),
        ("lose inf; retreat when only aircraft are left", "6666 1 666 1 66 1", {"fighter": 1}),
    ],
)
def test_orders_retreat_after_the_first_round_that_meets_them(orders, dice, left):
    result = battle("3 inf, 1 ftr", "1 inf", dice, attacker_orders=orders)
    assert (outcomes(result), result.winner, result.attacker) == (["retreated"], "none", left)


def test_there_is_no_retreat_from_a_battle_that_is_won():
    assert outcomes(battle("1 tank", "1 inf", "1 6", attacker_orders=ONE_ROUND)) == ["taken"]


def test_the_defender_never_retreats():
    result = battle("1 tank", "1 inf", "6 6 1 6", defender_orders=ONE_ROUND)
    assert survivors(result) == ({"tank": 1}, {})


def test_the_attacker_is_offered_each_zone_that_his_units_came_from():
    assert asked().choices == ["fight", "end", "retreat to Poland", "retreat to Bulgaria Romania"]


@pytest.mark.parametrize("answer", ["retreat to Bulgaria Romania", "retreat bulgaria"])
def test_all_land_units_go_together_to_one_of_them(answer):
    table = asked().answer(answer)
    assert table.units("Bulgaria Romania") == {"infantry": 2, "tank": 1}
    assert (table.units("East Poland"), table.state.owner("East Poland")) == (
        {"infantry": 2},
        "ussr",
    )


@pytest.mark.parametrize(
    ("answer", "refusal"),
    [
        ("retreat", Ambiguous),
        ("retreat to Germany", Illegal),
        ("retreat to Ukraine", Illegal),
        ("retreat to East Poland", Illegal),
        ("surrender", Malformed),
    ],
)
def test_any_other_retreat_is_refused(answer, refusal):
    with pytest.raises(refusal):
        asked().answer(answer)


@pytest.mark.parametrize("answer", ["fight", "default"])
def test_fighting_on_asks_again_after_the_next_round(answer):
    table = asked().answer(answer, "666 66")
    assert (table.asked, table.prompt.title) == (
        [("retreat", "germany")],
        "East Poland, after round 2",
    )


def test_fighting_to_the_end_asks_no_more():
    table = asked().answer("end", "666 16 11 66")
    assert (table.asked, outcomes(table)) == ([], ["taken"])


def test_a_territory_that_an_aircraft_flew_over_is_no_way_back():
    table = europe().attack("Ukraine", "1 inf", "1 inf", source="Bulgaria Romania")
    table.attack("Ukraine", "1 ftr", source="Poland", via="East Poland").fight("66 6", "ask")
    assert table.choices == ["fight", "end", "retreat to Bulgaria Romania"]
    with pytest.raises(Illegal, match="East Poland is not open"):
        table.answer("retreat to East Poland")


def test_a_territory_just_blitzed_is_a_way_back():
    table = europe().attack("Ukraine", "1 tank", "1 inf", source="Poland", via="East Poland")
    table.attack("East Poland", "1 inf", "none", source="Poland").fight("6 6", ONE_ROUND)
    assert table.units("East Poland") == {"infantry": 1, "tank": 1}


def test_the_way_back_stays_open_after_the_units_that_used_it_are_lost():
    table = two_fronts().fight("666 11", attacker="ask").answer("lose 2 inf")
    assert retreats(table.answer("retreat to Poland")) == ["Poland"]


def test_aircraft_break_off_with_the_rest_and_are_not_left_where_the_troops_go():
    table = europe().attack("East Poland", "1 inf, 1 ftr", "1 inf", source="Poland")
    table.fight("66 6", ONE_ROUND)
    assert (table.units("Poland"), table.units("East Poland", "germany")) == ({"infantry": 1}, {})


def test_orders_name_the_zone_or_else_most_units_go_back_the_way_they_came():
    named = two_fronts().fight("666 66", "retreat after round 1 to Bulgaria Romania")
    unnamed = two_fronts().fight("666 66", ONE_ROUND)
    assert (retreats(named), retreats(unnamed)) == (["Bulgaria Romania"], ["Poland"])


@pytest.mark.parametrize(("zone", "place"), [("East Poland", ""), ("Ukraine", "Bulgaria Romania")])
def test_an_untold_way_back_is_named_only_if_the_map_leaves_no_doubt(zone, place):
    assert retreats(europe().attack(zone, "1 inf", "1 inf").fight("6 6", ONE_ROUND)) == [place]


def test_orders_that_name_a_barred_zone_ask_if_a_choice_remains():
    table = two_fronts().fight("666 66", "retreat after round 1 to Germany")
    assert table.asked == [("retreat", "germany")]
    assert retreats(table.answer("default")) == ["Poland"]


def through_a_submarine():
    table = europe().send(Edit("sz 6", units="1 UK sub"))
    return table.attack("sz 7", "1 destroyer", "1 cruiser", source="sz 5", via="sz 6", against="uk")


def test_ships_may_fall_back_on_a_submarine_that_they_ignored():
    assert retreats(through_a_submarine().fight("6 6", ONE_ROUND)) == ["6 Sea Zone"]


def test_ships_may_not_fall_back_on_a_zone_that_is_being_attacked():
    table = through_a_submarine().attack("sz 6", "1 ftr").fight("6 6 6 1", attacker="ask")
    assert (table.asked, outcomes(table)) == ([], ["held", "stalemate"])


def test_seaborne_units_fight_on_when_the_overland_ones_and_aircraft_leave():
    table = Table().attack("Egypt", "1 inf, 1 ftr", "1 inf", source="Libya")
    table.attack("Egypt", "1 tank", via="sz 15").fight("666 6", attacker="ask")
    assert "Cannot retreat: 1 seaborne tank." in table.prompt.lines
    table.answer("retreat", "6 6 1 6")
    assert (table.units("Libya"), table.units("Egypt")) == ({"infantry": 1}, {"tank": 1})
    assert outcomes(table) == ["taken"]


def test_a_wholly_seaborne_attack_is_never_offered_a_retreat():
    table = Table().attack("Egypt", "2 inf", "1 inf", via="sz 15").fight("66 6 16 6", "ask")
    assert (table.asked, outcomes(table)) == ([], ["taken"])


def test_on_the_open_board_an_untold_way_back_is_taken_on_trust():
    table = Table().attack("Egypt", "1 inf", "1 inf").fight("6 6", attacker="ask")
    with pytest.raises(Illegal):
        table.answer("retreat to sz 15")
    assert table.answer("retreat to Libya").units("Libya") == {"infantry": 1}


def test_the_retreat_command_answers_an_open_question():
    assert retreats(asked().send(OrderRetreat("germany", to="Poland"))) == ["Poland"]


def test_the_retreat_command_before_the_battle_still_fights_one_round():
    table = two_fronts().send(OrderRetreat("germany", to="Poland")).fight("666 66", "end")
    assert retreats(table) == ["Poland"]


def test_the_retreat_command_waits_for_the_round_to_finish():
    table = europe().attack("East Poland", "1 tank", "1 inf, 1 art", source="Poland")
    table.fight("6 66 1", defender="ask").send(OrderRetreat("germany"))
    assert retreats(table) == []
    assert retreats(table.answer("default", "66")) == ["Poland"]


@pytest.mark.parametrize(
    ("order", "reason"),
    [
        (OrderRetreat("ussr"), "Only the attacker"),
        (OrderRetreat("germany", "1 tank", "Poland"), "must go together"),
        (OrderRetreat("germany", to="Germany"), "not open"),
        (OrderRetreat("germany", to="Poland", zone="Ukraine"), "No attack is declared"),
    ],
)
def test_the_retreat_command_refuses_what_the_rules_forbid(order, reason):
    with pytest.raises(Illegal, match=reason):
        asked().send(order)


def test_the_retreat_command_needs_a_battle_with_a_way_out():
    with pytest.raises(Illegal, match="no battle"):
        Table().send(OrderRetreat("germany"))
    with pytest.raises(Illegal, match="Seaborne units never can"):
        Table().attack("Egypt", "1 inf", "1 inf", via="sz 15").send(OrderRetreat("germany"))


def test_a_retreat_ordered_for_an_attack_is_forgotten_when_it_is_called_off():
    table = (
        Table().attack("Egypt", "1 tank", "1 inf").send(OrderRetreat("germany")).answer("cancel")
    )
    table.attack("Egypt", "1 tank", "1 inf").fight("6 6 1 6", "end")
    assert outcomes(table) == ["taken"]
