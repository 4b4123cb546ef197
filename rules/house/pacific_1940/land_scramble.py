from rules.combat.retreat import RETREATS, Way
from rules.combat.scene import RETREAT, Scene
from rules.combat.withdrawing import defender_first
from rules.hooks import Layer, Rule, Setting
from rules.missions.scrambling import OfferScramble, decision
from rules.orders import EVERY
from rules.requests import Task
from rules.state import State
from rules.turn.decisions import DECISIONS, Decision
from rules.turn.hooks import ANSWERED
from rules.units import SCRAMBLED

rule = Rule(
    "land-scramble",
    "Land scramble",
    "Fighters and tactical bombers at an air base may join the defence of an adjacent territory, "
    "from the start of round 1, and may leave after any round.",
    rulings=(
        "Any number may, from a working base. Each fights one battle a turn and then goes home.",
        "Orders and the default are as for a scramble to sea, which has first call on them.",
    ),
    requires=("air_base",),
    switch=True,
    sees=(),
)

rule.on(RETREAT, Layer.ADD)(defender_first)


def _chances(state: State) -> list[tuple[str, str]]:
    """Each territory under attack, with its defender."""
    return [(a.zone, a.against) for a in state.turn.attacks if not a.sea] if state.turn else []


@rule.on(DECISIONS)
def card(setting: Setting, state: State, found: tuple[Decision, ...]) -> tuple[Decision, ...]:
    return (*found, *filter(None, (decision(state, *chance, EVERY) for chance in _chances(state))))


@rule.on(ANSWERED, Layer.ADD)
def plan(setting: Setting, state: State, tasks: tuple[Task, ...]) -> tuple[Task, ...]:
    return (*tasks, *(OfferScramble(rule.id, *chance, EVERY) for chance in _chances(state)))


@rule.on(RETREATS, Layer.ADD)
def home(setting: Setting, scene: Scene, ways: tuple[Way, ...]) -> tuple[Way, ...]:
    state = scene.state
    guests = [g for g in scene.aircraft if SCRAMBLED in g.marks and not scene.battle.sea]
    bases = {
        g: "" if state.ruleset.allied(state.owner(g.origin), scene.enemy.power) else g.origin
        for g in guests
    }
    return (
        *ways,
        *(Way(rule.id, (g,), (b,), True, lands=True, spent=True) for g, b in bases.items()),
    )
