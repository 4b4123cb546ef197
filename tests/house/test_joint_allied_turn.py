import pytest
from msgspec.structs import replace

from rules.campaign.politics.war import DeclareWar
from rules.events import TurnOpened
from rules.house.pacific_1940.joint_allied_turn import Agree
from tests.campaign.accounts import bare, refused
from tests.support.core import ONE_ROUND, losses, of, outcomes, thrown, volleys
from tests.support.table import started

ON = "joint-allied-turn"
FIC = "French Indo China"
CONVOY_DICE = 1
SEATS = {"jap": "japan", "yank": "us, china", "brit": "uk", "digger": "anzac"}


def at_war(game):
    game.start("uk")
    game.state = replace(game.state, peace=())
    return game.until("combat_move")


def siam(defenders="2 inf", uk="2 inf, 1 art", anzac="1 inf", rules=ON):
    game = bare("pacific-1940", rules).own("uk", FIC).put("Siam", defenders).put("India", "1 inf")
    at_war(game.put("Shan State", uk).put(FIC, anzac, "anzac"))
    game.attack("Siam", uk, "Shan State", power="uk")
    return game.attack("Siam", anzac, FIC, power="anzac")


def exchanges(game):
    return [(volley.power, thrown(volley)) for volley in volleys(game)]


@pytest.mark.parametrize(
    ("board", "rules", "turns"),
    [
        ("pacific-1940", ON, "japan; us china uk anzac"),
        ("pacific-1940", "", "japan; us; china; uk; anzac"),
        ("global-1940", ON, "japan; germany; italy; ussr us china uk anzac france"),
    ],
)
def test_japan_moves_first_then_any_other_axis_power_then_all_the_allies(board, rules, turns):
    game, seen = bare(board, rules).start(), []
    while game.state.round == 1:
        seen.append(" ".join(game.state.turn.movers))
        game.end_turn()
    assert "; ".join(seen) == turns


def test_the_soviets_still_move_before_everyone():
    game = bare("pacific-1940", f"{ON}, soviet-entry").start("us", round=11).end_turn()
    assert game.answer("yes").state.turn.movers == ("ussr",)
    assert game.end_turn().end_turn().state.turn.movers == ("us", "china", "uk", "anzac")
    assert [event.power for event in of(TurnOpened, game)].count("ussr") == 1


def test_without_the_rule_allies_never_attack_together():
    with refused("turn of UK"):
        siam(rules="")


def test_each_rolls_separately_and_japan_rolls_against_each_with_what_is_left():
    game = siam().fight("166 16 6 2 16 6")
    assert exchanges(game) == [
        *(("uk", "1@1 1@2 1@2"), ("japan", "2@2"), ("anzac", "1@1"), ("japan", "1@2")),
        *(("uk", "1@2 1@2"), ("japan", "1@2")),
    ]
    assert (losses(game, "uk"), losses(game, "anzac")) == ([{"infantry": 1}], [{"infantry": 1}])
    assert game.owner("Siam") == "uk"


def test_an_allys_artillery_gives_no_support_and_a_beaten_defender_faces_no_more():
    game = siam("1 inf", uk="1 art", anzac="3 inf").fight("166 6")
    assert exchanges(game) == [("anzac", "3@1"), ("japan", "1@2")]
    assert game.owner("Siam") == "anzac"


def test_they_choose_the_order_and_the_captor():
    game = siam("1 inf").send(Agree("uk", "anzac uk", "ANZAC", "siam")).fight("6 6 166 6")
    assert [power for power, _ in exchanges(game)] == ["anzac", "japan", "uk", "japan"]
    assert game.owner("Siam") == "anzac"
    assert game.units("Siam", "uk") == {"infantry": 2, "artillery": 1}


def test_the_captor_must_have_land_units_left():
    game = siam("1 inf").send(Agree("uk", "anzac", "anzac")).fight("6 1 166 6")
    assert game.owner("Siam") == "uk"
    assert siam("none").send(Agree("us", capture="anzac")).fight().owner("Siam") == "anzac"


def test_a_choice_for_one_zone_lapses_with_the_turn_and_a_general_one_stays():
    game = siam("none").send(Agree("us", capture="anzac")).send(Agree("us", "", "uk", "Siam"))
    assert game.fight().owner("Siam") == "uk"
    game.end_turn().own("japan", "Siam").put("Shan State", "3 inf").put(FIC, "1 ANZAC inf")
    game.next_turn_of("uk").until("combat_move").attack("Siam", "3 inf", "Shan State", power="uk")
    assert game.attack("Siam", "1 inf", FIC, power="anzac").fight().owner("Siam") == "anzac"


def test_only_the_allies_choose_and_only_among_themselves():
    for choice, why in ((Agree("japan", "us"), "moves alone"), (Agree("us", "japan"), "Name only")):
        with refused(why):
            siam().send(choice)
    with refused("only under"):
        bare("pacific-1940").start().send(Agree("us", "uk"))


def test_each_takes_casualties_and_retreats_by_its_own_orders():
    game = siam("1 inf").orders("uk", f"lose art, inf; {ONE_ROUND}").fight("666 1 6 6 1 6")
    assert game.units("Shan State") == {"infantry": 2}
    assert (game.owner("Siam"), outcomes(game)) == ("anzac", ["taken"])
    both = siam().orders("uk", ONE_ROUND).orders("anzac", ONE_ROUND).fight("666 66 6 66")
    assert (both.units(FIC), outcomes(both)) == ({"infantry": 1}, ["retreated"])


def test_an_allys_warships_shield_a_transport_and_each_submerges_its_own():
    game = bare("pacific-1940", ON).put("sz37", "1 cruiser", "japan").put("India", "1 inf")
    game.put("sz38", "1 UK destroyer, 1 UK cruiser, 1 ANZAC transport, 1 US sub")
    at_war(game).orders("us", "submerge")
    for power, ships in (("uk", "1 dd, 1 cruiser"), ("anzac", "1 transport"), ("us", "1 sub")):
        game.attack("sz37", ships, "sz38", power=power)
    game.fight("66 1 1 6")
    assert game.units("sz37") == {"cruiser": 1, "transport": 1, "submarine": 1}


def test_a_partner_at_peace_stands_by_even_if_it_acts_last():
    game = bare("pacific-1940", ON).put("sz37", "1 Japanese cruiser, 1 US battleship")
    game.put("sz38", "1 UK cruiser").start("uk", "combat_move", round=4)
    game.send(DeclareWar("uk", "japan")).attack("sz37", "1 cruiser", "sz38", power="uk")
    while game.state.turn.awaited != ("us",):
        game.done(power=next(power for power in game.state.turn.awaited if power != "us"))
    assert game.done(power="us").asked == [("defend", "japan")]
    assert game.prompt.title == "UK attacks Japan"
    assert exchanges(game.answer("ready", "1 6")) == [("uk", "1@3"), ("japan", "1@3")]
    assert game.move("1 battleship", "sz37", "sz38", power="us").units("sz38")


def allied_turn(rules=ON):
    """Round 1 on the board, with the UK and ANZAC at war and able to reach Siam."""
    channel = started(f"board:pacific-1940 style:board rules:{rules}", **SEATS)
    channel.ok("@gm /edit zone:Shan State units:3 inf, 1 ANZAC inf reason:test")
    channel.ok("@jap /done")
    channel.ok("@jap /war against:all")
    channel.ok("@jap /done")
    channel.ok("@jap /done", *[6] * CONVOY_DICE)
    return channel


def to_combat(channel):
    for player in ("brit", "yank", "digger"):
        channel.ok(f"@{player} /done")
    return channel


def test_the_allies_act_in_any_order_and_wait_only_at_the_end_of_a_phase():
    channel = allied_turn()
    assert channel.waiting == ["us", "china", "uk", "anzac"]
    channel.ok("@digger /buy 1 inf")
    channel.ok("@brit /buy 2 inf")
    assert "waits for US, China and ANZAC" in channel.ok("@brit /done")
    assert "purchase phase" in channel.refused("@brit /attack zone:Siam units:3 inf")
    channel.ok("@yank /buy 1 inf power:china")
    channel.ok("@yank /done")
    channel.ok("@brit /buy 1 inf")  # a second thought reopens only his own phase
    channel.ok("@digger /done")
    assert channel.waiting == ["uk"]
    channel.ok("@brit /done")
    assert channel.data("/game status")["phase"] == "combat_move"
    assert "turn of" in channel.refused("@jap /buy 1 inf")


def test_cancels_and_undo_leave_an_allys_orders_and_japan_gets_one_card():
    channel = to_combat(allied_turn())
    channel.ok("@brit /attack zone:Siam units:3 inf from:Shan State")
    assert "Firing order: UK, then ANZAC" in channel.ok(
        "@digger /attack zone:Siam units:1 inf from:Shan State"
    )
    channel.ok("@yank /attack zone:Kwangsi units:1 inf from:Yunnan")
    channel.ok("@brit /answer cancel Siam")
    assert channel.data("/zone Siam")["units"].keys() == {"japan", "anzac"}
    channel.ok("@brit /game undo")
    assert channel.data("/zone Siam")["units"].keys() == {"japan", "anzac", "uk"}
    assert "agree" in channel.ok("@brit /game undo")  # that step is an ally's
    channel.ok("@yank /answer refuse")
    channel.ok("@digger /joint capture:anzac")
    assert "wait for" in channel.ok("@brit /fight")
    channel.ok("@digger /answer end")
    text = channel.ok("@yank /fight")
    assert text.count("is attacked in 2 places") == 1 and channel.waiting == ["japan"]
    siam, kwangsi = (1, 1, 6, 6, 6), (6, 1, 1, 1, 1)
    text = channel.ok("@jap /answer ready", *siam, *kwangsi)
    assert "ANZAC takes Siam" in text and "Japan holds Kwangsi" in text
    assert channel.data("/game status")["phase"] == "noncombat_move"


def test_each_power_allots_command_points_to_its_own_dice():
    channel = allied_turn(f"{ON}, officers")
    channel.ok("@gm /officer appoint power:uk rank:1 zone:Shan State")
    channel.ok("@gm /officer appoint power:anzac rank:1 zone:Shan State")
    to_combat(channel).ok("@brit /attack zone:Siam units:3 inf from:Shan State")
    channel.ok("@digger /attack zone:Siam units:1 inf from:Shan State")
    for player in ("brit", "yank", "digger"):
        channel.ok(f"@{player} /done")
    text = channel.ok("@jap /answer ready", *(6, 6, 6, 1), *(6, 6), *(6, 1), 6)
    assert text.count("re-rolls") >= 2 and "UK takes Siam" in text


def test_the_odds_know_that_japan_fires_twice():
    channel = allied_turn()
    channel.ok("@gm /edit zone:Siam units:1 inf reason:test")
    to_combat(channel).ok("@brit /attack zone:Siam units:1 inf from:Shan State")
    channel.ok("@digger /attack zone:Siam units:1 inf from:Shan State")
    # Alone, an infantry beats one in 1 of 4. In each exchange the defender falls at 1 in 6, and
    # otherwise kills at 1 in 3. A fallen defender leaves a winner unless he was the last attacker.
    alone, miss, kill = 1 / 4, 5 / 6 * 2 / 3, 5 / 6 * 1 / 3
    second_alone = 1 / 6 * 2 / 3 + miss * alone
    once = 1 / 6 + kill * second_alone + miss * (1 / 6 + kill * alone)
    wins = channel.data("@digger /odds zone:Siam")["attacker_wins"]
    assert wins == pytest.approx(once / (1 - miss**2), abs=0.02)


def table():
    channel = started(f"board:pacific-1940 rules:{ON}", **SEATS)
    channel.ok("@jap /done")
    channel.ok("@brit /attack zone:Siam units:2 inf from:Shan State defenders:1 inf")
    channel.ok("@digger /attack zone:Siam units:1 inf from:Shan State")
    return channel


def test_at_a_table_they_share_the_turn_the_battle_and_japans_card():
    channel = table()
    channel.ok("@yank /buy 2 inf power:us")
    assert "wait for ANZAC" in channel.ok("@brit /fight")
    assert "fighting in Siam" in channel.refused("@brit /done")
    assert "waits for" in channel.ok("@yank /done")
    assert channel.ok("@digger /fight").count("is attacked in") == 1
    assert "UK takes Siam" in channel.ok("@jap /answer ready", 6, 6, 6, 1, 6)
    assert "waits for ANZAC" in channel.ok("@brit /done")
    assert "turn is open" in channel.refused("@jap /buy 1 inf")
    channel.ok("@digger /done")
    channel.ok("@jap /buy 1 inf")
    assert channel.state.round == 2
    alone = started("board:pacific-1940", **SEATS)
    alone.ok("@brit /attack zone:Siam units:2 inf")
    assert "UK's turn is open" in alone.refused("@digger /attack zone:Siam units:1 inf")


def test_at_a_table_each_changes_and_cancels_only_his_own_part():
    channel = table()
    assert "ANZAC: 1 infantry" in channel.ok("@brit /answer change Siam: 3 inf from Shan State")
    channel.ok("@brit /fight")
    text = channel.ok("@digger /answer cancel")
    assert "UK: 3 infantry" in text and "ANZAC: 1" not in text and channel.waiting == ["japan"]


def test_at_a_table_a_correction_goes_back_to_every_attacker():
    channel = table()
    channel.ok("@brit /fight")
    channel.ok("@digger /fight")
    channel.ok("@jap /answer correct Siam: 4 inf")
    assert sorted(channel.waiting) == ["anzac", "uk"]


def test_at_a_table_nobody_waits_for_a_power_with_no_player():
    channel = started(f"board:pacific-1940 rules:{ON}", jap="japan", yank="us, china")
    channel.ok("@yank /done")
    assert channel.state.played == ("us", "china", "uk", "anzac")
