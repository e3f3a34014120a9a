format: 1
name: Nobody Told the Bees
description: >-
  Dame Hester Marl kept bees in Skep Hill for sixty years, and they grew as big as spaniels. For two springs no bee has
  left the hill, and not an apple has set in the vale. Her steward says that she is resting. Now the trees are in bud
  for a third time, and the reeve is pricing axes.
party: {levels: 2-3, size: 5-7}
include:
  - story.yaml  # the quests and the endings
  - clock.yaml
  - factions.yaml
  - people.yaml
  - lore.yaml
  - journey.yaml
  - level-1.yaml
  - level-2.yaml
  - level-3.yaml
  - bestiary.yaml
  - items.yaml

notes: |
  When a keeper dies, someone must drape the hive in crape, knock three times with the house key, and say so. Until
  that is done, the bees wait.

  **What happened.** Dame Hester died three winters ago. Her steward, [Crake](#crake), held his lease for her lifetime,
  so he hid the body in [the cold store](#cold_store) and poisoned the nine servants who knew. He forgot
  [the scullery maid](#sukey), and he did not notice the death's-head moth that had sat out the last week on the bed
  curtain, learning her voice. It crawled down to the hive and asked for a little honey.

  **What is going on.** The moth is now nine feet long. It lies in [the heart of the hive](#sickroom), being nursed,
  and the bees will not leave an invalid. Its young are eating the comb. Crake forges receipts upstairs, and listens to
  a dead woman calling him through the floor. Goblins, *the Scrapers*, have moved into the cellars to rob *the Hive*
  while it is busy, and their [Gaffer](#gaffer) has begun to think bigger.

  **How it ends.** The blossom lasts eight days from the start of play. Tell the players so, and keep the calendar
  where they can see it: every day in bed comes out of it.

  - [They tell the bees](#blossom). That takes the house key from Crake, the crape from the body, and the moth's death.
  - [They kill the hive](#brimstone) with the Gaffer's brimstone. It spares them the moth, pays far better, and
    ruins the vale.
  - [They run out of days](#petal_fall).

  **Taking sides.** Sugar, a sprig of blossom, burned cocoons and a freed [queen](#young_queen) please the Hive, whose
  friends walk past its guards. Rescuing [Nib](#nib) pleases the Scrapers, and earns the brimstone. A party can take the
  Gaffer's keg and then [give it to the bees](#fanning_gallery), or sell him their last comb for a diversion.

  **Running it.** Nearly everyone here would sooner talk than fight, and nearly everyone is wrong about something. The
  bees are not wicked, only worn out; they speak by buzzing, in the Dame's turns of phrase. They will not believe that
  she is dead on anyone's word, since they can hear her. A party that fights every room will need more rest than the
  calendar allows.

hooks:
  - >-
    The reeve of Long Codling has two receipts from Dame Hester, dated a year apart. Held to a window, the signatures
    match stroke for stroke.
  - Wat Tansy, aged nine, walked up to the hill to ask why the bees were sulking. His dinner is still on the table.
  - A candle bought at market burns down to a finger bone.

town:
  name: Long Codling
  description: >-
    One street, forty households and eleven thousand barren apple trees. Children are sent up ladders with rabbits'
    tails, to do the bees' work. Every tenth trunk has a chalk cross on it, for firewood.
  services:
    - The Ladder and Basket has beds, and cider watered a little more each week. Each round bought earns a rumour.
    - Noll the grocer sells gear, oil and sugar loaves. He used to send a loaf up the hill with every caller.
    - The smith sells arms and armour taken in pawn, and buys gems for a cousin in the city.
    - Parson Ide heals for the usual fees. Raising the dead is beyond him.
  priest_level: 6

dungeons:
  skep_hill:
    name: Skep Hill
    description: >-
      A chalk dome, ringed with sheep tracks like coils of straw. The turf is warm, and hums. A green door faces south.

balance:
  - {party: 6@2, victory: {min: 72%}, wipe: {max: 17%}}
  - {party: 6@3, victory: {min: 85%}, wipe: {max: 6%}}
