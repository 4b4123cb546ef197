"""The tables, as migrations. A released migration never changes; add another."""

from sqlite_utils import Database, Migrations

migrations = Migrations("referee")


@migrations(name="001-games-commands-outbox")
def _first(db: Database) -> None:
    # Discord's ids are text here: they are unsigned, and SQLite's integers are not.
    db.table("games").create(
        {"id": int, "channel": str, "server": str, "status": str, "document": str},
        pk="id",
        not_null={"channel", "server", "status", "document"},
        strict=True,
    )
    db.table("games").create_index(["channel"])
    db.execute("CREATE UNIQUE INDEX one_game_a_channel ON games (channel) WHERE status != 'ended'")
    db.table("commands").create(
        {
            "id": int,
            "interaction": str,
            "channel": str,
            "game": int,
            "player": str,
            "at": str,
            "name": str,
            "options": str,
            "events": str,
            "public": int,
            "reply": str,
        },
        pk="id",
        foreign_keys=[("game", "games", "id")],
        not_null={"interaction", "channel", "player", "at", "name", "options", "events", "reply"},
        strict=True,
    )
    db.table("commands").create_index(["interaction"], unique=True)
    db.table("commands").create_index(["game", "public"])
    db.table("outbox").create(
        {"id": int, "channel": str, "nonce": str, "card": str},
        pk="id",
        not_null={"channel", "nonce", "card"},
        strict=True,
    )
    db.table("outbox").create_index(["channel"])
    db.table("channels").create(
        {"id": str, "dice_rolled": int}, pk="id", not_null={"dice_rolled"}, strict=True
    )
