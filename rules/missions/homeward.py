"""On the board: what interceptors do to flights that are no part of an attack."""

from collections.abc import Iterator
from contextlib import suppress

from msgspec.structs import replace

from rules.campaign.events import Moved
from rules.campaign.hooks import AFTER_BATTLES, ENTRY, Entry, Path, Trip
from rules.campaign.moves.routes import Router
from rules.campaign.position import everywhere, lift, own, turn_of
from rules.combat.choosing import Chosen
from rules.combat.refuges import flight_paths
from rules.combat.retreat import FLEEING
from rules.errors import Illegal
from rules.events import Event, Retreated
from rules.hooks import Layer, Rule, Setting
from rules.missions import sortie
from rules.missions.air_fight import INTERCEPT, AirFight, GoUp, worth_intercepting
from rules.play import REACT, Happening, Play
from rules.requests import Task
from rules.state import State
from rules.stored import Tagged
from rules.turn.decisions import Decision, settle
from rules.turn.fighting import FINISHED
from rules.turn.hooks import BEFORE_BATTLES
from rules.turn.movements import enter, less
from rules.units import ABOARD, MOVED, SCRAMBLED, SPENT, TURN, Force, Group, merge, size, without
from rules.wording import describe

FARTHEST = 9  # zones, for a bomber that is evacuated from an air base
HOMING = f"{TURN}homing"  # made a combat move, and so may cross the enemy's fighters


def on_alert(state: State, force: Force) -> Force:
    busy = {ABOARD, MOVED, SCRAMBLED, SPENT}
    return tuple(g for g in force if state.ruleset.has(g, "fighter") and g.marks.isdisjoint(busy))


def sentries(state: State, zone: str) -> Force:
    """The fighters that guard a territory for its owner."""
    record = state.zone(zone)
    friends = tuple(g for g in record.units if state.ruleset.allied(g.owner, record.owner))
    return () if record.sea else on_alert(state, friends)


def _against(state: State, zone: str, power: str) -> Force:
    hostile = state.at_war(state.owner(zone), power)
    return tuple(g for g in sentries(state, zone) if hostile and state.at_war(g.owner, power))


class Gauntlet(Task, frozen=True, tag="gauntlet"):
    """Aircraft that stand at the end of a path face the fighters along it, in turn."""

    rule: str
    aircraft: Force
    path: Path

    def run(self, play: Play) -> None:
        state, goal = play.state, self.path[-1]
        there = tuple(group for group in state.zone(goal).units if not group.hold)
        flying = without(there, less(there, self.aircraft))
        if not flying or len(self.path) < 3:
            return
        zone, power = self.path[1], flying[0].owner
        able = _against(state, zone, power)
        default = able if worth_intercepting(able, size(flying)) else ()
        text = (
            f"{describe(state.ruleset, able)} may intercept "
            f"{describe(state.ruleset, map(Group.bare, flying), ' ')}."
        )
        if able:
            offer = Decision(state.owner(zone), zone, INTERCEPT, text, able, default)
            settle(play, offer, Pounce(replace(self, aircraft=flying)))
        else:
            play.push(replace(self, path=self.path[1:]))


class Pounce(Chosen, frozen=True, tag="pounce"):
    flight: Gauntlet

    def run(self, play: Play) -> None:
        flight, zone = self.flight, self.flight.path[1]
        if not self.units:
            play.push(replace(flight, path=flight.path[1:]))
            return
        powers = (flight.aircraft[0].owner, play.state.owner(zone))
        sortie.begin(
            play, flight.rule, zone, powers, merge(map(Group.bare, flight.aircraft)), self.units
        )
        play.push(GoUp(AirFight(), units=self.units), Straggle(flight))


class Straggle(Task, frozen=True, tag="straggle"):
    flight: Gauntlet

    def run(self, play: Play) -> None:
        flight, battle = self.flight, play.battle
        left = less(flight.aircraft, battle.lost)
        lift(play, flight.path[-1], without(flight.aircraft, left))
        sortie.close(play)
        play.push(replace(flight, aircraft=left, path=flight.path[1:]))


class Fugitives(Tagged, frozen=True, tag="fugitives"):
    flights: tuple[Gauntlet, ...] = ()


def _fugitives(state: State, rule: str) -> tuple[Gauntlet, ...]:
    record = state.records.get(rule)
    return record.flights if isinstance(record, Fugitives) else ()


class Track(Task, frozen=True, tag="track-flight"):
    """A defender's flight waits for the battle board to be free."""

    flight: Gauntlet

    def run(self, play: Play) -> None:
        flights = (*_fugitives(play.state, self.flight.rule), self.flight)
        play.update(records={**play.state.records, self.flight.rule: Fugitives(flights)})


class Chase(Task, frozen=True, tag="chase"):
    rule: str

    def run(self, play: Play) -> None:
        together: dict[Path, Force] = {}
        for flight in _fugitives(play.state, self.rule):
            together[flight.path] = merge(together.get(flight.path, ()) + flight.aircraft)
        play.update(records={id: r for id, r in play.state.records.items() if id != self.rule})
        play.push(*(Gauntlet(self.rule, aircraft, path) for path, aircraft in together.items()))


class Release(Task, frozen=True, tag="release-flights"):
    def run(self, play: Play) -> None:
        for power in play.turn.movers:
            for zone, group in list(everywhere(play.state, power)):
                if play.ruleset.domain(group) == "air" and group.marks & {MOVED, ABOARD} == {MOVED}:
                    lift(play, zone, (group,))
                    enter(play, zone, (group.marked(HOMING),))


class Spotted(Task, frozen=True, tag="flight-spotted"):
    """All that one order sent home are met together, so the first of them speaks for the rest."""

    rule: str
    move: Moved

    def run(self, play: Play) -> None:
        moves = (event for event in play.events if isinstance(event, Moved))
        flights = [(m, f) for m in moves if (f := _retreat(play.state, self.rule, m))]
        if flights and flights[0][0] is self.move:
            play.push(*(Track(flight) for _, flight in flights), Chase(self.rule))


def _retreat(state: State, rule: str, event: Event) -> Gauntlet | None:
    """The flight that an event tells of, if it is a retreat that crosses enemy fighters."""
    if isinstance(event, Moved):
        flying, path = tuple(g for g in event.units if FLEEING in g.marks), event.path
    elif isinstance(event, Retreated) and event.to and not state.zone(event.to).sea:
        units = (g for g in event.units if state.ruleset.domain(g) == "air" and not g.hold)
        flying = merge(map(Group.bare, units)) if event.power not in turn_of(state).movers else ()
        paths = flight_paths(state, flying[0], event.zone, FARTHEST) if flying else {}
        path = paths.get(event.to, ())
    else:
        return None
    crossed = flying and any(_against(state, zone, flying[0].owner) for zone in path[1:-1])
    return Gauntlet(rule, flying, path) if crossed else None


def _cover(state: State, rule: str) -> Iterator[Gauntlet]:
    """Combat moves that attack nothing, such as cover for a landing, and so are in no wave."""
    turn = turn_of(state)
    for zone, via in dict.fromkeys((o.to, o.via) for o in reversed(turn.orders) if not o.mission):
        if (attack := turn.target(zone)) and attack.waves:
            continue
        there = (g for power in turn.movers for g in own(state, power, zone))
        flown = [
            g for g in there if state.ruleset.domain(g) == "air" and g.origin not in ("", zone)
        ]
        for group in flown:
            with suppress(Illegal):  # that way was another order's
                router = Router(Trip(state, group.bare(), group.origin, combat=True))
                path = router.route(*via, zone, ask=False)
                if router.left(path) == group.moves:
                    yield Gauntlet(rule, (group,), path)


def homeward(rule: Rule) -> None:
    """Give the rule of interception its hold on retreats and on the non-combat move."""
    rule.on(AFTER_BATTLES, Layer.CAP)(lambda setting, state, tasks: (*tasks, Release()))

    @rule.on(ENTRY, Layer.CAP)
    def no_second_leg(setting: Setting, step: tuple[Trip, str], entry: Entry) -> Entry:
        """Aircraft that have flown only in non-combat are barred like those that have not flown."""
        trip, zone = step
        turn, group = trip.state.turn, trip.group
        touring = turn and turn.phase == "noncombat_move" and group.owner in turn.movers
        if trip.domain == "air" and touring and HOMING not in group.marks and not entry.bar:
            return (
                Entry(f"enemy fighters are there ({rule.id})")
                if _against(trip.state, zone, group.owner)
                else entry
            )
        return entry

    @rule.on(REACT)
    def spot(setting: Setting, now: Happening, tasks: tuple[Task, ...]) -> tuple[Task, ...]:
        flight = _retreat(now.state, rule.id, now.event) if now.state.holds_board else None
        if flight is None:
            return tasks
        return (
            *tasks,
            Spotted(rule.id, now.event) if isinstance(now.event, Moved) else Track(flight),
        )

    @rule.on(BEFORE_BATTLES)
    def cover(setting: Setting, state: State, tasks: tuple[Task, ...]) -> tuple[Task, ...]:
        flights = {f.aircraft: f for f in _cover(state, rule.id)} if state.holds_board else {}
        return (*map(Track, flights.values()), *[Chase(rule.id)] * bool(flights), *tasks)

    @rule.on(FINISHED)
    def chase(setting: Setting, at: tuple[State, str], tasks: tuple[Task, ...]) -> tuple[Task, ...]:
        return (*tasks, Chase(rule.id)) if _fugitives(at[0], rule.id) else tasks
