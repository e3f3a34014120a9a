"""Daily food and water, and the penalties for going without."""

from typing import Final

from tenfoot_engine.game.events.exploring import FoodEaten, WentWithout
from tenfoot_engine.game.state.game_state import State
from tenfoot_engine.game.world.settlements import has_service
from tenfoot_engine.model.verbs import Damage
from tenfoot_engine.rules.characters import Character
from tenfoot_engine.rules.conditions import add_condition, remove_condition
from tenfoot_engine.rules.creatures import Creature
from tenfoot_engine.rules.effect_sources import EffectSource
from tenfoot_engine.rules.effects import apply_effects

DEPRIVATION: Final = "deprivation"  # as a cause of death


def feed_party(state: State, days: int) -> None:
    """Each member eats from their own pack, and followers from anyone's. On a journey, food is shared.

    Nobody goes hungry or thirsty in town, or at an inn.
    """
    in_town = state.mode != "exploring" if state.square is None else has_service(state, "inn")
    for member in state.party.living():
        # Magical food and water last one day.
        unfed = days - 1 if "fed" in member.stats.traits else days
        dry = days - 1 if "watered" in member.stats.traits else days
        unfed -= _eat(state, member, unfed, member)
        for sharer in state.party.members if unfed and not in_town and state.adventure.overland is not None else []:
            unfed -= _eat(state, sharer, unfed, member)
        if in_town:
            end_deprivation(state, member)
            continue
        if member.has_item_with_role(state.book, "water"):
            dry = 0
        # One day's supply resets the count.
        member.days_unfed = member.days_unfed + unfed if unfed == days else unfed
        member.days_dry = member.days_dry + dry if dry == days else dry
        if member.days_unfed:
            state.referee.emit(WentWithout(member, "food", member.days_unfed))
        if member.days_dry:
            state.referee.emit(WentWithout(member, "water", member.days_dry))
        if state.book.options.deprivation_penalties:
            _apply_deprivation(state, member, days)
    for follower in [] if in_town else state.party.followers():
        unfed = days
        for member in state.party.living():
            unfed -= _eat(state, member, unfed, follower)
        if unfed:
            state.referee.emit(WentWithout(follower, "food", unfed))


def end_deprivation(state: State, member: Character) -> None:
    if member.days_unfed or member.days_dry:
        member.days_unfed = member.days_dry = 0
        _apply_deprivation(state, member, 0)


def is_deprived(state: State) -> bool:
    if not state.book.options.deprivation_penalties:
        return False
    return any(member.days_unfed or member.days_dry for member in state.party.living())


def _eat(state: State, member: Character, days: int, eater: Creature) -> int:
    """Return the number of days fed. The cheapest food is eaten first, because it spoils first."""
    fed = 0
    for food in state.book.items_with_role(member.pack, "food"):
        if count := min(days - fed, member.pack.items[food.id]):
            member.pack.add_item(food.id, -count)
            member.update_load(state.book)
            state.referee.emit(FoodEaten(eater, food.id, count))
            fed += count
    return fed


def _apply_deprivation(state: State, member: Character, days: int) -> None:
    """Hunger and thirst do not stack: only the worse one counts."""
    referee, rules = state.referee, state.book.rules.deprivation
    short = max(member.days_unfed, member.days_dry)
    for day, condition_id in enumerate(rules.hardships, 1):
        if short >= day:
            add_condition(referee, member, condition_id)
        else:
            remove_condition(referee, member, condition_id)
    for _ in range(min(days, short - len(rules.hardships), member.hp)):
        apply_effects(referee, (Damage(rules.wasting),), member, EffectSource(DEPRIVATION, referee.stream("effects")))
