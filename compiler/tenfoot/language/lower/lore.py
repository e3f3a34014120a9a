"""Lowers lore."""

from tenfoot.language.lower.story import StoryLowerer
from tenfoot.language.schema import people as source
from tenfoot.language.scope import Scope
from tenfoot.syntax.nodes import Node
from tenfoot_engine.model.builtin_flags import builtin_flag
from tenfoot_engine.model.people import Lore
from tenfoot_engine.model.story import ChangeDoor, EventPattern, SetFlag, Trigger


def lower_lore(scope: Scope, story: StoryLowerer, lore_id: str, written: source.Lore, owner: Node) -> Lore:
    at = owner / lore_id
    kinds = ("door", "room", "dungeon") if scope.is_overland else ("door",)
    kind = written.reveals is not None and scope.resolve_kind(written.reveals, at / "reveals", *kinds)
    if kind and kind != "door" and not scope.is_hidden(written.reveals or ""):
        remedy = "name a door, or a site or dungeon that has `hidden: true`"
        scope.error("bad-value", at / "reveals", f"`{written.reveals}` is not hidden", remedy)
    elif kind and written.reveals is not None and written.truth:
        learned = EventPattern("flag", (builtin_flag("lore", lore_id),), True)
        found = SetFlag(builtin_flag("found", written.reveals), True)
        reveal = scope.record_origin(ChangeDoor(written.reveals, "reveal") if kind == "door" else found, at / "reveals")
        trigger = Trigger(f"{lore_id}/lore", learned, (reveal,), origin="lore")
        story.triggers.append(scope.record_entry_origin(trigger, owner, lore_id))
    named = written.warns is not None and scope.resolve_kind(
        written.warns, at / "warns", "trap", "room", "door", "feature"
    )
    if named and written.truth and not story.adventure_map.has_trap(written.warns or ""):
        remedy = "give it a `trap`, or mark this `truth: false`"
        scope.error("bad-value", at / "warns", f"`{written.warns}` has no trap", remedy)
    if written.points_to is not None:
        scope.resolve_kind(written.points_to, at / "points_to", "room")
    lowered = Lore(
        lore_id,
        " ".join(written.text.split()),
        written.rumour,
        written.truth,
        written.reveals or "",
        written.warns or "",
        written.points_to or "",
    )
    return scope.record_entry_origin(lowered, owner, lore_id)
