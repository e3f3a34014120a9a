triggers:
  raise_grate:
    when: {used: windlass}
    do: [{open: cellar_grate}, {journal: "The grate goes up, and the pawl drops home."}]
  smoke_the_comb:
    when: {used: damper}
    do: [{set: the_comb_is_smoked}, {journal: "The flue draws. Far below, the hum drops by a third."}]
  read_the_note:
    when: {used: note}
    do:
      - journal: >-
          Crake. Tell the bees FIRST. Smoke before you go down, sugar for the wicket, and do not mumble. The wages are
          behind the shelf on the west wall.
      - reveal: wages_door
  daubing:
    when: {entered: flight_stair}
    do: [{set: the_party_is_daubed}]
    notes: The doorkeeper daubs whoever uses her stair, up or down.
  buy_the_knife:
    when: {used: stall}
    if: {has: 100 gp, consume: true}
    refusal: The balance does not stir. The Gaffer taps the sign.
    do: [{give: uncapping_knife}, {journal: "The last coin tips a balance, and the cage springs open."}]
  cut_the_boy_free:
    when: {used: booted_cocoon}
    do: [{give: wat}, {journal: "Wat asks if he is in trouble. He says the lady in the big room has six legs."}]
  moth_dies:
    when: {defeated: deaths_head}
    do: [{set: the_moth_is_silent}]

quests:
  the_telling:
    name: The Telling
    giver: Alison Pomfret, the reeve
    offer: See the Dame with your own eyes. If she is living, ask her to let the bees out. If not, do what is proper.
    stages:
      the_house:
        name: What is proper
        objectives:
          find_the_dame: {name: Find the Dame, when: {acquired: crape}, success: "She is two years dead. Then who is talking?"}
          get_the_key: {name: Get the house key, when: {acquired: house_key}}
        rewards: [xp: 100]
      the_hive:
        name: The sickroom
        offer: Go down to the first skep, with the key and the crape.
        objectives:
          silence_it: {name: Silence the voice, when: {defeated: deaths_head}}
          tell_them:
            name: Tell the bees
            when: {used: first_skep}
            if: {flag: the_moth_is_silent}
            success: >-
              Three knocks, and the plain words. The hum stops, and stays stopped while you count a hundred. Then, far
              off, you hear them tearing open the flight hole.
      the_vale:
        name: Blossom
        objectives:
          go_home: {name: Go back to Long Codling, when: {entered: town}}
    success: The bees are there before you. Nobody can hear the reeve's speech.
    rewards: [coins: 600 gp]
    wins: true
    notes: Whoever knocked is now the keeper. The bees will expect to be told of births, marriages and long journeys.

  the_boy:
    name: Late for Dinner
    giver: Joan Tansy
    offer: Wat has been in the hill three weeks. He marks his way with his initials, as he does everything.
    objectives:
      bring_wat: {name: Bring Wat home, when: {entered: town}, if: {has: wat}}
    success: She boxes his ears, and cannot then let go of them.
    rewards: [coins: 40 gp, xp: 150]

  the_princess:
    name: An Understanding
    giver: The drones
    starts: {entered: drones_club}
    offer: There is a young person walled up in the south-east of the comb. One would be so obliged.
    objectives:
      present_her: {name: Bring the young queen to the drones, when: {entered: drones_club}, if: {has: princess}}
    success: They comb their eyes and form a queue. They have been told what happens afterwards, and think it a fine way to go.
    rewards: [give: 2 royal jellies, xp: 150]

  the_steward:
    name: Sundries
    giver: Parson Ide
    offer: Nine of my parishioners went to the coast without saying goodbye. Bring me anything in writing.
    objectives:
      bring_ledger: {name: Bring the ledger to the parson, when: {entered: town}, if: {has: ledger}}
    success: He reads it twice, and sends for the sexton and the constable.
    rewards: [coins: 100 gp]
