"""Units that can hit submarines only in a round that they give to hunting them."""

from collections.abc import Callable

from rules.combat.battle import launch
from rules.combat.choosing import Chosen, unordered
from rules.combat.scene import BEFORE_FIRE, TARGETS, Scene, mark
from rules.dice.volley import ROLES, Role
from rules.hooks import Layer, Rule, Setting
from rules.orders import stance
from rules.play import Play
from rules.requests import Task
from rules.standard.surprise_strike import STRIKERS
from rules.state import Attack, State
from rules.stats import STATS, Measure, Rating
from rules.turn.decisions import DECISIONS, Decision, settle
from rules.turn.muster import preview
from rules.units import THIS_ROUND, Force, Group, without
from rules.wording import describe

HUNT = stance("hunt", "units go after submarines, and nothing else, in each round")
HUNTING = f"{THIS_ROUND}hunting"
WEIGHED = f"{THIS_ROUND}hunt-weighed"  # its owner has chosen, one way or the other
HUNT_AT = 2
RULINGS = (
    "Units with nothing else to fire at always hunt. Without a `hunt` order, so do those whose "
    "other targets are all unarmed.",
    "Hunters that a first strike leaves unable to hunt fire as usual.",
)

Test = Callable[[Scene, Group], bool]
_ABLE: dict[str, Test] = {}


def _submarines(scene: Scene) -> frozenset[str]:
    return frozenset(g.type for g in scene.enemy.exposed if scene.ruleset.has(g, "submarine"))


def _rules(scene: Scene, group: Group) -> list[str]:
    """The rules that let these units hunt. One choice covers them all."""
    played = scene.ruleset.rules if _submarines(scene) else ()
    return [s.id for s in played if s.id in _ABLE and _ABLE[s.id](scene, group)]


def _able(scene: Scene) -> Force:
    return tuple(group for group in scene.present if _rules(scene, group))


def _other_targets(scene: Scene, group: Group) -> frozenset[str]:
    enemies = frozenset(enemy.type for enemy in scene.enemy.exposed)
    return scene.ruleset.apply(TARGETS, (scene, group.marked(WEIGHED)), enemies)


def _idle(scene: Scene) -> Force:
    """Those that give up nothing by hunting, so that there is no choice to make."""
    return tuple(group for group in _able(scene) if not _other_targets(scene, group))


def _hunting(scene: Scene, group: Group) -> bool:
    return HUNTING in group.marks and bool(_rules(scene, group))


def hunters(rule: Rule, covers: Test, able: Test) -> None:
    """`covers` says whom the rule binds, and `able` which of those may hunt just now."""
    _ABLE[rule.id] = lambda scene, group: covers(scene, group) and able(scene, group)

    def matters(state: State) -> bool:
        sides = (Scene(state, role) for role in ROLES)
        return any(_submarines(side) and covers(side, g) for side in sides for g in side.present)

    rule.matters = matters

    @rule.on(TARGETS, Layer.OVERRIDE)
    def targets(
        setting: Setting, firer: tuple[Scene, Group], types: frozenset[str]
    ) -> frozenset[str]:
        scene, group = firer
        moored = scene.role == "attacker" and scene.battle.mission
        if not covers(scene, group) or moored or not (subs := _submarines(scene)):
            return types
        if WEIGHED not in group.marks and able(scene, group):
            return types | subs  # between rounds, when all that it could hit keeps the battle going
        return subs if _hunting(scene, group) else types - subs

    @rule.on(STRIKERS, Layer.CAP)
    def in_the_main_step(setting: Setting, scene: Scene, units: Force) -> Force:
        return tuple(group for group in units if HUNTING not in group.marks)

    @rule.on(STATS, Layer.CAP)
    def number(setting: Setting, measure: Measure, ratings: list[Rating]) -> list[Rating]:
        if measure.stat not in ("attack", "defence") or measure.state.battle is None:
            return ratings
        scene = Scene(measure.state, "attacker" if measure.stat == "attack" else "defender")
        return [
            r.changed(min(r.value, HUNT_AT), rule.id)
            if covers(scene, r.group) and _hunting(scene, r.group)
            else r
            for r in ratings
        ]

    @rule.on(BEFORE_FIRE, Layer.CAP)
    def plan(setting: Setting, state: State, tasks: tuple[Task, ...]) -> tuple[Task, ...]:
        return (*tasks, *(OfferHunt(role) for role in ROLES if OfferHunt(role) not in tasks))

    @rule.on(DECISIONS)
    def card(setting: Setting, state: State, found: tuple[Decision, ...]) -> tuple[Decision, ...]:
        attacks = [attack for attack in state.turn.attacks if attack.sea] if state.turn else []
        offers = (_decision(_launched(state, attack)) for attack in attacks)
        return (*found, *(offer for offer in offers if offer.able and offer not in found))


def _launched(state: State, attack: Attack) -> Scene:
    """The defender's side of a battle to come, with his carriers' aircraft in the air."""
    play = Play(preview(state, attack).state)
    launch(play)
    return Scene(play.state, "defender")


def _decision(scene: Scene) -> Decision:
    units = scene.ruleset.units
    torn = without(_able(scene), _idle(scene))
    default = tuple(
        group
        for group in torn
        if all("defenceless" in units[type].traits for type in _other_targets(scene, group))
    )
    why = ", ".join(dict.fromkeys(id for group in torn for id in _rules(scene, group)))
    text = (
        f"{describe(scene.ruleset, torn, scene.power)} may hunt submarines, at {HUNT_AT} at best, "
        f"and then hit nothing else ({why})."
    )
    text += f" {unordered(scene.ruleset, scene.power, torn, default)}"
    if without(torn, default):
        text = f"{text.removesuffix('.')}, until submarines are the only armed targets left."
    return Decision(scene.power, scene.battle.zone, HUNT, text, torn, default)


class OfferHunt(Task, frozen=True, tag="offer-hunt"):
    role: Role

    def run(self, play: Play) -> None:
        scene = Scene(play.state, self.role)
        if not _able(scene) or (self.role == "attacker" and scene.battle.mission):
            return
        if (decision := _decision(scene)).able:
            settle(play, decision, Hunt(self.role))
        else:
            play.push(Hunt(self.role))


class Hunt(Chosen, frozen=True, tag="hunt"):
    role: Role

    def run(self, play: Play) -> None:
        scene = Scene(play.state, self.role)
        mark(play, self.role, self.units + _idle(scene), HUNTING)
        mark(play, self.role, _able(Scene(play.state, self.role)), WEIGHED)
