"""The games in play, kept decoded, which saves a tenth of what a command costs."""

from collections import OrderedDict
from typing import NamedTuple

from bot.store.records import Game


class _Open(NamedTuple):
    document: bytes
    game: Game


class OpenGames:
    """Each is used only while the file holds its document, so a rollback need not be told."""

    def __init__(self, room: int) -> None:
        """`room` is in bytes of documents. Those least lately played make way."""
        self._room = room
        self._games: OrderedDict[int, _Open] = OrderedDict()

    def get(self, id: int, document: bytes) -> Game | None:
        kept = self._games.get(id)
        if kept is None or kept.document != document:
            return None
        self._games.move_to_end(id)
        return kept.game

    def keep(self, game: Game, document: bytes) -> None:
        self.drop(game.id)
        # An uploaded board is not in the document, and may be many times its size.
        if game.status == "ended" or game.state.own_board:
            return
        self._games[game.id] = _Open(document, game)
        self._room -= len(document)
        while self._room < 0:
            self.drop(next(iter(self._games)))

    def renew(self, game: Game, document: bytes) -> None:
        """After a save. With changed rules it is loaded again, to share them with other games."""
        kept = self._games.get(game.id)
        if kept and kept.game.state.ruleset is game.state.ruleset:
            self.keep(game, document)
        else:
            self.drop(game.id)

    def drop(self, id: int) -> None:
        if kept := self._games.pop(id, None):
            self._room += len(kept.document)
