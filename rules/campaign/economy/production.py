from rules.campaign.economy.goods import UPGRADE, name_goods
from rules.campaign.economy.purchasing import bought, can_buy, refund
from rules.campaign.economy.treasury import purse_name, purses
from rules.campaign.events import PhaseOpened
from rules.campaign.hooks import ADVICE, OUTPUT, UNFIT, UNSOLD, YARDS, Sale, Siting
from rules.campaign.moves.decks import spare_decks
from rules.campaign.position import friendly_land, turn_of, value
from rules.events import Note
from rules.hooks import Hook, Param, Rule, Setting
from rules.limits import UNITS_A_SIDE
from rules.memo import remembered
from rules.play import REACT, Happening, Play
from rules.requests import Task
from rules.state import State, Yard
from rules.units import Group
from rules.wording import listed
from rules.zones import HARBOUR, coast

rule = Rule(
    "production",
    "Production",
    "A factory places as many units a turn as its territory is worth, less its damage, if it has "
    "been yours since the turn began. Ships go in a sea zone beside it, even a hostile one, and "
    "new fighters may go on your own carrier there. A new factory needs a territory worth 1. In "
    "1940 a minor factory places 3 units and needs a territory worth 2; a major one places 10 and "
    "needs one of your original territories worth 3. Neither is built on an island. What is not "
    "placed waits for a later turn, or in 1940 is refunded.",
    rulings=(
        "In 1940 Japan and Australia are no islands for factories, and "
        "an upgraded factory places 3 that turn.",
        "Each British treasury places its units at its own factories.",
        "In Pacific (2001) the printed factories have no limit. A new one places its "
        "territory's value. Only the US buys factories and marines, and nobody buys bases.",
    ),
    params={
        "output": Param({}, "what a kind of factory places, if not its territory's value"),
        "least-value": Param({}, "what a kind of factory needs its territory to be worth"),
        "islands": Param(None, "the only islands that take a factory, if there is a limit"),
        "printed-unlimited": Param(False, "whether the factories of the set-up have no limit"),
        "sold-to": Param({}, "the only powers that buy a unit or facility"),
        "refund": Param(False, "whether what is not placed is refunded"),
    },
)


# What a new factory needs of its territory: a value; to be no island but these; to be original.
LEAST_VALUE: Hook[Siting, int] = Hook("amount", "least-value")
ISLANDS: Hook[Siting, tuple[str, ...] | None] = Hook("options", "factory-islands")
ORIGINAL_ONLY: Hook[Siting, bool] = Hook("options", "original-only")


def factory_in(state: State, zone: str) -> str:
    return next((id for id in state.zone(zone).facilities if id.startswith("factory")), "")


def owned_all_turn(siting: Siting, zone: str) -> bool:
    state = siting.state
    return (
        state.owner(zone) == siting.power
        and zone not in turn_of(state).taken
        and state.board.treasury(zone, siting.power) == siting.purse
    )


def yard(state: State, zone: str) -> Yard | None:
    """A territory's factory, as it was when the turn began."""
    built = [item for at, item in turn_of(state).built if at == zone]
    if not (factory := factory_in(state, zone)) or factory in built:
        return None
    kind = state.ruleset.facilities[factory].captured_as if UPGRADE in built else factory
    output = state.ruleset.apply(OUTPUT, (state, zone, kind), value(state, zone))
    return Yard(zone, max(0, output - state.zone(zone).damage.get(factory, 0)))


@rule.on(OUTPUT)
def output(setting: Setting, factory: tuple[State, str, str], worth: int) -> int:
    state, zone, kind = factory
    if setting.params["printed-unlimited"] and kind in state.board.places[zone].facilities:
        return UNITS_A_SIDE
    return int(setting.params["output"].get(kind, worth))


@rule.on(YARDS)
def factories(setting: Setting, siting: Siting, yards: tuple[Yard, ...]) -> tuple[Yard, ...]:
    state, zone = siting.state, siting.zone
    own = _factories(state, siting.power, siting.purse)
    if zone in own:
        return (*yards, own[zone])
    shore = state.neighbours(zone) if state.zone(zone).sea else ()
    return (*yards, *[own[land] for land in shore if land in own]) if shore else yards


@remembered
def _factories(state: State, power: str, purse: str) -> dict[str, Yard]:
    """Those that a treasury can use this turn, by territory."""
    built = (zone for zone in friendly_land(state, power) if state.zone(zone).facilities)
    own = (zone for zone in built if owned_all_turn(Siting(state, power, purse, "", zone), zone))
    return {zone: found for zone in own if (found := yard(state, zone))}


@rule.on(UNSOLD)
def unsold(setting: Setting, sale: Sale, bars: tuple[str, ...]) -> tuple[str, ...]:
    buyers, ruleset = setting.params["sold-to"].get(sale.item), sale.state.ruleset
    if buyers is None or sale.power in buyers:
        return bars
    plural = (ruleset.units.get(sale.item) or ruleset.facilities[sale.item]).plural
    who = f"Only {listed(map(ruleset.power_name, buyers))} buys" if buyers else "Nobody buys"
    return (*bars, f"{who} {plural} in this edition.")


@rule.on(ADVICE)
def advise(setting: Setting, about: tuple[State, str], lines: tuple[str, ...]) -> tuple[str, ...]:
    state, power = about
    own = purses(state, power)
    if turn_of(state).phase != "purchase" or len(own) == 1:
        return lines
    able = [purse_name(state, purse) for purse in own if can_buy(state, purse)]
    return lines + tuple(f"For {name} to pay, add power:{name.split()[-1]}." for name in able[1:])


@rule.on(UNFIT)
def unfit(setting: Setting, siting: Siting, bars: tuple[str, ...]) -> tuple[str, ...]:
    units = siting.state.ruleset.units
    why = _unit_unfit(siting) if siting.item in units else _ground_unfit(setting, siting)
    return (*bars, why) if why else bars


def _unit_unfit(siting: Siting) -> str:
    state, unit = siting.state, siting.state.ruleset.units[siting.item]
    if not state.zone(siting.zone).sea:
        aground = unit.domain == "sea" and not state.ruleset.apply(
            HARBOUR, (state, siting.zone), False
        )
        return "Ships are placed in a sea zone beside a factory." * aground
    if unit.domain == "sea":
        return ""
    if "deck" not in unit.load:
        return f"{unit.plural.capitalize()} are placed in a territory."
    aircraft = Group(siting.power, siting.item, 1)
    own = spare_decks(state, aircraft, siting.zone, own=True)
    free = min(own, spare_decks(state, aircraft, siting.zone))
    return "" if free > 0 else f"No carrier of your own in {siting.zone} has room."


def _ground_unfit(setting: Setting, siting: Siting) -> str:
    state, zone, item = siting.state, siting.zone, siting.item
    record, place, kinds = state.zone(zone), state.board.places[zone], state.ruleset.facilities
    if record.sea or not owned_all_turn(siting, zone):
        return f"{zone} must be a territory that has been your own since the turn began."
    if item == UPGRADE:
        item = next(id for id, kind in kinds.items() if kind.upgrade)
        small = kinds[item].captured_as
        if small not in record.facilities or record.damage.get(small) or not yard(state, zone):
            return f"An upgrade needs an undamaged {kinds[small].name} from an earlier turn."
    elif item in record.facilities or (item.startswith("factory") and factory_in(state, zone)):
        return f"{zone} has one already."
    if not item.startswith("factory"):
        return "A naval base needs a coast." * (item == "naval_base" and not coast(state, zone))
    ruleset, params, name = state.ruleset, setting.params, kinds[item].name
    about = Siting(state, siting.power, siting.purse, item, zone)
    if value(state, zone) < (
        least := ruleset.apply(LEAST_VALUE, about, params["least-value"].get(item, 1))
    ):
        return f"A {name} needs a territory worth {least} or more."
    islands = ruleset.apply(ISLANDS, about, params["islands"] and tuple(params["islands"]))
    if place.island and islands is not None and zone not in islands:
        return f"No factory is built on an island, but for {listed(islands)}."
    if (
        ruleset.apply(ORIGINAL_ONLY, about, bool(kinds[item].upgrade))
        and place.original != siting.power
    ):
        return f"A {name} needs one of your original territories."
    return ""


@rule.on(REACT)
def react(setting: Setting, now: Happening, tasks: tuple[Task, ...]) -> tuple[Task, ...]:
    event = now.event
    if isinstance(event, PhaseOpened) and event.phase == "income":
        settle = Refund if setting.params["refund"] else HoldOver
        return (*tasks, *map(settle, purses(now.state, event.power)))
    return tasks


class HoldOver(Task, frozen=True, tag="hold-over"):
    purse: str

    def run(self, play: Play) -> None:
        state = play.state
        if goods := {
            i: n
            for i, n in state.reserve.get(self.purse, {}).items()
            if bought(state, self.purse)[i]
        }:
            name = purse_name(state, self.purse)
            play.emit(
                Note(f"{name} keeps {name_goods(play.ruleset, goods)} to place in a later turn.")
            )


class Refund(Task, frozen=True, tag="refund"):
    purse: str

    def run(self, play: Play) -> None:
        waiting = play.state.reserve.get(self.purse, {})
        paid_for = bought(play.state, self.purse)
        if goods := {item: min(n, paid_for[item]) for item, n in waiting.items() if paid_for[item]}:
            refund(play, self.purse, goods, "did not place", rule.id)
