# The leaders and offshoots that monsters' pages give by Hit Dice. Each figure must still stand in the block's abilities, and the XP
# that it comes to must be what the block prints.
leaders:
  Black Pudding:
    - {role: offshoot, hd: "2", deals: 1d8, without: [Division], summoned: true}
  Gnoll:
    - {role: leader, hd: "3", hp: "16", among: 20}
  Gnome:
    - {role: leader, hd: "2", hp: "11", per: 20}
    - {role: chieftain, hd: "4", hp: "18", damage: 1}
    - {role: bodyguard, hd: "3", hp: 1d4+9, count: 1d6}
  Goblin:
    - {role: king, hd: "3", hp: "15", damage: 1}
    - {role: bodyguard, hd: "2", hp: 2d6, count: 2d6}
  Halfling:
    - {role: guard, hd: "2", count: 5d4}
  Hobgoblin:
    - {role: king, hd: "5", hp: "22", damage: 2}
    - {role: bodyguard, hd: "4", hp: 3d6, count: 1d4}
  Killer Bee:
    - {role: queen, hd: "2", without: [Die after attacking]}
    - {role: guard, hd: "1", count: "4"}
  Kobold:
    - {role: chieftain, hd: "2", hp: "9"}
    - {role: bodyguard, hd: 1+1, hp: "6", count: 1d6}
  Merman:
    - {role: leader, hd: "2", per: 10}
    - {role: leader, hd: "4", per: 50}
  Neanderthal (Caveman):
    - {role: leader, hd: "6", count: "2"}
  Ochre Jelly:
    - {role: offshoot, hd: "2", deals: 1d6, without: [Division, Acid], summoned: true, readings: [1d6]}
  Orc:
    - {role: leader, hp: "8", damage: 1, among: 1}
    - {role: chieftain, hd: "4", hp: "15", damage: 2}
  Werewolf:
    - {role: leader, hd: "5", hp: "30", damage: 2, among: 5}
