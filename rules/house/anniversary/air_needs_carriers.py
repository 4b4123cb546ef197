from rules.combat.battle import decided
from rules.combat.cargo import find_room
from rules.combat.refuges import force_out
from rules.combat.scene import AFTER_FIRE, RETREAT, Scene
from rules.combat.withdrawing import after_each_offer
from rules.dice.volley import ROLES, Role
from rules.hooks import Layer, Rule, Setting
from rules.play import Play
from rules.requests import Task
from rules.state import State
from rules.units import ABOARD, LAND_BASED, PATROL, size, take, without

rule = Rule(
    "air-needs-carriers",
    "Air needs carriers",
    "At sea, aircraft fight one round. After it only the fighters that surviving friendly carriers "
    "in the battle have room for may stay. The rest retreat, in the round that the room is lost: "
    "attackers fly home, and defenders up to two zones to friendly territory, or are lost. "
    "Patrolling fighters and a port's defenders are exempt.",
    rulings=(
        "Tactical bombers count as fighters. The dearest aircraft get the room.",
        "Scrambled aircraft go back to their base. Other defenders go to the nearest refuge, "
        "unless their orders name another.",
    ),
    requires=("carrier",),
    switch=True,
    matters=lambda state: Scene(state).battle.sea and any(Scene(state, r).aircraft for r in ROLES),
)


@rule.on(AFTER_FIRE)
def plan(setting: Setting, state: State, tasks: tuple[Task, ...]) -> tuple[Task, ...]:
    return (*tasks, *(FindDecks(role) for role in reversed(ROLES)))


# A carrier that retreats takes its room away in that same round.
rule.on(RETREAT, Layer.CAP)(lambda setting, state, tasks: after_each_offer(tasks, FindDecks))


class FindDecks(Task, frozen=True, tag="find-decks"):
    role: Role

    def run(self, play: Play) -> None:
        scene = Scene(play.state, self.role)
        battle, over = scene.battle, decided(play.state)
        # Once the battle is over, only a defender's carrier aircraft have yet to find a home.
        if not battle.sea or (battle.mission if self.role == "defender" else over):
            return
        exempt = LAND_BASED if over else {PATROL}
        flying = tuple(group for group in scene.aircraft if exempt.isdisjoint(group.marks))
        guests = tuple(
            g for g in scene.force if ABOARD in g.marks and scene.ruleset.domain(g) == "air"
        )
        # An ally's aircraft that never took off keep their places.
        room = size(find_room(play.state, flying + guests, scene.present)) - size(guests)
        staying = take(find_room(play.state, flying, scene.present), room)
        if leaving := without(flying, staying):
            force_out(play, scene, rule.id, leaving)
