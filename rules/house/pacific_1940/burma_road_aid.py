from rules.board.model import Objective
from rules.campaign.economy.china import CHINA, ROAD, WARES
from rules.campaign.economy.objectives import OBJECTIVES
from rules.campaign.hooks import FUNDS, INCOME, Sale
from rules.hooks import Layer, Param, Rule, Setting
from rules.reminders import Occasion, remind
from rules.state import Earning, State
from rules.turn.hooks import STATUS
from rules.wording import counted

rule = Rule(
    "burma-road-aid",
    "Burma Road aid",
    "While the Burma Road is open China gets 6 IPCs a turn that it may save, or spend on any unit "
    "but a ship.",
    rulings=(
        "This replaces the edition's 6, and is tracked apart from China's other money.",
        "China's own money pays first for what it could buy anyway. Saved aid can be spent while "
        "the road is closed.",
    ),
    params={"road": Param(ROAD, "what the Allies must hold", territories=True)},
    conflicts=("chinese-economy",),
    requires=(CHINA,),
    table="At the end of China's turn the referee says whether the road is open, by the owners "
    "on record. The players keep the money.",
    switch=True,
    sees=(),
)

AID, IPCS = "china_aid", 6


def _open(setting: Setting, state: State) -> bool:
    road = state.board.among(setting.params["road"])
    return bool(road) and all(state.ruleset.allied(state.owner(zone), CHINA) for zone in road)


@rule.on(OBJECTIVES)
def instead(setting: Setting, state: State, goals: tuple[Objective, ...]) -> tuple[Objective, ...]:
    return tuple(goal for goal in goals if (goal.power, set(goal.zones)) != (CHINA, set(ROAD)))


@rule.on(INCOME, Layer.ADD)
def aid(
    setting: Setting, about: tuple[State, str], lines: tuple[Earning, ...]
) -> tuple[Earning, ...]:
    state, purse = about
    if purse != CHINA or not _open(setting, state):
        return lines
    return (*lines, Earning(AID, IPCS, "Burma Road", rule.id))


@rule.on(WARES, Layer.CAP)
def wares(setting: Setting, state: State, sold: tuple[str, ...]) -> tuple[str, ...]:
    units = state.ruleset.units.values()
    return tuple(dict.fromkeys((*sold, *(unit.id for unit in units if unit.domain != "sea"))))


@rule.on(FUNDS, Layer.ADD)
def funds(setting: Setting, sale: Sale, purses: tuple[str, ...]) -> tuple[str, ...]:
    if sale.power != CHINA:
        return purses
    anyway = sale.item in sale.state.ruleset.apply_without(rule.id, WARES, sale.state, ())
    return (*purses, AID) if anyway else (AID,)


@rule.on(STATUS)
def status(setting: Setting, state: State, lines: tuple[str, ...]) -> tuple[str, ...]:
    if not state.holds_board:
        return lines
    road = "open" if _open(setting, state) else "closed"
    saved = counted(state.ipcs.get(AID, 0), "IPC")
    return (*lines, f"The Burma Road is {road}. China has {saved} of aid.")


def _due(now: Occasion) -> str:
    terms = f"collect {IPCS} IPCs, and keep them apart. They buy any unit but a ship."
    if not now.state.board.places:
        return f"if the road is open, {terms}"
    return terms if _open(now.setting, now.state) else "the road is closed, so there is none."


remind(rule, "turn-end", _due, powers=(CHINA,))
