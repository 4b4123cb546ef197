"""A whole turn as text, an order to a line, as players write it or TripleA prints it."""

import re
from collections.abc import Iterator, Mapping
from copy import copy
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from rules.errors import Ambiguous, Illegal, Malformed, Refusal
from rules.notation.business import WAR, read_other, read_placement, read_purchase
from rules.notation.moves import Order, read_move
from rules.notation.routes import Everything, Goods, Names
from rules.notation.sharing import is_two_orders, moves_in, sentences, shared_out, zone_among
from rules.notation.text import clean, fold
from rules.notation.units import read_units
from rules.state import State
from rules.units import ABOARD
from rules.wording import describe

Section = Literal["", "purchase", "combat_move", "results", "noncombat_move", "mobilize"]

MOST_LINES = 150
TOO_LONG = f"That is past the limit of {MOST_LINES} orders. Send it in two parts."
TWO_ORDERS = "This looks like two orders. Put ; between them, or give each a line."

_SECTIONS: dict[Section, str] = {
    "purchase": r"purchases?|purchased|purchasing|buys?|builds?|research(?: technology)?|politics",
    "combat_move": r"combat|cm|attacks?|battles|missions|raids",
    "noncombat_move": r"(?:non|no)[ -]?com(?:bat)?s?|ncms?|nc",
    "mobilize": r"place|placements?|placing|mobili[sz](?:e|ation)|deploy(?:ment)?",
    "results": r"turn complete|collect income|income|results|(?:dice|combat hit) \w+(?: \w+)?",
}
_HEADING = re.compile(
    "(?:phase )?(?:\\d[.:)]? ?)?(?:"
    + "|".join(f"(?P<{section}>{words})" for section, words in _SECTIONS.items())
    + r")(?P<more>(?: (?:new units|units|moves?|movements?|phase))*)"
    + r"(?: ?\([^()]*\))?(?:[.:]?$|(?P<joint> - |: ?)(?P<rest>.+))",
    re.I,
)
_MARKUP = re.compile(r"\[/?(?:b|i|u|code|quote|size|color)(?:=[^\]]*)?\]|\*\*+|__+|`+", re.I)
_BULLET = re.compile(
    r"^(?:[-*•·>+=_]+ |[•·]|\d{1,2}[.)] |[-=*_]{2,})+|(?<![ =*_-])[ =*_-]*[=*_-]{2}$"
)
_NUMBERED = re.compile(r"(?:#|battle #?)(\d{1,2})(?: ?[-:.)] ?| )(.+)", re.I)
_TITLE = re.compile(
    r"(?:(?P<power>\D+?)(?:'s)?,? (?:turn|round)|round|turn)[ :,]*(?:round )?\d*:?|[a-z]{1,2}\d\d?",
    re.I,
)
# What TripleA prints of things that the referee works out for itself.
_RESULT = re.compile(
    r"roll(?:s|ed)? dice|\blost in\b|\bwins?\b|^casualties for|battle score|"
    r"^\D+ takes? (?!\d+ ?(?!sea )[^\W\d]|.* (?:with|to) |.*>).+ from\b|"
    r"\bcollects? \d|\bend with \d|^(?:objective|trigger|game history|triplea|savegame)\b|"
    r"\b(?:retreated|submerged|damaged:)|\d+/\d+ hits|^units damaged|^aa fire in|"
    r"^bombing raid in .+ (?:rolls|causes)|\bbuys? nothing",
    re.I,
)
_PREAMBLE = re.compile(r"([^#/].*?)(?<!\.\w)\. (.+)")  # the stops of U.S. end nothing
_SUBJECT = re.compile(
    r"(\D+?):? ((?:place|mobili[sz]e|deploy|research|tech|repair|declare|dow|war|enter|leave|"
    r"officer|assign)s?:? .+)",
    re.I,
)
# What holds a list, as `Poland + 1 ftr` does, is no typo: the suggestion would drop part of it.
_SLIP = re.compile(r'"((?:(?! and | \d)[^"+&,])+)"[^"]*? Did you mean ((?:(?! or )[^?,])+)\?')


class Line(Struct, frozen=True):
    """One order's worth of text. It is read, marked or passed over."""

    number: int  # of the line that it is on, which semicolons may share out
    text: str
    section: Section = ""
    order: Order | None = None
    error: str = ""
    ambiguous: bool = False
    skipped: bool = False  # a result, or a remark

    @property
    def mended(self) -> str:
        """The text with the error's suggestions taken, if each has only one."""
        return self.mend(self.text)

    def mend(self, typed: str) -> str:
        text = typed
        for slip, meant in _SLIP.findall(self.error):
            text = re.sub(rf"(?<![^\W\d]){re.escape(slip)}(?!\w)", meant.replace("\\", ""), text)
        return text if text != typed else ""


class Sheet(Struct, frozen=True):
    lines: tuple[Line, ...]
    power: str = ""  # whose turn the text says it is


def read_turn(text: str, state: State, missions: Mapping[str, str]) -> Sheet:
    """Every line, read or marked. `missions` maps the words for missions to their kinds."""
    clauses = list(_clauses(text))
    if len(clauses) > MOST_LINES:
        raise Illegal(TOO_LONG)
    reader = _Reader(state, missions)
    for number, clause in clauses:
        reader.read(number, clause)
        if len(reader.lines) > MOST_LINES:  # one line may hold many
            raise Illegal(TOO_LONG)
    return Sheet(
        tuple(reader.lines), "" if _speaks_for_several(state, reader.lines) else reader.power
    )


def _speaks_for_several(state: State, lines: list[Line]) -> bool:
    """Whether the lines name more than one of the powers that share a turn on the board."""
    if not (state.holds_board and state.turn and state.turn.partners):
        return False
    orders = [line.order for line in lines if line.order and line.order.verb != "battle"]
    named = {order.power for order in orders}
    for order in (order for order in orders if order.verb == "move" and not order.mission):
        force = read_units(order.units, state.ruleset, "").force
        named |= {group.owner for group in force if ABOARD not in group.marks}
    return len(named.intersection(state.turn.movers)) > 1


def _clauses(text: str) -> Iterator[tuple[int, str]]:
    clean(text)  # for its limit
    for number, line in enumerate(text.splitlines(), 1):
        line = _MARKUP.sub("", clean(line)).partition("//")[0]
        for clause in [line] if line.startswith(("/", "# ")) else line.split(";"):
            clause = clause.strip(" ,")
            if clause[:1] == clause[-1:] == '"':
                clause = clause[1:-1]
            if fold(clause := _BULLET.sub("", clause).strip()):
                yield from ((number, part) for part in _without_preamble(clause))


def _without_preamble(clause: str) -> Iterator[str]:
    """A title or a declaration of war ends at its stop, or would take the rest for a name."""
    while found := _PREAMBLE.fullmatch(clause):
        if not (_TITLE.fullmatch(found[1]) or re.fullmatch(WAR, found[1], re.I)):
            break
        yield found[1]
        clause = found[2]
    yield clause


class _Reader:
    def __init__(self, state: State, missions: Mapping[str, str]) -> None:
        self.lines: list[Line] = []
        self.power = ""
        self._names, self._goods = Names(state), Goods(state)
        self._missions = missions
        self._section: Section = ""
        self._heading = ""  # the battle that lines with no destination join
        self._latest = ""  # the battle that defenders and retreat conditions belong to
        self._lost = False  # whether the line that named it could not be read

    def read(self, number: int, text: str) -> None:
        try:
            text = self._enter_section(text)
            order = self._order(text) if self._is_order(text) else None
            if order and order.verb in ("move", "land", "place"):
                self._check_one_zone(order)
        except Refusal as refusal:
            if self._section != "results" and self._share_out(number, text):
                return
            if self._section != "results":
                self._lost = True
                error = TWO_ORDERS if is_two_orders(text) else self._explain(refusal)
                ambiguous = isinstance(refusal, Ambiguous)
                self.lines.append(Line(number, text, self._section, None, error, ambiguous))
                return
            order = None
        if order:
            self.power = self.power or (order.power if order.verb != "battle" else "")
            self._names.known += filter(None, (order.source, *order.via, order.to))
        if text and not (order and order.verb == "battle" and not order.to):
            self.lines.append(Line(number, text, self._section, order, skipped=not order))

    def _check_one_zone(self, order: Order) -> None:
        if zone := zone_among(order.units, self._names):
            raise Ambiguous(
                f"Which of these units go with {zone}? Give each zone's units a line of their own. "
                'An owner stands before his unit, as in "1 UK ftr".'
            )

    def _share_out(self, number: int, text: str) -> bool:
        parts = self._run_together(text)
        parts = parts or ([] if is_two_orders(text) else shared_out(text, self._names))
        for part in parts:
            self.read(number, part)
        return bool(parts)

    def _run_together(self, text: str) -> list[str]:
        """The orders of a line that holds several, if some read by themselves."""
        if len(parts := sentences(text, self._names)) > 1 and any(self._verbs(parts)):
            return parts
        # A word such as `place` or `land` would be meant for what follows the comma too.
        parts = moves_in(text)
        return parts if len(parts) > 1 and set(self._verbs(parts)) - {""} == {"move"} else []

    def _verbs(self, parts: list[str]) -> Iterator[str]:
        """What each would be as the next line; "" if no order."""
        trial = copy(self)
        trial.lines = list(self.lines)
        for part in parts:
            try:
                order = trial._order(trial._enter_section(part))
            except Refusal:
                order = None
            yield order.verb if order else ""

    def _explain(self, refusal: Refusal) -> str:
        if not isinstance(refusal, Everything):
            return str(refusal)
        state, (doubt, *zones) = self._names.state, refusal.args
        there = [state.zone(zone) for zone in zones if state.zone(zone).units]
        listing = "".join(f" There: {describe(state.ruleset, z.units, z.owner)}." for z in there)
        return f"{doubt} List the units.{listing}"

    def _enter_section(self, text: str) -> str:
        """What is left of the line after any heading."""
        bare = re.sub(r"^#+ ", "", text)
        if title := _TITLE.fullmatch(bare):
            power = self._names.power(title["power"] or "")
            begun = self.power or any(line.order for line in self.lines)
            if power and begun and power != self.power:
                raise Malformed(
                    "A form has one such heading, at its top, and each turn needs its own form. "
                    "If powers share a turn, leave the headings out, and start a line with its "
                    'power where that is unclear, as in "UK buys 3 inf".'
                )
            if power or not (title["power"] or self._names.is_zone(bare) or self._lists(bare)):
                self.power = self.power or power
                return ""
        found = _HEADING.fullmatch(bare)
        if not found:
            return text
        section = next(section for section in _SECTIONS if found[section])
        rest = found["rest"] or ""
        if rest and not found["more"] and fold(found[section]) in ("attack", "research"):
            return text
        self._section, self._heading, self._latest = section, "", ""
        if found["joint"] == " - " and (power := self._names.power(rest)):
            self.power = self.power or power
            # TripleA's "Combat - Germans" holds what came of its "Combat Move - Germans".
            if fold(found[section]) == "combat" and not found["more"]:
                self._section = "results"
            return ""
        return rest

    def _lists(self, text: str) -> bool:
        return self._section == "purchase" and self._names.is_units(text)

    def _is_order(self, text: str) -> bool:
        remark = text.startswith("#") and not _NUMBERED.match(text)
        nothing = fold(text) in ("", "none", "nothing", "na")
        return not (remark or nothing or (_RESULT.search(text) and not text.startswith("/")))

    def _order(self, text: str) -> Order | None:
        if text.startswith("/"):
            return Order("command", text=text)
        if order := self._of_battle(text):
            return self._join(order)
        if self._section == "results":
            return None
        led = _SUBJECT.fullmatch(text)
        power = self._names.power(led[1]) if led else ""
        if led and power and (order := self._business(led[2])):
            return replace(order, power=power)
        order = read_purchase(text, self._names, self._goods, self._section == "purchase")
        order = order or self._business(text)
        if not order and self._section == "purchase":  # the moves begin, with no heading
            self._section = ""
        return order or self._join(read_move(text, self._names, self._missions, self._heading))

    def _business(self, text: str) -> Order | None:
        placing = self._section == "mobilize"
        return read_other(text, self._names) or read_placement(
            text, self._names, self._goods, placing
        )

    def _join(self, order: Order) -> Order:
        """Keep track of which battle the lines are about."""
        if order.verb == "battle" and order.to:
            self._heading = order.to
        elif order.to and order.to != self._heading:
            self._heading = ""
        if not order.to and self._lost:
            return Order("battle")  # of no zone, and left out: one mark is enough
        if not (order.to or self._latest):
            raise Malformed("Which attack is this for? Put it on that attack's line, or under it.")
        self._latest, self._lost = order.to or self._latest, False
        if order.verb == "battle" and (order.via or order.land_at):
            self._amend(order)
        return replace(order, to=self._latest)

    def _amend(self, more: Order) -> None:
        """On a line of its own, a way or a landing place is for the last units that can use it."""
        ruleset = self._names.state.ruleset
        for at, line in reversed(list(enumerate(self.lines))):
            if (order := line.order) and (order.verb, order.to) == ("move", self._latest):
                force = read_units(order.units, ruleset, "").force
                if more.land_at and all(ruleset.domain(group) != "air" for group in force):
                    continue
                if (more.via and order.via) or (more.land_at and order.land_at):
                    break
                order = replace(
                    order, via=order.via + more.via, land_at=order.land_at + more.land_at
                )
                self.lines[at] = replace(line, order=order)
                return
        raise Malformed("Which units is this for? Put it at the end of their line.")

    def _of_battle(self, text: str) -> Order | None:
        names = self._names
        if found := _NUMBERED.fullmatch(text):
            order = read_move(f"attack {found[2]}", names, self._missions)
            return replace(order, number=int(found[1])) if order.verb == "battle" else order
        if found := re.fullmatch(r"(?:battle|(strategic bombing raid)) in ([^():]+)", text, re.I):
            mission = self._missions.get("sbr", "raid") if found[1] else ""
            return Order("battle", to=names.zone(found[2]), hostile=True, mission=mission)
        found = re.fullmatch(r"(\D+?) (attack|defend)s? with (.+)", text, re.I)
        if found and (power := names.power(found[1])):
            units = names.units(found[3])
            if fold(found[2]) == "attack":
                return Order("restated", units, hostile=True, power=power)
            return Order("battle", defenders=units, hostile=True, power=power)
        return None
