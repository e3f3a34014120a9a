"""Steps, events and requirements in the author's own names."""

from collections import Counter
from itertools import groupby

from tenfoot.analysis.solver.facts import MONEY, Kind, fact, kind_of, subject_of
from tenfoot.analysis.solver.problem import Site
from tenfoot.analysis.solver.safe_steps import Deed
from tenfoot.analysis.solver.steps import Step
from tenfoot.analysis.solver.story_slice import consequences
from tenfoot.prose import capitalised, joined, title_from_id
from tenfoot_engine.game.state.dungeon_map import Doorway, Square
from tenfoot_engine.model.dungeon import Door, Feature, Link, Room
from tenfoot_engine.model.story import (
    TOWN,
    AllOf,
    AnyOf,
    ChangeDoor,
    EventPattern,
    FlagIs,
    FlagValue,
    Has,
    Not,
    Quest,
    QuestIs,
    Requirement,
    SpawnMonsters,
    UnderEffect,
)
from tenfoot_engine.model.traps import Trap


def as_written(value: FlagValue) -> str:
    """As YAML spells it."""
    return str(value).lower() if isinstance(value, bool) else str(value)


def _rises(deed: Deed, kind: Kind) -> Counter[str]:
    """By subject, how far a deed raised each fact of one kind. A fall is negative."""
    changes = deed.attempt.changes.items()
    return Counter({subject_of(name): value - deed.before[name] for name, value in changes if kind_of(name) == kind})


class Naming:
    def __init__(self, site: Site) -> None:
        self._site = site
        self._dungeons = {each.id: each for each in site.module.dungeons}
        self.features = {feature.id: (feature, spot) for spot in site.furnished for feature in spot.features}

    def item(self, item_id: str, count: int = 1) -> str:
        prospects = self._site.prospects
        if item_id in self._site.world.tables.coins:
            return f"{count:,} {item_id}"
        entry = prospects.equipment.get(item_id) or prospects.magic.get(item_id)
        name = entry.name if entry else item_id
        return name if count == 1 else f"{count} × {name}"

    def monster(self, monster_id: str) -> str:
        return self._site.prospects.monsters[monster_id].block

    def place(self, spot: Square | None) -> str:
        if spot is None:
            return self._site.module.town.name or "town"
        return spot.room.definition.name if spot.room else f"a corridor of level {spot.level.number}"

    def door(self, doorway: Doorway) -> str:
        door = doorway.door
        if door.name or "/" not in door.id:  # only a plain + or $ has an id with a slash
            return door.name or title_from_id(door.id)
        noun = "the secret door" if door.secret else "the door"
        match list(dict.fromkeys(spot.room.definition.name for spot in doorway.adjacent_squares if spot.room)):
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

    def cue(self, cue: EventPattern) -> str:
        """Such as `the party enters Nave`."""
        subject = cue.subjects[0]
        match cue.kind:
            case "entered" if subject == TOWN:
                return f"the party comes to {self.place(None)}"
            case "entered":
                return f"the party enters {(self._site.rooms.get(subject) or self._dungeons[subject]).name}"
            case "entered_level":
                return f"the party reaches level {cue.detail} of {self._dungeons[subject].name}"
            case "acquired":
                return f"the party gets {self.item(subject)}"
            case "defeated":
                return f"{self.monster(subject)} is defeated"
            case "used":
                return f"{self.features[subject][0].name} is used"
            case "flag" if cue.detail is None or cue.detail is True:
                return f"`{subject}` is set"
            case "flag":
                return f"`{subject}` is set to `{as_written(cue.detail)}`"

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
        subject, here, there = step.subject, self.place(step.spot), self.place(step.to)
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
            case "use" if isinstance(subject, Feature):
                return f"use {subject.name} in {here}"
            case "fight" if isinstance(subject, Room):
                return f"defeat {joined(list(map(self.monster, step.things)))} in {here}"
            case "hunt" if step.spot:
                return f"defeat a wandering {self.monster(step.things[0])} on level {step.spot.level.number}"
            case "buy":
                return f"buy {self.item(step.things[0])}"
            case "assume" | "shed":
                state = "money to hand" if step.things[0] == MONEY else f"the effect `{step.things[0]}`"
                return f"{'have' if step.verb == 'assume' else 'be without'} {state}"
            case "leave":
                return f"go back to {there}"
        return {"pay": f"open {door}", "pick": f"pick the lock of {door}", "find": f"find {door}"}[step.verb]

    def deed(self, deed: Deed) -> str:
        """A step, with what it costs and where it ends."""
        # An endless item is paid for by a fall in what has been gained.
        spent = -_rises(deed, "gained") + _rises(deed, "spent")
        clauses = [self.step(deed.step)]
        if spent:
            clauses.append(f"giving up {joined(self.item(item, count) for item, count in spent.items())}")
        if tolls := [f"{due.count:,} {due.has}" for due in deed.attempt.tolls]:
            clauses.append(f"paying {joined(tolls)}")
        happenings = deed.attempt.happenings if deed.step.verb in ("go", "link") else []
        if foes := dict.fromkeys(kind for each in happenings if each.kind == "defeated" for kind in each.subjects):
            clauses.append(f"and defeat {joined(map(self.monster, foes))}")
        if deed.attempt.carried:
            clauses.append(f"and be sent to {self.place(deed.attempt.spot)}")
        return ", ".join(clauses)

    def walkthrough(self, deeds: list[Deed], *, outcomes: bool = True) -> list[str]:
        """Plain walking is left out, and so is a second trip through a gate."""
        lines, passed = [], set[Doorway | None]()
        for deed in deeds:
            step = deed.step
            gated = step.doorway is not None and step.doorway.door.gate is not None and step.doorway not in passed
            if step.verb != "go" or gated or deed.attempt.changes or deed.attempt.carried or deed is deeds[-1]:
                line, results = f"{capitalised(self.deed(deed))}.", self._results(deed) if outcomes else []
                lines.append(f"{line} That {joined(results)}." if results else line)
            passed.add(step.doorway if step.verb in ("go", "pay") else None)
        runs = [(line, len(list(alike))) for line, alike in groupby(lines)]
        return [line if count == 1 else f"{count} times: {line[0].lower()}{line[1:]}" for line, count in runs]

    def _results(self, deed: Deed) -> list[str]:
        """Such as `opens Grate`."""
        changes, scripts = deed.attempt.changes, deed.attempt.scripts
        results = []
        if flags := [f"`{subject_of(name)}`" for name in changes if kind_of(name) == "flag" and changes[name]]:
            results.append(f"sets {joined(flags)}")
        gifts = [self.item(item) for item, count in _rises(deed, "gained").items() if count > 0]
        if gifts and deed.step.verb not in ("take", "buy"):
            results.append(f"gives {joined(gifts)}")
        done = [each for script in scripts for each in consequences(script)]
        results += [f"{each.action}s {title_from_id(each.door)}" for each in done if isinstance(each, ChangeDoor)]
        results += [
            f"brings {self.monster(each.spawn.monsters[0])} to fight"
            for each in done
            if isinstance(each, SpawnMonsters)
        ]
        results += [
            f"meets “{objective.name}”"
            for quest in self._site.module.quests
            for stage in quest.stages
            for objective in stage.objectives
            if changes.get(fact("tally", f"{quest.id}/{objective.id}")) == objective.count
        ]
        return results + [f"completes “{each.name}”" for each in scripts if isinstance(each, Quest)]
