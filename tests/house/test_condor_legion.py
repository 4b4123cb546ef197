from tests.campaign.accounts import bare, war
from tests.support.table import started

ON = "condor-legion"


def germany(rules=ON):
    game = bare("europe-1940", rules).put("Poland", "3 inf, 1 fighter").put("Holland", "1 inf")
    return war(game.start("germany", "combat_move"), "ussr")


def invade(game, zone="Baltic States"):
    return game.attack(zone, "1 inf", "Poland").fight()


def test_the_first_invasion_brings_a_mechanized_infantry_to_place_that_turn():
    game = invade(germany().attack("Eastern Poland", "1 inf", "Poland")).until("mobilize")
    assert game.place("all", "Germany").units("Germany") == {"mech_infantry": 1}
    assert game.state.ipcs["germany"] == 30
    assert not invade(germany("")).state.reserve


def test_there_is_only_one():
    game = invade(germany()).until("mobilize").place("all", "Germany")
    game.next_turn_of("germany").until("combat_move")
    assert not invade(game, "Eastern Poland").state.reserve


def test_a_lost_battle_counts_but_aircraft_alone_and_other_fronts_do_not():
    def defended():
        return germany().put("Baltic States", "1 inf")

    assert defended().attack("Baltic States", "1 inf", "Poland").fight("6 1").state.reserve
    assert not defended().attack("Baltic States", "1 ftr", "Poland").fight("1 6").state.reserve
    assert not germany().attack("Normandy", "1 inf", "Holland").fight().state.reserve


def test_at_a_table_the_referee_says_so():
    channel = started(f"board:europe-1940 rules:{ON}")
    channel.ok("@axis /attack zone:Baltic States units:1 inf from:Poland defenders:none")
    channel.ok("@axis /fight")
    assert "free mechanized infantry" in channel.ok("@allies /answer ready")
