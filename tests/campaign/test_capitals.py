"""Capture, capitals and liberation."""

from tests.campaign.accounts import bare, collect, refused, take


def test_capture_moves_the_income_and_the_factory():
    board = take(bare("1942"), "germany", "Karelia", "Finland")
    assert collect(board, "germany") == 41 + 2
    board.next_turn_of("germany").buy("1 inf").until("mobilize").place("1 inf", "Karelia")
    assert board.units("Karelia") == {"infantry": 2}
    assert collect(board.next_turn_of("ussr"), "ussr") == 24 - 2


def test_taking_a_capital_seizes_its_cash():
    board = take(bare("1942").own("germany", "Archangel"), "germany", "Russia", "Archangel")
    assert (board.state.ipcs["germany"], board.state.ipcs["ussr"]) == (41 + 24, 0)


def test_freeing_a_capital_seizes_nothing_from_its_holder():
    board = take(bare("1942").own("germany", "Russia"), "uk", "Russia", "Archangel")
    assert (board.owner("Russia"), board.state.ipcs["germany"]) == ("ussr", 41)
    assert board.state.ipcs["uk"] == 31


def test_a_power_without_a_capital_still_seizes_anothers_cash():
    board = bare("1942").own("germany", "Russia").own("ussr", "Poland")
    assert take(board, "ussr", "Germany", "Poland").state.ipcs["ussr"] == 24 + 41


def test_an_allys_territory_reverts_to_it():
    board = take(bare("1942").own("germany", "Karelia"), "uk", "Karelia", "Archangel")
    assert board.owner("Karelia") == "ussr"
    assert collect(board, "uk") == 31


def test_the_captor_keeps_and_uses_it_until_the_capital_is_freed():
    board = bare("1942").own("germany", "Russia", "Caucasus")
    take(board, "uk", "Caucasus", "Persia")
    assert collect(board, "uk") == 31 + 4
    board.next_turn_of("uk").buy("1 inf").until("mobilize").place("1 inf", "Caucasus")
    board.next_turn_of("uk").until("combat_move").attack("Russia", "1 inf", "Caucasus").fight()
    assert (board.owner("Russia"), board.owner("Caucasus")) == ("ussr", "ussr")
    assert collect(board, "uk") == 31


def test_in_the_1942_setup_the_holder_is_the_original_owner_except_in_china():
    board = take(bare("aa50-1942"), "uk", "Eastern Ukraine", "Caucasus")
    assert board.owner("Eastern Ukraine") == "uk"
    assert take(bare("aa50-1942"), "ussr", "Manchuria", "Buryatia").owner("Manchuria") == "china"


def test_calcutta_falls_alone():
    board = take(bare("global-1940").own("germany", "Burma"), "germany", "India", "Burma")
    assert [board.state.ipcs[purse] for purse in ("germany", "uk", "uk_pacific")] == [
        30 + 17,
        28,
        0,
    ]
    board.next_turn_of("uk").buy("1 inf")
    with refused("UK Pacific buys nothing"):
        board.buy("1 inf", "uk_pacific")
    board.end_turn()
    assert (board.state.ipcs["uk"], board.state.ipcs["uk_pacific"]) == (28 + 28 + 5, 0)


def test_calcutta_carries_on_without_london():
    board = bare("global-1940").own("germany", "United Kingdom").start("uk")
    board.buy("1 inf", "uk_pacific").until("mobilize").place("all", "India")
    assert collect(board, "uk_pacific") == 17


def test_each_british_territory_is_liberated_by_the_state_of_its_own_capital():
    def freed(zone, source):
        board = bare("global-1940").own("germany", "India", zone)
        return take(board, "anzac", zone, source).owner(zone)

    assert (freed("Egypt", "Alexandria"), freed("Burma", "Shan State")) == ("uk", "anzac")
