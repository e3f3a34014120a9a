classes:
  warden:
    description: Keeps the stair, and stands in front.
    hit_die: d6+8
    prime_requisites: brawn
    saves: {endure: 7 - level / 3}
    kit: [[maul, hatchet], [slag plate, quilted coat], taper, flint, hard cake]
    abilities:
      Riposte:  # a reaction, with a cooldown
        text: Once in 3 rounds, a warden who is struck in melee strikes back at once, for 1d4 damage.
        does:
          powers: [{id: riposte, when: struck, aim: creature, purpose: attack, limit: {times: 1, per: 3 rounds}, effects: [{damage: 1d4}]}]
  delver:
    description: Finds the way, and what is wrong with it.
    hit_die: d4+6
    prime_requisites: wits
    saves: {dodge: 6 - level / 3}
    armour: [quilted coat]
    kit: [hatchet, quilted coat, wire picks, taper, flint, hard cake]
    gains:
      - skills: {open_locks: 3-in-6, room_traps: 3-in-6, treasure_traps: 3-in-6, secret_doors: 2-in-6, listen: 2-in-6}
  kindler:
    description: Carries a live coal, and knows what to say to it.
    hit_die: d4+4
    prime_requisites: heart
    armour: [quilted coat]
    weapons: [poker]
    spell_slots: [[2], [3], [4], [5]]
    kit: [poker, quilted coat, taper, flint, hard cake]

spells:
  mend:
    class: kindler
    level: 1
    range: Touch
    description: A wound closes like warm wax, for 1d6+2 hit points.
    uses: [{id: mend, aim: creature, purpose: heal, effects: [{heal: 1d6+2}]}]
  flare:
    class: kindler
    level: 1
    range: 60
    description: One foe takes 1d6 from fire, and smoulders for 2 rounds unless it dodges. The coal needs 2 rounds to recover.
    uses:
      - id: flare
        limit: {times: 1, per: 2 rounds}
        aim: creature
        purpose: attack
        effects: [{damage: 1d6, types: [fire]}, {save: dodge, failed: [{inflict: smouldering, lasts: 2 rounds}]}]
  ward:
    class: kindler
    level: 1
    range: Touch
    duration: 6 rounds
    description: A skin of hot air turns blows aside.
    uses: [{id: ward, aim: creature, purpose: ward, effects: [{inflict: warded}]}]
  hearth:
    class: kindler
    level: 1
    range: The caster
    duration: 6 rounds
    description: While the kindler concentrates, each friend regains 1 hit point a round.
    uses: [{id: hearth, aim: friends, concentration: true, effects: [{inflict: warmed}]}]

items:
  poker: {type: weapon, damage: 1d4, cost: 2}
  hatchet: {type: weapon, damage: 1d6, cost: 5}
  maul: {type: weapon, damage: 1d8, cost: 12, qualities: [melee, blunt]}
  quilted_coat: {type: armour, cost: 8, worn: {adds: {armour_die: 2}}}
  slag_plate: {type: armour, cost: 25, worn: {adds: {armour_die: 4}}}
  taper: {like: torch, cost: 1}
  flint: {type: gear, roles: [igniter], cost: 1}
  wire_picks: {type: gear, roles: [lockpicks], cost: 5}
  hard_cake: {type: gear, roles: [food, water], cost: 3, lot: 7}
  ember_draught:
    kind: potion
    description: It heals 2d4 hit points, and drives out a chill.
    does: {uses: [{id: drink, aim: self, purpose: heal, effects: [{heal: 2d4}, {cure: [chilled]}]}]}
