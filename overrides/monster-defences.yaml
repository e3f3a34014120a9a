# What makes monsters hard to kill, or easy.
abilities:
  - of: [Djinni (Lesser), Efreeti (Lesser), Elemental, Gargoyle, Golem, Salamander, Shadow, Spectre, Vampire]
    ability: Mundane damage immunity
    mechanics: {harmed_only_by: [magic]}
  - {of: [Lycanthrope, Wight, Wraith], ability: Mundane damage immunity, mechanics: {harmed_only_by: [silver, magic]}}
  - {of: [Wraith], ability: Damage reduction, mechanics: {defences: [{against: [silver], unless: [magic], halves: true}]}}
  - {of: [Mummy], ability: Damage immunity, mechanics: {harmed_only_by: [fire, magic], defences: [{unless: [holy], halves: true}]}}
  - {of: [Black Pudding, Yellow Mould], ability: Immunity, mechanics: {harmed_only_by: [fire]}}
  - {of: [Green Slime, Insect Swarm, Ochre Jelly], ability: Immunity, mechanics: {harmed_only_by: [fire, cold]}}

  - of: [Ghoul, Mummy, Skeleton, Spectre, Vampire, Wight, Wraith, Zombie]
    ability: Undead
    mechanics: {immune: [poison, disease, asleep, charmed, confused, afraid]}
  - {of: [Golem], ability: Immunity, mechanics: {immune: [gas, gassed, asleep, charmed, paralysed]}}
  - {of: [Living Statue], ability: Immunity, mechanics: {immune: [asleep]}}
  - {of: [Doppelgänger, Gargoyle, Shadow], ability: Spell immunity, mechanics: {immune: [asleep, charmed]}}
  - {of: [Cave Locust], ability: Poison immunity, mechanics: {immune: [poison, mould]}}

  - {of: [Bronze Golem, Fire Giant, Flame Salamander], ability: Fire immunity, mechanics: {immune: [fire]}}
  - {of: [Hellhound], ability: Fire immunity, mechanics: {defences: [{against: [fire], unless: [magic], proof: true}]}}
  - {of: [Frost Giant, Frost Salamander], ability: Cold immunity, mechanics: {immune: [cold]}}
  - {of: [Storm Giant], ability: Lightning immunity, mechanics: {immune: [lightning]}}
  - {of: [Bone Golem], ability: Energy immunity, mechanics: {immune: [cold, fire, lightning]}}
  - {of: [Gelatinous Cube], ability: Energy immunity, mechanics: {immune: [cold, lightning]}}
  - {of: [Grey Ooze], ability: Energy immunity, mechanics: {immune: [cold, fire]}}
  - {of: [Wood Golem], ability: Flammable, mechanics: {defences: [{against: [fire], saves: -2, each_die: 1}]}}
  - of: [Red Dragon]
    ability: Energy immunity
    mechanics: {defences: [{against: [fire], unless: [magic], proof: true}, {against: [fire], always_saves: true}]}
  - of: [Gold Dragon]
    ability: Energy immunity
    mechanics: {defences: [{against: [fire, gas], unless: [magic], proof: true}, {against: [fire, gas], always_saves: true}]}
  - of: [Blue Dragon]
    ability: Energy immunity
    mechanics: {defences: [{against: [lightning], unless: [magic], proof: true}, {against: [lightning], always_saves: true}]}
  - of: [White Dragon]
    ability: Energy immunity
    mechanics: {defences: [{against: [cold], unless: [magic], proof: true}, {against: [cold], always_saves: true}]}
  - {of: [Black Dragon], ability: Energy immunity, mechanics: {immune: [acid]}}
  - {of: [Green Dragon], ability: Energy immunity, mechanics: {immune: [gas]}}
  - {of: [Sea Dragon], ability: Energy immunity, mechanics: {immune: [poison]}}

  - {of: [Harpy], ability: Magic resistance, mechanics: {modifiers: {saves: 2}}}
  - {of: [Medusa], ability: Magic resistance, mechanics: {save_bonuses: {spells: 2}}}
  - {of: [Warp Beast], ability: Save bonus, mechanics: {modifiers: {saves: 2}}}
  - {of: [Warp Beast], ability: Displacement, mechanics: {modifiers: {ac: 2}}}
  - of: [Pixie]
    ability: Invisible
    readings: [1 round]
    mechanics: {modifiers: {ac: 2}, powers: [{id: unseen, when: once, aim: self, effects: [{inflict: hidden, lasts: 1 round}]}]}
  - of: [Blink Dog]
    ability: Blink
    readings: [40 feet, 1 round]  # the most of 1d4 × 10’
    mechanics: {reach: 40, powers: [{id: blink, when: round, aim: self, effects: [{inflict: blinked, lasts: 1 round}]}]}

  - {of: [Troll], ability: Regeneration, mechanics: {regenerates: {heals: 3, after: 3 rounds}}}
  - {of: [Troll], ability: Return from death, mechanics: {returns: 2d6 rounds}}
  - {of: [Troll], ability: Fire and acid, mechanics: {scarred_by: [fire, acid]}}
  - {of: [Thoul], ability: Regeneration, mechanics: {regenerates: {heals: 1}}}
  - {of: [Vampire], ability: Regeneration, mechanics: {regenerates: {heals: 3}}}

  - {of: [Hydra], ability: Disabling heads, mechanics: {hp_per_attack: 8}}
  - of: ["Octopus, Giant"]
    ability: Severing tentacles
    readings: ["-1"]
    mechanics:
      powers: [{id: severing, when: struck, by: [edged], least_damage: 6, aim: creature, effects: [{cure: [constricted]}, {itself: [{inflict: maimed}]}]}]
  - of: ["Squid, Giant"]
    ability: Severing tentacles
    readings: ["-1"]
    mechanics:
      powers: [{id: severing, when: struck, least_damage: 6, aim: creature, effects: [{cure: [held]}, {itself: [{inflict: maimed}]}]}]
  - of: [Black Pudding]
    ability: Division
    mechanics: {powers: [{id: division, when: struck, not_by: [fire], aim: self, effects: [{summon: [black_pudding_offshoot]}]}]}
  - of: [Ochre Jelly]
    ability: Division
    mechanics:
      powers:
        - id: division
          when: struck
          by: [weapon, lightning]
          not_by: [fire]
          aim: self
          effects: [{summon: [ochre_jelly_offshoot], count: 1d4+1}, {slay: division}]

  - {of: [Lycanthrope], ability: Wolfsbane, mechanics: {tags: [shuns_wolfsbane]}}
  - of: [Goblin, Orc]
    ability: Hate the sun
    mechanics: {powers: [{id: squint, when: once, aim: self, given: {under: [lasting_daylight]}, effects: [{inflict: dazzled}]}]}
  - of: [Bat]
    ability: Echolocation
    mechanics:
      immune: [blind]
      traits: [sees_unseen]
      powers: [{id: silence, when: once, aim: self, victims: {under: [silenced]}, effects: [{inflict: echoless}]}]
  - of: ["Shrew, Giant"]
    ability: Echolocation
    mechanics:
      immune: [blind]
      traits: [sees_unseen]
      powers: [{id: silence, when: once, aim: self, victims: {under: [silenced]}, effects: [{inflict: disoriented}]}]
  - {of: [Amber Golem], ability: Detect invisible creatures, mechanics: {traits: [sees_unseen]}}
  - {of: [Hellhound], ability: Detect invisible, mechanics: {traits: [sees_unseen]}}

  # The stat block carries these out.
  - {of: [Hydra], ability: Heads, mechanics: {}}
  - {of: [Elemental], ability: Power level, mechanics: {}}
  - {of: [Elemental], ability: Lesser, mechanics: {}}
  - {of: [Elemental], ability: Intermediate, mechanics: {}}
  - {of: [Elemental], ability: Greater, mechanics: {}}
  - {of: [Veteran], ability: Level and alignment, mechanics: {}}
