"""The advances that change money and movement, each with and without."""

import pytest

from rules.campaign.economy.purchasing import PayForRepair, price
from rules.errors import Illegal
from tests.support.table import started
from tests.technology.laboratory import EDITIONS, at_war, board

editions = pytest.mark.parametrize("edition", EDITIONS)
SHIPS = ("battleship", "carrier", "cruiser", "destroyer", "transport", "submarine")


@pytest.mark.parametrize(
    ("edition", "advance", "prices"),
    [
        ("aa50", "", [20, 14, 12, 8, 7, 6]),
        ("aa50", "improved-shipyards", [17, 11, 10, 7, 6, 5]),
        ("1940", "", [20, 16, 12, 8, 7, 6]),
        ("1940", "improved-shipyards", [17, 13, 9, 7, 6, 5]),
    ],
)
def test_shipyards(edition, advance, prices):
    state = board(edition, advance).start("germany").state
    assert [price(state, "germany", ship) for ship in SHIPS] == prices
    assert (price(state, "germany", "fighter"), price(state, "italy", "battleship")) == (10, 20)


@pytest.mark.parametrize(
    ("edition", "zone", "factory", "plain", "advanced"),
    [
        ("aa50", "Germany", "factory", 10, 12),
        ("aa50", "Poland", "factory", 3, 5),
        ("aa50", "Finland", "factory", 2, 2),
        ("1940", "Germany", "factory_major", 10, 12),
        ("1940", "Poland", "factory_minor", 3, 4),
    ],
)
def test_increased_production(edition, zone, factory, plain, advanced):
    for advance, output in (("", plain), ("increased-production", advanced)):
        game = board(edition, advance).change(zone, facilities=(factory,))
        game.start("germany", ipcs={"germany": 60}).buy("20 inf").until("mobilize")
        assert game.place("all", zone).units(zone) == {"infantry": output}


@editions
def test_repairs_are_half_price(edition):
    for advance, cost in (("", 5), ("increased-production", 3)):
        game = board(edition, advance)
        game.change("Germany", damage={game.state.zone("Germany").facilities[0]: 5})
        game.start("germany", ipcs={"germany": 20}).send(PayForRepair("germany", "Germany"))
        assert game.state.ipcs["germany"] == 20 - cost


@editions
@pytest.mark.parametrize("mode", ["dice", "no-luck"])
def test_war_bonds(edition, mode):
    plain = board(edition, "", mode=mode).start("germany").end_turn().state.ipcs
    rich = board(edition, "war-bonds", mode=mode).start("germany").end_turn("4").state.ipcs
    assert rich == plain | {"germany": plain["germany"] + 4}


def test_no_war_bonds_without_a_capital():
    game = board("aa50", "war-bonds").own("uk", "Germany").start("germany", ipcs={"germany": 0})
    assert game.state.ipcs["germany"] == 0
    assert "germany" in game.state.played


def blitzing(edition, advance, units):
    game = board(edition, advance).put("Poland", units).start("germany", "combat_move")
    via = "East Poland" if edition == "aa50" else "Eastern Poland"
    goal = "Belorussia" if edition == "aa50" else "Belarus"
    return at_war(game).attack(goal, units, "Poland", via).fight().owner(goal)


@pytest.mark.parametrize(("edition", "units"), [("aa50", "2 inf, 2 tanks"), ("1940", "2 mech")])
def test_mechanized_infantry_blitz(edition, units):
    assert blitzing(edition, "mechanized", units) == "germany"
    with pytest.raises(Illegal):
        blitzing(edition, "", units)


@pytest.mark.parametrize(
    ("edition", "units"),
    [("aa50", "2 inf, 1 tank"), ("aa50", "1 art, 1 tank"), ("1940", "1 inf, 1 tank")],
)
def test_only_an_infantry_with_a_tank_of_its_own_keeps_up(edition, units):
    with pytest.raises(Illegal):
        blitzing(edition, "mechanized", units)


def test_in_non_combat_it_rides_the_whole_way_or_not_at_all():
    def moving():
        game = board("aa50", "mechanized").put("France", "1 inf, 1 tank")
        return game.start("germany", "noncombat_move")

    assert moving().move("1 inf, 1 tank", "France", "Poland").units("Poland")["infantry"] == 1
    with pytest.raises(Illegal):
        moving().move("1 inf, 1 tank", "France", "Germany").move("1 inf", "Germany", "Poland")


@pytest.mark.parametrize(("edition", "more"), [("aa50", 2), ("1940", 1)])
def test_long_range(edition, more):
    def left(advance):
        game = board(edition, advance).put("Poland", "1 fighter, 1 bomber, 1 tank")
        goal = game.put("Baltic States", "1 inf").name("Baltic States")
        at_war(game.start("germany", "combat_move"))
        game.attack(goal, "1 fighter, 1 bomber, 1 tank", "Poland")
        return {g.type: g.moves for g in game.state.zone(goal).units if g.owner == "germany"}

    assert left("") == {"fighter": 3, "bomber": 5, "tank": 0}
    assert left("long-range-aircraft") == {"fighter": 3 + more, "bomber": 5 + more, "tank": 0}


def test_long_range_lifts_two_infantry_four_zones():
    def lift(advance):
        game = board("aa50", advance, rules="airlift").own("germany", "Belorussia")
        game.put("France", "1 bomber, 2 inf").start("germany", "noncombat_move")
        return game.mission("airlift", "Belorussia", "1 bomber", "France", cargo="2 inf")

    assert lift("long-range-aircraft").units("Belorussia")["infantry"] == 2
    with pytest.raises(Illegal, match="range is 3"):
        lift("")


def test_a_table_gets_prices_war_bonds_and_reminders():
    channel = started("rules:technology")
    advances = (
        "improved shipyards, war bonds, increased production, mechanized, long-range aircraft"
    )
    channel.ok(f"@gm /research power:germany advances:{advances}")
    channel.ok("@gm /edit zone:Germany damage:6")
    text = channel.ok("@axis /buy units:1 carrier power:germany")
    assert "for 11 IPCs (technology)" in text
    assert "a factory places 2 more where the territory is worth 3" in text
    assert "an infantry moves 2 with a tank, and aircraft have 2 more range" in text
    assert "for 3 IPCs" in channel.ok("@axis /repair Germany")
    text = channel.ok("@axis /done", 4)
    assert "collects 4 more IPCs" in text
    assert "Germany pays 14 IPCs" in text
