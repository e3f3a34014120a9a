# What the equipment pages say only in prose, and other names that items go by.
equipment:
  leather: {bulk: Light armour, aliases: [leather armour]}
  chainmail: {bulk: Heavy armour, aliases: [chain]}
  plate_mail: {bulk: Heavy armour, aliases: [plate]}
  silver_dagger: {damage_types: [silver]}
  holy_water: {damage_types: [holy]}
  oil: {damage_types: [fire], aliases: [flask of oil, oil flask]}
  torch:
    damage_types: [fire]
    light: {condition: torchlight, lasts: 6 turns, burns: torch}
  lantern:
    light: {condition: lamplight, lasts: 24 turns, burns: oil}
  tinder_box: {roles: [igniter]}
  thieves_tools: {roles: [lockpicks]}
