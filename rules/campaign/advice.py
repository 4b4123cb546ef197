"""What a power should know before it ends a phase. None of it stops him."""

from collections import Counter
from collections.abc import Sequence

from rules.campaign.economy.goods import name_goods
from rules.campaign.economy.placing import sites
from rules.campaign.economy.purchasing import (
    affordable,
    balance,
    bought,
    buys_nothing,
    can_buy,
    price,
)
from rules.campaign.economy.treasury import has_capital, purse_name, purses
from rules.campaign.hooks import ADVICE, YARDS, Siting
from rules.campaign.moves.airfields import homecoming
from rules.campaign.moves.landing import by_route
from rules.campaign.moves.targets import submerging
from rules.campaign.position import everywhere, friendly_land, turn_of
from rules.missions.damage import damage_line
from rules.state import State
from rules.units import Group
from rules.wording import describe, listed

MOST_SITES = 8
YET_TO_LAND = "⚠ Yet to land. Unless you move them, /done flies them:"


def advice(state: State, power: str) -> list[str]:
    phase, lines = turn_of(state).phase, []
    if phase == "purchase":
        lines += [line for purse in purses(state, power) for line in _purchase(state, purse)]
        lines += [
            f"{damage_line(state, name, facility)}. /repair mends it."
            for name, zone in state.zones.items()
            for facility in zone.damage
            if zone.owner == power
        ]
    if phase == "combat_move":
        lines += _no_purchase(state, power) + _submarines(state, power)
    if phase == "mobilize":
        lines += [line for purse in purses(state, power) for line in _placement(state, purse)]
    if phase in ("noncombat_move", "mobilize"):
        lines += _aircraft(state, power)
    return lines + list(state.ruleset.apply(ADVICE, (state, power), ()))


def warnings(state: State, powers: Sequence[str]) -> list[str]:
    """The advice that warns. In a shared turn, each line says whose it is."""
    shared, name = bool(turn_of(state).partners), state.ruleset.power_name
    return [
        line.replace("⚠", "⚠" + f" {name(power)}:" * shared)
        for power in powers
        for line in advice(state, power)
        if line.startswith("⚠")
    ]


def _purchase(state: State, purse: str) -> list[str]:
    if not has_capital(state, purse):
        return [buys_nothing(state, purse)]
    ruleset, waiting = state.ruleset, state.reserve.get(purse, {})
    lines = [f"{purse_name(state, purse)} has {balance(state, purse)}."]
    lines += [f"To place this turn: {name_goods(ruleset, waiting)}."] * bool(waiting)
    if not bought(state, purse) and (within := affordable(state, purse)):
        names = {id: kind.name for id, kind in (ruleset.units | ruleset.facilities).items()}
        # A phone must not wrap between a name and its price.
        prices = (f"{names.get(item, item)}\N{NBSP}{price(state, purse, item)}" for item in within)
        lines.append(" · ".join(prices))
    elif can_buy(state, purse):
        lines.append("⚠ There is money left for more. What is not spent is saved.")
    units = sum(count for item, count in waiting.items() if item in ruleset.units)
    if units and units > (room := _room(state, purse)):
        lines.append(f"⚠ That is {units} units, and your factories place {room}.")
    return lines


def _no_purchase(state: State, power: str) -> list[str]:
    """Why a turn has opened at the combat move."""
    lost = not any(has_capital(state, purse) for purse in purses(state, power))
    return [buys_nothing(state, purse) for purse in purses(state, power) if lost]


def _submarines(state: State, power: str) -> list[str]:
    return [
        f"⚠ Among enemy warships in {zone}: {describe(state.ruleset, [group.bare()], power)}. "
        "Submarines that neither attack nor leave now submerge, and cannot move later this turn."
        for zone, group in everywhere(state, power)
        if submerging(state, zone, group)
    ]


def _room(state: State, purse: str) -> int:
    power, unit = state.board.power(purse), next(iter(state.ruleset.units))
    sitings = (Siting(state, power, purse, unit, zone) for zone in friendly_land(state, power))
    yards = {yard for siting in sitings for yard in state.ruleset.apply(YARDS, siting, ())}
    return sum(yard.room for yard in yards)


def _placement(state: State, purse: str) -> list[str]:
    by_sites: dict[tuple[str, ...], Counter[str]] = {}
    for item, count in state.reserve.get(purse, {}).items():
        by_sites.setdefault(tuple(sites(state, purse, item)), Counter())[item] = count
    lines = []
    for zones, goods in by_sites.items():
        more = ["elsewhere"] * (len(zones) > MOST_SITES)
        where = f"in {listed([*zones[:MOST_SITES], *more], 'or')}" if zones else "with no room"
        lines.append(f"⚠ Still to place, {where}: {name_goods(state.ruleset, goods)}.")
    return lines


def yet_to_buy(state: State) -> bool:
    """Whether a treasury that could buy something has bought nothing."""
    waiting = (p for power in turn_of(state).awaited for p in purses(state, power))
    return any(can_buy(state, purse) and not bought(state, purse) for purse in waiting)


def left_over(state: State, powers: Sequence[str] = ()) -> bool:
    """Whether anything that could be placed has not been, by these powers or by any awaited."""
    waiting = (p for power in powers or turn_of(state).awaited for p in purses(state, power))
    return any(sites(state, p, item) for p in waiting for item in state.reserve.get(p, {}))


def _aircraft(state: State, power: str) -> list[str]:
    plan, lines, flights = homecoming(state, power), [], []
    for (zone, goal), aircraft in by_route(list(plan.flights)).items():
        if not goal:
            who = describe(state.ruleset, aircraft)
            lines.append(f"⚠ {who} in {zone}: no landing place is in range, so lost at /done.")
        elif goal != zone:
            who = describe(state.ruleset, aircraft)
            flights.append(f"· {zone} to {goal}: {who}")
    lines += [YET_TO_LAND, *flights] * bool(flights)
    for deck, zone in plan.meetings:
        ship = describe(state.ruleset, [Group.bare(deck.ship)])
        if deck.purse:
            lines.append(f"⚠ Aircraft count on {ship} being placed in {zone}.")
        elif len(path := deck.berths[zone]) > 1:
            lines.append(f"⚠ {ship} in {path[0]} must pick aircraft up; /done sends it to {zone}.")
    return lines
