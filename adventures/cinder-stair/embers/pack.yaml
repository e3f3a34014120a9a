# A world that is not B/X. Nothing misses: a blow does its die, less the target's armour die.
format: 1
name: Embers
replaces: all

attributes:
  brawn: {modifier: (score - 7) / 2}
  wits: {modifier: (score - 7) / 2}
  heart: {modifier: (score - 7) / 2}

rules:
  creation: {scores: 2d6, least_prime_requisite: 7, money: 2d6+40, recruits: [warden, delver, kindler, warden]}
  rounding: towards_zero
  damage_types: [fire, cold, blight]
  level_curve: 150 * level * (level - 1)
  saves:
    - {id: endure, name: Endure, usual: 8}
    - {id: dodge, name: Dodge, usual: 8}
  figures:
    armour_die: 0  # the sides of the die, which armour and hides add to
    grit: brawn_mod + level / 3
  bonuses:
    melee_damage: grit
    hit_points: heart_mod
    initiative: wits_mod / 2
  battle:
    attack: {automatic: true}
    soak: {die: armour_die}
    least_damage: 0
    save: {dice: 2d6, always: 12, never: 2, bonus: wits_mod}
  temple: [{id: mending, spell: mend, price: 10}]

conditions:
  smouldering: {does: {each_round: [{damage: 1, types: [fire]}], light: 10}}
  chilled: {does: {modifiers: {damage: -1}, disadvantage: [save]}}
  cracked: {name: Wearing cracked armour, does: {adds: {armour_die: -2}}}
  warmed: {does: {each_round: [{heal: 1}]}}
  warded: {does: {adds: {armour_die: 4}, advantage: [save]}}

words:
  events:
    combat.damage.glanced: "The blow rings off {target}."
