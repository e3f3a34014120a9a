"""Lowers the condition `wearing`."""

import re

from tenfoot.language.lower.coordinate_map import ensure_list
from tenfoot.language.schema import story as source
from tenfoot.language.scope import Scope
from tenfoot.syntax.names import slug
from tenfoot.syntax.nodes import Node
from tenfoot_engine.model import story

_ARMOUR = re.compile(r"(?:(\w+) )?armou?r", re.IGNORECASE)


def lower_wearing(scope: Scope, condition: source.Condition, at: Node) -> story.Requirement:
    written, node = condition.wearing or "", at / "wearing"
    classes = [
        scope.resolve_choice("class", slug(each), at / "except", list(scope.world.classes))
        for each in ensure_list(condition.except_)
    ]
    suits = [each for each in scope.world.equipment.values() if each.armour and each.armour.ac is not None]
    found = _ARMOUR.fullmatch(written)
    material = found[1].lower() if found and found[1] else None
    ids = [each.id for each in suits if found and material in (None, each.material)]
    if not ids or scope.has_item(written):
        ids = [scope.resolve_item(written, node)]
        if ids[0] in scope.world.magic_items or (
            ids[0] in scope.world.equipment and scope.world.equipment[ids[0]].kind not in ("weapon", "armour")
        ):
            scope.error("bad-value", node, f"`{written}` is not plain armour or a weapon", "test for it with `has`")

    def at_least(count: int) -> story.Wearing:
        return scope.record_origin(story.Wearing(tuple(ids), written.lower(), count, tuple(classes)), node)

    least, most = condition.at_least, condition.at_most
    if (least is not None and least < 1) or (most is not None and most < (least or 0)):
        scope.error(
            "bad-value", node, "no number of members is meant by these limits", "such as `at_least: 3` or `at_most: 0`"
        )
    if most is None:
        return at_least(least or 1)
    too_many = story.Not(at_least(most + 1))
    return too_many if least is None else story.AllOf((at_least(least), too_many))
