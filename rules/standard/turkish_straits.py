from itertools import pairwise

from msgspec.structs import replace

from rules.board.model import sea_zone
from rules.campaign.hooks import ENTRY, Entry, Trip
from rules.combat.retreat import RETREATS, Way
from rules.combat.scene import Scene
from rules.hooks import Layer, Param, Rule, Setting
from rules.reminders import Occasion, remind
from rules.state import State
from rules.units import SEABORNE
from rules.zones import ZONE_REMARKS, is_sea

rule = Rule(
    "turkish-straits",
    "Turkish Straits",
    "The Dardanelles are closed: no ship moves into or out of the Black Sea, sea zone 16. Aircraft "
    "fly in and out freely.",
    rulings=(
        "Submarines are barred too, and so is a retreat.",
        "Ships may still be built there, and fight and carry troops within it.",
    ),
    params={"zones": Param((16,), "the sea zones behind the straits", home="aa50")},
    requires=("straits that can be closed",),
    table="The referee offers no retreat through them, and warns of a declaration that sails "
    "through.",
    switch=True,
    sees=(),
)

CLOSED = "the Turkish Straits are closed to ships"


def _crosses(setting: Setting, one: str, other: str) -> bool:
    behind = set(map(sea_zone, setting.params["zones"]))
    return (one in behind) != (other in behind)


@rule.on(ENTRY, Layer.CAP)
def barred(setting: Setting, step: tuple[Trip, str], entry: Entry) -> Entry:
    trip, zone = step
    if trip.domain == "sea" and _crosses(setting, trip.source, zone):
        return Entry(f"{CLOSED} ({rule.id})")
    return entry


@rule.on(RETREATS, Layer.CAP)
def no_escape(setting: Setting, scene: Scene, ways: tuple[Way, ...]) -> tuple[Way, ...]:
    def shut(place: str) -> bool:
        return is_sea(scene.state, place) and _crosses(setting, scene.battle.zone, place)

    if not scene.battle.sea or scene.battle.mission:
        return ways
    return tuple(replace(w, places=tuple(p for p in w.places if not shut(p))) for w in ways)


@rule.on(ZONE_REMARKS)
def remark(setting: Setting, about: tuple[State, str], lines: tuple[str, ...]) -> tuple[str, ...]:
    behind = about[1] in map(sea_zone, setting.params["zones"])
    return (*lines, "No ship sails in or out: the Turkish Straits are closed.") if behind else lines


def _passage(now: Occasion) -> str:
    assert now.attack is not None
    state, attack = now.state, now.attack
    for wave in attack.waves:
        if any(state.ruleset.domain(g) == "sea" or SEABORNE in g.marks for g in wave.units):
            seas = [zone for zone in (wave.source, *wave.via, attack.zone) if is_sea(state, zone)]
            if any(_crosses(now.setting, *step) for step in pairwise(seas)):
                return "they are closed, and these ships would have to pass them."
    return ""


remind(rule, "reading", _passage)
