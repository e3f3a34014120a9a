# The kinds of creature that spells, items and other monsters single out. The pages themselves give `undead` and `person`.
tags:
  animal: # normal or giant, and neither clever nor magical
    ["Ape, White", Bat, Bear, "Beetle, Giant", Boar, Caecilia, Camel, "Cat, Great", Cave Locust, "Centipede, Giant",
    "Crab, Giant", Crocodile, Driver Ant, Elephant, "Ferret, Giant", "Fish, Giant", Hawk, Herd Animal, Horse, Killer Bee,
    "Leech, Giant", "Lizard, Giant", Mastodon, Mule, "Octopus, Giant", Pterosaur, Rat, Rhagodessa, Rhinoceros, Robber Fly,
    Rock Baboon, "Scorpion, Giant", Shark, "Shrew, Giant", Snake, Black Widow, Crab Spider, "Squid, Giant", Stegosaurus,
    Titanothere, "Toad, Giant", Triceratops, Tyrannosaurus Rex, Water Termite, "Weasel, Giant", Killer Whale, Sperm Whale, Wolf]
  human:
    [Acolyte, Bandit, Berserker, Brigand, Buccaneer, Dervish, Medium, Merchant, Noble, Nomad, Normal Human, Pirate, Trader,
    Veteran]
  enchanted: # made, animated or summoned by magic
    [Djinni (Lesser), Efreeti (Lesser), Elemental, Gargoyle, Golem, Invisible Stalker, Living Statue, Skeleton, Zombie,
    Conjured Snakes]
  construct: [Golem, Living Statue]
  elemental: [Elemental]
  lycanthrope: [Lycanthrope]
  dragon: [Dragon]
  giant: [Giant]
  snake: [Snake, Conjured Snakes]
  ooze: [Black Pudding, Gelatinous Cube, Green Slime, Grey Ooze, Ochre Jelly]
  plant: [Shrieker, Treant, Yellow Mould]
  bird: [Cockatrice, Griffon, Harpy, Hawk, Hippogriff, Pegasus, Roc, Stirge]
  goblinoid: [Goblin, Kobold, Orc]
  regenerating: [Thoul, Troll, Vampire]
  of_fire: [Efreeti (Lesser), Fire Elemental, Fire Giant, Flame Salamander, Hellhound, Red Dragon]
  of_cold: [Frost Giant, Frost Salamander, White Dragon]
  arcane_caster: [Elf, Medium, Gold Dragon]
  divine_caster: [Acolyte]
  warrior: [Berserker, Brigand, Dwarf, Noble, Trader, Veteran]
  small: [Gnome, Goblin, Halfling, Kobold, Nixie, Pixie, Sprite]
  large: # bigger than a human, up to an ogre
    [Basilisk, Bear, Camel, Carcass Crawler, "Cat, Great", Centaur, Djinni (Lesser), Gelatinous Cube, Gorgon, Griffon,
    Hippogriff, Horse, Manticore, Minotaur, Ogre, Owl Bear, Pegasus, Rhagodessa, "Scorpion, Giant", Troll, Unicorn, Warp Beast,
    Werebear, Devil Swine]
  huge: # bigger than an ogre
    [Black Pudding, Caecilia, Chimera, Giant Crocodile, Large Crocodile, Cyclops, Dragon, Dragon Turtle, Efreeti (Lesser),
    Elemental, Elephant, Giant, Bronze Golem, Hydra, Mastodon, "Octopus, Giant", Pteranodon, Purple Worm, Rhinoceros, Roc,
    Salamander, Sea Serpent (Lesser), Great White Shark, "Squid, Giant", Stegosaurus, Giant Sturgeon, Titanothere, Treant,
    Triceratops, Tyrannosaurus Rex, Whale, Wyvern]
