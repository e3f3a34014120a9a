"""Abilities, spells, items and traps that the runs encountered but the simulation ignored."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from tenfoot.simulate.run.tally import Tally
from tenfoot.simulate.statistics import ranked
from tenfoot_engine.bot.usable_magic import bot_can_use
from tenfoot_engine.model.classes import CharacterClass
from tenfoot_engine.model.mechanics import Ability
from tenfoot_engine.model.module import Module
from tenfoot_engine.model.party import MemberSpec
from tenfoot_engine.model.skills import CHECKED_SKILLS
from tenfoot_engine.model.tactics import Tactic
from tenfoot_engine.rules.character_creation import assign_classes
from tenfoot_engine.rules.rulebook import Rulebook

_CASTING = ("cast", "heal", "cure", "ward")


@dataclass(frozen=True)
class Unmodelled:
    kind: str
    name: str
    abilities: tuple[str, ...]  # the ignored abilities; empty if the whole thing is ignored
    runs: int


def find_unmodelled(
    book: Rulebook, members: tuple[MemberSpec, ...], tactic: Tactic, tally: Tally, of_fights: bool
) -> Iterator[Unmodelled]:
    actions = {line.action for lines in (tactic.exploring, tactic.battle) for line in lines}
    for monster_id, runs in ranked(tally.monsters):
        monster = book.monsters[monster_id]
        if ignored := tuple(each.name for each in monster.abilities if _is_ignored(each, of_fights)):
            yield Unmodelled("monster", monster.name, ignored, runs)
    for spell_id, runs in ranked(tally.spells):
        if book.world.spells[spell_id].support == "referee":
            yield Unmodelled("spell", book.world.spells[spell_id].name, (), runs)
    for item_id, runs in ranked(tally.items):
        item = book.magic_items.get(item_id)
        if item is not None and item.support != "flavour":
            used = bot_can_use(book, item) and not actions.isdisjoint(("equip", "drink", "use_item"))
            if item.support == "referee" or not used:
                yield Unmodelled("magic_item", item.name, (), runs)
    classes = assign_classes(book.rules.creation, members)
    for class_id in dict.fromkeys(classes):
        character_class = book.world.classes[class_id]
        ignored = tuple(
            part
            for each in character_class.abilities
            if _is_unused(each, actions)
            for part in _ignored_parts(each, character_class)
        )
        if not actions.isdisjoint(_CASTING):
            of_the_class = [member for member, kind in zip(members, classes, strict=True) if kind == class_id]
            ignored += _unused_spells(book, class_id, of_the_class)
        if ignored:
            yield Unmodelled("class", character_class.name, ignored, tally.runs)


def unmodelled_traps(module: Module, tally: Tally) -> Iterator[Unmodelled]:
    """Traps with no mechanical effect, by room. A corridor trap counts for each run that reached its level."""
    for level in module.levels:
        placed = [(each.square, each.trap) for each in level.features] + [(e.square, e.trap) for e in level.traps]
        placed += [(room.centre, room.trap) for room in level.rooms]
        placed += [((door.squares or door.edges[0])[0], door.trap) for door in level.doors]
        idle = {square for square, trap in placed if trap and not (trap.effects or trap.move_to)}
        for room in level.rooms:
            if tally.rooms[room.id] and not idle.isdisjoint(room.squares):
                yield Unmodelled("trap", f"{room.label} {room.name}", (), tally.rooms[room.id])
        runs = max((tally.rooms[room.id] for room in level.rooms), default=tally.runs)
        for x, y in sorted(idle.difference(*(room.squares for room in level.rooms))) if runs else ():
            yield Unmodelled("trap", f"Level {level.number}, column {x + 1}, row {y + 1}", (), runs)


def _is_ignored(ability: Ability, of_fights: bool) -> bool:
    """A `fight` is only against the named monsters, so summoning is ignored there."""
    powers = () if ability.mechanics is None else ability.mechanics.powers
    return ability.support == "referee" or (of_fights and any(power.optional for power in powers))


def _is_unused(ability: Ability, actions: Iterable[str]) -> bool:
    """The engine implements casting and turning undead, but a tactic may never use them."""
    mechanics, taken = ability.mechanics, set(actions)
    if mechanics is not None and mechanics.casts:
        return taken.isdisjoint(_CASTING)
    if mechanics is not None and "turns_undead" in mechanics.traits:
        return "turn_undead" not in taken
    return ability.support == "referee"


def _ignored_parts(ability: Ability, character_class: CharacterClass) -> list[str]:
    """For an ability that represents a table of skills, lists only the skills that the engine never checks."""
    idle = [
        skill.replace("_", " ") for skill in character_class.levels[0].mechanics.skills if skill not in CHECKED_SKILLS
    ]
    return idle if idle and "skills" in ability.id else [ability.name]


def _unused_spells(book: Rulebook, class_id: str, members: list[MemberSpec]) -> tuple[str, ...]:
    character_class = book.world.classes[class_id]
    known = [
        book.spell_index.starting_spells(character_class, min(each.level, len(character_class.levels)), each.spells)
        for each in members
    ]
    spells = [book.world.spells[each] for each in dict.fromkeys(spell for spells in known for spell in spells)]
    return tuple(spell.name for spell in spells if spell.support != "flavour" and not bot_can_use(book, spell))
