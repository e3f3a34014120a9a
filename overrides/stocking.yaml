# The tables that `generate` and `stock` roll on. The figures of the traps are those of the SRD's examples.
weighted_tables:
  - id: room_traps
    name: Room traps
    rows:
      - weight: 3
        trap: {springs: enter, name: Pit, description: A slab tips on a hidden pivot., effects: [{damage: 1d6, types: [fall]}]}
      - weight: 2
        min_depth: 3
        trap: {springs: enter, name: Deep pit, description: The floor is painted canvas., effects: [{damage: 3d6, types: [fall]}]}
      - weight: 2
        trap:
          springs: enter
          name: Falling block
          description: One ceiling stone has no mortar round it.
          effects: [{save: paralysis, failed: [{damage: 1d10}]}]
      - weight: 2
        trap: {springs: enter, name: Scything blade, description: An oiled slot crosses the vault., effects: [{damage: 1d8}]}
      - weight: 1
        trap: {springs: enter, name: Mist, description: "Green vapour hisses from the floor. It only smells bad."}
      - weight: 1
        min_depth: 4
        trap:
          springs: enter
          name: Poison gas
          description: Dead beetles lie under a row of small vents.
          affects: party
          effects: [{save: death, failed: [{slay: poison}]}]

  - id: treasure_traps
    name: Treasure traps
    rows:
      - weight: 2
        trap: {springs: open, name: Darts, description: The wall behind is full of small holes., effects: [{damage: 1d4, hits: 1d6}]}
      - weight: 2
        trap:
          springs: open
          name: Flash of light
          description: A mirror is set inside the lid.
          effects: [{save: spells, failed: [{inflict: blind, lasts: 1d8 turns}]}]
      - weight: 1
        trap: {springs: open, name: Spray, description: "A bladder bursts, and its musk carries far.", effects: [{attract: 2-in-6}]}
      - weight: 1
        min_depth: 2
        trap: {springs: open, name: Poisoned needle, description: The catch is oddly stiff., effects: [{save: death, failed: [{slay: poison}]}]}

  - id: specials
    name: Specials
    rows:
      - {weight: 1, name: "Stone mouth", text: "It answers one question about this level truly, and lies ever after"}
      - {weight: 1, name: "Cold fountain", text: "The first to drink is healed of 1d4 damage; the second falls asleep for a turn"}
      - {weight: 1, name: "Turning floor", text: "With the doors shut, the room makes a quarter turn without a sound"}
      - {weight: 1, name: "Wire and bells", text: "Whoever blunders into the ankle-high wire calls for a wandering monster check"}
      - {weight: 1, name: "Painted stair", text: "Steps seem to lead down from one corner, and are only a clever mural"}
      - {weight: 1, name: "Late mirror", text: "It shows the room as it was a day ago, and whoever passed through"}
      - {weight: 1, name: "Toll statue", text: "Its bowl takes a coin; it then points the shortest way to the nearest treasure"}
      - {weight: 1, name: "Restless broom", text: "It sweeps without cease, and beats anyone who drops anything"}
      - {weight: 1, name: "Heavy air", text: "Within these walls all things weigh double, and flames burn low and blue"}
      - {weight: 1, name: "Whispering pipe", text: "What is said in the nearest room with monsters can be heard at this brass grille"}
      - {weight: 1, name: "Lodestone", text: "A black pillar tugs at iron; those in metal armour need a hand to get free"}
      - {weight: 1, name: "Unfinished map", text: "A mosaic shows this level as its builders planned it, with two rooms too many"}

  - id: dungeon_names
    name: Dungeon names
    rows:
      - {weight: 1, name: "The Salt Vaults", text: "Storehouses cut for a siege that never came. The garrison sealed them from the inside."}
      - {weight: 1, name: "The Undercroft of Saint Orrel", text: "The abbey burned, and its cellars went on without it."}
      - {weight: 1, name: "The Tithe Halls", text: "A dead king's collectors kept a tenth of everything here, and never gave it back."}
      - {weight: 1, name: "The Hollow Under Crow Hill", text: "Shepherds lose a ewe to it each spring, and count themselves lucky."}
      - {weight: 1, name: "The Ninth Cistern", text: "The city has records of eight."}
      - {weight: 1, name: "The Mason's Folly", text: "He was paid by the room, and nobody told him to stop."}
      - {weight: 1, name: "The Cold Foundry", text: "Its furnaces went out in one night. The doors were found standing open."}
      - {weight: 1, name: "The Sunken Assize", text: "The court slid into the ground with a trial still sitting."}
      - {weight: 1, name: "The Lamplighters' Warren", text: "A guild dug it to hide from its debts, and dug too far."}
      - {weight: 1, name: "The Barrow of Two Queens", text: "Each had it widened, to be buried farther from the other."}
      - {weight: 1, name: "The Plague Stair", text: "They walled up the sick, and the sick had picks."}
      - {weight: 1, name: "The Astronomer's Pit", text: "She held that the stars are best seen from far below."}

  - id: relics
    name: Relics
    rows:
      - {weight: 1, name: "Amber crown", text: "A wasp is caught in each of its points."}
      - {weight: 1, name: "Lead ledger", text: "Its last page lists debts that fall due next year."}
      - {weight: 1, name: "Silver astrolabe", text: "It is set for a sky that nobody knows."}
      - {weight: 1, name: "Jet chalice", text: "Whatever is poured into it grows cold."}
      - {weight: 1, name: "Ivory sceptre", text: "Worn smooth where nine rulers held it."}
      - {weight: 1, name: "Glass heart", text: "It ticks when it is carried."}
      - {weight: 1, name: "Bronze mask", text: "The eyes are shut. They were open in the drawing."}
      - {weight: 1, name: "Charter stone", text: "The town's rights are cut into it, with one clause chiselled out."}

  - id: room_names
    name: Room names
    rows:
      - {weight: 1, name: "Guardroom", text: "A dice cup stands on an upturned shield."}
      - {weight: 1, name: "Armoury", text: "The racks hold only rust in the shape of spears."}
      - {weight: 1, name: "Barracks", text: "Plank bunks, with a name cut over each."}
      - {weight: 1, name: "Kitchen", text: "The hearth is cold, and black with old fat."}
      - {weight: 1, name: "Buttery", text: "Burst casks. The floor is still sticky."}
      - {weight: 1, name: "Refectory", text: "One table is laid, and furred with dust."}
      - {weight: 1, name: "Shrine", text: "The idol has been turned to face the wall."}
      - {weight: 1, name: "Vestry", text: "Moths rise from a row of grey robes."}
      - {weight: 1, name: "Ossuary", text: "Bones are stacked by kind, and labelled."}
      - {weight: 1, name: "Embalming room", text: "A stone table drains into a brass bucket."}
      - {weight: 1, name: "Tomb", text: "The lid lies beside it, broken from below."}
      - {weight: 1, name: "Scriptorium", text: "Ink has dried to beads in the wells."}
      - {weight: 1, name: "Library", text: "The shelves have fallen against each other like cards."}
      - {weight: 1, name: "Map room", text: "Pins stand in a wall where the chart has rotted away."}
      - {weight: 1, name: "Counting house", text: "A pair of scales hangs a little out of true."}
      - {weight: 1, name: "Forge", text: "A half-made key is still in the tongs."}
      - {weight: 1, name: "Workshop", text: "Shavings lie ankle deep round a lathe."}
      - {weight: 1, name: "Still room", text: "Cracked flasks, and a smell of aniseed."}
      - {weight: 1, name: "Well room", text: "The rope goes down taut."}
      - {weight: 1, name: "Bathhouse", text: "Blue tiles, and an inch of black water."}
      - {weight: 1, name: "Gaol", text: "Tally marks cover one wall and half the next."}
      - {weight: 1, name: "Kennel", text: "Chains end in collars of several sizes."}
      - {weight: 1, name: "Audience room", text: "The chair on the dais is too small for a grown man."}
      - {weight: 1, name: "Trophy room", text: "Plaques line the walls. The heads are gone."}
      - {weight: 1, name: "Music room", text: "A harp hums when the door moves."}
      - {weight: 1, name: "Bedchamber", text: "The bed has been slept in, long ago, by something heavy."}
      - {weight: 1, name: "Wardrobe", text: "Forty boots, all for the left foot."}
      - {weight: 1, name: "Granary", text: "Pale shoots have come up through the sacks."}
      - {weight: 1, name: "Wine cellar", text: "Each bottle has been opened and corked again."}
      - {weight: 1, name: "Lumber room", text: "Broken furniture is piled to the vault."}
      - {weight: 1, name: "Statue room", text: "Every figure has its hands over its ears."}
      - {weight: 1, name: "Mosaic room", text: "A hunt runs round the floor. The quarry has been prised out."}
      - {weight: 1, name: "Council room", text: "Seven stools in a ring, and one knocked over."}
      - {weight: 1, name: "Infirmary", text: "The cots have straps."}
      - {weight: 1, name: "Schoolroom", text: "A lesson in an unknown script is chalked on the wall."}
      - {weight: 1, name: "Chandlery", text: "Tallow hangs from the beams in long fingers."}
      - {weight: 1, name: "Pump room", text: "A treadwheel, with a groove worn in each step."}
      - {weight: 1, name: "Abandoned camp", text: "Three bedrolls lie round a dead fire, and four packs."}
      - {weight: 1, name: "Mushroom beds", text: "Trays of dung have run wild with grey caps."}
      - {weight: 1, name: "Fallen chamber", text: "Timber props hold up what is left of the roof."}
      - {weight: 1, name: "Flooded room", text: "Still water covers the floor to the shin."}
      - {weight: 1, name: "Scorched room", text: "Soot covers all but one man-shaped patch."}
      - {weight: 1, name: "Bell room", text: "The bell lies on its side, stuffed with rags."}
      - {weight: 1, name: "Weaving room", text: "The cloth on the loom shows this very room."}
      - {weight: 1, name: "Masons' lodge", text: "Blocks stand half dressed, with the chisels beside them."}
      - {weight: 1, name: "Watch post", text: "A stool faces a spyhole that looks on solid rock."}
      - {weight: 1, name: "Archive", text: "Pigeonholes, each with a mouse's nest of shredded deeds."}
      - {weight: 1, name: "Waiting room", text: "Benches line the walls, polished by sitting."}

  - id: hall_names
    name: Hall names
    rows:
      - {weight: 1, name: "Great hall", text: "Banners hang in strips from a roof too high to see."}
      - {weight: 1, name: "Temple", text: "The altar is split, and a draught comes up through it."}
      - {weight: 1, name: "Throne room", text: "A path is worn in the flags, and stops ten feet short of the throne."}
      - {weight: 1, name: "Hall of the dead", text: "Stone sleepers lie in rows. One bier is bare."}
      - {weight: 1, name: "Undermarket", text: "Stalls stand shuttered, with their prices still chalked up."}
      - {weight: 1, name: "Drill hall", text: "Straw men lean on their posts, hacked to the waist."}
      - {weight: 1, name: "Banqueting hall", text: "The chandelier lies across the high table."}
      - {weight: 1, name: "Orrery", text: "Brass planets creep along their rails overhead."}
      - {weight: 1, name: "Tribunal", text: "Tiers of seats look down on an iron ring in the floor."}
      - {weight: 1, name: "Dry cistern", text: "A tide mark runs round the walls, well above head height."}

  - id: cave_names
    name: Cave names
    rows:
      - {weight: 1, name: "Dripping cave", text: "Water ticks into a dozen stone cups."}
      - {weight: 1, name: "Bat roost", text: "The floor is soft, and the stink makes eyes run."}
      - {weight: 1, name: "Crystal grotto", text: "Any light comes back from a thousand places."}
      - {weight: 1, name: "Root cave", text: "White roots hang to the floor like a curtain."}
      - {weight: 1, name: "Old diggings", text: "Pick marks stop halfway along a green seam."}
      - {weight: 1, name: "Painted cave", text: "Red hands cover the walls, some with too many fingers."}
      - {weight: 1, name: "Sinkhole", text: "Rubble slopes up to a crack that breathes cold air."}
      - {weight: 1, name: "Fungus hollow", text: "Shelves of fungus give off a faint glow."}
      - {weight: 1, name: "Bone midden", text: "Something has been eating here for years."}
      - {weight: 1, name: "Echoing cave", text: "Each word returns twice, the second time in a whisper."}
