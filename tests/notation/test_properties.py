from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from rules.editions import editions
from rules.errors import Refusal
from rules.limits import TEXT
from rules.notation.dice import read_dice
from rules.notation.names import read_choice, read_power, read_unit
from rules.notation.orders import read_orders, write_orders
from rules.notation.units import read_units
from rules.orders import ANY_LAND_UNIT, EVERY, Commit, Keep, Loss, Orders, RetreatOrder, Watch
from rules.resolving import resolve
from rules.units import ABOARD, SEABORNE, Group, merge
from rules.wording import describe

quick = settings(max_examples=150, derandomize=True, deadline=None, database=None)
rulesets = st.sampled_from(list(editions())).map(resolve)

DISCORD_MESSAGE = 2_000
WORDS = """
    0 1 2 20 1,000 1.5 one twenty a an x × , ; : . - & + / ( ) * ^ > < @ " d d6 ll aaa lowest t
    inf tanks mech tac bmr bb cv trn ftr factory planes tnak UK Russians damaged seaborne empty
    w/ with on and or owned by the moves left lose tip sink all but of then keep land unit units
    retreat after round at to when only aircraft submerge scramble never no ask me if would be
    lost hit cheapest first nothing none
"""
phrases = st.lists(
    st.tuples(st.sampled_from(WORDS.split()), st.sampled_from([" ", " ", " ", "", "\n"])),
    max_size=10,
).map(lambda pairs: "".join(word + gap for word, gap in pairs))


@st.composite
def groups(draw, ruleset, domains):
    unit = draw(st.sampled_from([u for u in ruleset.units.values() if u.domain in domains]))
    seaborne = unit.domain == "land" and draw(st.booleans())
    return Group(
        draw(st.sampled_from(list(ruleset.powers))),
        unit.id,
        draw(st.integers(1, 40)),
        damage=draw(st.integers(0, unit.hits - 1)),
        moves=draw(st.none() | st.integers(0, 6)) if unit.domain == "air" else None,
        marks=frozenset([SEABORNE] * seaborne),
    )


@st.composite
def forces(draw, ruleset):
    force = draw(st.lists(groups(ruleset, ("land", "sea", "air")), max_size=4))
    for hold in range(1, draw(st.integers(0, 3)) + 1):
        ships = draw(st.lists(groups(ruleset, ("sea",)), min_size=1, max_size=3))
        cargo = draw(st.lists(groups(ruleset, ("land", "air")), min_size=1, max_size=3))
        force += [replace(g, hold=hold) for g in ships + [g.marked(ABOARD) for g in cargo]]
    return merge(force)


@st.composite
def orders(draw, ruleset):
    units = st.sampled_from(list(ruleset.units))
    some = st.integers(1, 5)
    counts = some | st.just(EVERY)
    losses = st.builds(Loss, units, counts, st.integers(0, 3), st.booleans()).map(
        lambda loss: replace(loss, damage=loss.damage and ruleset.units[loss.unit].hits > 1)
    )
    zones = st.sampled_from(["", "Karelia S.S.R.", "5 Sea Zone", "The Keep", "Here, at last."])

    def several(items, key):
        return st.none() | st.lists(items, max_size=5, unique_by=key).map(tuple)

    return Orders(
        lose=draw(several(losses, lambda loss: (loss.unit, loss.damage))),
        keep=draw(
            several(st.builds(Keep, units | st.just(ANY_LAND_UNIT), counts), lambda k: k.unit)
        ),
        retreat=draw(
            st.none()
            | st.builds(RetreatOrder, st.none() | some, st.none() | some, st.booleans(), zones)
        ),
        submerge=draw(st.none() | st.just(0) | counts),
        commits=tuple(
            Commit("scramble", n) for n in draw(st.lists(st.just(0) | counts, max_size=1))
        ),
        ask=draw(st.none() | st.booleans()),
        watch=draw(several(st.builds(Watch, units, st.booleans()), lambda watch: watch)),
    )


@quick
@given(rulesets, st.data())
def test_a_described_force_reads_back(ruleset, data):
    force = data.draw(forces(ruleset))
    owner = data.draw(st.sampled_from([*ruleset.powers, "attacker"]))
    reading = read_units(describe(ruleset, force, owner), ruleset, owner)
    assert Counter(reading.force) == Counter(force)


@quick
@given(rulesets, st.data())
def test_written_orders_read_back(ruleset, data):
    written = data.draw(orders(ruleset))
    assert read_orders(write_orders(written, ruleset), ruleset).orders == written


def attempt(reader, *arguments):
    try:
        return reader(*arguments)
    except Refusal as refusal:
        # Encoding fails if the message repeats half of a surrogate pair.
        assert 0 < len(str(refusal).encode().decode()) < DISCORD_MESSAGE
        return None


def read_every_way(text, ruleset):
    attempt(read_dice, text)
    attempt(read_power, text, ruleset)
    attempt(read_unit, text, ruleset)
    attempt(read_choice, text, {"low-luck": "Low Luck"}, "dice mode")
    if reading := attempt(read_units, text, ruleset, "us"):
        again = read_units(describe(ruleset, reading.force, "us"), ruleset, "us")
        assert Counter(again.force) == Counter(reading.force)
    if reading := attempt(read_orders, text, ruleset):
        written = write_orders(reading.orders, ruleset)
        assert len(written) > TEXT or read_orders(written, ruleset).orders == reading.orders


@quick
@given(rulesets, phrases | st.text(st.characters(exclude_categories=())))
def test_any_text_gives_a_reading_or_a_refusal(ruleset, text):
    read_every_way(text, ruleset)


@pytest.mark.parametrize(
    "piece", ["(", "i 1 ", "uk ", "1", "x", "a.", "-", ", ", "inf,", "zq ", "1@1 ", "ﷺ", "1,111"]
)
def test_the_longest_texts_give_a_reading_or_a_refusal(piece):
    for opening in ("", "1 trn ", "retreat to "):
        read_every_way((opening + piece * TEXT)[:TEXT], resolve("1940"))
