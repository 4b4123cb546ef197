"""Changing the record and the declarations as units come and go."""

from msgspec.structs import replace

from rules.play import Play
from rules.state import Attack, State
from rules.turn import attacks
from rules.units import ABOARD, PATROL, Force, join, take, without


def less(force: Force, units: Force, ashore: bool = False) -> Force:
    """A force without units like these, as far as it has them, nor cargo left with no ship.

    `ashore` says that the force is in a territory, where cargo in port is no part of the garrison.
    """
    for group in units:
        same = [g for g in force if (g.owner, g.type) == (group.owner, group.type)]
        if ashore and ABOARD not in group.marks:
            same = [g for g in same if ABOARD not in g.marks]
        same.sort(
            key=lambda g: (g.marks != group.marks, g.damage != group.damage, g.moves != group.moves)
        )
        force = without(force, take(same, group.count))
    ships = {group.hold for group in force if ABOARD not in group.marks}
    return join((g for g in force if ABOARD not in g.marks or g.hold in ships), ())


def leave(play: Play, zone: str, units: Force) -> None:
    """Take units off a zone's record."""
    if record := play.state.zones.get(zone):
        play.update_zone(zone, units=less(record.units, units, ashore=not record.sea))


def enter(play: Play, zone: str, units: Force) -> None:
    play.update_zone(zone, units=join(play.state.zone(zone).units, units))


def stand_down(play: Play, zone: str, units: Force) -> None:
    """Take defenders out of a zone, whether it is attacked or not, before the battles begin."""
    leave(play, zone, units)
    if target := play.turn.target(zone):
        left = less(target.defenders, units, ashore=not target.sea)
        attacks.store(play, replace(target, defenders=left))


def reinforce(play: Play, zone: str, sea: bool, power: str, units: Force) -> None:
    """Add defenders before the battles begin. In a landing's sea zone, that makes a battle."""
    attack = play.turn.target(zone) or Attack(zone, sea, power, stated=True, accepted=True)
    against = attack.against if attack.defenders else power
    if units and not (attack.waves or attack.missions or attack.defenders):
        attack = replace(attack, defenders=passed_by(play.state, zone))
    attacks.store(play, replace(attack, against=against, defenders=join(attack.defenders, units)))


def passed_by(state: State, sea: str) -> Force:
    """The enemies on record that a landing may ignore, until something makes it a battle.

    Warships are not among them: a landing that both sides accepted says that they have gone.
    """
    ruleset, there = state.ruleset, attacks.last_declared(state, sea)
    gone = tuple(
        g
        for g in there
        if ruleset.has(g, "surface") or (ruleset.domain(g) == "air" and PATROL not in g.marks)
    )
    return less(there, gone)


def defenders_in(state: State, zone: str) -> Force:
    """The enemies of the moving power in a zone: as declared, or else as on record."""
    target = state.turn.target(zone) if state.turn else None
    return target.at_least.defenders if target else attacks.last_declared(state, zone)
