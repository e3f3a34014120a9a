"""Monsters' conduct: each takes the first line whose guards hold and which it can act on."""

from typing import Final

from tenfoot_engine.game.battle.morale import rout
from tenfoot_engine.game.battlefield.choice import battlefield_of
from tenfoot_engine.game.events.encounters import ConductChosen
from tenfoot_engine.game.state.encounter import Encounter, Group
from tenfoot_engine.game.state.game_state import State
from tenfoot_engine.game.world.groups import home_of, split_group
from tenfoot_engine.model.tactics import ConductRule, MonsterAction, MonsterMetric
from tenfoot_engine.rules.creatures import Creature, MonsterInstance

STANDING_STILL: Final = ("keep_at_range", "guard_chief", "hold", "ambush")


def conduct_of(state: State, encounter: Encounter, group: Group, foe: Creature) -> tuple[ConductRule, ...]:
    """Its room's, or else its own."""
    keyed = state.dungeon_map.keyed_monsters(home_of(group, "" if encounter.home is None else encounter.home.id))
    if keyed is not None and keyed.conduct:
        return keyed.conduct
    return foe.monster.conduct if isinstance(foe, MonsterInstance) else ()


def lies_in_ambush(state: State, encounter: Encounter) -> bool:
    rules = [rule for group in encounter.groups for rule in conduct_of(state, encounter, group, group.foes[0])]
    return any(rule.action == "ambush" for rule in rules)


def follow_conduct(state: State, encounter: Encounter, busy: list[Creature]) -> dict[Creature, MonsterAction]:
    """Choose each monster's action, and make the moves that go with it. Those that simply attack are left out."""
    chosen: dict[Creature, MonsterAction] = {}
    fleeing = 0
    for group in encounter.fighting_groups():
        for foe in [each for each in group.foes if each.can_act and each not in busy]:
            action = _Situation(state, encounter, group, foe, fleeing).choose()
            fleeing += action == "flee"
            if action != "attack":
                chosen[foe] = action
                state.referee.emit(ConductChosen(foe, action))
    encounter.guards = [foe.id for foe, action in chosen.items() if action == "guard_chief"]
    for group in encounter.fighting_groups() if chosen else []:
        _make_moves(state, encounter, group, chosen)
    return chosen


def _make_moves(state: State, encounter: Encounter, group: Group, chosen: dict[Creature, MonsterAction]) -> None:
    field, chief = battlefield_of(state), encounter.chief()
    if fleeing := [foe for foe in group.foes if chosen.get(foe) == "flee"]:
        rout(state, encounter, group if len(fleeing) == group.head_count() else split_group(encounter, group, fleeing))
    pressed = state.party.battle_speed() + state.book.reach  # the party could be on them in one round
    shooters = [foe for foe in group.foes if chosen.get(foe) == "keep_at_range" and foe.stats.can_move]
    if backing := [foe for foe in shooters if field.distance(state, foe, group) <= pressed]:
        field.withdraw(state, encounter, group, backing)
    for guard in [foe for foe in group.foes if chosen.get(foe) == "guard_chief"]:
        if chief is not None and not field.stand_by(state, encounter, guard, chief):
            del chosen[guard]


class _Situation:
    def __init__(self, state: State, encounter: Encounter, group: Group, foe: Creature, fleeing: int) -> None:
        self._fleeing = fleeing  # those who have just chosen to, and so no longer count as standing
        self._state = state
        self._encounter = encounter
        self._group = group
        self._foe = foe

    def choose(self) -> MonsterAction:
        for rule in conduct_of(self._state, self._encounter, self._group, self._foe):
            holds = all(guard.least <= self._read(guard.gauge) <= guard.most for guard in rule.guards)
            if holds and self._can(rule.action):
                return rule.action
        return "attack"

    def _can(self, action: MonsterAction) -> bool:
        foe = self._foe
        if action == "flee":
            return foe.stats.can_move
        if action == "guard_chief":
            return bool(self._read("led")) and self._encounter.chief() is not foe
        if action == "ambush":  # it waits until the party is within one move
            return self._distance() > foe.stats.combat_speed + self._state.book.reach and not foe.rounds_attacked
        if action == "keep_at_range":
            feet, state = _longest_range(foe), self._state
            near = feet >= self._distance() and feet > state.book.reach
            return near and bool(battlefield_of(state).targets(state, foe, self._group, feet))
        return True

    def _distance(self) -> int:
        return battlefield_of(self._state).distance(self._state, self._foe, self._group)

    def _read(self, gauge: MonsterMetric) -> float:
        encounter, foe = self._encounter, self._foe
        if gauge == "own_hp":
            return foe.hp / foe.max_hp
        if gauge == "foes":
            return len([each for each in self._state.party.living_with_allies() if each.can_act])
        if gauge == "distance":
            return self._distance()
        if gauge == "in_melee":
            return self._distance() <= self._state.book.reach
        if gauge == "round":
            return encounter.round
        if gauge == "led":
            chief = encounter.chief()
            return chief is not None and chief.can_act and chief in encounter.foes_fighting()
        standing = len([each for each in encounter.foes_fighting() if each.can_act]) - self._fleeing
        if gauge == "alive":
            return standing / sum([len(group.foes) for group in encounter.groups])
        return standing == 1 if gauge == "alone" else standing - 1


def _longest_range(foe: Creature) -> int:
    """Of its missiles."""
    weapons = [each.item.weapon for each in foe.stats.weapon_strikes.values() if each.item is not None]
    ranges = [each.ranges[-1] for each in weapons if each is not None and each.fires]
    return max(ranges + [each.range_feet for each in foe.stats.sequences], default=0)
