from rules.combat.casualties import Remove
from rules.combat.fire import fire
from rules.combat.forces import has_aircraft
from rules.combat.scene import Plan, Scene
from rules.dice.volley import Shot, Terms, Volley
from rules.errors import Illegal
from rules.events import Note
from rules.hooks import Rule
from rules.missions import sortie
from rules.missions.air_fight import (
    BASE_AA,
    AirFight,
    Flak,
    Intercept,
    ground_defences,
    offer_interception,
)
from rules.play import Play
from rules.requests import Task
from rules.state import Attack, Mission, State
from rules.turn.missions import Kind, adds, having, only

rule = Rule(
    "airfield-strike",
    "Airfield strike",
    "AA guns fire, and then fighters may go up. For one round escorts and defenders fire at "
    "dogfight values; bombers do not, but can be hit. Surviving bombers then roll at 4, and the "
    "defender takes the hits on aircraft in the territory.",
    rulings=(
        "Interceptors that survive can be hit on the ground.",
        "Only AA guns fire. An air base's own AA does only under safe-harbours.",
    ),
    switch=True,
)

BOMBS_AT = 4


class Strike(Kind):
    escorted = overhead = True

    def check(self, state: State, attack: Attack, mission: Mission) -> tuple[Mission, ...]:
        only(state, mission.units, having(state, "bomber"), "strike an airfield")
        parked = tuple(group for group in attack.defenders if not group.hold)
        if state.holds_board and not has_aircraft(state, parked):
            raise Illegal(f"No enemy aircraft is in {attack.zone}. Choose another target.")
        return (mission,)

    def fly(self, play: Play, attack: Attack, missions: tuple[Mission, ...]) -> None:
        defenders = ground_defences(play.state, attack.zone)
        powers = (play.turn.power, attack.against)
        sortie.begin(play, self.id, attack.zone, powers, sortie.flight(missions), defenders)
        play.push(
            Flak(at_facilities=False),
            Plan(BASE_AA.name),
            Intercept(AirFight(raiders="")),
            Strafe(),
            Remove(),
            sortie.Close(),
        )


adds(rule, Strike)
offer_interception(rule)


class Strafe(Task, frozen=True, tag="strafe"):
    def run(self, play: Play) -> None:
        scene = Scene(play.state)
        bombers, parked = scene.having("bomber"), scene.enemy.aircraft
        if not (bombers and parked):
            text = "No aircraft is there to bomb." if bombers else "No bomber gets through."
            play.emit(Note(text, rule=rule.id))
            return
        types = frozenset(group.type for group in parked)
        shots = tuple(Shot(g.owner, g.type, g.count, BOMBS_AT, types) for g in bombers)
        volley = Volley(shots, rule.id, True, "Bombs", terms=Terms(among=parked))
        fire(play, "attacker", rule.id, volley)
