"""What counts as a step, who must agree to undo it, and going back."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import takewhile
from typing import TypeVar

from msgspec.structs import replace

from bot.app.by_post.status import phase_cards
from bot.app.context import Context
from bot.app.dice.secret_draws import draw_variants
from bot.app.seats import own_powers, played_by, powers_of, stand_in
from bot.render.cards import mention
from bot.render.reports import dice_numbers, reports, titles
from bot.store.records import Game, Step
from rules.custom.playing import remembering
from rules.engine import questions
from rules.events import BattleEvent, Began, Captured, Event, TurnEnded
from rules.play import Play
from rules.requests import Question, Request
from rules.ruleset import Ruleset
from rules.state import PowerOrders, State
from rules.turn.defending import Seat
from rules.view import view, visible
from rules.wording import HEADING, listed

T = TypeVar("T")

LONGEST_LINE = 90
MOST_NAMED = 8  # of a step's battles, and of each power's conquests


def step_of(context: Context) -> Step | None:
    """The step that a command has made, if any. Standing orders and seats are never undone."""
    before, after = context.found, context.latest
    if not (before and after and before.status == after.status == "playing" and context.undoable):
        return None
    if before.id != after.id or replace(before.state, orders=after.state.orders) == after.state:
        return None
    events = visible(context.events)
    what = _told(after.state.ruleset, events)
    form = ""
    if context.data.get("declared"):
        form = context["lines"] or context["text"] or before.drafts.get(context.player, "")
        what = f"A whole form: {what}"
    dice = dice_numbers(events)
    fought = any(isinstance(e, BattleEvent) and not isinstance(e, Captured) for e in events)
    what = f"{what} ({dice})" if dice else what
    return Step(
        context.player,
        what,
        before.dice_rolled,
        fought,
        played_by(before),
        after.state.orders,
        form=form,
    )


def _told(ruleset: Ruleset, events: Sequence[Event]) -> str:
    """Whoever is asked to undo a step must see the battles and the conquests that go with it."""
    taken: dict[str, list[str]] = {}
    for capture in (event for event in events if isinstance(event, Captured)):
        taken.setdefault(capture.power, []).append(capture.zone)
    conquests = [
        f"{ruleset.power_name(power)} takes {listed(_few(zones))}" for power, zones in taken.items()
    ]
    told = _few(titles(ruleset, events)) or _opening(ruleset, events)
    ends = [
        f"{ruleset.power_name(e.power)} ends its turn" for e in events if isinstance(e, TurnEnded)
    ]
    told = [line for line in told if not (ends and " ends its turn" in line)]
    return "; ".join([*told, *conquests, *ends]) or "A choice made in private"


def _few(names: list[str]) -> list[str]:
    if len(names) <= MOST_NAMED:
        return names
    return [*names[: MOST_NAMED - 1], f"{len(names) - MOST_NAMED + 1} more"]


def _opening(ruleset: Ruleset, events: Sequence[Event]) -> list[str]:
    """The first thing that was said before any conquest."""
    lead = list(takewhile(lambda event: not isinstance(event, Began | Captured), events))
    lines = (line for card in reports(ruleset, lead, log=True) for line in card.lines)
    # The first line of a turn only says that it has begun.
    line = next((line for line in lines if line and not line.endswith("turn begins.")), "")
    line = line.removeprefix(HEADING).removesuffix(".")
    if len(line) > LONGEST_LINE:
        line = line[:LONGEST_LINE].rpartition(" ")[0] + "…"
    return [line] * bool(line)


def described(step: Step) -> str:
    return f"{mention(step.player) if step.player else 'A deadline'}: {step.what}"


def consents(game: Game, player: str, steps: Sequence[Step]) -> tuple[tuple[str, ...], ...]:
    """Who must agree: one player of each group. `steps` are the latest, newest first."""
    ruleset = game.state.ruleset
    mine = powers_of(game, player)
    selves = {player, *(played_by(game)[power] for power in mine)}
    others = [other for other in dict.fromkeys(game.seats.values()) if other not in selves]
    # One who plays both sides is nobody's ally.
    rivals = [
        other
        for other in others
        if any(not ruleset.allied(his, own) for his in own_powers(game, other) for own in mine)
    ]
    authors = {step.player for step in steps} - selves - {stand_in(game, player)}
    allies = [other for other in others if other in authors and other not in rivals]
    # With no dice, a battle still shows what the other side's orders are.
    seen = steps[-1].dice != game.dice_rolled or any(step.fought for step in steps)
    groups = [[ally] for ally in allies] + [rivals] * bool(seen or authors - set(allies))
    return tuple(tuple(group) for group in groups if group)


@dataclass(frozen=True)
class Restore:
    state: State
    dealt: tuple[Question, ...]  # the open questions whose cards are in the channel

    def apply(self, play: Play) -> None:
        """A card that still reads true stands. The rest get new numbers, which no button has."""
        now = play.state
        play.state = replace(self.state, requests=(), last_request=now.last_request)
        cards = list(self.dealt)
        for request in self.state.requests:
            if card := next((card for card in cards if self._same(request, card, now)), None):
                cards.remove(card)
                play.update(requests=(*play.state.requests, card))
            else:
                play.request(request)
        if now.teams != self.state.teams:
            Seat(now.teams).apply(play)

    def _same(self, request: Request, card: Question, now: State) -> bool:
        if replace(request, id=card.id) != card:
            return False
        return card.prompt(view(now)) == card.prompt(view(self.state))


def resume(context: Context, state: State) -> None:
    """Carry on from a stored position, and deal the cards that the channel lacks."""
    context.undoable = False
    state = replace(state, ruleset=remembering(state.ruleset, context.game.state.ruleset))
    here = context.found and context.found.id == context.game.id  # and not just imported
    dealt = questions(context.game.state) if here else []
    context.play(Restore(state, tuple(dealt)), react=False)
    draw_variants(context)  # an export leaves the secret ones behind
    for card in phase_cards(context.game):
        context.post(card)


def position_before(context: Context, steps: Sequence[Step]) -> State:
    """Orders go back only where a step changed them and their player has not since."""
    game = context.game
    state, orders = game.state, dict(game.state.orders)
    for step in steps:
        state = context.store.history.before(step)
        for power in {*state.orders, *step.orders}:
            if step.seats.get(power) == played_by(game).get(power):
                books = (o.get(power, PowerOrders()) for o in (state.orders, step.orders, orders))
                orders[power] = _rewound(*books)
    return replace(state, orders=orders)


def _rewound(before: PowerOrders, after: PowerOrders, now: PowerOrders) -> PowerOrders:
    def pick(old: T, new: T, current: T) -> T:
        return old if current == new else current

    battles = {
        zone: pick(before.battles.get(zone), after.battles.get(zone), now.battles.get(zone))
        for zone in {**before.battles, **now.battles}
    }
    return PowerOrders(
        pick(before.general, after.general, now.general),
        pick(before.attacking, after.attacking, now.attacking),
        {zone: orders for zone, orders in battles.items() if orders is not None},
    )
