# Shapes, tricks and weaknesses that a page leaves to the monster's own choice. `readings` has what was chosen for it.
abilities:
  - of: [Cyclops]
    ability: Slow-witted
    readings: ["+2"]
    mechanics: {versus: [{against: {}, modifiers: {reactions: 2}}]}
  - of: [Djinni (Lesser)]
    ability: Magic powers
    readings: [1-in-2, 1-in-3, 1 day, 3 rounds]
    mechanics:
      powers:
        - &vanish {id: invisibility, when: once, aim: self, chance: 1-in-2, limit: &thrice {times: 3, per: 1 day}, effects: [{inflict: invisible}]}
        - &illusion {id: illusion, when: once, aim: self, limit: *thrice, effects: [{inflict: doubled}]}
        - id: whirlwind
          aim: group
          purpose: attack
          span: 40
          cone: true
          shape: line
          across: 10
          chance: 1-in-3
          limit: *thrice
          effects: [{damage: 2d6}, {only: {most_hit_dice: 1.5}, then: [{save: death, failed: [{inflict: prone, lasts: 3 rounds}]}]}]
  - of: [Efreeti (Lesser)]
    ability: Magic powers
    readings: [1-in-2, 1-in-6, 1 day]
    mechanics:
      powers:
        - *vanish
        - *illusion
        - {id: pillar_of_flame, when: round, aim: self, victims: {not_under: [pillar_of_flame]}, limit: *thrice, effects: [{inflict: pillar_of_flame, lasts: 3 rounds}]}
        - {id: wall_of_fire, spell: wall_of_fire, chance: 1-in-6, limit: *thrice}
  - of: [Doppelgänger]
    ability: Shape stealing
    mechanics: {powers: [{id: copy, when: once, aim: self, effects: [{inflict: doubled}]}]}
  - {of: [Doppelgänger], ability: Trickery, readings: &disguise [4-in-6], mechanics: &disguised {surprises: 4-in-6}}
  - {of: [Gold Dragon], ability: Shape changing, readings: *disguise, mechanics: *disguised}
  - of: [Dragon]
    ability: Subduing
    readings: [1 day]  # until it sees its chance
    mechanics: {on_subdued: [{sway: compelled, lasts: 1 day}]}
  - {of: [Killer Bee], ability: Honey, mechanics: {lair_prize: [{heal: 1d4}]}}
  - of: [Sprite]
    ability: Curse
    readings: [2 rounds]  # for a stumble
    mechanics:
      powers: [{id: curse, aim: creature, purpose: attack, together: 5, effects: [{save: spells, magical: true, failed: [{inflict: prone, lasts: 2 rounds}]}]}]
  - {of: [Vampire], ability: At 0hp, readings: [1 day], mechanics: {reforms: 1 day}}
  - {of: [Vampire], ability: Coffins}  # it always has one to rest in
  - {of: [Vampire], ability: Destroying, mechanics: {destroyed_with: [stakes_and_mallet]}}
  - of: [Vampire]
    ability: Change form
    readings: [1 day, 3 rounds, 2 rounds, 1-in-6]
    mechanics:
      traits: [flies, vanishes]
      powers:
        - {id: mist, aim: self, victims: {bloodied: true}, limit: {times: 1, per: 1 day}, effects: [{inflict: mist_shaped, lasts: 3 rounds}]}
        - {id: wolf, when: once, aim: self, chance: 1-in-6, effects: [{inflict: wolf_shaped, lasts: 2 rounds}]}
  - of: [Vampire]
    ability: Vulnerabilities
    readings: [1 round, "-2"]  # a holy symbol makes it come at its bearer from another side
    mechanics:
      versus: [{against: {carrying: holy_symbol}, modifiers: {attack: -2}}]
      powers:
        - {id: garlic, when: round, aim: self, given: {carrying: garlic}, effects: [{save: death, failed: [{inflict: dazed, lasts: 1 round}]}]}
        - {id: light, when: round, aim: self, given: {under: [lasting_daylight, lasting_light]}, effects: [{inflict: half_blinded, lasts: 1 round}]}
