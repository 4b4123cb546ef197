name: Pacific (2001)
edition: pacific2001
map: pacific2001
powers: [japan, india, australia, us, china]
cash: {japan: 19, india: 15, australia: 20, us: 75, china: 0}
together: [[india, australia], [us, china]]
unpaid: [china]
capitals:
  japan: Japan
  india: India
  australia: New South Wales
  us: United States
  china: Szechwan
# Britain divides its convoy money between India and Australia, so neither counts it as income.
funds:
  uk: {name: British convoy money, powers: [india, australia], cash: 12}
pays:
  uk: [15, 49, 52]
victory:
  - side: axis
    text: Japan holds India, New South Wales or the United States.
    one-of: [India, New South Wales, United States]
  - {side: allies, text: The Allies hold Japan., hold: [Japan]}

owners:
  japan: [Bonin, Caroline, Formosa, French Indo-China, Hainan, Japan, Korea, Manchuria, Mariana,
    Marshall, Palau, Ryukyu, Shantung, Siam]
  india: [Borneo, Burma, Hong Kong, India, Malaya, Shan State, 49, 52]
  australia: [Canada, Celebes, Dutch New Guinea, Fiji, Gilbert, Java, Line, New Britain, New Guinea,
    New Hebrides, New South Wales, New Zealand, Northern Territory, Papua, Queensland, Samoa,
    Solomon, South Australia, Sumatra, Western Australia, 15]
  us: [Aleutian, Guam, Hawaiian, Johnston, Midway, Philippines, United States, Wake, 3, 6]
  china: [Anhwe, Hopei, Hunan, Kiangsi, Kwangsi, Kweichow, Shansi, Sikang, Suiyuan, Szechwan,
    Tsinghai, Yunnan]
originals:
  china: [Korea, Manchuria, Shantung]

facilities:
  Bonin: [air_base]
  Caroline: [air_base, naval_base]
  Formosa: [air_base]
  Hawaiian: [factory, air_base, naval_base]
  Hong Kong: [naval_base]
  India: [factory, naval_base]
  Japan: [factory, air_base, naval_base]
  Java: [naval_base]
  Malaya: [naval_base]
  Mariana: [air_base]
  Midway: [naval_base]
  New Britain: [air_base, naval_base]
  New Hebrides: [naval_base]
  New South Wales: [factory, naval_base]
  New Zealand: [naval_base]
  Northern Territory: [naval_base]
  Papua: [naval_base]
  Philippines: [air_base, naval_base]
  Ryukyu: [air_base]
  Samoa: [naval_base]
  Solomon: [air_base]
  Szechwan: [factory]
  United States: [factory, air_base, naval_base]

setup:
  japan:
    Bonin: {infantry: 2}
    Caroline: {infantry: 4, artillery: 1, fighter: 2}
    Formosa: {fighter: 2}
    French Indo-China: {infantry: 2, artillery: 2, tank: 1, fighter: 1, bomber: 1}
    Hainan: {infantry: 6}
    Japan: {infantry: 8, artillery: 2, tank: 1, aa_gun: 1, fighter: 1, bomber: 1}
    Korea: {infantry: 2}
    Manchuria: {infantry: 6, artillery: 1, tank: 1, fighter: 1}
    Mariana: {infantry: 1}
    Marshall: {infantry: 2}
    Palau: {infantry: 2}
    Ryukyu: {infantry: 2}
    Shantung: {infantry: 4, artillery: 1}
    18: {submarine: 1}
    20: {fighter: 6, carrier: 3}
    22: {submarine: 1}
    24: {destroyer: 1}
    25: {transport: 1, destroyer: 1}
    26: {submarine: 1, transport: 2, destroyer: 1, battleship: 1}
    34: {transport: 1, destroyer: 1}
    35: {transport: 1}
    36: {submarine: 1, transport: 3, destroyer: 1, battleship: 1}
    37: {transport: 1}
    45: {fighter: 2, transport: 2, destroyer: 1, carrier: 1, battleship: 1}
  india:
    Borneo: {infantry: 1}
    Burma: {infantry: 2, artillery: 2}
    Hong Kong: {infantry: 2}
    India: {infantry: 6, artillery: 1, aa_gun: 1, fighter: 1}
    Malaya: {infantry: 3, fighter: 1}
    Shan State: {infantry: 1}
    46: {destroyer: 1, battleship: 1}
    50: {fighter: 1, carrier: 1, battleship: 1}
    54: {submarine: 1, transport: 1}
  australia:
    Celebes: {infantry: 1}
    Java: {infantry: 2, fighter: 1}
    New Britain: {infantry: 1}
    New South Wales: {infantry: 2, aa_gun: 1, fighter: 1}
    New Zealand: {infantry: 2, fighter: 1}
    Northern Territory: {infantry: 2}
    Papua: {infantry: 1, artillery: 1}
    Queensland: {infantry: 2, artillery: 2, fighter: 1}
    Sumatra: {infantry: 1}
    Western Australia: {infantry: 1}
    13: {transport: 1}
    27: {submarine: 1}
    29: {submarine: 1, transport: 1, destroyer: 1}
    30: {transport: 1}
    43: {transport: 1, destroyer: 1}
  us:
    Guam: {marine: 1}
    Hawaiian: {infantry: 2, fighter: 1, bomber: 1}
    Line: {infantry: 2}
    Midway: {infantry: 1, fighter: 1}
    Philippines: {infantry: 2, fighter: 1}
    United States: {infantry: 2, marine: 1, artillery: 1, aa_gun: 1, fighter: 2, bomber: 1}
    Wake: {marine: 1}
    3: {submarine: 1, transport: 1}
    5: {fighter: 1, submarine: 1, transport: 2, destroyer: 2, carrier: 1}
    9: {transport: 1, destroyer: 1, battleship: 2}
    11: {fighter: 2, destroyer: 1, carrier: 1}
    38: {submarine: 1, transport: 1, destroyer: 1}
  china:
    Anhwe: {infantry: 2}
    Hopei: {infantry: 2}
    Hunan: {infantry: 2}
    Kiangsi: {infantry: 1}
    Kwangsi: {infantry: 1}
    Sikang: {infantry: 1}
    Suiyuan: {infantry: 2}
    Szechwan: {infantry: 3, aa_gun: 1, fighter: 1}
    Yunnan: {infantry: 2}
