# The two maps of 1940, second edition, joined as in Global. A number is a sea zone.
theatres:
  europe:
    land:
      Afghanistan:
        neutral: strict
        army: 4
        borders: [Eastern Persia, Himalayas, Kazakhstan, Turkmenistan, West India]
      Albania:
        value: 1
        borders: [Bulgaria, Greece, Yugoslavia, 97]
      Alberta Saskatchewan Manitoba:
        value: 1
        borders: [British Columbia, Central United States, Ontario, 120, 121]
        aliases: [Central Canada]
      Alexandria:
        borders: [Egypt, Sahara, Tobruk, 98]
      Algeria:
        value: 1
        borders: [Morocco, Rio de Oro, Sahara, Tunisia, 92, 94]
      Anglo Egyptian Sudan:
        value: 1
        borders: [Belgian Congo, Egypt, Ethiopia, French Equatorial Africa, Kenya, Sahara, 81]
        aliases: [AES, Anglo-Egypt Sudan]
      Angola:
        value: 1
        neutral: strict
        army: 2
        borders: [Belgian Congo, Rhodesia, South West Africa, 70]
      Archangel:
        value: 1
        borders: [Belarus, Nenetsia, Novgorod, Smolensk, Vologda, 127]
      Argentina:
        value: 2
        neutral: strict
        army: 4
        borders: [Bolivia, Brazil, Chile, Paraguay, Uruguay, 66, 85]
      Baltic States:
        value: 1
        borders: [Belarus, Eastern Poland, Novgorod, Poland, 115]
      Belarus:
        value: 1
        borders: [Archangel, Baltic States, Bryansk, Eastern Poland, Novgorod, Pripet Marshes,
          Smolensk]
        aliases: [Belorussia]
      Belgian Congo:
        value: 1
        borders: [Anglo Egyptian Sudan, Angola, French Equatorial Africa, Kenya, Rhodesia,
          Tanganyika Territory, 70]
      Bessarabia:
        borders: [Eastern Poland, Romania, Ukraine, Western Ukraine, 100]
      Bolivia:
        neutral: strict
        borders: [Argentina, Brazil, Chile, Paraguay, Peru]
      Brazil:
        value: 2
        neutral: pro-allies
        army: 3
        borders: [Argentina, Bolivia, British Guiana, Colombia, French Guiana, Paraguay, Peru,
          Suriname, Uruguay, Venezuela, 85, 86]
      British Guiana:
        borders: [Brazil, Suriname, Venezuela, 88]
      British Somaliland:
        borders: [Ethiopia, Italian Somaliland, 76]
      Bryansk:
        value: 1
        borders: [Belarus, Pripet Marshes, Rostov, Russia, Smolensk, Tambov, Ukraine,
          Western Ukraine]
      Bulgaria:
        value: 1
        neutral: pro-axis
        army: 4
        borders: [Albania, Greece, Romania, Yugoslavia, 100]
      Caucasus:
        value: 2
        borders: [Kazakhstan, Northwest Persia, Rostov, Turkey, Volgograd, 100, 128]
      Central America:
        value: 1
        borders: [Colombia, Southeast Mexico, 64, 89]
        aliases: [Panama]
      Central United States:
        value: 12
        borders: [Alberta Saskatchewan Manitoba, Eastern United States, Ontario, Southeast Mexico,
          Western United States, 101]
        aliases: [CUS, CUSA, Central US, Central USA, USA, United States]
      Chile:
        value: 2
        neutral: strict
        army: 2
        borders: [Argentina, Bolivia, Peru, 65, 66]
      Colombia:
        neutral: strict
        borders: [Brazil, Central America, Ecuador, Peru, Venezuela, 64]
      Crete:
        neutral: pro-allies
        borders: [99]
      Cyprus:
        borders: [99]
      Denmark:
        value: 2
        borders: [Western Germany, 112, 113]
      Eastern Persia:
        neutral: pro-allies
        borders: [Afghanistan, Persia, Turkmenistan, West India, 80, 128]
      Eastern Poland:
        value: 1
        borders: [Baltic States, Belarus, Bessarabia, Poland, Pripet Marshes, Romania,
          Slovakia Hungary, Western Ukraine]
      Eastern United States:
        value: 20
        victory-city: Washington
        borders: [Central United States, New Brunswick Nova Scotia, Ontario, Quebec, 101]
        aliases: [EUS, EUSA, Eastern US, Eastern USA, USA, United States]
      Ecuador:
        neutral: strict
        borders: [Colombia, Peru, 64]
      Egypt:
        value: 2
        victory-city: Cairo
        borders: [Alexandria, Anglo Egyptian Sudan, Sahara, Trans-Jordan, 81, 98]
      Eire:
        neutral: pro-allies
        borders: [Scotland, 109, 119]
        aliases: [Ireland]
      Ethiopia:
        value: 1
        borders: [Anglo Egyptian Sudan, British Somaliland, Italian Somaliland, Kenya, 76]
        aliases: [Abyssinia]
      Finland:
        value: 2
        neutral: pro-axis
        army: 4
        borders: [Karelia, Norway, Sweden, Vyborg, 115, 127]
      France:
        value: 4
        victory-city: Paris
        borders: [Holland Belgium, Normandy Bordeaux, Northern Italy, Southern France, Switzerland,
          Western Germany]
      French Central Africa:
        value: 1
        borders: [French Equatorial Africa, French West Africa, Nigeria, Sahara]
        aliases: [FCA]
      French Equatorial Africa:
        value: 1
        borders: [Anglo Egyptian Sudan, Belgian Congo, French Central Africa, Nigeria, Sahara, 82]
        aliases: [FEA]
      French Guiana:
        borders: [Brazil, Suriname, 88]
      French Madagascar:
        value: 1
        borders: [72]
      French West Africa:
        value: 1
        borders: [French Central Africa, Gold Coast, Liberia, Nigeria, Portuguese Guinea, Sahara,
          Sierra Leone, 82, 83, 87]
        aliases: [FWA]
      Germany:
        value: 5
        victory-city: Berlin
        borders: [Greater Southern Germany, Poland, Slovakia Hungary, Western Germany, 113, 114]
      Gibraltar:
        borders: [Spain, 91, 92]
      Gold Coast:
        value: 1
        borders: [French West Africa, 82]
      Greater Southern Germany:
        value: 4
        borders: [Germany, Northern Italy, Slovakia Hungary, Western Germany, Yugoslavia]
        aliases: [GSG, Austria]
      Greece:
        value: 2
        neutral: pro-allies
        army: 4
        borders: [Albania, Bulgaria, Turkey, 97, 99, 100]
      Greenland:
        borders: [121]
      Holland Belgium:
        value: 3
        borders: [France, Normandy Bordeaux, Western Germany, 110]
        aliases: [Netherlands]
      Iceland:
        borders: [123]
      Iraq:
        value: 2
        neutral: pro-axis
        army: 3
        borders: [Northwest Persia, Persia, Saudi Arabia, Syria, Trans-Jordan, Turkey, 80]
      Italian Somaliland:
        borders: [British Somaliland, Ethiopia, Kenya, 76]
      Karelia:
        value: 1
        borders: [Finland, Novgorod, Vyborg, 127]
      Kazakhstan:
        value: 1
        borders: [Afghanistan, Caucasus, Himalayas, Novosibirsk, Samara, Sikang, Tsinghai,
          Turkmenistan, Volgograd, 128]
        aliases: [Kazakh S.S.R.]
      Kenya:
        value: 1
        borders: [Anglo Egyptian Sudan, Belgian Congo, Ethiopia, Italian Somaliland,
          Tanganyika Territory, 72]
      Liberia:
        neutral: strict
        borders: [French West Africa, Sierra Leone, 83, 87]
      Libya:
        value: 1
        borders: [Sahara, Tobruk, Tunisia, 96]
      Malta:
        borders: [96]
      Morocco:
        value: 1
        borders: [Algeria, Rio de Oro, 91, 92]
      Mozambique:
        value: 1
        neutral: strict
        army: 2
        borders: [Rhodesia, Tanganyika Territory, Union of South Africa, 71, 72]
      Nenetsia:
        borders: [Archangel, Urals, Vologda, 127]
      New Brunswick Nova Scotia:
        value: 1
        borders: [Eastern United States, Quebec, 106]
      Newfoundland Labrador:
        borders: [Quebec, 116]
      Nigeria:
        value: 1
        borders: [French Central Africa, French Equatorial Africa, French West Africa, 82]
      Normandy Bordeaux:
        value: 2
        borders: [France, Holland Belgium, Southern France, Spain, 105, 110]
      Northern Italy:
        value: 4
        borders: [France, Greater Southern Germany, Southern France, Southern Italy, Switzerland,
          Western Germany, Yugoslavia, 95, 97]
      Northwest Persia:
        neutral: pro-allies
        borders: [Caucasus, Iraq, Persia, Turkey, 128]
        aliases: [NW Persia, NWP]
      Norway:
        value: 3
        borders: [Finland, Sweden, 112, 113, 125, 126]
      Novgorod:
        value: 2
        victory-city: Leningrad
        borders: [Archangel, Baltic States, Belarus, Karelia, Vyborg, 115, 127]
      Novosibirsk:
        value: 1
        borders: [Kansu, Kazakhstan, Samara, Timguska, Tsinghai, Urals, Vologda]
      Ontario:
        value: 2
        victory-city: Ottawa
        borders: [Alberta Saskatchewan Manitoba, Central United States, Eastern United States,
          Quebec, 120]
      Paraguay:
        neutral: strict
        borders: [Argentina, Bolivia, Brazil]
      Persia:
        value: 2
        neutral: pro-allies
        army: 2
        borders: [Eastern Persia, Iraq, Northwest Persia, 80, 128]
        aliases: [Iran]
      Peru:
        neutral: strict
        borders: [Bolivia, Brazil, Chile, Colombia, Ecuador, 65]
      Poland:
        value: 2
        victory-city: Warsaw
        borders: [Baltic States, Eastern Poland, Germany, Slovakia Hungary, 114]
      Portugal:
        value: 1
        neutral: strict
        army: 2
        borders: [Spain, 91, 104]
      Portuguese Guinea:
        neutral: strict
        borders: [French West Africa, 87]
      Pripet Marshes:
        impassable: true
        borders: [Belarus, Bryansk, Eastern Poland, Western Ukraine]
      Quebec:
        value: 2
        borders: [Eastern United States, New Brunswick Nova Scotia, Newfoundland Labrador, Ontario,
          106, 120, 121]
      Rhodesia:
        value: 1
        borders: [Angola, Belgian Congo, Mozambique, South West Africa, Tanganyika Territory,
          Union of South Africa]
      Rio de Oro:
        neutral: strict
        borders: [Algeria, Morocco, Sahara, 91]
      Romania:
        value: 3
        borders: [Bessarabia, Bulgaria, Eastern Poland, Slovakia Hungary, Yugoslavia, 100]
        aliases: [Rumania]
      Rostov:
        value: 2
        borders: [Bryansk, Caucasus, Tambov, Ukraine, Volgograd, 100]
      Russia:
        value: 3
        victory-city: Moscow
        borders: [Bryansk, Samara, Smolensk, Tambov, Vologda]
      Sahara:
        impassable: true
        borders: [Alexandria, Algeria, Anglo Egyptian Sudan, Egypt, French Central Africa,
          French Equatorial Africa, French West Africa, Libya, Rio de Oro, Tobruk, Tunisia]
      Samara:
        value: 1
        borders: [Kazakhstan, Novosibirsk, Russia, Tambov, Volgograd, Vologda]
      Sardinia:
        borders: [95]
      Saudi Arabia:
        value: 2
        neutral: strict
        army: 2
        borders: [Iraq, Trans-Jordan, 76, 80, 81]
      Scotland:
        value: 2
        borders: [Eire, United Kingdom, 109, 111, 119]
      Sicily:
        borders: [95]
      Sierra Leone:
        neutral: strict
        borders: [French West Africa, Liberia, 87]
      Slovakia Hungary:
        value: 3
        borders: [Eastern Poland, Germany, Greater Southern Germany, Poland, Romania, Yugoslavia]
      Smolensk:
        value: 1
        borders: [Archangel, Belarus, Bryansk, Russia, Vologda]
      South West Africa:
        value: 1
        borders: [Angola, Rhodesia, Union of South Africa, 70]
      Southeast Mexico:
        value: 1
        borders: [Central America, Central United States, Mexico, 64, 89]
        aliases: [SE Mexico, South Eastern Mexico]
      Southern France:
        value: 3
        borders: [France, Normandy Bordeaux, Northern Italy, Spain, 93]
      Southern Italy:
        value: 3
        victory-city: Rome
        borders: [Northern Italy, 95, 97]
      Spain:
        value: 2
        neutral: strict
        army: 6
        borders: [Gibraltar, Normandy Bordeaux, Portugal, Southern France, 91, 92, 93, 104, 105]
      Suriname:
        borders: [Brazil, British Guiana, French Guiana, 88]
      Sweden:
        value: 3
        neutral: strict
        army: 6
        borders: [Finland, Norway, 113, 114, 115]
      Switzerland:
        neutral: strict
        army: 2
        borders: [France, Northern Italy, Western Germany]
      Syria:
        value: 1
        borders: [Iraq, Trans-Jordan, Turkey, 98, 99]
      Tambov:
        value: 1
        borders: [Bryansk, Rostov, Russia, Samara, Volgograd]
      Tanganyika Territory:
        value: 1
        borders: [Belgian Congo, Kenya, Mozambique, Rhodesia, 72]
      Tobruk:
        borders: [Alexandria, Libya, Sahara, 96]
      Trans-Jordan:
        value: 1
        borders: [Egypt, Iraq, Saudi Arabia, Syria, 81, 98]
        aliases: [TJ]
      Tunisia:
        value: 1
        borders: [Algeria, Libya, Sahara, 94]
      Turkey:
        value: 2
        neutral: strict
        army: 8
        borders: [Caucasus, Greece, Iraq, Northwest Persia, Syria, 99, 100]
      Turkmenistan:
        borders: [Afghanistan, Eastern Persia, Kazakhstan, 128]
      Ukraine:
        value: 2
        borders: [Bessarabia, Bryansk, Rostov, Western Ukraine, 100]
      Union of South Africa:
        value: 2
        borders: [Mozambique, Rhodesia, South West Africa, 71]
        aliases: [South Africa, SAF]
      United Kingdom:
        value: 6
        victory-city: London
        borders: [Scotland, 109, 110]
        aliases: [UK, Britain, Great Britain, England]
      Urals:
        value: 1
        borders: [Evenkiyskiy, Nenetsia, Novosibirsk, Timguska, Vologda]
      Uruguay:
        neutral: strict
        borders: [Argentina, Brazil, 85]
      Venezuela:
        value: 2
        neutral: strict
        army: 2
        borders: [Brazil, British Guiana, Colombia, 89]
      Volgograd:
        value: 2
        victory-city: Stalingrad
        borders: [Caucasus, Kazakhstan, Rostov, Samara, Tambov]
      Vologda:
        value: 1
        borders: [Archangel, Nenetsia, Novosibirsk, Russia, Samara, Smolensk, Urals]
      Vyborg:
        borders: [Finland, Karelia, Novgorod, 115]
      West India:
        value: 2
        borders: [Afghanistan, Eastern Persia, Himalayas, India, 79]
      West Indies:
        value: 1
        borders: [89]
      Western Germany:
        value: 5
        borders: [Denmark, France, Germany, Greater Southern Germany, Holland Belgium,
          Northern Italy, Switzerland, 112, 113]
      Western Ukraine:
        value: 2
        borders: [Bessarabia, Bryansk, Eastern Poland, Pripet Marshes, Ukraine]
      Yugoslavia:
        value: 2
        neutral: pro-allies
        army: 5
        borders: [Albania, Bulgaria, Greater Southern Germany, Northern Italy, Romania,
          Slovakia Hungary, 97]
    sea:
      64: [Central America, Colombia, Ecuador, Southeast Mexico, 11, 28, 51, 65, 89]
      65: [Chile, Peru, 51, 64, 66]
      66: [Argentina, Chile, 51, 52, 65, 67, 85]
      67: [66, 68, 84, 85]
      68: [67, 69, 83, 84]
      69: [68, 70, 82, 83]
      70: [Angola, Belgian Congo, South West Africa, 69, 71, 82]
      71: [Mozambique, Union of South Africa, 70, 72]
      72: [French Madagascar, Kenya, Mozambique, Tanganyika Territory, 71, 73, 75, 76, 77]
      73: [72, 74, 75]
      74: [58, 59, 73, 75]
      75: [58, 72, 73, 74, 77, 78]
      76: [British Somaliland, Ethiopia, Italian Somaliland, Saudi Arabia, 72, 77, 80, 81]
      77: [72, 75, 76, 78, 79, 80]
      78: [39, 40, 58, 75, 77, 79]
      79: [West India, 39, 77, 78, 80]
      80: [Eastern Persia, Iraq, Persia, Saudi Arabia, 76, 77, 79]
      81: [Anglo Egyptian Sudan, Egypt, Saudi Arabia, Trans-Jordan, 76, 98]
      82: [French Equatorial Africa, French West Africa, Gold Coast, Nigeria, 69, 70, 83]
      83: [French West Africa, Liberia, 68, 69, 82, 84, 87]
      84: [67, 68, 83, 85, 86, 87]
      85: [Argentina, Brazil, Uruguay, 66, 67, 84, 86]
      86: [Brazil, 84, 85, 87, 88]
      87: [French West Africa, Liberia, Portuguese Guinea, Sierra Leone, 83, 84, 86, 88, 91]
      88: [British Guiana, French Guiana, Suriname, 86, 87, 89, 90, 91]
      89: [Central America, Southeast Mexico, Venezuela, West Indies, 64, 88, 90, 101, 102]
      90: [88, 89, 91, 102, 103]
      91: [Gibraltar, Morocco, Portugal, Rio de Oro, Spain, 87, 88, 90, 92, 103, 104]
      92: [Algeria, Gibraltar, Morocco, Spain, 91, 93, 94]
      93: [Southern France, Spain, 92, 94, 95]
      94: [Algeria, Tunisia, 92, 93, 95, 96]
      95: [Northern Italy, Sardinia, Sicily, Southern Italy, 93, 94, 96, 97]
      96: [Libya, Malta, Tobruk, 94, 95, 97, 98, 99]
      97: [Albania, Greece, Northern Italy, Southern Italy, Yugoslavia, 95, 96, 99]
      98: [Alexandria, Egypt, Syria, Trans-Jordan, 81, 96, 99]
      99: [Crete, Cyprus, Greece, Syria, Turkey, 96, 97, 98, 100]
      100: [Bessarabia, Bulgaria, Caucasus, Greece, Romania, Rostov, Turkey, Ukraine, 99]
      101: [Central United States, Eastern United States, 89, 102, 106]
      102: [89, 90, 101, 103, 106, 107]
      103: [90, 91, 102, 104, 107, 108]
      104: [Portugal, Spain, 91, 103, 105, 108, 109, 110]
      105: [Normandy Bordeaux, Spain, 104, 110]
      106: [New Brunswick Nova Scotia, Quebec, 101, 102, 107, 116, 117]
      107: [102, 103, 106, 108, 117]
      108: [103, 104, 107, 109, 117, 118]
      109: [Eire, Scotland, United Kingdom, 104, 108, 110, 118, 119]
      110: [Holland Belgium, Normandy Bordeaux, United Kingdom, 104, 105, 109, 111, 112]
      111: [Scotland, 110, 112, 119, 124, 125]
      112: [Denmark, Norway, Western Germany, 110, 111, 113, 125]
      113: [Denmark, Germany, Norway, Sweden, Western Germany, 112, 114]
      114: [Germany, Poland, Sweden, 113, 115]
      115: [Baltic States, Finland, Novgorod, Sweden, Vyborg, 114]
      116: [Newfoundland Labrador, 106, 117, 121, 122]
      117: [106, 107, 108, 116, 118, 122, 123]
      118: [108, 109, 117, 119, 123]
      119: [Eire, Scotland, 109, 111, 118, 123, 124]
      120: [Alberta Saskatchewan Manitoba, Ontario, Quebec, 121]
      121: [Alberta Saskatchewan Manitoba, Greenland, Quebec, 116, 120, 122]
      122: [116, 117, 121, 123]
      123: [Iceland, 117, 118, 119, 122, 124]
      124: [111, 119, 123, 125]
      125: [Norway, 111, 112, 124, 126]
      126: [Norway, 125, 127]
      127: [Archangel, Finland, Karelia, Nenetsia, Novgorod, 126]
      128: [Caucasus, Eastern Persia, Kazakhstan, Northwest Persia, Persia, Turkmenistan]
  pacific:
    land:
      Alaska:
        value: 2
        borders: [British Columbia, 1, 2]
      Aleutian Islands:
        borders: [8]
        aliases: [Aleutians]
      Amur:
        value: 1
        borders: [Buryatia, Buyant-Uhaa, Korea, Manchuria, Sakha, Siberia, Ulaanbaatar, 5]
      Anhwe:
        value: 1
        borders: [Chahar, Hopei, Hunan, Jehol, Kiangsi, Kiangsu, Kweichow, Shantung]
        aliases: [Anhwei, China]
      Borneo:
        value: 4
        borders: [43]
      British Columbia:
        value: 1
        borders: [Alaska, Alberta Saskatchewan Manitoba, Western United States, 1]
        aliases: [Western Canada, Yukon Territory]
      Burma:
        value: 1
        borders: [Himalayas, India, Shan State, Yunnan, 38]
      Buryatia:
        value: 1
        borders: [Amur, Sakha, Ulaanbaatar, Yakut S.S.R.]
      Buyant-Uhaa:
        neutral: strict
        army: 2
        borders: [Amur, Central Mongolia, Chahar, Jehol, Manchuria, Ulaanbaatar]
        aliases: [Mongolia]
      Caroline Islands:
        borders: [33]
        aliases: [Carolines, Truk]
      Celebes:
        value: 3
        borders: [44]
      Central Mongolia:
        neutral: strict
        borders: [Buyant-Uhaa, Chahar, Dzavhan, Suiyuan, Tsagaan Olom, Ulaanbaatar]
        aliases: [Mongolia]
      Ceylon:
        borders: [39]
        aliases: [Sri Lanka]
      Chahar:
        value: 1
        borders: [Anhwe, Buyant-Uhaa, Central Mongolia, Hopei, Jehol, Suiyuan]
        aliases: [China]
      Dutch New Guinea:
        borders: [New Guinea, 45]
        aliases: [DNG]
      Dzavhan:
        neutral: strict
        army: 1
        borders: [Central Mongolia, Olgiy, Tsagaan Olom, Ulaanbaatar, Yakut S.S.R., Yenisey]
        aliases: [Mongolia]
      Evenkiyskiy:
        value: 1
        borders: [Timguska, Urals, Yenisey]
      Fiji:
        borders: [50]
      Formosa:
        value: 1
        borders: [20]
        aliases: [Taiwan]
      French Indo China:
        value: 2
        borders: [Kwangsi, Shan State, Siam, Yunnan, 36]
        aliases: [FIC, Indochina]
      Gilbert Islands:
        borders: [48]
        aliases: [Gilberts]
      Guam:
        borders: [21]
      Hainan:
        borders: [36]
      Hawaiian Islands:
        value: 1
        victory-city: Honolulu
        borders: [26]
        aliases: [Hawaii, Pearl Harbor]
      Himalayas:
        impassable: true
        borders: [Afghanistan, Burma, India, Kazakhstan, Sikang, Szechwan, West India, Yunnan]
      Hopei:
        value: 1
        borders: [Anhwe, Chahar, Kweichow, Shensi, Suiyuan]
        aliases: [China]
      Hunan:
        value: 1
        borders: [Anhwe, Kiangsi, Kwangsi, Kweichow, Yunnan]
        aliases: [China]
      India:
        value: 3
        victory-city: Calcutta
        borders: [Burma, Himalayas, West India, 39]
      Iwo Jima:
        value: 1
        borders: [17]
      Japan:
        value: 8
        victory-city: Tokyo
        borders: [6]
      Java:
        value: 4
        borders: [42]
      Jehol:
        value: 1
        borders: [Anhwe, Buyant-Uhaa, Chahar, Manchuria, Shantung, 19]
        aliases: [China]
      Johnston Island:
        borders: [30]
      Kansu:
        value: 1
        borders: [Novosibirsk, Olgiy, Shensi, Suiyuan, Timguska, Tsagaan Olom, Tsinghai]
        aliases: [China]
      Kiangsi:
        value: 1
        borders: [Anhwe, Hunan, Kiangsu, Kwangsi, Kwangtung, 20]
        aliases: [China]
      Kiangsu:
        value: 3
        victory-city: Shanghai
        borders: [Anhwe, Kiangsi, Shantung, 19]
        aliases: [China]
      Korea:
        value: 3
        borders: [Amur, Manchuria, 6]
      Kwangsi:
        value: 1
        borders: [French Indo China, Hunan, Kiangsi, Kwangtung, Yunnan, 36]
        aliases: [China]
      Kwangtung:
        value: 3
        victory-city: Hong Kong
        borders: [Kiangsi, Kwangsi, 20]
      Kweichow:
        value: 1
        borders: [Anhwe, Hopei, Hunan, Shensi, Szechwan, Yunnan]
        aliases: [China]
      Line Islands:
        borders: [29]
      Malaya:
        value: 3
        borders: [Shan State, 37]
        aliases: [Singapore]
      Manchuria:
        value: 3
        borders: [Amur, Buyant-Uhaa, Jehol, Korea, 19]
        aliases: [China]
      Marianas:
        borders: [22]
        aliases: [Mariana Islands, Saipan]
      Marshall Islands:
        borders: [32]
        aliases: [Marshalls]
      Mexico:
        value: 2
        borders: [Southeast Mexico, Western United States, 10]
      Midway:
        borders: [25]
        aliases: [Midway Island]
      New Britain:
        borders: [47]
        aliases: [Rabaul]
      New Guinea:
        borders: [Dutch New Guinea, 46]
      New Hebrides:
        borders: [53]
      New South Wales:
        value: 2
        victory-city: Sydney
        borders: [Queensland, South Australia, Victoria, 62]
        aliases: [Australia, NSW]
      New Zealand:
        value: 2
        borders: [63]
        aliases: [NZ]
      Northern Territory:
        value: 1
        borders: [Queensland, South Australia, Western Australia, 55]
        aliases: [Australia]
      Okinawa:
        value: 1
        borders: [19]
      Olgiy:
        neutral: strict
        army: 2
        borders: [Dzavhan, Kansu, Timguska, Tsagaan Olom, Yenisey]
        aliases: [Mongolia]
      Palau Island:
        borders: [34]
        aliases: [Paulau Island, Paulau]
      Philippines:
        value: 2
        victory-city: Manila
        borders: [35]
        aliases: [Philippine Islands]
      Queensland:
        value: 2
        borders: [New South Wales, Northern Territory, South Australia, 54]
        aliases: [Australia]
      Sakha:
        value: 1
        borders: [Amur, Buryatia, Siberia]
      Samoa:
        borders: [51]
      Shan State:
        value: 1
        borders: [Burma, French Indo China, Malaya, Siam, Yunnan, 37, 38]
      Shantung:
        value: 2
        borders: [Anhwe, Jehol, Kiangsu, 19]
        aliases: [China]
      Shensi:
        value: 1
        borders: [Hopei, Kansu, Kweichow, Sikang, Suiyuan, Szechwan, Tsinghai]
        aliases: [China]
      Siam:
        value: 1
        borders: [French Indo China, Shan State, 37]
        aliases: [Thailand]
      Siberia:
        value: 1
        borders: [Amur, Sakha, Soviet Far East, 5]
      Sikang:
        value: 1
        borders: [Himalayas, Kazakhstan, Shensi, Szechwan, Tsinghai]
        aliases: [China]
      Solomon Islands:
        borders: [49]
        aliases: [Solomons]
      South Australia:
        value: 1
        borders: [New South Wales, Northern Territory, Queensland, Victoria, Western Australia, 61]
        aliases: [Australia]
      Soviet Far East:
        value: 1
        borders: [Siberia, 3, 4, 5]
        aliases: [SFE]
      Suiyuan:
        value: 1
        borders: [Central Mongolia, Chahar, Hopei, Kansu, Shensi, Tsagaan Olom]
        aliases: [Suiyuyan, China]
      Sumatra:
        value: 4
        borders: [41]
      Szechwan:
        value: 1
        borders: [Himalayas, Kweichow, Shensi, Sikang, Yunnan]
        aliases: [Sichuan, Chungking, China]
      Timguska:
        value: 1
        borders: [Evenkiyskiy, Kansu, Novosibirsk, Olgiy, Urals, Yenisey]
        aliases: [Tunguska]
      Tsagaan Olom:
        neutral: strict
        borders: [Central Mongolia, Dzavhan, Kansu, Olgiy, Suiyuan]
        aliases: [Mongolia]
      Tsinghai:
        value: 1
        borders: [Kansu, Kazakhstan, Novosibirsk, Shensi, Sikang]
        aliases: [China]
      Ulaanbaatar:
        neutral: strict
        army: 1
        borders: [Amur, Buryatia, Buyant-Uhaa, Central Mongolia, Dzavhan, Yakut S.S.R.]
        aliases: [Mongolia]
      Victoria:
        value: 1
        borders: [New South Wales, South Australia, 62]
        aliases: [Australia]
      Wake Island:
        borders: [31]
      Western Australia:
        value: 1
        borders: [Northern Territory, South Australia, 56]
        aliases: [Australia]
      Western United States:
        value: 10
        victory-city: San Francisco
        borders: [British Columbia, Central United States, Mexico, 10]
        aliases: [WUS, WUSA, Western US, Western USA, USA, United States]
      Yakut S.S.R.:
        value: 1
        borders: [Buryatia, Dzavhan, Ulaanbaatar, Yenisey]
      Yenisey:
        value: 1
        borders: [Dzavhan, Evenkiyskiy, Olgiy, Timguska, Yakut S.S.R.]
      Yunnan:
        value: 1
        borders: [Burma, French Indo China, Himalayas, Hunan, Kwangsi, Kweichow, Shan State,
          Szechwan]
        aliases: [China]
    sea:
      1: [Alaska, British Columbia, 2, 8, 9, 10]
      2: [Alaska, 1, 3, 8]
      3: [Soviet Far East, 2, 4, 8]
      4: [Soviet Far East, 3, 5, 7, 8]
      5: [Amur, Siberia, Soviet Far East, 4, 6, 7]
      6: [Japan, Korea, 5, 7, 16, 17, 18, 19]
      7: [4, 5, 6, 8, 15, 16]
      8: [Aleutian Islands, 1, 2, 3, 4, 7, 9, 14, 15]
      9: [1, 8, 10, 12, 13, 14]
      10: [Mexico, Western United States, 1, 9, 11, 12]
      11: [10, 12, 27, 28, 64]
      12: [9, 10, 11, 13, 26, 27]
      13: [9, 12, 14, 25, 26]
      14: [8, 9, 13, 15, 25]
      15: [7, 8, 14, 16, 25]
      16: [6, 7, 15, 17, 24, 25]
      17: [Iwo Jima, 6, 16, 18, 22, 23, 24]
      18: [6, 17, 19, 21, 22]
      19: [Jehol, Kiangsu, Manchuria, Okinawa, Shantung, 6, 18, 20, 21]
      20: [Formosa, Kiangsi, Kwangtung, 19, 21, 35, 36]
      21: [Guam, 18, 19, 20, 22, 34, 35]
      22: [Marianas, 17, 18, 21, 23, 33, 34]
      23: [17, 22, 24, 31, 32, 33]
      24: [16, 17, 23, 25, 31]
      25: [Midway, 13, 14, 15, 16, 24, 26, 31]
      26: [Hawaiian Islands, 12, 13, 25, 27, 30, 31]
      27: [11, 12, 26, 28, 29, 30]
      28: [11, 27, 29, 51, 64]
      29: [Line Islands, 27, 28, 30, 50, 51]
      30: [Johnston Island, 26, 27, 29, 31, 32, 48, 49, 50]
      31: [Wake Island, 23, 24, 25, 26, 30, 32]
      32: [Marshall Islands, 23, 30, 31, 33, 48]
      33: [Caroline Islands, 22, 23, 32, 34, 46, 47, 48]
      34: [Palau Island, 21, 22, 33, 35, 45, 46]
      35: [Philippines, 20, 21, 34, 36, 43, 44, 45]
      36: [French Indo China, Hainan, Kwangsi, 20, 35, 37, 43]
      37: [Malaya, Shan State, Siam, 36, 38, 41, 42, 43]
      38: [Burma, Shan State, 37, 39, 41]
      39: [Ceylon, India, 38, 40, 41, 78, 79]
      40: [39, 41, 58, 78]
      41: [Sumatra, 37, 38, 39, 40, 42, 57, 58]
      42: [Java, 37, 41, 43, 44, 45, 55, 56, 57]
      43: [Borneo, 35, 36, 37, 42, 44]
      44: [Celebes, 35, 42, 43, 45]
      45: [Dutch New Guinea, 34, 35, 42, 44, 46, 55]
      46: [New Guinea, 33, 34, 45, 47, 49, 54, 55]
      47: [New Britain, 33, 46, 48, 49]
      48: [Gilbert Islands, 30, 32, 33, 47, 49]
      49: [Solomon Islands, 30, 46, 47, 48, 50, 53, 54]
      50: [Fiji, 29, 30, 49, 51, 52, 53, 63]
      51: [Samoa, 28, 29, 50, 52, 64, 65, 66]
      52: [50, 51, 63, 66]
      53: [New Hebrides, 49, 50, 54, 63]
      54: [Queensland, 46, 49, 53, 55, 62, 63]
      55: [Northern Territory, 42, 45, 46, 54, 56]
      56: [Western Australia, 42, 55, 57, 60, 61]
      57: [41, 42, 56, 58, 60]
      58: [40, 41, 57, 59, 60, 74, 75, 78]
      59: [58, 60, 74]
      60: [56, 57, 58, 59]
      61: [South Australia, 56, 62]
      62: [New South Wales, Victoria, 54, 61, 63]
      63: [New Zealand, 50, 52, 53, 54, 62]

sea-aliases:
  80: [Persian Gulf]
  81: [Red Sea]
  97: [Adriatic Sea]
  100: [Black Sea]
  110: [English Channel, Channel]
  128: [Caspian Sea]

canals:
  Suez Canal: {seas: [81, 98], land: [Egypt, Trans-Jordan]}
  Panama Canal: {seas: [64, 89], land: [Central America]}
  Strait of Gibraltar: {seas: [91, 92], land: [Gibraltar], exempt: [submarine]}
  Danish Straits: {seas: [112, 113], land: [Denmark]}
  Turkish Straits: {seas: [99, 100], land: [Turkey]}

convoy-zones: [1, 6, 10, 19, 20, 26, 35, 36, 37, 39, 41, 42, 43, 44, 54, 62, 63, 70, 71, 72, 80, 82,
  85, 89, 93, 97, 98, 99, 101, 105, 106, 109, 119, 125]
kamikaze-zones: [6, 17, 19, 20, 22, 35]

# Each board lists those that it uses.
objectives:
  germany-soviet-trade:
    power: germany
    text: Germany trades with the USSR.
    proviso: Germany is at peace with the USSR
    terms: {peace-with: [ussr]}
  germany-soviet-cities:
    power: germany
    text: Germany holds Novgorod, Volgograd or Russia. Each pays.
    own: [Novgorod, Volgograd, Russia]
    each: true
  germany-caucasus:
    power: germany
    text: The Axis holds Caucasus.
    side: [Caucasus]
  germany-egypt:
    power: germany
    text: The Axis holds Egypt.
    side: [Egypt]
    proviso: a German land unit is in Egypt
    terms: {garrison: Egypt}
  germany-iron-ore:
    power: germany
    text: Germany holds Denmark and Norway.
    own: [Denmark, Norway]
    proviso: Sweden is neither Allied nor pro-Allies
    terms: {not-hostile: [Sweden]}
  germany-oil:
    power: germany
    text: Germany holds Iraq, Persia or Northwest Persia. Each pays.
    ipcs: 2
    own: [Iraq, Persia, Northwest Persia]
    each: true
  ussr-lend-lease:
    power: ussr
    text: The USSR holds Archangel.
    own: [Archangel]
    proviso: the USSR is at war in Europe, no Axis warship is in sea zone 125, and no other Ally has
      units on originally Soviet land
    terms: {war-with: [germany, italy], no-warships: [125], no-allies-on: original}
  ussr-advance:
    power: ussr
    text: The USSR holds a territory that was originally German, Italian or pro-Axis. Each pays.
    ipcs: 3
    own-originally: [germany, italy, pro-axis]
    each: true
  ussr-berlin:
    power: ussr
    text: The USSR holds Germany.
    ipcs: 10
    own: [Germany]
    proviso: the USSR has not been paid for Berlin before
    terms: {once: true}
  ussr-novosibirsk:
    power: ussr
    text: The USSR holds Novosibirsk.
    ipcs: 9
    own: [Novosibirsk]
    proviso: the USSR is at war
    terms: {war-with: [germany, italy]}
  japan-us-trade:
    power: japan
    text: Japan trades with the US.
    ipcs: 10
    proviso: Japan is at peace with the US, has not attacked French Indo China, and has not
      declared war on the UK or ANZAC
    terms: {peace-with: [us]}
  japan-perimeter:
    power: japan
    text: The Axis holds Guam, Midway, Wake Island, Gilbert Islands and Solomon Islands.
    side: [Guam, Midway, Wake Island, Gilbert Islands, Solomon Islands]
  japan-allied-cities:
    power: japan
    text: The Axis holds Hawaiian Islands, India, New South Wales or Western United States.
      Each pays.
    side: [Hawaiian Islands, India, New South Wales, Western United States]
    each: true
  japan-east-indies:
    power: japan
    text: The Axis holds Sumatra, Java, Borneo and Celebes.
    side: [Sumatra, Java, Borneo, Celebes]
  us-homeland:
    power: us
    text: The US holds Western, Central and Eastern United States.
    ipcs: 10
    own: [Western United States, Central United States, Eastern United States]
    proviso: the US is at war
    terms: {war-with: [germany, italy, japan]}
  us-outposts:
    power: us
    text: The US holds Alaska, Aleutian Islands, Hawaiian Islands, Johnston Island and Line Islands.
    own: [Alaska, Aleutian Islands, Hawaiian Islands, Johnston Island, Line Islands]
    proviso: the US is at war
    terms: {war-with: [germany, italy, japan]}
  us-neighbours:
    power: us
    text: The US holds Mexico, Southeast Mexico, Central America and West Indies.
    own: [Mexico, Southeast Mexico, Central America, West Indies]
    proviso: the US is at war
    terms: {war-with: [germany, italy, japan]}
  us-philippines:
    power: us
    text: The US holds Philippines.
    own: [Philippines]
    proviso: the US is at war
    terms: {war-with: [germany, italy, japan]}
  us-france:
    power: us
    text: The Allies hold France.
    side: [France]
    proviso: the US is at war and has a land unit in France
    terms: {war-with: [germany, italy, japan], garrison: France}
  us-west-coast:
    power: us
    text: The US holds Western United States.
    ipcs: 30
    own: [Western United States]
    proviso: the US is at war
    terms: {war-with: [japan]}
  us-pacific-islands:
    power: us
    text: The US holds Aleutian Islands, Hawaiian Islands, Johnston Island and Line Islands.
    own: [Aleutian Islands, Hawaiian Islands, Johnston Island, Line Islands]
    proviso: the US is at war
    terms: {war-with: [japan]}
  us-alaska-and-mexico:
    power: us
    text: The US holds Alaska and Mexico.
    own: [Alaska, Mexico]
    proviso: the US is at war
    terms: {war-with: [japan]}
  us-east-and-centre:
    power: us
    text: The US holds Eastern and Central United States.
    ipcs: 20
    own: [Eastern United States, Central United States]
    proviso: the US is at war
    terms: {war-with: [germany, italy]}
  us-caribbean:
    power: us
    text: The US holds Southeast Mexico, Central America and West Indies.
    own: [Southeast Mexico, Central America, West Indies]
    proviso: the US is at war
    terms: {war-with: [germany, italy]}
  china-burma-road:
    power: china
    text: The Allies hold India, Burma, Yunnan and Szechwan, which opens the Burma Road.
    ipcs: 6
    side: [India, Burma, Yunnan, Szechwan]
  uk-empire:
    power: uk
    text: The UK holds every territory that paid London at the start.
    own-originally: [uk]
  uk-far-east:
    power: uk
    treasury: uk_pacific
    text: The UK holds Kwangtung and Malaya.
    own: [Kwangtung, Malaya]
    proviso: the UK is at war with Japan
    terms: {war-with: [japan]}
  italy-mediterranean:
    power: italy
    text: Italy commands the Mediterranean.
    proviso: no enemy surface warship is in sea zones 92 to 99
    terms: {no-surface-warships: [92, 93, 94, 95, 96, 97, 98, 99]}
  italy-empire:
    power: italy
    text: The Axis holds three of Gibraltar, Southern France, Greece and Egypt.
    side: [Gibraltar, Southern France, Greece, Egypt]
    needed: 3
  italy-north-africa:
    power: italy
    text: The Axis holds Morocco, Algeria, Tunisia, Libya, Tobruk and Alexandria.
    side: [Morocco, Algeria, Tunisia, Libya, Tobruk, Alexandria]
  italy-oil:
    power: italy
    text: Italy holds Iraq, Persia or Northwest Persia. Each pays.
    ipcs: 2
    own: [Iraq, Persia, Northwest Persia]
    each: true
  anzac-homeland:
    power: anzac
    text: ANZAC holds all its original territories, and the Allies hold Malaya.
    own-originally: [anzac]
    side: [Malaya]
    proviso: ANZAC is at war with Japan
    terms: {war-with: [japan]}
  anzac-new-guinea:
    power: anzac
    text: Allies other than the Dutch hold Dutch New Guinea, New Guinea, New Britain and
      Solomon Islands.
    side: [Dutch New Guinea, New Guinea, New Britain, Solomon Islands]
    proviso: ANZAC is at war with Japan
    terms: {war-with: [japan]}
  france-liberation:
    power: france
    text: The Allies free France. The reward is paid in units.
    ipcs: 12
    in-units: true
    side: [France]
    proviso: Paris has fallen and has not been freed before
    terms: {once: true}
