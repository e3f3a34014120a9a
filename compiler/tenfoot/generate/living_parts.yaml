# For generated dungeons. Features are in the adventure language, and name nothing that a pack could take away.
wants:
  - To be left alone, and paid for it.
  - The rest of this level, once somebody else has cleared it.
  - To find the one of them who went on ahead.
  - A way out that nobody is watching.
  - News from above. They have been here a long time.
  - To get through the winter on what they have stolen.

features:
  spring:
    name: Spring
    kind: fountain
    description: Clear water runs from a crack into a worn basin.
    limit: once each
    does: [{heal: 1d4}, {journal: The water is cold enough to numb a wound.}]
  gong:
    name: Gong
    description: A bronze disc as tall as a door, with its beater on a chain.
    does: [{noise: 120 feet}, {journal: The note goes on for a long time.}]
  shrine:
    name: Shrine
    kind: altar
    description: A small god with its face worn away by thumbs.
    limit: once each
    does:
      - chance: 4-in-6
        passed: [{heal: 1d6}, {journal: The stone is warm.}]
        failed: [{damage: 1d2}, {journal: It bites.}]
  frieze:
    name: Carved pillar
    kind: pillar
    description: The story of the builders winds up it, and stops short of the top.
    limit: once
    does: [{xp: 25}, {journal: The last carving shows them walling up the door from inside.}]
  bell_pull:
    name: Bell pull
    kind: lever
    description: A tasselled cord, marked "Attendance".
    limit: once
    does: [{noise: 90 feet}, {journal: "A bell rings somewhere, and something puts down a plate."}]
  pool:
    name: Green pool
    kind: pool
    description: It steams, and smells of eggs.
    limit: once each
    does:
      - chance: 3-in-6
        passed: [{heal: 1d8}, {journal: It draws the ache out.}]
        failed: [{damage: 1d3}, {journal: It scalds.}]
  throne:
    name: Stone seat
    kind: throne
    description: It faces a blank wall.
    limit: once
    does: [{xp: 50, who: user}, {journal: "From here, the cracks in the wall make a map of a coast."}]
