"""Turns events into text."""

import json
import re
from collections import Counter
from collections.abc import Iterable
from functools import cached_property
from typing import Any

from tenfoot.language.packs.wording import BY, OTHER, PLACEHOLDER
from tenfoot.language.prose_links import without_links
from tenfoot.language.schema.words import Words
from tenfoot.prose import capitalised, is_definite, is_proper, joined, mid_sentence
from tenfoot_engine.game.battlefield.steps import step_feet
from tenfoot_engine.game.commands import PILE
from tenfoot_engine.game.maps.dungeon_map import PlacedTrap
from tenfoot_engine.game.state.encounter import Group
from tenfoot_engine.game.state.game_state import State
from tenfoot_engine.model.geometry import compass_point
from tenfoot_engine.model.story import TOWN
from tenfoot_engine.rules.creatures import Creature
from tenfoot_engine.rules.derived_stats import BARE_HANDS
from tenfoot_engine.rules.events import Event, Refusal
from tenfoot_engine.rules.inventory import Goods, ItemInstance
from tenfoot_engine.rules.rolls import Roll

_MAX_DICE_SHOWN = 20  # more dice than this are shown only as a sum
# Facts that are printed unchanged. Any other string is an id.
_VERBATIM = ("text", "title", "key", "trigger", "source", "reason", "door", "quest", "objective", "expression")
# a placeholder, with any article before it
_PLACEHOLDER_WITH_ARTICLE = re.compile(rf"(\b(?:[Tt]he|[Aa]) )?{PLACEHOLDER.pattern}")


class Narrator:
    """Names things by what the players currently know, so call it before the game state changes again."""

    def __init__(self, state: State, words: Words) -> None:
        self._state, self._book, self._words = state, state.book, words
        self.coin = state.book.rules.standard_coin

    def text(self, event: Event) -> str:
        line = (self._words.refusals if isinstance(event, Refusal) else self._words.events)[event.code]
        facts = event.values
        if isinstance(line, dict):
            value = facts[line[BY]]
            key = json.dumps(value) if isinstance(value, bool) else str(value) or "none"
            line = line[key if key in line and key != BY else OTHER]
        if ("distance" in facts or "gap" in facts) and self._state.in_open_country():
            line = line.replace(f"}} {self._words.terms.feet}", f"}} {self._words.terms.yards}")
        filled = _PLACEHOLDER_WITH_ARTICLE.sub(lambda slot: self._fill_placeholder(slot, facts), line)
        return " ".join(without_links(filled).split())

    def arithmetic(self, event: Event) -> str:
        return "; ".join(
            self._format_roll(value) for value in event.values.values() if isinstance(value, Roll) and value.faces
        )

    def creature_name(self, creature_id: str) -> str:
        """The name of a party member, monster or group, given its id."""
        groups = self._state.encounter.groups if self._state.encounter else []
        names = {each.id: each.label for each in self._state.all_creatures()}
        return (names | {group.id: group.name for group in groups}).get(creature_id, creature_id)

    def offset(self, east: int, south: int) -> str:
        """On a grid, such as `15 feet northeast`."""
        terms, steps = self._words.terms, max(abs(east), abs(south))
        unit = terms.yards if self._state.in_open_country() else terms.feet
        return f"{steps * step_feet(self._state)} {unit} {compass_point(east, south)}"

    def person_name(self, person_id: str) -> str:
        return self._name_from_id("person", person_id, {})

    def place_name(self, place: str) -> str:
        written = self._authored.get(("place", place))
        return (written and written.name) or place

    def item_name(self, item_id: str) -> str:
        for member in self._state.party.members:
            if piece := member.pack.find_piece(item_id):
                return self._book.label(piece)
        entry = self._book.items.get(item_id) or self._book.magic_items.get(item_id)
        return entry.name if entry else item_id

    def spell_name(self, spell_id: str, reverse: bool = False) -> str:
        spell = self._book.world.spells.get(spell_id)
        if spell is None:
            return spell_id
        return spell.reversed.name if reverse and spell.reversed else spell.name

    def feature_name(self, feature_id: str) -> str:
        if found := self._authored.get(("feature", feature_id)):
            return str(found.name)
        return PILE if feature_id == PILE else "treasure"

    def _fill_placeholder(self, slot: re.Match[str], facts: dict[str, Any]) -> str:
        """Fill in a placeholder. The template's article is dropped before a name that needs none."""
        article, fact, described = slot.groups("")
        words = self._description(fact, facts) if described else self._format_fact(fact, facts)
        if article and (is_definite(words) or words in self._proper_names):
            return capitalised(words) if article[0].isupper() else mid_sentence(words)
        return article + words

    @cached_property
    def _proper_names(self) -> set[str]:
        module = self._state.adventure.module
        names = [each.name for own in (module.items, module.magic_items, module.monsters) for each in own]
        return {*filter(is_proper, names), *(each.name for each in module.people)}

    def _format_fact(self, fact: str, facts: dict[str, Any]) -> str:
        value = facts[fact]
        match value:
            case list() if fact == "monsters":
                return self._join_names(_tally(map(self._book.name, value)))
            case list():
                singular = fact.removesuffix("s")
                return self._join_names(self._format_fact(singular, {singular: each}) for each in value)
            case Creature():
                return value.label
            case Group():
                return value.name
            case ItemInstance():
                return self._book.label(value)
            case Goods():
                return self._goods(value)
            case PlacedTrap():
                return (
                    f"{self._words.terms.trap} ({value.definition.name})"
                    if value.definition.name
                    else self._words.terms.trap
                )
            case Roll():
                return str(value.total)
            case str() if fact not in _VERBATIM:
                return self._name_from_id(fact, value, facts)
            case bool():
                return json.dumps(value)
        return f"{value:,}" if isinstance(value, int) else str(value)

    def _name_from_id(self, fact: str, value: str, facts: dict[str, Any]) -> str:
        world = self._book.world
        match fact:
            case "character" | "target" | "expected" | "chosen_by" | "other":
                return self.creature_name(value)
            case "item":
                return self.item_name(value)
            case "spell":
                return self.spell_name(value, bool(facts.get("reversed")))
            case "attack":
                return self._words.terms.unarmed if value == BARE_HANDS else self.item_name(value).lower()
            case "condition":
                name = self._book.conditions[value].name
                return name.lower() if "target" in facts else name
            case "power":
                return world.sword_powers[value].name.lower() if "piece" in facts else value.replace("_", " ")
            case "attribute" if value in world.attributes:
                return world.attributes[value].name
            case "party":
                return world.npc_parties[value].name
            case "person" if (body := self._state.people.recall(value).body) is not None:
                return body.name
            case "person" if ("person", value) not in self._authored:
                return self.creature_name(value)
            case "monster" | "cause":
                return self._book.name(value)
            case "name":
                return value if "quest" in facts else self._book.name(value)
        if written := self._authored.get((fact, value)):
            if fact == "route" or (fact == "place" and value != TOWN):
                return mid_sentence(written.name)
            return written.name or value
        return value if fact == "value" else value.replace("_", " ")

    def _description(self, fact: str, facts: dict[str, Any]) -> str:
        value = facts[fact]
        if isinstance(value, PlacedTrap):
            return value.definition.description
        written = self._authored.get((fact, (facts.get("dungeon"), value) if fact == "level" else str(value)))
        return (getattr(written, "read_aloud", "") or written.description) if written else ""

    @cached_property
    def _authored(self) -> dict[tuple[str, object], Any]:
        """The things that the author named and described, keyed by fact name and value."""
        module = self._state.adventure.module
        written: dict[tuple[str, object], Any] = {("place", "town"): module.town}
        written |= {("person", each.id): each for each in module.people}
        written |= {("faction", each.id): each for each in module.factions}
        written |= {("route", each.id): each for each in (module.overland.routes if module.overland else ())}
        for dungeon in module.dungeons:
            written["dungeon", dungeon.id] = written["place", dungeon.id] = dungeon
            for level in dungeon.levels:
                written["level", (dungeon.id, level.number)] = level
                written |= {(kind, room.id): room for room in level.rooms for kind in ("room", "place")}
                written |= {("feature", feature.id): feature for feature in level.features}
        return written

    def _goods(self, goods: Goods) -> str:
        book, coin = self._book, self.coin
        pieces = [book.label(each) + (f" ({each.worth:,} {coin})" if each.worth else "") for each in goods.pieces]
        items = {book.items[item_id].name: count for item_id, count in goods.items.items()}
        return self._join_names(
            [*_tally(pieces), *_tally(items), *(f"{count:,} {name}" for name, count in goods.coins.items())]
        )

    def _join_names(self, names: Iterable[str]) -> str:
        terms = self._words.terms
        return joined(list(names) or [terms.nothing], terms.and_)

    def _format_roll(self, roll: Roll) -> str:
        """Show a roll's arithmetic, such as `1d20: 14 + 1 = 15, needs 13 or more`."""
        dice, terms = roll.prepared.dice, self._words.terms
        working = " + ".join(map(str, roll.faces)) if len(roll.faces) <= _MAX_DICE_SHOWN else str(sum(roll.faces))
        working = f"{working}{_signed(dice.bonus)}" if roll.faces else str(dice.bonus)
        working = (f"({working}) × {dice.times}" if dice.times != 1 else working) + _signed(roll.modifier)
        shown = f"{dice}: {working}" + (f" = {roll.total}" if working != str(roll.total) else "")
        if roll.discarded is not None:
            shown += f" ({terms.discarded.replace('{roll}', str(roll.discarded))})"
        if roll.needed is None:
            return shown
        needs = terms.or_less if roll.prepared.under else terms.or_more
        return f"{shown}, {needs.replace('{needed}', str(roll.needed))}"


def _signed(amount: int) -> str:
    return f" {'+' if amount > 0 else '-'} {abs(amount)}" if amount else ""


def _tally(names: Iterable[str] | dict[str, int]) -> list[str]:
    return [name if count == 1 else f"{count:,} × {name}" for name, count in Counter(names).items()]
