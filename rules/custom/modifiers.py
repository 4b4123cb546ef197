"""The `modifiers` of a rules file: who, where, when, and which number."""

import re
from collections.abc import Iterator

from rules.board.model import Board
from rules.custom.nodes import Node
from rules.custom.spellings import Names, slug, usual_spellings
from rules.custom.units import NUMBERS, unit_names
from rules.hooks import OWN, OWN_PACK, OWN_UNITS, Modifier
from rules.notation.text import quoted
from rules.notation.zones import read_zone
from rules.ruleset import OwnRule, Ruleset
from rules.stats import TERRAINS
from rules.units import SEABORNE
from rules.wording import listed

MOST_MODIFIERS = 50
MOST_ZONES = 100
LONGEST_TEXT = 300
LAST_ROUND = 999

IN_BATTLE = ("attack", "defence", "bombard", "anti-air")
STATS = (*IN_BATTLE, "move", "cost", "hits", "troops", "heavy", "deck")
_WHO = ("units", "except-units", "powers", "except-powers", "side")
_OF_A_BATTLE = ("zones", "terrain", "battle-rounds", "landing")
_OF_A_GAME = ("rounds", "first-turn-of")
_CHANGES = ("add", "set", "cap")


def read_modifiers(section: Node, ruleset: Ruleset, board: Board) -> dict[str, OwnRule]:
    """Rules by id. Entries that share a name are one rule."""
    rules: dict[str, OwnRule] = {}
    for entry in section.items(MOST_MODIFIERS):
        keys = ("name", "text", "stat", *_CHANGES, *_WHO, *_OF_A_BATTLE, *_OF_A_GAME)
        fields = entry.fields(*keys, needed=("name", "stat"))
        name = fields["name"].name(40)
        if (id := OWN + slug(name)) in (OWN_PACK, OWN_UNITS):
            fields["name"].fail(f"{id} is taken. Choose another name.")
        modifier = _modifier(entry, fields, ruleset, board)
        rule = rules.get(id, OwnRule(name, ""))
        words = (rule.text, fields["text"].text(LONGEST_TEXT), _described(modifier, ruleset))
        rules[id] = OwnRule(rule.name, " ".join(filter(None, words)), (*rule.modifiers, modifier))
    return rules


def _modifier(entry: Node, fields: dict[str, Node], ruleset: Ruleset, board: Board) -> Modifier:
    stat = fields["stat"].choice(STATS)
    if sum(bool(fields[key]) for key in _CHANGES) != 1:
        entry.fail("A modifier needs exactly one of add:, set: and cap:.")
    for key in (*_OF_A_BATTLE * (stat not in IN_BATTLE), *_OF_A_GAME * (stat == "hits")):
        if fields[key]:
            fields[key].fail(f"{stat} cannot depend on {key}. Leave it out.")
    low, high = NUMBERS[stat]
    units, powers = unit_names(ruleset.units), Names("power")
    for id, power in ruleset.powers.items():
        powers.add(id, power.name, usual_spellings("powers").get(id, ()))
    sides = dict.fromkeys(power.side for power in ruleset.powers.values())
    return Modifier(
        stat,
        units=units.read_all(fields["units"]),
        except_units=units.read_all(fields["except-units"]),
        powers=powers.read_all(fields["powers"]),
        except_powers=powers.read_all(fields["except-powers"]),
        side=fields["side"].choice(sides) if fields["side"] else "",
        zones=tuple(_zones(fields["zones"], board)),
        terrain=fields["terrain"].choice(TERRAINS) if fields["terrain"] else "",
        mark=SEABORNE * fields["landing"].flag(),
        first_turn_of=powers.read(fields["first-turn-of"]) if fields["first-turn-of"] else "",
        rounds=_span(fields["rounds"]),
        battle_rounds=_span(fields["battle-rounds"]),
        add=fields["add"].number(1 if stat == "hits" else -high, high) if fields["add"] else None,
        set=fields["set"].number(low, high) if fields["set"] else None,
        cap=fields["cap"].number(low, high) if fields["cap"] else None,
    )


def _zones(node: Node, board: Board) -> Iterator[str]:
    for item in node.items(MOST_ZONES):
        with item.blamed():
            yield read_zone(item.name(), board)


def _span(node: Node) -> tuple[int, int] | None:
    if not node:
        return None
    text = "".join(node.text().split())
    found = re.fullmatch(r"([1-9][0-9]?)(?:(\+)|(?:[-–]|to)([1-9][0-9]?))?", text, re.I)
    if not found or int(found[3] or found[1]) < int(found[1]):
        node.fail(f"{node.label} takes 1, 2-4 or 3+, and not {quoted(node.text())}.")
    return int(found[1]), LAST_ROUND if found[2] else int(found[3] or found[1])


def _described(modifier: Modifier, ruleset: Ruleset) -> str:
    """What the referee will do, whatever the file's own text says."""

    def units(ids: tuple[str, ...]) -> str:
        return listed(ruleset.units[id].plural for id in ids)

    m, power = modifier, ruleset.power_name
    change = f"{m.add:+}" if m.add is not None else f"at most {m.cap}"
    words = [
        f"{m.stat.capitalize()} {change if m.set is None else m.set}",
        f"for {units(m.units) or 'all units'}",
        m.except_units and f"but {units(m.except_units)}",
        m.powers and f"of {listed(map(power, m.powers))}",
        m.side and f"of the {m.side.title()}",
        m.except_powers and f"(not {listed(map(power, m.except_powers), 'or')})",
        m.mark and "that land from the sea",
        m.zones and f"in {listed(m.zones, 'or')}",
        m.terrain and TERRAINS[m.terrain],
        m.battle_rounds and f"in {_rounds(m.battle_rounds)} of a battle",
        m.rounds and f"in {_rounds(m.rounds)} of the game",
        m.first_turn_of and f"in {power(m.first_turn_of)}'s first turn",
    ]
    return " ".join(str(word) for word in words if word) + "."


def _rounds(span: tuple[int, int]) -> str:
    first, last = span
    if first == last:
        return f"round {first}"
    return f"rounds {first} and later" if last == LAST_ROUND else f"rounds {first} to {last}"
