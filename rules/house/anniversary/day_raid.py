from rules.hooks import Rule, Setting
from rules.missions.air_fight import AirFight, Flak, Intercept, offer_interception
from rules.missions.raids import Raid
from rules.requests import Task
from rules.standard import raid
from rules.state import Attack, State
from rules.turn.hooks import REMINDERS
from rules.turn.missions import adds

rule = Rule(
    "day-raid",
    "Day raid",
    "AA fires first. The defender may then send up fighters, for one round at dogfight values "
    "against all raiders and escorts. Each surviving bomber does a die of damage to the factory.",
    rulings=(
        "AA fire and the limit on damage are as in the edition's own raid.",
        "Interceptors still defend their territory that turn.",
    ),
    switch=True,
)


class DayRaid(Raid):
    def steps(self, state: State) -> list[Task]:
        return [Flak(), Intercept(AirFight())]


adds(rule, DayRaid)
offer_interception(rule)


@rule.on(REMINDERS)
def printed(_: Setting, about: tuple[State, Attack], lines: tuple[str, ...]) -> tuple[str, ...]:
    if any(mission.kind == raid.rule.id and mission.units for mission in about[1].missions):
        return (*lines, f"That is the printed raid. For this game's dogfight, write {rule.id}.")
    return lines
