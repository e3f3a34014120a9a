"""Ends an encounter: XP, dropped loot and running away."""

from tenfoot_engine.game.battle.aftermath import award_lair_prize, schedule_reforming
from tenfoot_engine.game.battlefield.choice import battlefield_of
from tenfoot_engine.game.events.encounters import EncounterEnded, EncounterOutcome, Evaded, Pursued
from tenfoot_engine.game.events.story import GameOver
from tenfoot_engine.game.state.encounter import Encounter, Group, IncomingMonsters
from tenfoot_engine.game.state.game_state import State
from tenfoot_engine.game.world import clock
from tenfoot_engine.game.world.allies import end_unmaintained_effects
from tenfoot_engine.game.world.evasion import evades
from tenfoot_engine.game.world.experience import award_immediate_xp, count_defeat
from tenfoot_engine.game.world.groups import flees_to, home_of, settle_survivors
from tenfoot_engine.game.world.placement import set_party_square
from tenfoot_engine.game.world.reputation import remember_encounter
from tenfoot_engine.game.world.spawning import make_group
from tenfoot_engine.rules.effect_sources import source_of_condition
from tenfoot_engine.rules.effects import apply_effects


def end_encounter(state: State, encounter: Encounter, outcome: EncounterOutcome) -> None:
    met = [group.foes[0] for group in encounter.groups if group.foes] if encounter.needs_full_rules else []
    _clean_up_encounter(state, encounter)
    state.mode = "exploring"
    state.referee.emit(EncounterEnded(outcome))
    if encounter.fought:
        state.signal("battle", "ends")
    if encounter.needs_full_rules:
        _resolve_after_battle(state)
        if outcome == "victory" and encounter.home is not None:
            award_lair_prize(state, met)
    award_immediate_xp(state, 0)  # no treasure, but the monsters' XP may be due now
    state.party.odometer = 0
    rest_of_a_turn = encounter.began + state.book.rounds_in_turn - state.referee.round
    clock.advance(state, max(rest_of_a_turn, clock.rounds_left_in_turn(state)))


def _resolve_after_battle(state: State) -> None:
    end_unmaintained_effects(state)
    tended = bool(state.party.able())
    for creature in [each for each in state.party.living_with_allies() if tended or each.stats.can_move]:
        for effect in creature.effects:
            cause = source_of_condition(effect, state.referee.stream("effects"))
            apply_effects(state.referee, effect.condition.mechanics.after_battle, creature, cause)


def _clean_up_encounter(state: State, encounter: Encounter) -> None:
    place = "" if encounter.home is None else encounter.home.id
    homes = list(dict.fromkeys([home_of(group, place) for group in encounter.groups]))
    fled: list[Group] = []
    if state.adventure.people or state.adventure.factions:
        remember_encounter(state, encounter)
    if encounter.needs_full_rules and encounter.home is not None:
        schedule_reforming(state, encounter, encounter.home)
    for group in encounter.groups:
        if group.fled_in_round and group.head_count() and flees_to(state, home_of(group, place)) is not None:
            fled.append(make_group(state, [foe for foe in group.foes if foe.alive]))
            fled[-1].home, fled[-1].loot, fled[-1].npc_party = home_of(group, place), group.loot, group.npc_party
        _remove_defeated(state, group)
    if encounter.home is not None:
        state.dungeons.residents[encounter.home.id].groups = [group for group in encounter.groups if group.foes]
        state.cornered = False
    state.encounter = None
    settle_survivors(state, encounter, homes, fled)
    for arrival in state.schedule.pending(IncomingMonsters) if state.schedule.tasks else []:
        if arrival.summoned:
            state.schedule.remove(arrival)


def _remove_defeated(state: State, group: Group) -> None:
    """Dead and routed monsters count as defeated and leave the group. Only the dead drop what they carry."""
    dungeons, here = state.dungeons, state.here()
    if group.first_alive() is None:
        dungeons.add_to_pile(here, group.loot)
    for foe in group.foes:
        if group.fled_in_round or not foe.alive:
            count_defeat(state, group, foe)
        if not foe.alive:
            dungeons.add_to_pile(here, foe.body_loot())
            dungeons.bodies[here.index] = dungeons.bodies.get(here.index, 0) + 1
        else:
            foe.effects, foe.rounds_attacked, foe.subdual = [], 0, 0
            foe.refresh_stats(state.book)
            if foe.stats.regenerates:
                foe.hp = foe.max_hp - foe.lasting_damage
    group.foes = [] if group.fled_in_round else [foe for foe in group.foes if foe.alive]


def running_speed(state: State) -> int:
    return 0 if state.party.immobile_member(state.book) else state.party.speed()


def chasing_speed(state: State, encounter: Encounter) -> int:
    """The speed of the slowest pursuer. Monsters that cannot attack do not pursue, nor do those with no way to."""
    field, groups = battlefield_of(state), encounter.fighting_groups()
    able = [foe.stats for group in groups for foe in group.foes if foe.can_act and field.can_reach(state, foe, group)]
    armed = [each for each in able if each.routine and each.can_attack]
    return min([each.speed for each in armed if each.can_move and "stays_put" not in each.traits], default=0)


def run_away(state: State, encounter: Encounter) -> None:
    speed = chasing_speed(state, encounter)
    if speed == 0 or (evades(state, encounter, speed) if state.in_open_country() else running_speed(state) > speed):
        escape(state, encounter)
    else:
        encounter.pursuit, state.mode = 0, "encounter"
        state.referee.emit(Pursued(min([group.distance for group in encounter.fighting_groups()])))


def escape(state: State, encounter: Encounter) -> None:
    """Fleeing a room's monsters moves the party back one square. If still in their room, it is cornered."""
    state.referee.emit(Evaded())
    end_encounter(state, encounter, "escaped")
    if encounter.home is None:
        return
    back = state.came_from
    if back is not None and all(state.dungeons.is_open(way) for way in state.here().ways if way.to == back.index):
        set_party_square(state, back, "flight")
    state.cornered = state.here().room is encounter.home


def end_in_wipe(state: State) -> None:
    """End the game when the whole party is dead. Monsters it killed stay dead but give no XP."""
    if state.encounter is not None:
        _clean_up_encounter(state, state.encounter)
    state.mode, state.party.monster_xp = "game_over", 0
    state.referee.emit(GameOver())
