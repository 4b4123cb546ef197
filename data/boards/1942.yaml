name: 1942, second edition
edition: "1942"
map: "1942"
powers: [ussr, germany, uk, japan, us]
cash: {ussr: 24, germany: 41, uk: 31, japan: 30, us: 42}
capitals:
  germany: Germany
  ussr: Russia
  japan: Japan
  uk: United Kingdom
  us: Eastern United States
victory:
  - {side: axis, cities: 9, at-round-end: true}
  - {side: allies, cities: 10, at-round-end: true}

owners:
  ussr: [Archangel, Buryatia S.S.R., Caucasus, Evenki National Okrug, Karelia S.S.R., Kazakh S.S.R.,
    Novosibirsk, Russia, Soviet Far East, Vologda, Yakut S.S.R.]
  germany: [Algeria, Baltic States, Belorussia, Bulgaria Romania, Finland, France, Germany, Italy,
    Libya, Morocco, Northwestern Europe, Norway, Poland, Southern Europe, Ukraine S.S.R.,
    West Russia]
  uk: [Anglo-Egyptian Sudan, Belgian Congo, Burma, Eastern Australia, Eastern Canada, Egypt,
    French Equatorial Africa, French Madagascar, French West Africa, Gibraltar, Iceland, India,
    Italian East Africa, New Zealand, Persia, Rhodesia, Trans-Jordan, Union of South Africa,
    United Kingdom, Western Australia, Western Canada]
  japan: [Borneo, Caroline Islands, East Indies, Formosa, French Indo-China Thailand, Iwo Jima,
    Japan, Kiangsu, Kwangtung, Malaya, Manchuria, New Guinea, Okinawa, Philippine Islands,
    Solomon Islands, Wake Island]
  us: [Alaska, Anhwei, Brazil, Central America, Central United States, East Mexico,
    Eastern United States, Greenland, Hawaiian Islands, Mexico, Midway, Sinkiang, Szechwan,
    West Indies, Western United States, Yunnan]

facilities:
  Caucasus: [factory]
  Eastern United States: [factory]
  Germany: [factory]
  India: [factory]
  Italy: [factory]
  Japan: [factory]
  Karelia S.S.R.: [factory]
  Russia: [factory]
  United Kingdom: [factory]
  Western United States: [factory]

setup:
  ussr:
    Archangel: {infantry: 1, tank: 1}
    Buryatia S.S.R.: {infantry: 2}
    Caucasus: {infantry: 3, artillery: 1, tank: 1, aa_gun: 1}
    Evenki National Okrug: {infantry: 2}
    Karelia S.S.R.: {infantry: 4, artillery: 1, fighter: 1}
    Kazakh S.S.R.: {infantry: 1}
    Novosibirsk: {infantry: 1}
    Russia: {infantry: 4, artillery: 1, tank: 2, aa_gun: 1, fighter: 1}
    Soviet Far East: {infantry: 2}
    Yakut S.S.R.: {infantry: 1}
    4: {submarine: 1}
  germany:
    Algeria: {infantry: 1, artillery: 1}
    Baltic States: {infantry: 1, tank: 1}
    Belorussia: {infantry: 3}
    Bulgaria Romania: {infantry: 2, tank: 1, fighter: 1}
    Finland: {infantry: 3}
    France: {infantry: 1, tank: 2, aa_gun: 1}
    Germany: {infantry: 3, tank: 2, aa_gun: 1, fighter: 1, bomber: 1}
    Italy: {infantry: 1, tank: 1, aa_gun: 1}
    Libya: {infantry: 1, tank: 1}
    Morocco: {infantry: 1}
    Northwestern Europe: {infantry: 1, tank: 1, fighter: 1}
    Norway: {infantry: 2, fighter: 1}
    Poland: {infantry: 2, tank: 1, fighter: 1}
    Southern Europe: {infantry: 1, artillery: 1}
    Ukraine S.S.R.: {infantry: 3, artillery: 1, tank: 1, fighter: 1}
    West Russia: {infantry: 3, artillery: 1, tank: 1}
    5: {submarine: 2, transport: 1, cruiser: 1}
    9: {submarine: 2}
    15: {transport: 1, battleship: 1}
  uk:
    Burma: {infantry: 1}
    Eastern Australia: {infantry: 2}
    Eastern Canada: {tank: 1}
    Egypt: {infantry: 1, artillery: 1, tank: 1, fighter: 1}
    India: {infantry: 3, aa_gun: 1}
    New Zealand: {infantry: 1}
    Persia: {infantry: 1}
    Trans-Jordan: {infantry: 1}
    Union of South Africa: {infantry: 1}
    United Kingdom: {infantry: 2, artillery: 1, tank: 1, aa_gun: 1, fighter: 2, bomber: 1}
    Western Australia: {infantry: 1}
    Western Canada: {infantry: 1}
    7: {transport: 1, battleship: 1}
    10: {transport: 1, destroyer: 1}
    14: {cruiser: 1}
    17: {destroyer: 1}
    35: {fighter: 1, transport: 1, cruiser: 1, carrier: 1}
    39: {submarine: 1, transport: 1, cruiser: 1}
  japan:
    Borneo: {infantry: 1}
    Caroline Islands: {infantry: 1}
    East Indies: {infantry: 2}
    French Indo-China Thailand: {infantry: 2, artillery: 1, fighter: 1}
    Iwo Jima: {infantry: 1}
    Japan: {infantry: 4, artillery: 1, tank: 1, aa_gun: 1, fighter: 1, bomber: 1}
    Kiangsu: {infantry: 4}
    Kwangtung: {infantry: 1, artillery: 1}
    Malaya: {infantry: 1}
    Manchuria: {infantry: 3, fighter: 1}
    New Guinea: {infantry: 1}
    Okinawa: {infantry: 1}
    Philippine Islands: {infantry: 1, artillery: 1}
    Solomon Islands: {infantry: 1}
    Wake Island: {infantry: 1}
    37: {fighter: 2, carrier: 1, battleship: 1}
    44: {submarine: 1}
    50: {fighter: 1, cruiser: 1, carrier: 1}
    60: {transport: 1, destroyer: 1, battleship: 1}
    61: {transport: 1, destroyer: 1}
  us:
    Alaska: {infantry: 1}
    Anhwei: {infantry: 2}
    Central United States: {infantry: 1}
    Eastern United States: {infantry: 2, artillery: 1, tank: 1, aa_gun: 1, fighter: 1, bomber: 1}
    Hawaiian Islands: {infantry: 1, fighter: 1}
    Midway: {infantry: 1}
    Szechwan: {infantry: 2, fighter: 1}
    Western United States: {infantry: 2, aa_gun: 1, fighter: 1}
    Yunnan: {infantry: 2}
    11: {transport: 2, destroyer: 1}
    19: {cruiser: 1}
    53: {fighter: 1, submarine: 1, destroyer: 1, carrier: 1}
    56: {transport: 1, destroyer: 1, battleship: 1}
