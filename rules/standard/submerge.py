from rules.combat.battle import decided
from rules.combat.scene import AFTER_FIRE, BEFORE_FIRE, MOP_UP, Plan, Scene
from rules.dice.volley import ROLES, Role
from rules.errors import Illegal
from rules.events import Submerged
from rules.hooks import Hook, Param, Rule, Setting
from rules.play import Play
from rules.requests import Choice, Prompt, Question, Task, keyword
from rules.state import State
from rules.units import SUBMERGED, Force, size, take, without

rule = Rule(
    "submerge",
    "Submerging",
    "At the start of a round, any number of submarines that face no enemy destroyer may submerge. "
    "They stay in the zone, out of this battle for good.",
    rulings=(
        "Both sides choose before any die of the round, the attacker first.",
        "In Pacific (2001) they submerge after a round instead, and destroyers do not stop them.",
    ),
    params={
        "when": Param("before-fire", "when in a round", choices=("before-fire", "after-fire")),
        "stopped-by": Param("destroyers", "what prevents it", choices=("destroyers", "nothing")),
    },
    sees=("submarine", "anti-submarine"),
)


DIVERS: Hook[Scene, Force] = Hook("options", "divers")


@rule.on(DIVERS)
def divers(setting: Setting, scene: Scene, units: Force) -> Force:
    stopped = setting.params["stopped-by"] == "destroyers" and scene.enemy.having("anti-submarine")
    # There is no room to dive in port.
    moored = scene.role == "defender" and scene.battle.mission
    return units if stopped or moored else scene.having("submarine")


def _offers(setting: Setting, state: State, when: str) -> tuple[Task, ...]:
    if setting.params["when"] != when or not Scene(state).battle.sea:
        return ()
    return tuple(OfferDive(role) for role in ROLES if Scene(state, role).having("submarine"))


@rule.on(BEFORE_FIRE)
def before(setting: Setting, state: State, tasks: tuple[Task, ...]) -> tuple[Task, ...]:
    return (*tasks, *_offers(setting, state, BEFORE_FIRE.name))


@rule.on(AFTER_FIRE)
def after(setting: Setting, state: State, tasks: tuple[Task, ...]) -> tuple[Task, ...]:
    return (*tasks, *_offers(setting, state, AFTER_FIRE.name))


class OfferDive(Task, frozen=True, tag="offer-dive"):
    role: Role
    rule: str = rule.id  # that makes this the moment

    def run(self, play: Play) -> None:
        scene = Scene(play.state, self.role)
        if decided(play.state) or not play.ruleset.apply(DIVERS, scene, ()):
            return
        orders = scene.orders
        if orders.submerge is not None:
            down = size(group for group in scene.force if SUBMERGED in group.marks)
            _dive(play, scene, orders.submerge - down, self.rule)
        elif orders.ask:
            play.request(Dive(self.role, self.rule, power=scene.power))


def _dive(play: Play, scene: Scene, count: int, why: str) -> None:
    if subs := take(scene.having("submarine"), count):
        under = (group.marked(SUBMERGED) for group in subs)
        play.set_force(scene.role, (*without(scene.force, subs), *under))
        play.emit(Submerged(scene.battle.zone, scene.power, subs, rule=why))
        play.push(Plan(MOP_UP.name))


class Dive(Question, frozen=True, tag="dive"):
    role: Role
    rule: str = rule.id

    def prompt(self, view: State) -> Prompt:
        scene = Scene(view, self.role)
        subs = size(scene.having("submarine"))
        some = (Choice(f"submerge {n}", f"Submerge {n}", menu="Only some…") for n in range(1, subs))
        return Prompt(
            ask="do your submarines submerge?",
            title=f"{scene.battle.zone}, round {scene.battle.round}",
            lines=scene.standing(),
            choices=(
                Choice("fight", "Stay and fight"),
                Choice("submerge", "Submerge all" if subs > 1 else "Submerge"),
                *some,
            ),
        )

    def answer(self, play: Play, text: str) -> None:
        scene = Scene(play.state, self.role)
        subs = size(scene.having("submarine"))
        word, rest = keyword(text)
        if word in ("fight", "stay", "no"):
            return
        number = keyword(rest)[0] if word in ("submerge", "yes") else word
        counts = {"": subs, "all": subs} | {str(n): n for n in range(subs + 1)}
        if not word or number not in counts:
            raise Illegal(f"Answer fight, submerge, or submerge with a number up to {subs}.")
        _dive(play, scene, counts[number], self.rule)
