dungeons:
  skep_hill:
    levels:
      1:
        name: The Meadery
        notes: >-
          Whitewashed chalk, 10' high, with oak doors. Crake's bailiffs hold the south-east, and will not go downstairs.
          There are three ways down: the stairs (11), the barrel chute (9) and the hoist (14).
        map: |
          ###########################################
          ###C##############.#.#.#.#.#.##############
          ##....###########.............######.....##
          ##....######....'.....10......'.####.14.H##
          ##..9.######+####.......W.....#.####.....##
          ##....#####...########.########.####.....##
          ####+####.......######G########+#####.#####
          ####.####..~~~..######.#######...####D#####
          ####.###..~~~~~..####...######...###......#
          ####...'.8~~~~~..###.11..###.......#......#
          ########..~~~~~..###.....###...12..+..13..#
          #########..~~~..####..>..###.......#......#
          #########.......#####...######...###......#
          ###########...########'#######...#####.####
          ############+#########.########.######+####
          ############.#########K########+####.....##
          ############'######.......###.....##......#
          #########.......##.........##.....##......#
          #########.......##.........+...4..+...5...#
          #########...7....+....2....##.....##......#
          #########.......##.........##.....##.....##
          #########.......###.......#############S###
          ##########.###########+###############.6.##
          #########...########.....#...#########...##
          #########...########..1..+.3.##############
          ####################.....#...##############
          ######################.####################
          ######################@####################
          ###########################################
        wandering:
          chance: 1-in-6
          every: 3 turns
          table:
            - {monsters: 1d3 bailiffs, from: lodge, text: "Doing the rounds, loudly, so as not to meet anything."}
            - {monsters: 1d4 scrapers, from: long_cellar, faction: scrapers, text: Rolling a cask and shushing it.}
            - {monsters: 1d6 giant rats, text: "Sticky, and furred with chalk."}
            - {monsters: 1 waxwork, text: Carrying a warming pan.}
            - {text: "An old woman's voice, through the floor: 'Is that you, Crake?'", weight: 2}
        rooms:
          porch:
            at: 1
            name: Porch
            read_aloud: >-
              Twelve niches, twelve straw skeps, all silent. A card on the north door reads THE DAME IS RESTING. It has
              been up so long that the nail has bled. Dice rattle behind the east door.
          tithe_hall:
            at: 2
            name: Tithe hall
            read_aloud: >-
              A beam scale big enough to weigh a cow. Over the iron-bound north door hangs the Dame's portrait, with a
              bee in her lap and a great key at her belt. Every looking glass has been turned to the wall.
            notes: The maids turned the glasses on the night she died. W.T. is scratched on the west door.
          lodge:
            at: 3
            name: Porter's lodge
            description: Men in another man's livery, dicing for buttons. Their ears are stuffed with wool.
            monsters: 3 bailiffs
            stance: uncertain
            peaceful_if: {asked: back_pay}
            treasure: 300 sp
          counting_house:
            at: 4
            name: Counting house
            read_aloud: >-
              A high desk, with a pane of glass let into it and a candle beneath. The waste basket is full of the words
              Hester Marl.
            treasure: ledger
            notes: The ledger will buy the house key from Crake, or hang him if the parson gets it. It cannot do both.
          parlour:
            at: 5
            name: Steward's parlour
            read_aloud: >-
              The best furniture of the house is crowded into one room, each leg in a saucer of vinegar. A grey man in a
              bee veil is eating his dinner under it, with guards at his elbows. The tall clock has no tick.
            monsters: 3 bailiffs
            stance: uncertain
            peaceful_if: {asked: back_pay}
            conduct: [guard_chief]
            alarm: {calls: [lodge], after: 1 round}
            notes: A track worn in the carpet ends at the clock, on the south wall.
          closet:
            at: 6
            name: Rent closet
            description: Two years' rents in labelled stockings. A packed bag, and a coach ticket renewed eight times.
            treasure: [house_key, 900 gp, 2000 sp, 2 garnets worth 100 gp]
          kitchen:
            at: 7
            name: Kitchen
            read_aloud: >-
              Cold ranges, and ten pegs with nine aprons. A slate says "Funeral tea, below stairs. Mr C. will pour." In
              the larder, rats are standing on one another to reach a cone of sugar.
            monsters: 6 giant rats
            stance: hostile
            treasure: [sugar loaf, 12 silver spoons worth 10 gp weighing 1]
          tun_room:
            at: 8
            shape: round
            name: Tun room
            read_aloud: >-
              The floor of this round vault dips into a pond of mead. One of the eight great tuns has been clawed open,
              and a bear sits in the wreck with a hoop round its neck.
            monsters: 1 sodden bear
            stance: indifferent
            treasure: 2 silver spigots worth 150 gp
            notes: It minds nothing but being moved. It is sitting on the spigots.
          cooperage:
            at: 9
            name: Cooperage
            description: >-
              On the trestles is a barrel six feet long and oddly narrow, left half made. Greased rails tip into a hole
              in the north wall, under a sign: BARRELS ONLY. Beneath that is scratched W.T.
            treasure: cooper's silver gauge worth 60 gp
            notes: The cooper had never made a coffin, and did his best.
          long_cellar:
            at: 10
            name: Long cellar
            description: Six bins of old mead. Goblins, shaved all over and shining, are passing bottles down a line.
            monsters: 5 scrapers
            faction: scrapers
            stance: indifferent
            treasure: 6 bottles of comet mead worth 50 gp weighing 20
            greeting: We're from the vintner's.
            topics:
              who_is_in_charge:
                ask: Who is in charge here?
                says: The Gaffer. Down the barrel chute, and you're there. If an old lady calls you, don't answer.
          stairhead:
            at: 11
            name: Stairhead
            read_aloud: >-
              Broad steps go down, and warm air comes up. Wax has been trodden into them by feet that climb to the top,
              wait, and go back.
          chapel:
            at: 12
            name: Chapel
            read_aloud: >-
              Three figures of yellow wax, in maids' caps, are dusting the pews. They turn to look at your boots. The
              painted wall shows a widow at a hive: black cloth over it, key raised, mouth open.
            monsters: 3 waxworks
            stance: hostile
            peaceful_if: {knows: the_dame_says}
            treasure: [2 silver candlesticks worth 125 gp, 2 holy water]
            notes: >-
              Under the painting: "Drape them black and knock them three, tell them plain who's gone from thee." There
              is nothing behind it but chalk.
          bedchamber:
            at: 13
            name: The Dame's bedchamber
            read_aloud: >-
              Someone in a nightcap lies facing the wall. High on the bed curtain is a patch of grey dust, in the shape
              of a pair of wings. Two heel marks run from the bed to the north door.
            treasure: amber necklace worth 300 gp
            notes: The sleeper is a bolster. The wings were a yard across, and the moth has grown since.
          still_room:
            at: 14
            name: Still room
            description: >-
              Shelves of physic, with a gap where the wolfsbane was. Dead flies lie thick round one cupboard, whose
              cracks are stopped with rag. The heel marks end at a hoist shaft, with a carpet slipper on its top rung.
            treasure: [2 royal jellies, potion of healing]
            trap:
              name: Wasp jar
              description: A jar of fumes, tied by its cork to the cupboard door.
              springs: open
              chance: 4-in-6
              affects: party
              effects: [{save: breath, failed: [{inflict: coughing, lasts: 6 turns}]}]
        doors:
          stair_door: {at: K, name: Iron-bound door, locked: true, key: stair_key}
          cellar_grate: {at: G, name: Cellar grate, kind: portcullis, sealed: true}
          closet_panel: {at: S, name: Back of the clock, secret: true}
          still_room_door: {at: D, name: Swollen door, stuck: true}
        features:
          windlass:
            at: W
            kind: wheel
            name: Windlass
            description: A chain runs from it to the grate. The handle is sticky.
            limit: once
            does: [open: cellar_grate]
        links:
          barrel_chute: {at: C, kind: chute, to: scraper_camp, name: Barrel chute, description: Too greasy to climb.}
          hoist_down: {at: H, kind: ladder, to: hoist_up, name: Hoist shaft}
