monsters:
  ash_rat: {hd: 1, hp: 1d4, attacks: 1 × bite (1d4), morale: 7, xp: 15}
  soot_imp:
    hd: 1
    hp: 1d6
    attacks: 1 × claw (1d4 + sparks)
    morale: 8
    xp: 25
    figures: {armour_die: 1}
    immune: [fire, smouldering]
    abilities:
      Sparks:
        text: Whoever it claws must dodge, or smoulder for 2 rounds.
        does: {on_hit: [{name: sparks, effects: [{save: dodge, failed: [{inflict: smouldering, lasts: 2 rounds}]}]}]}
  slag_beetle: {hd: 2, hp: 2d4, attacks: 1 × jaws (1d6), morale: 9, xp: 40, figures: {armour_die: 4}}
  rime_ghost:
    hd: 2
    hp: 2d6
    attacks: 1 × touch (1d6 + chill)
    morale: 12
    xp: 60
    abilities:
      Chill:
        text: Whoever it touches must endure, or be chilled for 3 turns.
        does: {on_hit: [{name: chill, effects: [{save: endure, failed: [{inflict: chilled, lasts: 3 turns}]}]}]}
  clinker_ogre:
    hd: 4
    hp: 4d4+6
    attacks: 1 × fist (1d10 + crack)
    morale: 10
    xp: 200
    figures: {armour_die: 4}
    abilities:
      Crack:
        text: Its fist cracks armour for a turn, unless the wearer dodges.
        does: {on_hit: [{name: crack, effects: [{save: dodge, failed: [{inflict: cracked, lasts: 1 turn}]}]}]}
