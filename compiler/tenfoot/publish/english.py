"""An adventure's stock and wiring, as a printed module would put them."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from typing import assert_never

from tenfoot.lookup.effects import Effects
from tenfoot.prose import amount, joined, plain, plural, sentences, several, spoken, the
from tenfoot.publish.gazetteer import Gazetteer
from tenfoot_engine.content import story, treasure
from tenfoot_engine.content.dice import Dice
from tenfoot_engine.content.dungeon import Gate
from tenfoot_engine.content.mechanics import Ability
from tenfoot_engine.content.module import Module
from tenfoot_engine.content.monsters import Band
from tenfoot_engine.content.story import Consequence, Cue, FlagValue, Requirement
from tenfoot_engine.content.tables import TableRow
from tenfoot_engine.content.traps import Trap
from tenfoot_engine.content.world import World
from tenfoot_engine.rules.rulebook import Rulebook

_TAKERS = {"party": "the party", "each": "each character", "first": "the leader"}
_DOOR_DOES = {
    "open": "opens, and stays open",
    "close": "closes",
    "unlock": "unlocks",
    "lock": "locks",
    "reveal": "is revealed",
    "hide": "is hidden again",
}
_QUEST_IS = {"inactive": "has not begun", "active": "is under way", "completed": "is complete"}


class English:
    def __init__(self, world: World, module: Module) -> None:
        self.module, self.book, self.places = module, Rulebook(world, module), Gazetteer(module)
        self.effects = Effects(self.book.name, lambda condition: self.book.conditions[condition].name)
        self._world = world

    def item(self, item_id: str, count: Dice | int = 1) -> str:
        count = Dice.fixed(count) if isinstance(count, int) else count
        if item_id in self.book.coins:
            return f"{amount(count)} {item_id}"
        name = spoken(self.book.name(item_id))
        return name if count.highest == 1 else several(count, name)

    def monster(self, monster_ids: tuple[str, ...]) -> str:
        first = self.book.monsters[monster_ids[0]]
        return spoken(first.block if monster_ids[1:] else first.name)

    def band(self, band: Band) -> str:
        return several(band.count, self.monster(band.monsters))

    def row(self, row: TableRow) -> str:
        party = [self._world.npc_parties[row.adventurers].name] if row.adventurers else []
        found = joined([*party, *map(self.band, row.bands), *map(self.lot, row.lots)])
        plus = ", ".join(filter(None, (f"{row.plus:+}" if row.plus else "", "cursed" if row.cursed else "")))
        trap = row.trap and self.trap(row.trap, "entering" if row.trap.springs == "enter" else "opening")
        parts = [part for part in (row.name, found, plus, row.text, trap) if part]
        return sentences(*parts) if parts[1:] else next(iter(parts), "Nothing")

    def lot(self, lot: treasure.Lot) -> str:
        world = self._world
        match lot:
            case treasure.CoinLot():
                return self.item(lot.coins, lot.count)
            case treasure.ItemLot():
                worth = self.book.items[lot.item].worth if lot.item in self.book.items else None
                return self.item(lot.item, lot.count) + self._worth(Dice.fixed(worth) if worth else None, lot.count)
            case treasure.ValuableLot():
                return self._valuables(lot) + self._worth(lot.worth, lot.count)
            case treasure.MagicLot():
                kinds = joined((world.magic_tables[each].name for each in lot.magic), "or")
                some = f" (from {kinds})" if len(lot.magic) < len(world.magic_tables) else ""
                return several(lot.count, "random magic item") + some
            case treasure.TypeLot():
                return f"treasure type {lot.type.upper()}"
            case treasure.UnguardedLot():
                return f"unguarded treasure, as for {world.unguarded_treasure[lot.unguarded].name.lower()}"
            case treasure.TableLot():
                return f"{several(lot.count, 'roll')} on the table “{self.book.tables[lot.table].name}”"
            case _:
                assert_never(lot)

    def lots(self, lots: Iterable[treasure.Lot]) -> str:
        said = [f"{times} × {each}" if times > 1 else each for each, times in Counter(map(self.lot, lots)).items()]
        return ("; " if any(", " in each for each in said) else ", ").join(said)

    def trap(self, trap: Trap, disturbed: str) -> str:
        """`disturbed` is what sets it off: `entering`."""
        chance = trap.chance or self._world.rules.exploring.trap_springs
        odds = "springs" if chance.odds == 1 else f"has a {chance} chance to spring"
        whom = "everyone" if trap.affects == "party" else "whoever sprang it"
        harm = f"for {whom}: {self.effects.listed(trap.effects)}" if trap.effects else ""
        moved = f"the party ends up in {self.places.place(trap.move_to)}" if trap.move_to else ""
        return sentences(trap.name, trap.description, f"it {odds} on {disturbed}", harm, moved)

    def ability(self, ability: Ability) -> str:
        return ability.text or (self.effects.mechanics(ability.mechanics) if ability.mechanics else "")

    def gate(self, gate: Gate) -> str:
        if gate.requires == story.AnyOf(()):
            return "it is sealed until some event opens it"
        often = ", at every passing" if gate.each_time else ""
        return f"it can be passed only if {self.requirement(gate.requires)}{often}"

    def cue(self, cue: Cue) -> str:
        subject = cue.subjects[0]
        match cue.kind:
            case "entered":
                return f"the party {'returns to' if subject == story.TOWN else 'enters'} {self.places.place(subject)}"
            case "entered_level":
                return f"the party reaches level {cue.detail} of {self.places.place(subject)}"
            case "acquired":
                return f"the party gets {self._the(subject)}"
            case "defeated":
                return f"any {self.monster(cue.subjects)} is slain or routed"
            case "used":
                return f"the party uses {self.places.feature(subject)}"
            case "flag":
                return f"“{plain(subject)}” changes" if cue.detail is None else _flag(subject, cue.detail, "becomes")

    def clause(self, cue: Cue, provided: Requirement | None) -> str:
        return self.cue(cue) + (f", if {self.requirement(provided)}" if provided else "")

    def requirement(self, requirement: Requirement) -> str:
        match requirement:
            case story.Has():
                verb = "gives up" if requirement.consume else "has"
                return f"the party {verb} {self._the(requirement.has, requirement.count)}"
            case story.FlagIs():
                return _flag(requirement.flag, requirement.value, "is")
            case story.UnderEffect():
                return f"someone is {self.book.conditions[requirement.effect].name.lower()}"
            case story.QuestIs():
                name = next(each.name for each in self.module.quests if each.id == requirement.quest)
                return f"the quest “{name}” {_QUEST_IS[requirement.state]}"
            case story.Unless(unless=story.FlagIs(value=bool()) as flag):
                return self.requirement(replace(flag, value=not flag.value))
            case story.Unless(unless=story.Has() as has):
                return f"the party lacks {self._the(has.has, has.count)}"
            case story.Unless():
                return f"it is not so that {self._part(requirement.unless)}"
            case story.AllOf():
                return joined(map(self._part, requirement.all))
            case story.AnyOf():
                return joined(map(self._part, requirement.any), "or")
            case _:
                assert_never(requirement)

    def consequence(self, does: Consequence) -> str:
        match does:
            case story.Set():
                return _flag(does.set, does.to, "becomes")
            case story.Give():
                return f"{_TAKERS[does.who]} gets {self.item(does.give, does.count)}"
            case story.Pay():
                return f"{_TAKERS[does.who]} gets {self.item(does.pay, does.count)}"
            case story.Award():
                return f"{_TAKERS[does.who]} earns {does.xp:,} XP"
            case story.Spawn():
                return f"the party meets {self.band(does.spawn)}{_away(does.distance)}"
            case story.Muster():
                number = f"{does.count} " if does.count else ""
                return f"the party meets {number}{self._world.npc_parties[does.muster].name}{_away(does.distance)}"
            case story.WorkDoor():
                return f"{self.places.door(does.door)} {_DOOR_DOES[does.action]}"
            case story.MoveTo():
                return f"the party is carried to {self.places.place(does.move_to)}"
            case story.Delay():
                return f"the party loses {does.delay}"
            case story.Journal():
                return f"tell the players: “{does.journal.strip()}”"
            case _:
                assert_never(does)

    def _the(self, item_id: str, count: int = 1) -> str:
        one = count == 1 and item_id not in self.book.coins
        return the(self.item(item_id)) if one else self.item(item_id, count)

    def _valuables(self, lot: treasure.ValuableLot) -> str:
        if lot.name:
            return lot.name if lot.count.highest == 1 else f"{amount(lot.count)} {lot.name}"
        kind = self._world.valuables[lot.valuables].name.lower()
        return several(lot.count, kind if plural(kind) != kind else f"piece of {kind}")

    def _worth(self, worth: Dice | None, count: Dice) -> str:
        each = " each" if count.highest > 1 else ""
        return f" ({amount(worth)} {self._world.rules.standard_coin}{each})" if worth else ""

    def _part(self, requirement: Requirement) -> str:
        text = self.requirement(requirement)
        return f"({text})" if isinstance(requirement, story.AllOf | story.AnyOf) else text


def _flag(flag: str, value: FlagValue, verb: str) -> str:
    return f"“{plain(flag)}” {verb} {str(value).lower() if isinstance(value, int) else f'“{value}”'}"


def _away(feet: int | None) -> str:
    return "" if feet is None else f", {feet}’ away"
