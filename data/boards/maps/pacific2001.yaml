# The map of Pacific (2001). A number is a sea zone.
theatres:
  pacific:
    land:
      Aleutian:
        borders: [21]
        aliases: [Aleutians, Aleutian Islands]
      Anhwe:
        borders: [Hopei, Hunan, Kiangsi, Manchuria, Shantung, Suiyuan]
        aliases: [Anhwei, China]
      Bonin:
        value: 1
        borders: [24]
        aliases: [Bonin Islands, Iwo Jima]
      Borneo:
        value: 3
        borders: [44]
      Burma:
        value: 1
        borders: [Himalayas, India, Shan State, Yunnan, 54]
      Canada:
        borders: [United States, 5]
      Caroline:
        borders: [26]
        aliases: [Carolines, Caroline Islands, Truk]
      Celebes:
        value: 1
        borders: [39]
      Dutch New Guinea:
        value: 1
        borders: [New Guinea, Papua, 33]
        aliases: [DNG]
      Fiji:
        borders: [14]
      Formosa:
        borders: [45]
        aliases: [Taiwan]
      French Indo-China:
        value: 3
        borders: [Kwangsi, Shan State, Siam, Yunnan, 45, 46]
        aliases: [FIC, Indochina]
      Gilbert:
        borders: [16]
        aliases: [Gilberts, Gilbert Islands]
      Guam:
        borders: [25]
      Hainan:
        borders: [45]
      Hawaiian:
        value: 2
        borders: [9]
        aliases: [Hawaii, Hawaiian Islands, Honolulu, Pearl Harbor]
      Himalayas:
        impassable: true
        borders: [Burma, India, Tsinghai]
      Hong Kong:
        value: 2
        borders: [Kiangsi, Kwangsi, 45]
      Hopei:
        borders: [Anhwe, Hunan, Kweichow, Shansi, Suiyuan]
        aliases: [China]
      Hunan:
        borders: [Anhwe, Hopei, Kiangsi, Kwangsi, Kweichow]
        aliases: [China]
      India:
        value: 5
        borders: [Burma, Himalayas, 54]
        aliases: [Calcutta]
      Japan:
        value: 5
        borders: [36]
        aliases: [Tokyo]
      Java:
        value: 4
        borders: [43]
      Johnston:
        borders: [10]
        aliases: [Johnston Island]
      Kiangsi:
        borders: [Anhwe, Hong Kong, Hunan, Kwangsi, Shantung, 37, 45]
        aliases: [China]
      Korea:
        value: 2
        borders: [Manchuria, 36, 37]
      Kwangsi:
        borders: [French Indo-China, Hong Kong, Hunan, Kiangsi, Kweichow, Yunnan, 45]
        aliases: [China]
      Kweichow:
        borders: [Hopei, Hunan, Kwangsi, Shansi, Szechwan, Yunnan]
        aliases: [China]
      Line:
        borders: [3]
        aliases: [Line Islands]
      Malaya:
        value: 4
        borders: [Siam, 46, 47]
        aliases: [Singapore]
      Manchuria:
        value: 2
        borders: [Anhwe, Korea, Shantung, Soviet Union, Suiyuan, 37]
        aliases: [China]
      Mariana:
        borders: [25]
        aliases: [Marianas, Mariana Islands, Saipan]
      Marshall:
        borders: [18]
        aliases: [Marshalls, Marshall Islands]
      Midway:
        borders: [20]
        aliases: [Midway Island]
      New Britain:
        borders: [27]
        aliases: [Rabaul]
      New Guinea:
        borders: [Dutch New Guinea, Papua, 27]
      New Hebrides:
        borders: [14]
      New South Wales:
        value: 5
        borders: [Queensland, South Australia, 30]
        aliases: [Sydney, Australia, NSW]
      New Zealand:
        value: 1
        borders: [13]
        aliases: [NZ]
      Northern Territory:
        value: 1
        borders: [Queensland, South Australia, Western Australia, 32]
        aliases: [Australia]
      Palau:
        borders: [34]
        aliases: [Palau Island, Palau Islands]
      Papua:
        borders: [Dutch New Guinea, New Guinea, 28]
        aliases: [Port Moresby]
      Philippines:
        value: 3
        borders: [38]
        aliases: [Manila, Philippine Islands]
      Queensland:
        value: 2
        borders: [New South Wales, Northern Territory, South Australia, 29, 32]
        aliases: [Australia]
      Ryukyu:
        value: 1
        borders: [35]
        aliases: [Ryukyus, Ryukyu Islands, Okinawa]
      Samoa:
        borders: [11]
      Shan State:
        borders: [Burma, French Indo-China, Siam, Yunnan, 53]
      Shansi:
        borders: [Hopei, Kweichow, Sikang, Suiyuan, Szechwan, Tsinghai]
        aliases: [China]
      Shantung:
        value: 3
        borders: [Anhwe, Kiangsi, Manchuria, 37]
        aliases: [China]
      Siam:
        value: 2
        borders: [French Indo-China, Malaya, Shan State, 46, 53]
        aliases: [Thailand]
      Sikang:
        value: 1
        borders: [Shansi, Szechwan, Tsinghai]
        aliases: [China]
      Solomon:
        borders: [15]
        aliases: [Solomons, Solomon Islands]
      South Australia:
        value: 1
        borders: [New South Wales, Northern Territory, Queensland, Western Australia, 31]
        aliases: [Australia]
      Soviet Union:
        impassable: true
        borders: [Manchuria, 36]
        aliases: [USSR]
      Suiyuan:
        borders: [Anhwe, Hopei, Manchuria, Shansi, Tsinghai]
        aliases: [China]
      Sumatra:
        value: 3
        borders: [47]
      Szechwan:
        value: 1
        borders: [Kweichow, Shansi, Sikang, Yunnan]
        aliases: [Sichuan, Chungking, China]
      Tsinghai:
        borders: [Himalayas, Shansi, Sikang, Suiyuan]
        aliases: [China]
      United States:
        value: 55
        borders: [Canada, 5]
        aliases: [US, USA, WUS, Western United States, Western USA, San Francisco]
      Wake:
        borders: [19]
        aliases: [Wake Island]
      Western Australia:
        value: 1
        borders: [Northern Territory, South Australia, 40, 41]
        aliases: [Australia]
      Yunnan:
        borders: [Burma, French Indo-China, Kwangsi, Kweichow, Shan State, Szechwan]
        aliases: [China]
    sea:
      1: [2, 11, 12]
      2: [1, 3, 11]
      3: [Line, 2, 4, 10, 11]
      4: [3, 5, 7, 9, 10]
      5: [Canada, United States, 4, 6, 7]
      6: [5, 7, 8, 21]
      7: [4, 5, 6, 8, 9]
      8: [6, 7, 9, 20, 21]
      9: [Hawaiian, 4, 7, 8, 10, 17, 20]
      10: [Johnston, 3, 4, 9, 11, 14, 15, 16, 17]
      11: [Samoa, 1, 2, 3, 10, 12, 14]
      12: [1, 11, 13, 14]
      13: [New Zealand, 12, 14, 30]
      14: [Fiji, New Hebrides, 10, 11, 12, 13, 15, 28, 29, 30]
      15: [Solomon, 10, 14, 16, 27, 28]
      16: [Gilbert, 10, 15, 17, 18, 26, 27]
      17: [9, 10, 16, 18, 19, 20]
      18: [Marshall, 16, 17, 19, 25, 26]
      19: [Wake, 17, 18, 20, 22, 24, 25]
      20: [Midway, 8, 9, 17, 19, 21, 22]
      21: [Aleutian, 6, 8, 20, 22]
      22: [19, 20, 21, 23, 24]
      23: [22, 24, 36]
      24: [Bonin, 19, 22, 23, 25, 35, 36]
      25: [Guam, Mariana, 18, 19, 24, 26, 34, 35]
      26: [Caroline, 16, 18, 25, 27, 34]
      27: [New Britain, New Guinea, 15, 16, 26, 28, 33, 34]
      28: [Papua, 14, 15, 27, 29, 32, 33]
      29: [Queensland, 14, 28, 30, 32]
      30: [New South Wales, 13, 14, 29, 31]
      31: [South Australia, 30, 41]
      32: [Northern Territory, Queensland, 28, 29, 33, 39, 40]
      33: [Dutch New Guinea, 27, 28, 32, 34, 38, 39]
      34: [Palau, 25, 26, 27, 33, 35, 38]
      35: [Ryukyu, 24, 25, 34, 36, 37, 38]
      36: [Japan, Korea, Soviet Union, 23, 24, 35, 37]
      37: [Kiangsi, Korea, Manchuria, Shantung, 35, 36, 38, 45]
      38: [Philippines, 33, 34, 35, 37, 39, 44, 45]
      39: [Celebes, 32, 33, 38, 40, 43, 44]
      40: [Western Australia, 32, 39, 41, 42, 43]
      41: [Western Australia, 31, 40, 42]
      42: [40, 41, 43, 48, 49]
      43: [Java, 39, 40, 42, 44, 47, 48]
      44: [Borneo, 38, 39, 43, 45, 46, 47]
      45: [Formosa, French Indo-China, Hainan, Hong Kong, Kiangsi, Kwangsi, 37, 38, 44, 46]
      46: [French Indo-China, Malaya, Siam, 44, 45, 47]
      47: [Malaya, Sumatra, 43, 44, 46, 48, 51, 52, 53]
      48: [42, 43, 47, 49, 51]
      49: [42, 48, 50, 51]
      50: [49, 51]
      51: [47, 48, 49, 50, 52]
      52: [47, 51, 53, 54]
      53: [Shan State, Siam, 47, 52, 54]
      54: [Burma, India, 52, 53]

convoy-centres: {3: 10, 6: 5, 15: 5, 49: 3, 52: 4}
convoy-routes:
  9: Hawaiian
  13: New Zealand
  36: Korea
  37: Shantung
  38: Philippines
  39: Celebes
  43: Java
  44: Borneo
  45: French Indo-China
  46: Malaya
  47: Sumatra
kamikaze-zones: [23, 24, 25, 35, 36, 37]
