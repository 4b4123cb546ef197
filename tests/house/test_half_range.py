import pytest

from rules.errors import Illegal
from tests.support.board import Board
from tests.support.table import started

RULE = "half-range"


def flying(rules=RULE, units="1 fighter, 1 bomber", board="aa50-1941", base="Germany"):
    game = Board(board, rules, empty=True).put(base, units)
    if board == "aa50-1941":
        for zone in ("East Poland", "Belorussia", "Russia"):
            game.put(zone, "1 inf")
    return game


def ranges(game, zone):
    return [g.moves for g in game.state.zone(game.name(zone)).units if g.owner == "germany"]


@pytest.mark.parametrize(
    ("unit", "near", "far"),
    [("fighter", "East Poland", "Belorussia"), ("bomber", "Belorussia", "Russia")],
)
def test_the_combat_move_is_half_the_range_at_most(unit, near, far):
    def attack(rules, zone):
        game = flying(rules).own("germany", "Eastern Ukraine").start("germany", "combat_move")
        return game.attack(zone, f"1 {unit}", "Germany").units(zone, "germany")

    assert attack(RULE, near) == attack("", far) == {unit: 1}
    with pytest.raises(Illegal, match=r"range is . \(half-range\)"):
        attack(RULE, far)


def test_so_is_a_mission():
    game = flying().own("germany", "Belorussia").start("germany", "combat_move")
    with pytest.raises(Illegal, match="range is 3"):
        game.mission("raid", "Russia", "1 bomber", "Germany")


def test_only_the_other_half_is_left_afterwards():
    def won(rules):
        game = flying(rules, base="Poland").start("germany", "combat_move")
        return game.attack("East Poland", "1 bomber", "Poland").fight("1 6")

    assert (ranges(won(RULE), "East Poland"), ranges(won(""), "East Poland")) == ([3], [5])
    won("").move("1 bomber", "East Poland", "Morocco")
    with pytest.raises(Illegal, match="it has 3 left"):
        won(RULE).move("1 bomber", "East Poland", "Morocco")


def test_with_no_combat_move_all_of_it_is_used():
    game = flying(base="East Poland", units="1 german bomber").own("germany", "East Poland")
    game.put("East Poland", "1 bomber").start("germany", "noncombat_move")
    assert game.move("1 bomber", "East Poland", "Morocco").units("Morocco") == {"bomber": 1}


def test_an_odd_point_goes_to_the_way_home():
    game = flying(board="europe-1940", base="Western Germany")
    game.put("France", "1 inf").put("sz104", "1 uk destroyer").start("germany", "combat_move")
    with pytest.raises(Illegal, match="range is 2"):
        game.attack("sz104", "1 fighter", "Western Germany")
    assert ranges(game.attack("France", "1 fighter", "Western Germany"), "France") == [3]


@pytest.mark.parametrize("others", ["", "air-needs-ground"])
def test_aircraft_that_retreat_have_all_their_unspent_range(others):
    game = flying(f"{RULE}, {others}", base="Poland").orders("germany", "retreat after round 1")
    game.start("germany", "combat_move").attack("East Poland", "1 fighter, 1 bomber", "Poland")
    assert sorted(ranges(game, "East Poland")) == [2, 3]
    assert sorted(ranges(game.fight("66" if others else "66 6"), "East Poland")) == [3, 5]


def test_a_table_is_reminded_of_the_distances():
    channel = started(f"rules:{RULE}")
    assert "Half range" not in channel.ok("@axis /attack zone:Karelia units:1 inf from:Finland")
    text = channel.ok("@axis /attack zone:Karelia units:1 fighter 1 bomber")
    assert "Half range: fighters 2 out and 2 home, bombers 3 out and 3 home." in text
