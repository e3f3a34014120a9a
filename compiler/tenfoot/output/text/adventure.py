"""Describes an adventure's monsters, treasure, traps and triggers in the style of a printed module."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import assert_never

from tenfoot.language.implied_items import is_ammunition
from tenfoot.output.text.cross_references import CrossReferences, trigger_name
from tenfoot.output.text.effects import EffectDescriber
from tenfoot.output.text.mechanics import describe_mechanics
from tenfoot.output.text.place_names import PlaceNames
from tenfoot.prose import (
    format_amount,
    id_as_words,
    is_proper,
    joined,
    mid_sentence,
    natural_order,
    plural,
    quantity_of,
    sentences,
    with_article,
)
from tenfoot_engine.model import story, treasure
from tenfoot_engine.model.dice import Dice
from tenfoot_engine.model.dungeon import Gate, KeyedNpcParty, RoomMonsters
from tenfoot_engine.model.mechanics import Ability
from tenfoot_engine.model.module import Module
from tenfoot_engine.model.monsters import MonsterGroupSpec
from tenfoot_engine.model.story import Consequence, EventPattern, FlagValue, Requirement
from tenfoot_engine.model.tables import TableRow
from tenfoot_engine.model.traps import Trap
from tenfoot_engine.model.world import World
from tenfoot_engine.rules.rulebook import Rulebook
from tenfoot_engine.story.conditions import possible_costs
from tenfoot_engine.story.consequences import consequence_writes

_ONE = Dice.fixed(1)
_RECIPIENTS = {"party": "the party", "each": "each character", "first": "the leader"}
_DOOR_ACTIONS = {
    "open": "opens, and stays open",
    "close": "closes",
    "unlock": "unlocks",
    "lock": "locks",
    "reveal": "is revealed",
    "hide": "is hidden again",
}
_SUBJECTS = ("the party has ", "the party gives up ", "the party ")
_GATE_EFFECTS = {True: "lets the party through", False: "bars", None: "is one of the terms of"}
_PEACE_EFFECTS = {True: "calms", False: "ends any peace with", None: "is one of the terms of peace with"}
_QUEST_STATES = {"inactive": "has not begun", "active": "is under way", "completed": "is complete"}


class EnglishRenderer:
    def __init__(self, world: World, module: Module) -> None:
        self.module, self.rulebook, self.places = module, Rulebook(world, module), PlaceNames(module)
        self.effects, self.references = (
            EffectDescriber(self.rulebook.name, self._condition_name),
            CrossReferences(module, self.places),
        )
        self._world = world
        names = [each.name for own in (module.items, module.magic_items, module.monsters) for each in own]
        self._proper_names = set(filter(is_proper, names))

    def item(self, item_id: str, count: Dice | int = 1) -> str:
        count = Dice.fixed(count) if isinstance(count, int) else count
        if item_id in self.rulebook.coins:
            return f"{format_amount(count)} {item_id}"
        name = natural_order(self.rulebook.name(item_id))
        if count.highest == 1:
            return name
        uncountable = plural(name) == name and not name.endswith("s")
        return f"{format_amount(count)} × {name}" if uncountable else quantity_of(count, name)

    def the_item(self, item_id: str, count: int = 1) -> str:
        one = count == 1 and item_id not in self.rulebook.coins
        return self._with_article(self.item(item_id)) if one else self.item(item_id, count)

    def monster(self, monster_ids: tuple[str, ...]) -> str:
        first, *others = (self.rulebook.monsters[each] for each in monster_ids)
        if any(each.block != first.block for each in others):
            shared = [name for name in first.aliases if all(name in each.aliases for each in others)]
            return natural_order(shared[-1] if shared else first.block)
        return natural_order(first.block if others else first.name)

    def band(self, band: MonsterGroupSpec) -> str:
        name = self.monster(band.monsters)
        phrase = name if name in self._proper_names and band.count == _ONE else quantity_of(band.count, name)
        return f"{phrase} (hp {', '.join(map(str, band.hp))})" if band.hp else phrase

    def adventurers(self, band: KeyedNpcParty) -> str:
        name = self._world.npc_parties[band.party].name
        return f"{name} ({format_amount(band.count)})" if band.count else name

    def encounter_notes(self, residents: RoomMonsters) -> Iterator[str]:
        if residents.distance is not None:
            yield f"met {residents.distance}’ away"
        if residents.peaceful_if:
            yield f"indifferent if {self.requirement(residents.peaceful_if)}"

    def row(self, row: TableRow) -> str:
        party = [self._world.npc_parties[row.adventurers].name] if row.adventurers else []
        found = joined([*party, *map(self.band, row.bands), *map(self.lot, row.lots)])
        plus = ", ".join(filter(None, (f"{row.plus:+}" if row.plus else "", "cursed" if row.cursed else "")))
        trap = row.trap and self.trap(row.trap, "entering" if row.trap.springs == "enter" else "opening")
        parts = [part for part in (row.name, found, plus, row.text, trap) if part]
        return sentences(*parts) if parts[1:] else next(iter(parts), "Nothing")

    def lot(self, lot: treasure.Lot) -> str:
        phrase = self._contents(lot)
        if lot.within:
            article = "" if lot.within.endswith("s") else "an " if lot.within[0] in "aeiou" else "a "
            phrase += f" in {article}{lot.within}"
        return f"{lot.chance} chance of {phrase}" if lot.chance else phrase

    def _item_with_charges(self, item_id: str, count: Dice, charges: Dice | None) -> str:
        magic = self.rulebook.magic_items.get(item_id)
        if charges and count == _ONE and magic and is_ammunition(self._world, magic):
            return f"{format_amount(charges)} × {self.item(item_id)}"
        return self.item(item_id, count) + (f" ({quantity_of(charges, 'charge')})" if charges else "")

    def _contents(self, lot: treasure.Lot) -> str:
        world = self._world
        match lot:
            case treasure.CoinLot():
                return self.item(lot.coins, lot.count)
            case treasure.ItemLot():
                worth = self.rulebook.items[lot.item].worth if lot.item in self.rulebook.items else None
                return self._item_with_charges(lot.item, lot.count, lot.charges) + self._worth(
                    Dice.fixed(worth) if worth else None, lot.count
                )
            case treasure.ValuableLot():
                return self._valuables(lot) + self._worth(lot.worth, lot.count)
            case treasure.MagicLot():
                kinds = joined((world.magic_tables[each].name for each in lot.magic), "or")
                some = f" (from {kinds})" if len(lot.magic) < len(world.magic_tables) else ""
                return quantity_of(lot.count, "random magic item") + some
            case treasure.TypeLot():
                return f"treasure type {lot.type.upper()}"
            case treasure.UnguardedLot():
                return f"unguarded treasure, as for {world.unguarded_treasure[lot.unguarded].name.lower()}"
            case treasure.TableLot():
                return f"{quantity_of(lot.count, 'roll')} on the table “{self.rulebook.tables[lot.table].name}”"
            case _:
                assert_never(lot)

    def lots(self, lots: Iterable[treasure.Lot]) -> str:
        phrase = [f"{times} × {each}" if times > 1 else each for each, times in Counter(map(self.lot, lots)).items()]
        return ("; " if any(", " in each for each in phrase) else ", ").join(phrase)

    def trap(self, trap: Trap, action: str) -> str:
        """`action` is what sets it off, such as `entering`."""
        chance = trap.chance or self._world.rules.exploring.trap_springs
        odds = "springs" if chance.probability == 1 else f"has a {chance} chance to spring"
        whom = "everyone" if trap.affects == "party" else "whoever sprang it"
        harm = f"for {whom}: {self.effects.describe(trap.effects)}" if trap.effects else ""
        moved = f"the party ends up in {self.places.place(trap.move_to)}" if trap.move_to else ""
        return sentences(trap.name, trap.description, f"it {odds} on {action}", harm, moved)

    def ability(self, ability: Ability) -> str:
        return ability.text or (describe_mechanics(self.effects, ability.mechanics) if ability.mechanics else "")

    def gate(self, gate: Gate, door_id: str = "") -> str:
        if gate.requires == story.AnyOf(()):
            openers = [self.event(each.when) for each in self.references.openers(door_id)]
            return f"it is sealed until {joined(openers, 'or') or 'some event opens it'}"
        text = f"it can be passed only if {self.requirement(gate.requires)}"
        if possible_costs(gate.requires):
            return sentences(text, "that is paid at every passing" if gate.each_time else "that is paid only once")
        return text

    def event(self, pattern: EventPattern, *, here: bool = False) -> str:
        """With `here`, the text is for the key entry of the place where the event happens."""
        subject = pattern.subjects[0]
        match pattern.kind:
            case "entered" if here:
                return "the party enters"
            case "entered":
                return f"the party {'returns to' if subject == story.TOWN else 'enters'} {self.places.place(subject)}"
            case "entered_level":
                return f"the party reaches level {pattern.detail} of {self.places.place(subject)}"
            case "acquired":
                return f"the party gets {self.the_item(subject)}"
            case "defeated":
                name = self.monster(pattern.subjects)
                who = self._with_article(name) if self.references.is_unique(pattern.subjects) else f"any {name}"
                return f"{who} is slain or routed"
            case "used":
                return f"the party uses {self.places.feature(subject, here=here)}"
            case "flag":
                return (
                    f"“{id_as_words(subject)}” changes"
                    if pattern.detail is None
                    else _flag(subject, pattern.detail, "becomes")
                )

    def conditional_event(self, pattern: EventPattern, provided: Requirement | None, *, here: bool = False) -> str:
        return self.event(pattern, here=here) + (f", if {self.requirement(provided)}" if provided else "")

    def requirement(self, requirement: Requirement) -> str:
        match requirement:
            case story.Has():
                verb = "gives up" if requirement.consume else "has"
                return f"the party {verb} {self.the_item(requirement.has, requirement.count)}"
            case story.FlagIs():
                see = joined(self.references.places_that_set(requirement))
                return _flag(requirement.flag, requirement.value, "is") + (f" (see {see})" if see else "")
            case story.UnderEffect():
                return f"someone is {self.rulebook.conditions[requirement.effect].name.lower()}"
            case story.QuestIs():
                name = next(each.name for each in self.module.quests if each.id == requirement.quest)
                return f"the quest “{name}” {_QUEST_STATES[requirement.state]}"
            case story.Not(unless=story.FlagIs(value=bool()) as flag):
                return self.requirement(replace(flag, value=not flag.value))
            case story.Not(unless=story.Has() as has):
                return f"the party lacks {self.the_item(has.has, has.count)}"
            case story.Not():
                return f"it is not so that {self._sub_requirement(requirement.unless)}"
            case story.AllOf():
                return joined(self._sub_requirements(requirement.all))
            case story.AnyOf():
                return joined(self._sub_requirements(requirement.any), "or")
            case _:
                assert_never(requirement)

    def consequence(self, does: Consequence) -> str:
        match does:
            case story.SetFlag():
                return _flag(does.set, does.to, "becomes") + self._flag_effects(does)
            case story.GiveItem():
                return f"{_RECIPIENTS[does.who]} gets {self._gift(does)}"
            case story.GiveCoins():
                return f"{_RECIPIENTS[does.who]} gets {self.item(does.pay, does.count)}"
            case story.AwardXp():
                return f"{_RECIPIENTS[does.who]} earns {does.xp:,} XP"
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
                return f"tell the players: “{does.journal.strip()}”"
            case _:
                assert_never(does)

    def _with_article(self, name: str) -> str:
        return mid_sentence(name) if name in self._proper_names else with_article(name)

    def _gift(self, gift: story.GiveItem) -> str:
        just_one = gift.count == _ONE and gift.who != "each" and not gift.charges
        return self.the_item(gift.give) if just_one else self._item_with_charges(gift.give, gift.count, gift.charges)

    def _condition_name(self, condition_id: str) -> str:
        return self.rulebook.conditions[condition_id].name if condition_id in self.rulebook.conditions else condition_id

    def _flag_effects(self, does: Consequence) -> str:
        """Describes what setting a flag affects."""
        write = consequence_writes(does)[0]
        outcomes = [f"{_GATE_EFFECTS[opens]} {way}" for way, opens in self.references.gates_on(write)]
        outcomes += [
            f"{_PEACE_EFFECTS[calms]} the monsters of {room}" for room, calms in self.references.truces_on(write)
        ]
        outcomes += [f"sets off the event “{trigger_name(each)}”" for each in self.references.triggers_on(write)]
        return f", which {joined(outcomes)}" if outcomes else ""

    def _valuables(self, lot: treasure.ValuableLot) -> str:
        if lot.name:
            return lot.name if lot.count.highest == 1 else f"{format_amount(lot.count)} {lot.name}"
        kind = self._world.valuables[lot.valuables].name.lower()
        return quantity_of(lot.count, kind if plural(kind) != kind else f"piece of {kind}")

    def _worth(self, worth: Dice | None, count: Dice) -> str:
        each = " each" if count.highest > 1 else ""
        return f" ({format_amount(worth)} {self._world.rules.standard_coin}{each})" if worth else ""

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


def _flag(flag: str, value: FlagValue, verb: str) -> str:
    return f"“{id_as_words(flag)}” {verb} {str(value).lower() if isinstance(value, int) else f'“{value}”'}"


def _away(feet: int | None) -> str:
    return "" if feet is None else f", {feet}’ away"
