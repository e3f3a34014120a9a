description: Takes fair fights, and goes home when it is half spent.
town:
  - visit_temple
  - {do: give_up, if: alive < 50%}
  - shop
exploring:
  - {do: cure, if: afflicted}
  - {do: heal, if: worst_hp < 60%}
  - {do: drink, if: worst_hp < 34%}
  - equip
  - {do: regroup, if: worst_hp < 60%}
  - {do: go_home, if: party_hp < 60%}
  - {do: go_home, if: deaths > 1}
  - listen
  - check_chests
  - {do: search_for_traps, if: traps > 1}
  - search_dead_ends
  - search_rooms
meeting:
  - {do: attack, if: stuck and at_home}
  - {do: leave, if: cannot_hurt}
  - {do: leave, if: threat > 200% and not foes_surprised}
  - {do: attack, if: wanted and not at_home}
  - {do: leave, if: wandering and not hostile}
  - {do: leave, if: peaceful}
  - {do: parley, if: threat > 75% and not foes_surprised and not foes_undead}
  - attack
battle:
  - {do: retreat, if: threat > 200% and faster}
  - {do: turn_undead, if: foes_undead}
  - {do: cast, if: threat >= 50%}
  - {do: cast, if: cannot_hurt}
  - {do: use_item, if: threat > 100%}
  - {do: use_item, if: cannot_hurt}
  - {do: burn, if: cannot_hurt}
  - {do: retreat, if: cannot_hurt}
  - {do: retreat, if: threat > 300% and not caught}
  - {do: burn, if: foes_regenerate}
  - {do: cure, if: afflicted and not in_front}
  - {do: heal, if: worst_hp < 34% and threat > 50%}
  - {do: drink, if: own_hp < 34% and worst_hp < 34%}
  - {do: ward, if: threat > 100% and distance > 30}
  - {do: burn, if: threat > 100% and not in_front}
  - {do: back_stab, if: foes_surprised}
  - strike
  - {do: shoot, if: not in_front}
  - {do: shoot, if: distance > 60}
  - close
  - shoot
