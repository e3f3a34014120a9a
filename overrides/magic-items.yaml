# What magic items do. One with no `does` is left to the referee.
magic_items:
  armour_plus_1: {does: {forms: &suit {leather: 2, chainmail: 4, plate_mail: 2}, plus: 1}}
  armour_plus_2: {does: {forms: *suit, plus: 2}}
  armour_plus_3: {does: {forms: *suit, plus: 3}}
  cursed_armour_minus_1: {does: {forms: *suit, plus: -1, cursed: true}}
  cursed_armour_minus_2: {does: {forms: *suit, plus: -2, cursed: true}}
  shield_plus_1: {does: {forms: {shield: 1}, plus: 1}}
  shield_plus_2: {does: {forms: {shield: 1}, plus: 2}}
  shield_plus_3: {does: {forms: {shield: 1}, plus: 3}}
  cursed_shield_minus_2: {does: {forms: {shield: 1}, plus: -2, cursed: true}}

  sword_plus_1: {does: {forms: {sword: 1}, plus: 1}}
  sword_plus_2: {does: {forms: {sword: 1}, plus: 2}}
  sword_plus_3: {does: {forms: {sword: 1}, plus: 3}}
  sword_minus_1_cursed: {does: {forms: {sword: 1}, plus: -1, cursed: true}}
  sword_minus_2_cursed: {does: {forms: {sword: 1}, plus: -2, cursed: true}}
  dagger_plus_1: {does: {forms: {dagger: 1}, plus: 1}}
  mace_plus_1: {does: {forms: {mace: 1}, plus: 1}}
  mace_plus_2: {does: {forms: {mace: 1}, plus: 2}}
  mace_plus_3: {does: {forms: {mace: 1}, plus: 3}}
  spear_plus_1: {does: {forms: {spear: 1}, plus: 1}}
  spear_plus_2: {does: {forms: {spear: 1}, plus: 2}}
  spear_plus_3: {does: {forms: {spear: 1}, plus: 3}}
  war_hammer_plus_1: {does: {forms: {war_hammer: 1}, plus: 1}}
  war_hammer_plus_2: {does: {forms: {war_hammer: 1}, plus: 2}}

  scroll_of_1_spell: {does: {spells: 1}}
  scroll_of_2_spells: {does: {spells: 2}}
  scroll_of_3_spells: {does: {spells: 3}}
  scroll_of_5_spells: {does: {spells: 5}}
  scroll_of_7_spells: {does: {spells: 7}}

  potion_of_healing: {does: {use: {id: drink, aim: self, purpose: heal, effects: [{heal: 1d6+1}]}}}
  potion_of_invisibility: {does: {use: {id: drink, aim: self, effects: [{inflict: invisible}]}}}
  potion_of_poison: {does: {use: {id: drink, aim: self, effects: [{save: death, against: poison, failed: [{slay: poison}]}]}}}

  staff_of_healing:
    does:
      users: [divine]
      tireless: true
      use:
        id: touch
        aim: creature
        purpose: heal
        victims: {not_under: staff_healed}
        effects: [{heal: 1d6+1}, {inflict: staff_healed, lasts: 1 day}]
  wand_of_cold:
    does:
      use:
        id: blast
        aim: group
        purpose: attack
        feet: 60
        span: 60
        cone: true
        effects:
          - save: wands
            magical: true
            failed: [{damage: 6d6, types: [magic, cold], destroys: true}]
            passed: [{damage: 6d6, types: [magic, cold], destroys: true, halved: true}]
  wand_of_fire_balls:
    does:
      use:
        id: blast
        aim: group
        purpose: attack
        feet: 240
        span: 40
        effects:
          - save: wands
            magical: true
            failed: [{damage: 6d6, types: [magic, fire], destroys: true}]
            passed: [{damage: 6d6, types: [magic, fire], destroys: true, halved: true}]

  # The table and the page give these different names.
  ring_of_control_animals: {see: Ring of Controlling Animals, aliases: [Ring of Controlling Animals]}
  ring_of_control_humans: {see: Ring of Controlling Humans, aliases: [Ring of Controlling Humans]}
  ring_of_control_plants: {see: Ring of Controlling Plants, aliases: [Ring of Controlling Plants]}
  ring_of_protection_plus_1:
    see: Ring of Protection
    aliases: [Ring of Protection]
    does: {worn: {modifiers: {ac: 1, saves: 1}}}
  ring_of_protection_plus_1_5_radius: {see: "Ring of Protection, 5’ Radius", aliases: ["Ring of Protection, 5’ Radius"]}
