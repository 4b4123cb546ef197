"""A mission on the board: its units are found, and flown or sailed to it."""

from msgspec.structs import replace

from rules.campaign.hooks import Path, Trip
from rules.campaign.moves.airfields import check_landings
from rules.campaign.moves.marching import after
from rules.campaign.moves.routes import Router
from rules.campaign.moves.selecting import (
    Party,
    can,
    candidates,
    cargo_of,
    find_sources,
    send,
    too_few,
)
from rules.campaign.moves.targets import keep, target
from rules.campaign.position import access, everywhere, foes, lift
from rules.combat.forces import has_ships
from rules.errors import Illegal
from rules.play import Play
from rules.state import Attack, Mission, Order, State
from rules.turn.missions import Kind, kinds
from rules.units import ABOARD, MOVED, OFFING, Force, Group, join, merge, size, take, tally
from rules.wording import describe
from rules.zones import coast

AFTER_ESCORTS = 'After the escorts, add "from" and'


def launch(play: Play, order: Order) -> None:
    """The units of a combat mission leave the board until it is flown."""
    mission = order.mission
    assert mission is not None
    kind = kinds(play.state)[mission.kind]
    attack = _target(play, order, kind)
    flights = _gather(play, order, mission.units, order.source, mission.cargo)
    sources = {path[0] for _, path in flights}
    if mission.cargo and len(sources) > 1:
        raise Illegal("Bombers and their cargo start together. Name the territory in from:.")
    cargo = _passengers(play, mission.cargo, next(iter(sources), order.source), order.to)
    path = flights[0][1] if flights else (order.to,)
    escorts = _escorts(play, replace(order, source=path[0]), attack)
    found = replace(
        mission,
        units=merge(g for g, _ in flights),
        escorts=merge(g for g, _ in escorts),
        cargo=cargo,
        source=path[0] if flights else order.source,
        via=_middle(path, order.to),
    )
    parts = kind.check(play.state, attack, found)
    keep(
        play,
        replace(attack, missions=attack.missions + _by_path(parts, flights + escorts, order.to)),
    )


def _target(play: Play, order: Order, kind: Kind) -> Attack:
    state, attack = play.state, target(play, order.to)
    there = None if attack.sea else access(state, order.power, order.to)
    relief = kind.carries and state.zone(order.to).contested
    if there and there.kind != "hostile" and not relief:
        raise Illegal(f"{order.to} is no target: {there.why or 'it is on your side'}.")
    against = attack.against or kind.defender(state, order.to)
    if not against:
        raise Illegal(f"No enemy is in {order.to}. /zone shows what is there.")
    if not attack.sea and not foes(state, order.power, order.to):
        against = state.owner(order.to) or against
    return replace(attack, against=against)


def _middle(path: Path, goal: str) -> Path:
    """Ships stop short of a port, in its sea zone, which is then the last of the way."""
    return path[1:-1] if path[-1] == goal else path[1:] or path


def _by_path(parts: tuple[Mission, ...], parties: list[Party], goal: str) -> tuple[Mission, ...]:
    """Those that come from elsewhere cross other zones, which matters to interceptors."""
    ways = {group.times(0): path for group, path in parties}
    found: list[Mission] = []
    for part in parts:
        flying = [g for g in part.units + part.escorts if replace(g, bound="", count=0) in ways]
        way = {g: ways[replace(g, bound="", count=0)] for g in flying}
        strays = {p for p in way.values() if (p[0], _middle(p, goal)) != (part.source, part.via)}
        for path in (None, *sorted(strays)):
            units, escorts = (
                tuple(g for g in force if (way.get(g) if way.get(g) in strays else None) == path)
                for force in (part.units, part.escorts)
            )
            moved = part
            if path:
                moved = replace(part, source=path[0], via=_middle(path, goal), cargo=())
            if units or escorts or part.count or moved.cargo:
                found.append(replace(moved, units=units, escorts=escorts))
    return tuple(found)


def _escorts(play: Play, order: Order, attack: Attack) -> list[Party]:
    """Those with no base named start with the raiders, or else wherever they can."""
    mission = order.mission
    assert mission is not None
    parties: list[Party] = []

    def able(name: Group, zone: str) -> None:
        trial = Play(play.state)
        flying = merge(group for group, _ in _gather(trial, order, (name,), zone))
        alone = replace(mission, units=(), escorts=flying)
        keep(trial, replace(attack, missions=(*attack.missions, alone)))
        check_landings(play.state, trial.state, order.power)

    for named in sorted(mission.escorts, key=lambda group: not group.origin):
        name = replace(named, origin="")
        if named.origin or can(able, name, order.source):
            bases = {named.origin or order.source: name.count}
        else:
            bases = find_sources(play.state, name, able, f"{order.to} and land", AFTER_ESCORTS)
        for zone, count in bases.items():
            parties += _gather(play, order, (name.times(count),), zone)
    return parties


def _gather(
    play: Play, order: Order, named: Force, source: str, passengers: Force = ()
) -> list[Party]:
    """Take units off the board, as they will be on arrival."""
    parties: list[Party] = []
    # Troops aboard come with their ship, and aircraft take off from it.
    movers = (g for g in named if ABOARD not in g.marks or play.ruleset.domain(g) == "air")

    def able(name: Group, zone: str) -> None:
        _send(play.state, order, name, zone)
        for troops in passengers:
            _fresh(play.state, troops.times(min(troops.count, name.count)), zone)

    for name in merge(replace(group.unmarked(ABOARD), hold=0) for group in movers):
        sources = {source: name.count} if source else find_sources(play.state, name, able, order.to)
        for zone, count in sources.items():
            for group, path in _send(play.state, order, name.times(count), zone):
                cargo = cargo_of(play.state, zone, group)
                arrived = after(play, (group, path)).marked(MOVED)
                lift(play, zone, (group, *cargo))
                if path[-1] != order.to:
                    arrived = replace(arrived.marked(OFFING), origin=path[-1])
                    cargo = tuple(replace(g, origin=path[-1]) for g in cargo)
                held = max((g.hold for g, _ in parties), default=0)
                parties += [
                    (replace(g, hold=held + 1) if cargo else g, path)
                    for g in join((arrived, *cargo), ())
                ]
    return parties


def _send(state: State, order: Order, name: Group, zone: str) -> list[Party]:
    assert order.mission is not None
    pool = candidates(state, name, zone, True)
    via = order.via if zone == order.source or not order.source else ()
    domain = state.ruleset.domain(name)
    if domain == "land":
        raise Illegal(f"{describe(state.ruleset, [name])} cannot go on that mission. Leave it out.")
    if domain == "sea" and not state.zone(zone).sea:
        raise Illegal("Ships in port put to sea first, with /port leave.")
    shore = [] if state.zone(order.to).sea else coast(state, order.to)
    clear = [sea for sea in shore if not has_ships(state, foes(state, order.power, sea))]
    if domain == "air":
        goals = [order.to, *clear * kinds(state)[order.mission.kind].from_sea]
    else:
        goals = [sea for sea in shore if sea in via[-1:]] or clear or shore or [order.to]
    return nearest_of(state, name, zone, via, goals, True, pool)


def nearest_of(
    state: State, name: Group, zone: str, via: Path, goals: list[str], combat: bool, pool: Force
) -> list[Party]:
    """The units, sent to whichever of these zones is the shortest way."""
    ways, refusals = [], []
    for goal in goals:
        try:
            ways.append(send(state, name, zone, (*via, goal), combat, (), pool))
        except Illegal as refusal:
            refusals.append(refusal)
    if not ways:
        raise refusals[0]
    return min(ways, key=lambda parties: max(len(path) for _, path in parties))


def _fresh(state: State, name: Group, zone: str, combat: bool = True) -> Force:
    free = candidates(state, name, zone, combat)
    pool = tuple(group for group in free if group.moves is None and MOVED not in group.marks)
    if size(pool) < name.count:
        raise too_few(state, name, zone, pool, combat)
    return take(pool, name.count)


def check_arrival(state: State, troops: Force, source: str, zone: str, combat: bool) -> None:
    """Troops are flown only to where they would be let in on foot."""
    for group in troops:
        if why := Router(Trip(state, group, source, combat)).entry(zone).bar:
            raise Illegal(f"{describe(state.ruleset, [group])} cannot be flown to {zone}: {why}.")


def _passengers(play: Play, named: Force, zone: str, goal: str) -> Force:
    found = tuple(group for name in named for group in _fresh(play.state, name, zone))
    check_arrival(play.state, found, zone, goal, combat=True)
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
    homes = dict.fromkeys(
        z for z, g in everywhere(state, order.power) if g.type in tally(mission.units)
    )
    if not source and len(homes) == 1:
        (source,) = homes
    elif not source and mission.units:

        def able(name: Group, zone: str) -> None:
            for group in (name, *mission.cargo):
                _fresh(state, group, zone, combat=False)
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
