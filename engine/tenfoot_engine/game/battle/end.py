"""Ends an encounter: XP, dropped loot and running away."""

from tenfoot_engine.game import messages
from tenfoot_engine.game.state.encounter import Encounter, Group
from tenfoot_engine.game.state.game_state import State
from tenfoot_engine.game.world import clock
from tenfoot_engine.game.world.allies import loosen_bonds
from tenfoot_engine.game.world.experience import earn
from tenfoot_engine.game.world.placement import relocate
from tenfoot_engine.rules.effect_sources import cause_of
from tenfoot_engine.rules.effects import resolve


def conclude(state: State, encounter: Encounter, outcome: str) -> None:
    _clear_the_field(state, encounter)
    state.mode = "exploring"
    state.referee.tell(messages.ENCOUNTER_ENDED, outcome)
    if encounter.intricate:
        _resolve_after_battle(state)
    earn(state, 0)  # no treasure, but the monsters' XP may be due now
    state.party.odometer = 0
    rest_of_a_turn = encounter.began + state.book.rounds_in_turn - state.referee.round
    clock.advance(state, max(rest_of_a_turn, clock.rounds_left_in_turn(state)))


def _resolve_after_battle(state: State) -> None:
    loosen_bonds(state)
    tended = bool(state.party.able())
    for creature in [each for each in state.party.side() if tended or each.figures.can_move]:
        for effect in creature.effects:
            cause = cause_of(effect, state.referee.stream("effects"))
            resolve(state.referee, effect.condition.mechanics.after_battle, creature, cause)


def _clear_the_field(state: State, encounter: Encounter) -> None:
    for group in encounter.groups:
        _settle_group(state, group)
    if encounter.home is not None:
        state.dungeons.residents[encounter.home.id] = [group for group in encounter.groups if group.foes]
        state.cornered = False
    state.encounter = None
    if state.arrivals:
        state.arrivals = [each for each in state.arrivals if not each.summoned]


def _settle_group(state: State, group: Group) -> None:
    """Dead and routed monsters count as defeated and leave the group. Only the dead drop what they carry."""
    dungeons, here = state.dungeons, state.here()
    if group.first_alive() is None:
        dungeons.leave(here, group.loot)
    for foe in group.foes:
        if group.broke_in or not foe.alive:
            xp = foe.xp_value(state.book)
            state.party.monster_xp += xp
            state.referee.tell(messages.MONSTER_DEFEATED, foe.kind, foe.alive, xp)
        if not foe.alive:
            dungeons.leave(here, foe.remains())
            dungeons.bodies[here.index] = dungeons.bodies.get(here.index, 0) + 1
        else:
            foe.effects, foe.bouts = [], 0
            foe.refresh(state.book)
            if foe.figures.regenerates:
                foe.hp = foe.max_hp - foe.scars
    group.foes = [] if group.broke_in else [foe for foe in group.foes if foe.alive]


def running_speed(state: State) -> int:
    return 0 if state.party.immobile(state.book) else state.party.speed()


def chasing_speed(encounter: Encounter) -> int:
    """The speed of the slowest pursuer. Monsters that cannot attack do not pursue."""
    able = [foe.figures for group in encounter.fighting() for foe in group.foes if foe.able]
    armed = [each for each in able if each.routine and each.can_attack]
    return min([each.speed for each in armed if each.can_move and "stays_put" not in each.traits], default=0)


def run_away(state: State, encounter: Encounter) -> None:
    speed = chasing_speed(encounter)
    if speed == 0 or running_speed(state) > speed:
        escape(state, encounter)
    else:
        encounter.pursuit, state.mode = 0, "encounter"
        state.referee.tell(messages.PURSUED, min([group.distance for group in encounter.fighting()]))


def escape(state: State, encounter: Encounter) -> None:
    """Fleeing a room's monsters moves the party back one square. If still in their room, it is cornered."""
    state.referee.tell(messages.EVADED)
    conclude(state, encounter, "escaped")
    if encounter.home is None:
        return
    back = state.came_from
    if back is not None and all(state.dungeons.is_open(way) for way in state.here().ways if way.to == back.index):
        relocate(state, back, "flight")
    state.cornered = state.here().chamber is encounter.home


def end_in_wipe(state: State) -> None:
    """End the game when the whole party is dead. Monsters it killed stay dead but give no XP."""
    if state.encounter is not None:
        _clear_the_field(state, state.encounter)
    state.mode, state.party.monster_xp = "game_over", 0
    state.referee.tell(messages.GAME_OVER)
