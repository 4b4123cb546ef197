"""`/dice`: checking the dice, and weighing each player's luck."""

from collections import Counter
from collections.abc import Sequence
from functools import partial

from bot.app.context import Context
from bot.app.declarations import GROUPS, Option, command
from bot.app.dice.audit import audit
from bot.app.dice.luck import tally
from bot.app.later import Result
from bot.app.pictures import showing
from bot.app.seats import own_powers, played_by
from bot.render.cards import Card, mention
from bot.store.history import Row
from bot.store.records import ChainBegun, Entry, Game, LinkSpent
from rules.dice.modes import SIDES
from rules.errors import Malformed
from rules.events import DiceRolled
from rules.state import State
from rules.wording import counted, heading, listed

GROUPS["dice"] = "This game's dice"


@command(
    "dice verify",
    "Recompute every die of this game from its published chain",
    Option("die", "also show how the die of this number was made"),
)
def verify(context: Context) -> None:
    game = context.any_game
    rows = context.store.history.log(game.id)
    die = context["die"].lstrip("#").replace(",", "")
    if die and not (die.isdecimal() and len(die) < 10 and 1 <= int(die) <= game.dice_rolled):
        rolled = counted(game.dice_rolled, "die", "dice")
        raise Malformed(f"die: takes the number under a report. This game has rolled {rolled}.")
    context.later(partial(_verdict, rows, game.dice_rolled, game.state, int(die or 0)))


def _verdict(rows: list[Row], rolled: int, state: State, die: int) -> Result:
    log = [row.entry() for row in rows]
    found = audit(log, rolled, state)
    lines = found.lines() + (_proof(log, die) if die else [])
    card = Card(
        title="The dice check out" if found.verified else "The dice do not check out",
        lines=tuple(lines),
        footer="To check without this referee: /game export, then referee verify FILE",
    )
    data = {"dice": found.dice, "unchecked": found.unchecked, "problems": found.problems}
    return Result((card,), data={"verified": found.verified, **data})


def _proof(log: Sequence[Entry], die: int) -> list[str]:
    game = 0
    for entry in log:
        spent, first = None, 0
        for event in entry.events:
            if isinstance(event, ChainBegun):
                game = event.game
            elif isinstance(event, LinkSpent):
                spent = event
            elif isinstance(event, DiceRolled) and spent:
                first = first or event.first
                if 0 <= die - event.first < len(event.faces):
                    return [
                        "",
                        heading(f"Die {die} is a {event.faces[die - event.first]}"),
                        f"It is die {die - first + 1} of its command.",
                        f"Key, link {spent.number}: {spent.link}",
                        f"First message: {game}:{spent.command}:0",
                    ]
    return []


@command("dice luck", "Each player's hits against expectation, and whether that is unusual")
def luck(context: Context) -> None:
    game = context.any_game
    context.later(partial(_luck, game, context.store.history.log(game.id), context.pictures))


def _luck(game: Game, rows: list[Row], pictures: bool) -> Result:
    ruleset, players = game.state.ruleset, played_by(game)
    powers = {
        mention(players[p]) if p in players else ruleset.power_name(p): (
            own_powers(game, players[p]) if p in players else [p]
        )
        for p in ruleset.powers
    }
    events = [event for row in rows for event in row.entry().events]
    found = tally(events, {power: who for who, held in powers.items() for power in held})
    lines, data, courses = [], [], []
    for who in (who for who in powers if who in found):
        his, player = found[who], players.get(powers[who][0])
        names = listed(map(ruleset.power_name, powers[who]))
        dice = his.dice.total()
        lines += [
            heading(f"{who}: {names}" if player else names),
            f"{counted(his.hits, 'hit')} from {counted(dice, 'die', 'dice')}, "
            f"against {his.expected:,.1f} expected.",
            his.verdict(),
            "",
        ]
        courses.append(
            (f"{game.names.get(player, player)}: {names}" if player else names, his.throws)
        )
        figures = {"dice": dice, "hits": his.hits, "expected": his.expected}
        data.append({"player": player, "powers": powers[who], **figures, "chance": his.chance()})
    rolls = (e for e in events if isinstance(e, DiceRolled) and e.sides == SIDES)
    faces = Counter(face for roll in rolls for face in roll.faces)
    spread = " · ".join(f"{face}s: {faces[face]:,}" for face in range(1, SIDES + 1))
    card = Card(
        title="Luck so far",
        lines=tuple(lines[:-1] or ["No die has been rolled for a hit in this game's battles."]),
        footer=f"All dice rolled here. {spread}" if faces else "",
    )
    if pictures and courses:
        from bot.pictures.luck import draw_luck

        card = showing(card, draw_luck(courses))
    return Result((card,), data={"players": data})
