"""Spreading points over a page, without ever weighing every pair of a large board at once."""

from collections.abc import Sequence

import numpy as np

from bot.pictures.layout import Line

PAIRS = 120_000  # the most that are weighed at once
WORK = 1e7  # pairs weighed in all rounds together


def spaced(beside: Sequence[Sequence[int]]) -> Line:
    """A point for each zone, as far from the others as there are borders between them.

    This is stress majorisation. On a large board only the distances to some landmarks count.
    """
    count = len(beside)
    marks, steps = _landmarks(beside)
    across = steps[marks, 0].argmax()
    down = np.minimum(steps[marks, across], steps[marks, steps[marks, across].argmax()]).argmax()
    turns = 2.4 * np.arange(count)
    points = steps[:, [across, down]] + np.stack([np.cos(turns), np.sin(turns)], axis=1) / 3
    weights = np.where(steps > 0, 1 / np.maximum(steps, 1) ** 2, 0)
    for _ in range(_rounds(steps.size) * (count > 1)):
        push = weights * steps / np.maximum(_gaps(points, points[marks]), 1e-6)
        moved = (weights - push) @ points[marks] + push.sum(axis=1)[:, None] * points
        points = (points + moved / weights.sum(axis=1)[:, None]) / 2
    return np.asarray(points)


def _landmarks(beside: Sequence[Sequence[int]]) -> tuple[list[int], Line]:
    """Zones far from each other, and a column for each of the borders from it to every zone."""
    count = len(beside)
    rows: dict[int, Line] = {}
    distance = np.full(count, np.inf)
    for _ in range(min(count, PAIRS // count)):
        start = int(distance.argmax())
        found, queue = {start: 0}, [start]
        for zone in queue:
            for next in beside[zone]:
                if next not in found:
                    found[next] = found[zone] + 1
                    queue.append(next)
        rows[start] = np.full(count, np.inf)
        rows[start][queue] = list(found.values())
        distance = np.minimum(distance, rows[start])
    marks = sorted(rows)
    steps = np.stack([rows[mark] for mark in marks], axis=1)
    # Zones with no way between them are just out of reach.
    return marks, np.where(np.isinf(steps), steps[np.isfinite(steps)].max() / 2 + 1, steps)


def apart(points: Line, least: float) -> Line:
    turns = 2.4 * np.arange(len(points))
    points = points + least / 100 * np.stack([np.cos(turns), np.sin(turns)], axis=1)
    block, work = max(1, PAIRS // len(points)), 0
    for _ in range(100):
        order = np.argsort(points[:, np.ptp(points, axis=0).argmax()])
        lined = points[order]
        along, hardest = lined[:, np.ptp(points, axis=0).argmax()], 0.0
        for first in range(0, len(points), block):
            own = slice(first, first + block)
            start, end = np.searchsorted(along, (along[first] - least, along[own][-1] + least))
            gaps = _gaps(lined[own], lined[start:end])
            push = np.maximum(least - gaps, 0) / np.maximum(gaps, 1e-6) / 2 * (gaps > 0)
            points[order[own]] += push.sum(axis=1)[:, None] * lined[own] - push @ lined[start:end]
            hardest, work = max(hardest, push.max()), work + gaps.size
        if hardest < 0.01 or work > 2 * WORK:
            break
    return np.asarray(points)


def nearest(points: Line) -> Line:
    """How far each is from the next, of those that are not in its very place."""
    blocks = np.array_split(points, 1 + len(points) ** 2 // PAIRS)
    gaps = (_gaps(block, points) for block in blocks)
    return np.concatenate([np.where(each > 0, each, np.inf).min(axis=1) for each in gaps])


def _rounds(pairs: int) -> int:
    return int(min(WORK / pairs, 200))


def _gaps(points: Line, others: Line) -> Line:
    return np.sqrt((points[:, :1] - others[:, 0]) ** 2 + (points[:, 1:] - others[:, 1]) ** 2)
