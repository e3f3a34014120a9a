"""The adventure and lookups that are passed to each lint rule."""

import difflib
from functools import cached_property
from typing import TypeVar

from tenfoot.analysis.solver.solution import Solution
from tenfoot.language.draft import Draft, Reference
from tenfoot.syntax.findings import NO_SPAN, Span
from tenfoot.syntax.names import slug
from tenfoot_engine.model.items import Item, MagicItem
from tenfoot_engine.model.module import Module
from tenfoot_engine.model.monster_index import all_monsters
from tenfoot_engine.model.monsters import Monster

T = TypeVar("T")

_MAX_UNPARSED = 300  # pieces of text; beyond this, assume that they could contain any name
_MAX_COMPARED_LENGTH = 200  # characters per piece


class LintContext:
    """After errors, the Module holds only what could be parsed, and rules must not report the gaps as problems."""

    def __init__(self, draft: Draft, module: Module) -> None:
        self.world = draft.world
        self.module = module
        self.error_free = not draft.findings.failed
        self.file_start = draft.sources[0].span() if draft.sources else NO_SPAN
        self._origins = draft.source_map
        self._unparsed = {slug(text[:_MAX_COMPARED_LENGTH]) for text in draft.findings.skipped_text}
        self._too_incomplete = len(self._unparsed) > _MAX_UNPARSED or any(
            each.rule == "missing-field" for each in draft.findings.in_order()
        )

    def records(self, kind: type[T]) -> list[T]:
        """The records of one kind that the author wrote."""
        return self._origins.records_of_type(kind)

    def span(self, record: object, field: str = "") -> Span:
        return self._origins.span(record, field)

    def referenced_ids(self, kind: str) -> set[str]:
        return {mention.id for mention in self.records(Reference) if mention.kind == kind}

    def errors_may_hide(self, *names: str) -> bool:
        """Whether missing or unparsed text might have mentioned one of these names."""
        if self._too_incomplete:
            return True
        keys = [slug(name) for name in names] if self._unparsed else []
        return any(
            any(key in text for text in self._unparsed) or difflib.get_close_matches(key, self._unparsed)
            for key in keys
        )

    @cached_property
    def solution(self) -> Solution | None:
        """None if the adventure has errors."""
        return Solution(self.world, self.module) if self.error_free else None

    @cached_property
    def monsters(self) -> dict[str, Monster]:
        return all_monsters(self.world) | {monster.id: monster for monster in self.module.monsters}

    @cached_property
    def items(self) -> dict[str, Item | MagicItem]:
        items: list[Item | MagicItem] = [*self.world.equipment.values(), *self.world.magic_items.values()]
        items += [*self.module.items, *self.module.magic_items]
        return {item.id: item for item in items}
