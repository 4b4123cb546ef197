"""The two rules in words. Their effects are in the modules beside this one."""

from typing import Any

from rules.errors import Illegal
from rules.hooks import Param, Rule
from rules.state import State

OFFICERS = Rule(
    "officers",
    "Officers",
    "An officer belongs to a power's army or navy. He is no unit. Ranks 1 to 3 have that many "
    "command points for their own zone; an officer with stars has a point and a zone of reach for "
    "each star. An army officer's reach crosses at most two sea zones, a navy officer's one "
    "territory.\n"
    "Before any battle of a turn the attacker allots points, then the defenders. A battle takes "
    "them from at most one starred and one unstarred officer. A point re-rolls one die, and is "
    "back for the next power's turn.\n"
    "An officer moves one zone a turn, never starting a battle alone, or flies up to 7 zones "
    "between friendly air bases in non-combat.\n"
    "When all friendly units in his zone are destroyed he rolls: 1-2 he withdraws, or dies with "
    "nowhere to go; 3-4 he is captured; 5-6 he is dead.\n"
    "A battle earns one award if it completes a national objective; destroys the enemy's last "
    "land, sea or air units within two zones; holds or retakes an original border territory; "
    "takes or holds a factory, base or victory city; or beats four or more units without loss. "
    "An officer who gave it points rises a rank. If none did, a new one is made at the lower of "
    "two dice. A landing's award for a factory or base may go to the navy.\n"
    "A power has one 5-star general and one 5-star admiral in each theatre, and one 6-star, who "
    "stays at its capital.",
    rulings=(
        "A point re-rolls a miss of the officer's own power, AA fire and bombardment included. "
        "The new face stands, and another point may re-roll it.",
        "The best unstarred officer where an attack starts goes along, unless told to stay.",
        "Officers go along with retreating units. An army officer may ride a transport, or a "
        "warship that carries troops. On the board he stays aboard when the last one sails.",
        "He also rolls if he is alone when his territory is taken or ships attack his sea zone, "
        "or if his power's last transport there sinks. His points in the turn's later battles "
        "lapse if he is captured or dead.",
        "In a second /fight of one turn the attacker's starred officers give no points, and "
        "he may not attack within reach of a defender who has allotted his.",
        "A territory is held only if some of its defenders survive. A border territory is one "
        "that touched an enemy's at set-up.",
        "Allotted points count for promotion even if unspent, and an unopposed conquest is a "
        "battle. A new officer needs his side to hold the zone, or at sea to have ships there.",
        "An award left unanswered is taken in its power's next turn. A Colonel who is promoted "
        "trades his points at once, even those he has allotted.",
        "Points are for battles, and not for missions.",
        "A captive keeps his place in the limits. The open board is one theatre and has no "
        "capitals, so no 6-star.",
        "The 5-star limit is per power. A new 6-star needs a free capital, and an admiral one "
        "with a coast. One who is driven from it returns when it is freed.",
    ),
    params={
        "limit": Param(
            "per-power",
            "who shares a battle's one starred and one unstarred officer",
            choices=("per-power", "per-side"),
        ),
        "enemy-zones-bridged": Param(
            "unlimited",
            "how many enemy or neutral zones an officer's reach may cross",
            choices=("unlimited",),
            between=(0, 5),
        ),
    },
    conflicts=("no-luck", "no-luck-carry"),
    switch=True,
    sees=(),
)

CAMPS = Rule(
    "pow-camps",
    "POW camps",
    "A captured officer goes to a camp in any territory that his captor controls. A new camp gets "
    "a free infantry as its guard. A power has at most three, one to a territory. Prisoners may "
    "move between camps in non-combat, but a camp keeps at least one.\n"
    "The guard defends like any infantry. If he leaves or dies, or the territory falls, everyone "
    "in the camp goes free. Captors may offer exchanges, which the other side accepts or not.",
    rulings=(
        "The guard is the last infantry lost, unless his owner says otherwise. Declared "
        "defenders include him.",
        "A camp emptied by an exchange closes, and its guard is removed. No exchange is made "
        "while one of its camps is under attack.",
        "A freed officer appears in the camp's territory if it is now friendly, else in the "
        "nearest friendly zone of his branch. A navy officer always goes to sea.",
        "A captor with no territory lets the captive go, and so does a neutral.",
        "On the board any infantry of the captor's will do as the guard. A camp must have one "
        "when each move phase ends.",
    ),
    needs=(OFFICERS.id,),
    table="The referee keeps the camps and adds each guard to the defence. The summary says where "
    "to place or remove one.",
    switch=True,
)


def params(state: State, rule: Rule) -> dict[str, Any]:
    """The rule's parameters in this game. Raises `Illegal` if the game is played without it."""
    for setting in state.ruleset.rules:
        if setting.id == rule.id:
            return setting.params
    raise Illegal(f"This game is played without {rule.id}. Switch it on with /rules on {rule.id}.")
