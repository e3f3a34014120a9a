# What a creature, or a square, can be under. A name reads after `is`. A condition's figures are checked against the
# page of whatever inflicts it.
conditions:
  # Hardship
  - {id: fatigued, name: Fatigued, mechanics: {modifiers: {attack: -1, damage: -1}}}
  - {id: travel_worn, name: Travel-worn, mechanics: {modifiers: {attack: -1, damage: -1}}}
  - {id: exhausted, name: Exhausted, mechanics: {modifiers: {attack: -2, damage: -2, ac: -2}}}
  - {id: famished, name: Famished, mechanics: {modifiers: {attack: -1}}}
  - {id: starving, name: Starving, mechanics: {traits: [slowed]}}
  - {id: weakened, name: Weakened, mechanics: {prevents: [attacking, casting, being_healed], traits: [slowed]}}

  # Helplessness
  - {id: paralysed, name: Paralysed, mechanics: {prevents: &helpless [acting, moving, defending]}}
  - {id: unconscious, name: Unconscious, mechanics: {prevents: *helpless}}
  - {id: pinned, name: Pinned by a snake, mechanics: {prevents: *helpless}}
  - {id: asleep, name: Asleep, mechanics: {prevents: *helpless, traits: [dozing], after_battle: [{cure: [asleep]}]}}
  - {id: stunned, name: Stunned, mechanics: {prevents: [acting, moving]}}
  - {id: sickened, name: Sickened, mechanics: {prevents: [acting]}}
  - {id: prone, name: Knocked down, mechanics: {prevents: [attacking]}}
  - {id: blind, name: Blind, mechanics: {prevents: [seeing]}}
  - {id: deaf, name: Deafened, mechanics: {skills: {listen: 0-in-6}}}
  - {id: silenced, name: Silenced, mechanics: {prevents: [speaking]}}
  - {id: entangled, name: Entangled, mechanics: {prevents: [moving]}}
  - {id: held_in_air, name: Held in the air, mechanics: {prevents: [moving, melee]}}
  - {id: deep_in_mud, name: Deep in mud, mechanics: {traits: [slowed, stays_put]}}
  - {id: walled_off, name: Walled off, mechanics: {prevents: [attacking, casting, moving], traits: [out_of_reach]}}
  - {id: held_off, name: Held off, ends_with: source, mechanics: {prevents: [melee], powers: [
      {id: struck, when: struck, aim: self, not_by: [missile], effects: [{cure: [held_off]}]}]}}

  # Poison and disease
  - {id: poisoned, name: Poisoned, mechanics: {on_end: [{slay: poison}]}}
  - id: envenomed
    name: Bitten
    mechanics: {on_end: [{save: death, against: poison, failed: [{inflict: poisoned, lasts: 1 turn}]}]}
  - {id: bedridden, name: Too ill to fight, mechanics: {prevents: [acting], traits: [slowed]}}
  - {id: laid_low, name: Laid low by venom, mechanics: {prevents: [acting], traits: [slowed]}}
  - {id: dancing, name: Dancing, mechanics: {modifiers: {attack: -4, ac: -4}}}
  - {id: flagging, name: Flagging, mechanics: {on_end: [{only: {under: [dancing]}, then: [{inflict: unconscious, lasts: 1 turn}]}]}}
  - {id: plagued, name: Mortally ill, mechanics: {on_end: [{slay: disease}]}}
  - id: diseased
    name: Wasting away
    mechanics: {modifiers: {attack: -2}, prevents: [being_healed], mends_every: 2, on_end: [{slay: disease}]}
  - {id: rotting, name: Rotting, mechanics: {prevents: [being_healed], mends_every: 10}}
  - {id: lycanthropy, name: Infected, mechanics: {on_end: [{slay: transformation}]}}
  - {id: choking, name: Choking, mechanics: {on_end: [{slay: poison}]}}
  - {id: blistered, name: Blistered, mechanics: {modifiers: {attack: -2}}}
  - {id: sapped, name: Sapped of strength, stacks: true, mechanics: {saps: {str: 1}}}
  - id: stung
    name: Stuck with a sting
    mechanics: {each_round: [{damage: 1}], after_battle: [{cure: [stung]}]}
  - id: slimed
    name: Covered in slime
    mechanics: {on_end: [{slay: transformation}], after_battle: [{damage: 1d2, types: [fire]}, {cure: [slimed]}]}
  - id: gassed
    name: In a poison cloud
    mechanics:
      each_round:
        - {damage: 1, types: [magic, poison, gas]}
        - {only: {most_hit_dice: 4.5}, then: [{save: death, magical: true, against: poison, failed: [{slay: poison}]}]}

  # In a monster's grip, or its presence
  - {id: latched, name: Fastened on, ends_with: source, mechanics: {}}
  - {id: bled, name: Being fed on, ends_with: source, mechanics: {}}
  - {id: held, name: Held fast, ends_with: source, stacks: true, mechanics: {prevents: [moving]}}
  - {id: constricted, name: Constricted, ends_with: source, stacks: true, mechanics: {prevents: [moving], modifiers: {attack: -1}}}
  - id: swallowed
    name: Swallowed
    ends_with: source
    mechanics: {prevents: [moving, casting], modifiers: {attack: -4}, traits: [out_of_reach]}
  - {id: drowning, name: Drowning, ends_with: kind, mechanics: {on_end: [{only: {under: [swallowed]}, then: [{slay: drowning}]}]}}
  - {id: enthralled, name: Enthralled, ends_with: kind, mechanics: {prevents: [acting, moving]}}
  - {id: terrified, name: Frozen with terror, ends_with: kind, mechanics: {prevents: [attacking, casting, moving]}}
  - {id: nauseated, name: Nauseated, ends_with: kind, mechanics: {modifiers: {attack: -2}}}
  - {id: unmoved, name: Unmoved, ends_with: kind, mechanics: {}}
  - {id: averting, name: Looking away, ends_with: kind, mechanics: {modifiers: {attack: -4, ac: -2}}}
  - {id: mirrored, name: Fighting by a mirror, ends_with: kind, mechanics: {modifiers: {attack: -1}}}
  - {id: mobbed, name: Mobbed, ends_with: kind, mechanics: {prevents: [casting], modifiers: {attack: -2, saves: -2}}}
  - {id: flailing, name: Beating off the swarm, ends_with: kind, mechanics: {defences: [{against: [swarm], halves: true}]}}
  - {id: crawling, name: Crawling with insects, mechanics: {after_battle: [{damage: 1, hits: 3}, {cure: [crawling]}]}}

  # On monsters themselves
  - {id: slumbering, name: Slumbering, mechanics: {prevents: [attacking, casting, moving], modifiers: {ac: -2}}}
  - {id: dazzled, name: Dazzled, mechanics: {modifiers: {attack: -1}}}
  - {id: disoriented, name: Disoriented, mechanics: {modifiers: {attack: -4, ac: -4}}}
  - {id: echoless, name: Blinded by the silence, mechanics: {prevents: [seeing]}}
  - {id: maimed, name: Short of a tentacle, stacks: true, mechanics: {modifiers: {attacks: -1}}}
  - {id: blinked, name: Elsewhere, mechanics: {traits: [out_of_reach]}}
  - {id: hidden, name: Unseen, mechanics: {traits: [unseen]}}
  - {id: busy_with_food, name: Busy with food, mechanics: {prevents: [attacking, moving]}}
  - {id: beaten_down, name: Beaten, mechanics: {prevents: [acting], traits: [flees, vanishes]}}
  - {id: pillar_of_flame, name: A pillar of flame, mechanics: {on_hit: [{name: any, effects: [{damage: 1d8, types: [fire]}]}]}}
  - {id: mist_shaped, name: A drifting mist, mechanics: {prevents: [attacking], traits: [flies], defences: [{against: [weapon], proof: true}]}}
  - {id: half_blinded, name: Half blinded, mechanics: {modifiers: {attack: -4}}}

  # Borrowed shapes
  - {id: bear_shaped, name: In a bear's shape, mechanics: {form: {monster: cave_bear}, prevents: [casting]}}
  - {id: hawk_shaped, name: In a hawk's shape, mechanics: {form: {monster: giant_hawk}, prevents: [casting], tags: [aloft], immune: [fall]}}
  - {id: wolf_shaped, name: In a wolf's shape, mechanics: {form: {monster: dire_wolf, own_ac: true}}}
  - {id: made_an_ogre, name: Turned into an ogre, mechanics: {form: {monster: ogre, abilities: true}, prevents: [casting]}}
  - {id: six_inches_tall, name: Six inches tall, mechanics: {prevents: [attacking], traits: [unseen]}}

  # The mind
  - {id: turned, name: Turned, mechanics: {prevents: [acting], traits: [flees]}}
  - {id: afraid, name: Fleeing in fear, mechanics: {prevents: [acting], traits: [flees], after_battle: [{cure: [afraid]}]}}
  - {id: fearless, name: Calm, mechanics: {immune: [afraid, terrified]}}
  - id: confused
    name: Confused
    mechanics:
      each_round:
        - only: {least_hit_dice: 2.5}
          then:
            - save: spells
              magical: true
              failed: &bewildered
                - roll: 2d6
                  results:
                    - {up_to: 5}
                    - {up_to: 8, effects: [{inflict: dazed, lasts: 1 round}]}
                    - {up_to: 12, effects: [{inflict: raving, lasts: 1 round}]}
          otherwise: *bewildered
  - {id: dazed, name: Standing idle, mechanics: {prevents: [attacking, casting]}}
  - {id: raving, name: Raving, mechanics: {prevents: [attacking, casting], traits: [turncoat]}}
  - {id: entranced, name: Entranced, mechanics: {prevents: [attacking, moving]}}
  - {id: plane_maddened, name: Out of their mind, mechanics: {prevents: [attacking, casting]}}
  - {id: feebleminded, name: Feebleminded, mechanics: {prevents: [casting]}}
  - id: charmed
    name: Charmed
    mechanics: {traits: [allied], on_end: [{save: spells, failed: [{inflict: charmed, lasts: 7 days}]}]}
  - {id: commanded, name: Under command, mechanics: {traits: [allied]}}
  - {id: summoned, name: Bound to serve, mechanics: {traits: [allied]}}
  - {id: compelled, name: Compelled to serve, mechanics: {traits: [allied], on_end: [{inflict: unbound}]}}
  - {id: unbound, name: Free, mechanics: {traits: [rebels]}}
  - {id: mastered, name: In the sword's power, mechanics: {prevents: [retreating], after_battle: [{cure: [mastered]}]}}

  # Curses
  - {id: ill_starred, name: Ill-starred, curse: true, mechanics: {modifiers: {saves: -2}}}
  - {id: clumsy, name: Clumsy, curse: true, mechanics: {modifiers: {attack: -4}}}
  - {id: slow_to_heal, name: Slow to heal, curse: true, mechanics: {mends_every: 2, traits: [half_healed]}}
  - {id: harmless, name: A harmless animal, curse: true, mechanics: {prevents: [acting]}}
  - {id: made_lawful, name: Made lawful, curse: true, mechanics: {alignment: lawful}}
  - {id: made_neutral, name: Made neutral, curse: true, mechanics: {alignment: neutral}}
  - {id: made_chaotic, name: Made chaotic, curse: true, mechanics: {alignment: chaotic}}

  # Boons and wards
  - {id: blessed, name: Blessed, mechanics: {modifiers: {attack: 1, damage: 1, morale: 1}}}
  - {id: blighted, name: Blighted, mechanics: {modifiers: {attack: -1, damage: -1, morale: -1}}}
  - {id: invisible, name: Invisible, fleeting: true, mechanics: {traits: [unseen]}}
  - {id: doubled, name: Among doubles, stacks: true, mechanics: {traits: [decoy]}}
  - {id: shelled, name: Shut off from magic, mechanics: {traits: [blocks_magic]}}
  - {id: shielded, name: Shielded, mechanics: {at_least: {ac: 4, missile_ac: 2}}}
  - {id: arrow_proof, name: Proof against missiles, mechanics: {defences: [{against: [missile], unless: [magic], proof: true}]}}
  - {id: warded, name: Warded, mechanics: {versus: [{against: {alien: true}, modifiers: {ac: 1, saves: 1}}]}}
  - {id: untouchable, name: Untouchable to the enchanted, mechanics: {versus: [{against: {tagged: [enchanted]}, bars: true}]}}
  - id: cold_proof
    name: Warded against cold
    mechanics: {defences: [{against: [cold], unless: [magic, breath], proof: true}, {against: [cold], saves: 2, each_die: -1}]}
  - id: fire_proof
    name: Warded against fire
    mechanics: {defences: [{against: [fire], unless: [magic, breath], proof: true}, {against: [fire], saves: 2, each_die: -1}]}
  - id: banishing
    name: Keeping evil at bay
    mechanics:
      powers:
        - id: dispel_evil
          when: round
          aim: group
          purpose: attack
          feet: 30
          victims: {tagged: [undead, enchanted], not_under: [turned]}
          effects: [{save: spells, magical: true, failed: [{slay: banishment}], passed: [{inflict: turned}]}]
  - id: elemental_circle
    name: In a circle against elementals
    mechanics: {powers: [{id: circle, when: once, aim: group, victims: {tagged: [elemental]}, effects: &repel [{inflict: held_off}]}]}
  - id: lycanthrope_circle
    name: In a circle against lycanthropes
    mechanics:
      powers:
        - {id: weak, when: once, aim: group, count: 1d10, victims: {tagged: [lycanthrope], most_hit_dice: 3.5}, effects: *repel}
        - {id: middling, when: once, aim: group, count: 1d8, victims: {tagged: [lycanthrope], least_hit_dice: 4, most_hit_dice: 5.5}, effects: *repel}
        - {id: strong, when: once, aim: group, count: 1d4, victims: {tagged: [lycanthrope], least_hit_dice: 6}, effects: *repel}
  - id: undead_circle
    name: In a circle against the undead
    mechanics:
      powers:
        - {id: weak_dead, when: once, aim: group, count: 2d12, victims: {tagged: [undead], most_hit_dice: 3.5}, effects: *repel}
        - {id: middling_dead, when: once, aim: group, count: 2d6, victims: {tagged: [undead], least_hit_dice: 4, most_hit_dice: 5.5}, effects: *repel}
        - {id: strong_dead, when: once, aim: group, count: 1d6, victims: {tagged: [undead], least_hit_dice: 6}, effects: *repel}
  - {id: beside_the_ring, name: Beside a ring of protection, ends_with: source, mechanics: {modifiers: {ac: 1, saves: 1}}}
  - {id: quickened, name: Hasted, mechanics: {traits: [hasted]}}
  - {id: fleet, name: Fleet of foot, mechanics: {at_least: {speed: 240}}}
  - {id: empowered, name: Armed with power, mechanics: {empowers: 1d6}}
  - {id: mighty, name: Twice as strong, mechanics: {damage_times: 2}}
  - {id: titanic, name: Four times as strong, mechanics: {damage_times: 4}}
  - {id: invulnerable, name: Invulnerable, mechanics: {modifiers: {ac: 2, saves: 2}}}
  - {id: vulnerable, name: Vulnerable, mechanics: {modifiers: {ac: -2, saves: -2}}}
  - {id: heroic, name: A level stronger, mechanics: {levels: 1}}
  - {id: more_heroic, name: Two levels stronger, mechanics: {levels: 2}}
  - {id: most_heroic, name: Three levels stronger, mechanics: {levels: 3}}
  - {id: gaseous, name: A cloud of mist, mechanics: {prevents: [attacking, casting], at_least: {ac: -2}, harmed_only_by: [magic], tags: [aloft], traits: [flies]}}
  - {id: knitting, name: Healing, mechanics: {each_round: [{heal: 1}]}}
  - {id: levitating, name: Levitating, mechanics: {tags: [aloft], immune: [fall]}}
  - {id: flying, name: Flying, mechanics: {traits: [flies], tags: [aloft], immune: [fall], at_least: {speed: 360}}}
  - {id: on_a_broom, name: Astride a broom, mechanics: {traits: [flies], tags: [aloft], immune: [fall], at_least: {speed: 240}}}
  - {id: on_a_carpet, name: On a carpet, mechanics: {traits: [flies], tags: [aloft], immune: [fall], at_least: {speed: 180}}}
  - {id: on_magic_rope, name: On a magic rope, mechanics: {tags: [climber]}}
  - {id: dry_shod, name: Walking on the bed, mechanics: {tags: [afloat]}}
  - {id: water_breather, name: Able to breathe water, mechanics: {tags: [afloat], immune: [drowning]}}
  - {id: unburdened, name: Followed by a disc, mechanics: {carries: 5000}}
  - {id: well_fed, name: Fed, mechanics: {traits: [fed]}}
  - {id: well_watered, name: Supplied with water, mechanics: {traits: [watered]}}
  - {id: staff_healed, name: Healed by a staff today, mechanics: {}}
  - {id: potion_weary, name: Weary of that potion, mechanics: {}}

  # Senses
  - {id: dark_sighted, name: Able to see in the dark, mechanics: {dark_sight: 60}}
  - {id: keen_sighted, name: Able to see the invisible, mechanics: {traits: [sees_unseen]}}
  - {id: sensing_traps, name: Sensing traps, mechanics: {senses: [{detect: traps, feet: 30}]}}
  - {id: sensing_magic, name: Sensing magic, mechanics: {senses: [{detect: enchantments, feet: 60}]}}
  - {id: sensing_evil, name: Sensing evil, mechanics: {senses: [{detect: ill_will, feet: 60}]}}
  - {id: sensing_evil_afar, name: Sensing evil afar, mechanics: {senses: [{detect: ill_will, feet: 120}]}}
  - {id: sensing_minds, name: Hearing thoughts, mechanics: {senses: [{detect: minds, feet: 60}]}}
  - {id: sensing_treasure, name: Sensing treasure, mechanics: {senses: [{detect: treasure, feet: 360}]}}
  - {id: clairvoyant, name: Seeing through other eyes, mechanics: {senses: [{detect: creatures, feet: 60}]}}

  # Light
  - {id: torchlight, name: Torchlight, mechanics: {light: 30, flame: true}}
  - {id: lamplight, name: Lamplight, mechanics: {light: 30, flame: true}}
  - {id: magic_light, name: Magic light, mechanics: {light: 15}}
  - {id: lasting_light, name: Lit for good, mechanics: {light: 30}}
  - {id: lasting_daylight, name: Continual light, mechanics: {light: 30, traits: [daylight]}}
  - {id: glands, name: Carrying a beetle's glands, mechanics: {light: 10}}
  - {id: magic_darkness, name: Darkness, mechanics: {traits: [dark]}}
  - {id: lasting_darkness, name: Continual darkness, mechanics: {traits: [utterly_dark]}}

  # On a square
  - {id: burning_oil, name: Burning oil, mechanics: {on_enter: [{damage: 1d8, types: [fire]}]}}
  - {id: webs, name: Webs, mechanics: {on_enter: [{inflict: entangled, lasts: 2d4 turns}]}}
  - {id: hush, name: Silence, mechanics: {prevents: [speaking]}}
  - {id: ring_wall, name: A ring of wall, mechanics: {traits: [shelters]}}
