"""Ships in port. They stand in the territory's record, with their sea zone as their origin."""

from msgspec import Struct
from msgspec.structs import replace

from rules.combat import forces
from rules.combat.battle import in_port
from rules.combat.picking import pick
from rules.combat.retreat import RETREATS, Way
from rules.combat.scene import Scene
from rules.errors import Ambiguous, Illegal
from rules.events import BattleEnded, Note, Retreated
from rules.hooks import Hook, Layer, Rule, Setting
from rules.play import REACT, Happening, Play
from rules.requests import Task
from rules.state import State
from rules.turn.hooks import DEFENDERS, STATUS
from rules.turn.movements import enter, leave
from rules.turn.turns import open_turn
from rules.units import ABOARD, Force, join, split, without
from rules.wording import describe, listed
from rules.zones import HARBOUR, coast, is_sea, read_place

INTO_PORT = "into port at"


def is_port(state: State, zone: str) -> bool:
    return state.ruleset.apply(HARBOUR, (state, zone), False)


def moored(state: State, zone: str, force: Force | None = None) -> Force:
    """The ships in a port with their cargo: those on record, or those in a declared force."""
    record = replace(state.zone(zone), sea=is_sea(state, zone))
    return tuple(g for g in (record.units if force is None else force) if in_port(state, record, g))


def berth(state: State, zone: str, ships: Force) -> str:
    """The sea zone that ships in port lie off."""
    return next((g.origin for g in ships if g.origin), "") or next(iter(coast(state, zone)), "")


def put_to_sea(play: Play, port: str, ships: Force, rule: str) -> None:
    play.update_zone(port, units=without(play.state.zone(port).units, ships))
    for sea in dict.fromkeys(berth(play.state, port, (g,)) for g in ships if ABOARD not in g.marks):
        holds = {
            g.hold for g in ships if ABOARD not in g.marks and berth(play.state, port, (g,)) == sea
        }
        going = tuple(
            replace(g, origin="")
            for g in ships
            if (g.hold in holds if ABOARD in g.marks else berth(play.state, port, (g,)) == sea)
        )
        if sea:
            play.update_zone(sea, sea=True)
            enter(play, sea, going)
        text = (
            f"Out of port at {port}{f' into {sea}' if sea else ''}: "
            f"{describe(play.ruleset, going, ' ')}."
        )
        play.emit(Note(text, rule=rule))


def harbouring(rule: Rule) -> None:
    """Give a rule that says where ports are all that ports have in common."""

    @rule.on(DEFENDERS)
    def still_in_port(setting: Setting, about: tuple[State, str], force: Force) -> Force:
        """A list of defenders that names no ship says nothing about the port."""
        state, zone = about
        known, (ships, rest) = (
            moored(state, zone),
            split(force, set(moored(state, zone, force)).__contains__),
        )
        sea = berth(state, zone, known)
        return join(rest, (replace(g, origin=g.origin or sea) for g in ships or known))

    @rule.on(RETREATS, Layer.CAP)
    def into_port(setting: Setting, scene: Scene, ways: tuple[Way, ...]) -> tuple[Way, ...]:
        state, zone = scene.state, scene.battle.zone
        if not scene.battle.sea or scene.battle.mission:
            return ways
        ports = tuple(
            name
            for name in coast(state, zone)
            if state.ruleset.allied(state.owner(name), scene.power) and is_port(state, name)
        )
        afloat = [way for way in ways if forces.has_ships(state, way.units)]
        return (
            *ways,
            *(replace(way, rule=rule.id, places=ports, how=INTO_PORT) for way in afloat[:1]),
        )

    @rule.on(REACT)
    def react(setting: Setting, now: Happening, tasks: tuple[Task, ...]) -> tuple[Task, ...]:
        event = now.event
        if isinstance(event, Retreated) and event.how == INTO_PORT:
            return (*tasks, Moor(event))
        if isinstance(event, BattleEnded) and not event.sea and moored(now.state, event.zone):
            return (*tasks, Evict(event.zone, rule.id))
        return tasks

    @rule.on(STATUS)
    def status(setting: Setting, state: State, lines: tuple[str, ...]) -> tuple[str, ...]:
        lying = {zone: ships for zone in state.zones if (ships := moored(state, zone))}
        return (
            *lines,
            *(f"In port at {z}: {describe(state.ruleset, s, ' ')}" for z, s in lying.items()),
        )


class Moor(Task, frozen=True, tag="moor"):
    retreat: Retreated

    def run(self, play: Play) -> None:
        retreat = self.retreat
        units = (g for g in retreat.units if play.ruleset.domain(g) != "air" or ABOARD in g.marks)
        enter(
            play,
            retreat.to,
            tuple(
                replace(g, origin=retreat.zone, bound="", marks=g.marks & {ABOARD}) for g in units
            ),
        )


class Evict(Task, frozen=True, tag="evict-ships"):
    port: str
    rule: str

    def run(self, play: Play) -> None:
        owner = play.state.owner(self.port)
        if ships := tuple(
            g for g in moored(play.state, self.port) if not play.ruleset.allied(g.owner, owner)
        ):
            sea = berth(play.state, self.port, ships)
            put_to_sea(play, self.port, ships, self.rule)
            play.push(*play.ruleset.apply(EVICTED, (play.state, sea, ships), ()))


# What follows when ships are put to sea by the fall of their port.
EVICTED: Hook[tuple[State, str, Force], tuple[Task, ...]] = Hook("plan", "evicted")


class PortCall(Struct, frozen=True):
    """`/port enter` and `/port leave`. `zone`, `units` and `sea` are as typed."""

    power: str
    entering: bool
    zone: str
    units: str = ""
    sea: str = ""

    def apply(self, play: Play) -> None:
        open_turn(play, self.power)
        state = play.state
        port = read_place(state, self.zone)
        named = forces.read(state, "units", self.units, self.power).force if self.units else ()
        if self.entering:
            self._enter(play, port, named)
            return
        mine = tuple(group for group in moored(state, port) if group.owner == self.power)
        if play.turn.rolling or not mine:
            raise Illegal(
                f"You have no ship in port at {port} that can sail now. See /game status."
            )
        ships = tuple(group for group in mine if ABOARD not in group.marks)
        going = (
            pick(play.ruleset, ships, tuple(g for g in named if ABOARD not in g.marks), self.power)
            or ships
        )
        staying = {group.hold for group in without(ships, going)}
        cargo = tuple(g for g in mine if ABOARD in g.marks and g.hold not in staying)
        put_to_sea(play, port, going + cargo, "")

    def _enter(self, play: Play, port: str, named: Force) -> None:
        state = play.state
        if play.turn.targets:
            raise Illegal("Ships enter port in the non-combat move. Fight your battles first.")
        owner = state.owner(port)
        if not is_port(state, port) or not (
            play.ruleset.allied(owner, self.power) or not (owner or state.board.places)
        ):
            raise Illegal(
                f"{port} is no friendly port in this game. /rules show ports says what is."
            )
        if not forces.has_ships(state, named) or any(g.owner != self.power for g in named):
            raise Illegal("List your own ships in units:, as in 2 dd, 1 trn (2 inf).")
        ships = forces.afloat(state, named)
        if any(play.ruleset.domain(g) != "sea" and ABOARD not in g.marks for g in ships):
            raise Illegal("Only ships enter port. Put aircraft aboard, as in 1 cv w/ 2 ftr.")
        seas = coast(state, port)
        sea = read_place(state, self.sea) if self.sea else seas[0] if len(seas) == 1 else ""
        if not sea or (state.board.places and sea not in seas):
            raise Ambiguous(f"Say which sea zone they come from, with from: {listed(seas, 'or')}.")
        leave(play, sea, ships)
        play.update_zone(port, owner=owner or self.power)
        enter(play, port, tuple(replace(group, origin=sea) for group in ships))
        play.emit(Note(f"Into port at {port} from {sea}: {describe(play.ruleset, ships, ' ')}."))
