"""Deciding to retreat: by standing orders, or by asking."""

import re
from collections.abc import Callable, Iterator

from rules.combat.battle import out_of_rounds, stalemate
from rules.combat.departures import (
    beyond,
    check_destination,
    free_to_go,
    main_ways,
    movable,
    open_ways,
    places,
    retreat_now,
    won,
)
from rules.combat.retreat import leads_to
from rules.combat.retreat_orders import due, hopeless, withdraw_all, withdraw_parts, withdraws_parts
from rules.combat.scene import Scene
from rules.dice.volley import Role
from rules.errors import Malformed
from rules.hooks import Setting
from rules.memo import remembered
from rules.notation.routes import Names
from rules.notation.units import read_units
from rules.notation.zones import names_zone
from rules.orders import RetreatOrder
from rules.play import Play
from rules.requests import Choice, Form, Prompt, Question, Task, keyword
from rules.standing import amend_orders
from rules.state import State
from rules.wording import describe
from rules.zones import read_place


class OfferRetreat(Task, frozen=True, tag="offer-retreat"):
    role: Role

    def run(self, play: Play) -> None:
        scene = Scene(play.state, self.role)
        orders = scene.orders
        told = orders.ask or withdraws_parts(orders) or due(scene, orders.retreat or RetreatOrder())
        if not (told or hopeless(scene)) or not (ways := open_ways(scene)):
            return
        # In a stalemate the battle is over anyway, and only ships have reason to move.
        ships = any(scene.ruleset.domain(g) == "sea" for way in ways for g in way.units)
        if not (ships or won(scene)) and stalemate(play.state):
            return
        withdraw_parts(play, self.role)
        scene = Scene(play.state, self.role)
        if not free_to_go(scene):
            return
        ways = open_ways(scene)
        order = orders.retreat or RetreatOrder()
        if not won(scene) and (due(scene, order) or (not orders.ask and hopeless(scene))):
            allowed = any(leads_to(scene, way, order.to) for way in main_ways(scene, ways))
            # A defender has had his one card, and the turn does not wait for him unless he asks.
            absent = self.role == "defender" and not orders.ask
            if not order.to or allowed or absent or len(places(scene, ways)) < 2:
                withdraw_all(play, self.role, order.to if allowed else "")
                return
        elif not orders.ask:
            return
        play.request(Retreat(self.role, power=scene.power))


def defender_first(setting: Setting, state: State, tasks: tuple[Task, ...]) -> tuple[Task, ...]:
    """The effect, at `RETREAT`, of any rule that lets defenders leave."""
    return tasks if OfferRetreat("defender") in tasks else (OfferRetreat("defender"), *tasks)


def after_each_offer(tasks: tuple[Task, ...], step: Callable[[Role], Task]) -> tuple[Task, ...]:
    """The tasks at `RETREAT`, with a step for each side once it has chosen."""
    planned: list[Task] = []
    for task in tasks:
        planned += [task, step(task.role)] if isinstance(task, OfferRetreat) else [task]
    return tuple(planned)


@remembered
def _why_over(state: State, role: Role) -> str:
    if won(Scene(state, role)) or out_of_rounds(state):
        return "The fighting is over."
    return "Neither side can hit the other." * stalemate(state)


class Retreat(Question, frozen=True, tag="retreat"):
    role: Role

    def prompt(self, view: State) -> Prompt:
        scene = Scene(view, self.role)
        lines, ask = scene.standing(), "fight on or retreat?"
        if staying := beyond(scene.fighting, movable(open_ways(scene))):
            lines += (f"Cannot retreat: {describe(view.ruleset, staying, self.power)}.",)
        if over := _why_over(view, self.role):
            lines, ask = (*lines, over), "stay or retreat?"
        return Prompt(ask, self.title(view), lines, tuple(self.choices(view)))

    def title(self, view: State) -> str:
        battle = Scene(view).battle
        return f"{battle.zone}, after round {battle.round}"

    def choices(self, view: State) -> Iterator[Choice]:
        if _why_over(view, self.role):
            yield Choice("fight", "Stay")
        else:
            yield from (Choice("fight", "Fight on"), Choice("end", "Fight to the end"))
        scene = Scene(view, self.role)
        ways = open_ways(scene)
        havens = [] if won(scene) else places(scene, ways)
        menu = "Retreat to…" if len(havens) > 2 else ""
        for place in havens:
            label = place if menu else f"Retreat to {place}"
            named = Choice(f"retreat to {place}", label, menu=menu)
            yield named if place else Choice("retreat back", "Retreat")
        if any(way.partial for way in ways):
            some = describe(view.ruleset, [movable(ways)[0].bare().times(1)], self.power)
            to = next((place for place in ways[0].places if place), "")
            hint = f"{some} to {to}" if to else some
            yield Choice("retreat", "Retreat some…", Form("Who goes where? A line each", hint))

    def suggested(self, state: State) -> str:
        scene = Scene(state, self.role)
        leave = due(scene, scene.orders.retreat or RetreatOrder()) or hopeless(scene)
        return "retreat back" if leave and open_ways(scene) and not won(scene) else "fight"

    def answer(self, play: Play, text: str) -> None:
        word, rest = keyword(text)
        if word == "end":
            amend_orders(
                play,
                self.power,
                play.battle.zone,
                ask=False,
                retreat=RetreatOrder(),
                withdrawals=(),
            )
        elif word == "retreat":
            for line in list(filter(str.strip, re.split(r"[;\r\n]", rest))) or [""]:
                self._retreat(play, line.strip())
        elif word not in ("fight", "continue", "stay"):
            raise Malformed("Answer fight, end (fight to the end), or retreat to a zone.")

    def _retreat(self, play: Play, line: str) -> None:
        """`to Poland`, `Poland`, `2 tanks to Poland`, `2 tanks`, `back` or nothing."""
        line = re.sub(r"^retreat\s+", "", line, flags=re.I)
        units, *to = re.split(r"(?:^|\s)to(?:\s+|$)", line, maxsplit=1, flags=re.I)
        counted = bool(re.match(r"\d+\s*(?!\s*sea\b)[^\W\d]", units, re.I))
        if not (to or counted) and play.state.board.places:  # where no new name can be a zone
            counted = not names_zone(units, play.state.board) and Names(play.state).is_units(units)
        if not to and not counted and units.casefold() not in ("back", "all", ""):
            units, to = "", [units]
        whole = units.casefold() in ("back", "all", "")
        named = () if whole else read_units(units, play.ruleset, self.power).force
        place = read_place(play.state, to[0]) if to and to[0] else ""
        if not place and units.casefold() != "back":
            scene = Scene(play.state, self.role)
            check_destination(scene, open_ways(scene), named)
        retreat_now(play, self.role, named, place)
