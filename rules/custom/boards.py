"""A board in one file, as written by hand or by the importer. `docs/boards.md` describes it."""

from collections.abc import Iterator

from msgspec.structs import replace

from rules import limits
from rules.board.model import Board, Canal, Goal, Objective
from rules.board.own import OwnBoard, map_bound
from rules.custom.nodes import Node
from rules.custom.places import Atlas
from rules.custom.powers import Parties
from rules.custom.spellings import slug
from rules.custom.units import check_readable, read_unit_types, unit_names
from rules.editions import DEFAULT_EDITION, editions
from rules.resolving import read_edition, resolve
from rules.units import UnitType
from rules.wording import listed

KEYS = (
    *("name", "edition", "keeps", "powers", "bystanders", "treasuries", "funds", "together"),
    *("units", "lacks", "land", "sea", "canals", "objectives", "victory", "left-out"),
)
MOST_LISTED = 100  # canals, objectives, goals or lines left out
LONGEST_TEXT = 300


def is_board(root: Node) -> bool:
    return any(slug(key.text()) in ("land", "sea", "powers") for key, _ in root.pairs())


def read_board(root: Node, edition: str = "") -> OwnBoard:
    """`edition` serves if the file names none. Raises `Malformed`, with the line and the cause."""
    fields = root.fields(*KEYS, needed=("land",))
    for node in (fields[key] for key in ("canals", "objectives", "victory", "left-out")):
        if not isinstance(node.value, str) and len(node.value) > MOST_LISTED:
            node.fail(f"{node.label} is past the limit of {MOST_LISTED} entries. List fewer.")
    if fields["edition"]:
        with fields["edition"].blamed():
            edition = read_edition(fields["edition"].text())
    sheet = editions()[read_edition(edition or DEFAULT_EDITION)]
    parties = Parties(fields, sheet)
    units = read_unit_types(fields["units"], sheet.units)
    lacking = unit_names(sheet.units).read_all(fields["lacks"])
    retired = {id: replace(sheet.units[id], retired=True) for id in lacking if id not in units}
    every = sheet.units | units | retired
    atlas = Atlas(fields["land"], fields["sea"], parties, sheet, every)
    for id, second in parties.treasuries.items():
        if second.theatre not in (place.theatre for place in atlas.places.values()):
            parties.capitals[id].fail(f"No zone has theatre: {second.theatre}. Mark its land.")
    printed = {*sheet.rules, *sheet.game_rules, *sheet.board_rules}
    keepable = [id for id in map_bound() if id in printed]
    board = Board(
        id="",
        name=fields["name"].text() or "Own board",
        edition=sheet.id,
        powers=tuple(parties.powers),
        places=atlas.places,
        canals=tuple(_canals(fields["canals"], atlas, every)),
        objectives=tuple(_objectives(fields["objectives"], atlas, parties)),
        setup=atlas.setup,
        cash=parties.cash,
        victory=tuple(_goal(item, atlas, parties) for item in fields["victory"].items()),
        funds=parties.funds,
        together=parties.together,
        treasuries=parties.treasuries,
        unpaid=tuple(parties.unpaid),
        roster=parties.powers,
        units=units | retired,
        keeps=tuple(item.choice(keepable) for item in fields["keeps"].items()),
        left_out=tuple(item.text(limits.TEXT) for item in fields["left-out"].items()),
    )
    check_readable(fields["units"], units, resolve(sheet.id, powers=board.powers, map=board))
    return OwnBoard.of(board)


def _canals(section: Node, atlas: Atlas, units: dict[str, UnitType]) -> Iterator[Canal]:
    for key, entry in section.pairs():
        fields = entry.fields("seas", "land", "exempt", needed=("seas", "land"))
        seas = atlas.zones(fields["seas"], sea=True)
        if len(seas) != 2 or seas[1] not in atlas.places[seas[0]].neighbours:
            fields["seas"].fail("A canal joins two sea zones that border each other. Name those.")
        exempt = unit_names(units).read_all(fields["exempt"])
        yield Canal(key.name(), seas, atlas.zones(fields["land"], sea=False), exempt)


def _objectives(section: Node, atlas: Atlas, parties: Parties) -> Iterator[Objective]:
    for number, entry in enumerate(section.items(), 1):
        keys = ("power", "hold", "text", "ipcs", "needed", "each", "own", "war-with")
        fields = entry.fields(*keys, needed=keys[:2])
        purse = parties.purses.read(fields["power"])
        second = parties.treasuries.get(purse)
        power = second.power if second else parties.players.read(fields["power"])
        zones, each = atlas.zones(fields["hold"]), fields["each"].flag()
        needed = fields["needed"].number(1, len(zones), 1 if each else len(zones))
        own, name = fields["own"].flag(), parties.powers[power].name
        some = "" if needed == len(zones) else f"{needed} of "
        text = f"{name if own else f'The side of {name}'} holds {some}{', '.join(zones)}."
        foes = parties.players.read_all(fields["war-with"])
        enemies = [parties.powers[foe].name for foe in foes]
        yield Objective(
            f"{power}-{number}",
            power,
            fields["text"].text(LONGEST_TEXT) or text[:LONGEST_TEXT],
            fields["ipcs"].number(1, 999, 5),
            zones,
            needed,
            each,
            own=zones * own,
            treasury=purse * bool(second),
            proviso=f"It must be at war with {listed(enemies, 'or')}." * bool(foes),
            war_with=foes,
        )


def _goal(entry: Node, atlas: Atlas, parties: Parties) -> Goal:
    keys = ("side", "text", "cities", "hold", "one-of", "at-round-end")
    fields = entry.fields(*keys, needed=("side",))
    side = fields["side"].choice(parties.sides)
    most = sum(bool(place.victory_city) for place in atlas.places.values())
    cities = fields["cities"].number(0, most)
    hold, one_of = atlas.zones(fields["hold"]), atlas.zones(fields["one-of"])
    terms = [f"{cities} victory cities"] * bool(cities) + list(hold)
    terms += [" or ".join(one_of)] * bool(one_of)
    if not terms:
        entry.fail("A way to win needs cities:, hold: or one-of:.")
    text = fields["text"].text(LONGEST_TEXT) or f"The {side.title()} hold {', '.join(terms)}."
    at_round_end = fields["at-round-end"].flag()
    return Goal(side, text[:LONGEST_TEXT], cities, "", hold, one_of, at_round_end)
