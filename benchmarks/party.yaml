# The first-level party that the benchmark sets against two bugbears.
members:
  - {class: fighter, hp: 7, equip: [plate mail, shield, sword], scores: {<<: &average {str: 10, int: 10, wis: 10, dex: 10, con: 10, cha: 10}, str: 16}}
  - {class: dwarf, hp: 6, equip: [chainmail, shield, sword], scores: {<<: *average, str: 13}}
  - {class: cleric, hp: 5, equip: [chainmail, shield, mace], scores: *average}
  - {class: elf, hp: 4, equip: [chainmail, shield, sword], scores: *average}
  - {class: thief, hp: 3, equip: [leather, short sword], scores: {<<: *average, dex: 13}}
  - {class: magic-user, hp: 3, equip: [dagger], scores: {<<: *average, str: 8}}
