
# The line above lets an editor with YAML support complete and explain every field.
# `tenfoot lint --watch .` checks this file each time that you save it. `tenfoot simulate .` plays it.

format: 1
name: Untitled
description: A ratcatcher went into the old cellars, and his dog came back alone.
party: {levels: 1, size: 4-6}

dungeons:
  cellars:
    travel: 2 turns  # from town
    levels:
      1:
        # One character is one 10-foot square:  # rock   . floor   + door   $ secret door   ' archway
        # @ is the way in. A number marks a room, and a letter marks something listed below.
        map: |
          #################
          #...#.....#.....#
          @.1.+..2..A..3..#
          #...#.....#.....#
          #######'#########
          #####..4.P.######
          #################
        wandering: {chance: 1-in-6, every: 3 turns, table: [1d4 giant rats]}
        rooms:
          steps: {at: 1, name: Cellar steps}
          store:
            at: 2
            name: Storeroom
            description: Split barrels, and a smell of vinegar.
            monsters: 1d4 kobolds
            treasure: [200 sp, silver ladle worth 40 gp]
          den:
            at: 3
            monsters: [1 rat king, 2 giant rats]
            treasure: [ratcatchers_badge, 300 gp, potion of healing]
          sump: {at: 4, treasure: iron_key}
        doors:
          den_door: {at: A, locked: true, key: iron_key}
        traps:
          pit: {at: P, fall: 10}

monsters:
  # Start from a monster of the catalog, or paste a stat block.
  rat_king: {like: giant rat, hd: 2, attacks: 1 x bite (1d6), morale: 10}

items:
  iron_key: {name: Iron key}
  ratcatchers_badge: {name: Ratcatcher's badge}

quests:
  the_ratcatcher:
    offer: His widow asks for some token of him.
    objectives:
      bring_word: {when: {entered: town}, if: {has: ratcatchers_badge}}
    rewards:
      - coins: 50 gp
    wins: true
