"""Loads the YAML in `overrides/`: corrections to the pages, and mechanics that they give only in prose."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Generic, TypeVar

from tenfoot.syntax.findings import Findings, Span, UsageError
from tenfoot.syntax.models import Model, optional_field, required_field
from tenfoot.syntax.validate import load
from tenfoot_engine.model.classes import XpTier
from tenfoot_engine.model.dice import Dice
from tenfoot_engine.model.items import Enchantment, ItemRole, LightSource
from tenfoot_engine.model.mechanics import Condition, Mechanics
from tenfoot_engine.model.rules import Rules
from tenfoot_engine.model.tables import WeightedTable
from tenfoot_engine.model.targeting import Use

T = TypeVar("T")

_NAME_KEYED_GROUPS = (
    "monster_names",
    "cell_names",
    "leaders",
    "spells",
    "magic_items",
    "sword_powers",
    "classes",
    "equipment",
)


class Erratum(Model):
    """A printed figure that is wrong, or that is right although a cross-check derives another."""

    entry: str = required_field("The stat block, or the table's caption.")
    field: str = required_field("The stat block's row, or the table's column.")
    printed: str = required_field("The whole cell as it is printed.")
    corrected: str | None = optional_field("What to read. Leave it out to accept what is printed.", None)
    reason: str = required_field("Why.", min_length=1)


class _PageChecked(Model):
    readings: tuple[str, ...] = optional_field(
        "Its figures that the page leaves open. All the others must stand there.", ()
    )


class Ruling(_PageChecked):
    """What some monsters' or classes' ability does. With no mechanics, it cannot change a delve."""

    of: tuple[str, ...] = required_field("Stat blocks, monster pages or classes, by printed name.")
    ability: str = required_field("Its printed label.")
    mechanics: Mechanics | None = optional_field("What it changes in play.", None)


class ClassNotes(Model):
    cannot_use: tuple[str, ...] = optional_field("Items that its page rules out.", ())
    xp_tiers: tuple[XpTier, ...] | None = optional_field("If not the usual ones.", None)
    kit: tuple[tuple[str, ...], ...] = optional_field(
        "A shopping list: of each entry, the first that can be afforded.", ()
    )
    tags: tuple[str, ...] = optional_field("That spells and monsters single out.", ())


class ItemNotes(Model):
    aliases: tuple[str, ...] = optional_field("Other names for it.", ())
    length: int = optional_field("In feet, of a rope or the like.", 0)
    damage_types: tuple[str, ...] = optional_field("Such as `silver`.", ())
    bulk: str | None = optional_field("A suit of armour's row of the basic encumbrance table.", None)
    light: LightSource | None = optional_field("If it gives light.", None)
    pool: LightSource | None = optional_field("If it can be poured out and lit.", None)
    fires: tuple[str, ...] = optional_field("A weapon's kinds of ammunition.", ())
    bane: str | None = optional_field("The tag of the only creatures that it harms.", None)
    roles: tuple[ItemRole, ...] = optional_field("What procedures may use it for.", ())
    material: str = optional_field("Such as `metal`, for what eats arms and armour.", "")
    use: Use | None = optional_field("What it does in battle, besides striking.", None)


class LeaderNotes(_PageChecked):
    """An unusual individual that a page gives in prose. With neither `among` nor `per`, it keeps to the lair."""

    role: str = required_field("As the XP row names it.")
    hd: str | None = optional_field("Such as `3+1`.", None, pattern=r"^[1-9][0-9]?(\+[0-9])?$")
    hp: Dice | None = optional_field("A number or dice.", None)
    count: Dice | None = optional_field("How many there are.", None)
    damage: int = optional_field("Added to each blow.", 0)
    among: int | None = optional_field("Any group of this many has one.", None, ge=1)
    per: int | None = optional_field("A group has one for each this many.", None, ge=1)
    deals: Dice | None = optional_field("In place of each blow's dice.", None)
    without: tuple[str, ...] = optional_field("The abilities that it lacks.", ())
    summoned: bool = optional_field("It comes only when some effect calls for it.", False)

    def values_to_check(self) -> tuple[object, ...]:
        hit_dice = [int(part) for part in (self.hd or "").split("+") if part]
        return (*hit_dice, self.hp, self.count, self.damage, self.among, self.per, self.deals)


class CellName(Model):
    """What a table means by a name that is not one monster's."""

    monsters: tuple[str, ...] = required_field("Any one of these stat blocks.", min_length=1)
    reason: str = required_field("Why.", min_length=1)


class MagicItemNotes(_PageChecked):
    see: str | None = optional_field("The heading that describes it, if that is not its name.", None)
    aliases: tuple[str, ...] = optional_field("Other names for it.", ())
    does: Enchantment | None = optional_field("What it does in play.", None)
    weight: int | None = optional_field("In coins, if its page gives one.", None)
    flavour: bool = optional_field("It cannot change a delve.", False)
    referee: str = optional_field("Why some or all of it is left to the referee.", "")


class SwordPowerNotes(_PageChecked):
    use: Use = required_field("What calling on it does.")


class SpellNotes(_PageChecked):
    referee: str = optional_field("Why some or all of it is left to the referee.", "")
    flavour: bool = optional_field("It cannot change a delve.", False)
    uses: tuple[Use, ...] = optional_field("Its modes, the usual one first.", ())
    reversed: tuple[Use, ...] = optional_field("Those of its reversed form.", ())


class OverrideFile(Model):
    """Corrections to the SRD's pages, and mechanics for what they say only in prose."""

    errata: tuple[Erratum, ...] = optional_field("Printed figures that are wrong.", ())
    abilities: tuple[Ruling, ...] = optional_field("What abilities do in play.", ())
    flavour: dict[str, tuple[str, ...]] = optional_field(
        "By stat block, page or class: abilities that cannot change a delve.", {}
    )
    tags: dict[str, tuple[str, ...]] = optional_field("By tag: the stat blocks or pages that have it.", {})
    monster_names: dict[str, str | tuple[str, ...]] = optional_field(
        "Other names for monsters, and the id or ids of each.", {}
    )
    cell_names: dict[str, CellName] = optional_field("By the name that a table prints.", {})
    leaders: dict[str, tuple[LeaderNotes, ...]] = optional_field("By stat block.", {})
    spells: dict[str, SpellNotes] = optional_field("By id.", {})
    magic_items: dict[str, MagicItemNotes] = optional_field("By id.", {})
    sword_powers: dict[str, SwordPowerNotes] = optional_field("By id.", {})
    classes: dict[str, ClassNotes] = optional_field("By id.", {})
    equipment: dict[str, ItemNotes] = optional_field("By id.", {})
    conditions: tuple[Condition, ...] = optional_field("What a creature can be under.", ())
    weighted_tables: tuple[WeightedTable, ...] = optional_field("For stocking rooms.", ())
    rules: Rules | None = optional_field("The dice and numbers of play.", None)


@dataclass
class Override(Generic[T]):
    value: T
    span: Span
    used: bool = False

    def use(self) -> T:
        self.used = True
        return self.value


@dataclass
class Overrides:
    errata: dict[tuple[str, str, str], Override[Erratum]] = field(default_factory=dict)
    rulings: dict[tuple[str, str], Override[Ruling]] = field(default_factory=dict)
    monster_names: dict[str, Override[str | tuple[str, ...]]] = field(default_factory=dict)
    cell_names: dict[str, Override[CellName]] = field(default_factory=dict)
    leaders: dict[str, Override[tuple[LeaderNotes, ...]]] = field(default_factory=dict)
    spells: dict[str, Override[SpellNotes]] = field(default_factory=dict)
    magic_items: dict[str, Override[MagicItemNotes]] = field(default_factory=dict)
    sword_powers: dict[str, Override[SwordPowerNotes]] = field(default_factory=dict)
    tags: dict[tuple[str, str], Override[str]] = field(default_factory=dict)  # by owner and tag
    classes: dict[str, Override[ClassNotes]] = field(default_factory=dict)
    equipment: dict[str, Override[ItemNotes]] = field(default_factory=dict)
    conditions: dict[str, Override[Condition]] = field(default_factory=dict)
    weighted_tables: dict[str, Override[WeightedTable]] = field(default_factory=dict)
    rules: Override[Rules] | None = None

    def report_unused(self, findings: Findings) -> None:
        for erratum in self.errata.values():
            if not erratum.used:
                entry, printed = erratum.value.entry, erratum.value.printed
                message = f"{entry} no longer prints `{printed}`, or no longer needs this"
                findings.error("stale-override", erratum.span, message, "update the override or remove it")
        groups: list[dict[Any, Override[Any]]] = [
            self.rulings,
            self.tags,
            *(getattr(self, name) for name in _NAME_KEYED_GROUPS),
        ]
        for group in groups:
            for target, override in group.items():
                if not override.used:
                    name = target if isinstance(target, str) else ": ".join(target)
                    message = f"no page has `{name}`"
                    findings.error("stale-override", override.span, message, "update the override or remove it")


def read_overrides(folder: Path, findings: Findings) -> Overrides:
    paths = sorted(path for path in folder.glob("*") if path.suffix.lower() in (".yaml", ".yml"))
    merged = Overrides()

    def keep(group: dict[Any, Override[T]], target: object, value: T, span: Span) -> None:
        first = group.setdefault(target, Override(value, span))
        if first.value is not value:
            message = f"this overrides what {first.span.source.name}:{first.span.line} does"
            findings.error("duplicate-key", span, message, "remove one of the two")

    for path in paths:
        file, root = load(path, OverrideFile, "overrides", findings)
        for index, erratum in enumerate(file.errata):
            target = erratum.entry, erratum.field, erratum.printed
            keep(merged.errata, target, erratum, (root / "errata" / index / "printed").span)
        for index, ruling in enumerate(file.abilities):
            for place, owner in enumerate(ruling.of):
                keep(merged.rulings, (owner, ruling.ability), ruling, (root / "abilities" / index / "of" / place).span)
        for owner, labels in file.flavour.items():
            for place, label in enumerate(labels):
                ruling = Ruling(of=(owner,), ability=label)
                keep(merged.rulings, (owner, label), ruling, (root / "flavour" / owner / place).span)
        for tag, owners in file.tags.items():
            for place, owner in enumerate(owners):
                keep(merged.tags, (owner, tag), tag, (root / "tags" / tag / place).span)
        for group in _NAME_KEYED_GROUPS:
            for name, notes in getattr(file, group).items():
                keep(getattr(merged, group), name, notes, (root / group).key_span(name))
        for index, condition in enumerate(file.conditions):
            keep(merged.conditions, condition.id, condition, (root / "conditions" / index).span)
        for index, table in enumerate(file.weighted_tables):
            keep(merged.weighted_tables, table.id, table, (root / "weighted_tables" / index).span)
        if file.rules:
            merged.rules = Override(file.rules, root.key_span("rules"))
    if merged.rules is None:
        raise UsageError(f"no YAML file in {folder} has the `rules:` that a World needs")
    return merged
