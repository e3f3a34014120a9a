"""Using features, and answering riddles."""

from collections.abc import Callable
from typing import Final

from tenfoot_engine.game.commands import UseFeature
from tenfoot_engine.game.commands.player import GuessRiddle, Say
from tenfoot_engine.game.encounter.meeting import attack_if_cornered
from tenfoot_engine.game.events.exploring import FeatureUsed, RiddleAnswered, RiddleGuessed
from tenfoot_engine.game.explore.movement import arrive
from tenfoot_engine.game.explore.traps import roll_for_trap
from tenfoot_engine.game.refusals.exploring import (
    AlreadyGuessed,
    FeatureRefused,
    FeatureUsedUp,
    NoRiddle,
    RiddleAsked,
    UnknownFeature,
)
from tenfoot_engine.game.state.game_state import State
from tenfoot_engine.game.world import clock
from tenfoot_engine.game.world.gates import GameCircumstances, check_gate, holds, pass_gate
from tenfoot_engine.game.world.traps import TRAP
from tenfoot_engine.model.dungeon import Feature, Riddle
from tenfoot_engine.model.story import Has
from tenfoot_engine.rules.characters import Character
from tenfoot_engine.rules.events import RefusalError
from tenfoot_engine.rules.referee import NEVER
from tenfoot_engine.rules.rolls import roll_chance
from tenfoot_engine.rules.use_limits import times_used
from tenfoot_engine.story.people import holds_flag

_FILLERS: Final = ("a", "an", "the")


def use_feature(state: State, command: UseFeature) -> None:
    features = [feature for feature in state.here().features if feature.id == command.feature_id]
    user = state.party.optional_able_member(command.character_id)
    if not features:
        raise RefusalError(UnknownFeature(command.feature_id))
    user, costs = _require_usable(state, features[0], user)
    if features[0].riddle is not None:
        raise RefusalError(RiddleAsked(features[0].riddle.asks))
    state.end_validation()
    if not attack_if_cornered(state):
        _use(state, features[0], user, costs)


def answer_riddle(state: State, command: Say) -> None:
    riddles = _require_riddles(state)
    answered = [each for each in riddles if plain_words(command.words) in map(plain_words, each[0].answers)]
    _answer(state, (answered or riddles)[0], command.character_id, lambda: bool(answered))


def guess_riddle(state: State, command: GuessRiddle) -> None:
    if told := [each for each in _require_riddles(state) if _knows_answer(state, each[0])]:
        _answer(state, told[0], command.character_id, lambda: True)
        return
    riddles = [each for each in _require_riddles(state) if each[0].id not in state.dungeons.guessed]
    if not riddles:
        raise RefusalError(AlreadyGuessed())

    def roll_guess() -> bool:
        riddle = riddles[0][0]
        roll = roll_chance(riddle.guess, state.referee.stream("exploration"))
        state.referee.emit(RiddleGuessed(roll))
        if not roll.passed:
            state.dungeons.guessed.add(riddle.id)
        return roll.passed

    _answer(state, riddles[0], command.character_id, roll_guess)


def riddles_here(state: State) -> list[tuple[Riddle, Feature | None]]:
    """Those of the features on the party's square and of the shut doors beside it."""
    here, dungeons = state.square, state.dungeons
    if here is None:
        return []
    found: list[tuple[Riddle, Feature | None]] = [(each.riddle, each) for each in here.features if each.riddle]
    for way in here.ways:
        if dungeons.has_known_door(way) and not dungeons.is_open(way):
            riddle = state.dungeon_map.doorways[way.door].door.riddle
            found += [] if riddle is None else [(riddle, None)]
    return found


def users_left(state: State, feature: Feature) -> list[Character]:
    """The members whom its limit still allows to use it."""
    limit, uses = feature.limit, state.dungeons.feature_uses
    able = state.party.able()
    if limit is None:
        return able
    return [each for each in able if times_used(state.referee, uses, _use_key(feature, each)) < limit.times]


def _knows_answer(state: State, riddle: Riddle) -> bool:
    lore = state.adventure.lore.get(riddle.lore)
    return lore is not None and lore.true and holds_flag(GameCircumstances(state), "lore", lore.id)


def _require_riddles(state: State) -> list[tuple[Riddle, Feature | None]]:
    riddles = riddles_here(state)
    if not riddles:
        raise RefusalError(NoRiddle())
    # With none open, the first gives the refusal.
    return [each for each in riddles if each[1] is None or _is_usable(state, each[1])] or riddles


def _is_usable(state: State, feature: Feature) -> bool:
    return bool(users_left(state, feature)) and (feature.gate is None or holds(state, feature.gate.requires))


def _answer(
    state: State, asked: tuple[Riddle, Feature | None], speaker_id: str | None, is_right: Callable[[], bool]
) -> None:
    riddle, feature = asked
    speaker, costs = state.party.optional_able_member(speaker_id), list[Has]()
    if feature is not None:
        speaker, costs = _require_usable(state, feature, speaker)
    state.end_validation()
    if attack_if_cornered(state):
        return
    right = is_right()
    state.referee.emit(RiddleAnswered(riddle.id, right))
    state.signal("answered", riddle.id, right, "" if speaker is None else speaker.id)
    if right and feature is not None:
        _use(state, feature, speaker, costs)
    else:
        clock.advance(state, 1)


def plain_words(words: str) -> list[str]:
    """Letter case, punctuation and articles make no difference to an answer."""
    spaced = "".join([each if each.isalnum() else " " for each in words.casefold()]).split()
    return [word for word in spaced if word not in _FILLERS] or spaced


def _require_usable(state: State, feature: Feature, user: Character | None) -> tuple[Character | None, list[Has]]:
    """Returns who uses it, and what that costs. With a limit, the default is the first who still may."""
    if feature.limit is not None:
        allowed = [each for each in users_left(state, feature) if user is None or each is user]
        if not allowed:
            raise RefusalError(FeatureUsedUp(feature.id, "for_good" if feature.limit.per is None else "for_now"))
        user = allowed[0]
    return user, check_gate(state, feature.gate, "", FeatureRefused)


def _use_key(feature: Feature, user: Character) -> str:
    key = f"{feature.id}:{feature.square[0]},{feature.square[1]}"
    return f"{key}:{user.id}" if feature.limit is not None and feature.limit.each else key


def _use(state: State, feature: Feature, user: Character | None, costs: list[Has]) -> None:
    referee, here, limit = state.referee, state.here(), feature.limit
    pass_gate(state, feature.gate, "", costs)
    if limit is not None and user is not None:
        uses, key = state.dungeons.feature_uses, _use_key(feature, user)
        if count := times_used(referee, uses, key):
            uses[key] = count + 1, uses[key][1]
        else:
            uses[key] = 1, NEVER if limit.per is None else referee.round + referee.roll_rounds(limit.per)
    referee.emit(FeatureUsed(feature.id, "" if user is None else user.id))
    clock.advance(state, 1)
    for cache in here.caches:
        if cache.id == feature.id and (moved_to := roll_for_trap(state, cache.trap, user)):
            arrive(state, moved_to, TRAP)
