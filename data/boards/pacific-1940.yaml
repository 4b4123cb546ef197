name: Pacific 1940
edition: "1940"
map: "1940"
theatre: pacific
powers: [japan, us, china, uk, anzac]
cash: {japan: 26, us: 17, china: 12, uk: 16, anzac: 10}
capitals: {japan: Japan, us: Western United States, uk: India, anzac: New South Wales}
objectives: [japan-us-trade, japan-perimeter, japan-allied-cities, japan-east-indies, us-west-coast,
  us-pacific-islands, us-alaska-and-mexico, us-philippines, china-burma-road, uk-far-east,
  anzac-homeland, anzac-new-guinea]
victory:
  - side: axis
    text: Japan holds 6 victory cities in the Pacific, Tokyo among them.
    cities: 6
    theatre: pacific
    hold: [Japan]
  - side: allies
    text: The Allies hold Tokyo, and a capital of their own.
    hold: [Japan]
    one-of: [India, New South Wales, Western United States]

# Global's position, but for what follows. The USSR and France keep their land and have no units.
position: global-1940
facilities:
  Western United States: [factory_major, air_base, naval_base]
