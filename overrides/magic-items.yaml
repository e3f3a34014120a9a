# What magic items other than arms do. `referee` says why some or all of one is left to the
# referee. Every figure must stand in the item's description, but for its `readings`.
magic_items:
  # Potions
  potion_of_healing:
    does:
      uses:
        - {id: drink, aim: self, purpose: heal, effects: [{heal: 1d6+1}]}
        - {id: cure_paralysis, aim: creature, effects: [{cure: [paralysed]}]}
  potion_of_poison: {does: {uses: [{id: drink, aim: self, effects: [{save: death, against: poison, failed: [{slay: poison}]}]}]}}
  potion_of_invisibility: {does: {uses: [{id: drink, aim: self, effects: [{inflict: invisible}]}]}}
  potion_of_clairaudience: {does: {uses: [{id: drink, aim: self, effects: [{inflict: sensing_minds}]}]}}
  potion_of_clairvoyance: {does: {uses: [{id: drink, aim: self, effects: [{inflict: clairvoyant}]}]}}
  potion_of_esp: {does: {uses: [{id: drink, spell: esp}]}}
  potion_of_treasure_finding: {does: {uses: [{id: drink, aim: self, effects: [{inflict: sensing_treasure}]}]}}
  potion_of_fire_resistance: {does: {uses: [{id: drink, aim: self, effects: [{inflict: fire_proof}]}]}}
  potion_of_flying: {does: {uses: [{id: drink, aim: self, effects: [{inflict: flying}]}]}}
  potion_of_levitation: {does: {uses: [{id: drink, aim: self, effects: [{inflict: levitating}]}]}}
  potion_of_giant_strength: &mighty {does: {uses: [{id: drink, aim: self, effects: [{inflict: mighty}]}]}}
  potion_of_growth: *mighty
  potion_of_speed: {does: {uses: [{id: drink, aim: self, effects: [{inflict: quickened}]}]}}
  potion_of_gaseous_form: {does: {uses: [{id: drink, aim: self, effects: [{inflict: gaseous}]}]}}
  potion_of_polymorph_self: {does: {uses: [{id: bear, spell: polymorph_self}, {id: hawk, spell: polymorph_self}]}}
  potion_of_diminution: {does: {uses: [{id: drink, aim: self, effects: [{inflict: six_inches_tall}]}]}}
  potion_of_delusion: &delusion {referee: it works by the referee's lying to the player}
  potion_of_longevity: {flavour: true}
  potion_of_invulnerability:
    does:
      uses:
        - id: drink
          aim: self
          effects:
            - {only: {under: [potion_weary]}, then: [{inflict: vulnerable}], otherwise: [{inflict: invulnerable}]}
            - {inflict: potion_weary, lasts: 7 days}
  potion_of_heroism:
    readings: [3d8, 2d8, 1d8]  # a fighter's Hit Dice
    does:
      uses:
        - id: drink
          aim: self
          victims: {tagged: [warrior], most_hit_dice: 10}
          effects:
            - {only: {least_hit_dice: 8}, then: [{inflict: heroic}, {heal: 1d8, borrowed: true}]}
            - {only: {least_hit_dice: 4, most_hit_dice: 7}, then: [{inflict: more_heroic}, {heal: 2d8, borrowed: true}]}
            - {only: {most_hit_dice: 3}, then: [{inflict: most_heroic}, {heal: 3d8, borrowed: true}]}
  potion_of_control_animal:
    does: {uses: [{id: drink, aim: group, purpose: attack, feet: 120, concentration: true, hit_dice: 3d6, victims: {tagged: [animal]}, effects: &command [{sway: commanded}]}]}
    readings: &in_sight [120 feet]
  potion_of_control_dragon:
    does: {uses: [{id: drink, aim: group, purpose: attack, feet: 120, concentration: true, count: 1d3, victims: {tagged: [dragon]}, effects: &compel [{sway: compelled}]}]}
    readings: *in_sight
  potion_of_control_giant:
    does: {uses: [{id: drink, aim: group, purpose: attack, feet: 120, concentration: true, count: 1d4, victims: {tagged: [giant]}, effects: *command}]}
    readings: *in_sight
  potion_of_control_undead:
    does: {uses: [{id: drink, aim: group, purpose: attack, feet: 120, concentration: true, hit_dice: 3d6, victims: {tagged: [undead]}, effects: *compel}]}
    readings: *in_sight
  potion_of_control_human:
    does:
      uses:
        - {id: drink, aim: group, purpose: attack, feet: 60, concentration: true, hit_dice: 6, victims: {tagged: [human]}, effects: [{save: spells, magical: true, failed: *command}]}
  potion_of_control_plant:
    does: {uses: [{id: drink, aim: group, purpose: attack, feet: 60, span: 30, concentration: true, victims: {tagged: [plant]}, effects: *command}]}

  # Scrolls
  scroll_of_1_spell: {does: {spells: 1}}
  scroll_of_2_spells: {does: {spells: 2}}
  scroll_of_3_spells: {does: {spells: 3}}
  scroll_of_5_spells: {does: {spells: 5}}
  scroll_of_7_spells: {does: {spells: 7}}
  scroll_of_protection_from_elementals: {does: {uses: [{id: read, aim: self, effects: [{inflict: elemental_circle, lasts: 2 turns}]}]}}
  scroll_of_protection_from_lycanthropes: {does: {uses: [{id: read, aim: self, effects: [{inflict: lycanthrope_circle, lasts: 6 turns}]}]}}
  scroll_of_protection_from_undead: {does: {uses: [{id: read, aim: self, effects: [{inflict: undead_circle, lasts: 6 turns}]}]}}
  scroll_of_protection_from_magic: {does: {uses: [{id: read, aim: friends, lasts: 1d4 turns, effects: [{inflict: shelled}]}]}}
  # A map leads to the richest treasure that is left on the level. It adds none, so that an adventure's budget holds.
  treasure_map_i: &map {readings: [2000 feet], does: {uses: [{id: read, aim: self, effects: [{detect: treasure, feet: 2000}]}]}}
  treasure_map_ii: *map
  treasure_map_iii: *map
  treasure_map_iv: *map
  treasure_map_v: *map
  treasure_map_vi: *map
  treasure_map_vii: *map
  treasure_map_viii: *map
  treasure_map_ix: *map
  treasure_map_x: *map
  treasure_map_xi: *map
  treasure_map_xii: *map
  cursed_scroll:
    readings: [1d5, "2", "3", "4", "5"]  # five of the page's six examples, at even odds
    does:
      uses:
        - id: read
          aim: self
          effects:
            - roll: 1d5
              results:
                - {up_to: 1, effects: [{inflict: harmless}]}
                - {up_to: 2, effects: [{attract: 100%}]}
                - {up_to: 3, effects: [{ruin: magic_item}]}
                - {up_to: 4, effects: [{drain: 1, midway: true}]}
                - {up_to: 5, effects: [{inflict: slow_to_heal}]}

  # Rings. For some, the table and the page give different names.
  ring_of_control_animals:
    see: Ring of Controlling Animals
    aliases: [Ring of Controlling Animals]
    readings: *in_sight
    does:
      uses:
        - &animals {id: animals, aim: group, purpose: attack, feet: 120, concentration: true, count: 1d6, victims: {tagged: [animal]}, limit: &each_turn {times: 1, per: 1 turn}, effects: *command}
  ring_of_control_humans:
    see: Ring of Controlling Humans
    aliases: [Ring of Controlling Humans]
    readings: [1 day]  # so that the 6 Hit Dice are a limit
    does:
      uses:
        - &humans {id: humans, aim: group, purpose: attack, feet: 60, hit_dice: 6, victims: {tagged: [human]}, limit: &daily {times: 1, per: 1 day}, lasts: 1 day,
           effects: [{save: spells, magical: true, modifier: -2, failed: *command}]}
  ring_of_control_plants:
    see: Ring of Controlling Plants
    aliases: [Ring of Controlling Plants]
    does: {uses: [&plants {id: plants, aim: group, purpose: attack, feet: 60, span: 10, concentration: true, victims: {tagged: [plant]}, effects: *command}]}
  ring_of_protection_plus_1:
    see: Ring of Protection
    aliases: [Ring of Protection]
    does: {worn: {modifiers: {ac: 1, saves: 1}}}
  ring_of_protection_plus_1_5_radius:
    see: "Ring of Protection, 5’ Radius"
    aliases: ["Ring of Protection, 5’ Radius"]
    does:
      worn:
        modifiers: {ac: 1, saves: 1}
        powers: [{id: shelter, when: once, aim: friends, count: 2, effects: [{inflict: beside_the_ring}]}]
  ring_of_djinni_summoning: {does: {uses: [{id: summon, aim: self, limit: *daily, lasts: 1 day, effects: [{summon: [djinni_lesser]}]}]}}
  ring_of_fire_resistance:
    does: {worn: {defences: [{against: [fire], unless: [magic, breath], proof: true}, {against: [fire], saves: 2, each_die: -1}]}}
  ring_of_invisibility: {does: {on_wear: [{inflict: invisible}], uses: [{id: vanish, aim: self, limit: *each_turn, effects: [{inflict: invisible}]}]}}
  ring_of_regeneration: {does: {worn: {regenerates: {heals: 1}, scarred_by: [fire, acid]}}}
  ring_of_spell_storing: {referee: it is refilled by casting the same spell into it, does: {spells: 1d6}}
  ring_of_delusion: *delusion
  ring_of_wishes: {referee: a wish can be for anything}
  ring_of_telekinesis: {does: {uses: [&telekinesis {id: telekinesis, spell: telekinesis}]}}
  ring_of_water_walking: {does: {worn: {tags: [afloat]}}}
  ring_of_spell_turning: {does: {charges: 2d6, worn: {traits: [turns_spells]}}}
  ring_of_weakness: {does: {cursed: true, worn: {scores: {str: 3}}}}
  ring_of_x_ray_vision:
    does: {uses: [{id: look, aim: self, limit: *each_turn, effects: [{detect: traps, feet: 10}, {detect: secret_doors, feet: 10}, {detect: creatures, feet: 30}]}]}

  # Rods, staves and wands
  rod_of_cancellation: {does: {charges: 1, uses: [{id: touch, aim: creature, touch: true, effects: [{ruin: magic_item}]}]}}
  staff_of_commanding: {readings: [120 feet, 1 day], does: {uses: [*animals, *humans, *plants]}}
  staff_of_healing:
    does:
      users: [divine]
      tireless: true
      uses: [{id: touch, aim: creature, purpose: heal, victims: {not_under: [staff_healed]}, effects: [{heal: 1d6+1}, {inflict: staff_healed, lasts: 1 day}]}]
  staff_of_snakes:
    does:
      forms: &staff {staff: 1}
      users: [divine]
      tireless: true
      plus: 1
      on_hit: [{only: {untagged: [large, huge], not_under: [pinned]}, then: [{save: spells, magical: true, failed: [{inflict: pinned, lasts: 1d4 turns}]}]}]
  staff_of_striking: {does: {forms: *staff, damage: 2d6}}
  staff_of_power:
    does:
      forms: *staff
      users: [arcane]
      damage: 2d6
      uses:
        - &cone_of_cold {id: cone_of_cold, aim: group, purpose: attack, span: 60, cone: true,
           effects: [{save: spells, magical: true, halves: true, failed: [{damage: 8d6, types: [magic, cold], destroys: true}]}]}
        - &fire_ball {id: fire_ball, spell: fire_ball, level: 8}
        - &lightning_bolt {id: lightning_bolt, spell: lightning_bolt, level: 8}
        - &light {id: light, spell: continual_light_mu}
        - *telekinesis
  staff_of_withering: {referee: creatures have no ages or life spans in play}
  staff_of_wizardry:
    does:
      forms: *staff
      users: [arcane]
      plus: 1
      damage: 2d6
      uses:
        - *cone_of_cold
        - *fire_ball
        - *lightning_bolt
        - *light
        - {id: paralysation, aim: group, purpose: attack, span: 60, cone: true, effects: [{save: spells, magical: true, failed: [{inflict: paralysed, lasts: 6 turns}]}]}
        - {id: elemental, aim: self, concentration: true, effects: [{summon: [earth_elemental_8], bond: compelled}]}
        - {id: invisibility, spell: invisibility}
        - {id: web, spell: web}
        - {id: pass_wall, spell: pass_wall}
        - *telekinesis
        - {id: whirlwind, aim: group, purpose: attack, span: 40, cone: true, shape: line, across: 10,
           effects: [{damage: 2d6, types: [magic]}, {only: {most_hit_dice: 1.5}, then: [{save: death, failed: [{inflict: prone, lasts: 3 rounds}]}]}]}
      burst: {feet: 30, effects: [{damage: 8, per: level, types: [magic, fire]}]}  # it is broken by throwing it
    readings: [8 hp]
  wand_of_cold:
    does:
      uses:
        - {id: blast, aim: group, purpose: attack, span: 60, cone: true,
           effects: [{save: wands, magical: true, halves: true, failed: [{damage: 6d6, types: [magic, cold], destroys: true}]}]}
  wand_of_fire_balls:
    does:
      uses:
        - {id: blast, aim: group, purpose: attack, feet: 240, span: 40,
           effects: [{save: wands, magical: true, halves: true, failed: [{damage: 6d6, types: [magic, fire], destroys: true}]}]}
  wand_of_lightning_bolts:
    does:
      uses:
        - {id: blast, aim: group, purpose: attack, feet: 180, span: 60, shape: line, across: 5,
           effects: [{save: wands, magical: true, halves: true, failed: [{damage: 6d6, types: [magic, lightning], destroys: true}]}]}
  wand_of_fear:
    does: {uses: [{id: blast, aim: group, purpose: attack, span: 60, cone: true, effects: [{save: wands, magical: true, against: afraid, failed: [{inflict: afraid, lasts: 30 rounds}]}]}]}
  wand_of_paralysation:
    does: {uses: [{id: blast, aim: group, purpose: attack, span: 60, cone: true, effects: [{save: wands, magical: true, failed: [{inflict: paralysed, lasts: 6 turns}]}]}]}
  wand_of_polymorph:
    does:
      uses:
        - {id: harmless, aim: creature, purpose: attack, feet: 60, victims: {untagged: [undead]}, effects: [{save: wands, magical: true, failed: [{slay: transformation}]}]}
        - {id: bear, spell: polymorph_self}
        - {id: hawk, spell: polymorph_self}
        - {id: ogre, spell: polymorph_others}
  wand_of_illusion: {does: {uses: [{id: attack, spell: phantasmal_force}, {id: monster, spell: phantasmal_force}]}}
  wand_of_negation: {referee: "it answers another wand or staff, which only a referee's own NPC would use"}
  wand_of_enemy_detection:
    readings: [1 turn]
    does: {uses: [{id: detect, aim: self, feet: 60, effects: [{detect: ill_will}, {inflict: keen_sighted, lasts: 1 turn}]}]}
  wand_of_magic_detection: {does: {uses: [{id: detect, aim: self, feet: 20, effects: [{detect: enchantments}]}]}}
  wand_of_metal_detection: {does: {uses: [{id: detect, aim: self, feet: 20, effects: [{detect: metal}]}]}}
  wand_of_secret_door_detection: {does: {uses: [{id: detect, aim: self, feet: 20, effects: [{detect: secret_doors}]}]}}
  wand_of_trap_detection: {does: {uses: [{id: detect, aim: self, feet: 20, effects: [{detect: traps}]}]}}

  # Miscellaneous items
  bag_of_holding: {weight: 600, does: {worn: {carries: 10000}}}
  boots_of_levitation: {does: {worn: {tags: [aloft], immune: [fall]}}}
  bag_of_devouring: {referee: it eats whatever the players choose to put in it}
  boots_of_travelling_and_leaping: {does: {worn: {tags: [climber], immune: [travel_worn]}}}
  rope_of_climbing: {readings: [3 turns], does: {uses: [{id: climb, aim: friends, effects: [{inflict: on_magic_rope, lasts: 3 turns}]}]}}
  crystal_ball: &ball
    readings: [240 feet, 1 day]  # for a place that is near
    does: {users: [arcane], uses: [{id: scry, aim: self, feet: 240, limit: &thrice {times: 3, per: 1 day}, effects: [{detect: creatures}]}]}
  crystal_ball_with_clairaudience: *ball
  crystal_ball_with_esp:
    readings: [240 feet, 1 day]
    does: {users: [arcane], uses: [{id: scry, aim: self, feet: 240, limit: *thrice, effects: [{detect: creatures}, {detect: ill_will}]}]}
  helm_of_reading_languages_and_magic: {does: {uses: [{id: read, spell: read_magic}]}}
  helm_of_teleportation: {does: {users: [arcane], charges: 1, uses: [{id: rescue, spell: teleport}, {id: foe, spell: teleport}]}}
  boots_of_speed: {does: {uses: [{id: run, aim: self, limit: *daily, effects: [{inflict: fleet, lasts: 72 turns}]}]}}
  broom_of_flying: {readings: [6 turns], does: {uses: [{id: ride, aim: self, effects: [{inflict: on_a_broom, lasts: 6 turns}]}]}}
  flying_carpet: {readings: [6 turns], does: {uses: [{id: ride, aim: friends, count: 3, effects: [{inflict: on_a_carpet, lasts: 6 turns}]}]}}
  displacer_cloak: {does: {worn: {modifiers: {melee_ac: 2}, save_bonuses: {paralysis: 2, spells: 2, wands: 2}}}}
  elven_cloak_and_boots:
    does: {uses: [{id: hide, aim: self, limit: *each_turn, effects: [{chance: 1-in-6, then: [], otherwise: [{inflict: invisible}]}]}]}
  gauntlets_of_ogre_power: {does: {worn: {scores: {str: 18}, carries: 1000}}}
  girdle_of_giant_strength:
    readings: ["12"]  # the THAC0 of 8 Hit Dice
    does: {worn: {at_least: {thac0: 12}, damage_times: 2}}
  drums_of_panic:
    does: {uses: [{id: beat, aim: group, purpose: attack, feet: 240, effects: [{save: spells, magical: true, against: afraid, failed: [{inflict: afraid, lasts: 30 rounds}]}]}]}
  horn_of_blasting:
    does:
      uses:
        - {id: blow, aim: group, purpose: attack, span: 100, cone: true, across: 20, limit: *each_turn,
           effects: [{damage: 2d6, types: [magic]}, {save: spells, magical: true, failed: [{inflict: deaf, lasts: 1 turn}]}]}
    readings: [0-in-6]
  mirror_of_life_trapping:
    does:
      charges: 20
      uses:
        - {id: show, aim: creature, purpose: attack, feet: 0, victims: {untagged: [large, huge]}, effects: [{save: spells, magical: true, failed: [{slay: banishment}]}]}
  efreeti_bottle:
    readings: [6 turns]
    does: {charges: 101, uses: [{id: summon, aim: self, limit: *daily, lasts: 6 turns, effects: [{summon: [efreeti_lesser]}]}]}
  elemental_summoning_device_air:
    does: {uses: [{id: summon, aim: self, limit: *daily, concentration: true, effects: [{summon: [air_elemental_12], bond: compelled}]}]}
  elemental_summoning_device_earth:
    does: {uses: [{id: summon, aim: self, limit: *daily, concentration: true, effects: [{summon: [earth_elemental_12], bond: compelled}]}]}
  elemental_summoning_device_fire:
    does: {uses: [{id: summon, aim: self, limit: *daily, concentration: true, effects: [{summon: [fire_elemental_12], bond: compelled}]}]}
  elemental_summoning_device_water:
    does: {uses: [{id: summon, aim: self, limit: *daily, concentration: true, effects: [{summon: [water_elemental_12], bond: compelled}]}]}
  helm_of_alignment_changing:
    does:
      cursed: true
      on_wear:
        - only: {tagged: [lawful]}
          then: [{chance: 1-in-2, then: [{inflict: made_neutral}], otherwise: [{inflict: made_chaotic}]}]
          otherwise:
            - only: {tagged: [neutral]}
              then: [{chance: 1-in-2, then: [{inflict: made_lawful}], otherwise: [{inflict: made_chaotic}]}]
              otherwise: [{chance: 1-in-2, then: [{inflict: made_lawful}], otherwise: [{inflict: made_neutral}]}]
    readings: [1-in-2]
  helm_of_telepathy: {does: {uses: [{id: listen, aim: self, feet: 90, effects: [{detect: minds}]}]}}
  medallion_of_esp_30: {does: {uses: [{id: listen, aim: self, feet: 30, effects: [{chance: 1-in-6, then: [], otherwise: [{detect: minds}]}]}]}}
  medallion_of_esp_90: {does: {uses: [{id: listen, aim: self, feet: 90, effects: [{detect: minds}]}]}}
  scarab_of_protection: {does: {charges: 2d6, worn: {immune: [curse, death_ray]}}}
  amulet_of_protection_against_scrying: {flavour: true}  # no monster scries
