"""Who owes what. Everything that pings, reminds, lists or times out asks here."""

from dataclasses import dataclass

from bot.app.seats import answerers, played_by, stand_ins
from bot.store.records import Game
from rules.engine import questions
from rules.requests import Question
from rules.state import State
from rules.turn.declaring import Confirm
from rules.turn.defending import Defend
from rules.turn.turns import next_up
from rules.view import view
from rules.wording import listed


@dataclass(frozen=True)
class Duty:
    key: str  # the same for as long as the same thing is owed
    players: tuple[str, ...]  # any one of them can do it
    what: str
    question: Question | None = None
    by_orders: bool = False  # whether standing orders do it when time runs out

    @property
    def timed(self) -> bool:
        return not (self.question and self.question.lapses)


def movers(state: State) -> tuple[str, ...]:
    """The powers whose turn it is."""
    return state.turn.movers if state.turn else ()


def duties(game: Game) -> list[Duty]:
    if game.status != "playing":
        return []
    state = game.state
    name = state.ruleset.power_name
    asked = [question for question in questions(state) if not question.optional]
    found = [
        Duty(
            f"question {q.id}",
            tuple(answerers(game, q.power)),
            f"answer “{q.title(view(state))}”",
            q,
            by_orders(state, q),
        )
        for q in asked
    ]
    turns = {} if any(q.blocking for q in asked) else _turns(game)
    found += [
        Duty(
            f"turn {state.round} {power}",
            tuple(answerers(game, power)),
            f"{verb} {name(power)}'s turn",
        )
        for power, verb in turns.items()
        if not any(q.power == power and isinstance(q, Confirm) for q in asked)
    ]
    if proposal := game.proposal:
        found += [
            Duty(
                f"undo {proposal.id} {players[0]}",
                stand_ins(game, players),
                "agree to an undo, or refuse",
            )
            for players in proposal.needed
        ]
    return found


def _turns(game: Game) -> dict[str, str]:
    state = game.state
    if state.turn and not state.winner:
        return dict.fromkeys(state.turn.awaited, "play" if state.holds_board else "finish")
    # At a table any power may go next, but somebody has to be told, or nobody would.
    return dict.fromkeys(next_up(state, played_by(game)), "play")


def by_orders(state: State, question: Question) -> bool:
    """Orders never play a turn or strike a bargain, and cannot say what stands on a real board."""
    return question.blocking and question.power not in movers(state) and not unseen(state, question)


def unseen(state: State, question: Question) -> str:
    """The zones whose defenders only this question's answer can declare."""
    if not (isinstance(question, Defend) and state.turn):
        return ""
    mine = (attack for attack in state.turn.targets if attack.against in question.powers)
    zones = [attack.zone for attack in mine if attack.blank]
    return listed(zones) if zones else ""


def unattended(game: Game, state: State) -> list[Question]:
    """The questions that standing orders answer without waiting."""

    def absent(question: Question) -> bool:
        away = game.away.get(played_by(game).get(question.power, ""))
        # A new attack is never sprung on a player because he missed the last.
        lapsed = question.power in game.lapsed and not isinstance(question, Defend)
        return lapsed or bool(away and away.by_orders)

    return [q for q in questions(state) if absent(q) and by_orders(state, q)]
