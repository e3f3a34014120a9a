"""Maps each command to its handler, and runs it."""

from collections.abc import Callable
from typing import Any, Final

from tenfoot_engine.game import commands, referee_commands, story_commands
from tenfoot_engine.game.battle import end, rounds
from tenfoot_engine.game.battlefield.choice import battlefield_of
from tenfoot_engine.game.commands.base import ENDED
from tenfoot_engine.game.encounter import actions, meeting, pursuit
from tenfoot_engine.game.explore import (
    doors,
    equipment,
    features,
    item_transfer,
    light,
    listening,
    magic,
    movement,
    resting,
    searching,
    throwing,
    treasure,
    walking,
)
from tenfoot_engine.game.magic.pending_effects import resolve_pending
from tenfoot_engine.game.overland import country_days, travel
from tenfoot_engine.game.people import conversation, followers, hiring
from tenfoot_engine.game.refusals.general import WrongMode
from tenfoot_engine.game.state.game_state import DryRunPassedError, InterceptedError, State
from tenfoot_engine.game.town import recruiting, services
from tenfoot_engine.game.world import terrain
from tenfoot_engine.game.world.marching import finish_marches, move_patrols
from tenfoot_engine.game.world.person_flags import note_deaths
from tenfoot_engine.game.world.restocking import restock_rooms
from tenfoot_engine.game.world.traps import reset_traps
from tenfoot_engine.rules.events import Event, RefusalError

HANDLERS: Final[dict[type[commands.Command], Callable[[State, Any], None]]] = {
    commands.EnterDungeon: travel.enter_dungeon,
    commands.Travel: travel.travel,
    commands.Forage: country_days.forage,
    commands.SearchCountry: country_days.search_country,
    commands.PurchaseEquipment: services.purchase_equipment,
    commands.SellTreasure: services.sell_treasure,
    commands.BankCoins: services.bank_coins,
    commands.PurchaseHealing: services.purchase_healing,
    commands.RecruitCharacter: recruiting.recruit_character,
    commands.ReorderParty: equipment.reorder_party,
    commands.EquipItem: equipment.equip_item,
    commands.UnequipItem: equipment.unequip_item,
    commands.LightSource: light.light_source,
    commands.ExtinguishSource: light.extinguish_source,
    commands.GiveItems: item_transfer.give_items,
    commands.SalvageItems: item_transfer.salvage_items,
    commands.Rest: resting.rest,
    commands.PrepareSpells: magic.prepare_spells,
    commands.LearnSpell: magic.learn_spell,
    commands.CastSpell: magic.cast_spell,
    commands.MoveParty: movement.move,
    commands.TurnParty: movement.turn,
    commands.UseStairs: movement.use_stairs,
    commands.TravelToTown: travel.travel_to_town,
    commands.OpenDoor: doors.open_door,
    commands.CloseDoor: doors.close_door,
    commands.WedgeDoor: doors.wedge_door,
    commands.UnwedgeDoor: doors.unwedge_door,
    commands.ListenAtDoor: listening.listen_at_door,
    commands.ForceDoor: doors.force_door,
    commands.PickLock: doors.pick_lock,
    commands.Search: searching.search,
    commands.InspectTreasure: treasure.inspect_treasure,
    commands.RemoveTreasureTrap: treasure.remove_treasure_trap,
    commands.TakeTreasure: treasure.take_treasure,
    commands.UseFeature: features.use_feature,
    commands.GuessRiddle: features.guess_riddle,
    commands.Talk: conversation.talk,
    commands.Ask: conversation.ask,
    commands.Say: conversation.say,
    commands.Offer: conversation.offer,
    commands.HireRetainer: hiring.hire_retainer,
    commands.DismissRetainer: hiring.dismiss_retainer,
    commands.AttackPerson: followers.attack_person,
    commands.DropItems: item_transfer.drop_items,
    commands.UseItem: magic.use_item,
    commands.Throw: throwing.throw,
    commands.Wait: actions.wait,
    commands.Parley: actions.parley,
    commands.Evade: pursuit.evade,
    commands.TurnUndead: actions.turn_undead,
    commands.EngageBattle: actions.engage,
    commands.ResolveBattleRound: rounds.resolve_round,
    commands.GrantItem: referee_commands.grant_item,
    commands.GrantCoins: referee_commands.grant_coins,
    commands.AwardXP: referee_commands.award_xp,
    commands.SpawnMonsters: referee_commands.spawn_monsters,
    commands.SpawnNpcParty: referee_commands.spawn_npc_party,
    commands.SetDoorState: referee_commands.set_door_state,
    commands.PlaceParty: referee_commands.place_party,
    commands.AdvanceTime: referee_commands.advance_time,
    commands.IdentifyItem: referee_commands.identify_item,
    commands.MakeWhole: referee_commands.make_whole,
    commands.RollDice: referee_commands.roll_dice,
    commands.SetFlag: story_commands.set_flag,
    commands.MarkTriggerFired: story_commands.mark_trigger_fired,
    commands.AddJournalEntry: story_commands.add_journal_entry,
    commands.RecordNote: story_commands.record_note,
    commands.ActivateQuest: story_commands.activate_quest,
    commands.RevealObjective: story_commands.reveal_objective,
    commands.AdvanceQuest: story_commands.advance_quest,
    commands.CompleteObjective: story_commands.complete_objective,
    commands.CompleteQuest: story_commands.complete_quest,
    commands.FailQuest: story_commands.fail_quest,
    commands.EndAdventure: story_commands.end_adventure,
    commands.SetTerrain: terrain.set_terrain,
}


def run_command(state: State, command: commands.Command) -> None:
    """Run a command. If it raises RefusalError, nothing has changed."""
    if state.mode not in command.allowed_modes:
        raise RefusalError(WrongMode(state.mode))
    events = state.referee.events
    events_before = len(events)
    state.command = command
    try:
        HANDLERS[type(command)](state, command)
    except InterceptedError as intercepted:
        state.signal("replaced", intercepted.trigger.id, actor=getattr(command, "character_id", None) or "")
    settle_world(state)
    if command.source is not None:
        for event in events[events_before:]:
            event.caused_by = command.source


def meet_waiting_residents(state: State) -> None:
    state.residents_waiting = False
    meeting.meet_residents(state)
    settle_world(state)


def settle_world(state: State) -> None:
    """Resolve the action's pending effects, do what is due, and end the game if the whole party is dead."""
    if state.referee.pending_effects or state.party.allies or state.schedule.tasks:
        resolve_pending(state)
        if state.mode not in ENDED and state.schedule.has_due(state.referee.round):
            _do_due_tasks(state)
    if state.book.on_grid and state.encounter is not None:
        battlefield_of(state).update(state, state.encounter)
    if state.adventure.people:
        note_deaths(state)
    if state.party.wiped_out() and state.mode not in ENDED and state.mode != "town":
        end.end_in_wipe(state)


def _do_due_tasks(state: State) -> None:
    reset_traps(state)
    restock_rooms(state)
    move_patrols(state)
    finish_marches(state)
    if state.mode in ("town", "exploring") and not (state.residents_waiting or state.party.wiped_out()):
        meeting.meet_arrivals(state)


def dry_run_command(state: State, command: commands.Command) -> list[Event]:
    """Return the reasons why a player's command would be refused, or an empty list. This changes nothing."""
    assert not isinstance(command, commands.RefereeCommand), "only a player's commands stop before they act"
    if isinstance(command, commands.WalkParty):
        return _dry_run_walk(state, command)
    state.is_dry_run = True
    try:
        run_command(state, command)
    except RefusalError as refusal:
        return refusal.reasons
    except DryRunPassedError:
        return []
    finally:
        state.is_dry_run = False
    raise AssertionError(f"{type(command).__name__} did not call end_validation")


def _dry_run_walk(state: State, walk: commands.WalkParty) -> list[Event]:
    if state.mode not in walk.allowed_modes:
        return [WrongMode(state.mode)]
    return dry_run_command(state, walking.next_command(state, walk.directions[0])) if walk.directions else []
