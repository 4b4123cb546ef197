"""A sheet of officers' tokens to print, cut out and stick on chips."""

from itertools import cycle, islice

from bot.pictures.canvas import EASEL, INK, SOFT, WHITE, Canvas, Picture, alt_text, cut
from bot.pictures.insignia import FIELDS, GOLD, token
from bot.pictures.layout import Point
from bot.pictures.pieces import Piece, put
from bot.pictures.powers import Look, Looks
from bot.pictures.printing import Print, pdf, png
from bot.pictures.symbols import camp
from rules.officers.corps import ranks
from rules.ruleset import Ruleset

DPI = 300
MM = DPI / 25.4
SHEET = 210, 279  # millimetres: as wide as A4 and as long as US Letter, so that either takes it
BORDER, SPACE, RULER = 12, 1.5, 100


def draw_tokens(ruleset: Ruleset, chip: float) -> tuple[Picture, Picture]:
    """A picture of the sheet, and a PDF, which unlike a picture prints at a known size."""
    canvas, size, left = Canvas(round(SHEET[0] * MM), WHITE), chip * MM, BORDER * MM
    canvas.text((left, 15 * MM), f"Officer tokens, {chip:g} mm", 7 * MM, bold=True)
    note = f"Print at 100%, not to fit the page. This line is then {RULER} mm long."
    canvas.text((left, 22 * MM), note, 4 * MM, SOFT)
    canvas.line([(left, 28 * MM), (left + RULER * MM, 28 * MM)], INK, 3)
    for tick in range(0, RULER + 1, 10):
        canvas.line([(left + tick * MM, 26 * MM), (left + tick * MM, 28 * MM)], INK, 3)
    key = "Army on green. Navy on blue, with an anchor."
    canvas.text(((SHEET[0] - BORDER) * MM, 27 * MM), key, 3.6 * MM, SOFT, align=1)

    across = int((SHEET[0] - 2 * BORDER + SPACE) // (chip + SPACE))
    down = int((SHEET[1] - 32 - BORDER + SPACE) // (chip + SPACE))
    pieces = _assortment(ruleset, size, across * down)
    for number, piece in enumerate(pieces):
        y, x = (n * (chip + SPACE) * MM for n in divmod(number, across))
        put(canvas, piece, left + x, 32 * MM + y)

    alt = alt_text(
        [
            f"A sheet of {len(pieces)} round tokens, each {chip:g} mm across",
            f"Army and navy ranks: {', '.join(rank.insignia for rank in ranks().values())}",
        ]
    )
    height = round(SHEET[1] * MM)
    with EASEL:
        sheet, half = Print(canvas.width, height), Print(-(-canvas.width // 2), -(-height // 2))
        for strip in canvas.strips(height):
            sheet.add(strip)
            half.add(strip.reduce(2))
        return (
            Picture("tokens.png", png(half.finished()), alt),
            Picture("tokens.pdf", pdf(sheet.finished(), DPI, "Officer tokens"), alt),
        )


def _assortment(ruleset: Ruleset, size: float, room: int) -> list[Piece]:
    """One of everything that there is room for, then more of the commonest ranks."""
    looks = Looks(ruleset)
    each = [(branch, rank) for rank in ranks() for branch in FIELDS]
    others = [_roundel(looks[power], size) for power in ruleset.powers] + [_camp(size)] * 3
    others = others[: room - len(each)]
    common = [
        (b, rank) for most in (3, 4, 6, 2, 7, 5) for rank in range(1, most + 1) for b in FIELDS
    ]
    officers = each + list(islice(cycle(common), room - len(each) - len(others)))
    return [token(rank, branch, size) for branch, rank in sorted(officers)] + others


def _roundel(look: Look, size: float) -> Piece:
    """It goes on a captive, to show whose he is."""

    def paint(canvas: Canvas, at: Point) -> None:
        canvas.disc(at, size / 2, look.light, look.dark, size / 25)
        canvas.text((at[0], at[1] - size * 0.08), look.code, size * 0.42, INK, True, 0.5)
        name = cut(look.name, size * 0.7, size * 0.15)
        canvas.text((at[0], at[1] + size * 0.22), name, size * 0.15, align=0.5)

    return Piece(size, size, paint)


def _camp(size: float) -> Piece:
    def paint(canvas: Canvas, at: Point) -> None:
        canvas.disc(at, size / 2, WHITE, GOLD, size / 25)
        camp(size * 0.38).paint(canvas, (at[0], at[1] - size * 0.1))
        canvas.text((at[0], at[1] + size * 0.26), "POW", size * 0.19, INK, True, 0.5)

    return Piece(size, size, paint)
