"""Meeting what a gate or an objective asks for: by buying an item, or by a spell or potion that gives an effect."""

from typing import Final

from tenfoot_engine.bot.magic_value import inflicted_conditions
from tenfoot_engine.bot.player import Player
from tenfoot_engine.bot.usable_magic import UsableMagic, usable_items, usable_potions, usable_spells
from tenfoot_engine.game.commands import PurchaseEquipment
from tenfoot_engine.game.view.story_view import StoryView
from tenfoot_engine.model.story import Has, Requirement, UnderEffect, leaves
from tenfoot_engine.rules.arithmetic import divide_up
from tenfoot_engine.story.conditions import for_party

_MAX_PURCHASE_COUNT: Final = 100


class Requirements:
    def __init__(self, player: Player, story: StoryView) -> None:
        self._player = player
        self._story = story
        self._party = player.view.party
        self._book = player.view.book
        self._failed: set[tuple[str | None, str | None]] = set()  # items and spells that did not give their effect

    def missing_items(self, condition: Requirement | None) -> list[Has]:
        heads = len(self._party.living())
        tests = [for_party(test, heads) for test, wanted in leaves(condition) if wanted and isinstance(test, Has)]
        return [test for test in tests if not self._story.believes(test)]

    def missing_effects(self, condition: Requirement | None) -> list[str]:
        """Those that are all that it is known to lack."""
        if self._story.believes(condition) is not False:
            return []
        effects = [test.effect for test, wanted in leaves(condition) if wanted and isinstance(test, UnderEffect)]
        effects = [each for each in effects if not self._story.believes(UnderEffect(each))]
        return effects if effects and self._story.believes(condition, effects) is not False else []

    def can_give_effect(self, condition: Requirement | None, by_guessing: bool = False) -> bool:
        return any(self._sources(effect, by_guessing) for effect in self.missing_effects(condition))

    def give_effect(self, condition: Requirement | None, by_guessing: bool = False) -> bool:
        """Use one spell or item. To guess is to drink a potion that is not identified. Returns whether it acted."""
        for effect in self.missing_effects(condition):
            for option in self._sources(effect, by_guessing):
                used = self._player.try_send(option.command_for_self())
                if not self._story.believes(UnderEffect(effect)):
                    self._failed.add((option.item_id, option.spell_id))
                if used:
                    return True
        return False

    def buy(self, condition: Requirement | None) -> bool:
        """Buy what it asks for and the town sells. Returns whether anything was bought."""
        buyers, bought = self._party.able(), False
        for want in self.missing_items(condition):
            item, short = self._book.items.get(want.has), want.count - self._party.count_item(want.has)
            if bought and self._story.believes(condition) is not False:  # one of several alternatives is enough
                break
            if item is not None and item.id in self._book.sold and buyers and short <= _MAX_PURCHASE_COUNT:
                lots = (item.id,) * divide_up(short, item.lot)
                bought |= self._player.try_send(PurchaseEquipment(buyers[-1].id, lots))
        return bought

    def _sources(self, effect: str, by_guessing: bool) -> list[UsableMagic]:
        book, known, unknown = self._book, list[UsableMagic](), list[UsableMagic]()
        for member in self._party.able():
            options = usable_spells(book, member) + usable_items(book, member) + usable_potions(book, member, True)
            known += [each for each in options if effect in inflicted_conditions(each)]
            unknown += usable_potions(book, member, False) if by_guessing else []
        return [each for each in known + unknown if (each.item_id, each.spell_id) not in self._failed]
