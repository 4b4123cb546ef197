name: Pacific 1940 house rules
rules:
  [
    damaged-carrier-defence, safe-harbours, dislodgement, cheap-factories, land-scramble,
    joint-allied-turn, mobile-retreat, strategic-movement, tactical-raids, pooled-raid-aa,
    commerce-raiders, burma-road-aid, victory-points, economic-victory, atomic-bomb, soviet-entry,
    improved-mech, condor-legion, fall-of-france,
  ]
