import pytest

from rules.errors import Illegal
from rules.house.pacific_variants.playing import PlayVariant
from rules.zones import coast
from tests.support.board import Board

RULES = "lean-economy, flexible-deployment"


def placed(game, power, territory, units="1 sub"):
    sea = coast(game.state, territory)[0]
    game.put(sea, "none").buy(units, power).until("mobilize").place(units, sea, power)
    return game.units(sea, power)


@pytest.mark.parametrize(
    ("power", "territory"), [("us", "Hawaiian"), ("us", "Line"), ("india", "New South Wales")]
)
def test_ships_are_placed_far_from_their_factories(power, territory):
    assert placed(Board("pacific-2001", RULES).start(power), power, territory) == {"submarine": 1}
    with pytest.raises(Illegal, match="no factory"):
        placed(Board("pacific-2001", "lean-economy").start(power), power, territory)


def test_the_place_must_be_allied_and_the_power_s_own_station():
    with pytest.raises(Illegal):
        placed(Board("pacific-2001", RULES).own("japan", "Line").start("us"), "us", "Line")
    with pytest.raises(Illegal):
        placed(Board("pacific-2001", RULES).start("india"), "india", "Line")


def test_the_panama_canal_takes_it_from_the_us_alone():
    def crippled():
        game = Board("pacific-2001", f"{RULES}, panama-canal").start("japan")
        return game.send(PlayVariant("japan"))

    assert placed(crippled().next_turn_of("india"), "india", "New South Wales")
    game = crippled().next_turn_of("us").buy("1 sub", "us").end_turn().next_turn_of("us")
    with pytest.raises(Illegal, match="no factory"):
        game.until("mobilize").place("1 sub", coast(game.state, "Line")[0], "us")
