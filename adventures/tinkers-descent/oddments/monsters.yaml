monsters:
  brine_newt:
    description: A newt as long as a man, and always dripping.
    stats: AC 7, HD 2*, Att 1 × lick (1d3 + rust), MV 90’ (30’), ML 8
    abilities:
      Rust:
        text: Each hit on someone in armour makes their AC worse by 1, until it is polished.
        does: {on_hit: [{name: rust, effects: [{only: {armoured: true}, then: [{inflict: corroded}]}]}]}
    conduct: [{do: flee, if: own_hp < 30%}]
  changeling_hound:
    description: It looks like a dog, except from the corner of the eye.
    stats: AC 6, HD 2*, Att 1 × bite (1d6), MV 150’ (50’), ML 9
    tags: [animal, hound]
    abilities:
      Changeling:
        text: Each time that it kills, it has a 1-in-4 chance of becoming a boar or an ape for good.
        does:
          on_hit:
            - name: any
              effects:
                - only: {slain: true}
                  chance: 1-in-4
                  then:
                    - itself:
                        - only: {untagged: [shifted]}
                          then: [{chance: 1-in-2, then: [{inflict: boar_shaped}], otherwise: [{inflict: ape_shaped}]}]
  kobold_slinger:
    like: kobold
    attacks: 1 × knife (1d3) or 1 × sling (1d4)
    conduct: [{do: flee, if: alone}, keep_at_range]
