from itertools import takewhile

from msgspec.structs import replace

from rules.campaign.hooks import RANGE, RANGE_LEFT, Path, Trip
from rules.campaign.moves.routes import Router
from rules.events import Retreated
from rules.hooks import Layer, Rule, Setting
from rules.play import REACT, Happening, Play
from rules.reminders import Occasion, declared_in, remind
from rules.requests import Task
from rules.state import Attack, State
from rules.stats import rate
from rules.units import SPENT, Force, Group, merge, take, without

rule = Rule(
    "half-range",
    "Half range",
    "Aircraft spend at most half their range in the combat move, and the other half afterwards. "
    "Those that made no combat move may use all of it in non-combat.",
    rulings=(
        "An odd point, such as an air base's, goes to the way home.",
        "Aircraft that retreat may use all their unspent range.",
    ),
    table="A reminder of the distances, in the reading, once for each type of aircraft.",
    switch=True,
    sees=(),
)


def _outbound(trip: Trip) -> bool:
    return trip.combat and trip.fresh and trip.domain == "air"


@rule.on(RANGE, Layer.CAP)
def way_out(setting: Setting, way: tuple[Trip, Path], moves: int) -> int:
    trip, path = way
    # A path of one zone asks for the whole range, from which what is left is counted.
    return moves // 2 if _outbound(trip) and len(path) > 1 else moves


@rule.on(RANGE_LEFT, Layer.CAP)
def way_home(setting: Setting, way: tuple[Trip, Path], unspent: int) -> int:
    trip, path = way
    whole = unspent + len(path) - 1
    return min(unspent, whole - whole // 2) if _outbound(trip) else unspent


@rule.on(REACT)
def react(setting: Setting, now: Happening, tasks: tuple[Task, ...]) -> tuple[Task, ...]:
    event, state = now.event, now.state
    if not (isinstance(event, Retreated) and state.holds_board and state.turn):
        return tasks
    attack = state.turn.target(event.zone)
    flown = (g for g in event.units if state.ruleset.domain(g) == "air" and g.moves is not None)
    flown = (group for group in flown if group.owner in state.turn.movers)
    freed = [Unspent(event.zone, g, _unspent(state, attack, g)) for g in flown if attack]
    return (*freed, *tasks)


def _unspent(state: State, attack: Attack, group: Group) -> int:
    ways: list[tuple[str, Path, Force]] = [(w.source, w.via, w.units) for w in attack.waves]
    ways += [(m.source, m.via, m.units) for m in attack.missions]
    left = (
        Router(Trip(state, group.bare(), source, True)).range((source,)) - len(via) - 1
        for source, via, units in ways
        if source and source == group.origin and any(g.type == group.type for g in units)
    )
    return max((group.moves or 0, *left))


class Unspent(Task, frozen=True, tag="unspent-range"):
    """Aircraft that have just retreated get back what they saved on the way out."""

    zone: str
    aircraft: Group
    moves: int

    def run(self, play: Play) -> None:
        units, like = play.state.zone(self.zone).units, self.aircraft
        waiting = take(
            (g for g in units if SPENT in g.marks and _kind(g) == _kind(like)), like.count
        )
        freed = (replace(group, moves=self.moves) for group in waiting)
        play.update_zone(self.zone, units=merge((*without(units, waiting), *freed)))


def _kind(group: Group) -> tuple[str, str, int | None]:
    return group.owner, group.type, group.moves


def _distances(now: Occasion) -> str:
    assert now.state.turn is not None
    types = now.state.ruleset.units
    # One card holds all the attacks, so it names each type once.
    earlier = takewhile(lambda attack: attack != now.attack, now.state.turn.targets)
    new = set(now.items) - {group.type for attack in earlier for group in declared_in(attack)}
    flying = [Group(now.power, id, 1) for id in types if id in new and types[id].domain == "air"]
    parts = (
        f"{types[r.group.type].plural} {r.value // 2} out and {r.value - r.value // 2} home"
        for r in rate(now.state, flying, "move")
    )
    return f"{', '.join(parts)}." * bool(flying)


remind(rule, "reading", _distances)
