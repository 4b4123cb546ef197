# What each unit is in every edition, in the order that reports list them. An edition gives the
# numbers, and may replace any key here.
#
# `load` is the room a unit takes aboard; a ship's room is its stats `troops`, `heavy` and `deck`.
# `dogfight` is what an aircraft hits on in the house rules' air fights.
infantry: {name: infantry, plural: infantry, domain: land, load: {troops: 1}}
marine: {name: marine, plural: marines, domain: land, load: {troops: 1, heavy: 1}}
mech_infantry:
  {name: mechanized infantry, plural: mechanized infantry, domain: land, load: {troops: 1, heavy: 1}}
artillery: {name: artillery, plural: artillery, domain: land, load: {troops: 1, heavy: 1}}
tank: {name: tank, plural: tanks, domain: land, load: {troops: 1, heavy: 1}, blitz: 1}
aa_gun:
  name: AA gun
  plural: AA guns
  domain: land
  load: {troops: 1, heavy: 1}
  traits: [anti-air, noncombat, infrastructure]
submarine: {name: submarine, plural: submarines, domain: sea, traits: [submarine]}
transport: {name: transport, plural: transports, domain: sea, traits: [defenceless, lost-last]}
destroyer: {name: destroyer, plural: destroyers, domain: sea, traits: [surface, anti-submarine]}
cruiser: {name: cruiser, plural: cruisers, domain: sea, traits: [surface]}
carrier: {name: carrier, plural: carriers, domain: sea, traits: [surface]}
battleship: {name: battleship, plural: battleships, domain: sea, traits: [surface]}
fighter: {name: fighter, plural: fighters, domain: air, load: {deck: 1}, dogfight: 2, traits: [fighter]}
tactical_bomber:
  {name: tactical bomber, plural: tactical bombers, domain: air, load: {deck: 1}, dogfight: 1}
bomber: {name: bomber, plural: bombers, domain: air, dogfight: 1, traits: [bomber]}
