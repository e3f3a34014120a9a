"""Loads the YAML in `overrides/`: corrections to the pages, and mechanics that they give only in prose."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Annotated, Any, Generic, TypeVar

from pydantic import BaseModel, ConfigDict, Field

from tenfoot.syntax.findings import Findings, Span, UsageError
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


class _Model(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True)


class Erratum(_Model):
    """A printed figure that is wrong, or that is right although a cross-check derives another."""

    entry: Annotated[str, Field(description="The stat block, or the table's caption.")]
    field: Annotated[str, Field(description="The stat block's row, or the table's column.")]
    printed: Annotated[str, Field(description="The whole cell as it is printed.")]
    corrected: Annotated[str | None, Field(description="What to read. Leave it out to accept what is printed.")] = None
    reason: Annotated[str, Field(description="Why.", min_length=1)]


class _PageChecked(_Model):
    readings: Annotated[
        tuple[str, ...], Field(description="Its figures that the page leaves open. All the others must stand there.")
    ] = ()


class Ruling(_PageChecked):
    """What some monsters' or classes' ability does. With no mechanics, it cannot change a delve."""

    of: Annotated[tuple[str, ...], Field(description="Stat blocks, monster pages or classes, by printed name.")]
    ability: Annotated[str, Field(description="Its printed label.")]
    mechanics: Annotated[Mechanics | None, Field(description="What it changes in play.")] = None


class ClassNotes(_Model):
    cannot_use: Annotated[tuple[str, ...], Field(description="Items that its page rules out.")] = ()
    xp_tiers: Annotated[tuple[XpTier, ...] | None, Field(description="If not the usual ones.")] = None
    kit: Annotated[
        tuple[tuple[str, ...], ...],
        Field(description="A shopping list: of each entry, the first that can be afforded."),
    ] = ()
    tags: Annotated[tuple[str, ...], Field(description="That spells and monsters single out.")] = ()


class ItemNotes(_Model):
    aliases: Annotated[tuple[str, ...], Field(description="Other names for it.")] = ()
    length: Annotated[int, Field(description="In feet, of a rope or the like.")] = 0
    damage_types: Annotated[tuple[str, ...], Field(description="Such as `silver`.")] = ()
    bulk: Annotated[str | None, Field(description="A suit of armour's row of the basic encumbrance table.")] = None
    light: Annotated[LightSource | None, Field(description="If it gives light.")] = None
    pool: Annotated[LightSource | None, Field(description="If it can be poured out and lit.")] = None
    fires: Annotated[tuple[str, ...], Field(description="A weapon's kinds of ammunition.")] = ()
    bane: Annotated[str | None, Field(description="The tag of the only creatures that it harms.")] = None
    roles: Annotated[tuple[ItemRole, ...], Field(description="What procedures may use it for.")] = ()
    material: Annotated[str, Field(description="Such as `metal`, for what eats arms and armour.")] = ""
    use: Annotated[Use | None, Field(description="What it does in battle, besides striking.")] = None


class LeaderNotes(_PageChecked):
    """An unusual individual that a page gives in prose. With neither `among` nor `per`, it keeps to the lair."""

    role: Annotated[str, Field(description="As the XP row names it.")]
    hd: Annotated[str | None, Field(description="Such as `3+1`.", pattern=r"^[1-9][0-9]?(\+[0-9])?$")] = None
    hp: Annotated[Dice | None, Field(description="A number or dice.")] = None
    count: Annotated[Dice | None, Field(description="How many there are.")] = None
    damage: Annotated[int, Field(description="Added to each blow.")] = 0
    among: Annotated[int | None, Field(description="Any group of this many has one.", ge=1)] = None
    per: Annotated[int | None, Field(description="A group has one for each this many.", ge=1)] = None
    deals: Annotated[Dice | None, Field(description="In place of each blow's dice.")] = None
    without: Annotated[tuple[str, ...], Field(description="The abilities that it lacks.")] = ()
    summoned: Annotated[bool, Field(description="It comes only when some effect calls for it.")] = False

    def values_to_check(self) -> tuple[object, ...]:
        hit_dice = [int(part) for part in (self.hd or "").split("+") if part]
        return (*hit_dice, self.hp, self.count, self.damage, self.among, self.per, self.deals)


class CellName(_Model):
    """What a table means by a name that is not one monster's."""

    monsters: Annotated[tuple[str, ...], Field(description="Any one of these stat blocks.", min_length=1)]
    reason: Annotated[str, Field(description="Why.", min_length=1)]


class MagicItemNotes(_PageChecked):
    see: Annotated[str | None, Field(description="The heading that describes it, if that is not its name.")] = None
    aliases: Annotated[tuple[str, ...], Field(description="Other names for it.")] = ()
    does: Annotated[Enchantment | None, Field(description="What it does in play.")] = None
    weight: Annotated[int | None, Field(description="In coins, if its page gives one.")] = None
    flavour: Annotated[bool, Field(description="It cannot change a delve.")] = False
    referee: Annotated[str, Field(description="Why some or all of it is left to the referee.")] = ""


class SwordPowerNotes(_PageChecked):
    use: Annotated[Use, Field(description="What calling on it does.")]


class SpellNotes(_PageChecked):
    referee: Annotated[str, Field(description="Why some or all of it is left to the referee.")] = ""
    flavour: Annotated[bool, Field(description="It cannot change a delve.")] = False
    uses: Annotated[tuple[Use, ...], Field(description="Its modes, the usual one first.")] = ()
    reversed: Annotated[tuple[Use, ...], Field(description="Those of its reversed form.")] = ()


class OverrideFile(_Model):
    """Corrections to the SRD's pages, and mechanics for what they say only in prose."""

    errata: Annotated[tuple[Erratum, ...], Field(description="Printed figures that are wrong.")] = ()
    abilities: Annotated[tuple[Ruling, ...], Field(description="What abilities do in play.")] = ()
    flavour: Annotated[
        dict[str, tuple[str, ...]],
        Field(description="By stat block, page or class: abilities that cannot change a delve."),
    ] = {}
    tags: Annotated[
        dict[str, tuple[str, ...]], Field(description="By tag: the stat blocks or pages that have it.")
    ] = {}
    monster_names: Annotated[
        dict[str, str | tuple[str, ...]], Field(description="Other names for monsters, and the id or ids of each.")
    ] = {}
    cell_names: Annotated[dict[str, CellName], Field(description="By the name that a table prints.")] = {}
    leaders: Annotated[dict[str, tuple[LeaderNotes, ...]], Field(description="By stat block.")] = {}
    spells: Annotated[dict[str, SpellNotes], Field(description="By id.")] = {}
    magic_items: Annotated[dict[str, MagicItemNotes], Field(description="By id.")] = {}
    sword_powers: Annotated[dict[str, SwordPowerNotes], Field(description="By id.")] = {}
    classes: Annotated[dict[str, ClassNotes], Field(description="By id.")] = {}
    equipment: Annotated[dict[str, ItemNotes], Field(description="By id.")] = {}
    conditions: Annotated[tuple[Condition, ...], Field(description="What a creature can be under.")] = ()
    weighted_tables: Annotated[tuple[WeightedTable, ...], Field(description="For stocking rooms.")] = ()
    rules: Annotated[Rules | None, Field(description="The dice and numbers of play.")] = None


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
