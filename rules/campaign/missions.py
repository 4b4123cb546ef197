"""A mission on the board: its units are found, and flown or sailed to it."""

from functools import partial

from msgspec.structs import replace

from rules.campaign.hooks import Path
from rules.campaign.marching import after
from rules.campaign.position import access, foes, lift
from rules.campaign.selecting import Party, candidates, cargo_of, find_sources, send, too_few
from rules.campaign.targets import keep, target
from rules.errors import Illegal
from rules.play import Play
from rules.state import Attack, Mission, Order, State
from rules.turn.missions import Kind, kinds
from rules.units import MOVED, Force, Group, join, merge, size, take
from rules.zones import coast


def launch(play: Play, order: Order) -> None:
    """The units of a combat mission leave the board until it is flown."""
    mission = order.mission
    assert mission is not None
    state, kind = play.state, kinds(play.state)[mission.kind]
    attack = _target(play, order, kind)
    flights = _gather(play, order, mission.units, order.source)
    sources = {path[0] for _, path in flights}
    cargo = _passengers(play, mission.cargo, next(iter(sources), ""))
    if cargo and len(sources) > 1:
        raise Illegal("Bombers and their cargo start together. Name the territory in from:.")
    escorts = _gather(play, order, mission.escorts, "", prefer=order.source)
    path = flights[0][1] if flights else (order.to,)
    found = replace(
        mission,
        units=merge(g for g, _ in flights),
        escorts=merge(g for g, _ in escorts),
        cargo=cargo,
        source=path[0] * bool(flights),
        via=_middle(state, path, order.to),
    )
    parts = kind.check(play.state, attack, found)
    keep(play, replace(attack, missions=attack.missions + _by_path(parts, flights + escorts)))


def _target(play: Play, order: Order, kind: Kind) -> Attack:
    state, attack = play.state, target(play, order.to)
    there = None if attack.sea else access(state, order.power, order.to)
    if there and there.kind != "hostile":
        raise Illegal(f"{order.to} is no target: {there.why or 'it is on your side'}.")
    against = attack.against or kind.defender(state, order.to)
    if not against:
        raise Illegal(f"No enemy is in {order.to}. /zone shows what is there.")
    if not attack.sea and not foes(state, order.power, order.to):
        against = state.owner(order.to) or against
    return replace(attack, against=against)


def _middle(state: State, path: Path, goal: str) -> Path:
    """Ships stop short of a port, in its sea zone, which is then the last of the way."""
    return path[1:-1] if path[-1] == goal else path[1:] or path


def _by_path(parts: tuple[Mission, ...], parties: list[Party]) -> tuple[Mission, ...]:
    """Those that come from elsewhere cross other zones, which matters to interceptors."""
    ways = {group.times(0): path for group, path in parties}
    found: list[Mission] = []
    for part in parts:
        flying = [g for g in part.units + part.escorts if replace(g, bound="", count=0) in ways]
        way = {g: ways[replace(g, bound="", count=0)] for g in flying}
        strays = {path for path in way.values() if path[0] != part.source and not part.cargo}
        for path in (None, *sorted(strays)):
            units, escorts = (
                tuple(g for g in force if (way.get(g) if way.get(g) in strays else None) == path)
                for force in (part.units, part.escorts)
            )
            moved = replace(part, source=path[0], via=path[1:-1]) if path else part
            if units or escorts or part.count:
                found.append(replace(moved, units=units, escorts=escorts))
    return tuple(found)


def _gather(play: Play, order: Order, named: Force, source: str, prefer: str = "") -> list[Party]:
    """Take units off the board, as they will be on arrival."""
    parties: list[Party] = []
    for name in merge(replace(group, hold=0) for group in named):
        state = play.state
        start = source or prefer * bool(
            prefer and size(candidates(state, name, prefer, True)) >= name.count
        )
        sources = {start: name.count}
        if not start:
            sources = find_sources(state, name, partial(_send, state, order), order.to)
        for zone, count in sources.items():
            for group, path in _send(play.state, order, name.times(count), zone):
                cargo = cargo_of(play.state, zone, group)
                arrived = after(play, (group, path)).marked(MOVED)
                lift(play, zone, (group, *cargo))
                held = max((g.hold for g, _ in parties), default=0)
                parties += [
                    (replace(g, hold=held + 1) if cargo else g, path)
                    for g in join((arrived, *cargo), ())
                ]
    return parties


def _send(state: State, order: Order, name: Group, zone: str) -> list[Party]:
    pool = candidates(state, name, zone, True)
    via = order.via if zone == order.source or not order.source else ()
    domain = state.ruleset.domain(name)
    if domain == "land":
        return [(g, (zone,)) for g in _fresh(state, name, zone)]
    if domain == "air" or state.zone(order.to).sea:
        return send(state, name, zone, (*via, order.to), True, (), pool)
    shore = coast(state, order.to)
    refusal = Illegal(f"{order.to} has no coast.")
    for sea in sorted(shore, key=lambda sea: (sea not in via, sea != zone)):
        try:
            return send(state, name, zone, (*via, sea), True, (), pool)
        except Illegal as error:
            refusal = error
    raise refusal


def _fresh(state: State, name: Group, zone: str, combat: bool = True) -> Force:
    pool = tuple(g for g in candidates(state, name, zone, combat) if g.moves is None)
    if size(pool) < name.count:
        raise too_few(state, name, zone, pool, combat)
    return take(pool, name.count)


def _passengers(play: Play, named: Force, zone: str) -> Force:
    found = tuple(group for name in named for group in _fresh(play.state, name, zone))
    if found:
        lift(play, zone, found)
    return tuple(group.marked(MOVED) for group in found)


def fly_noncombat(play: Play, order: Order) -> None:
    """A patrol or an airlift, by units that have done nothing else this turn."""
    mission = order.mission
    assert mission is not None
    state, kind = play.state, kinds(play.state)[mission.kind]
    attack = Attack(order.to, kind.at_sea, "")
    source = mission.source
    if not source and mission.units:

        def able(name: Group, zone: str) -> None:
            _fresh(state, name, zone, combat=False)
            kind.check(
                state, attack, replace(mission, units=(name, *mission.units[1:]), source=zone)
            )

        source, *others = find_sources(state, mission.units[0], able, order.to)
        source = "" if others else source
    missions = kind.check(state, attack, replace(mission, source=source))
    for part in missions:
        for name in part.units + part.cargo:
            _fresh(state, name, part.source, combat=False)
    kind.fly(play, attack, missions)
