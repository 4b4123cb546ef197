"""Playing lines against the referee, and printing what comes back."""

import json
import secrets
from collections.abc import Callable, Iterable
from datetime import UTC, datetime
from pathlib import Path
from typing import Any, TextIO

from msgspec.structs import replace

from bot.app.outcomes import Outcome, attempt
from bot.app.referee import Referee
from bot.render.cards import Card, plain, plain_text
from bot.store.records import Call, Letter
from bot.terminal.files import read_file, save_picture, write_file
from bot.terminal.lines import read_line
from rules.errors import Refusal
from rules.stored import loads

CHANNEL = "terminal"  # one database is one channel
PICTURES = Path("pictures")
ADMIN = "admin"  # the player who stands for a server's admin


class Table:
    def __init__(
        self,
        referee: Referee,
        output: TextIO,
        as_json: bool = False,
        script: str = "",
        clock: Callable[[], datetime] = lambda: datetime.now(UTC),
        folder: Path = PICTURES,
    ) -> None:
        """`script` names the scripted faces, if the dice are not real. Pictures go in `folder`."""
        self.referee = referee
        self._output = output
        self._as_json = as_json
        self._script = script
        self._clock = clock
        self._folder = folder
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

    def catch_up(self) -> str:
        """No loop watches the clocks here, so what is due happens before the next line."""
        for game, channel in self.referee.due(self._clock()):
            if channel == CHANNEL:
                self._worked(*self.referee.wake(game, channel, self._clock()))
        return "\n\n".join(filter(None, self._shown(map(_card, self._letters()))))

    def send(self, line: str) -> dict[str, Any]:
        earlier = self.catch_up()
        outcome = self._outcome(line)
        error = outcome.error and plain(outcome.error)
        if outcome.form:
            error = f"That opens a form on Discord. Here, type it in one line: {outcome.form.typed}"
        cards = [*map(_card, self._letters()), *outcome.reply]
        parts = [earlier, *self._shown(cards)]
        try:
            parts += [
                f"Written to {write_file(file)}."
                for card in cards
                for file in card.files
                if not file.alt
            ]
        except Refusal as refusal:
            error, parts = str(refusal), [earlier]
        parts += [error] if error else []
        if self._script and not error and self._rolls != self.referee.rolls:
            self._rolls = self.referee.rolls
            parts.append(f"(The dice are scripted: {self._script}.)")
        return {
            "ok": not (error or outcome.fault),
            "error": error or (outcome.fault and plain(outcome.fault)),
            "text": "\n\n".join(filter(None, parts)),
            "data": outcome.data,
        }

    def _shown(self, cards: Iterable[Card]) -> list[str]:
        """Each card's text, and under it where its pictures are."""
        texts: dict[str | int, list[str]] = {}
        for number, card in enumerate(cards):
            saved = [save_picture(file, self._folder) for file in card.files if file.alt]
            texts.setdefault(card.joins or card.slot or number, []).extend([_text(card), *saved])
        return ["\n".join(filter(None, parts)) for parts in texts.values()]

    def _outcome(self, line: str) -> Outcome:
        try:
            player, command, options = read_line(line)
            paths = [
                options[o.name] for o in command.options if o.kind == "file" and options.get(o.name)
            ]
            upload = read_file(Path(paths[0].strip())) if paths else b""
        except Refusal as refusal:
            return Outcome(str(refusal))
        id, now, admin = secrets.token_hex(10), self._clock(), player == ADMIN
        call = Call(id, CHANNEL, player, command.name, options, now, admin=admin, upload=upload)
        return self._worked(call, self.referee.handle(call))

    def _worked(self, call: Call, outcome: Outcome) -> Outcome:
        # Work that fails is the command's failure only if the command has nothing else to show.
        answered = bool(outcome.reply or self.referee.store.next_letter(CHANNEL))
        queue = list(outcome.work)
        for number, work in enumerate(queue):
            more = self.referee.finish(call, number, attempt(work))
            queue += more.work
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
            # Paper cannot be edited, so the status card is printed once.
            if not (letter.slot and store.message_in(letter.slot)):
                yield letter
                if letter.slot:
                    store.fill(letter.slot, "printed")
            store.delivered(letter)


def _card(letter: Letter) -> Card:
    return loads(letter.card, Card)


def _text(card: Card) -> str:
    buttons = [button for button in card.buttons if button.typed]
    labels = [f"[{b.menu.rstrip('…') + ': ' if b.menu else ''}{b.label}]" for b in buttons]
    width = max(map(len, labels), default=0)
    ways = (f"  {label:{width}}  {b.typed}" for label, b in zip(labels, buttons, strict=True))
    return "\n".join([plain_text(card), *ways])
