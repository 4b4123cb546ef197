"""From a TripleA map to the text of a board, which is then read as any other."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

import yaml

from bot.imports import goals
from bot.imports.game_file import GameFile
from bot.imports.players import Players
from bot.imports.sources import Source
from bot.imports.units import Units
from bot.imports.zones import Zones
from rules.board.own import OwnBoard
from rules.custom.boards import read_board
from rules.custom.nodes import LONGEST_NAME, read_yaml
from rules.custom.units import read_unit_types
from rules.errors import Illegal, Refusal

_DUMPER = getattr(yaml, "CSafeDumper", yaml.SafeDumper)
HEADER = "# Imported from TripleA. Play it with /game new file:, and edit it as you like.\n"


@dataclass(frozen=True)
class Imported:
    content: bytes
    own: OwnBoard


def convert(source: Source, edition: str = "") -> Imported:
    """With no `edition`, the units and options decide. Raises a `Refusal` for a wrong file."""
    game = GameFile(source.game, edition)
    players, units = Players(game), Units(game)
    zones = Zones(game, players)
    with _reworded():
        section = read_yaml(_written({"units": units.section}).encode()).fields("units")["units"]
        changed = read_unit_types(section, game.edition.units)
    zones.place(units, game.edition.units | changed)
    zones.draw(source)
    for purse in (*players.powers.values(), *players.treasuries.values()):
        purse["capital"] = zones.names.get(purse["capital"])
    land = zones.section(sea=False)
    cities = sum(entry["victory-city"] for entry in land.values())
    rest = {
        "keeps": goals.keeps(game, players),
        "powers": players.powers,
        "bystanders": players.bystanders,
        "treasuries": players.treasuries,
        "funds": players.funds,
        "together": list(players.together.values()),
        "lacks": units.lacks,
        "canals": zones.canals(units),
        "victory": list(goals.victory(game, players, cities)),
        "objectives": list(goals.objectives(game, players, zones)),
    }
    goals.note_the_rest(game)
    head = {"name": game.name[:LONGEST_NAME], "edition": game.edition.id}
    sheet = head | {"left-out": game.left_out()} | rest
    text = HEADER + _written(_pruned(sheet)) + _written({"units": units.section})
    text += _written({"land": _each_pruned(land), "sea": _each_pruned(zones.section(sea=True))})
    with _reworded():
        return Imported(text.encode(), read_board(read_yaml(text.encode())))


@contextmanager
def _reworded() -> Iterator[None]:
    """A line of our text would mean nothing to someone who has only seen TripleA's."""
    try:
        yield
    except Refusal as refusal:
        cause = re.sub(r"^Line [\d,]+: ", "", str(refusal))
        raise Illegal(f"This map cannot become a board. {cause}") from None


def _written(sheet: dict[str, Any]) -> str:
    options: dict[str, Any] = {"sort_keys": False, "allow_unicode": True, "width": 100}
    return "".join(
        yaml.dump({key: value}, None, _DUMPER, default_flow_style=_flow(key, value), **options)
        for key, value in sheet.items()
    )


def _flow(key: str, value: Any) -> bool | None:
    """Short lists stay on one line, and all else is a block."""
    return False if key == "left-out" or isinstance(value, str) else None


def _each_pruned(entries: dict[str, Any]) -> dict[str, Any]:
    return {name: _pruned(entry) for name, entry in entries.items()}


def _pruned(value: Any) -> Any:
    """Without the keys that say nothing."""
    if isinstance(value, dict):
        return {key: _pruned(item) for key, item in value.items() if item}
    return [_pruned(item) for item in value] if isinstance(value, list) else value
