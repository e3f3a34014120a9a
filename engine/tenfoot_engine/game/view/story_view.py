"""What the players know of the story: their objectives, and what gates and features ask of them.

Players who have been set a task, or refused, are taken to work out which items, sums and effects are wanted. They
never see a flag.
"""

from tenfoot_engine.game.state.dungeon_map import Way
from tenfoot_engine.game.state.game_state import State
from tenfoot_engine.game.world.gates import GameCircumstances
from tenfoot_engine.model.story import EventKind, FlagIs, Has, Leaf, Objective, Quest, Requirement, UnderEffect
from tenfoot_engine.story.conditions import check_condition, decide, possible_costs


class KnownObjective:
    def __init__(self, quest: Quest, objective: Objective, needed: int, last_stage: bool) -> None:
        self.quest = quest.id
        self.key = f"{quest.id}:{objective.id}"
        self.objective = objective
        self.required = quest.wins and not objective.optional  # otherwise it is a side quest's
        self.needed = needed  # how many more objectives its stage needs
        self.final = self.required and last_stage and needed == 1  # meeting it wins


class StoryView:
    def __init__(self, state: State) -> None:
        self._state = state
        self._circumstances = GameCircumstances(state)

    def has_goal(self) -> bool:
        return self._state.adventure.has_goal

    def objectives(self) -> list[KnownObjective]:
        """Those that the players have been told of, and can meet now."""
        story, known = self._state.story, []
        for quest in self._state.adventure.module.quests:
            if story.state_of(quest) == "active":
                stage, unmet = story.stage_of(quest), story.open_objectives(quest)
                needed = 1 if stage.completion == "any" else len([each for each in unmet if not each.optional])
                last = stage is quest.stages[-1]
                known += [KnownObjective(quest, each, needed, last) for each in unmet if story.is_known(quest, each)]
        return known

    def is_objective(self, kind: EventKind, subject: str) -> bool:
        """Whether such an event would count towards a known objective."""
        story = self._state.story
        for listener in self._state.adventure.listeners.by_event.get((kind, subject), []):
            quest, objective = listener.script, listener.objective
            if listener.role == "count" and isinstance(quest, Quest) and objective is not None:
                active = story.state_of(quest) == "active"
                if active and story.is_known(quest, objective) and not story.is_met(quest, objective):
                    return True
        return False

    def believes(self, condition: Requirement | None, effects: list[str] | None = None) -> bool | None:
        """Whether it holds, or would under those effects. None if that depends on a flag."""
        if isinstance(condition, Has):
            return check_condition(condition, self._circumstances) is not None

        def known(test: Leaf) -> bool | None:
            if isinstance(test, FlagIs):
                return None
            if effects and isinstance(test, UnderEffect) and test.effect in effects:
                return True
            return check_condition(test, self._circumstances) is not None

        return decide(condition, known)

    def gate_requirement(self, way: Way) -> Requirement | None:
        gate = self._state.dungeon_map.doorways[way.door].door.gate
        return None if gate is None else gate.requires

    def lock_requirement(self, way: Way) -> Requirement | None:
        key = self._state.dungeon_map.doorways[way.door].door.key
        return None if key is None else Has(key)

    def link_requirement(self, square: int) -> Requirement | None:
        link = self._state.dungeon_map.squares[square].link
        return None if link is None or link.gate is None else link.gate.requires

    def feature_requirements(self, feature_id: str) -> list[Requirement]:
        listeners = self._state.adventure.listeners.by_event.get(("used", feature_id), [])
        return [each.provided for each in listeners if each.role == "trigger" and each.provided is not None]

    def has_price(self, feature_id: str) -> bool:
        return any(self.costs_money(each) for each in self.feature_requirements(feature_id))

    def costs_money(self, condition: Requirement) -> bool:
        """Players see a price before they pay it."""
        return any(cost.has in self._state.book.coins for cost in possible_costs(condition))
