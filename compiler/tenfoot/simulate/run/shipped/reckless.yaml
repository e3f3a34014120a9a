description: Kicks in every door, attacks whatever is behind it, and presses on until it is nearly dead.
town:
  - visit_temple
  - shop
exploring:
  - {do: cure, if: afflicted}
  - {do: heal, if: worst_hp < 34%}
  - {do: drink, if: worst_hp < 50%}
  - equip
  - {do: go_home, if: party_hp < 20%}
  - search_dead_ends
battle:
  - {do: turn_undead, if: foes_undead}
  - cast
  - {do: use_item, if: threat > 50%}
  - {do: burn, if: cannot_hurt}
  - {do: retreat, if: cannot_hurt}
  - {do: burn, if: foes_regenerate}
  - {do: back_stab, if: foes_surprised}
  - strike
  - close
  - shoot
