from msgspec.structs import replace

from rules.combat.cargo import fewest_transports
from rules.combat.casualties import Remove
from rules.combat.choosing import Chosen
from rules.combat.fire import fire
from rules.combat.scene import LANDING, Scene
from rules.dice.volley import Terms, Volley
from rules.events import Note
from rules.hooks import Rule, Setting
from rules.orders import stance
from rules.play import Play
from rules.requests import Task
from rules.state import State
from rules.turn.decisions import DECISIONS, Decision, settle
from rules.turn.movements import leave
from rules.turn.muster import preview
from rules.units import ABOARD, HIT, OFFSHORE, SEABORNE, size, split
from rules.wording import describe

rule = Rule(
    "coastal-defence",
    "Coastal defence",
    "A landing opens with the transports still loaded. After any bombardment the defender names "
    "artillery to fire at the ships, and fighters too if no aircraft support the landing. The "
    "attacker takes the hits on loaded transports or bombarding destroyers; spare hits are wasted. "
    "Both sides then remove their losses, and a sunk transport takes its cargo down. Units that "
    "fired at the ships do not fire in round 1.",
    rulings=(
        "Coastal fire uses normal defence values. Without orders, all that may fire do.",
        "Troops are in as few transports as hold them, unless the attack lists more.",
        "Units that the bombardment hit may fire, and do so first if orders give only a number.",
    ),
    requires=("artillery",),
    switch=True,
)

COASTAL_FIRE = stance("coastal fire", "artillery and fighters fire at a landing's ships")
GUNS, IMMUNE = "artillery", ("battleship", "cruiser")


def _decision(scene: Scene) -> Decision:
    landing = any(SEABORNE in group.marks for group in scene.enemy.force)
    unsupported = not scene.enemy.aircraft
    able = tuple(
        g
        for g in sorted(scene.present, key=lambda g: HIT not in g.marks)
        if landing and (g.type == GUNS or (unsupported and scene.ruleset.has(g, "fighter")))
    )
    text = f"{describe(scene.ruleset, able, scene.power)} may fire at the landing's ships."
    return Decision(scene.power, scene.battle.zone, COASTAL_FIRE, text, able, able)


@rule.on(DECISIONS)
def card(setting: Setting, state: State, found: tuple[Decision, ...]) -> tuple[Decision, ...]:
    attacks = (
        [a for a in state.turn.attacks if not state.zone(a.zone).contested] if state.turn else []
    )
    offers = (_decision(preview(state, attack, "defender")) for attack in attacks if not attack.sea)
    return (*found, *(offer for offer in offers if offer.able))


@rule.on(LANDING)
def plan(setting: Setting, state: State, tasks: tuple[Task, ...]) -> tuple[Task, ...]:
    landing = any(SEABORNE in group.marks for group in Scene(state).present)
    return (*tasks, ManTheGuns(), Remove(), GoAshore()) if landing else tasks


class ManTheGuns(Task, frozen=True, tag="man-the-guns"):
    def run(self, play: Play) -> None:
        settle(play, _decision(Scene(play.state, "defender")), CoastalFire())


class CoastalFire(Chosen, frozen=True, tag="coastal-fire"):
    def run(self, play: Play) -> None:
        if not self.units:
            return
        battle = play.battle
        troops, rest = split(battle.attackers, lambda group: SEABORNE in group.marks)
        boats = fewest_transports(play.state, troops, ())
        count = max(boats.count, min(battle.transports, size(troops)))
        boats = replace(boats.marked(OFFSHORE), count=count, hold=1, origin=troops[0].origin)
        aboard = (replace(group.marked(ABOARD), hold=1) for group in troops)
        play.set_force("attacker", (*rest, boats, *aboard))
        ships = tuple(
            g for g in play.battle.attackers if OFFSHORE in g.marks and g.type not in IMMUNE
        )
        shots = Scene(play.state, "defender").shots(self.units, at=ships)
        play.emit(Note(f"The landing is in {describe(play.ruleset, [boats])}.", rule=rule.id))
        fire(
            play,
            "defender",
            rule.id,
            Volley(shots, rule.id, True, terms=Terms(among=ships), spends=self.units),
        )


class GoAshore(Task, frozen=True, tag="go-ashore"):
    def run(self, play: Play) -> None:
        battle = play.battle
        landed = (
            replace(g.unmarked(ABOARD), hold=0) for g in battle.attackers if OFFSHORE not in g.marks
        )
        play.set_force("attacker", tuple(landed))
        for ship in (group for group in battle.lost if OFFSHORE in group.marks):
            leave(play, ship.origin, (ship,))
