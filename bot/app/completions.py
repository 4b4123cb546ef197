"""Suggestions for an option that is being typed. Players may still send anything else."""

import re
from collections.abc import Iterable

from bot.store.records import Game
from rules.board.loading import DEFAULT_BOARD, board_ids, load_board
from rules.catalogue import dice_modes, switches
from rules.editions import editions
from rules.game import STYLES
from rules.notation.text import fold
from rules.notation.zones import suggest_zones
from rules.resolving import own_names
from rules.zones import known_zones


def matching(typed: str, names: Iterable[str]) -> list[str]:
    key = fold(typed)
    found = [name for name in dict.fromkeys(names) if key in fold(name)]
    return sorted(found, key=lambda name: not fold(name).startswith(key))


def zones(game: Game | None, typed: str) -> list[str]:
    if game is None:
        return suggest_zones(typed, load_board(DEFAULT_BOARD))
    found = suggest_zones(typed, game.state.board, known_zones(game.state))
    # A phone sends the first suggestion on Enter, and on the open board a new name is as good.
    name = typed.strip()
    new = name and not game.state.board.places and fold(name) not in map(fold, found)
    return [name, *found] if new else found


def powers(game: Game | None, typed: str) -> list[str]:
    sheets = [game.state.ruleset] if game else list(editions().values())
    return matching(typed, (power.name for sheet in sheets for power in sheet.powers.values()))


def seats(game: Game | None, typed: str) -> list[str]:
    free = (
        [p.name for p in game.state.ruleset.powers.values() if p.id not in game.seats]
        if game
        else []
    )
    sides = sorted({p.side.title() for p in game.state.ruleset.powers.values()} if game else ())
    return matching(typed, [*free, *(sides[::-1] or ("Axis", "Allies")), "All"])


def units(game: Game | None, typed: str) -> list[str]:
    """The list as typed, and then with its last word finished."""
    if not (word := re.search(r"[^\W\d]+$", typed)):
        return []
    sheets = [game.state.ruleset] if game else list(editions().values())
    names = dict.fromkeys(u.name for sheet in sheets for u in sheet.units.values() if not u.retired)
    start = typed[: word.start()]
    return list(
        dict.fromkeys([typed, *(start + n for n in names if fold(n).startswith(fold(word[0])))])
    )


def edition_ids(game: Game | None, typed: str) -> list[str]:
    return matching(typed, editions())


def boards(game: Game | None, typed: str) -> list[str]:
    return matching(typed, board_ids())


def styles(game: Game | None, typed: str) -> list[str]:
    return matching(typed, STYLES)


def modes(game: Game | None, typed: str) -> list[str]:
    tuned = ["low-luck aa=per-type", "low-luck aa=per-plane", "no-luck-carry between-battles=true"]
    return matching(typed, [*dice_modes(), *tuned])


def rule_lists(game: Game | None, typed: str) -> list[str]:
    start, comma, last = typed.rpartition(",")
    ids = [*own_names(game.state.ruleset.own if game else None), *switches()]
    return [f"{start}{comma and ', '}{id}" for id in matching(last, ids)]
