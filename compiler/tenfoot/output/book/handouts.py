"""The players' book: sheets for the referee to hand out, each when its time comes."""

from collections.abc import Iterator

from tenfoot.language.prose_links import PICTURE, without_links
from tenfoot.output.book.chapters import audience
from tenfoot.output.book.parts import Book, Bullet, Section, paragraphs
from tenfoot.output.maps.level_pages import draw_players_maps
from tenfoot_engine.model.module import Module
from tenfoot_engine.model.world import World


def players_book(world: World, module: Module) -> Book:
    maps = dict(draw_players_maps(world, module))
    sheets = [
        Section("Setting out", sections=list(_common_knowledge(module)), kind="handout"),
        Section("Rumours", read_aloud=[each.text for each in module.lore if each.rumour], kind="slips"),
        *(Section(sheet.title, map=stem, kind="handout") for stem, sheet in maps.items()),
        *(Section("A riddle", read_aloud=paragraphs(asks), kind="slips") for asks in _riddles(module)),
        *(Section("You see", prose=[each], kind="handout") for each in _pictures(module)),
    ]
    chapters = [each for each in sheets if each.sections or each.read_aloud or each.map or each.prose]
    subtitle = f"{audience(world, module)}: players’ handouts"
    return Book(module.name, subtitle, module.author, (), chapters, maps, module.cover, for_players=True)


def _common_knowledge(module: Module) -> Iterator[Section]:
    town = module.town
    if town.description or town.services:
        services = [Bullet("", each) for each in town.services]
        yield Section(town.name or "The town", prose=paragraphs(town.description), bullets=services)
    for quest in module.quests:
        if quest.offer and quest.starts is None:
            yield Section(quest.name, read_aloud=paragraphs(quest.offer))


def _riddles(module: Module) -> list[str]:
    riddles = [each.riddle for level in module.levels for things in (level.doors, level.features) for each in things]
    return list(dict.fromkeys(without_links(each.asks) for each in riddles if each))


def _pictures(module: Module) -> list[str]:
    """Those in what the players are told of rooms, features and people."""
    levels = module.levels
    texts = [room.read_aloud or room.description for level in levels for room in level.rooms]
    texts += [each.description for level in levels for each in level.features]
    texts += [each.description for each in module.people]
    return list(dict.fromkeys(found[0] for text in texts for found in PICTURE.finditer(text)))
