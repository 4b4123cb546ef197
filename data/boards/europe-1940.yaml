name: Europe 1940
edition: "1940"
map: "1940"
theatre: europe
powers: [germany, ussr, us, uk, italy, france]
cash: {germany: 30, ussr: 28, us: 35, uk: 29, italy: 10, france: 17}
capitals:
  germany: Germany
  ussr: Russia
  us: Eastern United States
  uk: United Kingdom
  italy: Southern Italy
  france: France
objectives: [germany-soviet-trade, germany-soviet-cities, germany-caucasus, germany-egypt,
  germany-iron-ore, germany-oil, ussr-lend-lease, ussr-advance, ussr-berlin, ussr-novosibirsk,
  us-east-and-centre, us-caribbean, uk-empire, italy-mediterranean, italy-empire,
  italy-north-africa, italy-oil, france-liberation]
victory:
  - side: axis
    text: The Axis holds 8 victory cities in Europe, with Berlin or Rome.
    cities: 8
    theatre: europe
    one-of: [Germany, Southern Italy]
  - side: allies
    text: The Allies hold Berlin and Rome, and a capital of their own.
    hold: [Germany, Southern Italy]
    one-of: [Eastern United States, France, Russia, United Kingdom]

# Global's position, but for what follows. ANZAC does not play, so its units are left out.
position: global-1940
neutrals: {Suriname: strict}
facilities:
  Central United States: [factory_major]
  Eastern United States: [factory_major, air_base, naval_base]
setup:
  uk:
    Egypt: {infantry: 2, mech_infantry: 1, artillery: 1}
