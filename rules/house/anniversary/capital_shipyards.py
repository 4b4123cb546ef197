from rules.campaign.economy.production import owned_all_turn
from rules.campaign.hooks import UNFIT, YARDS, Siting
from rules.hooks import Layer, Rule, Setting
from rules.reminders import remind
from rules.state import State, Yard
from rules.zones import coast

rule = Rule(
    "capital-shipyards",
    "Capital shipyards",
    "Battleships and carriers are built only beside factories that were there at set-up.",
    rulings=(
        "Such a factory still counts when it is captured or upgraded.",
        "The ship comes out of that factory's output, even if a newer one shares the sea zone.",
    ),
    requires=("battleship", "carrier"),
    table="A reminder when one is bought.",
    switch=True,
    sees=(),
)

CAPITAL_SHIPS = ("battleship", "carrier")


def _printed(state: State, zone: str) -> bool:
    place = state.board.places.get(zone)
    return place is not None and any(id.startswith("factory") for id in place.facilities)


@rule.on(YARDS, Layer.CAP)
def old_yards(setting: Setting, siting: Siting, yards: tuple[Yard, ...]) -> tuple[Yard, ...]:
    if siting.item not in CAPITAL_SHIPS:
        return yards
    return tuple(yard for yard in yards if _printed(siting.state, yard.name))


@rule.on(UNFIT)
def unfit(setting: Setting, siting: Siting, bars: tuple[str, ...]) -> tuple[str, ...]:
    state, zone = siting.state, siting.zone
    if siting.item not in CAPITAL_SHIPS or bars:
        return bars
    shore = coast(state, zone) if state.zone(zone).sea else [zone]
    if any(_printed(state, name) and owned_all_turn(siting, name) for name in shore):
        return bars
    return (f"It needs a factory of yours that was there at set-up ({rule.id}).",)


remind(
    rule,
    "purchase",
    "battleships and carriers go only beside a factory that was there at set-up.",
    units=CAPITAL_SHIPS,
)
