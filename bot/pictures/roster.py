"""The officers of a game, each with his rank's insignia."""

from collections.abc import Callable

from bot.pictures import symbols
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
from bot.pictures.insignia import GOLD, token
from bot.pictures.pieces import put, row, word
from bot.pictures.powers import Looks, chip
from rules.officers.corps import Officer, corps, named, ranks
from rules.state import State
from rules.wording import counted

ROW, TOKEN, MOST = 112, 96, 30
TEXT, RIGHT = MARGIN + TOKEN + 22, PAGE - MARGIN


def draw_roster(view: State, points_left: Callable[[Officer], int]) -> Picture:
    canvas, looks = Canvas(), Looks(view.ruleset)
    everyone = sorted(corps(view).officers, key=lambda officer: -officer.rank)
    top = canvas.heading("Officers", f"Round {view.round} · a gold chip for each command point")
    alt = [f"Roster of {counted(len(everyone), 'officer')}"]
    for power in view.ruleset.powers:
        if officers := [officer for officer in everyone[:MOST] if officer.power == power]:
            canvas.box((0, top, PAGE, top + 56), mix(RULE, WHITE, 0.4))
            name = word(cut(looks[power].name, 800, BODY, True), BODY, bold=True)
            put(canvas, row([chip(looks[power], SMALL), name], 14), MARGIN, top + 10)
            top += 64
        for officer in officers:
            _officer(canvas, top, view, officer, points_left(officer))
            sign = ranks()[officer.rank].insignia
            alt.append(f"{named(view, officer)} ({sign}), {_whereabouts(view, officer)}")
            top += ROW
    if more := everyone[MOST:]:
        text = f"And {counted(len(more), 'more', 'more')} of lower rank, whom the list names."
        top = canvas.paragraph(top, text, SMALL, SOFT)
    return canvas.picture("officers", top + 12, alt)


def _whereabouts(view: State, officer: Officer) -> str:
    if officer.captor:
        return f"held by {view.ruleset.power_name(officer.captor)} in {officer.zone}"
    return f"on his way from {officer.zone}" if officer.astray else f"in {officer.zone}"


def _officer(canvas: Canvas, top: float, view: State, officer: Officer, left: int) -> None:
    put(canvas, token(officer.rank, officer.branch, TOKEN), MARGIN, top + 4)
    name = f"#{officer.id} {officer.title} {officer.name}"
    room = RIGHT - TEXT - 36 * officer.points - 16
    canvas.text((TEXT, top + 32), cut(name, room, BODY, True), BODY, bold=True)
    reach = f"reach {officer.reach}" if officer.starred else "own zone"
    room = RIGHT - TEXT - 130
    canvas.text((TEXT, top + 74), cut(_whereabouts(view, officer), room, SMALL), SMALL, SOFT)
    if officer.captor:
        put(canvas, symbols.camp(50), RIGHT - 55, top + 24)
        return
    canvas.text((RIGHT, top + 74), reach, SMALL, SOFT, align=1)
    for point in range(officer.points):
        at, whole = (RIGHT - 15 - 36 * point, top + 32), point < left
        canvas.disc(at, 15, GOLD if whole else None, INK if whole else RULE, 2.5)
        if whole:
            canvas.disc(at, 5, INK)
