"""Rules about the writing itself. They are found as the adventure is read, and so have no check here."""

from tenfoot.lint.rule import described

syntax = described(
    "syntax",
    "error",
    """The file is not YAML.

    Indent with spaces. Put text in quotes if it has a colon and a space in it, or starts with punctuation.

    Bad:
        description: Beware: the floor is wet.
    Good:
        description: "Beware: the floor is wet."
    """,
)

cut_short = described(
    "cut-short",
    "warning",
    """Text seems to run on into a comment.

    YAML drops everything from a space and a # to the end of the line.

    Bad:
        description: The way to Room #3
    Good:
        description: "The way to Room #3"
    """,
)

duplicate_key = described(
    "duplicate-key",
    "error",
    """A field or an id is given twice.

    An id is unique among its kind, in all levels and files. Rooms, links, dungeons and `town` are one kind.

    Bad:
        rooms:
          cell: {at: 1}
          cell: {at: 2}
    Good:
        rooms:
          west_cell: {at: 1}
          east_cell: {at: 2}
    """,
)

unknown_field = described(
    "unknown-field",
    "error",
    """A field that has no meaning where it stands.

    It is usually misspelt, or indented too far or too little.

    Bad:
        descripton: A damp crypt.
    Good:
        description: A damp crypt.
    """,
)

missing_field = described(
    "missing-field",
    "error",
    """Something lacks a field that it needs.

    Rooms, doors, links, traps and features need `at`. A trigger needs `when` and `do`.

    Bad:
        triggers:
          greet: {do: [{journal: Welcome.}]}
    Good:
        triggers:
          greet: {when: {entered: town}, do: [{journal: Welcome.}]}
    """,
)

bad_value = described(
    "bad-value",
    "error",
    """A value that its field cannot take.

    It is of the wrong kind, out of range, or at odds with the fields beside it.

    Bad:
        rules: {encumbrance: heavy}
    Good:
        rules: {encumbrance: none}
    """,
)

no_effect = described(
    "no-effect",
    "warning",
    """A field that does nothing without another.

    Such are `refusal` with no `requires`, `stance` with no `monsters`, and `on_save` with no `save`.

    Bad:
        rooms:
          hall: {at: 1}
          vault: {at: 2, stance: attacks}
    Good:
        rooms:
          hall: {at: 1}
          vault: {at: 2, stance: attacks, monsters: 2 orcs}
    """,
)

doubtful_reading = described(
    "doubtful-reading",
    "warning",
    """Something has been read in a way that may not be meant.

    A figure at the start of a phrase is a count. A fall does its own damage. A plain row of a table is text unless it
    names monsters or treasure.

    Bad:
        features:
          wall: {at: vault, treasure: 10 foot tapestry worth 500 gp}
    Good:
        features:
          wall: {at: vault, treasure: a 10 foot tapestry worth 500 gp}
    """,
)

uncounted_monsters = described(
    "uncounted-monsters",
    "advice",
    """Monsters are named in the plural, with no number.

    A phrase with no number means one.

    Bad:
        wandering: {table: [goblins]}
    Good:
        wandering: {table: [2d4 goblins]}
    """,
)

unknown_monster = described(
    "unknown-monster",
    "error",
    """No monster has this name.

    Names match in any case, singular or plural. `tenfoot catalog monsters` lists them, and `monsters:` adds more.

    Bad:
        wandering: {table: [1d6 gobilns]}
    Good:
        wandering: {table: [1d6 goblins]}
    """,
)

unknown_item = described(
    "unknown-item",
    "error",
    """No item has this name.

    `tenfoot catalog equipment` and `tenfoot catalog magic-items` list them, and `items:` adds more. A treasure needs
    no entry if it is given a worth, as in `silver cup worth 50 gp`.

    Bad:
        features:
          chest: {at: vault, treasure: potion of heeling}
    Good:
        features:
          chest: {at: vault, treasure: potion of healing}
    """,
)

unknown_reference = described(
    "unknown-reference",
    "error",
    """No room, door, feature, quest or the like has this id.

    These go by their ids, exactly as written, and not by their names or numbers.

    Bad:
        triggers:
          chill: {when: {entered: valt}, do: [{journal: It is cold here.}]}
    Good:
        triggers:
          chill: {when: {entered: vault}, do: [{journal: It is cold here.}]}
    """,
)

bad_dice = described(
    "bad-dice",
    "error",
    """Dice, a chance or a span of time that cannot be read.

    They are written like `2d6`, `1d4+1`, `1d6 × 100`, `2-in-6`, `15%` and `3 turns`.

    Bad:
        wandering: {table: [2d goblins]}
    Good:
        wandering: {table: [2d4 goblins]}
    """,
)

split_number = described(
    "split-number",
    "error",
    """A comma inside brackets cuts a number in two.

    Between brackets, every comma starts a new entry.

    Bad:
        features:
          chest: {at: vault, treasure: [1,000 gp]}
    Good:
        features:
          chest: {at: vault, treasure: [1000 gp]}
    """,
)

map_fault = described(
    "map",
    "error",
    """A fault in a map, or between a map and what is placed on it.

    Each number needs a room and a region of its own. Each letter needs a door, link, trap or feature. Each of those
    must be on the map, and the first row must not start with a space.

    Bad:
        map: |
          @.1...2.
    Good:
        map: |
          @.1.+.2.
    """,
)

overlapping_rooms = described(
    "overlapping-rooms",
    "error",
    """Two rooms have a square in common.

    An area starts at its north-west corner, and takes up `width` by `height` squares.

    Bad:
        map: {entrance: {x: 0, y: 0}}
        rooms:
          hall: {at: {x: 0, y: 0, width: 3}}
          vault: {at: {x: 2, y: 0, width: 3}}
    Good:
        map: {entrance: {x: 0, y: 0}}
        rooms:
          hall: {at: {x: 0, y: 0, width: 3}}
          vault: {at: {x: 3, y: 0, width: 3}}
    """,
)

stat_block = described(
    "stat-block",
    "error",
    """A monster's figures cannot be read.

    Write them as the SRD does, in a table or on one line. Only Hit Dice must be given.

    Bad:
        monsters:
          imp: AC 6, HD two, Att 1 × bite (1d4)
        wandering: {table: [1 imp]}
    Good:
        monsters:
          imp: AC 6, HD 2, Att 1 × bite (1d4)
        wandering: {table: [1 imp]}
    """,
)

stat_mismatch = described(
    "stat-mismatch",
    "warning",
    """A pasted figure disagrees with the tables, or is in doubt.

    The printed figure is the one that is played. Leave it out to have it worked out, or give it as a field beside
    `stats:` to say that it is meant.

    Bad:
        monsters:
          imp: AC 6, HD 2, Att 1 × bite (1d4), XP 50
        wandering: {table: [1 imp]}
    Good:
        monsters:
          imp:
            stats: AC 6, HD 2, Att 1 × bite (1d4)
            xp: 50
        wandering: {table: [1 imp]}
    """,
)

doubtful_effect = described(
    "doubtful-effect",
    "warning",
    """An effect is well formed, but would do nothing, or would never end.

    An `inflict` with no `lasts` is for good. A `roll` needs a result for each number.

    Bad:
        rooms:
          hall: {at: 1, trap: {effects: [{inflict: paralysed}]}}
          vault: {at: 2}
    Good:
        rooms:
          hall: {at: 1, trap: {effects: [{inflict: paralysed, lasts: 2d4 turns}]}}
          vault: {at: 2}
    """,
)

include = described(
    "include",
    "error",
    """An included file or a pack cannot be found or used.

    A path starts from the file that names it. An included file must lie in the adventure's folder or under it, and
    must not include itself, however indirectly.

    Bad:
        include: ../cellars.yaml
    Good:
        include: cellars.yaml
    """,
)

circular = described(
    "circular",
    "error",
    """Something rests on itself.

    Tables may roll on other tables, but not in a ring. A pack's formulas are worked out in steps: scores, modifiers,
    figures, bonuses, checks. Each sees only the steps before it, and figures see each other if they make no ring.

    Bad:
        tables: {loot: [roll on loot]}
        features: {chest: {at: vault, treasure: roll on loot}}
    Good:
        tables: {loot: [2d6 gp]}
        features: {chest: {at: vault, treasure: roll on loot}}
    """,
)

too_large = described(
    "too-large",
    "error",
    """The adventure is past one of Tenfoot's limits.

    They are far above any real dungeon, and so this is usually a slip, or the wrong file.

    Bad:
        wandering: {table: [20000 goblins]}
    Good:
        wandering: {table: [20 goblins]}
    """,
)

bad_module = described(
    "bad-module",
    "error",
    """A compiled module is damaged, edited, or in a newer format.

    Edit the YAML, and compile it again.

    Bad:
        {"kind": "tenfoot-module", "format": 1, "fingerprint": "edited by hand"}
    Good:
        # tenfoot compile adventure.yaml -o module.json
    """,
)

foreign_file = described(
    "foreign-file",
    "error",
    """Another tool's file is damaged, is of a kind that Tenfoot does not read, or is in a newer version.

    Tenfoot reads osrlib adventures up to schema version 4, and version 1 of Watabou's One Page Dungeon.

    Bad:
        {"kind": "adventure", "schema_version": 99, "payload": {}}
    Good:
        # Export it again from the tool that made it, or upgrade Tenfoot.
    """,
)

conversion = described(
    "conversion",
    "advice",
    """Something in another tool's file had to be guessed, or could not be carried.

    Every figure that Tenfoot gives for that file rests on the guess. In YAML, you can settle it.

    Bad:
        {"rects": [{"x": 0, "y": 0, "w": 3, "h": 3}], "doors": []}
    Good:
        # tenfoot import dungeon.json -o adventure.yaml
    """,
)
