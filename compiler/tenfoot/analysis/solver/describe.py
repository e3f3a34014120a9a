"""Describes steps, events and conditions in the author's own names."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby

from tenfoot.analysis.solver.context import SolverContext
from tenfoot.analysis.solver.facts import MONEY, Kind, kind_of, objective_fact, subject_of
from tenfoot.analysis.solver.rolls import Roll
from tenfoot.analysis.solver.search_state import StepResult
from tenfoot.analysis.solver.steps import Step
from tenfoot.language.people_text import PeopleText
from tenfoot.prose import capitalised, counted, id_as_words, joined, time_span, title_from_id
from tenfoot_engine.game.maps.dungeon_map import Doorway, Square
from tenfoot_engine.game.maps.overland_map import Leg
from tenfoot_engine.model.builtin_flags import is_builtin, split_builtin
from tenfoot_engine.model.dice import Chance
from tenfoot_engine.model.dungeon import Alarm, Door, Feature, Link, Room, Terrain
from tenfoot_engine.model.people import Lore, Person, Topic
from tenfoot_engine.model.record import CatalogEntry
from tenfoot_engine.model.story import (
    ANYTHING,
    TOWN,
    AbilityCheck,
    AddToFlag,
    AllOf,
    AnyOf,
    ChangeTerrain,
    Cleared,
    EventPattern,
    FlagIs,
    FlagWithin,
    GiveItem,
    Has,
    HasMember,
    InPlace,
    Not,
    Quest,
    QuestIs,
    Requirement,
    RolledBranch,
    SpawnMonsters,
    Timer,
    UnderEffect,
    Wearing,
    Weighted,
)
from tenfoot_engine.model.traps import Trap
from tenfoot_engine.model.verbs import Conditional, RollOnTable, Save
from tenfoot_engine.story.consequences import consequence_writes
from tenfoot_engine.story.scripts import Script, consequences_of

_ABOUT_A_PERSON = {"talk": "talk to {}", "lose": "let {} die"}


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
        self.people = PeopleText(context.module)
        self.features = {
            feature.id: (feature, square) for square in context.squares_with_contents for feature in square.features
        }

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
        if square.room:
            return square.room.definition.name
        if square.outdoors:
            return self._named(square.route) if square.route else f"hex {square.name}"
        return f"a corridor of level {square.level.number}"

    def _stop(self, square: Square | None) -> str:
        """Where a leg of a journey ends."""
        return square.dungeon.name if square and not square.outdoors else self.place(square)

    def _travel(self, leg: Leg) -> str:
        if leg.kind == "set_out":
            return f"set out on {self.place(leg.end)}"
        if leg.kind == "turn_back":
            return f"turn back to {self._stop(leg.end)}"
        if leg.route:
            return f"follow {leg.route.name} to {self._stop(leg.end)}"
        if leg.kind == "cross":
            return f"{'take to the water' if leg.water() else 'land'} at {self._stop(leg.end)}"
        return f"travel to {self._stop(leg.end)}" if leg.leads_to else f"leave {self._stop(leg.start)}"

    def _haunt(self, square: Square) -> str:
        if square.route or not square.outdoors:
            return f"on {self.place(square) if square.route else f'level {square.level.number}'}"
        return f"in {self.place(square)}"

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
        if leg := step.leg:
            return leg.route.name if leg.route else "water" if leg.water() else self.place(step.square)
        return self.link(step.subject) if isinstance(step.subject, Link) else ""

    def event(self, pattern: EventPattern) -> str:
        """Such as `the party enters Nave`."""
        return self._event(pattern) + (f" in {self._named(pattern.within)}" if pattern.within else "")

    def time(self, rounds: int) -> str:
        time = self._context.world.rules.time
        return time_span(rounds, time.rounds_in_turn, time.turns_in_day)

    def _named(self, place: str) -> str:
        if self._context.overland and place in self._context.overland.routes:
            return self._context.overland.routes[place].name
        return self.place(None) if place == TOWN else (self._context.rooms.get(place) or self._dungeons[place]).name

    def _timer(self, timer: Timer) -> str:
        delay = timer.delay
        span = str(delay) if delay.amount.count else self.time(self._context.to_rounds(delay.amount.lowest, delay.unit))
        since = f" since {self.event(timer.since)}" if timer.since else "" if timer.repeats else " since the start"
        return f"the clock passes {'another ' * timer.repeats}{span}{since}"

    def _event(self, pattern: EventPattern) -> str:
        subject = pattern.subjects[0]
        match pattern.kind:
            case "entered" if subject == TOWN:
                return f"the party comes to {self.place(None)}"
            case "entered":
                return f"the party enters {self._named(subject)}"
            case "entered_level":
                return f"the party reaches level {pattern.detail} of {self._dungeons[subject].name}"
            case "acquired":
                return f"the party gets {self.item(subject)}"
            case "defeated":
                return f"{self.monster(subject)} is defeated"
            case "used":
                return f"{self.features[subject][0].name} is used"
            case "talked" | "asked" | "slew":
                return self.people.event(pattern.kind, subject)
            case "flag" if is_builtin(subject):
                return self.people.change(subject, pattern.at_least)
            case "flag" if pattern.at_least is not None:
                return f"`{subject}` reaches {pattern.at_least}"
            case "flag" if pattern.detail is None or pattern.detail is True:
                return f"`{subject}` is set"
            case "flag":
                return f"`{subject}` is set to `{as_written(pattern.detail)}`"
            case "left":
                return f"the party leaves {self._named(subject)}"
            case "cleared":
                return f"{self._named(subject)} is cleared"
            case "opened" | "closed":
                return f"{self.door(self._context.dungeon_map.doorways_by_id[subject][0])} is {pattern.kind}"
            case "sprung":
                return f"the trap `{subject}` springs"
            case "battle":
                return f"a battle {subject}"
            case "cast":
                return f"{self._spell(subject)} is cast"
            case "quest":
                return f"the quest `{subject}` is {pattern.detail}"
            case "time":
                return self._timer(pattern.timer) if pattern.timer else subject
            case "answered":
                how = "rightly" if pattern.detail else "wrongly"
                return f"the riddle of `{subject.partition('/')[0]}` is answered {how}"
            case "stepped_into" | "stayed_in" | "fought_in":
                return f"the party is in {self._context.terrain_kinds[subject].name}"
            case "replaced":
                return "the party tries what it stops"
            case "invoked":
                return f"`{subject.partition('/')[0]}` has its effect"

    def _spell(self, spell_id: str) -> str:
        return "a spell" if spell_id == ANYTHING else self._context.world.spells[spell_id].name

    def requirement(self, requirement: Requirement) -> str:
        """Such as `Brass key and the flag `raised``."""
        match requirement:
            case Has():
                return self.item(requirement.has, requirement.count) + " for each member" * requirement.each
            case Wearing():
                return f"{counted(requirement.at_least, 'member')} wearing {requirement.name}"
            case Weighted():
                return f"{requirement.coins:,} coins' weight on {title_from_id(requirement.weighted)}"
            case FlagIs(flag=flag) | FlagWithin(counter=flag) if is_builtin(flag):
                return f"that {self.people.state(requirement)}"
            case Not(unless=FlagIs(flag=flag) as test) if is_builtin(flag):
                return self.requirement(replace(test, value=not test.value))
            case FlagIs():
                value = "" if requirement.value is True else f" at `{as_written(requirement.value)}`"
                return f"the flag `{requirement.flag}`{value}"
            case FlagWithin(counter=flag, at_least=least, at_most=most):
                limits = [
                    f"{word} {each}" for word, each in (("at least", least), ("at most", most)) if each is not None
                ]
                return f"the flag `{flag}` to be {joined(limits)}"
            case HasMember(trait="speaks"):
                return f"a member who speaks {title_from_id(requirement.value)}"
            case HasMember():
                return f"a member whose {requirement.trait} is {id_as_words(requirement.value)}"
            case InPlace():
                return f"being in {self._named(requirement.place)}"
            case Cleared():
                return f"{self._named(requirement.cleared)} cleared"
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
            case "go" if step.to and step.to.terrain and not (step.square and step.square.terrain is step.to.terrain):
                return f"go into {step.to.terrain.name or title_from_id(step.to.terrain.id.rpartition('/')[2])}"
            case "go":
                return f"go to {there}"
            case "link" if isinstance(subject, Link):
                return f"take {self.link(subject)} to {there}"
            case "travel" if step.leg:
                return self._travel(step.leg)
            case "enter" if step.to:
                return f"set out for {step.to.dungeon.name}"
            case "spring" if isinstance(subject, Trap):
                where = f"on {door}" if door else f"in {here}"
                return f"spring {subject.name or 'the trap'} {where}" + (
                    f", and land in {there}" if subject.move_to else ""
                )
            case "unlock" if isinstance(subject, Door) and subject.key:
                return f"unlock {door} with {self.item(subject.key)}"
            case "take":
                source = f"from {subject.name} in" if isinstance(subject, Feature) else "from"
                return f"take {joined(list(map(self.item, step.things)))} {source} {here}"
            case "loot":
                return f"take what the monsters carry in {here}"
            case "earn" if step.square:
                return f"take what wandering monsters carry {self._haunt(step.square)}"
            case "expose":
                source = "the trap" if isinstance(subject, Trap) else "the monsters"
                return f"reach {source} in {here}, for the effect `{step.things[0]}`"
            case "use" if isinstance(subject, Feature):
                return f"use {subject.name} in {here}"
            case "fight" if isinstance(subject, Room):
                return f"defeat {joined(list(map(self.monster, step.things))) or 'the monsters'} in {here}"
            case "lure" if isinstance(subject, Room):
                return f"defeat the monsters of {subject.name} when they come to {here}"
            case "answer" | "misanswer":
                asker = subject.name if isinstance(subject, Feature) else door
                return f"answer the riddle of {asker}" + (" wrongly" if step.verb == "misanswer" else "")
            case "ask" if isinstance(subject, Topic) and subject.words:
                return f"say “{subject.words[0]}” to {self.people.person(subject.person)}"
            case "ask" if isinstance(subject, Topic):
                return f"ask {self.people.topic(subject.key)}"
            case "hear" if isinstance(subject, Lore):
                return f"hear the rumour {self.people.lore(subject.id)}"
            case "talk" | "hire" | "dismiss" | "kill" | "lose" if isinstance(subject, Person):
                return _ABOUT_A_PERSON.get(step.verb, step.verb + " {}").format(self.people.person(subject.id))
            case "cast":
                return f"cast {self._spell(step.things[0])} in {here}"
            case "rest" | "turn":
                return f"try to {'rest' if step.verb == 'rest' else 'turn undead'} in {here}"
            case "try":
                return f"use {self.item(step.things[0])} in {here}"
            case "linger" if isinstance(subject, Terrain):
                return f"spend a turn in {subject.name or title_from_id(subject.id)}"
            case "provoke" if isinstance(subject, CatalogEntry):
                return f"let {subject.name} have its effect in {here}"
            case "wear" | "weigh" if isinstance(subject, Wearing | Weighted):
                return f"have {self.requirement(subject)}"
            case "strip" if isinstance(subject, Wearing):
                return f"take off {subject.name}"
            case "unweigh" if isinstance(subject, Weighted):
                return f"take the weight off {title_from_id(subject.weighted)}"
            case "bring" if isinstance(subject, HasMember):
                return f"bring {self.requirement(subject)}"
            case "wait" if isinstance(subject, EventPattern):
                return f"be in {here} when {self.event(subject)}"
            case "wait" if isinstance(subject, Room | Feature):
                return f"wait until {subject.name} {'fills' if isinstance(subject, Room) else 'can be used'} again"
            case "hunt" if step.square:
                return f"defeat a wandering {self.monster(step.things[0])} {self._haunt(step.square)}"
            case "buy":
                return f"buy {self.item(step.things[0])}" + (f" at {here}" if step.square else "")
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
        return {
            "pay": f"open {door}",
            "open": f"open {door}",
            "pick": f"pick the lock of {door}",
            "find": f"find {door}",
        }[step.verb]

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
        events = result.attempt.events if result.step.verb in ("go", "link", "travel") else []
        if foes := dict.fromkeys(kind for each in events if each.kind == "defeated" for kind in each.subjects):
            clauses.append(f"and defeat {joined(map(self.monster, foes))}")
        clauses += dict.fromkeys(map(self.roll, result.attempt.rolls))
        if result.attempt.carried:
            clauses.append(f"and be sent to {self.place(result.attempt.square)}")
        return ", ".join(clauses)

    def roll(self, roll: Roll) -> str:
        """Such as `and pass a 2-in-6 roll`."""
        verb = "fail" if roll.result else "pass"
        match roll.subject:
            case RolledBranch(test=AbilityCheck(attribute=attribute)):
                return f"and {verb} a check of {attribute.upper()}"
            case RolledBranch(test=chance) | Conditional(chance=Chance() as chance):
                return f"and {verb} a {chance} roll"
            case Save(save=save):
                return f"and {verb} a save versus {save}"
            case RollOnTable(roll=dice, results=rows):
                low = rows[roll.result - 1].up_to + 1 if roll.result else dice.lowest
                high = min(dice.highest, rows[roll.result].up_to) if roll.result < len(rows) else dice.highest
                return f"and roll {low if low == high else f'{low} to {high}'} on {dice}"
            case Alarm():
                return "and let the alarm be raised" if roll.result else "before the alarm is raised"
        return f"with a member whom it {'does not affect' if roll.result else 'affects'}"

    def walkthrough(self, results: list[StepResult], *, outcomes: bool = True) -> list[str]:
        """Plain walking is left out, and so is a second trip through a gate."""
        lines, passed = [], set[Doorway | None]()
        for result in results:
            step = result.step
            gated = step.doorway is not None and step.doorway.door.gate is not None and step.doorway not in passed
            if (
                step.verb not in ("go", "wait")
                or gated
                or result.attempt.changes
                or result.attempt.carried
                or result is results[-1]
            ):
                line, effects = f"{capitalised(self.action(result))}.", self._outcomes(result) if outcomes else []
                lines.append(f"{line} That {joined(effects)}." if effects else line)
            passed.add(step.doorway if step.verb in ("go", "pay") else None)
        runs = [(line, len(list(alike))) for line, alike in groupby(lines)]
        return [line if count == 1 else f"{count} times: {line[0].lower()}{line[1:]}" for line, count in runs]

    def _people_outcomes(self, result: StepResult) -> Iterator[str]:
        for name, value in result.attempt.changes.items():
            kind, subject = split_builtin(subject_of(name))
            if kind == "lore" and result.step.verb != "hear":
                yield f"teaches {self.people.lore(subject)}"
            elif kind == "with" and value and result.step.verb != "hire":
                yield f"brings {self.people.person(subject)} into the party"
            elif kind == "dead" and result.step.verb not in ("kill", "lose"):
                yield f"kills {self.people.person(subject)}"
        for does in result.attempt.done:
            if isinstance(does, AddToFlag) and is_builtin(does.add):
                faction = self.people.faction(split_builtin(does.add)[1])
                yield f"{'raises' if does.by > 0 else 'lowers'} standing with {faction}"

    def _outcomes(self, result: StepResult) -> list[str]:
        """Such as `opens Grate`."""
        changes, scripts = result.attempt.changes, result.attempt.scripts
        results = list(dict.fromkeys(self._people_outcomes(result)))
        changes = {name: value for name, value in changes.items() if not is_builtin(subject_of(name))}
        if flags := [f"`{subject_of(name)}`" for name in changes if kind_of(name) == "flag" and changes[name]]:
            results.append(f"sets {joined(flags)}")
        if counters := [f"`{subject_of(name)}`" for name in changes if kind_of(name) == "count"]:
            results.append(f"adds to {joined(counters)}")
        gifts = [self.item(item) for item, count in _rises(result, "gained").items() if count > 0 and item != MONEY]
        if gifts and result.step.verb not in ("take", "buy"):
            results.append(f"gives {joined(gifts)}")
        done = result.attempt.done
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
        results += [
            f"turns `{each.terrain}` to {id_as_words(each.becomes)}" for each in done if isinstance(each, ChangeTerrain)
        ]
        endings = [self._context.endings[subject_of(name)].name for name in changes if kind_of(name) == "ending"]
        results += [f"ends in “{name}”" for name in endings]
        return results + [f"completes “{each.name}”" for each in scripts if isinstance(each, Quest)]
