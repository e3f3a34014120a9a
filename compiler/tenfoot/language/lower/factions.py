"""Lowers factions and deeds, with the flags and triggers that carry them out."""

from dataclasses import replace

from tenfoot.language.lower.coordinate_map import ensure_list
from tenfoot.language.lower.story import StoryLowerer
from tenfoot.language.schema import people as source
from tenfoot.language.scope import Scope
from tenfoot.prose import title_from_id
from tenfoot.syntax.nodes import Node
from tenfoot_engine.model.builtin_flags import builtin_flag
from tenfoot_engine.model.people import Deed, Faction
from tenfoot_engine.model.story import AddToFlag, Consequence, EventPattern, Flag, SetFlag, Trigger


def lower_factions(
    scope: Scope, story: StoryLowerer, written: dict[str, source.Faction], owner: Node
) -> tuple[tuple[Faction, ...], tuple[Flag, ...]]:
    rules, factions = scope.world.rules.factions, list[Faction]()
    enemies = {key: dict[str, None]() for key in written}
    for key, faction in written.items():
        for index, other in enumerate(ensure_list(faction.enemies)):
            if other == key:
                scope.error(
                    "bad-value", owner / key / "enemies" / index, f"`{key}` cannot be its own enemy", "remove it"
                )
            elif scope.resolve_kind(other, owner / key / "enemies" / index, "faction") and other in written:
                enemies[key][other] = enemies[other][key] = None
    for key, each in written.items():
        at = owner / key
        if not rules.least <= each.standing <= rules.most:
            scope.error("bad-value", at / "standing", f"a standing is from {rules.least} to {rules.most}", "change it")
        changes = {key: -rules.killing} | dict.fromkeys(enemies[key], rules.killing)
        story.add_trigger(f"{key}/faction", EventPattern("slew", (key,)), _changes(scope, changes, at), "faction", at)
        name, about = each.name or title_from_id(key), (each.description.strip(), each.wants.strip())
        factions.append(
            scope.record_entry_origin(Faction(key, name, each.standing, (*enemies[key],), *about), owner, key)
        )
    flags = [Flag(builtin_flag("standing", e.id), e.name, e.standing, rules.least, rules.most) for e in factions]
    return tuple(factions), tuple(flags)


def lower_deed(scope: Scope, story: StoryLowerer, deed_id: str, written: source.Deed, owner: Node) -> Deed:
    at, name = owner / deed_id, written.name or title_from_id(deed_id)
    for faction in written.standing:
        scope.resolve_kind(faction, replace(at, span=(at / "standing").key_span(faction)), "faction")
    done = scope.record_entry_origin(SetFlag(builtin_flag("deed", deed_id), True), owner, deed_id)
    trigger = Trigger(
        f"{deed_id}/deed",
        story.events.pattern(written.when, at / "when"),
        (done, *_changes(scope, written.standing, at / "standing")),
        story.optional_requirement(written.if_, at / "if"),
        name=name,
        origin="deed",
    )
    story.triggers.append(scope.record_entry_origin(trigger, owner, deed_id))
    return scope.record_entry_origin(Deed(deed_id, name), owner, deed_id)


def _changes(scope: Scope, changes: dict[str, int], at: Node) -> tuple[Consequence, ...]:
    return tuple(
        scope.record_origin(AddToFlag(builtin_flag("standing", key), by), at) for key, by in changes.items() if by
    )
