"""Parses an author's monster stats with the SRD parsers, checks them against the SRD tables, and fills in the rest."""

import re
from collections.abc import Callable
from dataclasses import replace
from typing import TypeVar

from tenfoot.language.scope import Scope
from tenfoot.prose import a_or_an
from tenfoot.srd.extract import monster_stats
from tenfoot.srd.parse import attack_cells, stat_cells
from tenfoot.srd.parse.cell_values import PAIR_SUM, format_saves, parse_dice_or_range
from tenfoot.srd.parse.pasted_block import DAMAGE, HIT_POINTS, HOARD_CLASSES, LABELS, normalize_cell
from tenfoot.syntax.findings import Span
from tenfoot.syntax.names import slug
from tenfoot_engine.model.classes import CharacterClass
from tenfoot_engine.model.dice import Dice
from tenfoot_engine.model.monsters import Attack, AttackRoutine, HitDice, Monster, MonsterTreasure, Movement
from tenfoot_engine.model.record import record

T = TypeVar("T")

_MAX_CELL_LENGTH = 300
_BASIC_FANTASY_LABELS = ("No. of Attacks", "#At", "Mv", "Sv", "Ml")  # case-sensitive
_BASIC_FANTASY_AC_SUM = 20  # its unarmoured AC is 11
_MIN_SINGLE_SAVE = 10  # a single number below this is the Hit Dice to save as


@record
class RawStat:
    text: str
    span: Span
    field: str = ""  # for a pasted value: the YAML field that would set it without a warning
    label: str = ""  # as it was pasted


class StatBlockReader:
    def __init__(self, scope: Scope, figures: dict[str, RawStat]) -> None:
        self._world = scope.world
        self._findings = scope.findings
        self._stats = figures
        self._hit_dice_text = ""  # the Hit Dice, if they could be read
        self._basic_fantasy = _is_basic_fantasy(figures)
        self.listed_hp: tuple[int, ...] = ()  # individual hit points, as published modules list them
        self.bonuses: dict[str, int] = {}  # to-hit bonuses that the block prints, by attack

    def apply_to(self, base: Monster) -> Monster:
        """`base`, updated with the block's stats and the stats derived from them."""
        monster = self._hit_points(self._hit_dice(base))
        attacks = self._read("Attacks", lambda text: self._routines(text, monster.hit_dice.count))
        monster = self._saves(self._thac0(monster))
        acs = self._read("Armour Class", lambda text: self._parse_descending("Armour Class", text, "6 [13]"))
        morale, other_morale = self._read("Morale", stat_cells.parse_morale) or (base.morale, base.other_morale)
        appearing, in_lair = self._read("Number Appearing", stat_cells.parse_number_appearing) or (
            base.appearing,
            base.in_lair,
        )
        if attacks:
            self._check_damage([attack for routine in attacks for attack in routine.attacks])
        return replace(
            monster,
            ac=base.ac if acs is None else next(iter(acs), None),
            other_ac=base.other_ac if acs is None else tuple(acs[1:]),
            routines=base.routines if attacks is None else attacks,
            movement=self._read("Movement", self._movement) or base.movement,
            morale=morale,
            other_morale=other_morale,
            alignments=self._read("Alignment", stat_cells.parse_alignments) or base.alignments,
            xp=self._xp(monster),
            appearing=appearing,
            in_lair=in_lair,
            treasure=self._read("Treasure Type", self._parse_treasure) or base.treasure,
        )

    def _check_damage(self, attacks: list[Attack]) -> None:
        if not any(each.damage or each.riders for each in attacks):
            self._warn("Attacks", "none of these attacks does any harm", "add damage, as in `1 × bite (1d6)`")
        for rider in (rider for each in attacks for rider in each.riders):
            if re.search(r"\d[d-]\d", rider) and "hull" not in rider:
                remedy = "put the dice first, as in `(1d6 + poison)`"
                self._warn("Attacks", f"`{rider}` is read as an effect, and does no damage", remedy)

    def _routines(self, text: str, hit_dice: int) -> tuple[AttackRoutine, ...]:
        damage = normalize_cell(self._stats[DAMAGE].text[:_MAX_CELL_LENGTH]) if DAMAGE in self._stats else ""
        self.bonuses = attack_cells.parse_attack_bonuses(text)
        given_as_field = not self._stats["Attacks"].field and "(" in text
        return attack_cells.parse_routines(text, 0, hit_dice, "" if given_as_field else damage)

    def _class_and_level(self, text: str) -> tuple[CharacterClass, int] | None:
        """`MU3`, `F 2` or `Fighter 2`."""
        found = re.fullmatch(r"([a-z-]+) ?(\d{1,2})", text, re.IGNORECASE)
        if not found:
            return None
        initials = found[1].lower().replace("m-u", "m").replace("mu", "m")
        named = [each for each in self._world.classes.values() if slug(found[1]) == each.id]
        named += [each for each in self._world.classes.values() if each.name[0].lower() == initials]
        return (named[0], int(found[2])) if named else None

    def _with_class_level(self, base: Monster, character_class: CharacterClass, level: int) -> Monster:
        if not 0 < level <= len(character_class.levels):
            raise ValueError(f"{a_or_an(character_class.name.lower())} has levels 1 to {len(character_class.levels)}")
        row, dice = character_class.levels[level - 1], HitDice(level)
        self._hit_dice_text = f"{character_class.name} {level}"
        return replace(
            base,
            hit_dice=dice,
            hp=row.hp,
            average_hp=int(row.hp.mean),
            thac0=row.thac0,
            saves=row.saves,
            save_as=self._hit_dice_text,
            xp=monster_stats.xp_for(self._world.tables, dice),
            tags=tuple(dict.fromkeys((*base.tags, "person"))),
        )

    def _hit_dice(self, base: Monster) -> Monster:
        figure = self._stats.get("Hit Dice")
        if figure and (person := self._class_and_level(figure.text)):
            return self._read("Hit Dice", lambda _: self._with_class_level(base, *person)) or base
        build = self._read("Hit Dice", _parse_hit_dice)
        if build is None:
            return base
        tables, dice = self._world.tables, build.hit_dice
        if not self._stats["Hit Dice"].field:  # it inherits its base's abilities, and so their asterisks
            dice = replace(dice, specials=dice.specials or base.hit_dice.specials)
        self._hit_dice_text = stat_cells.format_hit_dice(dice, under_one="½")
        hp, average = build.hp, stat_cells.average_hp(build)
        if build.printed_hp not in (0, average):
            hp = Dice.fixed(build.printed_hp)
            if HIT_POINTS not in self._stats and figure and figure.field:
                message = f"{self._hit_dice_text} averages {average}hp, so each of these will have exactly {hp}"
                self._findings.warn("stat-mismatch", figure.span, message, f"correct it, or confirm it with `hp: {hp}`")
        return replace(
            base,
            hit_dice=dice,
            hp=hp,
            average_hp=max(1, int(hp.mean)),
            thac0=monster_stats.thac0_for(tables, dice),
            saves=monster_stats.row_for_hit_dice(tables.saves, dice.count).saves,
            save_as=str(dice.count or "NH"),
            xp=monster_stats.xp_for(tables, dice),
        )

    def _hit_points(self, monster: Monster) -> Monster:
        def parse(text: str) -> Dice:
            text = re.sub(r" ?(?:hp|each|ea)$", "", text)
            if re.fullmatch(r"[1-9]\d*((?:, ?|,? and )[1-9]\d?)+", text):
                self.listed_hp = tuple(map(int, re.findall(r"\d+", text)))
                return monster.hp
            dice = parse_dice_or_range(text)
            if dice.highest < 1:
                raise ValueError("give it at least 1")
            return dice

        hp = self._read(HIT_POINTS, parse)
        return replace(monster, hp=hp, average_hp=max(1, int(hp.mean))) if hp else monster

    def _thac0(self, monster: Monster) -> Monster:
        printed = self._read("THAC0", lambda text: self._parse_descending("THAC0", text, "17 [+2]"))
        if not printed:
            return replace(monster, thac0=PAIR_SUM - next(iter(self.bonuses.values()))) if self.bonuses else monster
        if printed[0] != monster_stats.row_for_hit_dice(self._world.tables.attack, 0).thac0 or monster.hit_dice.count:
            self._check_expected("THAC0", printed[0], monster.thac0, f"the attack matrix for {self._hit_dice_text}")
        return replace(monster, thac0=printed[0])

    def _xp(self, monster: Monster) -> int:
        after_level = "XP" in self._stats and "/" in self._stats["XP"].label  # `CL/XP 3/60`
        printed = self._read("XP", lambda text: stat_cells.parse_xp(text)[0][-1 if after_level else 0])
        if printed is not None:
            self._check_expected("XP", printed, monster.xp, f"the XP table for {self._hit_dice_text}")
        return monster.xp if printed is None else printed

    def _parse_descending(self, label: str, text: str, example: str) -> list[int]:
        """Parse an AC or THAC0 to descending values. Either half of a pair such as `6 [13]` is enough."""
        armour = label == "Armour Class"
        # The armour worn, or a second value, may follow: `4 (chain and shield)`, `7 (9)`.
        if lone := re.fullmatch(
            r"([-+]?\d{1,2})(?: \((?:([-+]?\d{1,2})|[a-z][^()]*)\))?|\[([-+]?\d{1,2})\]", text, re.I
        ):
            if lone[3]:
                return [PAIR_SUM - int(lone[3])]
            figures = [int(each) for each in (lone[1], lone[2]) if each]
            if armour and self._basic_fantasy and figures[0] > _BASIC_FANTASY_AC_SUM // 2:
                return [_BASIC_FANTASY_AC_SUM - each for each in figures]
            self._warn_if_ascending(label, figures[0])
            return figures
        if "[" not in text and not text.lower().startswith("no hit"):
            raise ValueError(f"write it like `{example}`")
        pairs = stat_cells.parse_armour_classes(text)
        for descending, ascending in pairs:
            self._warn_if_ascending(label, descending)
            if descending + ascending != PAIR_SUM:
                message = f"{label} {descending} goes with [{PAIR_SUM - descending}], and not [{ascending}]"
                self._warn(label, message, f"correct one of them; {descending} is the one that is played")
        return [descending for descending, _ in pairs]

    def _warn_if_ascending(self, label: str, figure: int) -> None:
        if label == "Armour Class" and figure > self._world.rules.creation.unarmoured_ac + 1:
            remedy = f"if it is ascending, write `{PAIR_SUM - figure} [{figure}]`"
            self._warn(label, f"AC {figure} is worse than no armour at all", remedy)

    def _movement(self, text: str) -> tuple[Movement, ...]:
        divisor = self._world.rules.battle.pace_divisor
        # No B/X creature has a base rate of 20', 40' or 50', so read those as feet per round.
        by_round = self._stats["Movement"].field and re.match(r"[245]0(?:'| ?ft)?(?! \(|\d|\")(?:$| |,)", text)
        modes = stat_cells.parse_movement(text, divisor, by_round=self._basic_fantasy or bool(by_round))
        for mode in modes:
            self._check_expected(
                "Movement", f"{mode.encounter}'", f"{mode.feet // divisor}'", f"a base rate of {mode.feet}'"
            )
        return modes

    def _saves(self, monster: Monster) -> Monster:
        return self._read("Saving Throws", lambda text: self._with_saves(monster, text)) or monster

    def _with_saves(self, monster: Monster, text: str) -> Monster:
        world = self._world
        saves = stat_cells.parse_saves(text)
        save_as = next(iter(saves.save_as), monster.save_as)
        if text.isdecimal() and int(text) >= max(_MIN_SINGLE_SAVE, monster.hit_dice.count + 3):
            return replace(monster, saves=dict.fromkeys(monster.saves, int(text)))  # one number for every save
        if person := self._class_and_level(save_as):
            save_as = f"{person[0].name} {person[1]}"
        expected = monster_stats.saves_for(world.tables, world.classes, save_as)
        if expected is None:
            raise ValueError(f"there is no {save_as} to save as")
        if saves.printed and len(saves.printed) != len(expected):
            raise ValueError(f"this world's saves are {', '.join(expected)}")
        printed = dict(zip(expected, saves.printed, strict=True)) if saves.printed else expected
        rows = [row.saves for row in world.tables.saves]
        rows += [row.saves for each in world.classes.values() for row in each.levels]
        # Saves with no "save as" level are accepted if they match any row of any table.
        if saves.save_as or printed not in rows:
            basis = f"saving as {save_as}"
            self._check_expected(
                "Saving Throws", format_saves(printed.values()), format_saves(expected.values()), basis
            )
        return replace(monster, saves=printed, save_as=save_as)

    def _parse_treasure(self, text: str) -> MonsterTreasure:
        hoard_class = self._stats["Treasure Type"].label.lower() in map(str.lower, HOARD_CLASSES)
        treasure, types = stat_cells.parse_treasure(text, hoard_class=hoard_class), self._world.treasure_types
        for letter in treasure.letters + treasure.lair_letters:
            if letter not in types:
                raise ValueError(f"there is no treasure type {letter.upper()}")
        return monster_stats.monster_treasure(treasure, types)

    def _read(self, label: str, parser: Callable[[str], T]) -> T | None:
        figure = self._stats.get(label)
        if figure is None:
            return None
        try:
            if len(figure.text) > _MAX_CELL_LENGTH or re.search(r"\d{8}", figure.text):
                raise ValueError("it is too long")
            return self._parse_ignoring_remark(label, parser)
        except ValueError as error:
            stray = re.search(r"[,;\n] *([A-Z][A-Za-z]+):? \d", figure.text)
            remedy = f"`{stray[1]}` is not a label: the short ones are {', '.join(LABELS)}" if stray else str(error)
            self._findings.error("stat-block", figure.span, f"cannot read {label} `{figure.text[:80]}`", remedy)
            return None

    def _parse_ignoring_remark(self, label: str, parser: Callable[[str], T]) -> T:
        """A remark in brackets that is not understood is left out, with a warning."""
        text = normalize_cell(self._stats[label].text)
        try:
            return parser(text)
        except ValueError:
            remark = re.fullmatch(r"(.+) \(([^()]+)\)", text)
            if not remark or label == "Attacks":
                raise
        value = parser(remark[1])
        self._warn(label, f"`{remark[2]}` is not played", "move it to an ability, or remove it")
        return value

    def _check_expected(self, label: str, printed: object, expected: object, basis: str) -> None:
        field = self._stats[label].field
        if printed != expected and field and self._hit_dice_text:
            on_a_page = self._stats[label].span.source.name.lower().endswith(".md")
            keeping = (
                f"give this monster `{field}:` in pack.yaml" if on_a_page else f"move it from `stats:` to `{field}:`"
            )
            remedy = f"correct it or leave it out; to keep it, {keeping}"
            self._warn(label, f"{label} is printed as {printed}, but {basis} gives {expected}", remedy)

    def _warn(self, label: str, message: str, remedy: str) -> None:
        self._findings.warn("stat-mismatch", self._stats[label].span, message, remedy)


def _is_basic_fantasy(figures: dict[str, RawStat]) -> bool:
    """Basic Fantasy blocks have ascending AC, and give movement in feet per round."""
    speed, armour = (
        normalize_cell(figures[each].text) if each in figures else "" for each in ("Movement", "Armour Class")
    )
    base_rate = re.match(r"(?:\d+\S* \(\d|\d+\"|\d{3}|90)", speed) is not None
    ascending = re.fullmatch(r"(?:1[1-9]|2\d)(?: \(.*\))?", armour) is not None and figures["Armour Class"].field
    in_feet = re.match(r"(?:\w+ )?\d+'", speed) is not None
    return not base_rate and bool(
        any(each.label in _BASIC_FANTASY_LABELS for each in figures.values()) or (ascending and in_feet)
    )


def _parse_hit_dice(text: str) -> stat_cells.HitDiceVariant:
    if re.search(r" to | / ", text):
        raise ValueError("a monster has one size: write a block for each")
    build = stat_cells.parse_hit_dice("½" if text == "NM" else text)[0]
    if build.hp.highest < 1:
        raise ValueError("give it at least 1 hit point")
    return build
