"""A turn's lines that are no move: purchases, placements, repairs, research, war and the like.

`headed` says that a line stands under the heading of its kind, where it needs no verb.
"""

import re
from contextlib import suppress
from typing import Literal

from msgspec.structs import replace

from rules.errors import Ambiguous, Malformed, Refusal
from rules.notation.moves import Order, read_move
from rules.notation.routes import Goods, Names
from rules.notation.text import fold

_MONEY = r"(?:ipcs?|pus?)"
_LEFT = re.compile(
    rf"(?<![ ,(])[ ,(]*"
    rf"(?:(?:remaining(?: resources)?|sav(?:e|es|ed|ing)|left):? ?(\d{{1,4}})(?: ?{_MONEY})?"
    rf"|(\d{{1,4}})(?: ?{_MONEY})? (?:left|saved|remaining))[).]*$|^remaining resources:?$",
    re.I,
)
_PRICE = re.compile(rf" ?(?:\(\$?\d+ ?{_MONEY}?\)|(?:=|for|-) ?\$?\d+ ?{_MONEY}\b|= ?\d+$)", re.I)
_RESEARCH = (
    r"(?:(?:research|tech):? (\d{1,2})(?: \w+)??|(\d{1,2}) (?:research|tech) \w+)"
    r"(?:,? (?:on )?chart:? ?(\d))?"
)
WAR = r"(?:(?:\D+ )?(?:declares? war|dow)|war)(?: on| against| with|:)? (.+)"


def read_purchase(text: str, names: Names, goods: Goods, headed: bool) -> Order | None:
    found = re.fullmatch(r"(?:(\D+?) )?(?:buys?|bought|purchases?|builds?) (.+)", text, re.I)
    power = names.power(found[1]) if found and found[1] else ""
    left = _LEFT.search(text)
    if not (found or (left and not left.start()) or headed):
        return None
    if not found and (read_other(text, names) or len(names.legs(_PRICE.sub("", text))) > 1):
        return None
    units = _PRICE.sub("", _LEFT.sub("", found[2] if found else text))
    saved = left and (left[1] or left[2])
    units = units and goods.units(units)
    purse = found[1] if found and found[1] and not power else ""
    purse = "" if re.match(r"(?:i|we)\b", purse, re.I) else purse
    return Order("buy", units, power=power, text=purse, number=int(saved) if saved else None)


def read_placement(text: str, names: Names, goods: Goods, headed: bool) -> Order | None:
    bare, said = re.subn(r"^(?:place|mobili[sz]e|deploy)s? | placed(?= )", "", text, flags=re.I)
    if not said and (not headed or read_other(text, names)):
        return None
    try:
        return _placed(bare, goods)
    except Ambiguous as doubt:
        # On the board `ic` is the factory that was bought, so /place settles which kind.
        state = names.state
        kinds = {id: k for id, k in state.ruleset.facilities.items() if not k.captured_as}
        if state.holds_board and kinds != state.ruleset.facilities:
            narrowed = replace(state, ruleset=replace(state.ruleset, facilities=kinds))
            with suppress(Refusal):
                return _placed(bare, Goods(narrowed))
        raise doubt


def _placed(bare: str, names: Names) -> Order:
    zone, colon, units = bare.partition(":")
    if found := re.fullmatch(r"(?:all|everything|(?:the )?rest)(?: (.+))?", bare, re.I):
        units, zone = "all", names.zone(found[1]) if found[1] else ""
    elif colon:
        units, zone = names.units(units), names.zone(zone)
    else:
        units, zone = names.units_and_zone(re.sub(r"-*>|→| (?:in)?to ", " @ ", bare))
    if not (zone or names.state.holds_board):  # where there may be no choice
        raise Malformed("Say where they are placed, as in: 3 inf in Germany.")
    return Order("place", units, to=zone)


def read_other(text: str, names: Names) -> Order | None:
    def said(pattern: str) -> re.Match[str] | None:
        return re.fullmatch(pattern, text, re.I)

    if said(r"(?:done|end(?: of| my| the)? turn)[.!]?"):
        return Order("end")
    if said(r"fight[.!]?"):
        return Order("fight")
    if found := said(_RESEARCH):
        return Order("research", number=int(found[1] or found[2]), text=found[3] or "")
    if found := said(WAR):
        return Order("war", against=names.power(found[1]) or found[1])
    if said(r"repair(?: all| it| (?:the )?factory)?"):
        raise Malformed("Say where, as in: repair Germany.")
    if found := said(r"repairs?:? (?:(\d{1,2}) (?:damage |points? )?)?(.+?)(?::? (\d{1,2}))?"):
        points = found[1] or found[3]
        return Order("repair", to=names.zone(found[2]), number=int(points) if points else None)
    if found := said(r"(enter|leave) port (.+?)(?:(?: with|:) (.+))?"):
        units, sea = names.units_and_zone(found[3]) if found[3] else ("", "")
        entering = fold(found[1]) == "enter"
        return Order("dock" if entering else "sail", units, sea, names.zone(found[2]))
    if found := said(r"(?:move )?(officer|assign):? (.*?)(?:[ ,:(]+(\d) points?\)?)?"):
        who, *path = names.legs(f" {found[2]}".replace(" via ", " → via "))
        if not path:
            raise Malformed(f"Say who and where, as in: {found[1].lower()} Rommel -> Libya.")
        path.sort(key=lambda leg: not leg.startswith("via "))
        *via, to = (names.zone(leg.removeprefix("via ")) for leg in path)
        verb: Literal["officer", "assign"] = "assign" if fold(found[1]) == "assign" else "officer"
        points = int(found[3]) if found[3] else None
        return Order(verb, to=to, via=tuple(via), text=who.strip(), number=points)
    if found := said(r"land (?!(?:in|at|on) )(.+)"):
        routed = ":" in found[1] or len(names.legs(found[1])) > 1
        order = read_move(found[1], names, {}) if routed else None
        if not (order and order.verb == "move" and order.source):
            raise Malformed("Say from where and to where, as in: land 2 ftr kar -> baltic.")
        return replace(order, verb="land")
    return None
