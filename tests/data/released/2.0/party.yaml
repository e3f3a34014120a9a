format: 1
members:
  - name: Aldith
    class: fighter
    level: 3
    alignment: neutral
    scores: {str: 13, int: 10, wis: 10, dex: 10, con: 10, cha: 10}
    hp: 18
    equip: [chainmail, shield, sword, torches, tinder box]
  - {class: cleric, level: 3, spells: [light]}
  - {class: elf, level: 3}
  - {level: 3}
retainers:
  - {class: fighter, level: 1, fee: 5, share: half}
