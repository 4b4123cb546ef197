from rules.combat.battle import Round
from rules.combat.casualties import Remove
from rules.combat.fire import fire
from rules.combat.scene import ANTI_AIR, MOP_UP, Plan, Scene, mark
from rules.hooks import Layer, Rule, Setting
from rules.missions.air_fight import BASE_AA, ground_defences, guns_volley
from rules.missions.docking import dockyard
from rules.missions.harbours import harbouring
from rules.missions.port_attacks import PortAttack
from rules.play import Play
from rules.requests import Task
from rules.standard.aa_fire import flak
from rules.state import Attack, Mission, State
from rules.turn.missions import adds, only
from rules.units import AWAY
from rules.zones import HARBOUR, facilities, works

rule = Rule(
    "safe-harbours",
    "Safe harbours",
    "Ships in port at a naval base can be attacked only by aircraft, with the mission of "
    "this name, and the base's own AA fires at them before round 1. An air base attacked by "
    "aircraft fires likewise.",
    rulings=(
        "Ships enter and leave as under ports, but a landing does not force them out.",
        "Aircraft fight a normal battle against the moored ships, submarines included.",
        "A base fires only if it is working, and only when no AA gun does.",
    ),
    requires=("naval_base",),
    table="The referee keeps on record the ships that enter a port, and rolls the attacks on "
    "them. The players check the move that brings them there.",
    switch=True,
    sees=(),
)

harbouring(rule)
dockyard(rule)


@rule.on(HARBOUR)
def is_port(setting: Setting, about: tuple[State, str], _: bool) -> bool:
    return "naval_base" in facilities(*about) or not about[0].board.places


class Strike(PortAttack):
    escorted = True
    aliases = ("harbour strike", "harbor strike")

    def check(self, state: State, attack: Attack, mission: Mission) -> tuple[Mission, ...]:
        aircraft = [id for id, unit in state.ruleset.units.items() if unit.domain == "air"]
        only(state, mission.units, aircraft, "can attack ships in a harbour")
        self.check_port(state, attack, mission)
        return (mission,)

    def fly(self, play: Play, attack: Attack, missions: tuple[Mission, ...]) -> None:
        guns = (
            g for g in ground_defences(play.state, attack.zone) if play.ruleset.has(g, "anti-air")
        )
        steps = (BaseFire("naval_base"), Remove(), Plan(MOP_UP.name), Round())
        self.engage(play, attack, missions, tuple(guns), *steps)


adds(rule, Strike)


@rule.on(BASE_AA)
@rule.on(ANTI_AIR, Layer.ADD)
def plan(setting: Setting, state: State, tasks: tuple[Task, ...]) -> tuple[Task, ...]:
    scene = Scene(state, "defender")
    own = state.ruleset.allied(state.owner(scene.battle.zone), scene.power)
    if scene.having("anti-air") or not own or not works(state, scene.battle.zone, "air_base"):
        return tasks
    return (*tasks, BaseFire("air_base"), Remove(("attacker",)))


class BaseFire(Task, frozen=True, tag="base-fire"):
    base: str

    def run(self, play: Play) -> None:
        scene, state = Scene(play.state, "defender"), play.state
        zone = scene.battle.zone
        unseen = not state.board.places and self.base not in facilities(state, zone)
        if guns := scene.having("anti-air"):
            volley = guns_volley(scene)
            mark(play, "defender", guns, AWAY)  # they are ashore, and the battle is in the harbour
            fire(play, "defender", rule.id, volley)
        elif unseen or works(state, zone, self.base):
            fire(play, "defender", rule.id, flak(scene, scene.enemy.exposed, (), rule.id))
