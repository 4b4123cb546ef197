"""From strips of full colour to a file. A page is only ever whole at one byte to the pixel."""

import io
import zlib

import numpy as np
from PIL import Image

COLOURS = 256


class Print:
    """Each strip gets a palette of its own, and these are merged at the end."""

    def __init__(self, width: int, height: int) -> None:
        self._page = Image.new("P", (width, height))
        self._cuts = [0]
        self._colours: list[int] = []
        self._counts: list[int] = []

    def add(self, strip: Image.Image) -> None:
        """Below the last."""
        strip = strip.quantize(COLOURS, Image.Quantize.FASTOCTREE)
        self._page.paste(strip, (0, self._cuts[-1]))
        self._cuts.append(self._cuts[-1] + strip.height)
        self._colours += [*(strip.getpalette() or ()), *[0] * 3 * COLOURS][: 3 * COLOURS]
        self._counts += strip.histogram()

    def finished(self) -> Image.Image:
        """Colours that are alike become one, or the strips would show. Rare ones are given up."""
        colours, counts = np.reshape(self._colours, (-1, 3)), np.array(self._counts)
        _, kinds = np.unique((colours >> 4) @ (256, 16, 1), return_inverse=True)
        totals = np.bincount(kinds, counts)
        sums = np.stack([np.bincount(kinds, counts * channel) for channel in colours.T], axis=1)
        means = sums / np.maximum(totals, 1)[:, None]
        palette = means[np.argsort(-totals, kind="stable")[: min(COLOURS, (totals > 0).sum())]]
        palette[palette.min(axis=1) > 252] = 255  # or a printer would tint the paper
        nearest = ((palette**2).sum(axis=1) - 2 * means @ palette.T).argmin(axis=1)
        tables = nearest[kinds].reshape(-1, COLOURS).tolist()
        for top, bottom, table in zip(self._cuts, self._cuts[1:], tables, strict=False):
            box = (0, top, self._page.width, bottom)
            self._page.paste(self._page.crop(box).point(table), box)
        self._page.putpalette(palette.round().astype(np.uint8).tobytes())
        return self._page


def png(image: Image.Image) -> bytes:
    file = io.BytesIO()
    image.save(file, "PNG", compress_level=3)
    return file.getvalue()


def pdf(image: Image.Image, dpi: int, title: str) -> bytes:
    """One page, from an image with a palette, which Pillow would leave uncompressed."""
    width, height = image.size
    packer, palette = zlib.compressobj(3), bytes(image.getpalette() or ())
    strips = (image.crop((0, y, width, min(y + 64, height))) for y in range(0, height, 64))
    pixels = b"".join(packer.compress(strip.tobytes()) for strip in strips) + packer.flush()
    across, down = (f"{side * 72 / dpi:.2f}" for side in image.size)
    objects = [
        b"<< /Type /Catalog /Pages 2 0 R >>",
        b"<< /Type /Pages /Kids [ 3 0 R ] /Count 1 >>",
        f"<< /Type /Page /Parent 2 0 R /MediaBox [ 0 0 {across} {down} ] /Contents 4 0 R "
        "/Resources << /XObject << /Sheet 5 0 R >> >> >>".encode(),
        _stream("", f"{across} 0 0 {down} 0 0 cm /Sheet Do".encode()),
        _stream(
            f"/Subtype /Image /Width {width} /Height {height} /BitsPerComponent 8 /Filter "
            f"/FlateDecode /ColorSpace [ /Indexed /DeviceRGB {len(palette) // 3 - 1} "
            f"<{palette.hex()}> ]",
            pixels,
        ),
        f"<< /Title ({title}) >>".encode(),
    ]
    file, index = b"%PDF-1.4\n%\xe2\xe3\xcf\xd3\n", "0000000000 65535 f \n"
    for number, body in enumerate(objects, 1):
        index += f"{len(file):010} 00000 n \n"
        file += b"%d 0 obj\n%b\nendobj\n" % (number, body)
    count = len(objects) + 1
    trailer = f"trailer\n<< /Size {count} /Root 1 0 R /Info {len(objects)} 0 R >>"
    return file + f"xref\n0 {count}\n{index}{trailer}\nstartxref\n{len(file)}\n%%EOF\n".encode()


def _stream(keys: str, content: bytes) -> bytes:
    return f"<< {keys} /Length {len(content)} >>\nstream\n".encode() + content + b"\nendstream"
