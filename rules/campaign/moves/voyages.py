"""Which ships carry some troops, and by which way. Nothing moves here."""

from msgspec import Struct
from msgspec.structs import replace

from rules.campaign.hooks import CARRIES, LOADING, Path, Trip
from rules.campaign.moves.marching import wake
from rules.campaign.moves.routes import Router
from rules.campaign.moves.selecting import troops_of
from rules.campaign.position import turn_of
from rules.combat.cargo import fits
from rules.errors import Ambiguous, Illegal
from rules.state import State
from rules.stats import total
from rules.units import MOVED, TURN, Force, Group, merge, size, take, without
from rules.wording import describe, listed
from rules.zones import coast, hostile_sea, within

BOARDED = f"{TURN}boarded"
UNLOADS = f"{TURN}unloads:"  # the one territory that a ship unloads into
LANDED = f"{TURN}landed:"  # the types that it has put ashore, whose room it cannot use again
FURTHEST = 4  # from the troops, past which no ship could fetch them


class Crossing(Struct, frozen=True):
    """`source` and `goal` are a territory, or the sea zone where the troops are or stay aboard."""

    state: State
    power: str
    troops: Force
    source: str
    via: Path
    goal: str
    ships: Force = ()  # those that the player named with the troops

    @property
    def afloat(self) -> bool:
        return self.state.zone(self.source).sea

    @property
    def landing(self) -> bool:
        return not self.state.zone(self.goal).sea

    @property
    def combat(self) -> bool:
        return turn_of(self.state).phase == "combat_move"


class Voyage(Struct, frozen=True):
    """One ship, the way that it would go, and its share of the troops."""

    ship: Group
    path: Path
    load: Force = ()


class NoShip(Illegal):
    """A refusal that says less than one about a particular ship."""


class NoRoom(NoShip):
    """Some of the troops could go, which says more than why other beaches will not do."""


def plan(crossing: Crossing) -> list[Voyage]:
    """By a beach with no sea battle, then by the shortest way. A tie is the player's to settle."""
    state = crossing.state
    shore = coast(state, crossing.goal) if crossing.landing else [crossing.goal]
    if not shore:
        raise Illegal(f"{crossing.goal} has no coast, so nothing can land there.")
    if not (crossing.afloat or coast(state, crossing.source)):
        raise Illegal(f"{crossing.source} has no coast, and boarding is a land unit's whole move.")
    near = [crossing.source, *within(state, crossing.source, FURTHEST)]
    beaches = [sea for sea in shore if sea in crossing.via[-1:]] or shore
    plans, refusals = {}, []
    for beach in sorted(beaches, key=(*near, *beaches).index):
        try:
            plans[beach] = _fleet(crossing, near, beach)
        except Illegal as refusal:
            refusals.append(refusal)
    if not plans:
        raise min(refusals, key=lambda r: (not isinstance(r, NoRoom), isinstance(r, NoShip)))
    costs = {
        beach: (hostile_sea(state, beach, crossing.power), sum(len(v.path) - 1 for v in used))
        for beach, (used, _) in plans.items()
    }
    best = [beach for beach in plans if costs[beach] == min(costs.values())]
    if len(best) > 1:
        raise Ambiguous(f"From which sea zone do they land? Add via: with {listed(best, 'or')}.")
    _check_clear(crossing, *plans[best[0]])
    return plans[best[0]][0]


def landed(ship: Group) -> list[str]:
    marks = (mark.removeprefix(LANDED) for mark in ship.marks if mark.startswith(LANDED))
    return [type for mark in marks for type in mark.split()]


def _fleet(crossing: Crossing, near: list[str], beach: str) -> tuple[list[Voyage], list[Voyage]]:
    """If `via` picks out ships that have too little room, others need not pass their way."""
    able, refusal = _able(crossing, near, beach)
    try:
        return _share(crossing, list(able), refusal)
    except NoRoom:
        starts = {voyage.path[0] for voyage in able}
        if starts.isdisjoint(crossing.via[:1]):
            raise
    others = _able(replace(crossing, via=crossing.via[1:]), near, beach)[0]
    return _share(crossing, able + [v for v in others if v.path[0] not in starts], refusal)


def _able(crossing: Crossing, near: list[str], beach: str) -> tuple[list[Voyage], Illegal | None]:
    """Every ship that could take some of them. If the nearest cannot get there, also why not."""
    state = crossing.state
    seas = [zone for zone in (near[:1] if crossing.afloat else near) if state.zone(zone).sea]
    ships = [(sea, g) for sea in seas for g in state.zone(sea).units if _carries(crossing, g)]
    found: list[Voyage] = []
    refusal = None
    for zone, group in sorted(
        ships, key=lambda at: (seas.index(at[0]), not _sails(crossing, at[1]))
    ):
        ship = group.times(1)
        if _free(crossing, ship) and _load(crossing, ship, zone, crossing.troops):
            try:
                found += [Voyage(ship, _course(crossing, ship, zone, beach))] * group.count
            except Illegal as error:
                meant = _sails(crossing, ship) or zone in (crossing.source, *_quays(crossing))
                if meant and zone == ships[0][0]:
                    refusal = refusal or error
    return found, refusal


def _share(
    crossing: Crossing, able: list[Voyage], refusal: Illegal | None
) -> tuple[list[Voyage], list[Voyage]]:
    """The ships to use, and those left over. Troops spread over as many ships as were named."""
    used: list[Voyage] = []
    waiting = crossing.troops
    named = size(g for g in crossing.ships if any(v.ship.type == g.type for v in able))
    while waiting and able:
        others = max(0, min(named - len(used), len(able)) - 1) * (not crossing.afloat)
        most = max(1, size(waiting) - others)
        offers = [
            Voyage(v.ship, v.path, take(_load(crossing, v.ship, v.path[0], waiting), most))
            for v in able
        ]
        best = min(offers, key=lambda voyage: _rank(crossing, voyage))
        if not best.load:
            break
        del able[offers.index(best)]
        used.append(best)
        waiting = without(waiting, map(Group.bare, best.load) if crossing.afloat else best.load)
    if waiting and used:
        room = describe(crossing.state.ruleset, (g.bare() for v in used for g in v.load))
        raise NoRoom(f"Only {room} can go. {_no_ship(crossing, waiting)}")
    if waiting:
        raise refusal or _no_ship(crossing, waiting)
    return used, able


def _rank(crossing: Crossing, voyage: Voyage) -> tuple[int, ...]:
    """Ships that are there anyway, then the fullest load, the shortest way, the least left over."""
    state, ship = crossing.state, voyage.ship
    aboard = size(troops_of(state, voyage.path[0], ship))
    return (
        not voyage.load,
        all(group.type != ship.type for group in crossing.ships),
        UNLOADS + crossing.goal not in ship.marks,
        ship.owner != crossing.power,
        state.ruleset.has(ship, "surface"),
        -size(voyage.load),
        not set(crossing.via[:1]) <= set(voyage.path),
        len(voyage.path),
        aboard if crossing.afloat else -aboard,
    )


def _check_clear(crossing: Crossing, used: list[Voyage], spare: list[Voyage]) -> None:
    """Ships that are as good as each other, and lie in different zones."""
    for voyage in (voyage for voyage in used if voyage.path[0] not in crossing.via):
        rank = _rank(crossing, voyage)
        rivals = (
            Voyage(v.ship, v.path, _load(crossing, v.ship, v.path[0], voyage.load)) for v in spare
        )
        zones = {voyage.path[0], *(v.path[0] for v in rivals if _rank(crossing, v) == rank)}
        if len(zones) > 1:
            where = listed(sorted(zones), "or")
            raise Ambiguous(f"Which ship takes them? Add via: with its zone, {where}.")


def _no_ship(crossing: Crossing, waiting: Force) -> NoShip:
    who = describe(crossing.state.ruleset, map(Group.bare, waiting))
    if crossing.afloat:
        return NoShip(
            f"No transport in {crossing.source} that is free to go to {crossing.goal} carries "
            f"{who}. A ship unloads into one territory only, and not after a battle. Troops stay "
            "on an ally's ship until their next turn. For troops ashore, put their territory in "
            "from:."
        )
    return NoShip(
        f"No transport with room can take {who} from {crossing.source} to {crossing.goal}. A "
        "transport takes one load a turn, in friendly sea zones, and unloads into one territory "
        "only. To spread troops out, name the ships too, as in: 2 inf, 2 transports."
    )


def _carries(crossing: Crossing, ship: Group) -> bool:
    state = crossing.state
    friendly = state.ruleset.allied(ship.owner, crossing.power)
    return friendly and state.ruleset.domain(ship) == "sea" and total(state, [ship], "troops") > 0


def _free(crossing: Crossing, ship: Group) -> bool:
    elsewhere = any(m.startswith(UNLOADS) and m != UNLOADS + crossing.goal for m in ship.marks)
    return not (elsewhere or MOVED in ship.marks)


def _sails(crossing: Crossing, ship: Group) -> bool:
    return ship.owner in turn_of(crossing.state).movers


def _quays(crossing: Crossing) -> list[str]:
    return [] if crossing.afloat else coast(crossing.state, crossing.source)


def _course(crossing: Crossing, ship: Group, zone: str, beach: str) -> Path:
    """To the beach by a zone where it can load. One that it has been through this turn will do."""
    state, power, quays = crossing.state, crossing.power, _quays(crossing)
    open = [
        sea
        for sea in quays
        if state.ruleset.apply(LOADING, (state, power, sea), not hostile_sea(state, sea, power))
    ]
    if quays and not open:
        raise Illegal(f"Nothing loads in {listed(quays)}: transports load in friendly sea zones.")
    if not _sails(crossing, ship):
        if zone != beach or (quays and (crossing.landing or zone not in open)):
            raise Illegal(
                "An ally's transport sails only in its own turn. Troops board it in one of their "
                "turns, and land in a later one."
            )
        if not crossing.combat and crossing.landing and hostile_sea(state, zone, power):
            raise Illegal(f"Nothing lands from {zone} in non-combat, as the enemy holds it.")
        return (zone,)
    router, passed = Router(Trip(state, ship, zone, crossing.combat)), wake(ship, zone)
    seas = [sea for sea in crossing.via if sea not in (beach, *passed)]
    if not quays or any(sea in open for sea in (*passed, *seas)):
        return router.route(*seas, beach, ask=False)
    paths, refusals = [], []
    for stops in ((*seas[:at], sea, *seas[at:]) for sea in open for at in range(len(seas) + 1)):
        try:
            paths.append(router.route(*stops, beach, ask=False))
        except Illegal as refusal:
            refusals.append(refusal)
    if not paths:
        raise refusals[0]
    return min(paths, key=len)


def _load(crossing: Crossing, ship: Group, zone: str, waiting: Force) -> Force:
    return (_aboard if crossing.afloat else _room)(crossing, ship, zone, waiting)


def _room(crossing: Crossing, ship: Group, zone: str, waiting: Force) -> Force:
    """The troops that a ship has room for. Heavy units go first, so that infantry fill the gaps."""
    state = crossing.state
    cargo = [*troops_of(state, zone, ship), *(Group("", type, 1) for type in landed(ship))]
    load: list[Group] = []
    for group in sorted(waiting, key=lambda g: -sum(state.ruleset.units[g.type].load.values())):
        if state.ruleset.apply(CARRIES, (state, ship, group), True):
            for _ in range(group.count):
                if not fits(state, (*cargo, *load, group.times(1)), [ship]):
                    break
                load.append(group.times(1))
    return merge(load)


def _aboard(crossing: Crossing, ship: Group, zone: str, waiting: Force) -> Force:
    """Those of the troops that a ship carries, and that are free to go."""
    barred = {MOVED} if _sails(crossing, ship) else {MOVED, BOARDED}
    cargo = [
        g
        for g in troops_of(crossing.state, zone, ship)
        if g.owner == crossing.power and g.marks.isdisjoint(barred)
    ]
    cargo.sort(key=lambda group: BOARDED not in group.marks)  # who must land, in an attack
    return tuple(
        g for name in waiting for g in take((c for c in cargo if c.type == name.type), name.count)
    )
