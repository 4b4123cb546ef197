"""Noticing an award, and turning it into a promotion or a new officer. Play never waits for one."""

from msgspec import Struct
from msgspec.structs import replace

from rules.dice.quoting import quoted
from rules.errors import Illegal, Malformed
from rules.events import BattleEnded
from rules.hooks import Layer, Setting
from rules.officers.corps import (
    SIX_STARS,
    Branch,
    Officer,
    commission,
    corps,
    named,
    tell,
    update_corps,
    update_officer,
)
from rules.officers.criteria import Merit, merits
from rules.officers.definitions import OFFICERS
from rules.officers.limits import objection
from rules.officers.naming import read_officer
from rules.officers.placing import forget, recall_six_stars
from rules.officers.points import after_promotion
from rules.officers.rerolls import commanding
from rules.play import REACT, Happening, Play
from rules.requests import Choice, Prompt, Question, Roll, Task, keyword
from rules.state import State
from rules.turn.declaring import confirm_again
from rules.wording import counted, heading
from rules.zones import is_sea

NO = ("no", "decline")
CREATION = "His rank is the lower of two dice."


class Award(Struct, frozen=True):
    power: str
    zone: str
    merits: tuple[Merit, ...]
    gave: tuple[int, ...]  # the side's officers who gave the battle points
    sailors: tuple[int, ...]  # and those who gave the sea battle before its landing points
    present: bool  # whether the side was left in the zone
    ask: bool


class Way(Struct, frozen=True):
    """A promotion for `officer`, or else a new officer of `branch` in `zone`."""

    officer: Officer | None = None
    branch: Branch = "army"
    zone: str = ""


def ways(state: State, award: Award) -> list[Way]:
    """How an award can be taken now, the best way first."""
    beach = next((merit.beach for merit in award.merits if merit.beach), "")
    gave = award.gave + (award.sailors if beach else ())
    officers = (corps(state).officer(id) for id in gave)
    found = [
        Way(officer)
        for officer in officers
        if officer
        and officer.on_duty
        and not objection(state, officer, officer.rank + 1, officer.zone)
    ]
    found.sort(key=lambda way: (_trades(way), -way.officer.rank if way.officer else 0))
    sea = is_sea(state, award.zone)
    if not award.gave and award.present:
        if sea or state.ruleset.allied(state.owner(award.zone), award.power):
            found.append(Way(None, "navy" if sea else "army", award.zone))
        if beach and not gave:
            found.append(Way(None, "navy", beach))
    return found


def _trades(way: Way) -> bool:
    """Whether a promotion costs something too: points, or the freedom to move."""
    if way.officer is None:
        return False
    after = replace(way.officer, rank=way.officer.rank + 1)
    return after.points < way.officer.points or after.rank == SIX_STARS


def _powers(officer: Officer) -> str:
    reach = f"reach {officer.reach}" if officer.starred else "own zone"
    fixed = ", fixed at the capital" if officer.rank == SIX_STARS else ""
    return f"{officer.title} ({counted(officer.points, 'point')}, {reach}{fixed})"


def _change(officer: Officer) -> str:
    return f"{_powers(officer)} → {_powers(replace(officer, rank=officer.rank + 1))}"


@OFFICERS.on(REACT, Layer.OVERRIDE)
def react(setting: Setting, now: Happening, tasks: tuple[Task, ...]) -> tuple[Task, ...]:
    end, turn = now.event, now.state.turn
    # A single battle has no game for an officer to live on in.
    if not isinstance(end, BattleEnded) or not (turn and turn.attack(end.zone)):
        return tasks
    powers = (power for power in (end.power, end.defender) if power in now.state.ruleset.powers)
    noticed = (_notice(now.state, end, power) for power in powers)
    return (*tasks, *(Confer(award) for award in noticed if award.merits))


def _notice(state: State, end: BattleEnded, power: str) -> Award:
    def gave(zone: str) -> tuple[int, ...]:
        officers = (officer for officer, _ in commanding(state, zone))
        return tuple(o.id for o in officers if state.ruleset.allied(o.power, power))

    found = merits(state, end, power)
    left = end.attackers if power == end.power else end.defenders
    return Award(
        power,
        end.zone,
        tuple(found),
        gave(end.zone),
        tuple(id for merit in found if merit.beach for id in gave(merit.beach)),
        not end.sea or any(state.ruleset.domain(group) == "sea" for group in left),
        bool(state.orders_for(power, end.zone).ask),
    )


class Confer(Task, frozen=True, tag="confer"):
    award: Award

    def run(self, play: Play) -> None:
        _confer(play, self.award)


def _confer(play: Play, award: Award) -> None:
    state = play.state
    if sure := tuple(merit for merit in award.merits if not merit.doubt):
        award = replace(award, merits=sure)
    options = ways(state, award)
    if not sure:
        if options:
            play.request(Claim(award, power=award.power))
        return
    tell(play, f"Award: {state.ruleset.power_name(award.power)} {sure[0].reason}.")
    if not options:
        tell(play, f"Nobody can take it: {_why_not(state, award)}.")
    elif award.ask or len(options) > 1 or _trades(options[0]):
        owners = {way.officer.power if way.officer else award.power for way in options}
        play.request(Offer(award, power=award.power if len(owners) > 1 else owners.pop()))
    else:
        _take(play, award, options[0])


def _why_not(state: State, award: Award) -> str:
    for id in award.gave:
        if (officer := corps(state).officer(id)) and officer.on_duty:
            return objection(state, officer, officer.rank + 1, officer.zone)
    if award.gave:
        return "the officer who earned it is out of play"
    return f"a new officer needs his side to hold {award.zone}"


def _take(play: Play, award: Award, way: Way) -> None:
    reason = award.merits[0].reason
    if way.officer is None:
        play.request(CreationRoll(award.power, way.branch, way.zone, reason, count=2))
        return
    before = way.officer
    title = replace(before, rank=before.rank + 1).title
    after = update_officer(play, before.id, f"promoted to {title} ({reason})", rank=before.rank + 1)
    update_corps(play, allotments=after_promotion(play.state, after))
    if after.rank == SIX_STARS:
        forget(play, after)
    tell(play, f"{named(play.state, before)} is promoted: {_change(before)}.")
    recall_six_stars(play, OFFICERS.id)
    confirm_again(play)


class CreationRoll(Roll, frozen=True, tag="creation-roll"):
    power: str
    branch: Branch
    zone: str
    reason: str

    def rolled(self, play: Play, faces: tuple[int, ...]) -> None:
        shown = " and ".join(quoted(play.events))
        play.update_zone(self.zone, sea=self.branch == "navy")
        officer = commission(play, self.power, self.branch, min(faces), self.zone, self.reason)
        name = play.ruleset.power_name(self.power)
        tell(
            play,
            f"{name} rolls {shown}: new officer #{officer.id} in {self.zone}, {_powers(officer)}.",
        )
        confirm_again(play)


class Claim(Question, frozen=True, tag="award-claim"):
    """The battle earns an award only if something is true that the referee cannot see."""

    award: Award
    blocking = False
    optional = True

    def _doubts(self) -> list[str]:
        return list(dict.fromkeys(merit.doubt for merit in self.award.merits))

    def prompt(self, view: State) -> Prompt:
        doubts = self._doubts()
        if len(doubts) == 1:
            lines, claims = [f"Only if this is true: {doubts[0]}."], [Choice("yes", "It is true")]
        else:
            lines = [
                "Only if one of these is true:",
                *(f"{n}. {d}." for n, d in enumerate(doubts, 1)),
            ]
            claims = [Choice(f"yes {n}", d, menu="This is true…") for n, d in enumerate(doubts, 1)]
        title = f"An award for {self.award.zone}?"
        return Prompt(
            "you may have earned an award.", title, tuple(lines), (Choice("no", "No"), *claims)
        )

    def answer(self, play: Play, text: str) -> None:
        word, rest = keyword(text)
        name, doubts = play.ruleset.power_name(self.power), self._doubts()
        if word in NO and not rest:
            tell(play, f"{name} claims no award for {self.award.zone}.")
            return
        numbered = {f"{n}": doubt for n, doubt in enumerate(doubts, 1)}
        # More after a number makes it a list of units, meant for a defender's card.
        number = (rest or "1" * (len(doubts) == 1)) if word == "yes" else word * (not rest)
        if number not in numbered:
            raise Malformed(
                f"Answer no, or yes with the number of what is true, up to {len(doubts)}."
            )
        tell(play, f"{name} says of {self.award.zone}: {numbered[number]}.")
        true = (replace(m, doubt="") for m in self.award.merits if m.doubt == numbered[number])
        _confer(play, replace(self.award, merits=tuple(true)))


class Offer(Question, frozen=True, tag="award-offer"):
    award: Award
    blocking = False
    lapses = True

    def prompt(self, view: State) -> Prompt:
        lines, choices = [], []
        for way in ways(view, self.award):
            if way.officer:
                lines += [heading(named(view, way.officer)), _change(way.officer), ""]
                choices.append(Choice(f"promote #{way.officer.id}", f"Promote {way.officer.label}"))
            else:
                lines += [heading(f"A new {way.branch} officer in {way.zone}"), CREATION, ""]
                choices.append(Choice(f"create {way.branch}", f"New {way.branch} officer"))
        lines.append("Play goes on. Unanswered, the first is taken in your next turn.")
        choices.append(Choice("decline", "Decline"))
        return Prompt(
            "do you take the award?", f"Award for {self.award.zone}", tuple(lines), tuple(choices)
        )

    def answer(self, play: Play, text: str) -> None:
        word, rest = keyword(text)
        options = ways(play.state, self.award)
        officers = [way.officer for way in options if way.officer]
        if word in NO and not rest:
            name = play.ruleset.power_name(self.power)
            tell(play, f"{name} declines the award for {self.award.zone}.")
            return
        if word == "promote":
            options = [Way(read_officer(play.state, rest, officers))]
        elif word in ("create", "army", "navy"):
            branch = rest.casefold() if word == "create" else word
            options = [w for w in options if not w.officer and branch in ("", w.branch)]
        elif word not in ("yes", "accept"):
            raise Malformed(
                "Answer accept, promote with an officer, create with a branch, or decline."
            )
        if not options:
            raise Illegal("The award cannot be taken that way. /game status shows the ways.")
        _take(play, self.award, options[0])
