"""Keeping each game's clocks: pings, reminders, absences, and time running out."""

from collections.abc import Callable
from datetime import datetime, timedelta

from msgspec.structs import replace

from bot.app.by_post import clock
from bot.app.by_post.awaited import Duty, duties, movers, unattended, unseen
from bot.app.context import Context
from bot.app.seats import may_answer, own_powers
from bot.render.cards import Action, Button, Card, countdown, mention, moment
from bot.render.questions import asks, question_card
from bot.store.records import Absence, Profile, Wait
from rules.engine import Answer, advance
from rules.errors import Refusal
from rules.play import Play
from rules.view import view
from rules.wording import listed

UNTOLD, TOLD, REMINDED = 0, 1, 2
# After these a game that has been abandoned is left in peace, and costs nothing.
LATE_PINGS = (timedelta(0), timedelta(days=1), timedelta(days=3))

Profiles = Callable[[str], Profile]


class Idle:
    """An input that only lets standing orders answer."""

    def apply(self, play: Play) -> None:
        pass


def arrive(context: Context) -> None:
    """Any command shows that its player has not vanished, and gives him back his battles."""
    game, player = context.live, context.player
    if game and player in game.missed:
        context.update(
            missed={other: at for other, at in game.missed.items() if other != player},
            lapsed=tuple(power for power in game.lapsed if not may_answer(game, player, power)),
        )


def ring(context: Context, able_since: datetime | None) -> None:
    """Act on the deadlines that have passed. Players could not answer before `able_since`."""
    now = context.call.at
    # A change of quiet hours or a holiday may have moved them.
    _follow_absences(context, context.store.people.profile)
    waits = _waits(context, duties(context.game), context.store.people.profile)
    if able_since:
        waits = [
            replace(w, pings=UNTOLD, due=None)
            if w.due and w.due < able_since and w.pings <= REMINDED
            else w
            for w in waits
        ]
    context.update(waits=tuple(waits))
    for duty in duties(context.game):
        dues = [wait.due for wait in waits if wait.duty == duty.key]
        if duty.by_orders and dues and all(due and due <= now for due in dues):
            _time_out(context, duty)


def _time_out(context: Context, duty: Duty) -> None:
    game, question = context.game, duty.question
    assert question is not None
    try:
        advance(game.state, Answer(question.id))
    except Refusal:  # it is then reminded of like a turn
        return
    names = listed(map(game.state.ruleset.power_name, question.powers))
    who = listed(map(mention, duty.players))
    context.announce(f"Time has run out for {who}, so standing orders answer for {names}.")
    context.update(
        lapsed=tuple(dict.fromkeys((*game.lapsed, *question.powers))),
        missed=dict.fromkeys(duty.players, context.call.at) | game.missed,
    )
    context.play(Answer(question.id))


def keep_time(context: Context) -> None:
    """After any change: start and stop clocks, send the pings that are due, and set the alarm."""
    now = context.call.at
    known: dict[str, Profile] = {}

    def profile(player: str) -> Profile:
        return known.get(player) or known.setdefault(player, context.store.people.profile(player))

    _follow_absences(context, profile)
    if unattended(context.game, context.game.state):
        context.play(Idle())
    owed = {duty.key: duty for duty in duties(context.game)}
    context.posts = [
        replace(card, pings=tuple(p for p in card.pings if clock.may_ping(profile(p), now)))
        for card in context.posts
    ]
    waits, alarms = [], [absence.until for absence in context.game.away.values()]
    for wait in _waits(context, list(owed.values()), profile):
        duty, his = owed[wait.duty], profile(wait.player)
        if context.player and wait.due and wait.due <= now and wait.pings <= REMINDED:
            alarms.append(wait.due)  # only `ring` can tell whether he is to blame
        elif (at := _next_ping(context, wait, his)) and at <= now:
            wait = _ping(context, duty, wait, his)
        if at := _next_ping(context, wait, his):
            alarms.append(at)
        if duty.by_orders and wait.due and wait.due > now:
            alarms.append(wait.due)
        waits.append(wait)
    for duty in owed.values():
        _show_deadline(context, duty, [wait.due for wait in waits if wait.duty == duty.key])
    game = context.game
    fighting = game.state.turn and game.state.turn.targets
    context.update(
        waits=tuple(waits), alarm=min(alarms, default=None), lapsed=game.lapsed if fighting else ()
    )


def _follow_absences(context: Context, profile: Profiles) -> None:
    """A holiday is the player's, and each of his games hears of it here."""
    game, away = context.game, {}
    for player in dict.fromkeys(game.seats.values()):
        until, known = profile(player).away, game.away.get(player)
        if until and until > context.call.at:
            away[player] = replace(known, until=until) if known else Absence(until)
            if away[player] != known:
                context.announce(absence_line(player, away[player]))
        elif known:
            context.announce(f"{mention(player)} is back.")
    context.update(away=away)


def absence_line(player: str, absence: Absence) -> str:
    meanwhile = "The clock stops for them."
    if absence.deputy:
        meanwhile = f"{mention(absence.deputy)} stands in."
    elif absence.by_orders:
        meanwhile = "Standing orders defend at once."
    return f"{mention(player)} is away until {moment(absence.until)}. {meanwhile}"


def _waits(context: Context, owed: list[Duty], profile: Profiles) -> list[Wait]:
    game, now = context.game, context.call.at
    old = {(wait.duty, wait.player): wait for wait in game.waits}
    moved = bool(context.found and context.found.state != game.state)
    waits = []
    for duty in owed:
        hours = game.timing.deadline if duty.timed else 0
        for player in duty.players:
            his = profile(player)
            wait = old.get((duty.key, player))
            fresh = Wait(duty.key, player, duty.what, now, hours)
            if player == context.player and (not wait or (moved and not duty.question)):
                wait = replace(fresh, pings=TOLD)  # he is here, and at work on it
            if not wait or (his.away and his.away > now):
                wait = fresh
            if not (wait.hours and hours):
                wait = replace(wait, since=now, hours=hours, pings=min(wait.pings, TOLD))
            # A shorter deadline never cuts short a clock that is running.
            wait = replace(wait, what=duty.what, hours=max(wait.hours, hours))
            start = wait.since if wait.pings else clock.reachable(his, now)
            due = clock.deadline(his, start, wait.hours) if hours else None
            if due and due > now and wait.pings > REMINDED:
                wait = replace(wait, pings=REMINDED)
            waits.append(replace(wait, due=due))
    return waits


def _next_ping(context: Context, wait: Wait, profile: Profile) -> datetime | None:
    now, before = context.call.at, context.game.timing.reminder
    if wait.pings == UNTOLD:
        return clock.reachable(profile, now)
    if wait.due is None:
        return None
    at = None
    if wait.pings == TOLD and before:
        at = clock.reminder(profile, wait.since, wait.due, before)
    if at is None and (late := LATE_PINGS[max(0, wait.pings - REMINDED) :]):
        at = wait.due + late[0]
    return at and clock.reachable(profile, max(at, now))


def _ping(context: Context, duty: Duty, wait: Wait, profile: Profile) -> Wait:
    game, now, who = context.game, context.call.at, mention(wait.player)
    if wait.pings == UNTOLD:
        if not any(wait.player in c.pings and _shows(c, duty) for c in context.posts):
            _nudge(context, duty, wait, f"{who} the game waits for you to {duty.what}.")
        return replace(wait, since=now, pings=TOLD)
    assert wait.due is not None
    if now < wait.due:
        _nudge(context, duty, wait, f"{who} a reminder to {duty.what}.")
        return replace(wait, pings=REMINDED)
    _nudge(context, duty, wait, f"{who} your time to {duty.what} has run out.")
    if wait.player != context.player:
        context.update(missed={wait.player: now} | game.missed)
    return replace(wait, pings=REMINDED + sum(wait.due + late <= now for late in LATE_PINGS))


def _shows(card: Card, duty: Duty) -> bool:
    return duty.question is None or asks(card, duty.question)


def _nudge(context: Context, duty: Duty, wait: Wait, text: str) -> None:
    game, posts = context.game, context.posts
    pings = (wait.player,)
    if duty.question:
        card = question_card(view(game.state), duty.question, game.id, pings)
        late = wait.due and wait.due <= context.call.at
        if late and (zones := unseen(game.state, duty.question)):
            stuck = (
                f"Standing orders cannot say what defends {zones}. The attacker may /game undo "
                "and declare the defenders himself."
            )
            card = replace(card, lines=(*card.lines, "", stuck))
        posts.append(replace(card, notice=text))
    elif context.player and posts and not (posts[-1].notice or posts[-1].pings):
        posts[-1] = replace(posts[-1], notice=text, pings=pings)
    else:
        due = (
            f" It is due {countdown(wait.due)}." * (wait.due > context.call.at) if wait.due else ""
        )
        status = Button("Status", Action("game status"))
        posts.append(Card(notice=text + due, pings=pings, buttons=(status,)))


def _show_deadline(context: Context, duty: Duty, dues: list[datetime | None]) -> None:
    """Say on a question's card when its time is up. The mover's own cards need no clock."""
    due = max(filter(None, dues), default=None)
    if not (duty.question and due and due > context.call.at):
        return
    if duty.question.power in movers(context.game.state) and context.player in duty.players:
        return
    line = f"{'Standing orders answer' if duty.by_orders else 'Due'} {countdown(due)}."
    context.posts = [
        replace(card, lines=(*card.lines, "", line)) if asks(card, duty.question) else card
        for card in context.posts
    ]


def vanished(context: Context, player: str, after: timedelta) -> bool:
    """Whether he missed a deadline this long ago, and has sent nothing since."""
    game = context.game
    missed = game.missed.get(player)
    gone = missed and missed + after <= context.call.at
    return bool(gone and player not in game.away and own_powers(game, player))
