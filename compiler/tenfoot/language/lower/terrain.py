"""Lowers kinds of terrain: the rules' own, and an author's."""

from dataclasses import replace

from tenfoot.language.lower.story import StoryLowerer
from tenfoot.language.schema import places as source
from tenfoot.language.schema.story import Consequence as WrittenConsequence
from tenfoot.language.scope import Scope
from tenfoot.prose import title_from_id
from tenfoot.syntax.findings import NO_SPAN
from tenfoot.syntax.names import slug
from tenfoot.syntax.nodes import Node
from tenfoot_engine.model.dungeon import FLOOR, Gate, TerrainKind
from tenfoot_engine.model.rules import TerrainRule
from tenfoot_engine.model.story import (
    AnyOf,
    ApplyEffect,
    Consequence,
    EventKind,
    EventPattern,
    Journal,
    RolledBranch,
    UnderEffect,
    flatten,
)
from tenfoot_engine.model.verbs import AttractMonster, Summon

_OWN_FIELDS = {"cost", "requires", "refusal", "blocks_sight", "on_enter", "each_turn", "each_round"}
_EVENTS: dict[str, EventKind] = {"on_enter": "stepped_into", "each_turn": "stayed_in", "each_round": "fought_in"}
_Scripts = dict[str, tuple[Consequence, ...]]  # by field


class TerrainKinds:
    """The Module gets each kind that it uses, with a trigger for each thing that it does."""

    def __init__(self, scope: Scope, story: StoryLowerer, written: dict[str, source.TerrainKind], at: Node) -> None:
        self._scope, self._story = scope, story
        self._rules = {each.id: each for each in scope.world.rules.terrain}
        self._written: dict[str, tuple[source.TerrainKind, Node]] = {
            key: (each, at / key) for key, each in written.items()
        }
        for layout in (layout for levels in story.adventure_map.layouts.values() for layout in levels.values()):
            for key, each in layout.level.terrain.items():
                if each.written.keys() & _OWN_FIELDS:
                    self._add_own(key, each, layout.at / "terrain")
        for key in written.keys() & self._rules.keys():
            scope.findings.error("duplicate-key", at.key_span(key), f"the rules already have `{key}`", "rename it")
        self._scripts: dict[str, _Scripts] = {}
        self._begun: set[str] = set()
        self.kinds: dict[str, TerrainKind] = {}

    def lower_all_written(self) -> None:
        for key, (_, at) in self._written.items():
            self.resolve(key, at)
        if self.kinds and FLOOR in self._rules:  # so that a referee can clear any terrain away
            self.resolve(FLOOR, Node("", NO_SPAN))

    def kind_of(self, terrain_id: str, terrain: source.Terrain, at: Node) -> str:
        own = terrain.written.keys() & _OWN_FIELDS
        return self.resolve(terrain_id, at) if own else self.resolve(terrain.kind, at / "kind")

    def drawn_as(self, kind_id: str) -> str:
        """One of the author's own that is based on floor has no symbol of its own."""
        like = self.kinds[kind_id].like if kind_id in self.kinds else ""
        return "" if like == FLOOR and kind_id != FLOOR else like

    def resolve(self, name: str, at: Node) -> str:
        names = {slug(each.name): key for key, each in self._rules.items()} | {key: key for key in self._rules}
        key = name if name in self._written else names.get(slug(name))
        if key is None:
            return self._scope.resolve_choice("kind of terrain", name, at, [*self._written, *self._rules])
        self._scope.note_use("kind of terrain", key, at, name)
        if key not in self._begun:
            self._begun.add(key)
            kind, scripts = self._lower_own(key) if key in self._written else self._lower_rule(self._rules[key])
            self.kinds[key], self._scripts[key] = kind, scripts
            place = self._written[key][1] if key in self._written else at
            for name, does in scripts.items():
                self._story.add_trigger(f"{key}/{name}", EventPattern(_EVENTS[name], (key,)), does, "terrain", place)
        return key

    def _add_own(self, key: str, terrain: source.Terrain, owner: Node) -> None:
        if key in self._written or key in self._rules:
            message = f"`{key}` is already a kind of terrain, and this changes it"
            self._scope.findings.error("duplicate-key", owner.key_span(key), message, "give this one another id")
        else:
            self._written[key] = terrain, owner / key

    def _lower_rule(self, rule: TerrainRule) -> tuple[TerrainKind, _Scripts]:
        world, gate = self._scope.world, None
        if rule.crossed_under is not None:
            gate = Gate(
                AnyOf(tuple(UnderEffect(each) for each in rule.crossed_under if each in world.conditions)),
                refusal=rule.refusal,
            )
        verbs = {"on_enter": rule.on_enter, "each_turn": rule.each_turn}
        scripts: _Scripts = {name: tuple(ApplyEffect(verb, "each") for verb in each) for name, each in verbs.items()}
        return TerrainKind(rule.id, rule.name, rule.cost, gate, rule.blocks_sight, rule.id), scripts

    def _lower_own(self, key: str) -> tuple[TerrainKind, _Scripts]:
        (written, at), story = self._written[key], self._story
        base_id = self.resolve(written.kind, at / "kind")
        if base_id in self._begun and base_id not in self.kinds:
            self._scope.error("circular", at / "kind", f"`{key}` is based on itself", "name another `kind`")
        base, scripts = self.kinds.get(base_id, TerrainKind(key, key)), self._scripts.get(base_id, {})
        requires = story.free_requirement(written.requires, at / "requires", "terrain")
        gate = base.gate if requires is None else self._scope.record_origin(Gate(requires), at)
        if gate is None:
            self._scope.warn_no_effect(at, ("refusal",), "`requires`")
        elif written.refusal:
            gate = self._scope.record_origin(replace(gate, refusal=written.refusal.strip()), at)
        opaque = base.blocks_sight if written.blocks_sight is None else written.blocks_sight
        kind = TerrainKind(key, written.name or title_from_id(key), written.cost or base.cost, gate, opaque, base.like)
        if not isinstance(written, source.Terrain):  # which has the description itself
            kind = replace(kind, description=written.description.strip())
        self.kinds[key] = kind  # its consequences may name it
        own = {
            name: story.consequences([*map(_for_everyone, getattr(written, name))], at / name)
            for name in _EVENTS
            if name in written.written
        }
        # The solver does not count rounds, so nothing that the story depends on may happen in them.
        if not all(
            isinstance(each, ApplyEffect | RolledBranch | Journal) for each in flatten(own.get("each_round", ()))
        ):
            message, remedy = "only effects, checks and `journal` can happen each round", "use a trigger on `battle`"
            self._scope.error("bad-value", at / "each_round", message, remedy)
        return kind, scripts | own


def _for_everyone(written: WrittenConsequence) -> WrittenConsequence:
    effect = written.effect
    personal = written.check is not None or not (effect is None or isinstance(effect, Summon | AttractMonster))
    return written.changed(who="each") if personal and written.who is None else written
