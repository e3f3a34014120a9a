"""The battle round."""

from tenfoot_engine.game.battle.declarations import read_orders
from tenfoot_engine.game.battle.end import end_encounter, escape, run_away
from tenfoot_engine.game.battle.missiles import splash_again
from tenfoot_engine.game.battle.monster_phase import monsters_act
from tenfoot_engine.game.battle.morale import move_routed_group, rout, rout_turned_groups
from tenfoot_engine.game.battle.npc_tactics import declare_magic
from tenfoot_engine.game.battle.party_phase import party_acts, slow_weapons_act
from tenfoot_engine.game.battlefield.choice import battlefield_of
from tenfoot_engine.game.commands import ResolveBattleRound
from tenfoot_engine.game.events.encounters import (
    BattleStarted,
    ContactLost,
    InitiativeRolled,
    OwnInitiativeRolled,
    RoundStarted,
    Stalemate,
)
from tenfoot_engine.game.magic.casting import Casting, declare_spell
from tenfoot_engine.game.magic.monster_powers import use_automatic_powers
from tenfoot_engine.game.magic.pending_effects import resolve_pending
from tenfoot_engine.game.state.encounter import Encounter
from tenfoot_engine.game.state.game_state import State
from tenfoot_engine.game.world import clock
from tenfoot_engine.game.world.marching import finish_marches, raise_alarm_if_due
from tenfoot_engine.game.world.perception import hear_battle
from tenfoot_engine.game.world.retainers import check_loyalty_in_peril
from tenfoot_engine.game.world.spawning import add_due_arrivals
from tenfoot_engine.model.mechanics import PEACEFUL
from tenfoot_engine.rules.creatures import Creature
from tenfoot_engine.rules.damage import kill_creature, revive
from tenfoot_engine.rules.rolls import Roll


def start_battle(state: State, encounter: Encounter, party_surprised: bool = False) -> None:
    if encounter.home is not None and encounter.stance in PEACEFUL:
        state.dungeons.residents[encounter.home.id].state = "provoked"
    pursued = encounter.pursuit is not None
    state.mode, encounter.stance, encounter.pursuit = "battle", "attacks", None
    if pursued:
        battlefield_of(state).set_up(state, encounter, pursued=True)
    state.referee.emit(BattleStarted())
    if not encounter.fought:
        encounter.fought = True
        state.signal("battle", "starts")
        hear_battle(state)
    for group in encounter.groups:
        if group.morale <= state.book.rules.battle.craven_morale and not group.gone:
            rout(state, encounter, group)
            group.gone = True
    encounter.party_surprised = party_surprised
    if encounter.needs_full_rules:
        use_automatic_powers(state, encounter, ("once",))
        resolve_pending(state)
    if party_surprised:
        _begin_round(state, encounter)
        monsters_act(state, encounter, declare_magic(state, encounter), party_retreating=False)
        _end_round(state, encounter)
        encounter.party_surprised = False
    _end_if_decided(state, encounter)


def resolve_round(state: State, command: ResolveBattleRound) -> None:
    encounter = state.current_encounter()
    orders = read_orders(state, encounter, command.declarations)
    state.end_validation()
    _begin_round(state, encounter)
    for trigger, member in orders.replaced:
        state.signal("replaced", trigger.id, actor=member.id)
    for action in orders.magic:
        if isinstance(action, Casting) and action.from_memory:
            declare_spell(state, action)
    if encounter.needs_full_rules or state.party.allies:
        for declaration in command.declarations:
            if declaration.action not in ("hold", "move"):  # anything else breaks concentration
                state.party.member(declaration.character_id).concentrating = False
    retreating = bool(orders.moves) and orders.all_move("retreat")
    if encounter.monsters_surprised:
        encounter.monsters_surprised = False
        party_acts(state, encounter, orders)
    else:
        their_magic = declare_magic(state, encounter) if encounter.needs_full_rules else []
        if _party_has_initiative(state, encounter):
            party_acts(state, encounter, orders)
            monsters_act(state, encounter, their_magic, retreating)
        else:
            monsters_act(state, encounter, their_magic, retreating)
            party_acts(state, encounter, orders)
    if orders.slow_attacks or orders.shots:
        slow_weapons_act(state, encounter, orders)
        for shot in orders.shots:
            splash_again(state, encounter, shot)
    _end_round(state, encounter)
    if _end_if_decided(state, encounter):
        return
    withdrawing = bool(orders.moves) and orders.all_move("fighting_withdrawal")
    if retreating or (withdrawing and encounter.nearest_distance() > state.book.rules.battle.out_of_sight):
        if encounter.fighting_groups():
            run_away(state, encounter)
        else:
            end_encounter(state, encounter, "victory")
    elif state.book.on_grid and not orders.battlefield.in_contact(state, encounter):
        state.referee.emit(ContactLost())
        escape(state, encounter)
    elif encounter.round % state.book.stalemate_rounds == 0:
        _check_stalemate(state, encounter)


def _check_stalemate(state: State, encounter: Encounter) -> None:
    """The party breaks off if total hit points have not fallen since the last check."""
    before = encounter.stalemate_hp
    encounter.stalemate_hp = sum([each.hp for each in state.all_creatures()])
    if 0 < before <= encounter.stalemate_hp:
        state.referee.emit(Stalemate())
        escape(state, encounter)


def _begin_round(state: State, encounter: Encounter) -> None:
    encounter.round += 1
    if encounter.moved:
        encounter.moved = []
    state.referee.events.append(RoundStarted(encounter.round))


def _party_has_initiative(state: State, encounter: Encounter) -> bool:
    if encounter.initiative:
        return encounter.initiative < 0
    referee, dice, bonus = state.referee, state.book.initiative, 0
    if (
        encounter.needs_full_rules
        and (nearest := encounter.nearest_group()) is not None
        and (foe := nearest.first_alive()) is not None
    ):
        bonus = foe.stats.bonus("initiative")
        if nearest.distance <= state.book.reach and any(
            each.initiative == "opening" for each in foe.stats.all_mechanics
        ):
            # It wins outright for its first attack, and has +1 for its second.
            if foe.rounds_attacked == 0:
                return False
            if foe.rounds_attacked == 1:
                bonus += 1
    while True:
        if state.book.individual_initiative:
            party = _best_initiative(state, list(state.party.members))
            monsters = _best_initiative(state, encounter.foes_fighting())
        else:
            party, monsters = dice.roll(referee.combat_stream), dice.roll(referee.combat_stream, bonus)
        referee.events.append(InitiativeRolled(party, monsters))
        if party.total != monsters.total:
            return party.total > monsters.total


def _best_initiative(state: State, side: list[Creature]) -> Roll:
    """The side's best individual initiative roll. Each side still acts as a whole."""
    referee, dice = state.referee, state.book.initiative
    best: Roll | None = None
    for creature in side:
        if creature.can_act:
            roll = dice.roll(referee.combat_stream, creature.stats.bonus("initiative"))
            referee.emit(OwnInitiativeRolled(creature, roll))
            if best is None or roll.total > best.total:
                best = roll
    return best or dice.roll(referee.combat_stream)


def _end_round(state: State, encounter: Encounter) -> None:
    if encounter.needs_full_rules:
        resolve_pending(state)
        rout_turned_groups(state, encounter)
    for group in encounter.groups:
        if group.fled_in_round and not group.gone:
            move_routed_group(state, encounter, group)
    clock.advance(state, 1)
    if state.adventure.has_round_effects and (terrain := state.here().terrain) is not None:
        state.signal("fought_in", state.terrain_kind(terrain).id)
    if state.has_retainers:
        check_loyalty_in_peril(state, encounter)
    if encounter.home is not None and encounter.home.has_alarm:
        raise_alarm_if_due(state, encounter)
    if encounter.needs_full_rules:
        resolve_pending(state)
        if encounter.fighting_groups():
            _revive_due_monsters(state, encounter)
            add_due_arrivals(state, encounter)
            finish_marches(state)
    if state.book.on_grid:
        battlefield_of(state).update(state, encounter)


def _revive_due_monsters(state: State, encounter: Encounter) -> None:
    for group in encounter.groups:
        if group.fled_in_round:
            continue
        for foe in group.foes:
            if foe.rises_at <= state.referee.round:
                revive(state.referee, foe)
                group.gone = False


def _end_if_decided(state: State, encounter: Encounter) -> bool:
    """End the battle if either side is finished, and say whether it is over."""
    for group in encounter.groups:
        if not group.gone:
            break
    else:
        end_encounter(state, encounter, "victory")
        return True
    for member in state.party.members:
        if member.can_act:
            return False
    if any(ally.can_act and not ally.captive for ally in state.party.allies) and not state.party.wiped_out():
        return False
    if state.party.has_trait("flees"):
        escape(state, encounter)
        return True
    # A helpless party is killed if any monster is still able to fight.
    victors = [foe for group in encounter.fighting_groups() for foe in group.foes if foe.can_act]
    if victors:
        for member in state.party.living():
            kill_creature(state.referee, member, victors[0].kind)
    return state.party.wiped_out()
