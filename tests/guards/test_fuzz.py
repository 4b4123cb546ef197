"""Whatever is typed or uploaded, the answer is a result or a refusal that Discord can show.

For a longer and unseeded run, name a multiple: FUZZ=100 pytest tests/guards/test_fuzz.py
"""

import gzip
import json
import os
import re
from functools import cache

import pytest
from hypothesis import HealthCheck, example, given, settings
from hypothesis import strategies as st

from bot.app import declarations, exports
from bot.render.cards import Action
from tests.custom.samples import CENTRES, CLUB, GAME, ISLES, POLYGONS, zipped
from tests.guards.rights import COMMANDS
from tests.guards.room import check_fit, typed
from tests.guards.scenes import scene

MULTIPLE = int(os.environ.get("FUZZ", "0"))
ELSEWHERE = ("200", "1")


def fuzz(examples):
    return settings(
        max_examples=examples * (MULTIPLE or 1),
        derandomize=not MULTIPLE,
        deadline=5000 if MULTIPLE else None,
        database=None,
        suppress_health_check=list(HealthCheck),
    )


NUMBERS = ["0", "1", "2", "3", "-1", "+2", "1.5", "1,000", "999", "²", "٣", "1e9", "9" * 30]
MARKS = [*",;:.-+=/()[]#@*<>&\"'\\\n", "->", "\0", "\ud800", "😀", "İ", "ß", "\u202e", "\u0301"]
WORDS = {
    "units": "inf art tank ftr bmb sub trn dd ca cv bb aa ic upgrade all none damaged seaborne w/ "
    "x UK German with and one",
    "zones": "kar Karelia baltic Poland Germany Russia Finland UK sz5 sz sea zone 5 east w. China "
    "Moscow germany ussr japan nobody",
    "orders": "lose keep land unit retreat after round at to submerge never scramble intercept ask "
    "me if would be lost cheapest first only aircraft change cancel ready default yes no forces",
    "rules": "combat-zones rounds= rounds=2 low-luck aa= per-type no officers ports technology "
    "invade-america victory-points target= own-rules chain-of-command true off no-luck rockets",
    "dice": "d d6 2d6 3@1 @ ll at lowest keep t dice :aaa",
    "times": "days hours week Monday Jan Feb 29 31 2028 9999-12-31 0001-01-01 tomorrow until am pm "
    "22-8 24 UTC UTC+14 Berlin off back mm in 7/8",
    "turn": "buy repair place in from to via vs against sbr escorts bombard land officer assign "
    "points research Purchase Combat Non-combat move attack end turn fight /attack /move zone: "
    "units: kar baltic Poland Germany sz5 inf tank ftr bmb trn retreat after round Germany's",
}
TOPICS = {
    "units": "units attacker defender defenders bombard seaborne escorts cargo reserve facilities "
    "port patrol",
    "orders": "text choice attacker-orders defender-orders",
    "rules": "rule rules parameter value topic advances",
    "dice": "dice",
    "times": "until deadline reminder timezone quiet size",
}


def phrases(*topics):
    words = [word for topic in topics for word in WORDS[topic].split()]
    word = st.sampled_from(words) | st.sampled_from(words + NUMBERS * 3) | st.sampled_from(MARKS)
    gap = st.sampled_from([" ", " ", " ", "", ", "])
    return st.lists(st.tuples(word, gap).map("".join), max_size=8).map("".join)


@cache
def texts(command, option):
    topic = next((t for t, options in TOPICS.items() if option in options.split()), "zones")
    own = phrases("turn" if command == "turn" else topic)
    return own | own | phrases(*WORDS) | st.sampled_from(NUMBERS) | st.text(max_size=12)


def answered(room, player, action, **how):
    """`Room` fails on any exception but a refusal."""
    before = room.dump()
    seen = room.send(player, action, **how)
    assert not seen.error or room.holds(before)
    check_fit(seen)
    return seen


def options_of(line):
    return declarations.COMMANDS[typed(line)[1].command].options


ROWS = [row for row in COMMANDS if row[2] and {o.kind for o in options_of(row[1])} - {"file"}]


@fuzz(80)
@given(st.sampled_from(ROWS), st.data())
def test_any_text_in_any_option(row, data):
    name, line, who = row
    room, dump, _ = scene(name)
    room.restore(dump)
    action = typed(line)[1]
    options = dict(action.options)
    for option in data.draw(st.lists(st.sampled_from(options_of(line)), min_size=1, max_size=2)):
        kept = data.draw(st.sampled_from(["", "", options.get(option.name, "") + " "]))
        options[option.name] = text = kept + data.draw(texts(action.command, option.name))
        if option.complete:
            option.complete(room.game, text.encode(errors="replace").decode())
    player = data.draw(st.sampled_from(sorted(who)))
    if not answered(room, player, Action(action.command, options)).error and room.game:
        assert not answered(room, "gm", Action("game status")).error


TURN = [
    "buy 2 inf",
    "repair Germany 1",
    "research 1",
    "2 inf poland -> baltic vs 1 inf",
    "1 tank baltic -> kar against ussr",
    "1 inf ger -> sz5 -> kar, bombard 1 ca",
    "1 ftr ger -> baltic (land poland)",
    "1 bmb ger sbr UK, escorts 1 ftr",
    "retreat after round 2",
    "officer 1 -> poland",
    "assign 1 to kar, 1 point",
    "Non-combat move",
    "1 inf ger -> poland",
    "place 2 inf in Germany",
    "end turn",
]


@st.composite
def mangled(draw, text, pieces, parts=r"[\w.$@-]+|\W"):
    """The text with a few of its words or marks replaced, dropped, or moved."""
    words = re.findall(parts, text)
    for _ in range(draw(st.integers(1, 3))):
        solid = [at for at, word in enumerate(words) if word.strip()] or [0]
        at = draw(st.sampled_from(solid))
        words[at] = draw(pieces | st.sampled_from([words[n] for n in solid]) | st.just(""))
    return "".join(words)


lines = st.sampled_from(TURN)
slips = lines.flatmap(lambda line: mangled(line, phrases("turn")))


@fuzz(15)
@given(
    st.sampled_from(["table", "buying", "moving", "invading"]),
    st.lists(lines | slips | phrases("turn"), min_size=1, max_size=5),
    st.sampled_from(["yes", "fight", "end", "mend"]),
)
@example("table", ["from, Germany 1"], "yes")
def test_any_turn_form(name, orders, confirm):
    room, dump, _ = scene(name)
    room.restore(dump)
    answered(room, "mover", Action("turn", {"lines": "\n".join(orders)}))
    answered(room, "mover", Action("turn", {"confirm": confirm}))


ODD = st.sampled_from(
    [*NUMBERS, *MARKS, "[]", "{}", "[a, b]", "{a: b}", "&a", "*a", "<<", "~", "no"]
)


def encoded(text):
    return text.encode(errors="surrogatepass")


def play_on(room):
    """What was accepted must be fit to look at, and to play."""
    for line in ("game join all", "game start", "game status", "rules sheet", "game log", "done"):
        answered(room, "gm", typed(line)[1], where=ELSEWHERE)
    # An export brings its own players.
    for line in ("answer default", "done", "done", "done"):
        for player in ("gm", "enemy", "mover"):
            answered(room, player, typed(line)[1], where=ELSEWHERE)
    for line in ("game export", "dice luck"):
        answered(room, "gm", typed(line)[1], where=ELSEWHERE)


def upload(line, content):
    room, dump, _ = scene("no game")
    room.restore(dump)
    if not answered(room, "gm", typed(line)[1], where=ELSEWHERE, upload=content).error:
        play_on(room)


styles = st.sampled_from(["table", "board"])


@fuzz(25)
@given(styles, mangled(ISLES, ODD) | mangled(CLUB, ODD))
def test_any_board_or_rules_file(style, text):
    upload(f"/game new style:{style} file:own.yaml", encoded(text))


@st.composite
def damaged(draw, content):
    at = draw(st.integers(0, len(content)))
    cut = draw(st.sampled_from([0, 1, 1, 4, len(content)]))
    return content[:at] + draw(st.binary(max_size=4)) + content[at + cut :]


def map_zip(polygons=POLYGONS, centres=CENTRES):
    files = {"games/a.xml": GAME, "polygons.txt": polygons, "centers.txt": centres}
    return zipped({name: encoded(text) for name, text in files.items()})


@fuzz(20)
@given(
    styles,
    mangled(GAME, ODD, r'(?<==")[^"]*(?=")|\w+|\W').map(encoded)
    | mangled(GAME, st.just(""), r"<[^>]*/>|.|\n").map(encoded)
    | st.builds(map_zip, mangled(POLYGONS, ODD), mangled(CENTRES, ODD))
    | damaged(map_zip()),
)
def test_any_triplea_map(style, content):
    upload(f"/game new style:{style} file:map.zip", content)


@cache
def export(name):
    room, dump, _ = scene(name)
    room.restore(dump)
    return room.line("@gm /game export").posts[0].files[0].content


EXPORTED = st.sampled_from(["attacked", "fighting", "exchange", "invaded", "placing"])
VALUES = [None, True, -1, 0, 7, 2**62, "", "zq", "germany", "tank", "Poland", [], {}, ["zq"]]


@fuzz(15)
@given(EXPORTED, st.data())
def test_any_export_that_was_edited_and_given_a_new_fingerprint(name, data):
    document = json.loads(export(name))
    holder, key = document, data.draw(st.sampled_from(["state"] * 12 + list(document)))
    while isinstance(holder[key], dict | list) and holder[key] and data.draw(st.integers(0, 9)):
        holder = holder[key]
        key = data.draw(
            st.sampled_from(list(holder if type(holder) is dict else range(len(holder))))
        )
    alike = [value for value in VALUES if type(value) is type(holder[key])]
    holder[key] = data.draw(st.sampled_from(alike * 5 + VALUES))
    document["fingerprint"] = exports._fingerprint(document)
    upload("/game import game.json", json.dumps(document).encode())


@pytest.mark.parametrize("edit", [{"last_request": -1}, {"ipcs": {"germany": -1}}])
def test_an_export_with_an_impossible_count_is_refused(edit):
    document = json.loads(export("invaded"))
    document["state"] |= edit
    document["fingerprint"] = exports._fingerprint(document)
    room, dump, _ = scene("no game")
    room.restore(dump)
    seen = room.line("/game import game.json", upload=json.dumps(document).encode())
    assert "cannot be played" in seen.error


@fuzz(15)
@given(EXPORTED, st.booleans(), st.data())
def test_any_damaged_export(name, packed, data):
    content = gzip.compress(export(name), mtime=0) if packed else export(name)
    upload("/game import game.json", data.draw(damaged(content)))
