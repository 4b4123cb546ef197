"""Reading and writing standing orders: `lose inf, art; keep 1 tank; retreat after round 2`."""

from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from rules.errors import Ambiguous, Illegal, Malformed, Refusal
from rules.notation import losses, retreats, stances
from rules.notation.clauses import GAP, LOSE, NEVER, Clauses, Settled
from rules.notation.text import quoted
from rules.orders import ANY_LAND_UNIT, EVERY, SCRAMBLE, Commit, Keep, Orders, RetreatOrder, Watch
from rules.ruleset import Ruleset
from rules.wording import counted

_NO_ORDERS = r"(?:\W )*(?:none|clear|default|defaults|no orders)(?: \W)*(?= $)"
_CHEAPEST = rf"(?:{LOSE} (?:: )?)?(?:the )?cheapest(?: units?)?(?: first)?"
_FIGHT_ON = rf"fight (?:to|until) the (?:end|death|last)|fight on|{NEVER} retreat(?:s|ing)?"
_WOULD = r"(?:would be|will be|would get|is|are|gets?)"
_SUBJECTS = {
    "submerge": r"(?:the |my )?(?:subs?|submarines?|ss)",
    "scramble": r"(?:the |my )?(?:planes?|aircraft|fighters?|ftrs?|figs?)",
}
_EXAMPLES = '"lose inf, art, tank; keep 1 land unit; retreat after round 2"'
_HINT = f"Orders look like {_EXAMPLES}."
_KEEP = '"keep 1 land unit" or "keep 2 tanks"'
_WATCH = '"ask me if a carrier would be lost" or "ask me if a carrier would be hit"'


class OrdersReading(Struct, frozen=True):
    orders: Orders
    warnings: tuple[str, ...] = ()


def read_orders(text: str, ruleset: Ruleset) -> OrdersReading:
    """The orders in a text. A zone to retreat to is left as typed.

    Raises Malformed, Ambiguous, or Illegal for contradictions and for what the edition lacks.
    """
    rest, lifted, withdrawals = stances.lift(
        text, ruleset, lambda t: _read_plain(t, ruleset).orders
    )
    reading = _read_plain(rest, ruleset)
    commits = stances.settled((*reading.orders.commits, *lifted))
    orders = replace(reading.orders, commits=commits, withdrawals=withdrawals or None)
    return OrdersReading(orders, reading.warnings)


def _read_plain(text: str, ruleset: Ruleset) -> OrdersReading:
    clauses = Clauses(text, ruleset)
    if clauses.done or clauses.peek(_NO_ORDERS):
        return OrdersReading(Orders())
    try:
        orders = _Reader(clauses).read()
    except Refusal:
        # A word that was not understood may be the cause of any later trouble.
        clauses.doubts.settle(_HINT)
        raise
    if orders == Orders():
        # A stray mark must not wipe the orders that stand.
        raise Malformed(f'That gives no order. Write orders like {_EXAMPLES}, or "none".')
    return OrdersReading(orders, losses.loss_warnings(orders.lose or (), ruleset))


class _Reader:
    def __init__(self, clauses: Clauses) -> None:
        self.clauses = clauses
        self.orders = Orders()
        self.settled = Settled()
        self.listed: list[losses.Listed] = []
        self.before = ""  # the clause before, if it listed losses: with `lose`, or bare `units`
        self.start = 0  # of the clause

    def read(self) -> Orders:
        clauses = self.clauses
        while True:
            clauses.refuse_odd_number()
            if clauses.peek("then lose") or not clauses.take(rf"{GAP}|[;•\"`]|please|\*(?! \^)"):
                if clauses.done:
                    break
                self.start = clauses.at
                example = self.clause()
                if not clauses.ended:
                    raise clauses.unreadable(example)
        clauses.doubts.settle(_HINT)
        if not self.listed:
            return self.orders
        lose = losses.settle(self.listed, clauses.ruleset)
        if self.orders.lose == ():
            # Only tips can stand beside "cheapest first", which then has to be spelt out.
            lose += losses.cheapest_first(clauses.ruleset)
        return replace(self.orders, lose=lose)

    def decide(self, matter: str, value: object) -> None:
        self.settled.decide(matter, value, self.clauses.since(self.start))

    def set(self, field: str, value: Any) -> None:
        self.decide(field, value)
        if field == SCRAMBLE:
            field, value = "commits", (Commit(SCRAMBLE, value),)
        self.orders = replace(self.orders, **{field: value})

    def clause(self) -> str:
        """Read one clause, and give an example of its kind in case more of it is left."""
        clauses = self.clauses
        before, self.before = self.before, ""
        if clauses.take(r"max(?:imum)?(?: \w+)?"):
            raise Ambiguous(
                f"{quoted(clauses.since(self.start))} could mean keeping the most firepower, "
                'scrambling everything, or both. Give an order of loss, "scramble all", or both.'
            )
        if clauses.take(_CHEAPEST):
            self.set("lose", ())
        elif clauses.take(_FIGHT_ON):
            self.set("retreat", RetreatOrder())
        elif clauses.take("retreat"):
            so_far = self.orders.retreat or RetreatOrder()
            order = retreats.read_retreat(clauses, so_far, self.settled)
            self.decide("retreat", "on conditions")
            self.orders = replace(self.orders, retreat=order)
            return retreats.EXAMPLE
        elif match := clauses.take(rf"{NEVER} (submerg|scrambl)(?:es?|ing)"):
            clauses.take(_SUBJECTS[f"{match[1]}e"])
            self.set(f"{match[1]}e", 0)
        elif match := clauses.take(r"(?:always )?(submerge|scramble)(?: :)?"):
            self.how_many(match[1])
            return f'"{match[1]} 2", "{match[1]} all" or "never {match[1]}"'
        elif clauses.take("keep(?: :)?"):
            self.keep()
            return _KEEP
        elif clauses.take(rf"{NEVER} (?:ask(?: me)?|questions)"):
            self.set("ask", False)
        elif clauses.take("watch nothing"):
            self.set("watch", ())
        elif clauses.take(r"ask(?: me)? (?:if|when|before)"):
            self.watch()
            return _WATCH
        elif clauses.take(r"(?:always )?ask(?: me)?(?: (?:after )?(?:each|every) (?:round|time))?"):
            self.set("ask", True)
            return f'"ask me", {_WATCH}'
        else:
            self.lose(before)
        return _EXAMPLES

    def how_many(self, field: str) -> None:
        clauses = self.clauses
        count = clauses.count()
        if count is None:
            count = 0 if clauses.take("none|nothing") else EVERY
            clauses.take("all|everything")
        clauses.take(_SUBJECTS[field])
        self.set(field, count)

    def lose(self, before: str) -> None:
        """Read a list of units, which may carry on from the clause before: `inf; art; tank`."""
        clauses = self.clauses
        then = clauses.take("then lose")
        opens = clauses.take(rf"{LOSE}(?: :)?")
        if not (then or opens) and (clauses.peek(NEVER) or not clauses.peek(r"\w+|\*")):
            raise clauses.unreadable(_EXAMPLES)
        listed = losses.read_list(clauses, bare=not (then or opens))
        self.before = "lose" if opens else "units"
        if all(entry.loss.damage for entry in listed):
            # An order of its own to tip ships is about the first hits, wherever it is written.
            in_turn = then or before == "units"
            self.listed = self.listed + listed if in_turn else listed + self.listed
        elif all(entry.loss.damage for entry in self.listed):
            self.decide("lose", [entry.loss for entry in listed])
            self.listed += listed
        elif then or (before and not opens):
            self.listed += listed
        else:
            self.decide("lose", [entry.loss for entry in listed])

    def keep(self) -> None:
        clauses = self.clauses
        if clauses.take("nothing|none"):
            self.set("keep", ())
            return
        while True:
            start = clauses.at
            clauses.take("at least")
            count = 1 if clauses.take(r"an?(?= [^\W\d])") else clauses.count()
            if count is None and clauses.take("all"):
                count = EVERY
            clauses.take("x")
            land = clauses.take(r"(?:land|ground)(?: units?)?")
            unit = ANY_LAND_UNIT if land else clauses.unit(_KEEP)
            if unit and count is None:
                typed = clauses.since(start)[:40]
                raise Ambiguous(f'Keep how many? Write "keep 1 {typed}" or "keep all {typed}".')
            if count == 0:
                raise Illegal('Keep 1 or more. To hold nothing back, write "keep nothing".')
            clauses.take("alive")
            if unit and count:
                self.decide(f"keep {unit}", count)
                self.add("keep", Keep(unit, count))
            if clauses.ended:
                return
            clauses.skip("[,&+]|and")

    def watch(self) -> None:
        clauses = self.clauses
        losing = clauses.take(r"losing|i (?:would )?lose")
        units: list[str] = []
        while not units or (not clauses.ended and clauses.take(", or|or|[,/]")):
            clauses.take(r"(?:an?|any|the|my)(?= [^\W\d])")
            units.append(clauses.unit(_WATCH))
        hit = None if losing else clauses.take(rf"{_WOULD} (?:hit|damaged|tipped)")
        if not (losing or hit or clauses.take(rf"{_WOULD} (?:lost|sunk|destroyed|killed)")):
            raise clauses.unreadable(_WATCH)
        for unit in filter(None, units):
            self.add("watch", Watch(unit, damage=bool(hit)))

    def add(self, field: str, item: Keep | Watch) -> None:
        self.decide(field, "some")
        items = getattr(self.orders, field) or ()
        self.orders = replace(self.orders, **{field: tuple(dict.fromkeys((*items, item)))})


def write_orders(orders: Orders, ruleset: Ruleset) -> str:
    """The orders in the words that `read_orders` reads back, or "" if there are none."""
    clauses = []
    if orders.lose is not None:
        clauses.append(losses.write_losses(orders.lose, ruleset))
    if orders.keep is not None:
        clauses += [_write_keep(keep, ruleset) for keep in orders.keep] or ["keep nothing"]
    if orders.retreat is not None:
        clauses.append(retreats.write_retreat(orders.retreat, ruleset))
    if (count := orders.submerge) is not None:
        clauses.append({0: "never submerge", EVERY: "submerge"}.get(count, f"submerge {count}"))
    clauses += [stances.write_withdrawal(order, ruleset) for order in orders.withdrawals or ()]
    clauses += [stances.write_commit(commit, ruleset) for commit in orders.commits]
    if orders.ask is not None:
        clauses.append("ask me" if orders.ask else "never ask")
    if orders.watch is not None:
        clauses += [_write_watch(watch, ruleset) for watch in orders.watch] or ["watch nothing"]
    return "; ".join(clauses)


def _write_keep(keep: Keep, ruleset: Ruleset) -> str:
    one, many = "land unit", "land units"
    if keep.unit != ANY_LAND_UNIT:
        one, many = ruleset.units[keep.unit].name, ruleset.units[keep.unit].plural
    return f"keep all {many}" if keep.count >= EVERY else f"keep {counted(keep.count, one, many)}"


def _write_watch(watch: Watch, ruleset: Ruleset) -> str:
    name = ruleset.units[watch.unit].name
    article = "an" if name.lower().startswith(tuple("aeiou")) else "a"
    return f"ask me if {article} {name} would be {'hit' if watch.damage else 'lost'}"
