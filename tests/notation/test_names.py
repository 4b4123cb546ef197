import pytest
from msgspec.structs import replace

import data
from rules.editions import editions
from rules.errors import Ambiguous, Illegal, Malformed
from rules.notation.names import read_choice, read_power, read_powers, read_unit
from rules.resolving import resolve
from rules.ruleset import Power

MODES = {"dice": "Ordinary dice", "low-luck": "Low Luck", "no_luck": "Averages"}


@pytest.mark.parametrize(
    ("text", "power"),
    [
        ("Russia", "ussr"),
        ("the Soviets", "ussr"),
        ("U.S.S.R.", "ussr"),
        (" BRITISH ", "uk"),
        ("united\u00a0kingdom", "uk"),
        ("USA", "us"),
        ("Germans", "germany"),
        ("germ", "germany"),
    ],
)
def test_powers(text, power):
    assert read_power(text, resolve("aa50")) == power


@pytest.mark.parametrize(
    ("text", "refusal", "words"),
    [
        ("French", Illegal, "France is not in this game.*Germany"),
        ("Germny", Ambiguous, "Did you mean Germany"),
        ("Atlantis", Malformed, "Atlantis.*Germany"),
        ("tank", Malformed, "not a power"),
        ("", Malformed, "Name a power"),
    ],
)
def test_refused_powers(text, refusal, words):
    with pytest.raises(refusal, match=words):
        read_power(text, resolve("aa50"))


def test_a_games_own_powers_read_by_id_and_name_ahead_of_any_alias():
    powers = [Power("p1", "The Free Cities", "axis"), Power("tsar", "Russia", "allies")]
    ruleset = replace(resolve("aa50"), powers={power.id: power for power in powers})
    typed = ["P1", "the free cities", "russia"]
    assert [read_power(text, ruleset) for text in typed] == ["p1", "p1", "tsar"]


@pytest.mark.parametrize(
    ("text", "unit"),
    [("CA", "cruiser"), ("car", "carrier"), ("AA-Guns", "aa_gun"), ("destr", "destroyer")],
)
def test_units(text, unit):
    assert read_unit(text, resolve("aa50")) == unit


@pytest.mark.parametrize(
    ("text", "refusal", "words"),
    [
        ("tac", Illegal, "has no tactical bomber"),
        ("b", Ambiguous, "battleship or bomber"),
        ("crusier", Ambiguous, "Did you mean cruiser"),
        ("factory", Malformed, "not a unit"),
        (" ", Malformed, "Name a unit"),
    ],
)
def test_refused_units(text, refusal, words):
    with pytest.raises(refusal, match=words):
        read_unit(text, resolve("aa50"))


@pytest.mark.parametrize("edition", editions())
def test_no_alias_is_shadowed_by_another(edition):
    ruleset, aliases = resolve(edition), data.read("aliases")
    for id, unit in ruleset.units.items():
        for word in (id, unit.name, unit.plural, *aliases["units"].get(id, ())):
            assert read_unit(word.upper(), ruleset) == id
    for id, power in ruleset.powers.items():
        for word in (id, power.name, *aliases["powers"].get(id, ())):
            assert read_power(word.upper(), ruleset) == id


@pytest.mark.parametrize(
    ("text", "id"),
    [
        ("low-luck", "low-luck"),
        ("LOW_LUCK", "low-luck"),
        (" low – luck.", "low-luck"),
        ("noluck", "no_luck"),
        ("averages", "no_luck"),
    ],
)
def test_choices(text, id):
    assert read_choice(text, MODES, "dice mode") == id


@pytest.mark.parametrize(
    ("text", "refusal", "words"),
    [
        ("low-lcuk", Ambiguous, "Did you mean low-luck"),
        ("aver", Ambiguous, "Did you mean no_luck"),
        ("cards", Malformed, 'no dice mode "cards".*dice.*low-luck.*no_luck'),
        ("", Malformed, "Which dice mode"),
    ],
)
def test_refused_choices(text, refusal, words):
    with pytest.raises(refusal, match=words):
        read_choice(text, MODES, "dice mode")


def test_an_id_beats_a_name_and_a_shared_name_is_ambiguous():
    assert read_choice("B", {"a": "b", "b": "c"}, "answer") == "b"
    with pytest.raises(Ambiguous):
        read_choice("same", {"a": "Same", "b": "Same"}, "answer")


def test_a_minus_sign_is_not_a_hyphen():
    with pytest.raises((Ambiguous, Malformed)):
        read_choice("-1", {"1": "One"}, "answer")


def test_a_long_list_of_choices_is_cut_short():
    with pytest.raises(Malformed, match="more") as caught:
        read_choice("?", {f"rule-{n}": f"Rule number {n}" for n in range(500)}, "rule")
    assert len(str(caught.value)) < 1000


@pytest.mark.parametrize(
    "text", ["uk us", "UK, US", "the UK and the US", "united kingdom united states", "uk & us, uk"]
)
def test_a_list_of_powers(text):
    assert read_powers(text, resolve("1940")) == ["uk", "us"]


def test_a_slip_in_a_list_of_powers_is_named():
    with pytest.raises(Ambiguous, match=r'"anzak".*ANZAC'):
        read_powers("uk anzak", resolve("1940"))
