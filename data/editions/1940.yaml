name: 1940, second edition
powers: [germany, ussr, japan, us, china, uk, italy, anzac, france]
facilities: [factory_minor, factory_major, air_base, naval_base]
features: [convoy disruption, national objectives, victory cities, research]
units:
  infantry: {cost: 3, attack: 1, defence: 2, move: 1}
  mech_infantry: {cost: 4, attack: 1, defence: 2, move: 2}
  artillery: {cost: 4, attack: 2, defence: 2, move: 1}
  tank: {cost: 6, attack: 3, defence: 3, move: 2}
  aa_gun: {cost: 5, anti-air: 1, move: 1, traits: [anti-air, noncombat, defenceless]}
  submarine: {cost: 6, attack: 2, defence: 1, move: 2}
  transport: {cost: 7, move: 2, troops: 2, heavy: 1}
  destroyer: {cost: 8, attack: 2, defence: 2, move: 2}
  cruiser: {cost: 12, attack: 3, defence: 3, move: 2, bombard: 3}
  carrier: {cost: 16, defence: 2, move: 2, deck: 2, hits: 2}
  battleship: {cost: 20, attack: 4, defence: 4, move: 2, bombard: 4, hits: 2}
  fighter: {cost: 10, attack: 3, defence: 4, move: 4}
  tactical_bomber: {cost: 11, attack: 3, defence: 3, move: 4}
  bomber: {cost: 12, attack: 4, defence: 1, move: 6}
rules:
  aa-fire: {shots-per-gun: 3}
  armed-attack: {}
  bombardment: {}
  carriers: {}
  combined-arms:
    pairs:
      - {units: [infantry, mech_infantry], partners: [artillery]}
      - {units: [tactical_bomber], partners: [fighter, tank]}
  damaged-carriers: {}
  defenceless: {}
  kamikaze-strikes: {power: japan, zones: [6, 17, 19, 20, 22, 35]}
  one-fight: {}
  raid:
    aa: built-in
    bonus: 2
    most: {factory_major: 20, factory_minor: 6, air_base: 6, naval_base: 6}
    base-raiders: [bomber, tactical_bomber]
  retreat: {}
  scramble: {}
  submarines: {}
  submerge: {}
  surprise-strike: {}
game-rules:
  national-objectives: {}
  raid-escorts: {bombers: 1, interceptors: 1}
# On when the referee holds the board.
board-rules:
  capitals: {}
  china: {beyond: [Kwangtung, Burma], buys: [infantry], by-road: [artillery], razes: true}
  convoy-disruption: {}
  neutrals: {}
  politics: {}
  victory: {}
  bases: {}
  landing-escort: {}
  movement: {blitz-partners: {mech_infantry: tank}}
  production:
    output: {factory_minor: 3, factory_major: 10}
    least-value: {factory_minor: 2, factory_major: 3}
    islands: [Japan]
    refund: true
# The parameters of rules that are off until a group switches them on.
options:
  technology:
    supported: [infantry, mech_infantry]
    rockets: {from: air_base, range: 4, at: [factory_major, factory_minor, air_base, naval_base]}
    paratroopers: {from: air_base, range: 3, most: 2, shots-per-gun: 3}
    more-output: {factory_major: 2, factory_minor: 1}
    tank-supported: [mech_infantry]
    jets: {attack: 4, dogfight: 3, escort: 2, intercept: 2}
    prices: {battleship: 17, carrier: 13, cruiser: 9, destroyer: 7, transport: 6, submarine: 5}
    more-range: 1
    heavy-bombers: better
