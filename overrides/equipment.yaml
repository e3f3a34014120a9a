# What the equipment pages say only in prose, and other names that items go by.
equipment:
  leather: {bulk: Light armour, material: leather, aliases: [leather armour]}
  chainmail: {bulk: Heavy armour, material: metal, aliases: [chain, chain armour, chainmail armour]}
  plate_mail: {bulk: Heavy armour, material: metal, aliases: [plate, plate armour, plate mail armour]}
  rope: {length: 50}
  pole: {length: 10}
  crossbow_bolts: {aliases: [bolts, quarrels]}
  shield: &metal {material: metal}
  battle_axe: *metal
  dagger: *metal
  hand_axe: *metal
  mace: *metal
  pole_arm: *metal
  short_sword: *metal
  spear: *metal
  sword: *metal
  two_handed_sword: *metal
  war_hammer: *metal
  club: &wood {material: wood}
  javelin: *wood
  lance: *wood
  staff: *wood
  silver_dagger: {damage_types: [silver], material: metal}
  silver_tipped_arrow: {damage_types: [silver], aliases: [silver arrow]}
  long_bow: &bow {fires: [arrows, silver_tipped_arrow], material: wood}
  short_bow: *bow
  crossbow: {fires: [crossbow_bolts], material: wood}
  sling: {fires: [sling_stones], material: leather}
  holy_water: {damage_types: [holy], bane: undead}
  oil:
    damage_types: [fire]
    aliases: [flask of oil, oil flask]
    pool: {condition: burning_oil, lasts: 1 turn, burns: oil}
  torch:
    damage_types: [fire]
    light: {condition: torchlight, lasts: 6 turns, burns: torch}
    use:
      id: burn
      aim: creature
      touch: true
      effects:
        - only: {under: [slimed]}
          then: [{damage: 1d2, types: [fire]}, {cure: [slimed]}]
          otherwise: [{damage: 1d4, types: [fire]}]
  wolfsbane:
    use:
      id: strike
      aim: creature
      purpose: attack
      touch: true
      victims: {tagged: [shuns_wolfsbane]}
      effects: [{save: death, failed: [{inflict: afraid}]}]
  lantern:
    light: {condition: lamplight, lasts: 24 turns, burns: oil}
  tinder_box: {roles: [igniter]}
  thieves_tools: {roles: [lockpicks]}
  iron_spikes: {roles: [wedge], aliases: [spikes]}
  rations_iron: {roles: [food]}
  rations_standard: {roles: [food], aliases: [rations]}
  waterskin: {roles: [water]}
