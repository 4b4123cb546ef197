"""Orders that name units: stances, and retreats of part of a force."""

from pathlib import Path

import pytest

import rules
from rules.errors import Illegal, Malformed, Refusal
from rules.notation.orders import read_orders, write_orders
from rules.orders import EVERY, STANCES, Commit, Loss, Orders, RetreatOrder
from tests.support.table import started

RULESET = rules.resolve("1940")


def read(text):
    return read_orders(text, RULESET).orders


@pytest.mark.parametrize("word", sorted(STANCES))
@pytest.mark.parametrize(
    ("form", "meaning"),
    [
        ("{}", {}),
        ("{} all", {}),
        ("always {}", {}),
        ("{} 2", {"count": 2}),
        ("{}: 2", {"count": 2}),
        ("{} two", {"count": 2}),
        ("{} 0", {"count": 0}),
        ("{} none", {"count": 0}),
        ("no {}", {"count": 0}),
        ("never {}", {"count": 0}),
        ("don’t {}", {"count": 0}),
        ("{} 1 tac, bombers", {"units": (("tactical_bomber", 1), ("bomber", EVERY))}),
        ("{} 2 from Scotland", {"count": 2, "source": "Scotland"}),
    ],
)
def test_every_word_takes_every_form_and_is_written_so_as_to_read_back(word, form, meaning):
    orders = read(form.format(word))
    assert orders == Orders(commits=(Commit(word, **meaning),))
    assert read(write_orders(orders, RULESET)) == orders


@pytest.mark.parametrize(
    ("typed", "plain"),
    [
        ("  HUNT   2  Fighters. ", "hunt 2 ftr"),
        ("hunt two fighters", "hunt 2 ftr"),
        ("hunt a fighter", "hunt 1 ftr"),
        ("hunt subs", "hunt"),
        ("hunt subs with 2 ftr", "hunt 2 ftr"),
        ("hunt with all my fighters", "hunt ftr"),
        ("hunt 1 ftr AND 1 bb", "hunt 1 ftr, 1 bb"),
        ("hunt 1 ftr, 1 ftr", "hunt 2 ftr"),
        ("no hunting", "no hunt"),
        ("no interception", "no intercept"),
        ("no scrambling", "no scramble"),
        ("Coastal-Fire 2", "coastal fire 2"),
        ("port defense 2", "port defence 2"),
        ("kamikaze 2 at carriers", "kamikaze 2 cv"),
        ("target carriers > transports", "target cv, trn"),
        ("scramble 2 FROM Scotland", "scramble 2 from Scotland"),
        ("hunt 2\r\nno intercept\r\n", "hunt 2; no intercept"),
        ("hunt 2, no intercept", "hunt 2; no intercept"),
        ("Hunt 2 ftr and 1 bb and don't intercept.", "hunt 2 ftr, 1 bb; no intercept"),
        ("lose inf, retreat 2 tanks", "lose inf; retreat 2 tanks"),
        ("target subs", "target all submarines"),
        ("hunt 2; hunt 2", "hunt 2"),
        (
            "lose inf, art, hunt 2 ftr, 1 bb, keep 1 tank",
            "lose inf, art; keep 1 tank; hunt 2 ftr, 1 bb",
        ),
        ("intercept 2, retreat after round 2", "retreat after round 2; intercept 2"),
        ("submerge, no hunt", "submerge; no hunt"),
    ],
)
def test_ordinary_variation_reads_the_same(typed, plain):
    assert read(typed) == read(plain)


def test_stances_stand_beside_other_orders():
    assert read("lose inf; intercept 2; submerge 1") == Orders(
        lose=(Loss("infantry"),), submerge=1, commits=(Commit("intercept", 2),)
    )


def test_a_quoted_zone_may_hold_a_word_that_opens_an_order():
    orders = read('retreat to "Fox and Hunt"; no intercept')
    assert (orders.retreat.to, orders.commits) == ("Fox and Hunt", (Commit("intercept", 0),))


def test_each_base_may_have_its_own_order():
    commits = read("scramble 2 from Scotland; scramble 1 from Eire").commits
    assert [(c.count, c.source) for c in commits] == [(2, "Scotland"), (1, "Eire")]


@pytest.mark.parametrize(
    "text", ["hunt 1; hunt 2", "hunt; no hunt", "no scramble; scramble 2 from Eire"]
)
def test_contradictions_are_refused(text):
    with pytest.raises(Illegal, match="contradict"):
        read(text)


def test_a_refusal_with_units_is_not_guessed_at():
    with pytest.raises(Malformed, match='"no hunt" by itself'):
        read("no hunt 2 fighters")


@pytest.mark.parametrize(
    "text", ["hunt 2 fihgters", "hunt -1", "hunt 1.5", "hunt 99999999999", "hunt 2 from", "hunt c"]
)
def test_what_cannot_be_read_is_refused(text):
    with pytest.raises(Refusal):
        read(text)


def test_a_battles_orders_win_word_by_word():
    orders = read("no hunt").over(read("hunt 2; intercept 1"))
    assert orders.commits == (Commit("hunt", 0), Commit("intercept", 1))


@pytest.mark.parametrize(
    ("text", "order"),
    [
        ("retreat 2 tanks", RetreatOrder(1, units=(("tank", 2),))),
        ("retreat two tanks", RetreatOrder(1, units=(("tank", 2),))),
        ("retreat fighters after round 2", RetreatOrder(2, units=(("fighter", EVERY),))),
        (
            "retreat 1 inf, 1 art to Russia",
            RetreatOrder(1, to="Russia", units=(("infantry", 1), ("artillery", 1))),
        ),
        ("retreat tanks at 3 units", RetreatOrder(at_units=3, units=(("tank", EVERY),))),
    ],
)
def test_a_retreat_can_name_its_units(text, order):
    assert read(text) == Orders(withdrawals=(order,))
    assert read(write_orders(read(text), RULESET)) == read(text)


def test_a_split_retreat_is_two_orders():
    orders = read("retreat 2 tanks to Russia; retreat inf to Archangel; retreat after round 3")
    assert [order.to for order in orders.withdrawals] == ["Russia", "Archangel"]
    assert orders.retreat == RetreatOrder(3)


def test_a_player_sees_his_stances_read_back():
    reply = started().ok("@allies /orders hunt 1 ftr, no intercept")
    assert "hunt 1 fighter; no intercept" in reply


def test_the_manual_has_every_word():
    page = (Path(__file__).parents[2] / "docs" / "notation.md").read_text(encoding="utf-8")
    assert [word for word in STANCES if f"| `{word}` |" not in page] == []
