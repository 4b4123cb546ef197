"""`/officer`."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from bot.app import completions
from bot.app.context import Context
from bot.app.declarations import GROUPS, Option, command
from bot.app.forms import lacks
from bot.app.later import Result
from bot.app.pictures import showing
from bot.app.seats import check_master, not_yours, seated
from bot.render.cards import Action, Button, Card
from bot.render.officers import officer_data, points_left, record_card, roster_card
from bot.store.records import Game
from rules.errors import Illegal
from rules.officers.allotting import Assign
from rules.officers.corps import Officer, corps, ranks
from rules.officers.definitions import OFFICERS, params
from rules.officers.moving import Move
from rules.officers.naming import handle, read_officer, refers_to
from rules.officers.roster import Appoint, Dismiss, Name
from rules.state import State

GROUPS["officer"] = "Officers and their command points"


def officers_who(test: Callable[[Officer], bool]) -> Callable[[Game | None, str], list[str]]:
    def complete(game: Game | None, typed: str) -> list[str]:
        officers = corps(game.state).officers if game else ()
        return completions.matching(typed, map(handle, filter(test, officers)))

    return complete


def _ranks(game: Game | None, typed: str) -> list[str]:
    return completions.matching(typed, (f"{n} {r.army} / {r.navy}" for n, r in ranks().items()))


ANY = Option("officer", "his number, name, rank or zone", complete=officers_who(lambda o: True))
FREE = Option(ANY.name, ANY.help, complete=officers_who(lambda officer: officer.on_duty))
POWER = Option("power", "which of your powers, if it is unclear", complete=completions.powers)


def _own(context: Context, on_duty: bool = True) -> Officer:
    """The caller's officer that he names, or his only one."""
    game, typed = context.game, context["officer"]
    params(game.state, OFFICERS)
    powers = seated(game, context.player, context["power"])
    everyone = corps(game.state).officers
    mine = [o for o in everyone if o.power in powers and (o.on_duty or not on_duty)]
    if typed and not refers_to(game.state, typed, mine):
        for meant in refers_to(game.state, typed, everyone)[:1]:
            if meant.power not in powers:
                raise not_yours(game, meant.power)
            why = "is a prisoner" if meant.captor else "has yet to be given a place"
            raise Illegal(f"{meant.label} {why}, and can do nothing. See /officer list.")
    return read_officer(game.state, typed, mine, "officer of yours")


@command("officer list", "Every officer, with his rank, place and points")
def list_officers(context: Context) -> None:
    view = context.view
    book = corps(view)
    records = tuple(
        Button(handle(o), Action("officer record", {"officer": str(o.id)}), menu="Service record…")
        for o in (*book.officers, *book.fallen)
    )
    card = replace(roster_card(view), buttons=records)
    if not any(setting.id == OFFICERS.id for setting in view.ruleset.rules):
        card = replace(card, lines=("This game is played without the rule officers.",))
    context.data = {"officers": [officer_data(view, officer) for officer in book.officers]}
    if context.pictures and book.officers:
        context.later(partial(_with_roster, card, view))
    else:
        context.reply.append(card)


def _with_roster(card: Card, view: State) -> Result:
    from bot.pictures.roster import draw_roster

    return Result((showing(card, draw_roster(view, partial(points_left, view))),))


@command("officer record", "An officer's battles, promotions and captivity", ANY)
def record(context: Context) -> None:
    view = context.view
    officer = read_officer(view, context["officer"], corps(view).officers + corps(view).fallen)
    context.reply.append(record_card(view, officer))
    context.data = {**officer_data(view, officer), "record": list(officer.record)}


@command(
    "officer assign",
    "Allot an officer's command points to a declared battle",
    FREE,
    Option("zone", "the battle", complete=completions.zones),
    Option("points", "how many; left out, all he has left"),
    POWER,
)
def assign(context: Context) -> None:
    params(context.playing.state, OFFICERS)
    if context["officer"] or not lacks(context, "zone", also=("officer", "points")):
        context.play(Assign(_own(context).id, context["zone"], context["points"]))


@command(
    "officer move",
    "Move an officer, send him along with an attack, or keep him where he is",
    FREE,
    Option("zone", "where to; his own zone keeps him there", complete=completions.zones),
    Option("via", "the sea zone of a transport that he rides", complete=completions.zones),
    POWER,
)
def move(context: Context) -> None:
    params(context.playing.state, OFFICERS)
    if not lacks(context, "zone", also=("officer", "via")):
        context.play(Move(_own(context).id, context["zone"], context["via"]))


@command("officer name", "Name one of your officers", ANY, Option("name", "his name"), POWER)
def name(context: Context) -> None:
    params(context.game.state, OFFICERS)
    if not lacks(context, "name", also=("officer",)):
        context.play(Name(_own(context, on_duty=False).id, context["name"]))


@command(
    "officer appoint",
    "Put an officer on the board (game master)",
    Option("power", "whose he is", True, completions.powers),
    Option("rank", "1 to 9, or a title", True, _ranks),
    Option("zone", "where he stands", True, completions.zones),
    Option("branch", "army or navy; left out, as the zone is land or sea"),
    Option("name", "his name"),
)
def appoint(context: Context) -> None:
    params(context.game.state, OFFICERS)
    check_master(context.game, context.player, "appoint an officer")
    context.play(Appoint(*(context[option] for option in Appoint.__struct_fields__)))


@command("officer dismiss", "Take an officer off the board (game master)", ANY)
def dismiss(context: Context) -> None:
    state = context.game.state
    params(state, OFFICERS)
    check_master(context.game, context.player, "dismiss an officer")
    if not lacks(context, "officer"):
        context.play(Dismiss(read_officer(state, context["officer"], corps(state).officers).id))
