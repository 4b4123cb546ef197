# The Anniversary map, for both of its set-ups. A number is a sea zone.
theatres:
  europe:
    land:
      Afghanistan:
        impassable: true
        borders: [Chinghai, Himalaya, India, Kazakh S.S.R., Persia]
      Anglo-Egypt Sudan:
        value: 1
        borders: [Belgian Congo, Egypt, French Equatorial Africa, Italian Africa, Sahara, 34]
        aliases: [AES, Anglo-Egyptian Sudan]
      Angola:
        impassable: true
        borders: [Belgian Congo, Rhodesia, Union of South Africa, 23, 27]
      Archangel:
        value: 2
        borders: [Belorussia, Karelia S.S.R., Russia, Urals, 4]
      Argentina Chile:
        impassable: true
        borders: [Brazil, Peruvian Central, 21, 25]
      Balkans:
        value: 3
        borders: [Bulgaria Romania, Czechoslovakia Hungary, Germany, Italy, Switzerland, 14]
      Baltic States:
        value: 1
        borders: [Belorussia, East Poland, Karelia S.S.R., Poland, 5]
      Belgian Congo:
        value: 1
        borders: [Anglo-Egypt Sudan, Angola, French Equatorial Africa, Italian Africa, Rhodesia, 23]
      Belorussia:
        value: 1
        borders: [Archangel, Baltic States, East Poland, Eastern Ukraine, Karelia S.S.R., Russia]
        aliases: [Belarus]
      Brazil:
        value: 3
        borders: [Argentina Chile, Northern South America, Peruvian Central, 18, 22]
      Bulgaria Romania:
        value: 2
        borders: [Balkans, Czechoslovakia Hungary, East Poland, Poland, Turkey, Ukraine, 16]
        aliases: [Romania, Rumania]
      Caucasus:
        value: 4
        victory-city: Stalingrad
        borders: [Eastern Ukraine, Kazakh S.S.R., Persia, Russia, Turkey, Ukraine, 16]
      Central United States:
        value: 6
        borders: [Eastern United States, Mexico, Western Canada, Western United States]
        aliases: [CUS, CUSA, Central US, Central USA, USA, United States]
      Czechoslovakia Hungary:
        value: 2
        borders: [Balkans, Bulgaria Romania, Germany, Poland]
      East Poland:
        value: 1
        borders: [Baltic States, Belorussia, Bulgaria Romania, Eastern Ukraine, Poland, Ukraine]
      Eastern Canada:
        value: 3
        victory-city: Ottawa
        borders: [Eastern United States, Western Canada, 1, 9]
      Eastern Ukraine:
        value: 1
        borders: [Belorussia, Caucasus, East Poland, Russia, Ukraine]
      Eastern United States:
        value: 12
        victory-city: Washington
        borders: [Central United States, Eastern Canada, Panama, 10]
        aliases: [EUS, EUSA, Eastern US, Eastern USA, USA, United States]
      Egypt:
        value: 2
        borders: [Anglo-Egypt Sudan, Libya, Sahara, Trans-Jordan, 15, 34]
        aliases: [Cairo]
      Eire:
        impassable: true
        borders: [United Kingdom, 2, 8]
        aliases: [Ireland]
      Finland:
        value: 2
        borders: [Karelia S.S.R., Norway, Sweden, 4, 5]
      France:
        value: 6
        victory-city: Paris
        borders: [Germany, Italy, Northwestern Europe, Spain, Switzerland, 7, 13]
      French Equatorial Africa:
        value: 1
        borders: [Anglo-Egypt Sudan, Belgian Congo, French West Africa, Sahara, 23]
        aliases: [FEA]
      French Madagascar:
        value: 1
        borders: [28, 29, 32, 33]
      French West Africa:
        value: 1
        borders: [French Equatorial Africa, Sahara, 17]
        aliases: [FWA]
      Germany:
        value: 10
        victory-city: Berlin
        borders: [Balkans, Czechoslovakia Hungary, France, Northwestern Europe, Poland, Switzerland,
          5]
      Gibraltar:
        borders: [Spain, 12, 13]
      Greenland:
        borders: [2]
      Iceland:
        borders: [2]
      Italian Africa:
        value: 1
        borders: [Anglo-Egypt Sudan, Belgian Congo, Rhodesia, 34]
        aliases: [IEA, Italian East Africa]
      Italy:
        value: 6
        victory-city: Rome
        borders: [Balkans, France, Switzerland, 14]
      Karelia S.S.R.:
        value: 2
        victory-city: Leningrad
        borders: [Archangel, Baltic States, Belorussia, Finland, 4, 5]
      Kazakh S.S.R.:
        value: 2
        borders: [Afghanistan, Caucasus, Chinghai, Novosibirsk, Persia, Russia]
        aliases: [Kazakhstan]
      Libya:
        value: 1
        borders: [Egypt, Morocco Algeria, Sahara, 14]
      Morocco Algeria:
        value: 1
        borders: [Libya, Sahara, 12, 13]
      Mozambique:
        impassable: true
        borders: [Rhodesia, Union of South Africa, 33]
      Northern South America:
        impassable: true
        borders: [Brazil, Panama, Peruvian Central, 19, 20]
      Northwestern Europe:
        value: 2
        borders: [France, Germany, 5, 6, 7]
        aliases: [NWE, NW Europe]
      Norway:
        value: 3
        borders: [Finland, Sweden, 3, 5, 6]
      Novosibirsk:
        value: 2
        borders: [Chinghai, Evenki National Okrug, Kazakh S.S.R., Mongolia, Russia, Urals]
      Panama:
        value: 1
        borders: [Eastern United States, Mexico, Northern South America, 10, 19, 20]
        aliases: [Central America]
      Persia:
        value: 1
        borders: [Afghanistan, Caucasus, India, Kazakh S.S.R., Trans-Jordan, Turkey, 34]
        aliases: [Iran]
      Peruvian Central:
        impassable: true
        borders: [Argentina Chile, Brazil, Northern South America, 20, 21]
      Poland:
        value: 3
        victory-city: Warsaw
        borders: [Baltic States, Bulgaria Romania, Czechoslovakia Hungary, East Poland, Germany, 5]
      Rhodesia:
        value: 1
        borders: [Angola, Belgian Congo, Italian Africa, Mozambique, Union of South Africa, 33]
      Russia:
        value: 6
        victory-city: Moscow
        borders: [Archangel, Belorussia, Caucasus, Eastern Ukraine, Kazakh S.S.R., Novosibirsk,
          Urals]
      Sahara:
        impassable: true
        borders: [Anglo-Egypt Sudan, Egypt, French Equatorial Africa, French West Africa, Libya,
          Morocco Algeria, 17]
      Saudi Arabia:
        impassable: true
        borders: [Trans-Jordan, 34]
      Spain:
        impassable: true
        borders: [France, Gibraltar, 12, 13]
      Sweden:
        impassable: true
        borders: [Finland, Norway, 5]
      Switzerland:
        impassable: true
        borders: [Balkans, France, Germany, Italy]
      Trans-Jordan:
        value: 1
        borders: [Egypt, Persia, Saudi Arabia, Turkey, 15, 34]
        aliases: [TJ]
      Turkey:
        impassable: true
        borders: [Bulgaria Romania, Caucasus, Persia, Trans-Jordan, 15, 16]
      Ukraine:
        value: 2
        borders: [Bulgaria Romania, Caucasus, East Poland, Eastern Ukraine, 16]
        aliases: [Ukraine S.S.R.]
      Union of South Africa:
        value: 2
        borders: [Angola, Mozambique, Rhodesia, 27, 28]
        aliases: [South Africa, SAF]
      United Kingdom:
        value: 8
        victory-city: London
        borders: [Eire, 2, 3, 6, 7, 8]
        aliases: [UK, Britain, Great Britain, England]
      Urals:
        value: 1
        borders: [Archangel, Evenki National Okrug, Novosibirsk, Russia]
      West Indies:
        value: 1
        borders: [19]
    sea:
      1: [Eastern Canada, 2, 8, 9]
      2: [Eire, Greenland, Iceland, United Kingdom, 1, 3, 8]
      3: [Norway, United Kingdom, 2, 4, 6]
      4: [Archangel, Finland, Karelia S.S.R., 3]
      5: [Baltic States, Finland, Germany, Karelia S.S.R., Northwestern Europe, Norway, Poland,
        Sweden, 6]
      6: [Northwestern Europe, Norway, United Kingdom, 3, 5, 7]
      7: [France, Northwestern Europe, United Kingdom, 6, 8, 12]
      8: [Eire, United Kingdom, 1, 2, 7, 9, 12]
      9: [Eastern Canada, 1, 8, 10, 11, 12]
      10: [Eastern United States, Panama, 9, 11, 19]
      11: [9, 10, 12, 18, 19]
      12: [Gibraltar, Morocco Algeria, Spain, 7, 8, 9, 11, 13, 17, 18]
      13: [France, Gibraltar, Morocco Algeria, Spain, 12, 14]
      14: [Balkans, Italy, Libya, 13, 15, 16]
      15: [Egypt, Trans-Jordan, Turkey, 14, 16, 34]
      16: [Bulgaria Romania, Caucasus, Turkey, Ukraine, 14, 15]
      17: [French West Africa, Sahara, 12, 18, 22, 23]
      18: [Brazil, 11, 12, 17, 19, 22]
      19: [Northern South America, Panama, West Indies, 10, 11, 18, 20]
      20: [Northern South America, Panama, Peruvian Central, 19, 21, 55]
      21: [Argentina Chile, Peruvian Central, 20, 25, 44]
      22: [Brazil, 17, 18, 23, 24, 25]
      23: [Angola, Belgian Congo, French Equatorial Africa, 17, 22, 24, 27]
      24: [22, 23, 25, 26, 27]
      25: [Argentina Chile, 21, 22, 24, 26, 43]
      26: [24, 25, 27]
      27: [Angola, Union of South Africa, 23, 24, 26, 28]
      28: [French Madagascar, Union of South Africa, 27, 29, 33]
      29: [French Madagascar, 28, 30, 32]
      30: [29, 31, 32, 39, 40]
      31: [30, 32, 35, 38, 39]
      32: [French Madagascar, 29, 30, 31, 33, 34, 35]
      33: [French Madagascar, Mozambique, Rhodesia, 28, 32, 34]
      34: [Anglo-Egypt Sudan, Egypt, Italian Africa, Persia, Saudi Arabia, Trans-Jordan, 15, 32, 33,
        35]
  pacific:
    land:
      Alaska:
        value: 2
        borders: [Western Canada, 64, 65]
      Australia:
        value: 2
        victory-city: Sydney
        borders: [39, 40, 41, 47]
      Borneo:
        value: 4
        borders: [49]
      Burma:
        value: 2
        borders: [French Indo-China Thailand, Himalaya, India, Yunnan, 37]
      Buryatia S.S.R.:
        value: 1
        borders: [Manchuria, Mongolia, Soviet Far East, Stanovoj Chrebet, 62, 63]
      Caroline Islands:
        borders: [51]
        aliases: [Carolines, Truk]
      Chinghai:
        value: 1
        borders: [Afghanistan, Himalaya, Kazakh S.S.R., Mongolia, Ningxia, Novosibirsk, Sikang]
        aliases: [China]
      East Indies:
        value: 4
        borders: [38]
        aliases: [DEI, Dutch East Indies]
      Evenki National Okrug:
        value: 1
        borders: [Mongolia, Novosibirsk, Urals, Yakut S.S.R.]
      Formosa:
        value: 1
        borders: [61]
        aliases: [Taiwan]
      French Indo-China Thailand:
        value: 2
        borders: [Burma, Fukien, Kwangtung, Yunnan, 36, 37]
        aliases: [FIC, Indochina, Siam]
      Fukien:
        value: 1
        borders: [French Indo-China Thailand, Hupeh, Kiangsu, Kwangtung, Yunnan, 61]
        aliases: [China]
      Hawaiian Islands:
        value: 1
        victory-city: Honolulu
        borders: [53]
        aliases: [Hawaii, Pearl Harbor]
      Himalaya:
        impassable: true
        borders: [Afghanistan, Burma, Chinghai, India, Sikang, Yunnan]
        aliases: [Himalayas]
      Hupeh:
        value: 1
        borders: [Fukien, Kiangsu, Ningxia, Sikang, Suiyuan, Yunnan]
        aliases: [China]
      India:
        value: 3
        victory-city: Calcutta
        borders: [Afghanistan, Burma, Himalaya, Persia, 35]
      Iwo Jima:
        borders: [59]
      Japan:
        value: 8
        victory-city: Tokyo
        borders: [62]
      Kiangsu:
        value: 2
        victory-city: Shanghai
        borders: [Fukien, Hupeh, Manchuria, Suiyuan, 61]
        aliases: [China]
      Kwangtung:
        value: 1
        victory-city: Hong Kong
        borders: [French Indo-China Thailand, Fukien, 61]
      Manchuria:
        value: 3
        borders: [Buryatia S.S.R., Kiangsu, Mongolia, Suiyuan, 62]
        aliases: [China]
      Mexico:
        value: 2
        borders: [Central United States, Panama, Western United States, 55]
      Midway:
        borders: [57]
        aliases: [Midway Island]
      Mongolia:
        impassable: true
        borders: [Buryatia S.S.R., Chinghai, Evenki National Okrug, Manchuria, Ningxia, Novosibirsk,
          Stanovoj Chrebet, Suiyuan, Yakut S.S.R.]
      New Guinea:
        value: 1
        borders: [48]
      New Zealand:
        value: 1
        borders: [42]
        aliases: [NZ]
      Ningxia:
        value: 1
        borders: [Chinghai, Hupeh, Mongolia, Sikang, Suiyuan]
        aliases: [China]
      Okinawa:
        value: 1
        borders: [60]
      Philippine Islands:
        value: 2
        victory-city: Manila
        borders: [50]
        aliases: [Philippines]
      Sikang:
        value: 1
        borders: [Chinghai, Himalaya, Hupeh, Ningxia, Yunnan]
        aliases: [China]
      Solomon Islands:
        borders: [46]
        aliases: [Solomons]
      Soviet Far East:
        value: 1
        borders: [Buryatia S.S.R., Stanovoj Chrebet, Yakut S.S.R., 63]
        aliases: [SFE]
      Stanovoj Chrebet:
        value: 1
        borders: [Buryatia S.S.R., Mongolia, Soviet Far East, Yakut S.S.R.]
      Suiyuan:
        value: 1
        borders: [Hupeh, Kiangsu, Manchuria, Mongolia, Ningxia]
        aliases: [China]
      Wake Island:
        borders: [52]
      Western Canada:
        value: 1
        borders: [Alaska, Central United States, Eastern Canada, Western United States, 56, 65]
      Western United States:
        value: 10
        victory-city: San Francisco
        borders: [Central United States, Mexico, Western Canada, 56]
        aliases: [WUS, WUSA, Western US, Western USA, USA, United States]
      Yakut S.S.R.:
        value: 1
        borders: [Evenki National Okrug, Mongolia, Soviet Far East, Stanovoj Chrebet]
      Yunnan:
        value: 1
        borders: [Burma, French Indo-China Thailand, Fukien, Himalaya, Hupeh, Sikang]
        aliases: [China]
    sea:
      35: [India, 31, 32, 34, 37, 38]
      36: [French Indo-China Thailand, 37, 49, 50, 61]
      37: [Burma, French Indo-China Thailand, 35, 36, 38, 49]
      38: [East Indies, 31, 35, 37, 39, 48, 49]
      39: [Australia, 30, 31, 38, 40, 47, 48]
      40: [Australia, 30, 39, 41]
      41: [Australia, 40, 42, 47]
      42: [New Zealand, 41, 43, 45, 46, 47]
      43: [25, 42, 44, 45]
      44: [21, 43, 45, 54, 55]
      45: [42, 43, 44, 46, 53, 54]
      46: [Solomon Islands, 42, 45, 47, 48, 51, 53]
      47: [Australia, 39, 41, 42, 46, 48]
      48: [New Guinea, 38, 39, 46, 47, 49, 50, 51]
      49: [Borneo, 36, 37, 38, 48, 50]
      50: [Philippine Islands, 36, 48, 49, 51, 60, 61]
      51: [Caroline Islands, 46, 48, 50, 52, 53, 60]
      52: [Wake Island, 51, 53, 57, 59, 60]
      53: [Hawaiian Islands, 45, 46, 51, 52, 54, 56, 57]
      54: [44, 45, 53, 55, 56]
      55: [Mexico, 20, 44, 54, 56]
      56: [Western Canada, Western United States, 53, 54, 55, 57, 65]
      57: [Midway, 52, 53, 56, 58, 59, 64, 65]
      58: [57, 59, 62, 63, 64]
      59: [Iwo Jima, 52, 57, 58, 60, 62]
      60: [Okinawa, 50, 51, 52, 59, 61, 62]
      61: [Formosa, Fukien, Kiangsu, Kwangtung, 36, 50, 60, 62]
      62: [Buryatia S.S.R., Japan, Manchuria, 58, 59, 60, 61, 63]
      63: [Buryatia S.S.R., Soviet Far East, 58, 62, 64]
      64: [Alaska, 57, 58, 63, 65]
      65: [Alaska, Western Canada, 56, 57, 64]

sea-aliases:
  5: [Baltic Sea]
  6: [North Sea]
  7: [English Channel, Channel]
  16: [Black Sea]
  34: [Red Sea, Persian Gulf]

canals:
  Suez Canal: {seas: [15, 34], land: [Egypt, Trans-Jordan]}
  Panama Canal: {seas: [19, 20], land: [Panama]}

objectives:
  germany-heartland:
    power: germany
    text: The Axis holds France, Northwestern Europe, Germany, Czechoslovakia Hungary,
      Bulgaria Romania and Poland.
    side: [France, Northwestern Europe, Germany, Czechoslovakia Hungary, Bulgaria Romania, Poland]
  germany-east:
    power: germany
    text: The Axis holds three of Baltic States, East Poland, Ukraine, Eastern Ukraine and
      Belorussia.
    side: [Baltic States, East Poland, Ukraine, Eastern Ukraine, Belorussia]
    needed: 3
  germany-soviet-cities:
    power: germany
    text: The Axis holds Karelia S.S.R. or Caucasus.
    side: [Karelia S.S.R., Caucasus]
    needed: 1
  ussr-advance:
    power: ussr
    text: The Allies hold three of Norway, Finland, Poland, Bulgaria Romania,
      Czechoslovakia Hungary and Balkans.
    ipcs: 10
    side: [Norway, Finland, Poland, Bulgaria Romania, Czechoslovakia Hungary, Balkans]
    needed: 3
  ussr-archangel:
    power: ussr
    text: The Allies hold Archangel.
    side: [Archangel]
    proviso: no other Ally has units on land that the USSR holds
    terms: {no-allies-on: held}
  japan-mainland:
    power: japan
    text: The Axis holds Manchuria, Kiangsu and French Indo-China Thailand.
    side: [Manchuria, Kiangsu, French Indo-China Thailand]
  japan-south:
    power: japan
    text: The Axis holds four of Kwangtung, East Indies, Borneo, Philippine Islands, New Guinea
      and Solomon Islands.
    side: [Kwangtung, East Indies, Borneo, Philippine Islands, New Guinea, Solomon Islands]
    needed: 4
  japan-allied-cities:
    power: japan
    text: The Axis holds Hawaiian Islands, Australia or India.
    side: [Hawaiian Islands, Australia, India]
    needed: 1
  uk-empire:
    power: uk
    text: The Allies hold Eastern Canada, Western Canada, Gibraltar, Egypt, Australia and
      Union of South Africa.
    side: [Eastern Canada, Western Canada, Gibraltar, Egypt, Australia, Union of South Africa]
  uk-japanese-land:
    power: uk
    text: The Allies hold a territory that was originally Japan's.
    originally: [japan]
    needed: 1
  uk-second-front:
    power: uk
    text: The Allies hold France or Balkans.
    side: [France, Balkans]
    needed: 1
  italy-mediterranean:
    power: italy
    text: The Axis holds Italy, Balkans, Morocco Algeria and Libya.
    side: [Italy, Balkans, Morocco Algeria, Libya]
    proviso: no enemy surface warship is in sea zones 13 to 15
    terms: {no-surface-warships: [13, 14, 15]}
  italy-empire:
    power: italy
    text: The Axis holds three of Egypt, Trans-Jordan, France and Gibraltar.
    side: [Egypt, Trans-Jordan, France, Gibraltar]
    needed: 3
  us-homeland:
    power: us
    text: The Allies hold Western, Central and Eastern United States.
    side: [Western United States, Central United States, Eastern United States]
  us-philippines:
    power: us
    text: The Allies hold Philippine Islands.
    side: [Philippine Islands]
  us-france:
    power: us
    text: The Allies hold France.
    side: [France]
  us-pacific-islands:
    power: us
    text: The Allies hold three of Midway, Wake Island, Hawaiian Islands and Solomon Islands.
    side: [Midway, Wake Island, Hawaiian Islands, Solomon Islands]
    needed: 3
