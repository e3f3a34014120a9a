"""Meeting requirements in a real game, and paying what they consume."""

from tenfoot_engine.game import messages
from tenfoot_engine.game.state.game_state import State
from tenfoot_engine.game.state.story import history_key
from tenfoot_engine.model.dungeon import Gate
from tenfoot_engine.model.story import FlagValue, Has, Objective, Quest, QuestState, Requirement
from tenfoot_engine.rules.equipment import unequip
from tenfoot_engine.rules.events import Message, RefusalError
from tenfoot_engine.story.conditions import check_condition


class InPlay:
    """The `Circumstances` and the `Past` of a real game."""

    def __init__(self, state: State) -> None:
        self._state = state

    def count(self, item_id: str) -> int:
        party, book = self._state.party, self._state.book
        return party.money(book) // book.coins[item_id] if item_id in book.coins else party.count_item(item_id)

    def flag(self, key: str) -> FlagValue:
        return self._state.story.flags.get(key, False)

    def under(self, condition_id: str) -> bool:
        return any(member.has_condition(condition_id) for member in self._state.party.members)

    def quest(self, quest_id: str) -> QuestState:
        return self._state.story.state_of(self._state.adventure.quests[quest_id])

    def times(self, kind: str, subject: str) -> int:
        return self._state.story.history.get(history_key(kind, subject), 0)

    def is_met(self, quest: Quest, objective: Objective) -> bool:
        return (quest.id, objective.id) in self._state.story.met


def _price(state: State, requirement: Requirement) -> list[Has] | None:
    """Sums in different coins all come out of one purse."""
    dues, coins = check_condition(requirement, InPlay(state)), state.book.coins
    if dues and sum([due.count * coins.get(due.has, 0) for due in dues]) > state.party.money(state.book):
        return None
    return dues


def holds(state: State, requirement: Requirement | None) -> bool:
    return requirement is None or _price(state, requirement) is not None


def satisfy(state: State, requirement: Requirement | None) -> bool:
    """Whether a requirement is met. If it is, it has been paid for."""
    dues = [] if requirement is None else _price(state, requirement)
    if dues:
        _consume(state, dues)
    return dues is not None


def check_gate(state: State, gate: Gate | None, key: str, refusal: Message) -> list[Has]:
    """What passing will cost. This changes nothing."""
    if gate is None or key in state.dungeons.paid:
        return []
    dues = _price(state, gate.requires)
    if dues is None:
        raise RefusalError(refusal, gate.refusal)
    return dues


def pass_gate(state: State, gate: Gate | None, key: str, dues: list[Has]) -> None:
    if gate is None or key in state.dungeons.paid:
        return
    _consume(state, dues)
    if dues and not gate.each_time:
        state.dungeons.paid.add(key)
    if gate.success:
        state.referee.tell(messages.GATE_PASSED, gate.success)


def _consume(state: State, dues: list[Has]) -> None:
    for due in dues:
        if due.has in state.book.coins:
            state.party.spend(state.book, due.count * state.book.coins[due.has], state.party.members)
            state.referee.tell(messages.TOLL_PAID, due.has, due.count)
            continue
        for _ in range(due.count):
            consume(state, due.has)


def consume(state: State, item_id: str) -> None:
    """Out of a pack if one holds it, and otherwise out of someone's hand."""
    members = state.party.members
    holders = [member for member in members if member.pack.count(item_id)]
    if not holders:
        item = state.book.items[item_id]
        holders = [member for member in members if item in member.equipped]
        unequip(state.book, holders[0], item)
    holder = holders[0]
    holder.pack.remove_one(item_id)
    holder.update_load(state.book)
    holder.refresh_stats(state.book)
    state.referee.tell(messages.ITEM_CONSUMED, item_id, holder)
