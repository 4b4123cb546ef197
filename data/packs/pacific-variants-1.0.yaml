name: Pacific variants, version 1.0
version-of: pacific-variants
params:
  lean-economy: {australian-limits: true}
  chinese-economy: {cheap: false}
  carrier-first-strike: {cancelled: false, withdraw: false}
  sub-duels: {duels: false}
