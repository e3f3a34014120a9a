# Every part of the language that is about people, in one small adventure.
format: 1
name: The Toll of Eels
party: {levels: 3, size: 4}
town:
  name: Sedge
  retainers: 1d3

dungeons:
  mill:
    name: The Eel Mill
    levels:
      1:
        map: |
          ...#...#...#...
          @1.+.2.+.3.A.4.
          .T.#...#...#...
          #+###+###S#####
          ...#...#...####
          .5.#.6.#.7.####
          ...#...#...####
        wandering:
          table: [{monsters: 1d2 goblins, faction: eelers}]
        rooms:
          yard: {at: 1}
          weir:
            at: 2
            monsters: 3 goblins
            faction: eelers
            greeting: Who goes there?
            topics:
              toll:
                ask: What is the toll?
                if: {has: 20 gp, consume: true}
                refusal: Twenty, or swim.
                says: Pass, then.
                do: [{standing: eelers, by: 2}]
          wheel_room: {at: 3}
          loft: {at: 4, monsters: 2 skeletons, stance: attacks, treasure: 300 gp}
          hovel: {at: 5}
          camp: {at: 6, monsters: 2 bandits, faction: poachers, stance: indifferent, treasure: net}
          cellar: {at: 7, treasure: 200 gp}
        doors:
          hatch: {at: A, riddle: {asks: "What is all tail?", answers: eel, lore: answer, guess: 1-in-6}}
          slab: {at: S, secret: true}
        traps:
          boards: {at: T, name: Rotten boards, fall: 10}

items:
  net: {name: Silver net}

factions:
  eelers: {name: The Eelers, enemies: poachers, wants: The river to themselves.}
  poachers: {name: The Poachers, standing: 1}

people:
  miller:
    name: Miller Hob
    at: town
    description: Flour in every crease.
    wants: His boy back.
    topics:
      boy:
        ask: Where did you last see him?
        says: At the mill.
        topics:
          hatch: {says: My aunt knows the hatch. Tell her “whitebait”.}
  aunt:
    name: Aunt Lamprey
    at: hovel
    stance: friendly
    greeting: Wipe your feet.
    topics:
      password: {words: whitebait, if: {asked: hatch}, says: "An eel, of course.", do: [learn: answer]}
      net: {if: {has: net, consume: true}, says: Mine! I will come with you., do: [join: aunt]}
      rest: {if: {with: aunt}, says: My knees have had enough., do: [dismiss: aunt]}
  chief:
    name: Red Gudgeon
    class: thief
    level: 2
    at: camp
    speaks: [goblin, elvish]
    topics:
      pact:
        if: {all: [{deed: routed}, {standing: poachers, at_least: 2}, {alive: aunt}]}
        refusal: Clear the weir first.
        says: Try the slab by the wheel.
        do: [learn: slab]
  pike: {name: Pike, class: fighter, at: town, hire: {fee: 1 gp a day, share: half}}
  porter: {name: Dace, at: town, hire: {fee: 2 gp, share: none}}
  boy: {name: Wat, hp: 4, at: loft, captive: true}

lore:
  answer: {text: The hatch wants an eel.}
  slab: {text: A slab by the wheel lifts., reveals: slab}
  boards: {text: The yard's boards are rotten., rumour: true, warns: boards}
  hoard: {text: There is gold in the hovel's walls., rumour: true, truth: false, points_to: hovel}

deeds:
  routed: {name: Cleared the weir, when: {cleared: weir}, standing: {poachers: 1}}

triggers:
  thanks: {when: {joined: boy}, do: [{journal: Wat clings to the nearest leg.}]}
  insight: {when: {learned: slab}, if: {knows: answer}, do: [{xp: 10}]}

quests:
  rescue:
    name: The Miller's Boy
    giver: miller
    starts: {talked: miller}
    objectives:
      home: {name: Bring Wat home, when: {entered: town}, if: {with: boy}}
    fails: {died: boy}
    wins: true
