"""The odds as a chart: how a fight ends, and with how much left."""

from collections.abc import Callable, Sequence
from math import ceil

import numpy as np
from numpy.typing import NDArray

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
)
from bot.pictures.layout import Box
from bot.pictures.powers import in_brief
from rules.odds.endings import Odds

# Dark blue, orange and grey stay apart in every kind of colour blindness. Orange is also hatched.
ATTACKER, DEFENDER, NEITHER = "#0b5a94", "#f0a832", "#b4b8be"
WINNERS = {"taken": ATTACKER, "relieved": ATTACKER, "cleared": ATTACKER, "held": DEFENDER}
MOST_BARS, TALL, SLIGHT = 20, 280, 0.002
RIGHT = PAGE - MARGIN

Bar = tuple[str, float, str]  # its label, its chance and its colour


def draw_odds(
    odds: Odds,
    title: str,
    outcomes: Sequence[tuple[str, str, float]],
    percent: Callable[[float], str],
    footer: str = "",
) -> Picture:
    """Each of `outcomes` is an id, its words and its chance, as the text gives them."""
    canvas, ruleset, endings = Canvas(), odds.ruleset, odds.endings
    sides = odds.attacker, odds.defender
    names = [ruleset.power_name(side.power) for side in sides]
    forces = [
        f"{name}: {', '.join(in_brief(ruleset, side.force))}"
        for name, side in zip(names, sides, strict=True)
        if side.force
    ]
    top = canvas.heading(title) - 12
    for force in forces:
        top = canvas.paragraph(top, force, SMALL, SOFT)
    top += 18
    alt = [f"Chart: {title}", *forces]
    for id, text, chance in outcomes:
        canvas.text((MARGIN, top + 20), cut(text, 820, BODY), BODY)
        canvas.text((RIGHT, top + 20), percent(chance), BODY, bold=True, align=1)
        canvas.box((MARGIN, top + 46, RIGHT, top + 76), mix(RULE, WHITE, 0.5))
        end = MARGIN + max(3, chance * (RIGHT - MARGIN))
        _fill(canvas, (MARGIN, top + 46, end, top + 76), WINNERS.get(id, NEITHER))
        alt.append(f"{text}: {percent(chance)}")
        top += 92

    left = endings.survivors.sum(axis=2)
    if odds.mission and endings.damage.any():
        what, bars = "Damage done", _bars(endings.damage, endings.chance, ATTACKER)
    elif odds.mission:
        what, bars = "Aircraft that come back", _bars(left[:, 0], endings.chance, ATTACKER)
    else:
        what, bars = "Units left at the end", _survivors(left, endings.chance)
    top = canvas.paragraph(top + 6, what, BODY, bold=True)
    top = _histogram(canvas, top + 44, bars)
    owners = {ATTACKER: names[0], DEFENDER: names[1]}
    if not odds.mission:
        for colour, x, align in ((ATTACKER, MARGIN, 0), (DEFENDER, RIGHT, 1)):
            if any(bar[2] == colour for bar in bars):
                _fill(canvas, (x - 34 * align, top, x + 34 * (1 - align), top + 34), colour)
                text = f"{cut(owners[colour], 300, SMALL)} alone"
                canvas.text((x + 46 * (1 - 2 * align), top + 17), text, SMALL, align=align)
        top += 46
    label, chance, colour = max(bars, key=lambda bar: bar[1])
    whose = f" of {owners[colour]}'s" if colour in owners and not odds.mission else ""
    alt.append(f"{what}, most likely: {label}{whose}, at {percent(chance)}")
    top = canvas.paragraph(top + 4, footer, SMALL - 2, SOFT)
    return canvas.picture("odds", top + 20, [*alt, footer])


def _fill(canvas: Canvas, box: Box, colour: str) -> None:
    canvas.box(box, colour)
    left, top, right, bottom = box
    if colour == DEFENDER and right - left > 4 and bottom - top > 4:
        ring = [(left, top), (right, top), (right, bottom), (left, bottom)]
        canvas.hatch(ring, mix(colour, INK, 0.35), 16, 2.5)


def _survivors(left: NDArray[np.int64], chance: NDArray[np.float64]) -> list[Bar]:
    """From the attacker's best on the left to the defender's best on the right."""
    attacker, defender = left.T > 0
    alone = attacker & ~defender, defender & ~attacker
    spans = [_likely(left[rows, side], chance[rows]) for side, rows in enumerate(alone)]
    width = ceil(max(1, sum(map(len, spans))) / (MOST_BARS - 3))
    width = max(width, ceil(sum(map(len, spans)) / 8)) if width > 1 else 1  # ranges need room
    won, lost = (
        _bars(left[rows, side], chance[rows], colour, width)
        for side, (rows, colour) in enumerate(zip(alone, (ATTACKER, DEFENDER), strict=True))
    )
    middle = [
        ("0", chance[~attacker & ~defender].sum()),
        ("both", chance[attacker & defender].sum()),
    ]
    return [*won[::-1], *((text, float(p), NEITHER) for text, p in middle if p > SLIGHT), *lost]


def _likely(values: NDArray[np.int64], chance: NDArray[np.float64]) -> range:
    """The values that are left without the far tails."""
    each = np.bincount(values, chance)
    kept = np.flatnonzero((each.cumsum() > SLIGHT) & (each[::-1].cumsum()[::-1] > SLIGHT))
    return range(kept[0], kept[-1] + 1) if len(kept) else range(0)


def _bars(
    values: NDArray[np.int64], chance: NDArray[np.float64], colour: str, width: int = 0
) -> list[Bar]:
    span = _likely(values, chance)
    width = width or (1 if len(span) <= MOST_BARS else ceil(len(span) / 9))
    bars = []
    for least in span[::width]:
        most = min(least + width - 1, int(values.max()))
        share = float(chance[(values >= least) & (values <= most)].sum())
        bars.append((f"{least}–{most}" if most > least else str(least), share, colour))
    return bars


def _histogram(canvas: Canvas, top: float, bars: Sequence[Bar]) -> float:
    step = min((RIGHT - MARGIN) / len(bars), 150)
    start, base = (PAGE - step * len(bars)) / 2, top + TALL
    tallest = max(chance for _, chance, _ in bars)
    size = min(SMALL, 1.9 * step / max(4, *(len(label) for label, _, _ in bars)))
    for number, (label, chance, colour) in enumerate(bars):
        x, y = start + step * (number + 0.5), base - max(2, TALL * chance / tallest)
        _fill(canvas, (x - step * 0.43, y, x + step * 0.43, base), colour)
        share = "<1%" if chance < 0.005 else f"{min(chance, 0.99 + 0.01 * (chance > 1 - 1e-9)):.0%}"
        canvas.text((x, y - 20), share * (chance > 0), size, SOFT, align=0.5)
        canvas.text((x, base + 26), label, size, INK, True, 0.5)
    canvas.line([(MARGIN, base), (RIGHT, base)], INK, 2)
    return base + 58
