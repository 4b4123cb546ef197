"""A command is declared once. The slash command and the terminal line both come from it."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING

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


@dataclass(frozen=True)
class Command:
    name: str  # with its group, as in "game new"
    help: str
    options: tuple[Option, ...]
    run: Handler

    @property
    def usage(self) -> str:
        names = (f"{o.name}:" if o.required else f"[{o.name}:]" for o in self.options)
        return " ".join([f"/{self.name}", *names])


COMMANDS: dict[str, Command] = {}
GROUPS: dict[str, str] = {}  # with their descriptions


def command(name: str, help: str, *options: Option) -> Callable[[Handler], Handler]:
    def declare(run: Handler) -> Handler:
        COMMANDS[name] = Command(name, help, options, run)
        return run

    return declare
