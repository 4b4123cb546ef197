"""Leaving a battle: by standing orders, or by asking."""

from msgspec import Struct

from rules.combat.battle import decided, stalemate
from rules.combat.scene import Scene
from rules.dice.volley import Role
from rules.errors import Ambiguous, Illegal, Malformed
from rules.events import Retreated
from rules.hooks import Hook
from rules.orders import RetreatOrder
from rules.play import Play
from rules.requests import Choice, Prompt, Question, Task, keyword
from rules.standing import amend_orders
from rules.state import State
from rules.units import ABOARD, Force, Group, join, size, without
from rules.wording import describe, listed
from rules.zones import friendly, is_known, is_sea, read_place

UNNAMED = ""  # home for aircraft; for others, a zone the referee has not been told of


class Way(Struct, frozen=True):
    """Units that may leave together, and where to."""

    rule: str
    units: Force
    places: tuple[str, ...]  # the likeliest first


RETREATS: Hook[Scene, Way | None] = Hook("options", "retreats")


def way_out(scene: Scene) -> Way | None:
    return scene.ruleset.apply(RETREATS, scene, None)


class OfferRetreat(Task, frozen=True, tag="offer-retreat"):
    role: Role

    def run(self, play: Play) -> None:
        scene = Scene(play.state, self.role)
        if decided(play.state) or not (way := way_out(scene)):
            return
        # In a stalemate the battle is over anyway, and only ships have reason to move.
        if not any(scene.ruleset.domain(g) == "sea" for g in way.units) and stalemate(play.state):
            return
        orders = scene.orders
        order = orders.retreat or RetreatOrder()
        if _ordered(scene, order) or (not orders.ask and _hopeless(scene)):
            place = _destination(scene, way, order.to)
            if place is not None:
                withdraw(play, scene, way, place)
                return
        elif not orders.ask:
            return
        play.request(Retreat(self.role, power=scene.power))


def _ordered(scene: Scene, order: RetreatOrder) -> bool:
    return (
        (order.after_round is not None and scene.battle.round >= order.after_round)
        or (order.at_units is not None and size(scene.fighting) <= order.at_units)
        or (
            order.only_aircraft_left
            and all(scene.ruleset.domain(group) == "air" for group in scene.fighting)
        )
    )


def _hopeless(scene: Scene) -> bool:
    """Staying could only cost units."""
    return not scene.threatened() and bool(scene.enemy.threatened())


def _destination(scene: Scene, way: Way, wanted: str) -> str | None:
    """Where orders send the units; None if the place they name is barred and a choice remains."""
    if wanted and _allowed(scene, way, wanted):
        return wanted
    return None if wanted and len(way.places) > 1 else _way_they_came(scene, way)


def _way_they_came(scene: Scene, way: Way) -> str:
    """Unnamed rather than guessed, when it could be any of several zones."""
    told = any(group.origin == way.places[0] for group in (*scene.force, *scene.battle.lost))
    return way.places[0] if told or len(way.places) == 1 else UNNAMED


def _allowed(scene: Scene, way: Way, place: str) -> bool:
    if place in way.places:
        return True
    if UNNAMED not in way.places or place == scene.battle.zone:
        return False
    if all(scene.ruleset.domain(group) == "air" for group in way.units):
        return True
    state = scene.state
    wrong_element = is_known(state, place) and is_sea(state, place) != scene.battle.sea
    return friendly(state, place, scene.power) and not wrong_element


def check_place(scene: Scene, way: Way, place: str) -> None:
    if not _allowed(scene, way, place):
        named = listed((place for place in way.places if place), "or")
        raise Illegal(
            f"{place} is not open to this retreat, which must go to a friendly zone that some "
            f"of the units came from{f': {named}' if named else ''}."
        )


def withdraw(play: Play, scene: Scene, way: Way, place: str) -> None:
    battle = scene.battle
    holds = {group.hold for group in way.units if group.hold}
    leaving = (*way.units, *(g for g in scene.force if ABOARD in g.marks and g.hold in holds))
    play.set_force(scene.role, without(scene.force, leaving))
    play.update_battle(retreated=battle.retreated + leaving)
    # Aircraft land wherever their range allows, which only their owner can see.
    arriving = [
        Group(g.owner, g.type, g.count, g.damage, hold=g.hold, marks=g.marks & {ABOARD})
        for g in leaving
        if scene.ruleset.domain(g) != "air" or ABOARD in g.marks
    ]
    if place and arriving:
        play.update_zone(place, sea=battle.sea, units=join(play.state.zone(place).units, arriving))
    to = place if arriving else UNNAMED
    play.emit(Retreated(battle.zone, scene.power, leaving, to, rule=way.rule))


class Retreat(Question, frozen=True, tag="retreat"):
    role: Role

    def prompt(self, view: State) -> Prompt:
        scene = Scene(view, self.role)
        way = self._way(view)
        menu = "Retreat to…" if len(way.places) > 2 else ""
        retreats = [
            Choice(f"retreat to {place}", f"Retreat to {place}", menu=menu)
            if place
            else Choice("retreat back", "Retreat")
            for place in way.places
        ]
        lines = scene.standing()
        if staying := without(scene.fighting, way.units):
            lines += (f"Cannot retreat: {describe(view.ruleset, staying, self.power)}.",)
        title = f"{scene.battle.zone}, after round {scene.battle.round}"
        if stalemate(view):
            lines += ("Neither side can hit the other.",)
            return Prompt("stay or retreat?", title, lines, (Choice("fight", "Stay"), *retreats))
        choices = (Choice("fight", "Fight on"), Choice("end", "Fight to the end"), *retreats)
        return Prompt("fight on or retreat?", title, lines, choices)

    def suggested(self, state: State) -> str:
        scene = Scene(state, self.role)
        leave = _ordered(scene, scene.orders.retreat or RetreatOrder()) or _hopeless(scene)
        return "retreat back" if leave and self._way(state).places else "fight"

    def answer(self, play: Play, text: str) -> None:
        scene = Scene(play.state, self.role)
        word, rest = keyword(text)
        if word == "end":
            amend_orders(play, self.power, scene.battle.zone, ask=False, retreat=RetreatOrder())
        elif word == "retreat":
            first, place = keyword(rest)
            self._retreat(play, scene, place if first == "to" else rest)
        elif word not in ("fight", "continue", "stay"):
            raise Malformed("Answer fight, end (fight to the end), or retreat to a zone.")

    def _retreat(self, play: Play, scene: Scene, text: str) -> None:
        way = self._way(play.state)
        named = listed((place for place in way.places if place), "or")
        if not way.places:
            raise Illegal("No way back is open any more. Fight on.")
        if text.casefold() == "back" or (not text and len(way.places) == 1):
            place = UNNAMED if UNNAMED in way.places else _way_they_came(scene, way)
        elif not text:
            raise Ambiguous(f"Say where to: {named}.")
        else:
            check_place(scene, way, place := read_place(play.state, text))
        withdraw(play, scene, way, place)

    def _way(self, state: State) -> Way:
        # An edit can close every way out while the question waits.
        return way_out(Scene(state, self.role)) or Way("", (), ())
