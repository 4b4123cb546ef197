"""What an officer is, and the table of ranks."""

import pytest

from rules.officers.corps import ranks
from tests.officers.staff import War

CATALOGUE = [
    (1, "Captain", "Lieutenant", "two silver bars", 0, 1),
    (2, "Major", "Lieutenant Commander", "oak leaf", 0, 2),
    (3, "Colonel", "Captain", "eagle", 0, 3),
    (4, "Brigadier General", "Rear Admiral (Lower)", "1 star", 1, 1),
    (5, "Major General", "Rear Admiral (Upper)", "2 stars", 2, 2),
    (6, "Lieutenant General", "Vice Admiral", "3 stars", 3, 3),
    (7, "General", "Admiral", "4 stars", 4, 4),
    (8, "General of the Army", "Admiral of the Navy", "5 stars", 5, 5),
    (9, "General of the Armies", "Admiral of the Navies", "6 stars", 6, 6),
]


def test_the_table_of_ranks_is_the_catalogue():
    table = [(n, r.army, r.navy, r.insignia, r.reach, r.points) for n, r in ranks().items()]
    assert table == CATALOGUE


@pytest.mark.parametrize(("rank", "army", "navy", "insignia", "reach", "points"), CATALOGUE)
def test_a_title_names_the_rank_in_its_own_branch(rank, army, navy, insignia, reach, points):
    war = War()
    general = war.appoint("germany", army, "Germany")
    admiral = war.appoint("japan", navy, "62 Sea Zone")
    assert war.roster == [
        ("germany", "army", rank, "Germany"),
        ("japan", "navy", rank, "62 Sea Zone"),
    ]
    assert war.officer(admiral)["points"] == points
    card = war.ok(f"/officer record officer:{general}")
    assert insignia in card
    assert (f"reach {reach}" if reach else "own zone") in card


def test_a_game_starts_with_no_officer_and_no_camp():
    war = War()
    assert (war.officers, war.camps) == ([], {})


def test_an_officer_does_not_fire_absorb_hits_or_hold_ground():
    war = War()
    war.appoint("ussr", 3, "East Poland")
    war.battle("East Poland", "1 inf", "none", "6")  # the only die is his fate
    assert war.state.owner("East Poland") == "germany"
    assert war.units("East Poland") == {"infantry": 1}
