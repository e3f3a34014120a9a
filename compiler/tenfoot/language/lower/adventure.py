"""Lowers a whole adventure to a Module, reporting every error."""

from collections.abc import Iterator
from dataclasses import replace

from tenfoot.language.draft import Draft
from tenfoot.language.lower import parties, tables
from tenfoot.language.lower.adventure_map import AdventureMap
from tenfoot.language.lower.contents import ContentsBuilder
from tenfoot.language.lower.effects import lower_condition
from tenfoot.language.lower.enchantment_tables import EnchantmentExpander
from tenfoot.language.lower.factions import lower_deed, lower_factions
from tenfoot.language.lower.items import lower_item
from tenfoot.language.lower.levels import LevelBuilder
from tenfoot.language.lower.lore import lower_lore
from tenfoot.language.lower.monsters import lower_monsters
from tenfoot.language.lower.overland import OverlandBuilder, with_transport
from tenfoot.language.lower.people import PeopleBuilder, lower_applicants
from tenfoot.language.lower.quests import QuestAndTriggerBuilder
from tenfoot.language.lower.room_sides import RoomSide, room_sides
from tenfoot.language.lower.story import StoryLowerer
from tenfoot.language.lower.terrain import TerrainKinds
from tenfoot.language.lower.turns import parse_turns
from tenfoot.language.prose_links import check_prose_links
from tenfoot.language.schema.adventure import Adventure
from tenfoot.language.schema.content import Content
from tenfoot.language.scope import Scope
from tenfoot.prose import title_from_id
from tenfoot.syntax.nodes import Node
from tenfoot.syntax.schema import DataPath
from tenfoot.syntax.schema_messages import node_at
from tenfoot_engine.model.dungeon import Dungeon
from tenfoot_engine.model.items import Item, MagicItem
from tenfoot_engine.model.module import Module, Town
from tenfoot_engine.model.options import Options
from tenfoot_engine.model.people import Person


def lower_adventure(draft: Draft, adventure: Adventure, root: Node, paths: dict[str, DataPath]) -> Module:
    """The Module is not playable if any error was reported. `paths` says where each of `embedded` was written."""
    scope = Scope(draft, root)
    _reject_catalog_ids(scope, adventure, root)
    check_prose_links(draft, scope, root)
    embedded = {key: (each, node_at(root, paths[key])) for key, each in adventure.embedded.items()}
    story = StoryLowerer(scope, AdventureMap(scope, adventure, root), embedded)
    kinds = TerrainKinds(scope, story, adventure.terrain, root / "terrain")
    story.resolve_terrain_kind = kinds.resolve
    builder, sides = QuestAndTriggerBuilder(scope, story), room_sides(scope, adventure)
    module = replace(
        lower_content(scope, adventure, root),
        name=adventure.name,
        description=adventure.description.strip(),
        author=adventure.author.strip(),
        cover=adventure.cover.strip(),
        notes=adventure.notes.strip(),
        hooks=tuple(hook.strip() for hook in adventure.hooks),
        town=_lower_town(scope, adventure, root / "town"),
        options=_lower_options(scope, adventure),
        audience=parties.lower_audience(scope, adventure.party, root / "party") if adventure.party else None,
        dungeons=tuple(
            _lower_dungeon(scope, story, kinds, sides, adventure, key, root / "dungeons" / key)
            for key in adventure.dungeons
        ),
        triggers=tuple(builder.build_trigger(key, each, root / "triggers") for key, each in adventure.triggers.items()),
        quests=tuple(builder.build_quest(key, each, root / "quests") for key, each in adventure.quests.items()),
        balance=tuple(
            parties.lower_balance_row(scope, row, root / "balance" / n) for n, row in enumerate(adventure.balance)
        ),
    )
    if scope.is_overland:
        module = OverlandBuilder(scope, ContentsBuilder(scope, story, sides, None), adventure, root).add_to(module)
    else:
        scope.warn_no_effect(root / "town", ("sells",), "`routes` or a `wilderness`")
    endings = [builder.build_ending(key, each, root / "endings") for key, each in adventure.endings.items()]
    factions, standings = lower_factions(scope, story, adventure.factions, root / "factions")
    module = replace(
        module,
        people=tuple(_lower_people(PeopleBuilder(scope, story, sides), story, adventure, module, root)),
        lore=tuple(lower_lore(scope, story, key, each, root / "lore") for key, each in adventure.lore.items()),
        factions=factions,
        deeds=tuple(lower_deed(scope, story, key, each, root / "deeds") for key, each in adventure.deeds.items()),
    )
    kinds.lower_all_written()
    story.add_embedded_triggers()
    module = replace(
        module,
        triggers=(*story.triggers, *module.triggers, *(each for _, triggers in endings for each in triggers)),
        endings=tuple(ending for ending, _ in endings),
        flags=(*(builder.build_flag(key, each, root / "flags") for key, each in adventure.flags.items()), *standings),
        terrain_kinds=tuple(kinds.kinds.values()),
    )
    module = with_transport(scope, module)
    own = {key: scope.tables[key] for key in adventure.tables}
    magic_items = {item.id: item for item in module.magic_items} | scope.implied_items
    return replace(module, tables=tuple((own | scope.level_tables).values()), magic_items=tuple(magic_items.values()))


def _lower_options(scope: Scope, adventure: Adventure) -> Options:
    written = adventure.rules.written if adventure.rules else {}
    return replace(Options(deprivation_penalties=scope.is_overland), **written)


def _lower_town(scope: Scope, adventure: Adventure, at: Node) -> Town:
    if (town := adventure.town) is None:
        return Town()
    applicants = lower_applicants(scope, town.retainers, at / "retainers")
    return Town(town.name, town.description.strip(), tuple(town.services), town.priest_level, applicants)


def _lower_people(
    builder: PeopleBuilder, story: StoryLowerer, adventure: Adventure, module: Module, root: Node
) -> Iterator[Person]:
    yield from (builder.build_person(key, each, root / "people") for key, each in adventure.people.items())
    for dungeon in module.dungeons:
        for level in dungeon.levels:
            if dungeon.outdoors:
                sites = [(room, adventure.sites[room.id], root / "sites" / room.id) for room in level.rooms]
                yield from (builder.build_group(*each) for each in sites if each[1].topics)
                continue
            layout = story.adventure_map.layouts[dungeon.id][level.number]
            for room in level.rooms:
                if (written := layout.level.rooms[room.id]).topics:
                    yield builder.build_group(room, written, layout.at / "rooms" / room.id)


def _reject_catalog_ids(scope: Scope, adventure: Adventure, root: Node) -> None:
    world = scope.world
    for kind, taken in (("conditions", world.conditions), ("items", world.equipment | world.magic_items)):
        for key in getattr(adventure, kind):
            if key in taken:
                message = f"the catalog already has `{key}`"
                scope.findings.error("duplicate-key", (root / kind).key_span(key), message, "rename it")


def lower_content(scope: Scope, written: Content, root: Node) -> Module:
    """A Module with only what an adventure or a pack adds to the catalogs. Also adds its tables to the scope."""
    monsters = [
        scope.record_entry_origin(monster, root / "monsters", monster.id)
        for monster in lower_monsters(scope, written.monsters, root / "monsters")
    ]
    conditions = [lower_condition(scope, key, each, root / "conditions") for key, each in written.conditions.items()]
    items = [
        scope.record_entry_origin(lower_item(scope, key, each, root / "items"), root / "items", key)
        for key, each in written.items.items()
    ]
    tables.lower_tables(scope, written.tables, root / "tables")
    expander = EnchantmentExpander(scope, items, root)
    expander.expand(written.tables, root / "tables")
    return Module(
        name="",
        dungeons=(),
        monsters=tuple(monsters),
        conditions=tuple(conditions),
        items=tuple(item for item in items if isinstance(item, Item)),
        magic_items=(*(item for item in items if isinstance(item, MagicItem)), *scope.implied_items.values()),
    )


def _lower_dungeon(
    scope: Scope,
    story: StoryLowerer,
    kinds: TerrainKinds,
    sides: dict[str, RoomSide],
    adventure: Adventure,
    dungeon_id: str,
    at: Node,
) -> Dungeon:
    dungeon, layouts = adventure.dungeons[dungeon_id], story.adventure_map.layouts[dungeon_id]
    if not scope.is_overland:
        scope.warn_no_effect(at, ("hidden",), "`routes` or a `wilderness`")
    return Dungeon(
        id=dungeon_id,
        name=dungeon.name or title_from_id(dungeon_id),
        levels=tuple(LevelBuilder(scope, story, kinds, layout, sides).build() for layout in layouts.values()),
        travel=parse_turns(scope, dungeon.travel, at / "travel"),
        description=dungeon.description.strip(),
        notes=dungeon.notes.strip(),
    )
