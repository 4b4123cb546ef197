"""What ships can carry, and what goes down with them."""

from collections import Counter
from collections.abc import Iterable
from itertools import product
from math import prod

from msgspec.structs import replace

from rules.campaign.hooks import CARRIES
from rules.combat.picking import pick
from rules.combat.scene import Scene, destroy
from rules.dice.volley import Role
from rules.errors import Illegal
from rules.hooks import Rule
from rules.notation.units import read_units
from rules.play import Play
from rules.requests import Choice, Form, Prompt, Question, Task, keyword
from rules.state import State
from rules.stats import rate, total
from rules.units import ABOARD, OFFSHORE, Force, Group, merge, size, split, take, without
from rules.wording import describe

CARGO = Rule(
    "cargo",
    "Cargo",
    "Cargo neither fires nor takes hits, and sinks with its ship.",
    rulings=("A player need not say which ship carries what until one of them sinks.",),
)

MOST_LOADINGS = 2_000  # past this many, they are not listed


def fits(state: State, cargo: Iterable[Group], ships: Iterable[Group]) -> bool:
    need: Counter[str] = Counter()
    for group in cargo:
        load = state.ruleset.units[group.type].load
        if group.count and not load:
            return False
        need.update({room: amount * group.count for room, amount in load.items()})
    # Damage can close a deck, but it does not throw anything overboard.
    whole = [replace(ship, damage=0) for ship in ships]
    return all(amount <= total(state, whole, room) for room, amount in need.items())


def fewest_transports(state: State, troops: Force, ships: Force) -> Group:
    """The transports that some troops need beside these ships. Their count may be 0."""
    units = state.ruleset.units
    extra = Group(troops[0].owner, max(units, key=lambda id: units[id].stats.get("troops", 0)), 0)
    while not fits(state, troops, (*ships, extra)):
        extra = extra.times(extra.count + 1)
    return extra


def stow(state: State, force: Force, cargo: Force) -> Force:
    """The force with land units aboard its empty ships, as one hold."""
    if not cargo:
        return force
    empty = (g for g in force if not g.hold and state.ruleset.domain(g) == "sea")
    ships = tuple(rating.group for rating in rate(state, empty, "troops") if rating.value)
    # Warships take troops only when the transports cannot.
    transports = tuple(ship for ship in ships if not state.ruleset.has(ship, "surface"))
    if fits(state, cargo, transports):
        ships = transports
    elif not fits(state, cargo, ships):
        raise Illegal(
            f"No ship here has room for {describe(state.ruleset, cargo)}. "
            "List the transports too, as in: 2 transports (2 infantry, 1 tank)."
        )
    hold = max(group.hold for group in force) + 1
    loaded = (replace(g, hold=hold) for g in (*ships, *(unit.marked(ABOARD) for unit in cargo)))
    return (*without(force, ships), *loaded)


def fill(state: State, cargo: Force, ships: Force) -> Force:
    """As much of the cargo as the ships hold, the dearest first."""
    units = state.ruleset.units
    room: dict[str, int] = {}
    kept = []
    for group in sorted(cargo, key=lambda group: -units[group.type].cost):
        load = units[group.type].load
        for name in load:
            room.setdefault(name, total(state, ships, name))
        count = min(group.count, *(room[n] // each for n, each in load.items())) if load else 0
        for name, each in load.items():
            room[name] -= count * each
        kept.append(group.times(count))
    return merge(kept)


def find_room(state: State, cargo: Force, ships: Force) -> Force:
    """As `fill`, for units yet to come aboard. A ship may refuse another power's."""

    def takes(group: Group) -> Force:
        return tuple(s for s in ships if state.ruleset.apply(CARRIES, (state, s, group), True))

    hosts = {group: takes(group) for group in cargo}
    parts = (
        fill(state, tuple(group for group in cargo if hosts[group] == some), some)
        for some in dict.fromkeys(hosts.values())
    )
    return merge(group for part in parts for group in part)


def _hold(scene: Scene, sunk: Force) -> tuple[Force, Force]:
    """The cargo of the hold that lost ships, and its ships still afloat."""
    return split((g for g in scene.force if g.hold == sunk[0].hold), lambda g: ABOARD in g.marks)


def _possible(scene: Scene, sunk: Force, lost: Force) -> bool:
    cargo, afloat = _hold(scene, sunk)
    # A landing's transports are all loaded.
    if OFFSHORE in sunk[0].marks and not size(sunk) <= size(lost) <= size(cargo) - size(afloat):
        return False
    return fits(scene.state, lost, sunk) and fits(scene.state, without(cargo, lost), afloat)


def _losses(scene: Scene, sunk: Force) -> dict[str, Force]:
    """What the sunk ships can have been carrying, by its name, the cheapest first."""
    cargo, afloat = _hold(scene, sunk)
    whole = tuple(replace(ship, damage=0) for ship in afloat)
    least = without(cargo, fill(scene.state, cargo, whole))
    if OFFSHORE in sunk[0].marks:
        rest = sorted(without(cargo, least), key=lambda g: scene.ruleset.units[g.type].cost)
        least = merge((*least, *take(rest, size(sunk) - size(least))))
    losses = [least]
    if afloat and prod(group.count + 1 for group in cargo) <= MOST_LOADINGS:
        for counts in product(*(range(group.count + 1) for group in cargo)):
            lost = merge(group.times(n) for group, n in zip(cargo, counts, strict=True))
            if _possible(scene, sunk, lost):
                losses.append(lost)
    by_name: dict[str, Force] = {}
    beaches = list(dict.fromkeys(group.bound for group in cargo))
    for lost in losses:
        name = describe(scene.ruleset, lost, scene.power)
        if len(beaches) > 1 and lost:
            parts = ((beach, [g for g in lost if g.bound == beach]) for beach in beaches)
            name = ", ".join(
                f"{describe(scene.ruleset, part, scene.power)} for {beach or 'no landing'}"
                for beach, part in parts
                if part
            )
        by_name.setdefault(name, lost)
    return by_name


class SinkCargo(Task, frozen=True, tag="sink-cargo"):
    role: Role
    sunk: Force

    @staticmethod
    def after(role: Role, gone: Force) -> list["SinkCargo"]:
        holds = dict.fromkeys(group.hold for group in gone if group.hold)
        return [SinkCargo(role, tuple(g for g in gone if g.hold == hold)) for hold in holds]

    def run(self, play: Play) -> None:
        scene = Scene(play.state, self.role)
        lost, *others = _losses(scene, self.sunk).values()
        if others:
            play.request(Loading(self.role, self.sunk, power=scene.power))
        elif lost:
            destroy(play, self.role, lost, CARGO.id)


class Loading(Question, frozen=True, tag="loading"):
    role: Role
    sunk: Force

    def prompt(self, view: State) -> Prompt:
        scene = Scene(view, self.role)
        ways = list(_losses(scene, self.sunk))
        cargo = describe(view.ruleset, _hold(scene, self.sunk)[0], self.power)
        return Prompt(
            ask="what was aboard?",
            title=f"{scene.battle.zone}: {describe(view.ruleset, self.sunk, self.power)} sunk",
            lines=(f"The cargo in all was {cargo}. What went down?",),
            choices=(
                *(Choice(f"lose {way}", way, menu="It carried…" * (len(ways) > 4)) for way in ways),
                Choice("lose", "Other…", Form("Cargo lost", ways[0])),
            ),
        )

    def answer(self, play: Play, text: str) -> None:
        scene = Scene(play.state, self.role)
        word, rest = keyword(text)
        text = rest if word == "lose" else text
        losses = _losses(scene, self.sunk)
        lost = losses.get(text)
        if lost is None:
            named = read_units(text, play.ruleset, self.power).force
            lost = pick(play.ruleset, _hold(scene, self.sunk)[0], named, self.power)
            if not _possible(scene, self.sunk, lost):
                example = next(iter(losses))
                raise Illegal(f"The ships cannot have been loaded that way. One way is: {example}.")
        if lost:
            destroy(play, self.role, lost, CARGO.id)
