"""What the owners of a board's zones earn."""

from collections.abc import Callable

from rules.board.model import Board, Objective

OwnerOf = Callable[[str], str]
Allied = Callable[[str, str], bool]


def income(
    board: Board, owner_of: OwnerOf, worth: Callable[[str], int] | None = None
) -> dict[str, int]:
    """The value of the land and convoy centres held, for each power and second treasury.

    Objectives, convoy routes and money that powers share are left out.
    """
    totals = dict.fromkeys(_purses(board), 0)
    for name, place in board.places.items():
        if not (value := worth(name) if worth else place.value):
            continue
        owner = owner_of(name)
        # A captured convoy centre pays nobody. One with no recorded owner has not changed hands.
        if place.sea:
            owner = place.original if owner in ("", place.original) else ""
        purse = board.treasury(name, owner) if place.treasury or board.treasuries else owner
        if purse in totals and purse not in board.unpaid:
            totals[purse] += value
    return totals


def payout(objective: Objective, owner_of: OwnerOf, allied: Allied) -> int:
    """What an objective pays with these owners, supposing that its proviso holds."""
    held = sum(_holds(objective, zone, owner_of(zone), allied) for zone in objective.zones)
    if held < objective.needed:
        return 0
    return objective.ipcs * (held if objective.each else 1)


def completed(
    board: Board, power: str, zone: str, before: OwnerOf, after: OwnerOf, allied: Allied
) -> tuple[Objective, ...]:
    """The power's objectives that the zone's change of owner fulfils, or makes pay more.

    Provisos are the caller's to check. A treasury whose capital is in enemy hands completes none.
    """
    return tuple(
        objective
        for objective in board.objectives
        if objective.power == power
        and zone in objective.zones
        and _holds(objective, zone, after(zone), allied)
        and not _holds(objective, zone, before(zone), allied)
        and payout(objective, after, allied) > payout(objective, before, allied)
        and _can_collect(board, objective, after, allied)
    )


def _purses(board: Board) -> list[str]:
    purses = []
    for power in board.powers:
        purses += [power, *(id for id, other in board.treasuries.items() if other.power == power)]
    return purses


def _holds(objective: Objective, zone: str, owner: str, allied: Allied) -> bool:
    if owner == objective.power:
        return True
    return zone not in objective.own and bool(owner) and allied(objective.power, owner)


def _can_collect(board: Board, objective: Objective, owner_of: OwnerOf, allied: Allied) -> bool:
    capital = board.capital(objective.treasury or objective.power)
    if not capital:
        return True
    holder = owner_of(capital)
    return holder == objective.power or allied(objective.power, holder)
