"""The tables, as migrations. A released migration never changes; add another."""

from sqlite_utils import Database, Migrations

migrations = Migrations("referee")


@migrations(name="001-games-commands-outbox")
def _first(db: Database) -> None:
    def create(name: str, key: str | tuple[str, str], /, *optional: str, **columns: type) -> None:
        db.table(name).create(
            columns,
            pk=key,
            not_null=set(columns) - {"id", *optional},
            foreign_keys=[("game", "games", "id")] if "game" in columns else [],
            strict=True,
        )

    # Discord's ids are text here: they are unsigned, and SQLite's integers are not.
    create("games", "id", id=int, channel=str, server=str, status=str, document=bytes)
    db.table("games").create_index(["channel"])
    db.execute("CREATE UNIQUE INDEX one_game_a_channel ON games (channel) WHERE status != 'ended'")
    create(
        "commands",
        "id",
        "game",
        "interaction",  # an imported command has none
        id=int,
        interaction=str,
        channel=str,
        game=int,
        player=str,
        at=str,
        name=str,
        public=int,
        undone=int,
        options=str,
        events=bytes,
        reply=bytes,
    )
    db.table("commands").create_index(["interaction"], unique=True)
    db.table("commands").create_index(["game", "public"])
    create("steps", "id", id=int, game=int, step=str, document=bytes)
    db.table("steps").create_index(["game"])
    create("parts", ("game", "id"), game=int, id=str, document=bytes)
    create("outbox", "id", id=int, channel=str, nonce=str, slot=str, card=str)
    db.table("outbox").create_index(["channel"])
    create("slots", "id", id=str, message=str)
    db.table("slots").create_index(["message"])
    create("channels", "id", id=str, dice_rolled=int)
    create("players", "id", id=str, profile=str)
    # Copies of what is in the games' documents, so that nothing has to search those.
    create("alarms", "game", game=int, channel=str, at=int)
    db.table("alarms").create_index(["at"])
    create("seats", ("game", "player"), game=int, player=str, channel=str)
    db.table("seats").create_index(["player"])
