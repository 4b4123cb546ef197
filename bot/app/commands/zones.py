"""Looking at a zone, and correcting the position."""

from collections.abc import Iterator

from bot.app import completions
from bot.app.context import Context
from bot.app.declarations import Option, command
from bot.app.forms import ask, lacks
from bot.app.seats import powers_of
from bot.render.cards import mention
from bot.render.position import zone_card, zone_data
from bot.store.records import Game
from rules.engine import Input, advance
from rules.errors import Illegal, Malformed
from rules.game import new_game
from rules.officers.corps import corps
from rules.officers.naming import handle
from rules.turn.correcting import STARTS, Correct, total_names
from rules.turn.editing import Edit, losers
from rules.zones import read_place


@command(
    "zone", "Show a territory or sea zone", Option("name", "its name", True, completions.zones)
)
def zone(context: Context) -> None:
    view = context.view if context.latest else new_game()
    name = read_place(view, context["name"])
    context.reply.append(zone_card(view, name))
    context.data = zone_data(view, name)


def _totals(game: Game | None, typed: str) -> list[str]:
    state = game.state if game else new_game()
    totals = (f"{name} = {state.totals.get(name, 0)}" for name in total_names(state))
    return [typed] if "=" in typed else completions.matching(typed, totals)


def _officers(game: Game | None, typed: str) -> list[str]:
    return completions.matching(typed, map(handle, corps(game.state).officers if game else ()))


OF_A_ZONE = ("owner", "units", "facilities", "neighbours", "damage", "contested", "patrol", "port")
OF_THE_GAME = ("round", "turn", "phase", "kamikaze", "total", "ipcs", "reserve")
OF_AN_OFFICER = ("officer", "rank", "captor")
# What the player whose loss it is may correct for himself.
LOSSES = ("owner", "units", "facilities", "damage", "ipcs", "reserve")
FORMS = {
    "A zone's forces": ("zone", "owner", "units", "contested"),
    "A zone's factories and borders": ("zone", "facilities", "damage", "neighbours"),
    "Patrols and ports": ("zone", "patrol", "port"),
    "The round or turn": ("round", "turn", "phase"),
    "Running totals": ("kamikaze", "total"),
    "IPCs and units to place": ("power", "ipcs", "reserve"),
    "An officer or prisoner": ("officer", "zone", "rank", "captor"),
}


@command(
    "edit",
    "Correct the position, in public (game master, or the player whose loss it is)",
    Option("zone", "the zone to correct, or where the officer is", complete=completions.zones),
    Option("owner", "who holds it, or nobody", complete=completions.powers),
    Option(
        "units", "all there, none, or changes as in +2 inf, -1 tank", complete=completions.units
    ),
    Option("facilities", "all its factories and bases, or none"),
    Option("neighbours", "all its neighbours, or changes as in +Poland, -Ukraine"),
    Option("damage", "on its factory or bases, as in 4, or air base 2"),
    Option("reason", "why, for the log"),
    Option("power", "whose IPCs or reserve; with a zone, its owner", complete=completions.powers),
    Option("contested", "yes or no"),
    Option("patrol", "all on patrol there, as in 1 UK ftr from Gibraltar, or none"),
    Option("port", "all in its port, as in 1 bb from sz5, or none"),
    Option("round", "the round's number"),
    Option("turn", "whose turn it is; in table style, also nobody", complete=completions.powers),
    Option(
        "phase", "in board style", complete=lambda _, typed: completions.matching(typed, STARTS)
    ),
    Option("kamikaze", "how many are left"),
    Option("total", "another running total, as in ussr/aa-fire = 2", complete=_totals),
    Option("ipcs", "in board style, its treasury, or a change as in +3"),
    Option("reserve", "in board style, all it has yet to place, or none"),
    Option("officer", "his number or name", complete=_officers),
    Option("rank", "his rank, 1 to 9"),
    Option("captor", "who holds him prisoner, or nobody", complete=completions.powers),
)
def edit(context: Context) -> None:
    game = context.game
    if context["about"].isdecimal() and int(context["about"]) < len(FORMS):
        title, options = list(FORMS.items())[int(context["about"])]
        ask(context, (*options, "reason"), title=title)
        return
    given = [name for name in (*OF_A_ZONE, *OF_THE_GAME, *OF_AN_OFFICER) if context[name]]
    if not (given or context["zone"] or context["filled"]):
        lacks(context, "zone", also=("owner", "units", "neighbours", "reason"))
        return
    corrections = list(_corrections(context, given))
    if context.player != game.master:
        after = game.state
        for correction in corrections:
            after = advance(after, correction)[0]
        losing = losers(game.state, after) if set(given) <= set(LOSSES) else None
        if not losing or not losing <= set(powers_of(game, context.player)):
            raise Illegal(
                f"Only the game master, {mention(game.master)}, or the player whose loss it is "
                "can make that correction. Ask one of them."
            )
    for correction in corrections:
        context.play(correction)


def _corrections(context: Context, given: list[str]) -> Iterator[Input]:
    signed = {"reason": " ".join(context["reason"].split()), "by": mention(context.player)}
    elsewhere = [name for name in given if name not in OF_A_ZONE]
    if elsewhere != given or not elsewhere:
        if not context["zone"]:
            raise Malformed("Say what to correct: a zone, with zone:, or see /help edit.")
        typed = {name: context[name] for name in OF_A_ZONE}
        money = context["ipcs"] or context["reserve"]
        typed["owner"] = typed["owner"] or context["power"] * (not money)
        yield Edit(context["zone"], **typed, **signed)
    if {"turn", "phase"} & set(elsewhere) and context.game.status == "setup":
        raise Illegal("The game has not started. Send /game start, then correct the turn.")
    if elsewhere:
        yield Correct(**{name: context[name] for name in (*elsewhere, "zone", "power")}, **signed)
