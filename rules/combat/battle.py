"""The course of a battle, in the rulebook's order."""

from typing import Literal

from msgspec.structs import replace

from rules.combat import scene as slots
from rules.combat.capture import capture
from rules.combat.casualties import Remove
from rules.combat.fire import Fire
from rules.combat.scene import LAUNCH, Plan, Scene, destroy
from rules.dice.volley import ROLES
from rules.events import BattleBegan, BattleEnded
from rules.play import Play
from rules.requests import Task
from rules.state import Battle, State
from rules.units import ABOARD, AIRBORNE, OFFSHORE, Force, Group, join, merge, split


class Begin(Task, frozen=True, tag="begin-battle"):
    """Read the forces from the zone only now, because an earlier battle may have changed them."""

    zone: str
    attacker: str
    defender: str

    def run(self, play: Play) -> None:
        zone = play.state.zone(self.zone)
        friends, defenders = split(
            zone.units, lambda g: play.ruleset.allied(g.owner, self.attacker)
        )
        holds = {g.hold for g in friends if g.owner == self.attacker and ABOARD not in g.marks}
        attackers, bystanders = split(
            friends, lambda g: g.hold in holds if ABOARD in g.marks else g.owner == self.attacker
        )
        play.update_zone(self.zone, units=bystanders)
        battle = Battle(self.zone, zone.sea, self.attacker, self.defender, attackers, defenders)
        play.update(battle=battle)
        for role in ROLES:
            scene = Scene(play.state, role)
            play.set_force(role, join((_launched(scene, group) for group in scene.force), ()))
        battle = play.battle
        play.emit(
            BattleBegan(self.zone, self.attacker, self.defender, battle.attackers, battle.defenders)
        )
        play.push(
            Plan(slots.ANTI_AIR.name),
            Plan(slots.BOMBARDMENT.name),
            Plan(slots.MOP_UP.name),
            Round(),
        )


def _launched(scene: Scene, group: Group) -> Group:
    if ABOARD in group.marks and scene.ruleset.apply(LAUNCH, (scene, group), False):
        return replace(group.unmarked(ABOARD), hold=0)
    return group


class Round(Task, frozen=True, tag="round"):
    def run(self, play: Play) -> None:
        if decided(play.state) or stalemate(play.state):
            play.push(Remove(), End())
            return
        play.update_battle(round=play.battle.round + 1)
        play.push(
            Plan(slots.BEFORE_FIRE.name),
            Plan(slots.FIRST_STRIKE.name),
            Fire("attacker"),
            Fire("defender"),
            Remove(round_over=True),
            Plan(slots.MOP_UP.name),
            Plan(slots.AFTER_FIRE.name),
            Plan(slots.RETREAT.name),
            Round(),
        )


def decided(state: State) -> bool:
    """Whether a side has nothing left to fight with."""
    return not all(Scene(state, role).fighting for role in ROLES)


def stalemate(state: State) -> bool:
    return not any(Scene(state, role).threatened() for role in ROLES)


class End(Task, frozen=True, tag="end-battle"):
    def run(self, play: Play) -> None:
        outcome = _outcome(Scene(play.state))
        if outcome == "taken":
            capture(play)
        elif not play.battle.sea and (guns := Scene(play.state).having("infrastructure")):
            destroy(play, "attacker", guns, "")  # landed with an assault that failed
        battle = play.battle
        attackers = tuple(g for g in battle.attackers if OFFSHORE not in g.marks)
        seized, defenders = split(battle.defenders, lambda _: outcome == "taken")
        flown = (g.marked(AIRBORNE) if _flies(play, g) else g for g in _at_rest(attackers))
        units = join(play.state.zone(battle.zone).units, flown)
        play.update_zone(battle.zone, units=join(units, _at_rest(seized + defenders)))
        play.update(battle=None)
        play.emit(
            BattleEnded(
                battle.zone,
                battle.attacker,
                battle.defender,
                battle.sea,
                attackers,
                defenders,
                battle.retreated,
                merge(battle.lost),
                battle.rounds_of_fire,
                outcome,
            )
        )


def _outcome(
    attack: Scene,
) -> Literal["taken", "cleared", "held", "retreated", "destroyed", "stalemate"]:
    defence, battle = attack.enemy, attack.battle
    if attack.fighting:
        if defence.fighting:
            return "stalemate"
        troops = (group for group in attack.fighting if attack.ruleset.domain(group) == "land")
        on_foot = any(not attack.ruleset.has(group, "noncombat") for group in troops)
        return "taken" if on_foot else "cleared"
    if battle.retreated:
        return "retreated"
    if defence.fighting:
        return "held"
    submerged = any(OFFSHORE not in g.marks for g in attack.force) or (battle.sea and defence.force)
    return "stalemate" if submerged else "destroyed"


def _flies(play: Play, group: Group) -> bool:
    return play.ruleset.domain(group) == "air" and ABOARD not in group.marks


def _at_rest(force: Force) -> Force:
    """Units as the zone keeps them, without what mattered only in the battle."""
    return tuple(replace(g, origin="", moves=None, marks=g.marks & {ABOARD}) for g in force)
