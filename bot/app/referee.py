"""Carries out one command: all of it is stored, or none."""

import logging
import sqlite3
from collections.abc import Callable, Iterable
from datetime import datetime, timedelta
from functools import partial

from msgspec.structs import replace

from bot.app import commands as _commands  # noqa: F401  (declares them)
from bot.app.by_post.deadlines import arrive, keep_time, ring
from bot.app.by_post.status import show_status
from bot.app.by_post.undoing import step_of
from bot.app.context import Context
from bot.app.declarations import COMMANDS
from bot.app.dice.source import Source
from bot.app.forms import opens_form
from bot.app.later import Result
from bot.app.options import checked
from bot.app.outcomes import Outcome
from bot.render.bundles import bundled
from bot.render.cards import unmarked, with_names
from bot.store.database import Store, StoreError
from bot.store.records import Call, Step
from rules import limits
from rules.errors import Refusal, Stale
from rules.stored import dumps

log = logging.getLogger(__name__)

SUGGESTIONS = 25
ALARMS_AT_ONCE = 200
SNOOZE = timedelta(minutes=30)


class Referee:
    def __init__(self, store: Store, script: Source | None = None, pictures: bool = False) -> None:
        """`script` gives the faces in place of each game's chain."""
        self.store = store
        self.pictures = pictures
        self.hurried = False  # whether status cards must wait, and extras are left out
        self.stale: dict[str, datetime] = {}  # the channels that are waiting, and since when
        self.rolls = 0  # that were scripted
        self._script = script

    def _scripted(self, count: int, sides: int) -> list[int]:
        assert self._script is not None
        self.rolls += 1
        return self._script(count, sides)

    def handle(self, call: Call) -> Outcome:
        """Never raises: whatever goes wrong, the player is told, and nothing has changed."""
        return self._guarded(call, lambda: self._run(checked(call), _dispatch))

    def handle_together(self, first: Call, more: Iterable[Call]) -> list[Outcome]:
        """An outcome for each call that is taken. They share one wait for the disk."""
        outcomes: list[Outcome] = []
        try:
            with self.store.transaction():
                outcomes.append(self.handle(first))
                outcomes.extend(map(self.handle, more))
        except sqlite3.Error as error:
            return [_unsaved(first, error)] * max(len(outcomes), 1)
        return outcomes

    def finish(self, call: Call, number: int, result: Result | Outcome) -> Outcome:
        """Post what a command's slow work came to, and make any change that it ends in."""
        if isinstance(result, Outcome):
            return result

        def conclude(context: Context) -> None:
            context.reply += result.reply
            context.posts += result.posts
            context.data |= result.data
            if result.then:
                result.then(context)

        sequel = replace(call, id=f"{call.id}.{number}")
        return self._guarded(sequel, lambda: self._run(sequel, conclude))

    def due(self, now: datetime) -> list[tuple[int, str]]:
        """The games that have a ping or a deadline due, with their channels."""
        return self.store.people.due(now, ALARMS_AT_ONCE)

    def wake(
        self, game: int, channel: str, now: datetime, able_since: datetime | None = None
    ) -> tuple[Call, Outcome]:
        """See to one game's clocks. A deadline before `able_since` starts afresh. Never raises."""
        call = Call("", channel, "", "deadline", {}, now)

        def run() -> Outcome:
            nonlocal call
            found = self.store.game(channel)
            if found is None or found.id != game or found.status == "ended":
                return Outcome()
            # Nobody can choose this id, which the dice depend on.
            call = replace(call, id=f"t{game}-{found.revision}", server=found.server)
            return self._run(call, partial(ring, able_since=able_since))

        outcome = self._guarded(call, run)
        if outcome.error:
            self.snooze(game, now)
        return call, outcome

    def snooze(self, game: int, now: datetime) -> None:
        try:
            self.store.people.snooze(game, now + SNOOZE)
        except sqlite3.Error:
            log.exception("The alarm of game %s cannot be put off", game)

    def _guarded(self, call: Call, run: Callable[[], Outcome]) -> Outcome:
        try:
            with self.store.transaction():
                if (reply := self.store.history.reply(call.id, Outcome)) is not None:
                    return reply
                return run()
        except Refusal as refusal:
            return Outcome(str(refusal), spent=isinstance(refusal, Stale))
        except StoreError as error:
            log.exception("The game of channel %s cannot be read", call.channel)
            return Outcome(f"{error} Nothing has changed. Please tell the referee's host.")
        except sqlite3.Error as error:
            return _unsaved(call, error)
        except Exception:
            log.exception("/%s failed in channel %s", call.command, call.channel)
            return Outcome(
                "The referee ran into a fault of its own, and nothing has changed. Please tell "
                "its host, whose log has the details."
            )

    def _run(self, call: Call, handler: Callable[[Context], None]) -> Outcome:
        context = Context(call, self.store, self._scripted if self._script else None, self.pictures)
        context.extras = not self.hurried
        handler(context)
        changed = context.latest is not context.found
        step = None
        if changed and context.latest:
            step = _settle(context)
            self._show_status(context)
        names = context.latest.names if context.latest else {}
        reply = tuple(with_names(card, names) for card in context.reply)
        outcome = Outcome(None, reply, context.form, context.data, context.spent, context.fault)
        game = context.latest if changed or context.live else None
        if context.events or (changed and call.player) or step:
            history = self.store.history
            id = history.record(call, game.id if game else None, context.events, outcome)
            if step and context.found:
                history.keep(context.found.id, replace(step, id=id))
        if game and changed:
            self.store.save(replace(game, revision=game.revision + 1))
        posts = [with_names(card, names) for card in context.posts]
        for number, card in enumerate(bundled(posts) if self.hurried else posts):
            self.store.send(call.channel, f"{call.id}-{number}", dumps(card), card.slot)
        return replace(outcome, work=tuple(context.work))

    def _show_status(self, context: Context) -> None:
        call, before = context.call, context.found
        if self.hurried and before and before.status == context.any_game.status == "playing":
            self.stale.setdefault(call.channel, call.at)
        else:
            self.stale.pop(call.channel, None)
            show_status(context)

    def refresh(self, channel: str, now: datetime) -> None:
        """Bring a status card that was left waiting up to date."""
        self.stale.pop(channel, None)
        call = Call(f"s{now.timestamp()}", channel, "", "status", {}, now)

        def run() -> Outcome:
            context = Context(call, self.store)
            if context.live:
                show_status(context)
                for card in context.posts:
                    self.store.save(context.game)
                    letter = dumps(with_names(card, context.game.names))
                    self.store.send(channel, call.id, letter, card.slot)
            return Outcome()

        self._guarded(call, run)

    def suggest(self, channel: str, command: str, option: str, typed: str) -> list[str]:
        """Completions for an option that is being typed."""
        complete = next(o.complete for o in COMMANDS[command].options if o.name == option)
        if complete is None or len(typed) > limits.TEXT:
            return []
        try:
            return complete(self.store.game(channel), unmarked(typed))[:SUGGESTIONS]
        except Exception:
            log.exception("Completing %s of /%s failed", option, command)
            return []


def _unsaved(call: Call, error: sqlite3.Error) -> Outcome:
    log.error("The database failed during /%s: %s", call.command, error)
    return Outcome(
        f"The referee could not save that ({error}), so nothing has changed. Try again, and tell "
        "its host if it keeps happening."
    )


def _settle(context: Context) -> Step | None:
    """All that follows from any change to a game. Returns the step that it made, if any."""
    step = None
    if game := context.live:
        if game.proposal and step_of(context):
            context.update(proposal=None)
            context.announce("Play has moved on, so the request to undo lapses.")
        keep_time(context)
        context.reveal_link()
        _note_players(context)
        step = step_of(context)
        # Only now, so that the winning roll's link is logged like any other.
        if context.game.state.winner:
            context.update(status="ended", waits=(), proposal=None)
    return step


def _note_players(context: Context) -> None:
    game, call = context.game, context.call
    if call.name and game.names.get(call.player) != call.name:
        context.update(names={**game.names, call.player: unmarked(call.name)})
    if game.status == "playing":
        deputies = filter(None, (absence.deputy for absence in game.away.values()))
        everyone = (*game.veterans, *game.seats.values(), *deputies)
        context.update(veterans=tuple(dict.fromkeys(everyone)))


def _dispatch(context: Context) -> None:
    if context["game"] and context["game"] != str(context.found and context.found.id):
        raise Stale("That belongs to an earlier game. /game status shows this one.")
    arrive(context)
    if not opens_form(context):
        COMMANDS[context.call.command].run(context)
