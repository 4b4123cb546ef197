"""Ships in port. They stand in the territory's record, with their sea zone as their origin.

Those that were built there lie off no coast yet, and have the port itself for an origin.
"""

from msgspec import Struct
from msgspec.structs import replace

from rules.campaign.events import Placed
from rules.combat import forces
from rules.combat.battle import in_port
from rules.combat.cargo import fill
from rules.combat.picking import pick
from rules.combat.retreat import RETREATS, Way
from rules.combat.scene import Scene
from rules.errors import Ambiguous, Illegal
from rules.events import BattleEnded, Captured, Retreated
from rules.hooks import Hook, Layer, Rule, Setting
from rules.play import REACT, Happening, Play
from rules.requests import Task
from rules.state import Attack, State
from rules.turn.hooks import DEFENDERS, REMARKS, STATUS
from rules.turn.movements import enter, leave
from rules.turn.steps import Step
from rules.turn.turns import open_turn
from rules.units import ABOARD, MOVED, Force, join, merge, split, without
from rules.wording import describe, listed
from rules.zones import HARBOUR, ZONE_REMARKS, coast, is_known, is_sea, read_place

INTO_PORT = "into port at"


def is_port(state: State, zone: str) -> bool:
    return not is_sea(state, zone) and state.ruleset.apply(HARBOUR, (state, zone), False)


def _rule_of(state: State, port: str) -> str:
    return "".join(state.ruleset.blame(HARBOUR, (state, port), False)[:1])


def moored(state: State, zone: str, force: Force | None = None) -> Force:
    """The ships in a port with their cargo: those on record, or those in a declared force."""
    record = replace(state.zone(zone), sea=is_sea(state, zone))
    return tuple(g for g in (record.units if force is None else force) if in_port(state, record, g))


def berths(state: State, port: str, ships: Force, likely: str = "") -> dict[str, Force]:
    """Ships in port with their cargo, by the sea zone they lie off. `likely` fills any gap."""
    likely = likely or next(iter(coast(state, port)), "")
    of_hold = {g.hold: g.origin for g in ships if g.hold and ABOARD not in g.marks}
    found: dict[str, Force] = {}
    for group in ships:
        sea = of_hold.get(group.hold, group.origin)
        sea = likely if sea in ("", port) else sea
        found[sea] = (*found.get(sea, ()), replace(group, origin=""))
    return found


def on_deck(state: State, ships: Force, aircraft: Force) -> tuple[Force, Force]:
    """The ships with as many of the aircraft aboard as fit, and the aircraft left over."""
    for carriers in [group for group in ships if not group.hold]:
        if landed := fill(state, aircraft, (carriers,)):
            aircraft = without(aircraft, landed)
            loaded = (carriers, *(group.bare().marked(ABOARD) for group in landed))
            ships = join(without(ships, (carriers,)), (replace(g, hold=1) for g in loaded))
    return ships, aircraft


def tell_sailing(play: Play, port: str, sea: str, ships: Force, rule: str) -> None:
    who = describe(play.ruleset, ships, " ")
    text = f"Out of port at {port}{f' into {sea}' if sea else ''}: {who}."
    play.emit(Step(text, units=ships, source=port, to=sea, rule=rule))


def put_to_sea(play: Play, port: str, ships: Force, rule: str) -> None:
    play.update_zone(port, units=join(without(play.state.zone(port).units, ships), ()))
    for sea, going in berths(play.state, port, ships).items():
        if sea:
            play.update_zone(sea, sea=True)
            enter(play, sea, going)
        tell_sailing(play, port, sea, going, rule)


def _ports_beside(state: State, sea: str, power: str) -> tuple[str, ...]:
    names = coast(state, sea)
    if not (state.board.places or names):
        # With no map, any territory that is known to serve as a port may be the one next door.
        names = [
            name for name, zone in state.zones.items() if zone.facilities or moored(state, name)
        ]
    return tuple(
        n for n in names if state.ruleset.allied(state.owner(n), power) and is_port(state, n)
    )


def harbouring(rule: Rule) -> None:
    """Give a rule that says where ports are all that ports have in common."""

    @rule.on(DEFENDERS)
    def still_in_port(setting: Setting, about: tuple[State, str], force: Force) -> Force:
        """A list of defenders that names no ship says nothing about the port, nor any of berths."""
        state, zone = about
        if state.holds_board:
            return force
        known, ships = moored(state, zone), moored(state, zone, force)
        rest = without(force, ships)
        if not ships or describe(state.ruleset, ships, " ") == describe(state.ruleset, known, " "):
            return join(rest, known)
        usual = next((group.origin for group in known if group.origin), "")
        seas = {group.type: group.origin for group in known}
        return join(rest, (replace(g, origin=seas.get(g.type, usual)) for g in ships))

    @rule.on(REMARKS)
    def name(setting: Setting, at: tuple[State, Attack], lines: tuple[str, ...]) -> tuple[str, ...]:
        state, attack = at
        ships = moored(state, attack.zone, attack.defenders)
        text = f"Of those, in port: {describe(state.ruleset, ships, attack.against)}."
        return (text, *lines) if ships else lines

    @rule.on(ZONE_REMARKS)
    def remark(setting: Setting, at: tuple[State, str], lines: tuple[str, ...]) -> tuple[str, ...]:
        state, zone = at
        lying = [
            f"In port{f', off {sea}' * (sea not in ('', zone))}: {describe(state.ruleset, s, ' ')}."
            for sea, s in berths(state, zone, moored(state, zone), zone * state.holds_board).items()
        ]
        empty = ["It has a port."] if state.board.places and is_port(state, zone) else []
        return (*lines, *(lying or empty))

    @rule.on(RETREATS, Layer.CAP)
    def into_port(setting: Setting, scene: Scene, ways: tuple[Way, ...]) -> tuple[Way, ...]:
        state, zone = scene.state, scene.battle.zone
        if not scene.battle.sea or scene.battle.mission:
            return ways
        afloat = [way for way in ways if forces.has_ships(state, way.units)]
        if not afloat and scene.role == "attacker" and forces.has_ships(state, scene.present):
            afloat = [Way(rule.id, scene.present, ())]  # no sea zone is open to him
        ports = _ports_beside(state, zone, scene.power)
        return (*ways, *(replace(w, rule=rule.id, places=ports, how=INTO_PORT) for w in afloat[:1]))

    @rule.on(REACT)
    def react(setting: Setting, now: Happening, tasks: tuple[Task, ...]) -> tuple[Task, ...]:
        event = now.event
        if isinstance(event, Retreated) and event.how == INTO_PORT:
            return (*tasks, Moor(event))
        if isinstance(event, BattleEnded) and not event.sea and moored(now.state, event.zone):
            return (*tasks, Evict(event.zone, rule.id))
        if isinstance(event, Captured) and now.state.battle is None:
            return (*tasks, Evict(event.zone, rule.id, pursued=False))
        if isinstance(event, Placed) and moored(now.state, event.at, event.units):
            return (*tasks, Launch(event.at))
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
        retreat, lasting = self.retreat, {ABOARD, MOVED}
        flying, rest = split(
            retreat.units, lambda g: play.ruleset.domain(g) == "air" and ABOARD not in g.marks
        )
        ships = (replace(g, origin=retreat.zone, bound="", marks=g.marks & lasting) for g in rest)
        # A defender's aircraft have landed, and on the board an attacker's fly home.
        if play.state.holds_board or retreat.power not in play.turn.movers:
            flying = ()
        enter(play, retreat.to, on_deck(play.state, tuple(ships), flying)[0])


class Launch(Task, frozen=True, tag="launch-in-port"):
    port: str

    def run(self, play: Play) -> None:
        new = [group for group in moored(play.state, self.port) if not (group.origin or group.hold)]
        units = play.state.zone(self.port).units
        units = merge(replace(g, origin=self.port) if g in new else g for g in units)
        play.update_zone(self.port, units=units)


class Evict(Task, frozen=True, tag="evict-ships"):
    port: str
    rule: str
    pursued: bool = True  # whether the port fell in a battle

    def run(self, play: Play) -> None:
        owner = play.state.owner(self.port)
        if ships := tuple(
            g for g in moored(play.state, self.port) if not play.ruleset.allied(g.owner, owner)
        ):
            put_to_sea(play, self.port, ships, self.rule)
            for sea, fleet in berths(play.state, self.port, ships * self.pursued).items():
                play.push(*play.ruleset.apply(EVICTED, (play.state, sea, fleet), ()))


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
        lying = moored(state, port)
        ships = tuple(g for g in lying if g.owner == self.power and ABOARD not in g.marks)
        if play.turn.rolling or not ships:
            raise Illegal(
                f"You have no ship in port at {port} that can sail now. See /game status."
            )
        load, hulls = split(named, lambda group: ABOARD in group.marks)
        going = pick(play.ruleset, ships, hulls, self.power) or ships
        holds = {group.hold for group in going}
        aboard = tuple(g for g in lying if ABOARD in g.marks and g.hold in holds)
        cargo = pick(play.ruleset, aboard, load, self.power) or fill(state, aboard, going)
        for part in (going + cargo, without(lying, going + cargo)):
            forces.afloat(state, part)  # neither may be left with more than it can carry
        put_to_sea(play, port, going + cargo, _rule_of(state, port))

    def _enter(self, play: Play, port: str, named: Force) -> None:
        state = play.state
        if play.turn.targets:
            raise Illegal("Ships enter port in the non-combat move. Fight your battles first.")
        owner = state.owner(port)
        if not is_port(state, port) or not (
            play.ruleset.allied(owner, self.power) or not (owner or state.board.places)
        ):
            raise Illegal(
                f"{port} is no friendly port in this game. /zone says where there is one."
            )
        if not forces.has_ships(state, named) or any(g.owner != self.power for g in named):
            raise Illegal("List your own ships in units:, as in 2 dd, 1 trn (2 inf).")
        ships = forces.afloat(state, named)
        if any(play.ruleset.domain(g) != "sea" and ABOARD not in g.marks for g in ships):
            raise Illegal("Only ships enter port. Put aircraft aboard, as in 1 cv w/ 2 ftr.")
        seas = coast(state, port)
        sea = read_place(state, self.sea) if self.sea else seas[0] if len(seas) == 1 else ""
        dry = sea == port or (is_known(state, sea) and not is_sea(state, sea))
        if not sea or dry or (state.board.places and sea not in seas):
            names = listed(seas, "or") or "and its name"
            raise Ambiguous(f"Say which sea zone they come from, with from: {names}.")
        leave(play, sea, ships)
        play.update_zone(port, owner=owner or self.power)
        enter(play, port, tuple(replace(group, origin=sea) for group in ships))
        text = f"Into port at {port} from {sea}: {describe(play.ruleset, ships, ' ')}."
        play.emit(Step(text, units=ships, source=sea, to=port, rule=_rule_of(state, port)))
