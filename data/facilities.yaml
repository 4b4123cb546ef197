factory: {name: factory, plural: factories, cost: 15}
factory_minor: {name: minor factory, plural: minor factories, cost: 12}
factory_major:
  {name: major factory, plural: major factories, cost: 30, upgrade: 20, captured_as: factory_minor}
air_base: {name: air base, plural: air bases, cost: 15}
naval_base: {name: naval base, plural: naval bases, cost: 15}
