"""Slash commands, made from the declarations."""

import inspect
from collections.abc import Awaitable, Callable
from typing import Any

import discord
from discord import app_commands

from bot.app.declarations import COMMANDS, GROUPS, Command, Option
from bot.render.cards import Action

CHOICE_LENGTH = 100

TYPES = {"text": str, "player": discord.User, "file": discord.Attachment}

Run = Callable[[discord.Interaction, Action, None, discord.Attachment | None], Awaitable[None]]
Suggest = Callable[[str, str, str, str], Awaitable[list[str]]]  # as `Referee.suggest`


def add_commands(tree: app_commands.CommandTree[Any], suggest: Suggest, run: Run) -> None:
    groups = {
        name: app_commands.Group(name=name, description=text) for name, text in GROUPS.items()
    }
    for command in COMMANDS.values():
        group, _, _ = command.name.rpartition(" ")
        (groups[group] if group else tree).add_command(_slash(command, suggest, run))
    for whole in groups.values():
        tree.add_command(whole)


def _slash(command: Command, suggest: Suggest, run: Run) -> app_commands.Command[Any, ..., None]:
    # discord.py reads options from a signature, where `from` and `attacking-power` cannot stand.
    options = {f"option{number}": option for number, option in enumerate(command.options)}

    async def callback(interaction: discord.Interaction, **given: Any) -> None:
        typed, file = {}, None
        for key, value in given.items():
            if isinstance(value, discord.Attachment):
                file, value = value, value.filename
            if value is not None:
                typed[options[key].name] = value if isinstance(value, str) else str(value.id)
        await run(interaction, Action(command.name, typed), None, file)

    Parameter = inspect.Parameter
    parameters = [Parameter("interaction", Parameter.POSITIONAL_OR_KEYWORD)] + [
        Parameter(
            key,
            Parameter.KEYWORD_ONLY,
            annotation=TYPES[o.kind],
            default=Parameter.empty if o.required else None,
        )
        for key, o in options.items()
    ]
    callback.__dict__["__signature__"] = inspect.Signature(parameters)
    app_commands.rename(**{key: option.name for key, option in options.items()})(callback)
    app_commands.describe(**{key: option.help for key, option in options.items()})(callback)
    slash: app_commands.Command[Any, ..., None] = app_commands.Command(
        name=command.name.split()[-1], description=command.help, callback=callback
    )
    for key, option in options.items():
        if option.complete:
            slash.autocomplete(key)(_completer(command, option, suggest))
    return slash


def _completer(command: Command, option: Option, suggest: Suggest) -> Any:
    async def complete(
        interaction: discord.Interaction, typed: str
    ) -> list[app_commands.Choice[str]]:
        found = await suggest(str(interaction.channel_id), command.name, option.name, typed)
        fitting = (text for text in found if text.strip() and len(text) <= CHOICE_LENGTH)
        return [app_commands.Choice(name=text, value=text) for text in fitting]

    return complete
