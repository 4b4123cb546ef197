"""A player's own time, across all his games: quiet hours, holidays, and what waits for him."""

from datetime import timedelta

from msgspec.structs import replace

from bot.app import completions
from bot.app.by_post.clock import zone_of
from bot.app.by_post.deadlines import absence_line
from bot.app.by_post.times import (
    OFF,
    read_quiet,
    read_timezone,
    read_until,
    write_quiet,
    zone_names,
)
from bot.app.context import Context
from bot.app.declarations import Option, command
from bot.app.forms import lacks
from bot.app.seats import opposed, own_powers, read_player
from bot.render.cards import (
    Action,
    Button,
    Card,
    Field,
    FormCard,
    countdown,
    mention,
    moment,
    place,
)
from bot.store.records import Absence, Game, Profile
from rules.errors import Illegal, Malformed
from rules.notation.names import read_choice
from rules.notation.text import fold
from rules.wording import counted

NIGHT = (22 * 60, 8 * 60)
LONGEST_AWAY = timedelta(days=60)
BACK = (*OFF, "back", "now", "imback", "cancel")
DEFENCES = {"wait": "wait", "orders": "orders"}


def _timezones(game: Game | None, typed: str) -> list[str]:
    return completions.matching(typed, zone_names())


def _defences(game: Game | None, typed: str) -> list[str]:
    return completions.matching(typed, DEFENCES)


def _save(context: Context, profile: Profile) -> None:
    context.store.people.set_profile(context.player, profile, context.call.at)
    if context.live:
        context.update()  # this game's clocks are set at once, and the others' in a moment


@command(
    "me",
    "Your time zone, and the quiet hours in which no game pings you",
    Option("timezone", "a city, as in Berlin, or an offset, as in UTC-5", complete=_timezones),
    Option("quiet", "as in 22-8, or off"),
)
def me(context: Context) -> None:
    profile = old = context.store.people.profile(context.player)
    if context["edit"]:
        quiet = write_quiet(old.quiet or NIGHT) if old.quiet or not old.timezone else "off"
        fields = (
            Field("timezone", "Your time zone", "Berlin, New York or UTC-5", old.timezone, True),
            Field("quiet", "Quiet hours", "22-8, or off", quiet),
        )
        context.form = FormCard("Your hours", Action("me"), fields, "/me timezone:Berlin")
        return
    if context["timezone"]:
        night = old.quiet if old.timezone else NIGHT
        profile = replace(profile, timezone=read_timezone(context["timezone"]), quiet=night)
    if context["quiet"]:
        profile = replace(profile, quiet=read_quiet(context["quiet"]))
        if profile.quiet and not profile.timezone:
            raise Malformed("Quiet hours need your time zone. Add timezone:, as in Berlin.")
    if profile != old:
        _save(context, profile)
    context.reply.append(_card(context, profile))
    context.data = {
        "timezone": profile.timezone or None,
        "quiet": profile.quiet and write_quiet(profile.quiet),
    }


def _card(context: Context, profile: Profile) -> Card:
    now = context.call.at
    lines = ["You have set no time zone, so you may be pinged at any hour."]
    if profile.timezone:
        lines = [f"{profile.timezone}, where it is {now.astimezone(zone_of(profile)):%H:%M}."]
        lines.append(
            f"Quiet from {write_quiet(profile.quiet)}: no game pings you then, and no deadline "
            "falls then."
            if profile.quiet
            else "You have no quiet hours."
        )
    away = Button("Away…", Action("away"), "/away 3 days")
    if profile.away and profile.away > now:
        lines.append(f"You are away until {moment(profile.away)}.")
        away = Button("I am back", Action("away", {"until": "back"}), "/away back")
    change = Button("Change", Action("me", {"edit": "1"}), "/me timezone:Berlin quiet:22-8")
    waiting = Button("What waits for me", Action("waiting"), "/waiting")
    return Card(title="Your hours", lines=tuple(lines), buttons=(change, away, waiting))


@command(
    "away",
    "Stop your clocks and pings in all your games, and perhaps name a deputy in this one",
    Option("until", "as in 3 days, Monday or 5 Jan; back ends it"),
    Option("deputy", "who plays for you in this game, and sees your orders", kind="player"),
    Option("defence", "wait for you, or let your orders defend at once", complete=_defences),
)
def away(context: Context) -> None:
    now, player = context.call.at, context.player
    profile = context.store.people.profile(player)
    until = profile.away if profile.away and profile.away > now else None
    if until and not (context["until"] or context["deputy"] or context["defence"]):
        context.reply.append(_card(context, profile))
        return
    if not until and context["deputy"] and not context["until"]:
        raise Malformed("For how long? Add until:, as in 3 days, Monday or 5 Jan.")
    if not until and lacks(context, "until", also=("defence",)):
        return
    if fold(context["until"]) in BACK:
        if not until:
            raise Illegal("You are not away. /away until:3 days starts a holiday.")
        _save(context, replace(profile, away=None))
        context.say("Welcome back. Your clocks start afresh, and /waiting lists what you owe.")
        return
    if context["until"]:
        until = read_until(context["until"], now, zone_of(profile))
    assert until is not None
    if not now < until <= now + LONGEST_AWAY:
        raise Illegal(
            f"Give a day in the next {LONGEST_AWAY.days} days. For longer, /game replace gives "
            "your seat to someone else."
        )
    _save(context, replace(profile, away=until))
    absence = _absence(context, Absence(until))
    lines = [f"You are away until {moment(until)}, in all your games. None will ping you."]
    buttons = [Button("I am back", Action("away", {"until": "back"}), "/away back")]
    if absence and absence.deputy:
        lines.append(f"Here {mention(absence.deputy)} plays for you, and can see your orders.")
    elif absence and not absence.by_orders:
        lines.append("This game waits for you, unless you name a deputy with /away deputy:.")
        action = Action("away", {"defence": "orders"})
        buttons.append(Button("Let my orders defend", action, "/away defence:orders"))
    context.reply.append(Card(lines=tuple(lines), buttons=tuple(buttons)))


def _absence(context: Context, absence: Absence) -> Absence | None:
    """Tell this channel's game how it is to manage, if he plays in it."""
    game, player = context.live, context.player
    if not (game and own_powers(game, player)):
        if context["deputy"] or context["defence"]:
            raise Illegal("deputy: and defence: are for one game. Send them in its channel.")
        return None
    known = game.away.get(player)
    absence = replace(known, until=absence.until) if known else absence
    if context["defence"]:
        by_orders = read_choice(context["defence"], DEFENCES, "defence") == "orders"
        absence = replace(absence, by_orders=by_orders, deputy="")
    if context["deputy"]:
        if game.status == "setup":
            raise Illegal("Name a deputy once the game has started, and the sides are known.")
        deputy = read_player(context.call, context["deputy"])
        if deputy == player or any(opposed(game, deputy, p) for p in own_powers(game, player)):
            raise Illegal("A deputy sees your orders. Name an ally, or someone who is not playing.")
        if absence.by_orders and context["defence"]:
            raise Illegal("Either a deputy defends for you, or your orders do. Give one of them.")
        absence = replace(absence, deputy=deputy, by_orders=False)
    if absence != known:
        context.update(away={**game.away, player: absence})
        text = absence_line(player, absence)
        named = bool(context["deputy"])
        context.announce(text, Card(lines=(text,), pings=(absence.deputy,) * named))
    return absence


@command("waiting", "List, privately, all your games that wait for you")
def waiting(context: Context) -> None:
    games = context.store.people.waits(context.player)
    owed = sorted(
        ((channel, wait) for channel, waits in games.items() for wait in waits),
        key=lambda each: (each[1].due is None, each[1].due or each[1].since),
    )
    lines = [
        f"{place(channel)}: {wait.what}.{f' Due {countdown(wait.due)}.' if wait.due else ''}"
        for channel, wait in owed
    ]
    nothing = f"Nothing. You are in {counted(len(games), 'game')}."
    context.reply.append(Card(title="Waiting for you", lines=tuple(lines or [nothing])))
    context.data = {
        "waiting": [
            {"channel": channel, "what": wait.what, "due": wait.due and wait.due.isoformat()}
            for channel, wait in owed
        ]
    }
