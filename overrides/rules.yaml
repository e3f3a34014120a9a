# The dice and numbers of the engine's procedures, which the SRD gives in prose. See docs/reference/rules.md for the readings.
rules:
  time: {rounds_in_turn: 60, turns_in_night: 48, turns_in_day: 144}

  creation:
    scores: 3d6
    least_prime_requisite: 9
    money: 3d6 × 10
    savings_percent: 10
    unarmoured_ac: 9
    hp_rerolled_up_to: 2
    recruits: [fighter, cleric, thief, magic_user, dwarf, elf, fighter, halfling]
    marching_order: [fighter, dwarf, cleric, elf, halfling, thief, magic_user]
    tags: [person]
    alignments: [lawful, neutral, chaotic]

  exploring:
    square_feet: 10
    familiar_pace: 3
    most_load: 1600
    gear_weight: 80
    rest_every: 6
    fatigue: fatigued
    natural_healing: 1d3
    kindling: 2-in-6
    trap_springs: 2-in-6
    fall_damage: 1d6
    fall_type: fall
    skills: {listen: 1-in-6, secret_doors: 1-in-6, room_traps: 1-in-6, open_doors: 2-in-6}
    wandering_chance: 1-in-6
    wandering_every: 2
    wandering_noise: 1
    wandering_at_rest: -1
    wandering_in_daylight: 1
    noiseless: [undead]
    mindless: [undead, construct, ooze]
    precious_stones: gem
    bulk_metal: 1000
    ability_check: {dice: 1d20, under: true, always: 1, never: 20}

  deprivation: {hardships: [famished, starving], rest_every: 3, wasting: 1d4}

  encounters:
    surprise: 2-in-6
    surprise_in_the_dark: 3-in-6
    distance: 2d6 × 10
    reaction: 2d6
    pursuit_rounds: 30
    distraction: 3-in-6
    exhaustion: exhausted
    exhaustion_rest: 3

  adventurers:
    name: Adventurer
    morale: 9
    treasure: [u, v]
    arms: {thief: [short_bow, arrows]}

  battle:
    attack: {dice: 1d20, always: 20, never: 1, needs_at_least: 2, needs_at_most: 20}
    save: {dice: 1d20}
    morale: {dice: 2d6, under: true}
    initiative: 1d6
    unarmed: 1d2
    flat_damage: 1d6
    least_damage: 1
    reach: 5
    range_bonus: [1, 0, -1]
    mighty_hit_dice: 5
    mighty_types: [silver, magic]
    pace_divisor: 3
    abreast_in_room: 3
    abreast_in_corridor: 2
    out_of_sight: 120
    retreat_exposure: 2
    fearless_morale: 12
    craven_morale: 2
    usual_morale: 7
    stalemate_rounds: 30
    weapon_type: weapon
    edged_type: edged
    missile_type: missile
    flight: flying
    subdued: [{inflict: beaten_down}]
    # The SRD leaves the rest to the referee. It gives -1 to -4 for cover.
    ambush: 4-in-6
    grid: {cover: 2, heard_within: 60}
    throwing:
      ranges: [10, 30, 50]
      damage: 1d2
      splash: 1
      food: [{only: {tagged: [animal]}, chance: 3-in-6, then: [{calm: indifferent}, {inflict: busy_with_food, lasts: 2 rounds}]}]

  magic:
    preparation: 6
    traditions:
      - id: arcane
        spell_list: magic_user
        book: true
        usual: [sleep, magic_missile, light_mu, web, invisibility, fire_ball, lightning_bolt]
        scroll_weight: 3
        scroll_tables: [random_scroll_spell_level_arcane_basic, random_scroll_spell_level_arcane_expert]
      - id: divine
        spell_list: cleric
        book: false
        usual: [cure_light_wounds, light_c, hold_person_c, silence_15_radius, cure_serious_wounds, raise_dead]
        scroll_weight: 1
        scroll_tables: [random_scroll_spell_level_divine_basic, random_scroll_spell_level_divine_expert]
    turning: {roll: 2d6, hit_dice: 2d6, tag: undead, condition: turned}
    item_kinds:
      armour: {guise: "{} with a faint aura", handling: wielded}
      miscellaneous: {guise: Curious device, handling: worked}
      potion: {guise: Unlabelled potion, handling: drunk, lasts: 1d6+6 turns}
      ring: {guise: Strange ring, handling: worn, most_worn: 2}
      rod: {guise: Strange rod, handling: worked, charges: 1d10}
      scroll: {guise: Old scroll, handling: read}
      staff: {guise: Carved staff, handling: worked, charges: 3d10, users: [arcane, divine]}
      sword: {guise: "{} with a faint aura", handling: wielded}
      wand:
        guise: Strange wand
        handling: worked
        charges: 2d10
        users: [arcane]
        burst: {feet: 10, effects: [{damage: 1d2, per: level}]}
      weapon: {guise: "{} with a faint aura", handling: wielded}
    mixing: [{inflict: sickened, lasts: 3 turns}]
    damage_type: magic
    bond: summoned
    thrall: enthralled
    curse: curse
    swords:
      kind: sword
      tempers:
        - alignment: lawful
          weight: 13
          burns: {neutral: 1d6, chaotic: 2d6}
          opposes: chaotic
          on_hit: [{only: {tagged: [chaotic]}, then: [{save: spells, magical: true, failed: [{inflict: paralysed, lasts: 1 turn}]}]}]
        - {alignment: neutral, weight: 5, burns: {lawful: 1d6, chaotic: 1d6}, saves: 1}
        - alignment: chaotic
          weight: 2
          burns: {neutral: 1d6, lawful: 2d6}
          opposes: lawful
          on_hit: [{only: {tagged: [lawful]}, then: [{save: spells, magical: true, failed: [{slay: petrification}]}]}]
      purposes: [arcane_caster, divine_caster, warrior, "", lawful, chaotic]
      will: [str, wis]
      alien_will: 1d10
      wounded_will: 1d4
      mastery: mastered

  # The SRD gives swimmers half speed, and leaves drowning and all other terrain to the referee.
  terrain:
    - {id: floor, name: Floor}
    - {id: rock, name: Rock, crossed_under: [], refusal: Rock blocks the way., blocks_sight: true}
    - {id: water, name: Shallow water, cost: 2}
    - id: deep_water
      name: Deep water
      cost: 2
      on_enter:
        - {only: {wearing: [plate_mail], untagged: [aloft, afloat]}, then: [{save: death, failed: [{slay: drowning}]}]}
        - {only: {wearing: [chainmail], untagged: [aloft, afloat]}, then: [{save: death, failed: [{damage: 1d6}]}]}
    - {id: rubble, name: Rubble, cost: 3}
    - id: chasm
      name: Chasm
      crossed_under: [flying, on_a_broom, on_a_carpet]
      refusal: A chasm cuts the way. Only flight or a bridge will cross it.
    - id: cliff
      name: Cliff
      cost: 6
      on_enter: [{only: {untagged: [aloft, climber]}, chance: 2-in-6, then: [{damage: 1d6, types: [fall]}]}]
    - {id: web, name: Webs, cost: 6, blocks_sight: true}
    - {id: ice, name: Ice, cost: 2}
    - id: fire
      name: Fire
      on_enter: [{damage: 1d6, types: [fire]}]
      each_turn: [{damage: 2d6, types: [fire]}]

  # The SRD has no rule for this either.
  perception:
    sight: {feet: 60, through_door: 0}
    scent: {feet: 60, through_door: 25, tagged: [animal]}
    sound: {feet: 180, through_door: 75}
    forced_door_feet: 90
    alerted_at: 10
    comes_at: 40

  overland:
    feet_to_miles: 5
    road_faster: 50
    forced_march_faster: 50
    days_between_rests: 6
    fatigue: travel_worn
    forage: 1-in-6
    foraged: 1d6
    hunt: 1-in-6
    distance: 4d6 × 10
    distance_if_surprised: 1d4 × 10
    evasion_by_speed: 25
    least_evasion: 5
    caught: 50%
    # The SRD does not give these five.
    meat_per_hit_die: 4
    search: 2-in-6
    abreast: 6
    rider_weight: 1500
    led_only: [mule]
    kinds:
      - id: clear
        name: Clear
        aliases: [plain, plains]
        lost: 1-in-6
        encounter_chance: 1-in-6
        encounter_column: clear_grasslands
      - id: grasslands
        name: Grasslands
        aliases: [grassland, grass]
        lost: 1-in-6
        encounter_chance: 1-in-6
        encounter_column: clear_grasslands
      - id: settled
        name: Settled lands
        aliases: [settled lands, farmland, fields]
        encounter_chance: 1-in-6
        encounter_column: settled
      - id: city
        name: City
        encounter_chance: 1-in-6
        encounter_column: city
      - id: barren
        name: Barren lands
        aliases: [barren lands, broken lands, badlands, tundra]
        slower: 33
        lost: 2-in-6
        encounter_chance: 2-in-6
        encounter_column: barren_hills_mountains
      - id: hills
        name: Hills
        aliases: [hill]
        slower: 33
        lost: 2-in-6
        encounter_chance: 2-in-6
        encounter_column: barren_hills_mountains
      - id: forest
        name: Forest
        aliases: [woods, woodland]
        slower: 33
        lost: 2-in-6
        encounter_chance: 2-in-6
        encounter_column: forest
      - id: desert
        name: Desert
        slower: 33
        lost: 3-in-6
        encounter_chance: 2-in-6
        encounter_column: desert
      - id: mountains
        name: Mountains
        aliases: [mountain]
        slower: 50
        lost: 2-in-6
        encounter_chance: 3-in-6
        encounter_column: barren_hills_mountains
      - id: jungle
        name: Jungle
        slower: 50
        lost: 3-in-6
        encounter_chance: 3-in-6
        encounter_column: jungle
      - id: swamp
        name: Swamp
        aliases: [marsh, wetland]
        slower: 50
        lost: 3-in-6
        encounter_chance: 3-in-6
        encounter_column: swamp
      - id: river
        name: River
        water: inland
        encounter_chance: 2-in-6
        encounter_column: lake_river
      - id: lake
        name: Lake
        aliases: [water]
        lost: 2-in-6
        water: inland
        encounter_chance: 2-in-6
        encounter_column: lake_river
      - id: sea
        name: Sea
        aliases: [ocean]
        lost: 2-in-6
        water: open
        encounter_chance: 2-in-6
        encounter_column: ocean_sea

  priest_level: 9
  temple:
    - {id: cure_light_wounds, spell: cure_light_wounds, price: 25}
    - {id: cure_serious_wounds, spell: cure_serious_wounds, price: 100}
    - {id: cure_disease, spell: cure_disease, price: 150}
    - {id: neutralize_poison, spell: neutralize_poison, price: 150}
    - {id: remove_curse, spell: remove_curse_c, price: 200}
    - {id: raise_dead, spell: raise_dead, price: 1500}

  saves:
    - {id: death, name: Death, aliases: [poison]}
    - {id: wands, name: Wands}
    - {id: paralysis, name: Paralysis, aliases: [petrify, petrification]}
    - {id: breath, name: Breath, aliases: [breath attacks, breath weapon, dragon breath]}
    - {id: spells, name: Spells, aliases: [rods, staves]}

  standard_coin: gp
  treasure_tiers: [1, 4]
