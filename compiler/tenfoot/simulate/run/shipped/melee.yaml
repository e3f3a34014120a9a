description: Only closes and trades blows. It is the yardstick for stat blocks, and no picture of real play.
exploring:
  - search_dead_ends
battle:
  - strike
  - close
