from msgspec.structs import replace

from rules.campaign.economy.treasury import has_capital, stock
from rules.campaign.events import PhaseOpened
from rules.campaign.hooks import CARRIES, ENTRY, UNFIT, UNSOLD, YARDS, Entry, Sale, Siting, Trip
from rules.events import Captured, Note, TurnOpened
from rules.hooks import Hook, Layer, Param, Rule, Setting
from rules.limits import UNITS_A_SIDE
from rules.play import REACT, Happening, Play
from rules.requests import Task
from rules.state import State, Yard
from rules.units import Group, size
from rules.wording import listed

CHINA, INFANTRY = "china", "infantry"
ROAD = ("India", "Burma", "Yunnan", "Szechwan")

rule = Rule(
    "china",
    "China",
    "Chinese units never board ships. In the Anniversary edition China has no money. It gains an "
    "infantry for every two Chinese territories that the Axis does not hold, counted when the US "
    "buys, and places them in any territory of its own with fewer than three Chinese units. They "
    "stay in China and Kwangtung.\n"
    "In 1940 it buys infantry, and artillery while the Burma Road is open, and places any number "
    "in any Chinese territory that it holds. They stay in China, Kwangtung and Burma. A factory "
    "in a Chinese territory that China regains is removed.\n"
    "In Pacific (2001) it gains an infantry in Szechwan for each territory of value that it "
    "holds, and one more while the Burma Road is open.",
    rulings=(
        "The Burma Road is open while the Allies hold India, Burma, Yunnan and Szechwan.",
        "The limit of three is checked once for each /place, so a group may go down together.",
        "Free infantry that is not placed in its turn is lost.",
        "In the Anniversary edition China fights after the US.",
        "China keeps Kwangtung or Burma only while Britain's capital is lost, and places nothing "
        "there.",
        "In Pacific (2001) it gains nothing while Szechwan is lost.",
    ),
    params={
        "beyond": Param(None, "where its units may go outside China, if there is a limit"),
        "recruits": Param("", "how its free infantry is counted"),
        "counted-by": Param(CHINA, "in whose turn"),
        "anywhere": Param(True, "whether it places without factories"),
        "crowd": Param(0, "the Chinese units at which a territory takes no more"),
        "buys": Param((), "what it may always buy"),
        "by-road": Param((), "what it may buy while the Burma Road is open"),
        "razes": Param(False, "whether factories in regained territory are removed"),
    },
)

# How much free infantry China gains; the units that it may buy.
RECRUITS: Hook[State, int] = Hook("amount", "chinese-recruits")
WARES: Hook[State, tuple[str, ...]] = Hook("options", "chinese-wares")
# Whether the factory in a territory that China regains is removed.
RAZES: Hook[Captured, bool] = Hook("options", "chinese-razing")


def chinese(state: State, zone: str) -> bool:
    return state.board.places[zone].original == CHINA


def road_open(state: State) -> bool:
    return all(state.ruleset.allied(state.owner(zone), CHINA) for zone in ROAD)


@rule.on(ENTRY, Layer.CAP)
def stay_home(setting: Setting, step: tuple[Trip, str], entry: Entry) -> Entry:
    trip, zone = step
    beyond = setting.params["beyond"]
    if trip.group.owner != CHINA or beyond is None or chinese(trip.state, zone) or zone in beyond:
        return entry
    return replace(entry, bar=f"Chinese units stay in {listed(('China', *beyond))}")


@rule.on(CARRIES, Layer.CAP)
def no_ships(setting: Setting, load: tuple[State, Group, Group], carries: bool) -> bool:
    return carries and load[2].owner != CHINA


@rule.on(WARES)
def wares(setting: Setting, state: State, _: tuple[str, ...]) -> tuple[str, ...]:
    may = road_open(state) or not state.board.places  # without a map, on the player's word
    return (*setting.params["buys"], *setting.params["by-road"] * may)


@rule.on(UNSOLD)
def unsold(setting: Setting, sale: Sale, bars: tuple[str, ...]) -> tuple[str, ...]:
    ruleset = sale.state.ruleset
    if sale.power != CHINA or sale.item in (sold := ruleset.apply(WARES, sale.state, ())):
        return bars
    names = listed(ruleset.units[unit].plural for unit in sold)
    road = " while the Burma Road is closed" * (sale.item in setting.params["by-road"])
    return (*bars, f"China buys only {names}{road}." if sold else "China buys nothing.")


@rule.on(YARDS, Layer.OVERRIDE)
def militia(setting: Setting, siting: Siting, yards: tuple[Yard, ...]) -> tuple[Yard, ...]:
    if siting.power != CHINA or not setting.params["anywhere"]:
        return yards
    return (Yard(siting.zone, UNITS_A_SIDE),) * _at_home(siting)


def _at_home(siting: Siting) -> bool:
    return siting.state.owner(siting.zone) == CHINA and chinese(siting.state, siting.zone)


@rule.on(UNFIT)
def unfit(setting: Setting, siting: Siting, bars: tuple[str, ...]) -> tuple[str, ...]:
    if siting.power != CHINA or not setting.params["anywhere"]:
        return bars
    if not _at_home(siting):
        return (*bars, "China places units only in Chinese territories that it holds.")
    there = size(g for g in siting.state.zone(siting.zone).units if g.owner == CHINA)
    if (crowd := setting.params["crowd"]) and there - siting.with_it >= crowd:
        return (*bars, f"It must have fewer than {crowd} Chinese units, and has {there}.")
    return bars


@rule.on(RECRUITS)
def recruits(setting: Setting, state: State, _: int) -> int:
    places = state.board.places
    if setting.params["recruits"] == "per-two-territories":
        free = (
            z for z in places if chinese(state, z) and state.ruleset.allied(state.owner(z), CHINA)
        )
        return len(list(free)) // 2
    if setting.params["recruits"] == "per-valued-territory" and has_capital(state, CHINA):
        valued = (z for z, place in places.items() if place.value and state.owner(z) == CHINA)
        return len(list(valued)) + road_open(state)
    return 0


@rule.on(REACT)
def react(setting: Setting, now: Happening, tasks: tuple[Task, ...]) -> tuple[Task, ...]:
    event = now.event
    if CHINA not in now.state.ruleset.powers:
        return tasks
    if isinstance(event, TurnOpened) and event.power == setting.params["counted-by"]:
        return (*tasks, Recruit())
    if isinstance(event, PhaseOpened) and (event.power, event.phase) == (CHINA, "income"):
        return (*tasks, Disband())
    if isinstance(event, Captured) and event.owner == CHINA and chinese(now.state, event.zone):
        razes = now.state.ruleset.apply(RAZES, event, setting.params["razes"])
        return (*tasks, *[Raze(event.zone)] * razes)
    return tasks


class Recruit(Task, frozen=True, tag="chinese-recruit"):
    def run(self, play: Play) -> None:
        if count := play.ruleset.apply(RECRUITS, play.state, 0):
            stock(play, CHINA, {INFANTRY: count})
            play.emit(Note(f"China gains {count} infantry, to place in its turn.", rule=rule.id))


class Disband(Task, frozen=True, tag="chinese-disband"):
    def run(self, play: Play) -> None:
        count = play.state.reserve.get(CHINA, {}).get(INFANTRY, 0)
        if count and play.ruleset.apply(RECRUITS, play.state, 0):
            stock(play, CHINA, {INFANTRY: -count})
            play.emit(
                Note(f"China loses the {count} infantry that it did not place.", rule=rule.id)
            )


class Raze(Task, frozen=True, tag="chinese-raze"):
    zone: str

    def run(self, play: Play) -> None:
        zone = play.state.zone(self.zone)
        kept = tuple(id for id in zone.facilities if not id.startswith("factory"))
        if kept != zone.facilities:
            damage = {id: points for id, points in zone.damage.items() if id in kept}
            play.update_zone(self.zone, facilities=kept, damage=damage)
            play.emit(Note(f"The factory in {self.zone} is removed.", rule=rule.id))
