"""A defender's command points are his own business until their battle begins."""

from collections.abc import Collection

from msgspec.structs import replace

from rules.hooks import Setting
from rules.officers import points
from rules.officers.corps import Allotment, corps, update_corps
from rules.officers.definitions import OFFICERS
from rules.play import Play
from rules.state import State
from rules.view import SECRETS


@OFFICERS.on(SECRETS)
def seal(setting: Setting, viewer: Collection[str], state: State) -> State:
    """Once the defenders have allotted, others see what the referee would have done instead."""
    turn, book = state.turn, corps(state)
    if turn is None or not (book.allotments or (turn.rolling and book.officers)):
        return state
    hidden = [p for p in points.defending_powers(state) if p not in viewer]
    under_way = state.battle.zone if state.battle and not state.battle.mission else ""
    coming = {attack.zone for attack in turn.attacks} - {under_way}

    def sealed(allotment: Allotment, powers: list[str]) -> bool:
        officer = book.officer(allotment.officer)
        return bool(officer and officer.power in powers and allotment.zone in coming)

    play = Play(state)
    kept = [allotment for allotment in book.allotments if not sealed(allotment, hidden)]
    if len(kept) < len(book.allotments):
        update_corps(play, allotments=tuple(kept))
    for power in hidden if turn.rolling and book.officers else ():
        for guess in points.allot(play.state, power):
            if sealed(guess, [power]) and (officer := book.officer(guess.officer)):
                kept.append(
                    replace(guess, points=min(guess.points, points.free_points(officer, kept)))
                )
        update_corps(play, allotments=tuple(kept))
    return play.state


@OFFICERS.on(SECRETS)
def hide_guards(setting: Setting, viewer: Collection[str], state: State) -> State:
    """Whether a camp's guard is lost first or last is an order like any other."""
    camps = corps(state).camps
    seen = tuple(c if c.power in viewer else replace(c, guard_first=False) for c in camps)
    if seen == camps:
        return state
    play = Play(state)
    update_corps(play, camps=seen)
    return play.state
