name: Fenland
conditions:
  itching: {does: {modifiers: {attack: -2}}}
monsters:
  bog imp:
    abilities:
      itch: {does: {on_hit: [{name: itch, effects: [{save: poison, failed: [{inflict: itching, lasts: 1d4 turns}]}]}]}}
      reek: {flavour: true}
spells:
  leech_bolt:
    uses: [{id: fling, aim: creature, purpose: attack, effects: [{damage: 1d6}]}]
