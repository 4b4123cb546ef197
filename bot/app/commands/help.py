"""Help on commands, on how to write things, and on rules."""

from bot.app import completions
from bot.app.context import Context
from bot.app.declarations import COMMANDS, GROUPS, Option, command
from bot.app.forms import form_button
from bot.render.cards import Action, Button, Card
from bot.render.rule_sheet import rule_lines
from bot.store.records import Game
from rules.hooks import RULES
from rules.notation.names import read_choice
from rules.wording import heading

OVERVIEW = (
    heading("One battle"),
    "/battle attacker:3 inf 1 art defender:2 inf",
    "/odds takes the same options, or a declared attack's zone",
    "",
    heading("A game"),
    "1. /game new, /game join, /game start",
    "2. /attack each zone, then /fight",
    "3. The defender answers his card, and the dice are rolled",
    "4. /done ends your turn",
    "",
    "Private /orders choose your casualties and retreats. /game status shows who is awaited.",
)
PAGES = {
    "units": (
        "5 inf, 2 art, 1 tank · 3 dd + 1 bb · none",
        "Allies: 2 inf, 1 UK ftr",
        "Damage: 1 damaged bb",
        "Cargo: 2 trn (2 inf, 1 tank) · 1 cv w/ 2 ftr",
        "Landings: name the sea zone in via:, or write 2 seaborne inf",
        "Short names: inf mar mech art arm aa ftr tac bmb sub trn dd ca cv bb",
    ),
    "standing orders": (
        "Join them with ; or new lines.",
        "lose inf, art, tank · cheapest first",
        "keep 1 land unit",
        "retreat after round 2",
        "retreat at 3 units to Archangel",
        "retreat when only aircraft are left",
        "submerge · submerge 2 · never submerge",
        "intercept 2 · no hunt · coastal fire all · retreat 2 tanks",
        "ask me · ask me if a carrier would be lost",
        "Without orders the referee fights on, loses what is least worth keeping, and keeps a "
        "land unit to capture with.",
    ),
}


def _topics() -> list[str]:
    return ["commands", *PAGES, *GROUPS, *COMMANDS, *RULES]


def _complete(game: Game | None, typed: str) -> list[str]:
    return completions.matching(typed, _topics())


@command(
    "help", "How to play, a command, or a rule", Option("topic", "what about", complete=_complete)
)
def help(context: Context) -> None:
    typed = context["topic"].lstrip("/")
    if not typed:
        buttons = tuple(
            Button(topic.capitalize(), Action("help", {"topic": topic}), f"/help {topic}")
            for topic in ("commands", *PAGES)
        )
        buttons += (form_button("Battle…", "battle"), form_button("Roll…", "roll"))
        buttons += () if context.live else (Button("New game", Action("game new")),)
        context.reply.append(Card(title="Axis & Allies referee", lines=OVERVIEW, buttons=buttons))
        return
    # The Why? button names several rules at once.
    rules = typed.split()
    if not all(id in RULES for id in rules):
        rules = [read_choice(typed, {topic: topic for topic in _topics()}, "topic")]
    lines = [line for topic in rules for line in (*_page(context, topic), "")]
    context.reply.append(Card(lines=tuple(lines[:-1])))


def _page(context: Context, topic: str) -> list[str]:
    if topic in PAGES:
        return [heading(topic.capitalize()), *PAGES[topic]]
    if topic == "commands" or topic in GROUPS:
        listed = (c for c in COMMANDS.values() if topic in ("commands", c.name.split()[0]))
        return [f"/{c.name}: {c.help}" for c in listed]
    lines = []
    if topic in RULES:
        lines += rule_lines(RULES[topic], context.live.state.ruleset if context.live else None)
    if found := COMMANDS.get(topic):
        lines += [heading(found.usage), found.help, *(f"{o.name}: {o.help}" for o in found.options)]
    return lines + (_page(context, "standing orders") if topic == "orders" else [])
