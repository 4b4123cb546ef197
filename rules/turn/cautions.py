"""What the attacker is warned of, under the reading of each attack."""

from collections import Counter
from collections.abc import Iterator
from itertools import chain

from rules.combat.retreat import ways_out
from rules.memo import remembered
from rules.state import Attack, Mission, State, Wave
from rules.turn.hooks import REMINDERS
from rules.turn.muster import declared, muster, preview
from rules.turn.reading import reading, wave_line
from rules.turn.sources import sailed_from
from rules.units import SEABORNE, SPENT, Force, merge, take, tally
from rules.wording import describe, listed
from rules.zones import hostile_sea, is_sea, known_zones, new_name


@remembered
def readings(state: State) -> dict[str, tuple[str, ...]]:
    """Each declared attack as the attacker is shown it, with warnings."""
    return {
        attack.zone: (
            *reading(state, attack),
            *state.ruleset.apply(REMINDERS, (state, attack), ()),
            *(f"⚠ {text}" for text in (*_slips(state, attack), *_warnings(state, attack))),
        )
        for attack in (state.turn.targets if state.turn else ())
    }


def _slips(state: State, attack: Attack) -> Iterator[str]:
    """What a finger may have done at a table, where no board stands against it."""
    if state.holds_board:
        return
    for wave, times in Counter(attack.waves).items():
        if times > 1:
            yield f"{wave_line(state, wave)} is declared {times} times, and all of them attack."
    if unlisted := _unlisted(state, attack):
        yield (
            f"On record in {attack.zone} too: {describe(state.ruleset, unlisted)}. "
            "All your units there fight, so list any that remain. The rest come off the record."
        )
    if bases := _enemy_bases(state, attack):
        yield f"On record, the enemy holds {listed(bases)}, where aircraft start. Check, or /edit."
    if not state.board.places:
        known = known_zones(state)
        ways = [(party.source, *party.via) for party in _parties(attack)]
        for name in dict.fromkeys(filter(None, chain([attack.zone], *ways))):
            if name not in state.zones and (doubt := new_name(name, known[: known.index(name)])):
                yield doubt


def _parties(attack: Attack) -> list[Wave | Mission]:
    return [*attack.waves, *attack.missions]


def _unlisted(state: State, attack: Attack) -> Force:
    """The attacker's ships and aircraft on record in a sea battle's zone that no list has."""
    assert state.turn is not None
    if not (attack.sea and attack.waves):
        return ()
    owners = {group.owner for group in declared(attack)}
    ships = tuple(
        group.bare()
        for group in state.zone(attack.zone).units
        if group.owner in owners and state.ruleset.domain(group) != "land"
        if SPENT not in group.marks
    )
    come = [g for w in attack.waves if w.source not in ("", attack.zone) for g in w.units]
    others = [other for other in state.turn.targets if other is not attack]
    gone = [g for a in others for o in _parties(a) if o.source == attack.zone for g in o.units]
    gone += [g for a in others for g in a.bombard if g.origin != sailed_from(g) == attack.zone]
    left = tally((*ships, *come)) - tally((*muster(state, attack), *gone))
    return merge(
        g for type, n in left.items() for g in take([s for s in ships if s.type == type], n)
    )


def _enemy_bases(state: State, attack: Attack) -> list[str]:
    assert state.turn is not None
    enemies = state.ruleset.enemies(state.turn.power)
    bases = (
        order.source
        for order in _parties(attack)
        if any(state.ruleset.domain(group) == "air" for group in order.units)
    )
    return [
        name
        for name in dict.fromkeys(filter(None, bases))
        if state.owner(name) in enemies and not (is_sea(state, name) or state.zone(name).contested)
    ]


def _warnings(state: State, attack: Attack) -> list[str]:
    assert state.turn is not None
    ruleset, turn = state.ruleset, state.turn
    force = declared(attack)
    found = []
    for sea in dict.fromkeys(g.origin for g in force if SEABORNE in g.marks and g.origin):
        opposed = (there := turn.attack(sea)) and (there.defenders or there.blank)
        if opposed and any(ship.origin == sea for ship in attack.bombard):
            found.append(f"A sea battle in {sea} stops the bombardment.")
        if not (there or state.holds_board) and hostile_sea(state, sea, turn.power):
            found.append(f"Enemy warships were last seen in {sea}. If they still are, attack it.")
    overland = [g for g in force if ruleset.domain(g) != "air" and SEABORNE not in g.marks]
    hostile = [
        name
        for name in dict.fromkeys(group.origin for group in overland)
        if name
        and not is_sea(state, name)
        and state.owner(name) in ruleset.enemies(turn.power)
        and not turn.attack(name)
    ]
    if hostile:
        found.append(f"On record, the enemy holds {listed(hostile)}. Attack there too, or /edit.")
    if overland and not any(turn.attack(group.origin) for group in overland):
        ways = ways_out(preview(state, attack))
        if all(ruleset.domain(group) == "air" for way in ways for group in way.units):
            found.append("There is no friendly zone to retreat to.")
    return found
