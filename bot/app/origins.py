"""An attack from several zones in one box: `2 inf from Poland, 1 tank from Germany vs 3 inf`."""

from collections.abc import Callable
from functools import partial, wraps

from msgspec.structs import replace

from bot.app.context import Context
from bot.app.run_on import runs_on
from rules.errors import Ambiguous
from rules.turn.sources import by_origin


def runs_on_from_several(run: Callable[[list[str], Context], None]) -> Callable[[Context], None]:
    """As `runs_on`, for the last group. The command is given the others, each with its route."""

    @wraps(run)
    def unpacked(context: Context) -> None:
        call = context.call
        *earlier, last = by_origin(context["units"])
        if earlier and context["via"]:
            raise Ambiguous(
                "Who comes via: that way? Say so in units, as in: 2 inf from Poland via sz5, "
                "1 ftr from Germany."
            )
        context.call = replace(call, options=call.options | {"units": last})
        runs_on(partial(run, earlier))(context)
        context.call = call  # for the log

    return unpacked
