"""Slips in the YAML that loading would pass over in silence."""

from pathlib import Path

import msgspec
import pytest
import yaml

import data
from rules.board.loading import load_board
from rules.board.sheets import BoardSheet, LandSheet, named

FOLDER = Path(data.__file__).parent / "boards"


def repeated_keys(node):
    if not isinstance(node, yaml.MappingNode):
        return []
    keys = [key.value for key, _ in node.value]
    repeated = [key for key in set(keys) if keys.count(key) > 1]
    return repeated + [key for _, value in node.value for key in repeated_keys(value)]


@pytest.mark.parametrize("path", sorted(FOLDER.rglob("*.yaml")), ids=lambda path: path.name)
def test_no_key_is_given_twice(path):
    loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
    assert repeated_keys(yaml.compose(path.read_text(encoding="utf-8"), loader)) == []


@pytest.mark.parametrize("id", data.names("boards"))
def test_a_board_names_only_its_own_zones_and_each_has_one_owner(id):
    sheet = msgspec.convert(data.read(f"boards/{id}"), BoardSheet)
    owned = [zone for zones in sheet.owners.values() for zone in zones]
    assert len(owned) == len(set(owned))
    groups = [*sheet.originals.values(), *sheet.pays.values(), *sheet.setup.values()]
    groups += [owned, sheet.facilities, sheet.neutrals, sheet.capitals.values()]
    assert {named(zone) for zones in groups for zone in zones} <= load_board(id).places.keys()


@pytest.mark.parametrize("name", data.names("boards/maps"))
def test_a_map_borders_only_its_own_zones(name):
    borders = {}
    for theatre in data.read(f"boards/maps/{name}")["theatres"].values():
        borders |= theatre["sea"] | {n: land["borders"] for n, land in theatre["land"].items()}
    assert {zone for zones in borders.values() for zone in zones} == borders.keys()


def test_a_mistyped_key_is_an_error():
    with pytest.raises(msgspec.ValidationError, match="valeu"):
        msgspec.convert({"borders": [], "valeu": 2}, LandSheet)
