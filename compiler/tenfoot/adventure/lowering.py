"""Lowers a whole adventure to a Module, reporting every fault on the way."""

from collections.abc import Sequence
from dataclasses import replace

from tenfoot.adventure import parties, phrases, tables
from tenfoot.adventure.bestiary import own_monsters
from tenfoot.adventure.draft import Draft
from tenfoot.adventure.effects import own_condition
from tenfoot.adventure.geography import Geography
from tenfoot.adventure.items import own_item
from tenfoot.adventure.levels import LevelBuilder
from tenfoot.adventure.quests import StoryBuilder
from tenfoot.adventure.scope import Scope, title
from tenfoot.adventure.source.adventure import Adventure
from tenfoot.adventure.source.content import Content
from tenfoot.adventure.wiring import Wiring
from tenfoot.reading.nodes import Node
from tenfoot_engine.content.dungeon import Dungeon
from tenfoot_engine.content.items import Item, MagicItem
from tenfoot_engine.content.module import Module, Town
from tenfoot_engine.content.options import Options


def lower(draft: Draft, adventure: Adventure, root: Node, packs: Sequence[tuple[Content, Node]]) -> Module:
    """The Module is not fit to play if any error was reported."""
    shelves = [*packs, (adventure, root)]
    scope = Scope(draft, [node for _, node in shelves])
    wiring = Wiring(scope, Geography(scope, adventure.dungeons, root / "dungeons"))
    story, town = StoryBuilder(scope, wiring), adventure.town
    return replace(
        _content(scope, shelves),
        name=adventure.name,
        description=adventure.description.strip(),
        author=adventure.author.strip(),
        hooks=tuple(hook.strip() for hook in adventure.hooks),
        town=Town(town.name, town.description.strip(), tuple(town.services)) if town else Town(),
        options=Options(**dict(adventure.rules or {})),
        audience=parties.audience(scope, adventure.party, root / "party") if adventure.party else None,
        dungeons=tuple(_dungeon(scope, wiring, adventure, key, root / "dungeons" / key) for key in adventure.dungeons),
        triggers=tuple(story.trigger(key, each, root / "triggers") for key, each in adventure.triggers.items()),
        quests=tuple(story.quest(key, each, root / "quests") for key, each in adventure.quests.items()),
        balance=tuple(parties.balance(scope, row, root / "balance" / n) for n, row in enumerate(adventure.balance)),
    )


def _content(scope: Scope, shelves: list[tuple[Content, Node]]) -> Module:
    """A Module with only what a pack may have. The adventure is the last shelf; a pack's entries name it."""
    monsters, conditions, items = [], [], []
    for shelf, root in shelves:
        page = "" if root is shelves[-1][1] else shelf.name or "pack"
        for monster in own_monsters(scope, shelf.monsters, root / "monsters"):
            monsters.append(scope.entry(replace(monster, page=page), root / "monsters", monster.id))
        for key, condition in shelf.conditions.items():
            conditions.append(own_condition(scope, key, condition, root / "conditions"))
        for key, written in shelf.items.items():
            item = own_item(scope, key, written, root / "items")
            items.append(scope.entry(replace(item, page=page), root / "items", key))
        for key, rows in shelf.tables.items():
            table = tables.table(scope, key, rows, root / "tables" / key)
            scope.tables[key] = scope.entry(replace(table, page=page), root / "tables", key)
    return Module(
        name="",
        dungeons=(),
        monsters=tuple(monsters),
        conditions=tuple(conditions),
        items=tuple(item for item in items if isinstance(item, Item)),
        magic_items=tuple(item for item in items if isinstance(item, MagicItem)),
        tables=tuple(scope.tables.values()),
    )


def _dungeon(scope: Scope, wiring: Wiring, adventure: Adventure, dungeon_id: str, at: Node) -> Dungeon:
    dungeon, layouts = adventure.dungeons[dungeon_id], wiring.geography.layouts[dungeon_id]
    return Dungeon(
        id=dungeon_id,
        name=dungeon.name or title(dungeon_id),
        levels=tuple(LevelBuilder(scope, wiring, layout).build() for layout in layouts.values()),
        travel=phrases.turns(scope, dungeon.travel, at / "travel"),
        description=dungeon.description.strip(),
    )
