# Thirty rooms of the kinds that printed modules hold. tests/engine/test_thirty_rooms.py plays each.
format: 1
name: Thirty Rooms
party: {levels: 4, size: 5}

dungeons:
  crypt:
    levels:
      1:
        map: |
          #31.#####32.#####33.#34.#35.#36.#####37.#38.#########39.#####
          ##+#######+#######+###'###'###'#######'###C###########'######
          #...#...#...#...#...#...#...#...#...#...#...#...#...#...#...#
          #1..#2..#3..#4..#5..#6..#7..#8..#9..#10.#11.#12.#13.#14.#15.#
          ##+###+###+###+###+###+###+###+###+###+###+###D###+###+###+##
          @...........................................................>
        wandering: {chance: 1-in-20, table: [1d4 giant rats]}
        rooms:
          sentries:
            at: 1
            monsters: 2 orcs
            stance: attacks
            conduct: [{do: flee, if: round < 2 and friends_left > 0}]
            alarm: {calls: mess_hall, after: 2 rounds}
          mess_hall: {at: 31, monsters: 6 orcs, stance: attacks}
          shriekers: {at: 2, monsters: 2 shriekers}
          tripwire:
            at: 3
            trap: {name: Tripwire hung with pots, chance: 100%, effects: [noise: 60 feet]}
          kitchen: {at: 32, monsters: 3 kobolds}
          dormitory: {at: 4, monsters: 4 hobgoblins, asleep: true, stance: attacks, treasure: 400 gp}
          glade: {at: 5}
          den: {at: 33, monsters: 1 black bear, patrol: {through: [den, glade], every: 12 hours}}
          gorge: {at: 6}
          far_ledge: {at: 34}
          ford: {at: 7}
          far_bank: {at: 35}
          sump: {at: 8}
          grotto: {at: 36, treasure: 50 gp}
          ice_cave: {at: 9, monsters: 2 wolves, stance: attacks}
          webbed_passage: {at: 10}
          nest: {at: 37, monsters: 1 crab spider, stance: attacks}
          crawlway_mouth: {at: 11}
          burrow: {at: 38, treasure: 60 gp}
          crusher: {at: 12}
          bad_air: {at: 13, description: Flames burn blue here.}
          strand: {at: 14}
          lower_caves: {at: 39, treasure: 70 gp}
          gallery:
            at: 15
            trap: {name: Scything blade, chance: 100%, damage: 1d8, resets: 1 turn}
        doors:
          crawlway:
            at: C
            requires: {wearing: armour, except: halfling, at_most: 0}
            refusal: Only a halfling could get through in armour.
          crusher_door: {at: D}
        features:
          webs:
            at: webbed_passage
            limit: once
            requires: {has: torch, consume: true}
            refusal: It would take fire.
            does: [wait: 1 turn, {terrain: thick_webs, becomes: floor}, {send: nest, to: webbed_passage}]
          lever: {at: crusher, name: Lever behind the statue, does: [set: ceiling_stopped, open: crusher_door]}
          slot:
            at: gallery
            limit: once
            requires: {has: iron spike, consume: true}
            does: [disarm: gallery]
        terrain:
          rope_bridge:
            at: {x: 21, y: 2, width: 3}
            on_enter:
              - if: {wearing: metal armour, at_least: 3}
                then: [{damage: 4d6, who: each}, {terrain: rope_bridge, becomes: chasm}, move_to: gorge]
          stream:
            at: {x: 25, y: 2, width: 3}
            kind: water
            on_enter:
              - cure: [torchlight]
              - {check: str, failed: [move_to: crusher]}
          flooded_tunnel:
            at: {x: 29, y: 2, width: 3}
            kind: water
            requires: {not: {wearing: metal armour}}
            refusal: Nobody can swim it in metal armour.
          slippery_ice:
            at: ice_cave
            kind: ice
            each_round: [{check: dex, failed: [{inflict: prone, lasts: 1 round}]}]
          thick_webs: {at: {x: 37, y: 2, width: 3}, kind: web}
          foul_air: {at: bad_air, each_turn: [damage: 1]}
          tideway: {at: lower_caves, kind: floor}
      2:
        map: |
          #####40.#41.#############42.#43.#########44.#45.#46.#47.#48.#
          ######S###P###############X###G###########+###+###+###+###+##
          #...#...#...#...#...#...#...#...#...#...#...#...#...#...#...#
          #16.#17.#18.#19.#20.#21.#22.#23.#24.#25.#26.#27.#28.#29.#30.#
          ##+###+###+###+###+###+###+###+###+###+###+###+###+###+###+##
          <...........................................................#
        wandering:
          chance: 2-in-6
          table: [{monsters: 1 trader, from: pedlars_camp}]
        rooms:
          ossuary: {at: 16, monsters: 6 skeletons, stance: attacks}
          statue_hall: {at: 17}
          statue_vault: {at: 40, treasure: 100 gp}
          plate_room: {at: 18, treasure: 600 cp}
          plate_vault: {at: 41, treasure: 100 gp}
          mirror_room: {at: 19}
          shrine: {at: 20}
          mushroom_cave: {at: 21}
          sphinx_hall: {at: 22, monsters: 1 sphinx, stance: attacks, peaceful_if: {flag: wrong_answers, at_most: 1}}
          sphinx_vault: {at: 42, treasure: 100 gp}
          scullery: {at: 23}
          pantry: {at: 43, treasure: 100 gp}
          dungeon_cell: {at: 24}
          toll_bridge:
            at: 25
            monsters: 1 ogre
            stance: attacks
            peaceful_if: {not: {flag: ogre_cheated}}
            topics:
              coin:
                ask: Will you take gold?
                if: {has: 10 gp, each: true, consume: true}
                refusal: Ten a head.
                do: [set: toll_paid]
              food:
                ask: Will you take food?
                if: {has: iron rations, each: true, consume: true}
                refusal: A day's food a head.
                do: [set: toll_paid]
          haunt: {at: 26, monsters: 1 ghost, stance: attacks, treasure: bones}
          chapel: {at: 44}
          gnoll_camp:
            at: 27
            monsters: 6 gnolls
            stance: indifferent
            faction: gnolls
            topics:
              alliance:
                ask: Shall we fight the lizard men together?
                do: [{allies: 4 gnolls, for: 1 day}, {standing: gnolls, by: 2}, {standing: lizard_men, by: -2}]
          lizard_pool:
            at: 45
            monsters: 6 lizard men
            stance: indifferent
            faction: lizard_men
            topics:
              alliance:
                ask: Shall we fight the gnolls together?
                do: [{allies: 4 lizard men, for: 1 day}, {standing: lizard_men, by: 2}, {standing: gnolls, by: -2}]
          laundry: {at: 28, treasure: 5 robes}
          temple: {at: 46, monsters: 8 acolytes, stance: attacks, peaceful_if: {has: robe, each: true}}
          crossroads: {at: 29}
          pedlars_camp:
            at: 47
            monsters: 1 trader
            stance: friendly
            topics:
              oil: {ask: Have you oil?, if: {has: 6 gp, consume: true}, refusal: Six., do: [give: oil], repeat: true}
              rope: {ask: Have you rope?, if: {has: 3 gp, consume: true}, refusal: Three., do: [give: rope], repeat: true}
          rivals_camp: {at: 30}
          rivals_road: {at: 48, monsters: 4 basic adventurers}
        doors:
          statue_door: {at: S, sealed: true}
          plate_door: {at: P, requires: {weight: 500, on: plate}, refusal: "It lifts an inch, and drops."}
          sphinx_door: {at: X, requires: {flag: right_answers, at_least: 2}}
          pantry_door: {at: G, riddle: {asks: Password?, answers: turnips, lore: password, guess: 0-in-6}}
        features:
          censer: {at: ossuary, kind: brazier, limit: once, does: [set: censer_out]}
          king: {at: statue_hall, kind: statue, does: [{set: statues, to: 1}]}
          queen:
            at: statue_hall
            kind: statue
            does: [{if: {flag: statues, is: 1}, then: [{set: statues, to: 2}], else: &shock [damage: 1d4, {set: statues, to: 0}]}]
          fool:
            at: statue_hall
            kind: statue
            does: [{if: {flag: statues, is: 2}, then: [open: statue_door], else: *shock}]
          plate: {at: plate_room}
          mirror: {at: mirror_room, kind: mirror, limit: once, does: [double: user]}
          altar:
            at: shrine
            kind: altar
            requires: {has: 100 gp, consume: true}
            does: [{then: [{inflict: blessed, lasts: 1 day}], only: {tagged: [lawful]}}]
          offerings:
            at: shrine
            treasure: 200 gp
            trap: {name: Curse, chance: 100%, effects: [inflict: ill_starred]}
          mushrooms:
            at: mushroom_cave
            kind: plant
            limit: 8 times
            does:
              - roll: 1d6
                results:
                  - {up_to: 1, effects: [damage: 1d4]}
                  - {up_to: 2, effects: [heal: 1d6]}
                  - {up_to: 3, effects: [{inflict: asleep, lasts: 1 turn}]}
                  - {up_to: 4, effects: [{inflict: dark_sighted, lasts: 1 day}]}
                  - {up_to: 5, effects: [{inflict: sickened, lasts: 1 turn}]}
                  - {up_to: 6, effects: [{xp: 50, who: user}]}
          first_riddle:
            at: sphinx_hall
            requires: {flag: riddles_asked, is: 0}
            riddle: {asks: What runs and never walks?, answers: river, wrong: &wrong [add: wrong_answers, add: riddles_asked]}
            does: &right [add: right_answers, add: riddles_asked]
          second_riddle:
            at: sphinx_hall
            requires: {flag: riddles_asked, is: 1}
            riddle: {asks: What grows shorter as it grows older?, answers: candle, wrong: *wrong}
            does: *right
          third_riddle:
            at: sphinx_hall
            requires: {flag: riddles_asked, is: 2}
            riddle: {asks: What breaks when it is named?, answers: silence, wrong: *wrong}
            does: *right

monsters:
  sphinx: {like: manticore, name: Sphinx}
  ghost: {like: ghoul, name: Ghost}

items:
  bones: {name: Her bones, weight: 100}
  robe: {name: Robe}

people:
  cook:
    name: The goblin cook
    like: goblin
    at: scullery
    stance: friendly
    greeting: I surrender!
    topics:
      life: {ask: What is your life worth?, says: The password., do: [learn: password]}
  merchant:
    name: The chained merchant
    like: doppelganger
    at: dungeon_cell
    captive: true
    greeting: Three hundred gold to see me home.

lore:
  password: {text: The password is turnips.}

factions:
  gnolls: {enemies: lizard_men}
  lizard_men: {}

triggers:
  ceiling_starts: {when: {entered: crusher}, do: [close: crusher_door, lock: crusher_door]}
  ceiling_falls:
    when: {after: 5 rounds, since: {entered: crusher}}
    if: {all: [{in: crusher}, {not: {flag: ceiling_stopped}}]}
    do: [{damage: 6d6, who: each}, open: crusher_door]
  tide_in: {when: {every: 12 hours}, do: [set: high_tide, {terrain: tideway, becomes: deep water}]}
  tide_out:
    when: {after: 6 hours, since: {flag: high_tide}}
    repeat: true
    do: [{terrain: tideway, becomes: floor}]
  skeletons_rise:
    when: {after: 1 turn, since: {cleared: ossuary}}
    if: {not: {flag: censer_out}}
    repeat: true
    do: [{spawn: 6 skeletons, in: ossuary}]
  merchant_strikes: {before: {rest: any}, if: {with: merchant}, instead: [betray: merchant]}
  merchant_pays: {when: {entered: town}, if: {with: merchant}, do: [coins: 300 gp, dismiss: merchant]}
  toll_dodged: {when: {left: toll_bridge}, if: {not: {flag: toll_paid}}, do: [set: ogre_cheated]}
  ghost_returns:
    when: {after: 1 turn, since: {cleared: haunt}}
    if: {not: {flag: bones_buried}}
    repeat: true
    do: [{spawn: 1 ghost, in: haunt}]
  burial: {when: {entered: chapel}, if: {has: bones, consume: true}, do: [set: bones_buried]}
  rivals_arrive: {when: {after: 1 day}, do: [{send: rivals_road, to: rivals_camp}]}
  rivals_first_haul:
    when: {after: 2 days}
    if: {not: {cleared: rivals_road}}
    do: [{plunder: grotto, to: rivals_camp}]
  rivals_second_haul:
    when: {after: 3 days}
    if: {not: {cleared: rivals_road}}
    do: [{plunder: burrow, to: rivals_camp}]
