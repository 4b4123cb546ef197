"""The mission that carries the atomic bomb."""

from rules.campaign.position import turn_of
from rules.errors import Illegal
from rules.house.pacific_1940.atomic_blast import Drop
from rules.house.pacific_1940.atomic_bomb import JAPAN, MAJOR, STOCK, US, add, in_hand, rule
from rules.missions.air_fight import Flak, Intercept, offer_interception
from rules.missions.damage import Bomb
from rules.missions.raids import Raid
from rules.play import Play
from rules.requests import Task
from rules.standard.raid import AIR_BATTLE, escorts
from rules.state import Attack, Mission, State
from rules.turn.missions import adds
from rules.units import size
from rules.wording import counted


class AtomicRaid(Raid):
    aliases = ("atom bomb", "a-bomb", "nuke")

    def defender(self, state: State, zone: str) -> str:
        return JAPAN

    def targets(self, state: State, unit: str) -> tuple[str, ...]:
        return (MAJOR,) * ("bomber" in state.ruleset.units[unit].traits)

    def check(self, state: State, attack: Attack, mission: Mission) -> tuple[Mission, ...]:
        first, bombs = self.setting.params["round"], in_hand(self.setting, state)
        if turn_of(state).power != US:
            raise Illegal("Only the US has atomic bombs. Fly a raid instead.")
        if state.round < first and not bombs:
            raise Illegal(f"The US gains its first bomb in round {first}. Fly a raid instead.")
        if state.owner(attack.zone) not in ((JAPAN,) if state.board.places else (JAPAN, "")):
            raise Illegal(f"Japan does not hold {attack.zone}. Name a major Japanese factory.")
        if not all(state.ruleset.has(group, "bomber") for group in mission.units):
            raise Illegal("Only bombers carry the bomb. Fighters go in escorts:.")
        if mission.escorts and state.ruleset.apply(AIR_BATTLE, state, None) is None:
            raise Illegal(f"This game has no escorts. Leave them out, or switch {escorts.id} on.")
        if size(mission.units) > bombs:
            raise Illegal(
                f"Each bomber carries a bomb, and the US has {counted(bombs, 'bomb')} left. "
                "Send the others on a raid."
            )
        return super().check(state, attack, mission)

    def steps(self, state: State) -> list[Task]:
        fight = state.ruleset.apply(AIR_BATTLE, state, None)
        return [*([Intercept(fight)] if fight else []), Flak()]

    def bomb(self, facility: str) -> Bomb:
        return Drop(facility)

    def fly(self, play: Play, attack: Attack, missions: tuple[Mission, ...]) -> None:
        add(play, STOCK, -sum(size(mission.units) for mission in missions))
        super().fly(play, attack, missions)


adds(rule, AtomicRaid)
offer_interception(escorts, rule.id, spends=True)
