"""Changing the record and the declarations as units come and go."""

from msgspec.structs import replace

from rules.play import Play
from rules.state import Attack, State
from rules.turn import attacks
from rules.units import ABOARD, Force, join, take, without


def less(force: Force, units: Force) -> Force:
    """A force without units like these, as far as it has them, nor cargo left with no ship."""
    for group in units:
        same = (g for g in force if (g.owner, g.type) == (group.owner, group.type))
        force = without(force, take(same, group.count))
    ships = {group.hold for group in force if ABOARD not in group.marks}
    return join((g for g in force if ABOARD not in g.marks or g.hold in ships), ())


def leave(play: Play, zone: str, units: Force) -> None:
    """Take units off a zone's record."""
    if zone in play.state.zones:
        play.update_zone(zone, units=less(play.state.zone(zone).units, units))


def enter(play: Play, zone: str, units: Force) -> None:
    play.update_zone(zone, units=join(play.state.zone(zone).units, units))


def stand_down(play: Play, zone: str, units: Force) -> None:
    """Take defenders out of a zone, whether it is attacked or not, before the battles begin."""
    leave(play, zone, units)
    if target := play.turn.target(zone):
        attacks.store(play, replace(target, defenders=less(target.defenders, units)))


def reinforce(play: Play, zone: str, sea: bool, power: str, units: Force) -> None:
    """Add defenders before the battles begin. In a landing's sea zone, that makes a battle."""
    attack = play.turn.target(zone) or Attack(zone, sea, power, stated=True, accepted=True)
    against = attack.against if attack.defenders else power
    attacks.store(play, replace(attack, against=against, defenders=join(attack.defenders, units)))


def defenders_in(state: State, zone: str) -> Force:
    """The enemies of the moving power in a zone: as declared, or else as on record."""
    target = state.turn.target(zone) if state.turn else None
    return target.defenders if target else attacks.last_declared(state, zone)
