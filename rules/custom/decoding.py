"""An upload's text, however an editor has saved it."""

import codecs
import re
import unicodedata
from contextlib import suppress

from rules import limits
from rules.errors import Malformed

MOST_ACCENTS = 30  # on one letter, as in Unicode's stream-safe text
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


def check_size(content: bytes) -> None:
    if len(content) > limits.UPLOAD:
        raise Malformed("That file is past the limit of 10 MB. Use a smaller one.")


def decode(content: bytes, declared: str = "") -> str:
    """With plain line ends. `declared` is the encoding that the file says it has, if it does."""
    check_size(content)
    encodings = [name for mark, name in _MARKS if content.startswith(mark)][:1]
    if not encodings and b"\0" in content[:2]:
        encodings = ["utf-16-be" if content[0] == 0 else "utf-16-le"]
    for encoding in encodings or ("utf-8", declared or "cp1252", "cp1252"):
        with suppress(UnicodeError, LookupError):
            text = content.decode(encoding).replace("\ufeff", "").rstrip("\0\x1a")
            if "\0" not in text:
                _check_accents(text)
                return unicodedata.normalize("NFC", text.replace("\r\n", "\n").replace("\r", "\n"))
    raise Malformed("That file is not text. Save it as plain text, in UTF-8.")


def _check_accents(text: str) -> None:
    """Normalising sorts a letter's accents in quadratic time, and no other thread can run."""
    for run in re.finditer(rf"[^\w\x00-\x7f]{{{MOST_ACCENTS + 1},}}", text):
        if sum(unicodedata.category(char)[0] == "M" for char in run[0]) > MOST_ACCENTS:
            line = text.count("\n", 0, run.start()) + 1
            raise Malformed(
                f"Line {line:,}: This is past the limit of {MOST_ACCENTS} accents on a letter. "
                "Take them out."
            )
