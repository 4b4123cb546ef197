"""Importing a module here declares its commands."""

import pkgutil
from importlib import import_module

# /help lists commands in the order they were declared, so the everyday ones come first.
_FIRST = (
    "rolling",
    "odds",
    "game",
    "turn",
    "missions",
    "answer",
    "orders",
    "zones",
    "officers",
    "pow",
)

for _name in (*_FIRST, *(module.name for module in pkgutil.iter_modules(__path__))):
    import_module(f"{__name__}.{_name}")
