"""Checks that the ids used in overrides exist, since the engine does not."""

from collections.abc import Iterable
from itertools import chain

from tenfoot.srd.overrides import Overrides
from tenfoot.srd.verify.record_checks import accepts_any_name, known_ids, resolve_references
from tenfoot.syntax.findings import Findings, Span
from tenfoot.syntax.names import did_you_mean
from tenfoot.syntax.nodes import Node
from tenfoot_engine.model.world import World


def check_references(world: World, overrides: Overrides, findings: Findings) -> None:
    check = _ReferenceChecker(world, findings)
    for ruling in {id(each.value): each for each in overrides.rulings.values()}.values():
        check.check_record(ruling.span, ruling.value.mechanics)
    for condition in overrides.conditions.values():
        check.check_record(condition.span, condition.value.mechanics)
    for spell in overrides.spells.values():
        check.check_record(spell.span, spell.value.uses + spell.value.reversed)
    for magic in overrides.magic_items.values():
        check.check_record(magic.span, magic.value.does)
    for power in overrides.sword_powers.values():
        check.check_record(power.span, power.value.use)
    for notes in overrides.classes.values():
        check.check_ids(notes.span, "item", [*chain(*notes.value.kit), *notes.value.cannot_use])
        check.check_ids(
            notes.span, "attribute", [score for tier in notes.value.xp_tiers or () for score in tier.scores]
        )
    for item in overrides.equipment.values():
        sources = [source for source in (item.value.light, item.value.pool) if source]
        check.check_ids(item.span, "condition", [source.condition for source in sources])
        check.check_ids(item.span, "item", [*(source.burns for source in sources), *item.value.fires])
        check.check_record(item.span, item.value.use)
    for table in overrides.weighted_tables.values():
        check.check_record(table.span, table.value.rows)
    if overrides.rules:
        check.check_record(overrides.rules.span, world.rules)
        check.check_ids(overrides.rules.span, "place in the marching order for", world.classes)
        check.check_ids(
            overrides.rules.span, "kind of magic item", {item.kind: None for item in world.magic_items.values()}
        )


class _ReferenceChecker:
    def __init__(self, world: World, findings: Findings) -> None:
        self._findings = findings
        self._known = known_ids(world) | {"place in the marching order for": list(world.rules.creation.marching_order)}

    def check_ids(self, span: Span, noun: str, ids: Iterable[str]) -> None:
        for unknown in (
            each for each in ids if each not in self._known[noun] and not accepts_any_name(noun, self._known)
        ):
            remedy = did_you_mean(unknown, self._known[noun]) or "correct the override"
            self._findings.error("unknown-reference", span, f"there is no {noun} `{unknown}`", remedy)

    def check_record(self, span: Span, record: object) -> None:
        def find(noun: str, name: str, _: Node) -> str:
            self.check_ids(span, noun, [name])
            return name

        resolve_references(record, Node("", span), find, self._findings)
