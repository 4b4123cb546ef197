"""The steps of a turn that move pieces outside a battle, for its log and its summary."""

from collections import Counter
from collections.abc import Iterator
from typing import Literal

from msgspec.structs import replace

from rules.events import Note
from rules.state import Attack, State, Wave
from rules.turn.muster import declared, muster
from rules.turn.reading import escorts, mission_line, wave_line, wave_lines
from rules.turn.sources import sailed_from
from rules.units import ABOARD, SEABORNE, Force, Group, merge, size, tally
from rules.wording import describe, listed
from rules.zones import is_sea


class Step(Note, frozen=True, kw_only=True, tag="step"):
    """`units` leave `source` and stand in `to`. Either is empty if nobody has named it."""

    units: Force = ()
    source: str = ""
    to: str = ""
    via: tuple[str, ...] = ()
    cost: int = 0
    facilities: tuple[str, ...] = ()
    implied: str = ""  # in words, ships that end in `to` though no order has moved them
    phase: Literal["", "purchase", "combat_move", "noncombat_move", "mobilize"] = ""


def combat_moves(state: State) -> Iterator[Step]:
    """The declarations, once they can no longer change."""
    assert state.turn is not None
    ruleset = state.ruleset
    for order in state.turn.orders:  # on the board: loading, sailing to a beach, fleeing
        if not state.turn.target(order.to):
            line = wave_line(state, Wave(order.units, order.source, order.via))
            yield Step(f"To {order.to}: {line}.", quiet=True, phase="combat_move")
    for attack in state.turn.targets:
        step = Step(text="", quiet=True, to=attack.zone, phase="combat_move")
        for wave, units in zip(attack.waves, _counted_once(state, attack), strict=True):
            text = f"To {attack.zone}: {'; '.join(wave_lines(state, attack, wave))}."
            yield replace(step, text=text, units=units, source=wave.source, via=wave.via)
        for wave in () if state.holds_board else unlisted_ships(state, attack):
            text = f"To {attack.zone}, with the landing: {wave_line(state, wave)}."
            yield replace(step, text=text, units=wave.units, source=wave.source)
        for sea, wave in sailing_guns(state, attack):
            text = f"To {sea or 'the landing'}: {wave_line(state, wave)}."
            yield replace(step, text=text, units=wave.units, source=wave.source, to=sea)
        for sea, ships in () if state.holds_board else _implied_ships(state, attack):
            yield replace(step, text=f"To {sea or 'the coast'}: {ships}.", to=sea, implied=ships)
        if attack.bombard:
            ships = describe(ruleset, attack.bombard, state.turn.power)
            yield replace(step, text=f"Bombarding {attack.zone}: {ships}.")
        if fleet := escorts(state, attack):
            ships = describe(ruleset, fleet, state.turn.power)
            yield replace(step, text=f"Escorting the landing in {attack.zone}: {ships}.")
        for mission in attack.missions:
            units = mission.units + mission.escorts + mission.cargo
            # Ships that attack a port stay at sea.
            ashore = (g for g in units if ruleset.domain(g) != "sea" and ABOARD not in g.marks)
            yield replace(
                step,
                text=f"To {attack.zone}: {mission_line(state, attack, mission)}.",
                units=units if attack.sea else tuple(ashore),
                source=mission.source,
                via=mission.via,
            )


def unlisted_ships(state: State, attack: Attack) -> Iterator[Wave]:
    """The ships that a landing brings to a sea battle at a table, though its list omits them."""
    assert state.turn is not None
    if not attack.sea:
        return
    sources = {
        wave.source
        for landing in state.turn.attacks
        for wave in landing.waves
        if any(SEABORNE in group.marks and group.origin == attack.zone for group in wave.units)
    }
    # Only troops that begin at sea say where their transports do: those may sail to fetch others.
    start = sources.pop() if len(sources) == 1 else ""
    start *= bool(start) and is_sea(state, start)
    there, named_ships = muster(state, attack), declared(attack)

    def count(force: Force, ship: Group) -> int:
        return size(g for g in force if (g.owner, g.type) == (ship.owner, ship.type))

    ships = {(g.owner, g.type): g for g in there if state.ruleset.domain(g) == "sea"}
    for (owner, type), ship in ships.items():
        more = count(there, ship) - count(named_ships, ship)
        for source, named in _gun_sources(state, attack, ship).items():
            if (come := min(more, named)) > 0:
                more -= come
                yield Wave((Group(owner, type, come),), source)
        if more > 0:
            source = start * bool(state.ruleset.units[type].stats.get("troops"))
            if not source and count(state.zone(attack.zone).units, ship) >= more:
                source = attack.zone
            yield Wave((Group(owner, type, more),), source)


def _gun_sources(state: State, sea: Attack, ship: Group) -> Counter[str]:
    """Where such ships were said to come from to bombard, less those in the sea zone's own list."""
    assert state.turn is not None
    kind, sources = (ship.owner, ship.type), Counter[str]()
    for gun in (gun for landing in state.turn.attacks for gun in landing.bombard):
        if gun.origin == sea.zone and (gun.owner, gun.type) == kind and sailed_from(gun):
            sources[sailed_from(gun)] += gun.count
    for wave in sea.waves:
        sources[wave.source] -= size(g for g in wave.units if (g.owner, g.type) == kind)
    return +sources


def sailing_guns(state: State, attack: Attack) -> Iterator[tuple[str, Wave]]:
    """Ships that come to bombard from a sea zone that no attack brings them to, each with it."""
    assert state.turn is not None
    for gun in attack.bombard:
        source, sea = sailed_from(gun), gun.origin
        if source not in ("", sea) and not (state.turn.attack(sea) or sea in state.turn.fought):
            yield sea, Wave((Group(gun.owner, gun.type, gun.count, gun.damage),), source)


def _implied_ships(state: State, attack: Attack) -> Iterator[tuple[str, str]]:
    """With no battle at sea, nobody need say how many transports land, or where ships began."""
    assert state.turn is not None
    landed = [(w.source, g.origin) for w in attack.waves for g in w.units if SEABORNE in g.marks]
    for sea in dict.fromkeys(sea for _, sea in landed):
        if state.turn.attack(sea) or sea in state.turn.fought:
            continue
        guns = [gun for gun in attack.bombard if gun.origin == sea and not sailed_from(gun)]
        ships = [describe(state.ruleset, guns, state.turn.power)] * bool(guns)
        if any(to == sea and not (sea and source == sea) for source, to in landed):
            ships.append("the transports")
        if ships:
            yield sea, f"{listed(ships)} of the landing in {attack.zone}"


def _counted_once(state: State, attack: Attack) -> Iterator[Force]:
    """Each wave, less the cargo that is also declared as a landing."""
    assert state.turn is not None
    landing = tally(
        group
        for other in state.turn.attacks
        for group in declared(other)
        if SEABORNE in group.marks and group.origin == attack.zone
    )
    for wave in attack.waves:
        units = []
        for group in wave.units:
            twice = min(group.count, landing[group.type]) * (ABOARD in group.marks)
            landing[group.type] -= twice
            units.append(group.times(group.count - twice))
        yield merge(units)
