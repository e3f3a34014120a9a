items:
  seal: {name: The toll seal}
flags:
  bells: {name: Bells rung, start: 0, max: 3}
people:
  ferryman:
    name: The ferryman
    at: ferry
    stance: friendly
    hire: {fee: 5 gp, share: 50%}
    topics:
      tower: {ask: How do we get in?, says: Say nobody., do: [learn: password, {allies: 1 wolf, for: 1 day}]}
  clerk: {name: The clerk, like: doppelganger, at: cell, captive: true}
lore:
  password: {text: The door opens to nobody.}
  dragon: {text: A dragon keeps the toll., rumour: true, truth: false}
factions:
  wardens: {wants: Their wages.}
deeds:
  theft: {name: Took the seal, when: {acquired: seal}, standing: {wardens: -2}}
triggers:
  bell: {when: {every: 1 day}, do: [add: bells, {chance: 1-in-6, passed: [{plunder: barracks, to: strongroom}]}]}
  ambush: {before: {rest: any}, if: {with: clerk}, instead: [betray: clerk]}
quests:
  the_seal:
    objectives:
      bring_it: {when: {entered: town}, if: {has: seal}}
    fails: {died: ferryman}
    rewards: [end: free_river]
    wins: true
endings:
  free_river: {outcome: victory, text: No toll is ever paid again.}
  too_late: {when: {flag: bells, at_least: 3}, outcome: defeat, text: The toll is doubled.}
