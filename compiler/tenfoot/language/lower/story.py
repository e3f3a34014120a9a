"""Lowers conditions and consequences, and gathers the triggers that other parts of an adventure are lowered to."""

import re
from collections.abc import Callable, Sequence
from keyword import iskeyword
from typing import Any

from tenfoot.language.lower.adventure_map import AdventureMap
from tenfoot.language.lower.coordinate_map import ensure_list
from tenfoot.language.lower.effects import lower_effects
from tenfoot.language.lower.events import PLACES, EventLowerer
from tenfoot.language.lower.forms import form_of
from tenfoot.language.lower.layout import LevelLayout
from tenfoot.language.lower.wearing import lower_wearing
from tenfoot.language.phrases import monsters, treasure
from tenfoot.language.schema import story as source
from tenfoot.language.schema.coordinates import Position
from tenfoot.language.scope import Scope
from tenfoot.syntax.models import Model
from tenfoot.syntax.names import slug
from tenfoot.syntax.nodes import Node
from tenfoot_engine.model import story
from tenfoot_engine.model.builtin_flags import BuiltinFlagKind
from tenfoot_engine.model.dungeon import KeyedNpcParty
from tenfoot_engine.model.geometry import Location
from tenfoot_engine.model.story import Consequence, EventPattern, Requirement, Trigger, TriggerOrigin
from tenfoot_engine.model.verbs import RunScript, flatten_verbs

_CONSEQUENCES = {name: form.options for name, form in source.CONSEQUENCE_FORMS.items()}
_NO_REQUIREMENT = story.AllOf(())  # stands for one that has been reported, so that the rest can still be checked
_CONDITION_FLAGS: dict[str, BuiltinFlagKind] = {"alive": "dead", "with": "with", "knows": "lore", "deed": "deed"}
_BETWEEN_ROOMS = ("send", "plunder")
_FEET = re.compile(r"([0-9]{1,4}) ?(?:feet|foot|ft\.?|['’])?", re.IGNORECASE)


class StoryLowerer:
    """`embedded` has the consequences that were written among effects, each with its place."""

    def __init__(
        self, scope: Scope, adventure_map: AdventureMap, embedded: dict[str, tuple[source.Consequence, Node]]
    ) -> None:
        self._scope = scope
        self._embedded = embedded
        self.adventure_map = adventure_map
        self.events = EventLowerer(scope, adventure_map)
        self.triggers: list[Trigger] = []
        self.resolve_terrain_kind: Callable[[str, Node], str] = lambda name, _: name

    def add_trigger(
        self, trigger_id: str, when: EventPattern, do: tuple[Consequence, ...], origin: TriggerOrigin, at: Node
    ) -> None:
        """For what a feature, riddle, terrain or effect does."""
        if do:
            self.triggers.append(
                self._scope.record_origin(Trigger(trigger_id, when, do, None, True, origin=origin), at)
            )

    def add_embedded_triggers(self) -> None:
        """For the consequences that traps, items and monsters have among their effects. Call this last."""
        while self._embedded:
            script_id = min(self._embedded, key=len)  # an outer one takes those within it
            at = self._embedded[script_id][1]
            self.add_trigger(script_id, EventPattern("invoked", (script_id,)), self._script(script_id).do, "effect", at)

    def place(self, written: str | Position, at: Node, here: LevelLayout | None, *kinds: str) -> str | Location | None:
        if isinstance(written, Position):
            return self.adventure_map.resolve_position(written, at, here)
        return written if self._scope.resolve_kind(written, at, *kinds) else None

    def requirement(self, condition: source.Condition, at: Node) -> Requirement:
        form = form_of(self._scope, condition, at, source.CONDITION_FORMS)
        if form is None:
            return _NO_REQUIREMENT
        return self._scope.record_origin(self._requirement(form, condition, at), at / form)

    def optional_requirement(self, condition: source.Condition | None, at: Node) -> Requirement | None:
        return None if condition is None else self.requirement(condition, at)

    def free_requirement(self, condition: source.Condition | None, at: Node, what: str) -> Requirement | None:
        """One that is tested too often to consume anything."""
        requirement = self.optional_requirement(condition, at)
        if any(isinstance(leaf, story.Has) and leaf.consume for leaf, _ in story.leaves(requirement)):
            remedy = "have a trigger take the price and set a flag, and test that flag here"
            self._scope.error("bad-value", at, f"{what} cannot consume anything", remedy)
        return requirement

    def consequences(self, written: list[source.Consequence], at: Node) -> tuple[Consequence, ...]:
        return tuple(each for index, entry in enumerate(written) for each in self._entry(entry, at / index))

    def _requirement(self, form: str, condition: source.Condition, at: Node) -> Requirement:
        scope, world, node = self._scope, self._scope.world, at / form
        written = _field(condition, form)
        match form:
            case "has":
                item_id, count = treasure.parse_has_condition(scope, written, node)
                return story.Has(item_id, count * condition.count, condition.consume, each=condition.each)
            case "wearing":
                return lower_wearing(scope, condition, at)
            case "weight":
                if condition.on is not None:
                    scope.resolve_kind(condition.on, at / "on", "feature")
                elif not at.dropped:
                    scope.error(
                        "missing-field", node, "this does not say where the weight lies", "add `on:` and a feature"
                    )
                return story.Weighted(condition.on or "", written)
            case "flag":
                return self._flag_test(scope.note_use("flag", written, node), condition, at)
            case "effect":
                return story.UnderEffect(scope.resolve_condition(written, node))
            case "quest":
                scope.resolve_kind(written, node, "quest")
                return story.QuestIs(written, self.events.quest_state(condition.is_, at / "is"))
            case "class" | "alignment":
                known = world.classes if form == "class" else world.rules.creation.alignments
                return story.HasMember(form, scope.resolve_choice(form, slug(written), node, list(known)))
            case "speaks":
                return story.HasMember(form, scope.resolve_language(written, node))
            case "alive" | "with" | "knows" | "deed":
                return story.FlagIs(self.events.builtin_flag(_CONDITION_FLAGS[form], written, node), form != "alive")
            case "asked":
                return story.FlagIs(self.events.topic_flag(written, condition.of, at), True)
            case "standing":
                if condition.at_least is None and condition.at_most is None and not at.dropped:
                    scope.error("missing-field", node, "this does not say what standing", "add `at_least` or `at_most`")
                return self._flag_test(self.events.builtin_flag("standing", written, node), condition, at)
            case "in":
                scope.resolve_kind(written, node, *PLACES)
                return story.InPlace(written)
            case "cleared":
                scope.resolve_kind(written, node, "room")
                return story.Cleared(written)
            case "not":
                return story.Not(self.requirement(written, node))
        parts = tuple(self.requirement(part, node / n) for n, part in enumerate(written))
        return story.AllOf(parts) if form == "all" else story.AnyOf(parts)

    def _flag_test(self, flag: str, condition: source.Condition, at: Node) -> Requirement:
        least, most = condition.at_least, condition.at_most
        if least is None and most is None:
            return story.FlagIs(flag, True if condition.is_ is None else condition.is_)
        if condition.is_ is not None:
            self._scope.error("bad-value", at / "is", "`is` cannot go with `at_least` or `at_most`", "keep one")
        elif least is not None and most is not None and least > most:
            self._scope.error("bad-value", at / "at_most", "no number is within these limits", "swap them")
        return story.FlagWithin(flag, least, most)

    def _entry(self, written: source.Consequence, at: Node) -> list[Consequence]:
        name = form_of(self._scope, written, at, _CONSEQUENCES)
        if name is None:
            return []
        form, node = source.CONSEQUENCE_FORMS[name], at / name
        values = self._values(form.value, _field(written, name), node)
        options = [self._option(name, option, written, at) for option in form.options]
        if written.in_ is not None and (
            written.distance is not None or any(isinstance(e, KeyedNpcParty) for e in values)
        ):
            remedy = "remove `in`, or name monsters and no `distance`"
            self._scope.error("bad-value", at / "in", "only monsters can wait in a room, at no set distance", remedy)
        return [self._scope.record_origin(form.build(value, *options), node) for value in values if value is not None]

    def _option(self, form: str, option: str, written: source.Consequence, at: Node) -> object:
        scope, value, node = self._scope, _field(written, option), at / option
        if option == "becomes" or (form in _BETWEEN_ROOMS and option == "to"):
            if value is None or option not in written.written:
                if not at.dropped:
                    scope.error("missing-field", at, f"`{form}` has no `{option}`", f"add `{option}:` to it")
                return ""
            if option == "becomes":
                return self.resolve_terrain_kind(value, node)
        if value is not None and (option == "in" or form in _BETWEEN_ROOMS):
            scope.resolve_kind(str(value), node, "room")
            return str(value)
        if value is not None and option == "for":
            return scope.parse_duration(value, node)
        return self.consequences(value, node) if isinstance(value, list) else value

    def _values(self, kind: source.ValueKind, written: Any, at: Node) -> Sequence[object]:
        """A phrase may list several. None stands for one that has been reported."""
        scope = self._scope
        match kind:
            case "plain":
                return [written]
            case "flag":
                return [scope.note_use("flag", written, at)]
            case "text":
                return [written.strip()]
            case "items":
                entries = enumerate(ensure_list(written))
                return [gift for index, text in entries for gift in treasure.parse_gifts(scope, text, at / index)]
            case "item":
                return [treasure.parse_has_condition(scope, written, at)]
            case "coins":
                return treasure.parse_coins(scope, written, at)
            case "monsters":
                return self._one_group(written, at)
            case "door" | "room" | "terrain" | "ending" | "lore" | "faction" | "person":
                scope.resolve_kind(written, at, kind)
                return [written]
            case "allies":
                groups = self._one_group(written, at)
                if any(isinstance(each, KeyedNpcParty) for each in groups):
                    scope.error("bad-value", at, "an NPC party cannot be allies", "make them `people`, who can `join`")
                    return []
                return groups
            case "trap":
                return [self.events.resolve_trap(written, at)]
            case "place":
                return [self.place(written, at, None, "room", "town")]
            case "duration":
                return [scope.parse_duration(written, at)]
            case "feet":
                return [self._feet(str(written), at)]
            case "condition":
                return [self.requirement(written, at)]
            case "chance":
                return [scope.parse_chance(written, at)]
            case "attribute":
                names = {
                    name.lower(): each.id for each in scope.world.attributes.values() for name in (each.id, each.name)
                }
                return [scope.resolve_choice("ability", written, at, names)]
            case "effect":
                scripts = [each.script for each in flatten_verbs([written]) if isinstance(each, RunScript)]
                return [(lower_effects(scope, written, at), tuple(map(self._script, scripts)))]

    def _script(self, script_id: str) -> story.EmbeddedScript:
        return story.EmbeddedScript(script_id, tuple(self._entry(*self._embedded.pop(script_id))))

    def _feet(self, text: str, at: Node) -> int | None:
        found = _FEET.fullmatch(text.strip())
        if not found:
            self._scope.error("bad-value", at, "this must be a distance of up to 9999 feet", "such as `60 feet`")
        return int(found[1]) if found else None

    def _one_group(self, text: str, at: Node) -> Sequence[object]:
        errors = len(self._scope.findings)
        found = monsters.parse_encounter(self._scope, text, at)
        if len(found) > 1 or (not found and len(self._scope.findings) == errors):
            remedy = "write it like `3 goblins`; those of a second `spawn` come when the first are dealt with"
            self._scope.error("bad-value", at, "this brings one kind of monster", remedy)
        return [*found.parties, *found.bands][:1]


def _field(written: Model, name: str) -> Any:
    return getattr(written, f"{name}_" if iskeyword(name) else name)
