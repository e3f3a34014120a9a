"""Magic that tells the party what is near."""

from typing import assert_never

from tenfoot_engine.content.verbs import Detect, Sought
from tenfoot_engine.crawl import messages
from tenfoot_engine.crawl.atlas import NO_DOOR, Snare, Spot
from tenfoot_engine.crawl.meeting import Group
from tenfoot_engine.crawl.sight import discover
from tenfoot_engine.crawl.spawning import residents_of
from tenfoot_engine.crawl.state import State
from tenfoot_engine.rules.creatures import Creature
from tenfoot_engine.rules.goods import Goods
from tenfoot_engine.rules.referee import Referee
from tenfoot_engine.rules.treasure import Haul


class Find:
    def __init__(self, key: str, spot: Spot, monsters: list[str] | None = None) -> None:
        self.key = key
        self.spot = spot
        self.monsters = monsters


def keep_watch(state: State) -> None:
    """Lasting magic tells of each thing once."""
    sensed = state.dungeons.sensed
    for member in state.party.members:
        for verb in member.figures.senses:
            for find in _seek(state, verb.detect, verb.feet or 0):
                if (key := f"{verb.detect}:{find.key}") not in sensed:
                    sensed.add(key)
                    _tell(state, member, verb.detect, find)


def sense(state: State, seer: Creature, target: Creature, verb: Detect, feet: int) -> None:
    if verb.detect == "alignment":
        state.referee.tell(messages.ALIGNMENT_SENSED, seer, target, target.current_alignment())
        return
    finds = [] if state.spot is None else _seek(state, verb.detect, verb.feet or feet)
    for find in finds:
        _tell(state, seer, verb.detect, find)
    if not finds:
        state.referee.tell(messages.NOTHING_SENSED, seer)


def _tell(state: State, seer: Creature, sought: Sought, find: Find) -> None:
    east, south = find.spot.x - state.here().x, find.spot.y - state.here().y
    bearing = "" if 2 * abs(south) <= abs(east) else "south" if south > 0 else "north"
    bearing += "" if 2 * abs(east) <= abs(south) else "east" if east > 0 else "west"
    bearing = bearing or "here"
    feet = _squares_off(state, find.spot) * state.book.square_feet
    if find.monsters is None:
        state.referee.tell(messages.SENSED, seer, sought, bearing, feet)
    else:
        state.referee.tell(messages.MONSTERS_SENSED, seer, find.monsters, bearing, feet)


def _squares_off(state: State, spot: Spot) -> int:
    return max(abs(spot.x - state.here().x), abs(spot.y - state.here().y))


def _seek(state: State, sought: Sought, feet: int) -> list[Find]:
    """What is found is known from then on, as if it had been searched or listened for."""
    here, squares = state.here(), feet // state.book.square_feet
    floor = state.atlas.levels[here.dungeon.id, here.level.number].values()
    near = [spot for spot in floor if _squares_off(state, spot) <= squares]
    near.sort(key=lambda spot: _squares_off(state, spot))
    if sought == "traps":
        return _traps(state, near)
    if sought == "secret_doors":
        return _secret_doors(state, near)
    if sought == "tricks":
        state.dungeons.tricks_found.update([trick.id for spot in near for trick in spot.tricks])
        return [Find(spot.key, spot) for spot in near if spot.tricks]
    if sought == "ways_on":
        return [Find(spot.key, spot) for spot in near if spot.link is not None][:1]
    if sought == "layout":
        return _dwellers(state, "creatures", _scout(state, squares))
    if sought == "creatures" or sought == "minds" or sought == "ill_will":
        return _dwellers(state, sought, near)
    if sought == "alignment":
        return []
    if sought == "treasure":
        hoards = [spot for spot in near if state.book.value(_lying(state, spot))]
        return [
            Find(spot.key, spot) for spot in sorted(hoards, key=lambda at: -state.book.value(_lying(state, at)))[:1]
        ]
    if sought == "enchantments" or sought == "metal" or sought == "objects" or sought == "stones":
        finds = [Find(spot.key, spot) for spot in near if _holds(state, _lying(state, spot), sought)]
        return finds[:1] if sought == "objects" else finds
    assert_never(sought)


def _traps(state: State, near: list[Spot]) -> list[Find]:
    finds: dict[str, Find] = {}
    for spot in near:
        snares: list[Snare | None] = [spot.snare, None if spot.chamber is None else spot.chamber.snare]
        snares += [cache.snare for cache in spot.caches]
        snares += [state.atlas.doorways[way.door].snare for way in spot.ways if way.door != NO_DOOR]
        for snare in snares:
            if snare is not None and snare.id not in state.dungeons.traps_spent:
                finds.setdefault(snare.id, Find(snare.id, spot))
    state.dungeons.traps_found.update(finds)
    return list(finds.values())


def _secret_doors(state: State, near: list[Spot]) -> list[Find]:
    finds = []
    for spot in near:
        for way in spot.ways:
            if way.door != NO_DOOR and not state.dungeons.doors[way.door].known:
                discover(state, state.atlas.doorways[way.door])
                finds.append(Find(state.atlas.doorways[way.door].key, spot))
    return finds


def _scout(state: State, squares: int) -> list[Spot]:
    """Put on the party's map all that can be reached in so many steps with no door in the way."""
    reached, edge = {state.here().index: state.here()}, [state.here()]
    for _ in range(squares):
        ways = [way for spot in edge for way in spot.ways if way.door == NO_DOOR or state.dungeons.doors[way.door].open]
        edge = list({way.to: state.atlas.spots[way.to] for way in ways if way.to not in reached}.values())
        reached.update({spot.index: spot for spot in edge})
    for index in reached:
        state.dungeons.seen[index] = True
    return list(reached.values())


def _dwellers(state: State, sought: Sought, near: list[Spot]) -> list[Find]:
    finds: dict[str, Find] = {}
    for spot in near:
        chamber = spot.chamber
        if chamber is None or chamber.id in finds or chamber.room.residents is None:
            continue
        groups = [
            each for each in residents_of(state, chamber) if _shows(state, each, sought, chamber.room.residents.stance)
        ]
        if groups:
            kinds = [foe.kind for group in groups for foe in group.foes if foe.alive]
            finds[chamber.id] = Find(chamber.id, spot, kinds if sought == "creatures" else None)
    state.dungeons.overheard.update(finds)
    return list(finds.values())


def _shows(state: State, group: Group, sought: Sought, stance: str | None) -> bool:
    """Those mean ill who will attack, and those of the last alignment unless they are known to be peaceable."""
    foe = group.leader()
    if foe is None or sought == "creatures":
        return foe is not None
    if sought == "minds":
        return not foe.tagged(state.book.rules.exploring.mindless)
    mood = stance or foe.figures.stance
    return mood in ("attacks", "hostile") or (
        mood is None and foe.current_alignment() == state.book.rules.creation.alignments[-1]
    )


def _lying(state: State, spot: Spot) -> Goods:
    """A cache has dice of its own, so it can be looked into at another table without disturbing this one."""
    goods = Goods()
    for cache in spot.caches:
        if cache.key not in state.dungeons.emptied:
            elsewhere = Referee(state.book, state.referee.seed)
            goods.add(Haul(elsewhere, elsewhere.stream(f"treasure:{cache.key}"), state.party.level()).roll(cache.lots))
    if spot.index in state.dungeons.piles:
        goods.add(state.dungeons.piles[spot.index])
    return goods


def _holds(state: State, goods: Goods, sought: Sought) -> bool:
    book = state.book
    if sought == "enchantments":
        return any(piece.magic is not None for piece in goods.pieces)
    if sought == "metal":
        return sum(goods.coins.values()) >= book.rules.exploring.bulk_metal
    if sought == "stones":
        return goods.count(book.rules.exploring.precious_stones) > 0
    return any(kind in book.items and book.items[kind].kind == "treasure" for kind in goods.kinds())
