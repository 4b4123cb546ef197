"""Discord's documented limits, which neither discord.py nor simcord checks in full."""

import json
import re
from functools import cache
from pathlib import Path

from jsonschema import Draft202012Validator

OPENAPI = Path(__file__).parents[3] / "shared" / "discord" / "openapi.json"
BUTTON, MENU = 2, 3
MESSAGE, UPDATE, SUGGESTIONS, FORM = 4, 7, 8, 9
THINKING = 5
_VALID = set()  # most tests open with the same messages, and the validator is slow


def length(text):
    return len((text or "").encode("utf-16-le")) // 2


@cache
def _described():
    """A validator for each route that takes JSON, fixed paths before those they also fit."""
    spec, routes = json.loads(OPENAPI.read_text()), []
    for path in sorted(spec["paths"], key=lambda path: path.count("{")):
        for method in spec["paths"][path].keys() & {"post", "put", "patch"}:
            content = spec["paths"][path][method].get("requestBody", {}).get("content", {})
            if "application/json" in content:
                schema = {**content["application/json"]["schema"], "components": spec["components"]}
                route = re.compile(f"{method.upper()} {re.sub('{.*?}', '[^/]+', path)}")
                routes.append((route, Draft202012Validator(schema)))
    return routes


def check_description(request):
    """Against Discord's OpenAPI description, if that is here. Returns the route that it fits."""
    if not (request.json and OPENAPI.exists()):
        return None
    asked = f"{request.method} {request.path}"
    route, validator = next(each for each in _described() if each[0].fullmatch(asked))
    body = _as_described(request.json)
    if (sent := (route, repr(body))) not in _VALID:
        validator.validate(body)
        _VALID.add(sent)
    return route


def _as_described(value, key=""):
    """discord.py sends ids as numbers, which Discord takes but describes as strings."""
    if isinstance(value, dict):
        return {k: _as_described(v, k) for k, v in value.items()}
    if isinstance(value, list):
        return [_as_described(item, key) for item in value]
    return str(value) if key == "users" or (key == "id" and isinstance(value, int)) else value


def check_request(request):
    body = request.json
    if request.method != "PUT":  # the commands never vary, and have a test of their own
        check_description(request)
    if request.path.endswith("/callback"):
        checks = {MESSAGE: _message, UPDATE: _rows, SUGGESTIONS: _suggestions, FORM: _form}
        if body["type"] != THINKING:
            checks[body["type"]](body["data"])
    elif request.method in ("POST", "PATCH"):
        _message(body)


def _message(body):
    assert body.get("content") or body.get("embeds") or body.get("attachments")
    assert length(body.get("content")) <= 2000
    assert len(str(body.get("nonce", ""))) <= 25
    assert body["allowed_mentions"]["parse"] == []
    assert not body["allowed_mentions"].get("roles")
    files = body.get("attachments") or ()
    assert len(files) <= 10
    assert all(length(file.get("description")) <= 1024 for file in files)
    assert len(body["allowed_mentions"].get("users") or ()) <= 100
    assert len(body.get("embeds") or ()) <= 10
    total = 0
    for embed in body.get("embeds") or ():
        parts = embed.get("title"), embed.get("description"), embed.get("footer", {}).get("text")
        for text, limit in zip(parts, (256, 4096, 2048), strict=True):
            assert length(text) <= limit
            total += length(text)
    assert total <= 6000
    _rows(body)


def _rows(body):
    rows = [row["components"] for row in body.get("components") or ()]
    assert len(rows) <= 5
    ids = [control["custom_id"] for row in rows for control in row]
    assert len(set(ids)) == len(ids)
    assert all(1 <= len(id) <= 100 for id in ids)
    for row in rows:
        assert len(row) <= (1 if row[0]["type"] == MENU else 5)
        for control in row:
            assert length(control.get("label")) <= 80
            assert length(control.get("placeholder")) <= 150
            _choices(control.get("options", ()), "label")


def _suggestions(body):
    _choices(body["choices"], "name")


def _choices(choices, shown):
    assert len(choices) <= 25
    assert len({choice["value"] for choice in choices}) == len(choices)
    assert all(1 <= length(choice[key]) <= 100 for choice in choices for key in (shown, "value"))


def _form(body):
    assert length(body["title"]) <= 45
    assert len(body["custom_id"]) <= 100
    assert 1 <= len(body["components"]) <= 5
    for label in body["components"]:
        assert length(label["label"]) <= 45
        assert length(label["component"].get("placeholder")) <= 100
        assert length(label["component"].get("value")) <= 4000
