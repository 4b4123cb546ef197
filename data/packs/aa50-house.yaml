name: Anniversary house rules
rules:
  [
    combat-zones, land-retreats, sea-retreats, coastal-defence, destroyer-bombardment,
    aa-every-round, air-needs-ground, air-needs-carriers, dogfights, air-sub-hunt,
    capital-sub-hunt, sub-surprise, cruiser-asw, ports, port-assault, interception, day-raid,
    night-raid, airfield-strike, port-strike, paradrop, airlift, combat-air-patrol, tokyo-express,
    kamikaze, blitzkrieg, capital-shipyards, no-allied-cargo, half-range, manpower,
    victory-city-muster, chinese-factories, rule-the-waves, invade-america,
  ]
