"""Reading the name of a zone, as players shorten it."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import filterfalse
from typing import NamedTuple

from rapidfuzz.distance import OSA

from rules import limits
from rules.board.model import Board, sea_zone
from rules.errors import Ambiguous, Malformed, Refusal
from rules.memo import remembered
from rules.wording import listed

SUGGESTIONS = 25  # the most that Discord shows
CANDIDATES = 8  # the most that a refusal lists
SHORTEST = 3  # fewer letters are read only as a whole alias, such as UK

# These match words joined by single spaces.
_SZ = r"(?:s ?z|sea ?zone)"
_LABEL = rf"(?:{_SZ}|z|sea|zone)"
_NUMBERED = re.compile(rf"(?:{_LABEL} ?(?:no )?)?([0-9]{{1,4}})(?: ?{_LABEL})?")
_COAST = re.compile(rf"(.+?) {_SZ}|{_SZ} (?:off )?(.+)")
_WATER = r"(?:sea|ocean|channel|gulf|bay|straits?)"
_SEA = re.compile(
    rf"(?:.+ )?(?:{_WATER}|{_SZ}|atlantic|pacific|mediterranean|med)|(?:{_WATER} of|{_SZ}) .+"
)
_WORD = re.compile(r"[^\W_]+")
_COMPASS = re.compile(r"(east|west|north|south)ern$")


class _Name(NamedTuple):
    """One way to write a zone."""

    zone: str
    alias: bool
    words: tuple[str, ...]
    key: str


class _Index(NamedTuple):
    every: tuple[_Name, ...]
    by_key: dict[str, list[_Name]]
    by_initial: dict[str, list[_Name]]  # of any of its words


def read_zone(text: str, board: Board, known: Iterable[str] = ()) -> str:
    """The zone that the text names. `known` holds the names used so far on the board `open`.

    Raises `Ambiguous` for several readings or a likely typo, and `Malformed` for no reading.
    """
    text = _tidy(text)
    if not text:
        raise Malformed("Name a zone: a territory, or a sea zone such as sz5.")
    if len(text) > limits.ZONE_NAME:
        raise Malformed(f"A zone's name has at most {limits.ZONE_NAME} characters. Shorten it.")
    return _on_map(text, board) if board.places else _on_open(text, tuple(known))


def names_zone(text: str, board: Board) -> bool:
    """Whether `read_zone` would read it on a map. It spares the search for what else was meant."""
    text = _tidy(text)
    try:
        return 0 < len(text) <= limits.ZONE_NAME and bool(_on_map(text, board, suggest=False))
    except Refusal:
        return False


def suggest_zones(text: str, board: Board, known: Iterable[str] = ()) -> list[str]:
    """Zones for a name that is still being typed, best first. It never raises."""
    text = _tidy(text[: limits.TEXT])[: limits.ZONE_NAME]
    words, known = _words(text), tuple(known)
    zones = list(board.places or known)
    if not words:
        if board.places:
            zones = sorted(n for n, p in board.places.items() if not (p.sea or p.impassable))
        return list(dict.fromkeys(zones))[:SUGGESTIONS]
    names, key = _names(board, known), "".join(words)
    if (number := _number(words)) is not None:
        found = sorted((z for z in zones if z.startswith(str(number))), key=lambda z: (len(z), z))
    else:
        found = _coasts(words, names, board)
        found += [zone for tier in _tiers(words, names) for zone in tier]
        found += [name.zone for name in names.every if key in name.key]
        if re.fullmatch(_LABEL, " ".join(words)):
            found += [zone for zone in zones if zone[:1].isdigit()]
        found = found or _contained(words, names) + _near(words, names)
    if not board.places:
        # A new name is always on offer, or a phone would put an old one in its place.
        reading = _on_open(text, known)
        found = [reading, *found] if reading in known else [*found[: SUGGESTIONS - 1], reading]
    return list(dict.fromkeys(found))[:SUGGESTIONS]


def sea_number(name: str) -> int | None:
    """The number in a name such as `sz5` or `5 Sea Zone`."""
    return _number(_words(name))


def looks_like_sea(name: str) -> bool:
    """Whether a name on the board `open` sounds like water."""
    words = _words(name)
    return _number(words) is not None or bool(_SEA.fullmatch(" ".join(words)))


def _on_open(text: str, known: tuple[str, ...]) -> str:
    words = _words(text)
    if (number := _number(words)) is not None:
        return sea_zone(number)
    if text in known or not words:
        return text
    key = "".join(words)
    return next((name for name in known if "".join(_words(name)) == key), text)


def _on_map(text: str, board: Board, suggest: bool = True) -> str:
    if text in board.places:
        return text
    words, names = _words(text), _names(board)
    if (number := _number(words)) is not None:
        if sea_zone(number) not in board.places:
            numbers = [n for zone in board.places if (n := _number(_words(zone))) is not None]
            span = f" Its sea zones run from {min(numbers)} to {max(numbers)}." if numbers else ""
            raise Malformed(f"This board has no sea zone {number}.{span}")
        return sea_zone(number)
    if (coast := _coast(words)) is None or _exact(words, names):
        return _named(text, words, names, suggest)
    if seas := _exact((*coast, "sea"), names):  # "North Sea zone"
        return seas[0]
    land = _named(text, coast, names, suggest)
    seas = _seas(board, land)
    if not seas:
        raise Malformed(f"No sea zone touches {land}. Give the sea zone's number, as in sz5.")
    if len(seas) > 1:
        raise Ambiguous(f"{len(seas)} sea zones touch {land}. Choose {_choices(seas)}.")
    return seas[0]


def _named(text: str, words: tuple[str, ...], names: _Index, suggest: bool) -> str:
    found = next(filter(None, _tiers(words, names)), []) if words else []
    if len(found) > 1:
        raise Ambiguous(f'"{text}" could be {_choices(found)}. Type more of the name.')
    if found and len("".join(words)) < SHORTEST and not _exact(words, names):
        raise Ambiguous(f'"{text}" is too short to be sure of. Did you mean {found[0]}?')
    if found:
        return found[0]
    contained, near = (_contained(words, names), _near(words, names)) if suggest else ([], [])
    if contained:
        choices = _choices(list(dict.fromkeys(contained + near)))
        raise Malformed(f'This board has no zone called "{text}". Did you mean {choices}?')
    if near:
        raise Ambiguous(f'"{text}" looks misspelt. Did you mean {_choices(near)}?')
    raise Malformed(
        f'This board has no zone called "{text}". '
        "Type the start of a territory's name, or a sea zone such as sz5."
    )


def _tiers(words: tuple[str, ...], names: _Index) -> Iterator[list[str]]:
    """The zones that fit the words, from the surest fit to the loosest, names before aliases."""
    key = "".join(words)
    yield from _zones_of(names.by_key.get(key, ()))
    stems = tuple(_COMPASS.sub(r"\1", word) for word in words)  # "Western Russia" is West Russia
    tests: tuple[Callable[[_Name], bool], ...] = (
        lambda name: name.key.startswith(key),
        lambda name: len(name.words) == len(stems) and _abbreviates(stems, name.words),
        lambda name: _abbreviates(stems, name.words),
        lambda name: _after_compass(key, name.words),
    )
    likely = names.by_initial.get(key[0], ())  # as every test requires
    for test in tests:
        yield from _zones_of([*filter(test, likely)])


def _zones_of(names: Sequence[_Name]) -> Iterator[list[str]]:
    for alias in (False, True) if names else ():
        yield list(dict.fromkeys([name.zone for name in names if name.alias == alias]))


def _abbreviates(typed: tuple[str, ...], words: tuple[str, ...]) -> bool:
    """Whether each typed word starts one of the name's, in order."""
    matched = 0
    for word in words:
        matched += matched < len(typed) and word.startswith(typed[matched])
    return matched == len(typed)


def _after_compass(key: str, words: tuple[str, ...]) -> bool:
    """As "wgermany" is Western Germany."""
    initial, rest = key[0], key[1:]
    fits = len(rest) >= SHORTEST and initial == words[0][0] and "".join(words[1:]).startswith(rest)
    return fits and _COMPASS.sub(r"\1", words[0]) in ("east", "west", "north", "south")


def _exact(words: tuple[str, ...], names: _Index) -> list[str]:
    return [name.zone for name in names.by_key.get("".join(words), ())]


def _contained(words: tuple[str, ...], names: _Index) -> list[str]:
    """Zones named whole among other words, as Germany is in "W. Germany"."""
    typed = set(words)
    return list(dict.fromkeys(n.zone for n in names.every if typed.issuperset(n.words)))


def _near(words: tuple[str, ...], names: _Index) -> list[str]:
    """Zones whose name, or the start of it, is a slip or two from the words."""
    key = "".join(words)
    if len(key) < SHORTEST:
        return []
    allowed = 1 + len(key) // 6
    scored = []
    for name in names.every:
        whole, start = OSA.distance(key, name.key), OSA.distance(key, name.key[: len(key)])
        # Short codes such as WUS are one slip from too much.
        if min(whole, start) <= allowed and len(name.key) > SHORTEST:
            swapped = sorted(key) == sorted(name.key[: len(key)])
            scored.append((min(whole, start), not swapped, name.alias, whole, name.zone))
    return list(dict.fromkeys(zone for *_, zone in sorted(scored)))


def _number(words: tuple[str, ...]) -> int | None:
    match = _NUMBERED.fullmatch(" ".join(words))
    return int(match[1]) if match else None


def _coast(words: tuple[str, ...]) -> tuple[str, ...] | None:
    """The territory's part of "Hawaii SZ"."""
    match = _COAST.fullmatch(" ".join(words))
    return tuple((match[1] or match[2]).split()) if match else None


def _coasts(words: tuple[str, ...], names: _Index, board: Board) -> list[str]:
    coast = _coast(words)
    if not coast or not board.places:
        return []
    lands = next(filter(None, _tiers(coast, names)), [])
    return [sea for land in lands for sea in _seas(board, land)]


def _seas(board: Board, zone: str) -> list[str]:
    place = board.places[zone]
    return [zone] if place.sea else [other for other in place.neighbours if board.places[other].sea]


def _choices(zones: list[str]) -> str:
    if len(zones) > CANDIDATES:
        zones = [*zones[: CANDIDATES - 1], f"one of {len(zones) - CANDIDATES + 1} more"]
    return listed(zones, "or")


def _names(board: Board, known: tuple[str, ...] = ()) -> _Index:
    return _printed_names(board) if board.places else _index(tuple((name, ()) for name in known))


@remembered
def _printed_names(board: Board) -> _Index:
    return _index(tuple((place.name, place.aliases) for place in board.places.values()))


@lru_cache(maxsize=64)
def _index(zones: tuple[tuple[str, tuple[str, ...]], ...]) -> _Index:
    names = []
    for zone, aliases in sorted(zones):
        for text in (zone, *aliases):
            words = _words(text)
            # Numbered sea zones are read by number, or "sea" would match every one.
            if words and _number(words) is None:
                names.append(_Name(zone, text != zone, words, "".join(words)))
    index = _Index(tuple(names), {}, {})
    for name in names:
        index.by_key.setdefault(name.key, []).append(name)
        for initial in {word[0] for word in name.words}:
            index.by_initial.setdefault(initial, []).append(name)
    return index


def _tidy(text: str) -> str:
    """The text with its white space folded, and without control or invisible characters."""
    if text.isascii() and text.isprintable():
        return " ".join(text.split())
    shown = (c for c in text if c.isspace() or unicodedata.category(c) not in ("Cc", "Cf", "Cs"))
    return " ".join("".join(shown).split())


def _words(text: str) -> tuple[str, ...]:
    """Lower-case words, without accents or punctuation."""
    if not text.isascii():
        text = "".join(filterfalse(unicodedata.combining, unicodedata.normalize("NFKD", text)))
    return tuple(_WORD.findall(text.casefold()))
