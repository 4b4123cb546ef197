"""The form that a command opens when it is sent without what it needs."""

from collections.abc import Mapping, Sequence

from bot.app.context import Context
from bot.app.declarations import COMMANDS
from bot.render.cards import Action, Button, Field, FormCard
from rules.errors import Malformed

MOST_FIELDS = 5
YES = ("yes", "y", "true", "confirm", "default", "agree")
NO = ("no", "n", "false", "cancel", "refuse")


def lacks(
    context: Context, *needed: str, also: tuple[str, ...] = (), hints: Mapping[str, str] = {}
) -> bool:
    """Whether a needed option is missing. If so, a form asks for those and for `also`.

    `hints` take the place of the options' help.
    """
    if all(context[name] for name in needed):
        return False
    options = COMMANDS[context.call.command].options
    if context["filled"]:  # Discord lets no form open another
        missing = next(o for o in options if o.name in needed and not context[o.name])
        raise Malformed(f"{missing.name.capitalize()} is needed ({missing.help}). Fill it in.")
    ask(context, [o.name for o in options if o.name in (*needed, *also)], needed, hints=hints)
    return True


def ask(
    context: Context,
    names: Sequence[str],
    needed: Sequence[str] = (),
    title: str = "",
    hints: Mapping[str, str] = {},
) -> None:
    """Open a form for these options of the command."""
    command = COMMANDS[context.call.command]
    hints = {option.name: option.help for option in command.options} | dict(hints)
    fields = tuple(
        Field(name, name.capitalize(), hints[name], context[name], required=name in needed)
        for name in names
    )
    options = {"filled": "1"} | ({"game": str(context.live.id)} if context.live else {})
    action = Action(command.name, options)
    typed = command.usage
    if any(field.text for field in fields):
        parts = (f"{f.option}:{f.text or f'({f.hint})'}" for f in fields if f.text or f.required)
        typed = f"/{command.name} {' '.join(parts)}"
    context.form = FormCard(title or f"/{command.name}", action, fields, typed)


def form_button(label: str, command: str) -> Button:
    """A phone makes options hard to type, so a button offers them as a form."""
    return Button(label, Action(command, {"form": "open"}))


def opens_form(context: Context) -> bool:
    """Whether this is a `form_button`. If so, the form has the command's first options.

    `form=all` opens it even if the command could run with none.
    """
    options = COMMANDS[context.call.command].options[:MOST_FIELDS]
    names, needed = [o.name for o in options], [o.name for o in options if o.required]
    if context["form"] and any(o.kind == "file" and o.required for o in options):
        raise Malformed(f"A form cannot take a file. Type /{context.call.command}, and attach it.")
    if context["form"] == "all":
        ask(context, names, needed)
        return True
    return bool(context["form"]) and lacks(context, *needed, also=tuple(names))
