"""Events as cards: one for each battle, and one for whatever comes between."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from msgspec.structs import replace

from bot.render.cards import Action, Button, Card
from bot.render.event_lines import event_lines
from rules.dice.modes import DEFAULT_MODE
from rules.events import (
    BattleBegan,
    BattleEnded,
    BattleEvent,
    Began,
    Captured,
    DiceRolled,
    Event,
    Fired,
    Lost,
    MissionBegan,
    MissionEnded,
    Note,
)
from rules.hooks import RULES
from rules.ruleset import Ruleset
from rules.units import Group
from rules.wording import HEADING, describe, heading
from rules.zones import BATTLEFIELD

SUMMARY_ROUNDS = 12
WHY_LENGTH = 70  # of the rule ids that fit in one button


def reports(ruleset: Ruleset, events: Sequence[Event], log: bool = False) -> list[Card]:
    """`log` includes the notes that the channel does not need."""
    cards: list[Card] = []
    for part in _parts(_told(events, log)) if events else ():
        if _walkover(part):
            card = Card(
                lines=tuple(
                    line for event in part for line in _walkover_lines(ruleset, event, part)
                ),
                footer=dice_numbers(part),
                buttons=_why(ruleset, part),
            )
            if cards and cards[-1] == Card(lines=cards[-1].lines):
                card = replace(card, lines=(*cards.pop().lines, *card.lines))
            cards.append(card)
        elif _is_battle(part):
            card = _battle(ruleset, part)
            # One line before a battle, such as who is ready, needs no message of its own.
            if cards and not log and len(cards[-1].lines) == 1 and not cards[-1].title:
                card = replace(card, notice=cards.pop().lines[0])
            cards.append(card)
        elif lines := [line for event in part for line in event_lines(ruleset, event)]:
            footer = dice_numbers(part)
            cards.append(Card(lines=tuple(lines), footer=footer, buttons=_why(ruleset, part)))
    return cards


def battles(ruleset: Ruleset, events: Sequence[Event]) -> list[tuple[Card, list[Event]]]:
    """Each battle's report, with the events that it tells."""
    return [(_battle(ruleset, part), part) for part in _parts(_told(events)) if _is_battle(part)]


def titles(ruleset: Ruleset, events: Sequence[Event]) -> list[str]:
    """Those of the log's reports."""
    parts = _parts(events)
    return [_title(ruleset, part) for part in parts if _is_battle(part) and not _walkover(part)]


def _told(events: Sequence[Event], log: bool = False) -> list[Event]:
    return [e for e in events if log or not (isinstance(e, Note) and e.quiet)]


def _is_battle(part: Sequence[Event]) -> bool:
    return any(isinstance(e, BattleEvent) and not isinstance(e, Captured) for e in part)


def _walkover(part: Sequence[Event]) -> bool:
    """Whether a zone is won with nobody there, which needs no report of its own."""
    return (
        any(isinstance(e, BattleBegan) and not e.defenders for e in part)
        and any(isinstance(e, BattleEnded) and e.outcome in ("taken", "cleared") for e in part)
        and not any(isinstance(e, Fired | Lost) for e in part)
    )


def _walkover_lines(ruleset: Ruleset, event: Event, part: Sequence[Event]) -> list[str]:
    lines = event_lines(ruleset, event, part)
    if isinstance(event, BattleEnded):
        verdict, *seized, _ = lines
        force = describe(ruleset, map(Group.bare, event.attackers), event.power)
        return [f"{verdict.removeprefix(HEADING)} unopposed, with {force}.", *seized]
    return [] if isinstance(event, Began) else lines


def _parts(events: Sequence[Event]) -> Iterator[list[Event]]:
    """A battle keeps what leads up to it and what it causes."""
    part: list[Event] = []
    stage = "between"
    for event in events:
        # A territory can also change hands with no battle.
        leads_in = (isinstance(event, BattleEvent) and not isinstance(event, Captured)) or (
            isinstance(event, Note) and bool(event.zone)
        )
        follows = isinstance(event, DiceRolled) or bool(event.rule)
        if stage != "battle" and leads_in:
            # The dice of a battle that is resumed come before its first event.
            resumed = stage == "between" and not isinstance(event, Began)
            if not (resumed and all(isinstance(e, DiceRolled | Captured) or e.rule for e in part)):
                yield part
                part = []
            stage = "battle"
        elif stage == "over" and not follows:
            yield part
            part, stage = [], "between"
        part.append(event)
        if isinstance(event, BattleEnded | MissionEnded):
            stage = "over"
    yield part


def _battle(ruleset: Ruleset, events: list[Event]) -> Card:
    first = next(event for event in events if isinstance(event, BattleEvent))
    mode = RULES[ruleset.dice.id].name if _pooled(ruleset) else ""
    told = [(event, event_lines(ruleset, event, events)) for event in events]
    lines: list[str] = []
    step = ""
    for event, words in told:
        if isinstance(event, Fired) and _step(event) != step:
            step = _step(event)
            lines += ["", heading(step)]
        elif isinstance(event, BattleEnded | MissionEnded):
            lines.append("")
        lines += words
    return Card(
        title=_title(ruleset, events),
        lines=tuple(lines[1:] if lines[:1] == [""] else lines),
        summary=tuple(_summary(ruleset, told)),
        footer=" · ".join(filter(None, (ruleset.name, mode, dice_numbers(events)))),
        power=first.power if isinstance(first, Began) else "",
        buttons=_why(ruleset, events),
    )


def _title(ruleset: Ruleset, events: list[Event]) -> str:
    first = next(event for event in events if isinstance(event, BattleEvent))
    if not isinstance(first, Began):
        return f"{first.zone}, continued"
    sides = f"{ruleset.power_name(first.power)} v {ruleset.power_name(first.defender)}"
    sides = f"{RULES[first.rule].name}, {sides}" if isinstance(first, MissionBegan) else sides
    return sides if first.zone == BATTLEFIELD else f"{first.zone}: {sides}"


def _pooled(ruleset: Ruleset) -> bool:
    return ruleset.dice.id != DEFAULT_MODE


def _step(fired: Fired) -> str:
    return f"Round {fired.round}" if fired.round else fired.pools[0].name or RULES[fired.rule].name


def dice_numbers(events: Sequence[Event]) -> str:
    rolls = [event for event in events if isinstance(event, DiceRolled)]
    if not rolls:
        return ""
    first, last = rolls[0].first, rolls[-1].first + len(rolls[-1].faces) - 1
    return f"die {first}" if first == last else f"dice {first}–{last}"


def _summary(ruleset: Ruleset, told: list[tuple[Event, list[str]]]) -> list[str]:
    events, rounds = [event for event, _ in told], []
    for step, fire in groupby((e for e in events if isinstance(e, Fired)), _step):
        hits: dict[str, int] = {}
        for fired in fire:
            hits[fired.power] = hits.get(fired.power, 0) + fired.hits
        scores = (f"{ruleset.power_name(p)} {n:,}" for p, n in hits.items())
        rounds.append(f"{step}: {', '.join(scores)}")
    if len(rounds) > SUMMARY_ROUNDS:
        rounds[SUMMARY_ROUNDS - 2 : -1] = ["…"]
    start = next((i for i, event in enumerate(events) if isinstance(event, Fired)), 0)
    ended = any(isinstance(event, BattleEnded | MissionEnded) for event in events)
    left_out = (Fired, Captured, Lost) if ended else (Fired, Captured)
    before = [line for _, words in told[:start] for line in words]
    after = [line for e, words in told[start:] if not isinstance(e, left_out) for line in words]
    return [*before, "", heading("Hits"), *rounds, "", *after]


def _why(ruleset: Ruleset, events: Sequence[Event]) -> tuple[Button, ...]:
    rules = [event.rule for event in events]
    for fired in (event for event in events if isinstance(event, Fired)):
        rules.append(ruleset.dice.id * _pooled(ruleset))
        rules += [reroll.rule for pool in fired.pools for reroll in pool.rerolls]
        rules += [r for p in fired.pools for line in p.dice + p.summed for r in line.rules]
        rules += [line.second.rule for p in fired.pools for line in p.summed if line.second]
        rules += [rule for pool in fired.pools for rule in pool.limited_by]
    ids = [id for id in dict.fromkeys(rules) if id]
    if len(topic := " ".join(ids)) > WHY_LENGTH:
        return tuple(
            Button(ruleset.rule(id).name, Action("help", {"topic": id}), menu="Why?") for id in ids
        )
    return (Button("Why?", Action("help", {"topic": topic})),) if ids else ()
