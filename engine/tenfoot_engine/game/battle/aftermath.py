"""What some monsters leave behind them after a battle in their room."""

from tenfoot_engine.game.events.encounters import MonsterDestroyed, MonsterReforming
from tenfoot_engine.game.maps.dungeon_map import PlacedRoom
from tenfoot_engine.game.state.encounter import NO_HOME, Encounter
from tenfoot_engine.game.state.game_state import State
from tenfoot_engine.game.state.residents import MarchingMonsters
from tenfoot_engine.game.world.spawning import make_group
from tenfoot_engine.rules.creatures import Creature, MonsterInstance, spawn_monster
from tenfoot_engine.rules.effect_sources import EffectSource
from tenfoot_engine.rules.effects import apply_effects


def schedule_reforming(state: State, encounter: Encounter, room: PlacedRoom) -> None:
    """Schedule the return of slain monsters that reform. They stay counted as defeated, and earn no more XP."""
    referee = state.referee
    for foe in [foe for group in encounter.groups for foe in group.foes if isinstance(foe, MonsterInstance)]:
        delay = next((each.reforms for each in foe.stats.all_mechanics if each.reforms is not None), None)
        if delay is None or foe.death is None or foe.death.manner or foe.person:
            continue
        tools = [item for each in foe.stats.all_mechanics for item in each.destroyed_with]
        if carried := [item for item in tools if state.party.count_item(item) and state.party.able()]:
            referee.emit(MonsterDestroyed(foe, carried[0]))
            continue
        referee.emit(MonsterReforming(foe))
        group = make_group(state, [spawn_monster(referee, foe.monster, foe.max_hp)])
        group.home, group.counted = NO_HOME, True
        centre = state.dungeon_map.room_centres[room.id]
        state.schedule.add(MarchingMonsters(referee.round + referee.roll_rounds(delay), [group], centre.index))


def award_lair_prize(state: State, defeated: list[Creature]) -> None:
    taker = max(state.party.living(), key=lambda member: member.max_hp - member.hp, default=None)
    for foe in {each.kind: each for each in defeated}.values():
        for mechanics in foe.stats.all_mechanics:
            if mechanics.lair_prize and taker is not None:
                cause = EffectSource(foe.kind, state.referee.stream("effects"))
                apply_effects(state.referee, mechanics.lair_prize, taker, cause)
