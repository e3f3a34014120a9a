# Other names that monsters go by. Adventures can use them too.
monster_names:
  Snake, Cobra: spitting_cobra
  Cobra: spitting_cobra
  Snake, Rattler: giant_rattler
  Cat, Sabre-Toothed: sabre_toothed_tiger
  Rhino, Woolly: woolly_rhinoceros
  Fish, Catfish: giant_catfish
  Fish, Piranha: giant_piranha
  Fish, Sturgeon: giant_sturgeon
  # As the 1981 books and their modules have them.
  Giant Gecko: gecko
  Giant Draco: draco
  Giant Tuatara: tuatara
  Giant Horned Chameleon: horned_chameleon
  Gecko Lizard: gecko
  Giant Lizard: [gecko, draco, horned_chameleon, tuatara]
  Giant Spider: [crab_spider, black_widow, tarantella]
  Giant Crab Spider: crab_spider
  Giant Black Widow: black_widow
  Black Widow Spider: black_widow
  Giant Black Widow Spider: black_widow
  Giant Tarantella: tarantella
  Tarantella Spider: tarantella
  Giant Beetle: [fire_beetle, oil_beetle, tiger_beetle]
  Giant Fire Beetle: fire_beetle
  Giant Oil Beetle: oil_beetle
  Giant Tiger Beetle: tiger_beetle
  Giant Ant: driver_ant
  Giant Bee: killer_bee
  Giant Locust: cave_locust
  Rattlesnake: giant_rattler
  Giant Rattlesnake: giant_rattler
  Vampire Bat: giant_vampire_bat
  Normal Man: normal_human
  Carrion Crawler: carcass_crawler
  Displacer Beast: warp_beast
  Sabre-Tooth Tiger: sabre_toothed_tiger
  Doppleganger: doppelganger

# What a table means where it names no one stat block.
cell_names:
  Herd Animal:
    monsters: [Small Herd Animal, Medium Herd Animal, Large Herd Animal]
    reason: &any The cell names a page with several blocks. Any of them will do.
  Salamander: {monsters: [Flame Salamander, Frost Salamander], reason: *any}
  Shark: {monsters: [Bull Shark, Great White Shark, Mako Shark], reason: *any}
  Termite, Water: {monsters: [Freshwater Termite, Saltwater Termite, Swamp Termite], reason: *any}
  Whale: {monsters: [Killer Whale, Narwhal, Sperm Whale], reason: *any}
  Hydra, Sea: &sea_hydra
    monsters: [Hydra]
    reason: The sea hydra has no block of its own. It is a hydra with fins.
  Hydra (or Sea Hydra): *sea_hydra
  Tornado:
    monsters: [Air Elemental (12)]
    reason: The tornado of control weather has this elemental's figures.
