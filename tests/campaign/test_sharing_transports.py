"""A landing that is ordered in parts uses the transports as if it were ordered at once."""

from tests.support.board import Board, arranged, refusal


def test_infantry_that_is_ordered_first_leaves_room_for_the_tanks():
    forces = {"uk": ("uk", "2 inf 2 tanks"), "sz2": ("uk", "2 trn"), "norway": ("germany", "1 inf")}
    game = arranged("", forces).start("uk", "combat_move")
    game.attack("norway", "2 inf", "uk").attack("norway", "2 tanks", "uk")
    assert game.units("sz3") == {"transport": 2, "infantry": 2, "tank": 2}


def test_one_transport_calls_at_a_second_port_that_is_off_its_first_way():
    for ports in (("japan", "kiangsu"), ("kiangsu", "japan")):
        forces = dict.fromkeys(ports, ("japan", "1 inf")) | {"sz62": ("japan", "2 trn")}
        game = arranged("", forces).start("japan", "combat_move")
        for port in ports:
            game.attack("phil", "1 inf", port)
        assert game.units("sz50") == {"transport": 1, "infantry": 2}, ports


def test_troops_that_no_order_of_boarding_can_carry_are_refused():
    game = arranged("", {"uk": ("uk", "2 tanks"), "sz2": ("uk", "1 trn")})
    game.start("uk", "combat_move").attack("norway", "1 tank", "uk")
    assert "No transport with room" in refusal(game.attack, "norway", "1 tank", "uk")


def test_a_source_is_not_asked_for_when_the_others_are_in_the_battle_or_could_not_land():
    game = Board().start("germany", "combat_move").attack("sz2", "1 sub", "sz7")
    game.attack("sz2", "1 sub 1 ftr")
    assert game.units("sz2", "germany") == {"submarine": 2, "fighter": 1}
    assert "fighter" not in game.units("norway")
