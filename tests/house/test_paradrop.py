from tests.missions.flying import Game
from tests.support.board import arranged, refusal

ZONE = "Archangel"


def test_it_cannot_be_flown_with_the_rule_off():
    assert "no mission in this game" in Game().refusal("paradrop", ZONE, "1 bomber")


def test_each_bomber_carries_one_infantry():
    game = Game(rules="paradrop")
    assert "one infantry" in game.refusal("paradrop", ZONE, "1 bomber cargo:2 inf")
    assert "Only infantry" in game.refusal("paradrop", ZONE, "1 bomber cargo:1 tank")
    assert "carrying 2 infantry" in game.mission("paradrop", ZONE, "2 bombers")


def test_both_leave_one_territory_and_only_the_infantry_fights_and_stays():
    game = Game(rules="paradrop")
    game.edit("Finland", "units:2 inf 1 bomber")
    game.fly("paradrop", ZONE, "1 bomber from:Finland defenders:1 inf", "2 6")
    assert game.owner(ZONE) == "germany"
    assert game.units(ZONE) == game.units("Finland") == {"infantry": 1}


def test_the_infantry_is_lost_with_a_bomber_that_aa_hits():
    game = Game(rules="paradrop")
    assert "lost 1 infantry, 1 bomber" in game.fly(
        "paradrop", ZONE, "2 bombers defenders:1 aa", "16"
    )
    assert game.units(ZONE)["infantry"] == 1


def test_the_infantry_is_lost_with_a_bomber_that_an_interceptor_hits():
    game = Game(rules="paradrop")
    report = game.fly("paradrop", ZONE, "1 bomber defenders:1 fighter", "2 2")
    assert "lost 1 infantry, 1 bomber" in report
    assert game.owner(ZONE) == "ussr"


def test_an_escort_takes_the_hit_and_the_interceptor_then_defends():
    game = Game(rules="paradrop")
    report = game.fly("paradrop", ZONE, "1 bomber escorts:1 ftr defenders:1 ftr", "66 2 6 4")
    assert "Dropped into Archangel: 1 infantry" in report
    assert "USSR holds" in report


def test_it_attacks_at_2_for_three_rounds_and_then_at_1():
    game = Game(rules="paradrop")
    report = game.fly("paradrop", ZONE, "1 bomber defenders:1 inf", "36 36 36 26 16")
    assert report.count("1 infantry at 2 (paradrop)") == 3
    assert "Round 5" in report


def test_artillery_supports_other_infantry_and_adds_nothing_to_the_2():
    game = Game(rules="paradrop")
    game.attack("Karelia", "1 inf 1 art from:Finland defenders:1 inf")
    report = game.fly("paradrop", "Karelia", "1 bomber", "233 6")
    assert report.count("1 infantry at 2 (") == 2


def test_a_drop_opens_no_line_of_retreat():
    game = Game(rules="paradrop")
    game.say("/orders text:retreat after round 1")
    report = game.fly("paradrop", "Karelia", "1 bomber from:Finland defenders:1 inf", "66 26")
    assert "Germany takes Karelia" in report


def airborne(units="1 bomber, 1 inf"):
    return arranged("paradrop", {"Poland": ("germany", units)}).start("germany", "combat_move")


def test_on_the_board_the_infantry_leaves_its_territory_and_the_bomber_flies_home():
    board = airborne().mission("paradrop", ZONE, "1 bomber").fight()
    assert (board.owner(ZONE), board.units("Poland")) == ("germany", {})
    assert "has 3 left" in refusal(board.move, "1 bomber", ZONE, "France")
    assert board.move("1 bomber", ZONE, "Poland").units(ZONE) == {"infantry": 1}


def test_on_the_board_no_paratrooper_is_conjured_or_fetched_from_elsewhere():
    board = airborne("1 bomber").put("Germany", "1 inf")
    assert "1 infantry from Poland" in refusal(
        board.mission, "paradrop", ZONE, "1 bomber", "Poland"
    )
    assert "has none free" in refusal(board.mission, "paradrop", ZONE, "1 bomber, 1 inf")


def test_on_the_board_a_drop_needs_the_range_to_get_back():
    assert "nowhere to land" in refusal(airborne().mission, "paradrop", "Urals", "1 bomber")


def test_on_the_board_a_drop_relieves_a_contested_territory_of_ones_own():
    forces = {"Germany": ("germany", "1 bomber, 1 inf"), "Poland": ("ussr", "1 inf, 1 German inf")}
    board = arranged("paradrop, combat-zones", forces).change("Poland", contested=True)
    board.start("germany", "combat_move").mission("paradrop", "Poland", "1 bomber").fight("62 6")
    assert board.units("Poland") == {"infantry": 2, "bomber": 1}
    assert not board.state.zone("Poland").contested


def test_on_the_board_the_infantry_falls_with_its_bomber_and_only_with_the_rule():
    def fly(rules):
        board = arranged(
            rules, {"Poland": ("germany", "1 bomber, 1 inf"), "Karelia": ("ussr", "1 ftr")}
        )
        board.start("germany", "combat_move").orders("ussr", "intercept all")
        return board.mission("paradrop", "Karelia", "1 bomber")

    board = fly("paradrop").fight("6 1")
    assert (board.units("Karelia"), board.units("Poland")) == ({"fighter": 1}, {})
    assert "no mission" in refusal(fly, "")
