"""Sharing things out among places of limited room, so that as many as possible have one."""

from collections.abc import Callable, Hashable, Iterable
from typing import Generic, TypeVar

T = TypeVar("T", bound=Hashable)


class Matching(Generic[T]):
    def __init__(self, places: Callable[[T], Iterable[str]], room: Callable[[str], int]) -> None:
        """`places` lists where a thing may go, the best first."""
        self._places = places
        self._room = room
        self.held: dict[str, list[T]] = {}

    def add(self, thing: T) -> bool:
        """Whether it has found a place. It may push others to another, but never out."""
        return self._fit(thing, set())

    def _fit(self, thing: T, tried: set[str]) -> bool:
        for place in sorted(self._places(thing), key=self._is_full):
            if place not in tried:
                tried.add(place)
                if self._has_room(place, tried):
                    self.held.setdefault(place, []).append(thing)
                    return True
        return False

    def _is_full(self, place: str) -> bool:
        return len(self.held.get(place, ())) >= self._room(place)

    def _has_room(self, place: str, tried: set[str]) -> bool:
        if not self._is_full(place):
            return True
        there = self.held.get(place, [])
        for other in dict.fromkeys(there):
            if self._fit(other, tried):
                there.remove(other)
                return True
        return False
