"""Switching the two rules on and off."""

import pytest

from tests.officers.staff import War
from tests.support.table import Channel


def on(war):
    return {
        rule["id"]
        for rule in war.channel.data("/rules list")["rules"]
        if rule["on"] and rule["pack"]
    }


@pytest.mark.parametrize(
    ("typed", "played"),
    [
        ("", set()),
        ("officers", {"officers"}),
        ("pow-camps", {"officers", "pow-camps"}),
        ("chain-of-command", {"officers", "pow-camps"}),
    ],
)
def test_a_rule_brings_in_what_it_needs_and_no_more(typed, played):
    assert on(War(rules=typed)) == played


def test_camps_cannot_be_played_with_officers_switched_off():
    why = Channel().refused("/game new rules:pow-camps, no officers")
    assert "pow-camps needs officers" in why


@pytest.mark.parametrize("mode", ["no-luck", "no-luck-carry"])
@pytest.mark.parametrize("rules", ["officers", "pow-camps", "chain-of-command"])
def test_the_modes_without_dice_conflict_with_officers(mode, rules):
    why = Channel().refused(f"/game new dice:{mode} rules:{rules}")
    assert f"officers (pack chain-of-command) conflicts with {mode}" in why


def test_the_same_victory_makes_an_officer_only_with_the_rule_on():
    without, with_it = War(rules=""), War(rules="officers")
    without.battle("Karelia", dice="1 6")
    with_it.battle("Karelia", dice="1 6 25")
    assert without.roster == []
    assert with_it.roster == [("germany", "army", 2, "Karelia S.S.R.")]


def test_capture_removes_an_officer_without_camps_and_holds_him_with_them():
    without, with_them = War(rules="officers"), War()
    without.capture()
    with_them.capture()
    assert (without.officers, without.camps, without.units("Germany")) == ([], {}, {})
    assert with_them.officer(1)["captor"] == "germany"


@pytest.mark.parametrize(
    "line",
    [
        "@gm /officer appoint power:germany rank:1 zone:Poland",
        "@gm /officer dismiss officer:1",
        "@axis /officer assign officer:1 zone:Ukraine",
        "@axis /officer move officer:1 zone:Poland",
        "@axis /officer name officer:1 name:Kurt",
    ],
)
def test_officer_commands_say_that_the_rule_is_off(line):
    assert "without officers" in War(rules="").refused(line)


@pytest.mark.parametrize("command", ["transfer zone:Poland", "exchange", "guard order:last"])
def test_camp_commands_say_that_the_rule_is_off(command):
    assert "without pow-camps" in War(rules="officers").refused(f"@axis /pow {command}")


@pytest.mark.parametrize("param", ["limit=per-army", "enemy-zones-bridged=many"])
def test_a_parameter_takes_only_its_own_values(param):
    assert "cannot be" in Channel().refused(f"/game new rules:officers {param}")


def test_a_single_battle_makes_no_officer():
    text = Channel().ok(
        "/battle attacker:4 tank defender:4 inf rules:chain-of-command", *[1] * 4, *[6] * 4
    )
    assert "Award" not in text
