import pytest
from msgspec.structs import replace

from rules.errors import Ambiguous, Illegal, Malformed
from rules.notation.units import Reading, read_units
from rules.resolving import resolve
from rules.units import ABOARD, SEABORNE, Group, UnitType


def read(text, edition="aa50", owner="germany"):
    return read_units(text, resolve(edition), owner)


def own(type, count, **more):
    return Group("germany", type, count, **more)


def aboard(type, count, hold=1, owner="germany", **more):
    return Group(owner, type, count, hold=hold, marks=frozenset({ABOARD}), **more)


@pytest.mark.parametrize(
    "text",
    [
        "3 infantry, 1 artillery, 2 tanks",
        "3 INF 1 Art 2 ARM",
        "  3  inf ,1 art;2 tank. ",
        "3inf1art2arm",
        "3inf–1art—2arm",
        "3 inf - 1 art - 2 arm",
        "3\u00a0inf,\u202f1\u200b art,\t2 arm\ufeff",
        "3 inf\r\n1 art\r2 arm\n",
        "- 3 inf\n- 1 art\n- 2 arm",
        "• 3 inf\n• 1 art\n• 2 arm",
        "３ ｉｎｆ，１ art，２ arm",
        "three infantry, an artillery, and two tanks",
        "3 infantries + one arty & 2 panzers",
        "3 inf. / art. / 2 tank(s)",
        "3x inf 1 x art 2×arm",
        "3xinf artx1 arm×2",
        "inf x3 art arm x2",
        "inf 3 art 1 arm 2",
        "inf3 art1 arm2",
        "inf: 3, art = 1, arm (2)",
        "**3 inf**, `1 art`, 2 tank's",
        "2 inf, 1 art, 2 arm, 1 inf, 0 ftr",
        "3i, 1 artil, 2 armo",
        "3 German inf, 1 art (Germany), 2 tanks owned by the Germans",
    ],
)
def test_ordinary_variation_reads_as_clean_input(text):
    assert read(text) == Reading((own("infantry", 3), own("artillery", 1), own("tank", 2)), ())


@pytest.mark.parametrize(
    ("text", "force"),
    [
        ("twenty-one inf", [own("infantry", 21)]),
        ("twenty inf one art", [own("infantry", 20), own("artillery", 1)]),
        ("1,000 inf", [own("infantry", 1000)]),
        ("2 A.A. guns", [own("aa_gun", 2)]),
        ("2 anti-aircraft artillery", [own("aa_gun", 2)]),
        ("2 tac bmr", [own("tactical_bomber", 2)]),
        ("2 strategic bombers", [own("bomber", 2)]),
        ("2 mech. inf.", [own("mech_infantry", 2)]),
        ("2 mech, inf", [own("mech_infantry", 2), own("infantry", 1)]),
        ("1 aircraft carrier", [own("carrier", 1)]),
        ("2 damaged bb", [own("battleship", 2, damage=1)]),
        ("1 bb tipped 2 dd", [own("battleship", 1, damage=1), own("destroyer", 2)]),
        ("3 bb (1 damaged)", [own("battleship", 2), own("battleship", 1, damage=1)]),
        ("2 amphibious inf", [own("infantry", 2, marks=frozenset({SEABORNE}))]),
        ("1 fighter (2 moves left)", [own("fighter", 1, moves=2)]),
        ("1 fighter with 0 moves left", [own("fighter", 1, moves=0)]),
        ("2 U.S. inf, 1 art", [Group("us", "infantry", 2), own("artillery", 1)]),
        ("2 inf UK, 1 art", [Group("uk", "infantry", 2), own("artillery", 1)]),
        ("UK 2 inf US 1 art", [Group("uk", "infantry", 2), Group("us", "artillery", 1)]),
        (
            "UK: 2 inf, 1 art\nUS: 1 ftr",
            [Group("uk", "infantry", 2), Group("uk", "artillery", 1), Group("us", "fighter", 1)],
        ),
    ],
)
def test_names_and_remarks(text, force):
    assert read(text, "1940").force == tuple(force)


LOADED = [own("transport", 1, hold=1), aboard("infantry", 1), aboard("artillery", 1)]


@pytest.mark.parametrize(
    ("text", "force"),
    [
        ("1 trn (1 inf, 1 art)", LOADED),
        ("trn [inf + art]", LOADED),
        ("1 trn (w/ 1 inf, 1 art)", LOADED),
        ("1 trn with 1 inf and 1 art", LOADED),
        ("1 inf and 1 art on a transport", LOADED),
        ("1 trn w/ 1 inf 1 art 1 ftr", [*LOADED, own("fighter", 1)]),
        ("1 trn (1 inf, 1 art), 1 trn (empty)", [*LOADED, own("transport", 1)]),
        ("1 dd, 1 trn (1 inf & 1 art)", [own("destroyer", 1), *LOADED]),
        ("1 tank & 1 trn (1 inf, 1 art)", [own("tank", 1), *LOADED]),
        (
            "1 trn (1 inf, 1 art) & 1 trn (1 tank)",
            [*LOADED, own("transport", 1, hold=2), aboard("tank", 1, hold=2)],
        ),
        ("1 trn & 1 dd", [own("transport", 1), own("destroyer", 1)]),
        (
            "1 transport & 1 destroyer (3 infantry)",
            [own("transport", 1, hold=1), own("destroyer", 1, hold=1), aboard("infantry", 3)],
        ),
        (
            "1 CV w/ 2 ftr, 1 ftr",
            [own("carrier", 1, hold=1), aboard("fighter", 2), own("fighter", 1)],
        ),
        (
            "1 cv (1 ftr (2 moves left))",
            [own("carrier", 1, hold=1), aboard("fighter", 1, moves=2)],
        ),
        (
            "UK fig on a US-ac",
            [Group("us", "carrier", 1, hold=1), aboard("fighter", 1, owner="uk")],
        ),
        ("1 UK trn (1 inf)", [Group("uk", "transport", 1, hold=1), aboard("infantry", 1)]),
    ],
)
def test_cargo_shares_a_hold_with_its_ships(text, force):
    assert read(text).force == tuple(force)


@pytest.mark.parametrize("text", ["MT", "empty", "None.", " nothing ", "(none)", "0", "0 inf"])
def test_an_empty_force(text):
    assert read(text) == Reading((), ())


@pytest.mark.parametrize("owner", ["", "attacker"])
def test_the_default_owner_may_be_any_string(owner):
    assert read("1 inf", owner=owner).force == (Group(owner, "infantry", 1),)


def test_facilities_are_kept_apart_from_the_force():
    assert read("3 inf, 2 IC") == Reading((own("infantry", 3),), ("factory", "factory"))
    assert read("minor factory, AB, naval base", "1940").facilities == (
        "factory_minor",
        "air_base",
        "naval_base",
    )


def test_a_unit_without_aliases_reads_by_id_name_and_plural():
    ruleset = resolve("aa50")
    horse = UnitType("horse_2", "light horseman", "light horsemen", "land", {"cost": 2})
    ruleset = replace(ruleset, units=ruleset.units | {horse.id: horse})
    reading = read_units("1 horse_2, 1 Light Horseman, 2 light-horsemen", ruleset, "uk")
    assert reading.force == (Group("uk", "horse_2", 4),)


@pytest.mark.parametrize(
    ("text", "refusal", "words"),
    [
        ("", Malformed, ["none"]),
        (" \n,", Malformed, ["No units"]),
        ("3", Malformed, ["no unit"]),
        ("3 inf 2", Malformed, ['"2"']),
        ("2-3 inf", Malformed, ['"2"', '"3"']),
        ("−2 inf", Malformed, ["negative"]),
        ("3 inf, -2 art", Malformed, ["negative"]),
        ("1.5 inf", Malformed, ["whole"]),
        ("3² inf", Malformed, ["²"]),
        ("3 inf 😀", Malformed, ["😀"]),
        ("2 zeppelins", Malformed, ["zeppelins", "battleship"]),
        ("1 trn (1 inf", Malformed, ["bracket"]),
        ("1 trn w/", Malformed, ["Cargo"]),
        ("1 trn (1 tank (1 inf))", Malformed, ["Cargo"]),
        ("1 UK US ftr", Malformed, ["UK", "US"]),
        ("2 tnaks, 1 figther, 1 sub", Ambiguous, ["tnaks", "tank", "figther", "fighter"]),
        ("1 damagd bb", Ambiguous, ["damaged"]),
        ("1 Britsh ftr", Ambiguous, ["UK"]),
        ("2 ships", Ambiguous, ["submarine", "battleship"]),
        ("inf 3 art", Ambiguous, ["comma"]),
        ("2 inf UK 1 art", Ambiguous, ["comma"]),
        ("1 bb damaged bb", Ambiguous, ["comma"]),
        ("UK 2 inf, 1 art", Ambiguous, ["UK:"]),
        ("3 inf, tanks", Ambiguous, ["How many"]),
        ("1 battle cruiser", Ambiguous, ["one unit or two"]),
        ("1 trn w/ 1 inf, 1 art", Ambiguous, ["brackets"]),
        ("1 inf, 1 art on 1 trn", Ambiguous, ["brackets"]),
        ("2 mech inf", Illegal, ["no mechanized infantry"]),
        ("1 air base", Illegal, ["no air base"]),
        ("2 French inf", Illegal, ["France is not in this game"]),
        ("1 damaged cv", Illegal, ["one hit"]),
        ("1 bb (2 damaged)", Illegal, ["damaged"]),
        ("1 damaged factory", Illegal, ["damaged"]),
        ("1 seaborne ftr", Illegal, ["land units"]),
        ("1 trn (1 dd)", Illegal, ["cargo"]),
        ("1 trn (1 factory)", Illegal, ["cargo"]),
        ("1 tank w/ 1 inf", Illegal, ["Only ships"]),
        ("1001 inf", Illegal, ["1,000 units"]),
        ("999 inf, 1 trn (1 inf)", Illegal, ["1,000 units"]),
        pytest.param("9" * 3000 + " inf", Illegal, ["1,000 units"], id="long number"),
        pytest.param("1 inf " * 700, Malformed, ["4,000 characters"], id="long text"),
    ],
)
def test_refusals_name_the_cause(text, refusal, words):
    with pytest.raises(refusal) as caught:
        read(text)
    for word in words:
        assert word in str(caught.value)


def test_factory_alone_is_ambiguous_where_there_are_two_sizes():
    with pytest.raises(Ambiguous, match="minor factory or major factory"):
        read("1 factory", "1940")
