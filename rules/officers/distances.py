"""With no map, a player says how far his officers are from a battle, and everyone hears it."""

from rules.events import Note
from rules.hooks import Setting
from rules.officers import points
from rules.officers.corps import Distance, Officer, corps, named, update_corps
from rules.officers.definitions import OFFICERS
from rules.officers.reach import reaches
from rules.play import Play
from rules.requests import Choice, Form, Prompt, Question, Task, keyword
from rules.state import State
from rules.turn import attacks
from rules.turn.hooks import CARDS
from rules.wording import counted, listed


def _doubts(state: State, power: str) -> list[Question]:
    """Questions on how far a power's officers reach, where there is no map to tell."""
    found: list[Question] = []
    for officer in corps(state).on_duty(power) if not state.board.places else ():
        start = points.post(state, officer)
        zones = tuple(
            attack.zone
            for attack in points.battles(state, power)
            if attack.defenders and reaches(state, officer, start, attack) is None
        )
        spent = not points.free_points(officer, points.standing(state, power))
        if zones and not spent and not points.too_late(state, officer):
            found.append(HowFar(officer.id, start, zones, power=power))
    return found


@OFFICERS.on(CARDS)
def ask_defenders(
    setting: Setting, state: State, cards: tuple[Question, ...]
) -> tuple[Question, ...]:
    return (*cards, *(q for power in points.defending_powers(state) for q in _doubts(state, power)))


class Survey(Task, frozen=True, tag="survey-reach"):
    power: str

    def run(self, play: Play) -> None:
        for question in _doubts(play.state, self.power):
            play.request(question)


class HowFar(Question, frozen=True, tag="how-far"):
    officer: int
    start: str
    zones: tuple[str, ...]

    def prompt(self, view: State) -> Prompt:
        officer = corps(view).officer(self.officer)
        assert officer is not None
        one, reach = len(self.zones) == 1, counted(officer.reach, "zone")
        some = [] if one else [Choice(f"only {z}", z, menu="Only this one…") for z in self.zones]
        some += (
            [] if len(self.zones) < 3 else [Choice("only", "Some…", Form("Which, with commas?"))]
        )
        return Prompt(
            "how far is it?",
            named(view, officer),
            (f"Is {listed(self.zones, 'or')} within {reach} of {self.start}?",),
            (Choice("no", "No"), Choice("yes", "Yes" if one else "All of them"), *some),
        )

    def answer(self, play: Play, text: str) -> None:
        word, rest = keyword(text)
        officer = corps(play.state).officer(self.officer)
        assert officer is not None
        if word in ("yes", "all", "no", "none"):
            near = list(self.zones) if word in ("yes", "all") else []
        elif word.isdecimal() and len(word) < 4 and len(self.zones) == 1:
            near = list(self.zones) if int(word) <= officer.reach else []
        else:
            names = (rest if word == "only" else text).split(",")
            near = [attacks.find(play.state, name)[0].zone for name in names]
        for zone in self.zones:
            vouch(play, officer, self.start, zone, zone in near)


def vouch(play: Play, officer: Officer, start: str, zone: str, within: bool) -> None:
    told = [d for d in corps(play.state).distances if {d.start, d.end} != {start, zone}]
    update_corps(play, distances=(*told, Distance(start, zone, officer.reach, within)))
    name, reach = play.ruleset.power_name(officer.power), counted(officer.reach, "zone")
    play.emit(
        Note(f"{name} says that {zone} is {'' if within else 'not '}within {reach} of {start}.")
    )
