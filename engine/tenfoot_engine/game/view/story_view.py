"""What the players know of the story: their objectives, and what gates and features ask of them.

Players who have been set a task, or refused, are taken to work out which items, sums and effects are wanted. They
never see an author's flag.
"""

from typing import Final

from tenfoot_engine.game.maps.dungeon_map import Way
from tenfoot_engine.game.state.game_state import State
from tenfoot_engine.game.state.residents import RoomRestock
from tenfoot_engine.game.world.gates import GameCircumstances
from tenfoot_engine.model.builtin_flags import builtin_flag, is_builtin
from tenfoot_engine.model.dungeon import TerrainKind
from tenfoot_engine.model.story import (
    ANYTHING,
    ActionKind,
    AddToFlag,
    ApplyEffect,
    EndGame,
    EventKind,
    FlagIs,
    FlagWithin,
    Has,
    IfBranch,
    InPlace,
    Leaf,
    Not,
    Objective,
    Quest,
    Requirement,
    RolledBranch,
    UnderEffect,
)
from tenfoot_engine.model.verbs import Verb, flatten_verbs
from tenfoot_engine.rules.creatures import Creature
from tenfoot_engine.rules.referee import NEVER
from tenfoot_engine.story.conditions import check_condition, condition_reads, decide, possible_costs
from tenfoot_engine.story.consequences import consequence_writes
from tenfoot_engine.story.schedule import RunningTimer
from tenfoot_engine.story.scripts import consequences_of

_STORY_VARIABLES: Final = ("flag", "door", "terrain", "place", "ending", "item")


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
        return bool(self._state.adventure.goals)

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

    def is_kill_objective(self, foe: Creature) -> bool:
        """Whether a known objective is to defeat it."""
        dead = bool(foe.person) and self.is_objective("flag", builtin_flag("dead", foe.person))
        return dead or self.is_objective("defeated", foe.kind)

    def believes(self, condition: Requirement | None, effects: list[str] | None = None) -> bool | None:
        """Whether it holds, or would under those effects. None if that depends on a flag."""
        if isinstance(condition, Has):
            return check_condition(condition, self._circumstances) is not None

        def known(test: Leaf) -> bool | None:
            hidden = isinstance(test, (FlagIs, FlagWithin)) and not is_builtin(condition_reads(test)[1])
            if hidden or isinstance(test, InPlace):
                return None
            if effects and isinstance(test, UnderEffect) and test.effect in effects:
                return True
            return check_condition(test, self._circumstances) is not None

        return decide(condition, known)

    def gate_requirement(self, way: Way) -> Requirement | None:
        gate = self._state.dungeon_map.doorways[way.door].door.gate
        stopped = self.requirements_to_allow("open", self._state.dungeon_map.doorways[way.door].door.id)
        return (stopped[0] if stopped else None) if gate is None else gate.requires

    def may_stop(self, action: ActionKind) -> bool:
        return action in self._state.adventure.listeners.by_action

    def requirements_to_allow(self, action: ActionKind, subject: str) -> list[Requirement]:
        """What must hold for each `before` trigger to let the action be."""
        triggers = self._state.adventure.listeners.by_action.get(action, [])
        about = [each for each in triggers if each.before is not None and each.before.subject in (ANYTHING, subject)]
        return [Not(each.provided) for each in about if each.provided is not None]

    def lock_requirement(self, way: Way) -> Requirement | None:
        key = self._state.dungeon_map.doorways[way.door].door.key
        return None if key is None else Has(key)

    def link_requirement(self, square: int) -> Requirement | None:
        link = self._state.dungeon_map.squares[square].link
        return None if link is None or link.gate is None else link.gate.requires

    def feature_requirements(self, feature_id: str) -> list[Requirement]:
        listeners = self._state.adventure.listeners.by_event.get(("used", feature_id), [])
        gate = self._state.adventure.feature_gates.get(feature_id)
        wanted = ([] if gate is None else [gate.requires]) + self.requirements_to_allow("use", feature_id)
        return wanted + [each.provided for each in listeners if each.role == "trigger" and each.provided is not None]

    def may_vary_on_reuse(self, feature_id: str) -> bool:
        """Whether using it again might change the story: players keep at a thing that nearly works."""
        listeners = self._state.adventure.listeners.by_event.get(("used", feature_id), [])
        does = [each for listener in listeners for each in consequences_of(listener.script)]
        varies = any(isinstance(each, (AddToFlag, RolledBranch, IfBranch, ApplyEffect)) for each in does)
        return varies and any(
            write.variable[0] in _STORY_VARIABLES for each in does for write in consequence_writes(each)
        )

    def terrain_effects(self, kind: TerrainKind) -> list[Verb]:
        """Players can see that fire burns, and that armour sinks."""
        by_event = self._state.adventure.listeners.by_event
        listeners = by_event.get(("stepped_into", kind.id), []) + by_event.get(("stayed_in", kind.id), [])
        does = [each for listener in listeners for each in consequences_of(listener.script)]
        return list(flatten_verbs([each.apply for each in does if isinstance(each, ApplyEffect)]))

    def asks_for_weight(self) -> bool:
        return self._state.adventure.has_weighted_gates

    def asks_for_spells(self) -> bool:
        return self._state.adventure.has_cast_listeners

    def changes_unattended(self) -> bool:
        """Whether anything can change, or move, while the party is elsewhere."""
        return self._state.adventure.changes_unattended

    def next_change(self, started_by_party: bool) -> int | None:
        """The round in which the next timer runs out, room fills or feature is ready again.

        With `started_by_party`, only the timers that run from some event, as players hear a mechanism start.
        """
        state, dues = self._state, list[int]()
        for task in state.schedule.tasks:
            if isinstance(task, RunningTimer):
                timer = state.adventure.listeners.timers[task.timer].timer
                if not started_by_party or (timer is not None and timer.since is not None):
                    dues.append(task.due)
            elif isinstance(task, RoomRestock) and not started_by_party:
                dues.append(task.due)
        if not started_by_party:
            dues += [due for _, due in state.dungeons.feature_uses.values() if state.referee.round < due < NEVER]
        return min(dues) if dues else None

    def deadline(self) -> int | None:
        """The round in which a winning quest fails or a defeat comes, which players are taken to have been told."""
        state, dues = self._state, list[int]()
        for task in state.schedule.pending(RunningTimer):
            for listener in state.adventure.listeners.by_event.get(("time", task.timer), []):
                script = listener.script
                ends = [each.end for each in consequences_of(script) if isinstance(each, EndGame)]
                fatal = listener.role == "trigger" and any(state.adventure.endings[e].outcome == "defeat" for e in ends)
                if fatal or (listener.role == "fail" and any(script is each for each in state.adventure.goals)):
                    dues.append(task.due)
        return min(dues) if dues else None

    def has_price(self, feature_id: str) -> bool:
        return any(self.costs_money(each) for each in self.feature_requirements(feature_id))

    def costs_money(self, condition: Requirement) -> bool:
        """Players see a price before they pay it."""
        return any(cost.has in self._state.book.coins for cost in possible_costs(condition))
