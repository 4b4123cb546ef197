from rules.campaign.moves.bases import AIR_BASES
from rules.hooks import Rule
from rules.reminders import Occasion, remind
from rules.state import Mission, Wave
from rules.zones import works

rule = Rule(
    "noncombat-air-bases",
    "Non-combat air bases",
    "Air bases extend range only in the non-combat move.",
    rulings=("Aircraft that come home from a battle still gain a move for landing at one.",),
    requires=("air_base",),
    table="A reminder when aircraft attack from an air base.",
    switch=True,
)

rule.on(AIR_BASES)(lambda setting, trip, extend: extend and not trip.combat)


def _from_a_base(now: Occasion) -> str:
    assert now.attack is not None
    domain = now.state.ruleset.domain
    flights: tuple[Wave | Mission, ...] = (*now.attack.waves, *now.attack.missions)
    sources = {f.source for f in flights if any(domain(group) == "air" for group in f.units)}
    based = any(works(now.state, zone, "air_base") for zone in sources)
    return "the base adds nothing to the range of an attack." * based


remind(rule, "reading", _from_a_base)
