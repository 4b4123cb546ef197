"""What a table game's cards offer and its summary lists, against what then happens."""

import pytest

from tests.app.test_summary import changes, table

LANDING = "@ann /attack zone:Egypt units:1 inf from:Italy via:sz15 defenders:1 inf power:italy"
MOVE_HERE = "Move here, if not there yet: the transports of the landing in Egypt"


def game(rules="aa50-house"):
    return table(f"board:aa50-1941 rules:{rules}", ann="axis", bob="allies")


def baltic(defenders="", rules="land-retreats"):
    channel = game(rules)
    channel.ok(f"@ann /attack zone:Baltic units:3 inf from:Poland {defenders}")
    channel.ok("@ann /fight")
    return channel


@pytest.mark.parametrize("zone", ["Baltic States: ", ""])
def test_a_card_takes_the_retreat_order_that_it_suggests(zone):
    said = baltic("defenders:3 inf").ok(
        f"@bob /answer {zone}retreat at 3 units to Karelia", *[6] * 6
    )
    assert "USSR retreats to Karelia S.S.R.: 3 infantry" in said


def test_a_retreat_that_no_rule_allows_is_no_answer():
    channel = baltic("defenders:3 inf", "officers")
    assert "No defender can retreat" in channel.send("@bob /answer retreat at 1 unit")["error"]
    assert not channel.state.turn.targets[0].accepted


def test_a_defender_who_supplies_his_forces_is_offered_his_retreat():
    channel = baltic()
    assert "all may retreat after any round" in channel.ok("@bob /answer Baltic: 3 inf")
    channel.ok("@bob /answer Baltic States: retreat after round 1 to Karelia")
    assert "USSR retreats to Karelia" in channel.ok("@ann /answer end", *[6] * 6)


def test_nobody_waits_for_that_offer():
    channel = baltic()
    channel.ok("@bob /answer Baltic: 3 inf")
    assert "Germany takes" in channel.ok("@ann /answer end", 1, 1, 1, 6, 6, 6)


@pytest.mark.parametrize("second", ["Ukraine from:Bulgaria", "Egypt from:Libya"])
def test_that_offer_outlasts_a_further_attack(second):
    channel = baltic()
    channel.ok("@bob /answer Baltic: 3 inf")
    channel.ok(f"@ann /attack zone:{second} units:1 tank defenders:none power:germany")
    assert "Baltic States: all may retreat" in channel.ok("@bob /game status")
    channel.ok("@ann /fight")
    assert channel.ok("@bob /game status").count("Baltic States: all may retreat") == 1
    answers = ["Baltic States: retreat after round 1 to Karelia", *["ready"] * ("Egypt" in second)]
    for answer in answers[:-1]:  # the UK's card is another question
        channel.ok(f"@bob /answer {answer}")
    assert "USSR retreats to Karelia" in channel.ok(f"@bob /answer {answers[-1]}", *[6] * 6)


def test_forces_and_a_retreat_in_one_answer():
    channel = baltic()
    said = channel.ok("@bob /answer Baltic: 3 inf; retreat after round 1 to Karelia")
    assert "as things stand: retreat after round 1 to Karelia" in said
    assert "USSR retreats to Karelia" in channel.ok("@ann /answer end", *[6] * 6)


def test_none_answers_for_every_zone_that_is_asked_about():
    channel = game("officers")
    channel.ok("@ann /attack zone:Baltic units:1 inf from:Poland")
    channel.ok("@ann /attack zone:Ukraine units:1 inf from:Bulgaria")
    channel.ok("@ann /fight")
    assert "write none" in channel.refused("@bob /answer yes")
    channel.ok("@bob /answer none")
    assert channel.state.turn.taken == ("Baltic States", "Ukraine")


def test_who_is_awaited_is_no_step_of_the_turn():
    channel = table("board:pacific-1940 rules:joint-allied-turn", ann="japan", bob="us", cat="uk")
    channel.ok("@bob /buy 1 inf power:us")
    assert "The turn waits for" in channel.ok("@bob /done")
    summary = channel.ok("@cat /done")
    assert "US buys 1 infantry" in summary
    assert "The turn waits for" not in summary


def test_an_officer_does_not_roll_if_his_aircraft_got_away():
    channel = game("aa50-house, officers")
    channel.ok("@gm /officer appoint power:uk rank:1 zone:Egypt")
    channel.ok("@ann /attack zone:Egypt units:2 inf from:Libya defenders:1 inf 1 ftr power:italy")
    channel.ok("@ann /fight")
    said = channel.ok("@bob /answer ready", 1, 1, 6, 6, 6)
    assert "Italy takes Egypt" in said
    assert "fate" not in said
    assert "Captain #1 goes back to" in said


@pytest.mark.parametrize(("defenders", "warned"), [("none", False), ("1 dd", True)])
def test_only_an_opposed_sea_zone_is_said_to_stop_the_bombardment(defenders, warned):
    channel = game()
    channel.ok(f"{LANDING} bombard:1 bb")
    channel.ok(f"@ann /attack zone:sz15 units:1 ca defenders:{defenders} against:uk")
    reading = channel.state.requests[-1].prompt(channel.state).lines
    assert any("stops the bombardment" in line for line in reading) == warned


@pytest.mark.parametrize("fleet", ["", "1 trn", "1 trn 1 bb"])
def test_a_bombarding_ship_moves_once_from_the_zone_named(fleet):
    channel = game()
    channel.ok("@gm /edit zone:sz14 units:1 italian bb")
    assert "1 battleship from 14 Sea Zone" in channel.ok(f"{LANDING} bombard:1 bb from sz14")
    if fleet:
        channel.ok(f"@ann /attack zone:sz15 units:{fleet} from:sz14 defenders:none against:uk")
    channel.ok("@ann /fight")
    channel.ok("@bob /answer ready", 1)
    board = changes(channel.ok("@ann /done"))
    ships = "1 transport, " * bool(fleet) + "1 battleship"
    assert board["14 Sea Zone"] == [f"Remove: {ships}"]
    assert board["15 Sea Zone"] == [*[MOVE_HERE] * (not fleet), f"Add: {ships}"]
    assert "Zone not stated" not in board
    assert not channel.state.zone("14 Sea Zone").units
    assert "battleship" in [group.type for group in channel.state.zone("15 Sea Zone").units]


def test_the_change_form_keeps_a_bombarding_ship_s_zone():
    channel = game()
    channel.ok(f"{LANDING} bombard:1 bb from sz14, 1 ca")
    state = channel.state
    form = state.requests[-1].form(state, state.turn.targets[0])
    assert "bombard: 1 battleship from 14 Sea Zone, 1 cruiser" in str(form)


@pytest.mark.parametrize("escorted", [False, True])
def test_a_transport_sunk_off_the_beach_is_taken_from_where_it_stood(escorted):
    channel = game()
    channel.ok(
        "@ann /attack zone:Egypt units:1 inf from:France via:sz13, sz14, sz15 "
        "defenders:1 art power:germany"
    )
    if escorted:
        channel.ok("@ann /attack zone:sz15 units:1 trn 1 ca from:sz13 defenders:none against:uk")
    channel.ok("@ann /fight")
    channel.ok("@bob /answer ready", 1)
    board = changes(channel.ok("@ann /done"))
    if escorted:
        assert board["13 Sea Zone"] == ["Remove: 1 transport, 1 cruiser"]
        assert board["15 Sea Zone"] == ["Add: 1 cruiser"]
    else:
        assert "13 Sea Zone" not in board
        assert board["15 Sea Zone"] == [MOVE_HERE, "Remove: 1 transport"]


def test_escorts_from_a_second_base_read_as_more():
    said = game().ok(
        "@ann /mission kind:raid zone:Karelia units:1 bomber from:Germany "
        "escorts:1 ftr from Poland, 1 ftr from Germany"
    )
    assert "escorted by 1 fighter\nMore escorts: 1 fighter from Poland" in said


@pytest.mark.parametrize("landed", [False, True])
def test_an_airlift_s_bomber_has_still_to_land(landed):
    channel = game()
    channel.ok(
        "@bob /mission kind:airlift zone:Karelia units:1 bomber from:UK cargo:1 inf power:uk"
    )
    if landed:
        channel.ok("@bob /move units:1 bomber from:Karelia to:Russia")
    board = changes(channel.ok("@bob /done"))
    assert board["Karelia S.S.R."] == [
        "Add: 1 infantry",
        *["Still to land: 1 bomber"] * (not landed),
    ]
    assert board.get("Russia", []) == ["Add: 1 bomber"] * landed


def test_the_card_says_when_ships_hunt_without_orders():
    channel = game()
    channel.ok("@ann /attack zone:sz2 units:2 subs 1 ftr defenders:1 UK bb power:germany")
    said = channel.ok("@ann /fight")
    assert "Without orders, none will, until submarines are the only armed targets left." in said
