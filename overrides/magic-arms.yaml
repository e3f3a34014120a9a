# What magic armour, swords and other weapons do.
magic_items:
  armour_plus_1: {does: {forms: &suit {leather: 2, chainmail: 4, plate_mail: 2}, plus: 1}}
  armour_plus_2: {does: {forms: *suit, plus: 2}}
  armour_plus_3: {does: {forms: *suit, plus: 3}}
  cursed_armour_minus_1: {does: {forms: *suit, plus: -1, cursed: true}}
  cursed_armour_minus_2: {does: {forms: *suit, plus: -2, cursed: true}}
  cursed_armour_ac_9: {does: {forms: *suit, ac: 9, cursed: true}}
  shield_plus_1: {does: {forms: {shield: 1}, plus: 1}}
  shield_plus_2: {does: {forms: {shield: 1}, plus: 2}}
  shield_plus_3: {does: {forms: {shield: 1}, plus: 3}}
  cursed_shield_minus_2: {does: {forms: {shield: 1}, plus: -2, cursed: true}}
  cursed_shield_ac_9: {does: {forms: {shield: 1}, ac: 9, cursed: true}}

  sword_plus_1: {does: {forms: &sword {sword: 1}, plus: 1}}
  sword_plus_2: {does: {forms: *sword, plus: 2}}
  sword_plus_3: {does: {forms: *sword, plus: 3}}
  sword_minus_1_cursed: {does: {forms: *sword, plus: -1, cursed: true}}
  sword_minus_2_cursed: {does: {forms: *sword, plus: -2, cursed: true}}
  sword_plus_1_plus_2_vs_lycanthropes: {does: {forms: *sword, plus: 1, banes: [{against: {tagged: [lycanthrope]}, plus: 2}]}}
  sword_plus_1_plus_2_vs_spell_users:
    does: {forms: *sword, plus: 1, banes: [{against: {tagged: [arcane_caster, divine_caster]}, plus: 2}]}
  sword_plus_1_plus_3_vs_dragons: {does: {forms: *sword, plus: 1, banes: [{against: {tagged: [dragon]}, plus: 3}]}}
  sword_plus_1_plus_3_vs_enchanted_creatures: {does: {forms: *sword, plus: 1, banes: [{against: {tagged: [enchanted]}, plus: 3}]}}
  sword_plus_1_plus_3_vs_regenerating_creatures: {does: {forms: *sword, plus: 1, banes: [{against: {tagged: [regenerating]}, plus: 3}]}}
  sword_plus_1_plus_3_vs_undead: {does: {forms: *sword, plus: 1, banes: [{against: {tagged: [undead]}, plus: 3}]}}
  sword_plus_1_energy_drain: {does: {forms: *sword, plus: 1, on_hit: [{drain: 1}], charges: 1d4+4}}
  sword_plus_1_flaming:
    does:
      forms: *sword
      plus: 1
      types: [fire]
      worn: {light: 30, flame: true}
      banes: [{against: {tagged: [troll, bird]}, plus: 2}, {against: {tagged: [plant, undead]}, plus: 3}]
  sword_plus_1_light: {does: {forms: *sword, plus: 1, worn: {light: 30}}}
  sword_plus_1_locate_objects:
    does: {forms: *sword, plus: 1, uses: [{id: locate, aim: self, feet: 120, limit: {times: 1, per: 1 day}, effects: [{detect: objects}]}]}
  sword_plus_1_wishes: {referee: a wish can be for anything, does: {forms: *sword, plus: 1, uses: [{id: wish}]}}
  sword_plus_2_charm_person: {does: {forms: *sword, plus: 2, uses: [{id: charm, spell: charm_person, limit: {times: 3, per: 7 days}}]}}

  arrows_plus_1: {does: {forms: {arrows: 1}, plus: 1, charges: 2d6}}
  arrows_plus_2: {does: {forms: {arrows: 1}, plus: 2, charges: 1d6}}
  crossbow_bolts_plus_1: {does: {forms: {crossbow_bolts: 1}, plus: 1, charges: 2d6}}
  crossbow_bolts_plus_2: {does: {forms: {crossbow_bolts: 1}, plus: 2, charges: 1d6}}
  axe_plus_1: {does: {forms: &axe {battle_axe: 1, hand_axe: 1}, plus: 1}}
  axe_plus_2: {does: {forms: *axe, plus: 2}}
  bow_plus_1: {does: {forms: {long_bow: 1, short_bow: 1}, plus: 1}}
  dagger_plus_1: {does: {forms: {dagger: 1}, plus: 1}}
  dagger_plus_2_plus_3_vs_orcs_goblins_and_kobolds: {does: {forms: {dagger: 1}, plus: 2, banes: [{against: {tagged: [goblinoid]}, plus: 3}]}}
  mace_plus_1: {does: {forms: {mace: 1}, plus: 1}}
  mace_plus_2: {does: {forms: {mace: 1}, plus: 2}}
  mace_plus_3: {does: {forms: {mace: 1}, plus: 3}}
  sling_plus_1: {does: {forms: {sling: 1}, plus: 1}}
  spear_plus_1: {does: {forms: {spear: 1}, plus: 1}}
  spear_plus_2: {does: {forms: {spear: 1}, plus: 2}}
  spear_plus_3: {does: {forms: {spear: 1}, plus: 3}}
  war_hammer_plus_1: {does: {forms: {war_hammer: 1}, plus: 1}}
  war_hammer_plus_2: {does: {forms: {war_hammer: 1}, plus: 2}}
  war_hammer_plus_3_dwarven_thrower: {does: {forms: {war_hammer: 1}, plus: 3, thrown: {feet: 60, by: dwarf}}}

# What a sentient sword does when it is called on. One with no entry is left to the referee.
sword_powers:
  detect_evil_or_good: {use: {id: detect_evil_or_good, aim: self, feet: 20, effects: [{detect: ill_will}]}}
  detect_gems: {use: {id: detect_gems, aim: self, feet: 60, effects: [{detect: stones}]}}
  detect_magic: {use: {id: detect_magic, aim: self, feet: 20, limit: &thrice {times: 3, per: 1 day}, effects: [{detect: enchantments}]}}
  detect_metals: {use: {id: detect_metals, aim: self, feet: 60, effects: [{detect: metal}]}}
  detect_shifting_architecture: {use: {id: detect_shifting_architecture, aim: self, feet: 10, effects: [{detect: tricks}]}}
  detect_slopes: {use: {id: detect_slopes, aim: self, feet: 10, effects: [{detect: tricks}]}}
  detect_traps: {use: {id: detect_traps, aim: self, feet: 10, limit: *thrice, effects: [{detect: traps}]}}
  locate_secret_doors: {use: {id: locate_secret_doors, aim: self, feet: 10, limit: *thrice, effects: [{detect: secret_doors}]}}
  clairaudience: {use: {id: clairaudience, aim: self, feet: 60, limit: *thrice, effects: [{detect: minds}]}}
  clairvoyance: {use: {id: clairvoyance, aim: self, feet: 60, limit: *thrice, effects: [{detect: creatures}]}}
  esp: {use: {id: esp, aim: self, feet: 60, limit: *thrice, effects: [{detect: minds}]}}
  telepathy: {use: {id: telepathy, aim: self, feet: 60, limit: *thrice, effects: [{detect: minds}]}}
  extra_damage: {use: {id: extra_damage, aim: self, limit: *thrice, effects: [{inflict: titanic, lasts: 1d10 rounds}]}}
  flying: {use: {id: flying, aim: self, limit: *thrice, effects: [{inflict: flying, lasts: 3 turns}]}}
  levitation: {use: {id: levitation, aim: self, limit: *thrice, effects: [{inflict: levitating, lasts: 3 turns}]}}
  healing:
    readings: [7 rounds]  # so that it is still at work as the sixth one ends
    use: {id: healing, aim: self, purpose: heal, limit: {times: 1, per: 1 day}, effects: [{inflict: knitting, lasts: 7 rounds}]}
  see_invisible_objects: {use: {id: see_invisible_objects, aim: self, feet: 20, effects: [{detect: objects}]}}
  illusion: {use: {id: illusion, spell: phantasmal_force, limit: *thrice}}
  telekinesis: {use: {id: telekinesis, spell: telekinesis, limit: *thrice}}
  teleportation: {use: {id: rescue, spell: teleport, limit: *thrice}}
  x_ray_vision:
    use: {id: x_ray_vision, aim: self, feet: 10, limit: {times: 1, per: 1 turn}, effects: [{detect: traps}, {detect: secret_doors}]}
