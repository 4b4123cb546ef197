from msgspec.structs import replace

from rules.campaign.events import PhaseOpened
from rules.campaign.hooks import RANGE, Path, Trip
from rules.campaign.position import everywhere, held
from rules.events import Note
from rules.hooks import Hook, Layer, Param, Rule, Setting
from rules.play import REACT, Happening, Play
from rules.requests import Task
from rules.state import State
from rules.units import merge
from rules.wording import describe
from rules.zones import coast, works

rule = Rule(
    "bases",
    "Air and naval bases",
    "In 1940, aircraft that start at a working friendly air base, and ships that start beside a "
    "naval base, have one more move. Damaged ships beside a naval base are repaired when their "
    "owner's turn begins. In Pacific (2001), aircraft gain a move for leaving an air base and "
    "another for landing at one, and ships move 3 from one naval base to another in non-combat.",
    rulings=(
        "A base serves only if it has been friendly since the turn began.",
        "A base that is repaired in the purchase phase repairs ships in that same turn.",
    ),
    params={"both-ends": Param(False, "whether the base at the end of a move counts")},
)

# Whether air bases add to a trip's range.
AIR_BASES: Hook[Trip, bool] = Hook("options", "air-bases")


def _base(state: State, power: str, zone: str, kind: str) -> bool:
    return works(state, zone, kind) and held(state, power, zone)


def _harbour(state: State, power: str, sea: str) -> bool:
    return any(_base(state, power, zone, "naval_base") for zone in coast(state, sea))


@rule.on(RANGE, Layer.ADD)
def further(setting: Setting, way: tuple[Trip, Path], moves: int) -> int:
    trip, path = way
    state, power, both = trip.state, trip.group.owner, setting.params["both-ends"]
    if trip.domain == "air" and state.ruleset.apply(AIR_BASES, trip, True):
        landing = both and len(path) > 1 and _base(state, power, path[-1], "air_base")
        return moves + (trip.fresh and _base(state, power, path[0], "air_base")) + bool(landing)
    if trip.domain != "sea" or not trip.fresh or not _harbour(state, power, path[0]):
        return moves
    if both:
        return moves + (not trip.combat and len(path) > 1 and _harbour(state, power, path[-1]))
    return moves + 1


@rule.on(REACT)
def react(setting: Setting, now: Happening, tasks: tuple[Task, ...]) -> tuple[Task, ...]:
    event = now.event
    due = isinstance(event, PhaseOpened) and event.phase in ("purchase", "combat_move")
    return (*tasks, Refit(event.power)) if due and isinstance(event, PhaseOpened) else tasks


class Refit(Task, frozen=True, tag="refit"):
    power: str

    def run(self, play: Play) -> None:
        state = play.state
        for sea in dict.fromkeys(name for name, g in everywhere(state, self.power) if g.damage):
            record = state.zone(sea)
            in_port = not record.sea and _base(state, self.power, sea, "naval_base")
            if in_port or (record.sea and _harbour(state, self.power, sea)):
                ships = [g for g in record.units if g.owner == self.power and g.damage]
                mended = (replace(g, damage=0) if g in ships else g for g in record.units)
                play.update_zone(sea, units=merge(mended))
                text = f"Repaired in {sea}: {describe(play.ruleset, ships, self.power)}."
                play.emit(Note(text, rule=rule.id))
