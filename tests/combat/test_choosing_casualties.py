import pytest

from rules.errors import Illegal, Refusal
from rules.events import Lost
from tests.support.core import ONE_ROUND, Table, battle, losses, notes, of

SEA = "6 Sea Zone"


def asked(attackers, defenders, dice, zone=SEA, edition="aa50", orders="ask me; never submerge"):
    table = Table(edition).orders("uk", orders).attack(zone, attackers, defenders)
    return table.fight(dice, attacker=ONE_ROUND)


def two_hits_on_land():
    return asked("2 tanks", "2 inf, 1 art, 1 ftr", "11", "Egypt", orders="ask me; lose ftr, art")


def test_the_owner_is_asked_before_he_fires_back():
    table = two_hits_on_land()
    assert (table.asked, table.prompt.title) == ([("casualties", "uk")], "Egypt: 2 hits")


@pytest.mark.parametrize(
    ("answer", "lost"),
    [
        ("lose 2 infantry", {"infantry": 2}),
        ("inf, ftr", {"infantry": 1, "fighter": 1}),
        ("Lose 1 art 1 inf", {"infantry": 1, "artillery": 1}),
        ("default", {"fighter": 1, "artillery": 1}),
    ],
)
def test_any_legal_choice_is_taken_and_the_default_is_the_standing_orders(answer, lost):
    assert losses(two_hits_on_land().answer(answer, "6666"), "uk") == [lost]


@pytest.mark.parametrize(
    ("answer", "reason"),
    [
        ("lose 1 inf", "1 hit, not 2"),
        ("lose 2 inf, 1 art", "3 hits, not 2"),
        ("lose nothing", "0 hits, not 2"),
        ("lose 2 art", "There is no 2 artillery"),
        ("lose 2 US inf", "There is no"),
        ("lose", "No units"),
        ("lose 2 zeppelins", "zeppelins"),
    ],
)
def test_a_wrong_choice_is_refused_with_its_reason(answer, reason):
    with pytest.raises(Refusal, match=reason):
        two_hits_on_land().answer(answer)


@pytest.mark.parametrize(
    ("attackers", "defenders", "dice"),
    [
        ("1 ftr", "3 destroyers", "1 666"),
        ("2 ftr", "1 destroyer, 1 cruiser", "11 66"),
        ("1 ftr", "1 sub, 1 destroyer, 1 transport", "1 6"),
        ("1 sub", "1 destroyer, 1 ftr", "1 66"),
        ("1 ftr", "1 battleship", "1 6"),
        ("2 ftr", "1 battleship, 1 damaged battleship", "11 66"),
    ],
)
def test_a_question_with_one_legal_answer_is_never_asked(attackers, defenders, dice):
    table = asked(attackers, defenders, dice)
    assert (table.asked, table.state.turn.fought) == ([], (SEA,))


def test_a_hit_cannot_be_put_on_a_unit_that_it_cannot_reach():
    table = asked("1 ftr", "1 sub, 1 destroyer, 1 cruiser", "1")
    assert table.choices == ["default", "lose 1 destroyer", "lose 1 cruiser", "lose"]
    with pytest.raises(Illegal, match="cannot take these hits"):
        table.answer("lose 1 sub")


def test_a_transport_cannot_be_chosen_while_a_warship_can():
    with pytest.raises(Illegal, match="only when nothing else can"):
        asked("1 ftr", "1 transport, 1 destroyer, 1 cruiser", "1").answer("lose 1 transport")


@pytest.mark.parametrize(
    ("answer", "lost"),
    [
        ("lose 1 battleship", {"battleship": 1}),
        ("lose 1 damaged battleship, 1 destroyer", {"damaged battleship": 1, "destroyer": 1}),
        ("tip bb, 1 dd", {"damaged battleship": 1, "destroyer": 1}),
    ],
)
def test_a_two_hit_ship_may_be_damaged_or_sunk(answer, lost):
    table = asked("2 ftr", "1 battleship, 1 destroyer", "11")
    assert losses(table.answer(answer, "66"), "uk") == [lost]


def test_one_carrier_may_be_sunk_to_keep_the_other_s_deck_open():
    table = asked("2 subs", "2 carriers, 2 ftr", "11", edition="1940")
    assert table.choices == ["default", "lose 2 damaged carriers", "lose 1 carrier", "lose"]
    assert losses(table.answer("lose 1 carrier", "6"), "uk") == [{"carrier": 1}]


def test_an_ally_s_unit_is_chosen_by_naming_its_owner():
    table = asked("1 tank", "1 inf, 1 US inf", "1", "Egypt").answer("lose 1 US inf", "66")
    assert [group.owner for group in of(Lost, table)[0].units] == ["us"]


WATCH = "lose destroyer; ask me if a carrier would be lost"


def test_a_watch_is_silent_while_the_orders_spare_the_unit():
    table = asked("1 ftr", "1 destroyer, 1 carrier, 1 battleship", "1 666", orders=WATCH)
    assert table.asked == []


def test_a_watch_asks_when_the_orders_would_lose_the_unit():
    table = asked("3 ftr", "1 destroyer, 1 carrier, 1 battleship", "111", orders=WATCH)
    assert table.asked == [("casualties", "uk")]


@pytest.mark.parametrize(("word", "dice", "questions"), [("lost", "1 66", 0), ("hit", "1", 1)])
def test_a_watch_on_losing_a_ship_lets_it_be_damaged(word, dice, questions):
    orders = f"ask me if a carrier would be {word}"
    table = asked("1 ftr", "1 carrier, 1 destroyer", dice, edition="1940", orders=orders)
    assert len(table.asked) == questions


def test_a_single_battle_says_that_it_cannot_ask():
    result = battle("1 tank", "1 inf, 1 art", "1 11", defender_orders="ask me")
    assert "cannot stop to ask" in notes(result)
    assert result.defender == {"artillery": 1}
