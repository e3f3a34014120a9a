"""Compiles a pack's character classes."""

import re
from collections.abc import Callable
from dataclasses import replace

from tenfoot.language.lower.abilities import lower_ability
from tenfoot.language.packs.progression import Progression
from tenfoot.language.schema import pack as source
from tenfoot.language.schema.fields import Phrases
from tenfoot.language.scope import Scope
from tenfoot.prose import title_from_id
from tenfoot.srd.extract.classes import parse_armour, parse_requirements, parse_weapons
from tenfoot.syntax.names import NameIndex, slug
from tenfoot.syntax.nodes import Node
from tenfoot_engine.model.classes import CharacterClass, XpTier
from tenfoot_engine.model.items import Item
from tenfoot_engine.model.mechanics import Ability, Mechanics
from tenfoot_engine.model.rules import Tradition
from tenfoot_engine.model.spells import Spell

_BLANK = CharacterClass(
    id="",
    name="",
    description="",
    requirements={},
    prime_requisites=(),
    xp_tiers=(),
    usable=(),
    kit=(),
    languages=(),
    levels=(),
    abilities=(),
)


class ClassBuilder:
    def __init__(self, scope: Scope, equipment: dict[str, Item], spells: list[Spell]) -> None:
        self._scope, self._equipment = scope, equipment
        self._lists = {spell.spell_list for spell in spells}
        self.traditions = list(scope.world.rules.magic.traditions)  # extended for each class with a new spell list

    def build(self, class_id: str, written: source.CharacterClass, owner: Node) -> CharacterClass:
        scope, at = self._scope, owner / class_id
        base = self._base_class(written.like, at / "like") if written.like else _BLANK
        primes = self._attributes(written.prime_requisites, at / "prime_requisites")
        usable = self._usable("armour", written.armour, parse_armour, base, at / "armour")
        usable += self._usable("weapon", written.weapons, parse_weapons, base, at / "weapons")
        abilities = {ability.id: ability for ability in base.abilities}
        for name, ability in written.abilities.items():
            abilities[slug(name)] = lower_ability(scope, name, ability, at / "abilities" / name)
        built = CharacterClass(
            id=class_id,
            name=written.name or (base.name if base.id == class_id else title_from_id(class_id)),
            description=base.description if written.description is None else written.description.strip(),
            requirements=self._requirements(written.requirements, base, at / "requirements"),
            prime_requisites=base.prime_requisites if written.prime_requisites is None else primes,
            xp_tiers=self._xp_tiers(written, primes, base, at / "xp_tiers"),
            usable=tuple(usable),
            kit=self._kit(written, base, usable, at / "kit"),
            languages=base.languages if written.languages is None else tuple(_split(written.languages)),
            levels=Progression(scope, written, base.levels, at).levels(),
            abilities=tuple(abilities.values()),
            barred=base.barred if written.weapons is None else (),
            tags=base.tags
            if written.tags is None
            else tuple(map(slug, scope.check_open_names("tags", written.tags, at / "tags"))),
        )
        return self._with_spell_casting(built, written, at)

    def _base_class(self, like: str, at: Node) -> CharacterClass:
        names: NameIndex[CharacterClass] = NameIndex()
        for each in self._scope.base_world.classes.values():
            names.add(each, each.id, each.name)
        found = names.find(like) if self._scope.check_length(like, at) else None
        if found is None:
            self._scope.error("unknown-reference", at, f"no earlier class is called `{like}`", names.suggest(like))
        return found or _BLANK

    def _attributes(self, written: Phrases | None, at: Node) -> tuple[str, ...]:
        known = {
            name.lower(): each.id for each in self._scope.world.attributes.values() for name in (each.name, each.id)
        }
        return tuple(self._scope.resolve_choice("attribute", name, at, known) for name in _split(written or []))

    def _requirements(self, written: str | dict[str, int] | None, base: CharacterClass, at: Node) -> dict[str, int]:
        if written is None:
            return base.requirements
        try:
            least = parse_requirements(_in_srd_format(written)) if isinstance(written, str) else written
        except ValueError as error:
            self._scope.error("bad-value", at, f"cannot read `{written}`", str(error))
            return {}
        return dict(zip(self._attributes(list(least), at), least.values(), strict=False))

    def _xp_tiers(
        self, written: source.CharacterClass, primes: tuple[str, ...], base: CharacterClass, at: Node
    ) -> tuple[XpTier, ...]:
        """Defaults to the tiers of an earlier class with one prime requisite, unless the score dice have changed."""
        scope = self._scope
        if written.xp_tiers is not None:
            self._attributes([name for tier in written.xp_tiers for name in tier.scores], at)
            return tuple(written.xp_tiers)
        if written.prime_requisites is None or primes == base.prime_requisites:
            return base.xp_tiers
        default_tiers = next(
            (each.xp_tiers for each in scope.base_world.classes.values() if len(each.prime_requisites) == 1), ()
        )
        if not primes or scope.world.rules.creation.scores != scope.base_world.rules.creation.scores:
            return ()
        return tuple(
            XpTier(tier.percent, dict.fromkeys(primes, max(tier.scores.values(), default=0))) for tier in default_tiers
        )

    def _usable(
        self,
        kind: str,
        written: Phrases | None,
        parser: Callable[[str, dict[str, Item]], list[str]],
        base: CharacterClass,
        at: Node,
    ) -> list[str]:
        of_kind = {key: item for key, item in self._equipment.items() if item.kind == kind}
        if written is None:
            return [key for key, item in of_kind.items() if base is _BLANK or {key, item.like} & set(base.usable)]
        if isinstance(written, list):
            return [self._mundane_item(name, at / index) for index, name in enumerate(written)]
        if slug(written) == "none":
            return []
        named = [self._scope.item_names.find(name) or "" for name in _split(written)]
        if all(key in of_kind for key in named):
            return named
        words = written.strip().capitalize().replace("armor", "armour")
        with_shields = re.search(r"(?<!no )shield", words) or words == "Any"
        return parser(f"{words}, including shields" if with_shields and kind == "armour" else words, of_kind)

    def _mundane_item(self, name: str, at: Node) -> str:
        found = self._scope.resolve_item(name, at)
        if found in self._scope.world.magic_items and found not in self._equipment:
            self._scope.error("bad-value", at, f"`{name}` is a magic item", "name a plain one")
        return found

    def _kit(
        self, written: source.CharacterClass, base: CharacterClass, usable: list[str], at: Node
    ) -> tuple[tuple[str, ...], ...]:
        """Defaults to the base class's kit, provided that the allowed weapons and armour are unchanged."""
        if not written.kit:
            same_arms = written.armour is None and written.weapons is None
            return base.kit if base.kit and same_arms else self._default_kit(usable)
        lines = [[line] if isinstance(line, str) else line for line in written.kit]
        return tuple(
            tuple(self._mundane_item(name, at / row / n) for n, name in enumerate(line))
            for row, line in enumerate(lines)
        )

    def _default_kit(self, usable: list[str]) -> tuple[tuple[str, ...], ...]:
        """A light, the highest-damage one-handed weapon, the best armour, a shield, and supplies."""
        for_sale = sorted(
            (item for item in self._equipment.values() if item.cost is not None), key=lambda item: item.cost or 0
        )
        allowed = [item for item in for_sale if item.id in usable]
        weapons = [
            (item.weapon.two_handed, -item.weapon.damage.mean, item.id)
            for item in allowed
            if item.weapon and item.weapon.melee
        ]
        suits = [(item.armour.ac, item.id) for item in allowed if item.armour and item.armour.ac is not None]
        lines = [
            [item.id for item in for_sale if item.light and item.light.burns == item.id],
            [item.id for item in for_sale if "igniter" in item.roles],
            [key for *_, key in sorted(weapons, key=lambda each: each[:2])],
            [key for _, key in sorted(suits)],
            [item.id for item in allowed if item.armour and item.armour.ac is None],
            *([item.id for item in for_sale if role in item.roles] for role in ("food", "water")),
        ]
        return tuple(tuple(line) for line in lines if line)

    def _with_spell_casting(self, built: CharacterClass, written: source.CharacterClass, at: Node) -> CharacterClass:
        """Add spell casting. A class with its own spell list gets its own magic tradition."""
        casting = next((each for each in built.abilities if each.mechanics and each.mechanics.casts), None)
        casts = casting.mechanics.casts if casting and casting.mechanics else None
        if written.casts:
            casts = self._scope.resolve_choice(
                "tradition", written.casts, at / "casts", [each.id for each in self.traditions]
            )
        elif built.id in self._lists:
            if all(each.spell_list != built.id for each in self.traditions):
                book = any(each.book for each in self.traditions if each.id == casts)
                self.traditions.append(Tradition(built.id, built.id, book))
            casts = next(each.id for each in self.traditions if each.spell_list == built.id)
        if casts is None:
            if any(any(row.spell_slots) for row in built.levels):
                remedy = "give it spells, or a tradition to borrow from, such as `casts: arcane`"
                message = f"the {built.name} has no spells to cast"
                self._scope.findings.warn("no-effect", at.key_span("spell_slots"), message, remedy)
            return built
        ability = casting or Ability("spell_casting", "Spell casting", "", "automated")
        ability = replace(ability, mechanics=replace(ability.mechanics or Mechanics(), casts=casts))
        abilities = {each.id: each for each in built.abilities} | {ability.id: ability}
        return replace(built, abilities=tuple(abilities.values()))


def _split(written: Phrases) -> list[str]:
    parts = re.split(r"\s*(?:,|\band\b|&|/)\s*", written) if isinstance(written, str) else written
    return [part.strip() for part in parts if part.strip().lower() not in ("", "none", "-", "–", "—")]


def _in_srd_format(requirements: str) -> str:
    """Rewrite text such as `CON 9+ and DEX 9` in the SRD's format."""
    parts = (re.sub(r"(?i)^min(?:imum|\.)? |\+$", "", part) for part in _split(requirements))
    return ",".join(f"Minimum {part}" for part in parts) or "None"
