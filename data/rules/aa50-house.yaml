tokyo-express:
  name: Tokyo Express
  text: >-
    Japanese destroyers and cruisers each carry one infantry, and fight as usual. The cargo sinks
    with the ship.
  rulings: [Troops ride warships only when the transports listed cannot hold them.]
  table: The referee carries the troops of a declared landing, and sinks them with their ship.
  requires: [japan]
  switch: true
  modifiers:
    - {stat: troops, units: [destroyer, cruiser], powers: [japan], set: 1}
