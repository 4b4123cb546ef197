"""Lines of the turn form that hold several orders."""

from tests.support.table import started


def test_a_form_takes_groups_from_several_zones_on_one_line():
    channel = started("board:aa50-1941 style:board")
    form = (
        "Buy: 2 inf, 1 sub; 2 inf, 1 art Poland and 2 tanks Czech -> East Poland vs 2 inf; "
        "retreat after round 1; attack Ukraine with 1 inf from Romania, 1 ftr from Poland; "
        "place 2 inf in Germany, 1 sub in sz5"
    )
    text = channel.ok(f"@axis /turn text:{form}")
    for line in (
        "2 infantry, 1 artillery from Poland",
        "2 tanks from Czechoslovakia Hungary",
        "East Poland: retreat after round 1",
        "1 infantry from Bulgaria Romania",
        "1 fighter (2 moves left) from Poland",
        "Place 2 infantry in Germany",
        "Place 1 submarine in 5 Sea Zone",
    ):
        assert line in text


def test_the_group_with_a_wrong_zone_is_blamed_alone():
    channel = started("board:aa50-1941 style:board")
    text = channel.marked("@axis /turn text:1 tank Czechsolovakia, 2 inf Poland -> East Poland")
    assert "✗ 1 tank Czechsolovakia -> East Poland" in text
    assert "not a unit" not in text
    assert "1 tank from Czechoslovakia Hungary" in channel.ok("@axis /turn confirm:mend")


def test_numbers_after_ships_are_their_sea_zones_if_they_are_there():
    channel = started("board:aa50-1942 style:board")
    text = channel.ok("@axis /turn text:sub 46, dd 51, ftr sz51 -> 53")
    assert "1 submarine from 46 Sea Zone" in text
    assert "1 destroyer, 1 fighter (3 moves left) from 51 Sea Zone" in text


def test_the_rest_is_placed_after_what_is_named():
    form = "buy 2 inf, 1 sub; place 1 sub in sz5; place the rest in Germany confirm:end"
    text = started("board:aa50-1941 style:board").ok(f"@axis /turn text:{form}")
    assert "places 2 infantry in Germany" in text


def test_a_sea_zone_is_not_taken_for_a_count_when_a_comma_is_missing():
    channel = started("board:aa50-1942 style:board")
    assert "Put a comma" in channel.marked("@axis /turn text:cv 2 ftr 38 -> 35")
