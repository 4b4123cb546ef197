"""Dice that need no game: one battle, or one roll."""

from msgspec.structs import replace

from bot.app import completions
from bot.app.context import Context
from bot.app.declarations import Option, command
from bot.app.dice.shown import quoting
from bot.app.pictures import add_battle_cards
from bot.render.cards import Card, mention
from bot.render.reports import dice_numbers, reports
from rules.dice.modes import SIDES
from rules.dice.wording import faces
from rules.editions import DEFAULT_EDITION, editions
from rules.events import DiceRolled
from rules.hooks import OWN
from rules.notation.dice import LowLuck, Sum, ToHit, read_dice
from rules.resolving import NO_MAP, read_edition, resolve
from rules.ruleset import Ruleset
from rules.single_battle import SingleBattle, fight
from rules.wording import counted, heading

EDITION = Option("edition", "aa50, 1940, 1942 or pacific2001", complete=completions.edition_ids)
DICE = Option("dice", "dice, low-luck, no-luck or no-luck-carry", complete=completions.modes)
RULES = Option("rules", "rules and packs, with commas between", complete=completions.rule_lists)


@command(
    "battle",
    "Fight one battle to the end. No game is needed",
    Option("attacker", "the attacking units, as in 3 inf 1 art", True, completions.units),
    Option("defender", "the defending units, as in 2 inf 1 aa", True, completions.units),
    EDITION,
    DICE,
    RULES,
    Option("seaborne", "which of the attackers land from the sea, or all"),
    Option("bombard", "ships that bombard for a landing", complete=completions.units),
    Option("attacking-power", "who attacks", complete=completions.powers),
    Option("defending-power", "who defends", complete=completions.powers),
    Option("attacker-orders", "as in lose inf, art, tank; retreat after round 2"),
    Option("defender-orders", "as in lose aa, inf; submerge"),
)
def battle(context: Context) -> None:
    result = fight(battle_ruleset(context), battle_as_typed(context), context.roll)
    cards = reports(result.ruleset, result.events)
    context.posts += cards
    add_battle_cards(context, result.ruleset, result.events)
    # Its units may be another edition's, so a game's log keeps the words and the dice alone.
    lines = [heading(f"{mention(context.player)} rolls a battle outside the game")]
    lines += [line for card in cards for line in card.lines]
    rolls = [event for event in result.events if isinstance(event, DiceRolled)]
    context.events += [*rolls, quoting("\n".join(lines), rolls)]
    context.data = {
        "winner": result.winner,
        "rounds": result.rounds,
        "attacker": result.attacker,
        "defender": result.defender,
    }


def battle_as_typed(context: Context) -> SingleBattle:
    return SingleBattle(*(context[f.replace("_", "-")] for f in SingleBattle.__struct_fields__))


def battle_ruleset(context: Context) -> Ruleset:
    """What the options leave unsaid is as in the channel's game."""
    played = context.live.state.ruleset if context.live else None
    edition = context["edition"] or (played.edition if played else DEFAULT_EDITION)
    ruleset = _resolved(context, read_edition(edition))
    if not played or context["dice"] or context["rules"]:
        return ruleset
    if played.edition != ruleset.edition:
        return replace(ruleset, dice=played.dice)
    sheet = editions()[played.edition]
    whole_turns = {*sheet.game_rules, *sheet.board_rules}
    return replace(played, rules=tuple(s for s in played.rules if s.id not in whole_turns))


def _resolved(context: Context, edition: str) -> Ruleset:
    """A game's own units stay known, and its own rules stay on unless others are listed."""
    state = context.live.state if context.live else None
    if not state or state.ruleset.edition != edition:
        return resolve(edition, context["dice"], context["rules"])
    own = ", ".join(s.id for s in state.ruleset.rules if s.id.startswith(OWN))
    map = state.board if state.own_board else NO_MAP
    rules = context["rules"] or own
    return resolve(edition, context["dice"], rules, map=map, own=state.ruleset.own)


@command("roll", "Roll dice in public", Option("dice", "as in 3@1 2@3, 2d6 or LL 17", True))
def roll(context: Context) -> None:
    rolls: list[DiceRolled] = []

    def throw(count: int, sides: int = SIDES) -> tuple[int, ...]:
        rolled, first = context.roll(count, sides)
        rolls.append(DiceRolled(first, tuple(rolled), sides))
        return rolls[-1].faces

    match read_dice(context["dice"]):
        case ToHit(groups):
            thrown = [(at, throw(count)) for count, at in groups]
            hits = sum(face <= at for at, rolled in thrown for face in rolled)
            lines = [f"{len(rolled)} at {at}: {faces(rolled, at)}" for at, rolled in thrown]
            lines.append(heading(counted(hits, "hit")))
            context.data = {"hits": hits}
        case Sum(count, sides, keep):
            rolled = throw(count, sides)
            total = (
                sum(rolled) if keep == "all" else min(rolled) if keep == "lowest" else max(rolled)
            )
            word = "Total" if keep == "all" else keep.capitalize()
            lines = [f"{count}d{sides}: {faces(rolled, 0)}", heading(f"{word} {total:,}")]
            context.data = {"total": total}
        case LowLuck(points):
            hits, rest = divmod(points, SIDES)
            lines = [f"Low Luck {points}: {counted(hits, 'sure hit')}"]
            if rest:
                rolled = throw(1)
                hits += rolled[0] <= rest
                lines.append(f"1 at {rest}: {faces(rolled, rest)}")
            lines.append(heading(counted(hits, "hit")))
            context.data = {"hits": hits}
    context.data["faces"] = [face for dice in rolls for face in dice.faces]
    card = Card(f"{mention(context.player)} rolls", lines=tuple(lines), footer=dice_numbers(rolls))
    context.posts.append(card)
    context.events += [*rolls, quoting("\n".join([card.notice, *lines]), rolls)]
