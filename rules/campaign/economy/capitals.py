from rules.campaign.economy.treasury import has_capital, pay, purse_name
from rules.campaign.events import Looted
from rules.events import Captured, Note
from rules.hooks import Param, Rule, Setting
from rules.play import REACT, Happening, Play, Tell
from rules.requests import Task
from rules.wording import counted

rule = Rule(
    "capitals",
    "Capitals",
    "Taking a capital from its original owner seizes all its money. Until it is freed, that power "
    "collects, buys and researches nothing, but still moves and fights.",
    rulings=(
        "Each British treasury stands or falls with its own capital.",
        "Units bought before the fall can still be placed.",
        "A power that has lost its capital, or all its units, is passed over when it has nothing "
        "to do.",
        "In Pacific (2001), Siam and French Indo-China go to India if Australia takes them. Where "
        "US and Chinese land units take one together, it goes to the power ordered there first.",
    ),
    params={"ceded": Param((), "conquests that go to another power than the captor")},
)


@rule.on(REACT)
def react(setting: Setting, now: Happening, tasks: tuple[Task, ...]) -> tuple[Task, ...]:
    taken = now.event
    if not isinstance(taken, Captured):
        return tasks
    for term in setting.params["ceded"]:
        if taken.zone in term["zones"] and taken.owner == term["by"]:
            return (*tasks, Cede(taken.zone, term["to"]))
    place = now.state.board.places[taken.zone]
    if place.capital and taken.previous == now.state.board.power(place.capital):
        return (*tasks, Loot(taken.power, taken.zone))
    if place.capital and has_capital(now.state, place.capital):
        name = purse_name(now.state, place.capital)
        text = f"{name} has its capital back, and collects and buys again."
        return (*tasks, Tell(Note(text, rule=rule.id)))
    return tasks


class Cede(Task, frozen=True, tag="cede"):
    zone: str
    to: str

    def run(self, play: Play) -> None:
        play.update_zone(self.zone, owner=self.to)
        play.emit(Note(f"{self.zone} goes to {play.ruleset.power_name(self.to)}.", rule=rule.id))


class Loot(Task, frozen=True, tag="loot"):
    captor: str
    zone: str

    def run(self, play: Play) -> None:
        state = play.state
        victim, purse = (
            state.board.places[self.zone].capital,
            state.board.treasury(self.zone, self.captor),
        )
        cash, name = state.ipcs.get(victim, 0), purse_name(state, victim)
        text = f"{name} has lost its capital"
        if not cash:
            play.emit(Note(f"{text}.", rule=rule.id))
            return
        if self.captor in state.board.unpaid:
            pay(play, {victim: -cash}, f"{text}, and {counted(cash, 'IPC')}.", rule.id)
            return
        seized = f"{purse_name(state, purse)} seizes its {counted(cash, 'IPC')}"
        pay(play, {victim: -cash, purse: cash}, f"{text}: {seized}.", rule.id)
        play.emit(Looted(self.captor, cash))
