"""Reading a list of rules with their parameters: `low-luck aa=per-type, -officers`."""

import re
from collections.abc import Mapping
from typing import Any

from msgspec import Struct

from rules.errors import Malformed, Refusal
from rules.hooks import Param, Rule
from rules.notation.names import read_choice
from rules.notation.text import clean

_PAIR = re.compile(r"([\w-]+)\s*[=:]\s*([\w-]+)")
_OFF = re.compile(r"^(?:-|no\s+(?!luck)|without\s+)", re.I)
_TRUTH = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}


class Pick(Struct):
    id: str
    on: bool
    params: dict[str, str]


def read_picks(text: str, names: Mapping[str, str], what: str) -> list[Pick]:
    picks: list[Pick] = []
    for item in re.split(r"[,;+\r\n]", text):
        item = clean(item)
        params = dict(_PAIR.findall(item))
        name = re.sub(r"[()]", " ", _PAIR.sub("", item)).strip(" .")
        if name:
            on = not _OFF.match(name)
            picks += [Pick(id, on, {}) for id in _ids(_OFF.sub("", name), names, what)]
        if params and not picks:
            raise Malformed(f"Put the {what} before its parameters, as in: low-luck aa=per-type.")
        if params:
            picks[-1].params |= params
    return picks


def _ids(name: str, names: Mapping[str, str], what: str) -> list[str]:
    words = name.casefold().split()
    if len(words) > 1 and all(word in names for word in words):
        return words
    return [read_choice(name, names, what)]


def read_params(rule: Rule, typed: Mapping[str, str]) -> dict[str, Any]:
    if typed and not rule.params:
        raise Malformed(f"{rule.id} has no parameters. Give its name alone.")
    params = {}
    for key, text in typed.items():
        name = read_choice(key, {name: name for name in rule.params}, f"parameter of {rule.id}")
        params[name] = _value(name, rule.params[name], text.casefold())
    return params


def _value(name: str, param: Param, text: str) -> Any:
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


def allowed(param: Param) -> str:
    words = [str(choice).casefold() for choice in param.choices]
    if param.between:
        words.append("a number from {} to {}".format(*param.between))
    return " or ".join(words)
