"""Creating a party and buying its starting gear."""

from dataclasses import replace

from tenfoot_engine.model.classes import CharacterClass
from tenfoot_engine.model.items import Item
from tenfoot_engine.model.party import MemberSpec
from tenfoot_engine.model.rules import CreationRules
from tenfoot_engine.rules.advancement import roll_hit_points
from tenfoot_engine.rules.characters import Character, CharacterSheet
from tenfoot_engine.rules.creatures import Service
from tenfoot_engine.rules.derived_stats import DerivedStats
from tenfoot_engine.rules.dice_streams import DiceStream
from tenfoot_engine.rules.equipment import equip_refusal, same_slot
from tenfoot_engine.rules.rolls import PreparedDice
from tenfoot_engine.rules.rulebook import Rulebook


class StartingGear:
    """Starting gear, split into equipped and packed items."""

    def __init__(self, book: Rulebook, character_class: CharacterClass, items: list[Item]) -> None:
        self.character_class = character_class
        self.cost = sum([item.cost or 0 for item in items])
        self.equipped: list[Item] = []
        self.packed: dict[str, int] = {}
        for item in items:
            if self._should_equip(book, item):
                self.equipped.append(item)
            else:
                self.packed[item.id] = self.packed.get(item.id, 0) + item.lot

    def _should_equip(self, book: Rulebook, item: Item) -> bool:
        if item.kind not in ("weapon", "armour") or any(same_slot(worn, item) for worn in self.equipped):
            return False
        return equip_refusal(book, self.character_class, self.equipped, item) is None


class CharacterRoller:
    """Rolls a new character for one party member in each game."""

    def __init__(self, book: Rulebook, member: MemberSpec, class_id: str, character_id: str, name: str) -> None:
        self._book = book
        self._id = character_id
        self._class = book.world.classes[class_id]
        self._name = name
        self._level = min(member.level, len(self._class.levels))
        self._scores = member.scores
        self._hp, self._languages, self._hire = member.hp, member.languages, member.hire
        self._alignment = member.alignment or book.rules.creation.alignments[0]
        spells = book.spell_index.starting_spells(self._class, self._level, member.spells)
        self._memorised = tuple([(spell_id, False) for spell_id in spells])
        self._spell_book = tuple(dict.fromkeys(spells)) if spells and book.spell_index.traditions[class_id].book else ()
        self._savings = self._class.levels[self._level - 1].xp * book.rules.creation.savings_percent // 100
        equip = (
            None if member.equip is None else [book.items[each] for each in member.equip if each not in book.withheld]
        )
        self._given_gear = None if equip is None else StartingGear(book, self._class, equip)
        self._bought_gear: dict[int, StartingGear] = {}  # by the money that it was bought with
        self._money = PreparedDice(book.rules.creation.money)
        self._score_dice = PreparedDice(book.rules.creation.scores)
        self._least_scores = {attribute: self._least_score(attribute) for attribute in book.world.attributes}
        self._fixed_stats: DerivedStats | None = None  # worked out once, if both gear and scores are fixed
        self._fixed_sheet = None
        if self._given_gear is not None and len(member.scores) == len(book.world.attributes):
            self._fixed_sheet = CharacterSheet(book, self._class, self._level, member.scores)
            self._fixed_stats = self._fixed_sheet.cached_stats(book, self._given_gear.equipped, [])

    def roll(self, stream: DiceStream) -> Character:
        book, outfit = self._book, self._given_gear
        money = self._money.total(stream)
        if outfit is None:
            outfit = self._buy_gear(money + self._savings)
            money -= max(0, outfit.cost - self._savings)
        sheet = self._fixed_sheet or CharacterSheet(book, self._class, self._level, self._roll_scores(stream))
        stats = self._fixed_stats or sheet.cached_stats(book, outfit.equipped, [])
        hp = self._hp or self._roll_hp(stats.bonus("hit_points"), stream)
        character = Character(self._id, self._class.id, self._name, hp, hp, stats, sheet=sheet, xp=sheet.level_row.xp)
        character.alignment, character.languages = self._alignment, self._languages
        if self._hire is not None:
            character.service, money = Service(self._hire), 0
        if self._memorised:
            character.memorised, character.spell_book = self._memorised, self._spell_book
        character.equipped += outfit.equipped
        if outfit.packed:
            character.pack.items.update(outfit.packed)
        character.pack.add_coins(book.rules.standard_coin, money)
        character.update_load(book)
        return character

    def _buy_gear(self, money: int) -> StartingGear:
        if money not in self._bought_gear:
            items = buy_starting_gear(self._book, self._class, money)
            self._bought_gear[money] = StartingGear(self._book, self._class, items)
        return self._bought_gear[money]

    def _least_score(self, attribute: str) -> int:
        least, prime = self._class.requirements.get(attribute, 0), self._book.rules.creation.least_prime_requisite
        return max(least, prime) if attribute in self._class.prime_requisites else least

    def _roll_scores(self, stream: DiceStream) -> dict[str, int]:
        """Players pick a class to suit their scores, so a score too low for this one is rolled again."""
        scores = dict(self._scores)
        for attribute, least in self._least_scores.items():
            while attribute not in scores:
                score = self._score_dice.total(stream)
                if score >= least:
                    scores[attribute] = score
        return scores

    def _roll_hp(self, bonus: int, stream: DiceStream) -> int:
        book = self._book
        rerolled = book.rules.creation.hp_rerolled_up_to if book.options.hp_reroll_at_first_level else 0
        hp = roll_hit_points(self._class, 1, bonus, stream, rerolled)
        return hp + sum([roll_hit_points(self._class, level, bonus, stream) for level in range(2, self._level + 1)])


def buy_starting_gear(book: Rulebook, character_class: CharacterClass, money: int) -> list[Item]:
    bought: list[Item] = []
    for choices in character_class.kit:
        for item_id in choices:
            item = book.items[item_id]
            if item.cost is not None and item.cost <= money and item_id not in book.withheld:
                bought.append(item)
                money -= item.cost
                break
    return bought


def average_character(book: Rulebook, spec: MemberSpec) -> MemberSpec:
    """With average scores, and the gear that average money buys, so that a book can print what will be played."""
    creation, character_class = book.rules.creation, book.world.classes[spec.class_id or ""]
    scores = {
        key: max(int(creation.scores.mean), character_class.requirements.get(key, 0)) for key in book.world.attributes
    }
    savings = character_class.levels[: spec.level][-1].xp * creation.savings_percent // 100
    gear = buy_starting_gear(book, character_class, int(creation.money.mean) + savings)
    return replace(spec, scores=scores, equip=tuple([item.id for item in gear]))


def assign_classes(creation: CreationRules, members: tuple[MemberSpec, ...]) -> list[str]:
    """Each member's class. Members without one get the default classes, sorted into marching order."""
    unassigned = sum([member.class_id is None and member.hire is None for member in members])
    usual = [creation.recruits[index % len(creation.recruits)] for index in range(unassigned)]
    usual.sort(key=creation.marching_order.index)
    return [member.class_id or (creation.recruits[0] if member.hire else usual.pop(0)) for member in members]


def _number_duplicates(names: list[str]) -> list[str]:
    """Number repeated names: the second Fighter becomes Fighter 2."""
    distinct = []
    for place, name in enumerate(names):
        earlier = names[:place].count(name)
        distinct.append(f"{name} {earlier + 1}" if earlier else name)
    return distinct


class PartyRoller:
    """Rolls a party's members, in marching order."""

    def __init__(self, book: Rulebook, members: tuple[MemberSpec, ...]) -> None:
        classes = assign_classes(book.rules.creation, members)
        names = _number_duplicates(
            [members[n].name or book.world.classes[classes[n]].name for n in range(len(members))]
        )
        self._rollers = [
            CharacterRoller(book, members[n], classes[n], f"character-{n + 1}", names[n]) for n in range(len(members))
        ]

    def roll(self, seed: int) -> list[Character]:
        stream = DiceStream(seed, "creation")
        return [roller.roll(stream) for roller in self._rollers]
