"""Lowers triggers and quests."""

from tenfoot.language.lower.story import StoryLowerer
from tenfoot.language.schema import story as source
from tenfoot.language.scope import Scope
from tenfoot.prose import title_from_id
from tenfoot.syntax.findings import Span
from tenfoot.syntax.nodes import Node
from tenfoot_engine.model.story import Objective, Quest, Stage, Trigger


class QuestAndTriggerBuilder:
    def __init__(self, scope: Scope, story: StoryLowerer) -> None:
        self._scope = scope
        self._story = story

    def build_trigger(self, trigger_id: str, trigger: source.Trigger, owner: Node) -> Trigger:
        story, at = self._story, owner / trigger_id
        if trigger.if_ is None:
            self._scope.warn_no_effect(at, ("refusal",), "`if`")
        lowered = Trigger(
            id=trigger_id,
            when=story.event_pattern(trigger.when, at / "when"),
            do=story.consequences(trigger.do, at / "do"),
            provided=story.optional_requirement(trigger.if_, at / "if"),
            repeat=trigger.repeat,
            name=trigger.name.strip(),
            refusal=trigger.refusal.strip(),
            notes=trigger.notes.strip(),
        )
        return self._scope.record_entry_origin(lowered, owner, trigger_id)

    def build_quest(self, quest_id: str, quest: source.Quest, owner: Node) -> Quest:
        scope, story, at = self._scope, self._story, owner / quest_id
        if quest.starts is None:
            scope.warn_no_effect(at, ("if",), "`starts`")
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
            starts=story.event_pattern(quest.starts, at / "starts") if quest.starts else None,
            provided=story.optional_requirement(quest.if_, at / "if"),
            rewards=story.consequences(quest.rewards, at / "rewards"),
            wins=quest.wins,
            giver=quest.giver.strip(),
            offer=quest.offer.strip(),
            success=quest.success.strip(),
            notes=quest.notes.strip(),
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
            when=story.event_pattern(objective.when, at / "when"),
            provided=story.optional_requirement(objective.if_, at / "if"),
            count=objective.count,
            optional=objective.optional,
            hidden=objective.hidden or objective.reveal is not None,
            reveal=story.event_pattern(objective.reveal, at / "reveal") if objective.reveal else None,
            reveal_provided=story.optional_requirement(objective.reveal_if, at / "reveal_if"),
            offer=objective.offer.strip(),
            success=objective.success.strip(),
        )
