# Printed figures that are wrong, or right although a cross-check derives another.
# An entry whose cell no longer prints `printed`, or no longer needs the entry, fails the build.
errata:
  - entry: Minotaur
    field: Attacks
    printed: "[1 × gore (1d6), 1 × bite] or 1 × weapon (1d6 + 2 or by weapon + 2)"
    corrected: "[1 × gore (1d6), 1 × bite (1d6)] or 1 × weapon (1d6 + 2 or by weapon + 2)"
    reason: The bite's damage is left out. It is taken to match the gore.

  - entry: Hydra
    field: Hit Dice
    printed: 5 to 12 (8hp per HD)
    reason: Each head is a full 8 hit points, and they are not rolled.

  - entry: Veteran
    field: THAC0
    printed: 19 [0]
    reason: Veterans are fighters of levels 1 to 3, and attack as that class does.

  - entry: Normal Human
    field: THAC0
    printed: 20 [-1]
    reason: Normal humans have their own row of the attack matrix.

  - entry: Normal Bat
    field: THAC0
    printed: 20 [-1]
    reason: It attacks on the normal human's row.

  - entry: "Dungeon Encounter By Level: 1–3"
    field: Level 3
    printed: Basic Adventures (1d4+4)
    corrected: Basic Adventurers (1d4+4)
    reason: A misprint. The notes above the table give the name.

  - &expert
    entry: "Dungeon Encounter By Level: 4+"
    field: Level 4–5
    printed: Expert Adventurer (1d6+3)
    corrected: Expert Adventurers (1d6+3)
    reason: A misprint. The notes above the table give the name.
  - {<<: *expert, field: Level 6-7}
  - {<<: *expert, field: Level 8+}

  - entry: Fighter 13–15
    field: AC -2
    printed: "13"
    corrected: "12"
    reason: A misprint. The rest of the row, and the attack matrix, give 12.

  - &own_count
    entry: "Dungeon Encounter By Level: 1–3"
    field: Level 1
    printed: Gnome (1d6)
    reason: The page warns that some of its numbers appearing are not the monsters' own.
  - {<<: *own_count, printed: Green Slime (1d4)}
  - {<<: *own_count, printed: Killer Bee (1d10)}
  - {<<: *own_count, printed: "Lizard, Gecko (1d3)"}
  - {<<: *own_count, printed: "Shrew, Giant (1d10)"}

  - &rowed
    entry: Canoe
    field: Movement Rate
    printed: 90’ (60’)
    reason: Only rowed vessels go faster than a third in an encounter, so it is taken for a sprint.
  - {<<: *rowed, entry: Galley (large), printed: 90’ (90’)}
  - {<<: *rowed, entry: Galley (small), printed: 90’ (90’)}
  - {<<: *rowed, entry: Galley (war), printed: 60’ (60’)}
  - {<<: *rowed, entry: Longship, printed: 90’ (90’)}
  - {<<: *rowed, entry: Raft (makeshift), printed: 60’ (30’)}
  - {<<: *rowed, entry: Raft (professional), printed: 60’ (30’)}

  - &refit
    entry: Warship (large)
    field: Cost (gp)
    printed: "26,600"
    reason: The price is rounded down to a whole hundred.
  - {<<: *refit, entry: Troop transport (large)}
  - {<<: *refit, entry: Warship (small), printed: "6,600"}
  - {<<: *refit, entry: Troop transport (small), printed: "6,600"}
