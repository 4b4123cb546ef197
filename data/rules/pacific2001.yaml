marines:
  name: Marines
  text: Marines that land from the sea attack at 2, or at 3 with artillery.
  rulings: [Marines that come overland attack as infantry do.]
  modifiers:
    - {stat: attack, units: [marine], mark: seaborne, add: 1}

destroyer-transport:
  name: Destroyer transport
  text: A Japanese destroyer carries one infantry.
  modifiers:
    - {stat: troops, units: [destroyer], powers: [japan], add: 1}

japan-first-turn:
  name: Japan's first turn
  text: In Japan's first turn, Allied defenders hit only on 1. Chinese units are exempt.
  rulings: [AA fire is unchanged.]
  switch: true
  modifiers:
    - {stat: defence, except-powers: [china], first-turn-of: japan, cap: 1, base: true}
