"""The default battlefield: two lines with one distance between them, in which only the front ranks fight."""

from tenfoot_engine.game.battlefield.base import Area, Battlefield, MoveOrder
from tenfoot_engine.game.events.encounters import GroupMoved, PartyMovedInBattle
from tenfoot_engine.game.maps.dungeon_map import Square
from tenfoot_engine.game.refusals.encounters import FormationStuck, NeedsGrid
from tenfoot_engine.game.state.encounter import Encounter, Group
from tenfoot_engine.game.state.game_state import State
from tenfoot_engine.game.world import area_effects
from tenfoot_engine.game.world.groups import leave_immobile_behind
from tenfoot_engine.game.world.sight import is_within
from tenfoot_engine.model.targeting import Power, Use
from tenfoot_engine.rules.arithmetic import divide_up
from tenfoot_engine.rules.characters import Character
from tenfoot_engine.rules.creatures import Creature
from tenfoot_engine.rules.events import RefusalError
from tenfoot_engine.rules.rulebook import UNLIMITED


def rank_width(state: State) -> int:
    if not state.book.options.formation_width_limit:
        return UNLIMITED
    if state.in_open_country():
        return state.overland().rules.abreast
    rules, room = state.book.rules.battle, state.here().room
    return rules.abreast_in_corridor if room is None or room.definition.narrow else rules.abreast_in_room


class Ranks(Battlefield):
    def set_up(self, state: State, encounter: Encounter, pursued: bool) -> None:
        """Nothing to do: ranks use only each group's distance."""

    def update(self, state: State, encounter: Encounter) -> None:
        """Ranks are formed afresh whenever they are asked for."""

    def distance(self, state: State, creature: Creature, group: Group) -> int:
        return group.distance

    def gap(self, state: State, one: Creature, other: Creature, group: Group) -> int:
        return group.distance

    def cover(self, state: State, shooter: Creature, target: Creature) -> int:
        return 0

    def front_rank(self, state: State, side: list[Creature]) -> list[Creature]:
        return [creature for creature in side if creature.can_act][: state.current_encounter().abreast]

    def in_sight(self, state: State, viewer: Creature, creatures: list[Creature], feet: int) -> list[Creature]:
        return creatures

    def together_with(self, state: State, group: Group) -> list[Creature]:
        """Every group at the same distance, so that one spell covers both a leader and the guards."""
        groups = state.current_encounter().groups
        beside = [each for each in groups if each is not group and not each.gone and each.distance == group.distance]
        return group.foes + [foe for each in beside for foe in each.foes]

    def targets(self, state: State, attacker: Creature, group: Group, feet: int) -> list[Creature]:
        encounter, party = state.current_encounter(), state.party
        if attacker not in group.foes and party.includes(attacker):
            return [foe for foe in group.foes if foe.can_act and not foe.stats.untargetable][: encounter.abreast]
        rank = party.front_rank_targets(encounter.abreast, "sees_unseen" in attacker.stats.traits)
        if encounter.party_surprised:  # there has been no time to put anyone at the rear
            rank += [each for each in party.followers() if each not in rank and each.can_act]
        return rank

    def melee_choices(self, state: State, encounter: Encounter, front: list[Creature]) -> list[list[Creature]]:
        return [state.party.front_rank_targets(encounter.abreast)] * len(front)

    def missile_target(self, state: State, shooter: Creature, group: Group, named: Creature | None) -> Creature | None:
        return group.target("sees_unseen" in shooter.stats.traits)

    def beside(self, state: State, target: Creature, group: Group | None, feet: int) -> Area:
        """A burst takes one rank for each square of its radius, and the other side's front rank if that is in it."""
        if feet < state.book.square_feet:
            return Area([target], [])
        if group is None or target not in group.foes:
            return Area(self.standing_near(state, state.here(), feet), [state.here()])
        living = [foe for foe in group.foes if foe.alive or foe is target]
        caught = living[: feet // state.book.square_feet * state.current_encounter().abreast]
        if group.distance > feet:
            return Area(caught, [])
        return Area(caught + self.front_rank(state, list(state.party.members)), [state.here()])

    def standing_near(self, state: State, square: Square, feet: int) -> list[Creature]:
        """All who are in melee count as standing on the party's square."""
        if not is_within(state, square, state.here(), feet):
            return []
        groups = [each for each in state.current_encounter().groups if each.distance <= state.book.reach]
        return state.party.living_with_allies() + [foe for group in groups for foe in group.foes if foe.alive]

    def area(
        self, state: State, caster: Creature, use: Use, group: Group, foes: list[Creature], cell: tuple[int, int] | None
    ) -> Area:
        """An area covers one rank per square of depth. In melee, the caster's front rank fills any space left."""
        book = state.book
        depth = max(0, use.span - group.distance) if use.cone else use.span
        if book.options.aoe_friendly_fire and group.distance <= book.reach and not isinstance(use, Power):
            front = self.front_rank(state, group.foes if caster in group.foes else list(state.party.members))
            foes = foes + [friend for friend in front if not (use.cone and friend is caster)]
        return Area(foes[: divide_up(depth, book.square_feet) * state.current_encounter().abreast], [])

    def check_aim(self, state: State, caster: Creature, cell: tuple[int, int], feet: int) -> None:
        raise RefusalError(NeedsGrid(caster.id))

    def can_reach(self, state: State, creature: Creature, group: Group) -> bool:
        return True

    def in_contact(self, state: State, encounter: Encounter) -> bool:
        return True

    def pace(self, state: State, member: Creature) -> int:
        return 0 if state.party.immobile_member(state.book) else state.party.battle_speed()

    def check_move(self, state: State, order: MoveOrder) -> None:
        if order.cell is not None or order.move == "to" or order.move == "hold_doorway":
            raise RefusalError(NeedsGrid(order.member.id))
        if state.party.immobile_member(state.book):
            raise RefusalError(FormationStuck(order.member.id))

    def move_party(self, state: State, encounter: Encounter, orders: list[MoveOrder]) -> None:
        """The formation moves as one, on the first order."""
        move, closing_on = orders[0].move, orders[0].group
        if move == "to" or move == "hold_doorway" or state.party.wiped_out() or state.party.immobile_member(state.book):
            return
        reach, feet = state.book.reach, state.party.battle_speed()  # `feet` is what the gap widens by
        if closing_on is not None:
            feet = -min(feet, closing_on.distance - reach)
        elif move == "fighting_withdrawal":
            feet //= 2
        if feet and not (closing_on is not None and closing_on.gone):
            for group in encounter.groups:
                group.distance = max(reach, group.distance + feet)
            distance = encounter.nearest_distance() if closing_on is None else closing_on.distance
            state.referee.emit(PartyMovedInBattle(move, distance))

    def strikes_on_closing(self, state: State, member: Character, group: Group, declarers: list[Character]) -> bool:
        return group.gone or group.distance <= state.book.reach

    def melee_target(
        self, state: State, encounter: Encounter, attacker: Creature, group: Group | None, named: Creature | None
    ) -> Creature | None:
        if group is None or group.gone:
            group = _next_in_reach(state, encounter)
            if group is None:
                return None
        if not encounter.needs_full_rules:
            for foe in group.foes:  # most blows, so it saves a call
                if foe.can_act and not foe.stats.untargetable:
                    return foe
            return group.target()
        target = group.target("sees_unseen" in attacker.stats.traits)
        if encounter.guards and target is encounter.chief():
            near = [foe for each in encounter.fighting_groups() if each.distance <= group.distance for foe in each.foes]
            return next((foe for foe in near if foe.can_act and foe.id in encounter.guards), target)
        return target

    def advance(
        self, state: State, encounter: Encounter, group: Group, staying: list[Creature], room: int
    ) -> list[Creature]:
        front: list[Creature] = []
        if group.distance > state.book.reach:
            _close_distance(state, encounter, group, staying)
            if group.distance > state.book.reach:
                return front
        for foe in group.foes:
            if room <= 0:
                break
            if foe.can_act:
                front.append(foe)
                room -= 1
        return front

    def rush(self, state: State, encounter: Encounter, group: Group) -> None:
        group.distance = state.book.reach

    def withdraw(self, state: State, encounter: Encounter, group: Group, foes: list[Creature]) -> None:
        """A group moves as one, so they back away only if all of it will."""
        if all(foe in foes or not foe.can_act for foe in group.foes):
            leave_immobile_behind(state, encounter, group)
            group.distance += min([foe.stats.combat_speed for foe in foes]) // 2
            state.referee.emit(GroupMoved(group, group.head_count(), group.distance))

    def stand_by(self, state: State, encounter: Encounter, guard: Creature, chief: Creature) -> bool:
        own, chiefs = encounter.group_of(guard), encounter.group_of(chief)
        return own is None or chiefs is None or own.distance <= chiefs.distance

    def flee(self, state: State, encounter: Encounter, group: Group, running: bool) -> bool:
        runner = group.first_alive()
        if runner is not None:
            group.distance += runner.stats.speed if running else runner.stats.combat_speed
        state.referee.emit(GroupMoved(group, group.head_count(), group.distance))
        return group.distance > state.book.rules.battle.out_of_sight

    def swap(self, state: State, encounter: Encounter, one: Creature, other: Creature) -> None:
        """Two members change places in the marching order. A foe is pulled to the front of its group."""
        members, group = state.party.members, encounter.group_of(other)
        if isinstance(one, Character) and isinstance(other, Character) and one in members and other in members:
            state.party.members = [other if each is one else one if each is other else each for each in members]
        elif group is not None:
            group.foes = [other] + [foe for foe in group.foes if foe is not other]

    def send_to_rear(self, state: State, encounter: Encounter, creature: Creature) -> None:
        state.party.members = sorted(state.party.members, key=lambda member: member is creature)
        if (group := encounter.group_of(creature)) is not None:
            group.foes = sorted(group.foes, key=lambda foe: foe is creature)


def _next_in_reach(state: State, encounter: Encounter) -> Group | None:
    for group in encounter.groups:
        if not group.gone and group.distance <= state.book.reach:
            return group
    return None


def _close_distance(state: State, encounter: Encounter, group: Group, staying: list[Creature]) -> None:
    still = set(staying)
    paces = [foe.stats.combat_speed for foe in group.foes if foe.can_act and foe.stats.can_move and foe not in still]
    if any(paces):
        if encounter.needs_full_rules:
            leave_immobile_behind(state, encounter, group)
        group.distance = max(state.book.reach, group.distance - max(paces))
        state.referee.emit(GroupMoved(group, group.head_count(), group.distance))
        if state.dungeons.zones and group.distance == state.book.reach:
            encounter.needs_full_rules = True
            area_effects.apply_zones(state, state.here(), list(group.foes))
