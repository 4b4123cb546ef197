"""Luck over a game: for each player, hits above or below expectation, die by die."""

from collections.abc import Sequence
from math import ceil

import numpy as np

from bot.pictures.canvas import BODY, INK, MARGIN, PAGE, SMALL, SOFT, WHITE, Canvas, Picture, cut
from bot.pictures.layout import Line
from rules.dice.modes import SIDES
from rules.wording import counted

LINE, BAND = "#0b5a94", "#e2e0d8"
USUAL = 1.96  # standard deviations within which fair dice stay 19 times in 20
LEFT, RIGHT, MOST_POINTS = MARGIN + 70, PAGE - MARGIN, 400

Throw = tuple[int, int, int]  # how many dice, the number that they needed, and their hits


def course(throws: Sequence[Throw]) -> Line:
    """After each throw, and before the first: dice so far, hits over expectation, usual spread."""
    dice, at, hits = np.array([(0, 0, 0), *throws]).T
    chance = np.clip(at / SIDES, 0, 1)
    spread = USUAL * np.sqrt((dice * chance * (1 - chance)).cumsum())
    return np.stack([dice.cumsum(), (hits - dice * chance).cumsum(), spread], axis=1)


def draw_luck(players: Sequence[tuple[str, Sequence[Throw]]]) -> Picture:
    """Each player has a chart of his own, on one scale, so that no line is known by its colour."""
    canvas = Canvas()
    top = canvas.heading("Luck so far", "Hits above or below what the dice should give")
    courses = [(name, course(throws)) for name, throws in players]
    most = ceil(max(1, *(abs(found[:, 1:]).max() for _, found in courses)))
    tall = 260 if len(courses) < 4 else 170
    alt = ["Chart of each player's hits against expectation, over the game"]
    for name, found in courses:
        dice, luck, spread = found[-1]
        total = f"{round(luck, 1) + 0:+.1f} hits".replace("-", "−")
        canvas.text((MARGIN, top + 22), cut(name, 760, BODY, True), BODY, bold=True)
        canvas.text((RIGHT, top + 22), total, BODY, bold=True, align=1)
        top += 54
        kept = found[np.unique(np.linspace(0, len(found) - 1, MOST_POINTS).astype(int))]
        x, middle = LEFT + kept[:, 0] / max(dice, 1) * (RIGHT - LEFT - 8), top + tall / 2
        line, high, low = (
            np.stack([x, middle - hits / most * tall / 2], axis=1)
            for hits in (kept[:, 1], kept[:, 2], -kept[:, 2])
        )
        canvas.box((LEFT, top, RIGHT, top + tall), WHITE)
        canvas.polygon(np.concatenate([high, low[::-1]]), BAND)
        canvas.dashes([(LEFT, middle), (RIGHT, middle)], SOFT, 2, 10)
        canvas.line(line, LINE, 5)
        canvas.disc((line[-1, 0], line[-1, 1]), 9, INK)
        for text, y in ((f"+{most}", top + 12), ("0", middle), (f"−{most}", top + tall - 12)):
            canvas.text((LEFT - 10, y), text, SMALL - 2, SOFT, align=1)
        rolled = counted(int(dice), "die", "dice")
        canvas.text((LEFT, top + tall + 20), "first die", SMALL - 2, SOFT)
        canvas.text((RIGHT, top + tall + 20), rolled, SMALL - 2, SOFT, align=1)
        top += tall + 52
        within = "within" if abs(luck) <= spread else "outside"
        alt.append(f"{name}: {total} after {rolled}, {within} the usual range of ±{spread:.1f}")
    note = "At any one moment, fair dice are in the grey band about 19 times in 20."
    return canvas.picture("luck", canvas.paragraph(top, note, SMALL, SOFT) + 20, alt)
