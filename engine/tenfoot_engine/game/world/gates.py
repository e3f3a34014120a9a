"""Tests conditions in a game, and pays what they consume."""

from collections.abc import Callable

from tenfoot_engine.game.events.exploring import GatePassed, TollPaid
from tenfoot_engine.game.events.items import ItemConsumed
from tenfoot_engine.game.maps.dungeon_map import places_of
from tenfoot_engine.game.state.game_state import State
from tenfoot_engine.game.world.groups import is_cleared
from tenfoot_engine.model.dungeon import Gate
from tenfoot_engine.model.story import FlagValue, Has, HasMember, QuestState, Requirement, Wearing, Weighted
from tenfoot_engine.rules.characters import Character
from tenfoot_engine.rules.equipment import unequip
from tenfoot_engine.rules.events import Refusal, RefusalError
from tenfoot_engine.rules.languages import languages_of
from tenfoot_engine.rules.target_filters import worn_among
from tenfoot_engine.story.conditions import check_condition


class GameCircumstances:
    def __init__(self, state: State) -> None:
        self.state = state

    def coin_value(self, item_id: str) -> int:
        return self.state.book.coins.get(item_id, 0)

    def money(self) -> int:
        return self.state.party.money(self.state.book)

    def count(self, item_id: str) -> int:
        return self.state.party.count_item(item_id)

    def flag(self, name: str) -> FlagValue:
        return self.state.story.flags.get(name, False)

    def under_effect(self, condition_id: str) -> bool:
        return any(member.has_condition(condition_id) for member in self.state.party.members)

    def quest_state(self, quest_id: str) -> QuestState:
        return self.state.story.state_of(self.state.adventure.quests[quest_id])

    def has_member(self, test: HasMember) -> bool:
        return any(test.value in self._traits(member, test) for member in self.state.party.living())

    def _traits(self, member: Character, test: HasMember) -> list[str]:
        if test.trait == "speaks":
            return languages_of(self.state.book, member, self.state.referee.seed)
        return [member.kind if test.trait == "class" else member.current_alignment()]

    def head_count(self) -> int:
        return len(self.state.party.living())

    def is_wearing(self, test: Wearing) -> bool:
        counted = [each for each in self.state.party.living() if each.kind not in test.exempt]
        return len([each for each in counted if worn_among(each, test.wearing)]) >= test.at_least

    def is_weighted(self, test: Weighted) -> bool:
        piles, squares = self.state.dungeons.piles, self.state.dungeon_map.feature_squares.get(test.weighted, [])
        return sum([self.state.book.true_weight(piles[each]) for each in squares if each in piles]) >= test.coins

    def is_cleared(self, room_id: str) -> bool:
        return is_cleared(self.state, room_id)

    def places(self) -> tuple[str, ...]:
        return places_of(self.state.square)


def holds(state: State, condition: Requirement | None) -> bool:
    return check_condition(condition, GameCircumstances(state)) is not None


def check_gate(state: State, gate: Gate | None, key: str, refusal: Callable[[str], Refusal]) -> list[Has]:
    """What passing will cost. This changes nothing."""
    if gate is None or key in state.dungeons.paid:
        return []
    costs = check_condition(gate.requires, GameCircumstances(state))
    if costs is None:
        raise RefusalError(refusal(gate.refusal))
    return costs


def pass_gate(state: State, gate: Gate | None, key: str, costs: list[Has]) -> None:
    if gate is None or key in state.dungeons.paid:
        return
    pay_costs(state, costs)
    if costs and not gate.each_time:
        state.dungeons.paid.add(key)
    if gate.success:
        state.referee.emit(GatePassed(gate.success))


def pay_costs(state: State, costs: list[Has]) -> None:
    for cost in costs:
        if cost.has in state.book.coins:
            state.party.spend(state.book, cost.count * state.book.coins[cost.has], state.party.members)
            state.referee.emit(TollPaid(cost.has, cost.count))
            continue
        for _ in range(cost.count):
            consume(state, cost.has)


def consume(state: State, item_id: str) -> None:
    """Take it from a pack if one holds it, and otherwise from someone's hand."""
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
    state.referee.emit(ItemConsumed(item_id, holder))
