from rules.combat.battle import decided
from rules.combat.cargo import fill
from rules.combat.refuges import force_out
from rules.combat.scene import AFTER_FIRE, Scene
from rules.dice.volley import ROLES, Role
from rules.hooks import Rule, Setting
from rules.play import Play
from rules.requests import Task
from rules.state import State
from rules.units import ABOARD, PATROL, size, take, without

rule = Rule(
    "air-needs-carriers",
    "Air needs carriers",
    "At sea, aircraft fight one round. After it only the fighters that surviving friendly carriers "
    "in the battle have room for may stay. The rest retreat, in the round that the room is lost: "
    "attackers fly home, and defenders up to two zones to friendly territory, or are lost. "
    "Patrolling fighters and a port's defenders are exempt.",
    rulings=("Tactical bombers count as fighters. The dearest aircraft get the room.",),
    requires=("carrier",),
    switch=True,
)


@rule.on(AFTER_FIRE)
def plan(setting: Setting, state: State, tasks: tuple[Task, ...]) -> tuple[Task, ...]:
    battle = Scene(state).battle
    roles = ROLES[:1] if battle.mission else ROLES[::-1]
    return (*tasks, *(FindDecks(role) for role in roles)) if battle.sea else tasks


class FindDecks(Task, frozen=True, tag="find-decks"):
    role: Role

    def run(self, play: Play) -> None:
        scene = Scene(play.state, self.role)
        flying = tuple(group for group in scene.aircraft if PATROL not in group.marks)
        guests = tuple(
            g for g in scene.force if ABOARD in g.marks and scene.ruleset.domain(g) == "air"
        )
        # An ally's aircraft that never took off keep their places.
        room = size(fill(play.state, flying + guests, scene.present)) - size(guests)
        staying = take(fill(play.state, flying, scene.present), room)
        if (leaving := without(flying, staying)) and not decided(play.state):
            force_out(play, scene, rule.id, leaving)
