from rules.board.model import sea_zone
from rules.campaign.economy.treasury import has_capital
from rules.campaign.hooks import INCOME
from rules.campaign.position import foes, own
from rules.hooks import Layer, Param, Rule, Setting
from rules.reminders import Occasion, remind
from rules.state import Earning, State
from rules.turn.hooks import STATUS
from rules.units import size
from rules.wording import listed

HOME = "aa50"

rule = Rule(
    "rule-the-waves",
    "Rule the waves",
    "The UK collects 5 more when no enemy ship is in sea zones 2, 3, 5, 6, 7, 8, 12, 13, 14, 15, "
    "16 or 34, and it has two warships in the Mediterranean and two in the Channel. Transports do "
    "not count as warships.",
    rulings=(
        "The Mediterranean is 13 to 15, and the Channel is 7.",
        "Submarines are warships. An enemy transport is an enemy ship. Ships in port do not count.",
        "With two treasuries, London's collects it.",
    ),
    params={
        "zones": Param(
            (2, 3, 5, 6, 7, 8, 12, 13, 14, 15, 16, 34), "where no enemy ship may be", home=HOME
        ),
        "mediterranean": Param((13, 14, 15), "where two warships must be", home=HOME),
        "channel": Param((7,), "where two more must be", home=HOME),
    },
    requires=("uk",),
    table="A reminder at the end of the UK's turn.",
    switch=True,
    sees=(),
)

UK, BONUS, WARSHIPS = "uk", 5, 2
STATIONS = {"mediterranean": "the Mediterranean", "channel": "the Channel"}


def _ready(setting: Setting) -> bool:
    return all(setting.params.values())


def _lacks(setting: Setting, state: State) -> list[str]:
    """What stands between the UK and its bonus."""
    ruleset = state.ruleset
    seas = {name: state.board.among(map(sea_zone, ns)) for name, ns in setting.params.items()}
    raided = [
        sea.split()[0]
        for sea in seas["zones"]
        if any(ruleset.domain(group) == "sea" for group in foes(state, UK, sea))
    ]
    lacks = [f"enemy ships are in sea zone{'s' * (len(raided) > 1)} {listed(raided)}"]
    lacks *= bool(raided)
    for station, name in STATIONS.items():
        there = (group for sea in seas[station] for group in own(state, UK, sea))
        count = size(g for g in there if ruleset.has(g, "surface") or ruleset.has(g, "submarine"))
        lacks += [f"{count} of {WARSHIPS} warships in {name}"] * (count < WARSHIPS)
    return lacks


@rule.on(INCOME, Layer.ADD)
def bonus(
    setting: Setting, about: tuple[State, str], lines: tuple[Earning, ...]
) -> tuple[Earning, ...]:
    state, purse = about
    if purse != UK or not (state.holds_board and _ready(setting)) or _lacks(setting, state):
        return lines
    return (*lines, Earning(UK, BONUS, "rule the waves", rule.id))


@rule.on(STATUS)
def status(setting: Setting, state: State, lines: tuple[str, ...]) -> tuple[str, ...]:
    if not (state.holds_board and state.turn and UK in state.turn.movers and _ready(setting)):
        return lines
    lacks = "; ".join(_lacks(setting, state))
    return (
        *lines,
        f"{'✗' if lacks else '✓'} {BONUS} IPCs: rule the waves{lacks and f': {lacks}'}.",
    )


def _terms(now: Occasion) -> str:
    if not (_ready(now.setting) and has_capital(now.state, UK)):
        return ""
    seas = {name: listed(map(str, ns), "or") for name, ns in now.setting.params.items()}
    return (
        f"collect {BONUS} more if no enemy ship is in sea zone {seas['zones']}, and you have two "
        f"warships in {seas['mediterranean']} and two in {seas['channel']}."
    )


remind(rule, "turn-end", _terms, powers=(UK,))
