"""Which procedure carries out each command."""

from collections.abc import Callable
from typing import Any, Final

from tenfoot_engine.crawl import (
    battle,
    camp,
    chronicle,
    commands,
    doors,
    encounters,
    looting,
    messages,
    moving,
    refereeing,
    refusals,
    searching,
    town,
    turns,
)
from tenfoot_engine.crawl.state import State
from tenfoot_engine.rules.events import RefusalError

HANDLERS: Final[dict[type[commands.Command], Callable[[State, Any], None]]] = {
    commands.EnterDungeon: moving.enter_dungeon,
    commands.PurchaseEquipment: town.purchase_equipment,
    commands.SellTreasure: town.sell_treasure,
    commands.BankCoins: town.bank_coins,
    commands.ReorderParty: camp.reorder_party,
    commands.EquipItem: camp.equip_item,
    commands.UnequipItem: camp.unequip_item,
    commands.LightSource: camp.light_source,
    commands.Rest: turns.rest,
    commands.MoveParty: moving.move,
    commands.UseStairs: moving.use_stairs,
    commands.TravelToTown: moving.travel_to_town,
    commands.OpenDoor: doors.open_door,
    commands.ForceDoor: doors.force_door,
    commands.PickLock: doors.pick_lock,
    commands.Search: searching.search,
    commands.InspectTreasure: looting.inspect_treasure,
    commands.RemoveTreasureTrap: looting.remove_treasure_trap,
    commands.TakeTreasure: looting.take_treasure,
    commands.DropItems: looting.drop_items,
    commands.UseFeature: looting.use_feature,
    commands.Wait: encounters.wait,
    commands.Parley: encounters.parley,
    commands.Evade: encounters.evade,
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
    HANDLERS[type(command)](state, command)
    if state.party.wiped() and state.mode not in ("game_over", "victory", "town"):
        state.encounter, state.mode = None, "game_over"
        state.referee.tell(messages.GAME_OVER)
