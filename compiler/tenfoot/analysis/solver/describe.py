"""Describes steps, events and conditions in the author's own names."""

from collections import Counter
from itertools import groupby

from tenfoot.analysis.solver.context import SolverContext
from tenfoot.analysis.solver.facts import MONEY, Kind, kind_of, objective_fact, subject_of
from tenfoot.analysis.solver.safe_steps import StepResult
from tenfoot.analysis.solver.steps import Step
from tenfoot.prose import capitalised, joined, title_from_id
from tenfoot_engine.game.state.dungeon_map import Doorway, Square
from tenfoot_engine.model.dungeon import Door, Feature, Link, Room
from tenfoot_engine.model.story import (
    TOWN,
    AllOf,
    AnyOf,
    EventPattern,
    FlagIs,
    GiveItem,
    Has,
    Not,
    Quest,
    QuestIs,
    Requirement,
    SpawnMonsters,
    UnderEffect,
)
from tenfoot_engine.model.traps import Trap
from tenfoot_engine.story.consequences import consequence_writes
from tenfoot_engine.story.scripts import Script, consequences_of


def as_written(value: object) -> str:
    """As YAML spells it."""
    return str(value).lower() if isinstance(value, bool) else str(value)


def _rises(result: StepResult, kind: Kind) -> Counter[str]:
    """By subject, how far a result raised each fact of one kind. A fall is negative."""
    changes = result.attempt.changes.items()
    return Counter({subject_of(name): value - result.before[name] for name, value in changes if kind_of(name) == kind})


class Describer:
    def __init__(self, context: SolverContext) -> None:
        self._context = context
        self._dungeons = {each.id: each for each in context.module.dungeons}
        self.features = {feature.id: (feature, square) for square in context.furnished for feature in square.features}

    def item(self, item_id: str, count: int = 1) -> str:
        best_case = self._context.best_case
        if item_id == MONEY:
            return "the treasure"
        if item_id in self._context.world.tables.coins:
            return f"{count:,} {item_id}"
        entry = best_case.equipment.get(item_id) or best_case.magic.get(item_id)
        name = entry.name if entry else item_id
        return name if count == 1 else f"{count} × {name}"

    def money(self, amount: int) -> str:
        """From the smallest coin, rounded down."""
        return self.item(self._context.world.rules.standard_coin, amount // self._context.best_case.standard_coin)

    def rolled_gifts(self, script: Script) -> str:
        gifts = [each for each in consequences_of(script) if isinstance(each, GiveItem)]
        return joined(
            f"{each.count} × {self.item(each.give)}" for each in gifts if each.count.lowest < each.count.highest
        )

    def monster(self, monster_id: str) -> str:
        return self._context.best_case.monsters[monster_id].block

    def place(self, square: Square | None) -> str:
        if square is None:
            return self._context.module.town.name or "town"
        return square.room.definition.name if square.room else f"a corridor of level {square.level.number}"

    def door(self, doorway: Doorway) -> str:
        door = doorway.door
        if door.name or "/" not in door.id:  # only a plain + or $ has an id with a slash
            return door.name or title_from_id(door.id)
        noun = "the secret door" if door.secret else "the door"
        match list(dict.fromkeys(square.room.definition.name for square in doorway.adjacent_squares if square.room)):
            case []:
                return f"{noun} at {door.id.rpartition('/')[2]}"
            case [room]:
                return f"{noun} of {room}"
            case rooms:
                return f"{noun} between {joined(rooms)}"

    def link(self, link: Link) -> str:
        unnamed = "/" in link.id or link.id == link.kind
        return link.name or (f"the {link.kind}" if unnamed else f"the {link.kind} `{link.id}`")

    def way(self, step: Step) -> str:
        """The door or link that a step is about, if any."""
        if step.doorway:
            return self.door(step.doorway)
        return self.link(step.subject) if isinstance(step.subject, Link) else ""

    def event(self, pattern: EventPattern) -> str:
        """Such as `the party enters Nave`."""
        subject = pattern.subjects[0]
        match pattern.kind:
            case "entered" if subject == TOWN:
                return f"the party comes to {self.place(None)}"
            case "entered":
                return f"the party enters {(self._context.rooms.get(subject) or self._dungeons[subject]).name}"
            case "entered_level":
                return f"the party reaches level {pattern.detail} of {self._dungeons[subject].name}"
            case "acquired":
                return f"the party gets {self.item(subject)}"
            case "defeated":
                return f"{self.monster(subject)} is defeated"
            case "used":
                return f"{self.features[subject][0].name} is used"
            case "flag" if pattern.detail is None or pattern.detail is True:
                return f"`{subject}` is set"
            case "flag":
                return f"`{subject}` is set to `{as_written(pattern.detail)}`"

    def requirement(self, requirement: Requirement) -> str:
        """Such as `Brass key and the flag `raised``."""
        match requirement:
            case Has():
                return self.item(requirement.has, requirement.count)
            case FlagIs():
                value = "" if requirement.value is True else f" at `{as_written(requirement.value)}`"
                return f"the flag `{requirement.flag}`{value}"
            case UnderEffect():
                return f"the effect `{requirement.effect}`"
            case QuestIs():
                return f"the quest `{requirement.quest}` {requirement.state}"
            case Not():
                return f"the lack of {self._part(requirement.unless)}"
            case AllOf():
                return joined(list(map(self._part, requirement.all)))
            case AnyOf():
                return joined(list(map(self._part, requirement.any)), "or")

    def _part(self, requirement: Requirement) -> str:
        text = self.requirement(requirement)
        return f"({text})" if isinstance(requirement, AllOf | AnyOf) else text

    def step(self, step: Step) -> str:
        """As an order, such as `take the chute to Pit`."""
        subject, here, there = step.subject, self.place(step.square), self.place(step.to)
        door = self.door(step.doorway) if step.doorway else ""
        match step.verb:
            case "go" if isinstance(subject, Door) and subject.gate:
                return f"go through {door}" + (f" to {there}" if step.to and step.to.room else "")
            case "go":
                return f"go to {there}"
            case "link" if isinstance(subject, Link):
                return f"take {self.link(subject)} to {there}"
            case "enter" if step.to:
                return f"set out for {step.to.dungeon.name}"
            case "spring" if isinstance(subject, Trap):
                where = f"on {door}" if door else f"in {here}"
                return f"spring {subject.name or 'the trap'} {where}, and land in {there}"
            case "unlock" if isinstance(subject, Door) and subject.key:
                return f"unlock {door} with {self.item(subject.key)}"
            case "take":
                source = f"from {subject.name} in" if isinstance(subject, Feature) else "from"
                return f"take {joined(list(map(self.item, step.things)))} {source} {here}"
            case "loot":
                return f"take what the monsters carry in {here}"
            case "earn" if step.square:
                return f"take what wandering monsters carry on level {step.square.level.number}"
            case "expose":
                source = "the trap" if isinstance(subject, Trap) else "the monsters"
                return f"reach {source} in {here}, for the effect `{step.things[0]}`"
            case "use" if isinstance(subject, Feature):
                return f"use {subject.name} in {here}"
            case "fight" if isinstance(subject, Room):
                return f"defeat {joined(list(map(self.monster, step.things)))} in {here}"
            case "hunt" if step.square:
                return f"defeat a wandering {self.monster(step.things[0])} on level {step.square.level.number}"
            case "buy":
                return f"buy {self.item(step.things[0])}"
            case "gain" | "shed":
                return f"{'come under' if step.verb == 'gain' else 'be rid of'} the effect `{step.things[0]}`"
            case "activate":
                return f"use {self.item(step.things[1])}, for the effect `{step.things[0]}`"
            case "stow":
                return "put all money aside"
            case "unstow":
                return "take up the money again"
            case "leave":
                return f"go back to {there}"
        return {"pay": f"open {door}", "pick": f"pick the lock of {door}", "find": f"find {door}"}[step.verb]

    def action(self, result: StepResult) -> str:
        """A step, with what it costs and where it ends."""
        # An endless item is paid for by a fall in what has been gained.
        spent = -_rises(result, "gained") + _rises(result, "spent")
        del spent[MONEY]
        clauses = [self.step(result.step)]
        if spent:
            clauses.append(f"giving up {joined(self.item(item, count) for item, count in spent.items())}")
        if tolls := [f"{cost.count:,} {cost.has}" for cost in result.attempt.tolls]:
            clauses.append(f"paying {joined(tolls)}")
        events = result.attempt.events if result.step.verb in ("go", "link") else []
        if foes := dict.fromkeys(kind for each in events if each.kind == "defeated" for kind in each.subjects):
            clauses.append(f"and defeat {joined(map(self.monster, foes))}")
        if result.attempt.carried:
            clauses.append(f"and be sent to {self.place(result.attempt.square)}")
        return ", ".join(clauses)

    def walkthrough(self, results: list[StepResult], *, outcomes: bool = True) -> list[str]:
        """Plain walking is left out, and so is a second trip through a gate."""
        lines, passed = [], set[Doorway | None]()
        for result in results:
            step = result.step
            gated = step.doorway is not None and step.doorway.door.gate is not None and step.doorway not in passed
            if step.verb != "go" or gated or result.attempt.changes or result.attempt.carried or result is results[-1]:
                line, effects = f"{capitalised(self.action(result))}.", self._outcomes(result) if outcomes else []
                lines.append(f"{line} That {joined(effects)}." if effects else line)
            passed.add(step.doorway if step.verb in ("go", "pay") else None)
        runs = [(line, len(list(alike))) for line, alike in groupby(lines)]
        return [line if count == 1 else f"{count} times: {line[0].lower()}{line[1:]}" for line, count in runs]

    def _outcomes(self, result: StepResult) -> list[str]:
        """Such as `opens Grate`."""
        changes, scripts = result.attempt.changes, result.attempt.scripts
        results = []
        if flags := [f"`{subject_of(name)}`" for name in changes if kind_of(name) == "flag" and changes[name]]:
            results.append(f"sets {joined(flags)}")
        gifts = [self.item(item) for item, count in _rises(result, "gained").items() if count > 0 and item != MONEY]
        if gifts and result.step.verb not in ("take", "buy"):
            results.append(f"gives {joined(gifts)}")
        done = [each for script in scripts for each in consequences_of(script)]
        writes = [write for each in done for write in consequence_writes(each)]
        results += [f"{action}s {title_from_id(door)}" for (kind, door), action in writes if kind == "door"]
        results += [
            f"brings {self.monster(each.spawn.monsters[0])} to fight"
            for each in done
            if isinstance(each, SpawnMonsters)
        ]
        results += [
            f"meets “{objective.name}”"
            for quest in self._context.module.quests
            for stage in quest.stages
            for objective in stage.objectives
            if changes.get(objective_fact("tally", quest, objective)) == objective.count
        ]
        return results + [f"completes “{each.name}”" for each in scripts if isinstance(each, Quest)]
