"""Which servers are this process's, when Discord's gateway is split into shards."""

from math import gcd
from pathlib import Path

import msgspec

from bot.config import Config, ConfigError
from bot.hosting.files import beside
from rules.wording import listed


def shard_of(server: str, count: int) -> int:
    """Discord's formula. What has no server goes to shard 0."""
    return (int(server) >> 22) % count if server.isdecimal() else 0


class Share(msgspec.Struct, frozen=True):
    count: int = 1
    ids: tuple[int, ...] = (0,)

    @classmethod
    def of(cls, config: Config) -> "Share":
        return cls(config.shard_count, config.shards) if config.shards else cls()

    def __str__(self) -> str:
        if len(self.ids) == self.count:
            return "every server"
        return f"shard{'s' * (len(self.ids) > 1)} {listed(map(str, self.ids))} of {self.count}"

    def serves(self, server: str) -> bool:
        return shard_of(server, self.count) in self.ids

    def within(self, other: "Share") -> bool:
        # Two shards have servers in common just when their numbers agree modulo this.
        common = gcd(self.count, other.count)
        foreign = {id % common for id in set(range(other.count)) - set(other.ids)}
        return not any(id % common in foreign for id in self.ids)


def check_share(database: Path, share: Share) -> None:
    """A database may give servers up, but has no games, or stale ones, for any that it takes on."""
    note = beside(database, "shards")
    try:
        before = msgspec.json.decode(note.read_bytes(), type=Share)
    except FileNotFoundError:
        return
    except (OSError, msgspec.DecodeError) as error:
        raise ConfigError(f"Cannot read {note}: {error}. Check `shards`, then delete it.") from None
    if database.exists() and not share.within(before):
        raise ConfigError(
            f"{database} has been serving {before}, so it lacks the latest games of some of "
            f"{share}. Put `shard_count` and `shards` back. If no other referee has served those "
            f"servers meanwhile, delete {note} instead."
        )


def claim_share(database: Path, share: Share) -> None:
    check_share(database, share)
    note, draft = beside(database, "shards"), beside(database, "shards.part")
    text = msgspec.json.encode(share)
    try:
        if len(share.ids) == share.count:
            note.unlink(missing_ok=True)
        elif not note.exists() or note.read_bytes() != text:
            draft.write_bytes(text)
            draft.replace(note)
    except OSError as error:
        raise ConfigError(f"Cannot write {note}: {error.strerror}. Check the disk.") from None
