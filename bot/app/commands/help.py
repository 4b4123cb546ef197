"""Help on commands, on how to write things, and on rules."""

from bot.app import completions
from bot.app.commands.zones import FORMS
from bot.app.context import Context
from bot.app.declarations import COMMANDS, GROUPS, Command, Option, command
from bot.app.forms import form_button
from bot.app.turn_form.deeds import SPELT
from bot.render.cards import Action, Button, Card
from bot.render.rule_sheet import rule_lines
from bot.store.records import Game
from rules.hooks import OWN, RULES
from rules.notation.names import read_choice
from rules.wording import heading

OVERVIEW = (
    heading("One battle"),
    "/battle attacker:3 inf 1 art defender:2 inf",
    "/odds takes the same options, or a declared attack's zone",
    "",
    heading("A game"),
    "1. New game: take your powers, and start",
    "2. Turn form: write your orders, a line each, and declare them",
    "3. The defender answers his card, and the dice are rolled",
    "4. End turn: the referee sums it up",
    "",
    "Private /orders choose your casualties and retreats. /game status shows who is awaited.",
    "Each command is also in a menu, here or under Commands, and opens as a form.",
)
PAGES = {
    "writing a turn": (
        "An order to a line. Headings are optional, and a TripleA turn can be pasted whole.",
        heading("Purchase"),
        "buy 5 inf, 2 tanks",
        "repair Germany 3",
        heading("Combat move"),
        "3 inf 1 art baltic -> kar vs 2 inf",
        "2 inf ger -> sz5 -> kar, bombard 1 ca",
        "1 ftr ger -> kar (land baltic)",
        "retreat after round 2",
        "1 sub sz7 -> sz12 against UK",
        "2 bmb ger sbr UK, escorts 1 ftr",
        "officer Rommel -> kar",
        "assign Rommel to kar, 2 points",
        heading("Non-combat move"),
        "2 inf poland -> baltic",
        heading("Place"),
        "5 inf in Germany",
        "",
        "Lines for after the battles wait in your draft until those are over.",
    ),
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
IN_A_GAME: tuple[Button, ...] = (
    Button("Turn form…", Action("turn"), "/turn text:…", "main"),
    Button("Status", Action("game status"), "/game status"),
    Button("My orders", Action("orders"), "/orders"),
)
NEW_GAME = Button("New game", Action("game new"), style="main")
MY_TURN, OFFICERS = "In my turn…", "Officers and prisoners…"
GAME, CORRECT, OTHER = "The game…", "Correct the position…", "Anything else…"
# These ask for what they need by themselves. A form has no room for a file.
OWN_FORMS = ("turn", "orders", "help", "game import")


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
        buttons = IN_A_GAME if context.live else (NEW_GAME,)
        buttons += tuple(
            Button(topic.capitalize(), Action("help", {"topic": topic}), f"/help {topic}")
            for topic in ("commands", *PAGES)
        )
        buttons += (form_button("Battle…", "battle"), form_button("Roll…", "roll"))
        buttons += _menus(MY_TURN, OFFICERS) if context.live else ()
        context.reply.append(Card(title="Axis & Allies referee", lines=OVERVIEW, buttons=buttons))
        return
    # The Why? button names several rules at once.
    rules = typed.split()
    if not all(id in RULES or id.startswith(OWN) for id in rules):
        rules = [read_choice(typed, {topic: topic for topic in _topics()}, "topic")]
    lines = [line for topic in rules for line in (*_page(context, topic), "")]
    buttons = _menus(GAME, CORRECT, OTHER) if rules == ["commands"] else ()
    buttons += IN_A_GAME[:1] if rules == ["writing a turn"] and context.live else ()
    context.reply.append(Card(lines=tuple(lines[:-1]), buttons=buttons))


def _menu_of(command: Command) -> str:
    group = command.name.split()[0]
    if group in ("officer", "pow"):
        return OFFICERS
    if group in SPELT or group in ("port", "turn", "fight", "retreat", "done", "answer"):
        return MY_TURN
    return {"game": GAME, "edit": CORRECT}.get(group, OTHER)


def _menus(*menus: str) -> tuple[Button, ...]:
    """Every command, to be sent without typing an option's name."""
    buttons = []
    for found in COMMANDS.values():
        menu = _menu_of(found)
        if found.name == "edit":
            actions = {title: {"about": str(number)} for number, title in enumerate(FORMS)}
        else:
            plain = not found.options or found.name in OWN_FORMS
            actions = {f"/{found.name}: {found.help}": {} if plain else {"form": "all"}}
        buttons += [
            Button(label, Action(found.name, options), menu=menu)
            for label, options in actions.items()
            if menu in menus
        ]
    return tuple(buttons)


def _page(context: Context, topic: str) -> list[str]:
    if topic in PAGES:
        return [heading(topic.capitalize()), *PAGES[topic]]
    if topic == "commands" or topic in GROUPS:
        listed = (c for c in COMMANDS.values() if topic in ("commands", c.name.split()[0]))
        return [f"/{c.name}: {c.help}" for c in listed]
    lines = []
    if topic in RULES or topic.startswith(OWN):
        ruleset = context.live.state.ruleset if context.live else None
        lines += rule_lines(ruleset.rule(topic) if ruleset else RULES[topic], ruleset)
    if found := COMMANDS.get(topic):
        lines += [heading(found.usage), found.help, *(f"{o.name}: {o.help}" for o in found.options)]
    return lines + (_page(context, "standing orders") if topic == "orders" else [])
