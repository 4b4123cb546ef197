"""Writes the fixture of a new stored format: `python -m tests.store.snapshot`.

Run it once for each format that is released, and never again for an old one.
"""

import json
import sqlite3
import tempfile
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path

import msgspec

from bot.app.dice.source import scripted
from bot.app.outcomes import attempt
from bot.app.referee import Referee
from bot.render.cards import Card
from bot.store.database import Store
from bot.store.records import FORMAT, Call, Game
from bot.terminal.lines import read_line
from rules.stored import loads, stored_names

FOLDER = Path(__file__).parent / "formats"
START = ["@axis /game join axis", "@allies /game join allies", "@axis /game start"]
# Each game is left with a question open, and its dice are listed in the order they are rolled.
GAMES = {
    "battle": (
        [1, 6, 6, 6, 6],
        "@axis /game new board:open edition:1942",
        "@allies /orders lose art, inf",
        "@axis /attack Karelia units:2 tank from:Poland defenders:2 inf 1 art against:ussr "
        "power:germany",
        "@axis /answer ask",
        "@allies /answer default",
    ),
    "officers": (
        [1, 6, 3, 2, 5],
        "@axis /game new board:aa50-1942 rules:chain-of-command",
        "@axis /officer appoint power:ussr rank:5 zone:Karelia name:Govorov",
        "@axis /attack Karelia units:1 tank from:Baltic States defenders:1 inf",
        "@axis /fight",
        "@allies /officer assign Govorov zone:Karelia points:0",
        "@allies /answer default",
    ),
    "missions": (
        [6],
        "@axis /game new board:aa50-1942 rules:aa50-house dice:low-luck",
        "@axis /edit Russia damage:4",
        "@axis /port enter Germany units:2 dd from:sz5",
        "@axis /mission night-raid zone:Russia units:2 bmb defenders:1 ftr power:germany",
        "@axis /attack Egypt units:2 inf via:sz15 defenders:1 inf 1 art power:germany",
        "@axis /fight",
        "@allies /answer ask",
    ),
    # With no faces listed, the dice come from the game's chain. This one is exported too.
    "board": (
        [],
        "@axis /game new board:global-1940 style:board rules:technology",
        "@axis /roll 3d6",
        "@axis /buy 2 inf 1 cv",
        "@axis /done",
        "@axis /war ussr",
        "@axis /attack France units:3 inf 2 art from:Holland Belgium",
        "@axis /attack Yugoslavia units:1 inf from:Romania",
        "@allies /me timezone:Europe/Paris",
    ),
    "secrets": (
        [],
        "@axis /game new board:pacific-2001 style:board rules:pacific-variants, "
        "secret-variants count=6",
        "@axis /turn buy 2 inf",
    ),
    "own": (
        [],
        "@axis /game new style:board file:board",
        "@axis /buy 1 tiger",
    ),
}
OWN_BOARD = b"""
name: Twin Isles
powers:
  Norland: {side: axis, cash: 12, capital: Northgate}
  Sudmark: {side: allies, cash: 10, capital: Southport}
units:
  heavy tank: {like: tank, cost: 9, attack: 4, defence: 4, aliases: [tiger]}
land:
  Northgate: {value: 6, owner: Norland, facilities: [factory], borders: [Southport]}
  Southport: {value: 6, owner: Sudmark, units: {infantry: 2}}
"""
WRITTEN = datetime(2026, 12, 25, tzinfo=UTC)


def carry_out(referee, channel, line, id, upload=b""):
    """A line, with any slow work that it leaves. Returns the private cards, and the data."""
    player, command, options = read_line(line)
    call = Call(id, channel, player, command.name, options, WRITTEN, upload=upload)
    outcomes = [referee.handle(call)]
    for outcome in outcomes:
        assert not outcome.error, (line, outcome.error)
        outcomes += [referee.finish(call, len(outcomes), attempt(w)) for w in outcome.work]
    data = {key: value for outcome in outcomes for key, value in outcome.data.items()}
    return [card for outcome in outcomes for card in outcome.reply], data


def posted(store, channel):
    cards = []
    while letter := store.next_letter(channel):
        cards.append(loads(letter.card, Card))
        store.delivered(letter)
    return cards


def stored_fields():
    """The fields of every struct that a database can hold, and whether each is required."""
    found = {}

    def visit(info, name):
        if isinstance(info, msgspec.inspect.StructType):
            tagged = info.tag in stored_names()
            name = info.tag if tagged else info.cls.__name__
            if name not in found:
                found[name] = {field.encode_name: field.required for field in info.fields}
                for field in info.fields:
                    visit(field.type, name)
        for part in ("item_type", "value_type"):
            if hasattr(info, part):
                visit(getattr(info, part), name)
        for inner in getattr(info, "types", getattr(info, "item_types", ())):
            visit(inner, name)

    for kind in (Game, *stored_names().values()):
        visit(msgspec.inspect.type_info(kind), "")
    return found


def main():
    FOLDER.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "referee.db"
        with closing(Store(path)) as store:
            for channel, (faces, new, *lines) in GAMES.items():
                referee = Referee(store, scripted(faces) if faces else None)
                for number, line in enumerate([new, *START, *lines]):
                    upload = OWN_BOARD * ("file:board" in line)
                    carry_out(referee, channel, line, f"{channel}{number}", upload=upload)
            carry_out(Referee(store), "board", "@axis /game export", "export")
            cards = posted(store, "board")
        with closing(sqlite3.connect(path)) as db, (FOLDER / f"{FORMAT}.sql").open("x") as file:
            file.write("\n".join(db.iterdump()) + "\n")
    (export,) = (file for card in cards for file in card.files)
    (FOLDER / f"{FORMAT}.export.json").write_bytes(export.content)
    lines = (f"{json.dumps(k)}: {json.dumps(list(v))}" for k, v in sorted(stored_fields().items()))
    (FOLDER / f"{FORMAT}.json").write_text("{\n" + ",\n".join(lines) + "\n}\n")


if __name__ == "__main__":
    main()
