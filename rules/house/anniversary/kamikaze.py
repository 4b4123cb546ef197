from rules.campaign.hooks import AFTER_BATTLES, BUSY
from rules.campaign.position import foes, turn_of
from rules.errors import Illegal
from rules.hooks import Layer, Param, Rule, Setting
from rules.missions.kamikaze import KAMIKAZE, Strikes, aimed, in_enemy_turns, left, zones
from rules.play import Play
from rules.requests import Task
from rules.standing import amend_orders, book
from rules.state import Attack, Mission, State
from rules.turn.fighting import FINISHED
from rules.turn.hooks import BEFORE_BATTLES
from rules.turn.missions import Kind, adds
from rules.turn.muster import landings
from rules.wording import listed

rule = Rule(
    "kamikaze",
    "Kamikaze",
    "Japan has six attacks a game, on any hostile ship in sea zones 58 to 63. They are declared in "
    "the combat move and resolved before any other combat. Each hits at 2, and Japan assigns the "
    "hits.",
    rulings=(
        "In its own turn Japan declares them with /mission. In an enemy's turn it answers on its "
        "card, against ships that attack or land troops there, and nothing then bombards.",
        "Ships that only lie there are struck in an enemy's turn by an order left for their zone, "
        "as in /orders zone:sz60 kamikaze 2. Nobody's turn waits for that.",
        "Without orders Japan keeps them. Aircraft that could fight outlive their carrier.",
        "This replaces an edition's own kamikaze.",
    ),
    params={
        "attacks": Param(6, "attacks a game", between=(0, 99)),
        "zones": Param((58, 59, 60, 61, 62, 63), "where they strike", home="aa50"),
        "power": Param("japan", "who has them"),
        "hits-on": Param(2, "what they hit on"),
        "targets": Param("all", "what they may strike"),
        "aimed": Param(False, "whether targets are named before the dice"),
    },
    replaces=("kamikaze-strikes",),
    requires=("japan",),
    switch=True,
)


class Strike(Kind):
    at_sea = counted = True
    turn = 0

    def check(self, state: State, attack: Attack, mission: Mission) -> tuple[Mission, ...]:
        assert state.turn is not None
        params = self.setting.params
        if state.turn.power != params["power"]:
            raise Illegal("Only Japan has kamikaze. In an enemy's turn they are on its card.")
        if attack.zone not in zones(params):
            where = f"only in {listed(zones(params))}" if params["zones"] else "nowhere yet"
            raise Illegal(f"Kamikaze strike {where}. /rules set changes the list.")
        planned = sum(m.count for a in state.turn.targets for m in a.missions if m.kind == self.id)
        if not 0 < mission.count <= (stock := left(state, params) - planned):
            way = f"Declare from 1 to {stock}." if stock else "See /game status."
            raise Illegal(f"Japan has {stock} kamikaze left to declare. {way}")
        return (mission,)

    def fly(self, play: Play, attack: Attack, missions: tuple[Mission, ...]) -> None:
        count = sum(mission.count for mission in missions)
        play.push(Strikes(self.setting, attack.zone, attack.against, (("", count),)))


adds(rule, Strike)
in_enemy_turns(rule)


@rule.on(BUSY)
def can_strike(setting: Setting, about: tuple[State, str], busy: bool) -> bool:
    state, power = about
    ready = power == setting.params["power"] and left(state, setting.params)
    if busy or not ready or turn_of(state).phase != "combat_move":
        return busy
    return any(foes(state, power, z) for z in zones(setting.params) if z in state.board.places)


@rule.on(BEFORE_BATTLES, Layer.ADD)
def at_anchor(setting: Setting, state: State, tasks: tuple[Task, ...]) -> tuple[Task, ...]:
    """The zones where ships attack or land troops are on Japan's card. These are the others."""
    turn, power = turn_of(state), setting.params["power"]
    if not any(state.at_war(power, mover) for mover in turn.movers):
        return tasks
    quiet = (z for z in zones(setting.params) if not turn.attack(z) and z not in landings(state))
    told = book(state, power).battles
    return (*tasks, *(Pounce(setting, z) for z in quiet if z in told and told[z].on(KAMIKAZE)))


@rule.on(AFTER_BATTLES)
def no_battles(setting: Setting, state: State, tasks: tuple[Task, ...]) -> tuple[Task, ...]:
    turn = turn_of(state)
    return tasks if turn.fought or turn.raided else at_anchor(setting, state, tasks)


class Pounce(Task, frozen=True, tag="kamikaze-pounce"):
    setting: Setting
    zone: str

    def run(self, play: Play) -> None:
        state, params = play.state, self.setting.params
        orders = book(state, params["power"]).battles[self.zone]
        ships = [
            g for g in foes(state, params["power"], self.zone) if play.ruleset.domain(g) == "sea"
        ]
        if ships and (aims := aimed(orders.on(KAMIKAZE), ships, left(state, params))):
            others = tuple(commit for commit in orders.commits if commit.word != KAMIKAZE)
            amend_orders(play, params["power"], self.zone, commits=others)
            after = play.ruleset.apply(FINISHED, (state, self.zone), ())
            play.push(Strikes(self.setting, self.zone, ships[0].owner, aims), *after)
