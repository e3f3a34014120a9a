"""The monsters' part of a round."""

from typing import Final

from tenfoot_engine.game.battle import attack_routines
from tenfoot_engine.game.battle.conduct import STANDING_STILL, follow_conduct
from tenfoot_engine.game.battle.morale import check_morale, rout_turned_groups
from tenfoot_engine.game.battle.npc_tactics import resolve_npc_magic, shoot_npc_missiles
from tenfoot_engine.game.battlefield.base import Battlefield
from tenfoot_engine.game.battlefield.choice import battlefield_of
from tenfoot_engine.game.magic.casting import Casting
from tenfoot_engine.game.magic.monster_powers import try_use_power, use_automatic_powers
from tenfoot_engine.game.magic.pending_effects import resolve_pending
from tenfoot_engine.game.state.encounter import Encounter, Group
from tenfoot_engine.game.state.game_state import State
from tenfoot_engine.model.tactics import MonsterAction
from tenfoot_engine.rules.attacks import attack, retreat_attack_bonus
from tenfoot_engine.rules.characters import Character
from tenfoot_engine.rules.creatures import Creature
from tenfoot_engine.rules.target_filters import melee_blocked

_NOBODY: Final[list[Creature]] = []


def monsters_act(state: State, encounter: Encounter, magic: list[Casting], party_retreating: bool) -> None:
    check_morale(state, encounter)
    field = battlefield_of(state)
    if encounter.needs_full_rules:
        turn = _Turn(state, encounter, field, party_retreating)
        turn.busy += _resolve_powers_and_spells(state, encounter, magic)
        turn.play()
        return
    front: list[Creature] = []
    for group in encounter.groups:
        if not (group.gone or group.fled_in_round):
            front += field.advance(state, encounter, group, _NOBODY, encounter.abreast - len(front))
    if encounter.needs_full_rules:  # they have walked into something
        _Turn(state, encounter, field, party_retreating).melee(front)
    elif front:
        _simple_melee(state, front, field.melee_choices(state, encounter, front), party_retreating)


def _simple_melee(state: State, front: list[Creature], choices: list[list[Creature]], party_retreating: bool) -> None:
    """Fast path. Each monster uses its whole routine on one of those in its reach before any attacks."""
    referee, stream = state.referee, state.referee.stream("monster_action")
    for place, foe in enumerate(front):
        rank = choices[place]
        if not rank:
            continue
        target = rank[stream.roll_die(len(rank)) - 1]
        bonus = retreat_attack_bonus(state.book, target) if party_retreating else 0
        for strike in foe.stats.routine:
            if target.can_act:
                attack(referee, foe, target, strike, bonus)


def _resolve_powers_and_spells(state: State, encounter: Encounter, magic: list[Casting]) -> list[Creature]:
    """Resolve automatic powers and effects, then spells. Returns the monsters that have used their action."""
    resolve_pending(state)
    use_automatic_powers(state, encounter, ("once", "round"))
    attack_routines.apply_hold_effects(state)
    attack_routines.attack_own_side(state, encounter.foes_fighting())
    busy = resolve_npc_magic(state, encounter, magic)
    resolve_pending(state)
    rout_turned_groups(state, encounter)
    return busy


def _has_npcs(group: Group) -> bool:
    for foe in group.foes:  # noqa: SIM110 - a hot path, where a generator is too slow
        if isinstance(foe, Character):
            return True
    return False


class _Turn:
    """The monsters' turn under the full rules, with conduct, missiles, powers, wards and alternative routines."""

    def __init__(self, state: State, encounter: Encounter, field: Battlefield, party_retreating: bool) -> None:
        self._state = state
        self._encounter = encounter
        self._field = field
        self._party_retreating = party_retreating
        self.busy: list[Creature] = []  # those who have used their action
        self._conduct: dict[Creature, MonsterAction] = {}
        self._charging: list[Creature] = []
        self._closed_from: dict[Creature, int] = {}  # the starting distance of each that has powers

    def play(self) -> None:
        state, encounter, field = self._state, self._encounter, self._field
        field.update(state, encounter)
        if state.adventure.has_conduct:
            self._conduct = follow_conduct(state, encounter, self.busy)
        front: list[Creature] = []
        for group in encounter.groups:
            if not (group.gone or group.fled_in_round):
                staying = self._act_at_range(group)
                front += field.advance(state, encounter, group, staying, encounter.abreast - len(front))
        self.melee([foe for foe in front if foe not in self.busy])

    def _act_at_range(self, group: Group) -> list[Creature]:
        """Out of melee, the front rank may use a power, and any may shoot. Returns those who will not advance."""
        state, encounter, reach = self._state, self._encounter, self._state.book.reach
        if group.distance <= reach and not (self._conduct or state.book.on_grid or _has_npcs(group)):
            return self.busy
        still = [foe for foe in group.foes if self._conduct.get(foe) in STANDING_STILL] if self._conduct else []
        self.busy += [foe for foe in still if self._conduct[foe] == "ambush"]
        self.busy += shoot_npc_missiles(state, encounter, group, self.busy, self._party_retreating)
        if group.distance > reach and not still and attack_routines.rush_into_melee(state, encounter, group):
            self._charging += group.foes
        able = [foe for foe in group.foes if foe.can_act and foe.stats.can_attack and foe not in self.busy]
        for place, foe in enumerate(able):
            if not (foe.stats.powers or any(each.range_feet for each in foe.stats.sequences)):
                continue
            feet = self._field.distance(state, foe, group)
            if feet > reach:
                self._closed_from[foe] = feet
                used_power = place < encounter.abreast and try_use_power(state, encounter, foe) is not None
                if used_power or self._shoot(foe, group):
                    self.busy.append(foe)
        return self.busy + still

    def _shoot(self, foe: Creature, group: Group) -> bool:
        state, feet = self._state, max([each.range_feet for each in foe.stats.sequences], default=0)
        target = self._pick(foe, self._field.targets(state, foe, group, feet)) if feet else None
        if target is None:
            return False
        bonus = self._bonus(target) - self._field.cover(state, foe, target)
        feet = self._field.gap(state, foe, target, group)
        return attack_routines.try_missile_attack(state, self._encounter, foe, target, feet, bonus)

    def melee(self, front: list[Creature]) -> None:
        state, encounter = self._state, self._encounter
        for foe, target in [(foe, self._pick_in_reach(foe)) for foe in front]:
            if foe.can_act and foe.stats.can_attack:
                charging, closed_from = foe in self._charging, self._closed_from.get(foe, 0)
                bonus = 0 if target is None else self._bonus(target)
                attack_routines.take_melee_turn(state, encounter, foe, target, bonus, charging, closed_from)
        resolve_pending(state)

    def _pick_in_reach(self, foe: Creature) -> Creature | None:
        group = self._encounter.group_of(foe)
        near = [] if group is None else self._field.targets(self._state, foe, group, 0)
        return self._pick(foe, [each for each in near if not melee_blocked(foe, each)])

    def _pick(self, foe: Creature, targets: list[Creature]) -> Creature | None:
        if not targets:
            return None
        if self._conduct.get(foe) == "attack_weakest":
            return min(targets, key=lambda each: each.hp)
        return self._state.referee.stream("monster_action").pick(targets)

    def _bonus(self, target: Creature) -> int:
        return retreat_attack_bonus(self._state.book, target) if self._party_retreating else 0
