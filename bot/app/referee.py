"""Carries out one command: all of it is stored, or none."""

import logging
import sqlite3
from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from msgspec import Struct
from msgspec.structs import replace

from bot.app import commands as _commands  # noqa: F401  (declares them)
from bot.app.context import Context
from bot.app.declarations import COMMANDS, Command
from bot.app.dice import Source, fair
from bot.app.forms import opens_form
from bot.app.later import Result, Work
from bot.render.cards import Card, FormCard, unmarked
from bot.store.database import Store, StoreError
from bot.store.records import Call
from rules import limits
from rules.errors import Malformed, Refusal, Stale
from rules.stored import dumps, loads

log = logging.getLogger(__name__)

SUGGESTIONS = 25

if TYPE_CHECKING:
    AnyWork = Work
else:
    AnyWork = Any  # it is never stored


class Outcome(Struct, frozen=True, omit_defaults=True):
    """What the caller gets. What the channel gets is in the outbox."""

    error: str | None = None
    reply: tuple[Card, ...] = ()
    form: FormCard | None = None
    data: dict[str, Any] = {}
    spent: bool = False  # the buttons that sent the command are of no further use
    work: tuple[AnyWork, ...] = ()  # for the front end to `attempt`, and then `finish`


class Referee:
    def __init__(self, store: Store, source: Source = fair) -> None:
        self.store = store
        self.rolls = 0  # since it started
        self._source = source

    def _roll(self, count: int, sides: int) -> list[int]:
        self.rolls += 1
        return self._source(count, sides)

    def handle(self, call: Call) -> Outcome:
        """Never raises: whatever goes wrong, the player is told, and nothing has changed."""
        return self._guarded(call, lambda: self._run(_checked(call), _dispatch))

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

    def _guarded(self, call: Call, run: Callable[[], Outcome]) -> Outcome:
        try:
            with self.store.transaction():
                if (reply := self.store.reply(call.id)) is not None:
                    return loads(reply, Outcome)
                return run()
        except Refusal as refusal:
            return Outcome(str(refusal), spent=isinstance(refusal, Stale))
        except StoreError as error:
            log.exception("The game of channel %s cannot be read", call.channel)
            return Outcome(f"{error} Nothing has changed. Please tell the referee's host.")
        except sqlite3.Error as error:
            log.exception("The database failed during /%s", call.command)
            return Outcome(
                f"The referee could not save that ({error}), so nothing has changed. Try again, "
                "and tell its host if it keeps happening."
            )
        except Exception:
            log.exception("/%s failed in channel %s", call.command, call.channel)
            return Outcome(
                "The referee ran into a fault of its own, and nothing has changed. Please tell "
                "its host, whose log has the details."
            )

    def _run(self, call: Call, handler: Callable[[Context], None]) -> Outcome:
        context = Context(call, self.store, self._roll)
        handler(context)
        outcome = Outcome(None, tuple(context.reply), context.form, context.data, context.spent)
        changed = context.latest is not context.found
        if context.latest and changed:
            self.store.save(context.latest)
        if changed or context.events:
            game = context.latest.id if context.latest and (changed or context.live) else None
            self.store.record(call, game, context.events, dumps(outcome))
        for number, card in enumerate(context.posts):
            self.store.send(call.channel, f"{call.id}-{number}", dumps(card))
        return replace(outcome, work=tuple(context.work))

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


def attempt(work: Work) -> Result | Outcome:
    """Do slow work, in any thread. Never raises: a failure is an `Outcome` with its error."""
    try:
        return work()
    except Refusal as refusal:
        return Outcome(str(refusal))
    except Exception:
        log.exception("Slow work failed")
        return Outcome(
            "The referee ran into a fault of its own, and could not finish that. Please tell its "
            "host, whose log has the details."
        )


def _dispatch(context: Context) -> None:
    if context["game"] and context["game"] != str(context.found and context.found.id):
        raise Stale("That belongs to an earlier game. /game status shows this one.")
    if not opens_form(context):
        COMMANDS[context.call.command].run(context)


def _checked(call: Call) -> Call:
    command = COMMANDS.get(call.command)
    if command is None:
        raise Stale("The referee no longer has that command. /help lists those it has.")
    options = {name: unmarked(value).strip() for name, value in call.options.items()}
    for name, value in options.items():
        if len(value) > limits.TEXT:
            raise Malformed(f"{name}: is past the limit of {limits.TEXT:,} characters. Shorten it.")
    options = _untangled(command, options)
    # A button sends its `pick`, or asks for a `form`, in place of what a player would type.
    for option in () if options.keys() & {"pick", "form"} else command.options:
        if option.required and not options.get(option.name):
            raise Malformed(f"/{command.name} needs {option.name}: ({option.help}).")
    return replace(call, options=options)


def _untangled(command: Command, given: dict[str, str]) -> dict[str, str]:
    """On a phone, an `option:` that is typed and not tapped lands in the value before it."""
    options = dict(given)
    for name in (o.name for o in command.options if o.name in given and o.name != "reason"):
        lead, pairs = command.split(given[name])
        if pairs:
            options[name] = lead.strip()
        for other, value in pairs:
            if options.get(other):
                raise Malformed(f"{other}: is given twice. Give it once.")
            options[other] = value.strip()
    return options
