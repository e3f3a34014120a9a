"""Buying, selling, banking and the temple."""

from tenfoot_engine.game.commands import BankCoins, PurchaseEquipment, PurchaseHealing, SellTreasure
from tenfoot_engine.game.events.items import CoinsBanked, HealingBought, PurchasePaid, TreasureSold
from tenfoot_engine.game.explore.treasure import receive_goods
from tenfoot_engine.game.magic.casting import Casting, apply_magic
from tenfoot_engine.game.magic.targeting import MagicTargets
from tenfoot_engine.game.refusals.exploring import NotCarried
from tenfoot_engine.game.refusals.general import UnknownItem
from tenfoot_engine.game.refusals.items import InsufficientFunds, NoFixedValue, NotStocked, UnknownService
from tenfoot_engine.game.state.game_state import State
from tenfoot_engine.game.state.party import pay_from_purse
from tenfoot_engine.game.world.retainers import pay_retainers
from tenfoot_engine.game.world.settlements import current_settlement, require_service, stock_here
from tenfoot_engine.rules.events import RefusalError
from tenfoot_engine.rules.inventory import Goods


def purchase_equipment(state: State, command: PurchaseEquipment) -> None:
    book, party = state.book, state.party
    stock = stock_here(state)
    if not stock:
        require_service(state, "shop")
    buyer = party.able_member(command.character_id)
    basket, price = Goods(), 0
    for item_id in command.item_ids:
        item = book.items.get(item_id)
        if item is None:
            raise RefusalError(UnknownItem(item_id))
        if item.cost is None or (state.adventure.overland is not None and item not in stock):
            raise RefusalError(NotStocked(item_id))
        basket.add_item(item_id, item.lot)
        price += item.cost
    if price * book.standard_coin_value > party.strongbox + book.coin_value(buyer.pack):
        raise RefusalError(InsufficientFunds(price))
    state.end_validation()
    party.spend(book, price * book.standard_coin_value, [buyer])
    receive_goods(state, buyer, basket, "purchase")
    state.referee.emit(PurchasePaid(price))


def sell_treasure(state: State, command: SellTreasure) -> None:
    require_service(state, "shop")
    members = state.party.members
    unsold = {piece.id: piece for member in members for piece in member.pack.pieces}
    for piece_id in command.item_ids:
        if piece_id not in unsold:
            raise RefusalError(NotCarried(piece_id))
        if unsold.pop(piece_id).worth is None:
            raise RefusalError(NoFixedValue(piece_id))
    state.end_validation()
    for member in members:
        sold = [piece.worth or 0 for piece in member.pack.pieces if piece.id not in unsold]
        if sold:
            member.pack.pieces = [piece for piece in member.pack.pieces if piece.id in unsold]
            member.pack.add_coins(state.book.rules.standard_coin, sum(sold))
            member.update_load(state.book)
            state.referee.emit(TreasureSold(member, sum(sold)))
    if state.has_retainers:
        pay_retainers(state, setting_out=False)


def bank_coins(state: State, command: BankCoins) -> None:
    require_service(state, "inn")
    state.end_validation()
    banked = 0
    for member in state.party.members:
        banked += state.book.coin_value(member.pack)
        member.pack.coins = {}
        member.update_load(state.book)
    state.party.strongbox += banked
    state.referee.emit(CoinsBanked(banked // state.book.standard_coin_value))


def purchase_healing(state: State, command: PurchaseHealing) -> None:
    """The temple accepts only whole standard coins, and charges even if the spell has no effect."""
    require_service(state, "temple")
    book, party, temple = state.book, state.party, state.adventure.shops.temples[current_settlement(state)]
    patient, coin = party.member(command.character_id), book.standard_coin_value
    service = next((each for each in temple.services if each.id == command.service), None)
    if service is None:
        raise RefusalError(UnknownService(command.service))
    payers = [patient] + [member for member in party.members if member is not patient]
    purses = [book.coin_value(payer.pack) // coin for payer in payers]
    owed = max(0, service.price - party.strongbox // coin)
    if sum(purses) < owed:
        raise RefusalError(InsufficientFunds(service.price))
    state.end_validation()
    party.strongbox -= (service.price - owed) * coin
    paid: dict[str, int] = {}
    for payer, purse in zip(payers, purses, strict=True):
        if share := min(owed, purse):
            paid[payer.id] = pay_from_purse(book, payer, share * coin) // coin
            owed -= share
    spell = book.world.spells[service.spell]
    state.referee.emit(HealingBought(patient, spell.id, service.price, paid))
    apply_magic(state, Casting(patient, spell.uses[0], temple.priest_level, MagicTargets([patient]), spell))
