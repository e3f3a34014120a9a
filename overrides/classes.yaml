# What the class pages say only in prose, and the kit that a rolled character buys.
# Of each entry in a kit, a character takes the first item that they can still afford.
classes:
  cleric:
    tags: [human, divine_caster]
    kit: [[tinder_box], [torch], [mace, club], [plate_mail, chainmail, leather], [shield], [holy_symbol], [sling]]
  dwarf:
    tags: [warrior]
    cannot_use: [long_bow, two_handed_sword]
    kit: &soldier [[tinder_box], [torch], [sword, spear], [plate_mail, chainmail, leather], [shield], [sling], [oil]]
  elf:
    tags: [arcane_caster]
    xp_tiers:
      - {percent: 10, scores: {int: 16, str: 13}}
      - {percent: 5, scores: {int: 13, str: 13}}
    kit: *soldier
  fighter:
    tags: [human, warrior]
    kit: *soldier
  halfling:
    tags: [small, warrior]
    cannot_use: [long_bow, two_handed_sword]
    xp_tiers:
      - {percent: 10, scores: {dex: 13, str: 13}}
      - {percent: 5, scores: {dex: 13}}
      - {percent: 5, scores: {str: 13}}
    kit: [[tinder_box], [torch], [short_sword], [plate_mail, chainmail, leather], [shield], [sling]]
  magic_user:
    tags: [human, arcane_caster]
    kit: [[tinder_box], [torch], [dagger], [oil], [oil], [rope], [rations_standard]]
  thief:
    tags: [human, climber]
    kit: [[tinder_box], [torch], [sword, dagger], [thieves_tools], [leather], [sling], [oil], [iron_spikes]]

abilities:
  - {of: [Dwarf, Elf], ability: Infravision, mechanics: {dark_sight: 60}}
  - {of: [Dwarf], ability: Detect Room Traps, mechanics: {skills: {room_traps: 2-in-6}}}
  - {of: [Elf], ability: Detect Secret Doors, mechanics: {skills: {secret_doors: 2-in-6}}}
  - {of: [Elf], ability: Immunity to Ghoul Paralysis, mechanics: {immune: [ghoul_touch]}}
  - {of: [Dwarf], ability: Detect Construction Tricks, mechanics: {skills: {construction: 2-in-6}}}
  - {of: [Dwarf, Elf, Halfling], ability: Listening at Doors, mechanics: {skills: {listen: 2-in-6}}}
  - {of: [Halfling], ability: Defensive Bonus, mechanics: {versus: [{against: {tagged: [large, huge]}, modifiers: {ac: 2}}]}}
  - {of: [Halfling], ability: Missile Attack Bonus, mechanics: {modifiers: {missile_attack: 1}}}
  - {of: [Halfling], ability: Initiative Bonus (Optional Rule), mechanics: {modifiers: {initiative: 1}}}
  - {of: [Elf, Magic-User], ability: Arcane Magic, mechanics: {casts: arcane}}
  - {of: [Cleric], ability: Divine Magic, mechanics: {casts: divine}}
  - {of: [Cleric], ability: Turning the Undead, mechanics: {traits: [turns_undead]}}
  - {of: [Thief], ability: Back-stab, mechanics: {back_stab: {to_hit: 4, times: 2}}}
  - {of: [Thief], ability: Scroll Use, mechanics: {scrolls: {tradition: arcane, from_level: 10, fumble: 10%}}}

  # The class's tables already carry these out.
  - {of: [Cleric, Dwarf, Elf, Fighter, Halfling, Magic-User, Thief], ability: Combat, mechanics: {}}
  - {of: [Thief], ability: Rolling Skill Checks, mechanics: {}}

flavour:
  Cleric: [After Reaching 9th Level, Turning Table Results]
  Dwarf: [After Reaching 9th Level]
  Elf: [After Reaching 9th Level]
  Fighter: [After Reaching 9th Level, Stronghold]
  Halfling: [Stronghold]
  Magic-User: [After Reaching 11th Level]
  Thief: [After Reaching 9th Level]
