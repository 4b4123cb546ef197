name: Pacific (2001)
powers: [japan, india, australia, us, china]
facilities: [factory, air_base, naval_base]
units:
  infantry: {cost: 3, attack: 1, defence: 2, move: 1}
  marine: {cost: 4, attack: 1, defence: 2, move: 1}
  artillery: {cost: 4, attack: 2, defence: 2, move: 1}
  tank: {cost: 5, attack: 3, defence: 2, move: 2, load: {troops: 2, heavy: 2}}
  aa_gun: {cost: 5, anti-air: 1, move: 1}
  submarine: {cost: 8, attack: 2, defence: 2, move: 2}
  transport: {cost: 8, defence: 1, move: 2, troops: 2, heavy: 2, traits: []}
  destroyer: {cost: 12, attack: 3, defence: 3, move: 2, bombard: 2}
  carrier: {cost: 18, attack: 1, defence: 3, move: 2, deck: 2}
  battleship: {cost: 24, attack: 4, defence: 4, move: 2, bombard: 4, hits: 2}
  fighter: {cost: 12, attack: 3, defence: 4, move: 4}
  bomber: {cost: 15, attack: 4, defence: 1, move: 6}
rules:
  aa-fire: {victim: aimed}
  bombardment: {limit: none}
  carriers: {}
  combined-arms:
    pairs: [{units: [infantry, marine], partners: [artillery]}]
  destroyer-transport: {}
  kamikaze-strikes: {power: japan, zones: [23, 24, 25, 35, 36, 37], targets: not-submarines}
  marines: {}
  one-fight: {}
  patrol: {}
  raid: {cash: true, scorer: japan}
  repair: {when: turn}
  retreat: {}
  submarines: {}
  submerge: {when: after-fire, stopped-by: nothing}
  surprise-strike: {who: attacker}
game-rules:
  japan-first-turn: {}
  raid-escorts: {}
# On when the referee holds the board.
board-rules:
  capitals:
    ceded: [{by: australia, to: india, zones: [Siam, French Indo-China]}]
  china: {recruits: per-valued-territory, anywhere: false}
  convoy-routes: {}
  japan-points: {}
  victory: {}
  bases: {both-ends: true}
  movement: {blockers: all}
  overflight: {}
  production:
    printed-unlimited: true
    sold-to: {marine: [us], factory: [us], air_base: [], naval_base: []}
