# The party that osrlib's delve is timed with.
members:
  - class: fighter
    level: 3
    hp: 18
    scores: {str: 13, int: 10, wis: 10, dex: 10, con: 10, cha: 10}
    equip: [plate mail, shield, sword]
  - class: dwarf
    level: 3
    hp: 18
    scores: {str: 13, int: 10, wis: 10, dex: 10, con: 10, cha: 10}
    equip: [plate mail, shield, sword]
  - class: cleric
    level: 3
    hp: 14
    scores: {str: 13, int: 10, wis: 10, dex: 10, con: 10, cha: 10}
    equip: [plate mail, shield, mace]
  - class: elf
    level: 2
    hp: 9
    scores: {str: 13, int: 10, wis: 10, dex: 10, con: 10, cha: 10}
    equip: [chainmail, shield, sword]
  - class: thief
    level: 2
    hp: 6
    scores: {str: 13, int: 10, wis: 10, dex: 10, con: 10, cha: 10}
    equip: [leather, sword]
  - class: magic-user
    level: 1
    hp: 4
    scores: {str: 13, int: 10, wis: 10, dex: 10, con: 10, cha: 10}
    equip: [dagger]
