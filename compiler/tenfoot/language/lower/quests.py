"""Lowers triggers, quests, endings and flags."""

from tenfoot.language.lower.events import NO_EVENT, PLACES
from tenfoot.language.lower.story import StoryLowerer
from tenfoot.language.schema import story as source
from tenfoot.language.scope import Scope
from tenfoot.prose import title_from_id
from tenfoot.syntax.findings import Span
from tenfoot.syntax.names import quoted_list
from tenfoot.syntax.nodes import Node
from tenfoot_engine.model.story import (
    AllOf,
    EndGame,
    Ending,
    EventPattern,
    Flag,
    InPlace,
    Objective,
    Quest,
    Requirement,
    Stage,
    Trigger,
)


class QuestAndTriggerBuilder:
    def __init__(self, scope: Scope, story: StoryLowerer) -> None:
        self._scope = scope
        self._story = story

    def build_trigger(self, trigger_id: str, trigger: source.Trigger, owner: Node) -> Trigger:
        story, at = self._story, owner / trigger_id
        self._check_fields(trigger, owner, trigger_id)
        if trigger.before is None:
            when, before = story.events.pattern(trigger.when, at / "when") if trigger.when else NO_EVENT, None
            provided = story.optional_requirement(trigger.if_, at / "if")
        else:
            when = self._scope.record_origin(EventPattern("replaced", (trigger_id,)), at / "before")
            before = story.events.interception(trigger.before, at / "before", trigger.block.strip())
            provided = self._before_condition(trigger, trigger.before, at)
        repeats = before is not None or (when.timer is not None and when.timer.repeats)
        lowered = Trigger(
            id=trigger_id,
            when=when,
            do=story.consequences(trigger.do, at / "do") + story.consequences(trigger.instead, at / "instead"),
            provided=provided,
            repeat=repeats if trigger.repeat is None else trigger.repeat,
            before=before,
            name=trigger.name.strip(),
            refusal=trigger.refusal.strip(),
            notes=trigger.notes.strip(),
        )
        return self._scope.record_entry_origin(lowered, owner, trigger_id)

    def _check_fields(self, trigger: source.Trigger, owner: Node, trigger_id: str) -> None:
        findings, at = self._scope.findings, owner / trigger_id
        given = trigger.written.keys()
        kind, needed, stray = ("when", ["do"], ["block", "instead"])
        if "before" in given:
            kind, needed, stray = ("before", ["block", "instead"], ["when", "do", "refusal"])
        elif trigger.if_ is None:
            self._scope.warn_no_effect(at, ("refusal",), "`if`")
        for name in (name for name in stray if name in given):
            remedy = "use `when` with `do`, or `before` with `block` or `instead`"
            findings.error("unknown-field", at.key_span(name), f"`{name}` does not go with `{kind}`", remedy)
        for names in ([kind], needed) if not at.dropped and given.isdisjoint(stray) else ():
            if given.isdisjoint(names):
                message = f"`{trigger_id}` has no {quoted_list(names, 'or')}"
                findings.error("missing-field", owner.key_span(trigger_id), message, f"add `{names[0]}:` to it")
        if trigger.block and ("instead" in given or trigger.repeat is False):
            remedy = "for anything more, leave out `block`, and put its words in a `journal` under `instead`"
            findings.error("bad-value", at.key_span("block"), "`block` only refuses the action, every time", remedy)

    def _before_condition(self, trigger: source.Trigger, before: source.Before, at: Node) -> Requirement | None:
        story, scope = self._story, self._scope
        if trigger.block:
            provided = story.free_requirement(trigger.if_, at / "if", "a trigger that blocks")
        else:
            provided = story.optional_requirement(trigger.if_, at / "if")
        if before.in_ is None:
            return provided
        scope.resolve_kind(before.in_, at / "before" / "in", *PLACES)
        place = scope.record_origin(InPlace(before.in_), at / "before" / "in")
        return place if provided is None else scope.record_origin(AllOf((place, provided)), at / "if")

    def build_ending(self, ending_id: str, ending: source.Ending, owner: Node) -> tuple[Ending, list[Trigger]]:
        """With the trigger that brings it about, if it has an event of its own."""
        scope, at, name = self._scope, owner / ending_id, ending.name or title_from_id(ending_id)
        lowered = scope.record_entry_origin(
            Ending(ending_id, name, ending.outcome, ending.text.strip()), owner, ending_id
        )
        if ending.when is None:
            scope.warn_no_effect(at, ("if",), "`when`")
            return lowered, []
        when, provided = (
            self._story.events.pattern(ending.when, at / "when"),
            self._story.optional_requirement(ending.if_, at / "if"),
        )
        end = scope.record_entry_origin(EndGame(ending_id), owner, ending_id)
        trigger = Trigger(f"{ending_id}/ending", when, (end,), provided, name=name, origin="ending")
        return lowered, [scope.record_entry_origin(trigger, owner, ending_id)]

    def build_flag(self, flag_id: str, flag: source.Flag, owner: Node) -> Flag:
        least, most, start = flag.min, flag.max, flag.start or 0
        limited = least is not None or most is not None
        if limited and not (
            type(start) is int and (least is None or least <= start) and (most is None or start <= most)
        ):
            message = f"`{flag_id}` starts at `{start}`, which is not a number within its limits"
            self._scope.findings.error("bad-value", owner.key_span(flag_id), message, "change `start`, `min` or `max`")
        return self._scope.record_entry_origin(
            Flag(flag_id, flag.name.strip(), flag.start, least, most), owner, flag_id
        )

    def build_quest(self, quest_id: str, quest: source.Quest, owner: Node) -> Quest:
        scope, story, at = self._scope, self._story, owner / quest_id
        if quest.starts is None:
            scope.warn_no_effect(at, ("if",), "`starts`")
        if quest.fails is None:
            scope.warn_no_effect(at, ("fails_if", "failure"), "`fails`")
        if quest.objectives and quest.stages:
            message, remedy = "a quest has `objectives` or `stages`, and not both", "move these into a stage"
            scope.findings.error("bad-value", at.key_span("objectives"), message, remedy)
        elif not (quest.objectives or quest.stages or at.has_dropped_entries()):
            remedy = "add `objectives:` or `stages:`"
            scope.findings.error("missing-field", owner.key_span(quest_id), f"`{quest_id}` asks for nothing", remedy)
        name, taken = quest.name or title_from_id(quest_id), dict[str, Span]()
        stages = []
        if quest.objectives:
            stages.append(Stage(quest_id, name, self._objectives(quest.objectives, at, taken), quest.completion))
        lowered = Quest(
            id=quest_id,
            name=name,
            stages=(*stages, *self._stages(quest, at / "stages", taken)),
            starts=story.events.pattern(quest.starts, at / "starts") if quest.starts else None,
            provided=story.optional_requirement(quest.if_, at / "if"),
            rewards=story.consequences(quest.rewards, at / "rewards"),
            wins=quest.wins,
            giver=quest.giver.strip(),
            offer=quest.offer.strip(),
            success=quest.success.strip(),
            notes=quest.notes.strip(),
            fails=story.events.pattern(quest.fails, at / "fails") if quest.fails else None,
            fails_provided=story.optional_requirement(quest.fails_if, at / "fails_if"),
            failure=quest.failure.strip(),
        )
        return scope.record_entry_origin(lowered, owner, quest_id)

    def _stages(self, quest: source.Quest, at: Node, taken: dict[str, Span]) -> list[Stage]:
        if isinstance(quest.stages, dict):
            written = [(key, stage, at / key) for key, stage in quest.stages.items()]
        else:
            written = [(f"stage_{index + 1}", stage, at / index) for index, stage in enumerate(quest.stages or ())]
        return [
            Stage(
                id=stage_id,
                name=stage.name or title_from_id(stage_id),
                objectives=self._objectives(stage.objectives, node, taken),
                completion=stage.completion or quest.completion,
                rewards=self._story.consequences(stage.rewards, node / "rewards"),
                offer=stage.offer.strip(),
            )
            for stage_id, stage, node in written
        ]

    def _objectives(
        self, written: dict[str, source.Objective], owner: Node, taken: dict[str, Span]
    ) -> tuple[Objective, ...]:
        findings, at = self._scope.findings, owner / "objectives"
        if all(each.optional for each in written.values()) and not at.dropped:
            remedy = "leave out `optional`; with `completion: any`, one objective is enough"
            message = "these are all optional, so nothing finishes them"
            findings.error("bad-value", owner.key_span("objectives"), message, remedy)
        for key in written:
            if key in taken:
                message = (
                    f"`{key}` is already the id of the objective on {taken[key].describe_relative_to(at.key_span(key))}"
                )
                findings.error("duplicate-key", at.key_span(key), message, "rename one")
            taken[key] = at.key_span(key)
        return tuple(
            self._scope.record_entry_origin(self._objective(key, written[key], at / key), at, key) for key in written
        )

    def _objective(self, objective_id: str, objective: source.Objective, at: Node) -> Objective:
        story = self._story
        if objective.reveal is None:
            self._scope.warn_no_effect(at, ("reveal_if",), "`reveal`")
        return Objective(
            id=objective_id,
            name=objective.name or title_from_id(objective_id),
            when=story.events.pattern(objective.when, at / "when"),
            provided=story.optional_requirement(objective.if_, at / "if"),
            count=objective.count,
            optional=objective.optional,
            hidden=objective.hidden or objective.reveal is not None,
            reveal=story.events.pattern(objective.reveal, at / "reveal") if objective.reveal else None,
            reveal_provided=story.optional_requirement(objective.reveal_if, at / "reveal_if"),
            offer=objective.offer.strip(),
            success=objective.success.strip(),
        )
