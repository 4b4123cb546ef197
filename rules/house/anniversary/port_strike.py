from rules.combat.battle import Round
from rules.combat.casualties import Remove
from rules.combat.fire import fire
from rules.combat.scene import Scene, mark
from rules.dice.volley import Terms, Volley
from rules.errors import Illegal
from rules.hooks import Rule
from rules.missions.air_fight import ground_defences, guns_volley
from rules.missions.port_attacks import PortAttack
from rules.play import Play
from rules.requests import Task
from rules.state import Attack, Mission, State
from rules.stats import total
from rules.turn.missions import adds, only
from rules.units import AWAY

rule = Rule(
    "port-strike",
    "Port strike",
    "Aircraft attack ships in port. In round 1 they all fire first, at normal values. Their hits "
    "fall only on ships, and those sunk do not fire. Then the AA gun and the other defenders fire, "
    "aircraft at dogfight values. The attackers leave after round 1 unless they have carriers "
    "there; rounds 2 and 3 are then normal. The ships cannot retreat.",
    rulings=(
        "Moored submarines can be hit. The other defenders are the ships and aircraft.",
        "List the carriers in the mission's units. They are in the battle from round 2, and "
        "their sea zone must hold no enemy ships.",
    ),
    needs=("ports",),
    switch=True,
)

LAST_ROUND = 3


class Strike(PortAttack):
    escorted = from_sea = True

    def check(self, state: State, attack: Attack, mission: Mission) -> tuple[Mission, ...]:
        units = state.ruleset.units
        allowed = [
            id for id, unit in units.items() if unit.domain == "air" or unit.stats.get("deck")
        ]
        only(state, mission.units, allowed, "make a port strike")
        if not any(state.ruleset.domain(group) == "air" for group in mission.units):
            raise Illegal("A port strike needs aircraft. List them in units:.")
        self.check_port(state, attack, mission)
        return (mission,)

    def fly(self, play: Play, attack: Attack, missions: tuple[Mission, ...]) -> None:
        steps = (Surprise(), Remove(("defender",)), Reply(), Remove(), Linger())
        self.engage(play, attack, missions, ground_defences(play.state, attack.zone), *steps)


adds(rule, Strike)


class Surprise(Task, frozen=True, tag="port-surprise"):
    def run(self, play: Play) -> None:
        play.update_battle(round=1, last_round=LAST_ROUND)
        scene = Scene(play.state)
        ships = tuple(g for g in scene.enemy.exposed if play.ruleset.domain(g) == "sea")
        volley = Volley(scene.shots(scene.aircraft, at=ships), rule.id, terms=Terms(among=ships))
        fire(play, "attacker", rule.id, volley)


class Reply(Task, frozen=True, tag="port-reply"):
    def run(self, play: Play) -> None:
        scene, ruleset = Scene(play.state, "defender"), play.ruleset
        raiders = scene.enemy.aircraft
        ships = (
            g
            for g in scene.present
            if ruleset.domain(g) == "sea" and not ruleset.has(g, "submarine")
        )
        shots = scene.shots(ships, at=raiders) + scene.shots(scene.aircraft, "dogfight", raiders)
        guns = [guns_volley(scene)] if scene.having("anti-air") else []
        fire(play, "defender", rule.id, Volley(shots, rule.id, terms=Terms(among=raiders)), *guns)


class Linger(Task, frozen=True, tag="port-linger"):
    def run(self, play: Play) -> None:
        scene = Scene(play.state, "defender")
        if total(play.state, scene.enemy.present, "deck"):
            # From here it is a sea battle, in which a gun on shore has no part.
            mark(play, "defender", scene.having("anti-air"), AWAY)
            play.push(Round())
