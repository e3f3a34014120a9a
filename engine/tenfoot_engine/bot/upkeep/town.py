"""What every party does in town, whatever its tactic: sell, bank, recover and prepare spells."""

from typing import Final

from tenfoot_engine.bot.magic_value import inflicted_conditions
from tenfoot_engine.bot.player import Player
from tenfoot_engine.bot.upkeep.healing import HealingPolicy
from tenfoot_engine.bot.usable_magic import UsableMagic
from tenfoot_engine.game.commands import (
    BankCoins,
    LearnSpell,
    MemorizedSpell,
    PrepareSpells,
    RecruitCharacter,
    Rest,
    SellTreasure,
)
from tenfoot_engine.rules.characters import Character

_DAY_OF_REST: Final = Rest("day")
_BANK: Final = BankCoins()
MAX_REST_DAYS: Final = 60


class TownPolicy:
    def __init__(self, player: Player, healing: HealingPolicy) -> None:
        self._player = player
        self._healing = healing
        self._party = player.view.party
        self._book = player.view.book
        self.wants_recruits = False
        self._replanned: set[str] = set()  # casters who are to change their spells
        self._preferred_spells = {
            each.id: tuple([spell for spell, _ in each.memorised]) for each in self._party.members
        }

    def sell_and_bank(self) -> None:
        # Keep treasures that the adventure defines, since a quest or gate may need them.
        pieces = [piece for member in self._party.members for piece in member.pack.pieces]
        valuables = [piece.id for piece in pieces if piece.worth is not None and piece.kind not in self._book.items]
        if valuables:
            self._player.send(SellTreasure(tuple(valuables)))
        self._player.send(_BANK)

    def recover(self, casting: bool, most_days: int) -> None:
        """Rest until recovered. If `casting`, also cast healing spells each day until nobody needs them."""
        for _ in range(most_days):
            while casting and self._healing.heal(spells_only=True):
                pass
            if not self._needs_rest():
                break
            self._player.send(_DAY_OF_REST)
            self.prepare_spells()
        self._healing.restore_marching_order()

    def prepare_spells(self) -> None:
        """For those who have slept."""
        for member in self._party.able():
            if member.slept:
                self._memorise_spells(member)

    def replace_the_dead(self) -> None:
        """Call before setting out. It does nothing unless the tactic has asked for recruits on this visit."""
        for member in self._party.members if self.wants_recruits else []:
            if not member.alive:
                self._player.send(RecruitCharacter(member.id))
        self.wants_recruits = False

    def plan_spell(self, effects: list[str]) -> bool:
        """Have a caster prepare a spell that gives one of these effects, or with none, that opens doors."""
        book = self._book
        for member in self._party.able():
            for spell_id in self._preparable_spells(member):
                options = [UsableMagic(member, use, 1, spell_id, None) for use in book.world.spells[spell_id].uses]
                if any(
                    set(effects) & set(inflicted_conditions(each)) if effects else each.opens_doors for each in options
                ):
                    self._prefer(member, spell_id)
                    return True
        return False

    def prefer_spell(self, spell_id: str) -> None:
        """Have a caster prepare it, if any can."""
        for member in [each for each in self._party.able() if spell_id in self._preparable_spells(each)][:1]:
            if spell_id not in self._preferred_spells.get(member.id, ()):
                self._prefer(member, spell_id)

    def _prefer(self, member: Character, spell_id: str) -> None:
        self._preferred_spells[member.id] = (spell_id, *self._preferred_spells.get(member.id, ()))
        self._replanned.add(member.id)

    def _preparable_spells(self, member: Character) -> list[str]:
        index = self._book.spell_index
        tradition = index.traditions.get(member.kind)
        if tradition is None or tradition.book:
            spells = list(member.spell_book)
        else:
            slots = enumerate(member.sheet.level_row.spell_slots, 1)
            spells = [each for level, count in slots if count for each in index.spells_of_level(tradition, level)]
        return [each for each in spells if each not in self._book.withheld]

    def _needs_rest(self) -> bool:
        living = self._party.living()
        if self._party.turns_unrested > 0 or any(self._has_spent_spells(member) for member in living):
            return True
        return any(member.hp < member.max_hp or not (member.can_act and member.stats.can_attack) for member in living)

    def _has_spent_spells(self, member: Character) -> bool:
        if not member.sheet.level_row.spell_slots:
            return False
        wanted = self._spells_to_memorise(member)
        return len(member.memorised) < len(wanted) or (member.id in self._replanned and bool(wanted))

    def _spells_to_memorise(self, member: Character) -> tuple[str, ...]:
        return self._book.spell_index.starting_spells(
            member.sheet.character_class, member.sheet.level, self._preferred_spells.get(member.id, ())
        )

    def _memorise_spells(self, member: Character) -> None:
        if not self._has_spent_spells(member):
            return
        spells = self._spells_to_memorise(member)
        self._replanned.discard(member.id)
        if self._book.spell_index.traditions[member.kind].book:
            for spell_id in spells:
                if spell_id not in member.spell_book:
                    self._player.send(LearnSpell(member.id, spell_id))
        self._player.send(PrepareSpells(member.id, tuple([MemorizedSpell(spell_id) for spell_id in spells])))
