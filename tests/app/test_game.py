"""`/game`: seats, status, the log and the end."""

import pytest

from tests.support.table import Channel, started

ATTACK = "@axis /attack zone:Kiev units:1 tank defenders:1 inf against:ussr power:germany"
IN_PLAY = ["/attack zone:Kiev units:1 inf", "/fight", "/retreat", "/answer default", "/done"]


@pytest.mark.parametrize(
    "line",
    [*IN_PLAY, "/orders", "/edit zone:Kiev", "/game join uk"]
    + [f"/game {name}" for name in ("leave", "start", "status", "log", "end")],
)
def test_without_a_game_the_way_forward_is_named(line):
    assert "/game new" in Channel().refused(line)


@pytest.mark.parametrize("line", IN_PLAY)
def test_nothing_is_played_before_the_start_or_after_the_end(line):
    channel = Channel()
    channel.ok("/game new")
    channel.ok("/game join all")
    assert "/game start" in channel.refused(line)
    channel.ok("/game end confirm:yes")
    assert "has ended" in channel.refused(line)


@pytest.mark.parametrize(
    ("options", "reason"),
    [("board:mars", "aa50-1941"), ("board:1942 edition:1940", "board:open"), ("style:x", "table")],
)
def test_a_game_that_cannot_be_is_not_opened(options, reason):
    assert reason in Channel().refused(f"/game new {options}")


def test_the_open_board_has_its_editions_powers():
    channel = Channel()
    channel.ok("/game new board:open edition:1942")
    assert "@ann plays Germany and Japan." in channel.ok("@ann /game join axis")
    assert "italy" in channel.refused("@bob /game join italy").lower()


def test_a_game_starts_once_each_side_has_a_player():
    channel = Channel()
    channel.ok("@ann /game new")
    channel.ok("@ann /game join germany")
    assert "The Allies have no player" in channel.refused("@ann /game start")
    assert "played by @ann" in channel.refused("@bob /game join germany")
    channel.ok("@bob /game join ussr, uk")
    assert "/game join" in channel.refused("@cat /game start")
    channel.ok("@bob /game start")
    assert "started already" in channel.refused("@ann /game start")


def test_a_seat_is_free_once_it_is_left():
    channel = started()
    assert "played by @allies" in channel.refused("@axis /game leave uk")
    channel.ok("@allies /game leave uk")
    assert "your enemy" in channel.refused("@axis /game join uk")
    assert "@cat plays UK." in channel.ok("@cat /game join all")


def test_status_follows_the_turn():
    def status():
        data = channel.data("/game status")
        assert set(data) == {"round", "turn", "phase", "waiting", "ipcs", "income"}
        return data["round"], data["turn"], data["waiting"]

    channel = started()
    assert status() == (1, None, [])
    channel.ok(ATTACK)
    assert status() == (1, "germany", ["germany"])
    channel.ok("@axis /fight")
    assert status() == (1, "germany", ["ussr"])
    channel.ok("@allies /answer default", 1, 6)
    assert status() == (1, "germany", [])
    channel.ok("@axis /done")
    channel.ok(ATTACK.replace("Kiev", "Minsk"))
    assert status() == (2, "germany", ["germany"])


def test_a_conquest_moves_income():
    channel = started("board:1942")
    printed = {"ussr": 24, "germany": 41, "uk": 31, "japan": 30, "us": 42}
    assert channel.data("/game status")["income"] == printed
    channel.ok("@allies /attack zone:west russia units:1 tank from:russia defenders:1 inf")
    channel.ok("@allies /fight")
    channel.ok("@axis /answer default", 1, 6)
    assert channel.data("/game status")["income"] == printed | {"ussr": 26, "germany": 39}


def test_the_log_lists_every_step_in_order_and_outlasts_the_game():
    channel = started()
    channel.ok(ATTACK)
    channel.ok("@axis /fight")
    channel.ok("@allies /answer default", 3, 5)
    channel.ok("@axis /done")
    channel.ok("@gm /game end confirm:yes")
    log = channel.ok("/game log")
    steps = ["starts", "attack on Kiev", "at 3: [3]", "at 2: 5", "ends its turn", "ends the game"]
    places = [log.index(step) for step in steps]
    assert places == sorted(places)


def test_the_log_has_pages():
    channel = started()
    for _ in range(10):
        channel.ok("/roll 1d6", 1)
    assert "opens a game" not in channel.ok("/game log")
    assert "opens a game" in channel.ok("/game log page:2")
    assert "pages 1 (the newest) to 2" in channel.refused("/game log page:3")


def test_only_the_master_ends_a_game_and_he_is_asked_first():
    channel = started()
    assert "Only the game master" in channel.refused("@axis /game end")
    assert "for good?" in channel.ok("@gm /game end")
    channel.refused("@axis /answer yes")
    assert "goes on" in channel.ok("@gm /answer no")
    channel.refused("@gm /answer yes")
    channel.ok("@gm /game end")
    assert "ends the game" in channel.ok("@gm /answer yes")
    channel.ok("@axis /game new")


def test_a_default_meant_for_a_battle_does_not_end_the_game():
    channel = started(axis="axis", gm="allies")
    channel.ok(ATTACK)
    channel.ok("@axis /fight")
    channel.ok("@gm /game end")
    assert "Germany takes Kiev" in channel.ok("@gm /answer default", 1, 6)
