"""Which method is used. A rule that is added later must be safe without knowing about odds."""

import pytest
from msgspec.structs import replace

import rules
from rules.combat.scene import AFTER_FIRE, TARGETS, Scene, destroy
from rules.events import Captured, Lost
from rules.hooks import RULES, Hook, Modifier, Rule, Setting
from rules.odds import situations
from rules.odds.asking import battle_odds
from rules.odds.budget import Budget
from rules.play import REACT
from rules.requests import Roll, Task
from rules.stats import STATS
from rules.units import take
from tests.odds.methods import ANY, WALK, Ticking, dice, gap, odds, samples

BATTLE = rules.SingleBattle("3 inf, 1 tank", "3 inf")
PLAIN = rules.resolve("1942")


@pytest.fixture
def rule():
    yield Rule("added-later", "Added later", "It is only for a test.")
    del RULES["added-later"]
    situations.kept.cache_clear()  # the next test gives the same id other effects


def under(rule, budget=ANY, typed=BATTLE, **setting):
    ruleset = replace(PLAIN, rules=(*PLAIN.rules, Setting(rule.id, **setting)))
    return battle_odds(ruleset, typed, budget, dice())


def plain():
    return battle_odds(PLAIN, BATTLE, ANY, dice())


class Desert(Task, frozen=True):
    def run(self, play):
        if units := take(Scene(play.state).present, 1):
            destroy(play, "attacker", units, "")


def test_a_rule_that_does_not_touch_battles_leaves_the_fast_path_open(rule):
    rule.on(Hook("amount", "income"))(lambda setting, state, income: income + 1)
    rule.on(REACT)(lambda _, now, tasks: tasks * 2 if isinstance(now.event, Captured) else tasks)
    assert under(rule).method == "fast"


def test_so_does_one_that_is_only_for_the_sea_on_land(rule):
    rule.on(AFTER_FIRE)(lambda _, state, tasks: (*tasks, Desert()) if state.battle.sea else tasks)
    assert under(rule).method == "fast"
    assert under(rule, typed=rules.SingleBattle("2 dd", "2 dd")).method == "walked"


def test_the_fast_path_takes_its_numbers_from_the_rules(rule):
    found = under(
        rule,
        typed=rules.SingleBattle("1 inf", "1 inf"),
        modifiers=(Modifier("attack", ("infantry",), set=3),),
    )
    assert found.method == "fast"
    assert found.figures()["attacker_wins"] == pytest.approx(1 / 2)


def tired(_, measure, ratings):
    late = measure.stat == "attack" and measure.state.battle.round > 3
    return [r.changed(1, "") for r in ratings] if late else ratings


def outnumbered(_, measure, ratings):
    few = measure.stat == "attack" and Scene(measure.state).enemy.present[:1]
    return [r.changed(5, "") for r in ratings] if few and few[0].count == 2 else ratings


def panic(_, now, tasks):
    return (*tasks, Desert()) if isinstance(now.event, Lost) and now.event.by_fire else tasks


def pair_holds_fire(_, firer, types):
    return frozenset() if firer[1].count == 2 else types


def even_rounds(_, state, tasks):
    return tasks if state.battle.round % 2 else (*tasks, Desert())


@pytest.mark.parametrize(
    ("hook", "effect"),
    [
        (STATS, tired),
        (STATS, outnumbered),
        (REACT, panic),
        (TARGETS, pair_holds_fire),
        (AFTER_FIRE, even_rounds),
    ],
)
def test_a_rule_that_looks_at_the_battle_is_played_in_the_engine(rule, hook, effect):
    rule.on(hook)(effect)
    found = under(rule)
    assert found.method == "walked"
    assert gap(found, plain()) > 0.001


def test_rounds_are_told_apart_for_as_long_as_a_rule_counts_them(rule):
    rule.on(AFTER_FIRE)(lambda _, s, tasks: (*tasks, Desert()) if s.battle.round == 5 else tasks)
    found = under(rule, typed=rules.SingleBattle("1 inf", "1 inf"))
    # Whoever wins in round 5 deserts. Before that a round is won 1/9, and repeated 5/9.
    assert found.figures()["attacker_wins"] == pytest.approx(
        sum((5 / 9) ** n / 9 for n in range(4))
    )


class Weather(Roll, frozen=True):
    def rolled(self, play, faces):
        play.push(*[Desert()] * (faces == (4,)))


class Look(Task, frozen=True):
    def run(self, play):
        play.request(Weather(count=1))


def test_a_new_kind_of_roll_is_tried_face_by_face(rule):
    rule.on(AFTER_FIRE)(lambda _, state, tasks: (*tasks, Look()))
    found = under(rule, typed=rules.SingleBattle("1 inf", "1 inf"))
    assert found.figures()["attacker_wins"] == pytest.approx(1 / 9 * 5 / 6 / (1 - 5 / 9 * 5 / 6))


@pytest.mark.parametrize("switches", ["blitzkrieg", "heavy-bombers", "air-needs-ground"])
def test_house_rules_that_say_what_they_see_keep_the_fast_path(switches):
    forces, axis = ("2 inf, 2 tank, 1 bmb", "3 inf, 1 ftr"), switches == "blitzkrieg"
    options = {"switches": switches, "attacking_power": "germany" if axis else "us"}
    fast, walked = (odds(*forces, budget, **options) for budget in (ANY, WALK))
    assert fast.method == "fast"
    assert gap(fast, walked) < 1e-9 < 0.01 < gap(fast, odds(*forces))


def test_when_time_runs_out_it_samples_and_gives_the_margin():
    found = odds("9 inf, 3 tank", "10 inf", Budget(Ticking(), fast=3, walk=3, sample=371))
    assert (found.exact, found.samples) == (False, 400)
    assert found.margin == pytest.approx(0.049)
    exact = odds("9 inf, 3 tank", "10 inf").figures()
    assert abs(found.figures()["attacker_wins"] - exact["attacker_wins"]) < found.margin


def test_a_sample_is_never_too_small_to_mean_anything():
    assert odds("2 inf", "1 inf", replace(samples(0), sample=0)).samples == 30


def test_two_like_armies_of_400_have_like_odds():
    found = odds("400 tank", "400 tank").figures()
    assert found["attacker_wins"] == pytest.approx(found["defender_wins"], abs=1e-8)
    assert found["attacker_ipc_loss"] == pytest.approx(found["defender_ipc_loss"], abs=1e-5)
    assert 0.48 < found["attacker_wins"] < 0.5


def test_an_order_for_some_units_in_one_round_is_played_in_the_engine():
    options = {"switches": "land-retreats", "defender_orders": "fall back 1"}
    found = odds("3 inf", "3 inf", **options)
    assert gap(found, odds("3 inf", "3 inf", WALK, **options)) < 1e-9
    assert gap(found, odds("3 inf", "3 inf")) > 0.1
