# Uses every part of overland travel.
format: 1
name: The Heron's Tithe
party: {levels: 5, size: 6}
town: {name: Eelgate, sells: [riding horse, mule]}

wilderness:
  name: The Sedge Marches
  description: Reeds, low hills and one good road.
  scale: 6 miles
  terrain:
    reeds: {like: swamp, name: Reed beds, lost: 2-in-6, wandering: {chance: 2-in-6, table: marsh}}
  wandering: {table: marsh}
  map: |
    0101 settled town
    0102 clear
    0103 hills "Gibbet Hill"
    0104 mountains
    0201 grasslands
    0202 forest stones
    0203 forest
    0204 hills barrow
    0301 clear
    0302 clear staithe
    0303 reeds
    0304 reeds
    0401 lake
    0402 lake
    0403 lake
    0404 reeds
    0501 lake
    0502 lake
    0503 clear heronry
    0504 lake
    0101-0302 road
    0103-0204 trail
    0304-0403 river

routes:
  drove: {name: The drove, from: town, to: toll_house, takes: 12 hours, wandering: none}
  ridge:
    name: The ridge way
    description: Wind, and a long view.
    from: toll_house
    to: barrow
    miles: 12
    terrain: hills
    requires: {has: 5 gp, consume: true}
    each_time: true
    refusal: The bar stays down.
    wandering: {chance: 1-in-6, table: [1d4 bandits]}
  race: {name: The mill race, from: staithe, to: town, takes: 3 hours, one_way: true, wandering: none}

sites:
  staithe:
    name: Withy Staithe
    description: Six houses on stilts.
    services: [inn, shop, temple, A net mender]
    priest_level: 4
    sells: canoe
  toll_house:
    name: The toll house
    monsters: 2 bandits
    stance: indifferent
    treasure: 40 gp
    topics:
      road: {says: Mind the ridge.}
  stones:
    name: The Nine Maids
    hidden: true
    treasure: 2 gems worth 100 gp
    features:
      hollow: {name: A hollow stone, does: [heal: 1d6], limit: once each}
  heronry:
    name: The heronry
    monsters: 1d2 stirges
    treasure: feather

people:
  sedge:
    name: Mother Sedge
    at: staithe
    stance: friendly
    topics:
      stones: {says: They dance in the near wood., do: [learn: maids]}

lore:
  maids: {text: Nine stones stand in the wood south of the road., reveals: stones}

dungeons:
  barrow:
    name: The Heron King's barrow
    levels:
      1:
        map: |
          @.1.A.2.
        wandering: none
        rooms:
          porch: {at: 1, monsters: 3 skeletons}
          tomb: {at: 2, treasure: [crown, 600 gp]}
        doors:
          slab: {at: A, requires: {has: feather}, refusal: The slab has a slot shaped like a feather.}

items:
  feather: {name: Grey feather}
  crown: {name: Reed crown}

tables:
  marsh: [1d4 bandits, 1 giant crab, 1d6 stirges, {text: Fog.}]

triggers:
  view: {when: {entered: ridge}, do: [journal: There is an island in the mere.]}

quests:
  tithe:
    name: The tithe
    objectives:
      home: {name: Bring the crown home, when: {entered: town}, if: {has: crown}}
    wins: true
    fails: {after: 60 days}
