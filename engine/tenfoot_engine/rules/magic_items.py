"""Magic items: creation, identification, curses and charges."""

from tenfoot_engine.model.items import MagicItem
from tenfoot_engine.model.targeting import Use
from tenfoot_engine.rules.characters import Character
from tenfoot_engine.rules.conditions import end_condition
from tenfoot_engine.rules.creatures import Creature
from tenfoot_engine.rules.dice_streams import DiceStream
from tenfoot_engine.rules.inventory import ItemInstance, SwordPersonality
from tenfoot_engine.rules.referee import Referee
from tenfoot_engine.rules.rolls import roll_chance
from tenfoot_engine.rules.rule_events import CurseLifted, CurseRevealed, ItemIdentified
from tenfoot_engine.rules.rulebook import Rulebook


def create_magic_item(referee: Referee, item: MagicItem, stream: DiceStream, tier: int) -> ItemInstance:
    book = referee.book
    piece = ItemInstance(referee.new_id("item"), item.id, item.weight, None, "")
    piece.magic, piece.identified = item, False
    enchantment = piece.enchantment
    charges = enchantment.charges or book.kind_of(item).charges
    if forms := enchantment.forms:
        piece.base_item = form = book.items[list(forms)[stream.weighted_index(list(forms.values()))]]
        piece.weight = piece.weight or book.item_weight(form.id) // (
            2 if form.armour else 1
        )  # magic armour weighs half
    if charges is not None and not enchantment.tireless:
        piece.charges = stream.roll_total(charges)
    if enchantment.spells:
        piece.spells = list(enchantment.inscribed) or _roll_scroll_spells(
            book, stream.roll_total(enchantment.spells), stream, tier
        )
    if enchantment.sentient:
        piece.personality = _roll_personality(book, stream, has_purpose=False)
    return piece


def _roll_scroll_spells(book: Rulebook, count: int, stream: DiceStream, tier: int) -> list[str]:
    traditions = [each for each in book.rules.magic.traditions if each.scroll_weight and each.scroll_tables]
    if not traditions:  # no scroll tables: pick uniformly from all spells
        return [stream.pick(list(book.world.spells)) for _ in range(count) if book.world.spells]
    tradition = traditions[stream.weighted_index([each.scroll_weight for each in traditions])]
    rows = book.world.random_tables[tradition.scroll_tables[tier]].rows
    # Each result begins with a spell level.
    levels = [int(rows[stream.weighted_index([row.weight for row in rows])].result[0]) for _ in range(count)]
    return [
        stream.pick(book.spell_index.spells_of_level(tradition, level))
        for level in levels
        if book.spell_index.spells_of_level(tradition, level)
    ]


def roll_sentience(book: Rulebook, piece: ItemInstance, stream: DiceStream) -> None:
    """Only for randomly rolled swords. A sword that an author names is used as written."""
    odds = book.world.tables.sentience
    if piece.magic is not None and piece.magic.kind == book.rules.magic.swords.kind:
        has_purpose = roll_chance(odds.purpose, stream).passed
        if has_purpose or roll_chance(odds.chance, stream).passed:
            piece.personality = _roll_personality(book, stream, has_purpose)


def _roll_personality(book: Rulebook, stream: DiceStream, has_purpose: bool) -> SwordPersonality:
    world, rules, odds = book.world, book.rules.magic.swords, book.world.tables.sentience
    intelligence = odds.intelligence.highest if has_purpose else stream.roll_total(odds.intelligence)
    alignment_rules = rules.tempers[stream.weighted_index([each.weight for each in rules.tempers])]
    grade = next(each for each in world.sentient_swords.values() if each.intelligence == intelligence)
    powers: list[str] = []
    for kind, count in (("sensory", grade.sensory_powers), ("extraordinary", grade.extraordinary_powers)):
        for _ in range(count):
            left = [each for each in world.sword_powers.values() if each.kind == kind and each.id not in powers]
            if left:
                powers.append(left[stream.weighted_index([each.weight for each in left])].id)
    purpose = ""
    if has_purpose:  # an empty purpose means a random monster
        purpose = stream.pick(list(rules.purposes)) or stream.pick(list(world.monsters))
    if purpose == alignment_rules.alignment:
        purpose = alignment_rules.opposes or purpose
    ego = odds.ego.highest if has_purpose else stream.roll_total(odds.ego)
    return SwordPersonality(intelligence, ego, alignment_rules.alignment, powers, purpose)


def can_activate(book: Rulebook, character: Character, piece: ItemInstance) -> bool:
    """Whether the character's class can activate a wand or similar item."""
    users = piece.enchantment.users
    if users is None:
        users = () if piece.magic is None else book.kind_of(piece.magic).users
    tradition = book.spell_index.traditions.get(character.sheet.character_class.id)
    return not users or (tradition is not None and tradition.id in users)


def identify(referee: Referee, owner: Creature, piece: ItemInstance) -> None:
    if not piece.identified:
        piece.identified = True
        owner.refresh_stats(referee.book)
        referee.emit(ItemIdentified(owner, piece, piece.kind))
        apply_item_curse(referee, owner, piece)


def apply_item_curse(referee: Referee, owner: Creature, piece: ItemInstance) -> None:
    """A cursed item sticks to its owner, unless they are immune to curses."""
    if piece.enchantment.cursed and not piece.stuck:
        if referee.book.rules.magic.curse in owner.stats.immune:
            spend_protection_charge(referee, owner, referee.book.rules.magic.curse)
            return
        piece.stuck = True
        owner.refresh_stats(referee.book)
        referee.emit(CurseRevealed(owner, piece))


def lift_curses(referee: Referee, target: Creature) -> None:
    for effect in target.effects:
        if effect.condition.curse:
            end_condition(referee, target, effect)
    if not isinstance(target, Character):
        return
    for piece in target.pack.pieces:
        if piece.stuck:
            piece.stuck = False
            target.refresh_stats(referee.book)
            referee.emit(CurseLifted(target, piece))


def spend_charge(referee: Referee, owner: Creature, piece: ItemInstance) -> None:
    if piece.charges:
        piece.charges -= 1
        if not piece.charges:
            owner.refresh_stats(referee.book)


def spend_protection_charge(referee: Referee, owner: Creature, against: str) -> None:
    """Spend a charge if the immunity or trait that was just used comes from a charged item."""
    if not isinstance(owner, Character):
        return
    for piece in owner.equipped_magic_items():
        worn = piece.enchantment.worn
        if piece.charges and worn is not None and (against in worn.immune or against in worn.traits):
            spend_charge(referee, owner, piece)
            return


def effective_use(book: Rulebook, item_use: Use) -> Use:
    """The mode an item's use resolves to. For a spell, that is the mode with the same id, or else the first."""
    if item_use.spell is None:
        return item_use
    modes = book.world.spells[item_use.spell].uses
    return next((each for each in modes if each.id == item_use.id), modes[0])
