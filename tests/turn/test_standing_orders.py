"""Which orders apply, and who can see them."""

from rules import stored
from rules.engine import questions
from rules.events import OrdersSet
from rules.turn.retreating import OrderRetreat
from rules.view import view, visible
from tests.support.core import ONE_ROUND, Table, losses, of, outcomes

GARRISON = "1 inf, 1 art, 1 tank"


def raid(table, zone="Egypt"):
    return table.attack(zone, "1 ftr", GARRISON).fight("1 666", ONE_ROUND).done()


def test_orders_for_a_zone_beat_general_ones_there_and_for_one_battle_only():
    table = Table().orders("uk", "lose art").orders("uk", "lose tank", "Egypt")
    raid(raid(raid(table, "Sudan")))
    assert losses(table, "uk") == [{"artillery": 1}, {"tank": 1}, {"artillery": 1}]


def test_general_orders_fill_in_where_a_zone_s_are_silent():
    table = Table().orders("uk", "lose art").orders("uk", "submerge", "Egypt")
    assert losses(raid(table), "uk") == [{"artillery": 1}]


def test_new_orders_replace_the_old():
    table = Table().orders("uk", "lose tank").orders("uk", "none")
    assert losses(raid(table), "uk") == [{"infantry": 1}]


def test_new_orders_replace_the_choice_remembered_from_a_confirmation():
    table = raid(Table()).orders("germany", "lose inf")
    assert outcomes(table.attack("Sudan", "1 tank", "1 inf").fight("6 6 1 6"))[-1] == "taken"


def test_an_ally_s_orders_do_not_apply():
    assert losses(raid(Table().orders("us", "lose tank")), "uk") == [{"infantry": 1}]


def waiting_on_casualties(orders):
    table = Table().orders("uk", f"ask me; {orders}").attack("Egypt", "1 ftr", GARRISON)
    return table.fight("1", ONE_ROUND)


def test_nobody_else_s_view_depends_on_a_power_s_orders():
    one, other = (waiting_on_casualties(orders).state for orders in ("lose art", "lose tank"))
    for viewer in ([], ["germany"], ["us"]):
        assert stored.dumps(view(one, viewer)) == stored.dumps(view(other, viewer))
    assert view(one, ["uk"]) != view(other, ["uk"])


def test_the_casualty_question_is_worded_alike_whatever_the_orders():
    one, other = (waiting_on_casualties(orders) for orders in ("lose art", "lose tank"))
    assert one.prompt == other.prompt


def test_only_the_owner_hears_that_orders_were_set_or_what_is_odd_about_them():
    table = Table().attack("sz 6", "1 ftr", "1 cruiser").answer("fight")
    table.answer("orders lose transport, cruiser", "1 6")
    hidden = [event for event in table.events if event not in visible(table.events, ["germany"])]
    assert hidden[0] == of(OrdersSet, table)[0]
    assert "lost last" in hidden[1].text
    assert visible(table.events, ["uk"]) == table.events
    assert "transport" not in stored.dumps(visible(table.events))


def test_the_orders_form_is_filled_in_for_its_owner_only():
    table = Table().orders("uk", "lose tank").attack("Egypt", "1 ftr", GARRISON).answer("fight")
    (card,) = questions(table.state)
    forms = [card.prompt(view(table.state, viewer)).choices[1].form for viewer in (["uk"], [])]
    assert [form.text for form in forms] == ["lose tank", ""]


def test_a_planned_retreat_is_kept_from_the_defender():
    plain, planned = (Table().attack("Egypt", "1 tank", GARRISON) for _ in range(2))
    plain.answer("end")
    planned.send(OrderRetreat("germany")).answer("if at 1 unit")
    assert visible(planned.events, ["uk"]) == visible(plain.events, ["uk"])
    assert view(planned.state, ["uk"]) == view(plain.state, ["uk"])
