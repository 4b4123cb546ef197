"""On the board, what a player plainly meant is done, and what the referee chose is said."""

import pytest

from tests.support.board import arranged, refusal
from tests.support.table import started

PRINTED = "board:aa50-1942 style:board"
HOUSE = f"{PRINTED} rules:aa50-house"


def playing(options, *commands):
    """A game in which the Axis has sent these. Every die is a 6."""
    channel = started(options, source=lambda count, sides: [6] * count)
    for command in commands:
        channel.ok(command if command.startswith("@") else f"@axis {command}")
    return channel


def units(channel, zone):
    return channel.data(f"@axis /zone {zone}")["units"].get("japan", {})


def test_a_new_carrier_takes_a_waiting_fighter_before_an_old_one_sails():
    flight = "/move units:1 ftr from:manchuria to:62"
    channel = playing(PRINTED, "/buy 1 cv", "/done", "/done", flight, "/done")
    assert units(channel, "sz51")["carrier"] == 1
    channel.ok("@axis /done")
    assert (units(channel, "sz62")["carrier"], units(channel, "sz62")["fighter"]) == (1, 1)


def test_newcomers_leave_the_aircraft_on_full_decks_where_they_are():
    flight = "/move units:2 ftr from:manchuria to:6"
    channel = playing("board:pacific-1940 style:board", "/buy 1 cv", "/done", "/done")
    before = units(channel, "sz6")
    for command in (flight, "/done", "/done"):
        channel.ok(f"@axis {command}")
    assert units(channel, "sz6") == before | {"carrier": 3, "fighter": before["fighter"] + 2}


def test_the_new_carrier_is_owed_even_if_those_that_would_be_lost_have_not_moved():
    forces = {"sz6": ("japan", "1 cv, 2 ftr"), "korea": ("japan", "1 tac")}
    game = arranged("", forces, "pacific-1940").change("kiangsu", facilities=("factory_minor",))
    game.start("japan").buy("1 cv").until("noncombat_move").move("1 tac", "korea", "sz6").done()
    assert "with no deck" in refusal(game.place, "1 cv", "sz19")


def test_an_owner_may_march_back_into_his_contested_territory():
    channel = playing(
        HOUSE,
        "/turn confirm:fight text:1 inf manchuria -> bury",
        "@allies /answer default",
        "/done",
        *["@allies /done"] * 2,
        "@allies /move units:3 inf from:bury to:sfe",
        "@allies /move units:1 inf from:stanovoj to:bury",
        "@allies /done",
    )
    assert channel.state.owner("Buryatia S.S.R.") == "ussr"


@pytest.mark.parametrize(("sea", "other"), [("sz50", "sz51"), ("sz51", "sz50")])
def test_via_picks_the_ship_for_what_the_transport_cannot_take(sea, other):
    channel = playing(HOUSE, "/done")
    before = {zone: units(channel, zone) for zone in (sea, other)}
    attack = "@axis /attack zone:bury units:3 inf from:japan"
    assert "Which ship" in channel.refused(attack)
    assert "Used as a transport: 1 " in channel.ok(f"{attack} via:{sea}")
    assert units(channel, sea) != before[sea] and units(channel, other) == before[other]


def test_a_warship_that_ferries_in_non_combat_is_named():
    channel = playing(HOUSE, "/done", "/done")
    move = "@axis /move from:japan to:manchuria units:"
    assert "Used as" not in channel.ok(f"{move}2 inf")
    assert "Used as a transport: 1 cruiser from 50 Sea Zone." in channel.ok(f"{move}1 inf via:50")


def test_a_carrier_s_fighter_goes_back_to_it_after_a_retreat():
    channel = playing(
        PRINTED, "/done", "/attack zone:india units:1 ftr from:38", "/orders retreat after round 1"
    )
    channel.ok("@axis /fight")
    assert "India to 38 Sea Zone" in channel.ok("@allies /answer default")


def test_ships_that_go_into_port_are_said_to():
    channel = playing(HOUSE)
    form = "@axis /turn text:buy 2 inf"
    assert "in Japan. The ships are in port." in channel.ok(f"{form} 1 dd; place all in japan")
    assert "in port" not in channel.ok(f"{form}; place all in japan")
    assert "to port in Japan" in channel.ok(f"{form}; enter port japan with 1 trn from sz62")


@pytest.mark.parametrize(
    "text",
    [
        "take hupeh with 2 inf from kiangsu; 1 inf fic -> yunnan",
        "take 2 inf from kiangsu to hupeh; 1 inf fic -> yunnan",
        "Buy 3 inf. 2 inf kiangsu to hupeh. 1 inf fic to yunnan. Place all in Japan.",
        "2 inf kiangsu to hupeh, 1 inf fic to yunnan",
        "2 inf kiangsu -> hupeh and 1 inf fic -> yunnan",
        "2 inf kiangsu -> hupeh; don't retreat; 1 inf fic -> yunnan, no retreat",
    ],
)
def test_ways_to_write_two_attacks(text):
    channel = playing(PRINTED, f"/turn confirm:yes text:{text}")
    waves = {a.zone: a.waves[0].units[0].count for a in channel.state.turn.targets}
    assert waves == {"Hupeh": 2, "Yunnan": 1}


def test_a_line_that_is_passed_over_is_quoted_unless_it_says_nothing():
    form = "@axis /turn text:buy nothing; 2 inf kiangsu -> hupeh"
    assert "Passed over" not in playing(PRINTED).ok(form)
    said = playing(PRINTED).ok(f"{form}; Japanese take Hupeh from Chinese")
    assert 'not orders: "Japanese take Hupeh from Chinese"' in said


def test_buying_none_with_nothing_bought():
    assert "Japan buys nothing." in playing(PRINTED).ok("@axis /buy none")


def test_a_count_after_a_mission_s_word_is_not_the_bomber_s():
    said = playing(HOUSE).ok("@axis /turn text:bomber airlift 2 inf japan to manchuria")
    assert "airlifts 2 infantry from Japan to Manchuria in 1 bomber" in said


def test_what_follows_a_placement_s_comma_is_placed_too():
    form = "@axis /turn text:buy 1 inf 1 dd; place 1 inf to japan, 1 dd to sz62"
    assert "places 1 destroyer in 62 Sea Zone" in playing(PRINTED).ok(form)


@pytest.mark.parametrize("joint", [",", "."])
def test_of_orders_that_run_together_only_the_one_at_fault_is_marked(joint):
    channel = playing(PRINTED)
    sent = channel.send(f"@axis /turn text:3 inf kiangsu to hupex{joint} 2 inf fic to yunnan")
    assert "Did you mean Hupeh?" in sent["error"] and "fic" not in sent["error"]
    channel.ok("@axis /turn confirm:mend")
    channel.ok("@axis /turn confirm:yes")
    assert [attack.zone for attack in channel.state.turn.targets] == ["Hupeh", "Yunnan"]


def test_an_owner_named_for_some_attackers_is_that_of_all():
    said = playing(PRINTED).ok("@axis /battle attacker:1 inf 1 german tank defender:none")
    assert said.startswith("Germany takes") and "1 infantry, 1 tank" in said
