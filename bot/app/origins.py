"""An attack from several zones in one box: `2 inf from Poland, 1 tank from Germany vs 3 inf`."""

import re
from collections.abc import Callable
from functools import partial, wraps

from msgspec.structs import replace

from bot.app.context import Context
from bot.app.run_on import runs_on
from rules.errors import Ambiguous, Illegal

MOST_GROUPS = 20
_FROM = re.compile(r" from:? +\S", re.I)
# A route ends where a count begins, unless that is a sea zone's number.
_NEXT = re.compile(
    r"(?:[,;+] ?| )(?:and |& )?(?=\d{1,4} ?(?!sea|sz|via\b|vs\b|and\b)[^\W\d])", re.I
)
_FOR_ALL = re.compile(r" (?:vs|as|against|bombard)[.:]? ", re.I)


def runs_on_from_several(run: Callable[[list[str], Context], None]) -> Callable[[Context], None]:
    """As `runs_on`, for the last group. The command is given the others, each with its route."""

    @wraps(run)
    def unpacked(context: Context) -> None:
        call = context.call
        *earlier, last = _groups(context["units"])
        if earlier and context["via"]:
            raise Ambiguous(
                "Who comes via: that way? Say so in units, as in: 2 inf from Poland via sz5, "
                "1 ftr from Germany."
            )
        context.call = replace(call, options=call.options | {"units": last})
        runs_on(partial(run, earlier))(context)
        context.call = call  # for the log

    return unpacked


def _groups(text: str) -> list[str]:
    groups: list[str] = []
    while (start := _FROM.search(text)) and (end := _NEXT.search(text, start.end())):
        if _FOR_ALL.search(text, 0, end.end()):
            break
        groups.append(text[: end.start()])
        text = text[end.end() :]
        if len(groups) == MOST_GROUPS:
            raise Illegal(f"One /attack takes {MOST_GROUPS} groups. Send the rest in another.")
    return [*groups, text]
