name: Pacific 1940 house rules
rules:
  [
    damaged-carrier-defence, safe-harbours, dislodgement, land-scramble, mobile-retreat,
    tactical-raids, pooled-raid-aa, improved-mech,
  ]
