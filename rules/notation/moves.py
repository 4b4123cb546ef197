"""One line that sends units somewhere, with whatever it says about the battle there."""

import re
from collections.abc import Mapping
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from rules.errors import Malformed
from rules.notation.routes import ARROW, Names
from rules.notation.sharing import shared_out
from rules.standing import read_standing_orders

EXAMPLE = "3 inf 1 art baltic -> kar"

Verb = Literal[
    "move",  # or attack: that depends on the section, and on who holds the zone
    "battle",  # names a zone, or says more of the attack on it
    "restated",  # TripleA's list of attackers, which its moves may have given already
    "land",  # those of the aircraft that survive
    "buy",
    "place",
    "repair",
    "research",
    "war",
    "officer",
    "assign",
    "dock",
    "sail",
    "command",
    "fight",
    "end",
]


class Order(Struct, frozen=True, omit_defaults=True):
    """Zones are as the board names them. Lists of units are as typed, and known to read."""

    verb: Verb
    units: str = ""
    source: str = ""
    to: str = ""
    via: tuple[str, ...] = ()
    hostile: bool = False  # whether the line itself says that it is an attack
    mission: str = ""
    escorts: str = ""
    cargo: str = ""
    target: str = ""
    defenders: str = ""
    against: str = ""
    bombard: str = ""
    orders: str = ""  # standing orders for the battle
    land_at: str = ""
    power: str = ""
    text: str = ""  # an officer's name, a treasury's, a chart, or a whole command
    number: int | None = None  # a battle's, or the moves used, points, dice or IPCs left


# A gap is matched only from its start, or a long one would be read again from each comma.
_ORDERS = re.compile(
    r"(?:^|(?<![\s,(])[\s,(]+)((?:orders?:|retreat|lose|keep|never|ask me|submerge|cheapest first|"
    r"fight to the end|(?:don.?t|do not|no) retreat(?:s|ing)?)(?![\w-]).*)",
    re.I,
)
_EXTRAS = re.compile(
    r"""(?:^|(?<![\s,])[\s,]+)(?:
        (?P<defenders> vs\.? | versus | defenders? | defended\ by | def(?=:) )
      | (?P<against> against )
      | (?P<bombard> bombard(?:s|ing|ment)?(?:\ (?:by|with))? )
      | (?P<escorts> escort(?:s|ed\ by)? )
      | (?P<cargo> cargo | dropping )
      | (?P<target> target(?:ing)? )
      | (?P<via> via | through | thru )
      | (?P<land_at> (?:to\ |then\ )?land(?:s|ing)?(?=\ (?:in|at|on)\ |:) )
    )(?:\s*:\s*|\s+)""",
    re.I | re.X,
)
_USED = re.compile(r"\s*\((\d{1,2}) (?:spaces?|moves?)(?: used)?\)", re.I)
_LANDS = re.compile(r"\s*\((?:to |will )?land(?:s|ing)?:? ([^()]+)\)", re.I)
_BRACKETED = re.compile(r"\((?=(?:vs|versus|defend|against|bombard|escort|via))([^()]*)\)", re.I)
_ATTACK = re.compile(
    r"(?:attack(?:s|ing)?|assault|invade|battle|(?:take|capture)(?= \D.* with ))"
    r"(?: (?:in|on|of|for))?:? ",
    re.I,
)
_ATTACKS = re.compile(r" (?:attacks?|assaults?|invades?|takes?) ", re.I)
_COUNTED = r"\d+ ?(?!sea|sz)[^\W\d]"
_MOVED = re.compile(
    r"^(?:move|send|fly|take(?= \d)):? | (?:moved?|moves)(?= (?:from|to|into) )", re.I
)


def read_move(text: str, names: Names, missions: Mapping[str, str], battle: str = "") -> Order:
    """`missions` maps words to kinds. `battle` is the zone of the heading above, if any."""
    order = Order("move")
    if found := _ORDERS.search(text):
        orders = re.sub(r"^orders?:\s*", "", found[1], flags=re.I)
        orders = orders.removesuffix(")") if "(" in found[0][: -len(found[1])] else orders
        read_standing_orders(names.state, orders)
        text, order = text[: found.start()], replace(order, orders=orders)
    if found := _USED.search(text):
        text, order = _USED.sub("", text), replace(order, number=int(found[1]))
    if found := _LANDS.search(text):
        text, order = _LANDS.sub("", text), replace(order, land_at=names.zone(found[1]))
    text, order = _mission(_BRACKETED.sub(r" \1 ", text), order, missions)
    text, order = _extras(text, order, names)
    if order.verb == "battle" or not text:
        return replace(order, verb="battle")
    return _route(_MOVED.sub("", text), order, names, battle)


def _mission(text: str, order: Order, missions: Mapping[str, str]) -> tuple[str, Order]:
    """The word for a mission stands where an arrow would, or before or after the whole move."""
    for word in sorted(missions, key=len, reverse=True):
        spelt = "[ -]?".join(map(re.escape, re.split("[ -]", word)))
        # After a count, "bomb" is a bomber.
        guard = r"(?<!\d )" * (word == "bomb")
        pattern = rf"\(?{guard}(?<![\w-]){spelt}s?(?![\w-])\)?:?(?: (?:on|in|at|over)\b)?"
        if found := re.search(pattern, text, re.I):
            before, after = text[: found.start()].strip(" ,"), text[found.end() :].strip(" ,")
            routed = re.search(rf">|{ARROW}|\b(?:in)?to\b", text) or _EXTRAS.match(after)
            joint = ARROW if before and after and not routed else ""
            if routed and before and re.match(_COUNTED, after, re.I):  # `bmb airlift 2 inf …`
                before += ","
            text = f"{before} {joint} {after}".strip()
            order = replace(order, mission=missions[word], hostile=True)
            return text.replace(" carrying ", " cargo "), order
    return text, order


def _extras(text: str, order: Order, names: Names) -> tuple[str, Order]:
    marks = list(_EXTRAS.finditer(text))
    head = text[: marks[0].start()].strip() if marks else text.strip()
    for mark, end in zip(marks, [*(m.start() for m in marks[1:]), len(text)], strict=False):
        kind, value = str(mark.lastgroup), text[mark.end() : end].strip(" ,")
        if getattr(order, kind):
            raise Malformed(f"This line has {kind.replace('_', ' ')} twice. Give it once.")
        if kind == "via":
            value, _, units = value.partition(":")
            legs = [leg for part in value.split(",") for leg in names.legs(part)]
            # "from A via B to C"
            if len(legs) > 1 and "," not in value and len(names.legs(head)) == 1:
                head = f"{head} {ARROW} {legs.pop()}"
            head += f":{units}" * bool(units)
            order = replace(order, via=tuple(map(names.zone, legs)))
        elif kind in ("defenders", "against"):
            power = names.power(value)
            said = {"against": power} if power else {"defenders": names.units(value)}
            order = replace(order, hostile=True, **said)
        elif kind in ("bombard", "escorts") and _names_target(head, value, names):
            zone, _, units = value.partition(" with ") if not head else (value, "", head)
            zone, word, start = zone.partition(" from ")
            units += word + start
            order = replace(order, **{kind: _with_origin(units, names)})
            head, order = "", replace(order, verb="battle", to=names.zone(zone))
        elif kind == "land_at":
            order = replace(order, land_at=names.zone(value))
        elif kind == "bombard":
            order = replace(order, bombard=_with_origin(value, names), hostile=True)
        elif kind == "escorts":
            order = replace(order, escorts=_with_origin(value, names))
        else:
            order = replace(order, **{kind: value if kind == "target" else names.units(value)})
    return head, order


def _with_origin(text: str, names: Names) -> str:
    """Escorts or bombarding ships, as the commands take them."""
    groups = map(names.units_and_zone, shared_out(text, names) or [text])
    return ", ".join(units + f" from {zone}" * bool(zone) for units, zone in groups)


def _names_target(head: str, value: str, names: Names) -> bool:
    """`1 bb bombards kar`, `bombard kar with 1 bb`, or `1 ftr nwe escorts UK`."""
    zone = not (value[:1].isdigit() or names.is_units(value))
    return zone and len(names.legs(head)) == 1 and (" with " in value) != bool(head)


def _route(text: str, order: Order, names: Names, battle: str) -> Order:
    if found := _ATTACK.match(text):
        text, order = text[found.end() :], replace(order, hostile=True)
    led = order.hostile and len(names.legs(text)) == 1
    if _ATTACKS.search(text):
        text, order = _ATTACKS.sub(f" {ARROW} ", text), replace(order, hostile=True)
    elif led and (found := re.fullmatch(r"(.+?) with (.+)", text, re.I)):
        text = text if names.is_units(found[1]) else f"{found[1]}: {found[2]}"
    place, colon, units = (part.strip() for part in text.partition(":"))
    if colon and not names.is_units(place) and len(names.legs(units)) == 1:
        return _place_first(place, units, order, names, battle)
    first, *legs = names.legs(text)
    if not legs:
        return _no_arrow(text, order, names, battle)
    if found := re.fullmatch(r"(.+) from (.+)", legs[-1], re.I):  # "3 inf to kar from baltic"
        first, legs[-1] = f"{first} from {found[2]}", found[1]
    if found := re.fullmatch(r"(.+?) ?\((.+)\)", legs[-1]):
        legs[-1], order = found[1], replace(order, defenders=names.units(found[2]), hostile=True)
    if not first or (names.is_zone(first) and not first.isdigit() and not names.is_units(first)):
        raise Malformed(f"Say which units go, as in: {EXAMPLE}.")
    counted = order.mission and first.isdigit()
    units, source = (first, "") if counted else names.units_and_zone(first)
    *via, to = map(names.zone, legs)
    return replace(order, units=units, source=source, to=to, via=(*via, *order.via))


def _place_first(place: str, units: str, order: Order, names: Names, battle: str) -> Order:
    """`Finland into Karelia: 2 inf`, `Karelia: 2 inf from Finland`, or `Finland: 2 inf`."""
    *path, last = map(names.zone, names.legs(re.sub(r"^from ", "", place, flags=re.I)))
    if not units:
        return replace(order, verb="battle", to=last)
    counted = order.mission and units.isdigit()
    units, source = (units, "") if counted else names.units_and_zone(units)
    path = [source, *path] if source else path
    if not path and battle and not order.hostile:
        path, last = [last], battle
    via = (*path[1:], *order.via)
    return replace(order, units=units, source="".join(path[:1]), to=last, via=via)


def _no_arrow(text: str, order: Order, names: Names, battle: str) -> Order:
    """A battle's heading, or a line under one."""
    heading = re.fullmatch(r"([^()]+?) ?\((.+)\):?", text)
    if heading and not (re.match(_COUNTED, heading[1], re.I) or names.is_units(heading[1])):
        to, defenders = names.zone(heading[1]), names.units(heading[2])
        return replace(order, verb="battle", to=to, defenders=defenders)
    said = order.hostile or order.orders
    if not names.is_units(text) and (names.is_zone(text) or (said and not _counts(text))):
        return replace(order, verb="battle", to=names.zone(text))
    if not (battle or _counts(text) or names.is_units(text.split()[0])):
        raise Malformed(f"I can't read this as an order. Write one such as: {EXAMPLE}.")
    units, source = names.units_and_zone(text)
    if not battle:
        raise Malformed(
            f"Say where they go, as in: {EXAMPLE}. To buy or place them, start with buy or place."
        )
    return replace(order, units=units, source=source, to=battle, hostile=True)


def _counts(text: str) -> bool:
    return bool(re.search(r"\d", text))
