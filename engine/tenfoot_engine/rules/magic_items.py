"""The life of a magic item: made, found out, cursed and spent."""

from tenfoot_engine.model.items import MagicItem
from tenfoot_engine.rules import messages
from tenfoot_engine.rules.characters import Character
from tenfoot_engine.rules.conditions import end
from tenfoot_engine.rules.creatures import Creature
from tenfoot_engine.rules.dice_streams import Stream
from tenfoot_engine.rules.inventory import Mind, Piece
from tenfoot_engine.rules.referee import Referee
from tenfoot_engine.rules.rolls import try_chance
from tenfoot_engine.rules.rulebook import Rulebook


def forge(referee: Referee, item: MagicItem, stream: Stream, tier: int) -> Piece:
    book = referee.book
    piece = Piece(referee.new_id("item"), item.id, item.weight, None)
    piece.magic, piece.identified = item, False
    enchantment = piece.enchantment
    charges = enchantment.charges or book.kind_of(item).charges
    if forms := enchantment.forms:
        piece.form = form = book.items[list(forms)[stream.weighted(list(forms.values()))]]
        piece.weight = piece.weight or book.burden(form.id) // (2 if form.armour else 1)  # magic armour weighs half
    if charges is not None and not enchantment.tireless:
        piece.charges = stream.total(charges)
    if enchantment.spells:
        piece.spells = list(enchantment.inscribed) or _inscribe(book, stream.total(enchantment.spells), stream, tier)
    if enchantment.sentient:
        piece.mind = _roll_mind(book, stream, purposeful=False)
    return piece


def _inscribe(book: Rulebook, count: int, stream: Stream, tier: int) -> list[str]:
    traditions = [each for each in book.rules.magic.traditions if each.scroll_weight and each.scroll_tables]
    if not traditions:  # with no odds to go by, one spell is as likely as another
        return [stream.pick(list(book.world.spells)) for _ in range(count) if book.world.spells]
    tradition = traditions[stream.weighted([each.scroll_weight for each in traditions])]
    rows = book.world.random_tables[tradition.scroll_tables[tier]].rows
    # Each result begins with a spell level.
    levels = [int(rows[stream.weighted([row.weight for row in rows])].result[0]) for _ in range(count)]
    return [stream.pick(book.lore.listed(tradition, level)) for level in levels if book.lore.listed(tradition, level)]


def roll_sentience(book: Rulebook, piece: Piece, stream: Stream) -> None:
    """For a sword that the dice have given. One that an author names is just what they named."""
    odds = book.world.tables.sentience
    if piece.magic is not None and piece.magic.kind == book.rules.magic.swords.kind:
        purposeful = try_chance(odds.purpose, stream).passed
        if purposeful or try_chance(odds.chance, stream).passed:
            piece.mind = _roll_mind(book, stream, purposeful)


def _roll_mind(book: Rulebook, stream: Stream, purposeful: bool) -> Mind:
    world, rules, odds = book.world, book.rules.magic.swords, book.world.tables.sentience
    intelligence = odds.intelligence.highest if purposeful else stream.total(odds.intelligence)
    temper = rules.tempers[stream.weighted([each.weight for each in rules.tempers])]
    grade = next(each for each in world.sentient_swords.values() if each.intelligence == intelligence)
    powers: list[str] = []
    for kind, count in (("sensory", grade.sensory_powers), ("extraordinary", grade.extraordinary_powers)):
        for _ in range(count):
            left = [each for each in world.sword_powers.values() if each.kind == kind and each.id not in powers]
            if left:
                powers.append(left[stream.weighted([each.weight for each in left])].id)
    purpose = ""
    if purposeful:  # an empty purpose stands for a monster at random
        purpose = stream.pick(list(rules.purposes)) or stream.pick(list(world.monsters))
    if purpose == temper.alignment:
        purpose = temper.opposes or purpose
    ego = odds.ego.highest if purposeful else stream.total(odds.ego)
    return Mind(intelligence, ego, temper.alignment, powers, purpose)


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
        bind_curse(referee, owner, piece)


def bind_curse(referee: Referee, owner: Creature, piece: Piece) -> None:
    """A cursed item sticks to its owner, unless they are proof against curses."""
    if piece.enchantment.cursed and not piece.stuck:
        if referee.book.rules.magic.curse in owner.figures.immune:
            spend_ward(referee, owner, referee.book.rules.magic.curse)
            return
        piece.stuck = True
        owner.refresh(referee.book)
        referee.tell(messages.CURSE_REVEALED, owner, piece)


def lift_curses(referee: Referee, target: Creature) -> None:
    for effect in target.effects:
        if effect.condition.curse:
            end(referee, target, effect)
    if not isinstance(target, Character):
        return
    for piece in target.pack.pieces:
        if piece.stuck:
            piece.stuck = False
            target.refresh(referee.book)
            referee.tell(messages.CURSE_LIFTED, target, piece)


def spend_charge(referee: Referee, owner: Creature, piece: Piece) -> None:
    if piece.charges:
        piece.charges -= 1
        if not piece.charges:
            owner.refresh(referee.book)


def spend_ward(referee: Referee, owner: Creature, against: str) -> None:
    """If an immunity or a trait that has just served comes of an item with charges, that costs one."""
    if not isinstance(owner, Character):
        return
    for piece in owner.worn():
        worn = piece.enchantment.worn
        if piece.charges and worn is not None and (against in worn.immune or against in worn.traits):
            spend_charge(referee, owner, piece)
            return
