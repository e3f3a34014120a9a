"""An author's figures for a monster: read by the SRD's own parsers, held to its tables, and filled out from them."""

import re
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import TypeVar

from tenfoot.adventure.scope import Scope
from tenfoot.diagnostics.findings import Span
from tenfoot.rulebook import derived, stat_cells
from tenfoot.rulebook.attack_cells import routines
from tenfoot.rulebook.figures import PAIR_SUM, matched, save_line
from tenfoot.rulebook.pasted import DAMAGE, HIT_POINTS, LABELS
from tenfoot.rulebook.respelling import respelt, with_damage
from tenfoot_engine.content.dice import Dice
from tenfoot_engine.content.monsters import Attack, Holdings, Monster, Movement

T = TypeVar("T")

_LONGEST_CELL = 300


@dataclass(frozen=True)
class Figure:
    text: str
    span: Span
    field: str = ""  # for a pasted figure: the field that would set it on purpose, and with no warning


class StatBlock:
    def __init__(self, scope: Scope, figures: dict[str, Figure]) -> None:
        self._world = scope.world
        self._findings = scope.findings
        self._figures = figures
        self._basis = ""  # the Hit Dice, if they could be read

    def over(self, base: Monster) -> Monster:
        """`base`, with what the block gives and what follows from that."""
        monster = self._saves(self._thac0(self._hit_points(self._hit_dice(base))))
        count = monster.hit_dice.count
        acs = self._read("Armour Class", lambda text: self._descending("Armour Class", text, "6 [13]"))
        attacks = self._read("Attacks", lambda text: routines(self._with_damage(text), variant=0, hit_dice=count))
        morale, other_morale = self._read("Morale", stat_cells.morale) or (base.morale, base.other_morale)
        appearing, in_lair = self._read("Number Appearing", stat_cells.appearing) or (base.appearing, base.in_lair)
        if attacks:
            self._check_harm([attack for routine in attacks for attack in routine.attacks])
        return replace(
            monster,
            ac=base.ac if acs is None else next(iter(acs), None),
            other_ac=base.other_ac if acs is None else tuple(acs[1:]),
            routines=base.routines if attacks is None else attacks,
            movement=self._read("Movement", self._movement) or base.movement,
            morale=morale,
            other_morale=other_morale,
            alignments=self._read("Alignment", stat_cells.alignments) or base.alignments,
            xp=self._xp(monster),
            appearing=appearing,
            in_lair=in_lair,
            treasure=self._read("Treasure Type", self._holdings) or base.treasure,
        )

    def _check_harm(self, attacks: list[Attack]) -> None:
        if not any(each.damage or each.riders for each in attacks):
            self._warn("Attacks", "none of these attacks does any harm", "add damage, as in `1 × bite (1d6)`")
        for rider in (rider for each in attacks for rider in each.riders):
            if re.search(r"\dd\d", rider) and "hull" not in rider:
                remedy = "put the dice first, as in `(1d6 + poison)`"
                self._warn("Attacks", f"`{rider}` is read as an effect, and does no damage", remedy)

    def _with_damage(self, attacks: str) -> str:
        """Older modules print damage apart from the attacks."""
        damage = self._figures.get(DAMAGE)
        if damage is None or "(" in attacks:
            return attacks
        return respelt("Attacks", with_damage(attacks, damage.text[:_LONGEST_CELL]))

    def _hit_dice(self, base: Monster) -> Monster:
        build = self._read("Hit Dice", _build)
        if build is None:
            return base
        tables, dice = self._world.tables, build.hit_dice
        if not self._figures["Hit Dice"].field:  # it keeps its model's abilities, and so their asterisks
            dice = replace(dice, specials=dice.specials or base.hit_dice.specials)
        self._basis = stat_cells.printed_dice(dice, under_one="½")
        hp, average = build.hp, stat_cells.average_hp(build)
        if build.printed_hp not in (0, average):
            hp = Dice.fixed(build.printed_hp)
            if HIT_POINTS not in self._figures and (figure := self._figures["Hit Dice"]).field:
                message = f"{self._basis} averages {average}hp, so each of these will have exactly {hp}"
                self._findings.warn("stat-mismatch", figure.span, message, f"correct it, or confirm it with `hp: {hp}`")
        return replace(
            base,
            hit_dice=dice,
            hp=hp,
            average_hp=max(1, int(hp.mean)),
            thac0=derived.thac0_for(tables, dice),
            saves=derived.band(tables.saves, dice.count).saves,
            save_as=str(dice.count or "NH"),
            xp=derived.xp_for(tables, dice),
        )

    def _hit_points(self, monster: Monster) -> Monster:
        def parse(text: str) -> Dice:
            if re.fullmatch(r"\d+(, ?\d{1,2})+", text):  # each one's, as a module lists them
                return monster.hp
            dice = Dice.parse(text.removesuffix(" each").removesuffix("hp"))
            if dice.highest < 1:
                raise ValueError("give it at least 1")
            return dice

        hp = self._read(HIT_POINTS, parse)
        return replace(monster, hp=hp, average_hp=max(1, int(hp.mean))) if hp else monster

    def _thac0(self, monster: Monster) -> Monster:
        printed = self._read("THAC0", lambda text: self._descending("THAC0", text, "17 [+2]"))
        if not printed:
            return monster
        if printed[0] != derived.band(self._world.tables.attack, 0).thac0 or monster.hit_dice.count:
            self._check("THAC0", printed[0], monster.thac0, f"the attack matrix for {self._basis}")
        return replace(monster, thac0=printed[0])

    def _xp(self, monster: Monster) -> int:
        printed = self._read("XP", lambda text: stat_cells.xp(text)[0][0])
        if printed is not None:
            self._check("XP", printed, monster.xp, f"the XP table for {self._basis}")
        return monster.xp if printed is None else printed

    def _descending(self, label: str, text: str, example: str) -> list[int]:
        """Either figure of a pair will do for both."""
        if lone := re.fullmatch(r"([-+]?\d{1,2})|\[([-+]?\d{1,2})\]", text):
            figure = int(lone[1]) if lone[1] else PAIR_SUM - int(lone[2])
            if lone[1]:
                self._doubt_order(label, figure)
            return [figure]
        if "[" not in text and not text.startswith("No hit"):
            raise ValueError(f"write it like `{example}`")
        pairs = stat_cells.armour_classes(text)
        for descending, ascending in pairs:
            self._doubt_order(label, descending)
            if descending + ascending != PAIR_SUM:
                message = f"{label} {descending} goes with [{PAIR_SUM - descending}], and not [{ascending}]"
                self._warn(label, message, f"correct one of them; {descending} is the one that is played")
        return [descending for descending, _ in pairs]

    def _doubt_order(self, label: str, figure: int) -> None:
        if label == "Armour Class" and figure > self._world.rules.creation.unarmoured_ac + 1:
            remedy = f"if it is ascending, write `{PAIR_SUM - figure} [{figure}]`"
            self._warn(label, f"AC {figure} is worse than no armour at all", remedy)

    def _movement(self, text: str) -> tuple[Movement, ...]:
        divisor = self._world.rules.battle.pace_divisor
        text = re.sub(r"^\((\d+)'\)", lambda found: f"{int(found[1]) * divisor}'", text)
        paced = re.sub(r"(?<![(\d])(\d+)'(?! \()", lambda found: f"{found[0]} ({int(found[1]) // divisor}')", text)
        modes = stat_cells.movement(paced.lower())
        for mode in modes:
            self._check("Movement", f"{mode.encounter}'", f"{mode.feet // divisor}'", f"a base rate of {mode.feet}'")
        return modes

    def _saves(self, monster: Monster) -> Monster:
        return self._read("Saving Throws", lambda text: self._with_saves(monster, text)) or monster

    def _with_saves(self, monster: Monster, text: str) -> Monster:
        world = self._world
        found = matched(r"(D\d+ W.*?S\d+)? ?(?:\((.+)\)|([^()]+))?", text, "D12 W13 P14 B15 S16 (2)")
        save_as = self._in_full(found[2] or found[3] or monster.save_as)
        saves = stat_cells.saves(f"{found[1] or 'See main entry'} ({save_as})" if text != "By HD" else text)
        save_as = next(iter(saves.save_as), monster.save_as)
        expected = derived.saves_as(world.tables, world.classes, save_as)
        if expected is None:
            raise ValueError(f"there is no {save_as} to save as")
        if saves.printed and len(saves.printed) != len(expected):
            raise ValueError(f"this world's saves are {', '.join(expected)}")
        printed = dict(zip(expected, saves.printed, strict=True)) if saves.printed else expected
        rows = [row.saves for row in world.tables.saves]
        rows += [row.saves for each in world.classes.values() for row in each.levels]
        # A line that does not say what it saves as may be any row of any table.
        if found[2] or printed not in rows:
            basis = f"saving as {save_as}"
            self._check("Saving Throws", save_line(printed.values()), save_line(expected.values()), basis)
        return replace(monster, saves=printed, save_as=save_as)

    def _in_full(self, save_as: str) -> str:
        """`MU3` is `Magic-User 3`."""
        short = re.fullmatch(r"([A-Za-z])[Uu]? ?(\d+)", save_as)
        names = [each.name for each in self._world.classes.values() if short and each.name[0] == short[1].upper()]
        return f"{names[0]} {short[2]}" if short and names else save_as

    def _holdings(self, text: str) -> Holdings:
        treasure, types = stat_cells.treasure(text), self._world.treasure_types
        for letter in treasure.letters + treasure.lair_letters:
            if letter not in types:
                raise ValueError(f"there is no treasure type {letter.upper()}")
        return derived.holdings(treasure, types)

    def _read(self, label: str, parser: Callable[[str], T]) -> T | None:
        figure = self._figures.get(label)
        if figure is None:
            return None
        try:
            if len(figure.text) > _LONGEST_CELL or re.search(r"\d{8}", figure.text):
                raise ValueError("it is too long")
            return parser(respelt(label, figure.text))
        except ValueError as error:
            stray = re.search(r"[,;\n] *([A-Z][A-Za-z]+):? \d", figure.text)
            remedy = f"`{stray[1]}` is not a label: the short ones are {', '.join(LABELS)}" if stray else str(error)
            self._findings.error("stat-block", figure.span, f"cannot read {label} `{figure.text[:80]}`", remedy)
            return None

    def _check(self, label: str, printed: object, expected: object, basis: str) -> None:
        field = self._figures[label].field
        if printed != expected and field and self._basis:
            on_a_page = self._figures[label].span.source.name.lower().endswith(".md")
            keeping = (
                f"give this monster `{field}:` in pack.yaml" if on_a_page else f"move it from `stats:` to `{field}:`"
            )
            remedy = f"correct it or leave it out; to keep it, {keeping}"
            self._warn(label, f"{label} is printed as {printed}, but {basis} gives {expected}", remedy)

    def _warn(self, label: str, message: str, remedy: str) -> None:
        self._findings.warn("stat-mismatch", self._figures[label].span, message, remedy)


def _build(text: str) -> stat_cells.Build:
    """A `printed_hp` of 0 says that none was printed."""
    if re.search(r" to | / ", text):
        raise ValueError("a monster has one size: write a block for each")
    build = stat_cells.builds(text if "hp" in text else f"{text} (0hp)")[0]
    if build.hp.highest < 1:
        raise ValueError("give it at least 1 hit point")
    return build
