"""`/rules`: what there is to switch on, and what each does."""

from bot.app import completions
from bot.app.context import Context
from bot.app.declarations import GROUPS, Option, command
from bot.render.cards import Action, Button, Card
from bot.render.position import rule_lines
from rules.catalogue import packs
from rules.hooks import RULES
from rules.notation.names import read_choice
from rules.wording import heading

GROUPS["rules"] = "House rules"


@command("rules list", "The house rules, and which are on")
def list_rules(context: Context) -> None:
    played = {s.id for s in context.latest.state.ruleset.rules} if context.latest else set()
    house = [
        {"id": id, "pack": pack, "on": id in played}
        for pack in packs()
        for id in packs()[pack].rules
    ]
    lines = []
    for id, pack in packs().items():
        lines.append(heading(f"{pack.name} ({id})"))
        lines += [f"{rule}: {'on' if rule in played else 'off'}" for rule in pack.rules]
    lines += ["", "Choose them with /game new rules:…"]
    buttons = tuple(
        Button(RULES[rule].name, Action("rules show", {"rule": rule}), menu="Explain…")
        for pack in packs().values()
        for rule in pack.rules
    )
    context.reply.append(Card(title="House rules", lines=tuple(lines), buttons=buttons))
    context.data = {"rules": house}


@command(
    "rules show",
    "Explain a rule, with our rulings kept apart",
    Option(
        "rule", "its id", True, lambda _, typed: completions.matching(typed, [*packs(), *RULES])
    ),
)
def show(context: Context) -> None:
    names = {id: entry.name for id, entry in (RULES | packs()).items()}
    id = read_choice(context["rule"], names, "rule")
    ruleset = context.live.state.ruleset if context.live else None
    for rule in packs()[id].rules if id in packs() else (id,):
        context.reply.append(Card(lines=tuple(rule_lines(RULES[rule], ruleset))))
