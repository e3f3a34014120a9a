"""The phrases that stock a dungeon, such as `2d4 goblins` or `2,000 sp, 3 gems (50 gp each)`.

`numbers` and `grammar` read a phrase into entries, and know no names. `entries` reports their errors. `monsters`,
`treasure` and `valuables` say what an entry means.
"""
