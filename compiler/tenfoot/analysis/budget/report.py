"""An adventure's budget, in the shape of the JSON report."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from tenfoot.analysis.budget.expected_value import Valuer, Worth, total
from tenfoot.analysis.budget.layout import Layout, layout_of
from tenfoot.analysis.solver.ground import Areas
from tenfoot_engine.game.world.spawning import setting_of
from tenfoot_engine.model.dungeon import Dungeon, Level, Residents, Room, Wandering
from tenfoot_engine.model.mechanics import PEACEFUL
from tenfoot_engine.model.module import Module
from tenfoot_engine.model.party import Member
from tenfoot_engine.model.story import TOWN, Award, Consequence, Cue, Give, Muster, Pay, Spawn
from tenfoot_engine.model.treasure import CoinLot, ItemLot
from tenfoot_engine.model.world import World
from tenfoot_engine.rules.character_creation import class_ids
from tenfoot_engine.rules.rulebook import Rulebook

KINDS = ("empty", "monster", "trap", "special")


@dataclass(frozen=True)
class Sum:
    gold: float
    monster_xp: float
    magic: float  # number of magic items

    @staticmethod
    def of(worth: Worth) -> "Sum":
        return Sum(round(worth.gold, 2), round(worth.xp, 2), round(worth.magic, 4))


@dataclass(frozen=True)
class RoomBudget:
    id: str
    label: str  # empty for a level's corridors
    name: str
    kind: str | None
    expected: Sum


@dataclass(frozen=True)
class Wanderers:
    turns_apart: float
    each: Sum


@dataclass(frozen=True)
class LevelBudget:
    dungeon: str
    number: int
    name: str
    expected: Sum
    rooms: tuple[RoomBudget, ...]
    mix: dict[str, int]
    layout: Layout
    wanderers: Wanderers | None  # not included in any total


@dataclass(frozen=True)
class Need:
    party: str
    xp: int  # for every member to gain a level
    share: float | None  # the fraction of `xp` that a full clear earns


@dataclass(frozen=True)
class Budget:
    name: str
    levels: tuple[LevelBudget, ...]
    story: Sum  # from quests and triggers, each counted once
    awards: float  # XP awarded directly by quests and triggers
    expected: Sum
    xp: float
    treasure_share: float | None  # of the XP
    need: Need
    mix: dict[str, int]
    usual_mix: dict[str, float]  # expected from the random stocking table


def budget(world: World, module: Module, label: str, members: tuple[Member, ...]) -> Budget:
    book, floor = Rulebook(world, module), Areas(module)
    estimator = Valuer(book, max(member.level for member in members))
    watched = {
        subject for trigger in module.triggers for subject in trigger.when.subjects if trigger.when.kind == "entered"
    }
    levels = [
        _level(book, estimator, floor, dungeon, level, watched)
        for dungeon in module.dungeons
        for level in dungeon.levels
    ]
    consequences = list(_consequences(module))
    story = total(_granted(estimator, each, len(members)) for each in consequences)
    awards = sum(each.xp * _takers(each.who, len(members)) for each in consequences if isinstance(each, Award))
    worth = story + total(Worth(each.expected.gold, each.expected.monster_xp, each.expected.magic) for each in levels)
    treasure_xp = worth.gold - total(_granted(estimator, each, len(members)) for each in _paid_in_town(module)).gold
    xp, need = treasure_xp + worth.xp + awards, _need(book, members)
    weights = {kind: world.stocking[kind].weight for kind in KINDS if kind in world.stocking}
    return Budget(
        name=module.name,
        levels=tuple(levels),
        story=Sum.of(story),
        awards=awards,
        expected=Sum.of(worth),
        xp=round(xp, 2),
        treasure_share=round(treasure_xp / xp, 4) if xp else None,
        need=Need(label, need, round(xp / need, 4) if need else None),
        mix={kind: sum(level.mix[kind] for level in levels) for kind in KINDS},
        usual_mix={kind: round(weight / sum(weights.values()), 4) for kind, weight in weights.items()},
    )


def _level(
    book: Rulebook, estimator: Valuer, floor: Areas, dungeon: Dungeon, level: Level, watched: set[str]
) -> LevelBudget:
    grid, scene = floor.atlas.levels[dungeon.id, level.number], f"{dungeon.id}/{level.number}"
    worths = {room.id: _residents(book, estimator, room.residents) for room in level.rooms} | {scene: Worth()}
    for spot in grid.values():
        worths[spot.scene] += total(estimator.lots(cache.lots) for cache in spot.caches)
    trapped = {spot.scene for spot in grid.values() if spot.snare or any(cache.snare for cache in spot.caches)}
    special = watched | {grid[feature.square].scene for feature in level.features if not feature.treasure}
    rooms = [
        RoomBudget(room.id, room.label, room.name, _kind(room, trapped, special), Sum.of(worths[room.id]))
        for room in level.rooms
    ]
    if worths[scene] != Worth():
        rooms.append(RoomBudget(scene, "", "Corridors", None, Sum.of(worths[scene])))
    mix = Counter(room.kind for room in rooms)
    return LevelBudget(
        dungeon=dungeon.id,
        number=level.number,
        name=f"{dungeon.name}, level {level.number}",
        expected=Sum.of(total(worths.values())),
        rooms=tuple(rooms),
        mix={kind: mix[kind] for kind in KINDS},
        layout=layout_of(floor, dungeon.id, level),
        wanderers=_wanderers(estimator, level.wandering),
    )


def _wanderers(estimator: Valuer, wandering: Wandering | None) -> Wanderers | None:
    if wandering is None or not wandering.chance.odds:
        return None
    each = estimator.rows(wandering.rows, estimator.wanderers)
    return Wanderers(round(wandering.every / wandering.chance.odds, 2), Sum.of(each))


def _kind(room: Room, trapped: set[str], special: set[str]) -> str:
    """A room with peaceful monsters counts as special, since it is not meant as a fight."""
    if room.residents is not None:
        return "special" if room.residents.stance in PEACEFUL else "monster"
    if room.trap or room.id in trapped:
        return "trap"
    return "special" if room.id in special else "empty"


def _residents(book: Rulebook, estimator: Valuer, residents: Residents | None) -> Worth:
    if residents is None:
        return Worth()
    setting = setting_of(residents)
    rolled = [
        estimator.rows(book.tables[each].rows, lambda row: estimator.wanderers(row, setting))
        for each in residents.tables
    ]
    parties = [estimator.adventurers(each.party, each.count) for each in residents.adventurers]
    return estimator.bands(residents.bands, setting) + total(rolled + parties)


def _consequences(module: Module) -> Iterator[Consequence]:
    for trigger in module.triggers:
        yield from trigger.do
    for quest in module.quests:
        for stage in quest.stages:
            yield from stage.rewards
        yield from quest.rewards


def _paid_in_town(module: Module) -> Iterator[Consequence]:
    """Rewards given in town. They were not brought out of a dungeon, so they earn no XP."""

    def enters_town(cues: Iterable[Cue]) -> bool:
        return any(cue.kind == "entered" and TOWN in cue.subjects for cue in cues)

    for trigger in module.triggers:
        if enters_town([trigger.when]):
            yield from trigger.do
    for quest in module.quests:
        for stage in quest.stages:
            if enters_town(each.when for each in stage.objectives if not each.optional):
                yield from stage.rewards + (quest.rewards if stage is quest.stages[-1] else ())


def _granted(estimator: Valuer, consequence: Consequence, size: int) -> Worth:
    if isinstance(consequence, Pay):
        return estimator.lots([CoinLot(consequence.pay, consequence.count)]) * _takers(consequence.who, size)
    if isinstance(consequence, Give):
        return estimator.lots([ItemLot(consequence.give, consequence.count)]) * _takers(consequence.who, size)
    if isinstance(consequence, Spawn):
        return estimator.bands([consequence.spawn], "spawned")
    if isinstance(consequence, Muster):
        return estimator.adventurers(consequence.muster, consequence.count)
    return Worth()


def _takers(who: str, size: int) -> int:
    return size if who == "each" else 1


def _need(book: Rulebook, members: tuple[Member, ...]) -> int:
    need = 0
    for member, class_id in zip(members, class_ids(book.rules.creation, members), strict=True):
        levels = book.world.classes[class_id].levels
        if member.level < len(levels):
            need += levels[member.level].xp - levels[member.level - 1].xp
    return need
