"""Checks that the ids used in overrides exist, since the engine does not."""

from collections.abc import Iterable
from itertools import chain

from tenfoot.srd.overrides import Overrides
from tenfoot.srd.verify.record_checks import is_free, known_ids, linked
from tenfoot.syntax.findings import Findings, Span
from tenfoot.syntax.names import did_you_mean
from tenfoot.syntax.nodes import Node
from tenfoot_engine.model.world import World


def check_references(world: World, overrides: Overrides, findings: Findings) -> None:
    check = _Checker(world, findings)
    for ruling in {id(each.value): each for each in overrides.rulings.values()}.values():
        check.effects(ruling.span, ruling.value.mechanics)
    for condition in overrides.conditions.values():
        check.effects(condition.span, condition.value.mechanics)
    for spell in overrides.spells.values():
        check.effects(spell.span, spell.value.uses + spell.value.reversed)
    for magic in overrides.magic_items.values():
        check.effects(magic.span, magic.value.does)
    for power in overrides.sword_powers.values():
        check.effects(power.span, power.value.use)
    for notes in overrides.classes.values():
        check.ids(notes.span, "item", [*chain(*notes.value.kit), *notes.value.cannot_use])
        check.ids(notes.span, "attribute", [score for tier in notes.value.xp_tiers or () for score in tier.scores])
    for item in overrides.equipment.values():
        sources = [source for source in (item.value.light, item.value.pool) if source]
        check.ids(item.span, "condition", [source.condition for source in sources])
        check.ids(item.span, "item", [*(source.burns for source in sources), *item.value.fires])
        check.effects(item.span, item.value.use)
    for table in overrides.weighted_tables.values():
        check.effects(table.span, table.value.rows)
    if overrides.rules:
        check.effects(overrides.rules.span, world.rules)
        check.ids(overrides.rules.span, "place in the marching order for", world.classes)
        check.ids(overrides.rules.span, "kind of magic item", {item.kind: None for item in world.magic_items.values()})


class _Checker:
    def __init__(self, world: World, findings: Findings) -> None:
        self._findings = findings
        self._known = known_ids(world) | {"place in the marching order for": list(world.rules.creation.marching_order)}

    def ids(self, span: Span, noun: str, ids: Iterable[str]) -> None:
        for unknown in (each for each in ids if each not in self._known[noun] and not is_free(noun, self._known)):
            remedy = did_you_mean(unknown, self._known[noun]) or "correct the override"
            self._findings.error("unknown-reference", span, f"there is no {noun} `{unknown}`", remedy)

    def effects(self, span: Span, record: object) -> None:
        def find(noun: str, name: str, _: Node) -> str:
            self.ids(span, noun, [name])
            return name

        linked(record, Node("", span), find, self._findings)
