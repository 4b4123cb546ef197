"""What counts as a step, who must agree to undo it, and going back."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TypeVar

from msgspec.structs import replace

from bot.app.by_post.status import phase_cards
from bot.app.context import Context
from bot.app.dice.secret_draws import draw_variants
from bot.app.seats import own_powers, powers_of, stand_in
from bot.render.cards import mention
from bot.render.reports import dice_numbers, reports, titles
from bot.store.records import Game, Step
from rules.custom.playing import remembering
from rules.events import BattleEvent, Captured
from rules.play import Play
from rules.state import PowerOrders, State
from rules.turn.defending import Seat
from rules.view import visible
from rules.wording import HEADING

T = TypeVar("T")

LONGEST_LINE = 90


def step_of(context: Context) -> Step | None:
    """The step that a command has made, if any. Standing orders and seats are never undone."""
    before, after = context.found, context.latest
    if not (before and after and before.status == after.status == "playing" and context.undoable):
        return None
    if before.id != after.id or replace(before.state, orders=after.state.orders) == after.state:
        return None
    events = visible(context.events)
    if not (told := titles(after.state.ruleset, events)):
        cards = reports(after.state.ruleset, events, log=True)
        lines = (line for card in cards for line in card.lines if line)
        # The first line of a turn only says that it has begun.
        told = [line for line in lines if not line.endswith("turn begins.")][:1]
    what = "; ".join(told).removeprefix(HEADING).removesuffix(".") or "A choice made in private"
    form = ""
    if context.data.get("declared"):
        form = context["lines"] or context["text"] or before.drafts.get(context.player, "")
        what = f"A whole form: {what}"
    if len(what) > LONGEST_LINE:
        what = what[:LONGEST_LINE].rpartition(" ")[0] + "…"
    dice = dice_numbers(events)
    fought = any(isinstance(e, BattleEvent) and not isinstance(e, Captured) for e in events)
    what = f"{what} ({dice})" if dice else what
    return Step(
        context.player,
        what,
        before.dice_rolled,
        fought,
        before.seats,
        after.state.orders,
        form=form,
    )


def described(step: Step) -> str:
    return f"{mention(step.player) if step.player else 'A deadline'}: {step.what}"


def consents(game: Game, player: str, steps: Sequence[Step]) -> tuple[tuple[str, ...], ...]:
    """Who must agree: one player of each group. `steps` are the latest, newest first."""
    ruleset = game.state.ruleset
    mine = powers_of(game, player)
    selves = {player, *(game.seats[power] for power in mine)}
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

    def apply(self, play: Play) -> None:
        """Questions get new numbers, so that no old button can answer one."""
        now = play.state
        play.state = replace(self.state, requests=(), last_request=now.last_request)
        for request in self.state.requests:
            play.request(request)
        if now.teams != self.state.teams:
            Seat(now.teams).apply(play)


def resume(context: Context, state: State) -> None:
    """Carry on from a stored position, and deal its cards again."""
    context.undoable = False
    state = replace(state, ruleset=remembering(state.ruleset, context.game.state.ruleset))
    context.play(Restore(state), react=False)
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
            if step.seats.get(power) == game.seats.get(power):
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
