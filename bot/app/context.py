"""What a command works with, and all that it leaves behind."""

from typing import Any

from msgspec.structs import replace

from bot.app.dice import Source
from bot.app.later import Work
from bot.app.reactions import REACTIONS, Played
from bot.app.seats import answerers, powers_of
from bot.render.cards import Action, Button, Card, FormCard, mention
from bot.render.questions import question_card
from bot.render.reports import reports
from bot.store.database import Store
from bot.store.records import Call, Game
from rules.engine import Input, advance, questions, roll_out
from rules.errors import Illegal
from rules.events import Event, Note
from rules.state import State
from rules.view import view, visible


class Context:
    def __init__(self, call: Call, store: Store, source: Source) -> None:
        self.call = call
        self.store = store
        self.found = store.game(call.channel)
        self.latest = self.found
        self.events: list[Event] = []
        self.reply: list[Card] = []  # for the caller alone
        self.posts: list[Card] = []  # for the channel
        self.form: FormCard | None = None
        self.data: dict[str, Any] = {}
        self.spent = False  # whether the buttons that sent this have done their job
        self.work: list[Work] = []
        self._source = source

    def __getitem__(self, option: str) -> str:
        return self.call.options.get(option, "")

    @property
    def player(self) -> str:
        return self.call.player

    @property
    def live(self) -> Game | None:
        return self.latest if self.latest and self.latest.status != "ended" else None

    @property
    def any_game(self) -> Game:
        """The channel's game, to look at. It may have ended."""
        if self.latest is None:
            raise Illegal("This channel has no game. Open one with /game new.")
        return self.latest

    @property
    def game(self) -> Game:
        if self.any_game.status == "ended":
            raise Illegal("This channel's game has ended. Open another with /game new.")
        return self.any_game

    @property
    def playing(self) -> Game:
        if self.game.status == "setup":
            raise Illegal(
                "The game has not started. Take powers with /game join, then /game start."
            )
        return self.game

    @property
    def view(self) -> State:
        """The game as the caller may see it."""
        return view(self.any_game.state, powers_of(self.any_game, self.player))

    def update(self, **changes: Any) -> None:
        self.latest = replace(self.game, **changes)

    def say(self, *lines: str) -> None:
        self.reply.append(Card(lines=lines))

    def announce(self, text: str, card: Card | None = None) -> None:
        """Tell the channel something, in a card of its own if given, and put it in the log."""
        self.events.append(Note(text))
        self.posts.append(card or Card(lines=(text,)))

    def later(self, work: Work) -> None:
        """Do something slow once this command is stored. A crash meanwhile loses only that."""
        self.work.append(work)

    def roll(self, count: int, sides: int) -> tuple[list[int], int]:
        """Faces, and the number of the first. A game's dice are numbered without gaps."""
        if self.live:
            before = self.live.dice_rolled
            self.update(dice_rolled=before + count)
        else:
            before = self.store.dice_rolled(self.call.channel)
            self.store.set_dice_rolled(self.call.channel, before + count)
        return self._source(count, sides), before + 1

    def play(self, input: Input) -> None:
        """Give the core an input, roll what falls due, and tell everyone what follows."""
        before = self.game.state
        state, events = advance(before, input)
        state, more = roll_out(state, self.roll)
        events += more
        self.update(state=state, ending="")
        self.events += events
        own = [e for e in visible(events, powers_of(self.game, self.player)) if e.audience]
        self.reply += reports(state.ruleset, own)
        self.posts += reports(state.ruleset, visible(events))
        for question in questions(state):
            if question.id > before.last_request:
                players = answerers(self.game, question.power)
                self.post(question_card(view(state), question, self.game.id, players))
        if state.turn and _resting(state) and not (_resting(before) or state.holds_board):
            self._offer_to_end(state, state.turn.power)
        for react in REACTIONS:
            react(self, Played(before, state, tuple(events)))

    def post(self, card: Card) -> None:
        """Nobody is pinged about what he has just done himself."""
        self.posts.append(replace(card, pings=tuple(p for p in card.pings if p != self.player)))

    def _offer_to_end(self, state: State, power: str) -> None:
        players = answerers(self.game, power)
        options = {"game": str(self.game.id), "power": power, "round": str(state.round)}
        self.post(
            Card(
                notice=f"{' '.join(map(mention, players))} the battles are over. "
                "End your turn, or /attack again.",
                buttons=(Button("End turn", Action("done", options), "/done", "main"),),
                pings=tuple(players),
            )
        )


def _resting(state: State) -> bool:
    """Whether the turn's battles, and all that they set off, are over."""
    return state.turn is not None and state.turn.phase == "noncombat_move" and not state.agenda
