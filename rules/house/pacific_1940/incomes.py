"""Incomes, for the rules that count them. At a table they are declared, or else on record."""

from msgspec import Struct

from rules.campaign.economy.income import collects, due, holdings
from rules.campaign.economy.treasury import has_capital, purses
from rules.campaign.position import value
from rules.errors import Illegal, Malformed
from rules.events import Note, TurnOpened
from rules.hooks import Hook, Rule, Setting
from rules.play import REACT, Happening, Play
from rules.requests import Task
from rules.state import State
from rules.turn.turns import open_turn
from rules.wording import counted

MOST = 999

# Whether any rule in play counts incomes.
COUNTED: Hook[State, bool] = Hook("options", "incomes-counted")


class IncomeDeclared(Note, frozen=True, kw_only=True, tag="income-declared"):
    power: str
    ipcs: int
    late: bool = False  # it corrects a turn that has ended


def _key(power: str) -> str:
    return f"{power}/income"


def declared(state: State, power: str) -> bool:
    return _key(power) in state.totals


def income_of(state: State, power: str) -> int | None:
    """What a power collects. None if there is neither its player's word nor a map."""
    if declared(state, power) or not state.board.places:
        return state.totals.get(_key(power))
    own = [purse for purse in purses(state, power) if has_capital(state, purse)]
    if state.holds_board:
        return sum(earning.ipcs for purse in own for earning in due(state, purse))
    # Most objectives have a proviso that the record cannot show.
    paid = (purse for purse in own if collects(state, purse))
    return sum(value(state, zone) for purse in paid for zone in holdings(state, purse))


def counts_incomes(rule: Rule) -> None:
    """Let the rule's players use `/income`. A declaration lasts until that power's next turn."""
    rule.on(COUNTED)(lambda setting, state, _: True)

    @rule.on(REACT)
    def lapse(setting: Setting, now: Happening, tasks: tuple[Task, ...]) -> tuple[Task, ...]:
        if isinstance(now.event, TurnOpened) and declared(now.state, now.event.power):
            return (*tasks, Forget(now.event.power))
        return tasks


class Forget(Task, frozen=True, tag="forget-income"):
    power: str

    def run(self, play: Play) -> None:
        play.update(totals={k: n for k, n in play.state.totals.items() if k != _key(self.power)})


class DeclareIncome(Struct, frozen=True):
    """`ipcs` is as typed."""

    power: str
    ipcs: str

    def apply(self, play: Play) -> None:
        state = play.state
        if state.holds_board:
            raise Illegal("The referee holds the board, and counts your income by itself.")
        if not state.ruleset.apply(COUNTED, state, False):
            raise Illegal("No rule in this game counts incomes, so there is nothing to declare.")
        typed = self.ipcs.casefold().strip().removesuffix("s").removesuffix("ipc").strip()
        if typed not in map(str, range(MOST + 1)):
            raise Malformed(f"ipcs: takes all that you collect, as a number from 0 to {MOST}.")
        if state.turn is None and self.power not in state.played:
            open_turn(play, self.power)
        turn = play.state.turn
        play.push(Enter(self.power, int(typed), late=not (turn and self.power in turn.movers)))


class Enter(Task, frozen=True, tag="enter-income"):
    """A task, so that it follows whatever the opening of the turn sets off."""

    power: str
    ipcs: int
    late: bool

    def run(self, play: Play) -> None:
        play.update(totals=play.state.totals | {_key(self.power): self.ipcs})
        name, when = play.ruleset.power_name(self.power), "its last" if self.late else "this"
        text = f"{name} declares an income of {counted(self.ipcs, 'IPC')} for {when} turn."
        play.emit(IncomeDeclared(text=text, power=self.power, ipcs=self.ipcs, late=self.late))
