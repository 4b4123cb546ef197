"""From the lines of a form to the commands that they stand for, in the order of a turn."""

from collections.abc import Iterator

from msgspec.structs import replace

from bot.app.turn_form.deeds import AFTER_BATTLES, PHASES, SPELT, VERBS, Deed, rank_of, read_command
from rules.campaign.position import access
from rules.errors import Illegal, Refusal
from rules.hooks import RULES
from rules.notation.moves import Order
from rules.notation.turn import Line, Sheet, read_turn
from rules.notation.units import read_units
from rules.state import State
from rules.turn.legs import Numbered, joined
from rules.turn.missions import KINDS, kinds
from rules.units import ABOARD, Force, Group
from rules.zones import coast, hostile_sea, is_sea

_TEXT_IS = {"buy": "power", "research": "chart"}


def read_sheet(state: State, text: str) -> Sheet:
    """Missions that are switched off read too, so that the refusal can say so."""
    known = [r for r in RULES.values() if r.switch and any(e[0] is KINDS for e in r.effects)]
    words = {rule.id: rule.id for rule in known}
    for id, kind in kinds(state).items():
        words |= dict.fromkeys((id, RULES[id].name.lower(), *kind.aliases), id)
    return read_turn(
        text, state, {"sbr": "raid", "raid": "raid", "strategic bombing raid": "raid"} | words
    )


class Plan:
    def __init__(self, state: State, sheet: Sheet, power: str) -> None:
        self.state, self.sheet, self.power = state, sheet, power
        self.errors = {at: line.error for at, line in enumerate(sheet.lines) if line.error}
        self.deeds: list[Deed] = []
        self.fight = False
        orders: list[Numbered] = [
            ((at,), line.order) for at, line in enumerate(sheet.lines) if line.order
        ]
        self._said = [order for _, order in orders]
        early = [entry for entry in orders if self._line(entry).section in ("", "combat_move")]
        orders = joined(state, early) + [entry for entry in orders if entry not in early]
        self._beaches = self._find_beaches(orders)
        self._goals = {order.to for _, order in early if order.verb in ("move", "restated")}
        for entry in orders:
            try:
                self.deeds += self._deeds(entry)
            except Refusal as refusal:
                self.errors[entry[0][0]] = str(refusal)
        self.deeds.sort(key=lambda deed: (PHASES.index(deed.phase), deed.rank))
        self._add_particulars(orders)
        if state.holds_board:
            self._mark_landings()

    def _line(self, entry: Numbered) -> Line:
        return self.sheet.lines[entry[0][0]]

    def _force(self, units: str) -> Force:
        return read_units(units, self.state.ruleset, self.power).force

    def _find_beaches(self, orders: list[Numbered]) -> dict[str, str]:
        """Each sea zone that a landing unloads from, with its territory."""
        found = {}
        for entry in orders:
            order = entry[1]
            last = (order.source, *order.via)[-1]
            ashore = order.verb == "move" and not (order.mission or is_sea(self.state, order.to))
            if not (ashore and self._hostile(entry)):
                continue
            troops = [g for g in self._force(order.units) if self.state.ruleset.domain(g) == "land"]
            if troops and is_sea(self.state, last):
                found[last] = order.to
            elif self._must_sail(order, troops):
                found |= dict.fromkeys(coast(self.state, order.to), order.to)
        return found

    def _must_sail(self, order: Order, troops: list[Group]) -> bool:
        """Whether troops with no way given start too far off to march. The board finds the way."""
        state, units = self.state, self.state.ruleset.units
        slow = any(units[group.type].stats.get("move") == 1 for group in troops)
        far = order.source not in ("", order.to, *state.neighbours(order.to))
        return state.holds_board and slow and far and not order.via

    def _enemies_in(self, zone: str) -> bool:
        """Whether the text or the record says that there are any."""
        state, enemies = self.state, [*self.state.ruleset.enemies(self.power)]
        declares = any(o.verb == "war" or o.text.startswith("/war") for o in self._said)
        if state.holds_board and not declares:
            enemies = [power for power in enemies if state.at_war(self.power, power)]
        return (
            any(order.to == zone and order.hostile for order in self._said)
            or any(group.owner in enemies for group in self.state.zone(zone).units)
            or bool(self.state.turn and self.state.turn.attack(zone))
        )

    def _hostile(self, entry: Numbered) -> bool:
        """Whether a move is an attack. With no heading, that depends on who is there."""
        state, order, section = self.state, entry[1], self._line(entry).section
        if order.hostile or section in ("noncombat_move", "mobilize"):
            return order.hostile
        owner, sea = state.owner(order.to), is_sea(state, order.to)
        if not sea and owner and not state.zone(order.to).contested:
            return not (state.ruleset.allied(owner, self.power) or self._walks_into(order.to))
        if self._enemies_in(order.to):
            return True
        if state.holds_board:
            return not (sea or self._walks_into(order.to))
        return section == "combat_move" or not (state.turn and state.turn.phase == "noncombat_move")

    def _walks_into(self, zone: str) -> bool:
        """Whether it is taken without a fight, as a friendly neutral is."""
        state = self.state
        return state.holds_board and access(state, self.power, zone).kind in (
            "claimable",
            "friendly",
        )

    def _deeds(self, entry: Numbered) -> Iterator[Deed]:
        lines, order = entry
        section = self._line(entry).section
        if order.verb == "fight":
            self.fight = True
        elif order.verb == "end":
            if not any(deed.phase == "end" for deed in self.deeds):
                yield Deed(lines, "end", "done")
        elif order.verb == "command":
            command, options = read_command(order.text)
            yield Deed(
                lines,
                self._phase(command, section, options.get("zone", "")),
                command,
                options,
                rank=rank_of(command),
            )
        elif order.verb == "restated":
            if not any(o.verb == "move" and o.to == order.to for o in self._said):
                yield self._move((lines, replace(order, verb="move")))
        elif order.verb in ("move", "land"):
            yield self._move(entry)
            if order.land_at:
                route = {"units": order.units, "from": order.to, "to": order.land_at}
                yield Deed(lines, "noncombat_move", "move", route, survivors=True)
        elif order.verb == "buy" and not order.units:
            return
        elif order.verb != "battle":
            command = VERBS[order.verb]
            number = "" if order.number is None or order.verb == "buy" else str(order.number)
            options = {"units": order.units, "zone": order.to, "from": order.source}
            options |= {"via": ", ".join(order.via), "power": order.power}
            if order.text:
                options[_TEXT_IS.get(order.verb, "officer")] = order.text
            options |= {"dice" if command == "research" else "points": number}
            phase = self._phase(command, section, order.to)
            rank = rank_of(command)
            yield Deed(lines, phase, command, options | {"against": order.against}, rank=rank)

    def _phase(self, command: str, section: str, zone: str) -> str:
        if command in ("move", "officer move", "port leave"):
            if section in ("combat_move", "noncombat_move"):
                return section
            attacked = any(deed.command == "attack" and deed["zone"] == zone for deed in self.deeds)
            if (
                attacked
                or self._enemies_in(zone)
                or self.state.owner(zone) in self.state.ruleset.enemies(self.power)
            ):
                return "combat_move"
        return SPELT[command]

    def _move(self, entry: Numbered) -> Deed:
        (lines, order), state = entry, self.state
        route = {"units": order.units, "from": order.source, "via": ", ".join(order.via)}
        if mission := order.mission or self._raid(order):
            kind = kinds(state).get(mission)
            phase = "noncombat_move" if kind and not kind.combat else "combat_move"
            extras = {"escorts": order.escorts, "cargo": order.cargo, "target": order.target}
            return Deed(
                lines,
                phase,
                "mission",
                {"kind": mission, "zone": order.to} | route | extras,
                rank=1,
            )
        if order.escorts or order.cargo or order.target:
            raise Illegal("Escorts, cargo and a target go with a mission, as in: 2 bmb sbr UK.")
        ruleset = state.ruleset
        force = [group for group in self._force(order.units) if ABOARD not in group.marks]
        section = self._line(entry).section
        shipping = order.to in self._beaches and section not in AFTER_BATTLES
        unarmed = all(
            ruleset.has(g, "noncombat") or not ruleset.units[g.type].stats.get("attack")
            for g in force
        )
        aboard = is_sea(state, order.to) and all(ruleset.domain(g) == "land" for g in force)
        harmless = aboard or (unarmed and shipping and not self._enemies_in(order.to))
        if order.verb == "land" or harmless or not self._hostile(entry):
            forced = not section and (self._blitzes(order, force) or self._flees(order, force))
            early = order.verb == "move" and (shipping or forced or section == "combat_move")
            phase = "combat_move" if early else "noncombat_move"
            return Deed(lines, phase, "move", route | {"to": order.to}, order.verb == "land")
        if shipping and not self._enemies_in(order.to):
            route |= {"defenders": "none", "against": state.owner(self._beaches[order.to])}
        # Some rules let aircraft or transports attack only beside other units.
        late = all(ruleset.domain(g) == "air" for g in force) or (unarmed and not state.holds_board)
        return Deed(lines, "combat_move", "attack", {"zone": order.to} | route, rank=late)

    def _blitzes(self, order: Order, force: list[Group]) -> bool:
        """Whether troops cross enemy land that no other line sets out to take."""
        state = self.state
        if not (state.holds_board and any(state.ruleset.domain(g) == "land" for g in force)):
            return False
        crossed = (z for z in order.via if z not in self._goals and not is_sea(state, z))
        return not all(map(self._walks_into, crossed))

    def _flees(self, order: Order, force: list[Group]) -> bool:
        """Whether ships leave a zone in which they would otherwise have to fight."""
        state = self.state
        ships = state.holds_board and any(state.ruleset.domain(g) == "sea" for g in force)
        return ships and hostile_sea(state, order.source, self.power)

    def _raid(self, order: Order) -> str:
        """TripleA says only among the results that a flight was a raid."""
        there = [o for o in self._said if o.verb == "battle" and o.to == order.to and o.hostile]
        raid = next((o.mission for o in there if o.mission), "")
        if not raid or any(self.state.ruleset.domain(g) != "air" for g in self._force(order.units)):
            return ""
        if any(o.verb == "restated" and o.to == order.to for o in self._said):
            raise Illegal(
                f"{order.to} is both raided and attacked. Add sbr to this line if it is the raid, "
                "or start it with attack."
            )
        return raid

    def _mark_landings(self) -> None:
        """Aircraft that fly out of a battle are those that survive it, with or without `land`."""
        state, turn = self.state, self.state.turn
        battles = {deed["zone"] for deed in self.deeds if deed.command in ("attack", "mission")}
        battles |= {*turn.fought, *(attack.zone for attack in turn.targets)} if turn else set()
        for deed in self.deeds:
            order = self.sheet.lines[deed.lines[0]].order
            moves = (deed.command, deed.phase) == ("move", "noncombat_move")
            if moves and order and order.source in battles:
                force = self._force(order.units)
                deed.survivors |= all(state.ruleset.domain(group) == "air" for group in force)

    def _add_particulars(self, orders: list[Numbered]) -> None:
        """Defenders, bombardment and retreat conditions go with their zone's attack."""
        name = self.state.ruleset.power_name
        for lines, order in orders:
            if order.verb == "battle":
                self._add_to_mission(lines, order)
            if not (order.defenders or order.against or order.bombard or order.orders):
                continue
            if order.verb == "war":
                continue
            there = [
                d
                for d in self.deeds
                if d.command in ("attack", "mission") and d["zone"] == order.to
            ]
            landings = [deed for deed in there if deed.command == "attack"]
            declared = self.state.turn and self.state.turn.attack(order.to)
            if not (landings if order.bombard else there) and not (
                declared and order == Order("battle", to=order.to, orders=order.orders)
            ):
                if not self.errors:  # or its attack may be the line that could not be read
                    self.errors[lines[0]] = f"No line here attacks {order.to}. Add one."
                continue
            if order.defenders:
                owned = f"{name(order.power)}: " * bool(order.power) + order.defenders
                _add(there[0], lines, "defenders", owned, ", ")
            if order.against or (order.power and not there[0]["against"] and order.defenders):
                there[0].options["against"] = order.against or order.power
                there[0].lines += lines
            if order.bombard:
                last = min(reversed(landings), key=lambda deed: deed.rank)  # of the troops' lines
                _add(last, lines, "bombard", order.bombard, ", ")
            if order.orders:
                self._add_orders(lines, order)

    def _add_to_mission(self, lines: tuple[int, ...], order: Order) -> None:
        """Escorts, cargo or a target on a line of their own join the nearest mission above."""
        there = [d for d in self.deeds if (d.command, d["zone"]) == ("mission", order.to)]
        above = [deed for deed in there if deed.lines[0] < lines[0]]
        for option in (name for name in ("escorts", "cargo", "target") if getattr(order, name)):
            if there:
                _add((above or there)[-1], lines, option, getattr(order, option), ", ")
            elif not self.errors:
                self.errors[lines[0]] = (
                    f"No line here sends a mission to {order.to}. Add one, as in: 2 bmb sbr UK."
                )

    def _add_orders(self, lines: tuple[int, ...], order: Order) -> None:
        deed = next((d for d in self.deeds if (d.command, d["zone"]) == ("orders", order.to)), None)
        if deed is None:
            deed = Deed((), "combat_move", "orders", {"zone": order.to})
            self.deeds.insert(sum(d.phase not in AFTER_BATTLES for d in self.deeds), deed)
        _add(deed, lines, "text", order.orders, "; ")


def _add(deed: Deed, lines: tuple[int, ...], option: str, text: str, joint: str) -> None:
    """Saying the same thing again does not double it."""
    if text != deed[option] or option in ("bombard", "escorts", "cargo"):
        deed.options[option] = joint.join(filter(None, (deed[option], text)))
    if deed.command != "orders":  # which is nothing without its text
        deed.added[option] = lines[0]
    deed.lines += lines
