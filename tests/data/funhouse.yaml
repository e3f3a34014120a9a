# A little of everything within a few steps, with every optional rule switched, for random commands to blunder through.
format: 1
name: The Funhouse
rules:
  encumbrance: detailed
  xp_award_timing: immediate
  individual_initiative: true
  weapon_reload: true
  hd5_counts_as_magical: true
  deprivation_penalties: true
  variable_weapon_damage: false
  thac0_arithmetic: true
items:
  idol: {worth: 300 gp, weight: 200}
dungeons:
  house:
    travel: 1 day
    levels:
      1:
        map: |
          1.A.L.B.2
          ###.@S###
          3.$P.C+.4
        wandering: {chance: 2-in-6, table: [1d4 kobolds, 2 zombies, basic adventurers, {text: A laugh.}]}
        rooms:
          cloakroom: {at: 1, monsters: [2d4 goblins, 1 ogre], treasure: [type A, idol]}
          mirrors: {at: 2, monsters: [4 skeletons, 1 ghoul], trap: {damage: 1d6, affects: party}}
          closet: {at: 3, treasure: 3 random magic items, trap: {springs: open, kills: true, save: poison}}
          slide: {at: 4, trap: {move_to: cloakroom, chance: 100%}}
        doors:
          stiff: {at: A, stuck: true, trap: {inflicts: asleep for 1 turn}}
          barred: {at: B, locked: true}
        traps:
          pit: {at: P, fall: 10}
        features:
          lever: {at: L}
          slope: {at: S, trick: true}
          coffer: {at: C, treasure: [2000 cp, 2 gems], trap: {damage: 1d4}}
triggers:
  pull: {when: {used: lever}, repeat: true, do: [open: barred, spawn: 1d3 orcs, move_to: mirrors, give: oil]}
  slain: {when: {defeated: orc}, repeat: true, do: [coins: 10 gp]}
  blood: {when: {flag: power}, repeat: true, do: [spawn: 1 wolf, move_to: closet]}
quests:
  idolatry:
    stages:
      find: {objectives: {take: {when: {acquired: idol}}, cull: {when: {defeated: goblin}, count: 3, optional: true}}}
      home: {objectives: {back: {when: {entered: town}, if: {has: idol}}}}
    wins: true
