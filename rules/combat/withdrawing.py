"""Deciding to retreat: by standing orders, or by asking."""

import re

from rules.combat.battle import decided, out_of_rounds, stalemate
from rules.combat.picking import pick
from rules.combat.retreat import (
    UNNAMED,
    Way,
    barred,
    in_the_air,
    leads_to,
    usual_place,
    ways_out,
    withdraw,
)
from rules.combat.scene import Scene
from rules.dice.volley import Role
from rules.errors import Ambiguous, Illegal, Malformed
from rules.hooks import Setting
from rules.notation.units import read_units
from rules.orders import RetreatOrder
from rules.play import Play
from rules.requests import Choice, Form, Prompt, Question, Task, keyword
from rules.standing import amend_orders
from rules.state import State
from rules.units import Force, Group, size, take, tally, without
from rules.wording import describe, listed
from rules.zones import read_place


def _won(scene: Scene) -> bool:
    return bool(scene.fighting) and not scene.enemy.fighting


def open_ways(scene: Scene) -> tuple[Way, ...]:
    ways = ways_out(scene)
    return (
        tuple(w for w in ways if w.after_winning and _won(scene)) if decided(scene.state) else ways
    )


class OfferRetreat(Task, frozen=True, tag="offer-retreat"):
    role: Role

    def run(self, play: Play) -> None:
        scene = Scene(play.state, self.role)
        if not (ways := open_ways(scene)):
            return
        # In a stalemate the battle is over anyway, and only ships have reason to move.
        ships = any(scene.ruleset.domain(g) == "sea" for way in ways for g in way.units)
        if not (ships or _won(scene)) and stalemate(play.state):
            return
        orders = scene.orders
        _withdraw_parts(play, self.role)
        scene = Scene(play.state, self.role)
        if not (ways := open_ways(scene)) or (_won(scene) and size(scene.fighting) == 1):
            return
        order = orders.retreat or RetreatOrder()
        if not _won(scene) and (ordered(scene, order) or (not orders.ask and _hopeless(scene))):
            allowed = any(leads_to(scene, way, order.to) for way in _main(scene, ways))
            if not order.to or allowed or len(_places(scene, ways)) < 2:
                _withdraw_all(play, self.role, order.to if allowed else "")
                return
        elif not orders.ask:
            return
        play.request(Retreat(self.role, power=scene.power))


def defender_first(setting: Setting, state: State, tasks: tuple[Task, ...]) -> tuple[Task, ...]:
    """The effect, at `RETREAT`, of any rule that lets defenders leave."""
    return tasks if OfferRetreat("defender") in tasks else (OfferRetreat("defender"), *tasks)


def ordered(scene: Scene, order: RetreatOrder) -> bool:
    return (
        (order.after_round is not None and scene.battle.round >= order.after_round)
        or (order.at_units is not None and size(scene.fighting) <= order.at_units)
        or (order.only_aircraft_left and in_the_air(scene, scene.fighting))
    )


def _hopeless(scene: Scene) -> bool:
    """Staying could only cost units."""
    return not scene.threatened() and bool(scene.enemy.threatened())


def _main(scene: Scene, ways: tuple[Way, ...]) -> tuple[Way, ...]:
    """The ways that a named place is about: aircraft's only if nothing else can go."""
    return tuple(way for way in ways if not in_the_air(scene, way.units)) or ways


def _places(scene: Scene, ways: tuple[Way, ...]) -> list[str]:
    return list(dict.fromkeys(place for way in _main(scene, ways) for place in way.places))


def _withdraw_all(play: Play, role: Role, place: str) -> None:
    """All that can go do: to the place if their way leads there, and else to their usual one."""
    while ways := ways_out(scene := Scene(play.state, role)):
        named = [way for way in ways if place and leads_to(scene, way, place)]
        way = (named or list(ways))[0]
        withdraw(play, scene, way, way.units, place if named else usual_place(scene, way))


def _withdraw_parts(play: Play, role: Role) -> None:
    """Orders for some of the units. Their counts are for the whole battle."""
    scene = Scene(play.state, role)
    gone = tally(g for g in scene.battle.retreated if scene.ruleset.allied(g.owner, scene.power))
    for order in (order for order in scene.orders.withdrawals or () if ordered(scene, order)):
        wanted = {}
        for type, count in order.units:
            wanted[type] = count - min(count, gone[type])
            gone[type] -= min(count, gone[type])
        while found := _next_part(Scene(play.state, role), wanted, order.to):
            way, units = found
            now = Scene(play.state, role)
            place = order.to if order.to and leads_to(now, way, order.to) else usual_place(now, way)
            withdraw(play, now, way, units, place)
            for group in units:
                wanted[group.type] -= group.count


def _next_part(scene: Scene, wanted: dict[str, int], place: str) -> tuple[Way, Force] | None:
    ways = [way for way in open_ways(scene) if way.partial]
    for way in sorted(ways, key=lambda way: not (place and leads_to(scene, way, place))):
        free = without(
            way.units,
            (g for g in _garrison(scene) if g.times(0) in {u.times(0) for u in way.units}),
        )
        units = [g for t, n in wanted.items() for g in take((g for g in free if g.type == t), n)]
        if units:
            return way, tuple(units)
    return None


def _garrison(scene: Scene) -> Force:
    """The unit that a winner must leave behind, if orders would take them all."""
    if not _won(scene):
        return ()
    domain = "sea" if scene.battle.sea else "land"
    named = {type for order in scene.orders.withdrawals or () for type, _ in order.units}
    free = {group for way in open_ways(scene) for group in way.units}
    holders = [group for group in scene.fighting if scene.ruleset.domain(group) == domain]
    holders.sort(key=lambda g: (g in free and g.type in named, scene.ruleset.units[g.type].cost))
    return () if scene.battle.sea else take(holders, 1)


def retreat_now(play: Play, role: Role, named: Force, place: str) -> None:
    """A retreat that a player has just asked for. Raises a `Refusal` unless all of it is legal."""
    scene = Scene(play.state, role)
    ways = open_ways(scene)
    if not ways:
        raise Illegal("No way back is open any more. Fight on.")
    free = tuple(dict.fromkeys(group for way in ways for group in way.units))
    units = pick(scene.ruleset, free, named, scene.power) if named else free
    if not without(free, units) and not _won(scene):
        _check_place(scene, _main(scene, ways), place)
        _withdraw_all(play, role, place)
        return
    left = without(scene.fighting, units)
    if _garrison(scene) and not any(scene.ruleset.domain(group) == "land" for group in left):
        raise Illegal("One land unit must stay to capture. Name the others in units:.")
    for group in units:
        scene = Scene(play.state, role)
        own = [w for w in open_ways(scene) if w.partial and _has(w, group)]
        if not own:
            together = next(way for way in ways if _has(way, group))
            raise Illegal(
                "All that can retreat must go together: "
                f"{describe(scene.ruleset, together.units, scene.power)}. Leave out units:."
            )
    _send(play, role, units, place)


def _has(way: Way, group: Group) -> bool:
    return any(own.times(0) == group.times(0) for own in way.units)


def _send(play: Play, role: Role, units: Force, place: str) -> None:
    ways = [way for way in open_ways(Scene(play.state, role)) if way.partial]
    grounded = not in_the_air(Scene(play.state, role), units)
    while units:
        scene = Scene(play.state, role)
        own = [way for way in ways if _has(way, units[0])]
        # Aircraft that leave with others find their own way home.
        tag_along = grounded and in_the_air(scene, units[:1])
        if not tag_along:
            _check_place(scene, tuple(own), place)
        named = [way for way in own if place and leads_to(scene, way, place)]
        way = (named or own)[0]
        going = tuple(group for group in units if _has(way, group))
        withdraw(play, scene, way, going, place if named else usual_place(scene, way))
        units = without(units, going)


def _check_place(scene: Scene, ways: tuple[Way, ...], place: str) -> None:
    if place and not any(leads_to(scene, way, place) for way in ways):
        raise barred(ways, place)


def check_destination(scene: Scene, named: Force) -> None:
    """Raise `Ambiguous` if a player who names no place could mean several."""
    types = {group.type for group in named}
    ways = tuple(w for w in open_ways(scene) if not types or types & {g.type for g in w.units})
    plain = _main(scene, tuple(way for way in ways if not way.how) or ways)
    if plain and len(plain[0].places) > 1 and UNNAMED not in plain[0].places:
        raise Ambiguous(f"Say where to: {listed(_places(scene, ways), 'or')}.")


class Retreat(Question, frozen=True, tag="retreat"):
    role: Role

    def prompt(self, view: State) -> Prompt:
        scene = Scene(view, self.role)
        ways = open_ways(scene)
        places = [] if _won(scene) else _places(scene, ways)
        menu = "Retreat to…" if len(places) > 2 else ""
        retreats = [
            Choice(f"retreat to {place}", f"Retreat to {place}", menu=menu)
            if place
            else Choice("retreat back", "Retreat")
            for place in places
        ]
        if any(way.partial for way in ways):
            hint = f"2 inf to {next(filter(None, _places(scene, ways)), 'Poland')}"
            retreats.append(
                Choice("retreat", "Retreat some…", Form("Who goes where? A line each", hint))
            )
        lines = scene.standing()
        free = {group for way in ways for group in way.units}
        if staying := [group for group in scene.fighting if group not in free]:
            lines += (f"Cannot retreat: {describe(view.ruleset, staying, self.power)}.",)
        title = f"{scene.battle.zone}, after round {scene.battle.round}"
        if _won(scene) or stalemate(view) or out_of_rounds(view):
            lines += (
                "The fighting is over."
                if _won(scene) or out_of_rounds(view)
                else "Neither side can hit the other.",
            )
            return Prompt("stay or retreat?", title, lines, (Choice("fight", "Stay"), *retreats))
        choices = (Choice("fight", "Fight on"), Choice("end", "Fight to the end"), *retreats)
        return Prompt("fight on or retreat?", title, lines, choices)

    def suggested(self, state: State) -> str:
        scene = Scene(state, self.role)
        leave = ordered(scene, scene.orders.retreat or RetreatOrder()) or _hopeless(scene)
        return "retreat back" if leave and open_ways(scene) and not _won(scene) else "fight"

    def answer(self, play: Play, text: str) -> None:
        word, rest = keyword(text)
        if word == "end":
            amend_orders(play, self.power, play.battle.zone, ask=False, retreat=RetreatOrder())
        elif word == "retreat":
            for line in list(filter(str.strip, re.split(r"[;\r\n]", rest))) or [""]:
                self._retreat(play, line.strip())
        elif word not in ("fight", "continue", "stay"):
            raise Malformed("Answer fight, end (fight to the end), or retreat to a zone.")

    def _retreat(self, play: Play, line: str) -> None:
        """`to Poland`, `Poland`, `2 tanks to Poland`, `2 tanks`, `back` or nothing."""
        line = re.sub(r"^retreat\s+", "", line, flags=re.I)
        units, *to = re.split(r"(?:^|\s)to(?:\s+|$)", line, maxsplit=1, flags=re.I)
        counted = re.match(r"\d+\s*(?!\s*sea\b)[^\W\d]", units, re.I)
        if not to and not counted and units.casefold() not in ("back", "all", ""):
            units, to = "", [units]
        whole = units.casefold() in ("back", "all", "")
        named = () if whole else read_units(units, play.ruleset, self.power).force
        place = read_place(play.state, to[0]) if to and to[0] else ""
        if not place and units.casefold() != "back":
            check_destination(Scene(play.state, self.role), named)
        retreat_now(play, self.role, named, place)
