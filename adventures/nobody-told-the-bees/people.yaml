people:
  # In Long Codling
  reeve:
    name: Alison Pomfret
    at: town
    description: The reeve. She has chalk on her cuffs, from marking trees.
    wants: A crop. Failing that, to be told early enough to sell the timber.
    greeting: Eight days, from bud to bare. I have counted it every year of my life.
    topics:
      what_is_proper:
        ask: What is proper, if she is dead?
        says: >-
          Crape on the first hive, three knocks with the house key, and say it plainly. She will have laid the crape by
          herself. Crake has the key.
      the_way:
        ask: How do we get there?
        says: >-
          A day by the road, and you can sleep at the Last Straw. Half that through the Hanger, if nothing eats you.
          Take a sugar loaf. One always did.
  parson:
    name: Parson Ide
    at: town
    description: Small, deaf when it suits him, and twice turned away from the green door.
    wants: Nine burials, and one hanging.
    greeting: Have you come from the coast? No. Nobody does.
    topics:
      the_servants:
        ask: What became of the servants?
        says: Nine left in one night, and not one took a coat. There were ten, you know. People do forget Sukey.
  joan:
    name: Joan Tansy
    at: town
    description: She goes on peeling while she talks. There is nothing left of the potato.
    wants: Her son back, so that she can kill him.
    greeting: He has his good boots on.
    topics:
      why_he_went:
        ask: Why did he go?
        says: He said that the voice under the hill never says anything new. He'd been lying up there, making a list.
  marjory:
    name: Long Marjory
    at: town
    class: fighter
    description: A pruner with nothing to prune, in her grandfather's armour.
    wants: Her fare to somewhere with plums.
    hire: {fee: 10 gp, share: 50%}

  # On the way
  dorcas:
    name: Dorcas Vane
    at: last_straw
    stance: friendly
    description: A wax factor from the city, in very good gloves.
    wants: Forty tons of wax. The Gaffer has promised it, and she has advanced him the money and a keg of brimstone.
    greeting: You will be the reeve's people. What is she paying? Oh dear.
    topics:
      the_wagons:
        ask: What are the wagons for?
        says: >-
          A sick hive is taken up. One stands it over brimstone, and has the wax and honey before the moth does. It is
          perfectly usual. My partner is in the cellars; do him a good turn or two, and he may cut you in.
        topics:
          the_orchards:
            ask: And the orchards?
            says: They have failed twice. If you go down those stairs and die, they will fail again, and who is helped?
  sukey:
    name: Sukey
    at: pear_tree
    stance: friendly
    description: The scullery maid, now fourteen, in an apron that she has let down twice with sacking.
    wants: To be told that it was not her fault. She carried in the urn.
    greeting: I never had any. I was only to wash up after.
    topics:
      the_tea:
        ask: What happened at the hill?
        says: >-
          Mistress died on the Tuesday. Mr Crake gave a funeral tea, and poured it himself, and they all put their heads
          down on the cloth. He writes everything in his book. I expect he wrote that.
        topics:
          the_others:
            ask: Have you been back?
            says: >-
              Once, to the window. They are up and about again, all yellow. They still mind you if you say "The Dame
              says", except Mr Loame's table, who never did at mealtimes.
            do: [learn: the_dame_says]
    notes: She will not go near the hill, nor to town while Crake is at large. She knows nothing of the moth.

  # In the hill
  mudge:
    name: Sergeant Mudge
    at: lodge
    like: bailiff
    stance: indifferent
    description: He leads the bailiffs, from behind, and will not lift a hand until he is paid.
    wants: Five weeks' wages, and never to hear that voice again.
    greeting: She's resting. What? Speak up.
    topics:
      back_pay:
        ask: When were you last paid?
        if: {has: 60 gp, consume: true}
        refusal: Five weeks ago. Ten a man would buy a lot of looking the other way.
        says: Here's the key to the stairs, and welcome. We'll not trouble you, unless you lay hands on him.
        do: [give: stair_key]
  crake:
    name: Jocelyn Crake
    at: parlour
    stats: AC 7, HD 3 (13hp), Att 1 × sword cane (1d6), MV 120' (40'), ML 7, AL Chaotic
    tags: [person]
    stance: uncertain
    description: Thirty years a faithful steward, and one afternoon a murderer. He starts at every creak.
    wants: His ledger burned, and one night's sleep.
    greeting: The Dame is resting. You may leave a message.
    topics:
      the_voice:
        ask: Who is that, under the floor?
        says: You hear it too? That is the Dame. Naturally it is. She asks for me by name. I have not been down.
      the_bargain:
        ask: Will you give up the house key?
        if: {has: ledger, consume: true}
        refusal: It is not mine to give. Have you been in my counting house? You have touched nothing, I hope.
        says: >-
          The book for the key, then. It is behind the clock. And duck, behind the door with the wreath. I did not know
          what else to do.
        do: [learn: the_clock, learn: the_scythe]

  gaffer:
    name: The Gaffer
    at: gaffers_den
    faction: scrapers
    stats: AC 6, HD 3 (13hp), Att 1 × honey knife (1d6), MV 60' (20'), ML 9, AL Chaotic
    tags: [person]
    immune: [poison]
    stance: indifferent
    description: A goblin so often stung that he has no corners. Four thousand, and proud of each.
    wants: One big job, and then to retire somewhere with no flowers.
    greeting: Buying, selling or in the way?
    topics:
      the_lodger:
        ask: What is down there?
        says: >-
          The Lodger. Big as a hay wain, and does her voice. Its grubs have had twelve of my lads. There's only a foot
          of wax between their cocoons and its bed, if you'd a hot knife.
      the_raid:
        ask: Can you draw off the soldiers?
        if: {has: virgin_comb, consume: true}
        refusal: Bring me the white comb from the honey cells, and I'll have the lads make a noise.
        says: Lovely. We'll bang some pans at the foot of the ladder, and her bodyguard will come running.
        do: [{send: fanning_gallery, to: robbers_hole}]
      more_work:
        ask: Is there any bigger work?
        says: There might be, for friends. My nephew went up the wick walk on Monday, and I don't see you looking.
  nib:
    name: Nib
    at: wick_walk
    like: scraper
    captive: true
    description: The Gaffer's nephew, wound like a bobbin. He has been upside down since Monday.
    wants: To be taken to his uncle, and for it to be said that he fought.
    greeting: I had them surrounded.
    topics:
      casing_the_house:
        ask: What have you seen?
        says: The grey man upstairs winds his clock four times a day, and comes out of it with lighter pockets.
        do: [learn: the_clock]
  bumble:
    name: The Honourable Bumble
    at: drones_club
    faction: hive
    like: drone
    stance: friendly
    description: He speaks through a comb and paper. The drones were turned out as useless in a sickroom.
    wants: A new queen, and somebody else to see to it.
    greeting: I say. You haven't come about lunch?
    topics:
      the_dame:
        ask: How is the Dame?
        says: Rather furry of late, one thought. And there used not to be so many legs. One doesn't like to say.
      the_way_down:
        ask: How do we get in to see her?
        says: >-
          Sugar for the wicket, and the guard will take you for callers. Then there are the fanners, who shift for
          nothing but smoke or royalty. There's a lever next door.
      a_favour:
        ask: Is there anything that you need?
        says: >-
          Since you ask. We have been told what happens to the bridegroom, and we think it a fine way to go. But there
          has to be a bride.
  forager:
    name: Old Meg
    at: dancing_floor
    like: hill bee
    stance: friendly
    description: The oldest forager, bald as a thumb. She dances the way to a pear tree, over and over, for nobody.
    wants: To know whether it is still there.
    greeting: Two miles, left of the sun. Two miles, left of the sun.
    topics:
      the_sprig:
        ask: Is this your pear tree?
        if: {has: pear_sprig, consume: true}
        refusal: You smell of nothing. Nobody smells of anything any more.
        says: It is out. It is out, and we are indoors! I shall tell everyone. Here, I will dance you where the gold is.
        do: [learn: the_plug]
  young_queen:
    name: The Young Queen
    at: queen_cell
    like: soldier bee
    captive: true
    description: Long, bright and furious. She was walled up for piping while the Dame was asleep.
    wants: The hive. She was born after the death, never knew the voice, and is not fooled by it.
    greeting: You may carry us.
    topics:
      the_impostor:
        ask: What is in the sickroom?
        says: >-
          A moth. We said so at the time. We have dismissed the fanners and the bodyguard, and the killing is your
          affair. Shoot it, if you can. It is too fat to chase you, and its dust is blinding.
  wat:
    name: Wat Tansy
    at: cocoonery
    captive: true
    hp: 4
    description: Nine years old, and wrapped to the chin in silk, as a first meal for whatever hatches.
    wants: Not to be in trouble.
    greeting: Is Mum cross? The lady in the big room has six legs. I counted, and she said not to fuss.

triggers:
  nib_comes_home:
    name: Nib comes home
    when: {entered: gaffers_den}
    if: {with: nib}
    do:
      - journal: The Gaffer looks his nephew over for damage, and does some. Then he rolls out a keg.
      - {standing: scrapers, by: 1}
      - give: brimstone_keg
    notes: Nib stays with the party, to see that it is not wasted.
  royal_progress:
    name: A royal progress
    when: {entered: queen_cell}
    do:
      - journal: The young queen pipes one long note. Far off, a gale drops, and heavy feet march away.
      - open: fanners
      - {send: fanning_gallery, to: guard_cell}
