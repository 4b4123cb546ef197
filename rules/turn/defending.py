"""The defender's one card: all his battles, answered before any die."""

import re
from collections.abc import Iterator

from msgspec import Struct
from msgspec.structs import replace

from rules.combat import forces
from rules.combat.battle import in_port
from rules.errors import Ambiguous, Illegal, Malformed, Refusal
from rules.events import Note
from rules.notation.orders import write_orders
from rules.play import Play
from rules.requests import Choice, Form, Prompt, Question, keyword
from rules.standing import SetOrders, amend_orders, book, read_standing_orders
from rules.state import Attack, State
from rules.turn import attacks
from rules.turn.decisions import Decision, as_ordered, decide, decisions, is_decision, summary
from rules.turn.reading import reading
from rules.turn.turns import senders
from rules.units import Force, without
from rules.wording import counted, describe, heading, listed

ANSWERS = "Answer ready, ask (each round), orders with new orders, or correct with the forces."
AGREED = ("ok", "yes", "accept")
# A list that merely leaves out the ships in port keeps them, so it takes these words.
NO_SHIPS = re.compile(r",?\s*(?:and\s+)?\bno\s+ships\b[\s,.]*$|^no\s+ships\b[\s,]*", re.I)


def _in_port(state: State, zone: str) -> Force:
    record = state.zone(zone)
    return tuple(group for group in record.units if in_port(state, record, group))


def _empty_port(play: Play, attack: Attack) -> Force:
    """Take a port's ships off the record, and give the defenders that are ashore."""
    record = play.state.zone(attack.zone)
    play.update_zone(attack.zone, units=without(record.units, _in_port(play.state, attack.zone)))
    return tuple(group for group in attack.defenders if not in_port(play.state, record, group))


def _blank(mine: list[Attack]) -> list[str]:
    """The zones whose defenders nobody has given."""
    return [attack.zone for attack in mine if not (attack.stated or attack.defenders)]


def _forces_form(view: State, mine: list[Attack]) -> Form:
    blank = _blank(mine)
    listing = "\n".join(
        f"{a.zone}: {'' if a.zone in blank else describe(view.ruleset, a.defenders, a.against)}"
        for a in mine
    )
    return Form("Your forces, a line for each zone", "Karelia: 3 inf, 1 art", listing)


def _clauses(text: str) -> list[str]:
    return list(filter(None, map(str.strip, re.split(r"[;\r\n]", text))))


def cards(state: State) -> tuple[Question, ...]:
    """A card for each player who has an attack to answer."""
    attacks = state.turn.targets if state.turn else ()
    teams: dict[tuple[str, ...], list[str]] = {}
    due = [attack.against for attack in attacks if not (attack.accepted or attack.corrected)]
    due += [d.power for d in decisions(state) if state.turn and d.power not in state.turn.heard]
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
        if not view.holds_board and any(not a.sea and _in_port(view, a.zone) for a in mine):
            lines.append('If the port is empty, correct the forces and add "no ships".')
        if blank := _blank(mine):
            lines += ["", f"What defends {listed(blank)}? Your /orders then fight for you."]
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
        blank, correctable = _blank(mine), mine and not view.holds_board
        if not blank:
            yield Choice("ready", "Use my orders")
        elif correctable:
            yield Choice("correct", "Declare the forces", _forces_form(view, mine))
        if matters := self._matters(view):
            hint = f"{matters[0].zone}: no {matters[0].word}"
            text = "\n".join(f"{d.zone}: {as_ordered(view, d)}" for d in matters)
            yield Choice("decide", "Decide", Form("Your choices (sealed), a line each", hint, text))
        if blank:
            yield Choice("ready", "Nothing is there")
            return
        orders = write_orders(book(view, self.power).general, view.ruleset)
        form = Form("Standing orders (private)", "lose inf, art, tank; submerge", orders)
        yield Choice("orders", "Change orders", form)
        yield Choice("ask", "Ask me each round")
        if correctable:
            yield Choice("correct", "Correct the forces", _forces_form(view, mine))

    def suggested(self, state: State) -> str:
        return "ready"

    def answer(self, play: Play, text: str) -> None:
        word, rest = keyword(text)
        mine = self._attacks(play.state)
        blank = _blank(mine)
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
                attacks.store(play, replace(attack, accepted=True, stated=True))
        heard = play.turn.heard
        play.update_turn(heard=(*heard, *self.powers))
        if word == "ask":
            matters = [(d.power, d.zone) for d in self._matters(play.state)]
            for power, zone in [(attack.against, attack.zone) for attack in mine] + matters:
                amend_orders(play, power, zone, ask=True)
        elif word == "orders":
            self._set_orders(play, rest)
        elif word == "correct" and mine:
            self._correct(play, rest, mine)
        elif word not in ("ready", *AGREED):
            self._unprompted(play, text, mine)
        if blank := _blank(self._attacks(play.state)):
            play.update_turn(heard=heard)
            self._ask_again(play, blank)
        else:
            names, are = self._names(play.state)
            fixed = any(a.corrected and a.zone in {m.zone for m in mine} for a in play.turn.targets)
            text = f"The forces of {names} are corrected." if fixed else f"{names} {are} ready."
            play.emit(Note(text))
        # His forces can raise choices that his card did not have. A second card would cost hours.
        for d in self._matters(play.state):
            if (d.zone, d.word) not in offered:
                news = (
                    f"{d.zone}: {d.text} As things stand: {as_ordered(play.state, d)}. "
                    f"To change that, use /orders zone:{d.zone} before the attacker confirms."
                )
                play.emit(Note(news, audience=(d.power,)))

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
        if not mine or not (re.search(r"\d|:", text) or text.casefold() in ("mt", "empty", "none")):
            raise Malformed(ANSWERS)
        try:
            self._correct(play, text, mine)
        except Refusal as refusal:
            raise type(refusal)(f"{refusal} {ANSWERS}") from None

    def _correct(self, play: Play, text: str, mine: list[Attack]) -> None:
        if play.state.holds_board:
            raise Illegal("The referee holds the board, so the forces stand. /edit mends a fault.")
        lists: dict[str, list[str]] = {}
        blank = [attack for attack in mine if not attack.stated]
        obvious = mine if len(mine) == 1 else blank
        zone = obvious[0].zone if len(obvious) == 1 else ""
        for line in (line for line in _clauses(text) if not is_decision(line)):
            if ":" in line:
                attack, line = attacks.find(play.state, line)
                zone = attack.zone
            if not zone:
                raise Ambiguous(f"Say which zone, as in {mine[0].zone}: 3 inf, 1 art.")
            lists.setdefault(zone, []).append(line)
        if not lists:
            raise Malformed(f"List the forces, as in {mine[0].zone}: 3 inf, 1 art.")
        before = {attack.zone: attack for attack in mine}
        for zone, lines in lists.items():
            if zone not in before:
                raise Malformed(f"{zone} is not on your card, which has {listed(before)}.")
            if not any(lines):
                raise Malformed(f"List the forces in {zone}, or write none.")
            old = before[zone]
            if not old.sea and any(map(NO_SHIPS.search, lines)):
                ashore = describe(play.ruleset, _empty_port(play, old), old.against)
                lines = list(filter(None, (NO_SHIPS.sub("", line) for line in lines))) or [ashore]
            told = forces.read(play.state, zone, "\n".join(lines), "")
            new = attacks.with_defenders(play.state, old, told.force, told.facilities)
            changed = describe(play.ruleset, new.defenders, self.power) != describe(
                play.ruleset, old.defenders, self.power
            )
            # If the units are all an ally's, the battle is his to answer.
            attacks.store(
                play, replace(new, accepted=new.against in self.powers, corrected=changed)
            )
        if choices := list(filter(is_decision, _clauses(text))):
            decide(play, self.powers, "\n".join(choices))
