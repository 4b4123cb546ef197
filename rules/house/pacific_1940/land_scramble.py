from rules.combat.refuges import next_door
from rules.combat.retreat import RETREATS, UNNAMED, Way
from rules.combat.retreat_orders import FALL_BACK
from rules.combat.scene import RETREAT, Scene
from rules.combat.withdrawing import defender_first
from rules.hooks import Layer, Rule, Setting
from rules.missions.scrambling import OfferScramble, decision
from rules.orders import EVERY, SCRAMBLE
from rules.requests import Task
from rules.state import State
from rules.turn.decisions import DECISIONS, Decision
from rules.turn.hooks import ANSWERED
from rules.turn.muster import declared
from rules.units import PASSING, SCRAMBLED, Group

rule = Rule(
    "land-scramble",
    "Land scramble",
    "Fighters and tactical bombers at an air base may join the defence of an adjacent territory, "
    "from the start of round 1, and may leave after any round.",
    rulings=(
        "Any number may, from a working base. Each fights one battle a turn and then goes home.",
        "Orders and the default are as for a scramble to sea, which has first call on them.",
        "None can meet a tank that blitzes through.",
    ),
    requires=("air_base",),
    switch=True,
    sees=(),
)

rule.on(RETREAT, Layer.ADD)(defender_first)


def _chances(state: State) -> list[tuple[str, str]]:
    """Each territory under attack, with its defender. A tank that blitzes is already through."""
    return [
        (attack.zone, attack.against)
        for attack in (state.turn.attacks if state.turn else ())
        if not (attack.sea or any(PASSING in group.marks for group in declared(attack)))
    ]


@rule.on(DECISIONS)
def card(setting: Setting, state: State, found: tuple[Decision, ...]) -> tuple[Decision, ...]:
    return (*found, *filter(None, (decision(state, *chance, EVERY) for chance in _chances(state))))


@rule.on(DECISIONS, Layer.CAP)
def leaving(setting: Setting, state: State, found: tuple[Decision, ...]) -> tuple[Decision, ...]:
    told = {d.zone for d in found if d.word == FALL_BACK}
    zones = {zone for zone, _ in _chances(state)} - told
    text = (
        f'those that scramble may leave after any round. Write "{FALL_BACK} all" for round 1, or '
        'as in "retreat after round 2".'
    )
    offers = (d for d in found if d.word == SCRAMBLE and d.zone in zones)
    return (*found, *(Decision(d.power, d.zone, FALL_BACK, text, d.able, ()) for d in offers))


@rule.on(ANSWERED, Layer.ADD)
def plan(setting: Setting, state: State, tasks: tuple[Task, ...]) -> tuple[Task, ...]:
    return (*tasks, *(OfferScramble(rule.id, *chance, EVERY) for chance in _chances(state)))


@rule.on(RETREATS, Layer.ADD)
def home(setting: Setting, scene: Scene, ways: tuple[Way, ...]) -> tuple[Way, ...]:
    guests = [g for g in scene.aircraft if SCRAMBLED in g.marks and not scene.battle.sea]
    back = (Way(rule.id, (g,), _fields(scene, g), True, lands=True, spent=True) for g in guests)
    return (*ways, *back)


def _fields(scene: Scene, guest: Group) -> tuple[str, ...]:
    """Its base or, if that has fallen, friendly ground next door."""
    state = scene.state
    if not state.ruleset.allied(state.owner(guest.origin), scene.enemy.power):
        return (guest.origin,)
    return next_door(scene) if state.holds_board else (UNNAMED,)
