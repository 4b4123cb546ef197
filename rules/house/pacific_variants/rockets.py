from rules.hooks import Layer, Rule
from rules.missions.kamikaze import HITS_ON, STOCK

rule = Rule(
    "rockets",
    "Rockets",
    "Japan has six more kamikaze attacks, and all hit at 3.",
    needs=("kamikaze",),
    requires=("japan",),
    switch=True,
)

rule.on(STOCK, Layer.ADD)(lambda setting, state, attacks: attacks + 6)
rule.on(HITS_ON, Layer.OVERRIDE)(lambda setting, state, _: 3)
