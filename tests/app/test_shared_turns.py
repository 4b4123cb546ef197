"""Powers that share a turn on the board, through the commands and the turn form."""

from tests.support.table import started


def allies_to_buy():
    options = "board:pacific-1940 style:board rules:joint-allied-turn"
    channel = started(options, axis="axis", ann="china", bob="us", cy="uk", di="anzac")
    while channel.data("/game status")["turn"] == "japan":
        channel.ok("@axis /done")
    return channel


def others_done(channel):
    turn = channel.state.turn
    players = {"us": "bob", "uk": "cy", "anzac": "di"}
    return "".join(channel.ok(f"@{players[p]} /done") for p in turn.awaited if p != "china")


def test_a_form_waits_for_the_allies_at_the_end_of_each_phase():
    channel = allies_to_buy()
    channel.ok("@ann /turn text:buy 2 inf; place 2 inf in szechwan")
    assert "mending" not in channel.ok("@ann /turn confirm:yes")
    assert "This waits for US, UK and ANZAC" in channel.ok("@ann /turn")
    for phase in ("combat_move", "noncombat_move", "mobilize"):
        others_done(channel)
        assert channel.state.turn.phase == phase
        text = channel.ok("@ann /turn confirm:yes")
        assert ("china" in channel.state.turn.finished) == (phase != "mobilize")
    assert "China places 2 infantry in Szechwan" in text
    assert "US, China, UK and ANZAC's turn, round 1" in channel.ok("@ann /done")


def test_the_reading_names_every_power_that_attacks():
    channel = allies_to_buy()
    others_done(channel)
    channel.ok("@ann /done")
    channel.ok("@cy /war against:japan")
    text = channel.ok("@ann /attack zone:Kwangsi units:2 inf from:Yunnan")
    assert "China declares 1 attack" in text
    text = channel.ok("@cy /attack zone:Kiangsi units:2 inf from:Kwangtung")
    assert "China and UK declare 2 attacks" in text


def us_and_china_to_buy():
    channel = started("board:pacific-2001 style:board rules:chinese-economy")
    while (turn := channel.state.turn).power != "us":
        if not channel.send(f"@{'axis' if turn.power == 'japan' else 'allies'} /done")["ok"]:
            channel.ok("@allies /answer default")
    return channel


def test_a_purchase_that_only_one_of_his_powers_may_make_is_that_ones():
    channel = us_and_china_to_buy()
    assert "US buys 1 destroyer" in channel.ok("@allies /buy 1 dd")
    assert "US or China" in channel.refused("@allies /buy 1 inf")


def test_the_status_shows_chinas_money_once_it_has_an_economy():
    assert "China: @allies · 2 IPCs" in us_and_china_to_buy().ok("@axis /game status")
    plain = started("board:pacific-2001 style:board").ok("@axis /game status")
    assert "China: @allies\n" in plain


def test_waiting_lines_are_handed_back_when_new_orders_replace_them():
    channel = allies_to_buy()
    channel.ok("@ann /turn text:buy 2 inf; place 2 inf in szechwan")
    channel.ok("@ann /turn confirm:yes")
    assert "place 2 inf in szechwan" in channel.ok("@ann /turn text:buy 1 art")


def test_china_is_told_when_its_own_money_does_not_count():
    refusal = us_and_china_to_buy().refused("@allies /buy units:1 art power:china")
    assert "its own money does not buy that" in refusal
