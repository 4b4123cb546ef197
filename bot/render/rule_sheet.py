"""Rules in words: one rule, the catalogue, a game's sheet, and the reference in docs/."""

from collections.abc import Collection

from bot.render.boards import left_out_lines
from bot.render.cards import Action, Button, Card
from rules.catalogue import dice_modes, home_packs, pack_of, packs, versions
from rules.dice.modes import DEFAULT_MODE
from rules.hooks import OWN, OWN_PACK, RULES, Rule, Setting
from rules.memo import remembered
from rules.notation.rules import allowed, write_setting, write_value
from rules.orders import STANCES
from rules.ruleset import OwnPack, Ruleset
from rules.state import State
from rules.wording import counted, heading, listed

MOST_NAMED = 6  # house rules in a one-line summary
MENU = 25


def _terms(rule: Rule, values: dict[str, object]) -> list[str]:
    """A rule's parameters, needs and conflicts."""
    lines = [
        f"{name}={write_value(values.get(name, param.default))}: {param.text} ({allowed(param)})."
        for name, param in rule.params.items()
        if param.settable and (name in values or rule.switch or rule.id in dice_modes())
    ]
    rivals = {id: rule.tolerates.get(id, {}) for id in rule.conflicts} | {
        id: other.tolerates.get(rule.id, {})
        for id, other in RULES.items()
        if rule.id in other.conflicts
    }
    clashes = [id + "".join(f" (unless {k}={v})" for k, v in rivals[id].items()) for id in rivals]
    needs = [id + ", or the edition's own" * bool(RULES[id].replaces) for id in rule.needs]
    lines += [f"In table style: {rule.table}"] * bool(rule.table)
    lines += [f"Needs {listed(needs)}."] * bool(needs)
    return lines + [f"Conflicts with {listed(sorted(clashes))}."] * bool(clashes)


def _version(id: str) -> str:
    pack = packs()[id]
    settings = (write_setting(Setting(rule, params)) for rule, params in pack.params.items())
    return f"{pack.version_of}, with {listed(settings)}."


def pack_lines(id: str, ruleset: Ruleset | None) -> list[str]:
    pack = packs()[id]
    lines = [heading(f"{pack.name} ({id})")]
    lines += [f"Conflicts with {listed(versions(id))}."] * bool(versions(id))
    if pack.version_of:
        return [*lines, f"The same as {_version(id)}"]
    lines += [f"Switched on one by one: {listed(pack.variants)}."] * bool(pack.variants)
    return lines + [
        line for rule in pack.members for line in ("", *rule_lines(RULES[rule], ruleset))
    ]


def own_pack_lines(own: OwnPack, ruleset: Ruleset) -> list[str]:
    lines = [heading(f"{own.name} ({OWN_PACK})"), "This game's own rules file."]
    lines += [f"It also plays {'; '.join(own.uses)}."] * bool(own.uses)
    return lines + [
        line for id in own.rules for line in ("", *rule_lines(ruleset.rule(id), ruleset))
    ]


def rule_lines(rule: Rule, ruleset: Ruleset | None) -> list[str]:
    """A rule, with our rulings kept apart from it."""
    settings = (ruleset.dice, *ruleset.rules) if ruleset else ()
    values = next((setting.params for setting in settings if setting.id == rule.id), {})
    lines = [heading(f"{rule.name} ({rule.id})"), *rule.text.split("\n")]
    return lines + [f"Ruling: {ruling}" for ruling in rule.rulings] + _terms(rule, values)


def catalogue_card(played: Collection[str], own: OwnPack | None = None) -> Card:
    lines, buttons = [], []
    sections = {f"{own.name} ({OWN_PACK})": tuple(own.rules)} if own else {}
    sections |= {f"{pack.name} ({id})": pack.members for id, pack in home_packs().items()}
    options = tuple(id for id, rule in RULES.items() if rule.switch and not pack_of(id))
    sections |= {"Printed options": options, "Dice modes": tuple(dice_modes())}
    for title, members in sections.items():
        lines.append(heading(title))
        for word, on in (("On", True), ("Off", False)):
            ids = [rule for rule in members if (rule in played) == on]
            lines += [f"{word}: {', '.join(ids)}"] * bool(ids)
    lines += ["", *(f"{id} is {_version(id)}" for id, pack in packs().items() if pack.version_of)]
    ids = sorted(rule for members in sections.values() for rule in members)
    # A message has five menus. The pack's page explains all of a group's own rules.
    ids = sorted([id for id in ids if not id.startswith(OWN)] + [OWN_PACK] * bool(own))
    for start in range(0, len(ids), MENU):
        page = ids[start : start + MENU]
        menu = f"Explain: {page[0]} to {page[-1]}"
        buttons += [Button(id, Action("rules show", {"rule": id}), menu=menu) for id in page]
    lines += ["", "/rules show explains one. /rules on, off and set change them."]
    return Card(title="House rules", lines=tuple(lines), buttons=tuple(buttons))


def _house(ruleset: Ruleset) -> list[Setting]:
    return [s for s in ruleset.rules if pack_of(s.id) or s.id.startswith(OWN)]


def _basics(view: State) -> list[str]:
    ruleset = view.ruleset
    board = view.board.name if view.board.places else f"Open board, {ruleset.name} rules"
    dice = "ordinary dice" if ruleset.dice.id == DEFAULT_MODE else write_setting(ruleset.dice)
    return [board, f"{view.style} style", dice]


def rules_line(view: State) -> str:
    return " · ".join((*_basics(view), *_house_in_short(view.ruleset)))


@remembered
def _house_in_short(ruleset: Ruleset) -> list[str]:
    house = _house(ruleset)
    if len(house) > MOST_NAMED:
        return [counted(len(house), "house rule")]
    return [write_setting(setting) for setting in house]


def sheet_card(view: State) -> Card:
    ruleset = view.ruleset
    house = _house(ruleset)
    optional = [s.id for s in ruleset.rules if RULES[s.id].switch and s not in house]
    head = [" · ".join(_basics(view)), *[f"Printed options: {listed(optional)}"] * bool(optional)]
    settings = [ruleset.dice] * (ruleset.dice.id != DEFAULT_MODE) + house
    full = [line for s in settings for line in ("", *rule_lines(ruleset.rule(s.id), ruleset))]
    short = [f"· {write_setting(setting)}" for setting in house]
    return Card(
        title="Rule sheet",
        lines=(*head, *(full or ["No house rules."]), *left_out_lines(view.board)),
        summary=(*head, heading("House rules"), *short),
        pin=True,
    )


def reference() -> str:
    """The page `docs/rules.md`."""
    sections = {f"Pack `{id}`": list(pack.members) for id, pack in home_packs().items()}
    rest = [id for id in sorted(RULES) if not pack_of(id) and id not in dice_modes()]
    sections = {"Dice modes": list(dice_modes()), **sections, "Printed rules": rest}
    lines = [
        "# Rule reference",
        "",
        "`make docs` writes this page from the definitions that the referee plays by. A **ruling** "
        'is our reading where the source is silent or unclear. "At n" is a hit on n or less.',
    ]
    for id in (id for id, pack in packs().items() if pack.version_of):
        lines += ["", f"The pack `{id}` is {_version(id)} The two conflict."]
    for title, ids in sections.items():
        lines += ["", f"## {title}"]
        for rule in (RULES[id] for id in ids):
            lines += ["", f"### `{rule.id}`", "", rule.text.replace("\n", "\n\n")]
            variant = any(rule.id in pack.variants for pack in packs().values())
            notes = [f"**Ruling:** {ruling}" for ruling in rule.rulings] + _terms(rule, {})
            notes += ["The pack does not switch this one on."] * variant
            lines += ["", *(f"- {note}" for note in notes)] * bool(notes)
    lines += [
        "",
        "## Words that rules add to standing orders",
        "",
        "| Word | Orders that |",
        "|---|---|",
    ]
    return "\n".join([*lines, *(f"| `{w}` | {STANCES[w]} |" for w in sorted(STANCES))]) + "\n"


if __name__ == "__main__":
    print(reference(), end="")
