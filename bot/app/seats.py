"""Who may act for which power."""

import re
from collections.abc import Iterable

from bot.render.cards import mention
from bot.store.records import Call, Game
from rules.errors import Ambiguous, Illegal, Malformed
from rules.notation.names import read_power
from rules.notation.text import quoted
from rules.state import State
from rules.turn.hooks import PLAYED_BY
from rules.turn.turns import next_up
from rules.wording import listed


def played_by(game: Game) -> dict[str, str]:
    """Each power's player. Until someone takes its seat, a power is played with its patron."""
    seats, powers = game.seats, game.state.ruleset.powers.values()
    return {p.id: seats[p.patron] for p in powers if p.patron in seats} | seats


def own_powers(game: Game, player: str) -> list[str]:
    players = played_by(game)
    return [power for power in game.state.ruleset.powers if players.get(power) == player]


def seats_in(game: Game, state: State) -> dict[str, str]:
    """The seats in this position. A rule can bring a power in, and an undo take it away again."""
    wards = state.ruleset.apply(PLAYED_BY, state, {})
    own = {p: who for p, who in game.seats.items() if p in state.ruleset.powers and p not in wards}
    return own | {ward: own[power] for ward, power in wards.items() if power in own}


def with_wards(game: Game, powers: list[str]) -> list[str]:
    """These powers, and those that change hands with them."""
    wards = game.state.ruleset.apply(PLAYED_BY, game.state, {})
    if alone := [ward for ward in powers if wards.get(ward, ward) not in powers]:
        ward, power = map(game.state.ruleset.power_name, (alone[0], wards[alone[0]]))
        raise Illegal(f"{ward} is played by whoever plays {power}. Name {power} instead.")
    return [*powers, *(ward for ward, power in wards.items() if power in powers)]


def powers_of(game: Game, player: str) -> list[str]:
    """His own powers, and then those that he minds as a deputy."""
    minded = (absent for absent, away in game.away.items() if player and away.deputy == player)
    return [power for holder in (player, *minded) for power in own_powers(game, holder)]


def _holders(game: Game, power: str) -> list[str]:
    """A power's player. Its side answers for one that has none, or the game would stall."""
    if holder := played_by(game).get(power):
        return [holder]
    allied = game.state.ruleset.allied
    return list(dict.fromkeys(player for p, player in game.seats.items() if allied(p, power)))


def stand_in(game: Game, player: str) -> str:
    """His deputy while he has one, and otherwise himself."""
    return (game.away[player].deputy if player in game.away else "") or player


def stand_ins(game: Game, players: Iterable[str]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(stand_in(game, player) for player in players))


def answerers(game: Game, power: str) -> list[str]:
    """Who is asked on a power's behalf."""
    return list(stand_ins(game, _holders(game, power)))


def may_answer(game: Game, player: str, power: str) -> bool:
    """A player who is away may still act for himself."""
    holders = _holders(game, power)
    return player in holders or player in stand_ins(game, holders)


def not_yours(game: Game, power: str) -> Illegal:
    name = game.state.ruleset.power_name(power)
    if holder := played_by(game).get(power):
        return Illegal(f"{name} is played by {mention(holder)}, who alone acts for it.")
    return Illegal(f"{name} has no player. Take it with /game join.")


def check_master(game: Game, player: str, deed: str) -> None:
    if player != game.master:
        raise Illegal(f"Only the game master, {mention(game.master)}, can {deed}.")


def opposed(game: Game, player: str, power: str) -> bool:
    """Whether he plays only against this power."""
    mine = powers_of(game, player)
    return bool(mine) and not any(game.state.ruleset.allied(power, own) for own in mine)


def seated(game: Game, player: str, typed: str = "") -> list[str]:
    """All the player's powers, or the one he names."""
    mine = powers_of(game, player)
    if typed:
        power = read_power(typed, game.state.ruleset)
        if power not in mine:
            raise not_yours(game, power)
        return [power]
    if not mine:
        raise Illegal("You have no power in this game. Take one with /game join.")
    return mine


def acting_power(
    game: Game, player: str, typed: str = "", *hints: list[str], last: list[str] | None = None
) -> str:
    """The power a player means. Each hint narrows his powers down, unless it fits none.

    The `last` hint, if none is given, is the power that the game has told him to play. A power
    that he has only through its patron is meant only where a hint points to it.
    """
    mine = seated(game, player, typed)
    due = next_up(game.state, played_by(game)) if last is None else last
    for hint in (*hints, due, game.seats):
        mine = [power for power in mine if power in hint] or mine
    if len(mine) > 1:
        names = listed(map(game.state.ruleset.power_name, mine), "or")
        raise Ambiguous(f"Which of your powers? Add power: with {names}.")
    return mine[0]


def is_player(call: Call, name: str) -> bool:
    """Whether this can be a player where the call came from: a user's id, or else any name."""
    return bool(re.fullmatch(r"[0-9]{1,20}" if call.server else r"[^\s/:\x00-\x1f]{1,100}", name))


def read_player(call: Call, typed: str) -> str:
    name = typed.strip("<>").lstrip("@!").casefold()
    if not is_player(call, name):
        raise Malformed(f"{quoted(typed)} is not a player. Give one, as in @ann.")
    return name
