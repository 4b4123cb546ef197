"""`/buy` at a table. The referee prices and logs a purchase, and the money stays on the table."""

from collections.abc import Mapping

from msgspec import Struct
from msgspec.structs import replace

from rules.campaign.economy.goods import catalogue, name_goods, read_goods
from rules.campaign.economy.purchasing import CANCEL, bill, bought, costs_of, price, sale
from rules.campaign.economy.treasury import purse_name
from rules.campaign.hooks import BILL, PRICE
from rules.errors import Illegal
from rules.hooks import RULES
from rules.notation.text import fold
from rules.play import Play
from rules.state import Purchase, State
from rules.turn.steps import Step
from rules.turn.turns import open_turn
from rules.wording import counted, listed


class Bought(Step, frozen=True, kw_only=True, tag="bought"):
    """At a table. What is taken back has a cost below zero, and no goods."""

    power: str
    goods: dict[str, int]


class RecordPurchase(Struct, frozen=True):
    """`units` is as typed. `none` takes back the turn's purchases."""

    purse: str
    units: str

    def apply(self, play: Play) -> None:
        power = play.state.board.power(self.purse)
        open_turn(play, power)
        state, turn, name = play.state, play.turn, purse_name(play.state, self.purse)
        if turn.phase == "combat":
            raise Illegal("The battles are under way. Send that when they are over.")
        spent = sum(sum(p.paid.values()) for p in turn.purchases if p.purse == self.purse)
        if fold(self.units) in CANCEL:
            if not (had := bought(state, self.purse)):
                raise Illegal(
                    f"{name} has bought nothing this turn, so there is none to take back."
                )
            play.update_turn(purchases=tuple(p for p in turn.purchases if p.purse != self.purse))
            text = (
                f"{name} takes back {name_goods(play.ruleset, had)}, worth {counted(spent, 'IPC')}."
            )
            play.emit(Bought(text=text, power=power, goods={}, cost=-spent, phase="purchase"))
            return
        goods = dict(read_goods(state, power, self.units))
        _check_buyer(state, self.purse, goods)
        cost = sum(costs_of(state, self.purse, goods).values())
        play.update_turn(
            purchases=(*turn.purchases, Purchase(self.purse, goods, {self.purse: cost}))
        )
        causes = _causes(state, self.purse, goods)
        text = f"{name} buys {name_goods(play.ruleset, goods)} for {counted(cost, 'IPC')}"
        text += f" ({listed(RULES[id].name.lower() for id in causes)})" * bool(causes)
        text += f". That makes {spent + cost} this turn" * bool(spent)
        rule = next(iter(causes), "")
        play.emit(
            Bought(
                text=f"{text}.", power=power, goods=goods, cost=cost, phase="purchase", rule=rule
            )
        )


def _check_buyer(state: State, purse: str, goods: Mapping[str, int]) -> None:
    """The edition says who buys what, at a table as on the board. A group's own map may differ."""
    from rules.resolving import as_on_board  # which imports every rule, and they this module

    if not state.own_board:
        costs_of(replace(state, ruleset=as_on_board(state.ruleset)), purse, goods)


def _causes(state: State, purse: str, goods: Mapping[str, int]) -> list[str]:
    """The rules that make the price other than the printed one."""
    ruleset, had, found = state.ruleset, bought(state, purse), list[str]()
    for item, count in goods.items():
        about, each = sale(state, purse, item), price(state, purse, item)
        found += ruleset.blame(PRICE, about, catalogue(ruleset)[item])
        if bill(state, purse, item, in_all := had[item] + count) != in_all * each:
            found += ruleset.blame(BILL, (about, in_all), in_all * each)
    return list(dict.fromkeys(found))
