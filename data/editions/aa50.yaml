name: Anniversary
powers: [germany, ussr, japan, uk, italy, us, china]
facilities: [factory]
features: [national objectives, victory cities, research, straits that can be closed]
units:
  infantry: {cost: 3, attack: 1, defence: 2, move: 1}
  artillery: {cost: 4, attack: 2, defence: 2, move: 1}
  tank: {cost: 5, attack: 3, defence: 3, move: 2}
  aa_gun: {cost: 6, anti-air: 1, move: 1}
  submarine: {cost: 6, attack: 2, defence: 1, move: 2}
  transport: {cost: 7, move: 2, troops: 2, heavy: 1}
  destroyer: {cost: 8, attack: 2, defence: 2, move: 2}
  cruiser: {cost: 12, attack: 3, defence: 3, move: 2, bombard: 3}
  carrier: {cost: 14, attack: 1, defence: 2, move: 2, deck: 2}
  battleship: {cost: 20, attack: 4, defence: 4, move: 2, bombard: 4, hits: 2}
  fighter: {cost: 10, attack: 3, defence: 4, move: 4}
  bomber: {cost: 12, attack: 4, defence: 1, move: 6}
rules:
  aa-fire: {victim: aimed}
  bombardment: {}
  carriers: {}
  combined-arms:
    pairs: [{units: [infantry], partners: [artillery]}]
  defenceless: {}
  one-fight: {}
  raid: {first: aa}
  repair: {when: battle}
  retreat: {}
  submarines: {}
  submerge: {}
  surprise-strike: {}
# On in a game unless the group switches them off; off in a single battle unless named.
game-rules:
  national-objectives: {}
  raid-escorts: {}
# On when the referee holds the board.
board-rules:
  capitals: {}
  china: {beyond: [Kwangtung], recruits: per-two-territories, counted-by: us, crowd: 3}
  victory: {}
  movement: {}
  production: {}
# The parameters of rules that are off until a group switches them on.
options:
  technology:
    keeps-dice: true
    supported: [infantry]
    rockets: {from: aa_gun, range: 3, at: [factory], most: 1}
    more-output: {factory: 2}
    least-value: 3
    riders: [infantry]
    jets: {attack: 4, dogfight: 3, escort: 2}
    prices: {battleship: 17, carrier: 11, cruiser: 10, destroyer: 7, transport: 6, submarine: 5}
    more-range: 2
