from rules.campaign.bases import AIR_BASES
from rules.hooks import Rule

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
