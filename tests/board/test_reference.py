"""Every zone against TripleA's game files, with each deliberate difference and its reason."""

from collections import Counter, defaultdict
from functools import cache
from pathlib import Path
from xml.etree import ElementTree

import pytest

from rules.board.loading import load_board

FOLDER = Path(__file__).parents[3] / "shared" / "triplea"
pytestmark = pytest.mark.skipif(not FOLDER.is_dir(), reason="needs TripleA's game files")

FILES = {
    "aa50-1941": "aa50/WW2v3-1941.xml",
    "aa50-1942": "aa50/WW2v3-1942.xml",
    "1942": "1942_2nd/WW2v5_1942_2nd.xml",
    "global-1940": "global1940/ww2global40_2nd_edition.xml",
    "europe-1940": "europe1940/ww2eur40_2nd_edition.xml",
    "pacific-1940": "pacific1940/ww2pac40_2nd_edition.xml",
    # The newer file loses two naval bases and hands out the British convoy money.
    "pacific-2001": "pacific2001/pacific_incomplete.xml",
}
POWERS = {
    "Germans": "germany",
    "Russians": "ussr",
    "Japanese": "japan",
    "British": "uk",
    "UK_Pacific": "uk",
    "Italians": "italy",
    "Americans": "us",
    "Chinese": "china",
    "ANZAC": "anzac",
    "French": "france",
    "Australians": "australia",
    "Dutch": "dutch",
    "Mongolians": "mongolia",
}
LEANINGS = {
    "Neutral_True": "strict",
    "Mongolians": "strict",
    "Neutral_Axis": "pro-axis",
    "Neutral_Allies": "pro-allies",
}
UNITS = {"armour": "tank", "aaGun": "aa_gun"}
BASES = {"airfield": "air_base", "harbour": "naval_base"}
BASE_FLAGS = {"airBase": "air_base", "navalBase": "naval_base"}

# Misspellings, and zones that two files for one map spell differently.
SPELLINGS = {
    "Colombia Equador": "Colombia Ecuador",
    "Paulau Island": "Palau Island",
    "Suiyuyan": "Suiyuan",
    "Tunguska": "Timguska",
    "Tsagaan-Olom": "Tsagaan Olom",
}
LEFT_OUT = {
    # Borderless, worthless scraps of the Pacific map.
    "europe-1940": {"Timguska", "Kansu", "Tsinghai", "Sikang", "Himalayas", "India"},
    # Worthless scraps of the Europe map; and the Yukon, which Global joins to British Columbia.
    "pacific-1940": {"Moscow", "Kazakhstan", "Yukon Territory"},
}
# TripleA leaves the Sahara and the Pripet Marshes as holes. These are the zones around each.
HOLES = {
    "Sahara": "Rio de Oro|Algeria|Tunisia|Libya|Tobruk|Alexandria|Egypt|Anglo Egyptian Sudan|"
    "French Equatorial Africa|French Central Africa|French West Africa",
    "Pripet Marshes": "Belarus|Bryansk|Eastern Poland|Western Ukraine",
}
ADDED_BORDERS = {
    "global-1940": HOLES,
    "europe-1940": HOLES,
    # The map draws these, and the files lack them.
    "pacific-2001": {"Queensland": "32 Sea Zone", "14 Sea Zone": "30 Sea Zone"},
}
# Global is the same printed map and has neither.
DROPPED_BORDERS = {"europe-1940": {"Poland": "115 Sea Zone", "Venezuela": "Central America"}}
MONGOLIA = {"Olgiy", "Dzavhan", "Tsagaan Olom", "Central Mongolia", "Ulaanbaatar", "Buyant-Uhaa"}


def spelt(name):
    return SPELLINGS.get(name, name)


def pairs(table):
    return {frozenset((one, other)) for one, rest in table.items() for other in rest.split("|")}


class Reference:
    def __init__(self, id):
        root = ElementTree.parse(FOLDER / FILES[id]).getroot()
        self.sea = {spelt(t.get("name")): t.get("water") == "true" for t in root.iter("territory")}
        self.borders = {
            frozenset((spelt(c.get("t1")), spelt(c.get("t2")))) for c in root.iter("connection")
        }
        self.owners = {
            spelt(o.get("territory")): o.get("owner") for o in root.iter("territoryOwner")
        }
        self.options = defaultdict(dict)
        self.objectives = []
        for node in (*root.iter("attachment"), *root.iter("attatchment")):
            target = node.get("attachTo") or node.get("attatchTo")
            # Where an option is repeated, the last one holds.
            options = {option.get("name"): option for option in node.iter("option")}
            if "Territory" in node.get("javaClass"):
                self.options[spelt(target)] |= {k: o.get("value") for k, o in options.items()}
            elif node.get("name").startswith("objective"):
                self.objectives.append((POWERS[target], options))
        self.units, self.facilities = defaultdict(Counter), defaultdict(set)
        for unit in root.iter("unitPlacement"):
            zone, kind = spelt(unit.get("territory")), unit.get("unitType")
            if kind in BASES or kind.startswith("factory"):
                self.facilities[zone].add(BASES.get(kind, kind))
            else:
                self.units[zone][unit.get("owner"), kind] += int(unit.get("quantity"))
        for zone, options in self.options.items():
            self.facilities[zone] |= {base for flag, base in BASE_FLAGS.items() if flag in options}
        if id == "pacific-1940":
            # This file gives Mongolia to nobody; Global's keeps it apart, as its politics need.
            self.owners |= dict.fromkeys(MONGOLIA, "Mongolians")


reference = cache(Reference)


@pytest.fixture(params=FILES)
def board(request):
    return load_board(request.param)


@pytest.fixture
def theirs(board):
    return reference(board.id)


def power(board, name):
    if (board.id, name) == ("pacific-2001", "British"):
        return "india"
    return POWERS.get(name, "")


def test_zones(board, theirs):
    expected = {n: sea for n, sea in theirs.sea.items() if n not in LEFT_OUT.get(board.id, ())}
    if ADDED_BORDERS.get(board.id) is HOLES:
        expected["Sahara"] = False
    assert {name: place.sea for name, place in board.places.items()} == expected


def test_borders(board, theirs):
    expected = {pair for pair in theirs.borders if not pair & LEFT_OUT.get(board.id, set())}
    expected |= pairs(ADDED_BORDERS.get(board.id, {}))
    expected -= pairs(DROPPED_BORDERS.get(board.id, {}))
    ours = {frozenset((n, other)) for n, p in board.places.items() for other in p.neighbours}
    assert ours == expected


def test_values_facilities_and_convoys(board, theirs):
    for name, place in board.places.items():
        options = theirs.options[name]
        assert place.value == int(options.get("production", 0)), name
        assert set(place.facilities) == theirs.facilities[name], name
        assert (place.convoy == "zone") == ("blockadeZone" in options), name
        if not place.sea:
            assert place.route == options.get("ConvoyAttached", ""), name


def test_owners_and_neutrals(board, theirs):
    for name, place in board.places.items():
        owner = theirs.owners.get(name)
        if place.impassable or (place.sea and not place.convoy) or place.convoy == "zone":
            # TripleA gives these owners only to make China's capital and kamikaze work.
            assert place.owner == "", name
        elif owner == "Commonwealth":
            # The shared convoy centres go by name to the power that the house rules charge.
            holder = "australia" if name == "15 Sea Zone" else "india"
            assert (place.owner, place.treasury) == (holder, "uk")
        else:
            assert (place.owner, place.neutral) == (power(board, owner), LEANINGS.get(owner, ""))
            assert (place.treasury == "uk_pacific") == (owner == "UK_Pacific"), name


def test_original_owners(board, theirs):
    for name, place in board.places.items():
        original = theirs.options[name].get("originalOwner")
        # For the 1942 set-up TripleA names the holders of 1941; we follow the official answer.
        assert place.original == ("china" if original == "Chinese" else place.owner), name


def test_impassables_and_capitals(board, theirs):
    # Two that the rules close and the file does not, and the one that the file lacks.
    closed = {"Himalayas", "Soviet Union", "Sahara"}
    for name, place in board.places.items():
        options = theirs.options[name]
        assert place.impassable == ("isImpassable" in options or name in closed), name
        # China's capital in impassable land is a dummy.
        capital = "" if place.impassable else options.get("capital", "")
        assert place.capital == ("uk_pacific" if capital == "UK_Pacific" else power(board, capital))


def test_set_up(board, theirs):
    # TripleA has one British army in Pacific 2001, where we have India's and Australia's.
    merged = {"india": "uk", "australia": "uk"}
    for name in board.places:
        expected, ours = Counter(), Counter()
        for (owner, kind), count in theirs.units[name].items():
            holder = POWERS.get(owner or theirs.owners[name], "neutral")
            expected[holder, UNITS.get(kind, kind)] += count
        for group in board.setup.get(name, ()):
            ours[merged.get(group.owner, group.owner), group.type] += group.count
        assert ours == expected, name


@pytest.mark.parametrize("id", ["aa50-1941", "global-1940", "europe-1940", "pacific-1940"])
def test_every_objective_that_triplea_states_as_a_list_of_zones(id):
    ours = [
        (o.power, o.ipcs, set(o.zones), "each" if o.each else str(o.needed))
        for o in load_board(id).objectives
    ]
    listed = [
        (power, int(options["objectiveValue"].get("value")), options[key])
        for power, options in reference(id).objectives
        for key in ("alliedOwnershipTerritories", "directOwnershipTerritories")
        if key in options and options[key].get("count")
    ]
    assert len(listed) >= 9
    for power, ipcs, zones in listed:
        assert (power, ipcs, set(zones.get("value").split(":")), zones.get("count")) in ours
