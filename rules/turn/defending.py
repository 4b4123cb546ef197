"""The defender's one card: all his battles, answered before any die."""

import re

from msgspec.structs import replace

from rules.combat import forces
from rules.errors import Ambiguous, Malformed, Refusal
from rules.events import Note
from rules.notation.orders import write_orders
from rules.play import Play
from rules.requests import Choice, Form, Prompt, Question, keyword
from rules.standing import SetOrders, amend_orders, book, read_standing_orders
from rules.state import Attack, State
from rules.turn import attacks
from rules.turn.reading import reading
from rules.wording import counted, describe, listed

ANSWERS = "Answer ready, ask (each round), orders with new orders, or correct with the forces."


class Defend(Question, frozen=True, tag="defend"):
    def prompt(self, view: State) -> Prompt:
        assert view.turn is not None
        ruleset = view.ruleset
        mine = self._attacks(view)
        blank = [attack.zone for attack in mine if not attack.stated and not attack.defenders]
        listing = "\n".join(
            f"{a.zone}: {describe(ruleset, a.defenders, a.against) if a.zone not in blank else ''}"
            for a in mine
        )
        forces_form = Form("Your forces, a line for each zone", "Karelia: 3 inf, 1 art", listing)
        orders = write_orders(book(view, self.power).general, ruleset)
        orders_form = Form("Standing orders (private)", "lose inf, art, tank; submerge", orders)
        lines = [line for attack in mine for line in reading(view, attack)]
        choices: tuple[Choice, ...] = (
            Choice("ready", "Use my orders"),
            Choice("orders", "Change orders", orders_form),
            Choice("ask", "Ask me each round"),
            Choice("correct", "Correct the forces", forces_form),
        )
        if blank:
            lines += ["", f"What defends {listed(blank)}?"]
            choices = (
                Choice("correct", "Declare the forces", forces_form),
                Choice("ready", "Nothing"),
            )
        return Prompt(
            ask=f"{ruleset.power_name(self.power)} is attacked in "
            f"{mine[0].zone if len(mine) == 1 else counted(len(mine), 'place')}.",
            title=f"{ruleset.power_name(view.turn.power)} attacks {ruleset.power_name(self.power)}",
            lines=tuple(lines),
            choices=choices,
        )

    def suggested(self, state: State) -> str:
        return "ready"

    def answer(self, play: Play, text: str) -> None:
        word, rest = keyword(text)
        mine = self._attacks(play.state)
        for attack in mine:
            attacks.store(play, replace(attack, accepted=True, stated=True))
        if word == "ask":
            for attack in mine:
                amend_orders(play, self.power, attack.zone, ask=True)
        elif word == "orders":
            self._set_orders(play, rest)
        elif word == "correct":
            self._correct(play, rest, mine)
        elif word not in ("ready", "ok", "yes", "accept"):
            self._unprompted(play, text, mine)
        fixed = any(a.corrected and a.zone in {m.zone for m in mine} for a in play.turn.attacks)
        name = play.ruleset.power_name(self.power)
        play.emit(Note(f"{name} {'corrects the forces' if fixed else 'is ready'}."))

    def _attacks(self, state: State) -> list[Attack]:
        assert state.turn is not None
        return [
            attack
            for attack in state.turn.attacks
            if attack.against == self.power and not (attack.accepted or attack.corrected)
        ]

    def _set_orders(self, play: Play, text: str) -> None:
        orders, warnings = read_standing_orders(play.state, text)
        SetOrders(self.power, orders).apply(play)
        for warning in warnings:
            play.emit(Note(warning, audience=(self.power,)))

    def _unprompted(self, play: Play, text: str, mine: list[Attack]) -> None:
        """A bare list of units can only be the forces."""
        if not re.search(r"\d|:", text) and text.casefold() not in ("mt", "empty", "none"):
            raise Malformed(ANSWERS)
        try:
            self._correct(play, text, mine)
        except Refusal as refusal:
            raise type(refusal)(f"{refusal} {ANSWERS}") from None

    def _correct(self, play: Play, text: str, mine: list[Attack]) -> None:
        lists: dict[str, list[str]] = {}
        blank = [attack for attack in mine if not attack.stated]
        obvious = mine if len(mine) == 1 else blank
        zone = obvious[0].zone if len(obvious) == 1 else ""
        for line in filter(None, map(str.strip, re.split(r"[;\r\n]", text))):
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
            told = forces.read(play.state, zone, "\n".join(lines), "")
            old = before[zone]
            new = attacks.with_defenders(play.state, old, told.force, told.facilities)
            changed = describe(play.ruleset, new.defenders, self.power) != describe(
                play.ruleset, old.defenders, self.power
            )
            # If the units are all an ally's, the battle is his to answer.
            attacks.store(play, replace(new, accepted=new.against == self.power, corrected=changed))
