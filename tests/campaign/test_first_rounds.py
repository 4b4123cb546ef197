"""A first round on each board, played by commands and kept as a transcript."""

import re
from functools import cache

import pytest

from tests.campaign.random_player import BOARDS
from tests.campaign.rounds import FOLDER, play

played = cache(play)

# Worked out from the printed incomes and values. An objective pays 5 unless it says otherwise.
INCOMES = {
    "aa50-1941": {
        # Baltic States, East Poland, Ukraine; objectives for the heartland and for those three
        "Germany": 31 + (1 + 1 + 2) + 5 + 5,
        "USSR": 30 - (1 + 1 + 2) + 5,  # Archangel
        "Japan": 17 + (2 + 1 + 1) + 5,  # Philippines, Kwangtung, Fukien; the mainland
        "UK": 43 - 1 + 1 + 5,  # Kwangtung, Morocco; the empire
        "Italy": 10 + 1,  # Trans-Jordan; no objective, as Morocco is lost
        "US": 40 - 2 + 5 + 5,  # Philippines; the homeland and the islands
    },
    "aa50-1942": {
        "Japan": 31 + (1 + 1) + 5 + 5,  # Buryatia, Fukien; the mainland and the south
        "USSR": 24 - 1 + 1 + 5,  # Buryatia, Eastern Ukraine; Archangel
        "Germany": 37 - 1 + 5 + 5,  # Eastern Ukraine; the heartland, and still four in the east
        "UK": 31 + 5,  # the empire
        "Italy": 10 + 1 + 5,  # Trans-Jordan; the Mediterranean is cleared
        "US": 38 + 5,  # the homeland
    },
    "1942": {
        "USSR": 24 + 2,  # West Russia
        "Germany": 41 - 2 + 2,  # West Russia, Karelia
        "UK": 31,
        "Japan": 30 + 1 + 1,  # Anhwei, Burma
        "US": 42 - 1 + 1,  # Anhwei, Morocco
    },
    "pacific-2001": {
        "Japan": 19 + 2,  # Hong Kong
        "India": 15 - 2 + 2,  # Hong Kong, Siam
        "Australia": 20,
        "British convoy money": 12 - 5,  # the centre in sea zone 15
        "US": 75,
    },
    "pacific-1940": {
        "Japan": 26 + 4 + (2 + 2 + 3),  # four in China; Indo-China, Philippines, Kwangtung
        "US": 17 - 2 + 30 + 5 + 5,  # Philippines; at war: the west coast, the islands, Alaska
        "China": 12 - 4 + 1 + 6,  # Yunnan is retaken, which opens the Burma Road
        "UK": 16 - 3 + 4,  # Kwangtung, Sumatra
        "ANZAC": 10 + 4 + 5,  # Java; the homeland with Malaya
    },
    "europe-1940": {
        # France, Yugoslavia, Finland, Bulgaria; Soviet trade and iron ore
        "Germany": 30 + (4 + 2 + 2 + 1) + 5 + 5,
        "USSR": 28,
        "US": 35,
        "UK": 29 + 5,  # the empire
        "Italy": 10
        + 3
        + 1,  # Southern France, Tunisia. France has lost Paris, and collects nothing
    },
    "global-1940": {
        "Germany": 30 + (4 + 2 + 2 + 1) + 5 + 5,  # as in Europe
        "USSR": 37,
        "Japan": 26 + 4 + 10,  # four in China; trade with the US
        "US": 52,
        "China": 12 - 4 + 1 + 6,
        "UK Europe": 28 + 5,
        "UK Pacific": 17 + 4,  # Sumatra
        "Italy": 10 + 1 + 3 + 1,  # Kenya, Southern France, Tunisia
        "ANZAC": 10 + 4,  # Java
    },
}


@pytest.mark.parametrize("board", BOARDS)
def test_each_power_collects_what_the_rules_give(board):
    round = played(board)
    found = re.findall(r"^(.+) (?:collects|grows by) (\d+) IPC", round.text, re.M)
    assert {name: int(ipcs) for name, ipcs in found} == INCOMES[board]
    assert round.channel.data("/game status")["round"] == 2


@pytest.mark.parametrize("board", BOARDS)
def test_the_transcript_is_current(board):
    kept = (FOLDER / f"{board}.txt").read_text(encoding="utf-8")
    assert played(board).text == kept, "run `python -m tests.campaign.rounds`, and read the diff"
