format: 1
name: The Tinker's Descent
description: A tinker went down the old cistern with a sack of her best work, and only the sack came back.
party: {size: 5, levels: 2}
packs: [oddments]
rules: {battle: grid}

items:
  tinkers_hammer: {name: The tinker's hammer, worth: 300 gp}

dungeons:
  cistern:
    name: The old cistern
    levels:
      1:
        map: |
          ########.....
          @..1.+...#.#.
          ##...###..2..
          ##...###.#.#.
          ###+####.....
          ##...#####+##
          ##.3.'.p...>#
        wandering: none
        rooms:
          pump_room:
            at: 1
            description: A seized pump, and a butcher's parcel that somebody dropped.
            treasure: [3 marrow bones, rune of frost]
          pillars:
            at: 2
            name: Hall of pillars
            description: Four brick pillars, chipped by sling stones.
            monsters: 4 kobold slingers
            stance: attacks
            treasure: [200 sp, red coin]
          kennel:
            at: 3
            description: Straw, and a collar with no dog in it.
            monsters: 1 changeling hound
            stance: attacks
            treasure: roll on oddments
        traps:
          steam_vent: {at: p, damage: 1d4, save: breath, description: The floor is warm and damp here.}
      2:
        map: |
          <.+.....#####
          ###.~~~.#...#
          ###.~4~.+.5.#
          ###.....#...#
        wandering: none
        rooms:
          sump:
            at: 4
            description: The last of the water, and it is salt.
            monsters: 2 brine newts
            stance: attacks
            conduct: [ambush]
            treasure: [tin of polish, blue coin]
          workshop:
            at: 5
            name: Stolen workshop
            description: Her tools are laid out in order of shininess.
            monsters: [1 bugbear, 3 kobolds]
            stance: attacks
            conduct: [guard_chief]
            treasure: [tinkers hammer, wand of digging, 150 gp]

quests:
  hammer:
    name: Bring back the tinker's hammer
    objectives:
      find: {name: Find the hammer, when: {acquired: tinkers_hammer}}
      return: {name: Carry it home, when: {entered: town}, if: {has: tinkers_hammer}}
    wins: true

balance:
  - party: 5@2  # in 1,000 runs, 99.5% win and 0.1% are wiped out
    victory: {min: 90%}
    wipe: {max: 5%}
