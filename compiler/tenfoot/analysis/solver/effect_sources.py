"""What can put the party under an effect: its own spells, an item, a trap, a monster, or the rules themselves."""

from collections.abc import Iterator, Mapping
from dataclasses import fields, is_dataclass
from functools import cache, cached_property

from tenfoot.analysis.solver.best_case import BestCase
from tenfoot_engine.model.dice import Dice
from tenfoot_engine.model.items import Enchantment, LightSource
from tenfoot_engine.model.module import Module
from tenfoot_engine.model.targeting import Use
from tenfoot_engine.model.verbs import Charm, Inflict, RunScript
from tenfoot_engine.model.world import World
from tenfoot_engine.rules.spell_lists import SpellIndex, slot_count


class EffectSources:
    def __init__(self, world: World, module: Module, best_case: BestCase, party_level: int) -> None:
        self._world, self._best_case, self._level = world, best_case, party_level
        self._conditions = world.conditions | {each.id: each for each in module.conditions}
        self._caused: dict[int, frozenset[str]] = {}

    @cached_property
    def always(self) -> frozenset[str]:
        """Those that come of going without rest or food, and those of any spell that a member could cast."""
        world, rules = self._world, self._world.rules
        effects = {rules.exploring.fatigue, rules.encounters.exhaustion, *rules.deprivation.hardships}
        return frozenset(effects.union(*(self.caused_by(world.spells[each]) for each in self.spells)))

    @cached_property
    def spells(self) -> list[str]:
        """Those that a member could cast."""
        world, found = self._world, {}
        for class_id, tradition in SpellIndex(world).traditions.items():
            slots = world.classes[class_id].levels[: self._level][-1].spell_slots
            for spell in world.spells.values():
                if spell.spell_list == tradition.spell_list and slot_count(slots, spell.level):
                    found[spell.id] = True
        return list(found)

    def items(self, effect: str) -> list[str]:
        """None are needed for an effect that can always be had."""
        return [] if effect in self.always else self._items.get(effect, [])

    def monsters(self, effect: str) -> list[str]:
        return [] if effect in self.always else self._monsters.get(effect, [])

    @cached_property
    def _items(self) -> dict[str, list[str]]:
        return self._by_effect(self._best_case.equipment | self._best_case.magic)

    @cached_property
    def _monsters(self) -> dict[str, list[str]]:
        return self._by_effect(self._best_case.monsters)

    def _by_effect(self, catalog: Mapping[str, object]) -> dict[str, list[str]]:
        found: dict[str, list[str]] = {}
        for entry_id, entry in catalog.items():
            for effect in self.caused_by(entry):
                found.setdefault(effect, []).append(entry_id)
        return found

    def caused_by(self, record: object) -> frozenset[str]:
        """Every condition that a spell, an item, a monster or a trap can inflict, directly or through another."""
        if id(record) not in self._caused:
            effects, seen, waiting = set[str](), {id(record)}, [record]
            for each in waiting:
                for part in self._parts(each):
                    if isinstance(part, str):
                        effects.add(part)
                        part = self._conditions.get(part)
                    if id(part) not in seen:
                        seen.add(id(part))
                        waiting.append(part)
            self._caused[id(record)] = frozenset(effects)
        return self._caused[id(record)]

    def _parts(self, value: object) -> Iterator[object]:
        """The records within a record, and the ids of the conditions that it inflicts."""
        spells = self._world.spells
        match value:
            case Inflict(inflict=effect) | LightSource(condition=effect) | Charm(sway=effect):
                yield effect
            case Use(spell=str(spell)):
                yield spells[spell]
            case Enchantment(inscribed=inscribed, spells=count) if inscribed or count:
                yield from map(spells.get, inscribed or spells)
        yield from _children(value)


def scripts_within(record: object) -> list[str]:
    """The ids of the consequences that an author has written among its effects."""
    if isinstance(record, RunScript):
        return [record.script]
    return [script for part in _children(record) for script in scripts_within(part)]


def _children(value: object) -> Iterator[object]:
    kind: type = type(value)
    for part in value if isinstance(value, tuple) else [getattr(value, name) for name in _field_names(kind)]:
        if part and not isinstance(part, str | int | dict | Dice):
            yield part


@cache
def _field_names(kind: type) -> list[str]:
    return [each.name for each in fields(kind)] if is_dataclass(kind) else []
