"""Several zones on one line, as in `Yunnan: 2 inf, 1 art, Buryatia: 3 inf`."""

import re
from collections.abc import Sequence
from contextlib import suppress

from rules.errors import Refusal
from rules.notation.names import read_power
from rules.state import State
from rules.zones import read_place

_BREAK = re.compile(r"(?:[,.]\s+and\s|,|\.\s|\sand\s)\s*", re.I)


def by_zone(state: State, line: str, zones: Sequence[str]) -> list[str]:
    """The line, cut before each zone's name but the first. `zones` are those that are expected."""
    parts = []
    while cut := _next_zone(state, line := line.strip(), zones):
        parts.append(line[: cut.start()])
        line = line[cut.end() :]
    return [*parts, line] if line else parts


def _next_zone(state: State, line: str, zones: Sequence[str]) -> re.Match[str] | None:
    # A zone's own name may hold a comma, a colon or an "and".
    def named(at: int) -> int:
        rest = line[at:].casefold()
        return max((len(z) for z in zones if rest.startswith(f"{z}:".casefold())), default=0)

    if (start := line.find(":", named(0))) < 0:
        return None
    for cut in _BREAK.finditer(line, start):
        name, colon, _ = line[cut.end() :].partition(":")
        if named(cut.end()) or (colon and not _BREAK.search(name) and _is_zone(state, name, zones)):
            return cut
    return None


def _is_zone(state: State, name: str, zones: Sequence[str]) -> bool:
    """In `2 inf, UK: 1 ftr` the name is an owner's, unless that territory is expected."""
    try:
        if read_place(state, name) in zones:
            return True
    except Refusal:
        return False
    with suppress(Refusal):
        read_power(name, state.ruleset)
        return False
    return bool(state.board.places)
