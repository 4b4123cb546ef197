name: Anniversary, 1942
edition: aa50
map: aa50
powers: [japan, ussr, germany, uk, italy, us, china]
cash: {japan: 31, ussr: 24, germany: 37, uk: 31, italy: 10, us: 38, china: 0}
unpaid: [china]
capitals:
  germany: Germany
  ussr: Russia
  japan: Japan
  uk: United Kingdom
  italy: Italy
  us: Eastern United States
victory:
  - {side: axis, cities: 15, at-round-end: true}
  - {side: allies, cities: 15, at-round-end: true}

owners:
  japan: [Borneo, Burma, Caroline Islands, East Indies, Formosa, French Indo-China Thailand,
    Iwo Jima, Japan, Kiangsu, Kwangtung, Manchuria, New Guinea, Okinawa, Philippine Islands,
    Solomon Islands, Wake Island]
  ussr: [Archangel, Buryatia S.S.R., Caucasus, Evenki National Okrug, Karelia S.S.R., Kazakh S.S.R.,
    Novosibirsk, Russia, Soviet Far East, Stanovoj Chrebet, Urals, Yakut S.S.R.]
  germany: [Baltic States, Belorussia, Bulgaria Romania, Czechoslovakia Hungary, East Poland,
    Eastern Ukraine, Finland, France, Germany, Morocco Algeria, Northwestern Europe, Norway, Poland,
    Ukraine]
  uk: [Anglo-Egypt Sudan, Australia, Belgian Congo, Eastern Canada, Egypt, French Equatorial Africa,
    French Madagascar, French West Africa, Gibraltar, Iceland, India, Italian Africa, New Zealand,
    Persia, Rhodesia, Trans-Jordan, Union of South Africa, United Kingdom, Western Canada]
  italy: [Balkans, Italy, Libya]
  us: [Alaska, Brazil, Central United States, Eastern United States, Greenland, Hawaiian Islands,
    Mexico, Midway, Panama, West Indies, Western United States]
  china: [Chinghai, Fukien, Hupeh, Ningxia, Sikang, Suiyuan, Yunnan]
originals:
  china: [Kiangsu, Manchuria]

facilities:
  Caucasus: [factory]
  Eastern United States: [factory]
  Germany: [factory]
  Italy: [factory]
  Japan: [factory]
  Karelia S.S.R.: [factory]
  Russia: [factory]
  United Kingdom: [factory]
  Western United States: [factory]

setup:
  japan:
    Borneo: {infantry: 1}
    Burma: {infantry: 1}
    Caroline Islands: {infantry: 1}
    East Indies: {infantry: 1}
    Formosa: {fighter: 1}
    French Indo-China Thailand: {infantry: 2, fighter: 1}
    Iwo Jima: {infantry: 1}
    Japan: {infantry: 4, artillery: 1, tank: 1, aa_gun: 1, fighter: 1, bomber: 1}
    Kiangsu: {infantry: 3}
    Kwangtung: {infantry: 1}
    Manchuria: {infantry: 2, fighter: 1}
    New Guinea: {infantry: 1}
    Okinawa: {infantry: 1}
    Philippine Islands: {infantry: 2}
    Solomon Islands: {infantry: 1}
    Wake Island: {infantry: 1}
    38: {fighter: 2, carrier: 1, battleship: 1}
    46: {submarine: 1}
    50: {cruiser: 1}
    51: {fighter: 1, destroyer: 1, carrier: 1}
    62: {transport: 1, battleship: 1}
  ussr:
    Archangel: {infantry: 3, tank: 1}
    Buryatia S.S.R.: {infantry: 3}
    Caucasus: {infantry: 3, artillery: 1, tank: 1, aa_gun: 1}
    Evenki National Okrug: {infantry: 1}
    Karelia S.S.R.: {infantry: 3, aa_gun: 1, fighter: 1}
    Kazakh S.S.R.: {infantry: 2}
    Novosibirsk: {infantry: 2}
    Russia: {infantry: 3, artillery: 1, tank: 2, aa_gun: 1, bomber: 1}
    Soviet Far East: {infantry: 3}
    Stanovoj Chrebet: {infantry: 1}
    Urals: {infantry: 1}
    Yakut S.S.R.: {infantry: 1}
    4: {submarine: 1}
  germany:
    Baltic States: {infantry: 3}
    Belorussia: {infantry: 3}
    Bulgaria Romania: {infantry: 2, tank: 1, fighter: 1}
    Czechoslovakia Hungary: {infantry: 2}
    East Poland: {infantry: 2, artillery: 1, fighter: 1}
    Eastern Ukraine: {infantry: 2, artillery: 1, tank: 2}
    Finland: {infantry: 2}
    France: {infantry: 1, tank: 1, aa_gun: 1, fighter: 1}
    Germany: {infantry: 4, tank: 2, aa_gun: 1, fighter: 1, bomber: 1}
    Libya: {infantry: 1, tank: 1}
    Morocco Algeria: {infantry: 1, artillery: 1}
    Northwestern Europe: {infantry: 1, tank: 1}
    Norway: {infantry: 3, fighter: 1}
    Poland: {infantry: 2, tank: 1}
    Ukraine: {infantry: 2, tank: 1}
    5: {submarine: 1, transport: 1, destroyer: 1, cruiser: 1}
    7: {submarine: 1}
    8: {submarine: 1}
    13: {transport: 1, destroyer: 1}
  uk:
    Australia: {infantry: 3, aa_gun: 1, fighter: 1}
    Eastern Canada: {infantry: 2, tank: 1}
    Egypt: {infantry: 3, tank: 1, fighter: 1}
    India: {infantry: 3, aa_gun: 1}
    New Zealand: {infantry: 1}
    Persia: {infantry: 1}
    Trans-Jordan: {infantry: 1, artillery: 1}
    Union of South Africa: {infantry: 1, artillery: 1}
    United Kingdom: {infantry: 2, artillery: 1, tank: 1, aa_gun: 1, fighter: 2, bomber: 1}
    Western Canada: {infantry: 1}
    1: {transport: 1, cruiser: 1}
    2: {transport: 1, destroyer: 1, battleship: 1}
    12: {destroyer: 1, cruiser: 1}
    15: {destroyer: 1}
    27: {transport: 1}
    35: {fighter: 1, transport: 1, destroyer: 1, carrier: 1}
  italy:
    Balkans: {infantry: 2, tank: 1}
    Italy: {infantry: 2, artillery: 1, tank: 2, aa_gun: 1, fighter: 1}
    Libya: {infantry: 2}
    14: {transport: 1, cruiser: 2, battleship: 1}
  us:
    Alaska: {infantry: 1}
    Central United States: {infantry: 2}
    Eastern United States: {infantry: 2, artillery: 1, tank: 1, aa_gun: 1, fighter: 1, bomber: 1}
    Hawaiian Islands: {infantry: 2, fighter: 1}
    Midway: {infantry: 1}
    United Kingdom: {bomber: 1}
    Western United States: {infantry: 2, aa_gun: 1, fighter: 1, bomber: 1}
    10: {transport: 2, destroyer: 1}
    20: {destroyer: 1}
    53: {fighter: 1, destroyer: 1, carrier: 1}
    56: {submarine: 1, transport: 1, cruiser: 1, battleship: 1}
  china:
    Chinghai: {infantry: 1}
    Fukien: {infantry: 1}
    Hupeh: {infantry: 1}
    Ningxia: {infantry: 1}
    Sikang: {infantry: 1}
    Suiyuan: {infantry: 2}
    Yunnan: {infantry: 2, fighter: 1}
