"""Starting quests, counting their objectives and ending their stages."""

from tenfoot_engine.model.story import EventPattern, Objective, Quest
from tenfoot_engine.story.conditions import check_condition
from tenfoot_engine.story.consequences import run_consequences
from tenfoot_engine.story.events import is_lasting, matches
from tenfoot_engine.story.scripts import Listener, ListenerIndex, source_of
from tenfoot_engine.story.world import FAILED, StoryWorld


def pay_if_met(listener: Listener, world: StoryWorld) -> bool:
    """Whether the listener's `if` holds. If it does, what it consumes has been paid."""
    world.attribute_reads_to(listener)
    costs = check_condition(listener.provided, world)
    world.attribute_reads_to(None)
    if costs:
        world.pay(costs)
    return costs is not None


def advance_quest(quest: Quest, listener: Listener, index: ListenerIndex, world: StoryWorld) -> None:
    """Answer an event that one of the quest's listeners matches."""
    world.set_source(source_of(quest))
    objective = listener.objective
    if listener.role == "fail":
        if FAILED < world.stage(quest) < len(quest.stages) and pay_if_met(listener, world):
            world.fail_quest(quest)
    elif objective is None:
        if world.stage(quest) == -1 and pay_if_met(listener, world):
            world.begin_stage(quest, 0)
            _credit_backlog(quest, 0, index, world)
    elif _is_open(quest, listener, objective, world):
        _credit(quest, listener, objective, 1, world)


def end_finished_stages(quest: Quest, index: ListenerIndex, world: StoryWorld) -> None:
    while 0 <= (number := world.stage(quest)) < len(quest.stages):
        stage, source = quest.stages[number], source_of(quest)
        met = [world.is_met(quest, objective) for objective in stage.objectives if not objective.optional]
        if not (any(met) and (stage.completion == "any" or all(met))):
            return
        world.set_source(source)
        world.begin_stage(quest, number + 1)
        run_consequences(stage.rewards + (quest.rewards if stage is quest.stages[-1] else ()), source, world)
        _credit_backlog(quest, number + 1, index, world)


def earlier_claims(pattern: EventPattern, quest: Quest, stage: int) -> list[Objective]:
    """The required objectives of earlier stages that wait for the same kind of event, with the same subject."""
    earlier = [each for before in quest.stages[:stage] for each in before.objectives if not each.optional]
    same_kind = [each for each in earlier if each.when.kind == pattern.kind]
    return [each for each in same_kind if set(each.when.subjects) & set(pattern.subjects)]


def _is_open(quest: Quest, listener: Listener, objective: Objective, world: StoryWorld) -> bool:
    """An optional objective outlasts its stage."""
    if world.is_met(quest, objective):
        return False
    world.attribute_reads_to(listener)
    now = world.stage(quest)
    world.attribute_reads_to(None)
    return listener.stage <= now < len(quest.stages) if objective.optional else now == listener.stage


def _credit(quest: Quest, listener: Listener, objective: Objective, times: int, world: StoryWorld) -> None:
    if listener.role == "reveal":
        if times and not world.is_known(quest, objective) and pay_if_met(listener, world):
            world.reveal(quest, objective)
        return
    for _ in range(times):
        if pay_if_met(listener, world) and world.count_towards(quest, objective) >= objective.count:
            world.mark_met(quest, objective)
            return


def _credit_backlog(quest: Quest, stage: int, index: ListenerIndex, world: StoryWorld) -> None:
    """What is already true counts, as if it had happened just as the stage began."""
    for listener in index.by_stage.get((quest.id, stage), []):
        objective = listener.objective
        if objective is not None and is_lasting(listener.when) and not world.is_met(quest, objective):
            world.attribute_reads_to(listener)
            times = _backlog(listener.when, quest, 0 if listener.role == "reveal" else stage, world)
            world.attribute_reads_to(None)
            _credit(quest, listener, objective, times, world)


def _backlog(pattern: EventPattern, quest: Quest, stage: int, world: StoryWorld) -> int:
    """How many times the event has happened and still holds. What met an earlier stage does not count again."""
    times = sum([world.times(pattern.kind, subject) for subject in pattern.subjects])
    for earlier in earlier_claims(pattern, quest, stage):
        if world.is_met(quest, earlier):
            times -= earlier.count
    if times <= 0:
        return 0
    if pattern.kind == "acquired":
        return min(times, sum([world.count(item_id) for item_id in pattern.subjects]))
    if pattern.kind == "flag":
        value = world.flag(pattern.subjects[0])
        return int(matches(pattern, value) and (value is not False or pattern.detail is not None))
    if pattern.kind == "quest":
        return int(matches(pattern, world.quest_state(pattern.subjects[0])))
    if pattern.kind == "cleared":
        return times if world.is_cleared(pattern.subjects[0]) else 0
    return times
