"""A rules file, which `docs/own-rules.md` describes."""

from collections.abc import Iterator

from msgspec.structs import replace

from rules.board.model import Board
from rules.custom.modifiers import read_modifiers
from rules.custom.nodes import Node
from rules.custom.units import check_readable, read_unit_types
from rules.hooks import OWN_UNITS, RULES
from rules.notation.rules import read_params, write_value
from rules.resolving import adopt, read_rules
from rules.ruleset import OwnPack, OwnRule, Ruleset
from rules.units import UnitType

KEYS = ("name", "rules", "parameters", "units", "modifiers")
MOST_RULES = 200


def read_pack(root: Node, ruleset: Ruleset, board: Board) -> OwnPack:
    """The pack that a file makes for a game. Raises `Malformed`, with the line and the cause."""
    fields = root.fields(*KEYS)
    if not any(fields[key] for key in KEYS[1:]):
        root.fail("The file changes nothing. Give it units:, modifiers:, rules: or parameters:.")
    printed = ruleset.printed_units
    units = read_unit_types(fields["units"], printed)
    armed = replace(ruleset, units=printed | units)
    check_readable(fields["units"], units, armed)
    text = "\n".join(_described(unit, printed) for unit in units.values())
    rules = {OWN_UNITS: OwnRule("Own units", text)} if units else {}
    rules |= read_modifiers(fields["modifiers"], armed, board)
    tuned = list(_tuned(fields["parameters"], board))
    ids = {text.split()[0] for text in tuned}
    uses = (*(text for text in _listed(fields["rules"]) if text not in ids), *tuned)
    pack = OwnPack(fields["name"].text() or "Own rules", rules, units, uses)
    with (fields["rules"] or fields["parameters"] or root).blamed():
        adopt(ruleset, pack, board)
    return pack


def _listed(section: Node) -> Iterator[str]:
    for item in section.items(MOST_RULES):
        with item.blamed():
            read_rules(text := item.text(200))
        yield text


def _tuned(section: Node, board: Board) -> Iterator[str]:
    for key, values in section.pairs():
        with key.blamed():
            picks = read_rules(key.name())
        if len(picks) != 1 or picks[0].id not in RULES:
            key.fail("Parameters belong to one rule, and not to a pack. Name the rule.")
        rule = RULES[picks[0].id]
        params: dict[str, object] = {}
        for name, value in values.pairs():
            typed = "/".join(item.text() for item in value.items()) or "none"
            with value.blamed():
                params |= read_params(rule, {name.name(): typed}, board)
        yield " ".join([rule.id, *(f"{name}={write_value(v)}" for name, v in params.items())])


def _described(unit: UnitType, printed: dict[str, UnitType]) -> str:
    old = printed.get(unit.id)
    before = old.stats if old else {}
    facts = [
        f"{stat} {value}" + f" (was {before.get(stat)})" * (stat in before)
        for stat, value in unit.stats.items()
        if value != before.get(stat, 0)
    ]
    if unit.traits != (old.traits if old else frozenset()):
        facts += sorted(unit.traits) or ["no traits"]
    if old and unit.load != old.load:
        facts.append("takes other room aboard")
    like = f", like {printed[unit.like].plural}" if unit.like in printed else ""
    new = f" (new {unit.domain} unit{like})" * (not old)
    also = f" Also typed {', '.join(unit.aliases)}." * bool(unit.aliases)
    return f"{unit.name[0].upper()}{unit.name[1:]}{new}: {', '.join(facts) or 'as printed'}.{also}"
