# The blossom. Each stage shows on every tree, and changes the hill. The last is the ending `petal_fall`.
triggers:
  pink_bud:
    name: Pink bud
    when: {after: 2 days}
    do:
      - journal: >-
          The buds show pink: six days are left. Grey threads hang from the rabbit holes on Skep Hill, and the hum
          has a rasp in it.
      - {terrain: dancing_boards, becomes: moth_silk}
      - {spawn: 2 wax worms, in: robbers_hole}
    notes: The worms are spreading from the west side of the comb.
  full_bloom:
    name: Full bloom
    when: {after: 4 days}
    do:
      - journal: >-
          The whole vale is white, and perfectly silent: four days are left. Skep Hill steams in the mornings, and the
          sheep will not lie down on it.
      - {terrain: vat, becomes: hot_wax}
      - open: thin_wall
    notes: The hive is running a fever. The vat melts, and so does the wall between the cocoons and the sickroom.
  first_petals:
    name: First petals
    when: {after: 6 days}
    do:
      - journal: Petals are coming down in ones and twos. Two days are left. The reeve has sent for a grindstone.
      - if: {not: {deed: burned_the_brood}}
        then:
          - journal: At dusk, several old women can be heard calling from the hill.
          - {spawn: 3 young moths, in: alighting_board}
    notes: The first cocoons hatch, unless they have been burned.
