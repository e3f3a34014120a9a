items:
  house_key: {name: House key, description: "Black iron, as long as a hand. Its bow is worn bright.", weight: 10}
  stair_key: {name: Stair key, description: On a wooden tag marked DON'T.}
  crape: {name: Funeral crape, description: "Three yards, smelling of lavender.", weight: 10}
  ledger:
    name: Crake's ledger
    description: He could not help it. The wolfsbane is entered under Sundries.
    weight: 20
  sugar_loaf: {name: Sugar loaf, description: A hard cone in blue paper., cost: 15 gp, weight: 20}
  pear_sprig: {name: Sprig of pear blossom, description: It smells of out of doors.}
  virgin_comb: {name: Virgin comb, description: "White, unbroken and as big as a shield.", worth: 300 gp, weight: 100}
  brimstone_keg: {name: Keg of brimstone, description: Wrapped in a fleece and stencilled VANE., weight: 100}


  royal_jelly:
    name: Royal jelly
    kind: potion
    description: Sour white paste in a wax thimble. It heals 1d6+1 hit points, and takes down the swelling of stings.
    does: {uses: [{id: eat, aim: self, purpose: heal, effects: [{cure: [swollen]}, {heal: 1d6+1}]}]}
  uncapping_knife:
    like: dagger +1
    name: Uncapping knife
    description: A dagger +1 whose broad blade is always too hot to touch. Its blows count as fire.
    does: {types: [fire]}
  bellows:
    name: Smoking bellows
    kind: miscellaneous
    description: A tin spout on a kidskin bag, good for five puffs. Each puts 1d4 bees within 30' to sleep for 2 turns.
    does:
      charges: 5
      uses:
        - id: puff
          aim: group
          purpose: attack
          feet: 30
          count: 1d4
          victims: {tagged: [bee]}
          effects: [{inflict: asleep, lasts: 2 turns}]
