# What monsters' abilities do. An ability with no entry here is left to the referee, and reports say so when they meet it.
abilities:
  - of: [Djinni (Lesser), Efreeti (Lesser), Elemental, Gargoyle, Golem, Salamander, Shadow, Spectre, Vampire]
    ability: Mundane damage immunity
    mechanics: {harmed_only_by: [magic]}
  - of: [Lycanthrope, Wraith]
    ability: Mundane damage immunity
    mechanics: {harmed_only_by: [silver, magic]}

  - of: [Ghoul, Mummy, Skeleton, Spectre, Vampire, Wight, Wraith, Zombie]
    ability: Undead
    mechanics: {immune: [poison, asleep]}

  - {of: [Zombie], ability: Guardians, mechanics: {stance: attacks}}
  - {of: [Zombie], ability: Initiative, mechanics: {initiative: last}}
  - {of: [Bugbear], ability: Surprise, mechanics: {surprises: 3-in-6}}

  - of: [Ghoul]
    ability: Paralysis
    mechanics:
      on_hit:
        - name: paralysis
          effects:
            - {save: paralysis, against: ghoul_touch, failed: [{inflict: paralysed, lasts: 2d4 turns}]}
  - of: [Carcass Crawler]
    ability: Paralysis
    mechanics:
      on_hit:
        - name: paralysis
          effects:
            - {save: paralysis, failed: [{inflict: paralysed, lasts: 2d4 turns}]}
  - of: ["Scorpion, Giant"]
    ability: Poison
    mechanics:
      on_hit:
        - name: poison
          effects:
            - {save: death, against: poison, failed: [{slay: poison}]}

  - {of: [Goblin], ability: Hoard, mechanics: {}}

  # These cannot change a delve.
  - {of: [Goblin], ability: Hate the sun}
  - {of: [Goblin], ability: Infravision}  # darkness never hinders a monster
  - {of: [Rat], ability: Attacking in water}
