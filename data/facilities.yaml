factory: {name: factory, plural: factories}
factory_minor: {name: minor factory, plural: minor factories}
factory_major: {name: major factory, plural: major factories, captured_as: factory_minor}
air_base: {name: air base, plural: air bases}
naval_base: {name: naval base, plural: naval bases}
