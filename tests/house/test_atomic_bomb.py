import pytest

from rules.campaign.position import value
from rules.game import new_game
from tests.app.test_summary import changes
from tests.campaign.accounts import bare, collect, refused, war
from tests.support.core import notes
from tests.support.table import started

ON = "atomic-bomb"


def armed(rules=ON, round=12, mode=""):
    game = bare("pacific-1940", rules, mode).own("us", "Iwo Jima")
    game.put("Iwo Jima", "4 bombers, 1 fighter").start("us", "combat_move", round=round)
    return war(game, "japan")


def later(game):
    return game.next_turn_of("us").until("combat_move")


def drop(game, dice="", bombers=1):
    """The dice are the AA's, each bomb's, and the one for surrender."""
    return game.mission(ON, "Japan", f"{bombers} bombers").fight(dice)


def damage(game):
    return game.state.zone("Japan").damage.get("factory_major", 0)


def test_the_first_bomb_comes_in_round_12_or_as_set():
    with refused("round 12"):
        drop(armed(round=11))
    with refused("no mission in this game"):
        drop(armed(""))
    assert damage(drop(armed(f"{ON} round=5", round=5), "6 111 1")) == 2


def test_one_comes_each_turn_and_they_can_be_stockpiled():
    with refused("1 bomb left"):
        drop(armed(), bombers=2)
    with refused("0 bombs left"):
        armed().mission(ON, "Japan", "1 bomber").mission(ON, "Japan", "1 bomber")
    game = drop(later(armed()), "66 111 111 1", bombers=2)
    assert (value(game.state, "Japan"), damage(game)) == (6, 4)
    with refused("1 bomb left"):
        drop(later(game), bombers=2)


def test_it_takes_a_us_bomber_and_a_major_japanese_factory():
    with refused("Only bombers"):
        armed().mission(ON, "Japan", "1 fighter")
    with refused("only major factories"):
        armed().change("Korea", facilities=("factory_minor",)).mission(ON, "Korea", "1 bomber")
    game = armed().put("Iwo Jima", "1 UK bomber").next_turn_of("uk").until("combat_move")
    with refused("Only the US"):
        war(game, "japan").mission(ON, "Japan", "1 bomber")


def test_one_die_is_a_lasting_cut_and_two_are_damage_until_japans_turn_is_over():
    game = drop(armed().change("Japan", damage={"factory_major": 1}), "6 253 1")
    assert (value(game.state, "Japan"), damage(game)) == (3, 6)
    game.next_turn_of("japan").buy("5 inf").until("mobilize")
    with refused("Japan places 4"):
        game.place("5 inf", "Japan")
    assert collect(game, "japan") == 26 - 1 - 5
    assert (value(game.state, "Japan"), damage(game)) == (3, 1)


def test_the_us_picks_the_die_if_it_asks_to():
    game = drop(armed().orders("us", "ask me"), "6 253")
    with refused("2, 5 or 3"):
        game.answer("4")
    game.answer("cut 2", "1")
    assert (value(game.state, "Japan"), damage(game)) == (6, 8)


def test_the_value_stops_at_zero_and_the_smallest_die_that_will_do_is_picked():
    game = drop(later(armed()), "66 611 624 1", bombers=2)
    assert (value(game.state, "Japan"), damage(game)) == (0, 2 + 10)


def test_a_bomb_is_lost_with_its_bomber_and_nobody_rolls_for_surrender():
    game = drop(armed(), "1")
    assert (value(game.state, "Japan"), damage(game)) == (8, 0)
    with refused("1 bomb left"):
        drop(later(game.end_turn()), bombers=2)


def test_it_is_a_raid_that_fighters_intercept():
    game = drop(armed().put("Japan", "1 fighter"), "6 1")
    assert "no bomb falls" in notes(game)


@pytest.mark.parametrize(("bombs", "least"), [(1, 6), (2, 5), (3, 4)])
def test_japan_surrenders_on_one_less_for_each_bomb_with_one_roll_a_turn(bombs, least):
    def winner(face):
        game = armed()
        for _ in range(bombs - 1):
            later(game)
        return drop(game, f"{'6' * bombs} {'111 ' * bombs} {face}", bombs).state.winner

    assert (winner(least - 1), winner(least)) == ("", "allies")


def test_bombs_of_earlier_turns_count_and_the_ladder_can_be_set():
    game = drop(armed(f"{ON} surrender-on=[6, 2]"), "6 111 5")
    assert drop(later(game.end_turn()), "6 111 2").state.winner == "allies"
    assert not drop(armed(f"{ON} surrender-on=7"), "6 111").state.winner
    with refused("a list of 1, 2"):
        new_game("pacific-1940", rules=f"{ON} surrender-on=6/8")


def test_without_luck_only_surrender_is_rolled():
    game = drop(armed(mode="no-luck"), "1")
    assert (value(game.state, "Japan"), damage(game)) == (4, 7)


@pytest.mark.parametrize("board", ["pacific-1940", "open edition:1940"])
def test_at_a_table_the_referee_counts_and_rolls(board):
    channel = started(f"board:{board} rules:{ON} round=1")
    channel.ok(f"@allies /mission kind:{ON} zone:Japan units:1 bomber defenders:none power:us")
    channel.ok("@allies /fight")
    assert "loses 5 IPCs of its value" in channel.ok("@axis /answer ready", 6, 2, 5, 3)
    assert "The Allies win: Japan surrenders" in channel.ok("@allies /done", 6)
    assert "has 0 damage" in channel.ok("@axis /done power:japan")


def test_a_table_s_summary_has_the_loss_of_value_and_of_income():
    channel = started(f"board:pacific-1940 rules:{ON} round=1")
    channel.ok(f"@allies /mission kind:{ON} zone:Japan units:1 bomber defenders:none power:us")
    channel.ok("@allies /fight")
    channel.ok("@axis /answer ready", 6, 2, 5, 3)
    board = changes(channel.ok("@allies /done", 1))
    assert "Mark it as worth 5 IPCs less" in board["Japan"]
    assert "Income: Japan 21, was 26" in board["IPCs"]
