"""Typed text as tokens, with the marks of phones and pasting taken out."""

import re
import unicodedata
from functools import cache
from itertools import accumulate

from msgspec import Struct

from rules import limits
from rules.errors import Illegal, Malformed

_LOOKALIKES = str.maketrans(
    dict.fromkeys("‐‑‒–—―−", "-")
    | dict.fromkeys("‘’‚ʼ", "'")
    | dict.fromkeys("“”„«»", '"')
    | dict.fromkeys("\ufe0e\ufe0f", "")
)
_TOKEN = re.compile(
    r"""
      (?P<fraction> \d+\.\d+ | (?<![\w.])\.\d+ )
    | (?P<number> (?<!@)\d{1,3}(?:,\d{3})+(?!\d) | \d+ )
    | (?P<word>
          (?<=\d)x                              # 3xinf
        | [^\W\d_]+?(?=x\d)                     # infx3
        | (?:[a-z]\.)+[a-z](?![^\W\d_])         # U.S.S.R
        | [^\W\d_]+ (?:['_][^\W\d_]+)* (?:\(s\))?
      )
    | \n | \S
    """,
    re.VERBOSE | re.IGNORECASE,
)
_SYMBOLS = {"\n": ";", "×": "x", "✕": "x", "✖": "x", "[": "(", "]": ")", "{": "(", "}": ")"}
_SMALL = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen "
    "fifteen sixteen seventeen eighteen nineteen"
)
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_NUMBERS = {word: n for n, word in enumerate(_SMALL.split())} | {
    word: 10 * n for n, word in enumerate(_TENS.split(), 2)
}
# Past every limit, and short enough for `int` whatever was typed.
_HUGE = 10**9


def _plain(char: str) -> str:
    kind, plain = unicodedata.category(char), unicodedata.normalize("NFKC", char)
    if kind == "Cf":
        return ""
    # Plain forms would turn `3²` into 32, and some single characters into whole phrases.
    return char if kind == "No" or (len(plain) > 1 and char != "…") else plain


def clean(text: str) -> str:
    """The text with plain spaces, dashes, quotes and line ends. Raises Malformed if too long."""
    if len(text) > limits.TEXT:
        raise Malformed(f"That is past the limit of {limits.TEXT:,} characters. Shorten it.")
    if not text.isascii():
        text = unicodedata.normalize("NFC", "".join(map(_plain, text.translate(_LOOKALIKES))))
    return "\n".join([" ".join(line.split()) for line in text.splitlines()]).strip()


def fold(text: str) -> str:
    """What two spellings of a name share: its letters and digits, without case or accents."""
    if text.isascii() and text.isalnum():
        return text.lower()
    return "".join(filter(str.isalnum, unicodedata.normalize("NFD", text.casefold())))


def quoted(text: str) -> str:
    """A player's words, short and safe enough to repeat in a message."""
    text = " ".join(text.split())
    shown = "".join(char if char.isprintable() else "?" for char in text[:40])
    return f'"{shown}…"' if len(text) > 40 else f'"{shown}"'


def within_limit(count: int) -> int:
    """A number of units. Raises Illegal if no side could have so many."""
    if count > limits.UNITS_A_SIDE:
        raise Illegal(f"That is past the limit of {limits.UNITS_A_SIDE:,} units a side. Use fewer.")
    return count


class Token(Struct, frozen=True):
    kind: str  # number, fraction, word or symbol
    text: str  # a folded word, a number in digits, or one symbol; a line end is `;`
    start: int
    end: int


def _tokens(text: str) -> list[Token]:
    tokens: list[Token] = []
    tens = False
    for match in _TOKEN.finditer(text):
        kind, typed, (start, end) = match.lastgroup or "symbol", match[0], match.span()
        after_tens, tens = tens, False
        if kind == "number":
            digits = typed.replace(",", "")
            typed = str(int(digits) if len(digits) < 10 else _HUGE)
        elif kind != "word":
            typed = _SYMBOLS.get(typed, typed)
            tens = after_tens and typed == "-"
        elif (typed := fold(typed.removesuffix("(s)")) or typed) in _NUMBERS:
            value = _NUMBERS[typed]
            if after_tens and 0 < value < 10:
                while (first := tokens.pop()).kind != "number":
                    pass
                value, start = value + int(first.text), first.start
            else:
                tens = value >= 20
            kind, typed = "number", str(value)
        tokens.append(Token(kind, typed, start, end))
    return tokens


@cache
def _compiled(pattern: str) -> re.Pattern[str]:
    return re.compile(f"(?:{pattern}) ")


class Cursor:
    """A place in a text. Patterns match whole tokens, written with one space between them."""

    def __init__(self, text: str) -> None:
        self.text = clean(text)
        self.tokens = _tokens(self.text)
        self.at = 0
        words = [f"{token.text} " for token in self.tokens]
        self._line, self._offsets = "".join(words), [0, *accumulate(map(len, words))]

    @property
    def done(self) -> bool:
        return self.at == len(self.tokens)

    @property
    def token(self) -> Token:
        return self.tokens[self.at]

    def peek(self, pattern: str) -> re.Match[str] | None:
        return _compiled(pattern).match(self._line, self._offsets[self.at])

    def take(self, pattern: str) -> re.Match[str] | None:
        if match := self.peek(pattern):
            self.at += match[0].count(" ")
        return match

    def skip(self, pattern: str) -> None:
        while self.take(pattern):
            pass

    def number(self) -> int | None:
        match = self.take(r"\d+")
        return int(match[0]) if match else None

    def touches(self, at: int) -> bool:
        """Whether a token follows the one before it with no space between."""
        return 0 < at < len(self.tokens) and self.tokens[at - 1].end == self.tokens[at].start

    def since(self, at: int) -> str:
        """What was typed from a token up to here."""
        return self.text[self.tokens[at].start : self.tokens[self.at - 1].end]

    def rest(self) -> str:
        """What was typed from here to the end of the clause."""
        return "" if self.done else re.split(r"(?<=.)[;\n]", self.text[self.token.start :])[0]

    def refuse_odd_number(self) -> None:
        """Raise Malformed at a fraction or a negative number. `3inf-2art` holds neither."""
        if self.done or self.token.kind in ("word", "number"):
            return
        if self.token.kind == "fraction":
            raise Malformed(f"{quoted(self.token.text)} is not a whole number. Use whole numbers.")
        if (match := self.peek(r"- (\d+)")) and self.touches(self.at + 1):
            joined = self.touches(self.at) and self.tokens[self.at - 1].kind != "symbol"
            if not joined:
                raise Malformed(f'"-{match[1]}" is negative. Leave out the minus sign.')
