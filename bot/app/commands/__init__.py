"""Importing a module here declares its commands."""

import pkgutil
from importlib import import_module

from bot.app.declarations import COMMANDS, Command

# /help lists commands in this order of their modules, so the everyday ones come first.
_FIRST = (
    "rolling",
    "odds",
    "game",
    "seating",
    "turn",
    "done",
    "missions",
    "answer",
    "orders",
    "zones",
    "officers",
    "pow",
)

for _name in (*_FIRST, *(module.name for module in pkgutil.iter_modules(__path__))):
    import_module(f"{__name__}.{_name}")


def _place(command: Command) -> int:
    module = command.run.__module__.rpartition(".")[2]
    return _FIRST.index(module) if module in _FIRST else len(_FIRST)


# One module may import another, and so declare its commands early.
for _command in sorted(COMMANDS.values(), key=_place):
    COMMANDS[_command.name] = COMMANDS.pop(_command.name)
