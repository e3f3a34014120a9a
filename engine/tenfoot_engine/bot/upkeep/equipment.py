"""Equipping found items, and buying weapons and armour."""

from tenfoot_engine.bot.memory.known_monsters import KnownMonsters
from tenfoot_engine.bot.player import Observer, Player
from tenfoot_engine.game.commands import EquipItem, GiveItems, PurchaseEquipment, SalvageItems
from tenfoot_engine.game.events.items import ItemsAcquired, Recruited
from tenfoot_engine.game.events.people import FollowerJoined, RetainerTookClass
from tenfoot_engine.model.items import Item
from tenfoot_engine.rules.arithmetic import divide_up
from tenfoot_engine.rules.characters import Character
from tenfoot_engine.rules.damage import immune_to_damage
from tenfoot_engine.rules.derived_stats import DerivedStats
from tenfoot_engine.rules.equipment import equip_refusal, same_slot
from tenfoot_engine.rules.events import Event
from tenfoot_engine.rules.inventory import ItemInstance
from tenfoot_engine.rules.weapons import is_splash_weapon


class EquipmentPolicy(Observer):
    def __init__(self, player: Player, knowledge: KnownMonsters) -> None:
        self._player = player
        self._party = player.view.party
        self._book = player.view.book
        self._knowledge = knowledge
        self._considered: set[tuple[str, bool]] = set()  # pieces, and whether their holder was alive
        self._starting_items = {member.id: dict(member.pack.items) for member in self._party.members}
        self._found_items: list[str] = []  # ids of found non-magical weapons and armour not yet considered
        self.upgrades = 0  # weapons and magic only; ordinary armour does not help against immune monsters
        player.subscribe(self, (ItemsAcquired, Recruited, FollowerJoined, RetainerTookClass))

    def on_event(self, event: Event) -> None:
        if isinstance(event, ItemsAcquired) and event.origin != "purchase" and event.goods.items:
            self._note_items(list(event.goods.items))
        elif isinstance(event, Recruited):
            self._starting_items[event.character.id] = self._starting_items[event.fallen.id]
            inherited = [piece.id for piece in self._party.member(event.character.id).pack.pieces]
            self._considered = {each for each in self._considered if each[0] not in inherited}
            self._note_items(list(self._party.member(event.character.id).pack.items))
        elif isinstance(event, (FollowerJoined, RetainerTookClass)) and isinstance(event.creature, Character):
            self._starting_items[event.creature.id] = dict(event.creature.pack.items)

    def _note_items(self, item_ids: list[str]) -> None:
        self._found_items += [each for each in item_ids if self._book.items[each].kind in ("weapon", "armour")]

    def equip(self) -> bool:
        """Give one item to the frontmost member it would improve. Returns False if there is none."""
        for holder in self._party.members:
            for piece in holder.pack.pieces:
                if (
                    piece.magic is not None
                    and piece.kind not in self._book.withheld
                    and (piece.id, holder.alive) not in self._considered
                ):
                    self._considered.add((piece.id, holder.alive))
                    if not (piece.worn and holder.alive) and self._find_owner(holder, piece):
                        return True
        while self._found_items:
            item = self._book.items[self._found_items.pop()]
            holders = [member for member in self._party.able() if item.id in member.pack.items]
            takers = [member for member in self._party.able() if self._improves(member, item)]
            if holders and takers and self._hand_over(holders[0], takers[0], item.id, equip=True):
                return True
        return False

    def shop(self) -> None:
        """Replace used ammunition and flasks, then buy weapons that hurt immune monsters, then better armour."""
        book, able = self._book, self._party.able()
        for member in able:
            for item in [book.items[item_id] for item_id in self._starting_items[member.id]]:
                short = self._starting_items[member.id][item.id] - member.pack.items.get(item.id, 0)
                if short > 0 and (item.kind == "ammunition" or is_splash_weapon(item)):
                    self._player.send(PurchaseEquipment(member.id, (item.id,) * divide_up(short, item.lot)))
        for stats in self._knowledge.known.values():
            for member in able:
                self._buy_first(member, self._weapons_that_hurt(member, stats))
        for member in able:
            for choices in member.sheet.character_class.kit:
                self._buy_first(
                    member, [book.items[each] for each in choices if self._is_better_armour(member, book.items[each])]
                )

    def _weapons_that_hurt(self, member: Character, foe: DerivedStats) -> list[Item]:
        """The weapons for sale that would hurt a foe, if the member has none that does."""
        if any(
            strike.melee and not immune_to_damage(foe, strike.types) for strike in member.stats.weapon_strikes.values()
        ):
            return []
        plain = self._book.rules.battle.weapon_type
        arms = [item for item in self._book.for_sale if item.kind == "weapon" and self._may_use(member, item)]
        return [item for item in arms if item.weapon and not immune_to_damage(foe, (*item.weapon.types, plain))]

    def _is_better_armour(self, member: Character, item: Item) -> bool:
        return item.armour is not None and self._improves(member, item)

    def _buy_first(self, member: Character, items: list[Item]) -> None:
        for item in items:
            if self._player.try_send(PurchaseEquipment(member.id, (item.id,))):
                self._hand_over(member, member, item.id, equip=True)
                return

    def _find_owner(self, holder: Character, piece: ItemInstance) -> bool:
        form, handling, able = piece.base_item, self._book.handling(piece), self._party.able()
        if form is not None and handling == "wielded" and form.kind != "ammunition":
            able = [member for member in able if self._improves(member, form, magic=True)]
        elif handling != "worn" and not piece.enchantment.worn:
            recipients = [member for member in able if member.memorised] + able  # casters first
            return (
                bool(recipients) and not holder.alive and self._hand_over(holder, recipients[0], piece.id, equip=False)
            )
        return bool(able) and self._hand_over(holder, able[0], piece.id, equip=True)

    def _hand_over(self, holder: Character, taker: Character, item_id: str, equip: bool) -> bool:
        if not holder.alive:
            self._player.send(SalvageItems(taker.id, holder.id, (item_id,)))
        elif holder is not taker:
            self._player.send(GiveItems(holder.id, taker.id, (item_id,)))
        done = not equip or self._player.try_send(EquipItem(taker.id, item_id))
        plain = self._book.items.get(item_id)
        if equip and done and (plain is None or plain.armour is None):
            self.upgrades += 1
        return done

    def _may_use(self, member: Character, item: Item) -> bool:
        if item.id in self._book.withheld:
            return False
        return equip_refusal(self._book, member.sheet.character_class, member.weapons_and_armour(), item) is None

    def _improves(self, member: Character, item: Item, magic: bool = False) -> bool:
        """Magic counts as a small bonus, and a member never replaces a magic item they already use."""
        if not self._may_use(member, item):
            return False
        enchanted = [piece.base_item for piece in member.equipped_magic_items() if piece.base_item is not None]
        if item.armour is not None:
            better = all(
                _armour_rank(item, magic) > _armour_rank(each, magic=False)
                for each in member.equipped
                if same_slot(each, item)
            )
            return better and not any(same_slot(each, item) for each in enchanted)
        if item.weapon is None or item in member.equipped:
            return False
        if magic:
            return not any(each.weapon and each.weapon.melee == item.weapon.melee for each in enchanted)
        held = [each.weapon.damage.mean for each in member.equipped if each.weapon and each.weapon.melee]
        return bool(item.weapon.types) or (item.weapon.melee and item.weapon.damage.mean > max(held, default=0.0))


def _armour_rank(item: Item, magic: bool) -> tuple[int, int, bool]:
    """Sort key for armour: its armour class benefit, then its bonuses to stats defined by a pack, then magic."""
    assert item.armour is not None
    adds = 0 if item.worn is None else sum(item.worn.adds.values())
    return item.armour.bonus - (item.armour.ac or 0), adds, magic
