# Uses every kind of event, condition and consequence, and every field of a living place.
format: 1
name: The Weir House
party: {levels: 3, size: 6}

dungeons:
  weir:
    name: The Weir House
    travel: 2 hours
    levels:
      1:
        map: |
          ##########.....#....########
          ##########..3..+.4..########
          ##########.....#....########
          ############+###############
          #....##...##.###.......#...#
          @.1F.'..2.+..P.+.5.WWW.D.6A#
          #.~~.##...##.###L..WWW.#...#
          ##+#########.#####+######K##
          ##.#########+#####.######.##
          #...######.....###C#####...#
          #.7S######..8..###.#####.9.#
          #...######.M...##10.####...#
        wandering:
          table:
            - {monsters: 1d3 goblins, from: barracks}
            - 1d4 giant rats
        restock: {after: 2 days, chance: 2-in-6}
        terrain:
          pool: {at: W, name: Mill pool, kind: deep water}
          race: {at: C, name: Mill race, kind: chasm}
          cellar_floor: {at: cellar, kind: floor}
          fumes: {at: 7, name: Marsh gas, kind: bad_air}
        rooms:
          porch:
            at: 1
            read_aloud: Water drips from the lintel into a stone basin.
            restock: {after: 1 day, monsters: 1d4 giant rats, treasure: 20 sp}
          post:
            at: 2
            name: Guard post
            monsters: 3 goblins
            stance: attacks
            alarm: {calls: [barracks], after: 1 round}
            flees_to: den
          barracks: {at: 3, monsters: 6 goblins, treasure: [300 sp, horn]}
          den: {at: 4, name: Chief's den, monsters: 1 bugbear, listens: true, treasure: [glove, 400 gp]}
          mill: {at: 5, name: Mill room, shape: round}
          chapel: {at: 6, monsters: 2 skeletons, patrol: {through: [chapel, cellar], every: 3 turns}}
          sump: {at: 7, shape: cave}
          library: {at: 8}
          cellar: {at: 9, treasure: weir_key}
          ledge: {at: 10, treasure: 500 gp}
        doors:
          mouth:
            at: D
            name: The Mouth
            riddle:
              asks: What has a bed, and never sleeps?
              answers: [river, stream]
              wrong: [{damage: 1d4}, {noise: 90 feet}]
          hatch: {at: K, name: Cellar hatch}
        traps:
          blade: {at: P, name: Scything blade, damage: 1d4, resets: 1 turn, effects: [{add: stir}]}
        features:
          basin:
            at: F
            kind: fountain
            name: Stone basin
            limit: once a day each
            does:
              - roll: 1d6
                results:
                  - {up_to: 3, effects: [{heal: 1d6}]}
                  - {up_to: 5, effects: [{save: poison, failed: [{damage: 1d4}]}]}
                  - {up_to: 6, effects: [{xp: 50, who: user}, {journal: The water tastes of iron.}]}
          wheel:
            at: L
            kind: wheel
            name: Sluice wheel
            limit: once
            does: [{terrain: pool, becomes: floor}, {terrain: race, becomes: rubble}, {noise: 120 feet}]
          altar:
            at: A
            kind: altar
            requires: {has: 10 gp, consume: true}
            refusal: It wants an offering.
            does:
              - if: {any: [{alignment: lawful}, {class: dwarf}, {speaks: elvish}]}
                then: [{inflict: blessed, lasts: 1 day}]
                else: [{take: 5 gp}]
          idol:
            at: S
            kind: statue
            does: [{check: str, modifier: -2, passed: [{coins: 50 gp}], failed: [{damage: 1}]}]
            limit: twice
          lectern:
            at: M
            kind: table
            riddle: {asks: "What runs, and has no legs?", answers: water}
            does: [{chance: 3-in-6, passed: [{give: potion of healing}], failed: [{spawn: 2 giant rats, in: sump}]}]
            limit: once

terrain:
  bad_air:
    name: Bad air
    blocks_sight: true
    cost: 2
    each_turn: [{damage: 1}]

flags:
  stir: {name: Stir in the house, start: 0, min: 0, max: 5}
  drowned: {name: Cellar flooded}

items:
  glove: {name: Miller's glove}
  weir_key: {name: Weir key}
  horn:
    name: Goblin horn
    kind: miscellaneous
    does: {uses: [{id: blow, aim: self, effects: [{noise: 60 feet}, {add: stir}]}]}

triggers:
  too_hot:
    before: {use: wheel}
    if: {not: {has: glove}}
    block: The wheel is too hot to touch.
  dead_air:
    before: {cast: any, in: chapel}
    block: The words die on the air.
  no_sleep:
    before: {rest: any}
    if: {in: library}
    instead: [{journal: The books whisper.}, {wait: 1 turn}]
  hatch_noise: {when: {opened: hatch}, do: [{add: stir}]}
  flood:
    name: The cellar floods
    when: {after: 3 turns, since: {closed: hatch}}
    do: [{terrain: cellar_floor, becomes: water}, {set: drowned}]
  drain: {when: {left: cellar}, if: {flag: drowned}, do: [{journal: Water pours down the steps.}]}
  clang: {when: {sprung: blade}, do: [{noise: 60 feet}]}
  din: {when: {battle: starts}, repeat: true, do: [{add: stir}]}
  hush: {when: {battle: ends, in: library}, do: [{journal: The echoes die.}]}
  calm: {when: {every: 12 turns}, do: [{add: stir, by: -1}]}
  roused: {when: {flag: stir, at_least: 4}, if: {not: {cleared: den}}, do: [{send: den, to: post}]}
  sparks: {when: {cast: any}, if: {flag: stir, at_most: 2}, do: [{damage: 1, who: random}]}
  thanks: {when: {quest: cull}, do: [{xp: 20}]}

quests:
  cull:
    name: Clear the barracks
    objectives: {clear: {when: {cleared: barracks}}}
  key:
    name: The Weir Key
    objectives: {fetch: {name: Bring the key to town, when: {entered: town}, if: {has: weir_key}}}
    fails: {after: 3 days}
    failure: The weir gives way.
    rewards: [{if: {quest: cull}, then: [{end: heroes}], else: [{end: in_time}]}]

endings:
  heroes: {name: Heroes of the weir, outcome: victory, text: The town is dry and the goblins are gone.}
  in_time: {name: Just in time, outcome: victory, text: The town is dry.}
  washed_away: {name: Washed away, when: {quest: key, is: failed}, outcome: defeat, text: The river takes the town.}
