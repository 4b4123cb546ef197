# Rough longitude and latitude. Further points stretch a zone along the line through them.
# A number is a sea zone. The first board has every zone of the map.
boards: [aa50-1941, aa50-1942]
zones:
  Afghanistan: 67 34.5
  Anglo-Egypt Sudan: 30 11, 33 18
  Angola: 17 -12
  Archangel: 39 59, 43 64, 52 65
  Argentina Chile: -62 -31, -70 -28, -69 -47
  Balkans: 14 46.5, 19.5 44, 22 39
  Baltic States: 24.5 56.3
  Belgian Congo: 29 0, 23 -5, 13.5 -5
  Belorussia: 30.5 55, 35 56
  Brazil: -46 -12, -58 -7, -52 -25
  Bulgaria Romania: 25.5 42.5, 25 46, 23.7 48.7
  Caucasus: 44 42, 40.5 47.5, 47 48.5
  Central United States: -97 46.5, -103 42, -101 30
  Czechoslovakia Hungary: 16.5 49.3, 20.5 47.5
  East Poland: 26.3 53, 27 50
  Eastern Canada: -88 66, -95 60, -88 50, -72 52
  Eastern Ukraine: 32 51.5, 37.5 50.5
  Eastern United States: -78 41, -87 42, -93 31, -97.5 28
  Egypt: 28 29, 31.5 25
  Eire: -8.5 53.3
  Finland: 25 62, 25 65.7, 23 67, 32 69
  France: 0 47, 5 46.5, 5 43.7
  French Equatorial Africa: 8 10, 19 10, 13 2
  French Madagascar: 47 -19
  French West Africa: -12 13, -2 10
  Germany: 9 50, 13 52.5
  Gibraltar: -6.4 37.3, -4.7 37.1
  Greenland: -43 70
  Iceland: -18.5 65
  Italian Africa: 35 4, 40 10, 47 7
  Italy: 8.5 45, 12 43.5, 16 40, 14 37.6
  Karelia S.S.R.: 29.5 58.3, 33.5 62.5
  Kazakh S.S.R.: 53.5 48, 56.5 38.7, 68 44
  Libya: 12.5 30.5, 21 29.5
  Morocco Algeria: -7 32, 8 34
  Mozambique: 38 -14, 33.5 -23
  Northern South America: -75 4, -66 7, -55 4
  Northwestern Europe: 3.7 50.7, 7 53, 9.3 55.5
  Norway: 8 60.5, 13 65.5, 19 69, 25 70.3
  Novosibirsk: 66 54, 82 54
  Panama: -98.5 22, -91 16.5, -80 8.5
  Persia: 45.5 36.5, 53 32, 62 29
  Peruvian Central: -77 -4, -72 -14, -63 -19
  Poland: 19 52.7, 22 51
  Rhodesia: 37 -3, 31 -11, 25 -17
  Russia: 42 54.5, 54 55.5
  Sahara: -13 23, 5 23, 24 21
  Saudi Arabia: 42 25.5, 50 20
  Spain: -7.5 38, -7 42, -1 41
  Sweden: 14.5 58, 16 62, 20.5 66.5
  Switzerland: 9.3 47
  Trans-Jordan: 35 30.5, 39 34, 45 31.5
  Turkey: 28 41, 33 39, 41 38.7
  Ukraine: 30.5 47.8, 35.5 47.5
  Union of South Africa: 18 -23, 26 -28
  United Kingdom: -1.3 52.5, -4 56.8
  Urals: 62 63, 74 65
  West Indies: -77 20.6
  Alaska: -152 64
  Australia: 122 -26, 145 -26
  Borneo: 114 0.5
  Burma: 93 25, 97 19
  Buryatia S.S.R.: 118 52, 135 50, 133.5 45
  Caroline Islands: 153 7
  Chinghai: 77 41, 89 43
  East Indies: 101 -1, 104 -5, 111 -7.8
  Evenki National Okrug: 93 55, 93 68
  Formosa: 121.6 23.4
  French Indo-China Thailand: 107 22, 102.5 16, 102 5
  Fukien: 108.5 25, 118.5 27
  Hawaiian Islands: 203 21
  Himalaya: 76 35, 84 30, 94 29.5
  Hupeh: 105 31, 112 31.5
  India: 71 27, 78 14, 84 24
  Iwo Jima: 145 26
  Japan: 138.5 36
  Kiangsu: 118.5 32, 117.5 36.5
  Kwangtung: 110.5 22.3, 115 24
  Manchuria: 119 42, 126 45, 127.5 37
  Mexico: -109 29, -103.5 22
  Midway: 184 31
  Mongolia: 92 49, 104 47, 113 47
  New Guinea: 141 -5
  New Zealand: 174 -40
  Ningxia: 98 40, 103 38
  Okinawa: 132 25
  Philippine Islands: 123.5 12.5
  Sikang: 88 35.5, 98 33
  Solomon Islands: 164 -9
  Soviet Far East: 140 59, 145 67, 170 65, 159 55
  Stanovoj Chrebet: 111 53.5, 127 58
  Suiyuan: 111 40, 111 36
  Wake Island: 167 20
  Western Canada: -127 59, -108 54, -96 50
  Western United States: -118 45, -114 36
  Yakut S.S.R.: 103 54, 110 64, 128 67
  Yunnan: 100 26, 103.5 25
  1: -84 60, -60 61, -46 53
  2: -44 59, -25 62, -11 58
  3: -3 61, 10 70
  4: 38 71
  5: 11.7 57.5, 13 55, 19 56, 20 62
  6: 3 56
  7: 1.5 50.5, -6 49.2, -4 45.5
  8: -27 49, -7 51
  9: -58 45, -42 42
  10: -70 38, -77 29, -91 27
  11: -55 30, -42 30
  12: -28 36, -13 43, -13 33, -7 36.3
  13: -4 35.7, 3 38.5, 5 42
  14: 11 40.5, 17 35, 18.7 41.3, 25 38
  15: 27 33, 33 34
  16: 34 43.3
  17: -23 19, -19 4
  18: -54 7.5, -49 3, -38 16
  19: -88 22, -78 15, -64 19, -57 9
  20: -96 10, -88 0
  21: -88 -18, -97 -12, -84 -36
  22: -35 -1, -30 -8, -40 -26
  23: -8 -3, 5 -6
  24: -18 -24
  25: -100 -52, -70 -59, -48 -43
  26: -15 -48
  27: 7 -23, 14 -43
  28: 34 -40, 42 -29
  29: 55 -36, 51 -25
  30: 70 -30, 88 -40
  31: 72 -9, 84 -14
  32: 54 -17, 60 -3
  33: 40.5 -20, 45 -6
  34: 36 24, 43 12.5, 56 11, 60 24, 50 28.5
  35: 69 18, 77 2, 85 14
  36: 104 9, 112 13
  37: 93 15, 97 7, 105 1
  38: 93 -1, 102 -10, 114 -11
  39: 124 -13, 104 -25
  40: 108 -40, 128 -40
  41: 140 -44, 156 -38
  42: 171 -30, 180 -45
  43: 205 -40, 235 -45
  44: 232 -18, 250 -15
  45: 195 -8, 205 -18
  46: 165 -11, 177 -3
  47: 143 -12, 157 -21
  48: 125 -6, 135 -2, 152 -3
  49: 111 5, 110 -3, 121 -1
  50: 118 13, 133 9
  51: 146 10, 168 7
  52: 160 19, 174 19
  53: 190 12, 204 22
  54: 222 9
  55: 240 20, 252 14
  56: 220 32, 231 43, 232 51
  57: 176 31, 200 39
  58: 158 39, 168 42
  59: 143 26, 155 28
  60: 130.5 24, 140 18
  61: 115 20, 124 23, 124.5 31
  62: 122 38.5, 128 33, 133 30, 144 35, 135 40
  63: 145 50, 163 52
  64: 182 53, 195 55
  65: 211 53, 222 56
