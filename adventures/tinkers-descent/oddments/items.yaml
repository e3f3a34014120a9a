items:
  # A rune works once, and wakes again on the next stairs.
  rune_of_frost:
    kind: rune
    description: Cold bursts on a spot within 60’, for 2d6 damage to all within 10’ of it.
    does:
      charges: 1
      recharges: stairs
      uses: [{id: read, aim: group, purpose: attack, feet: 60, span: 20, effects: [{damage: 2d6, types: [magic, cold]}]}]
  rune_of_haste:
    kind: rune
    description: The reader moves and strikes twice as fast for 6 rounds.
    does: {charges: 1, recharges: stairs, uses: [{id: read, aim: self, effects: [{inflict: quickened, lasts: 6 rounds}]}]}
  rune_of_stone:
    kind: rune
    description: The reader's skin is stone, for 3 better AC, until the next stairs.
    does: {charges: 1, recharges: stairs, uses: [{id: read, aim: self, effects: [{inflict: stone_skinned}]}]}
  rune_of_judgement:
    kind: rune
    description: Each foe in sight bursts when it is slain, for 1d6 damage to three of its fellows.
    does: {charges: 1, recharges: stairs, uses: [{id: read, aim: group, purpose: attack, feet: 60, effects: [{inflict: judged, lasts: 1 turn}]}]}
  rune_of_escape:
    kind: rune
    description: The reader is whisked out of the melee.
    does: {charges: 1, recharges: stairs, uses: [{id: read, aim: self, effects: [{cure: [held, entangled]}, {displace: away}]}]}

  # A pickup works as it is taken, and is gone.
  red_coin:
    kind: pickup
    description: It melts in the hand, and heals 1d6 hit points.
    does: {on_pickup: [{heal: 1d6}]}
  blue_coin:
    kind: pickup
    description: It rings once, and its finder is blessed for 6 turns.
    does: {on_pickup: [{inflict: blessed, lasts: 6 turns}]}

  wand_of_digging:
    kind: wand
    description: It bores a lasting tunnel through as much as 30’ of rock.
    does: {charges: 1d4+1, uses: [{id: dig, aim: wall, effects: [{dig: 30}]}]}
  wand_of_swapping:
    kind: wand
    description: Its wielder changes places with a creature within 60’.
    does: {uses: [{id: swap, aim: creature, feet: 60, effects: [{displace: swap}]}]}
  wand_of_shifting:
    kind: wand
    description: A creature within 60’ that fails a save versus wands takes a beast's shape for a turn. It is most often a rat's.
    does:
      uses:
        - id: shift
          aim: creature
          purpose: attack
          feet: 60
          victims: {untagged: [shifted]}
          lasts: 1 turn
          effects:
            - save: wands
              magical: true
              failed: [{roll: 1d6, results: [{up_to: 5, effects: [{inflict: rat_shaped}]}, {up_to: 6, effects: [{inflict: ape_shaped}]}]}]

  marrow_bone:
    type: gear
    cost: 2
    description: Thrown to an animal, it has an even chance of making a helper of it. No hound refuses one.
    thrown:
      - only: {tagged: [hound]}
        then: [{sway: helper}]
        otherwise: [{only: {tagged: [animal], most_hit_dice: 3}, chance: 1-in-2, then: [{sway: helper}]}]
  tin_of_polish:
    kind: potion
    description: It takes three blows' worth of rust off a suit of armour.
    does: {uses: [{id: rub, aim: self, effects: [{cure: [corroded, corroded, corroded]}]}]}
  ring_of_oiling:
    kind: ring
    description: Its wearer's armour never rusts.
    does: {worn: {immune: [corroded]}}
  pike:
    like: pole arm
    cost: 9
    description: On the grid, it strikes from the second rank.
    worn: {long_reach: 10}
