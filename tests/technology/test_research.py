"""Paying for dice, rolling them, and the charts."""

import pytest

from rules.errors import Illegal, Malformed
from rules.technology.advances import CHARTS, known, progress
from rules.technology.researching import Research
from tests.support.board import Board
from tests.support.core import MODES, notes
from tests.support.table import started
from tests.technology.laboratory import EDITIONS, board

IN_ORDER = {
    "1": "advanced-artillery rocket-attack paratroopers increased-production war-bonds mechanized",
    "2": "super-submarines jet-fighters improved-shipyards radar long-range-aircraft heavy-bombing",
}


def buying(edition="aa50", advances="", **options):
    return board(edition, advances, **options).start("germany", ipcs={"germany": 30})


def research(game, count, chart="", dice="", purse="germany"):
    return game.send(Research(purse, str(count), chart), dice)


def researchers(game):
    return progress(game.state).researchers["germany"]


def test_it_is_off_by_default_and_only_in_two_editions():
    with pytest.raises(Illegal, match="/rules on technology"):
        research(Board().start(), 1)
    for other in ("1942", "pacific-2001"):
        with pytest.raises(Illegal, match="needs research"):
            Board(other, "technology")


@pytest.mark.parametrize("edition", EDITIONS)
@pytest.mark.parametrize("chart", IN_ORDER)
def test_a_six_gives_the_advance_rolled_on_the_chart(edition, chart):
    for face, advance in enumerate(IN_ORDER[chart].split(), 1):
        game = research(buying(edition), 2, chart, f"16 {face}")
        assert known(game.state, "germany") == (advance,)
        assert (game.state.ipcs["germany"], game.asked) == (20, [])
        assert known(game.state, "italy") == ()


@pytest.mark.parametrize("mode", MODES)
def test_the_dice_are_real_in_every_mode_and_two_sixes_give_one_advance(mode):
    assert known(research(buying(mode=mode), 2, "2", "66 4").state, "germany") == ("radar",)


def test_the_chart_is_asked_for_only_after_a_success():
    assert research(buying(), 1, dice="5").asked == []
    game = research(buying(), 1, dice="6")
    assert game.asked == [("which-chart", "germany")]
    assert known(game.answer("Chart 2", "4").state, "germany") == ("radar",)


def test_a_duplicate_is_rolled_again():
    game = research(buying(advances="radar"), 1, "2", "6 4 4 2")
    assert known(game.state, "germany") == ("radar", "jet-fighters")


def test_nothing_is_asked_or_rolled_when_one_advance_is_left():
    most = ", ".join(advance.id for advance in CHARTS[1] + CHARTS[2][1:])
    with pytest.raises(Illegal, match="all of chart 1"):
        research(buying(advances=most), 1, "1")
    game = research(buying(advances=most), 1, dice="6")
    assert known(game.state, "germany")[-1] == "super-submarines"
    with pytest.raises(Illegal, match="every advance"):
        research(game.next_turn_of("germany"), 1)


def test_a_researcher_who_fails_is_kept_and_one_who_succeeds_is_not():
    """TripleA's scenario: a 4, then a 6."""
    game = research(buying(), 1, dice="4")
    assert researchers(game) == 1
    research(game.next_turn_of("germany"), 0, "1", "6 5")
    assert (researchers(game), game.state.ipcs["germany"]) == (0, 25)


def test_new_dice_join_the_kept_ones():
    game = research(buying(), 2, dice="12").next_turn_of("germany")
    assert researchers(research(game, 1, dice="345")) == 3


def test_kept_researchers_roll_by_themselves_once_a_turn():
    game = research(buying().put("Poland", "1 inf"), 2, dice="12").done()
    game.next_turn_of("germany").done("16").answer("2", "1")
    assert known(game.state, "germany") == ("super-submarines",)
    assert game.phase == "combat_move"


def test_in_1940_failed_dice_are_lost():
    game = research(buying("1940"), 2, dice="12")
    assert researchers(game) == 0
    with pytest.raises(Illegal, match="from 1 to"):
        research(game.next_turn_of("germany"), 0)


def test_an_advance_applies_at_once():
    game = research(buying(), 1, "2", "6 3").buy("1 battleship")
    assert game.state.ipcs["germany"] == 30 - 5 - 17


@pytest.mark.parametrize(
    ("count", "chart", "why"),
    [(7, "", "costs 35 IPCs"), ("lots", "", "how many"), (-1, "", "how many"), (1, "3", "1 or 2")],
)
def test_bad_orders_are_refused(count, chart, why):
    with pytest.raises((Illegal, Malformed), match=why):
        research(buying(), count, chart)


def test_it_is_once_a_turn_in_the_purchase_phase_and_needs_the_capital():
    with pytest.raises(Illegal, match="has rolled"):
        research(research(buying(), 1, dice="1"), 1)
    with pytest.raises(Illegal, match="purchase phase"):
        research(buying().put("Poland", "1 inf").done(), 1)
    with pytest.raises(Illegal, match="capital is lost"):
        research(buying().own("uk", "Germany"), 1)


def test_china_does_not_research_and_the_british_treasuries_share():
    with pytest.raises(Illegal, match="China does not"):
        research(Board("global-1940", "technology").start("china"), 1, purse="china")
    game = research(Board("global-1940", "technology").start("uk"), 4, "", "1111", "uk_pacific")
    assert (game.state.ipcs["uk"], game.state.ipcs["uk_pacific"]) == (28 - 3, 0)
    assert "3 from UK" in notes(game)


def test_by_command_and_in_the_status():
    channel = started("style:board rules:technology")
    assert "gains radar" in channel.ok("@axis /research dice:2 chart:2", 1, 6, 4)
    channel.ok("@gm /edit turn:ussr")
    channel.ok("@allies /research 3 dice", 1, 2, 3)
    status = channel.ok("@axis /game status")
    assert "Technology, Germany: radar." in status
    assert "Technology, USSR: 3 researchers." in status


def test_a_table_holds_no_money_and_its_researchers_are_not_forgotten():
    channel = started("rules:technology")
    assert "for 10 IPCs" in channel.ok("@axis /research dice:2 power:germany", 1, 2)
    assert "Germany pays 10 IPCs" in channel.ok("@axis /done")
    assert "2 researchers will roll" in channel.ok("@axis /buy units:1 inf power:germany")
    assert "which chart" in channel.ok("@axis /done", 6, 1)
    channel.ok("@allies /attack zone:Finland units:1 inf from:Karelia")
    assert "gains jet fighters" in channel.ok("@axis /answer 2", 2)
    assert not channel.state.ipcs


def test_at_a_table_it_comes_before_attacks():
    channel = started("rules:technology")
    channel.ok("@axis /attack zone:Karelia units:1 inf from:Finland")
    assert "before attacks" in channel.refused("@axis /research 1")


def test_only_the_game_master_sets_advances():
    channel = started("rules:technology")
    assert "game master" in channel.refused("@axis /research advances:radar power:germany")
    text = channel.ok("@gm /research advances:Radar, heavy bombers and rockets power:uk")
    assert "UK has radar, heavy bombers, rockets" in text
    assert "no advance" in channel.ok("@gm /research advances:none power:uk")


@pytest.mark.parametrize("style", ["table", "board"])
def test_the_turn_form_rolls_for_research(style):
    channel = started(f"style:{style} rules:technology", ann="germany", bob="allies")
    channel.ok("@ann /turn text:research 2")
    assert "Germany researches: 1 2." in channel.ok("@ann /turn confirm:yes", 1, 2)
    assert researchers(channel) == 2
