from tests.missions.flying import Game
from tests.support.board import arranged, refusal

# Finland is 2 zones from Germany and 5 from Libya. Japan is more than 6 from Germany.
LIFT = "1 bomber from:Germany cargo:"


def test_it_cannot_be_flown_with_the_rule_off():
    assert "no mission in this game" in Game().refusal("airlift", "Finland", f"{LIFT}1 inf")


def test_it_is_done_at_once_and_the_bomber_may_fly_on():
    game = Game(rules="airlift")
    game.edit("Germany", "units:3 inf 1 bomber")
    report = game.mission("airlift", "Finland", f"{LIFT}2 inf")
    assert "Germany airlifts 2 infantry from Germany to Finland in 1 bomber" in report
    assert "fly on: 4 zones" in report
    assert (game.units("Germany"), game.units("Finland")) == ({"infantry": 1}, {"infantry": 2})


def test_one_infantry_goes_the_full_range_and_two_go_half():
    game = Game(rules="airlift")
    assert "range is 3" in game.refusal("airlift", "Libya", "1 bomber from:Finland cargo:2 inf")
    assert "airlifts 1 infantry" in game.mission("airlift", "Libya", "1 bomber 1 inf from:Finland")
    assert "range is 6" in game.refusal("airlift", "Japan", f"{LIFT}1 inf")


def test_a_detour_counts():
    game = Game(rules="airlift")
    assert "range is 3" in game.refusal("airlift", "Finland", f"{LIFT}2 inf via:Italy")


def test_the_load_is_two_infantry_at_most_and_there_are_no_escorts():
    game = Game(rules="airlift")
    assert "two infantry at most" in game.refusal("airlift", "Finland", f"{LIFT}3 inf")
    assert "Only infantry" in game.refusal("airlift", "Finland", f"{LIFT}1 art")
    assert "no escorts" in game.refusal("airlift", "Finland", f"{LIFT}1 inf escorts:1 ftr")
    assert "already" in game.refusal("airlift", "Germany", f"{LIFT}1 inf")


def test_it_waits_for_non_combat_and_goes_to_land_held_since_the_turn_began():
    game = Game(rules="airlift")
    assert "friendly" in game.refusal("airlift", "Karelia", f"{LIFT}1 inf")
    game.attack("Karelia", "1 inf from:Finland")
    assert "non-combat" in game.refusal("airlift", "Finland", f"{LIFT}1 inf")
    game.fight()
    assert "friendly" in game.refusal("airlift", "Karelia", f"{LIFT}1 inf")


def airport(rules="airlift"):
    forces = {"France": ("germany", "1 bomber, 2 inf")}
    return arranged(rules, forces).start("germany", "noncombat_move")


def test_on_the_board_the_bomber_stays_and_flies_on_with_what_is_left():
    board = airport().mission("airlift", "Finland", "1 bomber", cargo="1 inf")
    assert board.units("Finland") == {"bomber": 1, "infantry": 1}
    assert "have moved" in refusal(board.move, "1 inf", "Finland", "Norway")
    assert "has 3 left" in refusal(board.move, "1 bomber", "Finland", "Libya")
    assert board.move("1 bomber", "Finland", "Germany").units("Germany") == {"bomber": 1}
    assert "no mission" in refusal(airport("").mission, "airlift", "Finland", "1 bomber")


def test_on_the_board_two_infantry_go_half_as_far_by_the_real_route():
    board = airport()
    assert "range is 3" in refusal(
        board.mission, "airlift", "Finland", "1 bomber, 2 inf", via="Poland"
    )
    assert board.mission("airlift", "Finland", "1 bomber, 2 inf").units("France") == {}


def test_on_the_board_the_infantry_must_be_there_and_unmoved():
    board = airport().move("2 inf", "France", "Germany").move("1 bomber", "France", "Germany")
    assert "have moved" in refusal(
        board.mission, "airlift", "Finland", "1 bomber", "Germany", cargo="1 inf"
    )
