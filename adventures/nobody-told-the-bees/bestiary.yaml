conditions:
  swollen: {name: Swollen with stings, does: {modifiers: {attack: -2}}}
  honeyed: {name: Clogged with honey, does: {modifiers: {attack: -1, ac: -1}}}
  coughing: {name: Coughing, does: {modifiers: {attack: -1}}}
  wound: {name: Wound in wick, does: {prevents: [attacking, moving]}}
  hushed: {name: Hushed, does: {prevents: [attacking, casting]}}

monsters:
  deaths_head:
    name: Death's-head
    description: >-
      A moth that lives by being mistaken for someone. It smells of lavender and old woman, and has eaten two years'
      honey. It is too fat to fly.
    stats: AC 5, HD 5**, Att 2 × hook (1d3), 1 × tongue (1d6), MV 60' (20'), ML 11, AL Chaotic
    hp: 30
    abilities:
      Bedridden: {text: "It never surprises, and never gives chase.", does: {surprises: 0-in-6, traits: [stays_put]}}
      Sickroom voice:
        text: >-
          As battle begins it says "Hush". 1d4 of its foes must save versus spells, or stand with bowed heads for 1d3
          rounds, neither attacking nor casting.
        does:
          powers:
            - id: hush
              when: once
              aim: group
              feet: 60
              count: 1d4
              effects: [{save: spells, failed: [{inflict: hushed, lasts: 1d3 rounds}]}]
      Dust:
        text: Whoever strikes it in melee must save versus breath, or be dazzled (-1 to hit) for 1d4 rounds.
        does:
          powers:
            - id: dust
              when: struck
              not_by: [missile]
              aim: creature
              effects: [{save: breath, failed: [{inflict: dazzled, lasts: 1d4 rounds}]}]
  young_moth:
    description: Calf-sized, and still damp. It has one sentence of the Dame's, and says it over and over.
    stats: AC 7, HD 2, Att 1 × tongue (1d6), MV 90' (30'), ML 9, AL Chaotic
    abilities:
      Starving: {text: It attacks on sight., does: {stance: attacks}}

  waxwork:
    description: >-
      A corpse, sealed in wax and worked from within by common bees, who have watched the servants and have the general
      idea. It is not undead, and cannot be turned.
    stats: AC 8, HD 2*, Att 1 × fist (1d6), MV 60' (20'), ML 12, AL Neutral
    immune: [asleep, charmed, poison]
    abilities:
      Tenanted:
        text: >-
          When it falls, the swarm bursts out. One foe in reach must save versus breath, or be at -2 to hit for 1d4
          rounds.
        does:
          powers:
            - id: swarm
              when: slain
              aim: creature
              effects: [{save: breath, failed: [{inflict: swollen, lasts: 1d4 rounds}]}]
      Wax:
        text: Fire does it double damage.
        does: {defences: [{against: [fire], doubles: true}]}
  wax_butler:
    like: waxwork
    description: Mr Loame. He announces each blow with a small cough.
    hd: 3*
    attacks: 1 × carving knife (1d8)

  hill_bee:
    description: Spaniel-sized, threadbare, and two years without sleep.
    stats: AC 7, HD 1*, Att 1 × sting (1d4 + venom), MV 150' (50') flying, ML 8, AL Neutral
    tags: [animal, bee]
    abilities:
      Venom:
        text: Save versus poison, or be at -2 to hit for a turn.
        does:
          on_hit:
            - name: venom
              effects: [{save: death, against: poison, failed: [{inflict: swollen, lasts: 1 turn}]}]
  soldier_bee:
    like: hill bee
    description: Mastiff-sized, and plated like a lobster.
    ac: 5
    hd: 2*
    attacks: 1 × sting (1d6 + venom)
    morale: 9
  drone:
    description: Stingless, well bred and hungry. He is kept for one thing only, and has not yet been asked.
    stats: AC 7, HD 2, Att 1 × buffet (1d2), MV 90' (30'), ML 5, AL Neutral
    tags: [animal, bee]
    abilities:
      Affable: {text: He never starts a fight., does: {stance: friendly}}

  wax_worm:
    description: The moth's young. A bolster of grey fat, with a brown head like a clog.
    stats: |
      | Armour Class | 7 [12] |
      | --- | --- |
      | Hit Dice | 2+1 (10hp) |
      | Attacks | 1 × bite (1d6) |
      | Movement | 60' (20') |
      | Morale | 8 |
      | Alignment | Neutral |

  wick_spider:
    description: White, long-legged and tidy.
    stats: AC 7, HD 2*, Att 1 × bite (1d6 + cord), MV 120' (40'), ML 7, AL Neutral
    tags: [animal]
    abilities:
      Cord:
        text: The victim must save versus paralysis, or be wound in wick and unable to attack for 1d3 rounds.
        does:
          on_hit:
            - name: cord
              effects: [{save: paralysis, failed: [{inflict: wound, lasts: 1d3 rounds}]}]

  scraper:
    like: goblin
    without: [Hate the sun, Wolf riders, Hate dwarves, Goblin king and bodyguards, Hoard]
    description: A goblin honey thief, shaved all over and larded.
  bailiff:
    like: bandit
    without: [Trickery, Leader, Hoard]
    description: Hired by the week, from a long way off.
  sodden_bear:
    like: black bear
    treasure_type: None
    description: Drunk since October.
    ac: 8
    morale: 6
