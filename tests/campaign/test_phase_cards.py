"""What the cards and refusals of a turn say, and what they leave to the player."""

from bot.render.phases import phase_buttons
from rules.campaign.advice import advice
from rules.events import Note
from tests.campaign.accounts import bare, take
from tests.campaign.moves import COMBAT, asked, at, position
from tests.support.table import started


def placing(power, goods):
    return position({}).start(power).buy(goods).until("mobilize")


def notes(game):
    return [event.text for event in game.events if isinstance(event, Note)]


def test_no_single_tap_ends_a_turn_with_units_to_place():
    def ending(game):
        return [(b.menu, b.style) for b in phase_buttons(game.state, 1) if b.typed == "/done"]

    game = placing("germany", "2 inf")
    assert ending(game) == [("End turn…", "plain")]
    assert ending(game.place("all", "Germany")) == [("", "main")]


def test_all_asks_which_units_take_the_room():
    game = placing("ussr", "4 inf, 2 tanks")
    with asked("Caucasus has no room for all of 4 infantry, 2 tanks", "Name them"):
        game.place("all", "Caucasus")
    game.place("2 tanks", "Russia").place("all", "Caucasus")
    assert game.units("Caucasus") == {"infantry": 4}


def test_all_asks_nothing_if_only_one_type_can_go_there():
    game = placing("ussr", "5 inf, 1 sub").place("all", "Caucasus")
    assert game.units("Caucasus") == {"infantry": 4}


def test_all_asks_between_a_ship_and_a_new_carriers_fighter():
    game = position({}).start("uk").buy("1 cv, 1 dd, 1 ftr").until("mobilize")
    with asked("has no room"):
        game.change("United Kingdom", damage={"factory": 6}).place("all", "sz2")


def test_prices_are_listed_beside_a_unit_held_over():
    game = placing("germany", "1 inf").end_turn().next_turn_of("germany")
    card = "\n".join(advice(game.state, "germany"))
    assert "To place this turn: 1 infantry" in card and "tank\N{NBSP}5" in card
    assert "money left" not in card
    assert "money left" in "\n".join(advice(game.buy("1 inf").state, "germany"))


def test_a_lost_capital_explains_the_missing_purchase_phase():
    channel = started("board:aa50-1941 style:board rules:technology")
    channel.ok("@gm /edit zone:Russia owner:germany units:none")
    why = "USSR buys nothing while its capital, Moscow, is lost."
    assert why in channel.ok("@gm /edit turn:ussr")
    assert channel.refused("@allies /buy 3 inf") == why
    for order in ("research 1", "repair Caucasus"):
        assert "capital is lost" in channel.refused(f"@allies /{order}")


def test_freeing_a_capital_is_announced_and_taking_one_is_not():
    line = "USSR has its capital back, and collects and buys again."
    for power in ("ussr", "uk"):
        game = bare("1942").own("germany", "Russia").own(power, "Archangel")
        assert line in notes(take(game, power, "Russia", "Archangel"))
    lost = take(bare("1942").own("germany", "Archangel"), "germany", "Russia", "Archangel")
    assert line not in notes(lost)


def test_the_question_of_the_way_agrees_with_its_units():
    game = at(COMBAT, {"East Poland": "2 German tanks", "Russia": "1 inf"})
    game.change("East Poland", owner="germany")
    with asked("Which way do 2 tanks go"):
        game.attack("Russia", "2 tanks", "East Poland")
    with asked("Which way does 1 tank go"):
        game.attack("Russia", "1 tank", "East Poland")


def test_aircraft_that_wait_for_a_carrier_are_not_said_to_move():
    game = position({"United Kingdom": "1 ftr", "sz6": "1 dd"}).start("uk").buy("1 cv")
    game.until(COMBAT).attack("sz6", "1 ftr").fight("1 6").move("1 ftr", "sz6", "sz6")
    assert "UK keeps 1 fighter in 6 Sea Zone, to land on a carrier there." in notes(game)
