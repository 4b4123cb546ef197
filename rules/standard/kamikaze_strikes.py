from rules.hooks import Param, Rule
from rules.missions.kamikaze import in_enemy_turns

rule = Rule(
    "kamikaze-strikes",
    "Kamikaze strikes",
    "Japan has six strikes a game in the marked sea zones, when the Allies attack there or land "
    "from there. It names all its targets, and then each strike hits at 2. Losses are removed "
    "before the battle, and nothing bombards from that zone. The targets are surface warships; in "
    "Pacific (2001), any ship but a submarine.",
    rulings=(
        "Without orders Japan keeps its strikes.",
        "Strikes with no target named all go for the type that is worth most for each hit.",
        "Strikes aimed at a type that is not there, or that is no target, are kept.",
        "The attacker's own aircraft are in the air, and outlive their carrier.",
    ),
    params={
        "power": Param("", "who has them"),
        "attacks": Param(6, "strikes a game"),
        "hits-on": Param(2, "what they hit on"),
        "zones": Param((), "the sea zones' numbers"),
        "targets": Param("surface-warships", "what they may strike"),
        "aimed": Param(True, "whether targets are named before the dice"),
    },
)

in_enemy_turns(rule)
