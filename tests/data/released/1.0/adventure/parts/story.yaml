triggers:
  crank:
    when: {used: dynamo}
    if: {not: {effect: asleep}}
    do: [{set: power, to: 1}, {journal: The lamps brighten.}, {wait: 1 turn}]
    name: The dynamo
    refusal: Someone is asleep on it.
    notes: It runs for good.
  shut:
    when: {entered: throne}
    do: [{close: arch}, {give: 2 torches, who: each}]
  stir:
    when: {entered: mine, level: 2}
    if: {all: [{quest: ledger_hunt, is: active}, {flag: power, is: 1}]}
    do: [{spawn: 1 salt man, distance: 30}]

quests:
  ledger_hunt:
    giver: The foreman
    starts: {entered: mine}
    if: {not: {has: ledger}}
    offer: Find my ledger.
    success: The books balance.
    stages:
      search:
        objectives:
          find: {when: {acquired: ledger}, success: It is crusted shut.}
          regicide: {when: {defeated: salt king}, optional: true, reveal: {entered: throne}, reveal_if: {has: pick}}
        rewards: [{xp: 60, who: party}]
      report:
        offer: Take it home.
        objectives:
          home: {when: {entered: town}, if: {has: ledger}}
    rewards: [{coins: 10 gp, who: each}]
    wins: true
