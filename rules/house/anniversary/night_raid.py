from rules.hooks import Rule
from rules.missions.air_fight import AirFight, Flak, Intercept, offer_interception
from rules.missions.damage import Bomb
from rules.missions.raids import Raid
from rules.requests import Task
from rules.state import State
from rules.turn.missions import adds

rule = Rule(
    "night-raid",
    "Night raid",
    "AA fires first. The defender may then send up fighters, for one round at dogfight values. A "
    "hit only turns an aircraft back, and a defending fighter that is hit just stays home. Each "
    "bomber that gets through does a d3 of damage to the factory.",
    rulings=(
        "AA fire and the limit on damage are as in the edition's own raid.",
        "The air fight is simultaneous, so a fighter that is hit still fires.",
    ),
    switch=True,
)


class NightRaid(Raid):
    def steps(self, state: State) -> list[Task]:
        return [Flak(turns_back=True), Intercept(AirFight(turns_back=True))]

    def bomb(self, facility: str) -> Bomb:
        return Bomb(facility, sides=3)


adds(rule, NightRaid)
offer_interception(rule)
