from msgspec.structs import replace

from rules.campaign.hooks import ENTRY, Entry, Trip
from rules.combat.forces import OBJECTIONS
from rules.hooks import Layer, Rule, Setting
from rules.state import State
from rules.units import Force

rule = Rule(
    "no-bombers-at-sea",
    "No bombers at sea",
    "Bombers cannot attack ships.",
    rulings=("Tactical bombers still can.",),
    conflicts=("port-strike",),
    switch=True,
)


@rule.on(OBJECTIONS)
def grounded(
    setting: Setting, attack: tuple[State, Force, bool], found: tuple[str, ...]
) -> tuple[str, ...]:
    state, force, sea = attack
    if sea and any(state.ruleset.has(group, "bomber") for group in force):
        return (*found, f"Bombers cannot attack ships ({rule.id}). Leave them out.")
    return found


@rule.on(ENTRY, Layer.CAP)
def overland_only(setting: Setting, step: tuple[Trip, str], entry: Entry) -> Entry:
    trip, zone = step
    if trip.combat and trip.state.zone(zone).sea and trip.state.ruleset.has(trip.group, "bomber"):
        return replace(entry, no_stay=f"bombers cannot attack ships ({rule.id})")
    return entry
