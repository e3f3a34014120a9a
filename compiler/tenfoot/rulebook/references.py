"""Checks that the ids which overrides mention exist, since the engine takes them on trust."""

from collections.abc import Iterable
from itertools import chain

from tenfoot.diagnostics.findings import Findings, Span
from tenfoot.reading.names import did_you_mean
from tenfoot.reading.nodes import Node
from tenfoot.rulebook.linking import known_ids, linked
from tenfoot.rulebook.overrides import Overrides
from tenfoot_engine.content.world import World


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
    if overrides.rules:
        check.rules(overrides.rules.span)


class _Checker:
    def __init__(self, world: World, findings: Findings) -> None:
        self._world, self._findings, rules = world, findings, world.rules
        self._known = known_ids(world) | {
            "kind of magic item": list(rules.magic.item_kinds),
            "place in the marching order for": list(rules.creation.marching_order),
            "random table": list(world.random_tables),
            "treasure type": list(world.treasure_types),
        }

    def ids(self, span: Span, noun: str, ids: Iterable[str]) -> None:
        for unknown in (each for each in ids if each not in self._known[noun]):
            remedy = did_you_mean(unknown, self._known[noun]) or "correct the override"
            self._findings.error("unknown-reference", span, f"there is no {noun} `{unknown}`", remedy)

    def effects(self, span: Span, record: object) -> None:
        def find(noun: str, name: str, _: Node) -> str:
            self.ids(span, noun, [name])
            return name

        linked(record, Node("", span), find, self._findings)

    def rules(self, span: Span) -> None:
        rules, magic = self._world.rules, self._world.rules.magic
        conditions = [rules.exploring.fatigue, rules.encounters.exhaustion, magic.turning.condition]
        conditions += [magic.bond, magic.thrall, magic.swords.mastery]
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
        self.ids(span, "tag", [*filter(None, magic.swords.purposes), *rules.exploring.mindless])
        self.ids(span, "attribute", magic.swords.will)
        self.ids(span, "kind of valuable", [rules.exploring.precious_stones])
        self.effects(span, (magic.mixing, *(temper.on_hit for temper in magic.swords.tempers)))
