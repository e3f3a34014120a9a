"""Checks that the ids which overrides mention exist, since the engine takes them on trust."""

from collections.abc import Container, Iterable, Iterator

from tenfoot.diagnostics.findings import Findings, Span
from tenfoot.rulebook.overrides import Overrides
from tenfoot_engine.content.effects import Inflict, Mechanics, Save, Verb
from tenfoot_engine.content.world import World


def check_references(world: World, overrides: Overrides, findings: Findings) -> None:
    def expect(span: Span, noun: str, known: Container[str], ids: Iterable[str]) -> None:
        for unknown in (each for each in ids if each not in known):
            findings.error("unknown-reference", span, f"there is no {noun} `{unknown}`", "correct the override")

    def expect_of(span: Span, mechanics: Mechanics) -> None:
        verbs = [verb for rider in mechanics.on_hit for verb in _all_verbs(rider.effects)]
        expect(span, "condition", world.conditions, [verb.inflict for verb in verbs if isinstance(verb, Inflict)])
        saves = [save.id for save in world.rules.saves]
        expect(span, "save", saves, [verb.save for verb in verbs if isinstance(verb, Save)])

    for ruling in overrides.rulings.values():
        expect_of(ruling.span, ruling.value.mechanics or Mechanics())
    for condition in overrides.conditions.values():
        expect_of(condition.span, condition.value.mechanics)
    for notes in overrides.classes.values():
        expect(notes.span, "item", world.equipment, [each for choices in notes.value.kit for each in choices])
        expect(notes.span, "item", world.equipment, notes.value.cannot_use)
        expect(
            notes.span, "attribute", world.attributes, [s for tier in notes.value.xp_tiers or () for s in tier.scores]
        )
    for item in overrides.equipment.values():
        if light := item.value.light:
            expect(item.span, "condition", world.conditions, [light.condition])
            expect(item.span, "item", world.equipment, [light.burns])
    if overrides.rules:
        rules, span = world.rules, overrides.rules.span
        expect(span, "condition", world.conditions, [rules.exploring.fatigue, rules.encounters.exhaustion])
        expect(span, "class", world.classes, rules.creation.marching_order)
        expect(span, "place in the marching order for", rules.creation.marching_order, rules.creation.recruits)


def _all_verbs(verbs: tuple[Verb, ...]) -> Iterator[Verb]:
    for verb in verbs:
        yield verb
        if isinstance(verb, Save):
            yield from _all_verbs(verb.failed + verb.passed)
