import re
import tracemalloc
import zlib
from math import hypot

import numpy as np
from PIL import Image

from bot.pictures import canvas as canvases
from bot.pictures.canvas import INK, WHITE, Canvas
from bot.pictures.printing import pdf
from bot.pictures.spacing import apart, spaced


def page():
    canvas = Canvas(200, WHITE)
    canvas.polygon([(10.3, -5.7), (190, 30.2), (80.6, 140)], "#e9958a", INK, 4)
    canvas.hatch([(20, 20), (180, 20), (100, 110)], "#7aa3c4", 3, 1)
    canvas.disc((50.4, 70.3), 22.2, "#cfe6f5", INK, 2)
    canvas.box((110.2, 41.4, 180, 99), "#4b1d8f", INK, 2, 9)
    canvas.text((20, 59), "Jyväskylä", 30)
    return canvas


def test_a_page_is_the_same_however_it_is_cut_into_strips(monkeypatch):
    (whole,) = page().strips(120)
    monkeypatch.setattr(canvases, "STRIP", 200 * 14)
    strips = list(page().strips(120))
    assert len(strips) == 9
    astray = abs(np.concatenate(strips).astype(int) - np.array(whole)).max(axis=2)
    assert (astray > 0).mean() < 0.002  # rounding at the edge of a slanting line
    printed = np.array(page().image(120).convert("RGB"))
    assert abs(printed.astype(int) - np.array(whole)).mean() < 1
    assert (printed[:, 0] == 255).all()


def test_a_pdf_holds_the_page_and_a_true_index():
    image = page().image(120)
    file = pdf(image, 72, "Page")
    for number, offset in enumerate(re.findall(rb"(\d{10}) 00000 n", file), 1):
        assert file[int(offset) :].startswith(b"%d 0 obj" % number)
    assert number == 6
    assert file[int(file.split()[-2]) :].startswith(b"xref")
    found = re.search(rb"<([0-9a-f]+)> \] /Length (\d+) >>\nstream\n", file)
    pixels = zlib.decompress(file[found.end() :][: int(found[2])])
    read = Image.frombytes("P", (200, 120), pixels)
    read.putpalette(bytes.fromhex(found[1].decode()))
    assert read.convert("RGB").tobytes() == image.convert("RGB").tobytes()


def test_a_large_board_is_spaced_without_a_table_of_every_pair():
    side = 30
    cells = [(x, y) for x in range(side) for y in range(side)]
    beside = [
        [
            a * side + b
            for a, b in ((x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1))
            if 0 <= a < side and 0 <= b < side
        ]
        for x, y in cells
    ]
    points = spaced(beside) * 3.4
    tracemalloc.start()
    points = apart(points, 2.6)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 8 * len(cells) ** 2
    gaps = [hypot(*(points[a] - points[b])) for a, near in enumerate(beside) for b in near]
    assert 2 < min(gaps) <= max(gaps) < 3 * 3.4
