from rules.hooks import Param, Rule, Setting
from rules.missions.scrambling import OfferScramble, decision
from rules.requests import Task
from rules.state import State
from rules.turn.decisions import DECISIONS, Decision
from rules.turn.hooks import ANSWERED
from rules.turn.muster import landings

rule = Rule(
    "scramble",
    "Scramble",
    "Up to three fighters or tactical bombers from each working air base may join the defence of "
    "an adjacent sea zone, against an attack on ships or a landing from it. That makes a sea "
    "battle, so it stops bombardment. They cannot retreat.",
    rulings=(
        "Without orders, aircraft on record scramble if their base is not attacked and the "
        "defence is then at least as strong as the attack.",
        "A number given for one sea zone is the defender's word that he has that many. A general "
        "order moves only aircraft on record.",
        "The power under attack decides for its allies' aircraft too.",
        "Submarines and transports that a landing had ignored join the battle.",
        "The attacker's ships there are those he has declared, and the transports that he needs.",
    ),
    params={"each": Param(3, "the most aircraft from one base")},
)


def _chances(state: State) -> dict[str, str]:
    """Each sea zone to scramble to, with the power that decides."""
    assert state.turn is not None
    against = {attack.zone: attack.against for attack in state.turn.attacks}
    battles = {a.zone: a.against for a in state.turn.attacks if a.sea and a.defenders}
    return {sea: against[beach] for sea, beach in landings(state).items()} | battles


@rule.on(DECISIONS)
def card(setting: Setting, state: State, found: tuple[Decision, ...]) -> tuple[Decision, ...]:
    offers = (
        decision(state, *chance, setting.params["each"]) for chance in _chances(state).items()
    )
    return (*found, *filter(None, offers))


@rule.on(ANSWERED)
def plan(setting: Setting, state: State, tasks: tuple[Task, ...]) -> tuple[Task, ...]:
    each = setting.params["each"]
    return (*tasks, *(OfferScramble(rule.id, *chance, each) for chance in _chances(state).items()))
