from rules.campaign.hooks import YARDS, Siting
from rules.hooks import Layer, Rule, Setting
from rules.house.pacific_variants.playing import by_word
from rules.state import Yard

rule = Rule(
    "occupation",
    "Occupation",
    "Japan may place one infantry a turn in a vacant Indian or Chinese territory.",
    rulings=(
        "It is bought as usual, and goes in a territory that Japan controls with no unit in it.",
        "Where India is no power, India and Burma are Indian.",
    ),
    requires=("japan",),
    table="A reminder with a purchase. If it is secret, /variant play:yes reveals it.",
    switch=True,
)

INDIAN = ("India", "Burma")


@rule.on(YARDS, Layer.ADD)
def garrison(setting: Setting, siting: Siting, yards: tuple[Yard, ...]) -> tuple[Yard, ...]:
    zone, place = siting.state.zone(siting.zone), siting.state.board.places[siting.zone]
    occupied = zone.owner == "japan" and (
        place.original in ("india", "china") or place.name in INDIAN
    )
    # A factory that can make it leaves the rule unused, and so unrevealed.
    if yards or zone.sea or zone.units or (siting.power, siting.item) != ("japan", "infantry"):
        return yards
    return (Yard("The occupation", 1),) * occupied


by_word(rule, "axis", ("infantry",))
