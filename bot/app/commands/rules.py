"""`/rules`: what there is, what each does, and which the game plays."""

from bot.app import completions
from bot.app.context import Context
from bot.app.declarations import GROUPS, Option, command
from bot.app.forms import lacks
from bot.app.seats import powers_of, seated
from bot.render.cards import Action, Button, Card, mention
from bot.render.rule_sheet import catalogue_card, pack_lines, rule_lines, sheet_card
from bot.store.records import Game
from rules.amending import Amend
from rules.catalogue import dice_modes, home_packs, pack_of, packs, switches
from rules.errors import Malformed
from rules.hooks import RULES
from rules.notation.names import read_choice
from rules.resolving import plays_pack, read_rules

GROUPS["rules"] = "House rules"


def _any_rule(game: Game | None, typed: str) -> list[str]:
    return completions.matching(typed, [*switches(), *RULES])


def _in_play(game: Game | None, typed: str) -> list[str]:
    settings = (game.state.ruleset.dice, *game.state.ruleset.rules) if game else ()
    ids = (s.id for s in settings if RULES[s.id].switch or s.id in dice_modes())
    return completions.matching(typed, [*ids, *packs()])


@command("rules list", "The house rules, and which are on")
def list_rules(context: Context) -> None:
    ruleset = context.latest.state.ruleset if context.latest else None
    played = {s.id for s in (ruleset.dice, *ruleset.rules)} if ruleset else set()
    context.reply.append(catalogue_card(played))
    members: list[tuple[str, str | None]] = [
        *((id, name) for name, pack in home_packs().items() for id in pack.members),
        *((id, None) for id, rule in RULES.items() if rule.switch and not pack_of(id)),
    ]
    context.data = {"rules": [{"id": id, "pack": name, "on": id in played} for id, name in members]}


@command(
    "rules show",
    "Explain a rule, with our rulings kept apart",
    Option("rule", "a rule or a pack", complete=_any_rule),
)
def show(context: Context) -> None:
    if lacks(context, "rule"):
        return
    id = read_choice(context["rule"], {id: r.name for id, r in (RULES | packs()).items()}, "rule")
    ruleset = context.live.state.ruleset if context.live else None
    lines = pack_lines(id, ruleset) if id in packs() else rule_lines(RULES[id], ruleset)
    buttons: tuple[Button, ...] = ()
    if ruleset and id in switches():
        played = plays_pack(ruleset, id) if id in packs() else id in (s.id for s in ruleset.rules)
        word = "off" if played else "on"
        action = Action(f"rules {word}", {"game": str(context.game.id), "rule": id})
        buttons = (Button(f"Switch {word}", action, f"/rules {word} {id}"),)
    context.reply.append(Card(lines=tuple(lines), buttons=buttons))


@command(
    "rules on",
    "Switch on rules, packs or a dice mode. After the start the other side must agree",
    Option("rule", "rules and packs, with commas between", complete=completions.rule_lists),
)
def on(context: Context) -> None:
    if not lacks(context, "rule"):
        _amend(context, context["rule"])


@command(
    "rules off",
    "Switch off rules or packs. After the start the other side must agree",
    Option("rule", "rules and packs, with commas between", complete=_in_play),
)
def off(context: Context) -> None:
    if not lacks(context, "rule"):
        _amend(context, ", ".join(f"-{pick.id}" for pick in read_rules(context["rule"])))


@command(
    "rules set",
    "Set a rule's parameter. After the start the other side must agree",
    Option("rule", "the rule, or all of it, as in combat-zones rounds=2", complete=_in_play),
    Option("parameter", "its name, which /rules show gives"),
    Option("value", "the new value"),
)
def set_parameter(context: Context) -> None:
    if lacks(context, "rule", also=("parameter", "value")):
        return
    rule, name, value = context["rule"], context["parameter"], context["value"]
    if value and not name and "=" not in value:
        named = (RULES[pick.id] for pick in read_rules(rule) if pick.id in RULES)
        settable = [key for one in named for key, param in one.params.items() if param.settable]
        name = settable[0] if len(settable) == 1 else ""
    text = f"{rule} {'='.join(filter(None, (name, value)))}"
    if "=" not in text and len(words := text.rsplit(maxsplit=2)) == 3:
        text = "{} {}={}".format(*words)
    if not any(pick.params for pick in read_rules(text if "=" in text else "")):
        raise Malformed("Give a parameter and its value, as in: combat-zones rounds=2.")
    _amend(context, text)


def _amend(context: Context, text: str) -> None:
    game, player = context.game, context.player
    if player != game.master:
        seated(game, player)
    allied, mine = game.state.ruleset.allied, powers_of(game, player)
    others = [power for power, other in game.seats.items() if other != player]
    # A game master who plays no power asks one side, and that side's yes asks the other.
    sides = {game.state.ruleset.side(power): power for power in reversed(others)}
    rivals = [p for p in sides.values() if not mine or any(not allied(p, own) for own in mine)]
    context.play(Amend(text, mention(player), tuple(rivals) if game.status == "playing" else ()))
    context.spent = True


@command("rules sheet", "Post this game's rule sheet, and pin it")
def sheet(context: Context) -> None:
    context.announce("The rule sheet is posted.", sheet_card(context.view))
    context.say("Posted. It is pinned too, if the referee may pin messages here.")
