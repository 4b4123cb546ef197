from rules.campaign.economy.income import due
from rules.campaign.economy.treasury import pay
from rules.campaign.hooks import SET_UP, UNSOLD, VALUE, YARDS, Sale, Siting
from rules.events import Note
from rules.hooks import Layer, Param, Rule, Setting
from rules.limits import UNITS_A_SIDE
from rules.play import Play
from rules.requests import Task
from rules.state import State, Yard
from rules.wording import listed

rule = Rule(
    "lean-economy",
    "Lean economy",
    "Hawaii and Szechwan have no factories. Convoy centres pay nothing, so the US earns 60 and "
    "Britain has no convoy money. Each power starts with its income.",
    rulings=(
        "China still places its units in Szechwan.",
        "Factories and opening money change only if the rule is on at the start.",
    ),
    params={
        "australian-limits": Param(
            False, "whether Australia builds no battleships, carriers or bombers", (True, False)
        )
    },
    requires=("india", "australia"),
    table="The factories come off the record, and /game status shows the lower incomes.",
    switch=True,
)

UNBUILT, CHINESE_CAPITAL = ("Hawaiian", "Szechwan"), "Szechwan"
TOO_LARGE = ("battleship", "carrier", "bomber")


@rule.on(VALUE, Layer.OVERRIDE)
def no_convoy_money(setting: Setting, about: tuple[State, str], value: int) -> int:
    return 0 if about[0].board.places[about[1]].sea else value


@rule.on(YARDS, Layer.ADD)
def muster(setting: Setting, siting: Siting, yards: tuple[Yard, ...]) -> tuple[Yard, ...]:
    home = (siting.power, siting.zone) == ("china", CHINESE_CAPITAL)
    held = siting.state.owner(siting.zone) == siting.power
    return yards or (Yard(siting.zone, UNITS_A_SIDE),) * (home and held)


@rule.on(UNSOLD)
def limits(setting: Setting, sale: Sale, bars: tuple[str, ...]) -> tuple[str, ...]:
    if setting.params["australian-limits"] and sale.power == "australia" and sale.item in TOO_LARGE:
        return (*bars, f"Australia builds no battleships, carriers or bombers ({rule.id}).")
    return bars


@rule.on(SET_UP)
def plan(setting: Setting, state: State, tasks: tuple[Task, ...]) -> tuple[Task, ...]:
    return (*tasks, Economize())


class Economize(Task, frozen=True, tag="lean-set-up"):
    def run(self, play: Play) -> None:
        state = play.state
        zones = [zone for zone in UNBUILT if "factory" in state.zone(zone).facilities]
        for zone in zones:
            kept = tuple(id for id in state.zone(zone).facilities if id != "factory")
            play.update_zone(zone, facilities=kept)
        if zones:
            play.emit(Note(f"{listed(zones)} start with no factory.", rule=rule.id))
        income = {purse: sum(e.ipcs for e in due(state, purse)) for purse in state.ipcs}
        if changes := {p: n - state.ipcs[p] for p, n in income.items() if n < state.ipcs[p]}:
            pay(play, changes, "Nobody starts with convoy money.", rule.id)
