# What players call things. Case, spaces and hyphens do not matter, and neither ids, printed names
# nor regular plurals need listing. A word listed twice means whichever of the two the edition has.
#
# The start of a name, or of a one-word alias of five letters or more, reads if only one unit fits.
# A word listed here always wins over that: `ca` is a cruiser, though it starts `carrier`.
units:
  infantry: [inf, infantryman, infantrymen]
  marine: [mar, mrn]
  mech_infantry: [mech, mec, mechanized, mechanised]
  artillery: [art, arty, rtl, ari]
  tank: [arm, armor, armour, tnk, pz, panzer]
  aa_gun:
    - aa
    - aaa
    - aag
    - aaa gun
    - aa artillery
    - flak
    - anti-air
    - anti-air gun
    - anti-aircraft
    - anti-aircraft gun
    - anti-aircraft artillery
  submarine: [sub, ss, ub, u-boat, u-boot]
  transport: [trn, tran, trans, trans ship, transport ship, trp, trs, tp, tt, ap, transporter]
  destroyer: [dd, des, dest, dst, dstr, zst]
  cruiser: [ca, cru, cr, crs, cruis]
  carrier: [cv, ac, acc, car, fzt, aircraft carrier, air carrier, flattop]
  battleship: [bb, bs, btl, bat, bship]
  fighter: [ftr, fig, fgt, ftg, fgtr, jg, fighter plane]
  tactical_bomber: [tac, tact, tactical, tb, tacb, dive bomber]
  bomber: [bmb, bmr, bom, bomb, bmbr, sb, strat, strt, strategic]

# A word that makes one unit of another, before any spelling of it: `tac bmr` is not two aircraft.
compounds:
  mech_infantry: {before: infantry, words: [mech, mec, mechanized, mechanised]}
  tactical_bomber: {before: bomber, words: [tac, tact, tactical]}
  bomber: {before: bomber, words: [strat, strt, str, strategic]}

# Words for any unit of a domain. They are answered with the choice, never guessed.
domains:
  air: [plane, aircraft, airplane, aeroplane, air]
  sea: [ship, boat, warship]
  land: [troop]

facilities:
  factory: [factory, factories, ic, fac, complex, industrial complex]
  factory_minor:
    [factory, factories, ic, fac, complex, industrial complex,
     minor, minor ic, minor fac, minor complex, minor industrial complex]
  factory_major:
    [factory, factories, ic, fac, complex, industrial complex,
     major, major ic, major fac, major complex, major industrial complex]
  air_base: [ab, airfield]
  naval_base: [nb, harbor, harbour, port]

powers:
  germany: [german, ger, deutschland]
  japan: [japanese, jpn]
  italy: [italian, ita]
  ussr: [russia, russian, rus, soviet, soviet union]
  uk: [britain, great britain, british, brit, gb, england, english, united kingdom]
  us: [usa, america, american, united states, united states of america]
  china: [chinese]
  anzac: []
  france: [french]
  india: [indian]
  australia: [australian, aussie]
