"""Rules about the dungeon's layout."""

from collections import defaultdict
from collections.abc import Iterator

from tenfoot.analysis.lint.context import LintContext
from tenfoot.analysis.lint.reachability import Reachability
from tenfoot.analysis.lint.rule import Violation, rule
from tenfoot_engine.model.dungeon import Door, Level, Link
from tenfoot_engine.model.geometry import Location
from tenfoot_engine.model.story import ChangeDoor


def _levels(context: LintContext) -> Iterator[tuple[str, Level]]:
    return ((dungeon.id, level) for dungeon in context.module.dungeons for level in dungeon.levels)


def _sides(door: Door) -> set[tuple[int, int]]:
    """The directions in which a drawn door has floor."""
    outward = (edge if edge[0] in door.squares else edge[::-1] for edge in door.edges)
    return {(far[0] - near[0], far[1] - near[1]) for near, far in outward}


@rule("warning")
def door_joins_nothing(context: LintContext) -> Iterator[Violation]:
    """A door has rock behind it, or stands in the middle of a room.

    Its far side is usually a square short. For a false door, allow this on the map's line.

    Bad:
        map: |
          @.1.+.2.+#
    Good:
        map: |
          @.1.+.2.
    """
    for _, level in _levels(context):
        rooms = {square: room for room in level.rooms for square in room.squares}
        for door in level.doors:
            beside = [rooms.get(square) for edge in door.edges for square in edge if square not in door.squares]
            one_sided = len(_sides(door)) < 2 if door.squares else not door.edges
            if one_sided:
                yield (
                    context.span(door),
                    "this door has no floor on its far side",
                    "draw what it leads to, or remove it",
                )
            elif len(_sides(door)) > 2 and beside[0] and all(room is beside[0] for room in beside):
                message = f"this door stands inside `{beside[0].id}`, and can be walked round"
                yield context.span(door), message, "draw a wall on each side of it"


@rule("warning")
def no_way_back(context: LintContext) -> Iterator[Violation]:
    """Stairs or a ladder lead somewhere from which no route returns.

    A link leads one way, even if it is stairs. Add a second link for the way back, or call it a `chute` or `portal`.

    Bad:
        map: |
          @.1.S#T.2.
        links:
          down: {at: S, to: vault}
        features:
          rubble: {at: T}
    Good:
        map: |
          @.1.S#T.2.
        links:
          down: {at: S, to: up}
          up: {at: T, to: down}
    """
    written = {id(link) for link in context.records(Link) if link.kind in ("stairs", "ladder")}
    if not (written and context.error_free):
        return
    routes = Reachability(context.world.rules, context.module)
    for dungeon_id, level in _levels(context):
        for link in level.links:
            if id(link) in written and not routes.has_route(link.to, Location(dungeon_id, level.number, link.square)):
                remedy = f"add a link with `to: {link.id}` at the far end, or make this `kind: chute`"
                yield context.span(link), f"whoever takes `{link.id}` has no way back", remedy


@rule("warning")
def trap_never_springs(context: LintContext) -> Iterator[Violation]:
    """Nothing that the party can do disturbs this trap.

    It waits for an opening where there is nothing to open, or lies where nobody can walk.

    Bad:
        rooms:
          hall: {at: 1}
          vault: {at: 2, trap: {springs: open, damage: 1d6}}
    Good:
        rooms:
          hall: {at: 1}
          vault: {at: 2, trap: {springs: open, damage: 1d6}, treasure: 50 gp}
    """
    door_actions = defaultdict[str, set[str]](set)
    for change in context.records(ChangeDoor):
        door_actions[change.door].add(change.action)
    has_pits = any(level.traps for _, level in _levels(context))
    routes = Reachability(context.world.rules, context.module) if has_pits and context.error_free else None
    for dungeon_id, level in _levels(context):
        for room in level.rooms:
            if room.trap and room.trap.springs == "open" and not (room.treasure or context.errors_may_hide("treasure")):
                remedy = "give it `treasure`, move the trap to a door or a feature, or use `springs: enter`"
                yield context.span(room.trap, "springs"), f"`{room.id}` has no treasure to open", remedy
        for door in level.doors:
            if (
                door.trap
                and door.open
                and "close" not in door_actions[door.id]
                and not context.errors_may_hide(door.id)
            ):
                yield context.span(door.trap), f"`{door.id}` stands open, and nothing closes it", "remove `open`"
        in_rooms = {square for room in level.rooms for square in room.squares} if level.traps else set()
        for pit in level.traps:
            if pit.trap.springs == "open":
                remedy = "use `springs: enter`, or make it a feature with a trap"
                yield context.span(pit.trap, "springs"), "a square of floor cannot be opened", remedy
            elif (
                routes
                and pit.square not in in_rooms
                and not routes.reachable_from_town(Location(dungeon_id, level.number, pit.square))
            ):
                yield context.span(pit), f"no route leads to `{pit.id}`", "join its corridor to the rest"
