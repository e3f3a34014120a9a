# Two ways to the hill: a day and more by the road, with a bed near the end of it, or six hours through the wood.
routes:
  cart_road:
    name: The cart road
    from: town
    to: last_straw
    takes: 1 day
    terrain: settled
    description: It goes the long way, past every orchard in the vale. People stop work to watch you go by.
    wandering: {chance: 2-in-6, table: on_the_road}
  honey_lane:
    name: Honey Lane
    from: last_straw
    to: skep_hill
    takes: 2 hours
    description: Two deep ruts, grassed over.
    wandering: none
  hanger_path:
    name: The Hanger
    from: town
    to: pear_tree
    takes: 3 hours
    terrain: forest
    description: A poacher's path, straight up through the beeches. Everything that lives here is thin.
    wandering: {chance: 2-in-6, table: in_the_hanger}
  sheep_walk:
    name: The sheep walk
    from: pear_tree
    to: skep_hill
    takes: 3 hours
    terrain: hills
    description: Along the top of the wood, with the hill ahead and no cover.
    wandering: {chance: 1-in-6, table: in_the_hanger}

sites:
  last_straw:
    name: The Last Straw
    read_aloud: >-
      A carters' inn, with stabling for thirty and one guest. Her six empty wagons are drawn up in the yard. They have
      been scrubbed, and lined with oiled cloth.
    services: [inn]
    notes: The nearest safe bed to the hill. It has no shop and no priest.
  pear_tree:
    name: The old pear tree
    read_aloud: >-
      One huge pear tree stands in a clearing, in full flower a fortnight before anything else. Under it is a hut made
      of hurdles. Somebody has scoured the doorstep, which is a log.
    features:
      low_bough:
        kind: plant
        name: Low bough
        description: The bark is worn smooth where heavy bees used to land.
        limit: once
        does: [give: pear_sprig]

tables:
  on_the_road:
    - {text: A family going the other way with a bed on a handcart. They ask what rents are like where you come from.}
    - {text: A pedlar selling rabbits' tails and short ladders. He hopes that you will not be hasty.}
    - {monsters: 1d4+1 bailiffs, text: Driving off a cow for arrears. The warrant is signed by the Dame.}
    - {monsters: 1d4 scrapers, text: "In one long coat, taking candles to market.", faction: scrapers}
  in_the_hanger:
    - {monsters: 1d4 wolves, text: "All ribs, and too hungry to be careful.", weight: 2}
    - {monsters: 1 boar, text: Ploughing up the path for last year's windfalls. There were none.}
    - {monsters: 1d3 robber flies, text: "They lived on the Dame's bees, and must now make do."}
    - {text: "W.T., cut in a beech at the height of your belt, with an arrow pointing uphill.", weight: 2}
