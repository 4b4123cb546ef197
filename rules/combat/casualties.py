"""Choosing casualties, and removing them."""

import re
from collections.abc import Iterator
from itertools import islice

from msgspec.structs import replace

from rules.combat.cargo import SinkCargo
from rules.combat.hits import Wound, count, outcome, place, wounds
from rules.combat.loss_order import loss_order
from rules.combat.picking import pick
from rules.combat.scene import Scene, mark
from rules.combat.targeting import worst_for
from rules.dice.volley import ROLES, Role
from rules.errors import Illegal
from rules.events import Lost, TurnedBack
from rules.notation.units import read_units
from rules.orders import Orders
from rules.play import Play
from rules.requests import DEFAULT, Choice, Form, Prompt, Question, Task, keyword
from rules.state import State
from rules.units import ABOARD, AWAY, HIT, THIS_ROUND, Force, Group, split, without
from rules.wording import counted, describe, listed

TURNING = "turning-back"
BUTTONS = 3  # more ways than this to take the hits go in a menu


class Assign(Task, frozen=True, tag="assign"):
    """The side in `role` takes the hits that have just been scored."""

    role: Role

    def run(self, play: Play) -> None:
        scene = Scene(play.state, self.role)
        if not any(pool.hits for pool in scene.battle.pools):
            play.update_battle(pools=())
            return
        chooser = _chooser(scene)
        placed = _by_orders(scene, chooser.orders)
        if _wants_asking(chooser.orders, placed) and any(islice(_each_way(scene), 1, None)):
            play.request(Casualties(self.role, power=chooser.power))
        else:
            _suffer(play, scene, placed)


def _chooser(scene: Scene) -> Scene:
    return scene.enemy if scene.battle.pools[0].terms.firer_chooses else scene


def _by_orders(scene: Scene, orders: Orders) -> list[Wound]:
    if _chooser(scene) is not scene:
        return worst_for(scene, orders)
    return place(scene.ruleset, scene.battle.pools, loss_order(scene, orders))


def _wants_asking(orders: Orders, placed: list[Wound]) -> bool:
    return bool(orders.ask) or any(
        wound.group.type == watch.unit and (wound.fatal or watch.damage)
        for watch in orders.watch or ()
        for wound in placed
    )


def _ways(scene: Scene) -> dict[str, list[Wound]]:
    return dict(_each_way(scene))


def _each_way(scene: Scene) -> Iterator[tuple[str, list[Wound]]]:
    """The legal answers on offer, in words. Those that leave the same force are one answer."""
    ruleset, placings, survivors, said = scene.ruleset, set(), set(), set()
    for wanted in _loss_orders(scene):
        placed = place(ruleset, scene.battle.pools, wanted)
        if (placing := tuple(placed)) in placings:
            continue
        placings.add(placing)
        struck, destroyed, damaged = outcome(ruleset, placed)
        left = describe(ruleset, (*without(scene.force, struck), *damaged), scene.power)
        if left not in survivors and (words := _write(scene, destroyed, damaged)) not in said:
            said.add(words)
            yield words, placed
        survivors.add(left)


def _loss_orders(scene: Scene) -> Iterator[list[Wound]]:
    """Each group lost first, and each kept longest. No standing orders shape them."""
    order = loss_order(scene, Orders())
    yield order
    for group in dict.fromkeys(wound.group for wound in order):
        own = [wound for wound in order if wound.group == group]
        others = [wound for wound in order if wound.group != group]
        yield own + others
        yield others + own
        if len(own) > 1:
            yield own[:1] + others + own[1:]
        if group.count > 1 and not own[0].fatal:  # or one ship sunk, to leave the next whole
            parts = (wounds(scene.ruleset, (group.times(n),)) for n in (1, group.count - 1))
            yield [replace(w, group=group) for part in parts for w in part] + others


def _write(scene: Scene, destroyed: Force, damaged: Force) -> str:
    """The losses in words, with the cargo that is sure to go down too."""
    sunk = [replace(group, damage=0) for group in destroyed]
    drowned = []
    if any(ABOARD in group.marks for group in scene.force):
        cargo, ships = split(without(scene.force, destroyed), lambda group: ABOARD in group.marks)
        afloat = {ship.hold for ship in ships if HIT not in ship.marks}
        holds = {group.hold for group in destroyed} - afloat
        drowned = [group for group in cargo if group.hold in holds]
    return describe(scene.ruleset, [*sunk, *drowned, *damaged], scene.power)


def _read(scene: Scene, text: str) -> list[Wound]:
    """`1 battleship` sinks one, and `1 damaged battleship` damages one if any is still whole."""
    ruleset = scene.ruleset
    ways = _ways(scene)
    if text in ways:
        return ways[text]
    text = re.sub(r"\b(?:tip|damage)\s+(\d+\s+)?", r"\1damaged ", text, flags=re.I)
    named = read_units(text, ruleset, scene.power).force
    if offered := ways.get(describe(ruleset, named, scene.power)):
        return offered
    force = tuple(dict.fromkeys(wound.group for wound in loss_order(scene, Orders())))
    whole = tuple(g for g in force if ruleset.hits(g) - g.damage > 1)
    tipped, sunk = split(
        named, lambda name: bool(name.damage) and any(g.type == name.type for g in whole)
    )
    destroyed = pick(ruleset, force, sunk, scene.power)
    afloat = tuple(g for g in without(force, destroyed) if ruleset.hits(g) - g.damage > 1)
    damaged = pick(ruleset, afloat, tuple(replace(g, damage=0) for g in tipped), scene.power)
    actual = {group.times(0): group for group in force}
    chosen = wounds(ruleset, destroyed) + [Wound(group, False, group.count) for group in damaged]
    return [replace(wound, group=actual[wound.group.times(0)]) for wound in chosen]


def _check(scene: Scene, chosen: list[Wound]) -> None:
    ruleset = scene.ruleset
    best = _by_orders(scene, Orders())
    example = f"One legal choice is {_write(scene, *outcome(ruleset, best)[1:])}."
    if count(chosen) != count(best):
        raise Illegal(f"That takes {counted(count(chosen), 'hit')}, not {count(best)}. {example}")
    if count(place(ruleset, scene.battle.pools, chosen)) < count(chosen):
        raise Illegal(f"Those units cannot take these hits: {_hits(scene)}. {example}")
    last = [count(w for w in way if ruleset.has(w.group, "lost-last")) for way in (chosen, best)]
    screened = _chooser(scene) is scene and not scene.battle.pools[0].terms.unscreened
    if last[0] > last[1] and screened:
        raise Illegal(f"A transport takes a hit only when nothing else can. {example}")


def _hits(scene: Scene) -> str:
    units = scene.ruleset.units
    return listed(
        counted(pool.hits, "hit")
        + (f" on {listed((units[u].plural for u in pool.targets), 'or')}" if pool.spared else "")
        for pool in scene.battle.pools
        if pool.hits
    )


def _suffer(play: Play, scene: Scene, placed: list[Wound]) -> None:
    struck, destroyed, damaged = outcome(scene.ruleset, placed)
    battle = scene.battle
    if battle.pools[0].terms.turns_back:
        play.update_battle(pools=())
        # They are still there for the enemy's answering fire, as casualties are.
        mark(play, scene.role, struck, HIT, TURNING)
        play.emit(TurnedBack(battle.zone, scene.power, struck, rule=battle.pools[0].rule))
        return
    fallen = (group.marked(HIT) for group in destroyed)
    play.set_force(scene.role, (*without(scene.force, struck), *damaged, *fallen))
    play.update_battle(pools=(), lost=battle.lost + destroyed)
    play.emit(Lost(battle.zone, scene.power, destroyed, damaged, rule=battle.pools[0].rule))


class Casualties(Question, frozen=True, tag="casualties"):
    role: Role

    def prompt(self, view: State) -> Prompt:
        scene = Scene(view, self.role)
        whose = "your" if _chooser(scene) is scene else "the enemy’s"
        choices = tuple(self.choices(view))
        return Prompt(f"choose {whose} casualties.", self.title(view), scene.standing(), choices)

    def title(self, view: State) -> str:
        scene = Scene(view, self.role)
        return f"{scene.battle.zone}: {_hits(scene)}"

    def choices(self, view: State) -> Iterator[Choice]:
        yield Choice(DEFAULT, "Use my orders")
        scene = Scene(view, self.role)
        ways = list(_ways(scene))
        verb = "Take" if _chooser(scene) is not scene else "Lose"
        menu = "Choose the losses…" if len(ways) > BUTTONS else ""
        for way in ways:
            label = way if menu or "damaged" in way else f"{verb} {way}"
            yield Choice(f"lose {way}", label, menu=menu)
        yield Choice("lose", "Other…", Form("Units to lose", ways[0]))

    def suggested(self, state: State) -> str:
        return "orders"

    def answer(self, play: Play, text: str) -> None:
        scene = Scene(play.state, self.role)
        word, rest = keyword(text)
        if word == "orders" and not rest:
            chosen = _by_orders(scene, _chooser(scene).orders)
        else:
            chosen = _read(scene, rest if word == "lose" else text)
            _check(scene, chosen)
        _suffer(play, scene, chosen)


class Remove(Task, frozen=True, tag="remove"):
    """Take the casualties off the battle board."""

    roles: tuple[Role, ...] = ROLES
    round_over: bool = False

    def run(self, play: Play) -> None:
        for role in self.roles:
            force = play.battle.force(role)
            gone, rest = split(force, lambda group: HIT in group.marks)
            turning, gone = split(gone, lambda group: TURNING in group.marks)
            rest += tuple(group.unmarked(HIT, TURNING).marked(AWAY) for group in turning)
            if self.round_over:
                rest = tuple(_rested(group) for group in rest)
            if rest != force:
                play.set_force(role, rest)
            play.push(*SinkCargo.after(role, gone))


def _rested(group: Group) -> Group:
    passing = [name for name in group.marks if name.startswith(THIS_ROUND)]
    return group.unmarked(*passing) if passing else group
