"""Rules about compiled modules and other tools' files. They are reported while such a file is loaded."""

from tenfoot.analysis.lint.rule import rule_from_text

bad_module = rule_from_text(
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

foreign_file = rule_from_text(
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

conversion = rule_from_text(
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
