"""An order from several zones in one box: `2 inf from Poland, 1 tank from Germany vs 3 inf`."""

from collections.abc import Callable
from functools import wraps

from msgspec.structs import replace

from bot.app.context import Context
from bot.app.run_on import runs_on
from bot.app.turn_form.scratch import Batch
from rules.engine import Input
from rules.errors import Ambiguous
from rules.turn.sources import by_origin


def from_several(
    orders: Callable[[Context, list[str]], list[Input]],
) -> Callable[[Context], None]:
    """A command that plays its `orders` as one step.

    The last group `runs_on` into the options. The earlier ones are passed, each with its route.
    """

    @wraps(orders)
    def unpacked(context: Context) -> None:
        call = context.call
        *earlier, last = by_origin(context["units"])
        if earlier and context["via"]:
            raise Ambiguous(
                "Who comes via: that way? Say so in units, as in: 2 inf from Poland via sz5, "
                "1 ftr from Germany."
            )

        @runs_on
        def play(context: Context) -> None:
            given = orders(context, earlier)
            context.play(Batch(tuple(given)) if earlier else given[0])

        context.call = replace(call, options=call.options | {"units": last})
        play(context)
        context.call = call  # for the log

    return unpacked
