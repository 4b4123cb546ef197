"""A breakthrough tells what it does in the edition that is being played."""

import re

import pytest

from rules.technology.advances import ADVANCES, setting_of
from rules.technology.briefs import brief
from tests.support.table import started
from tests.technology.laboratory import EDITIONS, table


def briefs(edition):
    state = table(edition, "").state
    return {id: brief(state.ruleset, setting_of(state), rule) for id, rule in ADVANCES.items()}


@pytest.mark.parametrize("edition", EDITIONS)
def test_no_other_edition_is_recited(edition):
    assert not [text for text in briefs(edition).values() if re.search("1940|Anniversary", text)]


@pytest.mark.parametrize(
    ("advance", "anniversary", "in_1940"),
    [
        ("advanced-artillery", "two infantry.", "mechanized infantry"),
        ("rocket-attack", "one AA gun in each territory", "each working air base"),
        ("paratroopers", "a bomber carries one", "2 infantry from each working air base"),
        ("increased-production", "worth 3 or more", "place 1 more"),
        ("mechanized", "moves 2 with a tank", "blitz alone"),
        ("jet-fighters", "attack at 4 and escort at 2.", "intercept at 2"),
        ("improved-shipyards", "carrier 11", "carrier 13"),
        ("long-range-aircraft", "2 more", "1 more"),
        ("heavy-bombing", "both count", "the better"),
    ],
)
def test_each_edition_has_its_own_terms(advance, anniversary, in_1940):
    old, new = (briefs(edition)[advance] for edition in EDITIONS)
    assert anniversary in old and anniversary not in new
    assert in_1940 in new and in_1940 not in old


def test_a_breakthrough_gives_the_brief():
    text = started("style:board rules:technology").ok("@axis /research dice:1 chart:2", 6, 5)
    assert "gains long-range aircraft.\nAircraft have 2 more range.\n" in text
