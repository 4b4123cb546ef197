from msgspec.structs import replace

from rules.campaign.position import foes
from rules.combat import forces
from rules.combat.battle import Round
from rules.combat.casualties import Remove
from rules.combat.choosing import Chosen, unordered
from rules.combat.fire import fire
from rules.combat.scene import MOP_UP, TARGETS, Plan, Scene
from rules.dice.volley import Shot, Terms, Volley
from rules.errors import Illegal
from rules.events import Note
from rules.hooks import Layer, Rule, Setting
from rules.missions.port_attacks import PortAttack
from rules.orders import stance
from rules.play import Play
from rules.requests import Task
from rules.state import Attack, Mission, State
from rules.turn.decisions import DECISIONS, Decision, settle
from rules.turn.missions import adds
from rules.units import ABOARD, SHELTERED, SPENT, Force, Group, without
from rules.wording import describe

rule = Rule(
    "port-assault",
    "Port assault",
    "Ships attack a port from its sea zone, which must hold no enemy ships. First the port fires a "
    "die at each attacking ship, hitting that ship on 1. The defender may add all the territory's "
    "artillery and fighters. The artillery hits only destroyers and transports, and cannot be hit. "
    "The ships in port cannot retreat.",
    rulings=(
        "The battle ends when no defending ship or fighter is left.",
        "Submarines in port cannot submerge. Without orders, the artillery and fighters join in.",
        "Ships of one type are rolled for together, and their owner says which of them are hit.",
        "All the ships in the port defend, whichever coast they lie off.",
    ),
    needs=("ports",),
    switch=True,
    matters=lambda state: bool(Scene(state).battle.mission),
)

PORT_GUNS = stance("port defence", "artillery and fighters help ships in port")
LIGHT_SHIPS = frozenset({"destroyer", "transport"})


def _decision(state: State, attack: Attack, garrison: Force) -> Decision:
    able = tuple(
        g
        for g in garrison
        if (g.type == "artillery" or state.ruleset.has(g, "fighter"))
        and g.marks.isdisjoint({ABOARD, SPENT})
    )
    text = f"{describe(state.ruleset, able, attack.against)} may help the ships in port."
    text += f" {unordered(state.ruleset, attack.against, able, able)}"
    return Decision(attack.against, attack.zone, PORT_GUNS, text, able, able)


class Assault(PortAttack):
    def check(self, state: State, attack: Attack, mission: Mission) -> tuple[Mission, ...]:
        assert state.turn is not None
        if not forces.has_ships(state, mission.units):
            raise Illegal("A port assault is made by ships. Aircraft alone fly a port-strike.")
        fleet = forces.attackers(state, state.turn.power, mission.units, sea=True)
        mission = replace(mission, units=fleet)
        self.check_port(state, attack, mission)
        return (mission,)

    def fly(self, play: Play, attack: Attack, missions: tuple[Mission, ...]) -> None:
        steps = (PortFire(), Remove(), ManThePort(), Plan(MOP_UP.name), Round())
        self.engage(play, attack, missions, (), *steps)


adds(rule, Assault)


@rule.on(DECISIONS)
def card(setting: Setting, state: State, found: tuple[Decision, ...]) -> tuple[Decision, ...]:
    targets = state.turn.targets if state.turn else ()
    offers = (
        _decision(state, a, a.defenders)
        for a in targets
        if any(m.kind == rule.id for m in a.missions)
    )
    return (*found, *(offer for offer in offers if offer.able))


@rule.on(TARGETS, Layer.CAP)
def light_ships(
    setting: Setting, firer: tuple[Scene, Group], types: frozenset[str]
) -> frozenset[str]:
    return types & LIGHT_SHIPS if SHELTERED in firer[1].marks else types


class PortFire(Task, frozen=True, tag="port-fire"):
    def run(self, play: Play) -> None:
        scene = Scene(play.state, "defender")
        ships = tuple(g for g in scene.enemy.exposed if play.ruleset.domain(g) == "sea")
        shots = tuple(Shot(scene.power, "", g.count, 1, frozenset({g.type})) for g in ships)
        fire(
            play,
            "defender",
            rule.id,
            Volley(shots, rule.id, True, "Port fire", terms=Terms(among=ships)),
        )


class ManThePort(Task, frozen=True, tag="man-the-port"):
    def run(self, play: Play) -> None:
        attack = play.turn.target(play.battle.zone)
        assert attack is not None
        garrison = foes(play.state, play.turn.power, attack.zone)
        if Scene(play.state).fighting:
            settle(play, _decision(play.state, attack, garrison), JoinIn())


class JoinIn(Chosen, frozen=True, tag="join-port-defence"):
    def run(self, play: Play) -> None:
        battle = play.battle
        if self.units:
            play.update_zone(
                battle.zone, units=without(play.state.zone(battle.zone).units, self.units)
            )
            joining = (
                g.marked(SHELTERED) if play.ruleset.domain(g) == "land" else g for g in self.units
            )
            play.set_force("defender", (*battle.defenders, *joining))
            play.emit(
                Note(
                    f"Joining the defence: {describe(play.ruleset, self.units, battle.defender)}.",
                    rule=rule.id,
                )
            )
