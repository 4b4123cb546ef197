"""Which officers join which battles of a turn, and with how many command points."""

from msgspec.structs import replace

from rules.officers.corps import Allotment, Officer, corps
from rules.officers.definitions import OFFICERS, params
from rules.officers.limits import may_stand
from rules.officers.reach import next_door, reaches
from rules.state import Attack, State
from rules.turn.muster import declared
from rules.units import SEABORNE, size


def battles(state: State, power: str) -> list[Attack]:
    """The declared battles that a power may allot to, the largest first."""
    turn = state.turn
    found = [
        attack
        for attack in (turn.attacks if turn else ())
        if (turn and turn.power == power)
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
    return next_door(state, officer.zone, attack)


def postings(state: State) -> dict[int, str]:
    """The attacks that the moving power's officers go along with, by officer."""
    turn = state.turn
    if turn is None:
        return {}
    officers = corps(state).on_duty(turn.power)
    posted = {o.id: o.heading for o in officers if o.heading != o.zone and turn.attack(o.heading)}
    for attack in battles(state, turn.power):
        if any(not o.starred and posted.get(o.id, o.zone) == attack.zone for o in officers):
            continue
        sources = {
            wave.source
            for wave in attack.waves
            if any(state.ruleset.domain(group) != "air" for group in wave.units)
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
    return officer.points - sum(a.points for a in allotments if a.officer == officer.id)


def too_late(state: State, officer: Officer) -> bool:
    """Whether the moment for his allotment has passed this turn."""
    turn = state.turn
    if turn is None or turn.power != officer.power:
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


def options(state: State, power: str) -> dict[Officer, list[Attack]]:
    """Each of a power's officers, best first, with the battles that he could give points to."""
    posted = postings(state)
    mine = battles(state, power)
    officers = sorted(corps(state).on_duty(power), key=lambda officer: -officer.points)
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
    able = {(o.id, attack.zone) for o, found in options(state, power).items() for attack in found}
    mine = {officer.id for officer in book.officers if officer.power == power}
    return [
        a
        for a in book.allotments
        if a.officer not in mine
        or (turn and a.zone in turn.fought)
        or (a.by_hand and (a.officer, a.zone) in able)
    ]


def allot(state: State, power: str) -> list[Allotment]:
    """The turn's allotments, once the referee has filled in what the power's player left open."""
    allotments = standing(state, power)
    settled = {a.officer for a in allotments if a.by_hand}
    choices = {o: found for o, found in options(state, power).items() if o.id not in settled}
    taken: dict[Officer, list[int]] = {officer: [] for officer in choices}
    # Every officer takes one battle before any takes a second, and the least mobile picks first.
    queue = sorted(choices, key=lambda officer: len(choices[officer]))
    while queue:
        officer = queue.pop(0)
        held = {allotments[index].zone for index in taken[officer]}
        for attack in choices[officer] if free_points(officer, allotments) else ():
            wasted = officer.starred and not attack.defenders
            if not (
                wasted or attack.zone in held or rival(state, officer, attack.zone, allotments)
            ):
                taken[officer].append(len(allotments))
                allotments.append(Allotment(officer.id, attack.zone, 1))
                queue.append(officer)
                break
    for officer, indexes in taken.items():
        for point in range(free_points(officer, allotments) if indexes else 0):
            index = indexes[point % len(indexes)]
            allotments[index] = replace(allotments[index], points=allotments[index].points + 1)
    return allotments


def has_choice(state: State, power: str) -> bool:
    """Whether there is more than one sensible way to allot."""
    choices = options(state, power)
    places = [(o.starred, attack.zone) for o, found in choices.items() for attack in found]
    return any(len(found) > 1 for found in choices.values()) or len(set(places)) < len(places)
