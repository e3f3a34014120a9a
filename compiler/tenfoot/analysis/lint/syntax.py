"""Rules about YAML, fields, names and dice. They are reported during loading, so they have no check here."""

from tenfoot.analysis.lint.rule import rule_from_text

syntax = rule_from_text(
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

cut_short = rule_from_text(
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

duplicate_key = rule_from_text(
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

unknown_field = rule_from_text(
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

missing_field = rule_from_text(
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

bad_value = rule_from_text(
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

no_effect = rule_from_text(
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

doubtful_reading = rule_from_text(
    "doubtful-reading",
    "warning",
    """Something has been read in a way that may not be meant.

    A figure at the start of a phrase is a count. A fall does its own damage. A plain row of a table is text unless it
    names monsters or treasure.

    Bad:
        features:
          wall: {at: vault, treasure: 3 tier cake stand worth 500 gp}
    Good:
        features:
          wall: {at: vault, treasure: a 3 tier cake stand worth 500 gp}
    """,
)

uncounted_monsters = rule_from_text(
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

unknown_monster = rule_from_text(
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

unknown_item = rule_from_text(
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

unknown_reference = rule_from_text(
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

bad_dice = rule_from_text(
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

split_number = rule_from_text(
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
