name: Anniversary, 1941
edition: aa50
map: aa50
powers: [germany, ussr, japan, uk, italy, us, china]
cash: {germany: 31, ussr: 30, japan: 17, uk: 43, italy: 10, us: 40, china: 0}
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
  germany: [Bulgaria Romania, Czechoslovakia Hungary, Finland, France, Germany, Morocco Algeria,
    Northwestern Europe, Norway, Poland]
  ussr: [Archangel, Baltic States, Belorussia, Buryatia S.S.R., Caucasus, East Poland,
    Eastern Ukraine, Evenki National Okrug, Karelia S.S.R., Kazakh S.S.R., Novosibirsk, Russia,
    Soviet Far East, Stanovoj Chrebet, Ukraine, Urals, Yakut S.S.R.]
  japan: [Caroline Islands, Formosa, French Indo-China Thailand, Iwo Jima, Japan, Kiangsu,
    Manchuria, Okinawa]
  uk: [Anglo-Egypt Sudan, Australia, Belgian Congo, Borneo, Burma, East Indies, Eastern Canada,
    Egypt, French Equatorial Africa, French Madagascar, French West Africa, Gibraltar, Iceland,
    India, Italian Africa, Kwangtung, New Guinea, New Zealand, Persia, Rhodesia, Solomon Islands,
    Trans-Jordan, Union of South Africa, United Kingdom, Western Canada]
  italy: [Balkans, Italy, Libya]
  us: [Alaska, Brazil, Central United States, Eastern United States, Greenland, Hawaiian Islands,
    Mexico, Midway, Panama, Philippine Islands, Wake Island, West Indies, Western United States]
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
  germany:
    Bulgaria Romania: {infantry: 3, artillery: 1, tank: 2}
    Czechoslovakia Hungary: {tank: 2}
    Finland: {infantry: 2}
    France: {infantry: 2, tank: 1}
    Germany: {infantry: 3, artillery: 1, aa_gun: 1, fighter: 1, bomber: 1}
    Libya: {infantry: 1, artillery: 1, tank: 1}
    Morocco Algeria: {infantry: 1}
    Northwestern Europe: {infantry: 1, fighter: 1}
    Norway: {infantry: 2, fighter: 1}
    Poland: {infantry: 4, artillery: 1, tank: 2, fighter: 1}
    5: {submarine: 1, transport: 1, cruiser: 1}
    7: {submarine: 2}
    13: {transport: 1}
  ussr:
    Archangel: {infantry: 2}
    Baltic States: {infantry: 3}
    Belorussia: {infantry: 2}
    Buryatia S.S.R.: {infantry: 3}
    Caucasus: {infantry: 4, aa_gun: 1}
    East Poland: {infantry: 2}
    Eastern Ukraine: {infantry: 1}
    Evenki National Okrug: {infantry: 1}
    Karelia S.S.R.: {infantry: 5, artillery: 1, aa_gun: 1}
    Kazakh S.S.R.: {infantry: 2}
    Novosibirsk: {infantry: 2}
    Russia: {infantry: 3, artillery: 1, tank: 1, aa_gun: 1}
    Soviet Far East: {infantry: 2}
    Stanovoj Chrebet: {infantry: 2}
    Ukraine: {infantry: 2}
    Yakut S.S.R.: {infantry: 1}
    4: {submarine: 1}
  japan:
    Caroline Islands: {infantry: 3}
    Formosa: {fighter: 1}
    French Indo-China Thailand: {infantry: 3}
    Iwo Jima: {infantry: 1}
    Japan: {infantry: 4, artillery: 1, tank: 1, aa_gun: 1, fighter: 1}
    Kiangsu: {infantry: 3}
    Manchuria: {infantry: 3, fighter: 1}
    Okinawa: {infantry: 1}
    51: {transport: 2, destroyer: 1}
    57: {fighter: 4, carrier: 2}
    61: {infantry: 3, artillery: 1, fighter: 2, transport: 2, cruiser: 1, carrier: 1, battleship: 1}
    62: {transport: 1}
  uk:
    Australia: {infantry: 3, artillery: 1, aa_gun: 1}
    Burma: {infantry: 1}
    Eastern Canada: {tank: 1}
    Egypt: {infantry: 2, artillery: 1, tank: 1, fighter: 1}
    India: {infantry: 3, artillery: 1, aa_gun: 1}
    Kwangtung: {infantry: 1}
    Trans-Jordan: {infantry: 2}
    Union of South Africa: {infantry: 2}
    United Kingdom: {infantry: 2, artillery: 1, tank: 1, aa_gun: 1, fighter: 2, bomber: 1}
    Western Canada: {infantry: 1}
    2: {transport: 1, battleship: 1}
    6: {destroyer: 1}
    9: {transport: 1, destroyer: 1}
    12: {destroyer: 1, cruiser: 1}
    35: {transport: 1, destroyer: 1}
    41: {transport: 1, destroyer: 1}
  italy:
    Balkans: {infantry: 2, tank: 1}
    Italy: {infantry: 1, artillery: 1, tank: 1, aa_gun: 1, fighter: 1}
    Libya: {infantry: 2}
    14: {transport: 1, cruiser: 2, battleship: 1}
  us:
    Alaska: {infantry: 1}
    Central United States: {infantry: 1}
    Eastern United States: {infantry: 1, artillery: 1, aa_gun: 1, fighter: 1, bomber: 1}
    Hawaiian Islands: {infantry: 1, fighter: 1}
    Midway: {infantry: 1}
    Philippine Islands: {infantry: 2}
    Wake Island: {infantry: 1}
    Western United States: {infantry: 1, aa_gun: 1, fighter: 1, bomber: 1}
    10: {transport: 1, destroyer: 1}
    44: {fighter: 1, destroyer: 1, carrier: 1}
    50: {transport: 1, destroyer: 1}
    53: {battleship: 1}
    56: {transport: 1, destroyer: 1}
  china:
    Fukien: {infantry: 1}
    Hupeh: {infantry: 1}
    Suiyuan: {infantry: 1}
    Yunnan: {infantry: 1, fighter: 1}
