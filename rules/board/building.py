"""Turning a board's sheet and its map's into a `Board`."""

from collections.abc import Iterator, Mapping

import msgspec
from msgspec.structs import replace

from rules.board.model import NEUTRAL, Board, Canal, Convoy, Objective, Place, sea_zone
from rules.board.sheets import BoardSheet, MapSheet, ObjectiveSheet, Zone, named
from rules.editions import editions
from rules.units import ABOARD, Force, Group, UnitType


def build(id: str, sheet: BoardSheet, map: MapSheet) -> Board:
    places = _places(sheet, map)
    canals = (
        Canal(name, tuple(sea_zone(number) for number in canal.seas), canal.land, canal.exempt)
        for name, canal in map.canals.items()
    )
    objectives = map.objectives if sheet.objectives is None else sheet.objectives
    return Board(
        id=id,
        name=sheet.name,
        edition=sheet.edition,
        powers=sheet.powers,
        places=places,
        canals=tuple(canal for canal in canals if all(sea in places for sea in canal.seas)),
        objectives=tuple(_objective(key, map.objectives[key], sheet, places) for key in objectives),
        setup=_setup(sheet, map, places),
        cash=sheet.cash,
        victory=sheet.victory,
        funds=sheet.funds,
        together=sheet.together,
        treasuries=sheet.treasuries,
        unpaid=sheet.unpaid,
    )


def _places(sheet: BoardSheet, map: MapSheet) -> dict[str, Place]:
    printed = {p.name: p for p in _printed(map) if sheet.theatre in ("", p.theatre)}
    owners, originals, pays = (
        _by_zone(sheet.owners),
        _by_zone(sheet.originals),
        _by_zone(sheet.pays),
    )
    for number, territory in map.convoy_routes.items():
        owners[sea_zone(number)] = owners[territory]
    capitals = {zone: power for power, zone in sheet.capitals.items()}
    places = {}
    for name, place in printed.items():
        owner = "" if name in sheet.neutrals else owners.get(name, "")
        places[name] = replace(
            place,
            owner=owner,
            original=originals.get(name, owner),
            capital=capitals.get(name, ""),
            facilities=sheet.facilities.get(name, ()),
            neutral=sheet.neutrals.get(name, place.neutral),
            treasury=pays.get(name, ""),
            neighbours=tuple(other for other in place.neighbours if other in printed),
        )
    return places


def _printed(map: MapSheet) -> Iterator[Place]:
    routes = {territory: sea_zone(number) for number, territory in map.convoy_routes.items()}
    convoys: dict[int, Convoy] = {
        **dict.fromkeys(map.convoy_zones, "zone"),
        **dict.fromkeys(map.convoy_centres, "centre"),
        **dict.fromkeys(map.convoy_routes, "route"),
    }
    for theatre, zones in map.theatres.items():
        for name, land in zones.land.items():
            yield Place(
                name,
                value=land.value,
                victory_city=land.victory_city,
                island=all(isinstance(other, int) for other in land.borders),
                theatre=theatre,
                impassable=land.impassable,
                neutral=land.neutral,
                route=routes.get(name, ""),
                neighbours=tuple(named(other) for other in land.borders),
                aliases=(land.victory_city, *land.aliases) if land.victory_city else land.aliases,
            )
    for theatre, zones in map.theatres.items():
        for number, borders in zones.sea.items():
            yield Place(
                sea_zone(number),
                sea=True,
                value=map.convoy_centres.get(number, 0),
                theatre=theatre,
                convoy=convoys.get(number, ""),
                kamikaze=number in map.kamikaze_zones,
                neighbours=tuple(named(other) for other in borders),
                aliases=map.sea_aliases.get(number, ()),
            )


def _by_zone(groups: Mapping[str, tuple[Zone, ...]]) -> dict[str, str]:
    return {named(zone): key for key, zones in groups.items() for zone in zones}


def _setup(sheet: BoardSheet, map: MapSheet, places: dict[str, Place]) -> dict[str, Force]:
    setup: dict[str, Force] = {}
    for power in sheet.powers:
        for zone, counts in sheet.setup.get(power, {}).items():
            if place := places.get(named(zone)):
                force = tuple(Group(power, unit, count) for unit, count in counts.items())
                if place.sea:
                    force = embarked(force, editions()[sheet.edition].units)
                setup[place.name] = setup.get(place.name, ()) + force
    for zones in map.theatres.values():
        for name, land in zones.land.items():
            if land.army and name in places:
                setup[name] = (Group(places[name].owner or NEUTRAL, "infantry", land.army),)
    return setup


def embarked(fleet: Force, units: Mapping[str, UnitType], hold: int = 1) -> Force:
    """Land units that start at sea are aboard the transports there."""
    if all(units[group.type].domain != "land" for group in fleet):
        return fleet
    loaded = []
    for group in fleet:
        if units[group.type].domain == "land":
            group = replace(group, hold=hold).marked(ABOARD)
        elif units[group.type].stats.get("troops"):
            group = replace(group, hold=hold)
        loaded.append(group)
    return tuple(loaded)


def _objective(
    id: str, sheet: ObjectiveSheet, board: BoardSheet, places: dict[str, Place]
) -> Objective:
    def land_of(holders: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(
            name
            for name, place in places.items()
            if (place.treasury or place.original or place.neutral) in holders
        )

    own = sheet.own + land_of(sheet.own_originally)
    zones = own + sheet.side + land_of(sheet.originally)
    terms = {
        key.replace("-", "_"): [named(zone) for zone in term] if isinstance(term, list) else term
        for key, term in sheet.terms.items()
    }
    return msgspec.convert(
        {
            "id": id,
            "power": sheet.power,
            "text": sheet.text,
            "ipcs": sheet.ipcs,
            "zones": zones,
            "needed": sheet.needed or (1 if sheet.each else len(zones)),
            "each": sheet.each,
            "own": own,
            "treasury": sheet.treasury if sheet.treasury in board.treasuries else "",
            "in_units": sheet.in_units,
            "proviso": sheet.proviso,
            **terms,
        },
        Objective,
    )
