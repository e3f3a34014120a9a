format: 1
name: The Cinder Stair
description: The town's hearths are all lit from one coal, and it has been carried off down the old furnace stair.
hooks:
  - Winter is a week away, and no other fire will take in Emberwick.
packs: embers
party: {levels: 1-2, size: 4}
town: {name: Emberwick, description: Forty cold chimneys round a kindlers' hall.}

items:
  damper_key: {description: "A square iron crank, still warm."}
  first_coal: {name: The First Coal, description: It glows in a cage of black wire., weight: 20}

dungeons:
  furnace:
    name: The old furnace
    travel: 3 turns
    levels:
      1:
        map: |
          ###################
          #...###.....###...#
          @.1.'.+..2..+.+.3.#
          #...###.....###...#
          ##+######D######+##
          ##.######.######.##
          #....###...####...#
          #.4..$.+.5>####.6.#
          #....###...####...#
          ###################
        rooms:
          stoke_hole: {at: 1, name: Stoke hole, description: "Small tracks cross the ash, all going east."}
          charging_floor: {at: 2, name: Charging floor, monsters: 3 ash rats, treasure: 30 gp}
          coal_store:
            at: 3
            name: Coal store
            description: The heap is scooped into nests.
            monsters: 2 soot imps
            stance: attacks
          flue: {at: 4, name: Flue, trap: {name: Vent, damage: 1d6, save: dodge}, treasure: ember draught}
          stairhead: {at: 5, name: Stairhead, description: "The steps are glazed with frost, in a furnace."}
          foremans_den: {at: 6, name: Foreman's den, treasure: [damper_key, roll on drops]}
        doors:
          damper: {at: D, name: Damper, key: damper_key}
      2:
        map: |
          #################
          #...###.....#####
          #<7.+.'..8..'...#
          #...###.....###.#
          #########+#####.#
          #######.....###+#
          #######..10.#...#
          #######.....+.9.#
          #############...#
          #################
        rooms:
          landing: {at: 7, name: Landing}
          slag_beds: {at: 8, name: Slag beds, monsters: 2 slag beetles, treasure: 2 rolls on drops}
          cold_hearth: {at: 9, name: Cold hearth, monsters: 1 rime ghost, stance: attacks, treasure: ember draught}
          crucible:
            at: 10
            name: Crucible
            description: Something huge sits hunched over a small red light, trying to get warm.
            monsters: 1 clinker ogre
            stance: attacks
            treasure: [first_coal, 300 gp]

quests:
  relighting:
    name: Relight Emberwick
    objectives:
      find: {name: Find the First Coal, when: {acquired: first_coal}}
      return: {name: Carry it home, when: {entered: town}, if: {has: first_coal}}
    rewards: [{xp: 100}]
    wins: true

balance:
  - party: 4@1  # in 1,000 runs, 99.5% win and 0.3% are wiped out
    victory: {min: 90%}
    wipe: {max: 5%}
