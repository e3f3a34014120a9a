"""The party: who is in it, and what it has and can do as one."""

from tenfoot_engine.game import refusals
from tenfoot_engine.model.mechanics import Trait
from tenfoot_engine.rules.arithmetic import divide_up
from tenfoot_engine.rules.characters import Character
from tenfoot_engine.rules.creatures import Creature
from tenfoot_engine.rules.events import RefusalError
from tenfoot_engine.rules.rulebook import Rulebook


class Party:
    """The dead stay in the marching order, and the living bring their packs along."""

    def __init__(self, members: list[Character]) -> None:
        self.members = members
        self.allies: list[Creature] = []  # charmed or summoned
        self.strongbox = 0  # in the smallest coin
        self.set_out_with = 0  # the value of what it carried from town, likewise
        self.laid_by = 0  # how much of that it has left in dungeons
        self.monster_xp = 0  # earned on this trip
        self.odometer = 0  # the ground covered in this turn
        self.turns_unrested = 0
        self.turns_rested = 0

    def member(self, character_id: str) -> Character:
        for member in self.members:
            if member.id == character_id:
                return member
        raise RefusalError(refusals.UNKNOWN_MEMBER, character_id)

    def actor(self, character_id: str) -> Character:
        member = self.member(character_id)
        if not member.able:
            raise RefusalError(refusals.MEMBER_INCAPACITATED, character_id)
        return member

    def optional_actor(self, character_id: str | None) -> Character | None:
        return None if character_id is None else self.actor(character_id)

    def living(self) -> list[Character]:
        return [member for member in self.members if member.alive]

    def able(self) -> list[Character]:
        return [member for member in self.members if member.able]

    def side(self) -> list[Creature]:
        """The living, with their allies in front."""
        return [each for each in [*self.allies, *self.members] if each.alive]

    def has(self, creature: Creature | None) -> bool:
        return creature in self.members or creature in self.allies

    def exposed(self, abreast: int, sees_unseen: bool = False) -> list[Creature]:
        """The front rank as monsters see it. Allies make a rank of their own beside it."""
        rank: list[Creature] = []
        for member in self.members:
            if _in_view(member, sees_unseen):
                rank.append(member)
                if len(rank) == abreast:
                    break
        if self.allies:
            return [each for each in self.allies if _in_view(each, sees_unseen)][:abreast] + rank
        return rank

    def wiped(self) -> bool:
        for member in self.members:  # noqa: SIM110 - asked after every command, where a generator costs too much
            if member.alive:
                return False
        return True

    def level(self) -> int:
        return max([member.sheet.level for member in self.members if member.alive], default=1)

    def immobile(self, book: Rulebook) -> Character | None:
        """Someone who keeps the party from moving, as it does not leave its own behind."""
        for member in self.members:
            if member.alive and (not member.figures.can_move or member.load > book.most_load + member.figures.carries):
                return member
        return None

    def speed(self) -> int:
        slowest = 0
        for member in self.members:
            if member.alive and (slowest == 0 or member.figures.speed < slowest):
                slowest = member.figures.speed
        return slowest

    def pace(self) -> int:
        """The feet that it moves in a round of battle."""
        return min([member.figures.pace for member in self.members if member.alive], default=0)

    def light(self) -> int:
        """The radius of its brightest light. A darkness on any member swallows them all."""
        radius = 0
        for member in self.members:
            if member.figures.dark:
                return 0
            if member.figures.light > radius:
                radius = member.figures.light
        return radius

    def has_trait(self, trait: Trait) -> bool:
        return any(trait in member.figures.traits for member in self.members)

    def has_flame(self) -> bool:
        return any(member.figures.flame for member in self.members)

    def count(self, item_id: str) -> int:
        count = 0
        for member in self.members:
            count += member.pack.count(item_id)
            for item in member.equipped:
                if item.id == item_id:
                    count += 1
        return count

    def value(self, book: Rulebook) -> int:
        value = 0
        for member in self.members:
            value += book.value(member.pack)
        return value

    def money(self, book: Rulebook) -> int:
        """In the smallest coin. A party is taken to bring along whatever it will need from its strongbox."""
        return self.strongbox + sum([book.coin_value(member.pack) for member in self.members])

    def spend(self, book: Rulebook, price: int, payers: list[Character]) -> None:
        """Out of the strongbox and then each purse."""
        owed = price - self.strongbox
        self.strongbox = max(0, -owed)
        for payer in payers:
            if owed <= 0:
                return
            owed -= pay(book, payer, owed)


def _in_view(creature: Creature, sees_unseen: bool) -> bool:
    figures = creature.figures
    return creature.able and (not figures.unseen or (sees_unseen and "out_of_reach" not in figures.traits))


def pay(book: Rulebook, payer: Character, price: int) -> int:
    """As much of it as the purse holds, the smallest coins first. Change comes in the standard coin and smaller."""
    purse, owed = payer.pack, price
    for denomination in list(book.coins)[::-1]:
        count = min(purse.coins.get(denomination, 0), max(0, divide_up(owed, book.coins[denomination])))
        purse.add_coins(denomination, -count)
        owed -= count * book.coins[denomination]
    change = max(0, -owed)
    for denomination, value in book.coins.items():
        if value <= book.standard_value:
            purse.add_coins(denomination, change // value)
            change %= value
    payer.reweigh(book)
    return price - max(0, owed)
