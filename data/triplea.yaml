# TripleA's unit options that a printed rule of ours plays, for these units of the edition. On any
# other unit, or in an edition without the rule, the importer lists the option as left out.
abilities:
  airattack: {rule: raid-escorts, units: [fighter, tactical_bomber, bomber]}
  airdefense: {rule: raid-escorts, units: [fighter]}
  artillery: {rule: combined-arms, units: [artillery]}
  artillerysupportable: {rule: combined-arms, units: [infantry, marine, mech_infantry]}
  blockade:
    rule: convoy-disruption
    units: [submarine, destroyer, cruiser, carrier, battleship, fighter, tactical_bomber]
  bombingbonus: {rule: raid, units: [bomber, tactical_bomber]}
  bombingmaxdiesides: {rule: raid, units: [bomber, tactical_bomber]}
  bombingtargets: {rule: raid, units: [tactical_bomber]}
  canescort: {rule: raid-escorts, units: [fighter]}
  canintercept: {rule: raid-escorts, units: [fighter]}
  cannotmoveduringcombatmove: {rule: movement, units: [aa_gun]}
  canscramble: {rule: scramble, units: [fighter, tactical_bomber]}
  isaa: {rule: aa-fire, units: [aa_gun]}
  isaaforcombatonly: {rule: aa-fire, units: [aa_gun]}
  isaamovement: {rule: movement, units: [aa_gun]}
  ismarine: {rule: marines, units: [marine]}
  isstrategicbomber: {rule: raid, units: [bomber, tactical_bomber]}
  maxaaattacks: {rule: aa-fire, units: [aa_gun]}
  maxscrambledistance: {rule: scramble, units: [fighter, tactical_bomber]}
  receivesabilitywhenwith: {rule: movement, units: [mech_infantry]}
  whencombatdamaged: {rule: damaged-carriers, units: [carrier]}

# These matter only with TripleA's technology, or to its way of sharing a turn.
idle: [isinfantry, isairtransport, isairtransportable, islandtransport, islandtransportable,
  isrocket, canbegivenbyterritoryto]

facilities: {harbour: naval_base, harbor: naval_base, factoryupgrade: factory_major}

# A map's sign that it plays one of the rules in map-bound.yaml: an option of a player or a zone.
keeps:
  china: {power: china, options: [movementrestrictionterritories, placementincapitalrestricted]}
  japan-first-turn: {power: japan, options: [dominatingfirstroundattack]}
  japan-points: {power: japan, options: [vps]}
  kamikaze-strikes: {power: japan, options: [suicideattackresources, kamikazezone]}
