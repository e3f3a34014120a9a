"""Detection magic."""

from typing import assert_never

from tenfoot_engine.game.events.magic import AlignmentSensed, MonstersSensed, NothingSensed, Sensed
from tenfoot_engine.game.maps.dungeon_map import NO_DOOR, PlacedTrap, Square
from tenfoot_engine.game.state.encounter import Group
from tenfoot_engine.game.state.game_state import State
from tenfoot_engine.game.world.lore import record_lore
from tenfoot_engine.game.world.sight import discover_door
from tenfoot_engine.game.world.spawning import residents_of
from tenfoot_engine.model.builtin_flags import builtin_flag
from tenfoot_engine.model.geometry import compass_point
from tenfoot_engine.model.verbs import Detect, Detectable
from tenfoot_engine.rules.creatures import Creature
from tenfoot_engine.rules.inventory import Goods
from tenfoot_engine.rules.magic_items import identify
from tenfoot_engine.rules.referee import Referee
from tenfoot_engine.rules.treasure import TreasureRoller


class Detection:
    def __init__(self, key: str, square: Square, monsters: list[str] | None = None) -> None:
        self.key = key
        self.square = square
        self.monsters = monsters


def apply_ongoing_detection(state: State) -> None:
    """Apply ongoing detection effects. Each thing detected is reported only once."""
    sensed = state.dungeons.sensed
    for member in state.party.members:
        for verb in member.stats.senses:
            for find in _detect(state, verb.detect, verb.feet or 0):
                if (key := f"{verb.detect}:{find.key}") not in sensed:
                    sensed.add(key)
                    _report_detection(state, member, verb.detect, find)


def resolve_detection(state: State, detector: Creature, target: Creature, verb: Detect, feet: int) -> None:
    if verb.detect == "alignment":
        state.referee.emit(AlignmentSensed(detector, target, target.current_alignment()))
        return
    if verb.detect == "lore" or verb.detect == "writings":
        if not (_learn_a_fact(state) if verb.detect == "lore" else _read_scrolls(state)):
            state.referee.emit(NothingSensed(detector))
        return
    finds = [] if state.square is None else _detect(state, verb.detect, verb.feet or feet)
    for find in finds:
        _report_detection(state, detector, verb.detect, find)
    if not finds:
        state.referee.emit(NothingSensed(detector))


def _learn_a_fact(state: State) -> bool:
    """The first piece of true lore that the party lacks."""
    for lore in state.adventure.lore.values():
        flag = builtin_flag("lore", lore.id)
        if lore.true and not state.story.flags.get(flag):
            state.story.flags[flag] = True
            state.signal("flag", flag, True)
            record_lore(state, lore)
            return True
    return False


def _read_scrolls(state: State) -> bool:
    told = len(state.referee.events)
    for member in state.party.members:
        for piece in [each for each in member.pack.pieces if state.book.handling(each) == "read"]:
            identify(state.referee, member, piece)
    return len(state.referee.events) > told


def _report_detection(state: State, detector: Creature, sought: Detectable, find: Detection) -> None:
    bearing = compass_point(find.square.x - state.here().x, find.square.y - state.here().y)
    feet = _squares_away(state, find.square) * state.book.square_feet
    if find.monsters is None:
        state.referee.emit(Sensed(detector, sought, bearing, feet))
    else:
        state.referee.emit(MonstersSensed(detector, find.monsters, bearing, feet))


def _squares_away(state: State, square: Square) -> int:
    return max(abs(square.x - state.here().x), abs(square.y - state.here().y))


def _detect(state: State, sought: Detectable, feet: int) -> list[Detection]:
    """Anything detected stays known, as if found by searching or listening."""
    here, squares = state.here(), feet // state.book.square_feet
    level = state.dungeon_map.levels[here.dungeon.id, here.level.number]
    floor = [here] if here.outdoors else list(level.values())  # sites are neighbours only in how they are stored
    near = [square for square in floor if _squares_away(state, square) <= squares]
    near.sort(key=lambda square: _squares_away(state, square))
    if sought == "traps":
        return _find_traps(state, near)
    if sought == "secret_doors":
        return _find_secret_doors(state, near)
    if sought == "tricks":
        state.dungeons.tricks_found.update([trick.id for square in near for trick in square.tricks])
        return [Detection(square.key, square) for square in near if square.tricks]
    if sought == "ways_on":
        return [Detection(square.key, square) for square in near if square.link is not None][:1]
    if sought == "layout":
        return _find_monsters(state, "creatures", _reveal_layout(state, squares))
    if sought == "creatures" or sought == "minds" or sought == "ill_will":
        return _find_monsters(state, sought, near)
    if sought == "alignment" or sought == "lore" or sought == "writings":
        return []
    if sought == "treasure":
        return _find_richest(state, near)
    if sought == "enchantments" or sought == "metal" or sought == "objects" or sought == "stones":
        finds = [Detection(square.key, square) for square in near if _contains(state, _goods_at(state, square), sought)]
        return finds[:1] if sought == "objects" else finds
    assert_never(sought)


def _find_richest(state: State, near: list[Square]) -> list[Detection]:
    values = [state.book.value(_goods_at(state, square)) for square in near]
    if not any(values):
        return []
    richest = near[values.index(max(values))]
    return [Detection(richest.key, richest)]


def _find_traps(state: State, near: list[Square]) -> list[Detection]:
    finds: dict[str, Detection] = {}
    for square in near:
        traps: list[PlacedTrap | None] = [square.trap, None if square.room is None else square.room.trap]
        traps += [cache.trap for cache in square.caches]
        traps += [state.dungeon_map.doorways[way.door].trap for way in square.ways if way.door != NO_DOOR]
        for trap in traps:
            if trap is not None and trap.id not in state.dungeons.traps_spent:
                finds.setdefault(trap.id, Detection(trap.id, square))
    state.dungeons.traps_found.update(finds)
    return list(finds.values())


def _find_secret_doors(state: State, near: list[Square]) -> list[Detection]:
    finds = []
    for square in near:
        for way in square.ways:
            if state.dungeons.has_hidden_door(way):
                discover_door(state, state.dungeon_map.doorways[way.door])
                finds.append(Detection(state.dungeon_map.doorways[way.door].key, square))
    return finds


def _reveal_layout(state: State, squares: int) -> list[Square]:
    """Mark as seen, and return, every square within `squares` steps that no closed door blocks."""
    reached, edge = {state.here().index: state.here()}, [state.here()]
    for _ in range(squares):
        ways = [way for square in edge for way in square.ways if state.dungeons.is_open(way)]
        edge = list({way.to: state.dungeon_map.squares[way.to] for way in ways if way.to not in reached}.values())
        reached.update({square.index: square for square in edge})
    state.dungeons.see(list(reached))
    return list(reached.values())


def _find_monsters(state: State, sought: Detectable, near: list[Square]) -> list[Detection]:
    finds: dict[str, Detection] = {}
    for square in near:
        room = square.room
        if room is None or room.id in finds:
            continue
        stance = None if room.definition.residents is None else room.definition.residents.stance
        groups = [each for each in residents_of(state, room) if _is_detected(state, each, sought, stance)]
        if groups:
            kinds = [foe.kind for group in groups for foe in group.foes if foe.alive]
            finds[room.id] = Detection(room.id, square, kinds if sought == "creatures" else None)
    for room_id in finds:
        state.dungeons.residents[room_id].heard = True
    return list(finds.values())


def _is_detected(state: State, group: Group, sought: Detectable, stance: str | None) -> bool:
    foe = group.first_alive()
    if foe is None or sought == "creatures":
        return foe is not None
    if sought == "minds":
        return not foe.has_any_tag(state.book.rules.exploring.mindless)
    mood = stance or foe.stats.stance
    if mood is None:  # with no preset stance, the last listed alignment counts as hostile
        return foe.current_alignment() == state.book.rules.creation.alignments[-1]
    return mood in ("attacks", "hostile")


def _goods_at(state: State, square: Square) -> Goods:
    """Each cache has its own random stream, so a temporary referee can roll its contents with no side effects."""
    goods = Goods()
    for cache in square.caches:
        if cache.key not in state.dungeons.emptied:
            spare = Referee(state.book, state.referee.seed)
            goods.add(TreasureRoller(spare, spare.stream(cache.stream_name), state.party.level()).roll(cache.lots))
    if square.index in state.dungeons.piles:
        goods.add(state.dungeons.piles[square.index])
    return goods


def _contains(state: State, goods: Goods, sought: Detectable) -> bool:
    book = state.book
    if sought == "enchantments":
        return any(piece.magic is not None for piece in goods.pieces)
    if sought == "metal":
        return sum(goods.coins.values()) >= book.rules.exploring.bulk_metal
    if sought == "stones":
        return goods.count(book.rules.exploring.precious_stones) > 0
    return any(kind in book.items and book.items[kind].kind == "treasure" for kind in goods.kinds())
