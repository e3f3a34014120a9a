quests:
  the_telling:
    name: The Telling
    giver: reeve
    offer: >-
      See the Dame with your own eyes. If she is living, ask her to let the bees out. If not, do what is proper. There
      is 600 gp in it, if the bees fly while there is blossom.
    objectives:
      find_the_dame:
        name: Find the Dame
        when: {acquired: crape}
        optional: true
        success: She has been dead for years. Then who is talking?
      get_the_key: {name: Get the house key, when: {acquired: house_key}, optional: true}
      silence_it: {name: Silence the voice, when: {defeated: deaths_head}, optional: true, reveal: {acquired: crape}}
      tell_them: {name: Tell the bees, when: {used: first_skep}}
    rewards: [coins: 600 gp, end: blossom]
    wins: true

  taking_up:
    name: Taking Up
    giver: gaffer
    starts: {acquired: brimstone_keg}
    offer: >-
      Stuff the air shaft over their cistern with this fleece. Then come up, and tip the brimstone in the smoke house.
      Bees, worms and Lodger, all in one go, and 4,000 gp for your half.
    stages:
      the_shaft:
        name: The fleece
        objectives:
          stop_the_shaft: {name: Stop the air shaft, when: {used: air_shaft}}
      the_fire:
        name: The brimstone
        objectives:
          light_it: {name: Burn the brimstone, when: {used: firebox}}
    fails: {used: callers_slab}
    failure: The Gaffer has only the one keg, and will hear where it went.
    rewards: [coins: 4000 gp, end: brimstone]
    wins: true
    notes: The fumes kill everything on level 3. The Gaffer knows that Wat is there, and does not mention it.

  the_boy:
    name: Late for Dinner
    giver: joan
    offer: Wat has been gone a week. He will have marked his way with his initials, as he does everything.
    objectives:
      bring_wat: {name: Bring Wat home, when: {entered: town}, if: {with: wat}}
    success: She boxes his ears, and cannot then let go of them.
    fails: {died: wat}
    failure: Somebody will have to tell Joan Tansy.
    rewards: [dismiss: wat, xp: 200]
    notes: If he is with the party when the adventure ends, he gets home.

  the_steward:
    name: Sundries
    giver: parson
    offer: Nine of my parishioners went to the coast without saying goodbye. Bring me anything in writing.
    objectives:
      bring_ledger: {name: Bring the ledger to the parson, when: {entered: town}, if: {has: ledger}}
    success: >-
      He reads it twice, sends for the constable, and copies out nine names for you: Loame, Ned, Perkin, Bess, Tib,
      Annis, Hodge, Garrow and Little Sam.
    fails: {asked: the_bargain}
    failure: Crake feeds the ledger to the fire, a page at a time. Nothing can be proved now.
    rewards: [give: 2 potions of healing, learn: nine_names]

  the_princess:
    name: An Understanding
    giver: bumble
    starts: {entered: drones_club}
    offer: There is a young person walled up in the south-east of the comb. One would be so obliged.
    objectives:
      free_her: {name: Free the young queen, when: {joined: young_queen}}
    success: She has been saving some jelly for whoever came, and expected them sooner.
    rewards: [give: 2 royal jellies, xp: 150]

endings:
  blossom:
    name: Blossom
    outcome: victory
    text: >-
      The bees reach Long Codling before you do, and nobody can hear the reeve's speech. By August the boughs need
      props. The Scrapers leave by night, with what they can carry. Whoever knocked is the keeper now, and the bees will
      expect to be told of births, marriages and long journeys.
  brimstone:
    name: Taken up
    outcome: victory
    text: >-
      The flame burns blue. The hum climbs to a note that you feel in your teeth, and takes an hour to stop. The last
      thing heard is an old woman, asking for the window to be opened. The Gaffer pays to the penny. Candles are cheap
      that winter, and so is applewood, and by spring nobody lives in Long Codling.
  petal_fall:
    name: Petal fall
    when: {after: 8 days}
    outcome: defeat
    text: >-
      A wind gets up in the night, and by morning the lanes are white and the trees are bare. The reeve hands out the
      axes. At midsummer something grey leaves the hill, and in a dozen other vales, old women who were thought to be
      dying are heard to rally.
