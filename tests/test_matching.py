"""As many things find a place as any way of sharing them out allows."""

from collections import Counter
from itertools import product

from hypothesis import given
from hypothesis import strategies as st

from rules.matching import Matching

PLACES = "abc"


@given(
    st.lists(st.lists(st.sampled_from(PLACES), unique=True).map(tuple), max_size=5),
    st.fixed_dictionaries(dict.fromkeys(PLACES, st.integers(0, 2))),
)
def test_against_trying_every_way(things, room):
    matching = Matching(lambda places: places, room.get)
    placed = [thing for thing in things if matching.add(thing)]
    ways = (Counter(filter(None, way)) for way in product(*((*thing, None) for thing in things)))
    assert len(placed) == max(way.total() for way in ways if way <= Counter(room))
    assert Counter(placed) == Counter(t for held in matching.held.values() for t in held)
    for place, held in matching.held.items():
        assert len(held) <= room[place]
        assert all(place in thing for thing in held)
