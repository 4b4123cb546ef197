"""A command's options, cleaned and checked before it runs."""

from msgspec.structs import replace

from bot.app.declarations import COMMANDS, Command
from bot.render.cards import unmarked
from bot.store.records import Call
from rules import limits
from rules.errors import Malformed, Stale

VERBATIM = ("reason", "file")


def checked(call: Call) -> Call:
    command = COMMANDS.get(call.command)
    if command is None:
        raise Stale("The referee no longer has that command. /help lists those it has.")
    options = {name: unmarked(value).strip() for name, value in call.options.items()}
    for name, value in options.items():
        if len(value) > limits.TEXT:
            raise Malformed(f"{name}: is past the limit of {limits.TEXT:,} characters. Shorten it.")
    options = _untangled(command, options)
    # A button sends its `pick`, or asks for a `form`, in place of what a player would type.
    for option in () if options.keys() & {"pick", "form"} else command.options:
        if option.required and not options.get(option.name):
            raise Malformed(f"/{command.name} needs {option.name}: ({option.help}).")
    return replace(call, options=options)


def _untangled(command: Command, given: dict[str, str]) -> dict[str, str]:
    """On a phone, an `option:` that is typed and not tapped lands in the value before it."""
    options = dict(given)
    for name in (o.name for o in command.options if o.name in given and o.name not in VERBATIM):
        lead, pairs = command.split(given[name]) if ":" in given[name] else ("", [])
        if pairs:
            options[name] = lead.strip()
        for other, value in pairs:
            if options.get(other):
                raise Malformed(f"{other}: is given twice. Give it once.")
            options[other] = value.strip()
    return options
