import pytest
from msgspec.structs import replace

from tests.campaign.accounts import bare, refused
from tests.support.table import started

ON = "strategic-movement"


def japan(rules=ON, phase="noncombat_move"):
    game = bare("pacific-1940", rules).own("japan", "Anhwe")
    return game.put("Korea", "2 inf, 1 tank, 1 aa").put("Anhwe", "1 inf").start("japan", phase)


@pytest.mark.parametrize(
    ("unit", "goal"), [("infantry", "Jehol"), ("aa_gun", "Jehol"), ("tank", "Shantung")]
)
def test_a_land_unit_goes_one_further(unit, goal):
    assert japan().move(f"1 {unit}", "Korea", goal).units(goal) == {unit: 1}
    with refused("range is"):
        japan("").move(f"1 {unit}", "Korea", goal)


def test_but_not_two():
    with refused("range is 2"):
        japan().move("1 inf", "Korea", "Shantung", via="Manchuria, Jehol")


@pytest.mark.parametrize(("source", "goal"), [("Korea", "Chahar"), ("Chahar", "Korea")])
def test_conquered_land_at_either_end_spoils_it(source, goal):
    game = bare("pacific-1940", ON).own("japan", "Chahar").put("Chahar", "1 inf")
    game.put("Korea", "1 inf").start("japan", "noncombat_move")
    with refused("range is 1"):
        game.move("1 inf", source, goal)


def test_the_way_at_home_is_found_among_others_as_short():
    game = bare("pacific-1940", ON).own("japan", "Anhwe").put("Jehol", "1 inf")
    game.start("japan", "noncombat_move")
    with refused("range is 1"):
        game.move("1 inf", "Jehol", "Kiangsu", via="Anhwe")
    assert game.move("1 inf", "Jehol", "Kiangsu").units("Kiangsu") == {"infantry": 1}


def test_an_allys_original_land_counts_while_the_side_holds_it():
    def march(game):
        game.put("India", "1 inf").start("uk", "noncombat_move")
        game.state = replace(game.state, peace=())
        return game.move("1 inf", "India", "Yunnan")

    assert march(bare("pacific-1940", ON)).units("Yunnan") == {"infantry": 1}
    with refused("range is 1"):
        march(bare("pacific-1940", ON).own("japan", "Burma"))


def test_it_is_not_for_the_combat_move_nor_a_second_order():
    with refused("range is 1"):
        japan(phase="combat_move").attack("Chahar", "1 inf", "Korea")
    with refused("0 left"):
        japan().move("1 inf", "Korea", "Manchuria").move("1 inf", "Manchuria", "Anhwe")


def test_at_a_table_it_is_a_reminder():
    assert "one further" in started(f"board:pacific-1940 rules:{ON}").ok("@axis /buy 1 inf")
    assert "one further" not in started("board:pacific-1940").ok("@axis /buy 1 inf")
