"""What the town and each settlement offer."""

from tenfoot_engine.model.items import Item
from tenfoot_engine.model.module import Module
from tenfoot_engine.model.story import TOWN
from tenfoot_engine.rules.rulebook import Rulebook


class Temple:
    def __init__(self, book: Rulebook, priest_level: int | None) -> None:
        """By default, its priest can cast all that temples sell."""
        rules, spells = book.rules, book.world.spells
        needed = {service: book.spell_index.min_caster_level(spells[service.spell]) for service in rules.temple}
        self.priest_level = max([rules.priest_level, *needed.values()]) if priest_level is None else priest_level
        self.services = [service for service in rules.temple if needed[service] <= self.priest_level]


class Shops:
    def __init__(self, book: Rulebook, module: Module) -> None:
        self.temples = {TOWN: Temple(book, module.town.priest_level)}
        for each in () if module.overland is None else module.overland.settlements:
            if "temple" in each.services:
                self.temples[each.site] = Temple(book, each.priest_level)
        self.stock: dict[str, list[Item]] = {}  # by place, the cheapest first
        for item in book.for_sale:
            for place in places_selling(module, item.id):
                self.stock.setdefault(place, []).append(item)


def places_selling(module: Module, item_id: str) -> list[str]:
    """Where a priced item is sold. An adventure's own item is sold where it is listed, or else in town."""
    overland = module.overland
    if overland is None:
        return [TOWN]
    listed = [place for place, items in overland.sells.items() if item_id in items]
    if any(item.id == item_id for item in module.items):
        return listed or [TOWN]
    return list(
        dict.fromkeys([TOWN, *listed, *[each.site for each in overland.settlements if "shop" in each.services]])
    )
