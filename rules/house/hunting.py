"""Units that can hit submarines only in a round that they give to hunting them."""

from collections.abc import Callable

from rules.combat.choosing import Chosen, committed
from rules.combat.scene import BEFORE_FIRE, TARGETS, Scene, mark
from rules.dice.volley import ROLES, Role
from rules.hooks import Layer, Rule, Setting
from rules.orders import stance
from rules.play import Play
from rules.requests import Task
from rules.state import State
from rules.stats import STATS, Measure, Rating
from rules.turn.decisions import DECISIONS, Decision, settle
from rules.turn.muster import preview
from rules.units import THIS_ROUND, Force, Group
from rules.wording import describe

HUNT = stance("hunt", "units go after submarines, and nothing else, in each round")
HUNTING = f"{THIS_ROUND}hunting"
WEIGHED = f"{THIS_ROUND}hunt-weighed"  # its owner has chosen, one way or the other
HUNT_AT = 2

Test = Callable[[Scene, Group], bool]
_ABLE: dict[str, Test] = {}


def _submarines(scene: Scene) -> frozenset[str]:
    return frozenset(g.type for g in scene.enemy.exposed if scene.ruleset.has(g, "submarine"))


def _able(scene: Scene) -> Force:
    """One choice covers all the rules of this kind that are in play."""
    tests = (
        [_ABLE[s.id] for s in scene.ruleset.rules if s.id in _ABLE] if _submarines(scene) else []
    )
    return tuple(group for group in scene.present if any(test(scene, group) for test in tests))


def _default(scene: Scene) -> Force:
    """Hunting is for when there is nothing armed left to fire at."""
    ruleset = scene.ruleset
    others = (g for g in scene.enemy.exposed if not ruleset.has(g, "submarine"))
    return () if any(not ruleset.has(g, "defenceless") for g in others) else _able(scene)


def _hunts(scene: Scene, group: Group) -> bool:
    """Between rounds: whether it would, which says if the battle can go on."""
    if WEIGHED in group.marks:
        return HUNTING in group.marks
    commits = scene.orders.on(HUNT)
    hunters = committed(commits, _able(scene)) if commits else _default(scene)
    return any(hunter.type == group.type for hunter in hunters)


def hunters(rule: Rule, covers: Test, able: Test) -> None:
    """`covers` says whom the rule binds, and `able` which of those may hunt just now."""
    _ABLE[rule.id] = lambda scene, group: covers(scene, group) and able(scene, group)

    @rule.on(TARGETS, Layer.OVERRIDE)
    def targets(
        setting: Setting, firer: tuple[Scene, Group], types: frozenset[str]
    ) -> frozenset[str]:
        scene, group = firer
        moored = scene.role == "attacker" and scene.battle.mission
        if not covers(scene, group) or moored or not (subs := _submarines(scene)):
            return types
        return subs if _hunts(scene, group) else types - subs

    @rule.on(STATS, Layer.CAP)
    def number(setting: Setting, measure: Measure, ratings: list[Rating]) -> list[Rating]:
        if measure.stat not in ("attack", "defence") or measure.state.battle is None:
            return ratings
        scene = Scene(measure.state, "attacker" if measure.stat == "attack" else "defender")
        return [
            r.changed(min(r.value, HUNT_AT), rule.id)
            if HUNTING in r.group.marks and covers(scene, r.group)
            else r
            for r in ratings
        ]

    @rule.on(BEFORE_FIRE, Layer.CAP)
    def plan(setting: Setting, state: State, tasks: tuple[Task, ...]) -> tuple[Task, ...]:
        return (*tasks, *(OfferHunt(role) for role in ROLES if OfferHunt(role) not in tasks))

    @rule.on(DECISIONS)
    def card(setting: Setting, state: State, found: tuple[Decision, ...]) -> tuple[Decision, ...]:
        attacks = [attack for attack in state.turn.attacks if attack.sea] if state.turn else []
        offers = (_decision(preview(state, attack, "defender")) for attack in attacks)
        return (*found, *(offer for offer in offers if offer.able and offer not in found))


def _decision(scene: Scene) -> Decision:
    able = _able(scene)
    text = (
        f"{describe(scene.ruleset, able, scene.power)} may hunt submarines, at {HUNT_AT} or less."
    )
    return Decision(scene.power, scene.battle.zone, HUNT, text, able, _default(scene))


class OfferHunt(Task, frozen=True, tag="offer-hunt"):
    role: Role

    def run(self, play: Play) -> None:
        scene = Scene(play.state, self.role)
        if not (self.role == "attacker" and scene.battle.mission):
            settle(play, _decision(scene), Hunt(self.role))


class Hunt(Chosen, frozen=True, tag="hunt"):
    role: Role

    def run(self, play: Play) -> None:
        mark(play, self.role, self.units, HUNTING)
        mark(play, self.role, Scene(play.state, self.role).present, WEIGHED)
