"""War and peace in 1940."""

import pytest

from rules.campaign.politics.war import may_declare_on
from tests.campaign.accounts import bare, collect, refused, war
from tests.support.board import Board
from tests.support.table import started

AXIS = ["germany", "japan", "italy"]


def turn(power, round=1, board=None):
    return (board or bare("global-1940")).start(power, "combat_move", round)


def enemies(board, power):
    return {other for other in board.state.ruleset.powers if board.state.at_war(power, other)}


def test_who_is_at_war_at_the_start():
    board = turn("germany")
    assert enemies(board, "germany") == enemies(board, "italy") == {"uk", "anzac", "france"}
    assert enemies(board, "japan") == {"china", "france"}


def test_war_is_declared_in_the_combat_move():
    with refused("for the combat move"):
        war(Board("global-1940").start(), "ussr")


@pytest.mark.parametrize(("against", "why"), [("italy", "on your side"), ("uk", "already")])
def test_needless_declarations_are_refused(against, why):
    with refused(why):
        war(turn("germany"), against)


def test_powers_at_peace_keep_out_of_each_others_land_until_the_axis_declares():
    board = turn("germany", board=bare("global-1940").put("Poland", "1 inf"))
    with refused("at peace.*/war"):
        board.attack("Baltic States", "1 inf", "Poland")
    war(board, "ussr, us and china").attack("Baltic States", "1 inf", "Poland").fight()
    assert board.owner("Baltic States") == "germany"
    assert not board.state.at_war("italy", "ussr")


def test_powers_at_peace_ignore_each_others_ships():
    board = bare("global-1940").put("sz36", "1 transport", "japan").put("sz37", "1 bb", "uk")
    board.start("japan", "noncombat_move").move("1 transport", "sz36", "sz38", via="sz37")
    assert board.units("sz38") == {"transport": 1}


def test_the_uk_and_anzac_act_as_one_and_do_not_bring_in_the_us():
    board = war(turn("anzac"), "japan")
    assert enemies(board, "japan") == {"china", "france", "uk", "anzac"}
    assert may_declare_on(board.state, "us") == []


def test_entering_china_needs_war_with_japan():
    board = bare("global-1940").put("Burma", "1 inf")
    with refused("needs war with Japan"):
        board.start("uk", "noncombat_move").move("1 inf", "Burma", "Yunnan")
    war(board.next_turn_of("uk").until("combat_move"), "japan").until("noncombat_move")
    assert board.move("1 inf", "Burma", "Yunnan").units("Yunnan", "uk") == {"infantry": 1}


@pytest.mark.parametrize(
    ("power", "against", "open"),
    [("japan", "ussr", []), ("japan", "anzac", AXIS), ("germany", "us", AXIS[1:])],
)
def test_what_provokes_the_us(power, against, open):
    assert may_declare_on(war(turn(power), against).state, "us") == open


@pytest.mark.parametrize(
    ("lost", "us", "ussr"),
    [("Scotland", [], ["japan"]), ("Quebec", AXIS, ["japan"]), ("United Kingdom", AXIS, AXIS)],
)
def test_what_the_fall_of_a_territory_allows(lost, us, ussr):
    state = bare("global-1940").own("germany", lost).start().state
    assert (may_declare_on(state, "us"), may_declare_on(state, "ussr")) == (us, ussr)


def test_the_us_enters_the_war_when_it_collects_in_its_third_turn():
    assert may_declare_on(bare("global-1940").start("us", round=3).state, "us") == []
    assert collect(bare("global-1940").start("us", round=2), "us") == 52
    board = bare("global-1940").start("us", round=3)
    assert collect(board, "us") == 52 + 10 + 5 + 5 + 5
    assert enemies(board, "us") == set(AXIS)


def test_a_us_that_is_at_war_chooses_its_other_enemies_itself():
    board = war(turn("japan", 3), "us").next_turn_of("us").end_turn()
    assert enemies(board, "us") == {"japan"}


def test_at_war_the_minor_factories_of_the_us_become_major():
    board = war(turn("japan"), "us")
    for part in ("Eastern", "Central", "Western"):
        assert "factory_major" in board.state.zone(f"{part} United States").facilities
    assert board.state.ipcs["us"] == 52


@pytest.mark.parametrize(
    ("power", "source", "to", "allowed"),
    [
        ("us", "sz101", "sz102", True),
        ("us", "sz101", "sz89", True),
        ("us", "sz101", "sz106", False),
        ("us", "sz31", "sz32", False),
        ("us", "sz31", "sz48", True),
        ("japan", "sz14", "sz9", False),
        ("japan", "sz14", "sz8", False),
        ("japan", "sz14", "sz13", True),
    ],
)
def test_where_ships_may_stop_at_peace(power, source, to, allowed):
    board = bare("global-1940").put(source, "1 dd", power).start(power, "noncombat_move")
    if allowed:
        assert board.move("1 dd", source, to).units(to) == {"destroyer": 1}
    else:
        with refused("at peace"):
            board.move("1 dd", source, to)


@pytest.mark.parametrize(
    ("power", "source", "to"),
    [("us", "Alaska", "British Columbia"), ("uk", "British Columbia", "Alaska")],
)
def test_the_us_at_peace_keeps_to_itself(power, source, to):
    board = bare("global-1940").put(source, "1 inf").start(power, "noncombat_move")
    with refused("not at war"):
        board.move("1 inf", source, to)


@pytest.mark.parametrize("first", ["us", "uk", "anzac"])
def test_in_the_pacific_alone_aggression_gives_the_us_30_once(first):
    board = war(turn("japan", board=bare("pacific-1940")), first)
    assert board.state.ipcs["us"] == 17 + 30
    assert war(board, "all").state.ipcs["us"] == 17 + 30


def test_the_ussr_declares_in_europe_from_its_fourth_turn_or_once_attacked():
    with refused("may not declare in Europe"):
        war(turn("ussr", 3), "germany")
    assert enemies(war(turn("ussr", 4), "all"), "ussr") == set(AXIS)
    assert "italy" in may_declare_on(war(turn("germany"), "ussr").state, "ussr")


def test_transports_load_among_a_new_enemys_ships_only_in_that_turn():
    def landing(board):
        return board.attack("Philippines", "1 inf", "Kwangsi").attack("sz36", "1 dd", "sz36")

    board = (
        bare("global-1940")
        .put("Kwangsi", "1 inf")
        .put("sz36", "1 transport, 1 dd, 1 us dd", "japan")
    )
    war(turn("japan", board=board), "us")
    declared = board.state
    assert landing(board).state.turn.attack("Philippines")
    board.state = declared
    with refused("load"):
        landing(board.next_turn_of("japan").until("combat_move"))


def test_the_card_offers_war_only_while_a_declaration_is_open():
    channel = started("board:europe-1940 style:board")
    assert "/war" not in channel.ok("@axis /game status")
    assert "/war can declare on USSR or US." in channel.ok("@axis /done")
    assert "Germany declares war on USSR and US." in channel.ok("@axis /war all")
    assert "/war" not in channel.ok("@axis /game status")
    assert "Just /attack" in started("style:board").refused("@axis /war ussr")
