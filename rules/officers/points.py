"""Which officers join which battles of a turn, and with how many command points."""

from msgspec.structs import replace

from rules.campaign.position import turn_of
from rules.matching import Matching
from rules.memo import remembered
from rules.officers.corps import Allotment, Officer, corps
from rules.officers.definitions import OFFICERS, params
from rules.officers.limits import may_stand
from rules.officers.reach import next_door, reaches
from rules.state import Attack, State
from rules.turn.muster import declared
from rules.units import PASSING, SEABORNE, size
from rules.zones import is_sea


def movers(state: State) -> tuple[str, ...]:
    return state.turn.movers if state.turn else ()


def _attacks_in(state: State, power: str, attack: Attack) -> bool:
    """Of powers that share a turn, only those with units in a battle attack there."""
    if len(movers(state)) < 2 or power not in movers(state):
        return power in movers(state)
    dropped = (group for mission in attack.missions for group in mission.cargo)
    there = (*state.zone(attack.zone).units, *declared(attack), *dropped)
    return any(group.owner == power for group in there)


@remembered
def battles(state: State, power: str) -> list[Attack]:
    """The declared battles that a power may allot to, the largest first."""
    turn = state.turn
    found = [
        attack
        for attack in (turn.attacks if turn else ())
        if _attacks_in(state, power, attack)
        or power in (attack.against, *(group.owner for group in attack.defenders))
    ]
    return sorted(found, key=lambda attack: -min(size(declared(attack)), size(attack.defenders)))


def defending_powers(state: State) -> list[str]:
    attacks = state.turn.attacks if state.turn else ()
    deciders = [attack.against for attack in attacks]
    allies = [group.owner for attack in attacks for group in attack.defenders]
    return list(dict.fromkeys(deciders + allies))


def can_join(state: State, officer: Officer, attack: Attack) -> bool:
    """Whether he can go along with the attackers: one zone, or on the transports of a landing."""
    if attack.sea != (officer.branch == "navy") or not may_stand(state, officer, attack.zone):
        return False
    for wave in attack.waves:
        ground = [group for group in wave.units if state.ruleset.domain(group) != "air"]
        starts_with_it = wave.source == officer.zone
        for group in ground:
            if SEABORNE in group.marks and (starts_with_it or group.origin == officer.zone):
                return True
            if starts_with_it and not state.board.places and not wave.via:
                return True
    # From the sea he lands only with troops.
    wading = state.holds_board and is_sea(state, officer.zone) != attack.sea
    return not wading and next_door(state, officer.zone, attack)


def may_join(state: State, officer: Officer, attack: Attack) -> bool:
    """Whether his player may send him along. With no map, he is taken at his word."""
    unseen = not state.board.places and attack.sea == (officer.branch == "navy")
    return unseen or can_join(state, officer, attack)


@remembered
def postings(state: State) -> dict[int, str]:
    """The attacks that the moving power's officers go along with, by officer."""
    return {id: zone for power in movers(state) for id, zone in _postings(state, power).items()}


def _postings(state: State, power: str) -> dict[int, str]:
    turn = turn_of(state)
    officers = corps(state).on_duty(power)
    if not officers:
        return {}
    posted = {
        o.id: o.heading
        for o in officers
        if o.heading != o.zone and (sent := turn.attack(o.heading)) and may_join(state, o, sent)
    }
    for attack in battles(state, power):
        if any(not o.starred and posted.get(o.id, o.zone) == attack.zone for o in officers):
            continue
        sources = {
            wave.source
            for wave in attack.waves
            for g in wave.units
            if g.owner == power and state.ruleset.domain(g) != "air" and PASSING not in g.marks
        }
        ready = [
            o
            for o in officers
            if not (o.starred or o.moved or o.heading == o.zone or o.id in posted)
            and o.zone in sources
            and not turn.attack(o.zone)
            and can_join(state, o, attack)
        ]
        if ready:
            posted[max(ready, key=lambda officer: officer.rank).id] = attack.zone
    return posted


def post(state: State, officer: Officer) -> str:
    """Where he will be when the battles are fought."""
    return postings(state).get(officer.id, officer.zone)


def free_points(officer: Officer, allotments: list[Allotment] | tuple[Allotment, ...]) -> int:
    return max(0, officer.points - sum(a.points for a in allotments if a.officer == officer.id))


def too_late(state: State, officer: Officer) -> bool:
    """Whether the moment for his allotment has passed this turn."""
    turn = state.turn
    if turn is None or officer.power not in turn.movers:
        return False
    return officer.moved == "flown" or (officer.starred and bool(turn.fought))


def rival(state: State, officer: Officer, zone: str, allotments: list[Allotment]) -> Officer | None:
    """Another officer who has the place that this one would need in a battle."""
    by_side = params(state, OFFICERS)["limit"] == "per-side"
    for allotment in allotments:
        other = corps(state).officer(allotment.officer)
        if other and allotment.points and allotment.zone == zone and other.id != officer.id:
            allied = state.ruleset.allied(other.power, officer.power)
            if other.starred == officer.starred and (
                other.power == officer.power or (by_side and allied)
            ):
                return other
    return None


@remembered
def options(state: State, power: str) -> dict[Officer, list[Attack]]:
    """Each of a power's officers, best first, with the battles that he could give points to."""
    officers = sorted(corps(state).on_duty(power), key=lambda officer: -officer.points)
    if not (officers and (mine := battles(state, power))):
        return {}
    posted = postings(state)
    return {
        o: found
        for o in officers
        if not too_late(state, o)
        and (found := [a for a in mine if reaches(state, o, posted.get(o.id, o.zone), a)])
    }


def standing(state: State, power: str) -> list[Allotment]:
    """This turn's allotments, less what the referee made for this power's coming battles, and
    less what a change of declarations has undone."""
    book, turn = corps(state), state.turn

    def stands(allotment: Allotment) -> bool:
        officer = book.officer(allotment.officer)
        if turn and allotment.zone in turn.fought:
            return True
        if officer and officer.power != power:
            return any(a.zone == allotment.zone for a in battles(state, officer.power))
        able = options(state, power).get(officer, ()) if officer and allotment.by_hand else ()
        return any(attack.zone == allotment.zone for attack in able)

    return list(filter(stands, book.allotments))


@remembered
def allot(state: State, power: str) -> list[Allotment]:
    """The turn's allotments, once the referee has filled in what the power's player left open."""
    allotments = standing(state, power)
    settled = {a.officer for a in allotments if a.by_hand}
    useful = {
        officer: [
            attack.zone
            for attack in found
            if (attack.defenders or not officer.starred)
            and not rival(state, officer, attack.zone, allotments)
        ]
        for officer, found in options(state, power).items()
        if officer.id not in settled and free_points(officer, allotments)
    }
    for starred in (False, True) if useful else ():
        holders = _share_out({o: zones for o, zones in useful.items() if o.starred == starred})
        for officer in dict.fromkeys(holders.values()):
            zones = [zone for zone in useful[officer] if holders.get(zone) == officer]
            each, odd = divmod(free_points(officer, allotments), len(zones))
            allotments += [
                Allotment(officer.id, zone, each + (n < odd))
                for n, zone in enumerate(zones)
                if each or n < odd
            ]
    return allotments


def _share_out(useful: dict[Officer, list[str]]) -> dict[str, Officer]:
    """An officer for each battle, so that as many points as possible are in play."""
    battles = Matching[Officer](useful.__getitem__, lambda _: 1)
    for officer in useful:  # the best first, so that no lesser one takes his place
        battles.add(officer)
    holders = {zone: officer for zone, (officer,) in battles.held.items()}
    for officer, zones in useful.items():
        for zone in zones:
            if list(holders.values()).count(officer) < officer.points:
                holders.setdefault(zone, officer)
    return holders


def after_promotion(state: State, officer: Officer) -> tuple[Allotment, ...]:
    """The allotments once he has his new rank, which may have fewer points and another's place."""
    allotments = list(corps(state).allotments)
    for index, old in enumerate(allotments):
        if old.officer == officer.id and state.turn and state.turn.attack(old.zone):
            ousted = rival(state, officer, old.zone, allotments)
            most = 0 if ousted else min(old.points, officer.points)
            allotments[index] = replace(old, points=most, spent=min(old.spent, most))
    return tuple(allotments)


def has_choice(state: State, power: str) -> bool:
    """Whether there is more than one sensible way to allot."""
    choices = options(state, power)
    places = [(o.starred, attack.zone) for o, found in choices.items() for attack in found]
    return any(len(found) > 1 for found in choices.values()) or len(set(places)) < len(places)
