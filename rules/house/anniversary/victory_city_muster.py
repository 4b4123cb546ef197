from rules.campaign.economy.production import owned_all_turn
from rules.campaign.hooks import YARDS, Siting
from rules.hooks import Layer, Param, Rule, Setting
from rules.reminders import Occasion, remind
from rules.state import State, Yard
from rules.wording import listed

rule = Rule(
    "victory-city-muster",
    "Victory city muster",
    "A power may place one purchased infantry a turn in each of its victory cities.",
    rulings=(
        "The city must have been its own since its turn began.",
        "The infantry is on top of any factory's output, whatever that factory's damage.",
        "The source's special case for India and the Dominions is lost. `except` stands for it.",
    ),
    params={"except": Param((), "the territories with no muster", territories=True)},
    requires=("infantry", "victory cities"),
    table="A reminder with a purchase of infantry, naming the cities that are yours on record.",
    switch=True,
    sees=(),
)


def _city(setting: Setting, state: State, zone: str) -> str:
    return state.board.places[zone].victory_city * (zone not in setting.params["except"])


@rule.on(YARDS, Layer.ADD)
def muster(setting: Setting, siting: Siting, yards: tuple[Yard, ...]) -> tuple[Yard, ...]:
    city = siting.item == "infantry" and _city(setting, siting.state, siting.zone)
    if city and owned_all_turn(siting, siting.zone):
        return (*yards, Yard(f"{city}'s muster", 1))
    return yards


def _cities(now: Occasion) -> str:
    state = now.state
    if not state.board.places:
        but = f", but for {listed(now.setting.params['except'])}"
        but *= bool(now.setting.params["except"])
        return f"one infantry may be placed in each of your victory cities{but}."
    taken = state.turn.taken if state.turn else ()
    own = (z for z in state.board.places if state.owner(z) == now.power and z not in taken)
    zones = listed(zone for zone in own if _city(now.setting, state, zone))
    return zones and f"one infantry may be placed in each victory city: {zones}."


remind(rule, "purchase", _cities, units=("infantry",))
