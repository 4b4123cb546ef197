"""Finding the way. What may be entered, and how far a unit goes, are for the rules to say."""

from collections.abc import Iterator, Sequence
from itertools import pairwise, product

from msgspec import Struct

from rules.board.model import Canal
from rules.campaign.hooks import ENTRY, RANGE, RANGE_LEFT, Entry, Path, Trip
from rules.campaign.position import held
from rules.errors import Ambiguous, Illegal
from rules.memo import cached_property
from rules.stats import rate
from rules.wording import counted, describe, listed

SLACK = 1  # the most that the end of a path can add to a range
MOST_NAMED = 4  # zones, of a way that is too long

Ways = dict[tuple[str, ...], tuple[int, Path]]  # by the zones captured: the hazard, and the path


class NoWay(Illegal):
    """No route joins the two zones, however long."""


class Router(Struct, frozen=True, dict=True):
    trip: Trip

    @cached_property
    def _entries(self) -> dict[str, Entry]:
        return {}

    @cached_property
    def _moves(self) -> int:
        group = self.trip.group
        return (
            rate(self.trip.state, [group], "move")[0].value if group.moves is None else group.moves
        )

    @cached_property
    def _canals(self) -> Sequence[Canal]:
        return self.trip.state.board.canals if self.trip.domain == "sea" else ()

    def entry(self, zone: str) -> Entry:
        if zone not in self._entries:
            self._entries[zone] = self.trip.state.ruleset.apply(ENTRY, (self.trip, zone), Entry())
        return self._entries[zone]

    def range(self, path: Path) -> int:
        return self.trip.state.ruleset.apply(RANGE, (self.trip, path), self._moves)

    def left(self, path: Path) -> int:
        unspent = max(0, self.range(path[:1]) - len(path) + 1)
        return self.trip.state.ruleset.apply(RANGE_LEFT, (self.trip, path), unspent)

    def taken(self, path: Path) -> tuple[str, ...]:
        """The zones that it captures in passing."""
        return tuple(zone for zone in path[1:-1] if self.entry(zone).takes)

    def reach(self) -> dict[str, Path]:
        """Every zone where it can end a move, the nearest first, each with a way there."""
        return dict(self.outwards())

    def outwards(self) -> Iterator[tuple[str, Path]]:
        """The same, found only as they are asked for."""
        start = self.trip.source
        sure = self.range((start,))
        for zone, (path, *_) in self._search(start, sure + SLACK):
            in_range = (steps := len(path) - 1) <= sure or steps <= self.range(path)
            if in_range and not (steps and self.entry(zone).no_stay):
                yield zone, path

    def route(self, *stops: str, ask: bool = True) -> Path:
        """The way from the source through these zones. Raises a `Refusal` that says why not."""
        points = (self.trip.source, *stops)
        limit = self.range(points[:1]) + SLACK
        legs = [
            next((paths for zone, paths in self._search(start, limit) if zone == end), [])
            for start, end in pairwise(points)
        ]
        ways = ((points[0], *(zone for leg in way for zone in leg[1:])) for way in product(*legs))
        paths = [path for path in ways if not self._fault(path)]
        if not paths:
            raise self._refusal(points)
        if ask:
            self._check_clear(paths)
        return paths[0]

    def _check_clear(self, paths: list[Path]) -> None:
        """Routes differ in earnest only by what they capture, beyond what is attacked anyway."""
        turn = self.trip.state.turn
        gains = {
            frozenset(z for z in self.taken(path) if not (turn and turn.attack(z))): path
            for path in paths
        }
        if len(gains) > 1:
            ways = (
                ", ".join(path[1:-1]) + " (taking it)" * bool(gain) for gain, path in gains.items()
            )
            does = "does" if self.trip.group.count == 1 else "do"
            raise Ambiguous(
                f"Which way {does} {self._who} go to {paths[0][-1]}? Add via: with "
                f"{listed(ways, 'or')}."
            )

    def _steps(self, zone: str) -> Sequence[str]:
        state, domain = self.trip.state, self.trip.domain
        if domain == "air":
            return state.neighbours(zone)
        places = state.board.places
        return [n for n in state.neighbours(zone) if places[n].sea == (domain == "sea")]

    def _search(self, start: str, limit: int) -> Iterator[tuple[str, list[Path]]]:
        """The shortest ways to each zone: the safest for each set of zones captured on it."""
        yield start, [(start,)]
        seen = {start}
        edge: dict[str, Ways] = {start: {(): (0, (start,))}}
        for _ in range(limit):
            reached: dict[str, Ways] = {}
            for zone, ways in edge.items():
                entry = self.entry(zone) if zone != start else Entry()
                for step in () if entry.stop else self._steps(zone):
                    if step in seen or self.entry(step).bar or self._canal(zone, step):
                        continue
                    best = reached.setdefault(step, {})
                    for before, (hazard, path) in ways.items():
                        taken = (*before, zone) if entry.takes else before
                        if taken not in best or hazard + entry.hazard < best[taken][0]:
                            best[taken] = (hazard + entry.hazard, (*path, step))
            edge = reached
            seen.update(edge)
            for zone, ways in edge.items():
                yield zone, [path for _, path in sorted(ways.values(), key=lambda way: way[0])]

    def _canal(self, start: str, end: str) -> str:
        state, group = self.trip.state, self.trip.group
        for canal in self._canals:
            if start in canal.seas and end in canal.seas and group.type not in canal.exempt:
                shut = [zone for zone in canal.land if not held(state, group.owner, zone)]
                if shut:
                    return f"the {canal.name} needs {listed(shut)} held since the turn began"
        return ""

    def _fault(self, path: Path) -> str:
        """What is wrong with a path, as the rest of a sentence about the unit."""
        if len(path) - 1 > (moves := self.range(path)):
            has = f"its range is {moves}" if self.trip.fresh else f"it has {moves} left"
            causes = self.trip.state.ruleset.blame(RANGE, (self.trip, path), self._moves)
            has += f" ({listed(causes)})" * bool(causes)
            way, needs = path[1:-1], counted(len(path) - 1, "move")
            # A way that it could not take is not worth naming.
            if any(self.entry(zone).bar for zone in way):
                way, needs = (), f"at least {needs}"
            by = f", by {', '.join(way)}" * (0 < len(way) <= MOST_NAMED)
            return f"needs {needs} to reach {path[-1]}{by}, and {has}"
        for number, (start, end) in enumerate(pairwise(path)):
            if number and (why := self.entry(start).stop):
                return f"cannot go on from {start} to {end}: {why}"
            if why := self.entry(end).bar or self._canal(start, end):
                return f"cannot enter {end} from {start}: {why}"
        if len(path) > 1 and (why := self.entry(path[-1]).no_stay):
            return f"cannot stop in {path[-1]}: {why}"
        return ""

    def _refusal(self, points: Path) -> Illegal:
        """Explain by the way that the player most likely had in mind: the shortest of all."""
        path = points[:1]
        for start, end in pairwise(points):
            if not (leg := self._bee_line(start, end)):
                by = "land" if self.trip.domain == "land" else "sea"
                return NoWay(f"{self._who} cannot get from {start} to {end} by {by}.")
            path += leg[1:]
        return Illegal(f"{self._who} in {points[0]} {self._fault(path)}.")

    def _bee_line(self, start: str, end: str) -> Path:
        seen = {start}
        queue: list[Path] = [(start,)]
        for path in queue:
            if path[-1] == end:
                return path
            for step in sorted(self._steps(path[-1]), key=lambda zone: bool(self.entry(zone).bar)):
                if step not in seen:
                    seen.add(step)
                    queue.append((*path, step))
        return ()

    @property
    def _who(self) -> str:
        return describe(self.trip.state.ruleset, [self.trip.group.bare()])
