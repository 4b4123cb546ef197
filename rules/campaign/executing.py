"""Carrying out one order: finding its units, and sending each kind its own way."""

from msgspec.structs import replace

from rules.campaign.ferrying import Crossing, ferry
from rules.campaign.hooks import DETOURS, Path, Trip
from rules.campaign.marching import alter, go, in_combat_move
from rules.campaign.position import access, foes, held, own
from rules.campaign.routes import Router
from rules.campaign.selecting import (
    Party,
    candidates,
    cargo_of,
    check_loads,
    find_sources,
    send,
    troops_of,
)
from rules.campaign.targets import BOMBARDS, add_wave, beaches, gunships
from rules.errors import Illegal
from rules.play import Play
from rules.state import Order, State, Wave
from rules.stats import total
from rules.units import ABOARD, Force, Group, merge, size, split, take, tally, without
from rules.wording import describe
from rules.zones import coast, hostile_sea


def execute(play: Play, order: Order) -> None:
    for part in _by_source(play, order):
        _from_one_zone(play, part)
    if order.bombard:
        _bombard(play, order, order.bombard, "")


def _by_source(play: Play, order: Order) -> list[Order]:
    """With no `from`, each type comes from the only place that it can."""
    if order.source:
        return [order]
    parts: dict[str, Force] = {}
    trial = Play(play.state)
    loose = merge(replace(g.unmarked(ABOARD), hold=0) for g in order.units)
    # Troops first: ships and partners may depend on where they go.
    for name in sorted(loose, key=lambda g: play.ruleset.domain(g) != "land"):

        def able(some: Group, zone: str) -> None:
            if zone == order.to and not (order.attack or play.state.zone(zone).contested):
                raise Illegal("They are there already.")
            one = replace(order, units=(some,), source=zone, bombard=())
            _from_one_zone(Play(trial.state), one, loose)

        for zone, count in find_sources(play.state, name, able, order.to).items():
            parts[zone] = (*parts.get(zone, ()), name.times(count))
            part = replace(order, units=(name.times(count),), source=zone)
            if play.ruleset.domain(name) == "land":
                _from_one_zone(trial, part, loose)
    return [replace(order, units=units, source=zone) for zone, units in parts.items()]


def _from_one_zone(play: Play, order: Order, company: Force = ()) -> None:
    for detour in play.ruleset.apply(DETOURS, play.state, ()):
        order = detour(play, order)
    state, ruleset = play.state, play.ruleset
    troops, rest = split(order.units, lambda group: ruleset.domain(group) == "land")
    ships, aircraft = split(rest, lambda group: ruleset.domain(group) == "sea")
    troops, aircraft = (
        merge(replace(g.unmarked(ABOARD), hold=0) for g in force if g.owner == order.power)
        for force in (troops, aircraft)
    )
    from_sea, to_sea = state.zone(order.source).sea, state.zone(order.to).sea
    if troops and not (from_sea and to_sea and ships):
        ships = _troops(play, order, troops, ships, company or troops)
    if ships and to_sea:
        _ships(play, order, ships, troops if from_sea else ())
    elif ships:
        _bombard(play, order, ships, order.source * from_sea)
    for name in aircraft:
        _aircraft(play, order, name)


def _troops(play: Play, order: Order, troops: Force, ships: Force, company: Force) -> Force:
    """March them, or ship them. Returns the named ships that have yet to move."""
    state = play.state
    wet = [zone for zone in (order.source, *order.via, order.to) if state.zone(zone).sea]
    seas = tuple(zone for zone in order.via if state.zone(zone).sea)
    if not (wet or ships):
        try:
            return _march(play, order, troops, company)
        except Illegal as by_land:
            if not (coast(state, order.source) and coast(state, order.to)):
                raise
            play.state, trial = state, Play(state)
            try:
                _ship(trial, order, troops, ())
            except Illegal as by_sea:
                overland = " by land." not in str(by_land)
                raise by_land if overland else by_sea from None
    if len(seas) < len(order.via):
        raise Illegal(
            "Boarding or landing is a land unit's whole move. List only sea zones in via:."
        )
    used = tally(voyage for voyage in _ship(play, order, troops, seas))
    return merge(
        ship.times(max(0, ship.count - used[ship.type])) for ship in merge(map(Group.bare, ships))
    )


def _ship(play: Play, order: Order, troops: Force, seas: Path) -> list[Group]:
    crossing = Crossing(order.power, troops, order.source, seas, order.to)
    if in_combat_move(play) and not play.state.zone(order.to).sea:
        _check_hostile(play.state, order)
    return [voyage.ship for voyage in ferry(play, crossing)]


def _march(play: Play, order: Order, troops: Force, company: Force) -> Force:
    state, combat = play.state, in_combat_move(play)
    if order.source == order.to and not order.via:
        return _stand_and_fight(play, order, troops)
    stops = (*order.via, order.to)
    parties = [
        party
        for name in troops
        for party in send(
            state, name, order.source, stops, combat, company,
            candidates(state, name, order.source, combat),
        )
    ]  # fmt: skip
    for group, path in parties:
        router = Router(Trip(state, group, order.source, combat, company))
        attacking = combat and _is_hostile(state, order)
        if combat and not router.taken(path):
            _check_hostile(state, order)
        go(play, (group, path), company, attacking)
    return ()


def _stand_and_fight(play: Play, order: Order, units: Force) -> Force:
    """Units that are in the zone with the enemy attack without moving."""
    state = play.state
    if not (in_combat_move(play) and foes(state, order.power, order.to)):
        raise Illegal(f"They are in {order.to} already. Say where they go.")
    there = own(state, order.power, order.to)
    if missing := tally(units) - tally(g for g in there if g.moves is None):
        lacking = (Group(order.power, type, count) for type, count in missing.items())
        raise Illegal(f"{order.to} has no unmoved {describe(state.ruleset, lacking)}. See /zone.")
    if not play.turn.attack(order.to):
        add_wave(play, order.to, Wave(merge(replace(g, hold=0) for g in there), order.to))
    return ()


def _is_hostile(state: State, order: Order) -> bool:
    return access(state, order.power, order.to).kind == "hostile" or state.zone(order.to).contested


def _check_hostile(state: State, order: Order) -> None:
    there = access(state, order.power, order.to)
    leaving = state.zone(order.source).contested
    if there.kind == "friendly" and not (_is_hostile(state, order) or leaving):
        raise _not_combat(order.to)


def _not_combat(zone: str) -> Illegal:
    return Illegal(
        f"No enemy holds {zone}, and a combat move must end in a hostile zone. Make that move "
        "after the battles; /done ends the combat move."
    )


def _fleet(play: Play, order: Order, ships: Force, troops: Force, stops: Path) -> list[Party]:
    """The ships that fit their names. Troops listed with them say which are meant."""
    state, combat, zone = play.state, in_combat_move(play), order.source
    parties: list[Party] = []
    waiting = tally(troops)
    for name in sorted(ships, key=lambda ship: not ship.hold):
        pool = without(candidates(state, name.bare() if not name.damage else name, zone, combat),
                       (g for g, _ in parties if g.type == name.type))  # fmt: skip
        pool = tuple(group for group in pool if group.count > 0)
        laden = [ship for ship in pool if troops_of(state, zone, ship)]
        if waiting and laden:
            chosen: list[Group] = []
            while laden and waiting and len(chosen) < name.count:
                loads = {ship: tally(troops_of(state, zone, ship)) for ship in laden}
                best = min(laden, key=lambda s: ((loads[s] - waiting).total(), -loads[s].total()))
                laden.remove(best)
                if loads[best] & waiting:
                    chosen.append(best)
                    waiting -= loads[best]
            pool = (*chosen, *(ship for ship in pool if ship not in chosen))
        else:
            check_loads(state, name, zone, pool)
        parties += send(state, name, zone, stops, combat, (), pool)
    if waiting:
        lacking = (Group(order.power, type, count) for type, count in waiting.items())
        raise Illegal(
            f"Those ships in {zone} do not carry {describe(state.ruleset, lacking)}. /zone shows "
            "their cargo."
        )
    return parties


def _ships(play: Play, order: Order, ships: Force, troops: Force) -> None:
    state, combat = play.state, in_combat_move(play)
    if not state.zone(order.source).sea:
        raise Illegal("Ships start in a sea zone. Move them by an order of their own.")
    if order.source == order.to and not order.via:
        _stand_and_fight(play, order, ships)
        return
    parties = _fleet(play, order, ships, troops, (*order.via, order.to))
    carriers = total(state, (group for group, _ in parties), "troops") > 0
    for group, path in parties:
        entry = Router(Trip(state, group, order.source, combat)).entry(order.to)
        excused = carriers or _excused(state, order)
        enemy = bool(foes(state, order.power, order.to))
        forced = hostile_sea(state, order.to, order.power) or entry.takes
        attacking = combat and (forced or (enemy and (order.attack or not excused)))
        passing = Router(Trip(state, group, order.source, combat)).taken(path)
        if combat and not (attacking or excused or passing):
            raise _not_combat(order.to)
        go(play, (group, path), attacking=attacking or bool(combat and play.turn.attack(order.to)))


def _excused(state: State, order: Order) -> bool:
    """Whether a combat move to a quiet sea zone is a flight, or in support of a landing."""
    assert state.turn is not None
    if state.zone(order.source).sea and hostile_sea(state, order.source, order.power):
        return True
    there = own(state, order.power, order.to)
    landing = any(order.to in beaches(attack) for attack in state.turn.attacks)
    return landing or any(g.moves is not None or troops_of(state, order.to, g) for g in there)


def _aircraft(play: Play, order: Order, name: Group) -> None:
    state, combat = play.state, in_combat_move(play)
    if order.source == order.to:
        _stand_and_fight(play, order, (name,))
        return
    pool = candidates(state, name, order.source, combat)
    parties = send(state, name, order.source, (*order.via, order.to), combat, (), pool)
    if state.zone(order.to).sea:
        attacking = combat and bool(foes(state, order.power, order.to))
        if combat and not (attacking or _excused(state, order)):
            raise _not_combat(order.to)
        attacking = attacking and (order.attack or not _excused(state, order))
    else:
        attacking = combat and _is_hostile(state, order)
        if combat and not (attacking or hostile_sea(state, order.source, order.power)):
            raise _not_combat(order.to)
        if not attacking and not held(state, order.power, order.to):
            raise Illegal(
                f"{describe(state.ruleset, [name.bare()])} cannot land in {order.to}: aircraft "
                "land only where their side has been since the turn began."
            )
    for party in parties:
        go(play, party, attacking=attacking or bool(combat and play.turn.attack(order.to)))


def _bombard(play: Play, order: Order, ships: Force, source: str) -> None:
    """Ships named in an attack on a territory join its landing, and bombard if they can."""
    attack = play.turn.attack(order.to) if in_combat_move(play) else None
    shore = beaches(attack) if attack else []
    if not shore:
        raise Illegal(
            f"Ships cannot enter {order.to}. To bombard it, land troops there in the combat move "
            "first. To sail, name a sea zone."
        )
    beach = next((sea for sea in shore if sea in (*order.via, source)), shore[-1])
    for name in merge(map(Group.bare, ships)):
        there = [g for g in own(play.state, order.power, beach) if g.type == name.type]
        idle = [g for g in there if not any(mark.startswith(BOMBARDS) for mark in g.marks)]
        missing = name.count - (size(idle) if source in ("", beach) else 0)
        if missing > 0:
            execute(
                play,
                Order(order.power, (name.times(missing),), source * (source != beach), (), beach),
            )
        able = [
            g for g in gunships(play.state, beach) if (g.owner, g.type) == (name.owner, name.type)
        ]
        idle = [g for g in able if not any(mark.startswith(BOMBARDS) for mark in g.marks)]
        if not able and ships is order.bombard:
            raise Illegal(f"{describe(play.ruleset, [name])} cannot bombard. Leave it out.")
        for ship in take(sorted(idle, key=lambda g: g.moves is None), name.count):
            told = replace(ship.marked(BOMBARDS + order.to), moves=0)
            alter(play, beach, ship, told, cargo_of(play.state, beach, ship))
