"""From a game to its records."""

from dataclasses import fields
from typing import Any, TypeVar

from tenfoot_engine.game.commands import MemorizedSpell
from tenfoot_engine.game.save import records
from tenfoot_engine.game.state.encounter import Encounter, Group
from tenfoot_engine.game.state.game_state import DoorState, State
from tenfoot_engine.rules.characters import Character
from tenfoot_engine.rules.creatures import ActiveCondition, Creature, MonsterInstance
from tenfoot_engine.rules.inventory import Goods, ItemInstance
from tenfoot_engine.rules.referee import NEVER

T = TypeVar("T")


def snapshot(state: State) -> records.SavedGame:
    referee = state.referee
    return _copy(
        records.SavedGame,
        state,
        seed=referee.seed,
        dice={name: stream.drawn for name, stream in sorted(referee.streams.items()) if stream.drawn},
        serials=dict(referee.id_counters),
        round=referee.round,
        scene=referee.scene,
        square=state.square and state.square.key,
        came_from=state.came_from and state.came_from.key,
        party=_party(state),
        arrivals=tuple(_copy(records.SavedArrival, each) for each in state.arrivals),
        dungeons=_dungeons(state),
        story=_story(state),
        encounter=state.encounter and _encounter(state.encounter),
    )


def _copy(kind: type[T], live: object, /, **given: Any) -> T:
    """A record whose other fields are the attributes of the same names. Sets are sorted, so saves compare equal."""
    rest = {each.name: getattr(live, each.name) for each in fields(kind) if each.name not in given}  # type: ignore[arg-type]
    return kind(**{name: _frozen(value) for name, value in rest.items()}, **given)


def _frozen(value: object) -> object:
    if isinstance(value, set):
        return tuple(sorted(value))
    if isinstance(value, dict):
        return dict(value)
    return tuple(value) if isinstance(value, list) else value


def _unless_never(round_number: int) -> int | None:
    return None if round_number == NEVER else round_number


def _party(state: State) -> records.SavedParty:
    members = tuple(map(_creature, state.party.members))
    allies = tuple(map(_creature, state.party.allies))
    return _copy(records.SavedParty, state.party, members=members, allies=allies)


def _effects(effects: list[ActiveCondition]) -> tuple[records.SavedEffect, ...]:
    return tuple(
        _copy(
            records.SavedEffect,
            each,
            condition=each.condition.id,
            until=_unless_never(each.until),
            cause=None if each.cause == each.condition.id else each.cause,
            source=each.source and each.source.id,
        )
        for each in effects
    )


def _piece(piece: ItemInstance) -> records.SavedPiece:
    return _copy(
        records.SavedPiece,
        piece,
        form=piece.form and piece.form.id,
        mind=piece.mind and _copy(records.SavedMind, piece.mind),
    )


def _goods(goods: Goods) -> records.SavedGoods:
    return _copy(records.SavedGoods, goods, pieces=tuple(map(_piece, goods.pieces)))


def _creature(creature: Creature) -> records.SavedCreature:
    goods = creature.pack if isinstance(creature, Character) else creature.body_loot()
    return _copy(
        records.SavedCreature,
        creature,
        effects=_effects(creature.effects),
        died=creature.death and _copy(records.SavedDeath, creature.death),
        memorised=tuple(MemorizedSpell(*each) for each in creature.memorised),
        goods=goods and _goods(goods),
        drained=creature.drained if isinstance(creature, MonsterInstance) else 0,
        hurt_at=_unless_never(creature.hurt_at),
        rises_at=_unless_never(creature.rises_at),
        used=dict(creature.used or {}),
        sheet=_sheet(creature) if isinstance(creature, Character) else None,
    )


def _sheet(character: Character) -> records.SavedSheet:
    sheet, equipped = character.sheet, tuple(item.id for item in character.equipped)
    return _copy(
        records.SavedSheet,
        character,
        class_id=sheet.character_class.id,
        level=sheet.level,
        scores=sheet.scores,
        equipped=equipped,
    )


def _groups(groups: list[Group]) -> tuple[records.SavedGroup, ...]:
    return tuple(
        _copy(records.SavedGroup, group, foes=tuple(map(_creature, group.foes)), loot=group.loot and _goods(group.loot))
        for group in groups
    )


def _encounter(encounter: Encounter) -> records.SavedEncounter:
    return _copy(
        records.SavedEncounter, encounter, groups=_groups(encounter.groups), home=encounter.home and encounter.home.id
    )


def _dungeons(state: State) -> records.SavedDungeons:
    dungeons, spots = state.dungeons, state.dungeon_map.squares
    home = None if state.encounter is None else state.encounter.home  # whose residents are saved with the encounter
    met = None if home is None else home.id
    doors = {each: _copy(records.SavedDoor, dungeons.doors[each.index]) for each in state.dungeon_map.doorways}
    return _copy(
        records.SavedDungeons,
        dungeons,
        walked=tuple(spot.key for spot in spots if dungeons.walked[spot.index]),
        seen=tuple(spot.key for spot in spots if dungeons.seen[spot.index] and not dungeons.walked[spot.index]),
        doors={each.key: door for each, door in doors.items() if door != _copy(records.SavedDoor, DoorState(each))},
        ajar=tuple(doorway.key for doorway in dungeons.ajar),
        piles={spots[index].key: _goods(pile) for index, pile in dungeons.piles.items()},
        earned={spots[index].key: value for index, value in dungeons.earned.items()},
        bodies={spots[index].key: count for index, count in dungeons.bodies.items()},
        zones={spots[index].key: _effects(zones) for index, zones in dungeons.zones.items()},
        residents={room: _groups(groups) for room, groups in dungeons.residents.items() if room != met},
    )


def _story(state: State) -> records.SavedStory:
    story = state.story
    quests = {
        quest_id: records.SavedQuest(
            state=progress,
            stage=story.stage_of(state.adventure.quests[quest_id]).id,
            known=tuple(sorted(objective for quest, objective in story.known if quest == quest_id)),
            met=tuple(sorted(objective for quest, objective in story.met if quest == quest_id)),
            counts={objective: count for (quest, objective), count in story.counts.items() if quest == quest_id},
        )
        for quest_id, progress in story.quests.items()
    }
    return _copy(records.SavedStory, story, quests=quests)
