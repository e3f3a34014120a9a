"""Lowers what an author writes in the effect vocabulary: conditions, and what monsters, items and traps do."""

from functools import partial
from typing import TypeVar

from tenfoot.adventure.scope import Scope, title
from tenfoot.adventure.source import content as source
from tenfoot.catalogs.names import spell_names
from tenfoot.reading.names import slug
from tenfoot.reading.nodes import Node
from tenfoot.rulebook.linking import linked
from tenfoot_engine.content.mechanics import Condition

T = TypeVar("T")


def effects(scope: Scope, written: T, at: Node) -> T:
    """Names are matched as they are anywhere else in an adventure."""
    return linked(written, at, partial(_find, scope), scope.findings)


def own_condition(scope: Scope, condition_id: str, written: source.OwnCondition, owner: Node) -> Condition:
    if condition_id in scope.world.conditions:
        message = f"the catalog already has `{condition_id}`"
        scope.findings.error("duplicate-key", owner.key(condition_id), message, "rename it")
    mechanics = effects(scope, written.does, owner / condition_id / "does")
    name = written.name or title(condition_id)
    return Condition(condition_id, name, mechanics, written.stacks, written.ends_with, written.fleeting, written.curse)


def _find(scope: Scope, noun: str, name: str, at: Node) -> str:
    if not scope.brief(name, at):
        return name
    if noun == "monster":
        return next(iter(scope.monster(name, at)), name)
    if noun == "save":
        return scope.save(name, at)
    if noun == "condition":
        return scope.condition(name, at)
    if noun == "item":
        found = scope.item(name, at)
        if found and found not in scope.world.equipment and found in scope.world.magic_items:
            scope.error("bad-value", at, f"`{name}` is a magic item", "name a plain one")
        return found
    known = scope.known[noun]
    if noun == "spell":
        name = spell_names(scope.world.spells.values()).find(name) or name
    return slug(name) if slug(name) in known else scope.choice(noun, name, at, known)
