"""Which procedure carries out each command."""

from collections.abc import Callable
from typing import Any, Final

from tenfoot_engine.crawl import chronicle, commands, refereeing, refusals
from tenfoot_engine.crawl.exploring import (
    doors,
    equipping,
    handing,
    lighting,
    listening,
    looting,
    moving,
    searching,
    spellwork,
    town,
    turns,
)
from tenfoot_engine.crawl.fighting import aftermath, battle, encounters, pursuit
from tenfoot_engine.crawl.sequels import follow_through
from tenfoot_engine.crawl.state import RehearsalError, State
from tenfoot_engine.rules.events import Event, RefusalError

HANDLERS: Final[dict[type[commands.Command], Callable[[State, Any], None]]] = {
    commands.EnterDungeon: moving.enter_dungeon,
    commands.PurchaseEquipment: town.purchase_equipment,
    commands.SellTreasure: town.sell_treasure,
    commands.BankCoins: town.bank_coins,
    commands.PurchaseHealing: town.purchase_healing,
    commands.ReorderParty: equipping.reorder_party,
    commands.EquipItem: equipping.equip_item,
    commands.UnequipItem: equipping.unequip_item,
    commands.LightSource: lighting.light_source,
    commands.ExtinguishSource: lighting.extinguish_source,
    commands.GiveItems: handing.give_items,
    commands.SalvageItems: handing.salvage_items,
    commands.Rest: turns.rest,
    commands.PrepareSpells: spellwork.prepare_spells,
    commands.LearnSpell: spellwork.learn_spell,
    commands.CastSpell: spellwork.cast_spell,
    commands.MoveParty: moving.move,
    commands.TurnParty: moving.turn,
    commands.UseStairs: moving.use_stairs,
    commands.TravelToTown: moving.travel_to_town,
    commands.OpenDoor: doors.open_door,
    commands.CloseDoor: doors.close_door,
    commands.WedgeDoor: doors.wedge_door,
    commands.UnwedgeDoor: doors.unwedge_door,
    commands.ListenAtDoor: listening.listen_at_door,
    commands.ForceDoor: doors.force_door,
    commands.PickLock: doors.pick_lock,
    commands.Search: searching.search,
    commands.InspectTreasure: looting.inspect_treasure,
    commands.RemoveTreasureTrap: looting.remove_treasure_trap,
    commands.TakeTreasure: looting.take_treasure,
    commands.UseFeature: looting.use_feature,
    commands.DropItems: handing.drop_items,
    commands.UseItem: spellwork.use_item,
    commands.Wait: encounters.wait,
    commands.Parley: encounters.parley,
    commands.Evade: pursuit.evade,
    commands.TurnUndead: encounters.turn_undead,
    commands.EngageBattle: encounters.engage,
    commands.ResolveBattleRound: battle.resolve_round,
    commands.GrantItem: refereeing.grant_item,
    commands.GrantCoins: refereeing.grant_coins,
    commands.AwardXP: refereeing.award_xp,
    commands.SpawnMonsters: refereeing.spawn_monsters,
    commands.SpawnNpcParty: refereeing.spawn_npc_party,
    commands.SetDoorState: refereeing.set_door_state,
    commands.PlaceParty: refereeing.place_party,
    commands.AdvanceTime: refereeing.advance_time,
    commands.IdentifyItem: refereeing.identify_item,
    commands.MakeWhole: refereeing.make_whole,
    commands.RollDice: refereeing.roll_dice,
    commands.SetFlag: chronicle.set_flag,
    commands.MarkTriggerFired: chronicle.mark_trigger_fired,
    commands.AddJournalEntry: chronicle.add_journal_entry,
    commands.RecordNote: chronicle.record_note,
    commands.ActivateQuest: chronicle.activate_quest,
    commands.RevealObjective: chronicle.reveal_objective,
    commands.AdvanceQuest: chronicle.advance_quest,
    commands.CompleteObjective: chronicle.complete_objective,
    commands.CompleteQuest: chronicle.complete_quest,
}


def perform(state: State, command: commands.Command) -> None:
    """Carry out a command, or raise RefusalError having changed nothing."""
    if state.mode not in command.allowed_modes:
        raise RefusalError(refusals.WRONG_MODE, state.mode)
    events = state.referee.events
    told = len(events)
    HANDLERS[type(command)](state, command)
    _finish(state)
    if command.source is not None:
        for event in events[told:]:
            event.source = command.source


def meet_waiting_residents(state: State) -> None:
    state.residents_waiting = False
    encounters.meet_residents(state)
    _finish(state)


def _finish(state: State) -> None:
    """Resolve what an action has left pending, and end the game if it has killed everyone."""
    if state.referee.sequels or state.party.allies or state.arrivals:
        follow_through(state)
        if state.mode in ("town", "exploring") and not (state.residents_waiting or state.party.wiped()):
            encounters.meet_arrivals(state)
    if state.party.wiped() and state.mode not in ("game_over", "victory", "town"):
        aftermath.end_in_wipe(state)


def rehearse(state: State, command: commands.Command) -> list[Event]:
    """Why a player's command would be refused, if it would. This changes nothing."""
    assert not isinstance(command, commands.RefereeCommand), "only a player's commands stop before they act"
    state.rehearsing = True
    try:
        perform(state, command)
    except RefusalError as refusal:
        return refusal.reasons
    except RehearsalError:
        return []
    finally:
        state.rehearsing = False
    raise AssertionError(f"{type(command).__name__} did not call go_ahead")
