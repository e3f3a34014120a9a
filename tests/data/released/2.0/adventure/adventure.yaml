format: 1
name: The Toll Tower
include: story.yaml
party: {levels: 3, size: 4}
rules: {noise: true}
town: {name: Ford End, retainers: 1}
routes:
  towpath: {from: town, to: ferry, takes: 3 hours, terrain: clear, wandering: none}
  steps: {from: ferry, to: tower, takes: 1 hour, requires: {has: 1 gp, each: true, consume: true}, wandering: none}
sites:
  ferry: {name: The ferry, read_aloud: A bell hangs from a post.}
terrain:
  slime: {kind: ice, description: Green and wet., each_round: [{check: dex, failed: [{inflict: prone, lasts: 1 round}]}]}
dungeons:
  tower:
    levels:
      1:
        map: |
          @.1.+.2.+.3.
          #.#######.##
          #.P~~.s.A.##
          #+#######R##
          #4#######5##
        wandering: {table: [{monsters: 1 goblin, from: barracks}]}
        restock: {after: 2 days, chance: 2-in-6}
        rooms:
          porch: {at: 1, shape: round}
          lodge:
            at: 2
            monsters: 2 goblins
            faction: wardens
            alarm: {calls: barracks, after: 1 round}
            flees_to: barracks
            conduct: [{do: flee, if: alone}]
          barracks: {at: 3, monsters: 3 goblins, faction: wardens, asleep: true, treasure: 300 cp}
          cell: {at: 4, trap: {damage: 1d4, resets: 1 turn}}
          strongroom: {at: 5, monsters: 1 wolf, patrol: {through: [strongroom, barracks], every: 6 turns}, treasure: seal}
        doors:
          slab: {at: A, kind: portcullis, requires: {any: [{weight: 300, on: plate}, {not: {wearing: metal armour}}]}}
          speaking_door: {at: R, riddle: {asks: Who goes there?, answers: nobody, lore: password}}
        features:
          plate: {at: P}
          mirror: {at: porch, kind: mirror, limit: once, does: [double: user, disarm: cell]}
        terrain:
          slick: {at: s, kind: slime}
