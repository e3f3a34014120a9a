# How an automatic party behaves. Shares run from 0 to 1.
- name: standard
  go_home_below: 0.5  # of the hit points that it set out with
  give_up_below: 0.5  # of its members
  searches_rooms: true  # for a secret door in the middle of each blank wall
  retreats: true      # from a foe that it cannot hurt
  talks: true         # leaves peaceable monsters alone

- name: melee
  go_home_below: 0
  give_up_below: 0
  searches_rooms: false
  retreats: false
  talks: false
