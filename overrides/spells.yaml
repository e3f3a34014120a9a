# What spells do. One with a use that has no effects is left to the referee, and `referee` says why.
# Its duration and range are read from its page. Every other figure must stand there too, but for its `readings`.
spells:
  # Harm
  magic_missile:
    uses: [{id: cast, aim: creature, purpose: attack, more_targets: 2, every: 5, effects: [{damage: 1d6+1, types: [magic]}]}]
  fire_ball:
    uses:
      - id: cast
        aim: group
        purpose: attack
        span: 40
        effects: [{save: spells, magical: true, halves: true, failed: [{damage: 1d6, per: level, types: [magic, fire], destroys: true}]}]
  lightning_bolt:
    uses:
      - id: cast
        aim: group
        purpose: attack
        span: 60
        shape: line
        across: 5
        effects: [{save: spells, magical: true, halves: true, failed: [{damage: 1d6, per: level, types: [magic, lightning], destroys: true}]}]
  cloudkill:
    readings: [2 rounds]  # that a cloud 30’ across takes to drift past
    uses: [{id: cast, aim: group, purpose: attack, span: 30, effects: [{inflict: gassed, lasts: 2 rounds}]}]
  death_spell:
    uses:
      - id: cast
        aim: group
        purpose: attack
        hit_dice: 4d8
        victims: {untagged: [undead], most_hit_dice: 7}
        effects: [{save: death, magical: true, failed: [{slay: death_magic}]}]
  disintegrate:
    uses:
      - {id: creature, aim: creature, purpose: attack, effects: [{save: death, magical: true, failed: [{slay: destruction}]}]}
      - {id: wall, aim: wall, effects: [{dig: 10}]}
      - &door {id: door, aim: door, effects: [{unbar: door}]}
  dispel_evil:
    uses:
      - id: monster
        aim: creature
        purpose: attack
        victims: {tagged: [undead, enchanted]}
        effects: [{save: spells, magical: true, modifier: -2, failed: [{slay: banishment}], passed: [{inflict: turned}]}]
      - {id: ward, aim: self, concentration: true, lasts: 1 turn, effects: [{inflict: banishing}]}
      - {id: curse, aim: creature, effects: [{lift: curses}]}
  # The party is never split, so these two take a friend out of a melee, and no further.
  dimension_door: &away
    readings: [1 round]
    uses:
      - {id: foe, aim: creature, purpose: attack, effects: [{save: spells, magical: true, failed: [{slay: banishment}]}]}
      - {id: rescue, aim: creature, effects: [{cure: [held, constricted, swallowed, entangled, latched]}, {displace: away}]}
  teleport: *away

  # Healing, and its reverse
  cure_light_wounds:
    uses:
      - id: heal
        aim: creature
        purpose: heal
        victims: &living {untagged: [undead]}
        effects: [{only: {under: [blistered]}, then: [{cure: [blistered]}], otherwise: [{heal: 1d6+1}]}]
      - {id: cure_paralysis, aim: creature, effects: [{cure: [paralysed]}]}
    reversed: [{id: harm, aim: creature, purpose: attack, touch: true, effects: [{damage: 1d6+1, types: [magic]}]}]
  cure_serious_wounds:
    uses: [{id: heal, aim: creature, purpose: heal, victims: *living, effects: [{heal: 2d6+2}]}]
    reversed: [{id: harm, aim: creature, purpose: attack, touch: true, effects: [{damage: 2d6+2, types: [magic]}]}]
  cure_disease:
    uses:
      - {id: cure, aim: creature, effects: [{cure: [diseased, rotting, plagued, bedridden, lycanthropy, slimed]}]}
      - {id: kill_slime, aim: creature, victims: {tagged: [green_slime]}, effects: [{slay: destruction}]}
    reversed:
      - {id: sicken, aim: creature, purpose: attack, effects: [{save: spells, magical: true, against: disease, failed: [{inflict: diseased, lasts: 2d12 days}]}]}
  neutralize_poison:
    uses:
      - id: character
        aim: creature
        effects: [{revive: poison, within: 10 rounds}, {cure: [poisoned, envenomed, laid_low, dancing, choking]}]
  raise_dead:
    uses:
      - id: restore_life
        aim: creature
        effects:
          - revive: any
            unless: [petrification, destruction, banishment, abduction, transformation]
            within: 0 days
            each_level: 4
            above: 7
            afterwards: [{inflict: weakened, lasts: 14 days}]
      - {id: destroy_undead, aim: creature, purpose: attack, victims: {tagged: [undead]}, effects: [{save: spells, magical: true, failed: [{slay: destruction}]}]}
    reversed: [{id: slay, aim: creature, purpose: attack, effects: [{save: death, magical: true, against: death_ray, failed: [{slay: death_ray}]}]}]
  stone_to_flesh:
    uses: [{id: restore, aim: creature, effects: [{revive: petrification, unhurt: true}]}]
    reversed: [{id: petrify, aim: creature, purpose: attack, effects: [{save: paralysis, magical: true, failed: [{slay: petrification}]}]}]
  remove_curse_c: &curses
    uses: [{id: lift, aim: creature, effects: [{lift: curses}]}]
    reversed:
      - {id: clumsiness, aim: creature, purpose: attack, effects: [{save: spells, magical: true, failed: [{inflict: clumsy}]}]}
      - {id: ill_luck, aim: creature, purpose: attack, effects: [{save: spells, magical: true, failed: [{inflict: ill_starred}]}]}
  remove_curse_mu: *curses
  remove_fear:
    uses:
      - id: calm
        aim: creature
        effects:
          - only: {under: [afraid, terrified]}
            then: [{save: spells, per_level: 1, passed: [{cure: [afraid, terrified]}, {inflict: fearless}]}]
            otherwise: [{inflict: fearless}]
    reversed: [{id: frighten, aim: creature, purpose: attack, feet: 120, effects: [{save: spells, magical: true, against: afraid, failed: [{inflict: afraid}]}]}]
  create_food: {uses: [{id: cast, aim: friends, count: 12, effects: [{inflict: well_fed, lasts: 1 day}]}]}
  create_water: {uses: [{id: cast, aim: friends, count: 12, effects: [{inflict: well_watered, lasts: 1 day}]}]}

  # The mind
  sleep:
    uses:
      - {id: group, aim: group, purpose: attack, victims: {untagged: [undead], most_hit_dice: 4}, hit_dice: 2d8, effects: [{inflict: asleep}]}
      - {id: individual, aim: creature, purpose: attack, victims: {untagged: [undead], least_hit_dice: 4.5, most_hit_dice: 4.5}, effects: [{inflict: asleep}]}
  hold_person_c: &hold_person
    uses:
      - id: group
        aim: group
        purpose: attack
        victims: &person {tagged: [person], untagged: [undead]}
        count: 1d4
        effects: &hold [{save: spells, magical: true, against: paralysed, failed: [{inflict: paralysed}]}]
      - id: individual
        aim: creature
        purpose: attack
        victims: *person
        effects: &hold_one [{save: spells, magical: true, against: paralysed, modifier: -2, failed: [{inflict: paralysed}]}]
  hold_person_mu: *hold_person
  hold_monster:
    uses:
      - {id: group, aim: group, purpose: attack, victims: *living, count: 1d4, effects: *hold}
      - {id: individual, aim: creature, purpose: attack, victims: *living, effects: *hold_one}
  charm_person:
    uses:
      - id: cast
        aim: creature
        purpose: attack
        victims: *person
        effects: &charm [{save: spells, magical: true, against: charmed, failed: [{sway: charmed, lasts: 7 days}]}]
  charm_monster:
    uses:
      - {id: group, aim: group, purpose: attack, victims: {untagged: [undead], most_hit_dice: 3}, count: 3d6, effects: *charm}
      - {id: individual, aim: creature, purpose: attack, victims: {untagged: [undead], least_hit_dice: 3.5}, effects: *charm}
  snake_charm:
    uses: [{id: cast, aim: group, purpose: attack, victims: {tagged: [snake]}, hit_dice_per_level: 1, effects: [{inflict: entranced}]}]
  confusion:
    uses: [{id: cast, aim: group, purpose: attack, count: 3d6, effects: [{inflict: confused}]}]
  feeblemind:
    uses:
      - {id: cast, aim: creature, purpose: attack, victims: {tagged: [arcane_caster]}, effects: [{save: spells, magical: true, modifier: -4, failed: [{inflict: feebleminded}]}]}
  polymorph_others:
    uses:
      - {id: harmless, aim: creature, purpose: attack, victims: *living, effects: [{save: spells, magical: true, failed: [{slay: transformation}]}]}
      - {id: ogre, aim: creature, victims: {untagged: [undead], least_hit_dice: 2}, effects: [{inflict: made_an_ogre}]}
    readings: [2 HD]  # half of an ogre's
  polymorph_self:
    uses:
      - {id: bear, aim: self, purpose: ward, effects: [{inflict: bear_shaped}]}
      - {id: hawk, aim: self, effects: [{inflict: hawk_shaped}, {inflict: flying}]}
    readings: ["360"]
  phantasmal_force:
    uses:
      - {id: attack, aim: group, purpose: attack, span: 20, victims: {untagged: [undead, construct, ooze]},
         effects: [{save: spells, magical: true, failed: [{inflict: unconscious, lasts: 1d4 turns}]}]}
      - {id: monster, aim: self, concentration: true, effects: [{inflict: doubled}]}
  telekinesis:
    uses:
      - {id: lift, aim: creature, purpose: attack, concentration: true, lasts: 6 rounds, victims: {untagged: [large, huge]},
         effects: [{save: spells, magical: true, failed: [{inflict: held_in_air}, {displace: away}]}]}
  speak_with_animals: {uses: [{id: talk, aim: group, victims: {tagged: [animal]}, effects: &talk [{calm: indifferent}]}]}
  speak_with_plants: {uses: [{id: talk, aim: group, victims: {tagged: [plant]}, effects: *talk}]}

  # Summons
  animate_dead: {uses: [{id: cast, aim: self, effects: [{summon: [skeleton], for_each_level: true, from_bodies: true}]}]}
  conjure_elemental:
    uses:
      - {id: earth, aim: self, concentration: true, effects: [{summon: [earth_elemental_16], bond: compelled}]}
      - {id: air, aim: self, concentration: true, effects: [{summon: [air_elemental_16], bond: compelled}]}
      - {id: fire, aim: self, concentration: true, effects: [{summon: [fire_elemental_16], bond: compelled}]}
      - {id: water, aim: self, concentration: true, effects: [{summon: [water_elemental_16], bond: compelled}]}
  invisible_stalker:
    readings: [1 day]  # for a mission of guarding the party
    uses: [{id: cast, aim: self, lasts: 1 day, effects: [{summon: [invisible_stalker]}]}]
  sticks_to_snakes: {uses: [{id: cast, aim: self, purpose: ward, effects: [{summon: [conjured_snakes], count: 2d8}]}]}
  growth_of_animal: {uses: [{id: cast, aim: creature, victims: {tagged: [animal]}, effects: [{inflict: mighty}]}]}

  # Wards and boons
  bless:
    uses: [{id: battle, aim: friends, purpose: ward, before_melee: true, effects: [{inflict: blessed}]}]
    reversed: [{id: blight, aim: group, purpose: attack, span: 20, effects: [{save: spells, magical: true, failed: [{inflict: blighted}]}]}]
  projected_image: {uses: [{id: cast, aim: self, purpose: ward, effects: [{inflict: doubled}, {inflict: arrow_proof}]}]}
  water_breathing: {uses: [{id: cast, aim: creature, effects: [{inflict: water_breather}]}]}
  part_water: &dry {uses: [{id: cast, aim: friends, effects: [{inflict: dry_shod}]}]}
  lower_water: *dry
  shield: {uses: [{id: cast, aim: self, purpose: ward, effects: [{inflict: shielded}]}]}
  mirror_image: {uses: [{id: cast, aim: self, purpose: ward, effects: [{inflict: doubled, doses: 1d4}]}]}
  protection_from_evil_c: &warded {uses: [{id: cast, aim: self, purpose: ward, effects: &ward [{inflict: warded}, {inflict: untouchable}]}]}
  protection_from_evil_mu: *warded
  protection_from_evil_10_radius_c: &all_warded {uses: [{id: cast, aim: friends, purpose: ward, effects: *ward}]}
  protection_from_evil_10_radius_mu: *all_warded
  protection_from_normal_missiles: {uses: [{id: cast, aim: creature, purpose: ward, effects: [{inflict: arrow_proof}]}]}
  resist_cold: {uses: [{id: cast, aim: friends, effects: [{inflict: cold_proof}]}]}
  resist_fire: {uses: [{id: cast, aim: creature, effects: [{inflict: fire_proof}]}]}
  anti_magic_shell: {uses: [{id: cast, aim: self, effects: [{inflict: shelled}]}]}
  haste: {uses: [{id: cast, aim: friends, purpose: ward, count: 24, effects: [{inflict: quickened}]}]}
  striking: {uses: [{id: cast, aim: creature, effects: [{inflict: empowered}]}]}
  invisibility: {uses: [{id: creature, aim: creature, effects: [{inflict: invisible}]}]}
  invisibility_10_radius: {uses: [{id: cast, aim: friends, effects: [{inflict: invisible}]}]}
  fly: {uses: [{id: cast, aim: creature, effects: [{inflict: flying}]}]}
  levitate: {uses: [{id: cast, aim: self, effects: [{inflict: levitating}]}]}
  floating_disc: {uses: [{id: cast, aim: self, effects: [{inflict: unburdened}]}]}
  dispel_magic:
    uses:
      - {id: creature, aim: creature, effects: &dispel [{dispel: 5%}]}
      - {id: group, aim: group, span: 20, effects: *dispel}
      - {id: party, aim: friends, effects: *dispel}
      - {id: area, aim: square, effects: *dispel}

  # Walls, webs and silence
  wall_of_fire:
    uses:
      - id: barrier
        aim: group
        purpose: attack
        concentration: true
        effects:
          - only: {most_hit_dice: 3.5}
            then: [{inflict: walled_off}]
            otherwise:
              - only: {tagged: [undead, of_cold]}
                then: [{damage: 1d6, hits: 2, types: [magic, fire]}]
                otherwise: [{damage: 1d6, types: [magic, fire]}]
  wall_of_ice:
    uses:
      - id: barrier
        aim: group
        purpose: attack
        effects:
          - only: {most_hit_dice: 3.5}
            then: [{inflict: walled_off}]
            otherwise:
              - only: {tagged: [of_fire]}
                then: [{damage: 1d6, hits: 2, types: [magic, cold]}]
                otherwise: [{damage: 1d6, types: [magic, cold]}]
      - &ring {id: ring, aim: square, effects: [{linger: ring_wall}]}
  wall_of_stone: {uses: [{id: barrier, aim: group, effects: [{inflict: walled_off}]}, *ring]}
  web:
    uses:
      - {id: group, aim: group, purpose: attack, span: 10, effects: [{inflict: entangled, lasts: 2d4 turns}]}
      - {id: area, aim: square, effects: [{linger: webs}]}
  transmute_rock_to_mud:
    uses: [{id: mud, aim: group, purpose: attack, effects: [{inflict: deep_in_mud}]}]
    reversed: [{id: rock, aim: group, purpose: attack, victims: {under: [deep_in_mud]}, effects: [{inflict: entangled}]}]
  silence_15_radius:
    uses:
      - {id: area, aim: square, effects: [{linger: hush}]}
      - {id: creature, aim: creature, effects: [{save: spells, magical: true, failed: [{inflict: silenced}], passed: [{linger: hush}]}]}

  # Light and darkness
  light_c: &light
    uses:
      - {id: light, aim: creature, effects: [{inflict: magic_light}]}
      - &blind {id: blind, aim: creature, purpose: attack, effects: [{save: spells, magical: true, against: blind, failed: [{inflict: blind}]}]}
      - {id: cancel, aim: creature, effects: [{cure: [magic_darkness]}]}
    reversed:
      - {id: darkness, aim: creature, effects: [{inflict: magic_darkness}]}
      - *blind
      - {id: cancel, aim: creature, effects: [{cure: [magic_light]}]}
  light_mu: *light
  continual_light_c:
    uses:
      - {id: light, aim: creature, effects: [{inflict: lasting_daylight}]}
      - *blind
      - &cancel {id: cancel, aim: creature, effects: [{cure: [lasting_darkness]}]}
    reversed: &lasting_darkness
      - {id: darkness, aim: creature, effects: [{inflict: lasting_darkness}]}
      - *blind
      - {id: cancel, aim: creature, effects: [{cure: [lasting_daylight, lasting_light]}]}
  continual_light_mu:
    uses: [{id: light, aim: creature, effects: [{inflict: lasting_light}]}, *blind, *cancel]
    reversed: *lasting_darkness
  infravision: {uses: [{id: cast, aim: creature, effects: [{inflict: dark_sighted}]}]}

  # Doors
  knock: {uses: [{id: cast, aim: door, effects: [{unbar: door}]}]}
  pass_wall: {uses: [{id: wall, aim: wall, effects: [{dig: 10}]}, *door]}
  hold_portal: {uses: [{id: cast, aim: door, effects: [{seal: door}]}]}
  wizard_lock: {uses: [{id: cast, aim: door, effects: [{seal: door, passable: true}]}]}

  # Detection
  find_traps: {uses: [{id: cast, aim: self, effects: [{inflict: sensing_traps}]}]}
  detect_magic_c: &magic {uses: [{id: cast, aim: self, effects: [{inflict: sensing_magic}]}]}
  detect_magic_mu: *magic
  detect_evil_c: {uses: [{id: cast, aim: self, effects: [{inflict: sensing_evil_afar}]}]}
  detect_evil_mu: {uses: [{id: cast, aim: self, effects: [{inflict: sensing_evil}]}]}
  detect_invisible: {uses: [{id: cast, aim: self, effects: [{inflict: keen_sighted}]}]}
  esp: {uses: [{id: cast, aim: self, effects: [{inflict: sensing_minds}]}]}
  clairvoyance: {uses: [{id: cast, aim: self, effects: [{inflict: clairvoyant}]}]}
  wizard_eye: {uses: [{id: cast, aim: self, effects: [{detect: layout}]}]}
  read_magic: {uses: [{id: cast, aim: self, effects: [{detect: writings}]}]}
  commune:
    readings: [7 days]
    uses: [{id: ask, aim: self, limit: &weekly {times: 1, per: 7 days}, effects: [{detect: lore}]}]
  contact_higher_plane:  # the seventh plane
    readings: [7 days, 49 days]
    uses:
      - id: ask
        aim: self
        limit: *weekly
        effects: [{chance: 50%, then: [{detect: lore}]}, {chance: 25%, then: [{inflict: plane_maddened, lasts: 49 days}]}]
  know_alignment: {uses: [{id: cast, aim: creature, effects: [{detect: alignment}]}]}
  locate_object_c: &locate
    uses: [{id: object, aim: self, effects: [{detect: objects}]}, {id: stairs, aim: self, effects: [{detect: ways_on}]}]
  locate_object_mu: *locate

  # These are open-ended.
  geas: {referee: the task and the penalties for shirking it are whatever the caster and the referee make them}
  quest: {referee: the errand and the curse for refusing it are whatever the caster and the referee make them}
  magic_jar: {referee: "the player goes on as any body within reach, and may keep it for good"}
  move_earth: {referee: "it reshapes soil as the caster likes, and a map does not say what is soil"}
  read_languages: {referee: "what a writing says is for its author to give, by a trigger on the casting"}
  reincarnation: {referee: "the referee picks the new body, from tables of their own if they like"}
  ventriloquism: {referee: what comes of it depends on what the voice says}

  # No food spoils in play.
  purify_food_and_water: {flavour: true}

  # These work only in the open air.
  control_weather: {flavour: true}
  growth_of_plants: {flavour: true}
  hallucinatory_terrain: {flavour: true}
  insect_plague: {flavour: true}
  massmorph: {flavour: true}
