"""Infantry that keeps up with tanks."""

from collections.abc import Iterable

from rules.campaign.hooks import RANGE, RANGE_LEFT, Path, Trip
from rules.hooks import Layer, Setting
from rules.reminders import Occasion, remind
from rules.state import State
from rules.stats import STATS, Measure, Rating
from rules.technology import advances
from rules.technology.advances import MECHANIZED, has, rule
from rules.units import Group, tally


def _rides(setting: Setting, state: State, group: Group, company: Iterable[Group]) -> bool:
    riders = setting.params["riders"]
    if group.type not in riders or not has(state, group.owner, MECHANIZED):
        return False
    counts = tally(other for other in company if other.owner == group.owner)
    return 0 < sum(counts[unit] for unit in riders) <= counts["tank"]


def _gain(setting: Setting, trip: Trip) -> int:
    return trip.fresh and _rides(setting, trip.state, trip.group, trip.company)


@rule.on(RANGE, Layer.ADD)
def further(setting: Setting, way: tuple[Trip, Path], moves: int) -> int:
    return moves + _gain(setting, way[0])


@rule.on(RANGE_LEFT, Layer.ADD)
def no_further(setting: Setting, way: tuple[Trip, Path], left: int) -> int:
    """The extra move is not kept for a later order, which the tank might not share."""
    return max(0, left - _gain(setting, way[0]))


@rule.on(STATS, Layer.ADD)
def blitz(setting: Setting, measure: Measure, ratings: list[Rating]) -> list[Rating]:
    if measure.stat != "blitz":
        return ratings
    company = [rating.group for rating in ratings]
    return [
        r.changed(1, MECHANIZED.id) if _rides(setting, measure.state, r.group, company) else r
        for r in ratings
    ]


def _moves(now: Occasion) -> str:
    params, parts = now.setting.params, []
    if has(now.state, now.power, MECHANIZED):
        parts.append(
            "an infantry moves 2 with a tank"
            if params["riders"]
            else "mechanized infantry blitz alone"
        )
    if has(now.state, now.power, advances.RANGE):
        parts.append(f"aircraft have {params['more-range']} more range")
    return f"{', and '.join(parts)}." * bool(parts)


remind(rule, "turn-start", _moves)
