"""Which games are this process's to serve, and since when it could hear their players."""

from datetime import datetime

import discord

from bot.hosting.shards import Share, shard_of
from bot.store.database import Store


class Presence:
    def __init__(self, client: discord.Client, store: Store, share: Share) -> None:
        self._client = client
        self._store = store
        self._share = share
        self._since: dict[int, datetime] = {}  # for each shard that is connected

    def connected(self, shard: int) -> None:
        self._since[shard] = discord.utils.utcnow()

    def disconnected(self, shard: int) -> None:
        self._since.pop(shard, None)

    @property
    def partial(self) -> bool:
        return bool(self._since)

    @property
    def whole(self) -> bool:
        ours = len(self._share.ids) if self._share.count > 1 else self._client.shard_count or 1
        return len(self._since) == ours

    def since(self, server: str) -> datetime | None:
        return self._since.get(shard_of(server, self._client.shard_count or 1))

    def serves(self, channel: str) -> bool:
        """Not the terminal's games, nor those of other shards, in a copy of a shared database."""
        if not channel.isdecimal():
            return False
        server = self._store.server_of(channel) if self._share.count > 1 else ""
        return not server or self._share.serves(server)
