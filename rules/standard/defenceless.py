from rules.combat.cargo import SinkCargo
from rules.combat.retreat import ways_out
from rules.combat.scene import MOP_UP, Scene, destroy
from rules.dice.volley import ROLES, Role
from rules.hooks import Rule, Setting
from rules.play import Play
from rules.requests import Task
from rules.state import State
from rules.units import HIT

rule = Rule(
    "defenceless",
    "Defenceless units",
    "Transports take a hit only when nothing else can. When nothing on their side can hit back, "
    "and the enemy can hit them, they are destroyed without dice, unless they are attacking and "
    "can retreat. In 1940 and 1942, AA guns left alone go the same way.",
    sees=("defenceless",),
)


@rule.on(MOP_UP)
def plan(setting: Setting, state: State, tasks: tuple[Task, ...]) -> tuple[Task, ...]:
    return (*tasks, *(MopUp(role) for role in ROLES if Scene(state, role).having("defenceless")))


class MopUp(Task, frozen=True, tag="mop-up"):
    role: Role

    def run(self, play: Play) -> None:
        scene = Scene(play.state, self.role)
        if scene.threatened():
            return
        free = {group for way in ways_out(scene) for group in way.units}
        # The defender has a round to stand before any retreat.
        early = self.role == "defender" and not scene.battle.round
        cornered = (g for g in scene.present if early or g not in free)
        reach = scene.enemy.threatened()
        doomed = tuple(
            g
            for g in cornered
            if play.ruleset.has(g, "defenceless") and g.type in reach and HIT not in g.marks
        )
        if doomed:
            destroy(play, self.role, doomed, rule.id)
            play.push(*SinkCargo.after(self.role, doomed))
