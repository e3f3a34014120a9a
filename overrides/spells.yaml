# What spells do. A spell with no entry is left to the referee, and so is a use with no effects.
spells:
  anti_magic_shell:
    uses: [{id: cast, aim: self, effects: [{inflict: shelled}]}]

  continual_light_c:
    uses:
      - {id: light, aim: creature, effects: [{inflict: lasting_daylight}]}
      - &blind {id: blind, aim: creature, purpose: attack, effects: [{save: spells, magical: true, failed: [{inflict: blind}]}]}
      - {id: cancel, aim: creature, effects: [{cure: [lasting_darkness]}]}
    reversed:
      - {id: darkness, aim: creature, effects: [{inflict: lasting_darkness}]}
      - *blind
      - {id: cancel, aim: creature, effects: [{cure: [lasting_daylight]}]}

  cure_disease:
    uses:
      - {id: cure, aim: creature, effects: [{cure: [diseased]}]}
      - {id: kill_slime}

  cure_light_wounds:
    uses:
      - {id: heal, aim: creature, purpose: heal, victims: &living {untagged: undead}, effects: [{heal: 1d6+1}]}
      - {id: cure_paralysis, aim: creature, effects: [{cure: [paralysed]}]}
    reversed: [{id: harm, aim: creature, purpose: attack, touch: true, effects: [{damage: 1d6+1, types: [magic]}]}]

  cure_serious_wounds:
    uses: [{id: heal, aim: creature, purpose: heal, victims: *living, effects: [{heal: 2d6+2}]}]
    reversed: [{id: harm, aim: creature, purpose: attack, touch: true, effects: [{damage: 2d6+2, types: [magic]}]}]

  fire_ball:
    uses:
      - id: cast
        aim: group
        purpose: attack
        span: 40
        effects:
          - save: spells
            magical: true
            failed: [{damage: 1d6, per_level: true, types: [magic, fire], destroys: true}]
            passed: [{damage: 1d6, per_level: true, types: [magic, fire], destroys: true, halved: true}]

  hold_person_c:
    uses:
      - id: group
        aim: group
        purpose: attack
        victims: &person {tagged: person, untagged: undead}
        count: 1d4
        effects: [{save: spells, magical: true, failed: [{inflict: paralysed}]}]
      - id: individual
        aim: creature
        purpose: attack
        victims: *person
        effects: [{save: spells, magical: true, modifier: -2, failed: [{inflict: paralysed}]}]

  invisibility:
    uses:
      - {id: creature, aim: creature, effects: [{inflict: invisible}]}
      - {id: object}

  light_c: &light
    uses:
      - {id: light, aim: creature, effects: [{inflict: magic_light}]}
      - *blind
      - {id: cancel, aim: creature, effects: [{cure: [magic_darkness]}]}
    reversed:
      - {id: darkness, aim: creature, effects: [{inflict: magic_darkness}]}
      - *blind
      - {id: cancel, aim: creature, effects: [{cure: [magic_light]}]}
  light_mu: *light

  lightning_bolt:
    uses:
      - id: cast
        aim: group
        purpose: attack
        span: 60
        effects:
          - save: spells
            magical: true
            failed: [{damage: 1d6, per_level: true, types: [magic, lightning], destroys: true}]
            passed: [{damage: 1d6, per_level: true, types: [magic, lightning], destroys: true, halved: true}]

  magic_missile:
    uses:
      - {id: cast, aim: creature, purpose: attack, more_targets: 2, every: 5, effects: [{damage: 1d6+1, types: [magic]}]}

  neutralize_poison:
    uses:
      - {id: character, aim: creature, effects: [{revive: 10 rounds, of: poison}]}
      - {id: item}

  raise_dead:
    uses:
      - id: restore_life
        aim: creature
        effects: [{revive: 0 days, each_level: 4, above: 7, then: [{inflict: weakened, lasts: 14 days}]}]
      - id: destroy_undead
        aim: creature
        purpose: attack
        victims: {tagged: undead}
        effects: [{save: spells, magical: true, failed: [{slay: destruction}]}]
    reversed: [{id: slay, aim: creature, purpose: attack, effects: [{save: death, magical: true, failed: [{slay: death_ray}]}]}]

  remove_curse_c:
    uses: [{id: lift, aim: creature, effects: [{lift: curses}]}]

  silence_15_radius:
    uses:
      - {id: area, aim: square, effects: [{linger: hush}]}
      - id: creature
        aim: creature
        effects: [{save: spells, magical: true, failed: [{inflict: silenced}], passed: [{linger: hush}]}]

  sleep:
    uses:
      - id: group
        aim: group
        purpose: attack
        victims: {untagged: undead, most_hit_dice: 4}
        hit_dice: 2d8
        effects: [{inflict: asleep}]
      - id: individual
        aim: creature
        purpose: attack
        victims: {untagged: undead, least_hit_dice: 4.5, most_hit_dice: 4.5}
        effects: [{inflict: asleep}]

  web:
    uses:
      - {id: group, aim: group, purpose: attack, span: 10, effects: [{inflict: entangled, lasts: 2d4 turns}]}
      - {id: area, aim: square, effects: [{linger: webs}]}
