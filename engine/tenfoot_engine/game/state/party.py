"""The party: its members, shared money, and queries about the group as a whole."""

from dataclasses import field

from tenfoot_engine.game.refusals.general import MemberIncapacitated, UnknownMember
from tenfoot_engine.model.mechanics import Trait
from tenfoot_engine.model.struct import struct
from tenfoot_engine.rules.arithmetic import divide_up
from tenfoot_engine.rules.characters import Character
from tenfoot_engine.rules.creatures import Creature
from tenfoot_engine.rules.events import RefusalError
from tenfoot_engine.rules.rulebook import Rulebook


@struct
class Party:
    """Dead members stay in the marching order, and the living carry their packs."""

    members: list[Character]
    allies: list[Creature] = field(default_factory=list)  # charmed or summoned, or people who have joined
    strongbox: int = 0  # in the smallest coin
    value_at_departure: int = 0  # the value of what it carried out of town, in the smallest coin
    value_left_behind: int = 0  # how much of that value it has left in dungeons
    monster_xp: int = 0  # earned on this trip
    odometer: int = 0  # distance moved in this turn
    turns_unrested: int = 0
    turns_rested: int = 0

    def member(self, character_id: str) -> Character:
        for member in self.members:
            if member.id == character_id:
                return member
        raise RefusalError(UnknownMember(character_id))

    def able_member(self, character_id: str) -> Character:
        member = self.member(character_id)
        if not member.can_act:
            raise RefusalError(MemberIncapacitated(character_id))
        return member

    def optional_able_member(self, character_id: str | None) -> Character | None:
        return None if character_id is None else self.able_member(character_id)

    def living(self) -> list[Character]:
        return [member for member in self.members if member.alive]

    def able(self) -> list[Character]:
        return [member for member in self.members if member.can_act]

    def living_with_allies(self) -> list[Creature]:
        """The living allies, followed by the living members."""
        return [each for each in [*self.allies, *self.members] if each.alive]

    def retainers(self) -> list[Creature]:
        """The living ones."""
        return [each for each in self.living_with_allies() if each.service is not None]

    def followers(self) -> list[Creature]:
        """The living allies who are people."""
        return [each for each in self.allies if each.person and each.alive]

    def includes(self, creature: Creature | None) -> bool:
        return creature in self.members or creature in self.allies

    def front_rank_targets(self, abreast: int, sees_unseen: bool = False) -> list[Creature]:
        """The front rank that monsters can see and attack. Allies form an additional rank beside it, and captives
        fill any gap in it.
        """
        rank: list[Creature] = []
        for member in self.members:
            if member.can_act and (not member.stats.untargetable or _is_targetable(member, sees_unseen)):
                rank.append(member)
                if len(rank) == abreast:
                    break
        if self.allies:
            seen = [each for each in self.allies if _is_targetable(each, sees_unseen)]
            rank += [each for each in seen if each.captive][: abreast - len(rank)]
            return [each for each in seen if not each.captive][:abreast] + rank
        return rank

    def wiped_out(self) -> bool:
        """Retainers do not go on alone."""
        for member in self.members:  # noqa: SIM110 - runs after every command, and a generator is too slow
            if member.alive and member.service is None:
                return False
        return True

    def level(self) -> int:
        return max([member.sheet.level for member in self.members if member.alive], default=1)

    def immobile_member(self, book: Rulebook) -> Character | None:
        """A living member who cannot move, if any. The party leaves nobody behind, so it cannot move either."""
        for member in self.members:
            if member.alive and (
                not member.stats.can_move or member.load > book.max_load + member.stats.extra_capacity
            ):
                return member
        return None

    def speed(self) -> int:
        slowest = 0
        for member in self.members:
            if member.alive and (slowest == 0 or member.stats.speed < slowest):
                slowest = member.stats.speed
        return slowest

    def battle_speed(self) -> int:
        """Feet per round of battle."""
        return min([member.stats.combat_speed for member in self.members if member.alive], default=0)

    def light_radius(self) -> int:
        """The radius of the party's brightest light, or 0 if any member is under magical darkness."""
        radius = 0
        for member in self.members:
            if member.stats.causes_darkness:
                return 0
            if member.stats.light > radius:
                radius = member.stats.light
        return radius

    def has_trait(self, trait: Trait) -> bool:
        return any(trait in member.stats.traits for member in self.members)

    def has_flame(self) -> bool:
        return any(member.stats.flame for member in self.members)

    def can_make_fire(self, book: Rulebook, member: Character) -> bool:
        return self.has_flame() or member.has_item_with_role(book, "igniter")

    def count_item(self, item_id: str) -> int:
        count = 0
        for member in self.members:
            count += member.pack.count(item_id)
            for item in member.equipped:
                if item.id == item_id:
                    count += 1
        return count

    def carried_value(self, book: Rulebook) -> int:
        value = 0
        for member in self.members:
            value += book.value(member.pack)
        return value

    def money(self, book: Rulebook) -> int:
        """In the smallest coin. It includes the strongbox, as the party is assumed to bring what it needs."""
        return self.strongbox + sum([book.coin_value(member.pack) for member in self.members])

    def spend(self, book: Rulebook, price: int, payers: list[Character]) -> None:
        """Pay from the strongbox first, and then from each payer's purse."""
        owed = price - self.strongbox
        self.strongbox = max(0, -owed)
        for payer in payers:
            if owed <= 0:
                return
            owed -= pay_from_purse(book, payer, owed)


def _is_targetable(creature: Creature, sees_unseen: bool) -> bool:
    stats = creature.stats
    return creature.can_act and (not stats.untargetable or (sees_unseen and "out_of_reach" not in stats.traits))


def pay_from_purse(book: Rulebook, payer: Character, price: int) -> int:
    """Pay as much of the price as the purse allows, smallest coins first, and return the amount paid.

    Change is given in the standard coin and smaller ones.
    """
    purse, owed = payer.pack, price
    for denomination in list(book.coins)[::-1]:
        count = min(purse.coins.get(denomination, 0), max(0, divide_up(owed, book.coins[denomination])))
        purse.add_coins(denomination, -count)
        owed -= count * book.coins[denomination]
    change = max(0, -owed)
    for denomination, value in book.coins.items():
        if value <= book.standard_coin_value:
            purse.add_coins(denomination, change // value)
            change %= value
    payer.update_load(book)
    return price - max(0, owed)
