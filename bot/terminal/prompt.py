"""The interactive prompt, with completion."""

import re
from collections.abc import Iterable, Iterator

from prompt_toolkit import PromptSession
from prompt_toolkit.completion import CompleteEvent, Completer, Completion
from prompt_toolkit.document import Document

from bot.app.declarations import COMMANDS
from bot.app.referee import Referee
from bot.terminal.lines import read_command, read_player, split_options
from bot.terminal.table import CHANNEL
from rules.errors import Refusal

FIRST_BATTLE = "/battle attacker:3 inf 1 art 1 tank defender:3 inf"
GOODBYES = ("quit", "exit", "/quit", "/exit")


class LineCompleter(Completer):
    def __init__(self, referee: Referee) -> None:
        self._referee = referee

    def get_completions(self, document: Document, _: CompleteEvent) -> Iterable[Completion]:
        _player, text = read_player(document.text_before_cursor)
        begun = text.casefold().removeprefix("/")
        if names := [c for c in COMMANDS.values() if c.name.startswith(begun)]:
            return [Completion(f"/{c.name} ", -len(text), display_meta=c.help) for c in names]
        try:
            command, rest = read_command(text)
            pairs = split_options(command, rest)
        except Refusal:
            return []
        word = re.split(r"\s", rest)[-1]
        found = [
            Completion(f"{option.name}:", -len(word), display_meta=option.help)
            for option in command.options
            if option.name.startswith(word) and f"{option.name}:" not in rest
        ]
        if pairs:
            name, value = pairs[-1][0], pairs[-1][1].lstrip()
            values = self._referee.suggest(CHANNEL, command.name, name, value)
            found += [Completion(text, -len(value)) for text in values if text != value]
        return found


def typed_lines(referee: Referee) -> Iterator[str]:
    session: PromptSession[str] = PromptSession(completer=LineCompleter(referee))
    while True:
        try:
            line = session.prompt("> ")
        except KeyboardInterrupt:
            continue
        except EOFError:
            return
        if line.strip().casefold() in GOODBYES:
            return
        yield from line.splitlines()
