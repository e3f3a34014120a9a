"""Rolling the extras that come with monsters: leaders, companions, spells and extra treasure."""

from tenfoot_engine.model.dice import MAX_DICE
from tenfoot_engine.model.mechanics import Companions, ExtraTreasure
from tenfoot_engine.model.monster_index import leader_id
from tenfoot_engine.model.monsters import Monster
from tenfoot_engine.model.treasure import CoinLot, ValuableLot
from tenfoot_engine.rules.creatures import Creature, spawn_monster
from tenfoot_engine.rules.dice_streams import DiceStream
from tenfoot_engine.rules.inventory import Goods
from tenfoot_engine.rules.npc_parties import roll_npc
from tenfoot_engine.rules.referee import Referee
from tenfoot_engine.rules.rolls import roll_chance
from tenfoot_engine.rules.treasure import TreasureRoller


def roll_companions(
    referee: Referee, monster: Monster, size: int, in_lair: bool, stream: DiceStream
) -> tuple[list[Creature], list[list[Creature]]]:
    """Return the leaders of a group of this size, highest Hit Dice last, and the groups of other monsters with it."""
    book = referee.book
    leaders: list[Creature] = []
    others: list[list[Creature]] = []
    for leader in monster.leaders:
        if not leader.summoned and (in_lair if leader.among is None else size >= leader.among):
            count = stream.roll_total(leader.count)
            if leader.repeats and leader.among:
                count *= size // leader.among
            leaders += [spawn_monster(referee, book.monsters[leader_id(monster, leader)]) for _ in range(count)]
    for company in [company for mechanics in book.base_stats(monster).all_mechanics for company in mechanics.company]:
        if size < company.among or (company.lair and not in_lair):
            continue
        for _ in range(size // company.per if company.per else 1):
            band = _roll_companion_group(referee, monster, company, stream)
            if band and band[0].is_leader:
                leaders += band
            elif band:
                others.append(band)
    return sorted(leaders, key=lambda each: each.hit_dice().count), others


def _roll_companion_group(
    referee: Referee, monster: Monster, company: Companions, stream: DiceStream
) -> list[Creature]:
    if company.chance is not None and not roll_chance(company.chance, stream).passed:
        return [] if company.otherwise is None else _roll_companion_group(referee, monster, company.otherwise, stream)
    count = min(MAX_DICE, stream.roll_total(company.count))
    if company.monsters:
        kind = referee.book.monsters[stream.pick(list(company.monsters))]
        return [spawn_monster(referee, kind) for _ in range(count)]
    if not company.classes:
        return []
    npcs: list[Creature] = []
    for _ in range(count):
        class_id, level = stream.pick(list(company.classes)), stream.roll_total(company.level)
        npc = roll_npc(referee, class_id, level, monster.alignments[0], company.magic_per_level)
        npc.name, npc.is_leader = f"{monster.name} {company.role}", True
        npcs.append(npc)
    return npcs


def roll_monster_spells(referee: Referee, foe: Creature, roll_chance_spells: bool) -> None:
    book, stream = referee.book, referee.stream("monster_spawn")
    for mechanics in foe.stats.all_mechanics:
        repertoire = mechanics.repertoire
        if repertoire is None:
            continue
        chance = repertoire.chance
        if chance is None or chance.probability == 1 or (roll_chance_spells and roll_chance(chance, stream).passed):
            tradition = next(each for each in book.rules.magic.traditions if each.id == repertoire.tradition)
            foe.memorised += tuple(
                [(each, False) for each in book.spell_index.random_spells(tradition, repertoire.slots, stream)]
            )


def roll_extra_treasure(referee: Referee, extra: ExtraTreasure) -> Goods:
    stream = referee.stream("treasure")
    if extra.chance is not None and not roll_chance(extra.chance, stream).passed:
        return Goods()
    roller = TreasureRoller(referee, stream, party_level=1)
    if extra.valuables is None:
        return roller.roll((CoinLot(referee.book.rules.standard_coin, extra.worth),))
    return roller.roll((ValuableLot(extra.valuables, extra.count, extra.worth, extra.name),))
