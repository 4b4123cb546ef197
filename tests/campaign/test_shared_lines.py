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
