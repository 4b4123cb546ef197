"""Marching, sailing, flying, and going along with units."""

import pytest

from tests.officers.staff import War


def posted(zone, rank=2, power="germany", board="aa50-1941"):
    war = War(board)
    war.appoint(power, rank, zone)
    return war


def test_an_officer_moves_one_zone_a_turn():
    war = posted("France")
    assert "not next to" in war.refused("@axis /officer move zone:Poland")
    war.ok("@axis /officer move zone:Germany")
    assert "has moved this turn" in war.refused("@axis /officer move zone:Poland")
    war.done()
    war.ok("@axis /officer move zone:Poland")
    assert war.where(1) == "Poland"


def test_a_move_that_opens_the_turn_says_so():
    war = posted("France")
    assert "turn is open until /done" in war.ok("@axis /officer move zone:Germany")


def test_he_may_move_after_the_battles_instead_but_not_during_them():
    war = posted("Poland", 4)
    war.attack("East Poland")
    war.answer("confirm", "end")
    assert "before the battles or after" in war.refused("@axis /officer move zone:Germany")
    war.answer("defend", "ready", "1 6")
    war.ok("@axis /officer move zone:East Poland")
    assert war.where(1) == "East Poland"


def test_a_combat_move_brings_a_battle_into_reach():
    war = posted("Germany", 4)
    assert "gives" not in war.attack("East Poland")
    assert "gives 1 point" in war.ok("@axis /officer move zone:Poland")


def test_he_moves_only_in_his_own_powers_turn():
    war = posted("Russia", power="ussr")
    war.attack("East Poland")
    assert "Germany's turn is open" in war.refused("@allies /officer move zone:Archangel")


@pytest.mark.parametrize(("start", "zone"), [("Poland", "East Poland"), ("France", "Spain")])
def test_he_never_starts_a_battle_alone(start, zone):
    assert "alone" in posted(start).refused(f"@axis /officer move zone:{zone}")


def test_he_may_enter_an_allys_territory():
    war = posted("France")
    war.ok("@axis /officer move zone:Italy")
    assert war.where(1) == "Italy"


def test_a_navy_officer_stays_at_sea_and_clear_of_enemy_warships():
    war = posted("6 Sea Zone")
    war.ok("@gm /edit zone:7 Sea Zone units:1 uk destroyer")
    assert "stay at sea" in war.refused("@axis /officer move zone:Norway")
    assert "alone" in war.refused("@axis /officer move zone:7 Sea Zone")
    war.ok("@axis /officer move zone:5 Sea Zone")
    assert war.where(1) == "5 Sea Zone"


def test_the_best_unstarred_officer_goes_along_and_that_is_his_move():
    war = posted("Poland", 1)
    war.appoint("germany", 3, "Poland")
    war.appoint("germany", 4, "Poland")
    war.battle("East Poland", dice="1 6", more="from:Poland")
    assert [war.where(id) for id in (1, 2, 3)] == ["Poland", "East Poland", "Poland"]
    assert "has moved" in war.refused("@axis /officer move officer:2 zone:Poland")


def test_an_officer_who_is_told_to_stay_stays():
    war = posted("Poland")
    war.attack("East Poland", more="from:Poland")
    war.ok("@axis /officer move zone:Poland")
    assert "#1" not in war.fight("1 6")
    assert war.where(1) == "Poland"


def test_he_can_be_sent_along_only_to_a_battle_next_door():
    war = posted("Bulgaria Romania")
    war.attack("Baltic States")
    war.attack("East Poland", more="from:Poland")
    assert "cannot get" in war.refused("@axis /officer move zone:Baltic States")
    war.ok("@axis /officer move zone:East Poland")
    war.fight("1 6 1 6")
    assert war.where(1) == "East Poland"


def test_he_does_not_join_a_landing_that_no_longer_starts_where_he_is():
    war = posted("Germany", 4)
    war.attack("Baltic States", more="from:Germany via:5 Sea Zone")
    war.ok("@axis /officer move zone:Baltic States")
    war.answer("confirm", "change Baltic States: 1 inf from Poland")
    war.fight("1 6")
    assert war.where(1) == "Germany"


def test_he_goes_along_with_a_retreat_and_the_battle_is_on_his_record():
    war = posted("Poland", 1)
    war.attack("East Poland", more="from:Poland")
    war.fight("6 6 6 11", attacker="if after round 1")
    assert war.where(1) == "Poland"
    assert "attacked East Poland, lost; 1 of 1 point spent" in war.record(1)[-1]


def test_a_navy_officer_retreats_with_his_fleet():
    war = posted("5 Sea Zone", 1)
    war.attack("6 Sea Zone", "1 dd", "1 dd", "from:5 Sea Zone against:uk")
    assert "#1 retreats to 5 Sea Zone" in war.fight("6 6 6", attacker="if after round 1")
    assert war.where(1) == "5 Sea Zone"


def test_an_army_officer_rides_a_full_transport_to_a_landing():
    war = posted("Germany")
    war.attack("5 Sea Zone", "1 dd, 1 transport", "1 dd", "against:ussr")
    war.attack("Baltic States", "2 inf", "1 inf", "from:Germany via:5 Sea Zone")
    assert "Major #1 re-rolls at 1: [1]" in war.fight("1 6  66 1 6")
    assert war.where(1) == "Baltic States"


def test_he_rides_as_far_as_a_transport_sails_on_his_players_word():
    war = posted("United Kingdom", power="uk")
    assert "No transport" in war.refused("@allies /officer move zone:Egypt via:15 Sea Zone")
    assert "player's word" in war.ok("@allies /officer move zone:Gibraltar via:12 Sea Zone")
    assert war.where(1) == "Gibraltar"


def airman(zone, rank=2, power="uk"):
    return posted(zone, rank, power, "global-1940")


def test_he_flies_between_friendly_air_bases_instead_of_marching():
    war = airman("United Kingdom")
    assert "flies" in war.ok("@allies /officer move zone:France")
    assert "has moved" in war.refused("@allies /officer move zone:Southern France")


def test_a_flight_needs_a_friendly_air_base_at_each_end():
    assert "air bases" in airman("United Kingdom").refused("@allies /officer move zone:Gibraltar")
    assert "air bases" in airman("Gibraltar").refused("@allies /officer move zone:France")
    why = airman("United Kingdom").refused("@allies /officer move zone:Western Germany")
    assert "not friendly" in why


@pytest.mark.parametrize(("zone", "flown"), [("Urals", True), ("Evenkiyskiy", False)])
def test_a_flight_is_at_most_seven_zones(zone, flown):
    # The edits leave one way from Iceland, so that the count is plain.
    war = War("global-1940")
    line = ["Iceland", "Nenetsia", "Archangel", "Vologda", "Samara", "Novosibirsk", "Timguska"]
    line += ["Urals", "Evenkiyskiy"]
    for before, here, after in zip(line, line[1:], line[2:], strict=False):
        war.ok(f"@gm /edit zone:{here} neighbours:{before}, {after}")
    war.ok("@gm /edit zone:Iceland neighbours:Nenetsia")
    war.ok(f"@gm /edit zone:{zone} facilities:air base")
    war.appoint("uk", 2, "Iceland")
    result = war.channel.send(f"@allies /officer move zone:{zone}")
    assert result["ok"] == flown
    assert flown or "more than 7 zones" in result["error"]


def test_a_flight_is_a_non_combat_move():
    war = airman("United Kingdom", 5)
    war.attack("Western Germany", "1 fighter", power="uk")
    assert "non-combat" in war.refused("@allies /officer move zone:France")
    war.answer("confirm", "cancel")
    war.ok("@allies /officer move zone:France")
    assert "gives" not in war.attack("Western Germany", "1 fighter", power="uk")


def test_a_navy_officer_flies_between_sea_zones_beside_air_bases():
    war = airman("10 Sea Zone", power="us")
    assert "air bases" in war.refused("@allies /officer move zone:27 Sea Zone")
    assert "flies" in war.ok("@allies /officer move zone:26 Sea Zone")


def test_with_no_map_a_move_is_taken_on_trust_and_shown():
    war = posted("Rear", board="open")
    assert "by his player's word" in war.ok("@axis /officer move zone:Depot")
    assert "has moved" in war.refused("@axis /officer move zone:Rear")


def test_an_edit_that_gives_his_territory_away_moves_him_without_a_roll():
    war = posted("Norway")
    war.give("uk", "Norway")
    assert war.where(1) == "Finland"
