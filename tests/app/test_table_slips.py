"""What players at a table type in passing, and what the referee then tells them."""

import pytest

from rules.engine import questions
from rules.officers.awards import Claim, Offer
from rules.officers.corps import corps
from tests.app.test_summary import changes
from tests.support.table import started

BOARD = "board:aa50-1942"
WIN = (1, 6, 6, 6)


def open_questions(channel, kind):
    return [question for question in questions(channel.state) if isinstance(question, kind)]


def with_an_award(kind):
    """Japan has taken Fukien, and may claim an award, or has claimed it and may take it."""
    channel = started(f"{BOARD} rules:officers")
    channel.ok("@axis /attack zone:Fukien units:3 inf from:Kiangsu defenders:1 inf")
    channel.ok("@axis /answer ask")
    channel.ok("@allies /answer ready", *WIN)
    if kind is Offer:
        channel.ok("@axis /answer yes")
    assert open_questions(channel, kind)
    return channel


@pytest.mark.parametrize("kind", [Claim, Offer])
def test_words_for_a_defenders_card_never_settle_an_award(kind):
    channel = with_an_award(kind)
    for words in ("1 inf 1 aa 2 ftr", "no intercept", "none"):
        channel.refused(f"@axis /answer {words}")
    channel.ok("@axis /answer no")
    assert not open_questions(channel, kind)


def test_a_sealed_choice_does_not_decline_an_exchange():
    channel = started(f"{BOARD} rules:chain-of-command")
    channel.ok("@gm /officer appoint power:uk rank:2 zone:Egypt")
    channel.ok("@gm /edit officer:1 captor:germany zone:Poland")
    channel.ok("@axis /pow exchange officer:1 for:nothing")
    assert "accept or decline" in channel.refused("@allies /answer no scramble")
    channel.ok("@allies /answer accept")
    assert not corps(channel.state).camps


def test_none_goes_to_the_card_while_an_award_is_open():
    channel = with_an_award(Offer)
    channel.ok("@axis /done")
    channel.ok("@allies /attack zone:Manchuria units:1 inf from:Buryatia")
    channel.ok("@allies /fight")
    channel.ok("@axis /answer none")
    assert channel.state.owner("Manchuria") != "japan"
    assert open_questions(channel, Offer)


@pytest.mark.parametrize(("words", "left"), [("none", 0), ("nothing", 0), ("2 inf", 2)])
def test_a_bare_answer_is_for_the_one_zone_that_is_asked_about(words, left):
    channel = started(BOARD)
    channel.ok("@gm /edit zone:Fukien units:1 inf")
    channel.ok("@axis /attack zone:Fukien units:1 inf from:Kiangsu")
    channel.ok("@axis /attack zone:Suiyuan units:1 inf from:Manchuria")
    assert "What defends Suiyuan?" in channel.ok("@axis /fight")
    channel.ok(f"@allies /answer {words}", *[1, 6] * (not left))
    if left:
        forces = [sum(g.count for g in attack.defenders) for attack in channel.state.turn.targets]
        assert forces == [1, left]
    else:
        assert channel.state.owner("Suiyuan") == channel.state.owner("Fukien") == "japan"


def test_a_guard_who_stays_is_asked_about_once():
    channel = started(f"{BOARD} rules:chain-of-command")
    channel.ok("@gm /officer appoint power:uk rank:2 zone:India")
    channel.ok("@gm /edit officer:1 captor:japan zone:Burma")
    channel.ok("@axis /attack zone:Yunnan units:2 inf from:Burma")
    assert "does the guard stay?" in channel.ok("@axis /fight")
    channel.ok("@axis /answer stays")
    assert "If the guard leaves" not in channel.ok("@allies /answer 1 inf")
    assert "Japan takes Yunnan" in channel.ok("@axis /fight", 1, 6, 6)
    assert channel.data("/zone Burma")["units"] == {"japan": {"infantry": 1}}
    assert corps(channel.state).camp("Burma")


LANDING = "@axis /attack zone:Egypt units:2 inf from Italy via sz15 vs none as Italy"
ESCORT = "@axis /attack zone:sz15 units:1 ca from sz14 vs none as Italy"


@pytest.mark.parametrize("lines", [(LANDING, ESCORT), (ESCORT, LANDING)])
def test_escorts_in_an_empty_sea_zone_need_no_defender_and_get_no_battle_report(lines):
    channel = started(BOARD)
    for line in lines:
        channel.ok(line)
    assert "UK is attacked in 2 places" in channel.ok("@axis /fight")
    report = channel.ok("@allies /answer ready")
    assert "15 Sea Zone unopposed" in report
    assert "Italy v UK" not in report


def test_escorts_meet_the_landings_defender_where_there_is_no_map():
    channel = started()
    channel.ok("@axis /attack zone:Java units:2 inf via sz9 against US as Japan")
    channel.ok("@axis /attack zone:sz9 units:1 ca vs none")
    assert [attack.against for attack in channel.state.turn.targets] == ["us", "us"]


def test_a_changed_attack_takes_several_origins_on_a_line():
    channel = started(BOARD)
    channel.ok("@axis /attack zone:Suiyuan units:1 inf from:Kiangsu")
    channel.ok("@axis /answer change Suiyuan: 2 inf from Kiangsu, 1 ftr from Manchuria")
    (attack,) = channel.state.turn.targets
    assert [wave.source for wave in attack.waves] == ["Kiangsu", "Manchuria"]


JOINT = "board:pacific-1940 rules:joint-allied-turn"


@pytest.mark.parametrize("power", ["us", "uk", "anzac"])
def test_an_award_from_a_shared_turn_outlasts_it(power):
    channel = started(f"{JOINT}, officers")
    channel.ok(f"@allies /attack zone:Siam units:3 inf from Shan State vs 1 inf as {power}")
    channel.ok("@allies /fight")
    channel.ok("@axis /answer ready", *WIN)
    (claim,) = open_questions(channel, Claim)
    assert "Taken: Siam" in channel.ok("@allies /done")
    assert open_questions(channel, Claim) == [claim]


def test_research_in_a_shared_turn_is_paid_by_the_power_that_buys_it():
    channel = started(f"{JOINT}, technology")
    channel.ok("@allies /research 1 power:anzac", 1)
    assert changes(channel.ok("@allies /done"))["IPCs"] == ["ANZAC pays 5 IPCs."]


def test_the_atomic_strikes_losses_come_off_the_board():
    channel = started("board:open edition:pacific2001 rules:atomic-strike")
    channel.ok("@allies /mission kind:atomic-strike zone:Tokyo units:1 defenders:5 inf power:us")
    channel.ok("@allies /fight")
    channel.ok("@axis /answer ready", 4)
    assert changes(channel.ok("@allies /done"))["Tokyo"] == ["Remove: 4 Japanese infantry"]


def test_a_bomber_lost_over_the_hump_comes_off_the_board():
    channel = started("board:pacific-2001 rules:china-loans")
    channel.ok("@allies /loan 5 power:india", 1)
    (line,) = changes(channel.ok("@allies /done"))["India"]
    assert line.startswith("Remove: 1") and line.endswith("bomber")


def test_an_award_holds_nothing_up_and_is_never_overdue():
    channel = with_an_award(Offer)
    (line,) = [line for line in channel.ok("@gm /game status").splitlines() if "Fukien" in line]
    assert line.endswith("Play goes on.") and "Waiting" not in line
    channel.ok("@axis /done")
    assert "Fukien" not in channel.later(days=5)
    assert "axis" not in channel.game.missed and open_questions(channel, Offer)


@pytest.mark.parametrize(("base", "warned"), [("karelia", True), ("poland", False)])
def test_aircraft_that_start_in_enemy_land_are_warned_of(base, warned):
    attack = f"@axis /attack zone:Archangel units:1 ftr from:{base} defenders:1 inf power:germany"
    assert ("where aircraft start" in started(BOARD).ok(attack)) == warned


@pytest.mark.parametrize(
    ("orders", "left_out"),
    [
        (["sz5 units:1 cruiser"], "1 submarine"),
        (["sz5 units:1 cruiser, 1 sub"], ""),
        (["sz5 units:1 cruiser from sz5, 1 sub from sz6"], "1 submarine"),
        (["sz6 units:1 sub from:sz5", "sz5 units:1 cruiser"], ""),
    ],
)
def test_ships_on_record_that_a_sea_battle_s_list_leaves_out(orders, left_out):
    channel = started(BOARD)
    channel.ok("@gm /edit zone:sz5 units:1 German cruiser, 1 German sub")
    for order in orders:
        said = channel.ok(f"@axis /attack zone:{order} defenders:1 UK dd power:germany")
    assert said.partition("On record in 5 Sea Zone too: ")[2].partition(".")[0] == left_out


def test_an_order_after_one_zone_s_forces_is_for_that_zone():
    channel = started(f"{BOARD} rules:aa50-house", source=lambda count, sides: [6] * count)
    channel.ok("@axis /attack zone:kar units:3 inf from baltic power:germany")
    raid = "@axis /mission zone:russia units:1 bmb from germany defenders:1 aa kind:"
    assert "That is the printed raid" in channel.ok(f"{raid}raid")
    channel.ok("@axis /fight")
    channel.ok("@allies /answer kar: 3 inf; retreat after round 1")
    assert channel.state.orders_for("ussr", "Karelia S.S.R.").retreat.after_round == 1
    assert not channel.state.orders_for("ussr", "Russia").retreat
