from tests.missions.flying import Game
from tests.support.board import arranged, refusal

SEA = "35 Sea Zone"


def patrolling():
    game = Game("pacific-2001", power="japan")
    game.edit("Ryukyu", "units:2 fighters")
    game.mission("patrol", SEA, "1 fighter from:Ryukyu")
    return game


def test_only_pacific_2001_prints_it():
    assert "patrol" in Game(power="japan").refusal("patrol", "sz62", "1 fighter")


def test_a_patrol_is_shown_until_it_lands_in_its_owner_s_next_turn():
    game = patrolling()
    game.next_turn()
    game.reply("/done power:us")
    assert "On patrol in 35 Sea Zone: 1 Japanese fighter" in game.say("/game status")
    assert "On patrol from Ryukyu" in game.say("/zone sz35")
    assert game.units("Ryukyu") == {"fighter": 1}
    assert "returns to Ryukyu" in game.attack("Philippines", "2 fighters from:Ryukyu")
    assert (game.units("Ryukyu"), game.units(SEA)) == ({"fighter": 2}, {})


def test_it_defends_normally():
    game = patrolling()
    game.next_turn()
    game.reply(f"/attack zone:{SEA} units:1 destroyer power:us")
    game.reply("/fight")
    assert "1 fighter at 4: [4]" in game.channel.ok("@axis /answer ready", 6, 4)
    assert game.units(SEA) == {"fighter": 1}


def test_the_sea_must_be_free_of_all_enemies_but_submarines():
    game = Game("pacific-2001", power="japan")
    game.edit(SEA, "units:1 US destroyer")
    assert "Enemy units" in game.refusal("patrol", SEA, "1 fighter from:Ryukyu")
    game.edit(SEA, "units:1 US submarine")
    assert "on patrol" in game.mission("patrol", SEA, "1 fighter from:Ryukyu")


def test_carriers_cannot_launch_one():
    refusal = Game("pacific-2001", power="japan").refusal("patrol", SEA, "1 fighter from:sz36")
    assert "friendly territory that touches" in refusal


def test_on_the_board_a_surfaced_submarine_bars_a_patrol_and_a_patrol_bars_ships():
    forces = {"Japan": ("japan", "1 ftr"), "sz36": ("us", "1 sub"), "sz23": ("us", "1 dd")}
    board = arranged("", forces, "pacific-2001").start("japan", "noncombat_move")
    assert "free of him" in refusal(board.mission, "patrol", "sz36", "1 ftr")
    board.put("sz36").mission("patrol", "sz36", "1 ftr").next_turn_of("us").until("noncombat_move")
    assert "the enemy holds it" in refusal(board.move, "1 dd", "sz23", "sz36", power="us")
