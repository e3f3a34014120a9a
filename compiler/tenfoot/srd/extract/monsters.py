"""Reads monster pages: any page with a stat block."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from typing import TypeVar

from tenfoot.srd.edition import SrdEdition, UnreadableError
from tenfoot.srd.extract.leaders import build_leader
from tenfoot.srd.extract.monster_stats import monster_treasure, saves_for, thac0_for, xp_for
from tenfoot.srd.extract.tables import check_bracketed_pair
from tenfoot.srd.override_checks import OverrideChecker
from tenfoot.srd.parse import stat_cells
from tenfoot.srd.parse.attack_cells import parse_routines
from tenfoot.srd.parse.cell_values import format_saves
from tenfoot.srd.parse.pages import Page, Row, Section, Table, Text
from tenfoot.srd.parse.pasted_block import LABELS
from tenfoot.srd.parse.stat_cells import HitDiceVariant
from tenfoot.syntax.names import did_you_mean, slug
from tenfoot_engine.model.classes import CharacterClass
from tenfoot_engine.model.mechanics import Ability
from tenfoot_engine.model.monsters import AttackRoutine, HitDice, Leader, Monster, MonsterTreasure, Movement
from tenfoot_engine.model.rules import Rules, RuleTables
from tenfoot_engine.model.treasure import TreasureType

T = TypeVar("T")


@dataclass(frozen=True)
class MonsterReferenceData:
    """The data that a stat block is checked against."""

    rules: Rules
    tables: RuleTables
    classes: dict[str, CharacterClass]
    treasure_types: dict[str, TreasureType]


def read_monsters(edition: SrdEdition, references: MonsterReferenceData) -> Iterator[tuple[Monster, Text]]:
    for page in edition.pages:
        for section in page.sections:
            for table in section.tables:
                if str(table.rows[0][0]) == "Armour Class":
                    edition.claim(section.heading)
                    block = StatBlockReader(edition, references, page, section, table.by_label())
                    with edition.reading_entry(block.name):
                        _check_rows(edition, block.name, table)
                        yield from ((monster, section.heading) for monster in block.read_variants())


def _check_rows(edition: SrdEdition, name: str, table: Table) -> None:
    expected = list(LABELS.values())
    for label, *_ in table.rows:
        if str(label) not in expected:
            remedy = did_you_mean(str(label), expected) or "remove it"
            raise edition.report_unreadable(label, f"{name}: a stat block has no further row `{label}`", remedy)
        expected.remove(str(label))


class StatBlockReader:
    def __init__(
        self,
        edition: SrdEdition,
        references: MonsterReferenceData,
        page: Page,
        section: Section,
        cells: Row,
        *,
        whole: bool = True,
    ) -> None:
        """Pass `whole=False` for a block outside a monster page, which has no number appearing or treasure."""
        self._edition = edition
        self._references = references
        self._section = section
        self._family = page.sections[0] if whole and section is not page.sections[0] else None
        blanks = {"Number Appearing": "0 (0)", "Treasure Type": "None"} if not whole else {}
        self._cells = {field: Text(blank, section.heading.span) for field, blank in blanks.items()} | cells
        self._title = page.title
        self._page = page.title.removesuffix(" (Monster)")
        self.name = str(section.heading).removesuffix(" (Monster)")

    def read_variants(self) -> list[Monster]:
        abilities = self._abilities()
        builds = self._read("Hit Dice", stat_cells.parse_hit_dice)
        variants = [self._variant(build, index, len(builds), abilities) for index, build in enumerate(builds)]
        applied = self._edition.applied_errata(self.name)
        return [replace(monster, overrides=applied) for monster in variants]

    def _variant(self, build: HitDiceVariant, index: int, variants: int, abilities: tuple[Ability, ...]) -> Monster:
        def for_variant(field: str, figures: list[T]) -> T:
            if len(figures) not in (1, variants):
                raise self._report_unreadable(field, f"{field} has {len(figures)} figures, and Hit Dice has {variants}")
            return figures[index if len(figures) > 1 else 0]

        tables, dice = self._references.tables, build.hit_dice
        name = f"{self.name} ({dice.count})" if variants > 1 else self.name
        hd_label = stat_cells.format_hit_dice(dice, under_one="less than 1")
        self._check("Hit Dice", f"{build.printed_hp}hp", f"{stat_cells.average_hp(build)}hp", hd_label)

        acs = self._read_bracketed_pairs("Armour Class", stat_cells.parse_armour_classes)
        acs = [for_variant("Armour Class", acs)] if "/" in str(self._cells["Armour Class"]) else acs

        thac0s, derived_thac0 = (
            self._read_bracketed_pairs("THAC0", stat_cells.parse_bracketed_pairs),
            thac0_for(tables, dice),
        )
        if str(self._cells["THAC0"]).startswith("By HD"):  # only the first and last are printed
            thac0s = [thac0s[0], *[derived_thac0] * (variants - 2), thac0s[-1]]
        self._check("THAC0", for_variant("THAC0", thac0s), derived_thac0, f"the attack matrix for {hd_label}")

        xps, leader_xp = self._read("XP", stat_cells.parse_xp)
        self._check("XP", for_variant("XP", xps), xp_for(tables, dice), f"the XP table for {hd_label}")

        saves = self._read("Saving Throws", stat_cells.parse_saves)
        save_as = for_variant("Saving Throws", saves.save_as or [str(dice.count)])
        morale, other_morale = self._read("Morale", stat_cells.parse_morale)
        in_dungeon, in_lair = self._read("Number Appearing", stat_cells.parse_number_appearing)
        return Monster(
            id=slug(name),
            name=name,
            block=self.name,
            page=self._title,
            description=self._description(),
            ac=acs[0] if acs else None,
            other_ac=tuple(acs[1:]),
            hit_dice=dice,
            hp=build.hp,
            average_hp=build.printed_hp,
            routines=self._routines(index, dice.count),
            thac0=for_variant("THAC0", thac0s),
            movement=self._movement(),
            saves=self._saves(saves.printed, save_as),
            save_as=save_as,
            morale=morale,
            other_morale=other_morale,
            alignments=self._read("Alignment", stat_cells.parse_alignments),
            xp=for_variant("XP", xps),
            leaders=self._leaders(dice, leader_xp, abilities),
            appearing=in_dungeon,
            in_lair=in_lair,
            treasure=self._treasure(),
            abilities=abilities,
            aliases=self._aliases(slug(name)),
            tags=self._tags(abilities),
        )

    def _leaders(
        self, follower: HitDice, printed: dict[str, tuple[int, ...]], abilities: tuple[Ability, ...]
    ) -> tuple[Leader, ...]:
        leaders: tuple[Leader, ...] = ()
        if override := self._edition.overrides.leaders.get(self.name):
            leaders = tuple(build_leader(notes, follower, self._references.tables) for notes in override.use())
            readings = [each for notes in override.value for each in notes.readings]
            checker = OverrideChecker(self._edition.overrides, self._edition.findings, override.span, readings)
            text = " ".join(ability.text for ability in abilities)
            checker.check([notes.values_to_check() for notes in override.value], text, self._section.heading, self.name)
        for role, figures_printed in printed.items():
            derived = "/".join(str(each.xp) for each in leaders if each.role == role) or "none"
            self._check("XP", f"{role}: {'/'.join(map(str, figures_printed))}", f"{role}: {derived}", "its Hit Dice")
        return leaders

    def _routines(self, index: int, hit_dice: int) -> tuple[AttackRoutine, ...]:
        found = self._read("Attacks", lambda text: parse_routines(text, index, hit_dice))
        for attack in (attack for routine in found for attack in routine.attacks):
            # An attack with no damage or effect is a misprint, unless an ability of that name explains it.
            explained = attack.name.split()[0] in " ".join(map(str, self._bullets())).lower()
            if not (attack.damage or attack.riders or explained):
                self._check("Attacks", f"a harmless {attack.name}", "damage or an effect", "every other attack")
        return found

    def _movement(self) -> tuple[Movement, ...]:
        modes = self._read("Movement", stat_cells.parse_movement)
        for mode in modes:
            derived = mode.feet // self._references.rules.battle.pace_divisor
            self._check("Movement", f"{mode.encounter}’", f"{derived}’", f"a base rate of {mode.feet}’")
        return modes

    def _saves(self, printed: list[int], save_as: str) -> dict[str, int]:
        derived = saves_for(self._references.tables, self._references.classes, save_as)
        if derived is None:
            if save_as.rpartition(" ")[0].title() in self._edition.failed_entries:
                raise UnreadableError
            raise self._report_unreadable("Saving Throws", f"there is no {save_as} to save as")
        if not printed:
            return derived
        self._check("Saving Throws", format_saves(printed), format_saves(derived.values()), f"saving as {save_as}")
        return dict(zip(derived, printed, strict=True))

    def _treasure(self) -> MonsterTreasure:
        treasure, types = self._read("Treasure Type", stat_cells.parse_treasure), self._references.treasure_types
        for letter in treasure.letters + treasure.lair_letters:
            if f"Type {letter.upper()}" in self._edition.failed_entries:
                raise UnreadableError
            if letter not in types:
                raise self._report_unreadable("Treasure Type", f"there is no treasure type {letter.upper()}")
        return monster_treasure(treasure, types)

    def _bullets(self) -> list[Text]:
        return (self._family.bullets if self._family else []) + self._section.bullets

    def _abilities(self) -> tuple[Ability, ...]:
        """The monster family's abilities and the block's own. Texts with the same label are joined."""
        texts: dict[str, list[str]] = {}
        places: dict[str, Text] = {}
        for bullet in self._bullets():
            label, text = bullet.split_label()
            if not label:
                message, remedy = f"{self.name}: this ability has no label", "start it like `**Poison:**`"
                self._edition.findings.error("unreadable", bullet.span, message, remedy)
            elif "See main entry" in text:
                for missing in (each for each in label.split("; ") if each not in texts):
                    self._edition.report_unreadable(bullet, f"{self.name}: the main entry has no ability `{missing}`")
            else:
                texts.setdefault(label, []).extend(filter(None, [text, *map(str, bullet.children)]))
                places[label] = bullet
        owners, attacks = (self.name, self._page), str(self._cells.get("Attacks", ""))
        return tuple(
            self._edition.build_ability(owners, label, " ".join(texts[label]), places[label], attacks)
            for label in texts
        )

    def _tags(self, abilities: tuple[Ability, ...]) -> tuple[str, ...]:
        tagged = self._edition.overrides.tags.items()
        tags = tuple(override.use() for (owner, _), override in tagged if owner in (self.name, self._page))
        return ("undead", *tags) if any(ability.id == "undead" for ability in abilities) else tags

    def _description(self) -> str:
        sections = (self._family, self._section) if self._family else (self._section,)
        return " ".join(str(section.paragraphs[0]) for section in sections if section.paragraphs)

    def _aliases(self, monster_id: str) -> tuple[str, ...]:
        short = re.sub(r"^Normal | \(.*\)$", "", self.name)
        family = self._page.partition(",")[0]
        aliases = [short, *re.findall(r"\((?!Lesser)(.*)\)", self.name)]
        if family not in self.name:
            aliases.append(f"{family}, {self.name}")
        named = self._edition.overrides.monster_names
        for name, override in named.items():
            if monster_id in ((override.value,) if isinstance(override.value, str) else override.value):
                override.use()
                aliases.append(name)
        return tuple(alias for alias in aliases if alias != self.name)

    def _read_bracketed_pairs(self, field: str, parser: Callable[[str], list[tuple[int, int]]]) -> list[int]:
        pairs = self._read(field, parser)
        for descending, ascending in pairs:
            check_bracketed_pair(self._edition, self.name, field, self._cells[field], descending, ascending)
        return [descending for descending, _ in pairs]

    def _read(self, field: str, parser: Callable[[str], T]) -> T:
        if field not in self._cells:
            raise self._report_unreadable("Armour Class", f"the stat block has no {field} row")
        return self._edition.parse_cell(self.name, field, self._cells[field], parser)

    def _check(self, field: str, printed: object, derived: object, basis: str) -> None:
        self._edition.check(self.name, field, self._cells[field], printed, derived, basis)

    def _report_unreadable(self, field: str, message: str) -> UnreadableError:
        return self._edition.report_unreadable(self._cells.get(field, self._section.heading), f"{self.name}: {message}")
