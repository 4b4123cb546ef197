from rules.game import new_game
from tests.campaign.accounts import bare, collect, refused
from tests.support.table import started

ON = "burma-road-aid"


def china(rules=ON, aid=0):
    game = bare("pacific-1940", rules)
    return game.start("china", ipcs=game.state.ipcs | {"china_aid": aid})


def test_the_6_replace_the_editions_and_are_kept_apart():
    game = china()
    assert (collect(game, "china"), game.state.ipcs["china_aid"]) == (12, 6)
    game = china("")
    assert (collect(game, "china"), game.state.ipcs["china_aid"]) == (18, 0)


def test_a_closed_road_brings_none_but_savings_can_be_spent():
    game = bare("pacific-1940", ON).own("japan", "Yunnan")
    game.start("china", ipcs=game.state.ipcs | {"china_aid": 6}).buy("1 art").until("mobilize")
    assert game.place("all", "Szechwan").end_turn().state.ipcs["china_aid"] == 2


def test_it_is_saved_and_buys_any_unit_but_a_ship():
    game = china(aid=6).end_turn().next_turn_of("china").buy("1 fighter").until("mobilize")
    assert game.place("all", "Szechwan").units("Szechwan") == {"fighter": 1}
    assert game.state.ipcs["china_aid"] == 2
    for rules, goods in ((ON, "1 submarine"), (ON, "1 air base"), ("", "1 fighter")):
        with refused("China buys only"):
            china(rules, 30).buy(goods)


def test_chinas_own_money_buys_only_what_it_did_and_goes_first():
    with refused("costs 6"):
        china(aid=5).buy("1 tank")
    ipcs = china(aid=6).buy("5 inf").state.ipcs
    assert (ipcs["china"], ipcs["china_aid"]) == (0, 3)


def test_it_conflicts_with_the_chinese_economy():
    with refused("conflicts with chinese-economy"):
        new_game("pacific-1940", rules=f"{ON}, chinese-economy")


def test_at_a_table_the_referee_looks_at_the_road():
    channel = started(f"board:pacific-1940 rules:{ON}")
    text = channel.ok("@allies /done power:china")
    assert "collect 6 IPCs, and keep them apart" in text and "+6" not in text
    channel.ok("@gm /edit zone:Yunnan owner:japan reason:test")
    assert "the road is closed" in channel.ok("@allies /done power:china")


def test_a_refund_goes_back_to_the_money_that_paid():
    game = china(aid=6).buy("1 tank").buy("2 inf").until("mobilize").place("2 inf", "Szechwan")
    ipcs = game.end_turn().state.ipcs
    assert (ipcs["china"], ipcs["china_aid"]) == (12 - 6 + 12, 6 + 6)
