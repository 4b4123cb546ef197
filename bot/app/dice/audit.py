"""Recomputing every die in a log."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from hashlib import sha256

from bot.app.dice import chain
from bot.app.dice.shown import Shown
from bot.app.dice.source import Source
from bot.store.records import ChainBegun, Entry, LinkSpent
from rules.events import DiceRolled
from rules.state import State
from rules.wording import counted

IMPORT, RESTORE = "game import", "restore"
PROBLEMS_SHOWN = 10


@dataclass
class Audit:
    dice: int = 0
    unchecked: int = 0  # dice that no link made
    links: int = 0
    chains: list[ChainBegun] = field(default_factory=list)
    problems: list[str] = field(default_factory=list)

    @property
    def verified(self) -> bool:
        return not (self.problems or self.unchecked)

    def lines(self) -> list[str]:
        lines = self.problems[:PROBLEMS_SHOWN]
        if more := len(self.problems) - len(lines):
            lines.append(f"And {more:,} more.")
        if self.unchecked:
            dice = counted(self.unchecked, "die", "dice")
            lines.append(f"{dice} came from no chain, as with --rolls, and cannot be checked.")
        if self.verified and self.dice:
            dice, links = counted(self.dice, "die", "dice"), counted(self.links, "link")
            lines.append(f"Recomputed {dice} from {links}: none is changed or missing.")
        elif self.verified:
            lines.append("No die has been rolled yet.")
        lines += ["", "Compare with what was posted in the channel:"] * bool(self.chains)
        return lines + [chain_line(begun.game, begun.end) for begun in self.chains]


def chain_line(game: int, end: str) -> str:
    return f"Dice chain of game {game}: {end}"


def audit(log: Iterable[Entry], dice: int, state: State | None = None) -> Audit:
    """`dice` is how many the game says that it has rolled, and `state` where it stands."""
    found = Audit()
    shown = Shown([])
    last, spent = "", 0
    for entry in log:
        source: Source | None = None
        before = found.dice
        for event in entry.events:
            if isinstance(event, ChainBegun):
                if found.chains and spent != chain.LINKS and entry.name not in (IMPORT, RESTORE):
                    found.problems.append(f"A new chain begins for no reason after die {before}.")
                found.chains.append(event)
                last, spent = event.end, 0
            elif isinstance(event, LinkSpent):
                link = _bytes(event.link)
                if event.number != spent + 1:
                    found.problems.append(f"Link {event.number} follows link {spent}.")
                elif sha256(link).hexdigest() != last:
                    found.problems.append(f"Link {event.number} is not of the published chain.")
                last, spent = link.hex(), event.number
                found.links += 1
                game = found.chains[-1].game if found.chains else 0
                source = chain.faces_from(link, game, event.command)
            elif isinstance(event, DiceRolled):
                _check(found, event, source)
        shown.read(entry)
        if source and found.dice == before:
            found.problems.append(f"Link {spent} was spent, and its dice are missing.")
    if found.dice != dice:
        found.problems.append(f"The game has rolled {dice:,} dice, and its log {found.dice:,}.")
    if state:
        shown.close(state)
    found.problems += shown.problems
    return found


def _check(found: Audit, roll: DiceRolled, source: Source | None) -> None:
    if roll.first != found.dice + 1:
        found.problems.append(f"Die {roll.first} follows die {found.dice}: a roll is missing.")
    found.dice = roll.first + len(roll.faces) - 1
    if source is None:
        found.unchecked += len(roll.faces)
    elif not 1 <= roll.sides <= 256:
        found.problems.append(f"Die {roll.first} cannot have {roll.sides} sides.")
    else:
        made = source(len(roll.faces), roll.sides)
        found.problems += [
            f"Die {number} is on record as {face}, but its link makes {true}."
            for number, (face, true) in enumerate(zip(roll.faces, made, strict=True), roll.first)
            if face != true
        ]


def _bytes(digits: str) -> bytes:
    try:
        return bytes.fromhex(digits)
    except ValueError:
        return b""
