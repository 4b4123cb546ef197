from rules.campaign.hooks import YARDS, Siting
from rules.campaign.position import held
from rules.hooks import Layer, Rule, Setting
from rules.house.pacific_variants.panama_canal import crippled
from rules.house.pacific_variants.playing import by_word
from rules.limits import UNITS_A_SIDE
from rules.state import Yard
from rules.zones import coast

rule = Rule(
    "flexible-deployment",
    "Flexible deployment",
    "New US ships may be placed at Hawaii or the Line Islands, and new British ships at New South "
    "Wales.",
    rulings=("Any number may, if the Allies have held the place since the turn began.",),
    conflicts=("capital-shipyards",),
    requires=("us",),
    table="A reminder with a purchase. If it is secret, /variant play:yes reveals it.",
    switch=True,
)

SHIPS = ("submarine", "transport", "destroyer", "cruiser", "carrier", "battleship")
AMERICAN = ("Hawaiian", "Hawaiian Islands", "Line", "Line Islands")
BRITISH = ("New South Wales",)
STATIONS = {"us": AMERICAN, "india": BRITISH, "australia": BRITISH, "uk": BRITISH, "anzac": BRITISH}


@rule.on(YARDS, Layer.ADD)
def stations(setting: Setting, siting: Siting, yards: tuple[Yard, ...]) -> tuple[Yard, ...]:
    state, power, unit = siting.state, siting.power, siting.state.ruleset.units.get(siting.item)
    if not (unit and unit.domain == "sea" and state.zone(siting.zone).sea):
        return yards
    # A factory with no limit leaves the rule unused, and so unrevealed.
    if (power == "us" and crippled(state)) or any(yard.room == UNITS_A_SIDE for yard in yards):
        return yards
    near = (zone for zone in coast(state, siting.zone) if zone in STATIONS.get(power, ()))
    return (
        *yards,
        *(Yard(f"Deployment at {z}", UNITS_A_SIDE) for z in near if held(state, power, z)),
    )


by_word(rule, "allies", SHIPS)
