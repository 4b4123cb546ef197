"""A TripleA game file, sorted by subject, and the list of what cannot be carried over."""

from collections import defaultdict
from itertools import islice

from bot.imports.attachments import Attachment, Options, read_attachments
from bot.imports.markup import Element, read_xml
from rules import limits
from rules.editions import editions
from rules.notation.text import fold, quoted
from rules.resolving import read_edition

MONEY = ("pus", "ipcs", "pu", "ipc")
MOST_NAMED = 100
MOST_OF_A_KIND = 150  # players or units


class Listing(dict[str, Element]):
    """The territories, players or units, by name."""

    def __init__(self, root: Element, section: str, tag: str, most: int) -> None:
        self._tag = tag
        for element in (e for part in root.all(section) for e in part.all(tag)):
            if self.setdefault(element.need("name"), element) is not element:
                element.fail(f"The {tag} {quoted(element['name'])} is given twice. Keep one.")
            if len(self) > most:
                element.fail(f"This {tag} is past the limit of {most:,}. No board can hold more.")
        self._folded = {fold(name): name for name in self}

    def find(self, name: str) -> str:
        return name if name in self else self._folded.get(fold(name), "")

    def named(self, where: Element, name: str) -> str:
        return self.find(name) or where.fail(
            f"There is no {self._tag} {quoted(name)}. Check its spelling."
        )


class GameFile:
    def __init__(self, content: bytes, edition: str = "") -> None:
        self.root = root = read_xml(content)
        if root.tag != "game":
            root.fail("This XML is no TripleA game, which starts with <game>. Look under games/.")
        self.territories = Listing(root, "map", "territory", limits.ZONES_A_BOARD)
        self.players = Listing(root, "playerlist", "player", MOST_OF_A_KIND)
        self.units = Listing(root, "unitlist", "unit", MOST_OF_A_KIND)
        if not (self.territories and self.players):
            root.fail("The game lists no territories, or no players. Grids are not read.")
        self.name = next((info["name"] for info in root.all("info")), "")
        self.properties = {p["name"].casefold(): p for p in root.all("property")}
        self.attachments: dict[str, list[Attachment]] = defaultdict(list)
        for attachment in read_attachments(root):
            self.attachments[attachment.kind].append(attachment)
        self.unit_options = self.options("unit", self.units)
        self.zone_options = self.options("territory", self.territories)
        self.edition = editions()[read_edition(edition) if edition else self._likely_edition()]
        self.rules = {*self.edition.rules, *self.edition.game_rules, *self.edition.board_rules}
        self._left_out: dict[str, dict[str, None]] = {}

    def options(self, kind: str, listing: Listing) -> dict[str, Options]:
        """Everything of one kind that is attached to each, without what is switched off."""
        found: dict[str, Options] = {name: {} for name in listing}
        for attachment in self.attachments[kind]:
            found[listing.named(attachment.source, attachment.to)] |= attachment.options
        return {
            name: {key: o for key, o in options.items() if o["value"].casefold() != "false"}
            for name, options in found.items()
        }

    def is_on(self, property: str) -> bool:
        return property in self.properties and self.properties[property].flag()

    def _likely_edition(self) -> str:
        if {"factoryminor", "factorymajor"} & set(map(fold, self.units)):
            return "1940"
        if self.is_on("pacific theater"):
            return "pacific2001"
        limited_aa = any("maxaaattacks" in options for options in self.unit_options.values())
        return "1942" if limited_aa else "aa50"

    def leave_out(self, what: str, *names: str) -> None:
        self._left_out.setdefault(what, {}).update(dict.fromkeys(name[:80] for name in names))

    def left_out(self) -> list[str]:
        lines = []
        for what, names in self._left_out.items():
            shown = list(islice(names, MOST_NAMED))
            while sum(len(name) + 2 for name in shown) > limits.TEXT - 300:
                shown.pop()
            more = f", and {len(names) - len(shown):,} more" * (len(names) > len(shown))
            lines.append(f"{what}: {', '.join(shown)}{more}." if names else f"{what}.")
        return lines
