"""The attacker's side of a turn: declare, confirm, change and cancel."""

import pytest

from rules.engine import Answer, questions
from rules.errors import Ambiguous, Illegal, Malformed, Stale
from rules.events import TurnEnded
from rules.wording import heading
from tests.support.core import Table, of, outcomes


def egypt():
    return Table().attack("Egypt", "2 inf, 1 tank", "1 inf", source="Libya")


def two_attacks():
    return egypt().attack("Sudan", "1 tank", "1 inf")


def declared(table):
    return [attack.zone for attack in table.state.turn.attacks]


def test_the_reading_is_shown_before_any_die():
    table = egypt()
    assert table.asked == [("confirm", "germany")]
    assert table.prompt.lines == (
        heading("Egypt"),
        "Germany: 2 infantry, 1 tank from Libya",
        "UK: 1 infantry",
    )
    assert table.choices == ["end", "ask", "if", "change Egypt:", "cancel"]


def test_a_second_declaration_adds_to_the_attack_and_replaces_the_question():
    table = egypt()
    (first,) = questions(table.state)
    table.attack("egypt", "1 ftr")
    assert (declared(table), len(table.asked)) == (["Egypt"], 1)
    with pytest.raises(Stale):
        table.send(Answer(first.id, "fight"))
    assert table.fight("1666 6").units("Egypt") == {"infantry": 2, "tank": 1, "fighter": 1}


@pytest.mark.parametrize(
    ("answer", "dice", "asked", "ended"),
    [
        ("end", "666 6 111 6", [], ["taken"]),
        ("default", "666 6 111 6", [], ["taken"]),
        ("ask", "666 6", [("retreat", "germany")], []),
        ("if after round 1", "666 6", [], ["retreated"]),
        ("retreat at 2 units", "666 6 666 1", [], ["retreated"]),
    ],
)
def test_the_confirmation_sets_how_long_the_attacker_fights(answer, dice, asked, ended):
    table = egypt().fight(dice, answer)
    assert (table.asked, outcomes(table)) == (asked, ended)


def test_the_choice_is_remembered_for_the_next_attack_but_not_for_defence():
    table = egypt().fight("111 6", "ask").done()
    table.attack("Egypt", "1 tank", power="uk", against="germany").fight("1 111").done("uk")
    assert table.attack("Sudan", "1 tank", "1 inf").fight("6 6").asked == [("retreat", "germany")]


def test_fighting_to_the_end_overrides_a_standing_retreat():
    table = egypt().orders("germany", "retreat after round 1").fight("666 6 111 6", "end")
    assert outcomes(table) == ["taken"]


@pytest.mark.parametrize("answer", ["charge", "if", "if to Libya", "change Egypt:", "change"])
def test_an_unreadable_confirmation_is_refused(answer):
    with pytest.raises(Malformed):
        egypt().answer(answer)


def test_changing_an_attack_replaces_it_and_shows_the_new_reading():
    table = egypt().answer("change Egypt: 1 art from Sudan\n1 tank via sz 15\ndefenders: 2 inf")
    assert table.prompt.lines[1:] == (
        "Germany: 1 artillery from Sudan",
        "Germany: 1 seaborne tank via 15 Sea Zone",
        "UK: 2 infantry",
    )


@pytest.mark.parametrize(
    "declare",
    [
        lambda: egypt().attack(
            "Egypt",
            "1 inf, 1 ftr (2 moves left)",
            "1 inf, 1 US ftr, 1 factory",
            via="sz 15",
            bombard="1 cruiser",
        ),
        lambda: Table("1940").attack(
            "sz 6", "1 damaged carrier (1 Italian ftr), 1 sub, 2 trn (1 inf)", "1 trn (1 tank)"
        ),
        lambda: Table(board="aa50-1941").attack(
            "Karelia", "1 tank", source="Poland", via="Baltic States"
        ),
    ],
)
def test_the_change_form_sent_back_untouched_changes_nothing(declare):
    table = declare()
    before = table.prompt, table.state.turn.attacks[0].facilities
    (change,) = (choice for choice in table.prompt.choices if choice.label == "Change")
    table.answer(f"{change.value} {change.form.text}")
    assert (table.prompt, table.state.turn.attacks[0].facilities) == before


def test_cancelling_one_attack_leaves_the_others():
    table = two_attacks().answer("cancel Egypt")
    assert (declared(table), table.asked) == (["Sudan"], [("confirm", "germany")])


def test_cancelling_everything_frees_the_table_and_leaves_no_trace_on_the_board():
    table = two_attacks().answer("cancel")
    assert (table.state.turn, table.asked, table.state.zones) == (None, [], {})


def test_only_a_declared_attack_can_be_cancelled():
    with pytest.raises(Illegal, match="No attack is declared"):
        egypt().answer("cancel Persia")


def test_declarations_can_be_reopened_until_the_defender_has_answered():
    table = egypt().answer("fight").attack("Sudan", "1 tank", "1 inf")
    assert table.asked == [("confirm", "germany")]
    assert outcomes(table.fight("111 6 1 6")) == ["taken", "taken"]


def test_nothing_can_be_added_once_a_die_has_been_rolled():
    with pytest.raises(Illegal, match="have begun"):
        egypt().fight("666 6", "ask").attack("Egypt", "5 tanks")


def test_a_turn_may_hold_several_fights_but_one_for_each_zone():
    table = egypt().fight("666 6", "if after round 1")
    with pytest.raises(Illegal, match="fought over this turn"):
        table.attack("Egypt", "1 tank")
    table.attack("Sudan", "1 tank", "none").fight().done()
    (end,) = of(TurnEnded, table)
    assert (end.fought, end.taken) == (("Egypt", "Sudan"), ("Sudan",))


def test_no_other_power_attacks_until_the_turn_is_done():
    table = egypt().fight("111 6")
    with pytest.raises(Illegal, match="Germany's turn is open"):
        table.attack("Persia", "1 inf", power="japan")
    assert table.done().attack("Persia", "1 inf", power="japan").asked == [("confirm", "japan")]


def test_a_turn_cannot_end_with_an_attack_unfought():
    with pytest.raises(Illegal, match="Egypt"):
        egypt().done()


@pytest.mark.parametrize(
    ("zone", "units", "more", "reason"),
    [
        ("Libya", "1 inf", {}, "on your side"),
        ("Egypt", "1 inf", {"against": "italy"}, "on your side"),
        ("Sahara", "1 inf", {}, "cannot be entered"),
        ("Egypt", "1 cruiser", {}, "Ships cannot fight on land"),
        ("Egypt", "1 inf", {"defenders": "1 cruiser"}, "Ships cannot defend on land"),
        ("Egypt", "1 inf", {"defenders": "1 Italian inf"}, "its own side"),
        ("Egypt", "1 Italian inf", {}, "never attack together"),
        ("sz 6", "1 inf", {"against": "uk"}, "No ship here has room"),
        ("sz 6", "1 sub", {"against": "uk", "bombard": "1 cruiser"}, "only in a landing"),
    ],
)
def test_an_illegal_declaration_is_refused_before_any_die(zone, units, more, reason):
    with pytest.raises(Illegal, match=reason):
        Table(board="aa50-1941").attack(zone, units, **more)


@pytest.mark.parametrize(
    ("zone", "more", "defender"),
    [
        ("Karelia", {}, "ussr"),
        ("Karelia", {"defenders": "1 inf, 2 UK ftr"}, "ussr"),
        ("Karelia", {"defenders": "2 UK ftr"}, "uk"),
        ("sz 6", {"defenders": "1 UK sub, 2 US cruisers"}, "us"),
        ("sz 6", {"seated": ("germany", "uk")}, "uk"),
    ],
)
def test_the_defender_follows_from_the_map_the_units_or_the_players(zone, more, defender):
    table = Table(board="aa50-1941").attack(zone, "1 ftr", **more).answer("fight")
    assert table.asked == [("defend", defender)]


def test_otherwise_the_attacker_must_name_him():
    with pytest.raises(Ambiguous, match="against:"):
        Table(board="aa50-1941").attack("sz 6", "1 ftr", "1 cruiser")
