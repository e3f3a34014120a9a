"""The tables and lists at the back of a book."""

import re
from collections.abc import Iterator, Sequence
from itertools import accumulate, pairwise

from tenfoot.analysis.budget.expected_value import ValueEstimator
from tenfoot.output.book.monsters import stat_lines
from tenfoot.output.book.parts import Bullet, Section, Table, paragraphs
from tenfoot.output.text import notation
from tenfoot.output.text.adventure import EnglishRenderer
from tenfoot.output.text.mechanics import describe_mechanics, enchantment_clauses, mechanics_clauses
from tenfoot.prose import capitalised, counted, id_as_words, joined, sentences
from tenfoot.syntax.files import bundled_folder, read_source
from tenfoot_engine.model import story
from tenfoot_engine.model.geometry import Location
from tenfoot_engine.model.items import Item, MagicItem
from tenfoot_engine.model.mechanics import Condition
from tenfoot_engine.model.rules import rolls_against_ac
from tenfoot_engine.model.tables import TableRow
from tenfoot_engine.model.treasure import CoinLot, ItemLot, Lot

_DICE = (4, 6, 8, 10, 12, 20, 100)
_NUMBERED = re.compile(r"^(\d+)\.")  # which Markdown would take for a list
_NUMBER = re.compile(r"[+-]?\d[\d,]*(?:d\d+)?(?:[+-]\d+)?(?<!,)")
_RULE_TERM = re.compile(
    r"\b(?:save|ac\b|to hit|damage|morale|initiative|cannot|curse|immune|half|double|only for|sold|worth)"
)


def random_table(english: EnglishRenderer, rows: Sequence[TableRow], heading: str = "Result") -> Table:
    """Uses the smallest standard die that the total weight divides evenly; or else the next up, with a roll again."""
    total = sum(row.weight for row in rows)
    even = total if total <= 3 else next((each for each in _DICE if each % total == 0), None)
    die = even or next((each for each in _DICE if each > total), total)
    ends = [end * (even or total) // total for end in accumulate((row.weight for row in rows), initial=0)]
    results = [Bullet("", english.row(row), stat_lines(english, row.bands)) for row in rows]
    if ends[-1] < die:
        ends, results = [*ends, die], [*results, Bullet("", "Roll again")]
    rolls = [str(high) if high == low + 1 else f"{low + 1}–{high}" for low, high in pairwise(ends)]
    return Table((f"d{die}" if die > 1 else "", heading), list(zip(rolls, results, strict=True)))


def treasure_section(english: EnglishRenderer) -> Section | None:
    audience, coin = english.module.audience, english.rulebook.rules.standard_coin
    estimator = ValueEstimator(english.rulebook, audience.levels[0] if audience else 1)
    found = [(where, lots, estimator.value_of_treasure(lots).gold) for where, lots in _hoards(english) if lots]
    rows = [
        (where, sentences(english.lots(lots)).rstrip("."), f"{gold:,.0f}" if gold else "–")
        for where, lots, gold in found
    ]
    total = ("In all", "", f"{sum(gold for _, _, gold in found):,.0f}")
    note = "What is rolled is valued at its average. Magic, equipment and what monsters carry are not counted."
    table = Table(("Where", "What", coin), rows, numeric_columns=1, total=total)
    return Section("Treasure", prose=[note], table=table, kind="wide") if rows else None


def _hoards(english: EnglishRenderer) -> Iterator[tuple[str, list[Lot]]]:
    places, module = english.places, english.module
    for floor, level in places.levels.items():
        held = {places.place(room.id): list(room.treasure) for room in level.rooms}
        for feature in level.features:
            held.setdefault(places.place(Location(*floor, feature.square)), []).extend(feature.treasure)
        yield from ((capitalised(where), lots) for where, lots in held.items())
    gifts = [(f"When {english.event(each.when)}", each.do) for each in module.triggers]
    gifts += [
        (f"Reward for {english.quest(each.id)}", (*(r for stage in each.stages for r in stage.rewards), *each.rewards))
        for each in module.quests
    ]
    for where, consequences in gifts:
        for each in story.flatten(consequences):
            if isinstance(each, story.GiveItem | story.GiveCoins):
                lot = (
                    ItemLot(each.give, each.count)
                    if isinstance(each, story.GiveItem)
                    else CoinLot(each.pay, each.count)
                )
                yield f"{where}, to each character" if each.who == "each" else where, [lot]


def _pack_items(english: EnglishRenderer) -> list[Item | MagicItem]:
    """The items from packs that appear in the adventure's treasure."""
    book, hoards = english.rulebook, [lots for _, lots in _hoards(english)]
    hoards += [list(row.lots) for table in english.module.tables for row in table.rows]
    ids = dict.fromkeys(lot.item for lots in hoards for lot in lots if isinstance(lot, ItemLot))
    return [found for key in ids if (found := book.items.get(key) or book.magic_items[key]).source]


def item_section(english: EnglishRenderer, item: Item | MagicItem) -> Section:
    description = _own_description(english, item)
    facts = [f"a kind of {english.item(item.like).lower()}"] if item.like else []
    if isinstance(item, Item):
        facts += _equipment(english, item)
    elif item.enchantment:
        facts += enchantment_clauses(english.effects, item.enchantment)
    facts = [each for each in facts if not (_is_redundant(each, description) or (description and each == "magic"))]
    if item.weight:
        facts.append(f"weighs {counted(item.weight, 'coin')}")
    prose = paragraphs(description, sentences(*facts))
    return Section(item.name, prose=prose, anchor=f"item-{item.id}")


def items_section(english: EnglishRenderer) -> Section:
    """Those with little to tell share one entry."""
    module = english.module
    items = [*(each for each in module.items if not each.transport), *module.magic_items, *_pack_items(english)]
    entries = [(each, item_section(english, each)) for each in sorted(items, key=lambda e: e.name.casefold())]
    trinkets = [Bullet(each.title, each.prose[0]) for item, each in entries if _is_trinket(item) and item.weight > 1]
    others = [Section("Other things", bullets=trinkets)] if trinkets else []
    return Section("New items", sections=[*(each for item, each in entries if not _is_trinket(item)), *others])


def _is_trinket(item: Item | MagicItem) -> bool:
    """Whether it has nothing to tell but its weight and worth."""
    if not isinstance(item, Item):
        return False
    return not (
        item.description
        or item.like
        or item.cost
        or item.weapon
        or item.armour
        or item.worn
        or item.use
        or item.on_thrown
    )


def _is_redundant(fact: str, description: str) -> bool:
    """Whether the description already states the fact: verbatim, or with all of its numbers and rules terms."""
    fact, description = fact.lower(), description.lower().replace("−", "-")
    if fact in description:
        return True
    numbers = set(_NUMBER.findall(fact))
    terms = set(_RULE_TERM.findall(fact))
    return (
        bool(numbers) and numbers <= set(_NUMBER.findall(description)) and terms <= set(_RULE_TERM.findall(description))
    )


def _own_description(english: EnglishRenderer, item: Item | MagicItem) -> str:
    """Magic weapons and armour inherit their base item's description. Drop the lines shared by its whole SRD page."""
    catalog = english.rulebook.magic_items
    model = catalog.get(item.like)
    if not (model and model.enchantment and model.enchantment.forms and model.description == item.description):
        return item.description
    others = [each for each in catalog.values() if each.page and each.page == model.page and each is not model]
    generic = {line for each in others for line in each.description.splitlines()}
    return "\n".join(line for line in item.description.splitlines() if line not in generic)


def _equipment(english: EnglishRenderer, item: Item) -> Iterator[str]:
    rules = english.rulebook.rules
    if weapon := item.weapon:
        yield f"damage {weapon.damage}"
        if weapon.ranges:
            yield "range " + "/".join(f"{feet}’" for feet in weapon.ranges)
        yield ", ".join(map(id_as_words, (*weapon.qualities, *weapon.types)))
    if (armour := item.armour) and rolls_against_ac(rules):
        yield f"AC {armour.bonus:+}" if armour.ac is None else f"AC {notation.armour_class(armour.ac)}"
    if item.worn:
        yield from mechanics_clauses(english.effects, item.worn)
    if item.use and (item.use.effects or item.use.spell):
        yield english.effects.use(item.use)
    if item.on_thrown:
        yield f"if thrown to a monster: {english.effects.describe(item.on_thrown)}"
    if item.worth:
        yield f"worth {item.worth:,} {rules.standard_coin}"
    if item.cost:
        yield f"sold for {item.cost:,} {rules.standard_coin}"


def condition_section(english: EnglishRenderer, condition: Condition) -> Section:
    does = describe_mechanics(english.effects, condition.mechanics)
    properties = {
        "stacks": condition.stacks,
        "is a curse": condition.curse,
        "ends on attacking or casting": condition.fleeting,
    }
    also = joined(words for words, holds in properties.items() if holds)
    return Section(condition.name, prose=paragraphs(sentences(does, f"it {also}" if also else "")))


def licence_section() -> Section:
    notice = "\n".join(read_source(bundled_folder("srd") / "LICENSE-OGL.txt").lines)
    preface = (
        "The game figures and monster descriptions in this book come from a System Reference Document, whose notice "
        "follows. Its designations are of that document, and not of this adventure."
    )
    return Section(
        "Licence",
        prose=[preface, *(_NUMBERED.sub(r"\1\\.", each) for each in notice.split("\n") if each.strip())],
        kind="licence",
    )
