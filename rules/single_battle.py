"""One battle with no game around it."""

from collections import Counter
from collections.abc import Iterable

from msgspec import Struct
from msgspec.structs import replace

from rules.combat import forces
from rules.combat.battle import Begin
from rules.combat.picking import pick
from rules.combat.retreat import ways_out
from rules.combat.scene import Scene
from rules.engine import Answer, Roller, advance, questions, roll_out
from rules.errors import Illegal
from rules.events import BattleEnded, Event, Note
from rules.notation.names import read_power
from rules.notation.text import fold
from rules.play import Play
from rules.ruleset import Ruleset
from rules.stand_ins import missed_rules, with_stand_ins
from rules.standing import read_standing_orders, update_book
from rules.state import Battle, State, Turn
from rules.units import SEABORNE, Force, Group, join, merge, split, tally, without
from rules.zones import BATTLEFIELD as ZONE

ALL = ("all", "yes", "true", "1", "everything")
NONE = ("no", "false", "0", "none")


class SingleBattle(Struct, frozen=True):
    """Sets a battle going on an empty board. Every field is as a player types it."""

    attacker: str
    defender: str
    seaborne: str = ""
    bombard: str = ""
    attacking_power: str = ""
    defending_power: str = ""
    attacker_orders: str = ""
    defender_orders: str = ""

    def apply(self, play: Play) -> None:
        attackers = forces.read(play.state, "attacker", self.attacker, "").force
        defenders = forces.read(play.state, "defender", self.defender, "").force
        attacker, defender = self._powers(play, attackers, defenders)
        attackers, defenders = _owned(attackers, attacker), _owned(defenders, defender)
        state = play.state
        ships = forces.read(state, "bombard", self.bombard, attacker).force if self.bombard else ()
        sea = forces.has_ships(state, defenders) or (
            forces.has_ships(state, attackers)
            and not (forces.has_troops(state, defenders) or ships)
            and not (forces.has_troops(state, attackers) and defenders)
        )
        if forces.has_ships(state, defenders) and forces.has_troops(state, attackers):
            _check_carried(state, attackers)
        transports = forces.transports(state, attackers)
        attackers = forces.attackers(
            state, attacker, self._landing(state, attackers, attacker), sea
        )
        attackers += forces.bombarding(state, attacker, ships, sea)
        forces.check_attack(state, attackers, sea)
        defenders = forces.defenders(state, attacker, defenders, sea)
        for power, text in ((attacker, self.attacker_orders), (defender, self.defender_orders)):
            orders, warnings = read_standing_orders(state, text)
            if orders.ask or orders.watch:
                warnings += ("A single battle cannot stop to ask, so the referee chooses.",)
            for warning in warnings:
                play.emit(Note(warning))
            update_book(play, power, general=replace(orders, ask=None, watch=None))
        play.update(turn=Turn(attacker, "combat"))
        play.update_zone(
            ZONE, sea=sea, owner="" if sea else defender, units=join(attackers, defenders)
        )
        scene = Scene(
            replace(play.state, battle=Battle(ZONE, sea, attacker, defender, attackers, defenders)),
            "defender",
        )
        if (scene.orders.retreat or scene.orders.withdrawals) and not ways_out(scene):
            play.emit(Note("Only the attacker retreats."))
        for note in missed_rules(scene.state):
            play.emit(note)
        play.push(Begin(ZONE, attacker, defender, transports))

    def _powers(self, play: Play, attackers: Force, defenders: Force) -> tuple[str, str]:
        """The two powers. An unnamed one is a stand-in, so that no nation's own rules touch it."""
        ruleset = play.ruleset
        # A defender may have guests, but an owner named for some attackers is that of all.
        attacker = _power(ruleset, self.attacking_power, tuple(g for g in attackers if g.owner))
        defender = _power(ruleset, self.defending_power, defenders)
        if attacker and defender and ruleset.allied(attacker, defender):
            names = " and ".join(map(ruleset.power_name, (attacker, defender)))
            raise Illegal(f"{names} are on one side. Name an enemy, or leave one power out.")
        play.update(ruleset=with_stand_ins(ruleset, ruleset.side(attacker), ruleset.side(defender)))
        return attacker or "attacker", defender or "defender"

    def _landing(self, state: State, attackers: Force, power: str) -> Force:
        """The attackers, with those that come by sea marked."""
        troops, rest = split(attackers, lambda g: forces.has_troops(state, (g,)))
        word = fold(self.seaborne)
        told = any(SEABORNE in group.marks for group in troops)
        if word in ALL or (self.bombard and not word and not told):
            landing = troops
        elif not word or word in NONE:
            return attackers
        else:
            named = forces.read(state, "seaborne", self.seaborne, power).force
            if any(state.ruleset.domain(group) != "land" for group in named):
                raise Illegal("seaborne: takes the land units that come by sea, or all.")
            named = tuple(group.unmarked(SEABORNE) for group in named)
            # Types that the attacker's list lacks can only be meant as more units.
            among, extra = split(named, lambda group: group.type in tally(troops))
            troops += extra
            landing = pick(state.ruleset, troops, among, power) + extra
        return (*without(troops, landing), *(group.marked(SEABORNE) for group in landing), *rest)


def _power(ruleset: Ruleset, named: str, force: Force) -> str:
    if named:
        return read_power(named, ruleset)
    return force[0].owner if force and all(group.owner for group in force) else ""


def _owned(force: Force, power: str) -> Force:
    return merge(replace(group, owner=group.owner or power) for group in force)


def _check_carried(state: State, attackers: Iterable[Group]) -> None:
    if not forces.has_ships(state, tuple(attackers)):
        raise Illegal("Land units cannot attack ships. A battle is either on land or at sea.")


class Result(Struct, frozen=True):
    """Survivors include those that retreated or submerged."""

    winner: str  # attacker, defender or none
    rounds: int
    attacker: dict[str, int]
    defender: dict[str, int]
    events: tuple[Event, ...]
    ruleset: Ruleset


def fight(ruleset: Ruleset, battle: SingleBattle, roller: Roller) -> Result:
    """Fight a battle to its end, by its orders and the referee's own choices."""
    state, events = advance(State(ruleset), battle)
    while state.requests:
        state, more = roll_out(state, roller)
        events += more
        for question in questions(state)[:1]:
            state, more = advance(state, Answer(question.id))
            events += more
    end = next(event for event in events if isinstance(event, BattleEnded))
    own, enemy = split(end.retreated, lambda g: state.ruleset.allied(g.owner, end.power))
    attackers, defenders = tally(end.attackers + own), tally(end.defenders + enemy)
    winner = (
        "none" if bool(attackers) == bool(defenders) else "attacker" if attackers else "defender"
    )
    return Result(
        winner,
        end.rounds,
        _in_order(ruleset, attackers),
        _in_order(ruleset, defenders),
        tuple(events),
        state.ruleset,
    )


def _in_order(ruleset: Ruleset, counts: Counter[str]) -> dict[str, int]:
    return {unit: counts[unit] for unit in ruleset.units if counts[unit]}
