"""The phrases that stock a dungeon, such as `2d4 goblins` or `2,000 sp, 3 gems (50 gp each)`.

`numbers` and `grammar` parse a phrase into entries, without resolving names. `entries` reports their errors.
`monsters`, `treasure` and `valuables` interpret the entries.
"""
