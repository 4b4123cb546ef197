name: Pacific variants
rules: [no-bombers-at-sea, carrier-first-strike, sub-duels, sub-warfare]
params:
  carrier-first-strike: {cancelled: true, withdraw: true}
  sub-duels: {duels: true}
# These belong to the pack, and are switched on one by one.
variants:
  [
    fortifications, human-torpedoes, jets, rockets, codebreaking, super-carriers, fortresses,
    heavy-bombers,
  ]
