"""Rules about what the dungeon is stocked with: items, monsters and tables."""

from collections.abc import Iterator

from tenfoot.analysis.lint.context import LintContext
from tenfoot.analysis.lint.rule import Violation, rule
from tenfoot.srd.catalog.level_tables import BESTIARY, DROPS
from tenfoot.syntax.findings import Span
from tenfoot.syntax.names import quoted_list
from tenfoot_engine.model.dungeon import Door, Room
from tenfoot_engine.model.items import Item, MagicItem
from tenfoot_engine.model.monster_index import possible_companions
from tenfoot_engine.model.monsters import Monster, MonsterGroupSpec
from tenfoot_engine.model.story import EventPattern, Has, Not
from tenfoot_engine.model.treasure import ItemLot, ValuableLot

_SIMULATION_CAVEAT = "allow for that when you read the figures from `simulate`"


def _required_items(context: LintContext) -> Iterator[tuple[str, Span]]:
    """Each reference that requires an item. Requiring an item's absence does not count."""
    negated = {id(unless.unless) for unless in context.records(Not)}
    yield from ((door.key, context.span(door, "key")) for door in context.records(Door) if door.key)
    yield from ((has.has, context.span(has)) for has in context.records(Has) if has.has and id(has) not in negated)
    for pattern in context.records(EventPattern):
        if pattern.kind == "acquired" and pattern.subjects[0]:
            yield pattern.subjects[0], context.span(pattern)


def _obtainable(context: LintContext, *, for_certain: bool = False) -> set[str]:
    for_sale = {item.id for item in context.items.values() if isinstance(item, Item) and item.cost is not None}
    return for_sale | {
        lot.item for lot in context.records(ItemLot) if not (for_certain and lot.chance and lot.chance.probability < 1)
    }


@rule("warning")
def item_never_placed(context: LintContext) -> Iterator[Violation]:
    """A key or other item is asked for, and is nowhere to be had.

    No treasure lists it, nothing gives it, and the town does not sell it. A lucky hoard does not count, and nor does
    treasure that is there only by chance.

    Bad:
        items: {idol: {name: Jade idol}}
        quests:
          theft: {objectives: {steal: {when: {acquired: idol}}}}
    Good:
        items: {idol: {name: Jade idol}}
        quests:
          theft: {objectives: {steal: {when: {acquired: idol}}}}
        features:
          altar: {at: vault, treasure: idol}
    """
    settled, possible = _obtainable(context, for_certain=True), _obtainable(context)
    for item_id, span in _required_items(context):
        if item_id not in settled and item_id in possible:
            yield span, f"`{item_id}` is there only by chance", "remove the chance, or also place it for certain"
        elif (
            item_id not in settled
            and item_id in context.items
            and not context.errors_may_hide(item_id, context.items[item_id].name)
        ):
            yield span, f"`{item_id}` is nowhere to be had", "list it in some `treasure`, or `give` it"
        settled.add(item_id)


@rule("warning")
def item_too_heavy(context: LintContext) -> Iterator[Violation]:
    """An item weighs more than anyone can carry.

    Weights are in coins, and ten coins make a pound. What cannot be lifted is never acquired.

    Bad:
        items: {idol: {weight: 5000}}
        features: {altar: {at: vault, treasure: idol}}
    Good:
        items: {idol: {weight: 500}}
        features: {altar: {at: vault, treasure: idol}}
    """
    if context.module.options.encumbrance == "none":
        return
    most = context.world.rules.exploring.most_load
    loads = [(item.id, item.weight, context.span(item, "weight")) for item in context.module.items]
    loads += [(lot.name or lot.valuables, lot.weight or 0, context.span(lot)) for lot in context.records(ValuableLot)]
    for name, weight, span in loads:
        if weight > most:
            yield span, f"nobody can lift `{name}`", f"the most that one can carry is {most:,} coins"


@rule("warning")
def unused_item(context: LintContext) -> Iterator[Violation]:
    """An item is defined, and never placed, given, sold or asked for.

    Entries of a pack are exempt.

    Bad:
        items: {idol: {name: Jade idol}}
    Good:
        items: {idol: {name: Jade idol}}
        features: {altar: {at: vault, treasure: idol}}
    """
    used = _obtainable(context) | {item_id for item_id, _ in _required_items(context)}
    for item in (*context.module.items, *context.module.magic_items):
        if not (item.id in used or context.errors_may_hide(item.id, item.name, "cost")):
            yield context.span(item), f"`{item.id}` is never used", "list it in some `treasure`, or remove it"


@rule("warning")
def unused_monster(context: LintContext) -> Iterator[Violation]:
    """A monster is defined, and never named again.

    Entries of a pack are exempt.

    Bad:
        monsters: {chief: {like: goblin, hp: 9}}
    Good:
        monsters: {chief: {like: goblin, hp: 9}}
        wandering: {table: [1 chief]}
    """
    used = context.referenced_ids("monster")
    for monster in context.module.monsters:
        if not (monster.id in used or context.errors_may_hide(monster.id, monster.name)):
            yield context.span(monster), f"`{monster.id}` is never used", "put it in a room or a table, or remove it"


@rule("warning")
def unused_table(context: LintContext) -> Iterator[Violation]:
    """A table of monsters or treasure is never rolled on.

    A table of plain text is for the referee, and is exempt.

    Bad:
        tables: {vermin: [{monsters: 1d6 giant rats}]}
    Good:
        tables: {vermin: [{monsters: 1d6 giant rats}]}
        wandering: {table: vermin}
    """
    used = context.referenced_ids("table") | {BESTIARY, DROPS}
    for table in context.module.tables:
        playable = any(row.bands or row.lots or row.adventurers for row in table.rows)
        if playable and not (table.id in used or context.errors_may_hide(table.id)):
            remedy = f"use it in `wandering`, or as `roll on {table.id}`"
            yield context.span(table), f"nothing rolls on `{table.id}`", remedy


@rule("warning")
def monster_never_placed(context: LintContext) -> Iterator[Violation]:
    """Something waits for the defeat of a monster that never appears.

    A monster that is `like` another is a kind of its own: defeating it does not count as defeating its model.

    Bad:
        quests:
          hunt: {objectives: {slay: {when: {defeated: troll}}}}
    Good:
        quests:
          hunt: {objectives: {slay: {when: {defeated: troll}}}}
        wandering: {table: [1 troll]}
    """
    wanderers = [band for each in context.module.wandering_monsters() for row in each.rows for band in row.bands]
    lairs = [
        band
        for room in context.records(Room)
        if room.residents and room.residents.lair
        for band in room.residents.bands
    ]
    bands = context.records(MonsterGroupSpec) + wanderers
    for groups, lair in ((wanderers, False), (lairs, True)):
        kinds = context.monsters.keys() & {each for band in groups for each in band.monsters}
        bands += [band for kind in kinds for band in possible_companions(context.monsters[kind], lair=lair)]
    placed = {monster_id for band in bands for monster_id in band.monsters}
    for pattern in context.records(EventPattern):
        targets = [
            context.monsters[each]
            for each in pattern.subjects
            if pattern.kind == "defeated" and each in context.monsters
        ]
        if (
            targets
            and placed.isdisjoint(pattern.subjects)
            and not context.errors_may_hide(targets[0].id, targets[0].block)
        ):
            yield (
                context.span(pattern),
                f"no {targets[0].block} ever appears",
                "put one in a room, a table or a `spawn`",
            )


@rule("warning")
def impossible_alignment(context: LintContext) -> Iterator[Violation]:
    """A room gives its monsters an alignment that they cannot have.

    For an exception to its kind, define a monster that is `like` it, with an `alignment` of its own.

    Bad:
        rooms:
          hall: {at: 1}
          vault: {at: 2, monsters: 3 goblins, alignment: lawful}
    Good:
        rooms:
          hall: {at: 1}
          vault: {at: 2, monsters: 3 veterans, alignment: lawful}
    """
    for room in context.records(Room):
        if room.residents is None or not (alignment := room.residents.alignment):
            continue
        for band in room.residents.bands:
            for monster in _monster_types(context, band)[:1]:
                if alignment not in monster.alignments:
                    remedy = f"use {quoted_list(monster.alignments, 'or')}, or define a monster that is `like` it"
                    yield context.span(room, "alignment"), f"{monster.block} cannot be {alignment}", remedy


@rule("advice")
def overpowering_monster(context: LintContext) -> Iterator[Violation]:
    """A monster is far beyond the party that the adventure is for.

    Its Hit Dice, with one more for each asterisk and for a bonus, are over four more than one and a half times the
    highest level under `party` or `balance`. That may be just what is meant, if the players can see it coming.

    Bad:
        party: {levels: 1-2}
        wandering: {table: [1 troll]}
    Good:
        party: {levels: 3-5}
        wandering: {table: [1 troll]}
    """
    module = context.module
    level = module.audience.levels[1] if module.audience else max((row.level for row in module.balance), default=0)
    if not level:
        return
    residents = [room.residents for room in context.records(Room) if room.residents]
    friends = {id(band) for each in residents if each.stance == "friendly" for band in each.bands}
    for band in context.records(MonsterGroupSpec):
        monster = max(_monster_types(context, band), key=_effective_hit_dice, default=None)
        if monster and id(band) not in friends and _effective_hit_dice(monster) > 4 + level * 3 // 2:
            message = f"{monster.name}, of {monster.hit_dice.count} Hit Dice, is far beyond a party of level {level}"
            yield context.span(band), message, "give fair warning and a way round, or use something weaker"


@rule("advice")
def left_to_referee(context: LintContext) -> Iterator[Violation]:
    """A monster or a magic item does something that Tenfoot does not carry out.

    It is fine at the table, where a referee rules on it. `simulate` plays as if it were not there, so its figures may
    be too kind or too harsh. Each is told once, where it is first placed.

    Bad:
        rooms:
          hall: {at: 1}
          vault: {at: 2, treasure: ring of wishes}
    Good:
        rooms:
          hall: {at: 1}
          vault: {at: 2, treasure: ring of protection}
    """
    reported: set[str] = set()
    for band in context.records(MonsterGroupSpec):
        for monster in _monster_types(context, band)[:1]:
            names = [ability.name.lower() for ability in monster.abilities if ability.support == "referee"]
            if names and monster.block not in reported:
                reported.add(monster.block)
                own = any(each is monster for each in context.module.monsters)
                remedy = "give each a `does`, or `flavour: true`" if own else _SIMULATION_CAVEAT
                yield (
                    context.span(band),
                    f"{monster.block} has {quoted_list(names, 'and')}, left to the referee",
                    remedy,
                )
    for lot in context.records(ItemLot):
        item = context.items.get(lot.item)
        if isinstance(item, MagicItem) and item.support == "referee" and item.id not in reported:
            reported.add(item.id)
            why = f": {item.why_referee}" if item.why_referee else ", in whole or in part"
            yield context.span(lot), f"{item.name} is left to the referee{why}", _SIMULATION_CAVEAT


def _monster_types(context: LintContext, band: MonsterGroupSpec) -> list[Monster]:
    return [context.monsters[each] for each in band.monsters if each in context.monsters]


def _effective_hit_dice(monster: Monster) -> int:
    return monster.hit_dice.count + monster.hit_dice.specials + (monster.hit_dice.modifier > 0)
