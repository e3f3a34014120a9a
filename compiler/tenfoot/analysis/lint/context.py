"""The adventure and lookups that are passed to each lint rule."""

import difflib
from functools import cached_property
from typing import TypeVar

from tenfoot.analysis.solver.solution import Solution
from tenfoot.language.draft import Draft, Mention
from tenfoot.syntax.findings import UNWRITTEN, Span
from tenfoot.syntax.names import slug
from tenfoot_engine.model.items import Item, MagicItem
from tenfoot_engine.model.module import Module
from tenfoot_engine.model.monster_index import bestiary
from tenfoot_engine.model.monsters import Monster

T = TypeVar("T")

_MOST_UNREAD = 300  # pieces of text; beyond this, assume that they could contain any name
_LONGEST_COMPARED = 200  # characters per piece


class Survey:
    """After errors, the Module holds only what could be parsed, and rules must not report the gaps as problems."""

    def __init__(self, draft: Draft, module: Module) -> None:
        self.world = draft.world
        self.module = module
        self.whole = not draft.findings.failed
        self.top = draft.sources[0].span() if draft.sources else UNWRITTEN
        self._origins = draft.origins
        self._unread = {slug(text[:_LONGEST_COMPARED]) for text in draft.findings.unread}
        self._blind = len(self._unread) > _MOST_UNREAD or any(
            each.rule == "missing-field" for each in draft.findings.in_order()
        )

    def every(self, kind: type[T]) -> list[T]:
        """The records of one kind that the author wrote."""
        return self._origins.every(kind)

    def span(self, record: object, field: str = "") -> Span:
        return self._origins.span(record, field)

    def mentioned(self, kind: str) -> set[str]:
        return {mention.id for mention in self.every(Mention) if mention.kind == kind}

    def may_hide(self, *names: str) -> bool:
        """Whether missing or unparsed text might have mentioned one of these names."""
        if self._blind:
            return True
        keys = [slug(name) for name in names] if self._unread else []
        return any(
            any(key in text for text in self._unread) or difflib.get_close_matches(key, self._unread) for key in keys
        )

    @cached_property
    def solution(self) -> Solution | None:
        """None if the adventure has errors."""
        return Solution(self.world, self.module) if self.whole else None

    @cached_property
    def monsters(self) -> dict[str, Monster]:
        return bestiary(self.world) | {monster.id: monster for monster in self.module.monsters}

    @cached_property
    def items(self) -> dict[str, Item | MagicItem]:
        items: list[Item | MagicItem] = [*self.world.equipment.values(), *self.world.magic_items.values()]
        items += [*self.module.items, *self.module.magic_items]
        return {item.id: item for item in items}
