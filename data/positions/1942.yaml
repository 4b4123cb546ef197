# Rough longitude and latitude. Further points stretch a zone along the line through them.
# A number is a sea zone. The first board has every zone of the map.
boards: ["1942"]
zones:
  Afghanistan: 67 34.5
  Algeria: 2 33, 8 34
  Anglo-Egyptian Sudan: 33 18, 31 5
  Angola: 16 -13
  Archangel: 41 59, 43 64, 58 66
  Baltic States: 19.5 53.7, 24.5 56.3
  Belgian Congo: 26 -1, 24 -12, 20 -5, 13.5 -5
  Belorussia: 27 53.7, 30 55
  Brazil: -46 -12, -62 -4, -52 -25
  Bulgaria Romania: 25.5 42.5, 25 46, 20 48
  Caucasus: 44 42, 40.5 47.5, 47 48.5
  Central America: -87 14, -80 8.5
  Central United States: -99 45, -93 43, -97 32
  Chile: -69.8 -19.5, -71.5 -35, -73.5 -50
  Colombia Ecuador: -75 8, -73 1, -79 -2
  East Mexico: -100 27.5, -98 19, -90 19
  Eastern Canada: -95 52, -72 52
  Eastern United States: -76 41, -84 34
  Egypt: 28 29, 31.5 25
  Eire: -8.5 53.3
  Finland: 25 62, 26 66, 27 70
  France: 0 47, 5 46.5, 5 43.7
  French Equatorial Africa: 8 10, 19 10, 13 2
  French Madagascar: 47 -19
  French West Africa: -12 13, -2 10
  Germany: 9 50, 13 52.5, 15 48.5
  Gibraltar: -6.4 37.3, -4.7 37.1
  Greenland: -43 70
  Iceland: -18.5 65
  Italian East Africa: 39 10, 46 6
  Italy: 8.5 45, 11.5 46, 16 40, 14 37.6
  Karelia S.S.R.: 29.5 58.3, 34 61, 33 68
  Kazakh S.S.R.: 53.5 48, 56.5 38.7, 70 43
  Libya: 12.5 30.5, 21 29.5
  Morocco: -7 32
  Mozambique: 38 -14, 33.5 -23
  Northwestern Europe: 3.7 50.7, 7 53, 9.3 55.5
  Norway: 8 60.5, 13 65.5, 19 69
  Novosibirsk: 60 54.5, 78 53
  Persia: 45.5 36.5, 53 32, 62 29
  Peru Argentina: -76 -9, -63 -20, -61 -33, -67 -47
  Poland: 20 51.3, 24 51
  Rhodesia: 37 -1, 33 -9, 29 -17
  Russia: 44 54.5, 51 54
  Sahara: -13 23, 5 23, 24 21
  Saudi Arabia: 42 25.5, 50 20
  Southern Europe: 16 45.5, 20 43, 22 39.5, 25.5 40.8
  Spain Portugal: -7.5 38, -7 42, -1 41
  Sweden: 14.5 58, 16 62, 20.5 66.5
  Switzerland: 8.3 47
  Trans-Jordan: 35 30.5, 39 34, 45 31.5
  Turkey: 28 41, 33 39, 41 38.7
  Ukraine S.S.R.: 29 49.5, 34 48.5
  Union of South Africa: 18 -23, 23 -19, 26 -29
  United Kingdom: -1.3 52.5, -4 56.8
  Venezuela: -67 8, -55 4
  Vologda: 52 60, 68 60
  West Indies: -77 20.6
  West Russia: 35.5 56.5, 36.5 52
  Alaska: -152 64
  Anhwei: 104 39, 112 38, 111 33
  Borneo: 114 0.5
  Burma: 93 25, 97 19
  Buryatia S.S.R.: 116 53, 135 52, 133.5 45
  Caroline Islands: 153 7
  East Indies: 101 -1, 104 -5, 111 -7.8
  Eastern Australia: 140 -20, 146 -30
  Evenki National Okrug: 72 67, 90 64, 89 53
  Formosa: 121.6 23.4
  French Indo-China Thailand: 100 13, 103 18, 107.5 13
  Hawaiian Islands: 203 21
  Himalaya: 76 33.5, 84 30, 94 29.5
  India: 71 27, 78 14, 84 24
  Iwo Jima: 150 27
  Japan: 138.5 36
  Kiangsu: 119.5 31.5, 117.5 36.5
  Kwangtung: 109 28, 116 25.5
  Malaya: 102 5
  Manchuria: 118 42, 126 45, 127.5 37
  Mexico: -110 29, -103.5 28, -104.5 23
  Midway: 184 31
  Mongolia: 95 48, 104 47, 113 46.5
  New Guinea: 141 -5
  New Zealand: 174 -40
  Okinawa: 136 23
  Philippine Islands: 123.5 12.5
  Sinkiang: 80 45, 94 41.5
  Solomon Islands: 166 -9
  Soviet Far East: 138 60, 145 67, 170 65, 159 55
  Szechwan: 76 38.5, 90 35, 103 31.5
  Wake Island: 169 18
  Western Australia: 121 -26, 130 -20
  Western Canada: -127 59, -112 54, -108 51
  Western United States: -116 44, -111 36, -106 32.5
  Yakut S.S.R.: 105 55, 118 66
  Yunnan: 100.5 25.5, 108.5 23
  1: -84 60, -60 58
  2: -46 59, -30 56
  3: -18 63, 0 64, 22 73
  4: 40 71
  5: 11.7 57.5, 13 55, 19 56, 20 62
  6: 3 55, 0 59
  7: -15 55, -7 59
  8: 1.5 50.5, -11 49.5, -4 45.5
  9: -28 46, -24 42
  10: -58 45, -44 46
  11: -66 37, -77 29, -91 27
  12: -50 32, -36 25
  13: -14 42, -15 31, -7 36.3
  14: -4 35.7, 3 38.5, 5 42
  15: 11 40.5, 17 35, 18.7 41.3, 25 38
  16: 34 43.3
  17: 27 33, 33 34
  18: -88 22, -78 15, -58 16
  19: -96 11, -85 -6
  20: -101 -7, -88 -21
  21: -98 -38, -70 -59, -52 -41
  22: -45 7, -31 -5, -41 -27
  23: -22 21, -17 2
  24: -2 0, 6 -3
  25: -22 -30, -10 -18
  26: -30 -50, -10 -48
  27: 7 -18, 14 -43
  28: 34 -40, 41 -27
  29: 51 -26, 62 -36
  30: 80 -35, 88 -22
  31: 70 -17, 78 -7
  32: 54 -17, 61 -1
  33: 41.5 -18, 47 -1
  34: 36 24, 43 12.5, 56 12, 60 24, 50 28.5
  35: 69 18, 77 3, 85 12
  36: 93 15, 97 7, 105 1, 109 9
  37: 91 -2, 102 -10, 114 -10.5
  38: 108 -22, 106 -38, 125 -39
  39: 140 -43, 155 -40
  40: 172 -30, 182 -44
  41: 210 -42, 245 -45
  42: 235 -15, 250 -15
  43: 192 -13, 208 -14
  44: 168 -13, 177 -2
  45: 144 -12, 157 -23
  46: 119 -15, 131 -11
  47: 113 5.5, 110 -3, 123 -3
  48: 117 13, 126 19, 133 9
  49: 132 -3, 142 1, 153 -6
  50: 146 10, 160 6
  51: 135 22, 148 18
  52: 163 18, 176 15
  53: 191 12, 204 22
  54: 222 9
  55: 240 20, 252 14
  56: 220 32, 231 43
  57: 176 30, 200 39
  58: 160 39, 168 42
  59: 149 27, 160 28
  60: 131 28, 144 34, 147 41
  61: 109 19, 122 21.5, 124 31
  62: 122 38.5, 128 33.5, 135 40
  63: 142 47, 150 54, 165 52
  64: 182 53, 195 55
  65: 213 53, 226 51
