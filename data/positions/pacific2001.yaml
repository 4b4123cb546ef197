# Rough longitude and latitude. Further points stretch a zone along the line through them.
# A number is a sea zone. The first board has every zone of the map.
boards: [pacific-2001]
# The part of the world that the map covers, and land inside it that is in no territory.
within: 70 56, 250 56, 250 -50, 70 -50
beyond: 96.5 30; 84 36, 72 38, 78 50, 104 47, 110 48, 100 54, 72 54
zones:
  Aleutian: 186 50.5
  Anhwe: 115 39, 115 31.5
  Bonin: 147 26
  Borneo: 114 0.5
  Burma: 93.5 26, 95.5 19
  Canada: 240 52.5
  Caroline: 153 6
  Celebes: 121.5 -1.5
  Dutch New Guinea: 134 -2.5, 139 -5.5
  Fiji: 180 -18
  Formosa: 121.6 23.4
  French Indo-China: 103.5 20.5, 107.5 13
  Gilbert: 174 0
  Guam: 143 13.5
  Hainan: 110 18.8
  Hawaiian: 203 21
  Himalayas: 78 32, 86 30, 92.5 29.5
  Hong Kong: 114 22.7
  Hopei: 110 36.5, 111 33
  Hunan: 111.5 28.5
  India: 73 26, 78 14, 87 24
  Japan: 138.5 36
  Java: 111 -7.8
  Johnston: 191 11
  Kiangsi: 114.7 26, 119.5 27.5
  Korea: 127.5 36.5, 129.5 41.7
  Kwangsi: 108.5 23.7
  Kweichow: 106 27, 106.7 31.5
  Line: 210 0
  Malaya: 102 5
  Manchuria: 119 42, 126 45, 128.5 43.3
  Mariana: 149 18
  Marshall: 168 11
  Midway: 183 30
  New Britain: 154 -3
  New Guinea: 143 -4, 146.5 -5.8
  New Hebrides: 168 -19
  New South Wales: 148 -33
  New Zealand: 174 -40
  Northern Territory: 133.5 -18
  Palau: 136 7
  Papua: 142.5 -8, 148.5 -8.8
  Philippines: 123.5 12.5
  Queensland: 144 -22
  Ryukyu: 131 25
  Samoa: 196 -14
  Shan State: 99 21, 98.5 15
  Shansi: 101 36, 105 35.5
  Shantung: 118.5 36.5, 119.5 32.5
  Siam: 102 15.5, 99.5 10
  Sikang: 97 34
  Solomon: 164 -8
  South Australia: 133 -28, 139 -30
  Soviet Union: 122 53, 136 52, 134 45
  Suiyuan: 103 41, 112 42
  Sumatra: 101 -1
  Szechwan: 102 30
  Tsinghai: 92 32.3, 90 37, 96 39
  United States: 243 44
  Wake: 165 21
  Western Australia: 121 -26
  Yunnan: 99 27.5, 101.5 24
  1: 226 -38
  2: 230 -16
  3: 209 0, 228 0
  4: 215 12, 234 19
  5: 232 32, 230 50
  6: 212 52
  7: 218 34
  8: 200 39
  9: 195 21, 206 22
  10: 194 10, 185 -7
  11: 195 -14, 210 -18
  12: 200 -38
  13: 174 -33, 176 -45
  14: 165 -20, 182 -19
  15: 162 -9, 174 -9
  16: 166 1, 177 1
  17: 181 15
  18: 162 12, 170 10
  19: 160 20, 170 22
  20: 178 28, 186 33
  21: 178 51, 193 50
  22: 166 34, 166 54
  23: 153 40, 147 50, 146 54
  24: 144 26, 154 29
  25: 142 14, 151 18
  26: 150 7, 158 5
  27: 145 0, 156 -3
  28: 143 -10.5, 156 -12
  29: 152 -19, 157 -25
  30: 147 -43, 158 -36
  31: 134 -41
  32: 130 -11.5, 140 -13
  33: 137 0.5, 130 -2, 135 -7
  34: 135 7, 137 15
  35: 129 22, 135 26
  36: 134 39, 144 38, 134 31
  37: 121 38.5, 125 31, 124.5 24
  38: 119 12, 125 18, 128 7
  39: 122 3, 123 -8
  40: 119 -16
  41: 110 -27, 116 -40
  42: 103 -20, 97 -38
  43: 109 -5, 110 -11, 116 -10
  44: 114 7, 109 -2
  45: 109 17, 115 17, 121.5 22
  46: 103 9, 108 6
  47: 104 0.5, 95 5, 98 -5
  48: 94 -13
  49: 84 -28
  50: 75 -13
  51: 85 -7, 72 -3
  52: 76 4.5, 87 5
  53: 95 12
  54: 71 16, 79 7.5, 88 17
