format: 1
name: The Salt Mine
description: The miners broke into something older.
notes: It was a tomb first.
hooks: [The foreman wants his ledger back.]
include: [parts/galleries.yaml, parts/story.yaml]
packs: vermin
party: {levels: 2-3, size: 6}
town: {name: Brinewick, description: White with dust., services: [An inn, A chapel]}
rules: {hp_reroll_at_first_level: yes, encumbrance: basic, distance_from_map: true}

monsters:
  salt_man: AC 6 [13], HD 1 (4hp), Att 1 × weapon (1d6), THAC0 19 [0], MV 120' (40'), SV D12 W13 P14 B15 S16 (1), ML 8, AL Chaotic, XP 10
  salt_king:
    like: salt man
    hd: 3
    hp: 14
    abilities: {Crust: {text: Water pains him., flavour: true}}
    immune: [fire]
    tags: [undead]
  pit_pony:
    stats: |
      | Armour Class | 7 [12] |
      | --- | --- |
      | Hit Dice | 2 (9hp) |
      | Attacks | 1 × kick (1d4) |

      - **Blind:** It finds its way by ear.
    abilities: {Blind: {does: {immune: [blind]}}}
    alignment: Neutral
    movement: 90
    saves: F1
    appearing: 1d2
    treasure_type: P

items:
  ledger: {name: Foreman's ledger, weight: 20}
  token: {cost: 2 gp, lot: 2}
  crown: {name: Salt crown, worth: 300 gp, weight: 30}
  pick: {like: war hammer, damage: 1d8, damage_types: [silver], qualities: [melee, two_handed], cost: 9}
  apron: {like: leather, ac: 6}
  lid: {like: shield, ac_bonus: 2}
  brine_blade: {like: sword +1, description: Always wet.}

tables:
  pockets:
    - {treasure: [2d6 sp, 1 gem], weight: 3}
    - {treasure: none}
  rumours: [The foreman lies., {text: The ponies are blind., weight: 2}]

dungeons:
  mine:
    name: The Mine
    description: A hole in a white hill.
    notes: Iron rusts here.
    travel: 3 turns
    levels:
      1:
        name: The Head
        lit: true
        notes: Play up the thirst.
        map: |
          ##############
          #...#...#....#
          @.1.+.2.A.3.>#
          #.L.#.P.#....#
          ##'###$#######
          ##C###4#######
        wandering: {chance: 10%, every: 3 turns, table: [1d2 cave beetles, {text: A pick rings., weight: 2}, basic adventurers]}
        rooms:
          office: {at: 1, label: 1a, treasure: [token, apron, lid], notes: The stove is warm.}
          stable: {at: 2, monsters: 1 pit pony, stance: friendly, aware: true, alignment: neutral}
          shaft: {at: 3, monsters: roll on crawlers, distance: 20, peaceful_if: {has: crown}, treasure: [2 rolls on pockets, unguarded]}
          nook:
            at: 4
            treasure: [silver cup worth 40 gp weighing 5, 1 random potion, type P]
            trap: &darts {springs: open, damage: 1d2, volley: 1d3, save: breath, save_bonus: 2, on_save: half}
        doors:
          turnstile:  # tenfoot: allow soft-lock
            at: A
            requires: {any: [{has: token, consume: true}, {flag: power, is: 1}]}
            each_time: true
            refusal: It wants a token.
            success: It clicks round.
        links:
          slide: {at: C, kind: chute, to: {level: 2, x: 0, y: 0}}  # tenfoot: allow soft-lock
        traps:
          hole: {at: P, fall: 10, chance: 1-in-6, name: Rotten boards}
        features:
          dynamo: {at: L}
          desk: {at: office, treasure: [20 gp], trap: {<<: *darts, volley: 1}}

balance:
  - {party: 6@3, victory: {min: 10%}}
