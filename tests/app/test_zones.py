"""`/zone` and `/edit` on the printed boards."""

import pytest

from tests.support.table import Channel, started

ATTACK = "@ann /attack zone:kar units:2 tank from:baltic defenders:1 inf"


@pytest.fixture
def channel():
    return started("board:aa50-1942", ann="germany", bob="ussr", cat="uk")


def test_a_zones_data(channel):
    data = channel.data("/zone Leningrad")
    assert set(data.pop("neighbours")) >= {"Archangel", "Baltic States", "Finland", "5 Sea Zone"}
    assert data == {"name": "Karelia S.S.R.", "owner": "ussr", "value": 2, "units": {}}
    sea = channel.data("/zone sz5")
    assert (sea["name"], sea["owner"], sea["value"]) == ("5 Sea Zone", None, 0)


def test_without_a_game_zones_are_the_default_boards():
    assert Channel().data("/zone baltic states")["owner"] == "ussr"  # as in 1941


def test_a_name_that_is_not_on_the_board_is_refused(channel):
    assert "Atlantis" in channel.refused("/zone Atlantis")
    assert "Atlantis" in channel.refused("@gm /edit zone:Atlantis owner:uk")


def test_the_master_corrects_anything_in_public(channel):
    line = "@gm /edit zone:kar owner:germany units:2 inf, 1 italian tank reason:taken by post"
    for text in (channel.ok(line), channel.ok("@bob /game log")):
        assert "@gm corrects Karelia S.S.R.: held by Germany, not USSR" in text
        assert "taken by post" in text
    data = channel.data("/zone kar")
    assert data["owner"] == "germany"
    assert data["units"] == {"germany": {"infantry": 2}, "italy": {"tank": 1}}


@pytest.mark.parametrize("change", ["owner:germany", "units:1 inf", "facilities:none"])
def test_a_loss_is_corrected_only_by_whoever_suffers_it(channel, change):
    channel.ok("@gm /edit zone:kar units:2 inf")
    for other in ("ann", "cat", "stranger"):
        assert "whose loss it is" in channel.refused(f"@{other} /edit zone:kar {change}")
    channel.ok(f"@bob /edit zone:kar {change}")


@pytest.mark.parametrize(
    "change",
    [
        "zone:baltic owner:ussr",
        "zone:kar units:3 inf",
        "zone:kar units:1 tank",
        "zone:kar units:1 inf neighbours:-Finland",
        "zone:archangel facilities:factory",
    ],
)
def test_a_player_cannot_edit_in_his_own_favour(channel, change):
    channel.ok("@gm /edit zone:kar units:2 inf")
    assert "Only the game master, @gm" in channel.refused(f"@bob /edit {change}")


def test_damage_is_a_loss_and_a_repair_is_not():
    channel = started("board:global-1940")
    channel.ok("@gm /edit zone:sz110 units:1 UK bb, 1 UK dd")
    channel.ok("@allies /edit zone:sz110 units:1 UK damaged bb, 1 UK dd")
    assert "whose loss" in channel.refused("@allies /edit zone:sz110 units:1 UK bb")


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        ("zone:kar", "Say what to correct"),
        ("zone:sz5 owner:uk", "Nobody owns"),
        ("zone:sz5 units:1 dd", "whose units"),
        ("zone:kar units:1 dd", "Ships cannot"),
        ("zone:kar facilities:2 inf", "facilities:"),
        ("zone:kar neighbours:+kar", "itself"),
        ("", "/edit [zone:]"),
    ],
)
def test_edits_that_make_no_sense_are_refused(channel, change, reason):
    assert reason in channel.refused(f"@gm /edit {change}")


def test_a_border_is_corrected_from_both_sides(channel):
    channel.ok("@gm /edit zone:kar neighbours:+Norway, -Finland")
    assert "Karelia S.S.R." in channel.data("/zone norway")["neighbours"]
    assert "Karelia S.S.R." not in channel.data("/zone finland")["neighbours"]


def test_a_zone_under_attack_is_corrected_through_the_attack(channel):
    channel.ok(ATTACK)
    assert "under attack" in channel.refused("@gm /edit zone:kar units:5 inf")


def test_an_edit_closes_and_opens_a_way_back(channel):
    channel.ok(ATTACK)
    channel.ok("@ann /answer ask")
    assert "Retreat to Baltic States" in channel.ok("@bob /answer default", 6, 6, 6)
    channel.ok("@ann /edit zone:baltic owner:ussr")
    assert "can retreat" in channel.refused("@ann /retreat to:baltic")
    channel.ok("@bob /edit zone:baltic owner:germany")
    assert "retreats to Baltic States" in channel.ok("@ann /retreat")


def test_an_edit_that_answers_a_warning_shows_the_reading_again():
    channel = started("board:aa50-1941", ann="germany", bob="ussr")
    assert "no friendly zone to retreat to" in channel.ok(ATTACK)
    assert "declares" not in channel.ok("@bob /edit zone:ukraine owner:germany")
    again = channel.ok("@bob /edit zone:baltic owner:germany")
    assert "Germany declares 1 attack" in again
    assert "⚠" not in again
