"""The course of a battle, in the rulebook's order."""

from msgspec.structs import replace

from rules.combat import scene as slots
from rules.combat.capture import capture
from rules.combat.casualties import Remove
from rules.combat.fire import Exchange, Fire
from rules.combat.scene import LAUNCH, ROUNDS, Plan, Scene, destroy
from rules.dice.volley import ROLES
from rules.events import BattleBegan, BattleEnded, Note, Outcome
from rules.hooks import RULES
from rules.play import Play
from rules.prices import repriced
from rules.requests import Task
from rules.state import Battle, State, Zone
from rules.stats import rate
from rules.units import (
    ABOARD,
    AIRBORNE,
    DECKBORNE,
    MOVED,
    OFFSHORE,
    PASSING,
    PATROL,
    SCRAMBLED,
    SPENT,
    UNMARKED,
    Force,
    Group,
    join,
    merge,
    split,
)
from rules.wording import counted


class Begin(Task, frozen=True, tag="begin-battle"):
    """Read the forces from the zone only now, because an earlier battle may have changed them."""

    zone: str
    attacker: str
    defender: str
    transports: int = 0

    def run(self, play: Play) -> None:
        zone = play.state.zone(self.zone)
        state, allied = play.state, play.ruleset.allied
        movers = (self.attacker, *state.attackers(self.zone))
        aside, units = split(
            zone.units,
            lambda g: (
                SPENT in g.marks
                or in_port(state, zone, g)
                or not (allied(g.owner, self.attacker) or state.at_war(g.owner, self.attacker))
            ),
        )
        friends, defenders = split(units, lambda g: play.ruleset.allied(g.owner, self.attacker))
        holds = {g.hold for g in friends if g.owner in movers and ABOARD not in g.marks}
        attackers, bystanders = split(
            friends, lambda g: g.hold in holds if ABOARD in g.marks else g.owner in movers
        )
        play.update_zone(self.zone, units=aside + bystanders)
        battle = Battle(self.zone, zone.sea, self.attacker, self.defender, attackers, defenders)
        play.update(battle=replace(battle, transports=self.transports))
        play.update_battle(last_round=play.ruleset.apply(ROUNDS, Scene(play.state), None))
        unusual = _unusual(play.state)
        launch(play)
        battle = play.battle
        play.emit(
            BattleBegan(self.zone, self.attacker, self.defender, battle.attackers, battle.defenders)
        )
        for id in unusual:
            rule = play.ruleset.rule(id)
            play.emit(Note(f"{rule.name}: {rule.text}", rule=id))
        play.push(
            Plan(slots.ANTI_AIR.name),
            Plan(slots.BOMBARDMENT.name),
            Plan(slots.LANDING.name),
            Plan(slots.MOP_UP.name),
            Round(),
            End(),
        )


def _unusual(state: State) -> list[str]:
    """House rules that shape the fleets, and that no die would show."""
    ruleset, found = state.ruleset, []
    for scene in (Scene(state, role) for role in ROLES if Scene(state).battle.sea):
        cargo = [group for group in scene.force if ABOARD in group.marks]
        found += [id for group in cargo for id in ruleset.blame(LAUNCH, (scene, group), False)]
        for stat, ships in (
            ("hits", scene.present),
            ("troops", [g for g in scene.present if g.hold]),
        ):
            found += [id for r in rate(state, ships, stat) for id in r.rules if RULES[id].switch]
    return list(dict.fromkeys(found))


def in_port(state: State, zone: Zone, group: Group) -> bool:
    """Ships in a territory are in its port, and take no part in what happens on land."""
    afloat = state.ruleset.domain(group) == "sea" or ABOARD in group.marks
    return afloat and not zone.sea and OFFSHORE not in group.marks


def launch(play: Play) -> None:
    for role in ROLES:
        scene = Scene(play.state, role)
        play.set_force(role, join((_launched(scene, group) for group in scene.force), ()))


def _launched(scene: Scene, group: Group) -> Group:
    if ABOARD in group.marks and scene.ruleset.apply(LAUNCH, (scene, group), False):
        return replace(group.unmarked(ABOARD), hold=0, origin=scene.battle.zone)
    return group


class Round(Task, frozen=True, tag="round"):
    def run(self, play: Play) -> None:
        if decided(play.state) or stalemate(play.state) or out_of_rounds(play.state):
            play.push(Remove())
            return
        play.update_battle(round=play.battle.round + 1)
        play.push(
            Plan(slots.BEFORE_FIRE.name),
            Plan(slots.FIRST_STRIKE.name),
            *([Exchange()] if play.ruleset.effects(slots.EXCHANGE) else map(Fire, ROLES)),
            Remove(round_over=True),
            Plan(slots.MOP_UP.name),
            Plan(slots.AFTER_FIRE.name),
            Plan(slots.RETREAT.name),
            Round(),
        )


def decided(state: State) -> bool:
    """Whether a side has nothing left to fight with."""
    return not all(Scene(state, role).fighting for role in ROLES)


def out_of_rounds(state: State) -> bool:
    battle = Scene(state).battle
    return battle.round == battle.last_round


def stalemate(state: State) -> bool:
    return not any(Scene(state, role).threatened() for role in ROLES)


class End(Task, frozen=True, tag="end-battle"):
    def run(self, play: Play) -> None:
        outcome = _outcome(Scene(play.state))
        if outcome == "taken":
            capture(play, "attacker")
        elif _left_to_the_invader(Scene(play.state, "defender")):
            capture(play, "defender")
        elif outcome in ("held", "destroyed", "retreated") and not play.battle.sea:
            guns = Scene(play.state).having("infrastructure")
            if guns and not play.state.zone(play.battle.zone).contested:
                destroy(play, "attacker", guns, "")  # landed with an assault that failed
        battle = play.battle
        attackers = tuple(g for g in battle.attackers if OFFSHORE not in g.marks)
        staying = tuple(group for group in attackers if PASSING not in group.marks)
        seized, defenders = split(battle.defenders, lambda _: outcome == "taken")
        flown = (g.marked(AIRBORNE) if _flies(play, g) else g for g in at_rest(staying))
        units = join(join(play.state.zone(battle.zone).units, flown), at_rest(seized + defenders))
        contested = outcome == "contested" or (
            play.state.zone(battle.zone).contested
            and (_both_sides(play.state, units) or _occupied(play.state, battle.zone, units))
        )
        play.update_zone(battle.zone, units=units, contested=contested)
        limit = (
            play.ruleset.blame(ROUNDS, Scene(play.state), None) if out_of_rounds(play.state) else ()
        )
        for id in limit[:1] if outcome == "contested" else ():
            text = (
                f"A battle stops after {counted(battle.round, 'round')} ({RULES[id].name.lower()})."
            )
            play.emit(Note(text, rule=id))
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
                cut_off=outcome == "retreated" and not (battle.broke_off or staying),
                prices=repriced(play.state, battle.lost),
                rule="".join(limit[:1]),
            )
        )


def _outcome(attack: Scene) -> Outcome:
    defence, battle, ruleset = attack.enemy, attack.battle, attack.ruleset
    if attack.fighting and defence.fighting:
        staying = any(ruleset.domain(group) != "air" for group in attack.fighting)
        return "contested" if staying and out_of_rounds(attack.state) else "stalemate"
    if attack.fighting:
        if not battle.sea and ruleset.allied(attack.state.owner(battle.zone), attack.power):
            return "relieved"
        return "taken" if _on_foot(attack) else "cleared"
    if any(ruleset.allied(group.owner, attack.power) for group in battle.retreated):
        return "retreated"
    if defence.fighting:
        return "held"
    if battle.retreated:  # the defender's, so he is not destroyed
        return "stalemate" if battle.sea else "held"
    submerged = battle.sea and (attack.force or defence.force)
    return "stalemate" if submerged else "destroyed"


def _on_foot(scene: Scene) -> bool:
    troops = (group for group in scene.fighting if scene.ruleset.domain(group) == "land")
    return any(not scene.ruleset.has(group, "noncombat") for group in troops)


def _left_to_the_invader(defence: Scene) -> bool:
    """In a contested territory the owner may be the attacker, and lose it."""
    state, zone = defence.state, defence.battle.zone
    if not state.zone(zone).contested or state.ruleset.allied(state.owner(zone), defence.power):
        return False
    everyone = state.zone(zone).units + defence.enemy.fighting + defence.fighting
    return _on_foot(defence) and not _both_sides(state, everyone, defence.enemy.power)


def _occupied(state: State, zone: str, units: Force) -> bool:
    """Whether the owner's enemies are left on its soil, as an attacker's allies can be."""
    troops = (g for g in units if state.ruleset.domain(g) == "land" and ABOARD not in g.marks)
    invaders = (g for g in troops if not state.ruleset.has(g, "infrastructure"))
    return any(state.at_war(group.owner, state.owner(zone)) for group in invaders)


def _both_sides(state: State, units: Force, mover: str = "") -> bool:
    """Whether each side has units that stay. The mover's aircraft do not."""
    ruleset = state.ruleset
    staying = (
        g
        for g in units
        if not flying_home(state, g)
        and not ruleset.has(g, "infrastructure")
        and not (g.owner == mover and ruleset.domain(g) == "air")
    )
    return len({ruleset.side(group.owner) for group in staying}) > 1


def flying_home(state: State, group: Group) -> bool:
    """Whether these are attacking aircraft that are only still over their battle."""
    waiting = {MOVED, SPENT} <= group.marks and state.ruleset.domain(group) == "air"
    return waiting or AIRBORNE in group.marks


def _flies(play: Play, group: Group) -> bool:
    return play.ruleset.domain(group) == "air" and ABOARD not in group.marks


def at_rest(force: Force) -> Force:
    """Units as the zone keeps them, without what mattered only in the battle."""
    lasting = {ABOARD, DECKBORNE, MOVED, PATROL, SCRAMBLED, SPENT}
    return tuple(
        replace(
            g,
            origin=g.origin if g.marks & {PATROL, SCRAMBLED} else "",
            moves=g.moves if MOVED in g.marks else None,
            marks=g.marks & lasting or UNMARKED,
        )
        for g in force
    )
