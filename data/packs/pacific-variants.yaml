name: Pacific variants
rules:
  [
    lean-economy, chinese-economy, china-loans, noncombat-air-bases, no-bombers-at-sea,
    carrier-first-strike, sub-duels, sub-warfare, secret-variants,
  ]
params:
  lean-economy: {australian-limits: false}
  chinese-economy: {cheap: true}
  carrier-first-strike: {cancelled: true, withdraw: true}
  sub-duels: {duels: true}
# These belong to the pack. It draws them in secret, and each can be switched on openly.
variants:
  [
    fortifications, panama-canal, human-torpedoes, occupation, jets, rockets, codebreaking,
    flexible-deployment, super-carriers, fortresses, heavy-bombers, atomic-strike,
  ]
