"""`/rules`: what there is, what each does, and which the game plays."""

from functools import partial

from bot.app import completions
from bot.app.context import Context
from bot.app.declarations import GROUPS, Option, command
from bot.app.forms import lacks
from bot.app.later import Result
from bot.app.seats import powers_of, seated
from bot.app.uploads import attached
from bot.render.cards import Action, Button, Card, mention
from bot.render.rule_sheet import catalogue_card, own_pack_lines, pack_lines, rule_lines, sheet_card
from bot.store.records import Game
from rules.amending import Amend
from rules.catalogue import dice_modes, home_packs, pack_of, packs, switches
from rules.custom.boards import is_board
from rules.custom.nodes import read_yaml
from rules.custom.packs import read_pack
from rules.errors import Malformed, Stale
from rules.hooks import OWN_PACK, RULES
from rules.notation.names import read_choice
from rules.resolving import own_names, plays_pack, read_rules
from rules.ruleset import OwnPack, Ruleset
from rules.state import State

GROUPS["rules"] = "House rules"


def _own(game: Game | None) -> OwnPack | None:
    return game.state.ruleset.own if game else None


def _any_rule(game: Game | None, typed: str) -> list[str]:
    return completions.matching(typed, [*own_names(_own(game)), *switches(), *RULES])


def _in_play(game: Game | None, typed: str) -> list[str]:
    settings = (game.state.ruleset.dice, *game.state.ruleset.rules) if game else ()
    ids = (s.id for s in settings if RULES[s.id].switch or s.id in dice_modes())
    return completions.matching(typed, [*ids, *own_names(_own(game)), *packs()])


@command("rules list", "The house rules, and which are on")
def list_rules(context: Context) -> None:
    ruleset = context.latest.state.ruleset if context.latest else None
    played = {s.id for s in (ruleset.dice, *ruleset.rules)} if ruleset else set()
    own = _own(context.latest)
    context.reply.append(catalogue_card(played, own))
    members: list[tuple[str, str | None]] = [
        *((id, OWN_PACK) for id in (own.rules if own else ())),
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
    ruleset = context.live.state.ruleset if context.live else None
    own = _own(context.live)
    names = {id: r.name for id, r in (RULES | packs()).items()} | own_names(own)
    id = read_choice(context["rule"], names, "rule")
    if ruleset and own and id == OWN_PACK:
        lines = own_pack_lines(own, ruleset)
    elif id in packs():
        lines = pack_lines(id, ruleset)
    else:
        lines = rule_lines(ruleset.rule(id) if ruleset else RULES[id], ruleset)
    buttons: tuple[Button, ...] = ()
    if ruleset and id in switches() | own_names(own):
        played = plays_pack(ruleset, id) if id in packs() else id in (s.id for s in ruleset.rules)
        played |= bool(own and id == OWN_PACK and any(s.id in own.rules for s in ruleset.rules))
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
        picks = read_rules(context["rule"], context.game.state.ruleset.own)
        _amend(context, ", ".join(f"-{pick.id}" for pick in picks))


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


@command(
    "rules upload",
    "Play your own rules file, in place of any before. After the start the other side must agree",
    Option("file", "YAML with your units, modifiers, parameters and rules", True, kind="file"),
)
def upload(context: Context) -> None:
    game, content = context.game, attached(context)
    if context.player != game.master:
        seated(game, context.player)
    context.later(partial(_read, content, game.id, game.state))


def _read(content: bytes, game: int, state: State) -> Result:
    if is_board(root := read_yaml(content)):
        raise Malformed("That file is a board. Give it to /game new, as file:.")
    own = read_pack(root, state.ruleset, state.board)
    return Result(then=partial(_propose, own, (game, state.board_id, state.ruleset)))


def _propose(own: OwnPack, read_for: tuple[int, str, Ruleset], context: Context) -> None:
    game = context.game
    if (game.id, game.state.board_id, game.state.ruleset) != read_for:
        raise Stale("The game changed while the file was read. Upload it again.")
    _amend(context, "", own)


def _amend(context: Context, text: str, own: OwnPack | None = None) -> None:
    game, player = context.game, context.player
    if player != game.master:
        seated(game, player)
    allied, mine = game.state.ruleset.allied, powers_of(game, player)
    others = [power for power, other in game.seats.items() if other != player]
    # A game master who plays no power asks one side, and that side's yes asks the other.
    sides = {game.state.ruleset.side(power): power for power in reversed(others)}
    rivals = [p for p in sides.values() if not mine or any(not allied(p, own) for own in mine)]
    consent = tuple(rivals) if game.status == "playing" else ()
    context.play(Amend(text, mention(player), consent, own))
    context.spent = True


@command("rules sheet", "Post this game's rule sheet, and pin it")
def sheet(context: Context) -> None:
    context.announce("The rule sheet is posted.", sheet_card(context.view))
    context.say("Posted. It is pinned too, if the referee may pin messages here.")
