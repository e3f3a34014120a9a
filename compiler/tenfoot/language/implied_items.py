"""Magic items that the catalog implies but does not list: `plate mail +1`, `scroll of sleep`."""

import re
from dataclasses import replace

from tenfoot.prose import joined
from tenfoot.srd.catalog.names import equipment_names, spell_names
from tenfoot.syntax.names import slug
from tenfoot_engine.model.dice import Dice
from tenfoot_engine.model.items import Enchantment, Item, MagicItem
from tenfoot_engine.model.spells import Spell
from tenfoot_engine.model.world import World

_PLUS = r"([-+−–] ?[1-5])(?!\d)"
_ENCHANTED_EQUIPMENT = re.compile(
    rf"(cursed )?(?:magic(?:al)? )?(?:{_PLUS} (.+?)|(.+?),? ?\(?{_PLUS}\)?)(,? \(?cursed\)?)?", re.I
)
_SCROLL = re.compile(
    r"(?P<list>.+? )??(?:spell )?scroll(?:s? (?:of|with|containing) |s?: |s? \((?=.*\)$))"
    r"(?:(?:\d+|one|two|three) (?:\S+ )?spells?(?:: | \())?(?P<spells>.+?)(?: spells?)?\)?"
    r"|(?P<spell>.+?)(?: spell)? scrolls?",
    re.IGNORECASE,
)
_CASTERS = {"clerical": "cleric", "mu": "magic_user", "m_u": "magic_user"}
_MAX_SPELLS = 12


def magic_kind(world: World, item: Item) -> str:
    """The kind of magic item that a weapon or armour becomes when enchanted."""
    if item.armour:
        return "armour"
    kind = item.like or item.id
    return kind if kind in world.rules.magic.item_kinds else "weapon"


def is_ammunition(world: World, item: MagicItem) -> bool:
    """Magic ammunition is a single item, with one charge per piece."""
    forms = item.enchantment.forms if item.enchantment else ()
    return any(each in world.equipment and world.equipment[each].kind == "ammunition" for each in forms)


def make_enchanted(world: World, item: Item, plus: int, cursed: bool) -> MagicItem:
    name = (f"{item.name} {plus:+}" if plus else item.name) + (", Cursed" if cursed else "")
    charges = Dice.fixed(item.lot) if item.kind == "ammunition" else None
    kind, enchantment = magic_kind(world, item), Enchantment({item.id: 1}, plus, cursed, charges=charges)
    return MagicItem(slug(name), name, kind, 0, item.description, "automated", kind=kind, enchantment=enchantment)


class ImpliedItemFactory:
    def __init__(self, world: World) -> None:
        self._world = world
        self._equipment = equipment_names(world)
        # A spell on two spell lists is taken from the list that is more common on scrolls.
        self._traditions = sorted(world.rules.magic.traditions, key=lambda each: -each.scroll_weight)
        self._spells = {
            each.spell_list: spell_names(
                spell for spell in world.spells.values() if spell.spell_list == each.spell_list
            )
            for each in self._traditions
        }

    def create(self, name: str) -> MagicItem | None:
        return self._create_equipment(name) or self._create_scroll(name)

    def _create_equipment(self, name: str) -> MagicItem | None:
        found = _ENCHANTED_EQUIPMENT.fullmatch(name)
        item_id = found and self._equipment.find(found[3] or found[4])
        if not (found and item_id) or self._world.equipment[item_id].kind not in ("weapon", "armour", "ammunition"):
            return None
        bonus = found[2] or found[5]
        plus = int(bonus[-1]) * (1 if bonus[0] == "+" else -1)
        return make_enchanted(self._world, self._world.equipment[item_id], plus, bool(found[1] or found[6]) or plus < 0)

    def _create_scroll(self, name: str) -> MagicItem | None:
        found = _SCROLL.fullmatch(name)
        blank = next(
            (
                each
                for each in self._world.magic_items.values()
                if each.kind == "scroll" and each.enchantment and each.enchantment.spells
            ),
            None,
        )
        if not (found and blank):
            return None
        caster = slug(found["list"] or "")
        caster = _CASTERS.get(caster, caster)
        for tradition in self._traditions:
            if caster in ("", "magic", tradition.id, tradition.spell_list):
                spells = self._find_spells(tradition.spell_list, found["spells"] or found["spell"])
                if 0 < len(spells) <= _MAX_SPELLS:
                    ids = tuple(spell.id for spell in spells)
                    title = f"Scroll of {joined(spell.name for spell in spells)}"
                    enchantment = Enchantment(spells=Dice.fixed(len(ids)), inscribed=ids)
                    key = "_".join(("scroll_of", *ids))
                    return replace(blank, id=key, name=title, aliases=(), page="", enchantment=enchantment)
        return None

    def _find_spells(self, spell_list: str, text: str) -> list[Spell]:
        """The spells named in `text`. Empty unless all of them are on the spell list."""
        find = self._spells[spell_list].find
        ids = [find(text)] if find(text) else [find(each) for each in re.split(r",? and |[,;&] ?", text)]
        return [self._world.spells[each] for each in ids if each] if all(ids) else []
