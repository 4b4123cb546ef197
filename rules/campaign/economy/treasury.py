"""Money. A power has one treasury, under its own id, and perhaps a second."""

from collections.abc import Mapping

from rules.campaign.events import Paid
from rules.errors import Malformed
from rules.notation.names import read_power
from rules.notation.text import fold
from rules.play import Play
from rules.state import State


def purses(state: State, power: str) -> list[str]:
    return [power, *(id for id, second in state.board.treasuries.items() if second.power == power)]


def purse_name(state: State, purse: str) -> str:
    """`UK Pacific`, and `UK Europe` for the first treasury of a power that has two."""
    if purse in state.board.funds:
        return state.board.funds[purse].name
    power, _, part = purse.partition("_")
    name = state.ruleset.power_name(power)
    if not part and len(purses(state, power)) > 1:
        part = state.board.places[state.board.capital(power)].theatre
    return f"{name} {part.replace('_', ' ').capitalize()}" if part else name


def read_purse(state: State, text: str) -> str:
    for second in state.board.treasuries.values():
        for purse in purses(state, second.power):
            name, seat = (
                purse_name(state, purse),
                state.board.places.get(state.board.capital(purse)),
            )
            capital = (seat.name, seat.victory_city or seat.name) if seat else ()
            if fold(text) in map(fold, (purse, name, name.split()[-1], *capital)):
                return purse
    if not text.strip():
        raise Malformed("Name a power.")
    return read_power(text, state.ruleset)


def has_capital(state: State, purse: str) -> bool:
    """A power that never had one cannot lose it."""
    capital = state.board.capital(purse)
    return not capital or state.ruleset.allied(state.owner(capital), state.board.power(purse))


def spendable(state: State, purse: str) -> int:
    return state.ipcs.get(purse, 0) * has_capital(state, purse)


def pay(play: Play, changes: Mapping[str, int], text: str, rule: str = "") -> None:
    """Change treasuries by these amounts, and say why."""
    ipcs = play.state.ipcs
    play.update(ipcs=ipcs | {purse: ipcs.get(purse, 0) + n for purse, n in changes.items()})
    assert all(amount >= 0 for amount in play.state.ipcs.values())
    play.emit(Paid(text=text, changes=dict(changes), rule=rule))


def stock(play: Play, purse: str, items: Mapping[str, int]) -> None:
    """Add to what a treasury has waiting to be placed, or take from it."""
    held = play.state.reserve.get(purse, {})
    now = {item: n for item in {**held, **items} if (n := held.get(item, 0) + items.get(item, 0))}
    reserve = {**play.state.reserve, purse: now}
    play.update(reserve={purse: waiting for purse, waiting in reserve.items() if waiting})
