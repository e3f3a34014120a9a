"""The spells and items that a member has and knows how to use."""

from typing import Final

from tenfoot_engine.game.commands import BattleDeclaration, CastSpell, Command, UseItem
from tenfoot_engine.game.magic.item_use import item_uses
from tenfoot_engine.model.items import MagicItem
from tenfoot_engine.model.spells import Spell
from tenfoot_engine.model.targeting import Use
from tenfoot_engine.model.verbs import Calm, Conditional, Cure, Detect, Detectable, Inflict, UnbarDoor, Verb
from tenfoot_engine.rules.characters import Character
from tenfoot_engine.rules.inventory import ItemInstance
from tenfoot_engine.rules.magic_items import effective_use
from tenfoot_engine.rules.rulebook import Rulebook

# What the party knows how to divine.
TRAPS: Final[tuple[Detectable, ...]] = ("traps",)
HIDDEN_THINGS: Final[tuple[Detectable, ...]] = ("secret_doors", "objects", "enchantments", "treasure")
_DIVINED: Final = TRAPS + HIDDEN_THINGS + ("lore",)


class UsableMagic:
    """One way for one member to use a spell or an item."""

    def __init__(self, owner: Character, use: Use, level: int, spell_id: str | None, item_id: str | None) -> None:
        self.owner = owner
        self.use = use
        self.level = level
        self.spell_id = spell_id
        self.item_id = item_id
        self.mode = use.id

    @property
    def opens_doors(self) -> bool:
        return any(isinstance(verb, UnbarDoor) for verb in self.use.effects)

    def declaration(self, targets: tuple[str, ...]) -> BattleDeclaration:
        return BattleDeclaration(
            self.owner.id,
            "cast" if self.item_id is None else "use_item",
            item_id=self.item_id,
            spell_id=self.spell_id,
            spell_mode=self.mode,
            targets=targets,
        )

    def command(self, targets: tuple[str, ...]) -> Command:
        if self.item_id is None:
            return CastSpell(self.owner.id, self.spell_id or "", self.mode, targets=targets)
        return UseItem(self.owner.id, self.item_id, spell_id=self.spell_id, mode=self.mode, targets=targets)

    def command_for_self(self) -> Command:
        return self.command((self.owner.id,) if self.use.aim == "creature" else ())


def usable_spells(book: Rulebook, member: Character) -> list[UsableMagic]:
    spells = [book.world.spells[spell_id] for spell_id, _ in member.memorised if spell_id not in book.withheld]
    return [UsableMagic(member, use, member.sheet.level, spell.id, None) for spell in spells for use in spell.uses]


def usable_items(book: Rulebook, member: Character) -> list[UsableMagic]:
    """Scrolls, which need no identifying, and identified items. Excludes potions."""
    options: list[UsableMagic] = []
    for piece in member.pack.pieces:
        if piece.magic is None or piece.kind in book.withheld:
            continue
        for spell in [book.world.spells[each] for each in piece.spells if each not in book.withheld]:
            options += [
                UsableMagic(member, use, book.spell_index.min_caster_level(spell), spell.id, piece.id)
                for use in spell.uses
            ]
        if piece.identified and book.handling(piece) != "drunk":
            options += [
                _from_item_use(book, member, piece, each)
                for each in item_uses(book, piece)
                if each.spell not in book.withheld
            ]
    return options


def party_magic(book: Rulebook, members: list[Character]) -> list[UsableMagic]:
    return [each for member in members for each in usable_spells(book, member) + usable_items(book, member)]


def usable_potions(book: Rulebook, member: Character, identified: bool) -> list[UsableMagic]:
    potions = [each for each in member.pack.pieces if book.handling(each) == "drunk" and each.kind not in book.withheld]
    wanted = [each for each in potions if each.identified == identified]
    return [_from_item_use(book, member, piece, use) for piece in wanted for use in item_uses(book, piece)[:1]]


def usable_gear(book: Rulebook, member: Character) -> list[UsableMagic]:
    """Non-magical items with a use in battle, such as a torch."""
    items = [book.items[item_id] for item_id in member.pack.items if item_id not in book.withheld]
    return [UsableMagic(member, item.use, 1, None, item.id) for item in items if item.use is not None]


def _from_item_use(book: Rulebook, member: Character, piece: ItemInstance, item_use: Use) -> UsableMagic:
    spell = None if item_use.spell is None else book.world.spells[item_use.spell]
    level = item_use.level or (1 if spell is None else book.spell_index.min_caster_level(spell))
    option = UsableMagic(member, effective_use(book, item_use), level, None, piece.id)
    option.mode = item_use.id
    return option


def find_potion(book: Rulebook, members: list[Character]) -> tuple[Character, ItemInstance] | None:
    """A potion to try for healing, and its holder: a known healing potion, or else an unidentified one."""
    unidentified = None
    for member in members:
        for piece in member.pack.pieces:
            if piece.magic is not None and book.handling(piece) == "drunk" and piece.kind not in book.withheld:
                if not piece.identified:
                    unidentified = unidentified or (member, piece)
                elif any(use.purpose == "heal" for use in piece.enchantment.uses):
                    return member, piece
    return unidentified


def bot_can_use(book: Rulebook, magic: MagicItem | Spell) -> bool:
    """Whether any tactic can benefit from this item or spell."""
    if isinstance(magic, Spell):
        return any(_useful(book, use) for use in magic.uses)
    enchantment = magic.enchantment
    if enchantment is None:
        return False
    passive = bool(enchantment.forms or enchantment.worn or enchantment.on_wear or enchantment.spells)
    passive = passive or bool(enchantment.on_pickup)
    return passive or any(_useful(book, effective_use(book, use)) for use in enchantment.uses)


def _useful(book: Rulebook, use: Use) -> bool:
    return (use.purpose != "other" and not use.concentration) or _helps_exploring(book, use.effects)


def _helps_exploring(book: Rulebook, verbs: tuple[Verb, ...]) -> bool:
    for verb in verbs:
        if isinstance(verb, Inflict):
            mechanics = book.conditions[verb.inflict].mechanics
            if mechanics.light or _helps_exploring(book, mechanics.senses):
                return True
        elif isinstance(verb, Conditional):
            if _helps_exploring(book, verb.then):
                return True
        elif isinstance(verb, (Calm, Cure, UnbarDoor)) or (isinstance(verb, Detect) and verb.detect in _DIVINED):
            return True
    return False
