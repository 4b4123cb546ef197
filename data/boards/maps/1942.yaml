# The map of 1942, second edition. A number is a sea zone.
theatres:
  europe:
    land:
      Afghanistan:
        impassable: true
        borders: [Himalaya, India, Kazakh S.S.R., Persia, Szechwan]
      Algeria:
        value: 1
        borders: [Libya, Morocco, Sahara, 14]
      Anglo-Egyptian Sudan:
        borders: [Belgian Congo, Egypt, French Equatorial Africa, Italian East Africa, Rhodesia,
          Sahara, 34]
        aliases: [AES, Anglo-Egypt Sudan]
      Angola:
        impassable: true
        borders: [Belgian Congo, Union of South Africa, 27]
      Archangel:
        value: 1
        borders: [Evenki National Okrug, Karelia S.S.R., Russia, Vologda, West Russia, 4]
      Baltic States:
        value: 2
        borders: [Belorussia, Germany, Karelia S.S.R., Poland, 5]
      Belgian Congo:
        value: 1
        borders: [Anglo-Egyptian Sudan, Angola, French Equatorial Africa, Rhodesia,
          Union of South Africa, 24]
      Belorussia:
        value: 2
        borders: [Baltic States, Karelia S.S.R., Poland, Ukraine S.S.R., West Russia]
        aliases: [Belarus]
      Brazil:
        value: 3
        borders: [Colombia Ecuador, Peru Argentina, Venezuela, 22]
      Bulgaria Romania:
        value: 2
        borders: [Germany, Poland, Southern Europe, Turkey, Ukraine S.S.R., 16]
        aliases: [Romania, Rumania]
      Caucasus:
        value: 4
        borders: [Kazakh S.S.R., Persia, Russia, Turkey, Ukraine S.S.R., West Russia, 16]
        aliases: [Stalingrad]
      Central America:
        value: 1
        borders: [Colombia Ecuador, East Mexico, 18, 19]
        aliases: [Panama]
      Central United States:
        value: 6
        borders: [East Mexico, Eastern Canada, Eastern United States, Western United States, 11]
        aliases: [CUS, CUSA, Central US, Central USA, USA, United States]
      Chile:
        impassable: true
        borders: [Peru Argentina, 20, 21]
      Colombia Ecuador:
        impassable: true
        borders: [Brazil, Central America, Peru Argentina, Venezuela, 18, 19]
        aliases: [Colombia Equador]
      East Mexico:
        borders: [Central America, Central United States, Mexico, 11, 18, 19]
      Eastern Canada:
        value: 3
        borders: [Central United States, Eastern United States, Western Canada, 1, 10]
        aliases: [Ottawa]
      Eastern United States:
        value: 12
        victory-city: Washington
        borders: [Central United States, Eastern Canada, 11]
        aliases: [EUS, EUSA, Eastern US, Eastern USA, USA, United States]
      Egypt:
        value: 2
        borders: [Anglo-Egyptian Sudan, Libya, Sahara, Trans-Jordan, 17, 34]
        aliases: [Cairo]
      Eire:
        impassable: true
        borders: [United Kingdom, 7, 8]
        aliases: [Ireland]
      Finland:
        value: 1
        borders: [Karelia S.S.R., Norway, Sweden, 3, 5]
      France:
        value: 6
        victory-city: Paris
        borders: [Germany, Italy, Northwestern Europe, Spain Portugal, Switzerland, 8, 14]
      French Equatorial Africa:
        value: 1
        borders: [Anglo-Egyptian Sudan, Belgian Congo, French West Africa, Sahara, 24]
        aliases: [FEA]
      French Madagascar:
        value: 1
        borders: [28, 29, 32, 33]
      French West Africa:
        value: 1
        borders: [French Equatorial Africa, Sahara, 23]
        aliases: [FWA]
      Germany:
        value: 10
        victory-city: Berlin
        borders: [Baltic States, Bulgaria Romania, France, Italy, Northwestern Europe, Poland,
          Southern Europe, Switzerland, 5]
      Gibraltar:
        borders: [Spain Portugal, 13, 14]
      Greenland:
        borders: [2]
      Iceland:
        borders: [3]
      Italian East Africa:
        value: 1
        borders: [Anglo-Egyptian Sudan, Rhodesia, 33, 34]
        aliases: [IEA]
      Italy:
        value: 3
        victory-city: Rome
        borders: [France, Germany, Southern Europe, Switzerland, 15]
      Karelia S.S.R.:
        value: 2
        victory-city: Leningrad
        borders: [Archangel, Baltic States, Belorussia, Finland, West Russia, 4, 5]
      Kazakh S.S.R.:
        value: 2
        borders: [Afghanistan, Caucasus, Novosibirsk, Persia, Russia, Sinkiang, Szechwan]
        aliases: [Kazakhstan]
      Libya:
        value: 1
        borders: [Algeria, Egypt, Sahara, 15]
      Morocco:
        value: 1
        borders: [Algeria, Sahara, 13, 14]
      Mozambique:
        impassable: true
        borders: [Rhodesia, Union of South Africa, 28, 33]
      Northwestern Europe:
        value: 2
        borders: [France, Germany, 5, 6, 8]
        aliases: [NWE, NW Europe]
      Norway:
        value: 2
        borders: [Finland, Sweden, 3, 5, 6]
      Novosibirsk:
        value: 1
        borders: [Evenki National Okrug, Kazakh S.S.R., Russia, Sinkiang, Vologda]
      Persia:
        value: 1
        borders: [Afghanistan, Caucasus, India, Kazakh S.S.R., Trans-Jordan, Turkey, 34]
        aliases: [Iran]
      Peru Argentina:
        impassable: true
        borders: [Brazil, Chile, Colombia Ecuador, 19, 21]
      Poland:
        value: 2
        borders: [Baltic States, Belorussia, Bulgaria Romania, Germany, Ukraine S.S.R.]
        aliases: [Warsaw]
      Rhodesia:
        value: 1
        borders: [Anglo-Egyptian Sudan, Belgian Congo, Italian East Africa, Mozambique,
          Union of South Africa, 33]
      Russia:
        value: 8
        victory-city: Moscow
        borders: [Archangel, Caucasus, Kazakh S.S.R., Novosibirsk, Vologda, West Russia]
      Sahara:
        impassable: true
        borders: [Algeria, Anglo-Egyptian Sudan, Egypt, French Equatorial Africa,
          French West Africa, Libya, Morocco, 23]
      Saudi Arabia:
        impassable: true
        borders: [Trans-Jordan, 34]
      Southern Europe:
        value: 2
        borders: [Bulgaria Romania, Germany, Italy, Turkey, 15]
      Spain Portugal:
        impassable: true
        borders: [France, Gibraltar, 13, 14]
      Sweden:
        impassable: true
        borders: [Finland, Norway, 5]
      Switzerland:
        impassable: true
        borders: [France, Germany, Italy]
      Trans-Jordan:
        value: 1
        borders: [Egypt, Persia, Saudi Arabia, Turkey, 17, 34]
        aliases: [TJ]
      Turkey:
        impassable: true
        borders: [Bulgaria Romania, Caucasus, Persia, Southern Europe, Trans-Jordan, 15, 16, 17]
      Ukraine S.S.R.:
        value: 2
        borders: [Belorussia, Bulgaria Romania, Caucasus, Poland, West Russia, 16]
      Union of South Africa:
        value: 2
        borders: [Angola, Belgian Congo, Mozambique, Rhodesia, 27, 28]
        aliases: [South Africa, SAF]
      United Kingdom:
        value: 8
        victory-city: London
        borders: [Eire, 6, 7, 8]
        aliases: [UK, Britain, Great Britain, England]
      Venezuela:
        impassable: true
        borders: [Brazil, Colombia Ecuador, 18]
      Vologda:
        value: 2
        borders: [Archangel, Evenki National Okrug, Novosibirsk, Russia]
      West Indies:
        value: 1
        borders: [18]
      West Russia:
        value: 2
        borders: [Archangel, Belorussia, Caucasus, Karelia S.S.R., Russia, Ukraine S.S.R.]
        aliases: [WR]
    sea:
      1: [Eastern Canada, 2, 10]
      2: [Greenland, 1, 3, 7, 9, 10]
      3: [Finland, Iceland, Norway, 2, 4, 6, 7]
      4: [Archangel, Karelia S.S.R., 3]
      5: [Baltic States, Finland, Germany, Karelia S.S.R., Northwestern Europe, Norway, Sweden, 6]
      6: [Northwestern Europe, Norway, United Kingdom, 3, 5, 7, 8]
      7: [Eire, United Kingdom, 2, 3, 6, 8, 9]
      8: [Eire, France, Northwestern Europe, United Kingdom, 6, 7, 9, 13]
      9: [2, 7, 8, 10, 12, 13]
      10: [Eastern Canada, 1, 2, 9, 11, 12]
      11: [Central United States, East Mexico, Eastern United States, 10, 12, 18]
      12: [9, 10, 11, 13, 18, 22, 23]
      13: [Gibraltar, Morocco, Spain Portugal, 8, 9, 12, 14, 23]
      14: [Algeria, France, Gibraltar, Morocco, Spain Portugal, 13, 15]
      15: [Italy, Libya, Southern Europe, Turkey, 14, 16, 17]
      16: [Bulgaria Romania, Caucasus, Turkey, Ukraine S.S.R., 15]
      17: [Egypt, Trans-Jordan, Turkey, 15, 34]
      18: [Central America, Colombia Ecuador, East Mexico, Venezuela, West Indies, 11, 12, 19, 22]
      19: [Central America, Colombia Ecuador, East Mexico, Peru Argentina, 18, 20, 55]
      20: [Chile, 19, 21, 42]
      21: [Chile, Peru Argentina, 20, 22, 25, 26, 41]
      22: [Brazil, 12, 18, 21, 23, 25]
      23: [French West Africa, Sahara, 12, 13, 22, 24, 25]
      24: [Belgian Congo, French Equatorial Africa, 23, 25, 27]
      25: [21, 22, 23, 24, 26, 27]
      26: [21, 25, 27]
      27: [Angola, Union of South Africa, 24, 25, 26, 28]
      28: [French Madagascar, Mozambique, Union of South Africa, 27, 29, 33]
      29: [French Madagascar, 28, 30, 31, 32]
      30: [29, 31, 37, 38]
      31: [29, 30, 32, 35, 37]
      32: [French Madagascar, 29, 31, 33, 34, 35]
      33: [French Madagascar, Italian East Africa, Mozambique, Rhodesia, 28, 32, 34]
      34: [Anglo-Egyptian Sudan, Egypt, Italian East Africa, Persia, Saudi Arabia, Trans-Jordan, 17,
        32, 33, 35]
  pacific:
    land:
      Alaska:
        value: 2
        borders: [Western Canada, 64, 65]
      Anhwei:
        value: 1
        borders: [Kiangsu, Kwangtung, Manchuria, Mongolia, Sinkiang, Szechwan]
        aliases: [Anhwe, China]
      Borneo:
        value: 4
        borders: [47]
      Burma:
        value: 1
        borders: [French Indo-China Thailand, Himalaya, India, Yunnan, 36]
      Buryatia S.S.R.:
        value: 1
        borders: [Manchuria, Mongolia, Soviet Far East, Yakut S.S.R., 62, 63]
      Caroline Islands:
        borders: [50]
        aliases: [Carolines, Truk]
      East Indies:
        value: 4
        borders: [37]
        aliases: [DEI, Dutch East Indies]
      Eastern Australia:
        value: 1
        borders: [Western Australia, 39, 45]
        aliases: [Sydney]
      Evenki National Okrug:
        value: 1
        borders: [Archangel, Mongolia, Novosibirsk, Sinkiang, Vologda, Yakut S.S.R.]
      Formosa:
        borders: [61]
        aliases: [Taiwan]
      French Indo-China Thailand:
        value: 2
        borders: [Burma, Malaya, Yunnan, 36]
        aliases: [FIC, Indochina, Siam]
      Hawaiian Islands:
        value: 1
        victory-city: Honolulu
        borders: [53]
        aliases: [Hawaii, Pearl Harbor]
      Himalaya:
        impassable: true
        borders: [Afghanistan, Burma, India, Szechwan, Yunnan]
        aliases: [Himalayas]
      India:
        value: 3
        victory-city: Calcutta
        borders: [Afghanistan, Burma, Himalaya, Persia, 35]
      Iwo Jima:
        borders: [59]
      Japan:
        value: 8
        victory-city: Tokyo
        borders: [60, 62]
      Kiangsu:
        value: 2
        victory-city: Shanghai
        borders: [Anhwei, Kwangtung, Manchuria, 61]
        aliases: [China]
      Kwangtung:
        value: 2
        borders: [Anhwei, Kiangsu, Szechwan, Yunnan, 61]
        aliases: [Hong Kong]
      Malaya:
        value: 1
        borders: [French Indo-China Thailand, 36]
        aliases: [Singapore]
      Manchuria:
        value: 3
        borders: [Anhwei, Buryatia S.S.R., Kiangsu, Mongolia, 62]
        aliases: [China]
      Mexico:
        value: 2
        borders: [East Mexico, Western United States, 55]
      Midway:
        borders: [57]
        aliases: [Midway Island]
      Mongolia:
        impassable: true
        borders: [Anhwei, Buryatia S.S.R., Evenki National Okrug, Manchuria, Sinkiang, Yakut S.S.R.]
      New Guinea:
        value: 1
        borders: [49]
      New Zealand:
        value: 1
        borders: [40]
        aliases: [NZ]
      Okinawa:
        borders: [51]
      Philippine Islands:
        value: 3
        victory-city: Manila
        borders: [48]
        aliases: [Philippines]
      Sinkiang:
        value: 1
        borders: [Anhwei, Evenki National Okrug, Kazakh S.S.R., Mongolia, Novosibirsk, Szechwan]
        aliases: [China]
      Solomon Islands:
        borders: [44]
        aliases: [Solomons]
      Soviet Far East:
        value: 1
        borders: [Buryatia S.S.R., Yakut S.S.R., 63]
        aliases: [SFE]
      Szechwan:
        value: 1
        borders: [Afghanistan, Anhwei, Himalaya, Kazakh S.S.R., Kwangtung, Sinkiang, Yunnan]
        aliases: [Sichuan, Chungking, China]
      Wake Island:
        borders: [52]
      Western Australia:
        value: 1
        borders: [Eastern Australia, 38, 46]
      Western Canada:
        value: 1
        borders: [Alaska, Eastern Canada, Western United States, 65]
      Western United States:
        value: 10
        victory-city: San Francisco
        borders: [Central United States, Mexico, Western Canada, 56]
        aliases: [WUS, WUSA, Western US, Western USA, USA, United States]
      Yakut S.S.R.:
        value: 1
        borders: [Buryatia S.S.R., Evenki National Okrug, Mongolia, Soviet Far East]
      Yunnan:
        value: 1
        borders: [Burma, French Indo-China Thailand, Himalaya, Kwangtung, Szechwan, 61]
        aliases: [China]
    sea:
      35: [India, 31, 32, 34, 36, 37]
      36: [Burma, French Indo-China Thailand, Malaya, 35, 37, 47, 48, 61]
      37: [East Indies, 30, 31, 35, 36, 38, 46, 47]
      38: [Western Australia, 30, 37, 39, 46]
      39: [Eastern Australia, 38, 40, 45]
      40: [New Zealand, 39, 41, 43, 44, 45]
      41: [21, 40, 42, 43]
      42: [20, 41, 43, 54, 55]
      43: [40, 41, 42, 44, 53, 54]
      44: [Solomon Islands, 40, 43, 45, 49, 50, 52, 53]
      45: [Eastern Australia, 39, 40, 44, 46, 49]
      46: [Western Australia, 37, 38, 45, 47, 49]
      47: [Borneo, 36, 37, 46, 48, 49]
      48: [Philippine Islands, 36, 47, 49, 50, 51, 60, 61]
      49: [New Guinea, 44, 45, 46, 47, 48, 50]
      50: [Caroline Islands, 44, 48, 49, 51, 52]
      51: [Okinawa, 48, 50, 52, 59, 60]
      52: [Wake Island, 44, 50, 51, 53, 57, 59]
      53: [Hawaiian Islands, 43, 44, 52, 54, 56, 57]
      54: [42, 43, 53, 55, 56]
      55: [Mexico, 19, 42, 54, 56]
      56: [Western United States, 53, 54, 55, 57, 65]
      57: [Midway, 52, 53, 56, 58, 59, 64, 65]
      58: [57, 59, 60, 63, 64]
      59: [Iwo Jima, 51, 52, 57, 58, 60]
      60: [Japan, 48, 51, 58, 59, 61, 62, 63]
      61: [Formosa, Kiangsu, Kwangtung, Yunnan, 36, 48, 60, 62]
      62: [Buryatia S.S.R., Japan, Manchuria, 60, 61, 63]
      63: [Buryatia S.S.R., Soviet Far East, 58, 60, 62, 64]
      64: [Alaska, 57, 58, 63, 65]
      65: [Alaska, Western Canada, 56, 57, 64]

sea-aliases:
  5: [Baltic Sea]
  6: [North Sea]
  8: [English Channel, Channel]
  16: [Black Sea]
  34: [Red Sea, Persian Gulf]

canals:
  Suez Canal: {seas: [17, 34], land: [Egypt, Trans-Jordan]}
  Panama Canal: {seas: [18, 19], land: [Central America]}
