"""One entry in full: a stat block, a spell, or a table with its odds."""

from dataclasses import dataclass, field
from typing import Any

from tenfoot.output.catalog.columns import odds_grid
from tenfoot.output.catalog.facts import Facts, flatten_entry
from tenfoot.output.catalog.sources import CatalogSource
from tenfoot.output.catalog.tables import Grid
from tenfoot.output.text import notation
from tenfoot.output.text.effects import EffectDescriber
from tenfoot.output.text.mechanics import describe_mechanics, enchantment_clauses
from tenfoot.prose import capitalised, joined, natural_order, plural, sentences
from tenfoot.srd.catalog.files import JsonObject
from tenfoot.syntax.json_records import from_plain
from tenfoot_engine.model.items import Enchantment
from tenfoot_engine.model.mechanics import Mechanics
from tenfoot_engine.model.targeting import Use

# Fields that a card shows elsewhere: in its title, notes or grid, or in the SRD's printed form.
_SHOWN_ELSEWHERE = {
    *("id", "name", "page", "source", "overrides", "abilities", "creatures", "reversible", "reversed", "size", "rows"),
    *("lasts", "lasts_per_level", "feet", "feet_per_level", "uses", "use", "enchantment", "mechanics", "worn"),
    "bands",
}
_BY_LEVEL = {"xp", "hp", "thac0", "saves", "spell_slots"}  # class fields that vary by level


@dataclass
class Card:
    title: str
    description: str
    stats: dict[str, str]
    grid: Grid | None = None
    notes: list[tuple[str, str]] = field(default_factory=list)  # (label, text)


def build_card(kind: str, entry: JsonObject, catalogs: CatalogSource) -> Card:
    effects = EffectDescriber(catalogs.name, catalogs.condition_name)
    figures = _stat_block(entry) if kind == "monsters" else _entry_stats(kind, entry, catalogs)
    if kind == "monsters" and catalogs.unused_stats:
        del figures["Armour Class"], figures["THAC0"]
    if "rows" in entry:
        entry = entry | {"rows": [_with_names(row, catalogs) for row in entry["rows"]]}
    if kind == "classes":
        grid: Grid | None = _class_levels_grid(entry["levels"], catalogs.unused_stats)
    elif kind == "attributes":
        grid = _score_bands_grid(entry.get("bands", []), effects)
    else:
        grid = odds_grid(entry)
    return Card(entry["name"], entry.get("description", ""), figures, grid, _notes(entry, effects))


def _with_names(row: JsonObject, catalogs: CatalogSource) -> JsonObject:
    """A table's row, with names in place of its ids."""

    def name(entry_id: str, count: str = "1") -> str:
        singular = natural_order(catalogs.name(entry_id))
        return singular if count == "1" else plural(singular)

    def renamed(part: JsonObject) -> JsonObject:
        count = part.get("count", "1")
        names: JsonObject = {key: name(part[key], count) for key in ("item", "adventurers") if key in part}
        if "monsters" in part:
            names["monsters"] = [name(each, count) for each in part["monsters"]]
        return part | names

    return renamed(row) | {key: list(map(renamed, row[key])) for key in ("bands", "lots") if key in row}


def _entry_stats(kind: str, entry: JsonObject, catalogs: CatalogSource) -> dict[str, str]:
    hidden = _SHOWN_ELSEWHERE | _BY_LEVEL if kind == "classes" else _SHOWN_ELSEWHERE
    shown = {
        name: _format_nested(name, entry.get(name), catalogs) or notation.one_line(fact).replace("_", " ")
        for name, fact in flatten_entry(kind, entry).items()
        if name not in hidden
    }
    return {_label(name): text for name, text in shown.items() if text}


def _format_nested(name: str, value: Any, catalogs: CatalogSource) -> str:
    """Formats a field whose value is a nested record. Returns "" for any other field."""
    match name, value:
        case "xp_tiers", list():
            return "; ".join(f"{tier['percent']:+}% with {_scores(tier.get('scores', {}))}" for tier in value)
        case "requirements", dict():
            return _scores(value)
        case "light" | "pool", {"condition": condition, "lasts": lasts}:
            return f"{catalogs.condition_name(condition).lower()} for {lasts}"
        case "rowed" | "sailed", {"crew": crew, "pace": {"miles": miles, "feet": feet, "encounter": encounter}}:
            return f"{miles} miles a day, {feet}’ ({encounter}’), with a crew of {crew}"
    return ""


def _scores(minimums: dict[str, int]) -> str:
    return joined(f"{name.upper()} {score}+" for name, score in minimums.items()) or "any scores"


def _score_bands_grid(bands: list[JsonObject], effects: EffectDescriber) -> Grid | None:
    rows: list[Facts] = [
        {"up_to": band["up_to"], "in_play": describe_mechanics(effects, from_plain(Mechanics, band["mechanics"]))}
        | band.get("notes", {})
        for band in bands
    ]
    return Grid.of(rows) if rows else None


def _in_play_notes(entry: JsonObject, effects: EffectDescriber) -> list[tuple[str, str]]:
    """Notes on how the engine applies the entry, if it does."""
    uses = [from_plain(Use, each) for each in (*entry.get("uses", ()), entry.get("use")) if each]
    descriptions = [sentences(effects.use(use)) for use in uses if use.effects or use.spell]
    if "enchantment" in entry:
        descriptions.append(sentences(*enchantment_clauses(effects, from_plain(Enchantment, entry["enchantment"]))))
    descriptions += [
        describe_mechanics(effects, from_plain(Mechanics, entry[name]))
        for name in ("mechanics", "worn")
        if name in entry
    ]
    return [("In play", text) for text in descriptions if text]


def _notes(entry: JsonObject, effects: EffectDescriber) -> list[tuple[str, str]]:
    notes = _in_play_notes(entry, effects)
    notes += [(f"{each['name']} ({each['support']})", each["text"]) for each in entry.get("abilities", ())]
    if "reversed" in entry:
        notes.append((f"Reversed, {entry['reversed']['name']}", entry["reversed"]["description"]))
        notes += _in_play_notes(entry["reversed"], effects)
    notes += [("Left to the referee", sentences(entry["why_referee"]))] if "why_referee" in entry else []
    notes += [("Override", text) for text in entry.get("overrides", ())]
    return notes + [(_label(name), entry[name]) for name in ("source", "page") if name in entry]


def _label(field_name: str) -> str:
    words = (word.upper() if word in ("ac", "hd", "xp", "thac0") else word for word in field_name.split("_"))
    return capitalised(" ".join(words))


def _stat_block(monster: JsonObject) -> dict[str, str]:
    other_morale = "".join(f" ({figure} {when})" for when, figure in monster.get("other_morale", {}).items())
    leaders = ", ".join(f"{each['role']}: {each['xp']:,}" for each in monster.get("leaders", ()))
    hit_dice = notation.hit_dice(monster["hit_dice"])
    figures = {
        "Armour Class": " or ".join(map(notation.armour_class, (monster["ac"], *monster.get("other_ac", ())))),
        "Hit Dice": "1hp" if monster["hp"] == "1" else f"{hit_dice} ({monster['average_hp']}hp)",
        "Attacks": notation.attack_routines(monster["routines"]),
        "THAC0": notation.thac0(monster["thac0"]),
        **{_label(name): str(figure) for name, figure in monster.get("figures", {}).items()},
        "Movement": notation.movement(monster["movement"]),
        "Saving Throws": f"{notation.saves(monster['saves'])} ({monster['save_as']})",
        "Morale": f"{monster['morale'] or 'Varies'}{other_morale}",
        "Alignment": notation.alignments(monster["alignments"]),
        "XP": f"{monster['xp']:,}" + (f" ({leaders})" if leaders else ""),
        "Number Appearing": f"{monster['appearing'] or 0} ({monster['in_lair'] or 0})",
        "Treasure Type": notation.treasure_types(monster["treasure"]),
    }
    if monster.get("rating"):
        figures["Rating"] = f"level {notation.rating_words(monster['rating'])}"
    if not (monster["appearing"] or monster["in_lair"]):
        del figures["Number Appearing"]
        if not monster["treasure"]:
            del figures["Treasure Type"]
    return figures


def _class_levels_grid(levels: list[JsonObject], unused_stats: tuple[str, ...]) -> Grid:
    return Grid.of(
        [
            {
                "level": level["level"],
                "xp": level["xp"],
                "hd": level["hp"],
                "thac0": None if "thac0" in unused_stats else notation.thac0(level["thac0"]),
                "saves": notation.saves(level["saves"]),
                "spells": " ".join(str(slots) for slots in level.get("spell_slots", ()) if slots) or None,
            }
            for level in levels
        ]
    )
