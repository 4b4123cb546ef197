"""Replacing a player, allies' decider, and `/game settings`."""

import pytest

from tests.support.table import Channel, started

JOINT = "@ann /attack zone:Kiev units:2 tank defenders:2 inf 1 UK ftr against:ussr power:germany"


def attacked():
    channel = started(ann="axis", bob="ussr", cat="uk")
    channel.ok(JOINT)
    channel.card = channel.ok("@ann /fight")
    return channel


def test_the_master_replaces_a_player_whose_orders_go_with_him():
    channel = attacked()
    channel.ok("@bob /orders lose bomber")
    assert "plays against USSR" in channel.refused("@gm /game replace ussr player:@ann")
    text = channel.ok("@gm /game replace ussr player:@dan")
    assert "gives USSR to @dan, in place of @bob" in text
    assert "@dan the game waits for you to answer" in text
    assert "bomber" not in channel.ok("@dan /orders")
    assert "played by @dan" in channel.refused("@bob /answer ready")


def test_a_player_hands_over_his_own_seat_and_no_other():
    channel = attacked()
    assert "missed a deadline" in channel.refused("@bob /game replace uk player:dan")
    assert "not a player" in channel.refused("@bob /game replace ussr player:two words")
    channel.ok("@bob /game replace ussr player:dan")
    assert channel.game.seats["ussr"] == "dan"


def test_any_player_replaces_one_who_has_vanished_even_the_master():
    channel = started(gm="axis", bob="allies")
    channel.ok("@gm /attack zone:Kiev units:1 tank against:ussr power:germany")
    channel.later(days=3, hours=23)
    channel.refused("@bob /game replace axis player:dan")
    channel.later(hours=1)
    channel.refused("@eve /game replace axis player:eve")
    assert "@dan is now the game master" in channel.ok("@bob /game replace axis player:dan")
    channel.ok("@dan /fight")


def test_any_sign_of_life_keeps_a_seat():
    channel = started()
    channel.ok("@axis /attack zone:Kiev units:1 tank against:ussr power:germany")
    channel.later(days=10)
    channel.ok("@axis /game status")
    channel.refused("@allies /game replace axis")


def test_allies_have_one_named_decider_who_can_hand_over():
    channel = attacked()
    assert "In Kiev, @bob decides for USSR and UK." in channel.card
    assert channel.waiting == ["ussr"]
    channel.refused("@cat /answer ready")
    channel.refused("@cat /game decider uk")
    assert "no such battle" in channel.refused("@bob /game decider us")
    channel.ok("@cat /orders lose ftr")
    assert "@cat decides for UK and USSR" in channel.ok("@bob /game decider uk")
    assert channel.waiting == ["uk"]
    text = channel.ok("@cat /answer ready", 1, 6, 1, 1, 6)
    assert "UK loses 1 fighter" in text
    assert channel.data("/zone Kiev")["owner"] == "ussr"


def test_the_set_up_changes_until_the_start_and_keeps_what_it_can():
    channel = Channel()
    channel.ok("@gm /game new rules:combat-zones rounds=2, officers dice:low-luck")
    channel.ok("@ann /game join axis")
    assert "has no Italy" in channel.ok("@gm /game settings board:1942")
    assert channel.game.seats == {"germany": "ann", "japan": "ann"}
    twin = Channel()
    twin.ok("/game new board:1942 rules:combat-zones rounds=2, officers dice:low-luck")
    assert channel.state.ruleset == twin.state.ruleset
    channel.ok("@gm /game settings rules:none")
    assert "officers" not in channel.ok("/game settings")
    channel.ok("@bob /game join allies")
    channel.ok("@gm /game start")
    assert "/rules on" in channel.refused("@gm /game settings dice:dice")


@pytest.mark.parametrize(
    ("typed", "hours"), [("36", 36), ("2 Days", 48), ("1d 12h", 36), ("a week", 168), ("OFF", 0)]
)
def test_a_deadline_as_players_write_it(typed, hours):
    assert started().data(f"@gm /game settings deadline:{typed}")["deadline"] == hours


@pytest.mark.parametrize(
    "typed", ["deadline:30 minutes", "deadline:15 days", "deadline:-3", "reminder:20h", "board:x"]
)
def test_a_setting_that_cannot_be_changes_nothing(typed):
    channel = Channel()
    channel.ok("/game new")
    channel.refused(f"/game settings {typed}")


def test_an_admin_can_name_a_new_master():
    channel = started()
    assert channel.data("@admin /game settings master:@axis")["master"] == "axis"
    channel.refused("@gm /game settings deadline:1")


def test_only_the_american_player_is_pinged_for_a_china_that_has_no_player():
    channel = started("board:aa50-1942", ann="axis", bob="ussr", cat="us")
    channel.ok("@ann /attack zone:Yunnan units:1 inf defenders:1 inf power:japan")
    text = channel.ok("@ann /fight")
    assert "@cat China is attacked" in text
    assert "@bob" not in text
    channel.ok("@cat /answer ready", 1, 6)
