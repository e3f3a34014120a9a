"""The spells and items that a member has and knows how to use."""

from tenfoot_engine.game.commands import BattleDeclaration, CastSpell, Command, UseItem
from tenfoot_engine.game.magic.item_use import cast_by, workings
from tenfoot_engine.model.items import MagicItem
from tenfoot_engine.model.spells import Spell
from tenfoot_engine.model.targeting import Use
from tenfoot_engine.model.verbs import Cure, Maybe, Unbar, Verb
from tenfoot_engine.rules.characters import Character
from tenfoot_engine.rules.inventory import Piece
from tenfoot_engine.rules.rulebook import Rulebook


class Means:
    """One way for one member to use a spell or an item."""

    def __init__(self, owner: Character, use: Use, level: int, spell_id: str | None, item_id: str | None) -> None:
        self.owner = owner
        self.use = use
        self.level = level
        self.spell_id = spell_id
        self.item_id = item_id
        self.mode = use.id

    def declared(self, targets: tuple[str, ...]) -> BattleDeclaration:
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


def spells_of(book: Rulebook, member: Character) -> list[Means]:
    spells = [book.world.spells[spell_id] for spell_id, _ in member.memorised]
    return [Means(member, use, member.sheet.level, spell.id, None) for spell in spells for use in spell.uses]


def items_of(book: Rulebook, member: Character) -> list[Means]:
    """Scrolls, which need no identifying, and identified items. Excludes potions."""
    options: list[Means] = []
    for piece in member.pack.pieces:
        for spell in [book.world.spells[spell_id] for spell_id in piece.spells]:
            options += [Means(member, use, book.lore.least_level(spell), spell.id, piece.id) for use in spell.uses]
        if piece.magic is not None and piece.identified and book.handling(piece) != "drunk":
            options += [_worked(book, member, piece, item_use) for item_use in workings(book, piece)]
    return options


def gear_of(book: Rulebook, member: Character) -> list[Means]:
    """Non-magical items with a use in battle, such as a torch."""
    items = [book.items[item_id] for item_id in member.pack.items]
    return [Means(member, item.use, 1, None, item.id) for item in items if item.use is not None]


def _worked(book: Rulebook, member: Character, piece: Piece, item_use: Use) -> Means:
    spell = None if item_use.spell is None else book.world.spells[item_use.spell]
    level = item_use.level or (1 if spell is None else book.lore.least_level(spell))
    option = Means(member, cast_by(book, item_use), level, None, piece.id)
    option.mode = item_use.id
    return option


def find_potion(book: Rulebook, members: list[Character]) -> tuple[Character, Piece] | None:
    """A potion to try for healing, and its holder: a known healing potion, or else an unidentified one."""
    unidentified = None
    for member in members:
        for piece in member.pack.pieces:
            if book.handling(piece) == "drunk":
                if not piece.identified:
                    unidentified = unidentified or (member, piece)
                elif any(use.purpose == "heal" for use in piece.enchantment.uses):
                    return member, piece
    return unidentified


def has_a_use_for(book: Rulebook, magic: MagicItem | Spell) -> bool:
    """Whether any tactic can benefit from this item or spell."""
    if isinstance(magic, Spell):
        return any(_useful(use) for use in magic.uses)
    enchantment = magic.enchantment
    if enchantment is None:
        return False
    passive = bool(enchantment.forms or enchantment.worn or enchantment.on_wear or enchantment.spells)
    return passive or any(_useful(cast_by(book, use)) for use in enchantment.uses)


def _useful(use: Use) -> bool:
    return (use.purpose != "other" and not use.concentration) or _relieves(use.effects)


def _relieves(verbs: tuple[Verb, ...]) -> bool:
    return any(isinstance(verb, (Cure, Unbar)) or (isinstance(verb, Maybe) and _relieves(verb.then)) for verb in verbs)
