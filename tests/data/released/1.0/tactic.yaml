format: 1
description: Archers who hate the undead.
like: standard
town: [visit_temple, {do: give_up, if: alive < 50%}, shop]
meeting: [{do: leave, if: at_home and peaceful}, attack]
battle:
  - {do: retreat, if: party_hp < 40% and faster}
  - {do: turn_undead, if: foes_undead}
  - {do: cast, if: foes > 3 and not foes_undead}
  - strike
  - shoot
  - close
