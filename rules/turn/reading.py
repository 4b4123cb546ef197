"""A declared attack in words, shown to both sides before any die."""

from rules.hooks import RULES
from rules.state import Attack, Mission, State, Wave
from rules.turn.hooks import REMARKS
from rules.turn.muster import declared, muster
from rules.turn.sources import write_guns
from rules.units import PASSING, Force, Group, merge, take, tally, without
from rules.wording import counted, describe, heading


def _whose(state: State, wave: Wave) -> str:
    assert state.turn is not None
    owners = (group.owner for group in wave.units if group.owner in state.turn.movers)
    return next(owners, state.turn.power)


def wave_line(state: State, wave: Wave) -> str:
    line = describe(state.ruleset, wave.units, _whose(state, wave))
    line += ", passing through," * any(PASSING in group.marks for group in wave.units)
    line += f" from {wave.source}" if wave.source else ""
    return line + (f" via {', '.join(wave.via)}" if wave.via else "")


def wave_lines(state: State, attack: Attack, wave: Wave) -> list[str]:
    """On the board, ships that a landing has brought are listed as if they had begun there."""
    if not (state.holds_board and attack.sea and wave.source == attack.zone and not wave.via):
        return [wave_line(state, wave)]
    ways: dict[str, list[Group]] = {}
    for group in wave.units:
        sailed = state.ruleset.domain(group) == "sea" and group.origin != attack.zone
        ways.setdefault(group.origin * sailed, []).append(group)
    return [
        wave_line(state, Wave(tuple(units), via=(way,)) if way else Wave(tuple(units), attack.zone))
        for way, units in ways.items()
    ]


def escorts(state: State, attack: Attack) -> Force:
    """On the board, the warships sent along with a landing that do not bombard."""
    assert state.turn is not None
    if attack.sea:
        return ()
    sent = (g for o in state.turn.orders if o.to == attack.zone and not o.mission for g in o.units)
    ships = merge(
        Group(g.owner, g.type, g.count)
        for g in sent
        if state.ruleset.has(g, "surface") or state.ruleset.has(g, "submarine")
    )
    for gun in attack.bombard:
        same = (g for g in ships if (g.owner, g.type) == (gun.owner, gun.type))
        ships = without(ships, take(same, gun.count))
    return ships


def mission_line(state: State, attack: Attack, mission: Mission) -> str:
    assert state.turn is not None
    if mission.escorts and not (mission.units or mission.cargo):
        first = next(m for m in attack.missions if m.kind == mission.kind and m.escorts)
        label = "Escort" if first is mission else "More escorts"
        return f"{label}: {wave_line(state, Wave(mission.escorts, mission.source, mission.via))}"
    ruleset, power = state.ruleset, state.turn.power
    units, cargo = (mission.units, mission.cargo) if mission.units else (mission.cargo, ())
    line = wave_line(state, Wave(units, mission.source, mission.via))
    parts = [counted(mission.count, "strike") if mission.count else line]
    parts += [f"carrying {describe(ruleset, mission.cargo, power)}"] * bool(cargo)
    parts += [f"escorted by {describe(ruleset, mission.escorts, power)}"] * bool(mission.escorts)
    target = f" on the {ruleset.facilities[mission.target].name}" if mission.target else ""
    return f"{RULES[mission.kind].name}{target}: {', '.join(parts)}"


def reading(state: State, attack: Attack) -> list[str]:
    assert state.turn is not None
    ruleset, power = state.ruleset, state.turn.power
    lines = [heading(attack.zone)]
    lines += [
        f"{ruleset.power_name(_whose(state, wave))}: {line}"
        for wave in attack.waves
        for line in wave_lines(state, attack, wave)
    ]
    lines += [mission_line(state, attack, mission) for mission in attack.missions]
    force = muster(state, attack) if attack.sea else ()
    if force and tally(force) != tally(declared(attack)):
        lines.append(f"In all, with the landing's ships: {describe(ruleset, force, power)}")
    if attack.bombard:
        lines.append(f"Bombarding: {write_guns(state, attack.bombard, power)}")
    if ships := escorts(state, attack):
        lines.append(f"Escorting: {describe(ruleset, ships, power)}")
    defenders = describe(ruleset, attack.defenders, attack.against)
    if attack.seen:
        defenders = f"at least {describe(ruleset, attack.seen, attack.against)}"
    elif not attack.stated:
        defenders = f"{defenders}, as last declared" if attack.defenders else "none on record"
    corrected = " (corrected)" if attack.corrected else ""
    lines.append(f"{ruleset.power_name(attack.against)}: {defenders}{corrected}")
    return [*lines, *ruleset.apply(REMARKS, (state, attack.at_least), ())]
