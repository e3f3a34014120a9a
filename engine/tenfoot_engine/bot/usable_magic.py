"""The spells and items that a member has to hand, and knows the use of."""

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
    """One way for one member to work a spell or an item."""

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
    """Scrolls, which a look shows for what they are, and whatever else has been tried before. Potions are apart."""
    means: list[Means] = []
    for piece in member.pack.pieces:
        for spell in [book.world.spells[spell_id] for spell_id in piece.spells]:
            means += [Means(member, use, book.lore.least_level(spell), spell.id, piece.id) for use in spell.uses]
        if piece.magic is not None and piece.identified and book.handling(piece) != "drunk":
            means += [_worked(book, member, piece, working) for working in workings(book, piece)]
    return means


def gear_of(book: Rulebook, member: Character) -> list[Means]:
    """Ordinary things with a use in battle, as a torch has."""
    items = [book.items[item_id] for item_id in member.pack.items]
    return [Means(member, item.use, 1, None, item.id) for item in items if item.use is not None]


def _worked(book: Rulebook, member: Character, piece: Piece, working: Use) -> Means:
    spell = None if working.spell is None else book.world.spells[working.spell]
    level = working.level or (1 if spell is None else book.lore.least_level(spell))
    means = Means(member, cast_by(book, working), level, None, piece.id)
    means.mode = working.id
    return means


def find_potion(book: Rulebook, members: list[Character]) -> tuple[Character, Piece] | None:
    """A potion for the badly hurt, and who has it: one that is known to heal, or else one that nobody has tasted."""
    gamble = None
    for member in members:
        for piece in member.pack.pieces:
            if book.handling(piece) == "drunk":
                if not piece.identified:
                    gamble = gamble or (member, piece)
                elif any(use.purpose == "heal" for use in piece.enchantment.uses):
                    return member, piece
    return gamble


def has_a_use_for(book: Rulebook, magic: MagicItem | Spell) -> bool:
    """Whether any tactic would get the good of it."""
    if isinstance(magic, Spell):
        return any(_useful(use) for use in magic.uses)
    enchantment = magic.enchantment
    if enchantment is None:
        return False
    borne = bool(enchantment.forms or enchantment.worn or enchantment.on_wear or enchantment.spells)
    return borne or any(_useful(cast_by(book, use)) for use in enchantment.uses)


def _useful(use: Use) -> bool:
    return (use.purpose != "other" and not use.concentration) or _relieves(use.effects)


def _relieves(verbs: tuple[Verb, ...]) -> bool:
    return any(isinstance(verb, (Cure, Unbar)) or (isinstance(verb, Maybe) and _relieves(verb.then)) for verb in verbs)
