"""Unit types, and the groups and forces made of them."""

from collections import Counter
from collections.abc import Callable, Iterable
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

Domain = Literal["land", "sea", "air"]

# Marks on a group.
SEABORNE = "seaborne"  # attacks from a transport
ABOARD = "aboard"  # cargo of the ships that share its hold
OFFSHORE = "offshore"  # bombards, and takes no other part
SUBMERGED = "submerged"
THIS_ROUND = "this-round:"  # a mark that starts so comes off when the round ends
FIRED = f"{THIS_ROUND}fired"
DOGFIGHTING = f"{THIS_ROUND}dogfighting"
AWAY = "away"  # turned back
SHELTERED = "sheltered"  # fires, but cannot be hit and does not keep the battle going
SPENT = "spent"  # has had its fight for this turn
SCRAMBLED = "scrambled"  # joins a defence from its base, which is its origin
PATROL = "patrol"  # waits at sea for one turn, and its origin is its base
LAND_BASED = frozenset({SCRAMBLED, PATROL})
HIT = "hit"  # a casualty that has not been removed yet
AIRBORNE = "airborne"  # has attacked, and lands when the turn ends
# On a board that the referee holds:
TURN = "turn:"  # a mark that starts so comes off when the turn ends
MOVED = f"{TURN}moved"  # has made its combat move or fought, and only flies on
DECKBORNE = f"{TURN}deckborne"  # took off from a carrier for its battle
OFFING = "offing"  # is on a mission against a port, from the sea zone that is its origin
PASSING = "passing"  # stands in for a unit that takes the zone on its way elsewhere


class UnitType(Struct, frozen=True, omit_defaults=True):
    id: str
    name: str
    plural: str
    domain: Domain
    stats: dict[str, int]
    load: dict[str, int] = {}
    traits: frozenset[str] = frozenset()
    # From a group's own file:
    aliases: tuple[str, ...] = ()
    like: str = ""  # the printed unit whose partners it shares
    retired: bool = False  # cannot be named or bought, but old reports may hold it

    @property
    def cost(self) -> int:
        return self.stats["cost"]

    @property
    def hits(self) -> int:
        return self.stats.get("hits", 1)


UNMARKED: frozenset[str] = frozenset()  # only this very one is left out when a group is stored


class Group(Struct, frozen=True, omit_defaults=True, gc=False):
    """Units that are alike in every respect.

    Ships and their cargo share a `hold` number. A hold of several ships leaves open which carries
    what, because a player need not say until one of them sinks.
    """

    owner: str
    type: str
    count: int
    damage: int = 0
    origin: str = ""  # the zone it entered this one from, if known
    bound: str = ""  # the territory that cargo is to land in
    hold: int = 0
    moves: int | None = None  # range left, if known
    marks: frozenset[str] = UNMARKED

    def times(self, count: int) -> "Group":
        return replace(self, count=count)

    def bare(self) -> "Group":
        """The same units, with nothing said of where or how they are."""
        return Group(self.owner, self.type, self.count)

    def marked(self, *marks: str) -> "Group":
        return replace(self, marks=self.marks.union(marks))

    def unmarked(self, *marks: str) -> "Group":
        return replace(self, marks=self.marks.difference(marks) or UNMARKED)


Force = tuple[Group, ...]


def merge(groups: Iterable[Group]) -> Force:
    """Join like groups and drop empty ones, keeping the order of first mention."""
    groups = [*groups]
    if len({group.type for group in groups}) < len(groups):
        groups = _joined(groups)
    return tuple([group for group in groups if group.count])


def _joined(groups: list[Group]) -> Iterable[Group]:
    joined: dict[Group, Group] = {}
    for group in groups:
        like = joined.get(key := replace(group, count=0))
        joined[key] = group if like is None else like.times(like.count + group.count)
    return joined.values()


def join(force: Iterable[Group], more: Iterable[Group]) -> Force:
    """Two forces as one, each keeping its own holds. A hold with no cargo left is forgotten."""
    force, more = tuple(force), tuple(more)
    if not [group for group in force + more if group.hold]:
        return merge(force + more)
    last = max((group.hold for group in force), default=0)
    both = [*force, *(replace(g, hold=g.hold + last) if g.hold else g for g in more)]
    loaded = {group.hold for group in both if ABOARD in group.marks}
    return merge(g if not g.hold or g.hold in loaded else replace(g, hold=0) for g in both)


def without(force: Iterable[Group], gone: Iterable[Group]) -> Force:
    """The force less some of its own units."""
    return merge([*force, *[replace(group, count=-group.count) for group in gone]])


def split(force: Iterable[Group], test: Callable[[Group], bool]) -> tuple[Force, Force]:
    """The groups that pass the test, and those that do not."""
    passed: list[Group] = []
    failed: list[Group] = []
    for group in force:
        (passed if test(group) else failed).append(group)
    return tuple(passed), tuple(failed)


def take(force: Iterable[Group], count: int) -> Force:
    """The first `count` units, or all if there are fewer."""
    taken = []
    for group in force:
        if count > 0:
            taken.append(group.times(min(count, group.count)))
            count -= group.count
    return tuple(taken)


def size(force: Iterable[Group]) -> int:
    return sum([group.count for group in force])


def tally(force: Iterable[Group]) -> Counter[str]:
    """How many there are of each type."""
    counts: Counter[str] = Counter()
    for group in force:
        counts[group.type] += group.count
    return counts
