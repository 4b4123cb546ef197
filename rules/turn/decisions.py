"""Choices that rules give a defender. They all go on his one card, and stay sealed until used."""

import re
from contextlib import suppress

from msgspec import Struct
from msgspec.structs import replace

from rules.combat.choosing import Chosen, choose
from rules.combat.retreat import ways_out
from rules.combat.retreat_orders import FALL_BACK
from rules.errors import Ambiguous, Illegal, Malformed, Refusal
from rules.hooks import Hook
from rules.memo import remembered
from rules.notation.orders import write_orders
from rules.notation.stances import clauses_of, opening, write_commit
from rules.orders import Commit, Orders
from rules.play import Play
from rules.standing import book, read_standing_orders, set_battle_orders
from rules.state import State
from rules.turn.muster import declared, preview
from rules.turn.zone_lists import by_zone
from rules.units import SEABORNE, Force, tally
from rules.wording import listed
from rules.zones import read_place


class Decision(Struct, frozen=True):
    power: str
    zone: str  # whose battle orders answer it
    word: str
    text: str
    able: Force
    default: Force
    unseen: bool = False  # the player may have units for it that are not on record
    how: str = ""  # how to write the choice, which a card says once


DECISIONS: Hook[State, tuple[Decision, ...]] = Hook("options", "decisions")
_RETREAT = re.compile(r"retreat\b", re.I)  # the card offers it beside the stances


@remembered
def decisions(state: State) -> tuple[Decision, ...]:
    if (turn := state.turn) is None:
        return ()
    if any(attack.seen for attack in turn.targets):
        state = replace(state, turn=replace(turn, targets=tuple(a.at_least for a in turn.targets)))
    return state.ruleset.apply(DECISIONS, state, ())


def summary(matters: list[Decision]) -> list[str]:
    """The lines of a card. Zones that offer the same choice share one."""
    zones: dict[str, list[str]] = {}
    for decision in matters:
        zones.setdefault(decision.text, []).append(decision.zone)
    hows = {decision.word: decision.how for decision in reversed(matters) if decision.how}
    return [*(f"{listed(names)}: {text}" for text, names in zones.items()), *hows.values()]


def settle(play: Play, decision: Decision, then: Chosen) -> None:
    d = decision
    choose(play, d.power, d.zone, d.word, d.text, d.able, d.default, then, d.unseen)


def as_ordered(view: State, decision: Decision) -> str:
    """What would be done as things stand, in the words of an order."""
    default = Commit(decision.word, 0)
    if decision.default:
        default = Commit(decision.word, units=tuple(tally(decision.default).items()))
    orders = view.orders_for(decision.power, decision.zone)
    clauses = [write_commit(commit, view.ruleset) for commit in orders.on(decision.word)]
    if decision.word == FALL_BACK:
        leaving = Orders(retreat=orders.retreat, withdrawals=orders.withdrawals)
        clauses += filter(None, [write_orders(leaving, view.ruleset)])
    return "; ".join(clauses) or write_commit(default, view.ruleset)


def is_decision(text: str) -> bool:
    first = re.split(r"[;\r\n]", text.strip())[0]
    clauses = (first, first.partition(":")[2].strip())
    return any(opening(clause) or _RETREAT.match(clause) for clause in clauses)


def decide(play: Play, powers: tuple[str, ...], text: str) -> None:
    """Set battle orders from lines of `Zone: orders`. A stance with no zone is for all it fits."""
    matters = [d for d in decisions(play.state) if d.power in powers]
    battles = [(a.against, a.zone) for a in play.turn.targets if a.against in powers]
    battles = list(dict.fromkeys(battles + [(d.power, d.zone) for d in matters]))
    clauses: dict[tuple[str, str], list[str]] = {}
    zones = [zone for _, zone in battles]
    for line in filter(str.strip, re.split(r"[\r\n]", text)):
        zone, parts = "", _zone_first(play.state, matters, line)
        for clause in (each for part in parts for each in by_zone(play.state, part, zones)):
            stance = opening(clause)
            if ":" in clause and not stance:
                zone, clause = _zone_and_rest(play.state, clause, zones)
            meant = [battle for battle in battles if zone in ("", battle[1])]
            if not meant:
                raise Malformed(
                    f"{zone} is not on your card, which has {listed(z for _, z in battles)}."
                )
            if not zone and not stance and len(meant) > 1:
                raise Ambiguous(f"Say which zone, as in {meant[0][1]}: {clause.rstrip('.')}.")
            if _RETREAT.match(clause):
                _check_retreat(play.state, meant[0][1])
            for battle in _offered(play.state, matters, meant, clause) or meant:
                clauses.setdefault(battle, []).append(clause)
    if not clauses:
        raise Malformed("Give your choices, a line each, or answer ready.")
    for (power, zone), lines in clauses.items():
        try:
            orders, _ = read_standing_orders(play.state, "; ".join(lines))
        except Malformed as refusal:
            offers = [d for d in matters if (d.power, d.zone) == (power, zone)]
            if not offers:
                raise
            words = (f'"{word}"' for d in offers for word in (d.word, f"no {d.word}"))
            raise Malformed(f"{refusal} For {zone} there is also {listed(words, 'or')}.") from None
        before = book(play.state, power).battles.get(zone, Orders())
        set_battle_orders(play, power, zone, orders.over(before))


def _check_retreat(state: State, zone: str) -> None:
    """An order that could never be carried out must not pass for his answer."""
    attack = state.turn.attack(zone) if state.turn else None
    if not (attack and (attack.blank or ways_out(preview(state, attack, "defender")))):
        raise Illegal(f"No defender can retreat from {zone}. Answer without that order.")


def _zone_first(state: State, matters: list[Decision], line: str) -> list[str]:
    """A line's clauses, with `scramble 2 in sz110` turned into `110 Sea Zone: scramble 2`."""
    parts = clauses_of(line)
    turned = [_turned(state, matters, part.strip()) for part in parts]
    return turned if all(turned) else line.split(";")


def _turned(state: State, matters: list[Decision], clause: str) -> str:
    if not (found := re.fullmatch(r"(.+) (in|at|for|over|(?:in)?to) (.+)", clause, re.I)):
        return ""
    with suppress(Refusal):
        zone, commits = (
            read_place(state, found[3]),
            read_standing_orders(state, found[1])[0].commits,
        )
        # For those who may leave a battle, "to" is where they go.
        there = [
            d
            for d in matters
            if d.zone == zone and not (d.word == FALL_BACK and "to" in found[2].lower())
        ]
        if commits and {commit.word for commit in commits} <= {d.word for d in there}:
            return f"{zone}: {found[1]}"
    return ""


def _offered(
    state: State, matters: list[Decision], meant: list[tuple[str, str]], clause: str
) -> list[tuple[str, str]]:
    """Where the card offers a clause's choice: in the zones meant, or else off their beaches."""
    assert state.turn is not None
    if not opening(clause):
        return []
    words = {commit.word for commit in read_standing_orders(state, clause)[0].commits}
    offers = list(dict.fromkeys((d.power, d.zone) for d in matters if d.word in words))
    attacked = (a for a in state.turn.attacks if (a.against, a.zone) in meant)
    seas = {g.origin for a in attacked for g in declared(a) if SEABORNE in g.marks}
    return [o for o in offers if o in meant] or [o for o in offers if o[1] in seas]


def _zone_and_rest(state: State, clause: str, zones: list[str]) -> tuple[str, str]:
    """A zone's own name may have a colon in it."""
    for zone in sorted(zones, key=len, reverse=True):
        if clause.casefold().startswith(f"{zone}:".casefold()):
            return zone, clause[len(zone) + 1 :].strip()
    name, _, rest = clause.partition(":")
    return read_place(state, name), rest.strip()
