# How monsters are met, when they run, who comes with them, and what they have.
abilities:
  # Surprise. Where a page says only that they lie in wait or blend in, we read 3-in-6.
  - {of: [Bugbear, "Toad, Giant"], ability: Surprise, mechanics: {surprises: 3-in-6}}
  - {of: [Crab Spider, Gelatinous Cube, Robber Fly, Troglodyte, Wererat, Weretiger], ability: Surprise, mechanics: {surprises: 4-in-6}}
  - {of: [Horned Chameleon, Shadow], ability: Surprise, mechanics: {surprises: 5-in-6}}
  - {of: [Invisible Stalker], ability: Surprise, mechanics: {surprises: 5-in-6, traits: [unseen_at_first]}}
  - {of: [Pixie], ability: Surprise, mechanics: {surprises: 6-in-6, traits: [unseen_at_first]}}
  - {of: [Giant Rockfish], ability: Camouflage, mechanics: {surprises: 70%}}
  - {of: [Devil Swine, Kobold], ability: Ambush, readings: [3-in-6], mechanics: &sly {surprises: 3-in-6}}
  - {of: [Bandit], ability: Trickery, readings: [3-in-6], mechanics: *sly}
  - {of: [Medusa], ability: Disguise, readings: [3-in-6], mechanics: *sly}
  - {of: [Cave Locust, Gargoyle, Grey Ooze], ability: Blend in with stone, readings: [3-in-6], mechanics: *sly}
  - {of: [Cloud Giant], ability: Keen sight and smell, mechanics: {surprised: 1-in-6}}
  - {of: [White Dragon], ability: Sleeping, mechanics: {powers: [{id: sleep, when: once, aim: self, optional: true, chance: 50%, effects: &slumber [{inflict: slumbering, lasts: 1 round}]}]}}
  - {of: [Black Dragon], ability: Sleeping, mechanics: {powers: [{id: sleep, when: once, aim: self, optional: true, chance: 40%, effects: *slumber}]}}
  - {of: [Green Dragon, Sea Dragon], ability: Sleeping, mechanics: {powers: [{id: sleep, when: once, aim: self, optional: true, chance: 30%, effects: *slumber}]}}
  - {of: [Blue Dragon], ability: Sleeping, mechanics: {powers: [{id: sleep, when: once, aim: self, optional: true, chance: 20%, effects: *slumber}]}}
  - {of: [Red Dragon], ability: Sleeping, mechanics: {powers: [{id: sleep, when: once, aim: self, optional: true, chance: 10%, effects: *slumber}]}}
  - {of: [Gold Dragon], ability: Sleeping, mechanics: {powers: [{id: sleep, when: once, aim: self, optional: true, chance: 5%, effects: *slumber}]}}

  # Initiative
  - {of: [Zombie], ability: Initiative, mechanics: {initiative: last}}
  - {of: [Pit Viper], ability: Initiative, mechanics: {initiative: first}}
  - {of: ["Shrew, Giant"], ability: Initiative, mechanics: {initiative: opening}}
  - {of: [Wood Golem], ability: Initiative, mechanics: {modifiers: {initiative: -1}}}

  # Temper
  - {of: [Gargoyle, Zombie], ability: Guardians, mechanics: &fierce {stance: attacks}}
  - {of: [Killer Bee, "Scorpion, Giant", Triceratops], ability: Aggressive, mechanics: *fierce}
  - {of: [Minotaur], ability: Aggressive, mechanics: {stance: attacks, traits: [relentless]}}
  - {of: ["Crab, Giant"], ability: Ravenous, mechanics: *fierce}
  - {of: [Driver Ant], ability: Rapacious, mechanics: *fierce}
  - {of: [Troglodyte], ability: Hateful, mechanics: *fierce}
  - {of: ["Shrew, Giant"], ability: Territorial, mechanics: *fierce}
  - {of: ["Ape, White"], ability: Territorial, readings: [60 feet], mechanics: {stance: hostile, attacks: [{name: thrown rock, feet: 60}]}}
  - {of: [Dryad], ability: Defensive, mechanics: {stance: hostile}}
  - {of: [Black Bear, Mule], ability: Defensive, mechanics: &mild {stance: indifferent}}
  - {of: [Titanothere], ability: Peaceful grazers, mechanics: *mild}
  - {of: [Sprite], ability: Pranksters, mechanics: *mild}
  - {of: [Goblin], ability: Hate dwarves, mechanics: {versus: [{against: {tagged: [dwarf]}, stance: attacks}]}}
  - of: [Roc]
    ability: Alignment reaction
    mechanics: {versus: [{against: {tagged: [neutral]}, modifiers: {reactions: -1}}, {against: {tagged: [chaotic]}, modifiers: {reactions: -2}}]}
  - {of: ["Cat, Great", Insect Swarm], ability: Pursuit, mechanics: &dogged {traits: [relentless]}}
  - {of: [Amber Golem, Invisible Stalker, "Weasel, Giant"], ability: Tracking, mechanics: *dogged}

  # Morale and flight
  - {of: [Driver Ant], ability: Morale, mechanics: {nerve: {when: melee}, traits: [relentless]}}
  - {of: [Giant Piranha], ability: Morale, readings: ["12"], mechanics: &frenzied {nerve: {when: melee, morale: 12}}}
  - {of: [Shark], ability: Feeding frenzy, readings: ["12"], mechanics: *frenzied}
  - {of: [Troll], ability: Fear of fire, mechanics: {nerve: {when: scarred}}}
  - {of: [Rat], ability: Afraid of fire, readings: ["2"], mechanics: {scarred_by: [fire], nerve: {when: scarred, morale: 2}}}
  - {of: [Normal Wolf], ability: Strength in numbers, mechanics: {nerve: {when: pack, least: 4}}}
  - {of: [Normal Bat], ability: Flighty, mechanics: {traits: [flighty]}}
  - {of: [Draft Horse], ability: Non-combatant, readings: ["2"], mechanics: {nerve: {when: always, morale: 2}}}
  - {of: [Blink Dog], ability: Disappear, mechanics: &elusive {traits: [vanishes]}}
  - {of: [Dryad], ability: Meld with tree, mechanics: *elusive}
  - {of: [Unicorn], ability: Teleport, mechanics: *elusive}
  - {of: ["Octopus, Giant", "Squid, Giant"], ability: Ink cloud, mechanics: *elusive}

  # Leaders. Those given by Hit Dice are in leaders.yaml, and come by themselves.
  - {of: [Gnome, Orc], ability: Leader, mechanics: &led {nerve: {when: led}}}
  - {of: [Goblin], ability: Goblin king and bodyguards, mechanics: *led}
  - {of: [Hobgoblin], ability: Hobgoblin king and bodyguards, mechanics: *led}
  - {of: [Kobold], ability: Chieftain and bodyguards, mechanics: *led}
  - {of: [Gnoll, Werewolf], ability: Leader, mechanics: {}}
  - {of: [Merman, Neanderthal (Caveman)], ability: Leaders, mechanics: {}}
  - {of: [Gnome], ability: Clan chieftain and bodyguards, mechanics: {}}
  - {of: [Orc], ability: Orc chieftain, mechanics: {}}
  - {of: [Orc], ability: Craven, mechanics: {}}
  - {of: [Killer Bee], ability: Queen, mechanics: {}}
  - {of: [Killer Bee], ability: Guards, mechanics: {}}
  - {of: [Halfling], ability: Leader and militia, mechanics: {company: [{classes: [halfling], level: 1d6+1, lair: true}]}}
  - of: [Acolyte]
    ability: Leader
    readings: [1d3+1]  # near enough to its table of levels 2 to 5
    mechanics: {company: [{classes: [cleric], level: 1d3+1, among: 4}]}
  - of: [Bandit]
    ability: Leader
    readings: [1-in-2, "2"]
    mechanics: {company: [{classes: [fighter, thief, cleric, magic_user], level: 2, chance: 1-in-2}]}
  - of: [Dwarf]
    ability: Leader
    mechanics: {nerve: {when: led}, company: [{classes: [dwarf], level: 1d6+2, per: 20, magic_per_level: 5}]}
  - of: [Elf]
    ability: Leader
    mechanics: {nerve: {when: led}, company: [{classes: [elf], level: 1d6+1, among: 15, magic_per_level: 5}]}
  - {of: [Medium], ability: Master, mechanics: {company: [{classes: [magic_user], level: 3, role: master, chance: 50%}]}}
  - of: [Noble]
    ability: Squire and retainers
    readings: [1d10]
    mechanics: {company: [{classes: [fighter], level: 2, role: squire}, {monsters: [veteran_1], count: 1d10}]}
  - of: [Brigand]
    ability: Leaders and commanders
    mechanics: {company: [{classes: [fighter], level: 2, per: 20}, {classes: [fighter], level: 4, role: commander, per: 40}]}
  - {of: [Buccaneer], ability: Leaders and captains, mechanics: {company: [{classes: [fighter], level: 4, per: 30}]}}
  - of: [Pirate]
    ability: Leaders
    mechanics: {company: [{classes: [fighter], level: 4, per: 30}, {classes: [fighter], level: 5, per: 50}, {classes: [fighter], level: 8, per: 100}]}
  - {of: [Nomad], ability: Leaders, mechanics: {company: [{classes: [fighter], level: 2, per: 25}, {classes: [fighter], level: 4, per: 40}]}}
  - {of: [Merchant], ability: Caravan guards, mechanics: {company: [{monsters: [veteran_1], count: 4, per: 1}]}}
  - {of: [Merchant], ability: Guard lieutenants, mechanics: {company: [{monsters: [veteran_2, veteran_3], count: 2, per: 5}]}}
  - {of: [Merchant], ability: Guard captain, mechanics: {company: [{classes: [fighter], level: 5, role: captain}]}}

  # Companions
  - of: [Goblin]
    ability: Wolf riders
    readings: ["4"]  # a quarter of them ride
    mechanics: {company: [{monsters: [dire_wolf], per: 4, chance: 20%}]}
  - of: [Orc]
    ability: Giant companions
    mechanics: {company: [{monsters: [ogre], per: 20, chance: 1-in-6}, {monsters: [troll], chance: 1-in-10, lair: true}]}
  - {of: [Devil Swine], ability: Charmed victims, mechanics: {company: [{monsters: [normal_human], count: 1d4-1, per: 1}]}}
  - {of: [Cloud Giant], ability: Guardians, mechanics: {company: [{monsters: [giant_hawk], count: 3d6, lair: true}]}}
  - {of: [Stone Giant], ability: Guardians, mechanics: {company: [{monsters: [cave_bear], count: 1d4, chance: 50%, lair: true}]}}
  - {of: [Storm Giant], ability: Guardians, mechanics: {company: [{monsters: [griffon], count: 2d4, lair: true}]}}
  - of: [Fire Giant]
    ability: Guardians
    mechanics:
      company: [{monsters: [hydra_5, hydra_8, hydra_12], count: 1d3, chance: 20%, lair: true, otherwise: {monsters: [hellhound_3, hellhound_5, hellhound_7], count: 3d6}}]
  - of: [Frost Giant]
    ability: Guardians
    mechanics: {company: [{monsters: [polar_bear], count: 3d6, chance: 20%, lair: true, otherwise: {monsters: [normal_wolf], count: 6d6}}]}

  # Spoils
  - {of: [Ogre], ability: Sack, mechanics: {spoils: {worth: 1d6 × 100, where: wandering}}}
  - {of: [Elephant], ability: Ivory, readings: ["2"], mechanics: {spoils: {worth: 1d6 × 100, valuables: jewellery, name: Tusk, count: 2}}}
  - {of: [Mastodon], ability: Ivory, readings: ["2"], mechanics: {spoils: {worth: 2d4 × 100, valuables: jewellery, name: Tusk, count: 2}}}
  - {of: [Narwhal], ability: Horn, mechanics: {spoils: {worth: 1d6 × 1000, valuables: jewellery, name: Narwhal horn}}}
  - of: [Driver Ant]
    ability: Lair treasure
    mechanics: {spoils: {worth: 1d10 × 1000, valuables: gem, name: Gold nuggets, chance: 30%, where: lair}}
  - of: [Fire Beetle]
    ability: Glowing nodules
    mechanics: {powers: [{id: glands, when: slain, aim: creature, victims: {not_under: [glands]}, effects: [{inflict: glands, lasts: 1d6 days}]}]}
  - {of: [Bandit, Berserker, Goblin, Halfling, Kobold, Nomad], ability: Hoard, mechanics: {}}
