"""Playing lines against the referee, and printing what comes back."""

import json
import secrets
from collections.abc import Iterable
from datetime import UTC, datetime
from typing import Any, TextIO

from msgspec.structs import replace

from bot.app.referee import Outcome, Referee, attempt
from bot.render.cards import Card, plain, plain_text
from bot.store.records import Call, Letter
from bot.terminal.lines import read_line
from rules.errors import Refusal
from rules.stored import loads

CHANNEL = "terminal"  # one database is one channel


class Table:
    def __init__(
        self, referee: Referee, output: TextIO, as_json: bool = False, script: str = ""
    ) -> None:
        """`script` names the scripted faces, if the dice are not real."""
        self.referee = referee
        self._output = output
        self._as_json = as_json
        self._script = script
        self._rolls = -1  # when the output last said that they are scripted

    def play(self, lines: Iterable[str], echo: bool = False) -> None:
        """Blank lines and `#` comments are passed over."""
        for line in lines:
            line = line.replace("\ufeff", "").strip()
            if line and not line.startswith("#"):
                if echo and not self._as_json:
                    print(f"> {line}", file=self._output)
                result = self.send(line)
                text = json.dumps(result) if self._as_json else result["text"] + "\n"
                print(text, file=self._output, flush=True)

    def send(self, line: str) -> dict[str, Any]:
        outcome = self._outcome(line)
        error = outcome.error and plain(outcome.error)
        if outcome.form:
            error = f"That opens a form on Discord. Here, type it in one line: {outcome.form.typed}"
        cards = [*map(_card, self._letters()), *outcome.reply]
        parts = [_text(card) for card in cards] + [error] * bool(error)
        if self._script and not error and self._rolls != self.referee.rolls:
            self._rolls = self.referee.rolls
            parts.append(f"(The dice are scripted: {self._script}.)")
        return {
            "ok": not error,
            "error": error,
            "text": "\n\n".join(filter(None, parts)),
            "data": outcome.data,
        }

    def _outcome(self, line: str) -> Outcome:
        try:
            player, command, options = read_line(line)
        except Refusal as refusal:
            return Outcome(str(refusal))
        call = Call(
            secrets.token_hex(10), CHANNEL, player, command.name, options, datetime.now(UTC)
        )
        outcome = self.referee.handle(call)
        # Work that fails is the command's failure only if the command has nothing else to show.
        answered = bool(outcome.reply or self.referee.store.next_letter(CHANNEL))
        for number, work in enumerate(outcome.work):
            more = self.referee.finish(call, number, attempt(work))
            if more.error and answered:
                more = Outcome(reply=(Card(lines=(more.error,)),))
            outcome = replace(
                outcome,
                error=outcome.error or more.error,
                reply=outcome.reply + more.reply,
                data=outcome.data | more.data,
            )
        return outcome

    def _letters(self) -> Iterable[Letter]:
        store = self.referee.store
        while letter := store.next_letter(CHANNEL):
            yield letter
            store.delivered(letter)


def _card(letter: Letter) -> Card:
    return loads(letter.card, Card)


def _text(card: Card) -> str:
    buttons = [button for button in card.buttons if button.typed]
    labels = [f"[{b.menu.rstrip('…') + ': ' if b.menu else ''}{b.label}]" for b in buttons]
    width = max(map(len, labels), default=0)
    ways = (f"  {label:{width}}  {b.typed}" for label, b in zip(labels, buttons, strict=True))
    return "\n".join([plain_text(card), *ways])
