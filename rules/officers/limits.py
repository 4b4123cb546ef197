"""The limits on 5-star and 6-star officers."""

from rules.officers.corps import FIVE_STARS, SIX_STARS, Officer, corps, theatre
from rules.state import State
from rules.zones import is_sea


def headquarters(state: State, officer: Officer) -> list[str]:
    """Where a 6-star of this power and branch must stand."""
    capital = state.board.capital(officer.power)
    if not capital or officer.branch == "army":
        return [capital] if capital else []
    return [zone for zone in state.neighbours(capital) if is_sea(state, zone)]


def capital_is_free(state: State, power: str) -> bool:
    return state.ruleset.allied(state.owner(state.board.capital(power)), power)


def objection(state: State, officer: Officer, rank: int, zone: str) -> str:
    """Why the officer may not hold that rank in that zone, or nothing if he may."""
    name = state.ruleset.power_name(officer.power)
    peers = [
        other
        for other in corps(state).officers
        if other.id != officer.id and (other.power, other.rank) == (officer.power, rank)
    ]
    if rank > SIX_STARS:
        return "there is no higher rank"
    if rank == FIVE_STARS:
        here = theatre(state, zone)
        for peer in peers:
            if peer.branch == officer.branch and peer.theatre == here:
                return f"{name} has {peer.label} in that theatre, and may have only one there"
    if rank == SIX_STARS and officer.rank != SIX_STARS:
        if peers:
            return f"{name} has {peers[0].label}, and may have only one 6-star"
        if not state.board.capital(officer.power):
            return f"a 6-star stays at the capital, and {name} has none"
        if not headquarters(state, officer):
            return f"a 6-star admiral stays beside the capital, and {name}'s has no coast"
        if not capital_is_free(state, officer.power):
            return f"a 6-star goes to the capital, and the enemy holds {name}'s"
    return ""


def may_stand(state: State, officer: Officer, zone: str) -> bool:
    return not objection(state, officer, officer.rank, zone)
