"""Collecting income. Rules add lines to the account, some of them after a roll."""

from rules.campaign.economy.treasury import has_capital, pay, purse_name, purses
from rules.campaign.events import Collected
from rules.campaign.hooks import COLLECTING, COLLECTS, INCOME
from rules.campaign.position import value
from rules.combat.scene import Plan
from rules.events import Note
from rules.play import Play
from rules.requests import Task
from rules.state import Earning, State
from rules.wording import counted


def holdings(state: State, purse: str) -> list[str]:
    """The territories, and uncaptured convoy centres, that pay into a treasury."""
    board = state.board
    return [
        name
        for name, owner in state.owners.items()
        if owner
        and (place := board.places[name]).value
        and board.treasury(name, owner) == purse
        and (not place.sea or owner == place.original)
    ]


def collects(state: State, purse: str) -> bool:
    return state.ruleset.apply(COLLECTS, (state, purse), purse not in state.board.unpaid)


def due(state: State, purse: str) -> tuple[Earning, ...]:
    """All that a treasury would collect now, leaving out what is rolled for."""
    land = sum(value(state, zone) for zone in holdings(state, purse))
    printed = (Earning(purse, land, "territory"),) * collects(state, purse)
    return state.ruleset.apply(INCOME, (state, purse), printed)


def collectors(state: State) -> list[str]:
    """The treasuries that collect in this turn."""
    assert state.turn is not None
    movers = state.turn.movers
    own = [purse for power in movers for purse in purses(state, power) if has_capital(state, purse)]
    return own + [id for id, fund in state.board.funds.items() if fund.powers[0] in movers]


def earn(play: Play, earning: Earning) -> None:
    play.update_turn(earnings=(*play.turn.earnings, earning))


class Collect(Task, frozen=True, tag="collect"):
    def run(self, play: Play) -> None:
        state = play.state
        for purse in (p for power in play.turn.movers for p in purses(state, power)):
            if not has_capital(state, purse):
                play.emit(Note(f"{purse_name(state, purse)} collects nothing without its capital."))
        earnings = (earning for purse in collectors(state) for earning in due(state, purse))
        play.update_turn(earnings=tuple(earnings))
        play.push(Plan(COLLECTING.name), PayOut())


class PayOut(Task, frozen=True, tag="pay-out"):
    def run(self, play: Play) -> None:
        earnings = play.turn.earnings
        for purse in dict.fromkeys(earning.purse for earning in earnings):
            lines = [earning for earning in earnings if earning.purse == purse and earning.ipcs]
            total = max(0, sum(earning.ipcs for earning in lines))
            account = ", ".join(f"{earning.ipcs:+} {earning.label}" for earning in lines)
            name, after = purse_name(play.state, purse), play.state.ipcs.get(purse, 0) + total
            amount = counted(total, "IPC") + f" ({account})" * (len(lines) > 1)
            text = f"{name} collects {amount}, and has {after}."
            if purse in play.state.board.funds:
                text = f"{name} grows by {amount}, to {after}."
            pay(play, {purse: total}, text, next((e.rule for e in lines if e.rule), ""))
            play.emit(Collected(play.state.board.power(purse), purse, total))
