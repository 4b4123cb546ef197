name: Pacific variants, version 1.0
version-of: pacific-variants
params:
  carrier-first-strike: {cancelled: false, withdraw: false}
  sub-duels: {duels: false}
