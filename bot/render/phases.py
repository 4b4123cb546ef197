"""The card that tells a power what its phase is for."""

from collections.abc import Callable, Sequence

from msgspec.structs import replace

from bot.render.cards import Action, Button, Card, mention
from rules.campaign.advice import YET_TO_LAND, advice, left_over, yet_to_buy
from rules.campaign.position import PHASES, turn_of
from rules.state import State
from rules.wording import heading, listed

# For each phase: how to act in it, the label that ends it, and the forms that it offers.
GUIDE = {
    "purchase": ("/buy units, as in: 6 inf, 2 tanks.", "Done buying", {"Buy…": "buy"}),
    "combat_move": (
        "/attack a zone with units from another. The referee finds the way.",
        "Done attacking",
        {"Attack…": "attack", "Mission…": "mission"},
    ),
    "noncombat_move": ("/move what has not fought.", "Done moving", {"Move…": "move"}),
    "mobilize": ("/place units in a zone, or all.", "End turn", {"Place…": "place"}),
}

Offer = Callable[[State], Sequence[Button]]
OFFERS: list[Offer] = []


def phase_offer(offer: Offer) -> Offer:
    """Let a command add buttons to the phase card. It is given the public view, in any phase."""
    OFFERS.append(offer)
    return offer


def phase_buttons(view: State, game: int) -> tuple[Button, ...]:
    turn = turn_of(view)
    _, end, forms = GUIDE[turn.phase]
    now = {"game": str(game), "at": moment(view)}
    hasty = turn.phase == "purchase" and yet_to_buy(view)
    done = Button(end, Action("done", now), "/done", "plain" if hasty else "main")
    if turn.phase == "mobilize" and left_over(view):
        # In a menu of its own, a finger that misses Place all cannot end the turn.
        done = replace(done, label="Leave the rest unplaced", style="plain", menu=f"{end}…")
    return (
        *(Button(label, Action(command, {"form": "open"})) for label, command in forms.items()),
        *(button for offer in OFFERS for button in offer(view)),
        done,
    )


def moment(view: State) -> str:
    """Names the present phase, so that an old button cannot end a later one."""
    turn = turn_of(view)
    return f"{view.round}.{len(view.played)}.{list(PHASES).index(turn.phase)}"


def advice_lines(view: State, powers: Sequence[str]) -> list[str]:
    lines = []
    for power in powers:
        own = advice(view, power)
        lines += [heading(view.ruleset.power_name(power))] * bool(own and len(powers) > 1) + own
    return lines


def reminders(before: State, view: State, power: str) -> list[str]:
    """The advice after a step. Flights home are listed again only if they have changed."""
    lines = advice(view, power)
    flights = [line for line in lines if line.startswith("· ")]
    if YET_TO_LAND in lines and flights == [x for x in advice(before, power) if x.startswith("· ")]:
        brief = "⚠ Aircraft are yet to land, as listed above."
        return [brief if line == YET_TO_LAND else line for line in lines if line not in flights]
    return lines


def phase_card(view: State, game: int, players: Sequence[str], ping: bool) -> Card:
    turn = turn_of(view)
    names = listed(map(view.ruleset.power_name, turn.awaited))
    spent = turn.phase == "mobilize" and not left_over(view)
    guide = "Nothing more can be placed." if spent else GUIDE[turn.phase][0]
    return Card(
        notice=f"{' '.join(map(mention, players))} your {PHASES[turn.phase]}.".strip(),
        title=f"Round {view.round}, {names}: {PHASES[turn.phase]}",
        lines=(guide, *advice_lines(view, turn.awaited)),
        power=turn.power,
        buttons=phase_buttons(view, game),
        pings=tuple(players) * ping,
    )
