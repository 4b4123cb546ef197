human-torpedoes:
  name: Human torpedoes
  text: Japanese submarines attack at 3.
  requires: [japan]
  switch: true
  modifiers:
    - {stat: attack, units: [submarine], powers: [japan], set: 3}

jets:
  name: Jets
  text: Japanese fighters defend at 5, and at 3 against raids.
  conflicts: [dogfights, day-raid, night-raid]
  requires: [japan]
  switch: true
  modifiers:
    - {stat: defence, units: [fighter], powers: [japan], set: 5}
    - {stat: intercept, units: [fighter], powers: [japan], set: 3}

super-carriers:
  name: Super carriers
  text: US carriers hold three fighters and take two hits.
  rulings: [They are repaired when battleships are.]
  requires: [us]
  switch: true
  modifiers:
    - {stat: deck, units: [carrier], powers: [us], set: 3}
    - {stat: hits, units: [carrier], powers: [us], set: 2}

fortresses:
  name: Fortresses
  text: Defenders of Malaya or Hong Kong hit at 4, even in Japan's first turn.
  rulings:
    - Allied land and air units do, AA fire aside. Ships in port do not.
    - Hong Kong is Kwangtung on the boards that lack it. A single battle is in neither place.
  switch: true
  modifiers:
    - stat: defence
      side: allies
      except-units: [aa_gun, submarine, transport, destroyer, cruiser, carrier, battleship]
      zones: [Malaya, Hong Kong, Kwangtung]
      set: 4
