"""Lowers events, and the actions that a `before` trigger stops."""

from dataclasses import replace
from typing import cast, get_args

from tenfoot.language.lower.adventure_map import AdventureMap
from tenfoot.language.lower.forms import form_of
from tenfoot.language.schema import story as source
from tenfoot.language.scope import Scope
from tenfoot.syntax.names import did_you_mean
from tenfoot.syntax.nodes import Node
from tenfoot_engine.model.builtin_flags import BuiltinFlagKind, builtin_flag
from tenfoot_engine.model.people import topic_key
from tenfoot_engine.model.story import ANYTHING, ActionKind, EventKind, EventPattern, Interception, QuestState, Timer

NO_EVENT = EventPattern("used", ())  # stands for one that has been reported, so that the rest can still be checked
_LEFT_BY_CHOICE = ("room", "dungeon", "town")
PLACES = (*_LEFT_BY_CHOICE, "route", "wilderness")
_ANY = "any"
_EVENT_FLAGS: dict[str, BuiltinFlagKind] = {"died": "dead", "joined": "with", "learned": "lore", "deed": "deed"}


class EventLowerer:
    def __init__(self, scope: Scope, adventure_map: AdventureMap) -> None:
        self._scope = scope
        self._map = adventure_map

    def pattern(self, event: source.Event, at: Node) -> EventPattern:
        form = form_of(self._scope, event, at, source.EVENT_FORMS)
        if form is None:
            return NO_EVENT
        if event.in_ is not None:
            self._scope.resolve_kind(event.in_, at / "in", *PLACES)
        return self._scope.record_origin(replace(self._pattern(form, event, at), within=event.in_), at / form)

    def interception(self, before: source.Before, at: Node, block: str) -> Interception | None:
        scope, action = self._scope, form_of(self._scope, before, at, source.BEFORE_FORMS)
        if action is None:
            return None
        name, node = getattr(before, action), at / action
        if name.lower() == _ANY:
            name = ANYTHING
        elif action == "cast":
            name = scope.resolve_spell(name, node)
        elif action in ("open", "leave"):
            scope.resolve_kind(name, node, *(_LEFT_BY_CHOICE if action == "leave" else ("door",)))
        else:
            kinds = ("feature", "room") if action == "take" else ("feature",)
            if scope.is_declared(name, *kinds) or not scope.has_item(name):
                scope.resolve_kind(name, node, *kinds)
            else:
                name = scope.resolve_item(name, node)
        return scope.record_origin(Interception(cast(ActionKind, action), name, block), node)

    def quest_state(self, written: object, at: Node) -> QuestState:
        states: dict[str, QuestState] = {state: state for state in get_args(QuestState)}
        state = self._scope.resolve_choice("quest state", "completed" if written is None else str(written), at, states)
        return states.get(state, "completed")

    def builtin_flag(self, kind: BuiltinFlagKind, name: str, at: Node) -> str:
        self._scope.resolve_kind(name, at, {"lore": "lore", "deed": "deed", "standing": "faction"}.get(kind, "person"))
        return builtin_flag(kind, name)

    def resolve_trap(self, name: str, at: Node) -> str:
        if self._scope.resolve_kind(name, at, "trap", "room", "door", "feature") and not self._map.has_trap(name):
            self._scope.error("bad-value", at, f"`{name}` has no trap", "give it a `trap`")
        return name

    def resolve_speaker(self, name: str, at: Node) -> bool:
        """A person, or a room whose monsters have topics."""
        kind = "room" if name in self._scope.topic_ids and not self._scope.is_declared(name, "person") else "person"
        return bool(self._scope.resolve_kind(name, at, kind))

    def topic_flag(self, topic_id: str, speaker: str | None, at: Node) -> str:
        """`of` may be left out if only one person has such a topic."""
        scope, node = self._scope, at / "asked"
        if speaker is None:
            owners = [key for key, ids in scope.topic_ids.items() if topic_id in ids]
            if len(owners) != 1 and not at.dropped:
                scope.error("missing-field", node, f"this does not say whose topic `{topic_id}` is", "add `of:` to it")
            speaker = next(iter(owners), "")
        elif self.resolve_speaker(speaker, at / "of") and topic_id not in (ids := scope.topic_ids[speaker]):
            remedy = did_you_mean(topic_id, ids) or "use the id of one that is listed under their `topics:`"
            scope.error("unknown-reference", node, f"`{speaker}` has no topic `{topic_id}`", remedy)
        if topic_id not in scope.topic_ids.get(speaker, ()):
            known = scope.topic_ids.get(speaker) or [each for ids in scope.topic_ids.values() for each in ids]
            scope.note_unknown(topic_id, "topic", known)
        return builtin_flag("asked", topic_key(speaker, scope.note_use(f"topic/{speaker}", topic_id, node)))

    def _pattern(self, form: str, event: source.Event, at: Node) -> EventPattern:
        scope, name, node = self._scope, getattr(event, form), at / form
        match form:
            case "entered" if event.level is not None:
                if scope.resolve_kind(name, node, "dungeon"):
                    self._map.resolve_level(name, event.level, at / "level")
                return EventPattern("entered_level", (name,), event.level)
            case "acquired":
                return EventPattern("acquired", (scope.resolve_item(name, node),))
            case "defeated":
                return EventPattern("defeated", scope.resolve_monster(name, node))
            case "cast":
                return EventPattern("cast", (ANYTHING if name.lower() == _ANY else scope.resolve_spell(name, node),))
            case "flag":
                return EventPattern("flag", (scope.note_use("flag", name, node),), event.is_, event.at_least)
            case "after" | "every":
                return self._timer(name, event, at, repeats=form == "every")
            case "quest":
                scope.resolve_kind(name, node, "quest")
                state = self.quest_state(event.is_, at / "is")
                if state == "inactive":
                    scope.error(
                        "bad-value", at / "is", "no quest becomes inactive", "use `active`, `completed` or `failed`"
                    )
                return EventPattern("quest", (name,), state)
            case "talked":
                self.resolve_speaker(name, node)
            case "asked":
                return EventPattern("flag", (self.topic_flag(name, event.of, at),), True)
            case "standing":
                return EventPattern("flag", (self.builtin_flag("standing", name, node),), at_least=event.at_least)
            case "died" | "joined" | "learned" | "deed":
                return EventPattern("flag", (self.builtin_flag(_EVENT_FLAGS[form], name, node),), True)
            case "entered" | "left":
                scope.resolve_kind(name, node, *PLACES)
            case "cleared":
                scope.resolve_kind(name, node, "room")
            case "opened" | "closed":
                scope.resolve_kind(name, node, "door")
            case "sprung":
                self.resolve_trap(name, node)
            case "used":
                if scope.resolve_kind(name, node, "feature") and self._map.is_trick(name):
                    scope.error("bad-value", node, f"`{name}` is a trick, which cannot be used", "remove its `trick`")
        return EventPattern(cast(EventKind, form), (name,))

    def _timer(self, text: str, event: source.Event, at: Node, *, repeats: bool) -> EventPattern:
        scope, word = self._scope, "every" if repeats else "after"
        delay = scope.parse_duration(text, at / word)
        if delay is None:
            return NO_EVENT
        shortest = delay.amount.lowest / (scope.world.rules.time.rounds_in_turn if delay.unit == "round" else 1)
        if repeats and shortest < 1:
            scope.error("bad-value", at / word, "a timer can repeat at most once a turn", "write `1 turn` or more")
        since = None if event.since is None else self.pattern(event.since, at / "since")
        # The id says what the timer is, so that a save can find it after an edit.
        timer_id = f"{word} {delay}" + (f" since {_identity(since)}" if since else "")
        return EventPattern("time", (timer_id,), timer=Timer(delay, repeats, since))


def _identity(pattern: EventPattern) -> str:
    parts = (pattern.kind, *pattern.subjects, pattern.detail, pattern.at_least, pattern.within)
    return " ".join(str(part) for part in parts if part is not None)
