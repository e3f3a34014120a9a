"""Lowers triggers and quests."""

from tenfoot.language.lower.story import Wiring
from tenfoot.language.schema import story as source
from tenfoot.language.scope import Scope
from tenfoot.prose import title
from tenfoot.syntax.findings import Span
from tenfoot.syntax.nodes import Node
from tenfoot_engine.model.story import Objective, Quest, Stage, Trigger


class StoryBuilder:
    def __init__(self, scope: Scope, story: Wiring) -> None:
        self._scope = scope
        self._wiring = story

    def trigger(self, trigger_id: str, trigger: source.Trigger, owner: Node) -> Trigger:
        story, at = self._wiring, owner / trigger_id
        if trigger.if_ is None:
            self._scope.warn_no_effect(at, ("refusal",), "`if`")
        lowered = Trigger(
            id=trigger_id,
            when=story.cue(trigger.when, at / "when"),
            do=story.consequences(trigger.do, at / "do"),
            provided=story.guard(trigger.if_, at / "if"),
            repeat=trigger.repeat,
            name=trigger.name.strip(),
            refusal=trigger.refusal.strip(),
            notes=trigger.notes.strip(),
        )
        return self._scope.note_entry(lowered, owner, trigger_id)

    def quest(self, quest_id: str, quest: source.Quest, owner: Node) -> Quest:
        scope, story, at = self._scope, self._wiring, owner / quest_id
        if quest.starts is None:
            scope.warn_no_effect(at, ("if",), "`starts`")
        if quest.objectives and quest.stages:
            message, remedy = "a quest has `objectives` or `stages`, and not both", "move these into a stage"
            scope.findings.error("bad-value", at.key("objectives"), message, remedy)
        elif not (quest.objectives or quest.stages or at.damaged()):
            remedy = "add `objectives:` or `stages:`"
            scope.findings.error("missing-field", owner.key(quest_id), f"`{quest_id}` asks for nothing", remedy)
        name, taken = quest.name or title(quest_id), dict[str, Span]()
        stages = []
        if quest.objectives:
            stages.append(Stage(quest_id, name, self._objectives(quest.objectives, at, taken), quest.completion))
        lowered = Quest(
            id=quest_id,
            name=name,
            stages=(*stages, *self._stages(quest, at / "stages", taken)),
            starts=story.cue(quest.starts, at / "starts") if quest.starts else None,
            provided=story.guard(quest.if_, at / "if"),
            rewards=story.consequences(quest.rewards, at / "rewards"),
            wins=quest.wins,
            giver=quest.giver.strip(),
            offer=quest.offer.strip(),
            success=quest.success.strip(),
            notes=quest.notes.strip(),
        )
        return scope.note_entry(lowered, owner, quest_id)

    def _stages(self, quest: source.Quest, at: Node, taken: dict[str, Span]) -> list[Stage]:
        if isinstance(quest.stages, dict):
            written = [(key, stage, at / key) for key, stage in quest.stages.items()]
        else:
            written = [(f"stage_{index + 1}", stage, at / index) for index, stage in enumerate(quest.stages or ())]
        return [
            Stage(
                id=stage_id,
                name=stage.name or title(stage_id),
                objectives=self._objectives(stage.objectives, node, taken),
                completion=stage.completion or quest.completion,
                rewards=self._wiring.consequences(stage.rewards, node / "rewards"),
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
            findings.error("bad-value", owner.key("objectives"), message, remedy)
        for key in written:
            if key in taken:
                message = f"`{key}` is already the id of the objective on {taken[key].seen_from(at.key(key))}"
                findings.error("duplicate-key", at.key(key), message, "rename one")
            taken[key] = at.key(key)
        return tuple(self._scope.note_entry(self._objective(key, written[key], at / key), at, key) for key in written)

    def _objective(self, objective_id: str, objective: source.Objective, at: Node) -> Objective:
        story = self._wiring
        if objective.reveal is None:
            self._scope.warn_no_effect(at, ("reveal_if",), "`reveal`")
        return Objective(
            id=objective_id,
            name=objective.name or title(objective_id),
            when=story.cue(objective.when, at / "when"),
            provided=story.guard(objective.if_, at / "if"),
            count=objective.count,
            optional=objective.optional,
            hidden=objective.hidden or objective.reveal is not None,
            reveal=story.cue(objective.reveal, at / "reveal") if objective.reveal else None,
            reveal_provided=story.guard(objective.reveal_if, at / "reveal_if"),
            offer=objective.offer.strip(),
            success=objective.success.strip(),
        )
