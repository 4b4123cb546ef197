from rules.campaign.economy.goods import name_goods
from rules.campaign.economy.purchasing import bought
from rules.campaign.economy.treasury import stock
from rules.campaign.events import PhaseOpened
from rules.campaign.hooks import ADVICE
from rules.campaign.position import act, turn_of
from rules.errors import Illegal
from rules.events import Note, TurnOpened
from rules.hooks import Rule, Setting
from rules.house.pacific_variants.playing import PLAYED
from rules.play import REACT, Happening, Play
from rules.requests import Task
from rules.state import State
from rules.turn.hooks import STATUS
from rules.turn.turns import open_turn

rule = Rule(
    "panama-canal",
    "Panama Canal",
    "The Axis may cripple the canal at the start of any of its turns, with /variant play:yes. From "
    "then on US ships take two turns to appear, and the US loses flexible-deployment.",
    rulings=("The start of a turn lasts until the first attack is declared.",),
    requires=("us",),
    table="The referee keeps whether the canal is crippled, and reminds the US each turn.",
    switch=True,
)

US, UNDER_WAY = "us", "us_ships_under_way"


def crippled(state: State) -> bool:
    return bool(state.totals.get(rule.id))


@rule.on(PLAYED)
def plan(setting: Setting, by: tuple[State, str], tasks: tuple[Task, ...]) -> tuple[Task, ...]:
    state, power = by
    due = state.ruleset.side(power) == "axis" and not crippled(state)
    return (*tasks, CrippleCanal(power)) if due else tasks


class CrippleCanal(Task, frozen=True, tag="cripple-canal"):
    power: str

    def run(self, play: Play) -> None:
        if play.state.holds_board:
            act(play, self.power, "purchase", "combat_move")
        else:
            open_turn(play, self.power)
        turn = play.turn
        if (
            turn.orders
            or turn.fought
            or turn.raided
            or (turn.targets and not play.state.holds_board)
        ):
            raise Illegal("That is done at the start of a turn. Cancel your attacks, or wait.")
        play.update(totals=play.state.totals | {rule.id: 1})
        play.emit(Note("The Panama Canal is crippled: US ships now take two turns.", rule=rule.id))


@rule.on(ADVICE)
def advise(setting: Setting, about: tuple[State, str], lines: tuple[str, ...]) -> tuple[str, ...]:
    state, power = about
    if turn_of(state).phase != "purchase":
        return lines
    if crippled(state):
        return lines + ("Ships bought now appear next turn (panama-canal).",) * (power == US)
    return lines + ("/variant play:yes cripples the Panama Canal.",) * (
        state.ruleset.side(power) == "axis"
    )


@rule.on(STATUS)
def status(setting: Setting, state: State, lines: tuple[str, ...]) -> tuple[str, ...]:
    ships = state.reserve.get(UNDER_WAY)
    due = f" On their way: {name_goods(state.ruleset, ships)}." if ships else ""
    return (*lines, f"The Panama Canal is crippled.{due}") if crippled(state) else lines


@rule.on(REACT)
def react(setting: Setting, now: Happening, tasks: tuple[Task, ...]) -> tuple[Task, ...]:
    event = now.event
    if crippled(now.state) and isinstance(event, TurnOpened) and event.power == US:
        return (*tasks, Arrive())
    bought_all = isinstance(event, PhaseOpened) and (event.power, event.phase) == (
        US,
        "combat_move",
    )
    return (*tasks, RoundTheHorn()) if bought_all and crippled(now.state) else tasks


class RoundTheHorn(Task, frozen=True, tag="round-the-horn"):
    def run(self, play: Play) -> None:
        units = play.ruleset.units
        new = bought(play.state, US).items()
        if ships := {item: n for item, n in new if item in units and units[item].domain == "sea"}:
            stock(play, US, {item: -count for item, count in ships.items()})
            stock(play, UNDER_WAY, ships)
            text = f"To be placed next turn: {name_goods(play.ruleset, ships)}."
            play.emit(Note(text, rule=rule.id))


class Arrive(Task, frozen=True, tag="ships-arrive"):
    def run(self, play: Play) -> None:
        ships = play.state.reserve.get(UNDER_WAY, {})
        stock(play, UNDER_WAY, {item: -count for item, count in ships.items()})
        stock(play, US, ships)
        if not play.state.holds_board:
            play.emit(Note("US ships bought this turn are placed in the next.", rule=rule.id))
