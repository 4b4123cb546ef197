"""Reading a list of rules with their parameters: `low-luck aa=per-type, -officers`."""

import re
from collections.abc import Mapping
from typing import Any

from msgspec import Struct

from rules.board.model import Board
from rules.errors import Malformed, Refusal
from rules.hooks import RULES, Param, Rule, Setting
from rules.notation.names import read_choice
from rules.notation.text import clean, fold
from rules.notation.zones import read_zone
from rules.wording import listed

# Only from a word's start, or a long word would be read again from each of its letters.
_KEY = re.compile(r"(?<![\w-])([\w-]+)\s*[=:]")
_PAIR = re.compile(rf"{_KEY.pattern}\s*(\d+(?:[-/ ]+\d+)+|[\w-]+)")
_OFF = re.compile(r"^(?:-|no\s+|without\s+)", re.I)
_TRUTH = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}


class Pick(Struct):
    id: str
    on: bool
    params: dict[str, str]


def read_picks(text: str, names: Mapping[str, str], what: str) -> list[Pick]:
    picks: list[Pick] = []
    listing = ""  # the parameter whose territories are being listed
    # Commas between numbers are a list's own.
    for item in re.split(r"[,;+\r\n]", re.sub(r"(?<=\d)\s*,\s*(?=\d)", "/", text)):
        item = clean(item)
        if listing and not _names_a_rule(_KEY.split(item)[0], names):
            item, listing = f"{listing}={picks[-1].params.pop(listing)}/{item}", ""
        item, lists = _take_lists(item, picks, names)
        params = dict(_PAIR.findall(item)) | lists
        listing = next(reversed(lists), "")
        name = re.sub(r"[()]", " ", _PAIR.sub("", item)).strip(" .")
        if name:
            # "No luck" and "No bombers at sea" are names, not refusals.
            on = not _OFF.match(name) or (name[0] != "-" and _opens_a_name(name, names))
            ids = _ids(name if on else _OFF.sub("", name), names, what)
            picks += [Pick(id, on, {}) for id in ids]
        if params and not picks:
            raise Malformed(f"Put the {what} before its parameters, as in: low-luck aa=per-type.")
        if params:
            picks[-1].params |= params
    return picks


def _names_a_rule(typed: str, names: Mapping[str, str]) -> str:
    if typed in names:
        return typed
    spellings = (fold(typed), fold(_OFF.sub("", typed)))
    return next((id for id, name in names.items() if {fold(id), fold(name)} & {*spellings}), "")


def _take_lists(
    item: str, picks: list[Pick], names: Mapping[str, str]
) -> tuple[str, dict[str, str]]:
    """An item without its lists of territories, and those. Each runs to the next parameter."""
    head, *rest = _KEY.split(item)
    id = _names_a_rule(head, names) if fold(head) else picks[-1].id if picks else ""
    params = RULES[id].params if id in RULES else {}
    keys = {fold(key) for key, param in params.items() if param.territories or param.each}
    pairs = list(zip(rest[::2], rest[1::2], strict=True))
    if not (lists := {key: value for key, value in pairs if fold(key) in keys}):
        return item, {}
    return head + " ".join(f"{key}={value}" for key, value in pairs if key not in lists), lists


def _opens_a_name(typed: str, names: Mapping[str, str]) -> bool:
    return any(fold(name).startswith(fold(typed)) for name in (*names, *names.values()))


def _ids(name: str, names: Mapping[str, str], what: str) -> list[str]:
    words = name.casefold().split()
    if len(words) > 1 and all(word in names for word in words):
        return words
    return [read_choice(name, names, what)]


def read_params(rule: Rule, typed: Mapping[str, str], board: Board) -> dict[str, Any]:
    settable = {name: param for name, param in rule.params.items() if param.settable}
    if typed and not settable:
        raise Malformed(f"{rule.id} has no parameters. Give its name alone.")
    params = {}
    for key, text in typed.items():
        name = read_choice(key, {name: name for name in settable}, f"parameter of {rule.id}")
        if settable[name].territories:
            params[name] = _territories(name, text, board)
        elif settable[name].each:
            params[name] = _series(name, settable[name], text.casefold())
        else:
            params[name] = _value(name, settable[name], text.casefold())
    return params


def _territories(name: str, text: str, board: Board) -> list[str]:
    items = (item.strip(' .()[]"') for item in re.split(r"/|\s(?:and|&)\s", text, flags=re.I))
    typed = list(filter(None, items))
    if [*map(fold, typed)] == ["none"]:
        return []
    zones = list(dict.fromkeys(read_zone(item, board) for item in typed))
    if not zones or any(zone.endswith(" Sea Zone") for zone in zones):
        raise Malformed(f"{name} takes territories' names, as in Alaska/Mexico, or none.")
    return zones


def _series(name: str, param: Param, text: str) -> list[Any]:
    known = {str(item): item for item in param.each}
    words = re.findall(r"\w+", text)
    if not words or param.length not in (0, len(words)) or not known.keys() >= set(words):
        raise Malformed(f"{name} takes {allowed(param)}, as in {write_value(param.default)}.")
    return [known[word] for word in words]


def _value(name: str, param: Param, text: str) -> Any:
    if param.home:
        return _numbers(name, text)
    if isinstance(param.default, bool) and text in _TRUTH:
        return _TRUTH[text]
    if param.between and re.fullmatch(r"[0-9]{1,6}", text):
        low, high = param.between
        if low <= int(text) <= high:
            return int(text)
    choices = {str(choice).casefold(): choice for choice in param.choices}
    try:
        return choices[read_choice(text, {choice: choice for choice in choices}, name)]
    except Refusal:
        raise Malformed(f"{name} cannot be {text}. It takes {allowed(param)}.") from None


def _numbers(name: str, text: str) -> list[int]:
    numbers: list[int] = []
    for item in re.split(r"[/ ]+", re.sub(r"\s*-\s*", "-", text)) if text != "none" else ():
        if not (span := re.fullmatch(r"([0-9]{1,3})(?:-([0-9]{1,3}))?", item)):
            raise Malformed(f"{name} takes sea zones' numbers, as in 6/19/58-63, or none.")
        numbers += range(int(span[1]), int(span[2] or span[1]) + 1)
    return list(dict.fromkeys(numbers))


def write_value(value: object) -> str:
    if isinstance(value, list | tuple):
        return "/".join(map(str, value)) or "none"
    return str(value).lower()


def write_setting(setting: Setting, usual: Setting | None = None) -> str:
    """A rule's id, with the parameters that differ from `usual`, or else from their defaults."""
    params = RULES[setting.id].params
    before = usual.params if usual else {name: param.default for name, param in params.items()}
    changed = (
        f"{name}={write_value(value)}"
        for name, value in setting.params.items()
        if params[name].settable and write_value(value) != write_value(before[name])
    )
    return " ".join([setting.id, *changed])


def allowed(param: Param) -> str:
    if param.home:
        return "sea zones' numbers"
    if param.territories:
        return "territories' names"
    if param.each:
        count = f"{param.length} of " if param.length else ""
        return f"a list of {count}{listed(map(str, param.each), 'or')}"
    words = [str(choice).casefold() for choice in param.choices]
    if param.between:
        words.append("a number from {} to {}".format(*param.between))
    return listed(words, "or")
