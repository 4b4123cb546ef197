"""Writes the page `docs/commands.md` from the declarations."""

from bot.app import commands as _commands  # noqa: F401  (declares them)
from bot.app.declarations import COMMANDS


def reference() -> str:
    lines = [
        "# Commands",
        "",
        "`make docs` writes this page from the commands' own declarations. Options in **bold** are "
        "required. A command that lacks something else it needs opens a form.",
    ]
    for command in COMMANDS.values():
        lines += ["", f"## /{command.name}", "", f"{command.help}."]
        options = (
            f"- {f'**`{o.name}`**' if o.required else f'`{o.name}`'}: {o.help}"
            for o in command.options
        )
        lines += ["", *options] * bool(command.options)
    return "\n".join(lines) + "\n"


if __name__ == "__main__":
    print(reference(), end="")
