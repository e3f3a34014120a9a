format: 1
name: Vermin
monsters:
  cave_beetle: {like: fire beetle, ac: 6, attacks: 1 x bite (1d4)}
  unused_grub: AC 9, HD ½, Att 1 x bite (1)
tables:
  crawlers:
    - {monsters: 1d3 cave beetles, weight: 2}
    - {monsters: 1d4 giant rats}
