"""Checks that the ids which overrides mention exist, since the engine takes them on trust."""

from collections.abc import Container, Iterable
from itertools import chain

from tenfoot.diagnostics.findings import Findings, Span
from tenfoot.rulebook.overrides import Overrides
from tenfoot_engine.content.effects import Cure, Inflict, Linger, Mechanics, Revive, Save, Use, Verb
from tenfoot_engine.content.world import World


def check_references(world: World, overrides: Overrides, findings: Findings) -> None:
    check = _Checker(world, findings)
    for ruling in overrides.rulings.values():
        check.mechanics(ruling.span, ruling.value.mechanics)
    for condition in overrides.conditions.values():
        check.mechanics(condition.span, condition.value.mechanics)
    for spell in overrides.spells.values():
        check.uses(spell.span, spell.value.uses + spell.value.reversed)
    for magic in overrides.magic_items.values():
        if does := magic.value.does:
            check.ids(magic.span, "item", does.forms)
            check.ids(magic.span, "tradition", does.users or ())
            check.mechanics(magic.span, does.worn)
            check.uses(magic.span, [does.use] if does.use else [])
    for notes in overrides.classes.values():
        check.ids(notes.span, "item", [*chain(*notes.value.kit), *notes.value.cannot_use])
        check.ids(notes.span, "attribute", [score for tier in notes.value.xp_tiers or () for score in tier.scores])
    for item in overrides.equipment.values():
        sources = [source for source in (item.value.light, item.value.pool) if source]
        check.ids(item.span, "condition", [source.condition for source in sources])
        check.ids(item.span, "item", [*(source.burns for source in sources), *item.value.fires])
    if overrides.rules:
        check.rules(overrides.rules.span)


class _Checker:
    def __init__(self, world: World, findings: Findings) -> None:
        self._world, self._findings, rules = world, findings, world.rules
        self._known: dict[str, Container[str]] = {
            "attribute": world.attributes,
            "class": world.classes,
            "condition": world.conditions,
            "item": world.equipment,
            "kind of magic item": rules.magic.item_kinds,
            "place in the marching order for": rules.creation.marching_order,
            "random table": world.random_tables,
            "save": [save.id for save in rules.saves],
            "spell": world.spells,
            "tradition": [tradition.id for tradition in rules.magic.traditions],
            "treasure type": world.treasure_types,
        }

    def ids(self, span: Span, noun: str, ids: Iterable[str | None]) -> None:
        for unknown in (each for each in ids if each is not None and each not in self._known[noun]):
            self._findings.error("unknown-reference", span, f"there is no {noun} `{unknown}`", "correct the override")

    def mechanics(self, span: Span, mechanics: Mechanics | None) -> None:
        if mechanics:
            self.verbs(span, chain(mechanics.on_enter, *(rider.effects for rider in mechanics.on_hit)))
            self.ids(span, "tradition", [mechanics.casts, mechanics.scrolls.tradition if mechanics.scrolls else None])

    def uses(self, span: Span, uses: Iterable[Use]) -> None:
        for use in uses:
            self.verbs(span, use.effects)
            self.ids(span, "condition", [use.victims.not_under if use.victims else None])

    def verbs(self, span: Span, verbs: Iterable[Verb]) -> None:
        for verb in verbs:
            match verb:
                case Inflict(inflict=condition) | Linger(linger=condition):
                    self.ids(span, "condition", [condition])
                case Cure():
                    self.ids(span, "condition", verb.cure)
                case Revive():
                    self.verbs(span, verb.then)
                case Save():
                    self.ids(span, "save", [verb.save])
                    self.verbs(span, verb.failed + verb.passed)

    def rules(self, span: Span) -> None:
        rules, magic = self._world.rules, self._world.rules.magic
        conditions = [rules.exploring.fatigue, rules.encounters.exhaustion, magic.turning.condition]
        self.ids(span, "condition", [*conditions, *rules.deprivation.hardships])
        self.ids(span, "class", [*rules.creation.marching_order, *rules.adventurers.arms])
        self.ids(span, "class", [tradition.spell_list for tradition in magic.traditions])
        self.ids(span, "place in the marching order for", self._world.classes)
        self.ids(span, "class", rules.creation.recruits)
        self.ids(span, "item", chain(*rules.adventurers.arms.values()))
        self.ids(span, "treasure type", rules.adventurers.treasure)
        self.ids(
            span, "spell", chain([each.spell for each in rules.temple], *(each.usual for each in magic.traditions))
        )
        self.ids(span, "random table", chain(*(each.scroll_tables for each in magic.traditions)))
        self.ids(span, "tradition", chain(*(kind.users for kind in magic.item_kinds.values())))
        self.ids(span, "kind of magic item", dict.fromkeys(item.kind for item in self._world.magic_items.values()))
        self.verbs(span, magic.mixing)
