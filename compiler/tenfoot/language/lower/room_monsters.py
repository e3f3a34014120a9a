"""Lowers a room's monsters, with how they behave, and how the room fills again."""

from dataclasses import replace

from tenfoot.language.lower.coordinate_map import ensure_list
from tenfoot.language.lower.room_sides import RoomSide
from tenfoot.language.lower.story import StoryLowerer
from tenfoot.language.lower.turns import parse_turns
from tenfoot.language.phrases import monsters, treasure
from tenfoot.language.phrases.guarded_lines import parse_conduct
from tenfoot.language.schema import places as source
from tenfoot.language.scope import Scope
from tenfoot.syntax.nodes import Node
from tenfoot_engine.model.dungeon import Alarm, Patrol, Restock, RoomMonsters

_NEED_MONSTERS = (
    "stance", "peaceful_if", "distance", "aware", "alignment", "lair", "alarm", "listens", "patrol", "flees_to",
    "faction", "conduct", "asleep",
)  # fmt: skip


def lower_residents(
    scope: Scope, story: StoryLowerer, room: source.Keyed, at: Node, depth: int, side: RoomSide | None
) -> RoomMonsters | None:
    """`side` is given if the room has people."""
    found = monsters.parse_encounter(scope, room.monsters, at / "monsters", depth)
    faction = scope.resolve_faction(room.faction, at / "faction")
    if not found:
        scope.warn_no_effect(at, ("topics",), "`monsters`")
    if not room.topics:
        scope.warn_no_effect(at, ("greeting", "speaks"), "`topics`")
    if not (found or (side and side.people)):
        scope.warn_no_effect(at, [each for each in _NEED_MONSTERS if not side or each != "stance"], "`monsters`")
        return None
    lowered = RoomMonsters(
        tuple(found.bands),
        adventurers=tuple(found.parties),
        stance=side.stance if side else room.stance,
        aware=room.aware,
        asleep=room.asleep,
        distance=room.distance,
        tables=tuple(found.tables),
        alignment=room.alignment,
        lair=room.lair,
        peaceful_if=story.free_requirement(room.peaceful_if, at / "peaceful_if", "`peaceful_if`"),
        faction=(side and side.faction) or faction,
        conduct=parse_conduct(room.conduct, at / "conduct", scope.findings),
        people=tuple(side.people) if side else (),
    )
    return scope.record_origin(_with_moves(scope, lowered, room, at) if isinstance(room, source.Room) else lowered, at)


def _with_moves(scope: Scope, residents: RoomMonsters, room: source.Room, at: Node) -> RoomMonsters:
    if room.flees_to is not None:
        scope.resolve_kind(room.flees_to, at / "flees_to", "room")
    return replace(
        residents,
        alarm=_alarm(scope, room.alarm, at / "alarm") if room.alarm else None,
        listens=room.listens,
        patrol=_patrol(scope, room.patrol, at / "patrol") if room.patrol else None,
        flees_to=room.flees_to,
    )


def lower_restock(scope: Scope, written: source.Restock, at: Node, depth: int) -> Restock | None:
    """Empty `bands` mean that the room's own monsters return."""
    found = monsters.parse_encounter(scope, written.monsters, at / "monsters", depth)
    if found.parties or found.tables:
        scope.error(
            "bad-value", at / "monsters", "only monsters that are named can restock a room", "such as `2d4 rats`"
        )
    after = scope.parse_duration(written.after, at / "after")
    chance = scope.parse_chance(written.chance, at / "chance") if written.chance else None
    lots = treasure.parse_treasure(scope, written.treasure, at / "treasure", tuple(found.bands), depth)
    return None if after is None else scope.record_origin(Restock(after, chance, tuple(found.bands), lots), at)


def _alarm(scope: Scope, written: source.Alarm, at: Node) -> Alarm:
    delay, rounds = scope.parse_duration(written.after, at / "after"), 1
    if delay is not None and (delay.amount.count or delay.unit != "round"):
        scope.error("bad-value", at / "after", "this must be a fixed number of rounds", "such as `2 rounds`")
    elif delay is not None:
        rounds = delay.amount.lowest
    return scope.record_origin(Alarm(_rooms(scope, ensure_list(written.calls), at / "calls"), rounds), at)


def _patrol(scope: Scope, written: source.Patrol, at: Node) -> Patrol:
    every = max(1, parse_turns(scope, written.every, at / "every"))
    return scope.record_origin(Patrol(_rooms(scope, written.through, at / "through"), every), at)


def _rooms(scope: Scope, names: list[str], at: Node) -> tuple[str, ...]:
    return tuple(name for index, name in enumerate(names) if scope.resolve_kind(name, at / index, "room"))
