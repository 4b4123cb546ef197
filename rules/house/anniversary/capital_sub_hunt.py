from rules.hooks import Rule
from rules.house.hunting import RULINGS, hunters

rule = Rule(
    "capital-sub-hunt",
    "Capital ship sub-hunt",
    "Battleships and carriers hit submarines only when sent hunting that round. They then roll "
    "apart, at 2 or their own value if that is lower. Their hits fall only on submarines, and "
    "spare ones are wasted.",
    rulings=RULINGS,
    requires=("submarine",),
    switch=True,
)

hunters(rule, lambda scene, group: group.type in ("battleship", "carrier"), lambda *_: True)
