"""A single battle says when a house rule needs a power that is not named."""

from tests.support.core import battle, notes


def test_it_names_the_option_that_the_rule_needs():
    result = battle("1 tank", "1 inf", "1 6", switches="blitzkrieg")
    assert "needs attacking-power:germany" in notes(result)


def test_a_defenders_rule_names_the_other_option():
    result = battle("1 inf", "1 ftr", "6 1", "pacific2001", switches="jets")
    assert "needs defending-power:japan" in notes(result)


def test_nothing_is_said_if_a_power_is_named_or_the_rule_could_not_matter():
    for attacker, dice, power in (
        ("1 tank", "1 6", "italy"),
        ("1 german tank", "1 6 6", ""),
        ("1 inf", "1 6", ""),
    ):
        result = battle(attacker, "1 inf", dice, switches="blitzkrieg", attacking_power=power)
        assert "needs" not in notes(result)
