"""The attackers of each declared battle, with landings put aboard the ships that carry them."""

from msgspec.structs import replace

from rules.combat.cargo import fewest_transports, stow
from rules.combat.scene import Scene
from rules.dice.volley import Role
from rules.memo import remembered
from rules.state import Attack, Battle, State
from rules.turn.sources import SAILED, sailed_from
from rules.units import (
    ABOARD,
    SEABORNE,
    Force,
    Group,
    join,
    merge,
    size,
    split,
    take,
    tally,
    without,
)


@remembered
def declared(attack: Attack) -> Force:
    groups = [group for wave in attack.waves for group in wave.units]
    if not any(group.hold for group in groups):
        return merge(groups)
    force: Force = ()
    for wave in attack.waves:
        force = join(force, wave.units)
    return force


def landings(state: State) -> dict[str, str]:
    """Each sea zone that troops land from, with a territory that they land in."""
    attacks = state.turn.attacks if state.turn else ()
    return {
        g.origin: a.zone for a in attacks for g in declared(a) if SEABORNE in g.marks and g.origin
    }


def muster(state: State, attack: Attack) -> Force:
    """Who is there as the battles start. Troops wait aboard while their sea is fought for."""
    assert state.turn is not None
    force = declared(attack)
    if state.holds_board and attack.sea:
        return _fleet(state, attack.zone)
    if not attack.sea:
        ships = merge(ship.unmarked(SAILED + sailed_from(ship)) for ship in attack.bombard)
        return (*(group for group in force if not _held_up(state, group)), *ships)
    # All the attacker's ships in the zone fight, those that he listed only as bombarding too.
    guns = [g for a in state.turn.attacks for g in a.bombard if g.origin == attack.zone]
    for power in dict.fromkeys(gun.owner for gun in guns):
        meant, there = (tally(g for g in ships if g.owner == power) for ships in (guns, force))
        force += tuple(Group(power, type, n) for type, n in (meant - there).items())
    cargo = [
        Group(group.owner, group.type, group.count, bound=landing.zone)
        for landing in state.turn.attacks
        for group in declared(landing)
        if group.origin == attack.zone and _held_up(state, group)
    ]
    return _embark(state, force, cargo) if cargo else force


def _fleet(state: State, sea: str) -> Force:
    """On the board they are there already, with their cargo."""
    assert state.turn is not None
    units, movers = state.zone(sea).units, state.attackers(sea)
    holds = {g.hold for g in units if g.owner in movers and ABOARD not in g.marks}
    return tuple(g for g in units if (g.hold in holds if ABOARD in g.marks else g.owner in movers))


def afloat_in(state: State, sea: str) -> Force:
    """What the moving power has declared in a sea zone, whether to fight there or only to land."""
    assert state.turn is not None
    attack = state.turn.attack(sea)
    if attack is None:
        attack = Attack(sea, True, "")
        state = replace(state, turn=replace(state.turn, targets=(*state.turn.attacks, attack)))
    return muster(state, attack)


def _held_up(state: State, group: Group) -> bool:
    return SEABORNE in group.marks and bool(state.turn and state.turn.attack(group.origin))


def _embark(state: State, fleet: Force, cargo: list[Group]) -> Force:
    """Cargo that the fleet already lists is the same units, declared twice."""
    unlisted = []
    for group in cargo:
        same = (
            g
            for g in fleet
            if ABOARD in g.marks and not g.bound and (g.owner, g.type) == (group.owner, group.type)
        )
        listed = take(same, group.count)
        fleet = (*without(fleet, listed), *(replace(g, bound=group.bound) for g in listed))
        unlisted.append(group.times(group.count - size(listed)))
    if not merge(unlisted):
        return merge(fleet)
    troops, ships = split(fleet, lambda group: state.ruleset.domain(group) == "land")
    holds = {group.hold for group in troops}
    units = state.ruleset.units
    # A carrier that shares a hold with troops keeps its aircraft.
    emptied, others = split(
        ships,
        lambda g: g.hold in holds and ABOARD not in g.marks and "deck" not in units[g.type].stats,
    )
    ships = merge((*others, *(replace(ship, hold=0) for ship in emptied)))
    troops = merge([*(replace(g.unmarked(ABOARD), hold=0) for g in troops), *unlisted])
    # Troops cannot cross without transports, and every ship in the zone must fight.
    extra = fewest_transports(state, troops, tuple(ship for ship in ships if not ship.hold))
    return stow(state, merge((*ships, extra)), troops)


def preview(state: State, attack: Attack, role: Role = "attacker") -> Scene:
    """A side's scene as the battle would begin, for asking the rules about it."""
    assert state.turn is not None
    force = muster(state, attack) if attack.sea else declared(attack)
    battle = Battle(
        attack.zone,
        attack.sea,
        state.attacker(attack.zone),
        attack.against,
        force,
        attack.defenders,
    )
    return Scene(replace(state, battle=battle), role)
