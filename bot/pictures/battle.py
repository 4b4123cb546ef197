"""The battle card: attacker on the left and defender on the right, round by round."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import accumulate, groupby

from bot.pictures.canvas import (
    BODY,
    INK,
    MARGIN,
    PAGE,
    RULE,
    SMALL,
    SOFT,
    WHITE,
    Canvas,
    Picture,
    cut,
    mix,
    wrapped,
)
from bot.pictures.dice import DIE, die, thrown
from bot.pictures.pieces import Piece, put, row, rows, stack, word
from bot.pictures.powers import UNITS, Looks, chip, in_brief
from bot.pictures.symbols import ATTACK, cross
from rules.dice.rows import rows as dice_rows
from rules.dice.volley import Dice, Pool
from rules.dice.wording import averaged, rule_name
from rules.events import (
    BattleEnded,
    BattleEvent,
    Began,
    Bombed,
    Event,
    Fired,
    Lost,
    MissionEnded,
    Retreated,
    Submerged,
    TurnedBack,
)
from rules.hooks import RULES
from rules.prices import cost_of
from rules.ruleset import Ruleset
from rules.units import OFFSHORE, Force, Group, split
from rules.wording import counted, describe
from rules.zones import BATTLEFIELD

GAP = 8
COLUMN = (PAGE - 3 * MARGIN) / 2
LEFTS = (MARGIN, 2 * MARGIN + COLUMN)
TALLEST = 1700  # of its rounds together; a longer card would be shown too small to read
Sides = tuple[list[Piece], list[Piece]]


@dataclass
class Step:
    name: str
    fire: Sides = field(default_factory=lambda: ([], []))
    losses: Sides = field(default_factory=lambda: ([], []))
    hits: list[int | None] = field(default_factory=lambda: [None, None])

    @property
    def height(self) -> float:
        return 86 + sum(
            max(stack(side, GAP).height for side in both) for both in (self.fire, self.losses)
        )

    def score(self, side: int) -> str:
        hits = self.hits[side]
        return "" if hits is None else counted(hits, "hit")


def draw_battle(
    ruleset: Ruleset,
    events: Sequence[Event],
    powers: tuple[str, str],
    title: str,
    verdict: str = "",
    footer: str = "",
) -> Picture:
    """`events` are those of one report, and `powers` the attacker and the defender."""
    canvas, looks = Canvas(), Looks(ruleset)
    top = canvas.heading(title)
    began = next((event for event in events if isinstance(event, Began)), None)
    heads: Sides = ([], [])
    for side, power in enumerate(powers):
        who = word(cut(looks[power].name, COLUMN - 90, BODY, True), BODY, bold=True)
        heads[side].append(row([chip(looks[power], SMALL), who], 12))
        if began:
            force = (began.attackers, began.defenders)[side]
            ships, rest = split(force, lambda group: OFFSHORE in group.marks)
            heads[side].extend(
                _text(_brief(ruleset, rest)) + _text(_brief(ruleset, ships, "bombarding"))
            )
    top = _columns(canvas, top, heads)

    steps = _steps(ruleset, events, powers[0])
    for step in _abridged(steps):
        canvas.box((0, top, PAGE, top + 46), mix(RULE, WHITE, 0.4))
        canvas.text((PAGE / 2, top + 23), cut(step.name, 640, SMALL, True), SMALL, SOFT, True, 0.5)
        for side, x in enumerate((MARGIN, PAGE - MARGIN)):
            canvas.text((x, top + 23), step.score(side), BODY, INK, True, side)
        top = _columns(canvas, top + 58, step.fire)
        top = _columns(canvas, top, step.losses) if any(step.losses) else top

    end = next((e for e in events if isinstance(e, BattleEnded | MissionEnded)), None)
    lines = wrapped(verdict or "The battle goes on" * (not end), PAGE - 2 * MARGIN, 42, True)
    canvas.box((0, top, PAGE, top + 52 * len(lines) + (18 if lines else 3)), INK)
    for line in lines:
        canvas.text((PAGE / 2, top + 35), line, 42, WHITE, True, 0.5)
        top += 52
    top += 32
    balance = _balance(ruleset, end, powers[0]) if end else ([], [])
    top = _columns(canvas, top, (_text(*balance[0]), _text(*balance[1])))
    top = _key(canvas, top, events, footer)

    names = [ruleset.power_name(power) for power in powers]
    alt = [f"Battle card: {title}", verdict]
    alt += [f"{n}: {'; '.join(told)}" for n, told in zip(names, balance, strict=True) if told]
    for step in steps:
        scores = [f"{n} {step.score(side)}" for side, n in enumerate(names) if step.score(side)]
        alt.append(f"{step.name}: {', '.join(scores)}" * bool(scores))
    zone = next(event.zone for event in events if isinstance(event, BattleEvent))
    return canvas.picture(f"battle {zone.removeprefix(BATTLEFIELD)}", top, alt)


def _columns(canvas: Canvas, top: float, sides: Sides) -> float:
    stacks = [stack(pieces, GAP, centred=False) for pieces in sides]
    return max(put(canvas, each, left, top) for each, left in zip(stacks, LEFTS, strict=True)) + 14


def _text(*texts: str, colour: str = INK, width: float = COLUMN) -> list[Piece]:
    bound = (re.sub(r"(?<=\d) (?=[^\W\d])", "\u00a0", text) for text in texts)
    return [word(line, SMALL, colour) for text in bound for line in wrapped(text, width, SMALL)]


def _brief(ruleset: Ruleset, force: Force, what: str = "") -> str:
    return f"{what} {', '.join(in_brief(ruleset, force))}".strip() if force else ""


def _steps(ruleset: Ruleset, events: Sequence[Event], attacker: str) -> list[Step]:
    steps: list[Step] = []
    for event in (event for event in events if isinstance(event, BattleEvent)):
        side = int(not ruleset.allied(event.power, attacker))
        name = steps[-1].name if steps else "Before any fire"
        if isinstance(event, Fired):
            side = int(event.role == "defender")
            name = f"Round {event.round}" if event.round else _volley(event)
        elif isinstance(event, Bombed):
            name = "Damage"
        elif not (lines := _fate(ruleset, event)):
            continue
        if not steps or steps[-1].name != name:
            steps.append(Step(name))
        step = steps[-1]
        if isinstance(event, Fired):
            step.hits[side] = (step.hits[side] or 0) + event.hits
            if event.round and (event.rule or step.fire[side]):
                when = _volley(event) if event.rule else "Main fire"
                step.fire[side].extend(_text(when, colour=SOFT))
            step.fire[side].extend(p for pool in event.pools for p in _pool(ruleset, event, pool))
        elif isinstance(event, Bombed):
            bonus = f"+ {event.bonus} " * bool(event.bonus and event.faces)
            total = word(f"{bonus}= {event.total} damage", SMALL, bold=True)
            force = _text(_brief(ruleset, event.units))
            step.fire[side].extend(rows([*force, *thrown(event.faces, 6), total], COLUMN, GAP))
        else:
            step.losses[side].extend(lines)
    return steps


def _volley(fired: Fired) -> str:
    named = fired.pools[0].name if fired.pools else ""
    return named or (RULES[fired.rule].name if fired.rule else "Opening fire")


def _abridged(steps: list[Step]) -> list[Step]:
    """The opening and the last round in full, and only the hits of those that do not fit."""
    heights = accumulate(step.height for step in steps[:-1])
    whole = max(1, sum(height + steps[-1].height <= TALLEST for height in heights))
    if len(middle := steps[whole:-1]) < 2:
        return steps
    hits = [sum(step.hits[side] or 0 for step in middle) for side in (0, 1)]
    name = f"{middle[0].name} to {middle[-1].name.lower()}"
    return [*steps[:whole], Step(name, hits=[*hits]), steps[-1]]


def _pool(ruleset: Ruleset, fired: Fired, pool: Pool) -> Iterator[Piece]:
    def firers(line: Dice) -> str:
        unit = ruleset.units.get(line.unit)
        name = (
            UNITS.get(line.unit, unit.name[:12])
            if unit
            else "die"
            if line.faces and pool.summed
            else "shots"
            if line.count > 1
            else "shot"
        )
        owner = f"{Looks(ruleset)[line.power].code} " * (line.power != fired.power)
        return f"{owner}{name}\u00a0at\u00a0{line.at}"

    if pool.summed:
        parts = " + ".join(f"{line.count}\u00a0{firers(line)}" for line in pool.summed)
        carried = f" {'+' if pool.carried > 0 else '−'} {abs(pool.carried)}\u00a0carried"
        sure = f"\u00a0→ {counted(pool.sure, 'hit')}".replace(" ", "\u00a0")
        left = f", {pool.left}\u00a0over" * bool(pool.left)
        total = f"=\u00a0{pool.points + pool.carried}{sure * bool(pool.sure or not pool.dice)}"
        yield from _text(f"{parts}{carried * bool(pool.carried)} {total}{left}")
        for line in pool.summed:
            yield from _why(ruleset, line, f"{firers(line)}, ")
    for each in dice_rows(pool):
        line = each.dice
        if each.earned:
            rule = ruleset.rule(line.rules[0]).name
            yield from _text(f"{rule}: a second die for each hit", colour=SOFT)
        who = f"again\u00a0at\u00a0{line.at}" if each.earned else firers(line)
        yield _throw(who, thrown(line.faces, line.at))
        yield from () if each.earned else _why(ruleset, line)
        for by, rerolls in groupby(each.rerolls, lambda reroll: reroll.by):
            faces = [reroll.face for reroll in rerolls]
            label = _text(f"{by} re-rolls", colour=SOFT)
            yield from rows([*label, *thrown(faces, line.at, True)], COLUMN, GAP)


def _why(ruleset: Ruleset, line: Dice, whose: str = "") -> list[Piece]:
    """The house rules behind a number that is not as printed."""
    rules = [rule_name(ruleset, id) for id in line.rules if RULES[id].switch]
    rules += averaged(ruleset, line)
    return _text(f"({whose}{', '.join(rules)})", colour=SOFT) if rules else []


def _throw(label: str, dice: list[Piece]) -> Piece:
    """The dice of every line start at the same place, unless its label is long."""
    text = word(label, SMALL)
    room = max(142, text.width + GAP)
    throw = stack(rows(dice, COLUMN - room, 7), 7, centred=False)

    def paint(canvas: Canvas, at: tuple[float, float]) -> None:
        left, top = at[0] - COLUMN / 2, at[1] - throw.height / 2
        put(canvas, text, left, top + (DIE - SMALL) / 2)
        put(canvas, throw, left + room, top)

    return Piece(COLUMN, throw.height, paint)


def _fate(ruleset: Ruleset, event: BattleEvent) -> list[Piece]:
    match event:
        case Lost():
            told = _brief(ruleset, event.units, "loses"), _brief(ruleset, event.damaged, "damaged:")
            lines = _text(*told, colour=ATTACK, width=COLUMN - 40)
            words = stack(lines, GAP, centred=False)
            return [row([cross(SMALL * 0.75), words], 12)] * bool(lines)
        case Retreated():
            return _text(
                _brief(ruleset, event.units, "retreats") + f" to {event.to}" * bool(event.to)
            )
        case Submerged():
            return _text(_brief(ruleset, event.units, "submerges"))
        case TurnedBack():
            return _text(_brief(ruleset, event.units, "turned back:"))
    return []


def _balance(
    ruleset: Ruleset, end: BattleEnded | MissionEnded, attacker: str
) -> tuple[list[str], list[str]]:
    def told(power: str, left: Force, lost: Force) -> list[str]:
        cost = cost_of(ruleset, lost, end.prices)
        gone = f"Lost: {describe(ruleset, map(Group.bare, lost), power)} ({cost:,}\u00a0IPCs)"
        return [f"Left: {describe(ruleset, left, power)}"] * bool(left) + [gone] * bool(lost)

    own, other = split(end.lost, lambda group: ruleset.allied(group.owner, attacker))
    standing = end.defenders if isinstance(end, BattleEnded) else ()
    return told(attacker, end.attackers, own), told(end.defender, standing, other)


def _key(canvas: Canvas, top: float, events: Sequence[Event], footer: str) -> float:
    pools = [pool for event in events if isinstance(event, Fired) for pool in event.pools]
    signs = [(die(1, True, size=34), "hit"), (die(6, False, size=34), "miss")]
    signs = signs * any(pool.dice for pool in pools)
    signs += [(die(6, False, True, 34), "re-roll")] * any(pool.rerolls for pool in pools)
    pieces = [row([sign, word(text, SMALL - 2, SOFT)], 8) for sign, text in signs]
    pieces += [word(line, SMALL - 2, SOFT) for line in wrapped(footer, 2 * COLUMN, SMALL - 2)]
    canvas.line([(MARGIN, top), (PAGE - MARGIN, top)], RULE, 2)
    return (
        put(canvas, stack(rows(pieces, PAGE - 2 * MARGIN, 26), GAP, False), MARGIN, top + 14) + 20
    )
