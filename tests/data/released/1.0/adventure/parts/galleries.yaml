dungeons:
  mine:
    levels:
      2:
        map: |
          ...<.1
        wandering: none
        rooms:
          landing: {at: 1}
        links:
          adit: {at: {x: 1, y: 0}, kind: passage, to: adit_mouth}
  galleries:
    levels:
      1:
        map:
          floor: [{x: 0, y: 0, width: 3}]
          walls: [{x: 3, y: 1, side: east}, {x: 2, y: 0, side: south}]
        wandering: {table: crawlers, chance: 5%}
        rooms:
          porch: {at: [{x: 3, y: 0, height: 2}, {x: 2, y: 1}], treasure: pick}
          throne:
            at: {x: 4, y: 0, width: 2, height: 2}
            monsters: [1 salt king, 1d2 salt men]
            stance: attacks
            treasure: [ledger, crown, brine blade]
        doors:
          arch: {at: {x: 2, y: 0, side: east}, open: true}
          seal: {at: {x: 4, y: 0, side: west}, stuck: true, name: Salt seal, trap: {inflicts: asleep for 1 turn}}
        links:
          adit_mouth: {at: {x: 0, y: 0}, kind: passage, to: adit}
