"""Choosing rules: `/rules`, packs, consent, needs and conflicts."""

import pytest

from bot.render.rule_sheet import reference
from rules.catalogue import home_packs, pack_of, packs
from rules.editions import editions
from rules.errors import Illegal
from rules.hooks import RULES
from rules.resolving import resolve
from tests.support.table import Channel, started

NEEDS = [
    ("pow-camps", "officers"),
    ("aa-every-round", "air-needs-ground"),
    ("port-assault", "ports"),
    ("port-strike", "ports"),
    ("dislodgement", "safe-harbours"),
    ("codebreaking", "carrier-first-strike"),
]
CONFLICTS = [
    ("officers", "no-luck"),
    ("officers", "no-luck-carry"),
    ("land-retreats", "mobile-retreat"),
    ("ports", "safe-harbours"),
    ("pooled-raid-aa", "aa-every-round"),
    ("carrier-first-strike", "dogfights"),
    ("carrier-first-strike", "air-needs-carriers"),
    ("jets", "dogfights"),
    ("jets", "day-raid"),
    ("jets", "night-raid"),
    ("heavy-bombers", "day-raid"),
    ("heavy-bombers", "night-raid"),
    ("no-bombers-at-sea", "port-strike"),
    ("sub-surprise", "sub-duels"),
    ("pacific-variants", "pacific-variants-1.0"),
]


def lobby(options="edition:1940"):
    channel = Channel()
    channel.ok(f"@gm /game new board:open {options}")
    return channel


def played(channel):
    return {setting.id: setting.params for setting in channel.state.ruleset.rules}


def test_the_list_needs_no_game_and_shows_each_rule_once():
    rules = Channel().data("/rules list")["rules"]
    assert {"id": "dogfights", "pack": "aa50-house", "on": False} in rules
    assert len({rule["id"] for rule in rules}) == len(rules)


def test_the_list_shows_what_is_on():
    text = lobby("rules:dogfights dice:low-luck").ok("/rules list")
    assert "On: dogfights\n" in text
    assert "On: low-luck\n" in text


@pytest.mark.parametrize("typed", ["sub-surprise", "Submarine Surprise", "SUB SURPRISE"])
def test_an_explanation_keeps_the_rule_apart_from_the_rulings(typed):
    lines = Channel().ok(f"/rules show {typed}").splitlines()
    assert lines[1].startswith("Attacking submarines strike first only in round 1.")
    assert "Ruling: Defending submarines keep the edition's rule." in lines
    assert "Conflicts with sub-duels." in lines


def test_every_rule_and_pack_can_be_shown_and_is_in_the_reference():
    channel, page = lobby(), reference()
    for id in (*RULES, *packs()):
        assert f"({id})" in channel.ok(f"/rules show {id}")
        assert f"`{id}`" in page or f"# {id}" in page


def test_an_explanation_shows_the_games_own_value_and_offers_the_switch():
    channel = lobby()
    assert "/rules on combat-zones" in channel.ok("/rules show combat-zones")
    channel.ok("@gm /rules on combat-zones rounds=2")
    text = channel.ok("/rules show combat-zones")
    assert "rounds=2" in text
    assert "/rules off combat-zones" in text


def test_why_explains_each_rule_that_it_names():
    text = Channel().ok("/help dogfights blitzkrieg")
    assert RULES["dogfights"].text in text
    assert RULES["blitzkrieg"].text in text


def test_before_the_start_rules_switch_at_once():
    channel = lobby()
    assert "On: blitzkrieg and dogfights." in channel.ok("@gm /rules on Dogfights, blitzkrieg")
    assert "Off: dogfights." in channel.ok("@gm /rules off dogfights")
    assert played(channel).keys() & {"dogfights", "blitzkrieg"} == {"blitzkrieg"}


def test_a_dice_mode_is_switched_like_a_rule():
    channel = lobby()
    channel.ok("@gm /rules on low luck")
    assert channel.state.ruleset.dice.id == "low-luck"
    channel.ok("@gm /rules off low-luck")
    assert channel.state.ruleset.dice.id == "dice"


@pytest.mark.parametrize(
    "typed",
    [
        "combat-zones rounds=2",
        "combat-zones rounds = 2",
        "combat zones rounds 2",
        "rule:combat-zones value:2",
        "rule:combat-zones parameter:rounds value:2",
    ],
)
def test_a_parameter_is_set_however_it_is_typed(typed):
    channel = lobby("rules:combat-zones")
    assert "Set: combat-zones rounds=2." in channel.ok(f"@gm /rules set {typed}")
    assert played(channel)["combat-zones"]["rounds"] == 2


def test_switching_a_pack_on_keeps_what_was_set():
    channel = lobby("rules:combat-zones rounds=2")
    channel.ok("@gm /rules on aa50-house")
    assert played(channel)["combat-zones"]["rounds"] == 2


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("on dogfihgts", "Did you mean dogfights?"),
        ("off dogfights", "changes nothing"),
        ("off submerge", "has no switch"),
        ("on low-luck, no-luck", "one dice mode"),
        ("set combat-zones rounds=0", "from 1 to 20"),
        ("set combat-zones laps=2", "rounds"),
        ("set combat-zones", "Give a parameter and its value"),
        ("set blitzkrieg at=4", "has no parameters"),
        ("set aa50-house rounds=2", "is a pack"),
        ("set rule:aa50-house value:2", "Give a parameter and its value"),
    ],
)
def test_a_bad_request_says_what_is_wrong(line, reason):
    assert reason in lobby().refused(f"@gm /rules {line}")


def test_a_pack_switches_a_whole_source_on_and_off():
    channel = lobby("edition:aa50")
    before = played(channel)
    channel.ok("@gm /rules on aa50-house")
    assert played(channel).keys() - before.keys() == set(packs()["aa50-house"].rules)
    channel.ok("@gm /rules off aa50-house")
    assert played(channel) == before


def test_a_pack_says_which_rules_do_not_fit():
    channel = lobby("edition:pacific2001")
    assert "Left out: cruiser-asw, which needs cruiser." in channel.ok("@gm /rules on aa50-house")
    assert "cruiser-asw" not in played(channel)


def test_a_list_of_places_waits_for_the_group_away_from_its_home_board():
    channel = lobby()
    assert "kamikaze waits for your list" in channel.ok("@gm /rules on kamikaze")
    channel.ok("@gm /rules set kamikaze zones=6, 19-21")
    assert played(channel)["kamikaze"]["zones"] == [6, 19, 20, 21]


def test_the_pacific_pack_leaves_its_variants_off():
    assert "jets" not in played(lobby("edition:pacific2001 rules:pacific-variants"))


@pytest.mark.parametrize("edition", editions())
@pytest.mark.parametrize("pack", packs())
def test_no_pack_conflicts_with_itself(pack, edition):
    assert {s.id for s in resolve(edition, "", pack).rules} & set(packs()[pack].rules)


def test_the_pacific_variants_all_go_together():
    members = home_packs()["pacific-variants"].members
    assert {s.id for s in resolve("pacific2001", "", ", ".join(members)).rules} >= set(members)


@pytest.mark.parametrize(("rule", "needed"), NEEDS)
def test_a_rule_brings_in_what_it_needs_and_holds_it_there(rule, needed):
    channel = lobby()
    assert needed in channel.ok(f"@gm /rules on {rule}")
    assert f"{rule} needs {needed}" in channel.refused(f"@gm /rules off {needed}")
    channel.ok(f"@gm /rules off {needed}, {rule}")
    assert not played(channel).keys() & {rule, needed}


@pytest.mark.parametrize(("edition", "brought"), [("aa50", True), ("pacific2001", False)])
def test_rockets_make_do_with_the_editions_own_kamikaze(edition, brought):
    assert ("kamikaze" in played(lobby(f"edition:{edition} rules:rockets"))) == brought


def test_the_editions_kamikaze_returns_when_the_house_rule_goes():
    channel = lobby("edition:1940 rules:kamikaze, rockets")
    assert "kamikaze-strikes" not in played(channel)
    channel.ok("@gm /rules off kamikaze")
    assert played(channel).keys() >= {"kamikaze-strikes", "rockets"}


@pytest.mark.parametrize(("one", "other"), CONFLICTS + [pair[::-1] for pair in CONFLICTS])
def test_a_conflict_is_refused_naming_both_rules_and_their_packs(one, other):
    channel = lobby()
    together = channel.refused(f"@gm /rules on {one}, {other}")
    channel.ok(f"@gm /rules on {one}")
    for reason in (together, channel.refused(f"@gm /rules on {other}")):
        assert "conflicts with" in reason
        assert all(id in reason and pack_of(id) in reason for id in (one, other))


def test_a_conflict_is_found_in_what_a_rule_needs():
    with pytest.raises(Illegal, match=r"ports .* conflicts with safe-harbours"):
        resolve("1940", "", "port-strike, dislodgement")


def test_a_conflict_names_the_version_of_the_pack_that_brought_the_rule():
    with pytest.raises(Illegal, match=r"sub-duels \(pack pacific-variants-1.0\)"):
        resolve("pacific2001", "", "pacific-variants-1.0, sub-surprise")


@pytest.mark.parametrize("aa", ["per-type", "per-plane"])
def test_pooled_raid_aa_takes_low_luck_only_with_pooled_aa(aa):
    channel = lobby("edition:1940 dice:low-luck rules:pooled-raid-aa")
    assert "unless aa=pooled" in channel.refused(f"@gm /rules set low-luck aa={aa}")


def test_two_packs_are_told_all_their_clashes_and_can_leave_rules_out():
    channel = lobby()
    both = "@gm /rules on aa50-house, pacific40-house"
    assert channel.refused(both).count("conflicts with") == 3
    channel.ok(f"{both}, -mobile-retreat, -safe-harbours, -dislodgement, -pooled-raid-aa")
    assert played(channel).keys() >= {"land-retreats", "improved-mech"}


def test_after_the_start_a_change_waits_for_the_other_side():
    channel = started()
    assert "On: dogfights." in channel.ok("@axis /rules on dogfights")
    channel.refused("@axis /answer agree")
    assert "dogfights" not in played(channel)
    assert "The rules change." in channel.ok("@allies /answer agree")
    assert "dogfights" in played(channel)


def test_the_other_side_may_refuse():
    channel = started("board:open rules:dogfights")
    channel.ok("@allies /rules off dogfights")
    assert "refuses" in channel.ok("@axis /answer refuse")
    assert "dogfights" in played(channel)


def test_an_ally_cannot_give_the_consent():
    channel = started(de="germany", jp="japan", allies="allies")
    channel.ok("@de /rules on dogfights")
    channel.refused("@jp /answer agree")


def test_a_game_master_who_does_not_play_needs_both_sides():
    channel = started()
    channel.ok("@gm /rules on dogfights")
    channel.ok("@allies /answer agree")
    assert "dogfights" not in played(channel)
    channel.ok("@axis /answer agree")
    assert "dogfights" in played(channel)


def test_an_onlooker_cannot_propose():
    assert "join" in started().refused("@guest /rules on dogfights")


def test_a_newer_proposal_replaces_the_older():
    channel = started()
    channel.ok("@axis /rules on dogfights")
    channel.ok("@axis /rules on blitzkrieg")
    channel.ok("@allies /answer agree")
    assert played(channel).keys() & {"dogfights", "blitzkrieg"} == {"blitzkrieg"}


def test_a_proposal_neither_holds_up_play_nor_changes_a_declared_battle():
    channel = started()
    channel.ok("@axis /rules on blitzkrieg")
    channel.ok("@axis /attack zone:Kiev power:germany against:ussr units:1 tank defenders:1 inf")
    assert "no attack or question is open" in channel.refused("@allies /answer agree")
    channel.ok("@axis /fight")
    assert "Germany takes Kiev" in channel.ok("@allies /answer ready", 1, 6)
    channel.ok("@allies /answer agree")
    assert "blitzkrieg" in played(channel)


def test_the_sheet_has_the_games_rules_with_their_rulings_and_values():
    text = started("board:open dice:low-luck rules:dogfights ends-when=no-fighters").ok(
        "@axis /rules sheet"
    )
    assert RULES["dogfights"].text in text
    assert "Ruling: Tactical bombers dogfight at 1." in text
    assert "ends-when=no-fighters" in text
    assert "Low Luck" in text
    assert "blitzkrieg" not in text


@pytest.mark.parametrize(
    "rule",
    """manpower victory-city-muster capital-shipyards chinese-factories rule-the-waves
    invade-america no-allied-cargo half-range cheap-factories strategic-movement commerce-raiders
    burma-road-aid joint-allied-turn victory-points economic-victory atomic-bomb soviet-entry
    condor-legion fall-of-france lean-economy chinese-economy china-loans noncombat-air-bases
    secret-variants panama-canal occupation flexible-deployment atomic-strike ports safe-harbours
    combat-zones combat-air-patrol interception paradrop airlift tokyo-express sub-warfare
    pow-camps""".split(),  # noqa: SIM905
)
def test_a_rule_of_the_campaign_says_what_happens_at_a_table(rule):
    assert "In table style: " in Channel().ok(f"/rules show {rule}")
