# What the equipment pages say only in prose, and other names that items go by.
equipment:
  leather: {bulk: Light armour, aliases: [leather armour]}
  chainmail: {bulk: Heavy armour, aliases: [chain]}
  plate_mail: {bulk: Heavy armour, aliases: [plate]}
  silver_dagger: {damage_types: [silver]}
  silver_tipped_arrow: {damage_types: [silver], aliases: [silver arrow]}
  long_bow: &bow {fires: [arrows, silver_tipped_arrow]}
  short_bow: *bow
  crossbow: {fires: [crossbow_bolts]}
  sling: {fires: [sling_stones]}
  holy_water: {damage_types: [holy], bane: undead}
  oil:
    damage_types: [fire]
    aliases: [flask of oil, oil flask]
    pool: {condition: burning_oil, lasts: 1 turn, burns: oil}
  torch:
    damage_types: [fire]
    light: {condition: torchlight, lasts: 6 turns, burns: torch}
  lantern:
    light: {condition: lamplight, lasts: 24 turns, burns: oil}
  tinder_box: {roles: [igniter]}
  thieves_tools: {roles: [lockpicks]}
  iron_spikes: {roles: [wedge], aliases: [spikes]}
  rations_iron: {roles: [food]}
  rations_standard: {roles: [food], aliases: [rations]}
  waterskin: {roles: [water]}
