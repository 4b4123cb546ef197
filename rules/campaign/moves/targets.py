"""The turn's attacks, kept true to the position. The units themselves stand in the zones."""

from collections import Counter

from msgspec.structs import replace

from rules.campaign.hooks import LOT, Lot
from rules.campaign.position import everywhere, foes, own, turn_of
from rules.play import Play
from rules.state import Attack, State, Wave
from rules.stats import rate
from rules.turn.attacks import last_declared
from rules.turn.missions import unanswerable
from rules.turn.muster import declared
from rules.units import OFFSHORE, PATROL, SEABORNE, TURN, Force, Group, merge, size, take, without
from rules.zones import hostile_sea

BOMBARDS = f"{TURN}bombards:"  # the territory that a ship was told to fire at
DIVED = f"{TURN}dived"  # has submerged in place of a battle


def target(play: Play, zone: str) -> Attack:
    """What is declared against a zone, begun if need be."""
    state, power = play.state, play.turn.power
    if attack := play.turn.target(zone):
        return attack
    defenders = last_declared(state, zone)
    strength: Counter[str] = Counter()
    for group in defenders:
        strength[group.owner] += group.count
    owner = state.owner(zone)
    if strength and (owner not in strength or state.zone(zone).sea):
        owner = strength.most_common(1)[0][0]
    if state.ruleset.allied(owner, power) or not owner:
        owner = "" if state.zone(zone).sea else "neutral"
    return Attack(zone, state.zone(zone).sea, owner, defenders=defenders, stated=True)


def keep(play: Play, attack: Attack) -> None:
    play.update_turn(targets=tuple({a.zone: a for a in (*play.turn.targets, attack)}.values()))


def add_wave(play: Play, zone: str, wave: Wave) -> None:
    """Units that came the same way are shown together."""
    attack = target(play, zone)
    waves = list(attack.waves)
    for at, old in enumerate(waves):
        same_way = (old.source, old.via) == (wave.source, wave.via)
        if same_way and old.units[0].owner == wave.units[0].owner:
            waves[at] = replace(old, units=merge(old.units + wave.units))
            break
    else:
        waves.append(wave)
    keep(play, replace(attack, waves=tuple(waves)))


def survey(play: Play) -> None:
    """Add what follows from the moves: ships that must fight where they lie, and bombardment."""
    state, turn = play.state, play.turn
    there = {name for power in turn.movers for name, _ in everywhere(state, power)}
    for name, zone in state.zones.items():
        if name not in there or not (zone.sea or turn.attack(name)):
            continue
        mine = tuple(g for power in turn.movers for g in own(state, power, name))
        if not mine:
            continue
        attack = turn.attack(name)
        if attack or (zone.sea and _cornered(state, name, mine)):
            if turn.partners:
                keep(play, target(play, name))
                mine = tuple(g for g in mine if g.owner in play.state.attackers(name))
            listed = declared(attack) if attack else ()
            if resident := _beyond(mine, tuple(g for g in listed if SEABORNE not in g.marks)):
                add_wave(play, name, Wave(resident, name))
    for attack in play.turn.targets:
        attack = replace(attack, defenders=last_declared(state, attack.zone))
        # Nobody is asked about an empty zone, and a neutral has nobody to ask.
        unasked = (
            not (attack.defenders or attack.missions) or attack.against not in state.ruleset.powers
        )
        keep(
            play,
            replace(
                attack,
                bombard=_guns(play.state, attack),
                accepted=unasked or unanswerable(state, attack),
            ),
        )


def _cornered(state: State, sea: str, mine: Force) -> bool:
    return any(
        hostile_sea(state, sea, g.owner) and foes(state, g.owner, sea)
        for g in mine
        if state.ruleset.domain(g) == "sea"
        and (not state.ruleset.has(g, "submarine") or lot(state, sea, g) == "fights")
    )


def lot(state: State, sea: str, submarine: Group) -> Lot:
    return state.ruleset.apply(LOT, (state, sea, submarine), "free")


def submerging(state: State, zone: str, group: Group) -> bool:
    """Whether it is a submarine that slips out of a battle that it would have to fight."""
    hidden = state.ruleset.has(group, "submarine") and lot(state, zone, group) == "submerges"
    return hidden and not turn_of(state).attack(zone)


def submerge(play: Play) -> None:
    """Mark those as the combat move closes, as a retreat may yet bring warships to others."""
    state = play.state
    for power in play.turn.movers:
        for zone, group in everywhere(state, power):
            if submerging(state, zone, group) != (DIVED in group.marks):
                changed = replace(group, marks=group.marks ^ {DIVED}).unmarked()
                units = (changed if g == group else g for g in play.state.zone(zone).units)
                play.update_zone(zone, units=merge(units))


def _beyond(there: Force, listed: Force) -> Force:
    rest = merge(replace(g, hold=0) for g in there if PATROL not in g.marks)
    for group in listed:
        same = [g for g in rest if (g.owner, g.type) == (group.owner, group.type)]
        same.sort(key=lambda g: g.moves != group.moves)
        rest = without(rest, take(same, group.count))
    return rest


def beaches(attack: Attack) -> list[str]:
    return list(dict.fromkeys(g.origin for g in declared(attack) if SEABORNE in g.marks))


def gunships(state: State, sea: str) -> Force:
    assert state.turn is not None
    ships = (group for power in state.turn.movers for group in own(state, power, sea))
    return tuple(rating.group for rating in rate(state, ships, "bombard") if rating.value)


def _guns(state: State, attack: Attack) -> Force:
    """Ships told to bombard, and those that sailed in untold, for their zone's largest battle."""
    assert state.turn is not None
    found: list[Group] = []
    for sea in beaches(attack) if attack.defenders else ():
        served = [other for other in state.turn.attacks if sea in beaches(other)]
        largest = max(served, key=lambda other: size(other.defenders)).zone == attack.zone
        for ship in gunships(state, sea):
            told = [mark for mark in ship.marks if mark.startswith(BOMBARDS)]
            untold = largest and ship.moves is not None and not state.turn.attack(sea)
            if (told == [BOMBARDS + attack.zone]) if told else untold:
                gun = Group(ship.owner, ship.type, ship.count, ship.damage, origin=sea)
                found.append(gun.marked(OFFSHORE))
    return merge(found)
