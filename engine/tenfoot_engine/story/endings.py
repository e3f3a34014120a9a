"""The ways to win, and whether all of them have failed."""

from tenfoot_engine.model.module import Module
from tenfoot_engine.model.story import EndGame, Leaf, Quest, QuestIs
from tenfoot_engine.story.conditions import decide
from tenfoot_engine.story.events import matches
from tenfoot_engine.story.scripts import Script, consequences_of
from tenfoot_engine.story.world import FAILED, StoryWorld


def winning_scripts(module: Module) -> list[Script]:
    """The quests that win, and the triggers and quests that can bring about a victorious ending."""
    victories = {each.id for each in module.endings if each.outcome == "victory"}
    scripts: list[Script] = [*module.quests, *module.triggers]
    return [
        script
        for script in scripts
        if (isinstance(script, Quest) and script.wins)
        or (victories and any(isinstance(each, EndGame) and each.end in victories for each in consequences_of(script)))
    ]


def every_way_has_failed(goals: list[Script], world: StoryWorld) -> bool:
    return bool(goals) and all(_has_failed(each, world) for each in goals)


def _has_failed(script: Script, world: StoryWorld) -> bool:
    """A trigger has failed if it cannot fire again, or depends on a quest that has failed."""
    if isinstance(script, Quest):
        return world.stage(script) == FAILED

    def known(test: Leaf) -> bool | None:
        if isinstance(test, QuestIs) and world.quest_state(test.quest) == "failed":
            return test.state == "failed"
        return None

    when = script.when
    if when.kind == "quest" and not matches(when, "failed") and world.quest_state(when.subjects[0]) == "failed":
        return True
    return (not script.repeat and world.has_fired(script)) or decide(script.provided, known) is False
