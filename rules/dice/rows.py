"""A pool's dice in the order in which they are shown: each after the dice that led to it."""

from msgspec import Struct
from msgspec.structs import replace

from rules.dice.volley import Dice, Pool, Reroll


class Row(Struct, frozen=True):
    dice: Dice
    rerolls: tuple[Reroll, ...] = ()
    earned: bool = False  # second dice, one for each hit above them


def rows(pool: Pool) -> list[Row]:
    """Second dice are rolled both before the re-rolls and after them, but make one row."""
    found: list[Row] = []
    for number, dice in enumerate(pool.dice):
        again = tuple(reroll for reroll in pool.rerolls if reroll.line == number)
        earners = [place for place, row in enumerate(found) if _earns(row.dice, dice)]
        if not earners:
            found.append(Row(dice, again))
            continue
        below = earners[-1] + 1
        if below < len(found) and found[below].earned:
            first = found.pop(below)
            faces = first.dice.faces + dice.faces
            dice, again = replace(dice, count=len(faces), faces=faces), first.rerolls + again
        found.insert(below, Row(dice, again, earned=True))
    return found


def _earns(first: Dice, later: Dice) -> bool:
    second = first.second
    return (
        second is not None
        and second.after == "hit"
        and later
        == Dice(first.power, first.unit, later.count, second.at, (second.rule,), later.faces)
    )
