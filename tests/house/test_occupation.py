import pytest

from rules.errors import Illegal
from tests.support.board import Board
from tests.support.table import started


def japan(rules="occupation"):
    game = Board("pacific-2001", rules).own("japan", "Burma", "Anhwe", "Hunan", "Java")
    return game.put("Hunan", "1 inf").start("japan").buy("2 inf, 1 art").until("mobilize")


@pytest.mark.parametrize("zone", ["Burma", "Anhwe"])
def test_an_infantry_goes_in_a_vacant_indian_or_chinese_territory(zone):
    assert japan().place("1 inf", zone).units(zone) == {"infantry": 1}
    with pytest.raises(Illegal, match="no factory"):
        japan("").place("1 inf", zone)


def test_only_one_a_turn():
    with pytest.raises(Illegal, match="occupation places 1"):
        japan().place("1 inf", "Burma").place("1 inf", "Anhwe")


@pytest.mark.parametrize(
    ("units", "zone"),
    [("1 art", "Burma"), ("1 inf", "Hunan"), ("1 inf", "Java"), ("1 inf", "Tsinghai")],
    ids=["no infantry", "garrisoned", "australian", "not held"],
)
def test_nothing_else_goes(units, zone):
    with pytest.raises(Illegal):
        japan().place(units, zone)


@pytest.mark.parametrize("rules", ["occupation", ""])
def test_at_a_table_a_purchase_reminds(rules):
    text = started(f"board:pacific-2001 rules:{rules}").ok("@axis /buy 2 inf")
    assert ("vacant Indian or Chinese" in text) == bool(rules)
