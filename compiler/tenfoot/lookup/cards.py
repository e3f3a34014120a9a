"""One entry in full: a stat block, a spell, or a table with its odds."""

from dataclasses import dataclass, field

from tenfoot.catalogs.plain import Plain
from tenfoot.lookup import notation
from tenfoot.lookup.facts import facts
from tenfoot.lookup.grids import Grid

# Facts that a card gives in some other way: as its title, its notes or its grid, or as they are printed.
_NOT_FIGURES = {
    *("id", "name", "page", "source", "overrides", "abilities", "creatures", "reversible", "reversed", "size", "rows"),
    *("lasts", "lasts_per_level", "feet", "feet_per_level"),
}
_BY_LEVEL = {"xp", "hp", "thac0", "saves", "spell_slots"}  # of a class


@dataclass
class Card:
    title: str
    description: str
    figures: dict[str, str]
    grid: Grid | None = None
    notes: list[tuple[str, str]] = field(default_factory=list)  # each with its label


def card(kind: str, entry: Plain) -> Card:
    figures = _stat_block(entry) if kind == "monsters" else _figures(kind, entry)
    grid = _levels(entry["levels"]) if kind == "classes" else odds(entry)
    return Card(entry["name"], entry.get("description", ""), figures, grid, _notes(entry))


def _figures(kind: str, entry: Plain) -> dict[str, str]:
    hidden = _NOT_FIGURES | _BY_LEVEL if kind == "classes" else _NOT_FIGURES
    shown = {name: notation.brief(fact) for name, fact in facts(kind, entry).items() if name not in hidden}
    return {_label(name): text for name, text in shown.items() if text}


def _notes(entry: Plain) -> list[tuple[str, str]]:
    notes = [(f"{each['name']} ({each['support']})", each["text"]) for each in entry.get("abilities", ())]
    if "reversed" in entry:
        notes.append((f"Reversed, {entry['reversed']['name']}", entry["reversed"]["description"]))
    notes += [("Override", text) for text in entry.get("overrides", ())]
    return notes + [(_label(name), entry[name]) for name in ("source", "page") if name in entry]


def _label(field_name: str) -> str:
    words = (word.upper() if word in ("ac", "hd", "xp", "thac0") else word for word in field_name.split("_"))
    label = " ".join(words)
    return label[:1].upper() + label[1:]


def _stat_block(monster: Plain) -> dict[str, str]:
    other_morale = "".join(f" ({figure} {when})" for when, figure in monster.get("other_morale", {}).items())
    leaders = ", ".join(f"{each['role']}: {each['xp']:,}" for each in monster.get("leaders", ()))
    hit_dice = notation.hit_dice(monster["hit_dice"])
    return {
        "Armour Class": " or ".join(map(notation.armour_class, (monster["ac"], *monster.get("other_ac", ())))),
        "Hit Dice": "1hp" if monster["hp"] == "1" else f"{hit_dice} ({monster['average_hp']}hp)",
        "Attacks": notation.routines(monster["routines"]),
        "THAC0": notation.thac0(monster["thac0"]),
        **{_label(name): str(figure) for name, figure in monster.get("figures", {}).items()},
        "Movement": notation.movement(monster["movement"]),
        "Saving Throws": f"{notation.saves(monster['saves'])} ({monster['save_as']})",
        "Morale": f"{monster['morale'] or 'Varies'}{other_morale}",
        "Alignment": notation.alignments(monster["alignments"]),
        "XP": f"{monster['xp']:,}" + (f" ({leaders})" if leaders else ""),
        "Number Appearing": f"{monster['appearing'] or 0} ({monster['in_lair'] or 0})",
        "Treasure Type": notation.holdings(monster["treasure"]),
    }


def _levels(levels: list[Plain]) -> Grid:
    return Grid.of(
        [
            {
                "level": level["level"],
                "xp": level["xp"],
                "hd": level["hp"],
                "thac0": notation.thac0(level["thac0"]),
                "saves": notation.saves(level["saves"]),
                "spells": " ".join(str(slots) for slots in level.get("spell_slots", ()) if slots) or None,
            }
            for level in levels
        ]
    )


def odds(table: Plain) -> Grid | None:
    """The rows of a random table, once their shares have been worked out."""
    if "rows" not in table:
        return None
    return Grid.of(
        [
            {
                "roll": row.get("roll"),
                "result": notation.result(row),
                "levels": notation.depths(row),
                "weight": notation.weight(row),
            }
            | {name: f"{share:.1%}" for name, share in (row.get("shares") or {"share": row["share"]}).items()}
            for row in table["rows"]
        ]
    )
