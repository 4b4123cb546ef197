"""The form that a command opens when it is sent without what it needs."""

from bot.app.context import Context
from bot.app.declarations import COMMANDS
from bot.render.cards import Action, Field, FormCard


def lacks(context: Context, *needed: str, also: tuple[str, ...] = ()) -> bool:
    """Whether a needed option is missing. If so, a form asks for those and for `also`."""
    if all(context[name] for name in needed):
        return False
    command = COMMANDS[context.call.command]
    shown = [option for option in command.options if option.name in (*needed, *also)]
    fields = tuple(
        Field(o.name, o.name.capitalize(), o.help, context[o.name], required=o.name in needed)
        for o in shown
    )
    action = Action(command.name, {"game": str(context.game.id)})
    context.form = FormCard(f"/{command.name}", action, fields, command.usage)
    return True
