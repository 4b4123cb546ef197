"""Reading and writing an order of loss: `tip bb, subs, 2 dd, all but 1 ftr`."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace

from rules.errors import Ambiguous, Illegal, Malformed
from rules.notation.clauses import Clauses
from rules.notation.text import quoted
from rules.orders import EVERY, Loss
from rules.ruleset import Ruleset
from rules.wording import listed

EXAMPLE = '"lose inf, art, tank"'
LAST = "lost-last"

_BETWEEN = r"[-,.>→⇒➡/|+&=:•]|and|then|before|first|next|followed by"


class Listed(NamedTuple):
    loss: Loss
    typed: str
    sink: bool  # it says that it means the hit that sinks


def read_list(clauses: Clauses, bare: bool) -> list[Listed]:
    """The entries up to the end of the clause. A `bare` list has no verb before it."""
    entries = []
    first = clauses.at
    while True:
        if entry := _entry(clauses, bare and clauses.at == first):
            entries.append(entry)
        while not clauses.ended:
            clauses.refuse_odd_number()
            if not clauses.take(_BETWEEN):
                break
        if clauses.ended:
            return entries


def _entry(clauses: Clauses, opening: bool) -> Listed | None:
    if clauses.peek("[<←]"):
        raise Ambiguous(
            'With "<" I can\'t tell which unit goes first. List them from the first lost to the '
            f"last, as in {EXAMPLE}."
        )
    # `1. inf 2. art` numbers the places, not the units.
    clauses.take(r"\d+ [.)]")
    start = clauses.at
    verb = clauses.take("(tip|damage)|sink")
    tip = bool(verb and verb[1])
    count, leave = _amount(clauses)
    named = clauses.at
    if not (unit := clauses.unit(EXAMPLE, opening)):
        return None
    _check_one_name(clauses, named)
    if count == EVERY and clauses.take(r"x(?= \d)"):
        count = clauses.count() or 0
    typed = clauses.since(start)
    if not count:
        raise Illegal(f"{quoted(typed)} loses nothing. Leave it out of the list.")
    kind = clauses.ruleset.units[unit]
    if clauses.peek("last"):
        raise Malformed(f'To lose {kind.plural} last, write "keep all {kind.plural}".')
    if tip and clauses.ruleset.most_hits(kind.id) < 2:
        raise Illegal(
            f"In this edition one hit destroys {kind.plural}, so they cannot be tipped. "
            f'Write "{kind.name}" alone.'
        )
    return Listed(Loss(unit, count, leave, tip), typed, bool(verb) and not tip)


def settle(entries: Sequence[Listed], ruleset: Ruleset) -> tuple[Loss, ...]:
    """The order of loss that a whole list means. Raises Ambiguous."""
    if not entries[0].sink and _needs_sink([entry.loss for entry in entries], ruleset):
        first, *others = (entry.typed[:40] for entry in entries[:8])
        rest = ", ".join(others + ["…"] * (len(entries) > 8))
        raise Ambiguous(
            f"Does {quoted(first)} at the start mean the hit that only damages it, or sinking "
            f'it? Write "tip {first}, {rest}" or "tip {first}, {first}, {rest}".'
        )
    # In `inf, bomber, 1 inf` the first entry must spare the infantry that the last one names.
    later: Counter[tuple[str, bool]] = Counter()
    losses = []
    for loss, _, _ in reversed(entries):
        key = loss.unit, loss.damage
        if loss.count != EVERY:
            later[key] += loss.count
        spare = loss.count == EVERY and not loss.leave
        losses.append(replace(loss, leave=min(later[key], EVERY)) if spare else loss)
    return tuple(reversed(losses))


def _amount(clauses: Clauses) -> tuple[int, int]:
    """How many to lose, and how many to leave."""
    count, leave = clauses.count(), 0
    clauses.take("x|of")
    if clauses.take("all (?:but|except)"):
        if (spared := clauses.count()) is None:
            raise clauses.unreadable('"lose all but 1 inf"')
        leave = spared
    elif count is None and clauses.take(r"an?(?= [^\W\d])"):
        count = 1
    else:
        clauses.take(r"all(?: of)?|\*")
    clauses.take(r"\^|the|my")
    return EVERY if count is None else count, leave


def _check_one_name(clauses: Clauses, start: int) -> None:
    """In `ftr-tac-bmb`, what joins the last two words also parts the entries."""
    tokens, end = clauses.tokens, clauses.at
    words = [token.text for token in tokens[start:end] if token.kind == "word"]
    if len(words) != 2 or not all(map(clauses.vocabulary.knows, words)):
        return
    step = end - start - 1  # 2 across a hyphen
    joint = [token.text for token in tokens[start + 1 : end - 1]]
    for neighbour, between in ((start - step, start - step + 1), (end + step - 1, end)):
        if (
            0 <= neighbour < len(tokens)
            and clauses.vocabulary.knows(tokens[neighbour].text)
            and [token.text for token in tokens[between : between + step - 1]] == joint
        ):
            raise Ambiguous(
                f"Is {quoted(clauses.since(start))} one unit or two? Put commas between the units."
            )


def _needs_sink(losses: Sequence[Loss], ruleset: Ruleset) -> bool:
    """Whether the list opens with a two-hit ship ahead of a cheaper one, as few would mean."""
    first, *rest = (ruleset.units[loss.unit] for loss in losses)
    cheaper = any(unit.domain == "sea" and unit.cost < first.cost for unit in rest)
    return first.domain == "sea" and first.hits > 1 and not losses[0].damage and cheaper


def cheapest_first(ruleset: Ruleset) -> tuple[Loss, ...]:
    units = sorted(ruleset.units.values(), key=lambda unit: (LAST in unit.traits, unit.cost))
    return tuple(Loss(unit.id) for unit in units)


def loss_warnings(losses: Sequence[Loss], ruleset: Ruleset) -> tuple[str, ...]:
    units = [ruleset.units[loss.unit] for loss in losses]
    while units and LAST in units[-1].traits:
        units.pop()
    if early := dict.fromkeys(unit.plural for unit in units if LAST in unit.traits):
        return (
            f"In this edition {listed(early)} are lost last, wherever they stand in your list.",
        )
    return ()


def write_losses(losses: Sequence[Loss], ruleset: Ruleset) -> str:
    if not losses:
        return "cheapest first"
    entries = []
    for loss in losses:
        unit = ruleset.units[loss.unit]
        amounts = [str(loss.count)] * (loss.count < EVERY)
        amounts += [f"all but {loss.leave}"] * (loss.leave > 0)
        many = bool(amounts) and (loss.leave or loss.count) != 1
        words = "tip" * loss.damage, " of ".join(amounts), unit.plural if many else unit.name
        entries.append(" ".join(filter(None, words)))
    text = ", ".join(entries)
    if _needs_sink(losses, ruleset):
        return f"sink {text}"
    return text if losses[0].damage else f"lose {text}"
