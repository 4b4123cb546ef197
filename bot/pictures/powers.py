"""How a power is shown: by letters and by its side's shape, and only then by colour."""

from collections.abc import Iterable
from dataclasses import dataclass

from bot.pictures.canvas import INK, WHITE, Canvas, measure, mix
from bot.pictures.layout import Point
from bot.pictures.pieces import Piece
from rules.ruleset import Ruleset
from rules.units import Group, tally

PRINTED = {
    "germany": ("Ge", "#a9afb9"),
    "japan": ("Ja", "#f5a742"),
    "italy": ("It", "#c89a76"),
    "ussr": ("SU", "#ec958b"),
    "uk": ("UK", "#ead08f"),
    "us": ("US", "#7fb685"),
    "china": ("Ch", "#d3e88a"),
    "anzac": ("AN", "#66c2bd"),
    "france": ("Fr", "#9dadf3"),
    "india": ("In", "#ead08f"),
    "australia": ("Au", "#66c2bd"),
}
SPARE = ("#cc9bd0", "#f0e060", "#6fb0e0", "#f2a9c0", "#a9b86a", "#d9905a", "#90d6b0", "#b0a0e8")
# Each is a word that players can type.
UNITS = {
    "infantry": "inf",
    "marine": "mar",
    "mech_infantry": "mech",
    "artillery": "art",
    "aa_gun": "AA",
    "submarine": "sub",
    "transport": "trn",
    "destroyer": "DD",
    "cruiser": "CA",
    "carrier": "CV",
    "battleship": "BB",
    "fighter": "ftr",
    "tactical_bomber": "tac",
    "bomber": "bmb",
}


@dataclass(frozen=True)
class Look:
    name: str
    code: str
    light: str
    hatched: bool = False  # its land, and then its chips have square corners

    @property
    def dark(self) -> str:
        return mix(self.light, "#000000", 0.52)


NEUTRALS = {
    "": Look("Neutral", "N", "#f1ece0"),
    "pro-axis": Look("Pro-Axis", "pAx", "#e4dde0"),
    "pro-allies": Look("Pro-Allies", "pAl", "#eef0d8"),
}


class Looks(dict[str, Look]):
    """By power. One that is not in the game, as France in Pacific 1940, still has a look."""

    def __init__(self, ruleset: Ruleset) -> None:
        super().__init__(neutral=NEUTRALS[""])
        self._ruleset = ruleset
        sides = [power.side for power in ruleset.powers.values()]
        self._hatched = "axis" if "axis" in sides else sides[0]
        for power in sorted(ruleset.powers, key=lambda power: power not in PRINTED):
            self.__missing__(power)

    def __missing__(self, power: str) -> Look:
        name = self._ruleset.power_name(power) if power else NEUTRALS[""].name
        if power in PRINTED:
            code, light = PRINTED[power]
            name = name if power in self._ruleset.powers or not code.isupper() else power.upper()
        elif power:
            taken = {look.code for look in self.values()}
            codes = [name[0].upper() + letter.lower() for letter in name[1:] if letter.isalpha()]
            code = next((c for c in codes if c not in taken), f"{name[0]}{len(self)}")
            light = SPARE[len(self) % len(SPARE)]
            light = light if power in self._ruleset.powers else mix(light, NEUTRALS[""].light, 0.6)
        else:
            return NEUTRALS[""]
        self[power] = Look(name, code, light, self._ruleset.side(power) == self._hatched)
        return self[power]


def chip(look: Look, size: float, *lines: str) -> Piece:
    """A power's letters, followed by whatever is said of it."""
    lines = lines or ("",)
    lead, step = measure(look.code, size, True) + size * 0.5, size * 1.08
    rest = max(measure(line, size, True) + size * 0.45 * bool(line) for line in lines)
    width, height = lead + rest, step * len(lines) + size * 0.1
    radius = 0 if look.hatched else size * 0.5

    def paint(canvas: Canvas, at: Point) -> None:
        left, top = at[0] - width / 2, at[1] - height / 2
        canvas.box((left, top, left + width, top + height), look.dark, radius=radius)
        canvas.text((left + lead / 2, at[1]), look.code, size, WHITE, True, 0.5)
        if rest:
            rim = max(1, size / 14)
            pane = (left + lead - rim, top + rim, left + width - rim, top + height - rim)
            canvas.box(pane, WHITE, radius=radius * 0.8)
            for number, line in enumerate(lines):
                y = top + size * 0.05 + step * (number + 0.5)
                canvas.text((left + lead + size * 0.14, y), line, size, INK, True)

    return Piece(width, height, paint)


def in_brief(ruleset: Ruleset, force: Iterable[Group]) -> list[str]:
    """As in `3 inf`, `2 tank`."""
    counts = tally(force)
    return [
        f"{counts[id]}\u00a0{UNITS.get(id, unit.name[:12])}"
        for id, unit in ruleset.units.items()
        if counts[id]
    ]
