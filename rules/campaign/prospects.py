"""Whether a power has anything to do in a phase."""

from rules.board.paths import distances
from rules.campaign.economy.placing import sites
from rules.campaign.economy.purchasing import can_buy
from rules.campaign.economy.treasury import purses, spendable
from rules.campaign.moves.purposes import hostile_land
from rules.campaign.moves.selecting import free_to_move
from rules.campaign.position import everywhere, foes, own, turn_of
from rules.state import State
from rules.stats import rate
from rules.units import ABOARD, MOVED
from rules.zones import coast

# What bases, a landing or a technology may add to a unit's move. Too much costs one tap at worst.
MARGIN = 1


def has_business(state: State, power: str) -> bool:
    phase = turn_of(state).phase
    if phase == "purchase":
        damaged = any(zone.damage and zone.owner == power for zone in state.zones.values())
        return any(
            can_buy(state, purse) or (damaged and spendable(state, purse))
            for purse in purses(state, power)
        )
    if phase == "combat_move":
        return _can_attack(state, power)
    if phase == "noncombat_move":
        return any(
            free_to_move(state, group, False)
            and not (ABOARD in group.marks and MOVED in group.marks)
            for _, group in everywhere(state, power)
        )
    return any(
        sites(state, purse, item)
        for purse in purses(state, power)
        for item in state.reserve.get(purse, ())
    )


def _can_attack(state: State, power: str) -> bool:
    for zone in dict.fromkeys(name for name, _ in everywhere(state, power)):
        units = [g for g in own(state, power, zone) if free_to_move(state, g, True)]
        if any(hostile_land(state, power, land) for land in _beside_cargo(state, power, zone)):
            return True
        afloat = any(state.ruleset.domain(group) != "land" for group in units)
        reach = max((rating.value for rating in rate(state, units, "move")), default=0)
        for near in distances(state.board, zone, reach + 2 * MARGIN * afloat) if units else ():
            if state.zone(near).sea:
                owner = state.owner(near)
                if afloat and (foes(state, power, near) or (owner and state.at_war(power, owner))):
                    return True
            elif hostile_land(state, power, near):
                return True
    return False


def _beside_cargo(state: State, power: str, zone: str) -> list[str]:
    """Troops can land from an ally's ship, though their power has nothing else nearby."""
    record = state.zone(zone)
    aboard = any(g.owner == power and state.ruleset.domain(g) == "land" for g in record.units)
    return coast(state, zone) if record.sea and aboard else []
