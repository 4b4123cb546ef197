"""The program `referee`."""

import argparse
import io
import os
import re
import sys
from contextlib import ExitStack, closing
from importlib.metadata import version
from pathlib import Path
from typing import cast

from bot import host
from bot.app.dice.source import scripted
from bot.app.exports import read_export
from bot.app.referee import Referee
from bot.config import ConfigError, load_config
from bot.imports.converting import convert
from bot.imports.sources import from_path
from bot.render.boards import board_lines
from bot.render.cards import Card, plain_text, unmarked
from bot.store.database import Store, StoreError
from bot.terminal.files import read_file
from bot.terminal.lines import lines_of
from bot.terminal.table import PICTURES, Table
from rules.errors import Illegal, Refusal

NO_TOKEN = """\
There is no Discord token, so this is the terminal table. To connect Discord, create an application
at https://discord.com/developers/applications, then put its bot's token in DISCORD_TOKEN, or in
config.yaml (copy config.example.yaml), and run this again. docs/hosting.md has each step.
"""


def main(argv: list[str] | None = None) -> int:
    arguments = _parser().parse_args(argv)
    try:
        if arguments.command == "play":
            folder = None if arguments.json else arguments.pictures
            return _play(arguments.script, arguments.db, arguments.json, arguments.rolls, folder)
        if arguments.command == "verify":
            return _verify(arguments.export)
        if arguments.command == "import-map":
            return _import(arguments.source, arguments.out, arguments.scenario, arguments.edition)
        config = load_config(arguments.config, os.environ)
        if "chore" in arguments:
            return int(arguments.chore(config, arguments))
        if not config.token:
            print(NO_TOKEN)
            return _play(None, None, False, None, PICTURES)
        # discord.py takes a quarter of a second to import, and the terminal does without it.
        from bot.discord.serve import serve

        return serve(config)
    except (ConfigError, StoreError, Refusal) as error:
        print(f"referee: {error}", file=sys.stderr)
        return 2
    except (BrokenPipeError, KeyboardInterrupt):
        return 1


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="referee",
        description="Referees Axis & Allies: on Discord if it has a token, else at this terminal.",
    )
    parser.add_argument("--config", type=Path, metavar="PATH", help="default: config.yaml")
    parser.add_argument("--version", action="version", version=version("axis-allies-referee"))
    commands = parser.add_subparsers(dest="command")
    play = commands.add_parser("play", help="play at the terminal")
    play.add_argument("script", nargs="?", type=Path, metavar="SCRIPT", help="a file of commands")
    play.add_argument("--db", type=Path, metavar="PATH", help="keep the game in this file")
    play.add_argument("--json", action="store_true", help="answer each line with a line of JSON")
    play.add_argument("--rolls", type=_faces, metavar="1,6,3", help="script the faces, repeating")
    play.add_argument(
        "--pictures", type=Path, default=PICTURES, metavar="FOLDER", help="default: pictures"
    )
    play.add_argument(
        "--no-pictures", dest="pictures", action="store_const", const=None, help="draw none"
    )
    verify = commands.add_parser("verify", help="recompute every die of an exported game")
    verify.add_argument("export", type=Path, metavar="EXPORT", help="a file from /game export")
    host.add_commands(commands.add_parser)
    maps = commands.add_parser("import-map", help="turn a TripleA map into a board")
    maps.add_argument("source", type=Path, metavar="SOURCE", help="a game's XML, a folder or a zip")
    maps.add_argument("--out", type=Path, metavar="FILE", required=True, help="the YAML to write")
    maps.add_argument("--scenario", default="", metavar="NAME", help="which game, of several")
    maps.add_argument("--edition", default="", metavar="ID", help="the rules to play it by")
    return parser


def _import(source: Path, out: Path, scenario: str, edition: str) -> int:
    imported = convert(from_path(source, scenario), edition)
    if out.is_file() and out.stat().st_size and out.suffix.casefold() not in (".yaml", ".yml"):
        raise Illegal(f"{out} exists, and is not a YAML file. Name another.")
    try:
        out.parent.mkdir(parents=True, exist_ok=True)
        out.write_bytes(imported.content)
    except OSError as error:
        raise Illegal(f"Cannot write {out}: {error.strerror}. Check the path.") from None
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")
    print(plain_text(Card(lines=tuple(board_lines(imported.own.board, brief=False)))))
    print(f"\nWrote {out}. Play it with: /game new file:{out}")
    return 0


def _verify(path: Path) -> int:
    export, found = read_export(read_file(path))
    print("OK." if found.verified else "FAILED.")
    lines = [*found.lines(), f"Fingerprint: {export.fingerprint}"]
    # The file's own text must not reach the terminal as control codes.
    print("\n".join(map(unmarked, lines)))
    return 0 if found.verified else 1


def _faces(text: str) -> list[int]:
    words = re.split(r"[\s,;]+", text.strip(" ,;"))
    if not all(re.fullmatch("[1-6]", word) for word in words):
        raise argparse.ArgumentTypeError(f"{text!r} is not a list of faces from 1 to 6, like 1,6,3")
    return [int(word) for word in words]


def _play(
    script: Path | None,
    db: Path | None,
    as_json: bool,
    faces: list[int] | None,
    pictures: Path | None,
) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")
    with ExitStack() as stack:
        try:
            file = stack.enter_context(script.open("rb")) if script and script.name != "-" else None
        except OSError as error:
            problem = f"cannot read {script}: {error.strerror}. Check the path."
            print(f"referee: {problem}", file=sys.stderr)
            return 2
        store = stack.enter_context(closing(Store(db)))
        referee = Referee(store, scripted(faces) if faces else None, pictures is not None)
        rolls = ",".join(map(str, faces or ()))
        table = Table(referee, sys.stdout, as_json, rolls, folder=pictures or PICTURES)
        if file or as_json or not sys.stdin.isatty():
            table.play(lines_of(file or cast(io.BufferedReader, sys.stdin.buffer)), echo=True)
        else:
            from bot.terminal.prompt import FIRST_BATTLE, typed_lines

            print(f"Try a battle:\n\n  {FIRST_BATTLE}\n")
            print("Tab completes, /help explains, Ctrl-D leaves. Start a line with @name to be")
            print(
                "that player." + ("" if db else " Games are kept only with: referee play --db FILE")
            )
            table.play(typed_lines(referee))
    return 0
