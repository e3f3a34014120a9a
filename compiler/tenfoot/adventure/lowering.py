"""Lowers a whole adventure to a Module, reporting every fault on the way."""

import re
from collections.abc import Iterator
from dataclasses import replace

from tenfoot.adventure import source
from tenfoot.adventure.drawing import ENTRANCE
from tenfoot.adventure.layout import Layout, join_levels
from tenfoot.adventure.levels import LevelBuilder, turns
from tenfoot.adventure.parties import HIGHEST_LEVEL, LARGEST_PARTY, size_and_level
from tenfoot.adventure.scope import Scope
from tenfoot.adventure.wiring import Wiring, title
from tenfoot.catalogs.names import monster_names
from tenfoot.reading.nodes import Node
from tenfoot_engine.content.dice import Dice
from tenfoot_engine.content.dungeon import Dungeon, Location
from tenfoot_engine.content.items import Item
from tenfoot_engine.content.module import Audience, BalanceRow, Limit, Module
from tenfoot_engine.content.monsters import Monster


def lower(scope: Scope, adventure: source.Adventure, root: Node) -> Module:
    """The Module means nothing if any error was reported."""
    monsters = tuple(_monsters(scope, adventure, root / "monsters"))
    scope.monsters |= {monster.id: monster for monster in monsters}
    layouts = {key: _layouts(scope, key, each, root / "dungeons" / key) for key, each in adventure.dungeons.items()}
    wiring = Wiring(scope, {key: [layout.number for layout in levels] for key, levels in layouts.items()})
    return Module(
        name=adventure.name,
        description=adventure.description.strip(),
        hooks=tuple(hook.strip() for hook in adventure.hooks),
        town=adventure.town.name,
        audience=_audience(scope, adventure.party, root / "party") if adventure.party else None,
        monsters=monsters,
        items=tuple(_item(scope, key, item, root / "items") for key, item in adventure.items.items()),
        dungeons=tuple(_dungeons(scope, wiring, adventure, layouts, root / "dungeons")),
        triggers=tuple(wiring.trigger(key, each, root / "triggers" / key) for key, each in adventure.triggers.items()),
        quests=tuple(wiring.quest(key, each, root / "quests" / key) for key, each in adventure.quests.items()),
        balance=tuple(_balance(scope, row, root / "balance" / index) for index, row in enumerate(adventure.balance)),
    )


def _monsters(scope: Scope, adventure: source.Adventure, at: Node) -> Iterator[Monster]:
    catalog = monster_names(list(scope.world.monsters.values())) if adventure.monsters else None
    for monster_id, written in adventure.monsters.items():
        assert catalog is not None
        like = at / monster_id / "like"
        ids = catalog.find(written.like) or ()
        if not ids:
            message = f"no catalog monster is called `{written.like}`"
            scope.error("unknown-monster", like, message, catalog.suggest(written.like))
            continue
        base = scope.world.monsters[ids[0]]
        if len(ids) > 1:
            scope.error("unknown-monster", like, f"`{written.like}` has several sizes", f"name one, like `{base.name}`")
        hp = scope.parsed(Dice.parse, written.hp, at / monster_id / "hp") if written.hp else None
        name = written.name or title(monster_id)
        changes = written.model_dump(include={"description", "ac", "morale", "xp"}, exclude_none=True)
        if hp:
            changes |= {"hp": hp, "average_hp": int(hp.mean)}
        yield replace(base, id=monster_id, name=name, block=name, aliases=(), **changes)


def _item(scope: Scope, item_id: str, item: source.Item, items: Node) -> Item:
    if item_id in scope.world.equipment or item_id in scope.world.magic_items:
        scope.findings.error("duplicate-key", items.key(item_id), f"the catalog already has `{item_id}`", "rename it")
    name = item.name or title(item_id)
    return Item(item_id, name, "treasure", weight=item.weight, description=item.description.strip())


def _layouts(scope: Scope, dungeon_id: str, dungeon: source.Dungeon, at: Node) -> list[Layout]:
    layouts: dict[int, Layout] = {}
    for key, level in dungeon.levels.items():
        if not re.fullmatch("[0-9]{1,3}", key) or int(key) in layouts:
            message = f"`{key}` is not the number of a new level"
            scope.findings.error("bad-value", (at / "levels").key(key), message, "number the levels 1, 2, 3")
        else:
            layouts[int(key)] = Layout(scope, dungeon_id, int(key), level, at / "levels" / key)
    ordered = [layouts[number] for number in sorted(layouts)]
    if len(ordered) == len(at.entries("levels")):
        join_levels(ordered)
    return ordered


def _dungeons(
    scope: Scope, wiring: Wiring, adventure: source.Adventure, layouts: dict[str, list[Layout]], at: Node
) -> Iterator[Dungeon]:
    every = [layout for levels in layouts.values() for layout in levels]
    places: dict[str, Location] = {}
    for layout in every:
        places |= {room_id: layout.locate(centre) for room_id, (centre, _) in layout.rooms.items()}
        for link_id, link in layout.level.links.items():
            if squares := layout.squares(link.at):
                places[link_id] = layout.locate(squares[0])
    written = sum(len((at / key).entries("levels")) for key in at.keys)
    if len(every) == written and all(each.drawing.sound and ENTRANCE not in each.drawing.squares for each in every):
        scope.error("map", every[0].at / "map", "there is no way in from town", "draw @ where the party enters")
    for key, dungeon in adventure.dungeons.items():
        levels = tuple(LevelBuilder(scope, wiring, layout, places).build() for layout in layouts[key])
        yield Dungeon(key, dungeon.name or title(key), levels, turns(scope, dungeon.travel, at / key / "travel"))


def _audience(scope: Scope, party: source.Party, at: Node) -> Audience:
    def span(name: str, written: int | str, most: int) -> tuple[int, int]:
        found = re.fullmatch(r"([0-9]{1,3})(?:\s*(?:-|–|to)\s*([0-9]{1,3}))?", str(written))
        low, high = (int(found[1]), int(found[2] or found[1])) if found else (0, 0)
        if not 1 <= low <= high <= most:
            scope.error("bad-value", at / name, f"`{name}` should be from 1 to {most}", "such as `4` or `4-6`")
        return low, high

    return Audience(span("levels", party.levels, HIGHEST_LEVEL), span("size", party.size, LARGEST_PARTY))


def _balance(scope: Scope, row: source.Balance, at: Node) -> BalanceRow:
    def share(text: str | None, node: Node) -> float | None:
        found = re.fullmatch(r"([0-9]{1,3}(?:\.[0-9]{1,6})?) ?%", text or "")
        if text is not None and (not found or float(found[1]) > 100):
            scope.error("bad-value", node, f"`{text}` is not a percentage", "such as `25%`")
        return round(float(found[1]) / 100, 8) if found else None

    try:
        size, level = size_and_level(row.party)
    except ValueError as error:
        scope.error("bad-value", at / "party", f"cannot read `{row.party}`", str(error))
        size = level = 1
    limits = tuple(
        Limit(outcome, share(bounds.min, at / outcome / "min"), share(bounds.max, at / outcome / "max"))
        for outcome, bounds in (("victory", row.victory), ("wipe", row.wipe), ("gave_up", row.gave_up))
        if bounds
    )
    for limit in limits:
        if limit.least is not None and limit.most is not None and limit.least > limit.most:
            scope.error("bad-value", at / limit.outcome, "no result can keep these limits", "swap `min` and `max`")
    return BalanceRow(size, level, limits)
