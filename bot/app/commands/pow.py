"""`/pow`."""

import re

from bot.app import completions
from bot.app.commands.officers import POWER, officers_who
from bot.app.context import Context
from bot.app.declarations import GROUPS, Option, command
from bot.app.forms import lacks
from bot.app.seats import seated
from bot.render.cards import Action, Button, Card
from bot.render.officers import camps_card, camps_data
from rules.errors import Ambiguous, Illegal
from rules.notation.names import read_choice
from rules.officers.corps import Officer, corps, named
from rules.officers.definitions import CAMPS, params
from rules.officers.exchanges import OfferExchange
from rules.officers.guards import OrderGuard
from rules.officers.interning import Transfer
from rules.officers.naming import read_officer
from rules.wording import listed
from rules.zones import read_place

GROUPS["pow"] = "Prisoners of war and their camps"

CAPTIVES = officers_who(lambda officer: bool(officer.captor))
GUARD_ORDERS = {"last": "lose last", "first": "lose first", "leave": "leaves"}


def _prisoners(context: Context) -> list[Officer]:
    game = context.playing
    params(game.state, CAMPS)
    powers = seated(game, context.player, context["power"])
    held = [officer for officer in corps(game.state).officers if officer.captor in powers]
    if not held:
        raise Illegal("You hold no prisoner. /pow list shows who does.")
    return held


@command("pow list", "Every camp, with its prisoners")
def list_camps(context: Context) -> None:
    context.reply.append(camps_card(context.view))
    context.data = {"camps": camps_data(context.view)}


@command(
    "pow transfer",
    "Move a prisoner to another camp, or to a new one",
    Option("officer", "the prisoner", complete=CAPTIVES),
    Option("zone", "a territory that you control", complete=completions.zones),
    POWER,
)
def transfer(context: Context) -> None:
    held = _prisoners(context)
    if not lacks(context, "zone", also=("officer",)):
        officer = read_officer(context.game.state, context["officer"], held, "prisoner")
        context.play(Transfer(officer.id, context["zone"]))


@command(
    "pow exchange",
    "Offer prisoners for your side's captured officers",
    Option("officer", "the prisoners you give, joined by +", complete=CAPTIVES),
    Option("for", "the officers you want back, joined by +, or nothing", complete=CAPTIVES),
    POWER,
)
def exchange(context: Context) -> None:
    held, state = _prisoners(context), context.game.state
    if len(held) > 1 and lacks(context, "officer", also=("for",)):
        return
    given = _several(context, "officer", held, "prisoner")
    captors = {officer.captor for officer in given}
    if len(captors) > 1:
        raise Illegal("Different powers hold those prisoners. Make an offer for each.")
    power = captors.pop()
    ours = [o for o in corps(state).officers if o.captor and state.ruleset.allied(o.power, power)]
    wanted = []
    if context["for"].casefold() not in ("nothing", "none"):
        if not ours:
            raise Illegal(
                "The enemy holds none of your side's officers. For a gift, add for:nothing."
            )
        wanted = _several(context, "for", ours, "officer to get back")
    context.play(OfferExchange(power, *(tuple(o.id for o in side) for side in (given, wanted))))


def _several(context: Context, option: str, among: list[Officer], what: str) -> list[Officer]:
    # What follows a number is only a description, and may hold any word.
    names = [
        name
        for part in re.split(r"[+;]", context[option])
        for name in re.findall(r"#\s*\d+", part) or re.split(r",|\band\b", part)
    ]
    state = context.game.state
    return list(dict.fromkeys(read_officer(state, name, among, what) for name in names))


@command(
    "pow guard",
    "Say whether a camp's guard is lost first or last, or that he leaves",
    Option(
        "order", "last, first or leave", complete=lambda _, t: completions.matching(t, GUARD_ORDERS)
    ),
    Option("zone", "the camp, if you have several", complete=completions.zones),
    Option("confirm", "yes lets him leave without a warning"),
)
def guard(context: Context) -> None:
    held, game = _prisoners(context), context.game
    if lacks(context, "order", also=("zone",)):
        return
    order = read_choice(context["order"], GUARD_ORDERS, "order")
    camps = [c.zone for c in corps(game.state).camps if any(o.zone == c.zone for o in held)]
    if not camps:
        raise Illegal("You have no camp yet. Name a place for one with /pow transfer.")
    meant = [read_place(game.state, context["zone"])] if context["zone"] else camps
    if context["holding"]:  # a button has no room for a zone's name
        meant = [officer.zone for officer in held if str(officer.id) == context["holding"]]
    if len(meant) != 1 or meant[0] not in camps:
        raise Ambiguous(f"Name one of your camps with zone: {listed(camps, 'or')}.")
    zone = meant[0]
    if order == "leave" and context["confirm"].casefold() != "yes" and not game.state.holds_board:
        freed = listed(named(game.state, officer) for officer in held if officer.zone == zone)
        prisoner = next(officer.id for officer in held if officer.zone == zone)
        action = Action(
            "pow guard",
            {"game": str(game.id), "order": order, "confirm": "yes", "holding": str(prisoner)},
        )
        button = Button("He leaves", action, f"/pow guard leave zone:{zone} confirm:yes", "danger")
        lines = (f"⚠ If the guard leaves {zone}, that frees {freed}.",)
        context.reply.append(Card(lines=lines, buttons=(button,)))
        return
    context.play(OrderGuard(zone, order))
    context.spent = True
