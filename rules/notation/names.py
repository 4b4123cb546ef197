"""Reading one name: a power, a unit, or one of a list of choices."""

import re
from collections.abc import Mapping
from contextlib import suppress

from rules.errors import Ambiguous, Malformed
from rules.notation.text import clean, fold, quoted
from rules.notation.vocabulary import Vocabulary, nearest
from rules.ruleset import Ruleset
from rules.wording import listed

_MOST_LISTED = 25
_LONGEST_NAME = 5  # in words


def read_power(text: str, ruleset: Ruleset) -> str:
    """The id of a power, from `Russia`, `the Soviets` or `ussr`.

    Raises Illegal for a power that this game lacks, and otherwise Ambiguous or Malformed.
    """
    typed, vocabulary = clean(text), Vocabulary(ruleset)
    if typed in ruleset.powers:
        return typed
    key = fold(typed)
    if not vocabulary.knows(key):
        key = fold(typed.casefold().removeprefix("the "))
    if not key:
        names = listed((power.name for power in ruleset.powers.values()), "or")
        raise Malformed(f"Name a power: {names}.")
    return vocabulary.find(key, typed, "power").id


def read_powers(text: str, ruleset: Ruleset) -> list[str]:
    """The ids in a list such as `UK, US and ANZAC` or `uk united states`, each once."""
    parts = filter(str.strip, re.split(r"[,;>/&+]|\b(?:and|then)\b", text, flags=re.I))
    return list(dict.fromkeys(power for part in parts for power in _spaced(part.split(), ruleset)))


def _spaced(words: list[str], ruleset: Ruleset) -> list[str]:
    """The powers that only spaces part. Each takes the longest name that it can."""
    found: list[str] = []
    while words:
        for end in range(min(len(words), _LONGEST_NAME), 0, -1):
            with suppress(Malformed, Ambiguous):
                found.append(read_power(" ".join(words[:end]), ruleset))
                words = words[end:]
                break
        else:
            return [*found, read_power(" ".join(words), ruleset)]
    return found


def read_unit(text: str, ruleset: Ruleset) -> str:
    """The id of a unit type, from `arm`, `Tanks` or `tank`.

    Raises Illegal for a unit that this edition lacks, and otherwise Ambiguous or Malformed.
    """
    typed = clean(text)
    if typed in ruleset.units:
        return typed
    if not (key := fold(typed)):
        names = listed((unit.name for unit in ruleset.units.values()), "or")
        raise Malformed(f"Name a unit: {names}.")
    return Vocabulary(ruleset).find(key, typed, "unit").id


def read_choice(text: str, options: Mapping[str, str], what: str) -> str:
    """One id of `options`, which maps ids to names. `what` is a bare noun, such as "edition".

    Only a whole id or name reads. Raises Ambiguous or Malformed.
    """
    typed = clean(text)
    if typed in options:
        return typed
    if not options:
        raise Malformed(f"There is no {what} to choose.")
    key = _loose(typed)
    ids = {id: _loose(id) for id in options}
    names = {id: _loose(name) for id, name in options.items()}
    for spellings in (ids, names):
        found = [id for id, spelling in spellings.items() if key and spelling == key]
        if len(found) == 1:
            return found[0]
        if found:
            raise Ambiguous(f"{quoted(typed)} could be {_offer(found, options)}. Say which.")

    choose = f"Choose from {_offer(list(options), options)}."
    if not key:
        raise Malformed(f"Which {what}? {choose}")
    slips = set(nearest(key, [*ids.values(), *names.values()]))
    near = [id for id in options if ids[id] in slips or names[id] in slips]
    if len(key) >= 3:
        near += [id for id in options if key in f"{ids[id]} {names[id]}"]
    unknown = f"There is no {what} {quoted(typed)}."
    if near := list(dict.fromkeys(near))[:3]:
        raise Ambiguous(f"{unknown} Did you mean {_offer(near, options)}? {choose}")
    raise Malformed(f"{unknown} {choose}")


def _loose(text: str) -> str:
    # A leading minus is a sign, not a hyphen.
    return re.sub(r"[\s_]|(?!^-\d)-", "", clean(text).casefold()).rstrip(".")


def _offer(ids: list[str], options: Mapping[str, str]) -> str:
    shown = ids[:_MOST_LISTED]
    # Names help in a short list, and would swamp a long one.
    if sum(len(id) + len(options[id]) for id in shown) <= 300:
        shown = [
            id if _loose(options[id]) in ("", _loose(id)) else f"{id} ({options[id]})"
            for id in shown
        ]
    more = [f"{len(ids) - len(shown):,} more"] if len(ids) > len(shown) else []
    return listed(shown + more, "or")
