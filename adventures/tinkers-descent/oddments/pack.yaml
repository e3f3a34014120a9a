# A roguelike's toys for B/X: runes, pickups, rust, shapeshifting, digging, swapping and helpers. It is all data.
format: 1
name: Oddments

rules:
  magic:
    item_kinds:
      rune: {guise: Carved pebble, handling: worked}
      pickup: {guise: Odd coin, handling: worked}

conditions:
  helper:
    name: A helper
    does: {traits: [allied], on_stairs: [{heal: 100}]}
  corroded: {name: In rusted armour, stacks: true, does: {modifiers: {ac: -1}}}
  stone_skinned: {does: {modifiers: {ac: 3}, on_stairs: [{cure: [stone_skinned]}]}}
  judged:
    name: Marked to burst
    does:
      powers: [{id: burst, when: slain, aim: friends, count: 3, effects: [{damage: 1d6, types: [magic]}]}]
  boar_shaped: {name: In a boar's shape, does: {form: {monster: boar}, tags: [shifted]}}
  ape_shaped: {name: In an ape's shape, does: {form: {monster: white ape}, tags: [shifted]}}
  rat_shaped: {name: In a rat's shape, does: {form: {monster: giant rat}, prevents: [casting], tags: [shifted]}}

tables:
  oddments:
    - {treasure: red coin, weight: 4}
    - {treasure: blue coin, weight: 2}
    - {treasure: 1d3 marrow bones, weight: 3}
    - {treasure: roll on runes, weight: 2}
    - {treasure: wand of digging}
    - {treasure: wand of swapping}
    - {treasure: wand of shifting}
    - {treasure: tin of polish, weight: 2}
  runes: [rune of frost, rune of haste, rune of stone, rune of judgement, rune of escape]
