from rules.campaign.economy.treasury import has_capital
from rules.campaign.hooks import INCOME
from rules.hooks import Layer, Param, Rule, Setting
from rules.notation.text import fold
from rules.reminders import Occasion, remind
from rules.state import Earning, State
from rules.wording import listed

NORTH_AMERICA = (
    *("Alaska", "Western Canada", "Eastern Canada"),
    *("Western United States", "Central United States", "Eastern United States", "Mexico"),
)

rule = Rule(
    "invade-america",
    "Invade America",
    "Each Axis power collects 5 more while the Axis holds two or more North American territories.",
    rulings=("They are Alaska, both Canadas, the three United States and Mexico.",),
    params={"territories": Param(NORTH_AMERICA, "North America", territories=True)},
    requires=("us",),
    table="The referee says so at the end of an Axis turn, if the owners on record earn it.",
    switch=True,
    sees=(),
)

AXIS, BONUS, NEEDED = "axis", 5, 2


def _foothold(setting: Setting, state: State) -> list[str]:
    """The territories that the Axis holds, if they are enough."""
    # On the open board a zone is spelled as its players first typed it.
    names = set(map(fold, setting.params["territories"]))
    zones = state.board.among(setting.params["territories"]) if state.board.places else state.zones
    held = [z for z in zones if fold(z) in names and state.ruleset.side(state.owner(z)) == AXIS]
    return held * (len(held) >= NEEDED)


@rule.on(INCOME, Layer.ADD)
def bonus(
    setting: Setting, about: tuple[State, str], lines: tuple[Earning, ...]
) -> tuple[Earning, ...]:
    state, purse = about
    if state.ruleset.side(purse) == AXIS and _foothold(setting, state):
        return (*lines, Earning(purse, BONUS, "invade America", rule.id))
    return lines


def _due(now: Occasion) -> str:
    held = listed(_foothold(now.setting, now.state)) * has_capital(now.state, now.power)
    return held and f"collect {BONUS} more, as the Axis holds {held}."


remind(rule, "turn-end", _due, powers=(AXIS,))
