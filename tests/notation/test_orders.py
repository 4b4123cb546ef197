import pytest

from rules.errors import Ambiguous, Illegal, Malformed
from rules.notation.orders import OrdersReading, read_orders, write_orders
from rules.orders import ANY_LAND_UNIT, EVERY, Commit, Keep, Loss, Orders, RetreatOrder, Watch
from rules.resolving import resolve

INF, ART, TANK = Loss("infantry"), Loss("artillery"), Loss("tank")
SUB, DD, BB = Loss("submarine"), Loss("destroyer"), Loss("battleship")
TIP = Loss("battleship", damage=True)


def read(text, edition="aa50"):
    return read_orders(text, resolve(edition))


@pytest.mark.parametrize(
    "text",
    [
        "lose inf, art, tank",
        "LOSE: Infantry,Artillery,Tanks.",
        "inf art tank",
        "inf – art — tank",
        "inf -> art → tank",
        "inf; art; tank",
        "lose inf\r\nart\ntank",
        "1. inf 2. art 3. tank",
        "inf first, then art and tanks",
        "lose inf, art, then lose tanks",
        "OOL: inf/art/tank",
    ],
)
def test_forms_of_a_list(text):
    assert read(text) == OrdersReading(Orders(lose=(INF, ART, TANK)), ())


@pytest.mark.parametrize(
    ("text", "lose"),
    [
        ("lose the cheapest first", ()),
        ("lose 2 inf, a tank", (Loss("infantry", 2), Loss("tank", 1))),
        ("all but one inf, art", (Loss("infantry", leave=1), ART)),
        ("inf, art, 2 inf", (Loss("infantry", leave=2), ART, Loss("infantry", 2))),
        ("tip bb", (TIP,)),
        ("tip bb, bb, sub, dd", (TIP, BB, SUB, DD)),
        ("tip bb; lose sub, dd", (TIP, SUB, DD)),
        ("lose sub, dd; tip bb", (TIP, SUB, DD)),
        ("lose sub, tip bb, dd", (SUB, TIP, DD)),
        ("sink bb, sub", (BB, SUB)),
        ("sub, bb, dd", (SUB, BB, DD)),
        ("bb, ftr", (BB, Loss("fighter"))),
        ("cv, sub", (Loss("carrier"), SUB)),
    ],
)
def test_orders_of_loss(text, lose):
    assert read(text).orders == Orders(lose=lose)


def test_a_tip_may_come_before_cheapest_first():
    assert read("tip bb; cheapest first").orders.lose[:4] == (TIP, INF, ART, TANK)


@pytest.mark.parametrize(
    ("text", "retreat"),
    [
        ("retreat after round 2", RetreatOrder(after_round=2)),
        ("Retreat after two rounds.", RetreatOrder(after_round=2)),
        ("retreat after the 1st round", RetreatOrder(after_round=1)),
        ("retreat at 3 units to Archangel", RetreatOrder(at_units=3, to="Archangel")),
        ("retreat if 3 or fewer units are left", RetreatOrder(at_units=3)),
        ("retreat below 3 units", RetreatOrder(at_units=2)),
        ("retreat when only aircraft are left", RetreatOrder(only_aircraft_left=True)),
        ("retreat after round 2, at 3 units or if only planes remain", RetreatOrder(2, 3, True)),
        ("retreat after r2; retreat at 3 units; retreat to kar", RetreatOrder(2, 3, to="kar")),
        ("retreat to Karelia S.S.R. after round 1", RetreatOrder(1, to="Karelia S.S.R.")),
        ("retreat to Karelia S.S.R.", RetreatOrder(to="Karelia S.S.R.")),
        ("retreat to W. USA.", RetreatOrder(to="W. USA")),
        ("retreat to Trinidad and Tobago", RetreatOrder(to="Trinidad and Tobago")),
        ("retreat to sz-14", RetreatOrder(to="sz-14")),
        ("retreat to “The Keep”", RetreatOrder(to="The Keep")),
        ("fight to the end", RetreatOrder()),
        ("never retreat", RetreatOrder()),
    ],
)
def test_retreats(text, retreat):
    assert read(text).orders == Orders(retreat=retreat)


@pytest.mark.parametrize(
    ("text", "orders"),
    [
        ("", Orders()),
        (" None. ", Orders()),
        ("clear", Orders()),
        ("default", Orders()),
        ("keep 1 land unit", Orders(keep=(Keep(ANY_LAND_UNIT, 1),))),
        ("keep a tank and 2 inf", Orders(keep=(Keep("tank", 1), Keep("infantry", 2)))),
        ("keep all bombers", Orders(keep=(Keep("bomber", EVERY),))),
        ("keep nothing", Orders(keep=())),
        ("submerge", Orders(submerge=EVERY)),
        ("submerge; submerge all subs", Orders(submerge=EVERY)),
        ("submerge 2", Orders(submerge=2)),
        ("never submerge", Orders(submerge=0)),
        ("scramble two fighters", Orders(commits=(Commit("scramble", 2),))),
        ("scramble all", Orders(commits=(Commit("scramble", EVERY),))),
        ("no scramble", Orders(commits=(Commit("scramble", 0),))),
        ("ask me", Orders(ask=True)),
        ("ask me each round", Orders(ask=True)),
        ("never ask", Orders(ask=False)),
        ("Don’t ask", Orders(ask=False)),
        ("ask me if a carrier would be lost", Orders(watch=(Watch("carrier"),))),
        ("ask me before losing a cv", Orders(watch=(Watch("carrier"),))),
        (
            "ask me if a cv or a bb would be hit",
            Orders(watch=(Watch("carrier", True), Watch("battleship", True))),
        ),
        (
            "never ask; ask me if a carrier would be lost",
            Orders(ask=False, watch=(Watch("carrier"),)),
        ),
    ],
)
def test_other_clauses(text, orders):
    assert read(text).orders == orders


@pytest.mark.parametrize("joint", ["; ", "\n", ", ", ". ", " and ", " "])
def test_clauses_join(joint):
    clauses = ["lose inf, art", "keep 1 tank", "retreat at 3 units to Archangel", "never submerge"]
    assert read(joint.join(clauses)).orders == Orders(
        (INF, ART), (Keep("tank", 1),), RetreatOrder(at_units=3, to="Archangel"), submerge=0
    )


def test_a_unit_that_goes_last_anyway_is_a_warning():
    [warning] = read("trn, sub").warnings
    assert "transports are lost last" in warning
    assert not read("sub, trn").warnings
    assert not read("trn, sub", "pacific2001").warnings


@pytest.mark.parametrize(
    ("text", "refusal", "words"),
    [
        ("bb, sub, dd", Ambiguous, '"tip bb, sub, dd" or "tip bb, bb, sub, dd"'),
        ("cv, dd", Ambiguous, "tip cv"),
        ("ftr-tac-bmb", Ambiguous, "one unit or two"),
        ("lose infantery, tnak", Ambiguous, "infantry.*tank"),
        ("retreet after round 2; lose artellery", Ambiguous, "retreat.*artillery"),
        ("retreat after 2", Ambiguous, "rounds or units"),
        ("keep tanks", Ambiguous, "keep all tanks"),
        ("good luck", Malformed, "Orders look like"),
        (";", Malformed, "no order"),
        ("lose", Malformed, "stops short"),
        ("lose -2 inf", Malformed, "negative"),
        ("lose inf, tank last", Malformed, "keep all tanks"),
        ("never lose a tank", Malformed, "never lose"),
        ("retreat", Malformed, "when to retreat"),
        ("retreat to", Malformed, "Name the zone"),
        ("retreat to Archangel afer round 2", Malformed, "round 2"),
        ("retreat to " + "x" * 61, Malformed, "60 characters"),
        ("submerge after round 1", Malformed, "after round 1"),
        ("ask me if a carrier sails", Malformed, "sails"),
        ("lose marines", Illegal, "no marine"),
        ("tip dd", Illegal, "one hit"),
        ("lose 0 inf", Illegal, "loses nothing"),
        ("retreat after round 0", Illegal, "round 1"),
        ("submerge 1001", Illegal, "1,000 units"),
    ],
)
def test_refusals_name_the_cause(text, refusal, words):
    with pytest.raises(refusal, match=words):
        read(text, "1940")


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("submerge", "never submerge"),
        ("scramble 1", "scramble 2"),
        ("ask me", "never ask"),
        ("keep nothing", "keep 1 tank"),
        ("keep 1 tank", "keep 2 tanks"),
        ("lose inf, art", "lose art, inf"),
        ("cheapest first", "lose tank"),
        ("fight to the end", "retreat after round 1"),
        ("retreat after round 1", "retreat after round 2"),
        ("retreat to Archangel", "retreat to Russia"),
    ],
)
def test_contradictions_are_refused_in_either_order(one, other):
    for text in (f"{one}; {other}", f"{other}; {one}"):
        with pytest.raises(Illegal, match="contradict"):
            read(text)


def test_writing():
    ruleset = resolve("aa50")
    orders = Orders(
        (INF, TANK), (Keep(ANY_LAND_UNIT, 1),), RetreatOrder(at_units=3, to="Archangel"), 0
    )
    assert write_orders(Orders(), ruleset) == ""
    assert write_orders(orders, ruleset) == (
        "lose infantry, tank; keep 1 land unit; retreat at 3 units to Archangel; never submerge"
    )
