# The dice and numbers of the engine's procedures, which the SRD gives in prose. docs/rules.md explains the readings.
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

  exploring:
    square_feet: 10
    familiar_pace: 3
    most_load: 1600
    rest_every: 6
    fatigue: fatigued
    natural_healing: 1d3
    kindling: 2-in-6
    trap_springs: 2-in-6
    fall_damage: 1d6
    skills: {listen: 1-in-6, secret_doors: 1-in-6, room_traps: 1-in-6}
    wandering_chance: 1-in-6
    wandering_every: 2
    wandering_noise: 1
    wandering_at_rest: -1

  encounters:
    surprise: 2-in-6
    surprise_in_the_dark: 3-in-6
    distance: 2d6 × 10
    reaction: 2d6
    pursuit_rounds: 30
    exhaustion: exhausted
    exhaustion_rest: 3

  battle:
    attack: {dice: 1d20, always: 20, never: 1, needs_at_least: 2, needs_at_most: 20}
    save: {dice: 1d20}
    morale: {dice: 2d6, under: true}
    initiative: 1d6
    unarmed: 1d2
    flat_damage: 1d6
    least_damage: 1
    reach: 5
    pace_divisor: 3
    abreast_in_room: 3
    abreast_in_corridor: 2
    out_of_sight: 120
    retreat_exposure: 2
    fearless_morale: 12
    craven_morale: 2
    usual_morale: 7

  saves:
    - {id: death, name: Death, aliases: [poison]}
    - {id: wands, name: Wands}
    - {id: paralysis, name: Paralysis, aliases: [petrify, petrification]}
    - {id: breath, name: Breath, aliases: [breath attacks, breath weapon, dragon breath]}
    - {id: spells, name: Spells, aliases: [rods, staves]}

  standard_coin: gp
  treasure_tiers: [1, 4]

conditions:
  - {id: fatigued, name: Fatigued, mechanics: {modifiers: {attack: -1, damage: -1}}}
  - {id: exhausted, name: Exhausted, mechanics: {modifiers: {attack: -2, damage: -2, ac: -2}}}
  - {id: paralysed, name: Paralysed, mechanics: {prevents: [acting, moving, defending]}}
  - {id: asleep, name: Asleep, mechanics: {prevents: [acting, moving, defending]}}
  - {id: torchlight, name: Torchlight, mechanics: {light: 30, flame: true}}
  - {id: lamplight, name: Lamplight, mechanics: {light: 30, flame: true}}
