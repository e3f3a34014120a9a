format: 1
description: Talkers who replace their dead.
like: diplomat
town: [visit_temple, recruit, hire, shop]
exploring: [heal, divine, spike_doors, {do: go_home, if: party_hp < 50%}]
meeting: [{do: parley, if: can_talk}, {do: wait, if: uncertain}, attack]
battle: [throw_food, hold_doorway, strike, shoot, close]
