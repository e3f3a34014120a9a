dungeons:
  skep_hill:
    levels:
      3:
        name: The Comb
        notes: >-
          Six-sided chambers of brown wax, hot as a fever. The bees hold the middle and the east, and the west is lost
          to the moth's young. The sickroom (42) has a front door, past the fanners and the bodyguard (40), and a thin
          back wall, past the worms (36).
        map: |
          ###############################################
          ###########...#######..Z..#####################
          ##...#####.36..W..'........####################
          #..#....J.....B####.........#############...###
          #...35.####...####....42.....###########.41..##
          ##.#...####'######...........X....######.....##
          #....#.####.#######.........#####.#######...###
          ##....#####.########.......######.########Y####
          ###'#####.....#######.....#######'########.####
          ###.####..hhh..###############.......#####.####
          ###.###...34....##############..40...N.....####
          ###.####..hhh..###############.......####.#####
          ###.#####.....#####.......#######N#######.#####
          ###.#######'######.ddddddd.######.#######'#####
          ###'#######.#####.ddddddddd.#####.#####...A.###
          ##..#######....'..dddd30dddd.'....####ppppppp##
          #.33..#####.#####.ddddddddd.#####.####ppppppp##
          #....U#####.######.ddddddd.######.####.39..G.##
          ##...######'#######.......#######'#####.....###
          ###'#####.....########.########.....#####'#####
          ###.####.......#######'#######.......####.#####
          ###.###...31....'.####.####.'...37....'...#####
          ###.####.......##.##.....##.##.......####.#####
          ###.#####.....###.#.......#.###.....#####.#####
          ###'#######'#####'...29....'#############Q#####
          ###...#####.#######.......##############...####
          ##......###.########.....##############.....###
          #...32....'.##########.################.38..###
          #.........############'#################...####
          ##.......#############.#################...####
          ####...###########...28....##############.#####
          ##################........<####################
          ###############################################
        wandering:
          chance: 1-in-6
          every: 3 turns
          table:
            - {monsters: 1d4 hill bees, faction: hive, text: "On tiptoe, with a spoon."}
            - {monsters: 1d2 wax worms, text: Coming out of the wall., weight: 2}
            - {monsters: 1d4 scrapers, faction: scrapers, text: "Larded, laden and in no mood to stop."}
            - {text: "The old voice, very near: 'Don't fuss.' All humming stops.", weight: 2}
        rooms:
          alighting_board:
            at: 28
            shape: cave
            name: Alighting board
            read_aloud: >-
              An oak shelf, worn hollow by feet. The flight hole has been stopped with wax to keep out draughts, and
              daylight shows through it like a yolk. Somebody has laid straw to deaden your steps.
            notes: After 6 days, 3 young moths hang here, unless the cocoons (36) have been burned.
          guard_cell:
            at: 29
            shape: cave
            name: Guard cell
            read_aloud: Plated bees stand in a rank with their forelegs raised. They smell each of you in turn.
            monsters: 5 soldier bees
            faction: hive
            stance: hostile
            peaceful_if: {standing: hive, at_least: 1}
            aware: true
            alarm: {calls: [brood_comb], after: 3 rounds}
            greeting: Five minutes, and do not tire her.
            topics:
              she_is_dead:
                ask: Do you know that the Dame is dead?
                says: She has just had her honey. If she were dead we should have been told, properly.
              the_goblins:
                ask: Can we be of any use?
                says: The goblins have had something delivered. Find it, and lay it on the slab in the fanning gallery.
          dancing_floor:
            at: 30
            shape: cave
            name: Dancing floor
            read_aloud: >-
              A great six-sided hall. Its floor is scored with figures of eight: sixty years of directions to orchards.
              One old bee is dancing alone.
            notes: After 2 days, silk hangs from roof to floor. It twitches all the way to the worms in 35.
          pollen_store:
            at: 31
            shape: cave
            name: Pollen store
            description: Bins of orange, grey and brick red. Grubs as long as a man have their heads in the last of it.
            monsters: 3 wax worms
            stance: hostile
            treasure: 3 cakes of saffron pollen worth 150 gp
          midden:
            at: 32
            shape: cave
            name: Midden
            read_aloud: >-
              Dead bees lie drifted to the waist, light as chaff. Somebody short has waded through them to the north.
              Halfway there, the trail turns into a drag mark.
            treasure: [dented gold cup worth 350 gp, sugar loaf]
          robbers_hole:
            at: 33
            shape: cave
            name: Robbers' hole
            description: >-
              A rope ladder hangs over a tub of lard. Goblin chalk marks the arches. South: a bee, on its back. North: a
              worm, eleven strokes, and a twelfth begun.
            notes: After 2 days, 2 wax worms have their heads in the lard.
          honey_cells:
            at: 34
            shape: cave
            name: Honey cells
            read_aloud: >-
              The last of the stores. One perfect white comb hangs over a floor awash with honey. Behind a cap in the
              wall, deep in the gold, a goblin floats upside down with his arms full of plate.
            treasure: [gold salver worth 500 gp, 2 royal jellies]
          galleries:
            at: 35
            shape: cave
            name: Moth galleries
            read_aloud: The comb has been eaten to rags and darned with grey silk. The chewing stops when you do.
            monsters: 4 wax worms
            stance: attacks
            listens: true
            restock: {after: 4 days, monsters: 2 wax worms}
            treasure: [500 gp, 3 gems worth 100 gp]
            notes: The valuables lie in the droppings, with twelve sets of goblin buttons.
          cocoonery:
            at: 36
            shape: cave
            name: Cocoonery
            read_aloud: >-
              Thirty cocoons, each bigger than a flour sack, with a skull showing faintly through the silk. One has
              boots. Through the east wall, quite clearly, someone asks for her pillows to be turned.
            notes: After 4 days, the thin wall has melted through.
          brood_comb:
            at: 37
            shape: cave
            name: Brood comb
            description: Empty cradles. The nurses have turned to invalid cookery, and strain jelly through a petticoat.
            monsters: 5 hill bees
            faction: hive
            stance: uncertain
            patrol: {through: [brood_comb, cistern, brood_comb, dancing_floor], every: 3 turns}
            treasure: [royal jelly, gold feeding cup worth 400 gp]
            notes: They go out in a body to fill the hot-water bottle and to hush Old Meg, and leave the cup unwatched.
          queen_cell:
            at: 38
            shape: cave
            name: Queen cell
            description: A chamber shaped like an acorn, scored all over from the inside.
          cistern:
            at: 39
            shape: round
            name: Cistern
            read_aloud: >-
              A black pool fills the room from wall to wall, with drowned bees turning in it. Over the far bank, a shaft
              lets in the only fresh air that you have felt down here. It smells faintly of resin.
            notes: The smell comes from the dead end to the north (41).
          fanning_gallery:
            at: 40
            shape: cave
            name: Fanning gallery
            read_aloud: >-
              Hundreds of bees cling to the walls, fanning, their wings worn to stubs. The biggest soldiers in the hive
              stand across the north arch.
            monsters: 4 soldier bees
            faction: hive
            stance: hostile
            notes: The bodyguard. Left here, even as friends, they come when the Dame screams.
          resin_tomb:
            at: 41
            shape: cave
            name: Resin tomb
            read_aloud: >-
              Three thieves stand in brown glass, in the fashions of fifty years ago, still holding the chest between
              them.
            treasure: [1800 gp, sword +1, ring of fire resistance]
            notes: What bees cannot carry out, they varnish.
          sickroom:
            at: 42
            shape: round
            name: The sickroom
            read_aloud: >-
              A dome of white comb, and at the far end a common straw skep. Before it, on a bed of living bees,
              something nine feet long lies propped in a shawl. It has a face painted on its back. "Come where I can see
              you," it says. "Shut the window."
            monsters: 1 deaths_head
            stance: attacks
            aware: true
            alarm: {calls: [fanning_gallery], after: 2 rounds}
            treasure: [1500 gp, gold chatelaine worth 700 gp, 5 lumps of amber worth 100 gp]
            notes: >-
              It has only the words of her last week: "Is that you, Crake?", "I could fancy a little honey", "Don't
              fuss", "Somebody must tell the". The treasure is every present that the bees could find for her.
        terrain:
          dancing_boards: {at: d, kind: floor, name: Scored floor}
          spilt_honey: {at: h, kind: honey}
          pool: {at: p, kind: deep water, name: Pool}
        doors:
          fanners:
            at: N
            name: Curtain of fanners
            description: Bees hooked leg to leg from roof to floor, all beating their wings.
            requires: {flag: smoked}
            refusal: The gale throws you back. A cold flue in the roof is stained with old smoke.
            success: The curtain sags, and parts like wet washing.
          sickroom_door:
            at: X
            name: Sickroom door
            description: A bedroom door, copied in wax to the last nail.
            requires: {has: house_key}
            refusal: The keyhole is as long as a hand, like the key in the portrait.
          thin_wall:
            at: W
            name: Thin wall
            requires: {has: uncapping_knife}
            refusal: A foot of wax, and sweating. A hot blade would go through it, and so will a few more days.
          silk_door: {at: J, name: Silk door, stuck: true}
          queen_cap:
            at: Q
            name: Cap of the queen cell
            description: Wax as hard as horn. Something pipes behind it.
            requires: {any: [{has: uncapping_knife}, {has: oil flask}]}
            refusal: Cold steel only skids. It needs burning oil or a hot blade.
          resin_plug: {at: Y, name: Resin plug, secret: true}
        features:
          callers_slab:
            at: fanning_gallery
            kind: table
            name: Callers' slab
            description: Whatever is laid here is smelled, and taken away.
            requires: {has: brimstone_keg, consume: true}
            refusal: The bees have no use for presents. They would give much to know what the goblins are planning.
            does:
              - journal: Every bee in the gallery recoils. They were born knowing that smell. Then they bow to you.
          white_comb:
            at: honey_cells
            name: White comb
            description: The hive's last reserve. The Gaffer has had his eye on it for a year.
            treasure: virgin_comb
          cocoons:
            at: B
            name: Cocoons
            description: They tick. The silk is damp, and would need oil to burn.
            requires: {has: oil flask}
            limit: once
            does: [xp: 100, journal: They go up one after another. Each tells you not to fuss.]
          bung:
            at: G
            kind: wheel
            name: Bung
            description: A chain runs down to it through the water.
            limit: once
            does:
              - {terrain: pool, becomes: water}
              - journal: The pool sinks to your knees, with a belch that the whole hive must have heard.
              - noise: 180 feet
          air_shaft:
            at: A
            name: Air shaft
            description: The hive's only airway. The fleece round the Gaffer's keg would just fill it.
            requires: {has: brimstone_keg}
            limit: once
            refusal: Anyone who meant to gas the hive would stop this first.
          first_skep:
            at: Z
            kind: altar
            name: The first skep
            description: The first she ever owned, no bigger than a bucket. The old queen is listening at its door.
            requires: {all: [{has: house_key}, {has: crape}, {cleared: sickroom}]}
            refusal: The old queen waits for the crape, the key, and silence from the bed.
            does:
              - journal: >-
                  Three knocks, and the plain words. The hum stops, and stays stopped while you count a hundred. Then,
                  far off, you hear them tearing open the flight hole.
        links:
          rope_up: {at: U, kind: ladder, to: rope_down, name: Scrapers' rope ladder}

terrain:
  honey:
    name: Spilt honey
    cost: 3
    on_enter: [{save: paralysis, failed: [{inflict: honeyed, lasts: 3 turns}]}]
  moth_silk:
    name: Moth silk
    description: It hangs from roof to floor, and every thread leads back to the worms.
    cost: 4
    blocks_sight: true
    each_turn: [noise: 240 feet]
