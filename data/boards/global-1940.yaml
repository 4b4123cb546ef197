name: Global 1940
edition: "1940"
map: "1940"
powers: [germany, ussr, japan, us, china, uk, italy, anzac, france]
cash: {germany: 30, ussr: 37, japan: 26, us: 52, china: 12, uk: 28, uk_pacific: 17, italy: 10,
  anzac: 10, france: 19}
capitals:
  germany: Germany
  ussr: Russia
  japan: Japan
  us: Eastern United States
  uk: United Kingdom
  uk_pacific: India
  italy: Southern Italy
  anzac: New South Wales
  france: France
treasuries:
  uk_pacific: {power: uk, theatre: pacific}
# West India and British Columbia pay the treasury of the other map.
pays:
  uk: [British Columbia]
  uk_pacific: [Borneo, Burma, Ceylon, Fiji, Gilbert Islands, India, Kwangtung, Malaya, Samoa,
    Shan State, West India]
objectives: [germany-soviet-trade, germany-soviet-cities, germany-caucasus, germany-egypt,
  germany-iron-ore, germany-oil, ussr-lend-lease, ussr-advance, ussr-berlin, japan-us-trade,
  japan-perimeter, japan-allied-cities, japan-east-indies, us-homeland, us-outposts, us-neighbours,
  us-philippines, us-france, china-burma-road, uk-empire, uk-far-east, italy-mediterranean,
  italy-empire, italy-north-africa, italy-oil, anzac-homeland, anzac-new-guinea, france-liberation]
victory:
  - side: axis
    text: The Axis holds 8 victory cities in Europe, with Berlin or Rome.
    cities: 8
    theatre: europe
    one-of: [Germany, Southern Italy]
  - side: axis
    text: Japan holds 6 victory cities in the Pacific, Tokyo among them.
    cities: 6
    theatre: pacific
    hold: [Japan]
  - side: allies
    text: The Allies hold Berlin, Rome and Tokyo.
    hold: [Germany, Southern Italy, Japan]

owners:
  germany: [Denmark, Germany, Greater Southern Germany, Holland Belgium, Norway, Poland, Romania,
    Slovakia Hungary, Western Germany]
  ussr: [Amur, Archangel, Baltic States, Belarus, Bessarabia, Bryansk, Buryatia, Caucasus,
    Eastern Poland, Evenkiyskiy, Karelia, Kazakhstan, Nenetsia, Novgorod, Novosibirsk, Rostov,
    Russia, Sakha, Samara, Siberia, Smolensk, Soviet Far East, Tambov, Timguska, Turkmenistan,
    Ukraine, Urals, Volgograd, Vologda, Vyborg, Western Ukraine, Yakut S.S.R., Yenisey]
  japan: [Caroline Islands, Formosa, Hainan, Iwo Jima, Japan, Jehol, Kiangsi, Kiangsu, Korea,
    Kwangsi, Manchuria, Marianas, Marshall Islands, Okinawa, Palau Island, Shantung, Siam]
  us: [Alaska, Aleutian Islands, Central America, Central United States, Eastern United States,
    Greenland, Guam, Hawaiian Islands, Johnston Island, Line Islands, Mexico, Midway, Philippines,
    Southeast Mexico, Wake Island, West Indies, Western United States]
  china: [Anhwe, Chahar, Hopei, Hunan, Kansu, Kweichow, Shensi, Sikang, Suiyuan, Szechwan, Tsinghai,
    Yunnan]
  uk: [Alberta Saskatchewan Manitoba, Alexandria, Anglo Egyptian Sudan, Belgian Congo, Borneo,
    British Columbia, British Guiana, British Somaliland, Burma, Ceylon, Cyprus, Egypt, Fiji,
    Gibraltar, Gilbert Islands, Gold Coast, Iceland, India, Kenya, Kwangtung, Malaya, Malta,
    New Brunswick Nova Scotia, Newfoundland Labrador, Nigeria, Ontario, Quebec, Rhodesia, Samoa,
    Scotland, Shan State, South West Africa, Tanganyika Territory, Trans-Jordan,
    Union of South Africa, United Kingdom, West India]
  italy: [Albania, Ethiopia, Italian Somaliland, Libya, Northern Italy, Sardinia, Sicily,
    Southern Italy, Tobruk]
  anzac: [New Britain, New Guinea, New South Wales, New Zealand, Northern Territory, Queensland,
    Solomon Islands, South Australia, Victoria, Western Australia]
  france: [Algeria, France, French Central Africa, French Equatorial Africa, French Guiana,
    French Indo China, French Madagascar, French West Africa, Morocco, New Hebrides,
    Normandy Bordeaux, Southern France, Syria, Tunisia]
  dutch: [Celebes, Dutch New Guinea, Java, Sumatra, Suriname]
  mongolia: [Buyant-Uhaa, Central Mongolia, Dzavhan, Olgiy, Tsagaan Olom, Ulaanbaatar]
originals:
  china: [Jehol, Kiangsi, Kiangsu, Kwangsi, Manchuria, Shantung]

facilities:
  Caroline Islands: [air_base, naval_base]
  Central United States: [factory_minor]
  Eastern United States: [factory_minor, air_base, naval_base]
  Egypt: [naval_base]
  France: [factory_major, air_base]
  Germany: [factory_major]
  Gibraltar: [naval_base]
  Guam: [air_base]
  Hawaiian Islands: [air_base, naval_base]
  Iceland: [air_base]
  India: [factory_major, air_base, naval_base]
  Japan: [factory_major, air_base, naval_base]
  Kwangtung: [naval_base]
  Malaya: [naval_base]
  Midway: [air_base]
  New Brunswick Nova Scotia: [naval_base]
  New South Wales: [factory_minor, naval_base]
  New Zealand: [air_base, naval_base]
  Normandy Bordeaux: [factory_minor, naval_base]
  Northern Italy: [factory_major]
  Novgorod: [factory_minor, air_base, naval_base]
  Philippines: [air_base, naval_base]
  Quebec: [factory_minor]
  Queensland: [air_base, naval_base]
  Russia: [factory_major, air_base]
  Scotland: [air_base]
  Southern France: [factory_minor, naval_base]
  Southern Italy: [factory_minor, air_base, naval_base]
  Ukraine: [factory_minor]
  Union of South Africa: [factory_minor, naval_base]
  United Kingdom: [factory_major, air_base, naval_base]
  Volgograd: [factory_minor]
  Wake Island: [air_base]
  Western Germany: [factory_major, air_base, naval_base]
  Western United States: [factory_minor, air_base, naval_base]

setup:
  germany:
    Denmark: {infantry: 2}
    Germany: {infantry: 11, artillery: 3, aa_gun: 3, tactical_bomber: 1, bomber: 2}
    Greater Southern Germany: {infantry: 6, artillery: 2, tank: 3}
    Holland Belgium: {infantry: 4, artillery: 2, tank: 3, fighter: 1}
    Norway: {infantry: 3, fighter: 1}
    Poland: {infantry: 3, tank: 1, tactical_bomber: 1}
    Romania: {infantry: 2, tank: 1}
    Slovakia Hungary: {infantry: 2, tank: 1, fighter: 1}
    Western Germany: {infantry: 3, mech_infantry: 4, artillery: 1, aa_gun: 3, fighter: 2,
      tactical_bomber: 3}
    103: {submarine: 1}
    108: {submarine: 1}
    113: {battleship: 1}
    114: {transport: 1, cruiser: 1}
    117: {submarine: 1}
    118: {submarine: 1}
    124: {submarine: 1}
  ussr:
    Amur: {infantry: 6}
    Archangel: {infantry: 1}
    Baltic States: {infantry: 3}
    Belarus: {infantry: 1}
    Bessarabia: {infantry: 2}
    Buryatia: {infantry: 6}
    Caucasus: {infantry: 2}
    Eastern Poland: {infantry: 2}
    Karelia: {infantry: 2}
    Novgorod: {infantry: 6, artillery: 1, aa_gun: 2, fighter: 1}
    Russia: {infantry: 1, mech_infantry: 1, artillery: 1, tank: 1, aa_gun: 2, fighter: 1,
      tactical_bomber: 1}
    Sakha: {infantry: 6, aa_gun: 2}
    Ukraine: {infantry: 3}
    Volgograd: {mech_infantry: 1, tank: 1}
    Vyborg: {infantry: 3}
    Western Ukraine: {infantry: 1, artillery: 1}
    115: {submarine: 1, cruiser: 1}
    127: {submarine: 1}
  japan:
    Caroline Islands: {infantry: 2, aa_gun: 1}
    Formosa: {fighter: 1}
    Iwo Jima: {infantry: 1}
    Japan: {infantry: 6, artillery: 2, tank: 1, aa_gun: 3, fighter: 2, tactical_bomber: 2,
      bomber: 2}
    Jehol: {infantry: 2, artillery: 1}
    Kiangsi: {infantry: 3, artillery: 1}
    Kiangsu: {infantry: 3, artillery: 1, fighter: 1, tactical_bomber: 1}
    Korea: {infantry: 4, fighter: 1}
    Kwangsi: {infantry: 3, artillery: 1}
    Manchuria: {infantry: 6, mech_infantry: 1, artillery: 1, aa_gun: 1, fighter: 2,
      tactical_bomber: 2}
    Okinawa: {infantry: 1, fighter: 1}
    Palau Island: {infantry: 1}
    Shantung: {infantry: 3, artillery: 1}
    Siam: {infantry: 2}
    6: {fighter: 2, tactical_bomber: 2, submarine: 1, transport: 1, destroyer: 2, cruiser: 1,
      carrier: 2, battleship: 1}
    19: {submarine: 1, transport: 1, destroyer: 1, battleship: 1}
    20: {transport: 1, cruiser: 1}
    33: {fighter: 1, tactical_bomber: 1, destroyer: 1, carrier: 1}
  us:
    Central United States: {infantry: 1, mech_infantry: 3, tank: 1, bomber: 1}
    Eastern United States: {infantry: 1, artillery: 1, aa_gun: 2, fighter: 1}
    Hawaiian Islands: {infantry: 2, fighter: 2}
    Philippines: {infantry: 2, fighter: 1}
    Western United States: {infantry: 2, mech_infantry: 1, artillery: 1, aa_gun: 2, fighter: 1}
    10: {fighter: 1, tactical_bomber: 1, transport: 1, destroyer: 1, cruiser: 1, carrier: 1,
      battleship: 1}
    26: {submarine: 1, transport: 1, destroyer: 1, cruiser: 1}
    35: {submarine: 1, destroyer: 1}
    101: {transport: 1, cruiser: 1}
  china:
    Hunan: {infantry: 2}
    Kweichow: {infantry: 2}
    Shensi: {infantry: 1}
    Suiyuan: {infantry: 2}
    Szechwan: {infantry: 6, fighter: 1}
    Yunnan: {infantry: 4}
  uk:
    Alexandria: {infantry: 2, artillery: 1, tank: 1}
    Anglo Egyptian Sudan: {infantry: 1}
    Burma: {infantry: 2, fighter: 1}
    Egypt: {infantry: 1, mech_infantry: 1, artillery: 1}
    France: {artillery: 1, tank: 1}
    Gibraltar: {fighter: 1}
    India: {infantry: 6, artillery: 1, aa_gun: 3, fighter: 1, tactical_bomber: 1}
    Kwangtung: {infantry: 2}
    Malaya: {infantry: 3}
    Malta: {infantry: 1, aa_gun: 1, fighter: 1}
    Ontario: {infantry: 1, artillery: 1}
    Quebec: {infantry: 1, tank: 1}
    Scotland: {infantry: 2, aa_gun: 1, fighter: 1}
    Union of South Africa: {infantry: 2}
    United Kingdom: {infantry: 2, mech_infantry: 1, aa_gun: 4, fighter: 2, bomber: 1}
    West India: {infantry: 1}
    37: {battleship: 1}
    39: {transport: 1, destroyer: 1, cruiser: 1}
    71: {destroyer: 1}
    91: {cruiser: 1}
    98: {tactical_bomber: 1, transport: 1, destroyer: 1, cruiser: 1, carrier: 1}
    106: {transport: 1, destroyer: 1}
    109: {transport: 1, destroyer: 1}
    110: {cruiser: 1, battleship: 1}
    111: {destroyer: 1, cruiser: 1, battleship: 1}
  italy:
    Albania: {infantry: 2, tank: 1}
    Ethiopia: {infantry: 2, artillery: 1}
    Italian Somaliland: {infantry: 1}
    Libya: {infantry: 1, artillery: 1}
    Northern Italy: {infantry: 2, artillery: 2, tank: 1, aa_gun: 2, bomber: 1}
    Southern Italy: {infantry: 6, aa_gun: 2, fighter: 2}
    Tobruk: {infantry: 3, mech_infantry: 1, artillery: 1, tank: 1}
    95: {submarine: 1, transport: 1, destroyer: 1, cruiser: 1}
    96: {transport: 1, destroyer: 1}
    97: {transport: 1, cruiser: 1, battleship: 1}
  anzac:
    Egypt: {infantry: 2}
    Malaya: {infantry: 1}
    New South Wales: {infantry: 2, aa_gun: 2}
    New Zealand: {infantry: 1, fighter: 2}
    Queensland: {infantry: 2, artillery: 1, fighter: 1}
    62: {transport: 1, destroyer: 1}
    63: {cruiser: 1}
  france:
    Algeria: {infantry: 1}
    France: {infantry: 6, artillery: 1, tank: 1, aa_gun: 1, fighter: 1}
    French West Africa: {infantry: 1}
    Morocco: {infantry: 1}
    Normandy Bordeaux: {infantry: 1, artillery: 1}
    Southern France: {infantry: 1, artillery: 1}
    Syria: {infantry: 1}
    Tunisia: {infantry: 1}
    United Kingdom: {infantry: 2, fighter: 1}
    72: {destroyer: 1}
    93: {destroyer: 1, cruiser: 1}
    110: {cruiser: 1}
