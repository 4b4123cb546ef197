from msgspec.structs import replace

from rules.campaign.events import Placed, RoundEnded
from rules.campaign.hooks import SET_UP, TURNS, UNFIT, YARDS, Siting
from rules.campaign.phases import NextTurn
from rules.editions import editions
from rules.errors import Illegal
from rules.events import Note, TurnEnded, TurnOpened
from rules.hooks import Layer, Rule, Setting
from rules.house.pacific_1940 import atomic_bomb
from rules.house.pacific_1940.garrisons import read_garrisons
from rules.limits import UNITS_A_SIDE
from rules.play import REACT, Happening, Play
from rules.reminders import remind
from rules.requests import Choice, Form, Prompt, Question, Task, keyword
from rules.state import State, Yard
from rules.turn.hooks import PLAYED_BY
from rules.turn.movements import enter
from rules.turn.turns import Teams
from rules.units import Force, Group, tally
from rules.wording import describe, listed

USSR, ANZAC, JAPAN = "ussr", "anzac", "japan"

rule = Rule(
    "soviet-entry",
    "Soviet entry",
    "In the round the US gets the bomb, the Soviets may enter the war with 6 infantry, 2 "
    "mechanized infantry, 2 artillery, 2 tanks and 2 fighters. They move before everyone, are "
    "played by ANZAC's player, and place new units in Soviet territories without factories, as "
    "China does. Their own victory is to clear Japan from the Asian mainland.",
    rulings=(
        "Their victory is announced, and the game goes on. Japan must have neither land nor units "
        "there at the end of a turn.",
        "Their player spreads the force over Soviet territories, whose income they collect. They "
        "start with no money.",
        "They are asked once, as that round begins. Ships need a factory.",
        "It is for the Pacific board only.",
    ),
    needs=(atomic_bomb.rule.id,),
    requires=(ANZAC, JAPAN),
    unless={"germany": "the board pacific-1940"},
    table="When the round before ends, the referee gives ANZAC's player the USSR, which enters by "
    "taking a turn. It announces their victory by the owners on record.",
    switch=True,
    sees=(),
)

FORCE = tuple(
    Group(USSR, unit, count)
    for unit, count in (
        ("infantry", 6), ("mech_infantry", 2), ("artillery", 2), ("tank", 2), ("fighter", 2)
    )
)  # fmt: skip
FRONT = "Amur"
CALLED, ANSWERED, VICTORIOUS = (f"{rule.id}/{name}" for name in ("called", "answered", "won"))


def _in_play(state: State) -> bool:
    return USSR in state.ruleset.powers


def _flag(play: Play, key: str) -> None:
    play.update(totals=play.state.totals | {key: 1})


def _homeland(state: State) -> list[str]:
    places = state.board.places
    return [zone for zone in places if places[zone].original == USSR == state.owner(zone)]


def _mainland(state: State) -> list[str]:
    found = [FRONT]
    for zone in found:
        found += [n for n in state.neighbours(zone) if n not in found and not state.zone(n).sea]
    return found


@rule.on(TURNS, Layer.CAP)
def first(setting: Setting, state: State, teams: Teams) -> Teams:
    others = (tuple(power for power in team if power != USSR) for team in teams)
    return ((USSR,), *filter(None, others)) if _in_play(state) else teams


@rule.on(PLAYED_BY)
def player(setting: Setting, state: State, wards: dict[str, str]) -> dict[str, str]:
    return wards | {USSR: ANZAC} if _in_play(state) else wards


def _call(state: State, round: int) -> tuple[Task, ...]:
    due = state.ruleset.apply(atomic_bomb.BOMB_ROUND, state, None)
    return (CallUp(),) if due and round >= due and CALLED not in state.totals else ()


@rule.on(SET_UP, Layer.CAP)
def at_once(setting: Setting, state: State, tasks: tuple[Task, ...]) -> tuple[Task, ...]:
    """After the peace has been drawn up, which the Soviets are no part of."""
    return tasks + _call(state, state.round)


@rule.on(REACT)
def react(setting: Setting, now: Happening, tasks: tuple[Task, ...]) -> tuple[Task, ...]:
    event, state = now.event, now.state
    if isinstance(event, RoundEnded):
        return tasks + _call(state, state.round + 1)
    if isinstance(event, TurnOpened) and not state.holds_board:
        return tasks + _call(state, state.round)
    if isinstance(event, TurnOpened) and event.power == USSR and ANSWERED not in state.totals:
        return (*tasks, Ask())
    if not isinstance(event, TurnEnded):
        return tasks
    if event.power == ANZAC and not state.holds_board:  # the last to move
        tasks += _call(state, state.round + 1)
    return (*tasks, Judge()) if _in_play(state) and VICTORIOUS not in state.totals else tasks


class CallUp(Task, frozen=True, tag="soviet-call-up"):
    def run(self, play: Play) -> None:
        state, ruleset = play.state, play.ruleset
        if state.winner:
            return
        _flag(play, CALLED)
        powers = {USSR: editions()[ruleset.edition].powers[USSR]} | ruleset.powers
        teams = tuple((USSR,) * (ANZAC in team) + team for team in state.teams)
        play.update(ruleset=replace(ruleset, powers=powers), teams=teams)
        if state.holds_board:
            play.update(ipcs=state.ipcs | {USSR: 0})
            return
        if state.played and not state.turn:  # so that their first turn opens the new round
            play.update(played=(USSR, *state.played))
        text = (
            f"The Soviets may enter the war, with {describe(ruleset, FORCE)} spread over their "
            "territories. ANZAC's player moves them, before everyone."
        )
        play.emit(Note(text, rule=rule.id))


class Ask(Task, frozen=True, tag="soviet-ask"):
    def run(self, play: Play) -> None:
        play.request(Deploy(power=USSR))


class Deploy(Question, frozen=True, tag="soviet-deploy"):
    def prompt(self, view: State) -> Prompt:
        force, home = describe(view.ruleset, FORCE), _homeland(view)
        front = FRONT if FRONT in home or not home else home[0]
        form = Form("A line for each territory", f"{front}: 4 inf, 2 tanks", f"{front}: {force}")
        return Prompt(
            "do the Soviets enter the war? You play them, and they move first.",
            "Soviet entry",
            (f"They bring {force}.", f"These can go in {listed(home, 'or')}."),
            (
                Choice(f"enter {form.text}", f"Enter, all in {front}"),
                Choice("enter", "Spread them…", form),
                Choice("no", "Stay out for good"),
            ),
        )

    def suggested(self, state: State) -> str:
        return super().suggested(state) if _homeland(state) else "no"

    def answer(self, play: Play, text: str) -> None:
        word, rest = keyword(text)
        _flag(play, ANSWERED)
        if word in ("no", "stay", "decline"):
            _stay_out(play)
            return
        if word in ("enter", "yes"):
            text = rest or keyword(self.prompt(play.state).choices[0].value)[1]
        garrisons = self._read(play.state, text)
        play.emit(Note("The Soviets enter the war.", rule=rule.id))
        for zone, units in garrisons.items():
            enter(play, zone, units)
            line = f"{zone}: {describe(play.ruleset, units)}."
            play.emit(Placed(text=line, units=units, at=zone, rule=rule.id))

    def _read(self, state: State, text: str) -> dict[str, Force]:
        garrisons = read_garrisons(state, USSR, text, f"{FRONT}: 4 inf, 2 tanks")
        if abroad := [zone for zone in garrisons if zone not in _homeland(state)]:
            raise Illegal(f"{abroad[0]} is not Soviet. Name {listed(_homeland(state), 'or')}.")
        units = [group for force in garrisons.values() for group in force]
        if tally(units) != tally(FORCE):
            raise Illegal(
                f"That is {describe(state.ruleset, units)}. Place exactly "
                f"{describe(state.ruleset, FORCE)}."
            )
        return garrisons


def _stay_out(play: Play) -> None:
    """Their turn had only just opened, so nothing else knows of them."""
    state = play.state
    powers = {id: power for id, power in state.ruleset.powers.items() if id != USSR}
    play.update(
        ruleset=replace(state.ruleset, powers=powers),
        teams=tuple(tuple(power for power in team if power != USSR) for team in state.teams),
        ipcs={purse: n for purse, n in state.ipcs.items() if purse != USSR},
        orders={power: book for power, book in state.orders.items() if power != USSR},
        turn=None,
        agenda=(),
    )
    play.emit(Note("The Soviets stay out of the war.", rule=rule.id))
    play.push(NextTurn())


@rule.on(YARDS, Layer.OVERRIDE)
def muster(setting: Setting, siting: Siting, yards: tuple[Yard, ...]) -> tuple[Yard, ...]:
    if siting.power != USSR or siting.state.ruleset.units[siting.item].domain == "sea":
        return yards
    at_home = siting.zone in _homeland(siting.state)
    return (Yard(f"{siting.zone}'s depots", UNITS_A_SIDE),) if at_home else yards


@rule.on(UNFIT)
def abroad(setting: Setting, siting: Siting, bars: tuple[str, ...]) -> tuple[str, ...]:
    ruleset = siting.state.ruleset
    if siting.power != USSR or siting.item not in ruleset.units or ruleset.apply(YARDS, siting, ()):
        return bars
    return (*bars, "The Soviets place units in Soviet territories that they hold, or by a factory.")


class Judge(Task, frozen=True, tag="soviet-victory"):
    def run(self, play: Play) -> None:
        state = play.state
        if VICTORIOUS in state.totals or any(
            state.owner(zone) == JAPAN or any(g.owner == JAPAN for g in state.zone(zone).units)
            for zone in _mainland(state)
        ):
            return
        _flag(play, VICTORIOUS)
        text = "The Soviets have their victory: Japan is off the Asian mainland. The game goes on."
        play.emit(Note(text, rule=rule.id))


remind(rule, "purchase", "new units go in any Soviet territory that you hold.", powers=(USSR,))
