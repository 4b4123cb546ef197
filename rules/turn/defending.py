"""The defender's one card: all his battles, answered before any die."""

import re
from collections.abc import Iterator

from msgspec import Struct
from msgspec.structs import replace

from rules.combat.retreat_orders import FALL_BACK
from rules.errors import Ambiguous, Malformed, Refusal
from rules.events import Note
from rules.notation.orders import write_orders
from rules.play import Play
from rules.requests import Choice, Form, Prompt, Question, keyword
from rules.standing import SetOrders, amend_orders, book, read_standing_orders
from rules.state import Attack, State
from rules.turn import attacks
from rules.turn.afterthoughts import Afterthought, decide_button
from rules.turn.decisions import Decision, as_ordered, decide, decisions, is_decision, summary
from rules.turn.garrisons import EMPTY, correct, forces_form, in_harbour, undeclared
from rules.turn.reading import reading
from rules.turn.turns import senders
from rules.wording import counted, heading, listed

ANSWERS = "Answer ready, ask (each round), orders with new orders, or correct with the forces."
AGREED = ("ok", "yes", "accept")


def _no_more(mine: list[Attack]) -> str:
    return "Nothing else is there" if any(attack.seen for attack in mine) else "Nothing is there"


def cards(state: State) -> tuple["Defend", ...]:
    """A card for each player who has an attack to answer."""
    attacks = state.turn.targets if state.turn else ()
    teams: dict[tuple[str, ...], list[str]] = {}
    due = [attack.against for attack in attacks if not (attack.accepted or attack.corrected)]
    # A retreat is offered with its battle, which once accepted must not earn a second card.
    others = (d.power for d in decisions(state) if d.word != FALL_BACK)
    due += [power for power in others if state.turn and power not in state.turn.heard]
    for power in dict.fromkeys(power for power in due if power in state.ruleset.powers):
        team = next((team for team in state.teams if power in team), (power,))
        teams.setdefault(team, []).append(power)
    return tuple(Defend(tuple(partners), power=first) for first, *partners in teams.values())


class Seat(Struct, frozen=True):
    """Say which powers share a player. Cards that are out are dealt again if that changes them."""

    teams: tuple[tuple[str, ...], ...]

    def apply(self, play: Play) -> None:
        play.update(teams=self.teams)
        if out := [request for request in play.state.requests if isinstance(request, Defend)]:
            due = cards(play.state)
            play.withdraw(*(card for card in out if replace(card, id=0) not in due))
            for card in due:
                if card not in [replace(old, id=0) for old in out]:
                    play.request(card)


class DealAgain(Struct, frozen=True):
    """While a card is still out, ask again those who have answered, as their orders are lost."""

    def apply(self, play: Play) -> None:
        out = [replace(r, id=0) for r in play.state.requests if isinstance(r, Defend)]
        if not out:
            return
        for attack in play.turn.targets:
            if attack.against in play.turn.heard:
                attacks.store(play, replace(attack, accepted=False))
        play.update_turn(heard=())
        for card in cards(play.state):
            if card not in out:
                play.request(card)


class Defend(Question, frozen=True, tag="defend"):
    partners: tuple[str, ...] = ()  # its player's other powers that are attacked

    @property
    def powers(self) -> tuple[str, ...]:
        return (self.power, *self.partners)

    def _names(self, state: State) -> tuple[str, str]:
        """Who defends, with the verb to be."""
        return listed(map(state.ruleset.power_name, self.powers)), "are" if self.partners else "is"

    def prompt(self, view: State) -> Prompt:
        mine = self._attacks(view)
        lines = [line for attack in mine for line in reading(view, attack)]
        if not view.holds_board and any(not a.sea and in_harbour(view, a.zone) for a in mine):
            lines.append('If the port is empty, correct the forces and add "no ships".')
        if blank := undeclared(mine):
            lost = [a.zone for a in mine if a.blank and a.battle and not (a.sea or a.seen)]
            cost = f" If nothing is there, {listed(lost)} will fall at once." * bool(lost)
            lines += ["", f"What defends {listed(blank)}? Your /orders then fight for you.{cost}"]
        if matters := self._matters(view):
            lines += ["", heading("Yours to decide"), *summary(matters)]
            lines.append("Decide shows what your orders, or the referee, would choose.")
        names, are = self._names(view)
        where = mine[0].zone if len(mine) == 1 else counted(len(mine), "place")
        ask = f"{names} {are} attacked in {where}." if mine else f"{names} may take a hand."
        return Prompt(ask, self.title(view), tuple(lines), tuple(self.choices(view)))

    def title(self, view: State) -> str:
        assert view.turn is not None
        sent = set[str]().union(*map(senders, self._attacks(view)))
        powers = [p for p in view.ruleset.powers if p in view.turn.movers and p in sent]
        powers = powers or list(view.turn.movers)
        attackers = listed(map(view.ruleset.power_name, powers))
        return f"{attackers} attack{'s' * (len(powers) == 1)} {self._names(view)[0]}"

    def choices(self, view: State) -> Iterator[Choice]:
        mine = self._attacks(view)
        blank, correctable = undeclared(mine), mine and not view.holds_board
        if not blank:
            yield Choice("ready", "Use my orders")
        elif correctable:
            yield Choice("correct", "Declare the forces", forces_form(view, mine))
        if matters := self._matters(view):
            yield decide_button(view, matters)
        if blank:
            yield Choice("ready", _no_more(mine))
            return
        orders = write_orders(book(view, self.power).general, view.ruleset)
        form = Form("Standing orders (private)", "lose inf, art, tank; submerge", orders)
        yield Choice("orders", "Change orders", form)
        yield Choice("ask", "Ask me each round")
        if correctable:
            yield Choice("correct", "Correct the forces", forces_form(view, mine))

    def suggested(self, state: State) -> str:
        return "ready"

    def answer(self, play: Play, text: str) -> None:
        word, rest = keyword(text)
        mine = self._attacks(play.state)
        blank = undeclared(mine)
        offered = {(d.zone, d.word) for d in self._matters(play.state)}
        if word == "decide" or (word not in ("orders", "correct") and is_decision(text)):
            decide(play, self.powers, rest if word == "decide" else text)
            if blank:
                self._ask_again(play, blank)
                return
            word = "ready"
        if word in AGREED and blank:
            raise Ambiguous(
                f"What defends {listed(blank)}? List the forces, as in {blank[0]}: 3 inf, 1 art. "
                "If nothing is there, write none."
            )
        # A zone is empty only if he says so, and orders, or a list for another zone, do not.
        for attack in mine:
            if word == "ready" or attack.zone not in blank:
                attacks.store(play, replace(attack.at_least, accepted=True, stated=True))
        heard = play.turn.heard
        play.update_turn(heard=(*heard, *self.powers))
        if word == "ask":
            matters = [(d.power, d.zone) for d in self._matters(play.state)]
            for power, zone in [(attack.against, attack.zone) for attack in mine] + matters:
                amend_orders(play, power, zone, ask=True)
        elif word == "orders":
            self._set_orders(play, rest)
        elif word == "correct" and mine:
            correct(play, self.powers, rest, mine)
        elif word not in ("ready", *AGREED):
            self._unprompted(play, text, mine)
        if blank := undeclared(self._attacks(play.state)):
            play.update_turn(heard=heard)
            self._ask_again(play, blank)
        else:
            names, are = self._names(play.state)
            fixed = any(a.corrected and a.zone in {m.zone for m in mine} for a in play.turn.targets)
            text = f"The forces of {names} are corrected." if fixed else f"{names} {are} ready."
            play.emit(Note(text))
        # His forces can raise choices that his card did not have. A second card would cost hours.
        news = [d for d in self._matters(play.state) if (d.zone, d.word) not in offered]
        if news and not blank:
            for d in news:
                text = f"{d.zone}, as things stand: {as_ordered(play.state, d)}."
                play.emit(Note(text, audience=(d.power,)))
            play.request(Afterthought(self.partners, power=self.power))

    def _ask_again(self, play: Play, blank: list[str]) -> None:
        play.emit(Note(f"Noted. Now say what defends {listed(blank)}.", audience=(self.power,)))
        play.request(self)

    def _matters(self, state: State) -> list[Decision]:
        return [decision for decision in decisions(state) if decision.power in self.powers]

    def _attacks(self, state: State) -> list[Attack]:
        assert state.turn is not None
        return [
            attack
            for attack in state.turn.targets
            if attack.against in self.powers and not (attack.accepted or attack.corrected)
        ]

    def _set_orders(self, play: Play, text: str) -> None:
        orders, warnings = read_standing_orders(play.state, text)
        for power in self.powers:
            SetOrders(power, orders).apply(play)
        for warning in warnings:
            play.emit(Note(warning, audience=(self.power,)))

    def _unprompted(self, play: Play, text: str, mine: list[Attack]) -> None:
        """A bare list of units can only be the forces."""
        if not mine or not (re.search(r"\d|:", text) or text.casefold() in EMPTY):
            raise Malformed(ANSWERS)
        try:
            correct(play, self.powers, text, mine)
        except Refusal as refusal:
            raise type(refusal)(f"{refusal} {ANSWERS}") from None
