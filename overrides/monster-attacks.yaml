# What monsters do to the party. An ability with no ruling is left to the referee, and reports say so when they meet it.
# Every die and number here must stand in the ability's text, but for its `readings`.
abilities:
  # Poison
  - of: [Giant Rockfish, Killer Bee, Pit Viper, Purple Worm, "Scorpion, Giant", Wyvern]
    ability: Poison
    mechanics: {on_hit: [{name: poison, effects: [{save: death, against: poison, failed: [{slay: poison}]}]}]}
  - of: [Conjured Snakes]
    ability: Poison
    mechanics: {on_hit: [{name: bite, effects: [{chance: 50%, then: [{save: death, against: poison, failed: [{slay: poison}]}]}]}]}
  - of: [Black Widow, Medusa]
    ability: Poison
    mechanics: {on_hit: [{name: poison, effects: [{save: death, against: poison, failed: [{inflict: poisoned, lasts: 1 turn}]}]}]}
  - of: [Giant Rattler]
    ability: Poison
    mechanics: {on_hit: [{name: poison, effects: [{save: death, against: poison, failed: [{inflict: poisoned, lasts: 1d6 turns}]}]}]}
  - of: [Spitting Cobra]
    ability: Poison
    mechanics: {on_hit: [{name: poison, effects: [{save: death, against: poison, failed: [{inflict: poisoned, lasts: 1d10 turns}]}]}]}
  - of: [Crab Spider]
    ability: Poison
    mechanics:
      on_hit: [{name: poison, effects: [{save: death, modifier: 2, against: poison, failed: [{inflict: poisoned, lasts: 1d4 turns}]}]}]
  - of: [Sea Snake]
    ability: Poison
    mechanics: {on_hit: [{name: poison, effects: [{inflict: envenomed, lasts: 1d4+2 turns}]}]}
  - of: ["Centipede, Giant"]
    ability: Poison
    mechanics: {on_hit: [{name: poison, effects: [{save: death, against: poison, failed: [{inflict: laid_low, lasts: 10 days}]}]}]}
  - of: [Tarantella]
    ability: Poison
    readings: ["-4"]  # given under Dancing
    mechanics: {on_hit: [{name: poison, effects: [{save: death, against: poison, failed: [{inflict: dancing, lasts: 2d6 turns}]}]}]}
  - of: [Tarantella]
    ability: Onlookers
    readings: ["-4", 2d6 turns]
    mechanics:
      powers:
        - id: dance
          when: round
          aim: group
          given: {under: [dancing]}
          victims: {not_under: [dancing, unmoved]}
          effects: [{save: spells, magical: true, failed: [{inflict: dancing, lasts: 2d6 turns}], passed: [{inflict: unmoved}]}]
  - of: [Tarantella]
    ability: Dancing
    readings: [1 turn]
    mechanics:
      powers: [{id: tire, when: round, aim: group, victims: {under: [dancing], not_under: [flagging]}, effects: [{inflict: flagging, lasts: 5 turns}]}]
  - of: [Spitting Cobra]
    ability: Blinding spit
    readings: [1-in-2]
    mechanics:
      attacks: [{name: spit, chance: 1-in-2}]
      on_hit: [{name: blindness, effects: [{save: death, against: poison, failed: [{inflict: blind}]}]}]
  - {of: [Killer Bee], ability: Lodged stinger, mechanics: {on_hit: [{name: lodged stinger, effects: [{inflict: stung}]}]}}
  - {of: [Killer Bee], ability: Die after attacking, mechanics: {on_hit: [{name: sting, effects: [{itself: [{slay: spent}]}]}]}}
  - of: [Oil Beetle]
    ability: Oil spray
    mechanics: {on_hit: [{name: blistering, effects: [{inflict: blistered, lasts: 1 day}]}]}
  - of: [Cave Locust]
    ability: Spit
    readings: [1-in-3]
    mechanics:
      attacks: [{name: spit, chance: 1-in-3, target_ac: 9}]
      on_hit: [{name: stench, effects: [{save: death, against: poison, failed: [{inflict: sickened, lasts: 1 turn}]}]}]
  - of: [Water Termite]
    ability: Irritant spray
    mechanics:
      attacks: [{name: spray, limit: {times: 1, per: 1 turn}}]
      on_hit: [{name: stun, effects: [{save: death, against: poison, failed: [{inflict: stunned, lasts: 1 turn}]}]}]
  - of: [Troglodyte]
    ability: Nauseating stench
    mechanics:
      powers:
        - id: stench
          when: round
          aim: group
          feet: 0
          victims: {tagged: [person], not_under: [nauseated, unmoved]}
          effects: [{save: death, against: poison, failed: [{inflict: nauseated}], passed: [{inflict: unmoved}]}]

  # Paralysis and stunning
  - of: [Ghoul, Thoul]
    ability: Paralysis
    mechanics:
      on_hit:
        - name: paralysis
          effects:
            - only: {untagged: [huge]}
              then: [{save: paralysis, against: ghoul_touch, failed: [{inflict: paralysed, lasts: 2d4 turns}]}]
  - of: [Carcass Crawler, Gelatinous Cube]
    ability: Paralysis
    mechanics: {on_hit: [{name: paralysis, effects: [{save: paralysis, failed: [{inflict: paralysed, lasts: 2d4 turns}]}]}]}
  - of: [Giant Vampire Bat]
    ability: Unconsciousness
    mechanics: {on_hit: [{name: unconsciousness, effects: [{save: paralysis, failed: [{inflict: unconscious, lasts: 1d10 rounds}]}]}]}
  - of: [Bull Shark]
    ability: Ram
    readings: [1-in-2]
    mechanics:
      attacks: [{name: ram, chance: 1-in-2}]
      on_hit: [{name: stun, effects: [{save: paralysis, failed: [{inflict: stunned, lasts: 3 rounds}]}]}]
  - {of: [Horned Chameleon], ability: Tail, mechanics: {on_hit: [{name: knock down, effects: [{inflict: prone, lasts: 1 round}]}]}}
  - of: [Normal Rat]
    ability: Engulf
    readings: [2 rounds]
    mechanics: {on_hit: [{name: any, effects: [{save: death, failed: [{inflict: prone, lasts: 2 rounds}]}]}]}
  - {of: [Normal Rat], ability: Pack, mechanics: {attacks: [{name: any, together: 5}]}}
  - of: [Normal Bat]
    ability: Swarm
    readings: [2 rounds]
    mechanics: {attacks: [{name: swarm, together: 10}], on_hit: [{name: confusion, effects: [{inflict: mobbed, lasts: 2 rounds}]}]}
  - of: [Black Widow]
    ability: Webs
    readings: [1-in-6]
    mechanics: {powers: [{id: webs, when: once, aim: creature, feet: 0, chance: 1-in-6, optional: true, effects: [{inflict: entangled, lasts: 2d4 turns}]}]}

  # Petrification
  - of: [Basilisk]
    ability: Petrifying touch
    mechanics: &stony_touch {on_hit: [{name: petrification, effects: &petrify [{save: paralysis, against: petrification, failed: [{slay: petrification}]}]}]}
  - {of: [Cockatrice], ability: Petrification, mechanics: *stony_touch}
  - of: [Basilisk]
    ability: Petrifying gaze
    mechanics:
      powers:
        - {id: gaze, when: round, attack: gaze, aim: group, purpose: attack, feet: 0, victims: {not_under: [averting, mirrored, blind]}, effects: *petrify}
  - of: [Medusa]
    ability: Petrification
    mechanics:
      powers: [{id: unveiling, when: round, aim: group, purpose: attack, feet: 0, victims: {not_under: [averting, mirrored, blind]}, effects: *petrify}]
  - of: [Basilisk]
    ability: Surprise
    mechanics: {powers: [{id: first_look, when: once, ambush: true, aim: group, purpose: attack, effects: *petrify}]}
  - of: [Basilisk, Medusa]
    ability: Averting eyes
    mechanics: {powers: [{id: averting, when: round, aim: group, victims: {not_under: [averting, mirrored]}, feet: 0, effects: [{inflict: averting}]}]}
  - of: [Basilisk]
    ability: Mirrors
    mechanics:
      powers:
        - id: mirrors
          when: round
          aim: group
          feet: 0
          victims: {carrying: mirror, not_under: [mirrored]}
          effects: [{cure: [averting]}, {inflict: mirrored}, {chance: 2-in-6, then: [{itself: *petrify}]}]
  - of: [Medusa]
    ability: Mirrors
    readings: ["-1", 2-in-6]  # as for a basilisk
    mechanics:
      powers:
        - id: mirrors
          when: round
          aim: group
          feet: 0
          victims: {carrying: mirror, not_under: [mirrored]}
          effects: [{cure: [averting]}, {inflict: mirrored}, {chance: 2-in-6, then: [{itself: *petrify}]}]
  - of: [Gorgon]
    ability: Petrifying breath
    readings: [1-in-2]
    mechanics:
      immune: [petrification]
      powers: [{id: breath, attack: breath, aim: group, purpose: attack, span: 60, cone: true, shape: line, across: 10, chance: 1-in-2, effects: *petrify}]

  # Drains and diseases
  - {of: [Wight], ability: Energy drain, mechanics: {on_hit: [{name: energy drain, effects: [{drain: 1, midway: true}]}]}}
  - {of: [Wraith], ability: Energy drain, mechanics: {on_hit: [{name: energy drain, effects: [{drain: 1}]}]}}
  - {of: [Spectre, Vampire], ability: Energy drain, mechanics: {on_hit: [{name: energy drain, effects: [{drain: 2}]}]}}
  - {of: [Shadow], ability: Strength drain, mechanics: {on_hit: [{name: strength drain, effects: [{inflict: sapped, lasts: 8 turns}]}]}}
  - {of: [Mummy], ability: Disease, mechanics: {on_hit: [{name: disease, effects: [{inflict: rotting}]}]}}
  - of: [Rat]
    ability: Disease
    mechanics:
      on_hit:
        - name: disease
          effects:
            - chance: 1-in-20
              then:
                - save: death
                  against: disease
                  failed: [{chance: 1-in-4, then: [{inflict: plagued, lasts: 1d6 days}], otherwise: [{inflict: bedridden, lasts: 30 days}]}]
  - of: [Lycanthrope]
    ability: Infection
    mechanics: {on_hit: [{name: any, effects: [{only: {tagged: [person], bloodied: true}, then: [{inflict: lycanthropy, lasts: 2d12 days}]}]}]}

  # Hugs, holds and swallowing
  - of: [Bear, Owl Bear, Werebear]
    ability: Bear hug
    mechanics: {on_hit: [{name: claw, hits: 2, effects: [{damage: 2d8}]}]}
  - of: [Stirge]
    ability: Blood sucking
    mechanics: {on_hit: [{name: blood sucking, effects: &latch [{inflict: latched}]}], holds: {each_round: [{damage: 1d3}], instead_of: [beak]}}
  - of: ["Weasel, Giant"]
    ability: Blood sucking
    mechanics: {on_hit: [{name: blood sucking, effects: *latch}], holds: {each_round: [{damage: 2d4}], instead_of: [bite]}}
  - of: ["Leech, Giant"]
    ability: Blood drain
    mechanics: {on_hit: [{name: blood drain, effects: *latch}], holds: {each_round: [{damage: 1d6}], instead_of: [bite]}}
  - of: [Giant Vampire Bat]
    ability: Blood drain
    mechanics:
      on_hit: [{name: bite, effects: [{only: {under: [unconscious]}, then: [{inflict: bled}]}]}]
      holds: {each_round: [{only: {under: [unconscious]}, then: [{damage: 1d4}], otherwise: [{cure: [bled]}]}], instead_of: [bite]}
  - of: [Rock Python]
    ability: Constriction
    mechanics:
      on_hit: [{name: constriction, effects: [{damage: 2d4}, {inflict: held}]}]
      holds: {each_round: [{damage: 2d4}], instead_of: [bite]}
  - of: ["Octopus, Giant"]
    ability: Constriction
    mechanics: {on_hit: [{name: constriction, effects: [{inflict: constricted}]}], holds: {each_round: [{damage: 1d3}], instead_of: [tentacle]}}
  - of: ["Squid, Giant"]
    ability: Constriction
    mechanics: {on_hit: [{name: constriction, effects: [{inflict: held}]}], holds: {each_round: [{damage: 1d4}], instead_of: [small tentacle]}}
  - of: [Rhagodessa]
    ability: Grab
    mechanics: {on_hit: [{name: grab, effects: [{inflict: held}]}], holds: {each_round: [{damage: 2d8}], instead_of: [sucker, bite]}}
  - of: [Caecilia]
    ability: Swallow whole
    mechanics:
      on_hit: [{name: bite, from_roll: 19, effects: &gulp [{only: {untagged: [large, huge]}, then: [{inflict: swallowed}]}]}]
      holds: {each_round: [{damage: 1d8}]}
  - of: [Giant Sturgeon]
    ability: Swallow whole
    readings: [1 turn]
    mechanics:
      on_hit: [{name: bite, from_roll: 18, effects: [{inflict: swallowed}, {save: death, failed: [{inflict: paralysed, lasts: 1 turn}]}]}]
      holds: {each_round: [{damage: 2d6}]}
  - of: [Purple Worm]
    ability: Swallow whole
    mechanics: {on_hit: [{name: bite, from_roll: 20, by_margin: 4, effects: *gulp}], holds: {each_round: [{damage: 3d6}]}}
  - of: [Sperm Whale]
    ability: Swallow whole
    mechanics: {on_hit: [{name: bite, by_margin: 4, effects: *gulp}], holds: {each_round: [{damage: 3d6}]}}
  - of: ["Toad, Giant"]
    ability: Swallow whole
    mechanics:
      on_hit: [{name: bite, from_roll: 20, effects: [{only: {tagged: [small, dwarf]}, then: [{inflict: swallowed}]}]}]
      holds: {each_round: [{damage: 1d6}]}
  - of: [Killer Whale]
    ability: Swallow whole
    mechanics:
      on_hit: [{name: bite, from_roll: 20, effects: [{only: {tagged: [small]}, then: [{inflict: swallowed}, {inflict: drowning, lasts: 10 rounds}]}]}]
      holds: {each_round: [{damage: 1d6}]}

  # Oozes, moulds and rust
  - of: [Grey Ooze]
    ability: Acid
    mechanics:
      on_hit: [{name: touch, effects: [{ruin: armour, enchanted: spared}, {inflict: latched}]}]
      holds: {each_round: [{damage: 2d8, types: [acid]}], instead_of: [touch]}
  - of: [Ochre Jelly]
    ability: Acid
    mechanics:
      on_hit: [{name: touch, effects: [{ruin: armour, of: [leather, wood], enchanted: spared}, {inflict: latched}]}]
      holds: {each_round: [{damage: 2d6, types: [acid]}], instead_of: [touch]}
  - of: [Black Pudding]
    ability: Erode wood and metal
    mechanics: {on_hit: [{name: touch, effects: [{ruin: armour, of: [metal, wood], enchanted: spared}]}]}
  - {of: [Green Slime], ability: Acid, mechanics: {on_hit: [{name: touch, effects: [{ruin: armour, of: [metal, wood]}]}]}}
  - of: [Green Slime]
    ability: Consume flesh
    readings: [1d4+6 rounds, 1d2]  # 6 rounds and then 1d4; and half of a torch's 1d4
    mechanics: {on_hit: [{name: consume flesh, effects: [{inflict: slimed, lasts: 1d4+6 rounds}]}]}
  - of: [Green Slime]
    ability: Surprise
    readings: [1d4+6 rounds, 1d2]
    mechanics: {powers: [{id: drop, when: once, ambush: true, aim: creature, purpose: attack, effects: [{inflict: slimed, lasts: 1d4+6 rounds}]}]}
  - of: [Yellow Mould]
    ability: Spore cloud
    readings: [6 rounds]  # given under Choking
    mechanics:
      powers:
        - id: spores
          when: struck
          attack: spores
          aim: group
          purpose: attack
          span: 10
          feet: 10
          chance: 50%
          effects: [{damage: 1d6, types: [mould]}, {save: death, against: mould, failed: [{inflict: choking, lasts: 6 rounds}]}]
  - of: [Yellow Mould]
    ability: Erosion
    mechanics: {powers: [{id: erosion, when: struck, aim: creature, effects: [{ruin: weapon, of: [wood, leather], enchanted: spared}]}]}
  - of: [Rust Monster]
    ability: Rusting
    mechanics:
      on_hit: [{name: rusting, effects: [{ruin: armour, of: [metal], enchanted: dulled, escapes: 10%}]}]
      powers: [{id: rust, when: struck, aim: creature, effects: [{ruin: weapon, of: [metal], enchanted: dulled, escapes: 10%}]}]
  - of: [Iron Living Statue]
    ability: Absorb metals
    mechanics:
      powers:
        - {id: absorb, when: struck, by: [weapon], not_by: [magic], aim: creature, effects: [{save: spells, failed: [{ruin: weapon, of: [metal], seizes: true}]}]}

  # Breath, bolts and auras. A dragon opens with its breath, and then is as likely to use it as not.
  - of: [Black Dragon]
    ability: Breath weapon
    readings: &even [1-in-2, 1 hp]
    mechanics:
      powers:
        - {id: acid_breath, attack: breath, aim: group, purpose: attack, span: 60, cone: true, shape: line, opens: true, chance: 1-in-2, limit: &thrice {times: 3, per: 1 day},
           effects: [{save: breath, halves: true, failed: [{damage: 1, per: hit_point, types: [acid, breath], destroys: true}]}]}
  - of: [Blue Dragon]
    ability: Breath weapon
    readings: *even
    mechanics:
      powers:
        - {id: lightning_breath, attack: breath, aim: group, purpose: attack, span: 100, cone: true, shape: line, opens: true, chance: 1-in-2, limit: *thrice,
           effects: [{save: breath, halves: true, failed: [{damage: 1, per: hit_point, types: [lightning, breath], destroys: true}]}]}
  - of: [Green Dragon]
    ability: Breath weapon
    readings: *even
    mechanics:
      powers:
        - {id: chlorine_breath, attack: breath, aim: group, purpose: attack, span: 50, cone: true, shape: line, across: 40, opens: true, chance: 1-in-2, limit: *thrice,
           effects: &chlorine [{save: breath, halves: true, failed: [{damage: 1, per: hit_point, types: [gas, breath], destroys: true}]}]}
  - of: [Red Dragon]
    ability: Breath weapon
    readings: *even
    mechanics:
      powers:
        - {id: fire_breath, attack: breath, aim: group, purpose: attack, span: 90, cone: true, across: 30, opens: true, chance: 1-in-2, limit: *thrice,
           effects: &flames [{save: breath, halves: true, failed: [{damage: 1, per: hit_point, types: [fire, breath], destroys: true}]}]}
  - of: [Gold Dragon]
    ability: Breath weapon
    readings: [1-in-4, 1-in-3, 1 hp]  # which come to even odds. One id makes them share the three uses.
    mechanics:
      powers:
        - {id: breath, attack: breath, aim: group, purpose: attack, span: 90, cone: true, across: 30, opens: true, chance: 1-in-4, limit: *thrice, effects: *flames}
        - {id: breath, attack: breath, aim: group, purpose: attack, span: 50, cone: true, shape: line, across: 40, chance: 1-in-3, limit: *thrice, effects: *chlorine}
  - of: [White Dragon]
    ability: Breath weapon
    readings: *even
    mechanics:
      powers:
        - {id: icy_breath, attack: breath, aim: group, purpose: attack, span: 80, cone: true, across: 30, opens: true, chance: 1-in-2, limit: *thrice,
           effects: [{save: breath, halves: true, failed: [{damage: 1, per: hit_point, types: [cold, breath], destroys: true}]}]}
  - of: [Sea Dragon]
    ability: Breath weapon
    readings: *even
    mechanics:
      powers:
        - {id: venom, attack: breath, aim: group, purpose: attack, feet: 100, span: 20, opens: true, chance: 1-in-2, limit: *thrice,
           effects: [{save: breath, against: poison, failed: [{slay: poison}]}]}
  - of: [Dragon Turtle]
    ability: Breath weapon
    readings: *even
    mechanics:
      powers:
        - {id: steam, attack: breath, aim: group, purpose: attack, span: 90, cone: true, shape: line, across: 30, opens: true, chance: 1-in-2, limit: *thrice,
           effects: [{save: breath, halves: true, failed: [{damage: 1, per: hit_point, types: [steam, breath], destroys: true}]}]}
  - of: [Chimera]
    ability: Breath weapon
    readings: [50%]  # given under Attack pattern
    mechanics:
      powers:
        - {id: fire_breath, attack: breath, aim: group, purpose: attack, span: 50, cone: true, across: 10, chance: 50%, limit: *thrice,
           effects: [{save: breath, halves: true, failed: [{damage: 3d6, types: [fire, breath], destroys: true}]}]}
  - of: [Hellhound]
    ability: Fire breath
    mechanics:
      powers:
        - {id: fire_breath, attack: breath, aim: creature, purpose: attack, feet: 0, chance: 2-in-6,
           effects: [{save: breath, halves: true, failed: [{damage: 1d6, per: level, types: [fire, breath], destroys: true}]}]}
  - of: [Storm Giant]
    ability: Lightning bolts
    readings: [1 hp]
    mechanics:
      powers:
        - {id: lightning_bolt, attack: lightning bolt, aim: group, purpose: attack, span: 60, shape: line, limit: {times: 1, per: 5 rounds}, optional: true,
           effects: [{save: spells, halves: true, failed: [{damage: 1, per: hit_point, types: [lightning, magic], destroys: true}]}]}
  - of: [Flame Salamander]
    ability: Heat aura
    mechanics: {powers: [{id: heat, when: round, attack: heat aura, aim: group, purpose: attack, span: 20, cone: true, shape: round, effects: [{damage: 1d8, types: [fire, magic]}]}]}
  - of: [Frost Salamander]
    ability: Cold aura
    mechanics: {powers: [{id: chill, when: round, attack: cold aura, aim: group, purpose: attack, span: 20, cone: true, shape: round, effects: [{damage: 1d8, types: [cold, magic]}]}]}
  - of: [Bronze Golem]
    ability: Flaming blood
    mechanics:
      powers:
        - {id: flaming_blood, when: struck, by: [edged], least_damage: 1, aim: creature, purpose: attack, effects: [{save: death, failed: [{damage: 2d6, types: [fire, magic]}]}]}
    readings: [1 hp]
  - of: [Insect Swarm]
    ability: Swarm attack
    mechanics:
      powers:
        - {id: swarm, when: round, attack: swarm, aim: group, purpose: attack, feet: 0,
           effects: [{only: {armoured: true}, then: [{damage: 2, types: [swarm]}], otherwise: [{damage: 4, types: [swarm]}]}]}
  - of: [Insect Swarm]
    ability: Warding off
    mechanics: {powers: [{id: flailing, when: round, aim: group, feet: 0, victims: {not_under: [flailing]}, effects: [{inflict: flailing}]}]}
  - of: [Insect Swarm]
    ability: Escaping
    readings: [1 hp]
    mechanics: {powers: [{id: clinging, when: round, aim: group, feet: 0, victims: {not_under: [crawling]}, effects: [{inflict: crawling}]}]}
  - of: [Giant Rockfish]
    ability: Grasping
    mechanics:
      powers:
        - {id: spines, when: once, ambush: true, aim: creature, purpose: attack,
           effects: [{damage: 1d4, hits: 4}, {save: death, against: poison, failed: [{slay: poison}]}]}

  # Elementals
  - of: [Air Elemental]
    ability: Whirlwind
    readings: [2 rounds]
    mechanics: {on_hit: [{name: blow, effects: [{only: {most_hit_dice: 1.5}, then: [{save: death, failed: [{inflict: prone, lasts: 2 rounds}]}]}]}]}
  - of: [Air Elemental]
    ability: Harm flying creatures
    mechanics: {on_hit: [{name: blow, effects: [{only: {tagged: [aloft, bird]}, then: [{damage: 1d8}]}]}]}
  - of: [Earth Elemental]
    ability: Harm creatures on the ground
    mechanics: {on_hit: [{name: blow, effects: [{only: {untagged: [aloft, bird]}, then: [{damage: 1d8}]}]}]}
  - of: [Fire Elemental]
    ability: Harm cold-based creatures
    mechanics: {on_hit: [{name: blow, effects: [{only: {tagged: [of_cold]}, then: [{damage: 1d8}]}]}]}

  # Charm, fear and curses
  - of: [Harpy]
    ability: Charm
    mechanics: {powers: [{id: song, when: once, attack: song, aim: group, purpose: attack, effects: &enthral [{save: spells, magical: true, against: charmed, failed: [{inflict: enthralled}]}]}]}
  - of: [Nixie]
    ability: Charm
    mechanics: {powers: [{id: charm, attack: group spell, aim: creature, purpose: attack, together: 10, effects: *enthral}]}
  - of: [Vampire]
    ability: Charming gaze
    readings: [1-in-2]
    mechanics:
      powers:
        - {id: gaze, attack: gaze, aim: creature, purpose: attack, chance: 1-in-2,
           effects: &beguile [{save: spells, modifier: -2, magical: true, against: charmed, failed: [{inflict: enthralled}]}]}
  - of: [Devil Swine]
    ability: Charm person
    readings: [1-in-2]
    mechanics: {powers: [{id: charm, attack: magic, aim: creature, purpose: attack, victims: {tagged: [person]}, chance: 1-in-2, limit: *thrice, effects: *beguile}]}
  - of: [Dryad]
    ability: Charm
    mechanics: {powers: [{id: charm, attack: magic, aim: creature, purpose: attack, effects: *beguile}]}
  - of: [Mummy]
    ability: Paralyse with terror
    mechanics:
      powers:
        - {id: terror, when: once, aim: group, purpose: attack, effects: [{save: paralysis, against: terrified, failed: [{inflict: terrified}]}]}
        - {id: lunge, when: round, aim: group, feet: 5, victims: {under: [terrified]}, effects: [{cure: [terrified]}]}
    readings: [5 feet]
  - of: ["Shrew, Giant"]
    ability: Ferocity
    mechanics: {on_hit: [{name: bite, effects: [{only: {most_hit_dice: 3}, then: [{save: death, against: afraid, failed: [{inflict: afraid}]}]}]}]}
  - of: [Cyclops]
    ability: Curse
    mechanics:
      powers: [{id: curse, when: once, aim: creature, purpose: attack, chance: 1-in-20, optional: true, effects: [{save: spells, magical: true, failed: [{inflict: clumsy}]}]}]

  # Missiles
  - {of: [Cloud Giant, Fire Giant, Frost Giant], ability: Boulder throwing, mechanics: {attacks: [{name: boulder, feet: 200}]}}
  - {of: [Stone Giant], ability: Boulder throwing, mechanics: {attacks: [{name: boulder, feet: 300}]}}
  - {of: [Cyclops], ability: Rock throwing, mechanics: {attacks: [{name: rock, feet: 200}]}}
  - of: [Manticore]
    ability: Tail spikes
    readings: ["4", 12 days]  # 24 spikes make four volleys, and grow back at 2 a day
    mechanics: {attacks: [{name: tail spike, feet: 180, types: [missile], limit: {times: 4, per: 12 days}}]}
  - {of: [Gnome], ability: Weapons, mechanics: {attacks: [{name: weapon, shoots: crossbow}]}}
  - {of: [Centaur], ability: Weapons, readings: [1-in-3], mechanics: {attacks: [{name: weapon, shoots: short_bow, chance: 1-in-3}]}}
  - {of: [Brigand], ability: Footmen, readings: [50%], mechanics: {attacks: [{name: weapon, shoots: short_bow, chance: 50%}]}}
  - {of: [Buccaneer], ability: Arms, readings: [40%], mechanics: {attacks: [{name: weapon, shoots: crossbow, chance: 40%}]}}
  - {of: [Pirate], ability: Arms, mechanics: {attacks: [{name: weapon, shoots: crossbow, chance: 35%}]}}
  - {of: [Dervish], ability: Arms, mechanics: {attacks: [{name: weapon, shoots: short_bow, chance: 25%}]}}
  - {of: [Nomad], ability: Arms (desert), mechanics: {attacks: [{name: weapon, shoots: short_bow, chance: 20%}]}}

  # Charging, trampling, swooping and leaping
  - {of: [Elephant, Mastodon], ability: Charge, mechanics: {attacks: [{name: tusk, charge: 60, times: 2}]}}
  - {of: [Gorgon, Triceratops], ability: Charge, mechanics: {attacks: [{name: gore, charge: 60, times: 2}]}}
  - {of: [Rhinoceros], ability: Charge, mechanics: {attacks: [{name: horn, charge: 60, times: 2}]}}
  - of: [Elephant, Mastodon, Rhinoceros, Stegosaurus, Titanothere, Triceratops]
    ability: Trample
    mechanics: {attacks: [{name: trample, chance: 3-in-4, to_hit: 4, against: {untagged: [large, huge]}}]}
  - of: [Herd Animal, Wild Horse]
    ability: Stampede
    readings: [70%]  # the +4 to hit, against armour of a middling sort
    mechanics:
      powers: [{id: stampede, aim: creature, purpose: attack, feet: 0, together: 20, chance: 3-in-4, effects: [{chance: 70%, then: [{damage: 1d20}]}]}]
  - {of: [Hawk], ability: Swoop, mechanics: {attacks: [{name: any, swoop: true, times: 2}]}}
  - of: [Giant Hawk]
    ability: Carry prey
    readings: ["18"]  # given under Swoop
    mechanics: {on_hit: [{name: any, from_roll: 18, effects: [{only: {tagged: [small]}, then: [{slay: abduction}, {itself: [{inflict: afraid}]}]}]}]}
  - of: [Roc]
    ability: Swoop
    mechanics:
      attacks: [{name: any, swoop: true, times: 2}]
      on_hit: [{name: claw, from_roll: 18, effects: [{only: {tagged: [small]}, then: [{slay: abduction}, {itself: [{inflict: afraid}]}]}]}]
  - {of: [Stirge], ability: Dive attack, mechanics: {attacks: [{name: beak, to_hit: 2, opening: true}]}}
  - {of: ["Scorpion, Giant"], ability: Grab and sting, mechanics: {attacks: [{name: sting, to_hit: 2, after: claw}]}}
  - {of: [Cave Locust], ability: Jump, mechanics: {attacks: [{name: jump, chance: 50%}], traits: [vanishes]}}
  - {of: [Robber Fly], ability: Leap, mechanics: {reach: 30}}
  - {of: [Sea Serpent (Lesser)], ability: Lunge, mechanics: {reach: 20}}
  - {of: ["Toad, Giant"], ability: Sticky tongue, mechanics: {reach: 15}}
  - {of: [Cyclops], ability: Attack penalty, mechanics: {modifiers: {attack: -2}}}
  - {of: [Berserker], ability: Battle rage, mechanics: {versus: [{against: {tagged: [person]}, modifiers: {attack: 2}}]}}

  # Spells, and calls for help
  - {of: [Elf, Medium], ability: Spells, mechanics: {repertoire: {tradition: arcane, slots: [1]}}}
  - {of: [White Dragon], ability: Language and spells, mechanics: {repertoire: {tradition: arcane, slots: [3], chance: 10%}}}
  - {of: [Black Dragon], ability: Language and spells, mechanics: {repertoire: {tradition: arcane, slots: [4], chance: 20%}}}
  - {of: [Sea Dragon], ability: Language and spells, mechanics: {repertoire: {tradition: arcane, slots: [3, 3], chance: 20%}}}
  - {of: [Green Dragon], ability: Language and spells, mechanics: {repertoire: {tradition: arcane, slots: [3, 3], chance: 30%}}}
  - {of: [Blue Dragon], ability: Language and spells, mechanics: {repertoire: {tradition: arcane, slots: [4, 4], chance: 40%}}}
  - {of: [Red Dragon], ability: Language and spells, mechanics: {repertoire: {tradition: arcane, slots: [3, 3, 3], chance: 50%}}}
  - {of: [Gold Dragon], ability: Language and spells, mechanics: {repertoire: {tradition: arcane, slots: [4, 4, 4]}}}
  - of: [Devil Swine, Wereboar]
    ability: Summon animals
    mechanics: {powers: [{id: call, when: once, aim: self, optional: true, effects: [{summon: [boar], count: 1d2, after: 1d4 rounds}]}]}
  - of: [Werebear]
    ability: Summon animals
    mechanics: {powers: [{id: call, when: once, aim: self, optional: true, effects: [{summon: [black_bear], count: 1d2, after: 1d4 rounds}]}]}
  - of: [Wererat]
    ability: Summon animals
    mechanics: {powers: [{id: call, when: once, aim: self, optional: true, effects: [{summon: [giant_rat], count: 1d2, after: 1d4 rounds}]}]}
  - of: [Weretiger]
    ability: Summon animals
    mechanics: {powers: [{id: call, when: once, aim: self, optional: true, effects: [{summon: [tiger], count: 1d2, after: 1d4 rounds}]}]}
  - of: [Werewolf]
    ability: Summon animals
    mechanics: {powers: [{id: call, when: once, aim: self, optional: true, effects: [{summon: [normal_wolf], count: 1d2, after: 1d4 rounds}]}]}
  - of: [Nixie]
    ability: Summon giant bass
    mechanics: {powers: [{id: call, when: once, aim: self, optional: true, effects: [{summon: [giant_bass]}]}]}
  - of: [Vampire]
    ability: Summon beasts
    readings: [1-in-6, 1 day]
    mechanics:
      powers:
        - {id: call_of_the_night, aim: self, optional: true, chance: 1-in-6, limit: {times: 1, per: 1 day}, effects: [{summon: [giant_bat, normal_wolf], count: 3d6}]}
  - of: [Shrieker]
    ability: Shriek
    mechanics:
      stance: attacks
      powers: [{id: shriek, when: once, aim: self, purpose: attack, effects: [{attract: 50%, tries: 1d3, after: 2d6 rounds}]}]
  - of: [Cave Locust]
    ability: Shriek
    readings: [2d6 rounds]  # as for a shrieker
    mechanics: {powers: [{id: shriek, when: struck, aim: self, purpose: attack, effects: [{attract: 20%, after: 2d6 rounds}]}]}

  # Another ability's ruling, or the stat block, carries these out.
  - {of: [Dragon, Chimera], ability: Attack pattern, mechanics: {}}
  - {of: [Yellow Mould], ability: Choking, mechanics: {}}
  - {of: [Green Slime], ability: Removing, mechanics: {}}
  - {of: [Stirge], ability: Detach, mechanics: {}}
  - {of: ["Leech, Giant", "Weasel, Giant"], ability: Detaching, mechanics: {}}
  - {of: [Rhagodessa], ability: Suckers, mechanics: {}}
  - {of: [Horned Chameleon], ability: Sticky tongue, mechanics: {}}
  - {of: [Giant Rattler], ability: Speed, mechanics: {}}
  - {of: [Normal Bat], ability: Attacks, mechanics: {}}
  - {of: [Bone Golem], ability: Weapons, mechanics: {}}
