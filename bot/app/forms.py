"""The form that a command opens when it is sent without what it needs."""

from bot.app.context import Context
from bot.app.declarations import COMMANDS
from bot.render.cards import Action, Button, Field, FormCard

MOST_FIELDS = 5
YES = ("yes", "y", "true", "confirm", "default", "agree")
NO = ("no", "n", "false", "cancel", "refuse")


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
    action = Action(command.name, {"game": str(context.live.id)} if context.live else {})
    context.form = FormCard(f"/{command.name}", action, fields, command.usage)
    return True


def form_button(label: str, command: str) -> Button:
    """A phone makes options hard to type, so a button offers them as a form."""
    return Button(label, Action(command, {"form": "open"}))


def opens_form(context: Context) -> bool:
    """Whether this is a `form_button`. If so, the form has the command's first options."""
    options = COMMANDS[context.call.command].options[:MOST_FIELDS]
    needed = (option.name for option in options if option.required)
    return bool(context["form"]) and lacks(context, *needed, also=tuple(o.name for o in options))
