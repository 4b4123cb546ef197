"""Games, commands and the outbox, in SQLite."""
