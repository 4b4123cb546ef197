"""Importing a module here declares its commands, in the order that /help lists them."""

# isort: off
from bot.app.commands import (
    rolling,
    game,
    turn,
    missions,
    answer,
    orders,
    zones,
    officers,
    pow,
    rules,
    help,
)

__all__ = [
    "answer",
    "game",
    "help",
    "missions",
    "officers",
    "orders",
    "pow",
    "rolling",
    "rules",
    "turn",
    "zones",
]
