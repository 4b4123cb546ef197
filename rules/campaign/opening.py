"""The opening position."""

from msgspec import Struct
from msgspec.structs import replace

from rules.campaign.hooks import SET_UP
from rules.campaign.phases import NextTurn
from rules.combat.scene import Plan
from rules.play import Play
from rules.state import State


def set_up(state: State) -> State:
    board = state.board
    zones = {name: replace(state.zone(name), units=units) for name, units in board.setup.items()}
    funds = {id: fund.cash for id, fund in board.funds.items()}
    return replace(state, zones=zones, ipcs=board.cash | funds)


class Start(Struct, frozen=True):
    """The rules are settled, and play begins."""

    def apply(self, play: Play) -> None:
        play.push(Plan(SET_UP.name), *[NextTurn()] * play.state.holds_board)
