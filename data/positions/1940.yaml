# Rough longitude and latitude. Further points stretch a zone along the line through them.
# A number is a sea zone. The first board has every zone of the map.
boards: [global-1940, europe-1940, pacific-1940]
zones:
  Afghanistan: 66.5 33.5
  Albania: 20 41, 22 41.5
  Alberta Saskatchewan Manitoba: -106 60, -102 50, -92 66
  Alexandria: 26.5 29.5
  Algeria: 4 34, -5 28.5
  Anglo Egyptian Sudan: 30 11, 33 18
  Angola: 17 -12
  Archangel: 42 63.5, 37.5 60, 33.5 57.7
  Argentina: -62 -33, -65 -25, -68 -48
  Baltic States: 24 55.7
  Belarus: 29 54.8, 32 54.7
  Belgian Congo: 24 -3, 13.5 -5.5
  Bessarabia: 28.7 47.2
  Bolivia: -64 -17
  Brazil: -48 -12, -62 -3, -53 -28
  British Guiana: -59.5 5
  British Somaliland: 46 9.3
  Bryansk: 34.5 52
  Bulgaria: 24 42.6, 27.7 42.9
  Caucasus: 43.5 43, 46.5 45.8, 48.5 47
  Central America: -86 13.5, -81 9, -75 9.8
  Central United States: -102 45, -95 43, -97 32
  Chile: -69.5 -22, -71.5 -35, -73.5 -51
  Colombia: -72 2, -73 8
  Crete: 25 35
  Cyprus: 32.7 34.9
  Denmark: 9.2 55.7
  Eastern Persia: 60.5 28, 59 33.5, 54.5 37
  Eastern Poland: 24.8 52.8, 25 49
  Eastern United States: -81 35, -79 42, -71 43.5
  Ecuador: -79 -1.5
  Egypt: 31.3 29.7, 31 25
  Eire: -8.5 53.3
  Ethiopia: 38.5 9, 41 12
  Finland: 25 62.5, 25 65.7, 23 67, 30 69.8
  France: 4.5 48.3, 6 46
  French Central Africa: 4 15, 10 15
  French Equatorial Africa: 19 12, 13 1
  French Guiana: -52.7 3
  French Madagascar: 47 -19
  French West Africa: -15.5 16.5, -9 14, -13.7 10.4, -9 14, -6 6.5, -4 12, 1.5 10.5, 2.5 7
  Germany: 14.5 53, 14.5 51
  Gibraltar: -6.4 37.3, -4.7 37.1
  Gold Coast: -1.5 6
  Greater Southern Germany: 14 48
  Greece: 22 39, 23.5 40.8, 28 41.4
  Greenland: -43 70
  Holland Belgium: 5 51.3
  Iceland: -18.5 65
  Iraq: 43.5 34.5, 46.5 31
  Italian Somaliland: 44 3, 49 8
  Karelia: 32 64.5, 35 68
  Kazakhstan: 54 48.5, 65 46, 72 39.5
  Kenya: 38 0.5, 32.5 1.5
  Liberia: -9.5 6
  Libya: 13.5 30.5
  Malta: 15.5 34.8
  Morocco: -7 32
  Mozambique: 38 -14, 33.5 -23
  Nenetsia: 48 65.5, 56 65.5
  New Brunswick Nova Scotia: -64.5 45.3
  Newfoundland Labrador: -60 54, -63.5 57.5
  Nigeria: 8 8.5
  Normandy Bordeaux: 1.5 49.2, -1 47.7, -0.3 44.3
  Northern Italy: 8 45.2, 11 46.3, 12 44
  Northwest Persia: 47 37.5
  Norway: 8 60.5, 13 65.5, 19 69, 26 70.3
  Novgorod: 29 58, 33.5 60.5, 36.5 63.3
  Novosibirsk: 66 55, 79 49.5
  Ontario: -87 53, -82 47
  Paraguay: -58.5 -23
  Persia: 51.5 36.8, 53 30
  Peru: -75 -10
  Poland: 20 52.5
  Portugal: -8.3 39.5
  Portuguese Guinea: -16 12.6
  Pripet Marshes: 28.8 52
  Quebec: -73 59, -74 49, -65 50.7
  Rhodesia: 29 -13, 24.5 -20
  Rio de Oro: -14 24, -10.5 27
  Romania: 26.5 44.8, 24 47
  Rostov: 39.5 48
  Russia: 42 55.5
  Sahara: -9 21, 7 25, 17 23, 25 23
  Samara: 50 54, 56 53.5
  Sardinia: 8.9 40.2
  Saudi Arabia: 42 26.5, 50 20
  Scotland: -4 56.8
  Sicily: 14 37.6
  Sierra Leone: -12 8
  Slovakia Hungary: 19.5 48.5
  Smolensk: 36.3 55.5, 39.5 58
  South West Africa: 17 -22
  Southeast Mexico: -99 26.5, -102 19.5, -91 17.5
  Southern France: 2.7 44, 6 44
  Southern Italy: 14.5 41.5
  Spain: -7.2 37.5, -6 38.8, -3.5 39.5, -7 42.8
  Suriname: -56.3 5, -56.5 1.5
  Sweden: 14.5 58, 16 62, 20.5 66.5
  Switzerland: 8.2 47
  Syria: 36.2 33.8, 38.5 35.5
  Tambov: 41.5 51.7
  Tanganyika Territory: 35 -6.5
  Tobruk: 21.5 30
  Trans-Jordan: 35 30.5, 38.5 31.3
  Tunisia: 9.3 34.5
  Turkey: 29 40.3, 33 39, 41.5 38.7
  Turkmenistan: 56 41, 62 39
  Ukraine: 34 48
  Union of South Africa: 24 -30
  United Kingdom: -1.3 52.5
  Urals: 66 63, 76 65
  Uruguay: -55.5 -33
  Venezuela: -65 7, -69.5 9.5
  Volgograd: 45.5 49.5
  Vologda: 45 59.5, 57 59
  Vyborg: 29.3 61.7
  West India: 71 27, 75 30, 75 17
  West Indies: -77 20.6
  Western Germany: 9.5 53, 8.3 49.5, 10.3 48
  Western Ukraine: 29.5 49.7
  Yugoslavia: 16 45.3, 20.5 43.7
  Alaska: -152 64
  Aleutian Islands: 184 52
  Amur: 119 51, 129 52, 136 50, 132.5 44.5
  Anhwe: 114.5 36.5, 115.5 31
  Borneo: 114 0.5
  British Columbia: -130 63, -123 54, -112 50
  Burma: 95.5 25.5, 95.5 19
  Buryatia: 114 54, 121 59, 123 72
  Buyant-Uhaa: 111 45.5, 116 47
  Caroline Islands: 152 7
  Celebes: 121.5 -1.5
  Central Mongolia: 104.5 45.5
  Ceylon: 82.3 6.5
  Chahar: 111.3 41
  Dutch New Guinea: 137.5 -3.7
  Dzavhan: 98.5 50.5
  Evenkiyskiy: 92 68
  Fiji: 179 -17
  Formosa: 121.6 23.4
  French Indo China: 103 20, 107.5 13
  Gilbert Islands: 174 0
  Guam: 137 15.5
  Hainan: 110 18.8
  Hawaiian Islands: 203 21
  Himalayas: 75.5 35, 84 30, 96 29.5
  Hopei: 110 36
  Hunan: 110.5 27.5
  India: 78.5 12, 82 23, 89 25
  Iwo Jima: 144 25.5
  Japan: 138.5 36
  Java: 111 -7.8
  Jehol: 116.7 41, 117.3 39.3
  Johnston Island: 190 13
  Kansu: 86 47, 94 42.5, 99 40
  Kiangsi: 115 26.5, 119.5 27
  Kiangsu: 120 31.7
  Korea: 127.5 37, 129 41.5
  Kwangsi: 109 23.3
  Kwangtung: 114.7 23
  Kweichow: 107 30, 111 31.7
  Line Islands: 205 -1
  Malaya: 102 5
  Manchuria: 122.5 42, 126 47
  Marianas: 146.5 17
  Marshall Islands: 170 10
  Mexico: -109 29, -104 28, -105 22.5
  Midway: 183 29
  New Britain: 155 -3
  New Guinea: 144.5 -6
  New Hebrides: 166 -18
  New South Wales: 148 -31.5
  New Zealand: 174 -40
  Northern Territory: 133.5 -18
  Okinawa: 127.5 27
  Olgiy: 91.5 50.5
  Palau Island: 136 7
  Philippines: 123.5 12.5
  Queensland: 144 -22
  Sakha: 131 58, 131 67
  Samoa: 194 -15
  Shan State: 99.3 20, 98.7 15, 99.2 9.5
  Shantung: 119 36
  Shensi: 99 36, 105 34.7
  Siam: 101.7 15
  Siberia: 141 60, 150 67
  Sikang: 80 38, 93 34
  Solomon Islands: 163 -9
  South Australia: 134 -28, 140 -31
  Soviet Far East: 170 65, 159 55
  Suiyuan: 105 40
  Sumatra: 101 -1
  Szechwan: 101 30.5
  Timguska: 80 59, 86 52.5
  Tsagaan Olom: 98.5 45.7
  Tsinghai: 80 44, 93 38.3
  Ulaanbaatar: 107 50, 112 50
  Victoria: 145 -37
  Wake Island: 169 20
  Western Australia: 121 -26
  Western United States: -110 45, -118 42, -112 35, -107 32.5
  Yakut S.S.R.: 106 55.5, 112 66
  Yenisey: 95 56, 101 62, 102 74
  Yunnan: 100.5 25, 105 25.5
  1: 222 53
  2: 204 53, 195 58
  3: 182 60
  4: 167 53
  5: 149 55, 145 48, 136 43
  6: 134 39, 143 40, 143 33, 132 30, 125.3 35
  7: 160 44
  8: 184 50, 205 48
  9: 217 41
  10: 232 42, 238 28, 251 21.5
  11: 240 13, 254.5 17.5
  12: 221 27
  13: 204 33
  14: 195 40
  15: 178 39
  16: 156 34, 168 34
  17: 144 26, 151 26.5
  18: 135.5 24
  19: 128 25, 123.3 32, 120 38.7
  20: 124 20.5, 117 21
  21: 130 18, 137 15.5
  22: 146 20, 146 13.5
  23: 157 18
  24: 164 27
  25: 183 28, 190 29
  26: 202 20
  27: 214 11
  28: 235 -2
  29: 204 -1
  30: 188 13, 185 -5
  31: 168 20, 184 20
  32: 170 10
  33: 151 5, 160 5
  34: 136 7, 142 4
  35: 118 14, 128 9, 126 4.5
  36: 112 14
  37: 103 9, 106 2, 100 3.5, 96.5 8
  38: 92.5 13
  39: 77 5, 86 5, 86 17
  40: 85 -6
  41: 93 2, 99 -8
  42: 108 -5, 110 -11, 122 -11
  43: 113 6, 109 -2
  44: 121 3.5, 121 -6.5
  45: 130 1, 131 -7
  46: 146 0, 150 -6, 148 -12
  47: 156 -3
  48: 173 0
  49: 158 -11, 172 -9
  50: 181 -13, 182 -24
  51: 197 -14, 245 -21
  52: 198 -36, 230 -42
  53: 167 -20
  54: 153 -19, 159 -26
  55: 128 -12.5, 139 -12
  56: 120 -16, 110 -26, 118 -39
  57: 101 -19
  58: 80 -20, 90 -24
  59: 84 -42
  60: 100 -41
  61: 134 -40
  62: 147 -43, 156 -36
  63: 172 -30, 172 -45
  64: -98 10, -92 -2
  65: -88 -18
  66: -95 -40, -80 -57, -62 -56
  67: -42 -50
  68: -20 -36, -21 -57
  69: -4 -24, -3 -56
  70: 7 -12, 10 -33, 9 -56
  71: 25 -42, 36 -30
  72: 53 -14, 44 -5, 42 -17, 46 -29, 45 -56
  73: 54 -41
  74: 69 -42
  75: 63 -20
  76: 42 14.5, 53 13, 52 5
  77: 59 -3, 62 11
  78: 71 -4
  79: 70 15
  80: 62 22, 56.5 26.3, 50 28.5
  81: 37.3 22
  82: 1 0
  83: -12 -10, -8 2.5
  84: -25 -17
  85: -37 -20, -55 -41
  86: -43 2, -31 -4
  87: -22 18, -21 6, -11.5 5.7
  88: -55 10, -35 16
  89: -88 22, -78 15, -64 19
  90: -42 24
  91: -22 27, -13 35, -7 36.3
  92: -4.5 35.7, 1 37.5
  93: 5 41.3
  94: 5 38, 11 37.5, 11.7 35.5
  95: 7.3 39.5, 10.5 42, 14 39
  96: 13.5 34.3, 22 33.7
  97: 19 37.5, 18.7 41.3, 14 44.3
  98: 28 32.3, 33 32.5, 35 33.7
  99: 25 38, 25 35, 34 35.7
  100: 34 43.3
  101: -70 38, -77 29, -91 27
  102: -57 31
  103: -33 35
  104: -15 41, -10 47
  105: -4 45.5
  106: -60 42, -58 48
  107: -43 41
  108: -26 45
  109: -13 51, -6 51, -5.5 54
  110: -6 49.2, 0.5 50, 2.7 53
  111: 1 55.5, -0.5 59
  112: 6 54.7, 6.5 57.3
  113: 11 58, 12.7 54.8
  114: 17.5 55.5
  115: 20 58.5, 20 62
  116: -52 54
  117: -39 50
  118: -23 53
  119: -12 57, -6 59.5
  120: -85 59
  121: -80 65, -60 63, -46 59
  122: -39 58, -33 66.5
  123: -22 61, -14 64
  124: -5 64
  125: 3 61, 6 66
  126: 14 72
  127: 38 71
  128: 51 42
