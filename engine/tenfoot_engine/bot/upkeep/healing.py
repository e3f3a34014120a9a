"""Healing between fights, and keeping hurt members out of the front rank."""

from tenfoot_engine.bot.magic_value import would_cure
from tenfoot_engine.bot.metrics import afflicted, worst_hurt
from tenfoot_engine.bot.player import Player
from tenfoot_engine.bot.usable_magic import UsableMagic, find_potion, usable_items, usable_spells
from tenfoot_engine.game.commands import GiveItems, PurchaseHealing, ReorderParty, UseItem
from tenfoot_engine.rules.characters import Character


class HealingPolicy:
    """Each method takes one action and returns whether there was anything to do."""

    def __init__(self, player: Player) -> None:
        self._player = player
        self._view = player.view
        self._party = player.view.party
        self._book = player.view.book
        self._usual_order = tuple([member.id for member in self._party.members])

    def heal(self, spells_only: bool = False) -> bool:
        patient = worst_hurt(self._party.members)
        if patient is None or "being_healed" in patient.stats.prevented:
            return False
        hp = patient.hp
        remedies = [option for option in self._usable_magic(spells_only) if option.use.purpose == "heal"]
        # Require a gain, since a staff with unlimited uses may stop having an effect.
        return self._treat(patient, remedies) and patient.hp > hp

    def cure(self) -> bool:
        for patient in [each for each in self._party.members if afflicted(self._view, each)]:
            choices = self._usable_magic(spells_only=False)
            remedies = [each for each in choices if would_cure(self._view, each.use, each.level, patient)]
            if self._treat(patient, remedies):
                return not afflicted(self._view, patient)
        return False

    def drink(self) -> bool:
        able = self._party.able()
        patient, found = worst_hurt(able), find_potion(self._book, able)
        if patient is None or found is None:
            return False
        holder, potion = found
        if holder is not patient:
            self._player.send(GiveItems(holder.id, patient.id, (potion.id,)))
        return self._player.try_send(UseItem(patient.id, potion.id))

    def regroup(self) -> bool:
        """Put the members who would survive longest in front."""
        members = self._party.members
        return self._set_marching_order(tuple([member.id for member in sorted(members, key=_frailty)]))

    def restore_marching_order(self) -> None:
        """With recruits or retainers coming and going, the old order no longer holds."""
        if {member.id for member in self._party.members} != set(self._usual_order):
            self.regroup()
        else:
            self._set_marching_order(self._usual_order)

    def visit_temple(self) -> None:
        """Buy cures for what rest will not heal, while the money lasts."""
        book, temple = self._book, self._view.temple()
        if temple is None:
            return
        for patient in [each for each in self._party.members if _may_need_temple(each)]:
            for service in temple.services:
                spell = book.world.spells[service.spell]
                if would_cure(self._view, spell.uses[0], temple.priest_level, patient):
                    self._player.send(PurchaseHealing(patient.id, service.id))

    def _usable_magic(self, spells_only: bool) -> list[UsableMagic]:
        able, book = self._party.able(), self._book
        options = [each for member in able if member.memorised for each in usable_spells(book, member)]
        return options if spells_only else options + [each for member in able for each in usable_items(book, member)]

    def _treat(self, patient: Character, remedies: list[UsableMagic]) -> bool:
        return any(self._player.try_send(option.command((patient.id,))) for option in remedies)

    def _set_marching_order(self, order: tuple[str, ...]) -> bool:
        now = tuple([member.id for member in self._party.members])
        return order != now and self._player.try_send(ReorderParty(order))


def _may_need_temple(member: Character) -> bool:
    ailing = any(not effect.condition.mechanics.light for effect in member.effects)
    return ailing or not member.alive or any(piece.stuck for piece in member.pack.pieces)


def _frailty(member: Character) -> float:
    """Roughly the chance of being hit, per hit point. Halved for a magic weapon, to move its wielder forward."""
    if not (member.can_act and member.stats.can_attack):
        return float("inf")
    wanted = any(strike.piece is not None for strike in member.stats.weapon_strikes.values())
    return max(1, member.stats.ac + 2) / member.hp / (2 if wanted else 1)
