"""Describes an adventure's traps, gates and story in the style of a printed module."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import assert_never

from tenfoot.language.people_text import PeopleText
from tenfoot.output.text.conduct import describe_conduct
from tenfoot.output.text.content import ONE, ContentText
from tenfoot.output.text.cross_references import CrossReferences
from tenfoot.output.text.effects import EffectDescriber
from tenfoot.output.text.flags import FlagText
from tenfoot.output.text.mechanics import describe_mechanics
from tenfoot.output.text.tenses import negated
from tenfoot.prose import (
    Mention,
    a_or_an,
    counted,
    id_as_words,
    is_definite,
    joined,
    plural,
    sentences,
    title_from_id,
    unlinked,
    with_article,
)
from tenfoot_engine.model import story
from tenfoot_engine.model.builtin_flags import is_builtin
from tenfoot_engine.model.dungeon import Gate, RoomMonsters
from tenfoot_engine.model.mechanics import Ability
from tenfoot_engine.model.module import Module
from tenfoot_engine.model.story import Consequence, EventPattern, Requirement
from tenfoot_engine.model.tables import TableRow
from tenfoot_engine.model.traps import Trap
from tenfoot_engine.model.verbs import Conditional, Damage, Heal, Inflict, Save, Verb
from tenfoot_engine.model.world import World
from tenfoot_engine.story.conditions import possible_costs
from tenfoot_engine.story.consequences import consequence_writes
from tenfoot_engine.story.scripts import consequences_of

RECIPIENTS = {
    "party": "the party",
    "each": "each character",
    "first": "the leader",
    "user": "that character",
    "random": "a random character",
}
_ACTIONS = {
    "cast": "cast",
    "rest": "rest",
    "turn": "turn undead",
    "take": "take",
    "open": "open",
    "use": "use",
    "leave": "leave",
}
_DOOR_ACTIONS = {
    "open": "opens, and stays open",
    "close": "closes",
    "unlock": "unlocks",
    "lock": "locks",
    "reveal": "is revealed",
    "hide": "is hidden again",
}
_SUBJECTS = ("the party has ", "the party gives up ", "the party ", "someone is ")
_GATE_EFFECTS = {True: "{} can now be passed", False: "{} is now barred", None: "this matters at {}"}
_PEACE_EFFECTS = {
    True: "the monsters of {} are now indifferent",
    False: "any peace with the monsters of {} is over",
    None: "this matters to the monsters of {}",
}
_VERBS: dict[type, str] = {Damage: "takes", Heal: "has", Inflict: "is", Save: "must"}
_QUEST_STATES = {
    "inactive": "has not begun",
    "active": "is under way",
    "completed": "is complete",
    "failed": "has failed",
}
_QUEST_CHANGES = {"active": "begins", "completed": "is completed", "failed": "fails"}


class EnglishRenderer(ContentText):
    def __init__(self, world: World, module: Module, mention: Mention = unlinked) -> None:
        super().__init__(world, module, mention)
        self.effects = EffectDescriber(self.rulebook.name, self._condition_name, self._script)
        self.references = CrossReferences(module, self.places, mention)
        self.people = PeopleText(module, mention)
        self.flags = FlagText(module, self.references, self.event)
        self.terrain_kinds = {each.id: each for each in module.terrain_kinds}
        self._quest_names = {each.id: each.name for each in module.quests}
        self._endings = {each.id: each for each in module.endings}
        effects = [
            each for script in module.scripts for each in consequences_of(script) if isinstance(each, story.ApplyEffect)
        ]
        self.scripts = {each.id: each.do for effect in effects for each in effect.scripts}
        self.scripts |= {each.id: each.do for each in module.triggers if each.origin == "effect"}

    def encounter_notes(self, residents: RoomMonsters) -> Iterator[str]:
        place = self.places.place
        if residents.faction:
            yield f"of {self.people.faction(residents.faction)}"
        if residents.distance is not None:
            yield f"met {residents.distance}’ away"
        if residents.peaceful_if:
            yield f"indifferent if {self.requirement(residents.peaceful_if)}"
        if residents.conduct:
            yield describe_conduct(residents.conduct)
        if residents.listens:
            yield "they come to any noise nearby"
        if alarm := residents.alarm:
            delay = counted(max(1, alarm.after), "round")
            yield f"after {delay} of battle, they call help from {joined(map(place, alarm.calls))}"
        if residents.flees_to:
            yield f"if they break, they run to warn {place(residents.flees_to)}"
        if patrol := residents.patrol:
            yield f"they patrol {joined(map(place, patrol.through))}, staying {counted(patrol.every, 'turn')} in each"

    def row(self, row: TableRow) -> str:
        party = [self._world.npc_parties[row.adventurers].name] if row.adventurers else []
        found = joined([*party, *map(self.band, row.bands), *map(self.lot, row.lots)])
        plus = ", ".join(filter(None, (f"{row.plus:+}" if row.plus else "", "cursed" if row.cursed else "")))
        trap = row.trap and self.trap(row.trap, "entering" if row.trap.springs == "enter" else "opening")
        parts = [part for part in (row.name, found, plus, row.text, trap) if part]
        parts += [f"of {self.people.faction(row.faction)}"] if row.faction else []
        parts += [f"from {self.places.place(row.home)}: cross them off there"] if row.home else []
        return sentences(*parts) if parts[1:] else next(iter(parts), "Nothing")

    def trap(self, trap: Trap, action: str) -> str:
        """`action` is what sets it off, such as `entering`."""
        chance = trap.chance or self._world.rules.exploring.trap_springs
        odds = "" if chance.probability == 1 else f" ({chance})"
        whom = ", and catches everyone" if trap.affects == "party" else ""
        harm = f": {self.effects.describe(trap.effects)}" if trap.effects else ""
        moved = f"the party ends up in {self.places.place(trap.move_to)}" if trap.move_to else ""
        resets = f"resets after {self.duration(trap.resets)}" if trap.resets else ""
        return sentences(trap.name, trap.description, f"springs on {action}{odds}{whom}{harm}", moved, resets)

    def ability(self, ability: Ability) -> str:
        return ability.text or (describe_mechanics(self.effects, ability.mechanics) if ability.mechanics else "")

    def gate(self, gate: Gate, door_id: str = "") -> str:
        if gate.requires == story.AnyOf(()):
            openers = [
                "its riddle is answered" if each.when.kind == "answered" else self.event(each.when)
                for each in self.references.openers(door_id)
            ]
            return f"shut until {joined(openers, 'or')}" if openers else "sealed"
        often = (" each time" if gate.each_time else " (once is enough)") if possible_costs(gate.requires) else ""
        return f"passable only if {self.requirement(gate.requires)}{often}"

    def event(self, pattern: EventPattern) -> str:
        return self._event(pattern) + (f" in {self.places.place(pattern.within)}" if pattern.within else "")

    def _event(self, pattern: EventPattern) -> str:
        subject = pattern.subjects[0]
        match pattern.kind:
            case "entered":
                return f"the party {'returns to' if subject == story.TOWN else 'enters'} {self.places.place(subject)}"
            case "entered_level":
                return f"the party reaches level {pattern.detail} of {self.places.place(subject)}"
            case "acquired":
                return f"the party gets {self.the_item(subject)}"
            case "defeated":
                name = self.monster(pattern.subjects)
                who = self._with_article(name) if self.references.is_unique(pattern.subjects) else a_or_an(name)
                return f"the party defeats {who}"
            case "used":
                return f"the party uses {self.places.feature(subject)}"
            case "talked" | "asked" | "slew":
                return self.people.event(pattern.kind, subject)
            case "flag" if is_builtin(subject):
                return self.people.change(subject, pattern.at_least)
            case "flag":
                return self.flags.event(pattern)
            case "left":
                return f"the party leaves {self.places.place(subject)}"
            case "cleared":
                return f"the party clears {self.places.place(subject)}"
            case "opened" | "closed":
                return f"{self.places.door(subject)} {'opens' if pattern.kind == 'opened' else 'shuts'}"
            case "sprung":
                return f"the trap in {self.places.trap(subject)} is sprung"
            case "battle":
                return f"a battle {subject}"
            case "cast":
                return f"a character casts {'a spell' if subject == story.ANYTHING else self.rulebook.name(subject)}"
            case "quest":
                return f"the quest {self.quest(subject)} {_QUEST_CHANGES[str(pattern.detail)]}"
            case "time":
                return self._timer(pattern.timer) if pattern.timer else subject
            case "answered":
                return f"the party answers the riddle of {self.places.riddle(subject)}" + " wrongly" * (
                    not pattern.detail
                )
            case "stepped_into" | "stayed_in":
                verb = "steps into" if pattern.kind == "stepped_into" else "ends a turn in"
                return f"the party {verb} {self.terrain_kinds[subject].name.lower()}"
            case "fought_in":
                return f"the party fights in {self.terrain_kinds[subject].name.lower()}"
            case "replaced":
                before = next(each.before for each in self.module.triggers if each.id == subject and each.before)
                return f"anyone tries to {self.action(before)}"
            case "invoked":
                return f"{with_article(id_as_words(subject.partition('/')[0]))} has its effect"

    def conditional_event(self, pattern: EventPattern, provided: Requirement | None) -> str:
        return self.event(pattern) + (f", if {self.requirement(provided)}" if provided else "")

    def requirement(self, requirement: Requirement) -> str:
        match requirement:
            case story.Has():
                verb = "gives up" if requirement.consume else "has"
                return (
                    f"the party {verb} {self.the_item(requirement.has, requirement.count)}"
                    + " for each member" * requirement.each
                )
            case story.Wearing():
                return wearing_words(requirement, holds=True)
            case story.Not(unless=story.Wearing() as test):
                return wearing_words(test, holds=False)
            case story.Weighted():
                return (
                    f"at least {requirement.coins:,} coins’ weight lies on {self.places.feature(requirement.weighted)}"
                )
            case story.FlagIs(flag=flag) | story.FlagWithin(counter=flag) if is_builtin(flag):
                return self.people.state(requirement)
            case story.FlagIs():
                return self.flags.state(requirement)
            case story.UnderEffect():
                return f"someone is {self.rulebook.conditions[requirement.effect].name.lower()}"
            case story.QuestIs():
                return f"the quest {self.quest(requirement.quest)} {_QUEST_STATES[requirement.state]}"
            case story.FlagWithin():
                return self.flags.within(requirement)
            case story.HasMember(trait="class"):
                return f"the party has {a_or_an(self._world.classes[requirement.value].name.lower())}"
            case story.HasMember(trait="speaks"):
                return f"someone speaks {title_from_id(requirement.value)}"
            case story.HasMember():
                return f"someone is {requirement.value}"
            case story.InPlace():
                return f"the party is in {self.places.place(requirement.place)}"
            case story.Cleared():
                return f"the party has cleared {self.places.place(requirement.cleared)}"
            case story.Not(unless=story.FlagIs(value=bool()) as flag):
                return self.requirement(replace(flag, value=not flag.value))
            case story.Not(unless=story.Has() as has):
                return f"the party lacks {self.the_item(has.has, has.count)}" + " for each member" * has.each
            case story.Not(unless=story.Cleared() as room):
                return f"the party has not cleared {self.places.place(room.cleared)}"
            case story.Not():
                text = self._sub_requirement(requirement.unless)
                simple = isinstance(requirement.unless, story.InPlace | story.UnderEffect)
                return _denied(text) if simple else f"it is not true that {text}"
            case story.AllOf():
                return joined(self._sub_requirements(requirement.all))
            case story.AnyOf():
                return joined(self._sub_requirements(requirement.any), "or")
            case _:
                assert_never(requirement)

    def consequence(self, does: Consequence) -> str:
        match does:
            case story.SetFlag() if is_builtin(does.set):
                return self.people.change(does.set)
            case story.AddToFlag() if is_builtin(does.add):
                return self.people.standing_change(does)
            case story.JoinParty():
                return f"{self.people.person(does.join)} joins the party"
            case story.LeaveParty():
                return (
                    f"{self.people.person(does.dismiss)} leaves the party, and goes to {self.places.place(story.TOWN)}"
                )
            case story.Betray():
                return f"{self.people.person(does.betray)} attacks the party"
            case story.AddAllies():
                return f"the party is joined by {self.band(does.allies)}" + (f" for {does.lasts}" if does.lasts else "")
            case story.SpawnDouble():
                who = RECIPIENTS[does.double_of]
                return f"{who} is attacked by a copy of themselves, with the same hit points, arms and spells"
            case story.DisarmTrap():
                return f"the trap in {self.places.trap(does.disarm)} is disarmed for good"
            case story.MoveTreasure():
                return (
                    f"the treasure of {self.places.place(does.plunder)} is carried off to {self.places.place(does.to)}"
                )
            case story.SetFlag():
                return self._flag_change(does)
            case story.GiveItem():
                return f"{RECIPIENTS[does.who]} gets {self._gift(does)}"
            case story.GiveCoins():
                return f"{RECIPIENTS[does.who]} gets {self.item(does.pay, does.count)}"
            case story.AwardXp():
                return f"{RECIPIENTS[does.who]} earns {does.xp:,} XP"
            case story.SpawnMonsters():
                return f"the party meets {self.band(does.spawn)}{_away(does.distance)}"
            case story.SpawnNpcParty():
                number = f"{does.count} " if does.count else ""
                return f"the party meets {number}{self._world.npc_parties[does.muster].name}{_away(does.distance)}"
            case story.ChangeDoor():
                return f"{self.places.door(does.door)} {_DOOR_ACTIONS[does.action]}"
            case story.MoveTo():
                return f"the party is carried to {self.places.place(does.move_to)}"
            case story.PassTime():
                return f"the party loses {does.delay}"
            case story.Journal():
                return read_out(does.journal)
            case story.AddToFlag():
                return self.flags.change(does)
            case story.TakeItem():
                return f"the party loses {self.the_item(does.take, does.count)}"
            case story.PlaceMonsters():
                return f"add {self.band(does.place_monsters)} to {self.places.place(does.room)}"
            case story.SendMonsters():
                return f"the monsters of {self.places.place(does.send)} go to {self.places.place(does.to)}"
            case story.MakeNoise():
                return f"the noise carries {does.noise}’"
            case story.ChangeTerrain():
                return f"{self.terrain(does.terrain)} turns to {self.terrain_kinds[does.becomes].name.lower()}"
            case story.EndGame():
                ending = self._endings[does.end]
                see = self.mention(f"“{ending.name}”", f"ending-{ending.id}")
                return f"the adventure ends in {ending.outcome}: see {see}"
            case story.IfBranch() | story.RolledBranch():
                lead, arms = self.branches(does)
                cases = "; ".join(f"{label[0].lower()}{label[1:]}: {self.in_turn(arm)}" for label, arm in arms)
                return f"{lead} ({cases})" if lead else cases
            case story.ApplyEffect():
                return self._effect(does.who, does.apply)
            case _:
                assert_never(does)

    def branches(
        self, does: story.IfBranch | story.RolledBranch
    ) -> tuple[str, list[tuple[str, tuple[Consequence, ...]]]]:
        """What decides it, and each branch that does something, with its label."""
        if isinstance(does, story.IfBranch):
            lead, arms = "", {f"If {self.requirement(does.when_so)}": does.then, "Otherwise": does.otherwise}
            if not does.then:
                arms = {f"Unless {self.requirement(does.when_so)}": does.otherwise}
        elif isinstance(test := does.test, story.AbilityCheck):
            modifier = f" ({test.modifier:+} to the roll)" if test.modifier else ""
            lead = f"{RECIPIENTS[test.who]} checks {test.attribute.upper()}{modifier}"
            arms = {"Success": does.passed, "Failure": does.failed}
        else:
            lead, arms = "", {f"On a {test} chance": does.passed, "Otherwise": does.failed}
            if not does.passed:
                lead, arms = f"roll a {test} chance", {"Failure": does.failed}
        return lead, [(label, arm) for label, arm in arms.items() if arm]

    def for_whom(self, who: story.Recipient, text: str) -> str:
        return text if who == "user" else f"{RECIPIENTS[who]}: {text}"

    def in_turn(self, consequences: Iterable[Consequence]) -> str:
        return joined(filter(None, map(self.consequence, consequences))) or "nothing"

    def action(self, before: story.Interception) -> str:
        """Such as `open the iron door of Nave (2)`."""
        verb, subject, places = _ACTIONS[before.action], before.subject, self.places
        if subject == story.ANYTHING:
            nouns = {"cast": " a spell", "take": " treasure", "open": " a door", "use": " anything", "leave": " a room"}
            return verb + nouns.get(before.action, "")
        if before.action in ("cast", "open", "leave"):
            names = {"cast": self.rulebook.name, "open": places.door, "leave": places.place}
            return f"{verb} {names[before.action](subject)}"
        if subject in places.features:
            return f"{verb} {'from ' * (verb == 'take')}{places.feature(subject)}"
        thing = f"the treasure of {places.place(subject)}" if subject in places.rooms else self.the_item(subject)
        return f"{verb} {thing}"

    def quest(self, quest_id: str) -> str:
        return self.mention(f"“{self._quest_names[quest_id]}”", f"quest-{quest_id}")

    def terrain(self, terrain_id: str) -> str:
        location, terrain = self.places.terrain[terrain_id]
        name = terrain.name or self.terrain_kinds[terrain.kind].name
        return f"{with_article(name if is_definite(name) else name.lower())} in {self.places.place(location)}"

    def _timer(self, timer: story.Timer) -> str:
        since = f" from when {self.event(timer.since)}" if timer.since else ""
        span = self.duration(timer.delay)
        return (
            f"another {span} has passed{since}"
            if timer.repeats
            else f"{span} {'has' if span.startswith('1 ') else 'have'} passed{since}"
        )

    def _script(self, script_id: str) -> str:
        return self.in_turn(self.scripts.get(script_id, ()))

    def _gift(self, gift: story.GiveItem) -> str:
        just_one = gift.count == ONE and gift.who != "each" and not gift.charges
        return (
            self.mention(self.the_item(gift.give), f"item-{gift.give}")
            if just_one
            else self._item_with_charges(gift.give, gift.count, gift.charges)
        )

    def _condition_name(self, condition_id: str) -> str:
        return self.rulebook.conditions[condition_id].name if condition_id in self.rulebook.conditions else condition_id

    def _flag_change(self, does: story.SetFlag) -> str:
        """With all that it affects."""
        write, references = consequence_writes(does)[0], self.references
        outcomes = [self.flags.change(does)]
        outcomes += [_GATE_EFFECTS[opens].format(way) for way, opens in references.gates_on(write)]
        outcomes += [_PEACE_EFFECTS[calms].format(room) for room, calms in references.truces_on(write)]
        if entries := joined(dict.fromkeys(filter(None, map(references.entry_of, references.triggers_on(write))))):
            outcomes.append(f"see {entries}")
        return "; ".join(filter(None, outcomes))

    def _effect(self, who: story.Recipient, verb: Verb) -> str:
        if isinstance(verb, Conditional) and verb.only and who == "each" and not (verb.chance or verb.otherwise):
            return f"{self.effects.victims(verb.only, 'character')}: {self.effects.describe(verb.then)}"
        text, link = self.effects.describe([verb]), _VERBS.get(type(verb))
        return f"{RECIPIENTS[who]} {link} {text}" if link and who != "user" else self.for_whom(who, text)

    def _sub_requirements(self, requirements: Iterable[Requirement]) -> Iterator[str]:
        """Omits a repeated subject such as `the party has`."""
        last = ""
        for text in map(self._sub_requirement, requirements):
            shared = [each for each in _SUBJECTS if text.startswith(each) and last.startswith(each)]
            yield text.removeprefix(shared[0]) if shared else text
            last = text

    def _sub_requirement(self, requirement: Requirement) -> str:
        text = self.requirement(requirement)
        return f"({text})" if isinstance(requirement, story.AllOf | story.AnyOf) else text


def read_out(text: str) -> str:
    return f"read: “{text.strip()}”" if text else ""


def _denied(statement: str) -> str:
    return "no one" + statement.removeprefix("someone") if statement.startswith("someone") else negated(statement)


def _away(feet: int | None) -> str:
    return "" if feet is None else f", {feet}’ away"


def wearing_words(test: story.Wearing, *, holds: bool) -> str:
    others = f", not counting {joined(plural(id_as_words(each)) for each in test.exempt)}" if test.exempt else ""
    if test.at_least == 1:
        return f"{'someone' if holds else 'nobody'} is wearing {test.name}{others}"
    count = f"{test.at_least} or more" if holds else f"no more than {test.at_least - 1}"
    return f"{count} of the party {'is' if test.at_least == 2 and not holds else 'are'} wearing {test.name}{others}"
