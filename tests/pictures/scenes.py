"""Positions worth drawing."""

import re
from pathlib import Path

from msgspec.structs import replace

from rules.board.model import Board, Place
from rules.game import new_game
from rules.officers.corps import Camp, Corps, Officer
from rules.state import Attack, Mission, State, Turn, Wave
from rules.units import Group


def opening(board):
    return new_game(board, style="board")


def with_corps(state, *officers, camps=()):
    return replace(state, records={**state.records, "officers": Corps(officers, camps=camps)})


def barbarossa():
    """Global 1940, with everything that a map can show."""
    state = new_game("global-1940", style="board", rules="chain-of-command")
    infantry, tanks = Group("germany", "infantry", 3), Group("germany", "tank", 2)
    raid = Mission("raid", (Group("germany", "bomber", 2),), source="Western Germany")
    attacks = (
        Attack("Baltic States", False, "ussr", (Wave((infantry, tanks), "Poland"),)),
        Attack(
            "Eastern Poland",
            False,
            "ussr",
            (Wave((infantry,), "Romania"), Wave((tanks,), "Slovakia Hungary")),
        ),
        Attack("United Kingdom", False, "uk", missions=(raid,)),
    )
    zones = {**state.zones, "France": replace(state.zone("France"), damage={"factory_major": 4})}
    return with_corps(
        replace(state, turn=Turn("germany", targets=attacks), zones=zones),
        Officer(1, "germany", "army", 5, "Poland", name="Müller"),
        Officer(2, "ussr", "army", 2, "Baltic States"),
        Officer(3, "uk", "navy", 6, "110 Sea Zone"),
        Officer(4, "france", "army", 3, "Germany", captor="germany"),
        Officer(5, "germany", "army", 3, "Romania"),
        Officer(6, "japan", "navy", 9, "6 Sea Zone"),
        Officer(7, "ussr", "army", 1, "Eastern Poland"),
        camps=(Camp("germany", "Germany"),),
    )


def on_board(places):
    """A game on a board of a group's own."""
    board = Board("ours", "Our board", "aa50", places={place.name: place for place in places})

    class Game(State, frozen=True):
        @property
        def board(self):
            return board

    return Game(new_game().ruleset)


def islands(**more):
    """Two islands, each of two territories, and three sea zones. `more` gives each its own keys."""
    borders = {
        "Northmark": ("Südland", "1 Sea Zone", "2 Sea Zone"),
        "Südland": ("Northmark", "1 Sea Zone", "2 Sea Zone"),
        "Ostria": ("Vale", "2 Sea Zone", "3 Sea Zone"),
        "Vale": ("Ostria", "2 Sea Zone", "3 Sea Zone"),
        "1 Sea Zone": ("Northmark", "Südland"),
        "2 Sea Zone": ("Northmark", "Südland", "Ostria", "Vale"),
        "3 Sea Zone": ("Ostria", "Vale"),
    }
    owners = {"Northmark": "germany", "Südland": "italy", "Ostria": "ussr", "Vale": "uk"}
    return on_board(
        Place(
            name,
            name not in owners,
            owner=owners.get(name, ""),
            neighbours=beside,
            **{key: values[name] for key, values in more.items() if name in values},
        )
        for name, beside in borders.items()
    )


POSITIONS = {
    "Northmark": (10, 55),
    "Südland": (10, 45),
    "Ostria": (30, 55),
    "Vale": (30, 45),
    "1 Sea Zone": (0, 50),
    "2 Sea Zone": (20, 50),
    "3 Sea Zone": (40, 50),
}


def drawing(channel, folder):
    """The same table, now with pictures."""
    channel.table.referee.pictures = True
    channel.table._folder = folder
    return channel


def pictures_in(text):
    return [Path(name) for name in re.findall(r"^Picture: (.*)$", text, re.M)]
