"""What a command works with, and all that it leaves behind."""

from typing import Any

from msgspec.structs import replace

from bot.app.by_post.awaited import unattended
from bot.app.dice import chain
from bot.app.dice.audit import chain_line
from bot.app.dice.source import Source, fair
from bot.app.later import Work
from bot.app.reactions import REACTIONS, Played
from bot.app.seats import answerers, powers_of, seats_in
from bot.render.cards import Action, Button, Card, FormCard, mention, shows_dice
from bot.render.questions import question_card
from bot.render.reports import reports
from bot.store.database import Store
from bot.store.records import Call, ChainBegun, Game, LinkSpent
from rules.engine import Answer, Input, advance, questions, roll_out
from rules.errors import Illegal, Refusal
from rules.events import Event, Note
from rules.state import State, Turn
from rules.turn.defending import Defend
from rules.view import view, visible


class Context:
    def __init__(
        self, call: Call, store: Store, script: Source | None = None, pictures: bool = False
    ) -> None:
        """`script` gives the faces in place of the game's chain."""
        self.call = call
        self.store = store
        self.pictures = pictures  # whether anyone is there to see them
        self.extras = True  # whether there is time for odds and pictures that nobody asked for
        self.found = store.game(call.channel)
        self.latest = self.found
        self.events: list[Event] = []
        self.reply: list[Card] = []  # for the caller alone
        self.posts: list[Card] = []  # for the channel
        self.form: FormCard | None = None
        self.data: dict[str, Any] = {}
        self.spent = False  # whether the buttons that sent this have done their job
        self.fault: str | None = None  # why input that is kept for mending was not carried out
        self.work: list[Work] = []
        self.undoable = True  # whether a change to the position is a step that /game undo lists
        self._source = script
        self._link: LinkSpent | None = None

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
            self._source = self._source or self._spend_link()
        else:
            before = self.store.dice_rolled(self.call.channel)
            self.store.set_dice_rolled(self.call.channel, before + count)
        return (self._source or fair)(count, sides), before + 1

    def _spend_link(self) -> Source:
        game = self.game
        assert game.chain is not None
        link, left = chain.spend(game.chain)
        self._link = LinkSpent(left.spent, link.hex(), self.call.id)
        self.update(chain=left)
        return chain.faces_from(link, game.id, self.call.id)

    def reveal_link(self) -> None:
        """Put the link that this command has spent on record, and under its last dice."""
        if self._link is None:
            return
        self.events.insert(0, self._link)
        text = f"Link {self._link.number}: {self._link.link}"
        rolled = [n for n, card in enumerate(self.posts) if shows_dice(card)]
        if rolled:
            card = self.posts[rolled[-1]]
            self.posts[rolled[-1]] = replace(card, footer=f"{card.footer} · {text}")
        else:
            self.posts.append(Card(lines=(text,)))
        # The next chain must be public before the command that first uses it is sent.
        if self._link.number == chain.LINKS:
            text = "The dice chain is used up, and a new one begins."
            self.announce(text, Card(lines=(text,), footer=self.begin_chain()))

    def begin_chain(self) -> str:
        """Returns the words that publish it."""
        new = chain.new_chain()
        self.update(chain=new)
        self.events.append(ChainBegun(self.game.id, new.end))
        return chain_line(self.game.id, new.end)

    def play(self, input: Input, react: bool = True) -> None:
        """Give the core an input, roll what falls due, and tell everyone what follows."""
        before = self.game.state
        state, events = advance(before, input)
        state = self._run_on(state, events)
        self.update(state=state, seats=seats_in(self.game, state), ending="")
        self.events += events
        own = [e for e in visible(events, powers_of(self.game, self.player)) if e.audience]
        self.reply += reports(state.ruleset, own)
        self.posts += reports(state.ruleset, visible(events))
        for question in questions(state):
            if question.id > before.last_request:
                players = answerers(self.game, question.power)
                self.post(question_card(view(state), question, self.game.id, players))
        if state.turn and _resting(state) and not (_resting(before) or state.holds_board):
            self._offer_to_end(state, state.turn)
        for reaction in REACTIONS if react else ():
            reaction(self, Played(before, state, tuple(events)))

    def _run_on(self, state: State, events: list[Event]) -> State:
        """Roll, and answer for those who are not to be waited for, until someone must be asked."""
        while True:
            state, more = roll_out(state, self.roll)
            events += more
            for question in unattended(self.game, state):
                try:
                    state, more = advance(state, Answer(question.id))
                except Refusal:
                    continue
                text = f"Standing orders answer for {state.ruleset.power_name(question.power)}."
                events += [Note(text, quiet=not isinstance(question, Defend)), *more]
                break
            else:
                return state

    def post(self, card: Card) -> None:
        """Nobody is pinged about what he has just done himself."""
        self.posts.append(replace(card, pings=tuple(p for p in card.pings if p != self.player)))

    def _offer_to_end(self, state: State, turn: Turn) -> None:
        players = list(dict.fromkeys(p for own in turn.awaited for p in answerers(self.game, own)))
        options = {"game": str(self.game.id), "round": str(state.round)}
        options |= {} if turn.partners else {"power": turn.power}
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
