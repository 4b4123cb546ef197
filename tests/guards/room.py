"""The referee as Discord calls it: many channels, numbered users, and cards that must fit."""

import random
import re
import sqlite3
from contextlib import closing
from datetime import timedelta
from functools import cache, cached_property
from typing import NamedTuple

from msgspec.structs import replace

from bot.app.outcomes import attempt
from bot.app.referee import Referee
from bot.discord.messages import decode, encode, message, modal
from bot.render.cards import Action, Card, FormCard, plain_text
from bot.store.records import Call
from bot.terminal.lines import read_line
from rules.stored import loads
from tests.discord.limits import _form, _message
from tests.support.stores import empty_store
from tests.support.table import MONDAY_NOON

HERE = ("100", "1")  # a channel and its server
FAULT = "fault of its own"


def user(name):
    return str(int.from_bytes(name.encode()[:7]))


class Seen(NamedTuple):
    """All that one command shows, to its sender and to the channel."""

    error: str | None
    reply: tuple[Card, ...]
    posts: tuple[Card, ...]
    form: FormCard | None
    data: dict

    @property
    def cards(self):
        return self.posts + self.reply

    @property
    def text(self):
        return "\n".join([self.error or "", *map(plain_text, self.cards)])


@cache
def typed(line):
    """A terminal line as a slash command, with its sender. `@name` in a value is that user."""
    player, command, options = read_line(line)
    options = {k: re.sub(r"^@(\w+)$", lambda m: user(m[1]), v) for k, v in options.items()}
    return player, Action(command.name, options)


def clicked(action):
    return decode(encode(action))


def check_fit(seen):
    """Discord would take all of it."""
    for card in (*seen.cards, *[Card(lines=(seen.error,))] * bool(seen.error)):
        sent = message(card)
        assert len(sent.get("files", ())) <= 10
        assert sum(len(file.fp.getvalue()) for file in sent.get("files", ())) <= 10 * 2**20
        body = {
            "content": sent.get("content"),
            "embeds": [embed.to_dict() for embed in sent.get("embeds", ())],
            "components": sent["view"].to_components() if "view" in sent else [],
            "attachments": [file.to_dict(n) for n, file in enumerate(sent.get("files", ()))],
            "allowed_mentions": sent["allowed_mentions"].to_dict(),
        }
        _message(body)
    if seen.form:
        _form(modal(seen.form).to_dict())


class Room:
    """@admin may manage every server. Dice show `face`, or with None are seeded."""

    def __init__(self, face=6, pictures=False):
        self.store = empty_store()
        self.face = face
        self._dice = random.Random(1)
        self.referee = Referee(self.store, self._roll, pictures)
        self.cards = []  # all that `play` has shown anyone
        self.now = MONDAY_NOON
        self._sent = 0

    def _roll(self, count, sides):
        return self._dice.choices([self.face] if self.face else range(1, sides + 1), k=count)

    @cached_property
    def _connection(self):
        return self.store._db.conn

    @property
    def game(self):
        return self.store.game(HERE[0])

    def record(self):
        """All that is stored of the first game, which is this channel's."""
        places = {"games": "id", "commands": "game", "steps": "game", "seats": "game"}
        queries = (f"SELECT * FROM {table} WHERE {key} = 1" for table, key in places.items())
        return [self._connection.execute(query).fetchall() for query in queries]

    def dump(self):
        return self._connection.serialize()

    def holds(self, dump):
        """Byte for byte, past the header's counters."""
        return self.dump()[100:] == dump[100:]

    def restore(self, dump):
        if self.holds(dump):
            return
        # Straight into a connection that has statements cached, this can crash SQLite.
        with closing(sqlite3.connect(":memory:")) as source:
            source.deserialize(dump)
            source.backup(self._connection)

    def send(self, player, action, where=HERE, upload=b""):
        self._sent += 1
        channel, server = where
        call = Call(
            str(self._sent),
            channel,
            user(player),
            action.command,
            action.options,
            self.now,
            server,
            admin=player == "admin",
            name=player,
            upload=upload,
        )
        outcome = self.referee.handle(call)
        queue = list(outcome.work)
        for number, work in enumerate(queue):
            more = self.referee.finish(call, number, attempt(work))
            queue += more.work
            error = outcome.error or more.error
            reply, data = outcome.reply + more.reply, outcome.data | more.data
            outcome = replace(outcome, error=error, reply=reply, data=data)
        assert FAULT not in (outcome.error or ""), f"@{player} {str(action)[:500]}"
        return Seen(outcome.error, outcome.reply, self._posted(channel), outcome.form, outcome.data)

    def _posted(self, channel):
        posts = []
        while letter := self.store.next_letter(channel):
            posts.append(loads(letter.card, Card))
            self.store.delivered(letter)
        return tuple(posts)

    def line(self, line, where=HERE, upload=b""):
        return self.send(*typed(line), where, upload)

    def play(self, *lines, where=HERE):
        """Lines that must all succeed. Returns what the last one showed."""
        for line in lines:
            seen = self.line(line, where)
            assert not (seen.error or seen.form), f"{line[:200]}: {seen.error or 'a form opened'}"
            self.cards += seen.cards
        return seen

    def wait(self, **span):
        end = self.now + timedelta(**span)
        while self.referee.due(end):
            self.now = max(self.now, self.game.alarm)
            assert not self.referee.wake(self.game.id, HERE[0], self.now)[1].error
        self.now = end
        self._posted(HERE[0])
