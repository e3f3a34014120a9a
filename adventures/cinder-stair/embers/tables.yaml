# `generate`, `stock` and wandering monsters find the first three by their names.
tables:
  bestiary:
    - {monsters: 1d4 ash rats, weight: 6, max_depth: 3}
    - {monsters: 1d3 soot imps, weight: 4}
    - {monsters: 1d2 slag beetles, weight: 3, min_depth: 2}
    - {monsters: 1d2 rime ghosts, weight: 2, min_depth: 3}
    - {monsters: 1 clinker ogre, weight: 1, min_depth: 4}
  drops:
    - {treasure: 2d6 × 10 gp, weight: 6}
    - {treasure: ember draught, weight: 3}
    - {treasure: roll on arms, enchant: tempering, weight: 2}
    - {treasure: 1d3 gems, weight: 1, min_depth: 3}
  room_traps:
    - {trap: {name: Vent, damage: 1d6, save: dodge}, weight: 3}
    - {trap: {name: Frost rune, inflicts: chilled for 6 turns, save: endure, affects: party}, min_depth: 2}
  arms:
    - {treasure: hatchet, weight: 2}
    - {treasure: maul, min_depth: 2}
  tempering:
    - {plus: 0, weight: 5}
    - {plus: 1, weight: 3}
    - {plus: 2, min_depth: 3}
    - {plus: -1, cursed: true, weight: 2}
