"""Who may act for which power."""

from bot.render.cards import mention
from bot.store.records import Game
from rules.errors import Ambiguous, Illegal
from rules.notation.names import read_power
from rules.wording import listed


def powers_of(game: Game, player: str) -> list[str]:
    return [power for power in game.state.ruleset.powers if game.seats.get(power) == player]


def answerers(game: Game, power: str) -> list[str]:
    """A power's player. Its side answers for one that has none, or the game would stall."""
    if power in game.seats:
        return [game.seats[power]]
    allied = game.state.ruleset.allied
    return list(dict.fromkeys(player for p, player in game.seats.items() if allied(p, power)))


def not_yours(game: Game, power: str) -> Illegal:
    name = game.state.ruleset.power_name(power)
    if power in game.seats:
        return Illegal(f"{name} is played by {mention(game.seats[power])}, who alone acts for it.")
    return Illegal(f"{name} has no player. Take it with /game join.")


def check_master(game: Game, player: str, deed: str) -> None:
    if player != game.master:
        raise Illegal(f"Only the game master, {mention(game.master)}, can {deed}.")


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


def acting_power(game: Game, player: str, typed: str = "", *hints: list[str]) -> str:
    """The power a player means. Each hint narrows his powers down, unless it fits none."""
    mine = seated(game, player, typed)
    for hint in hints:
        mine = [power for power in mine if power in hint] or mine
    if len(mine) > 1:
        names = listed(map(game.state.ruleset.power_name, mine), "or")
        raise Ambiguous(f"Which of your powers? Add power: with {names}.")
    return mine[0]
