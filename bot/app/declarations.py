"""A command is declared once. The slash command and the terminal line both come from it."""

from __future__ import annotations

import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal

if TYPE_CHECKING:
    from bot.app.context import Context
    from bot.store.records import Game

    Completer = Callable[[Game | None, str], list[str]]
    Handler = Callable[[Context], None]


@dataclass(frozen=True)
class Option:
    name: str
    help: str
    required: bool = False
    complete: Completer | None = None
    # A player arrives as his id. A file arrives as its name, with its content in `Call.upload`.
    kind: Literal["text", "player", "file"] = "text"


@dataclass(frozen=True)
class Command:
    name: str  # with its group, as in "game new"
    help: str
    options: tuple[Option, ...]
    run: Handler
    secret: bool = False  # whether what is typed may hold standing orders

    @property
    def usage(self) -> str:
        names = (f"{o.name}:" if o.required else f"[{o.name}:]" for o in self.options)
        return " ".join([f"/{self.name}", *names])

    def split(self, text: str) -> tuple[str, list[tuple[str, str]]]:
        """What comes before any `option:`, and each option with its value up to the next."""
        names = "|".join(option.name.replace("-", "[-_]") for option in self.options) or "(?!)"
        lead, *rest = re.split(rf"(?:^|(?<=[\s,;]))({names})\s?:", text, flags=re.I)
        named = (name.casefold().replace("_", "-") for name in rest[::2])
        return lead, list(zip(named, rest[1::2], strict=True))


COMMANDS: dict[str, Command] = {}
GROUPS: dict[str, str] = {}  # with their descriptions


def command(
    name: str, help: str, *options: Option, secret: bool = False
) -> Callable[[Handler], Handler]:
    def declare(run: Handler) -> Handler:
        COMMANDS[name] = Command(name, help, options, run, secret)
        return run

    return declare
