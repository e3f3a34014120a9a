description: Talks first, spends magic early, and goes home after any hard fight.
town:
  - visit_temple
  - {do: give_up, if: alive < 60%}
  - shop
exploring:
  - {do: cure, if: afflicted}
  - {do: heal, if: worst_hp < 75%}
  - {do: drink, if: worst_hp < 25%}
  - equip
  - regroup
  - {do: go_home, if: party_hp < 80%}
  - {do: go_home, if: deaths > 0}
  - {do: go_home, if: spells_left < 34%}
  - listen
  - check_chests
  - {do: search_for_traps, if: traps > 0}
  - search_dead_ends
  - search_rooms
meeting:
  - {do: attack, if: stuck and at_home}
  - {do: leave, if: cannot_hurt}
  - {do: leave, if: threat > 150% and not foes_surprised}
  - {do: attack, if: wanted and not at_home}
  - {do: leave, if: wandering and not hostile}
  - {do: leave, if: wandering and faster}
  - {do: leave, if: peaceful}
  - {do: parley, if: not foes_surprised and not foes_undead}
  - attack
battle:
  - {do: retreat, if: threat > 150% and faster}
  - {do: turn_undead, if: foes_undead}
  - {do: cast, if: threat > 30%}
  - {do: cast, if: cannot_hurt}
  - {do: use_item, if: threat > 75%}
  - {do: use_item, if: cannot_hurt}
  - {do: burn, if: cannot_hurt}
  - {do: retreat, if: cannot_hurt}
  - {do: retreat, if: threat > 250% and not caught}
  - {do: burn, if: foes_regenerate}
  - {do: cure, if: afflicted and not in_front}
  - {do: heal, if: worst_hp < 50% and threat > 30%}
  - {do: drink, if: own_hp < 34% and worst_hp < 34%}
  - {do: ward, if: threat > 75% and distance > 30}
  - {do: burn, if: threat > 50% and not in_front}
  - {do: back_stab, if: foes_surprised}
  - strike
  - shoot
  - close
