"""What the party does with its own kit: order of march, arms and lights."""

from tenfoot_engine.crawl import clock, messages, refusals
from tenfoot_engine.crawl.commands import EquipItem, LightSource, ReorderParty, UnequipItem
from tenfoot_engine.crawl.sight import look_around
from tenfoot_engine.crawl.state import State
from tenfoot_engine.rules import kit
from tenfoot_engine.rules.effects import attach
from tenfoot_engine.rules.events import RefusalError
from tenfoot_engine.rules.rolls import try_chance


def reorder_party(state: State, command: ReorderParty) -> None:
    party = state.party
    if sorted(command.order) != sorted([member.id for member in party.members]):
        raise RefusalError(refusals.BAD_ORDER)
    party.members = [party.member(character_id) for character_id in command.order]


def equip_item(state: State, command: EquipItem) -> None:
    character = state.party.actor(command.character_id)
    if command.item_id not in character.pack.items:
        raise RefusalError(refusals.NOT_CARRIED, command.item_id)
    kit.equip(state.book, character, state.book.items[command.item_id])


def unequip_item(state: State, command: UnequipItem) -> None:
    character = state.party.actor(command.character_id)
    if not any(item.id == command.item_id for item in character.equipped):
        raise RefusalError(refusals.NOT_EQUIPPED, command.item_id)
    kit.unequip(state.book, character, state.book.items[command.item_id])


def light_source(state: State, command: LightSource) -> None:
    referee, item = state.referee, state.book.items.get(command.item_id)
    bearer = state.party.actor(command.character_id)
    if item is None or item.light is None:
        raise RefusalError(refusals.NOT_A_LIGHT, command.item_id)
    for needed in (item.id, item.light.burns):
        if needed not in bearer.pack.items:
            raise RefusalError(refusals.NOT_CARRIED, needed)
    if not any(member.figures.flame for member in state.party.members):
        if not bearer.carries(state.book, "igniter"):
            raise RefusalError(refusals.NO_FLAME, bearer.id)
        roll = try_chance(state.book.rules.exploring.kindling, referee.stream("exploration"))
        if not roll.passed:
            referee.tell(messages.LIGHT_FAILED, bearer.id, item.id, roll)
            clock.advance(state, 1)
            return
    bearer.pack.use_up(item.light.burns)
    referee.tell(messages.LIGHT_LIT, bearer.id, item.id)
    attach(referee, bearer, item.light.condition, referee.round + referee.roll_rounds(item.light.lasts))
    clock.advance(state, 1)
    if state.spot is not None:
        look_around(state)
