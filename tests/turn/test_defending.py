"""The defender's card. `Table` fails on any roll that a step has not scripted."""

import pytest

from rules.errors import Ambiguous, Illegal, Malformed
from tests.support.core import ONE_ROUND, Table, losses, outcomes


def attacked(defenders="1 inf, 1 art"):
    return Table().attack("Egypt", "1 tank", defenders).answer(ONE_ROUND)


def attacked_twice(second="uk"):
    table = Table().attack("Egypt", "1 tank", "1 inf")
    return table.attack("Persia", "1 tank", "1 inf", against=second).answer(ONE_ROUND)


def test_a_defender_gets_one_card_for_all_his_battles():
    table = attacked_twice()
    assert (table.asked, table.prompt.ask) == ([("defend", "uk")], "UK is attacked in 2 places.")
    assert table.choices == ["ready", "orders", "ask", "correct"]


def test_no_die_is_rolled_until_every_defender_has_answered():
    table = attacked_twice("ussr")
    assert table.asked == [("defend", "uk"), ("defend", "ussr")]
    assert outcomes(table.answer("ready")) == []
    assert outcomes(table.answer("default", "1 6 1 6")) == ["taken", "taken"]


def test_new_orders_given_on_the_card_apply_at_once():
    assert losses(attacked().answer("orders lose art", "1 66"), "uk") == [{"artillery": 1}]


def test_asking_to_be_asked_lasts_for_these_battles_only():
    table = attacked().answer("ask", "1")
    assert table.asked == [("casualties", "uk")]
    table.answer("default", "66").done().attack("Egypt", "1 tank", "1 inf, 1 art").fight("1 66")
    assert table.asked == []


@pytest.mark.parametrize("answer", ["correct 3 inf", "correct Egypt: 3 inf", "3 inf"])
def test_a_correction_goes_back_to_the_attacker_before_any_die(answer):
    table = attacked().answer(answer)
    assert table.asked == [("confirm", "germany")]
    assert "UK: 3 infantry (corrected)" in table.prompt.lines
    assert table.answer("fight", "6 666").units("Egypt") == {"infantry": 3}


def test_the_attacker_may_call_off_a_corrected_attack():
    assert attacked().answer("correct 9 inf").answer("cancel").state.turn is None


def test_an_attack_changed_after_a_correction_goes_to_the_defender_again():
    table = attacked().answer("correct 3 inf").attack("Egypt", "2 ftr").answer("fight")
    assert table.asked == [("defend", "uk")]


def test_a_correction_that_changes_nothing_is_an_acceptance():
    assert outcomes(attacked().answer("correct art, inf", "6 66")) == ["retreated"]


def test_forces_that_the_attacker_left_out_are_asked_of_the_defender():
    table = attacked("")
    assert table.prompt.lines[-1].startswith("What defends Egypt?")
    assert table.answer("correct 2 inf").answer("fight", "1 66").units("Egypt") == {"infantry": 1}


def test_a_territory_that_the_defender_says_is_empty_falls_without_dice():
    assert outcomes(attacked("").answer("ready")) == ["taken"]


def test_survivors_are_offered_as_last_declared():
    table = attacked().answer("ready", "1 66").done().attack("Egypt", "1 tank").answer("fight")
    assert "UK: 1 artillery, as last declared" in table.prompt.lines


def test_a_battle_passes_to_the_ally_whose_units_they_all_are():
    table = attacked().answer("correct 2 US inf").answer("fight")
    assert table.asked == [("defend", "us")]


@pytest.mark.parametrize(
    ("answer", "refusal"),
    [
        ("surrender", Malformed),
        ("correct", Malformed),
        ("correct Egypt:", Malformed),
        ("correct 3 inf", Ambiguous),
        ("correct Sudan: 3 inf", Illegal),
        ("correct Egypt: 1 cruiser", Illegal),
        ("correct Egypt: 1 German inf", Illegal),
        ("orders retreat", Malformed),
    ],
)
def test_a_bad_answer_is_refused(answer, refusal):
    with pytest.raises(refusal):
        attacked_twice().answer(answer)


def test_a_defender_cannot_correct_an_ally_s_battle():
    with pytest.raises(Malformed, match="not on your card"):
        attacked_twice("ussr").answer("correct Persia: 9 inf")
