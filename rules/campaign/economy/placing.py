"""`/place`. The referee shares ships out among the factories on a sea zone by itself."""

from collections import Counter
from collections.abc import Mapping, Sequence

from msgspec import Struct
from msgspec.structs import replace

from rules.campaign.economy.goods import UPGRADE, name_goods, read_waiting
from rules.campaign.economy.treasury import purse_name, purses, stock
from rules.campaign.events import Placed
from rules.campaign.hooks import UNFIT, YARDS, Siting
from rules.campaign.position import act, friendly_land, turn_of
from rules.errors import Ambiguous, Illegal
from rules.matching import Matching
from rules.memo import remembered
from rules.notation.text import fold
from rules.play import Play
from rules.state import Output, State
from rules.turn.movements import enter
from rules.units import Group, merge
from rules.wording import counted, listed
from rules.zones import read_place

EVERYTHING = ("all", "everything", "rest")


def _shortfall(outputs: Sequence[Output]) -> int:
    """How many units no yard has room for, however they are shared out."""
    room = {yard.name: yard.room for output in reversed(outputs) for yard in output.yards}
    yards = Matching[Output](lambda output: (yard.name for yard in output.yards), room.__getitem__)
    return sum(not yards.add(output) for output in outputs for _ in range(output.count))


def objection(siting: Siting, count: int = 1) -> str:
    """Why so many cannot be placed there, or "" if they can."""
    state, ruleset, zone = siting.state, siting.state.ruleset, siting.zone
    if siting.item not in ruleset.units:
        one = f"{zone} takes one at most." * (count > 1)
        return " ".join(ruleset.apply(UNFIT, siting, ())) or one
    if not (yards := ruleset.apply(YARDS, siting, ())):
        where = "beside" if state.zone(zone).sea else "in"
        return " ".join(ruleset.apply(UNFIT, siting, ())) or (
            f"{purse_name(state, siting.purse)} has no factory {where} {zone} that has been its "
            "own since the turn began."
        )
    if bars := ruleset.apply(UNFIT, siting, ()):
        return " ".join(bars)
    if short := _shortfall((*turn_of(state).outputs, Output(count, yards))):
        limits = listed(f"{yard.name} places {yard.room}" for yard in yards)
        return f"{limits} this turn, so there is room for {counted(count - short, 'more unit')}."
    return ""


def can_place(siting: Siting) -> bool:
    return bool(siting.state.ruleset.apply(YARDS, siting, ())) and not objection(siting)


@remembered
def sites(state: State, purse: str, item: str) -> list[str]:
    """Every zone that could take one."""
    power = state.board.power(purse)
    if not (unit := state.ruleset.units.get(item)):
        sitings = (Siting(state, power, purse, item, zone) for zone in friendly_land(state, power))
        return [siting.zone for siting in sitings if not objection(siting)]
    zones = friendly_land(state, power)
    if unit.domain == "sea" or "deck" in unit.load:
        near = {*zones, *(name for name, place in state.board.places.items() if place.sea)}
        zones = [zone for zone in state.board.places if zone in near]
    return [zone for zone in zones if can_place(Siting(state, power, purse, item, zone))]


def any_places(state: State, power: str, units: str) -> list[str]:
    """Every zone that could take some of these."""
    named = None if fold(units) in EVERYTHING else read_waiting(state, power, units)
    waiting = ((p, item) for p in purses(state, power) for item in state.reserve.get(p, {}))
    found = (sites(state, p, item) for p, item in waiting if named is None or item in named)
    return list(dict.fromkeys(zone for zones in found for zone in zones))


def only_places(state: State, power: str, units: str = "all") -> dict[str, Counter[str]]:
    """What goes where, if no type has a choice of place. Otherwise nothing."""
    named = None if fold(units) in EVERYTHING else read_waiting(state, power, units)
    reserves = {purse: state.reserve.get(purse, {}) for purse in purses(state, power)}
    places: dict[str, Counter[str]] = {}
    for item, count in (named or sum(map(Counter, reserves.values()), Counter[str]())).items():
        zones = {
            z for purse, has in reserves.items() if item in has for z in sites(state, purse, item)
        }
        # Aircraft could also go on a carrier that is yet to be placed.
        if len(zones) != 1 or (_takes(state, item, "deck") and _new_decks(state, reserves)):
            return {}
        places.setdefault(zones.pop(), Counter())[item] = count
    return places


def _takes(state: State, item: str, room: str) -> bool:
    return item in state.ruleset.units and room in state.ruleset.units[item].load


def _new_decks(state: State, reserves: Mapping[str, Mapping[str, int]]) -> bool:
    kinds = state.ruleset.units
    return any(kinds[i].stats.get("deck") for has in reserves.values() for i in has if i in kinds)


def place(play: Play, siting: Siting, count: int) -> None:
    _put(play, siting, count)
    _announce(play, siting.purse, {siting.item: count}, siting.zone)


def _put(play: Play, siting: Siting, count: int) -> None:
    state, zone, item = play.state, siting.zone, siting.item
    units = (Group(siting.power, item, count),) if item in play.ruleset.units else ()
    if units:
        yards = play.ruleset.apply(YARDS, siting, ())
        play.update_turn(outputs=(*play.turn.outputs, Output(count, yards)))
        enter(play, zone, units)
    else:
        kinds, there = play.ruleset.facilities, state.zone(zone).facilities
        if item == UPGRADE:
            larger = {kind.captured_as: id for id, kind in kinds.items() if kind.upgrade}
            there = tuple(larger.get(id, id) for id in there)
        play.update_zone(zone, facilities=there + (item,) * (item != UPGRADE))
        play.update_turn(built=(*play.turn.built, (zone, item)))
    stock(play, siting.purse, {item: -count})


def _announce(play: Play, purse: str, goods: Mapping[str, int], zone: str) -> None:
    state, power = play.state, play.state.board.power(purse)
    units = merge(Group(power, item, n) for item, n in goods.items() if item in play.ruleset.units)
    text = f"{purse_name(state, purse)} places {name_goods(play.ruleset, goods)} in {zone}."
    if not state.zone(zone).sea and any(play.ruleset.domain(group) == "sea" for group in units):
        text += " The ships are in port."
    play.emit(Placed(text=text, units=units, at=zone))


class Place(Struct, frozen=True):
    """`units` and `zone` are as typed. `all` is whatever is waiting and can go there.

    With no zone, each type goes to the only place that takes it.
    """

    power: str
    units: str
    zone: str

    def apply(self, play: Play) -> None:
        act(play, self.power, "mobilize")
        if not self.zone:
            self._where_they_must(play)
            return
        state, zone = play.state, read_place(play.state, self.zone)
        waiting = {
            purse: Counter(state.reserve.get(purse, {})) for purse in purses(state, self.power)
        }
        if fold(self.units) in EVERYTHING:
            self._all(play, zone, waiting)
        else:
            self._named(play, zone, waiting)
        for purse, goods in waiting.items():
            if placed := goods - Counter(play.state.reserve.get(purse, {})):
                _announce(play, purse, placed, zone)

    def _where_they_must(self, play: Play) -> None:
        if not (places := only_places(play.state, self.power, self.units)):
            raise Illegal("Say where they go, with zone:. /game status says where they can.")
        for zone, goods in places.items():
            # With one zone, `all` is as many as it has room for, as if the zone had been named.
            alone = len(places) == 1 and goods.keys() <= play.ruleset.units.keys()
            units = self.units if alone else name_goods(play.ruleset, goods)
            Place(self.power, units, zone).apply(play)

    def _named(self, play: Play, zone: str, waiting: dict[str, Counter[str]]) -> None:
        goods = read_waiting(play.state, self.power, self.units)
        if missing := goods - sum(waiting.values(), Counter()):
            have = name_goods(play.ruleset, sum(waiting.values(), Counter()))
            wanted = name_goods(play.ruleset, {item: goods[item] for item in missing})
            raise Illegal(f"{wanted} is more than you bought. Waiting to be placed: {have}.")
        for item in self._in_order(play, goods):
            self._one_type(play, zone, item, goods[item])

    def _in_order(self, play: Play, goods: Counter[str]) -> list[str]:
        """A carrier goes down before its aircraft."""
        units = play.ruleset.units
        return sorted(goods, key=lambda item: item in units and units[item].domain == "air")

    def _one_type(self, play: Play, zone: str, item: str, count: int) -> None:
        why, named = [], name_goods(play.ruleset, {item: count})
        for purse in purses(play.state, self.power):
            siting = Siting(play.state, self.power, purse, item, zone)
            wanted = min(count, play.state.reserve.get(purse, {}).get(item, 0))
            if most := _most(play, siting, wanted):
                _put(play, siting, most)
                count -= most
            if most < wanted:
                why.append(
                    objection(siting, wanted) or objection(replace(siting, state=play.state))
                )
        if count:
            reason = min(why, key=lambda text: "no factory" in text)
            raise Illegal(f"{named} cannot go in {zone}. {reason}")

    def _all(self, play: Play, zone: str, waiting: dict[str, Counter[str]]) -> None:
        before = play.state
        for purse, goods in waiting.items():
            # Where a factory or a base goes is never a side effect of placing units.
            units = Counter({item: n for item, n in goods.items() if item in play.ruleset.units})
            start, order = play.state, self._in_order(play, units or goods)
            placed = self._fill(play, purse, zone, order)
            if any(placed[item] < goods[item] for item in order):
                self._check_no_choice(start, purse, zone, order, placed)
        if play.state is before:
            sitings = (Siting(before, self.power, p, i, zone) for p in waiting for i in waiting[p])
            why = next(map(objection, sitings), "") or "/game status says where it can."
            raise Illegal(f"Nothing that is waiting can go in {zone}. {why}")

    def _fill(self, play: Play, purse: str, zone: str, order: list[str]) -> Counter[str]:
        """Place as many of each in turn as will go."""
        placed = Counter[str]()
        for item in order:
            siting = Siting(play.state, self.power, purse, item, zone)
            if most := _most(play, siting, play.state.reserve[purse][item]):
                _put(play, siting, most)
                placed[item] = most
        return placed

    def _check_no_choice(
        self, state: State, purse: str, zone: str, order: list[str], placed: Counter[str]
    ) -> None:
        """What is left out must be what any other order of placing would leave out."""
        waiting = state.reserve[purse]
        decks = [item for item in order if _new_decks(state, {purse: {item: 1}})]
        for item in (item for item in order if placed[item] < waiting[item]):
            other = [*decks * _takes(state, item, "deck"), item, *order]
            if self._fill(Play(state), purse, zone, [*dict.fromkeys(other)]) != placed:
                raise Ambiguous(
                    f"{zone} has no room for all of {name_goods(state.ruleset, waiting)}. Which go "
                    f"there? Name them in place of all, as in: {name_goods(state.ruleset, placed)}."
                )


def _most(play: Play, siting: Siting, wanted: int) -> int:
    """How many can go there. Each is tried in turn, as one may take the last deck."""
    trial = Play(play.state)
    for placed in range(wanted):
        if objection(now := replace(siting, state=trial.state, with_it=placed)):
            return placed
        _put(trial, now, 1)
    return wanted
