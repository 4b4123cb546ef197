name: 1942, second edition
powers: [ussr, germany, uk, japan, us]
facilities: [factory]
features: [victory cities, straits that can be closed]
units:
  infantry: {cost: 3, attack: 1, defence: 2, move: 1}
  artillery: {cost: 4, attack: 2, defence: 2, move: 1}
  tank: {cost: 6, attack: 3, defence: 3, move: 2}
  aa_gun: {cost: 5, anti-air: 1, move: 1, traits: [anti-air, noncombat, defenceless]}
  submarine: {cost: 6, attack: 2, defence: 1, move: 2}
  transport: {cost: 7, move: 2, troops: 2, heavy: 1}
  destroyer: {cost: 8, attack: 2, defence: 2, move: 2}
  cruiser: {cost: 12, attack: 3, defence: 3, move: 2, bombard: 3}
  carrier: {cost: 14, attack: 1, defence: 2, move: 2, deck: 2}
  battleship: {cost: 20, attack: 4, defence: 4, move: 2, bombard: 4, hits: 2}
  fighter: {cost: 10, attack: 3, defence: 4, move: 4}
  bomber: {cost: 12, attack: 4, defence: 1, move: 6}
rules:
  aa-fire: {shots-per-gun: 3}
  bombardment: {}
  carriers: {}
  combined-arms:
    pairs: [{units: [infantry], partners: [artillery]}]
  defenceless: {}
  one-fight: {}
  raid: {aa: built-in}
  repair: {when: battle}
  retreat: {}
  submarines: {}
  submerge: {}
  surprise-strike: {}
game-rules:
  raid-escorts: {bombers: 1, raiders-first: true}
# On when the referee holds the board.
board-rules:
  capitals: {}
  victory: {}
  movement: {}
  production: {}
# The parameters of rules that are off until a group switches them on.
options:
  turkish-straits: {zones: [16]}
