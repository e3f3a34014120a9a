factions:
  hive:
    name: The Hive
    description: The bees of Skep Hill, two years without sleep. Their soldiers hold the east of level 3.
    wants: Quiet, the Dame well again, and the goblins out of the honey.
    enemies: scrapers
  scrapers:
    name: The Scrapers
    description: Goblin honey thieves, shaved and larded against stings. They hold the west of level 2.
    wants: The bees kept at home until the honey is gone, or better still, dead.

deeds:
  brought_sugar:
    name: Came calling with sugar
    when: {opened: wicket}
    standing: {hive: 1}
  showed_the_blossom:
    name: Showed the bees that it is spring
    when: {asked: the_sprig}
    standing: {hive: 1}
  freed_the_queen:
    name: Freed the young queen
    when: {joined: young_queen}
    standing: {hive: 1, scrapers: -1}
  burned_the_brood:
    name: Burned the moth's cocoons
    when: {used: cocoons}
    standing: {hive: 1}
  warned_the_hive:
    name: Gave the Gaffer's brimstone to the bees
    when: {used: callers_slab}
    standing: {hive: 3, scrapers: -4}
  cut_down_nib:
    name: Cut down the Gaffer's nephew
    when: {joined: nib}
    standing: {scrapers: 1}
  sold_the_comb:
    name: Sold the hive's last comb to the Gaffer
    when: {asked: the_raid}
    standing: {hive: -1, scrapers: 1}
  stopped_the_air:
    name: Stopped the hive's air
    when: {used: air_shaft}
    standing: {hive: -3}
