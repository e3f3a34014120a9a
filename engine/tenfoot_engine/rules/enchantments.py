"""The life of a magic item: made, found out, cursed and destroyed."""

from tenfoot_engine.content.items import MagicItem
from tenfoot_engine.rules import messages
from tenfoot_engine.rules.characters import Character
from tenfoot_engine.rules.creatures import Creature
from tenfoot_engine.rules.goods import Goods, Piece
from tenfoot_engine.rules.referee import Referee
from tenfoot_engine.rules.rulebook import Rulebook
from tenfoot_engine.rules.streams import Stream


def forge(referee: Referee, item: MagicItem, stream: Stream, tier: int) -> Piece:
    book = referee.book
    piece = Piece(referee.new_id("item"), item.id, item.weight, None)
    piece.magic, piece.identified = item, False
    enchantment, charges = piece.enchantment, book.kind_of(item).charges
    if forms := enchantment.forms:
        piece.form = form = book.items[list(forms)[stream.weighted(list(forms.values()))]]
        piece.weight = piece.weight or book.burden(form.id) // (2 if form.armour else 1)
    if charges is not None and not enchantment.tireless:
        piece.charges = stream.total(charges)
    if enchantment.spells:
        piece.spells = _inscribe(book, enchantment.spells, stream, tier)
    return piece


def _inscribe(book: Rulebook, count: int, stream: Stream, tier: int) -> list[str]:
    traditions = book.rules.magic.traditions
    tradition = traditions[stream.weighted([each.scroll_weight for each in traditions])]
    rows = book.world.random_tables[tradition.scroll_tables[tier]].rows
    levels = [int(rows[stream.weighted([row.weight for row in rows])].result[0]) for _ in range(count)]
    return [stream.pick(book.lore.listed(tradition, level)) for level in levels]


def may_work(book: Rulebook, character: Character, piece: Piece) -> bool:
    """Whether a class can use a wand or the like."""
    users = piece.enchantment.users
    if users is None:
        users = () if piece.magic is None else book.kind_of(piece.magic).users
    tradition = book.lore.traditions.get(character.sheet.character_class.id)
    return not users or (tradition is not None and tradition.id in users)


def identify(referee: Referee, owner: Creature, piece: Piece) -> None:
    if not piece.identified:
        piece.identified = True
        owner.refresh(referee.book)
        referee.tell(messages.ITEM_IDENTIFIED, owner, piece, piece.kind)
        take_hold(referee, owner, piece)


def take_hold(referee: Referee, owner: Creature, piece: Piece) -> None:
    if piece.enchantment.cursed and not piece.stuck:
        piece.stuck = True
        referee.tell(messages.CURSE_REVEALED, owner, piece)


def lift_curses(referee: Referee, target: Creature) -> None:
    for piece in target.pack.pieces if isinstance(target, Character) else ():
        if piece.stuck:
            piece.stuck = False
            referee.tell(messages.CURSE_LIFTED, target, piece)


def destroy_gear(referee: Referee, owner: Character, save: str, stream: Stream) -> None:
    """Coins and treasures are spared, since a quest may hang on one."""
    book, pack, lost = referee.book, owner.pack, Goods()
    for item in owner.equipped:
        lost.add_item(item.id, 1)
    for item_id, count in list(pack.items.items()):
        if book.items[item_id].kind != "treasure":
            lost.add_item(item_id, count)
            pack.add_item(item_id, -count)
    lost.pieces = [piece for piece in pack.pieces if piece.magic and not _survives(referee, owner, piece, save, stream)]
    pack.pieces = [piece for piece in pack.pieces if piece not in lost.pieces]
    owner.equipped = []
    owner.reweigh(book)
    owner.refresh(book)
    if not lost.empty:
        referee.tell(messages.GEAR_DESTROYED, owner, lost)


def _survives(referee: Referee, owner: Character, piece: Piece, save: str, stream: Stream) -> bool:
    if not referee.book.options.magic_item_death_save:
        return False
    worn = piece.enchantment.worn
    bonus = piece.enchantment.plus or (worn.modifiers.get("ac", 0) if worn else 0)
    roll = referee.book.save.attempt(stream, owner.figures.saves[save], bonus)
    referee.tell(messages.ITEM_SAVE_ROLLED, piece, roll)
    return roll.passed
