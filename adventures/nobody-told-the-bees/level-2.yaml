dungeons:
  skep_hill:
    levels:
      2:
        name: The Chandlery
        notes: >-
          Warm as a cowshed. Wax coats every surface, and takes a footprint. The Scrapers hold the west, and the dead
          servants the east. There are three ways down: the Hive's wicket (26), the Gaffer's ladder (18) and the ash
          hole (27).
        map: |
          ############################################
          ##############...######################...I#
          #############.19..###..kk..20..kk...###....#
          ####.......'..www..+...kk......kk...+...21.#
          ####.#######..wHw..###########+########....#
          ####.#######..www..###########.#########.###
          ####'########.....##########......######+###
          ####.#########...####...####......######.###
          ####...########+####.15..###..##..##.......#
          ###......######.####.....+........##.......#
          ##........#####.####..<..###..22..+....23..#
          ##...17....'....#####...####......##.......#
          ###........####'######.#############.......#
          ####......#####.######'###############+##L##
          ####...########.##.###.###.#######.....##.##
          ####.#########..................##.######P##
          ####+#########........16........+..######.##
          ###...########..................######.....#
          ##.18..#######.###.##.##.##.##.#######.....#
          ##.....#######+#########+#############.....#
          ##....########.#########.########...##.24E.#
          ###..#######....######.....######25..V.....#
          ###O#######......####.......#####...###...##
          #R..#######..27....+...26....###########.###
          ###########M.....###.........###############
          ###########..F.X.####.......################
          ######################.....#################
          ########################T###################
          ########################..>#################
          ############################################
        wandering:
          chance: 1-in-6
          every: 3 turns
          table:
            - {monsters: 1d2 waxworks, text: "Callers once, now trimming wicks."}
            - {monsters: 1d4 scrapers, from: scraper_camp, faction: scrapers, text: "Running, with a comb on a pole."}
            - {monsters: 1d2 drones, from: drones_club, faction: hive, text: Lost on the way to lunch.}
            - {monsters: 1d3 hill bees, faction: hive, text: Searching the rooms for a shawl.}
            - {text: "The old voice, from below: 'I shall be better by Sunday.'", weight: 2}
        rooms:
          stair_foot:
            at: 15
            shape: round
            name: Stair foot
            read_aloud: Eight hundred breakfast trays stand here, neatly stacked, each with its egg.
          candle_hall:
            at: 16
            name: Hall of candles
            read_aloud: >-
              Sixty candles as tall as men, one for each year of her keeping. Five more stand at the east end. Those
              have buttons. One of the south doors is black with soot.
            treasure: tax collector's chain worth 200 gp
            notes: The five were callers. The chain shows through the stoutest. W.T. is scratched in the soot.
          scraper_camp:
            at: 17
            shape: cave
            name: Scrapers' camp
            read_aloud: >-
              A flint cave that stinks of lard. Wool sacks are banked under a hole in the roof. Goblins sit in a ring,
              each drawing the stings from the back of the next.
            monsters: 8 scrapers
            faction: scrapers
            stance: indifferent
            aware: true
            alarm: {calls: [gaffers_den], after: 2 rounds}
            flees_to: gaffers_den
            treasure: [1500 sp, 4 crocks of honey worth 40 gp weighing 50]
            greeting: Wipe your feet. No, on the way out.
            topics:
              a_small_boy:
                ask: Have you seen a small boy?
                says: Came down the chute, asked a lot of questions, and went down the ash hole. Worms'll have him.
          gaffers_den:
            at: 18
            shape: cave
            name: The Gaffer's den
            read_aloud: >-
              A throne of empty crocks, and a stall: odd gloves, a set of teeth, a knife that steams. Something
              keg-shaped is under a fleece. To the south is a turnstile made of a cartwheel.
            monsters: 2 scrapers
            faction: scrapers
            stance: indifferent
            conduct: [guard_chief]
            alarm: {calls: [scraper_camp], after: 1 round}
            treasure: 450 gp
            notes: Dorcas Vane's money is buried a mile off. If the Gaffer is dead, Nib makes the same offer.
          rendering_floor:
            at: 19
            shape: round
            name: Rendering floor
            read_aloud: >-
              A brick walk runs round the wall. The floor within it is smooth, yellow and very warm, and in the middle
              of it is a hat.
            notes: The floor is a sunken vat. After 4 days it is plainly molten, and the hat floats.
          wick_walk:
            at: 20
            name: Wick walk
            read_aloud: >-
              Cords are stretched the length of this gallery. Some are thicker than the rest, and nobody spun those on
              a wheel. Over the south door hangs a large bobbin, with ears. It says "Psst."
            monsters: 3 wick spiders
            stance: attacks
            conduct: [ambush]
            treasure: [180 gp, shield +1]
          hoist_foot:
            at: 21
            name: Hoist foot
            description: >-
              Forty feet of cut rope, and the other slipper. The heel marks go on to the south door. Here a second track
              leaves them: a row of commas in grey dust, which ends at a crack in the floor.
          dipping_room:
            at: 22
            name: Dipping room
            read_aloud: >-
              A wheel turns on a chalk pier, lowering things on hooks into a trough: wicks, a boot, a cat. The three
              chandlers have been dipped so often that they have no faces. One unhooks the cat, to make room.
            monsters: 3 waxworks
            stance: hostile
            peaceful_if: {knows: the_dame_says}
            treasure: [4 silver candle moulds worth 100 gp, 3 oil flasks]
          servants_hall:
            at: 23
            name: Servants' hall
            read_aloud: >-
              A table laid for tea, with a ham in wax. Two footmen raise empty cups, and the butler fills them. His lips
              are parted, and small bees go in and out. Behind him is a door with a wreath on it.
            monsters: [1 wax butler, 2 waxworks]
            stance: attacks
            peaceful_if: {knows: nine_names}
            treasure: [silver tea urn worth 400 gp weighing 100, 9 silver cups worth 20 gp]
            notes: The urn still smells of wolfsbane. A tenth cup, at the head of the table, is clean.
          cold_store:
            at: 24
            name: Cold store
            read_aloud: >-
              Your breath shows. A very small old woman lies on the slab, barefoot, under three yards of black crape. A
              note is pinned to it. Far below you, her voice asks whether anyone has seen her slippers.
            treasure: [crape, mourning ring worth 200 gp]
            notes: It is too cold here for bees, so none has found her. A curved scrape runs out from the west shelf.
          wages_vault:
            at: 25
            name: Wages vault
            description: Eleven bags, each with a name and a kind word. Crake's holds a new lease, for life.
            treasure: [1400 gp, potion of healing, mace +1]
            notes: His own life. He need only have read the note.
          drones_club:
            at: 26
            shape: round
            name: The drones' club
            read_aloud: >-
              Bees the size of calves, all eyes and fur, loll on heaps of wick. One of them wishes you good afternoon.
              To the south is a basketwork gate, with blue sugar papers folded in a pile beside it.
            monsters: 4 drones
            faction: hive
            stance: friendly
          smoke_house:
            at: 27
            name: Smoke house
            read_aloud: >-
              A hopper of dried puffballs feeds a firebox, in which something glows and shifts. The flue goes down, not
              up. Round a spike beside the ash hole is tied a boy's belt, snapped.
            monsters: 2 fire beetles
            stance: hostile
            treasure: bellows
        terrain:
          vat: {at: w, kind: wax_crust}
          cords: {at: k, kind: web, name: Tangled cords}
        doors:
          wicket:
            at: T
            name: Wicket
            description: A slot at waist height, and behind it a pair of feelers.
            requires: {has: sugar_loaf, consume: true}
            refusal: The feelers go over your hands, find no sugar, and withdraw.
            success: The loaf is drawn through the slot. You are daubed with something sweet, and the gate swings.
          turnstile:
            at: O
            name: Gaffer's turnstile
            requires: {has: 50 gp, consume: true}
            refusal: It is chained to a slotted box, marked FIFTY GOLD, SEASON TICKET.
          wreathed_door: {at: L, name: Wreathed door, description: Half a rat lies on the sill.}
          wages_door: {at: V, name: Pivoting shelf, secret: true}
        traps:
          scythe:
            at: P
            name: Crake's scythe
            description: A hay scythe on a bent sapling, tied back with office tape.
            damage: 1d8
            save: wands
        features:
          stall:
            at: gaffers_den
            kind: table
            name: Gaffer's stall
            description: The knife is in an iron cage, with a slot marked 100 GOLD. He trusts nobody to hand him money.
            requires: {has: 100 gp, consume: true}
            limit: once
            does: [give: uncapping_knife]
          hat:
            at: H
            name: Hat
            description: Its owner is underneath it, some way down.
            treasure: sapphire hat pin worth 400 gp
          note:
            at: E
            name: Pinned note
            description: In a shaky hand, and never unfolded.
            does:
              - journal: >-
                  Crake. Tell the bees FIRST. Smoke before you go down, sugar for the wicket, and do not mumble. There
                  is something for you with the wages.
              - learn: the_wages
          damper:
            at: F
            kind: lever
            name: Damper
            description: Its brass plate says UP FOR HAMS, DOWN FOR BEES. It is up.
            limit: once
            does: [set: smoked, journal: "The flue draws. Far below, the hum drops by a third."]
          firebox:
            at: X
            kind: brazier
            name: Firebox
            description: Whatever burns here, the whole hive breathes.
            requires: {all: [{deed: stopped_the_air}, {has: brimstone_keg}]}
            refusal: Puffballs only make bees sleepy. To kill them would take brimstone, and their air shaft stopped.
        links:
          hoist_up: {at: I, kind: ladder, to: hoist_down, name: Hoist shaft}
          ash_hole: {at: M, kind: chute, to: midden, name: Ash hole, description: There is no climbing back.}
          rope_down: {at: R, kind: ladder, to: rope_up, name: Scrapers' rope ladder}

terrain:
  wax_crust:
    name: Wax crust
    description: The skin on a sunken vat. It creaks.
    on_enter: [{chance: 1-in-6, passed: [{damage: 1d4, types: [fire]}]}]
  hot_wax:
    name: Molten wax
    cost: 3
    on_enter: [{save: breath, failed: [{damage: 1d2, types: [fire]}]}]

flags:
  smoked: {name: The comb is smoked}
