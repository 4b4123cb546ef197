from rules.campaign.economy.goods import UPGRADE
from rules.campaign.economy.production import ISLANDS, LEAST_VALUE, ORIGINAL_ONLY, factory_in, yard
from rules.campaign.economy.treasury import purses
from rules.campaign.hooks import ADVICE, OUTPUT, PRICE, UNFIT, YARDS, Sale, Siting
from rules.campaign.position import turn_of, value
from rules.hooks import Layer, Param, Rule, Setting
from rules.reminders import Occasion, remind
from rules.state import State, Yard
from rules.wording import listed
from rules.zones import coast

MINOR, MAJOR, HAWAII = "factory_minor", "factory_major", "Hawaiian Islands"

rule = Rule(
    "cheap-factories",
    "Cheap factories",
    "A minor factory costs 6, needs a territory worth 2 or more, and stands on no island but "
    "Hawaii, Japan, Australia or the Philippines. It places 3 units, none a battleship or carrier. "
    "A major factory costs 15, needs a territory worth 3 or more, and places as many units of any "
    "kind as the territory is worth.",
    rulings=(
        "Hawaii, worth 1, is exempt from the minor's minimum. Australia means any of its "
        "territories. The island limit covers majors too.",
        "An upgrade costs 9, and the factory is still a minor one in that turn.",
        "A major factory may stand on conquered land.",
    ),
    params={
        "islands": Param(
            (HAWAII, "Japan", "Philippines"), "the islands that take a factory", territories=True
        )
    },
    requires=(MINOR, MAJOR),
    table="/buy charges these prices, and reminds you where factories and large ships may go.",
    switch=True,
    sees=(),
)

PRICES = {MINOR: 6, MAJOR: 15, UPGRADE: 9}
LARGE = ("battleship", "carrier")
NEED_MAJOR = "Battleships and carriers need a major factory"

rule.on(ISLANDS, Layer.OVERRIDE)(lambda setting, siting, _: tuple(setting.params["islands"]))
rule.on(ORIGINAL_ONLY, Layer.OVERRIDE)(lambda setting, siting, _: False)


@rule.on(PRICE)
def price(setting: Setting, sale: Sale, printed: int) -> int:
    return PRICES.get(sale.item, printed)


@rule.on(LEAST_VALUE, Layer.OVERRIDE)
def hawaii(setting: Setting, siting: Siting, least: int) -> int:
    return 0 if (siting.item, siting.zone) == (MINOR, HAWAII) else least


@rule.on(OUTPUT, Layer.OVERRIDE)
def output(setting: Setting, factory: tuple[State, str, str], printed: int) -> int:
    state, zone, kind = factory
    return value(state, zone) if kind == MAJOR else printed


def _minor(state: State, zone: str) -> bool:
    return factory_in(state, zone) == MINOR or (zone, UPGRADE) in turn_of(state).built


@rule.on(YARDS, Layer.CAP)
def slipways(setting: Setting, siting: Siting, yards: tuple[Yard, ...]) -> tuple[Yard, ...]:
    if siting.item not in LARGE:
        return yards
    return tuple(each for each in yards if not _minor(siting.state, each.name))


@rule.on(UNFIT)
def too_large(setting: Setting, siting: Siting, bars: tuple[str, ...]) -> tuple[str, ...]:
    state, zone = siting.state, siting.zone
    if siting.item not in LARGE or state.ruleset.apply(YARDS, siting, ()):
        return bars
    near = coast(state, zone) if state.zone(zone).sea else [zone]
    small = any(yard(state, land) and _minor(state, land) for land in near)
    return (*bars, f"{NEED_MAJOR} ({rule.id}).") if small else bars


@rule.on(ADVICE)
def advise(setting: Setting, about: tuple[State, str], lines: tuple[str, ...]) -> tuple[str, ...]:
    state, power = about
    for purse in purses(state, power) if turn_of(state).phase == "purchase" else ():
        if state.reserve.get(purse, {}).keys() & set(LARGE) and not any(
            state.owner(zone) == power
            and state.board.treasury(zone, power) == purse
            and factory_in(state, zone) == MAJOR
            and coast(state, zone)
            for zone in state.board.places
        ):
            lines += (f"⚠ {NEED_MAJOR} on a coast, and you have none.",)
    return lines


def _sites(now: Occasion) -> str:
    islands = listed(now.setting.params["islands"], "or")
    return (
        "a minor needs a territory worth 2, or Hawaii, and a major one worth 3. Neither stands on "
        f"an island{islands and f' but {islands}'}. A major places its territory's value."
    )


remind(rule, "purchase", _sites, units=tuple(PRICES))
remind(rule, "purchase", f"{NEED_MAJOR.lower()}.", units=LARGE)
