"""The book's cast list, factions, deeds and lore."""

from collections.abc import Iterator
from typing import TypeGuard

from tenfoot.language.people_text import hire_terms
from tenfoot.output.book.consequences import says_nothing, steps
from tenfoot.output.book.monsters import stat_lines
from tenfoot.output.book.parts import Bullet, Section, StatLine, Table, paragraphs
from tenfoot.output.text import notation
from tenfoot.output.text.adventure import EnglishRenderer
from tenfoot.prose import joined, sentences, title_from_id
from tenfoot_engine.model.builtin_flags import split_builtin
from tenfoot_engine.model.dice import Dice
from tenfoot_engine.model.monsters import MonsterGroupSpec
from tenfoot_engine.model.party import MemberSpec
from tenfoot_engine.model.people import Faction, Lore, Person, Topic
from tenfoot_engine.model.rules import rolls_against_ac
from tenfoot_engine.model.story import TOWN, Consequence, Quest, SetFlag, Trigger
from tenfoot_engine.rules.character_creation import CharacterRoller
from tenfoot_engine.rules.characters import Character
from tenfoot_engine.rules.dice_streams import DiceStream
from tenfoot_engine.rules.rulebook import Rulebook
from tenfoot_engine.story.scripts import Script, consequences_of


class PeopleSections:
    def __init__(self, english: EnglishRenderer) -> None:
        self._english, self._module, self._text = english, english.module, english.people
        self._triggers = {each.id: each for each in english.module.triggers}
        self._by_place: dict[str, list[Person]] = {}
        for person in english.module.people:
            self._by_place.setdefault(person.at, []).append(person)
        self._teachers: dict[str, list[Script]] = {}
        for script in english.module.scripts:
            for does in consequences_of(script):
                if _is_learning(does):
                    self._teachers.setdefault(split_builtin(does.set)[1], []).append(script)

    def cast(self) -> list[Section]:
        return [self._person(each) for each in self._module.people]

    def factions(self) -> Iterator[Section]:
        english, rules = self._english, self._english.rulebook.rules.factions
        if self._module.factions:
            note = (
                f"Add the party’s standing to reaction rolls. At {rules.friendly_at} or more, members are friendly; at "
                f"{rules.attack_at} or less, they attack. A battle in which any are killed costs {rules.killing}, and "
                f"earns as much with their enemies. Standing stays between {rules.least} and {rules.most}."
            )
            yield Section("Standing", prose=[note], bullets=list(map(self._faction, self._module.factions)))
        deeds = [
            steps(english, each.do[1:], each.name, f"when {english.conditional_event(each.when, each.provided)},")
            if each.do[1:]
            else Bullet(each.name, sentences(f"when {english.conditional_event(each.when, each.provided)}"))
            for each in self._module.triggers
            if each.origin == "deed"
        ]
        if deeds:
            yield Section("Deeds", bullets=deeds)

    def lore(self) -> Iterator[Section]:
        rumours = [each for each in self._module.lore if each.rumour]
        rows = [(str(n), f"“{each.text}”", self._truth(each)) for n, each in enumerate(rumours, 1)]
        if rows:
            die = f"d{len(rows)}" if rows[1:] else ""
            yield Section(
                "Rumours", prose=["Each character has heard one."], table=Table((die, "Rumour", "Truth"), rows)
            )
        others = [Bullet("", f"“{e.text}” {self._truth(e)}") for e in self._module.lore if not e.rumour]
        if others:
            yield Section("Other lore", bullets=others)

    def in_place(self, place_id: str) -> list[Bullet]:
        """Those who are not among its monsters, and whether those have anything to say."""
        here = self._by_place.get(place_id, [])
        names = [
            self._text.person(each.id) + f" ({_captivity(self._english, each)})" * each.captive
            for each in here
            if not each.resident
        ]
        talkers = [self._text.person(each.id) for each in here if each.resident and each.topics]
        parts = [joined(names), f"{joined(talkers)} will talk" if talkers else ""]
        return [Bullet("People", sentences(*parts))] if any(parts) else []

    def _person(self, person: Person) -> Section:
        english, coin = self._english, self._english.rulebook.rules.standard_coin
        facts = [
            f"in {english.places.place(person.at)}",
            (person.stance or "").replace("attacks", "attacks on sight"),
            f"of {self._text.faction(person.faction)}" if person.faction else "",
            _captivity(english, person),
        ]
        quests = [english.quest(each.id) for each in self._module.quests if each.giver == person.id]
        knows = [
            self._text.lore(key)
            for key, scripts in self._teachers.items()
            if any(_is_topic_of(e, person) for e in scripts)
        ]
        entries = {
            "Wants": person.wants,
            "Knows": joined(knows),
            "Speaks": joined(map(title_from_id, person.languages)) if person.understands else "",
            "For hire": hire_terms(person.hire, coin) if person.hire else "",
            "Quest": joined(quests),
            "Greeting": f"“{person.greeting}”" if person.greeting else "",
        }
        bullets = [Bullet(label, sentences(text)) for label, text in entries.items() if text]
        bullets += self._topics(person, "")
        bullets += [Bullet("Referee", each) for each in paragraphs(person.notes)]
        prose = [sentences(*facts), *paragraphs(person.description)]
        return Section(
            person.name, prose=prose, stats=self._stats(person), bullets=bullets, anchor=f"person-{person.id}"
        )

    def _stats(self, person: Person) -> StatLine | None:
        if person.at == TOWN and not (person.hire or self._english.references.may_join(person.id)):
            return None  # nobody can be fought in town
        if person.monster:
            return stat_lines(self._english, [MonsterGroupSpec((person.monster.id,), Dice.fixed(1))])[0]
        if (spec := person.character) is None:
            return None
        book = self._english.rulebook
        rolled = sample_character(book, spec)
        stats, sheet = rolled.stats, rolled.sheet
        arms = [f"{each.name.lower()} ({each.weapon.damage})" for each in rolled.equipped if each.weapon]
        figures = {
            sheet.character_class.name: sheet.level,
            "AC": notation.armour_class(stats.ac),
            "hp": spec.hp or sheet.level_row.hp,
            "Att": joined(arms, "or"),
            "THAC0": notation.thac0(stats.thac0),
            "MV": f"{stats.speed}’ ({stats.combat_speed}’)",
            "SV": notation.saves(stats.saves),
            "ML": book.rules.adventurers.morale,
            "AL": rolled.alignment.capitalize(),
            "Spells": joined(book.name(each).lower() for each, _ in rolled.memorised),
        }
        unused = () if rolls_against_ac(book.rules) else ("AC", "THAC0")
        return StatLine([(label, str(value)) for label, value in figures.items() if value and label not in unused])

    def _topics(self, person: Person, parent: str) -> list[Bullet]:
        return [self._topic(person, each) for each in person.topics if each.parent == parent]

    def _topic(self, person: Person, topic: Topic) -> Bullet:
        english, does = self._english, self._triggers[f"{topic.key}/topic"].do[:-1]
        if topic.says:  # the answer tells it, and the lore itself is listed under Knows
            does = tuple(each for each in does if not _is_learning(each))
        done = Bullet("") if says_nothing(english, does) else steps(english, does)
        answer = f"“{topic.says}”" if topic.says else ""
        if topic.gate:
            answer = f"if {english.requirement(topic.gate.requires)}: {answer or 'they agree'}"
        refusal = f"otherwise: “{topic.gate.refusal}”" if topic.gate and topic.gate.refusal else ""
        label = f"On hearing {joined((f'“{each}”' for each in topic.words), 'or')}" if topic.words else topic.ask
        text = sentences(answer, done.text, refusal, "it can be asked again" if topic.repeat and does else "")
        return Bullet(label, text, done.stats, [*done.children, *self._topics(person, topic.id)])

    def _faction(self, faction: Faction) -> Bullet:
        english = self._english
        rooms = [room for _, room in english.places.rooms.values() if room.residents and room.residents.bands]
        members = [
            self._text.person(each.id)
            for each in self._module.people
            if each.faction == faction.id and not each.is_group
        ]
        members += [english.places.place(e.id) for e in rooms if e.residents and e.residents.faction == faction.id]
        facts = {
            "Wants": faction.wants,
            "Members": joined(members) or "wandering monsters",
            "Enemies": joined(map(self._text.faction, faction.enemies)),
            "Standing": f"starts at {faction.standing:+}".replace("+0", "0"),
        }
        children = [Bullet(label, sentences(text)) for label, text in facts.items() if text]
        return Bullet(faction.name, sentences(faction.description), children=children)

    def _truth(self, lore: Lore) -> str:
        places = self._english.places
        sources = joined(dict.fromkeys(map(self._source, self._teachers.get(lore.id, ()))), "or")
        return sentences(
            "true" if lore.true else "false",
            f"reveals {(places.door if lore.reveals in places.doors else places.place)(lore.reveals)}"
            if lore.reveals and lore.true
            else "",
            f"warns of the trap in {places.trap(lore.warns)}" if lore.warns and lore.true else "",
            f"points to {places.place(lore.points_to)}" if lore.points_to else "",
            f"{'also ' * lore.rumour}learned {sources}" if sources else "",
        )

    def _source(self, script: Script) -> str:
        if isinstance(script, Quest):
            return f"by the quest {self._english.quest(script.id)}"
        return f"when {self._english.event(script.when)}"


def sample_character(book: Rulebook, spec: MemberSpec) -> Character:
    """The same one each time, where the author has left things to the dice."""
    return CharacterRoller(book, spec, spec.class_id or "", "", "").roll(DiceStream(0, ""))


def _is_topic_of(script: Script, person: Person) -> bool:
    return isinstance(script, Trigger) and script.origin == "topic" and script.id.startswith(f"{person.id}/")


def _is_learning(does: Consequence) -> TypeGuard[SetFlag]:
    return isinstance(does, SetFlag) and split_builtin(does.set)[0] == "lore"


def _captivity(english: EnglishRenderer, person: Person) -> str:
    found = english.places.rooms.get(person.at)
    guarded = " once the room is cleared" if found and found[1].residents else ""
    return f"a captive, who joins the party{guarded}" if person.captive else ""
