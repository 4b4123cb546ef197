"""Reading the name of a zone, as players shorten it."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from rapidfuzz.distance import OSA

from rules import limits
from rules.board.model import Board, sea_zone
from rules.errors import Ambiguous, Malformed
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
_COMPASS = re.compile(r"(east|west|north|south)ern$")


class _Name(NamedTuple):
    """One way to write a zone."""

    zone: str
    alias: bool
    words: tuple[str, ...]
    key: str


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


def suggest_zones(text: str, board: Board, known: Iterable[str] = ()) -> list[str]:
    """Zones for a name that is still being typed, best first. It never raises."""
    text = _tidy(text[: limits.TEXT])[: limits.ZONE_NAME]
    words, known = _words(text), tuple(known)
    zones = list(board.places or known)
    if not words:
        if board.places:
            zones = sorted(n for n, p in board.places.items() if not (p.sea or p.impassable))
        return list(dict.fromkeys(zones))[:SUGGESTIONS]
    names = _names(board, known)
    if (number := _number(words)) is not None:
        found = sorted((z for z in zones if z.startswith(str(number))), key=lambda z: (len(z), z))
    else:
        found = _coasts(words, names, board)
        found += [zone for tier in _tiers(words, names) for zone in tier]
        found += [name.zone for name in names if "".join(words) in name.key]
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


def _on_map(text: str, board: Board) -> str:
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
        return _named(text, words, names)
    if seas := _exact((*coast, "sea"), names):  # "North Sea zone"
        return seas[0]
    land = _named(text, coast, names)
    seas = _seas(board, land)
    if not seas:
        raise Malformed(f"No sea zone touches {land}. Give the sea zone's number, as in sz5.")
    if len(seas) > 1:
        raise Ambiguous(f"{len(seas)} sea zones touch {land}. Choose {_choices(seas)}.")
    return seas[0]


def _named(text: str, words: tuple[str, ...], names: tuple[_Name, ...]) -> str:
    found = next(filter(None, _tiers(words, names)), []) if words else []
    if len(found) > 1:
        raise Ambiguous(f'"{text}" could be {_choices(found)}. Type more of the name.')
    if found and len("".join(words)) < SHORTEST and not _exact(words, names):
        raise Ambiguous(f'"{text}" is too short to be sure of. Did you mean {found[0]}?')
    if found:
        return found[0]
    contained, near = _contained(words, names), _near(words, names)
    if contained:
        choices = _choices(list(dict.fromkeys(contained + near)))
        raise Malformed(f'This board has no zone called "{text}". Did you mean {choices}?')
    if near:
        raise Ambiguous(f'"{text}" looks misspelt. Did you mean {_choices(near)}?')
    raise Malformed(
        f'This board has no zone called "{text}". '
        "Type the start of a territory's name, or a sea zone such as sz5."
    )


def _tiers(words: tuple[str, ...], names: tuple[_Name, ...]) -> Iterator[list[str]]:
    """The zones that fit the words, from the surest fit to the loosest, names before aliases."""
    key = "".join(words)
    stems = tuple(_COMPASS.sub(r"\1", word) for word in words)  # "Western Russia" is West Russia
    tests: tuple[Callable[[_Name], bool], ...] = (
        lambda name: name.key == key,
        lambda name: name.key.startswith(key),
        lambda name: len(name.words) == len(stems) and _abbreviates(stems, name.words),
        lambda name: _abbreviates(stems, name.words),
        lambda name: _after_compass(key, name.words),
    )
    names = tuple(name for name in names if key[0] in name.key)  # as every test requires
    for test in tests:
        fitting = [name for name in names if test(name)]
        for alias in (False, True):
            yield list(dict.fromkeys(name.zone for name in fitting if name.alias == alias))


def _abbreviates(typed: tuple[str, ...], words: tuple[str, ...]) -> bool:
    """Whether each typed word starts one of the name's, in order."""
    rest = iter(words)
    return all(any(word.startswith(start) for word in rest) for start in typed)


def _after_compass(key: str, words: tuple[str, ...]) -> bool:
    """As "wgermany" is Western Germany."""
    pointed = _COMPASS.sub(r"\1", words[0]) in ("east", "west", "north", "south")
    initial, rest = key[0], key[1:]
    fits = len(rest) >= SHORTEST and "".join(words[1:]).startswith(rest)
    return pointed and initial == words[0][0] and fits


def _exact(words: tuple[str, ...], names: tuple[_Name, ...]) -> list[str]:
    key = "".join(words)
    return [name.zone for name in names if name.key == key]


def _contained(words: tuple[str, ...], names: tuple[_Name, ...]) -> list[str]:
    """Zones named whole among other words, as Germany is in "W. Germany"."""
    typed = set(words)
    return list(dict.fromkeys(name.zone for name in names if typed.issuperset(name.words)))


def _near(words: tuple[str, ...], names: tuple[_Name, ...]) -> list[str]:
    """Zones whose name, or the start of it, is a slip or two from the words."""
    key = "".join(words)
    if len(key) < SHORTEST:
        return []
    allowed = 1 + len(key) // 6
    scored = []
    for name in names:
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


def _coasts(words: tuple[str, ...], names: tuple[_Name, ...], board: Board) -> list[str]:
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


def _names(board: Board, known: tuple[str, ...] = ()) -> tuple[_Name, ...]:
    if board.places:
        return _index(tuple((place.name, place.aliases) for place in board.places.values()))
    return _index(tuple((name, ()) for name in known))


@lru_cache(maxsize=64)
def _index(zones: tuple[tuple[str, tuple[str, ...]], ...]) -> tuple[_Name, ...]:
    names = []
    for zone, aliases in sorted(zones):
        for text in (zone, *aliases):
            words = _words(text)
            # Numbered sea zones are read by number, or "sea" would match every one.
            if words and _number(words) is None:
                names.append(_Name(zone, text != zone, words, "".join(words)))
    return tuple(names)


def _tidy(text: str) -> str:
    """The text with its white space folded, and without control or invisible characters."""
    shown = (c for c in text if c.isspace() or unicodedata.category(c) not in ("Cc", "Cf", "Cs"))
    return " ".join("".join(shown).split())


def _words(text: str) -> tuple[str, ...]:
    """Lower-case words, without accents or punctuation."""
    plain = "".join(c for c in unicodedata.normalize("NFKD", text) if not unicodedata.combining(c))
    return tuple(re.findall(r"[^\W_]+", plain.casefold()))
