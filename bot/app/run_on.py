"""A declaration in one box: `3 inf from Poland vs 2 inf`.

It is quicker on a phone, and a form has room for only five of the options.
"""

import re
from collections.abc import Callable
from functools import wraps

from msgspec.structs import replace

from bot.app.context import Context
from bot.app.declarations import COMMANDS
from rules.errors import Ambiguous

_OPTION_OF = {"vs": "defenders", "as": "power"} | {
    word: word for word in ("from", "via", "against", "bombard", "escorts", "cargo", "target")
}
_ADVICE = {
    "Add power: with": 'End the units with "as" and',
    "Add against: with": 'End the units with "against" and',
}


def runs_on(run: Callable[[Context], None]) -> Callable[[Context], None]:
    """Let a command's `units` run on into its other options."""

    @wraps(run)
    def unpacked(context: Context) -> None:
        context.call = replace(context.call, options=context.call.options | _said(context))
        try:
            run(context)
        except Ambiguous as doubt:
            text = str(doubt)
            for advice, in_form in _ADVICE.items() if context["filled"] else ():
                text = text.replace(advice, in_form)
            raise Ambiguous(text) from None

    return unpacked


def _said(context: Context) -> dict[str, str]:
    command = COMMANDS[context.call.command]
    names = {option.name for option in command.options}
    words = "|".join(word for word, option in _OPTION_OF.items() if option in names)
    said: dict[str, str] = {}
    for last in [name for name in ("units", "from") if context[name]]:
        said[last], *rest = re.split(rf",? ({words})[.:]? ", context[last], flags=re.I | re.A)
        for word, value in zip(rest[::2], rest[1::2], strict=True):
            option = _OPTION_OF[word.lower()]
            if not (said.get(option) or context[option]):
                said[option], last = value, option
            elif option == "from" and last in ("escorts", "bombard"):
                said[last] += f" from {value}"
            else:
                apart = f"Send /{command.name} once for each place, or put them all in /turn."
                way = apart if option in ("from", "via") else "Give it once."
                raise Ambiguous(f"That gives {option}: twice. {way}")
    return said
