"""A refusal's advice must work when it is followed."""

import pytest

from tests.support.table import Channel, started


def test_an_unreadable_choice_is_told_the_words_of_the_card():
    channel = started("board:aa50-1942 rules:coastal-defence")
    channel.ok("@axis /attack zone:Karelia units:1 tank from:Poland via:sz5 defenders:1 art")
    channel.ok("@axis /fight")
    assert '"no coastal fire"' in channel.refused("@allies /answer decide Karelia: hold on")
    assert "Coastal" not in channel.ok("@allies /answer decide Karelia: no coastal fire", 1, 6)


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("land-retreats", "mobile-retreat"),
        ("mobile-retreat", "land-retreats"),
        ("no-luck", "officers"),
    ],
)
def test_a_conflict_advises_dropping_the_rule_that_was_not_asked_for(old, new):
    channel = Channel()
    channel.ok(f"/game new rules:{old}")
    assert f"listing -{old} too" in channel.refused(f"/rules on rule:{new}")
    channel.ok(f"/rules on rule:{new}, -{old}")
    on = {rule["id"] for rule in channel.data("/rules list")["rules"] if rule["on"]}
    assert new in on
    assert old not in on
