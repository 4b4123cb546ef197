"""The terminal table, for tests that play by commands as a player would."""

import io
from datetime import UTC, datetime, timedelta

from bot.app.referee import Referee
from bot.store.database import Store
from bot.terminal.table import Table
from tests.support.stores import empty_store

MONDAY_NOON = datetime(2027, 1, 4, 12, tzinfo=UTC)
CHAIN = "chain"  # as a source: the game's own dice


class Dice:
    """Scripted faces that must all be used, and no more."""

    def __init__(self):
        self.faces = []

    def __call__(self, count, sides):
        assert len(self.faces) >= count, f"{count} dice are due, and only {self.faces} are left"
        rolled, self.faces = self.faces[:count], self.faces[count:]
        return rolled


class Channel:
    def __init__(self, path=None, source=None):
        self.dice = Dice()
        self.store = Store(path) if path else empty_store()
        self.now = MONDAY_NOON
        referee = Referee(self.store, None if source == CHAIN else source or self.dice)
        self.table = Table(referee, io.StringIO(), clock=lambda: self.now)

    def later(self, *faces, **span):
        """Let time pass, waking the game at each of its alarms. Returns all that was posted."""
        end, texts = self.now + timedelta(**span), []
        self.dice.faces = list(faces)
        while self.table.referee.due(end):
            self.now = max(self.now, self.game.alarm or self.now)
            texts.append(self.table.catch_up())
            assert self.game.alarm is None or self.game.alarm > self.now, "the alarm is stuck"
        assert not self.dice.faces, f"{self.dice.faces} were not rolled"
        self.now = end
        return "\n".join(filter(None, texts))

    @property
    def game(self):
        return self.store.game("terminal")

    def send(self, line, *faces):
        self.dice.faces = list(faces)
        return self.table.send(line)

    def ok(self, line, *faces):
        """Send a line that must succeed and roll exactly these faces. Returns its text."""
        result = self.send(line, *faces)
        assert result["ok"], result["error"]
        assert not self.dice.faces, f"{self.dice.faces} were not rolled:\n{result['text']}"
        return result["text"]

    def faulty(self, line):
        """Send a turn form that must be refused, and kept as a draft."""
        before = self.state
        result = self.send(line)
        assert not result["ok"] and result["error"], result["text"]
        assert self.state == before and self.game.drafts
        return result

    def marked(self, line):
        return self.faulty(line)["text"]

    def data(self, line):
        result = self.send(line)
        assert result["ok"], result["error"]
        return result["data"]

    def refused(self, line):
        """Send a line that must be refused and change nothing. Returns the reason."""
        before = self.store.game("terminal")
        result = self.send(line)
        assert not result["ok"], result["text"]
        assert "fault of its own" not in result["error"]
        assert self.store.game("terminal") == before
        return result["error"]

    @property
    def state(self):
        return self.store.game("terminal").state

    @property
    def waiting(self):
        return self.data("/game status")["waiting"]


def started(options="board:open", path=None, source=None, **seats):
    """A game whose master is @gm. By default @axis and @allies each play a whole side."""
    channel = Channel(path, source)
    channel.ok(f"@gm /game new {options}")
    for player, power in (seats or {"axis": "axis", "allies": "allies"}).items():
        channel.ok(f"@{player} /game join {power}")
    channel.ok("@gm /game start")
    return channel
