format: 1
name: Nobody Told the Bees
description: >-
  Dame Hester Marl kept bees in Skep Hill for sixty years, and they grew as big as spaniels. When a keeper dies, someone
  must drape the hive in crape, knock three times with the house key, and say so, or the bees pine. For two springs no
  bee has left the hill, and not an apple has set in the vale. Her steward says that she is resting.
notes: >-
  Dame Hester died two winters ago. Her steward, Crake, hid the body (28) to keep his lease, and poisoned the servants who
  knew (27). A death's-head moth sat out her last week on the bed curtain, and learned her voice. It now lies in the heart
  of the hive (48), being nursed, and the bees will not leave an invalid. Telling them takes the house key (5) and her
  crape (28).
party: {levels: 2-3, size: 5-7}
include: [level-1.yaml, level-2.yaml, level-3.yaml, bestiary.yaml, items.yaml, story.yaml]

hooks:
  - The reeve of Long Codling has two receipts from Dame Hester, dated a year apart. Held to a window, the signatures match
    stroke for stroke.
  - Wat Tansy, aged nine, slipped in at the green door to see why the bees were sulking. His mother leaves his dinner on the
    hillside daily.
  - A candle bought at market burns down to a finger bone.

town:
  name: Long Codling
  description: >-
    One street, forty households and eleven thousand barren apple trees. In May the children are sent up ladders with
    rabbits' tails, to do the bees' work. Alison Pomfret, the reeve, has begun marking orchards for firewood.
  services:
    - The Ladder and Basket has beds, and cider watered a little more each week. Each round bought earns a rumour.
    - Noll the grocer sells gear, oil and sugar loaves. He used to send a loaf up the hill with every caller.
    - The smith sells arms and armour taken in pawn, and buys plate and gems for a cousin in the city.
    - Parson Ide heals for the usual fees. He has buried nobody from the hill, and has twice been turned from its door.

dungeons:
  skep_hill:
    name: Skep Hill
    travel: 4 turns
    description: >-
      A chalk dome, ringed with sheep tracks like coils of straw. The turf is warm, and hums. A green door faces south.

tables:
  rumours:
    - The Dame's bees never stung a caller who brought sugar. (True of the wicket in 30.)
    - The steward's lease runs for her lifetime and not an hour longer. (True.)
    - Her voice still comes up the rabbit holes at night, asking for the window to be shut. (True, after a fashion.)
    - She dismissed the servants, and they have all gone to the coast. (False. See 27.)
    - She never went down to the comb without first lighting the smoke house. (True. See 31.)
    - A bear has been seen going in at the green door, and being sick outside it. (True.)
    - Bees will not sting anyone who walks backwards. (False.)
    - Three thieves went for her gold in my grandfather's day. The bees could not carry them out, so they made other
      arrangements. (True. See 47.)

balance:
  - party: 6@2  # in 500 runs, 96.4% win and 2.2% are wiped out
    victory: {min: 88%}
    wipe: {max: 7%}
  - party: 6@3  # 99.6% win and 0.2% are wiped out
    victory: {min: 94%}
    wipe: {max: 3%}
