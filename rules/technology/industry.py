"""The advances that change prices, output and income."""

from rules.campaign.economy.income import earn
from rules.campaign.economy.treasury import has_capital, purses
from rules.campaign.hooks import COLLECTING, OUTPUT, PRICE, REPAIR_COST, Sale
from rules.campaign.position import turn_of, value
from rules.dice.quoting import quoted
from rules.events import Note, TurnEnded
from rules.hooks import Layer, Setting
from rules.play import REACT, Happening, Play
from rules.reminders import Occasion, remind
from rules.requests import Roll, Task
from rules.state import Earning, State
from rules.technology.advances import BONDS, FACTORIES, SHIPYARDS, has, rule


@rule.on(PRICE, Layer.ADD)
def shipyards(setting: Setting, sale: Sale, price: int) -> int:
    return (
        setting.params["prices"].get(sale.item, price)
        if has(sale.state, sale.power, SHIPYARDS)
        else price
    )


@rule.on(OUTPUT, Layer.CAP)
def more_output(setting: Setting, factory: tuple[State, str, str], output: int) -> int:
    state, zone, kind = factory
    turn, user = turn_of(state), state.owner(zone)
    if user not in turn.movers or user in setting.params["barred"]:  # it is lent to an ally
        user = turn.power
    if has(state, user, FACTORIES) and value(state, zone) >= setting.params["least-value"]:
        return output + int(setting.params["more-output"].get(kind, 0))
    return output


@rule.on(REPAIR_COST, Layer.ADD)
def half_price(setting: Setting, repair: tuple[State, str, int], cost: int) -> int:
    return (cost + 1) // 2 if has(repair[0], repair[1], FACTORIES) else cost


def _output(now: Occasion) -> str:
    if not has(now.state, now.power, FACTORIES):
        return ""
    kinds, least = now.state.ruleset.facilities, now.setting.params["least-value"]
    more = (
        f"a {kinds[id].name} places {n} more" for id, n in now.setting.params["more-output"].items()
    )
    return f"{' and '.join(more)}{f' where the territory is worth {least} or more' * bool(least)}."


remind(rule, "turn-start", _output)


def _bonds(state: State, power: str) -> list[Task]:
    working = [purse for purse in purses(state, power) if has_capital(state, purse)]
    return [SellBonds(working[0])] if working and has(state, power, BONDS) else []


@rule.on(COLLECTING, Layer.ADD)
def collect(setting: Setting, state: State, tasks: tuple[Task, ...]) -> tuple[Task, ...]:
    return (*tasks, *(task for power in turn_of(state).movers for task in _bonds(state, power)))


@rule.on(REACT, Layer.ADD)
def at_a_table(setting: Setting, now: Happening, tasks: tuple[Task, ...]) -> tuple[Task, ...]:
    if isinstance(now.event, TurnEnded) and not now.state.holds_board:
        return (*tasks, *_bonds(now.state, now.event.power))
    return tasks


class SellBonds(Task, frozen=True, tag="sell-bonds"):
    purse: str

    def run(self, play: Play) -> None:
        play.request(BondsRoll(self.purse, count=1))


class BondsRoll(Roll, frozen=True, tag="bonds-roll"):
    purse: str

    def rolled(self, play: Play, faces: tuple[int, ...]) -> None:
        if play.state.holds_board:
            earn(play, Earning(self.purse, faces[0], "war bonds", BONDS.id))
        name = play.ruleset.power_name(play.state.board.power(self.purse))
        ipcs = f"{quoted(play.events)[0]} more IPC{'s' * (faces[0] > 1)}"
        text = f"War bonds: {name} collects {ipcs}."
        play.emit(Note(text, quiet=play.state.holds_board, rule=BONDS.id))
