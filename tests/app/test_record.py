"""At a table the referee assumes no more of a zone than somebody has declared."""

import pytest

from tests.support.table import started


def table(rules="land-retreats"):
    return started(f"board:aa50-1942 rules:{rules}", ann="axis", bob="allies")


def after_a_retreat():
    """A German tank has fallen back to Ukraine, which nobody has declared."""
    channel = table()
    channel.ok("@ann /orders text:fall back all; retreat to Ukraine")
    channel.ok("@bob /attack zone:Eastern Ukraine units:3 inf from:Caucasus defenders:1 tank")
    channel.ok("@bob /fight")
    channel.ok("@ann /answer ready", 6, 6, 6, 6)
    channel.ok("@bob /done")
    channel.ok("@ann /orders text:none")
    return channel


ATTACK = "@bob /attack zone:Ukraine units:1 tank from:Caucasus"


def test_a_retreat_does_not_declare_a_zone():
    channel = after_a_retreat()
    channel.ok("@ann /away until:2 days defence:orders")
    assert "Germany: at least 1 tank" in channel.ok(ATTACK)
    assert "What defends Ukraine?" in channel.ok("@bob /fight")
    assert channel.waiting == ["germany"]


def test_nor_does_a_deadline_assume_that_it_did():
    channel = after_a_retreat()
    channel.ok(ATTACK)
    channel.ok("@bob /fight")
    channel.later(hours=25)
    assert channel.waiting == ["germany"]


@pytest.mark.parametrize("answer", ["Nothing else is there", "correct 1 tank"])
def test_the_defender_may_say_that_those_seen_are_all(answer):
    channel = after_a_retreat()
    channel.ok(ATTACK)
    channel.ok("@bob /fight")
    channel.ok(f"@ann /answer {answer}", 6, 1)
    assert channel.data("@ann /zone Ukraine")["units"] == {"germany": {"tank": 1}}
    channel.ok("@bob /done")
    assert "Germany: 1 tank, as last declared" in channel.ok(ATTACK)


@pytest.mark.parametrize(
    ("edit", "read"), [("2 inf", "2 infantry, as last declared"), ("+2 inf", "at least 2 infantry")]
)
def test_only_a_whole_list_declares_a_zone(edit, read):
    channel = table()
    channel.ok(f"@gm /edit zone:Ukraine units:{edit}")
    assert f"Germany: {read}" in channel.ok(ATTACK)


def test_a_move_does_not_declare_a_zone():
    channel = table()
    channel.ok("@gm /edit zone:Poland units:2 inf")
    channel.ok("@ann /move units:1 inf from:Poland to:Ukraine")
    channel.ok("@ann /done")
    assert "Germany: at least 1 infantry" in channel.ok(ATTACK)


@pytest.mark.parametrize("raid_first", [True, False])
def test_a_raider_s_list_of_guns_is_not_the_garrison(raid_first):
    channel = table()
    lines = [
        "@ann /attack zone:Caucasus units:1 tank from:Ukraine",
        "@ann /mission kind:raid zone:Caucasus units:1 bmb from:Ukraine defenders:1 aa",
    ]
    readings = [channel.ok(line) for line in (lines[::-1] if raid_first else lines)]
    assert "USSR: at least 1 AA gun" in readings[-1]


def two_blank_zones():
    channel = table()
    channel.ok("@ann /attack zone:Yunnan units:2 inf from:Burma")
    channel.ok("@ann /attack zone:Buryatia units:2 inf from:Manchuria")
    assert "Yunnan and Buryatia S.S.R. will fall at once" in channel.ok("@ann /fight")
    return channel


@pytest.mark.parametrize("gap", [", ", ",", " and ", ", and ", ". "])
def test_a_correction_may_name_several_zones_on_a_line(gap):
    reading = two_blank_zones().ok(
        f"@bob /answer correct Yunnan: 2 inf, US: 1 ftr{gap}Buryatia: 3 inf, 1 art"
    )
    assert "China: 2 infantry, 1 US fighter (corrected)" in reading
    assert "USSR: 3 infantry, 1 artillery (corrected)" in reading


def test_a_zone_that_is_not_attacked_is_named_as_the_fault():
    refusal = two_blank_zones().refused("@bob /answer correct Yunnan: 2 inf, Persia: 3 inf")
    assert "No attack is declared on Persia" in refusal


def corrected_to_a_choice():
    channel = table("coastal-defence")
    channel.ok("@bob /attack zone:Norway units:2 inf from:UK via:sz3 defenders:1 inf")
    channel.ok("@bob /fight")
    assert "[Decide]" in channel.ok("@ann /answer correct 1 inf, 1 art")
    assert channel.waiting == ["uk"]
    return channel


def test_a_choice_that_a_correction_raises_can_be_made_there():
    channel = corrected_to_a_choice()
    channel.ok("@ann /answer decide Norway: no coastal fire")
    assert "Coastal defence" not in channel.ok("@bob /fight", 1, 1, 6, 6)


def test_that_choice_lapses_with_the_attack():
    channel = corrected_to_a_choice()
    channel.ok("@bob /answer cancel")
    assert channel.state.requests == ()


def test_nobody_waits_for_that_choice():
    channel = corrected_to_a_choice()
    channel.ok("@bob /fight", 1)
    assert channel.state.requests == ()


def landing_on_the_board(sea):
    channel = started("board:aa50-1942 style:board", ann="axis", bob="allies")
    channel.ok("@gm /edit turn:us phase:combat-move")
    channel.ok(f"@gm /edit zone:sz12 units:{sea}")
    channel.ok("@gm /edit zone:sz10 units:1 US dd, 1 US trn")
    channel.ok("@bob /attack zone:morocco units:1 inf from:eus via:sz12")
    return channel


def test_on_the_board_a_landing_s_reading_shows_its_escort():
    reading = landing_on_the_board("none").ok("@bob /attack zone:morocco units:1 dd from:sz10")
    assert "Escorting: 1 destroyer" in reading


def test_a_landing_s_transport_is_not_said_to_start_where_it_arrives():
    reading = landing_on_the_board("1 German trn").ok("@bob /attack zone:sz12 units:1 dd from:sz10")
    assert "US: 1 transport via 9 Sea Zone" in reading
