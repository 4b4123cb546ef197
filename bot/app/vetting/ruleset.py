"""An export's rules. They keep the numbers that they were frozen with, so only their form is held
against this referee's.
"""

from collections.abc import Iterator
from typing import Any

from msgspec import to_builtins

from bot.app.exports import Export
from rules.board.loading import board_ids
from rules.board.own import is_sound
from rules.dice.modes import MODES
from rules.editions import Edition, editions
from rules.errors import Refusal
from rules.game import STYLES
from rules.hooks import OWN, OWN_PACK, RULES, Param, Setting
from rules.resolving import amend, lacking, own_names, resolve, usual_setting
from rules.state import State
from rules.wording import listed

MOST = 1_000  # of any number of a unit or a rule
STATS = ("cost", "attack", "defence", "move")


def unknown(state: State) -> list[str]:
    """What a later referee might have added."""
    ruleset = state.ruleset
    known = {*RULES, *own_names(ruleset.own)} - {OWN_PACK}
    found = [s.id for s in (ruleset.dice, *ruleset.rules) if s.id not in known]
    found += [f"the edition {ruleset.edition}"] * (ruleset.edition not in editions())
    found += [f"the style {state.style}"] * (state.style not in STYLES)
    if state.board_id not in board_ids() and not state.own_board:
        found.append(f"the board {state.board_id}")
    return found


def faults(export: Export) -> Iterator[str]:
    state, ruleset = export.state, export.state.ruleset
    board, edition = state.board, editions()[ruleset.edition]
    if state.own_board and not is_sound(board):
        yield "its board is not one that a board file can make"
    if board.edition not in ("", edition.id) or (state.holds_board and not board.places):
        yield f"its board is not for {state.style} style in the edition {edition.id}"
    if not all(id.startswith(OWN) for id in own_names(ruleset.own)):
        yield "one of its own rules has the id of a built-in one"
    yield from _powers(state, edition)
    yield from _units(state, edition)
    ids = [setting.id for setting in ruleset.rules]
    if ruleset.dice.id not in MODES or len(set(ids)) < len(ids) or set(ids) & set(MODES):
        yield "it does not have one dice mode, and each rule once"
    for setting in (ruleset.dice, *ruleset.rules):
        yield from _setting(setting, usual_setting(edition, setting.id))
        yield from _strangers(state, setting, usual_setting(edition, setting.id))
        if not ruleset.own and (lacks := lacking(ruleset, setting.id)) and not state.own_board:
            yield f"{setting.id} needs {listed(lacks)}"
    yield from _printed(state, edition)
    try:
        complete = amend(ruleset, [], board)
    except Refusal as refusal:
        yield str(refusal).rstrip(".")
    else:
        yield from (f"the rule {s.id} is missing" for s in complete.rules if s.id not in ids)


def _powers(state: State, edition: Edition) -> Iterator[str]:
    powers, board = state.ruleset.powers, state.board
    printed = board.roster or edition.powers
    for id, power in powers.items():
        if id not in printed or (power.id, power.side) != (id, printed[id].side):
            yield f"{id} is no power of this game, or is on the wrong side"
        if not (power.name and f"{power.name}{power.adjective}".isprintable()):
            yield f"the power {id} has no readable name"
    yield from (f"the power {id} is missing" for id in board.powers or printed if id not in powers)


def _units(state: State, edition: Edition) -> Iterator[str]:
    ruleset = state.ruleset
    for id, unit in (*ruleset.units.items(), *ruleset.printed_units.items()):
        numbers = (*unit.stats.values(), *unit.load.values())
        if not all(0 <= number <= MOST for number in numbers) or not unit.hits:
            yield f"the unit {id} has a number that no unit can have"
        if unit.id != id or unit.like not in ("", *ruleset.units):
            yield f"the unit {id} is taken for another"
        if not (unit.name and unit.plural and f"{unit.name}{unit.plural}".isprintable()):
            yield f"the unit {id} has no readable name"
        printed = edition.units.get(id)
        needed = [stat for stat in STATS if not printed or stat in printed.stats]
        yield from (f"the unit {id} has no {stat}" for stat in needed if stat not in unit.stats)
    yield from (f"the unit {id} is missing" for id in edition.units if id not in ruleset.units)
    kinds = {id: (kind.id, kind.captured_as) for id, kind in ruleset.facilities.items()}
    if kinds != {id: (id, kind.captured_as) for id, kind in edition.facilities.items()}:
        yield "its kinds of facility are not the edition's"
    if not all(0 <= n <= MOST for k in ruleset.facilities.values() for n in (k.cost, k.upgrade)):
        yield "a facility has a price that none can have"


def _printed(state: State, edition: Edition) -> Iterator[str]:
    """The rules that have no switch come with the edition and the style."""
    board = state.board
    fresh = resolve(edition.id, game=True, board=state.holds_board, powers=board.powers, map=board)
    due, played = (
        {s.id for s in r.rules if not RULES[s.id].switch} for r in (fresh, state.ruleset)
    )
    replaced = {id for setting in state.ruleset.rules for id in RULES[setting.id].replaces}
    yield from (f"the rule {id} is missing" for id in sorted(due - played - replaced))
    yield from (f"the rule {id} is not of this edition and style" for id in sorted(played - due))


def _setting(setting: Setting, usual: Setting) -> Iterator[str]:
    params = RULES[setting.id].params
    for name in {**usual.params, **setting.params}:
        if name not in usual.params or name not in setting.params:
            yield f"{setting.id} has {'no' if name in usual.params else 'an unknown'} {name}"
        elif not _allowed(params[name], setting.params[name], usual.params[name]):
            yield f"{name} cannot be {setting.params[name]} in {setting.id}"
    for modifier in setting.modifiers:
        numbers = (abs(modifier.add or 0), modifier.set or 0, modifier.cap or 0)
        if not all(0 <= number <= MOST for number in numbers):
            yield f"{setting.id} changes a number as no rule can"


def _strangers(state: State, setting: Setting, usual: Setting) -> Iterator[str]:
    """A rule may name what this game has, and what this referee's version of it names."""
    if setting.id.startswith(OWN):
        return
    ruleset, params = state.ruleset, RULES[setting.id].params
    known = {*ruleset.powers, *ruleset.units, *ruleset.facilities, *state.board.places}
    known |= set(_words(to_builtins(usual)))
    fixed = [value for name, value in setting.params.items() if not params[name].settable]
    for word in _words(to_builtins((fixed, setting.modifiers))):
        if word not in known:
            yield f"{setting.id} names {word}, which the game does not have"


def _words(value: Any) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | list | tuple):
        for item in value.values() if isinstance(value, dict) else value:
            yield from _words(item)


def _allowed(param: Param, value: Any, usual: Any) -> bool:
    if type(value) is type(usual) and value == usual:
        return True
    if param.home or param.territories:
        return _like(value, [0 if param.home else ""])
    if param.each:
        faces = isinstance(value, list) and all(item in param.each for item in value)
        return faces and bool(value) and param.length in (0, len(value))
    if param.between and type(value) is int:
        return param.between[0] <= value <= param.between[1]
    return value in param.choices if param.settable else _like(value, usual)


def _like(value: Any, model: Any) -> bool:
    if type(value) is not type(model):
        return False
    if isinstance(model, dict):
        return value.keys() == model.keys() and all(_like(value[k], model[k]) for k in model)
    if isinstance(model, list):
        return all(model and _like(item, model[0]) for item in value)
    return not isinstance(value, int) or 0 <= value <= MOST
