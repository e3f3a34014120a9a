"""Rolling up an NPC party."""

from tenfoot_engine.model.classes import NpcParty
from tenfoot_engine.model.dice import Chance, Dice
from tenfoot_engine.model.party import MemberSpec
from tenfoot_engine.model.treasure import MagicLot
from tenfoot_engine.rules.character_creation import CharacterRoller, buy_starting_gear
from tenfoot_engine.rules.characters import Character
from tenfoot_engine.rules.dice_streams import DiceStream
from tenfoot_engine.rules.equipment import check_can_equip_magic, equip_magic_item
from tenfoot_engine.rules.events import RefusalError
from tenfoot_engine.rules.magic_items import can_activate
from tenfoot_engine.rules.referee import Referee
from tenfoot_engine.rules.rolls import roll_chance
from tenfoot_engine.rules.rulebook import NPC
from tenfoot_engine.rules.treasure import TreasureRoller


def roll_adventurers(referee: Referee, party: NpcParty, count: int | None, count_stream: DiceStream) -> list[Character]:
    """If `count` is given, the party is truncated to it, or padded from its last group."""
    places = [group for group in party.groups for _ in range(max(1, count_stream.roll_total(group.count)))]
    if count is not None:
        places = (places + [party.groups[-1]] * count)[:count]
    stream = referee.stream("npc_party")
    alignment = list(party.alignments)[stream.weighted_index(list(party.alignments.values()))]
    recruits = [group.recruits[stream.weighted_index([each.weight for each in group.recruits])] for group in places]
    npcs = [
        roll_npc(referee, row.class_id, stream.roll_total(row.level), alignment, party.magic_per_level)
        for row in recruits
    ]
    order = referee.book.rules.creation.marching_order
    return sorted(npcs, key=lambda npc: order.index(npc.sheet.character_class.id))


def roll_npc(referee: Referee, class_id: str, level: int, alignment: str, magic_per_level: int) -> Character:
    book, stream = referee.book, referee.stream("npc_party")
    creation = book.rules.creation
    character_class = book.world.classes[class_id]
    level = max(1, min(level, len(character_class.levels)))
    scores = {attribute: stream.roll_total(creation.scores) for attribute in book.world.attributes}
    money = stream.roll_total(creation.money) + character_class.levels[level - 1].xp * creation.savings_percent // 100
    kit = (
        *[item.id for item in buy_starting_gear(book, character_class, money)],
        *book.rules.adventurers.arms.get(character_class.id, ()),
    )
    tradition = book.spell_index.traditions.get(character_class.id)
    spells = (
        book.spell_index.random_spells(tradition, character_class.levels[level - 1].spell_slots, stream)
        if tradition
        else []
    )
    member = MemberSpec(character_class.id, level, scores=scores, equip=kit, spells=tuple(spells), alignment=alignment)
    npc = CharacterRoller(book, member, character_class.id, referee.new_id("npc"), book.rules.adventurers.name).roll(
        stream
    )
    npc.kind, npc.pack.coins = NPC, {}
    if magic_per_level:
        _give_magic_items(referee, npc, Chance(magic_per_level * level, 100))
    npc.update_load(book)
    return npc


def _give_magic_items(referee: Referee, npc: Character, chance: Chance) -> None:
    """Roll once for each magic table. Cursed items and items that the NPC cannot use are discarded."""
    book, stream = referee.book, referee.stream("treasure")
    roller = TreasureRoller(referee, stream, npc.sheet.level)
    for table_id in book.world.magic_tables:
        if roll_chance(chance, stream).passed:
            roller.roll((MagicLot((table_id,), Dice.fixed(1)),))
    for piece in roller.goods.pieces:
        if piece.enchantment.cursed or not can_activate(book, npc, piece):
            continue
        piece.personality = None  # a sentient sword would have found another owner
        if (piece.base_item is not None and piece.base_item.kind != "ammunition") or piece.enchantment.worn:
            try:
                check_can_equip_magic(book, npc, piece)
            except RefusalError:
                continue
            equip_magic_item(book, npc, piece)
        npc.pack.pieces.append(piece)
    npc.refresh_stats(book)
