"""Building up and changing a turn's declared attacks."""

import re
from collections import Counter

from msgspec import Struct
from msgspec.structs import replace

from rules.combat import forces
from rules.errors import Ambiguous, Illegal, Malformed
from rules.notation.names import read_power
from rules.notation.units import Reading
from rules.notation.zones import names_zone
from rules.play import Play
from rules.state import Attack, State, Wave
from rules.turn.hooks import BARS, DEFENDERS
from rules.turn.muster import declared, muster
from rules.turn.routes import arrive
from rules.turn.sources import read_sourced, sailed
from rules.units import AIRBORNE, SEABORNE, SPENT, Force, merge, tally
from rules.wording import listed
from rules.zones import HARBOUR, hostile_sea, is_known, is_sea, known_zones, read_place

MOST_ATTACKS = 25  # a menu holds no more
LONGEST_WAY = 20


class Declaration(Struct, frozen=True):
    """An attack as typed. `seated` are the powers that have players."""

    zone: str
    units: str
    source: str = ""
    via: str = ""
    defenders: str = ""
    against: str = ""
    bombard: str = ""
    seated: tuple[str, ...] = ()


def declare(play: Play, typed: Declaration) -> Attack:
    """Add a declaration to the turn's attack on its zone, or start one."""
    state, power = play.state, play.turn.power
    zone = read_place(state, typed.zone)
    units = forces.read(state, "units", typed.units, power).force
    stated = read_defenders(state, typed)
    sea = _at_sea(state, zone, units, stated.force if stated else (), bool(typed.bombard))
    attack = open_target(play, zone, sea, typed, stated)
    state = play.state
    source, via = read_route(state, typed)
    if not attack.waves and attack.missions and not stated:
        attack = unstated(state, attack)  # a raider lists only what can fire at him
    attack = _fight_on(state, attack, source)
    ships = forces.transports(state, units) * (not attack.sea)
    wave = Wave(forces.attackers(state, power, units, attack.sea), source, via, ships)
    wave = replace(wave, units=arrive(state, zone, attack.sea, wave))
    if wave.units:
        attack = replace(attack, waves=(*attack.waves, wave))
    if typed.bombard:
        guns = read_sourced(
            state, "bombard", typed.bombard, lambda t: forces.read(state, "bombard", t, power).force
        )
        guns = forces.bombarding(state, power, guns, attack.sea)
        landed = [g for g in (*wave.units, *declared(attack)) if SEABORNE in g.marks]
        guns = tuple(sailed(ship, landed[0].origin if landed else "") for ship in guns)
        attack = replace(attack, bombard=merge(attack.bombard + guns))
    _check_landing(state, wave)
    store(play, replace(attack, accepted=False))
    return attack


def read_defenders(state: State, typed: Declaration) -> Reading | None:
    return forces.read(state, "defenders", typed.defenders, "") if typed.defenders else None


def open_target(
    play: Play, zone: str, sea: bool, typed: Declaration, stated: Reading | None
) -> Attack:
    """What is declared against a zone, begun if need be, with the defenders as typed."""
    state = play.state
    attack = play.turn.target(zone)
    if attack is None:
        _check_target(state, zone)
        attack = unstated(state, Attack(zone, sea, "", defenders=last_declared(state, zone)))
    if typed.against or not attack.against:
        shown = stated.force if stated else attack.at_least.defenders
        attack = _against(attack, _defender(state, zone, typed, shown))
    # The zone's own kind and facilities must be on record before the rest is read against them.
    store(play, replace(attack, facilities=(stated and stated.facilities) or attack.facilities))
    if stated:
        attack = with_defenders(play.state, attack, stated.force, stated.facilities)
        store(play, attack)
    return attack


def read_route(state: State, typed: Declaration) -> tuple[str, tuple[str, ...]]:
    steps = list(filter(str.strip, re.split(r"->|[,>→]", typed.via)))
    if len(steps) > LONGEST_WAY:
        raise Illegal(f"via: is limited to {LONGEST_WAY} zones. Name only those that matter.")
    source = read_source(state, typed.source) if typed.source else ""
    return source, tuple(read_place(state, name) for name in steps)


def read_source(state: State, text: str) -> str:
    """With no map any words pass for a zone, so only a comma shows that there are several."""
    board, parts = state.board, re.split(r"[,+&]| and ", text)
    if board.places:
        several = len(parts) > 1 and all(names_zone(part, board) for part in parts)
        several = several and not names_zone(text, board)
    else:
        several = "," in text.strip(" ,") and read_place(state, text) not in known_zones(state)
    if several:
        raise Malformed(
            "from: takes one zone. For several, leave it out and name them in units, "
            "as in: 2 inf from Poland, 1 tank from Germany."
        )
    return read_place(state, text)


def _fight_on(state: State, attack: Attack, source: str) -> Attack:
    """Units in a contested zone join any attack there, unless a list `from` it restates them."""
    assert state.turn is not None
    zone = state.zone(attack.zone)
    if not zone.contested:
        return attack
    if source == attack.zone:
        return replace(attack, waves=tuple(w for w in attack.waves if w.source != source))
    there = tuple(group for group in zone.units if group.owner == state.turn.power)
    return (
        replace(attack, waves=(Wave(there, attack.zone),)) if there and not attack.waves else attack
    )


def check(play: Play, attack: Attack) -> None:
    forces.check_attack(play.state, declared(attack) + attack.bombard, attack.sea)
    # A landing also swells the battle in its sea zone.
    swollen = {attack.zone, *(group.origin for group in declared(attack))}
    for other in play.turn.attacks:
        if other.zone in swollen:
            forces.check_size(muster(play.state, other))


def store(play: Play, attack: Attack) -> None:
    attacks = {a.zone: a for a in (*play.turn.targets, attack)}
    if len(attacks) > MOST_ATTACKS and not play.state.holds_board:
        raise Illegal(f"One /fight is limited to {MOST_ATTACKS} attacks. Fight these first.")
    play.update_turn(targets=tuple(attacks.values()))


def with_defenders(
    state: State, attack: Attack, force: Force, facilities: tuple[str, ...] = ()
) -> Attack:
    """The attack with its defenders restated. Units without an owner are the defender's."""
    assert state.turn is not None
    force = merge(replace(group, owner=group.owner or attack.against) for group in force)
    force = state.ruleset.apply(DEFENDERS, (state, attack.zone), force)
    port = state.ruleset.apply(HARBOUR, (state, attack.zone), False)
    force = forces.defenders(state, state.turn.power, force, attack.sea, port)
    owners = _owners(force)
    against = attack.against if not owners or attack.against in owners else owners[0]
    facilities = facilities or attack.facilities
    return replace(
        attack, defenders=force, seen=(), against=against, facilities=facilities, stated=True
    )


def unstated(state: State, attack: Attack) -> Attack:
    """The attack with defenders that are no player's word for its battle."""
    if attack.defenders and not lists_all(state, attack):
        attack = replace(attack, defenders=(), seen=attack.defenders)
    return replace(attack, stated=False)


def lists_all(state: State, attack: Attack) -> bool:
    """Whether defenders from the record or from a raider are a zone's whole garrison.

    A raider who names troops has listed more than can fire at him, and so everything.
    """

    def troops(force: Force) -> Counter[str]:
        ashore = (g for g in force if state.ruleset.domain(g) == "land" and not g.hold)
        return tally(g for g in ashore if not state.ruleset.has(g, "anti-air"))

    if state.holds_board or state.zone(attack.zone).declared:
        return True
    return bool(troops(attack.defenders) - troops(last_declared(state, attack.zone)))


def _owners(force: Force) -> list[str]:
    """The powers in a force, the largest first."""
    counts: Counter[str] = Counter()
    for group in force:
        counts[group.owner] += group.count
    return [owner for owner, _ in counts.most_common() if owner]


def _against(attack: Attack, power: str) -> Attack:
    if attack.stated:
        renamed = (
            replace(g, owner=power) if g.owner == attack.against else g for g in attack.defenders
        )
        attack = replace(attack, defenders=merge(renamed))
    return replace(attack, against=power)


def last_declared(state: State, zone: str) -> Force:
    assert state.turn is not None
    power, units = state.attacker(zone), state.zone(zone).units
    force = tuple(
        g for g in units if state.at_war(g.owner, power) and g.marks.isdisjoint({AIRBORNE, SPENT})
    )
    return state.ruleset.apply(DEFENDERS, (state, zone), force)


def _check_target(state: State, zone: str) -> None:
    assert state.turn is not None
    place = state.board.places.get(zone)
    if place and place.impassable:
        raise Illegal(f"{zone} cannot be entered on this board. Check the zone's name.")
    if zone in state.turn.fought:
        raise Illegal(f"{zone} has been fought over this turn. End the turn with /done first.")
    if bars := state.ruleset.apply(BARS, (state, zone), ()):
        raise Illegal(" ".join(bars))
    owner = state.owner(zone)
    ours = not is_sea(state, zone) and state.ruleset.allied(owner, state.turn.power)
    if ours and not state.zone(zone).contested:
        raise Illegal(
            f"{zone} belongs to {state.ruleset.power_name(owner)}, on your side. "
            "If that is wrong, correct it with /edit."
        )


def _at_sea(state: State, zone: str, units: Force, defenders: Force, bombarded: bool) -> bool:
    """A name that settles nothing is land or sea by its units."""
    if is_known(state, zone):
        return is_sea(state, zone)
    if forces.has_ships(state, defenders):
        by_land = forces.has_troops(state, units) and not forces.has_ships(state, units)
        return not (by_land and state.ruleset.apply(HARBOUR, (state, zone), False))
    landing = bombarded or forces.has_troops(state, (*units, *defenders))
    return forces.has_ships(state, units) and not landing


def _defender(state: State, zone: str, typed: Declaration, force: Force) -> str:
    assert state.turn is not None
    ruleset, power = state.ruleset, state.turn.power
    enemies = ruleset.enemies(power)
    if typed.against:
        named = read_power(typed.against, ruleset)
        if named not in enemies:
            raise Illegal(
                f"{ruleset.power_name(named)} is on your side. Name an enemy in against:."
            )
        return named
    owner = "" if is_sea(state, zone) else state.owner(zone)
    owners = [p for p in _owners(force) if p in enemies]
    unnamed = not force or any(not group.owner for group in force)
    if owner in enemies and (unnamed or owner in owners or not owners):
        return owner
    if owners and not unnamed:
        return owners[0]
    known = _owners(last_declared(state, zone))
    # In `2 US inf 1 ftr` the owner is named once for all. In `2 inf, 1 US ftr` he is a guest.
    leading = owners if force and force[0].owner in owners else []
    # A sea zone that is said to be empty only needs someone to agree.
    ashore = _coast_defenders(state, zone)[:1] if typed.defenders and not force else []
    for candidates in (known, ashore, [p for p in enemies if p in typed.seated], enemies, leading):
        if len(candidates) == 1:
            return candidates[0]
    names = listed(map(ruleset.power_name, enemies), "or")
    raise Ambiguous(f"Who defends {zone}? Add against: with {names}.")


def _coast_defenders(state: State, sea: str) -> list[str]:
    """Those who face a landing from the sea zone, and then the enemies who hold its coast."""
    assert state.turn is not None
    landings = (a for a in state.turn.attacks if any(g.origin == sea for g in declared(a)))
    powers = (*(a.against for a in landings), *map(state.owner, state.neighbours(sea)))
    return [power for power in powers if power in state.ruleset.enemies(state.turn.power)]


def _check_landing(state: State, wave: Wave) -> None:
    assert state.turn is not None
    for group in wave.units:
        fought_for = SEABORNE in group.marks and group.origin in state.turn.fought
        if fought_for and hostile_sea(state, group.origin, state.turn.power):
            raise Illegal(f"Enemy warships still hold {group.origin}, so nothing lands from it.")


def find(state: State, text: str) -> tuple[Attack, str]:
    """The attack that `text` starts by naming, as `Karelia: …`, and the rest of it."""
    assert state.turn is not None
    attacks = state.turn.targets
    for attack in sorted(attacks, key=lambda attack: -len(attack.zone)):
        named = re.match(rf"{re.escape(attack.zone)}\s*(?::|$)", text, re.I)
        if named:
            return attack, text[named.end() :].strip()
    name, _, rest = text.partition(":")
    zones = listed((attack.zone for attack in attacks), "or")
    if not name.strip():
        raise Malformed(f"Say which attack: {zones}.")
    if found := state.turn.target(read_place(state, name)):
        return found, rest.strip()
    raise Illegal(f"No attack is declared on {name.strip()}. Name {zones}.")
