"""Says which actions a command is, so that a `before` trigger can block or replace it."""

from tenfoot_engine.game import commands
from tenfoot_engine.game.maps.dungeon_map import Square, places_left
from tenfoot_engine.game.maps.overland_map import index_of
from tenfoot_engine.game.refusals.general import ActionBlocked
from tenfoot_engine.game.state.game_state import State
from tenfoot_engine.game.world.gates import GameCircumstances
from tenfoot_engine.game.world.tunnels import tunnel_end
from tenfoot_engine.model.story import ActionKind, Trigger
from tenfoot_engine.rules.characters import Character
from tenfoot_engine.rules.events import RefusalError
from tenfoot_engine.story.interception import intercepting_trigger

_Actions = list[tuple[ActionKind, list[str]]]


def before_command(state: State) -> Trigger | None:
    """The trigger that acts in place of the command that is being run. Raises RefusalError if one blocks it."""
    return None if state.command is None else _intercept(state, _actions_of(state, state.command))


def before_declaration(state: State, member: Character, declaration: commands.BattleDeclaration) -> Trigger | None:
    if declaration.action == "cast":
        return _intercept(state, [("cast", [declaration.spell_id or ""])])
    if declaration.action == "use_item":
        return _intercept(state, _item_actions(member, declaration.item_id or "", declaration.spell_id))
    return _intercept(state, [("turn", [])] if declaration.action == "turn_undead" else [])


def _intercept(state: State, actions: _Actions) -> Trigger | None:
    index, fired = state.adventure.listeners, state.story.fired
    for action, subjects in actions:
        trigger = intercepting_trigger(index, action, subjects, GameCircumstances(state), lambda each: each.id in fired)
        if trigger is not None and trigger.before is not None:
            if trigger.before.block:
                raise RefusalError(ActionBlocked(trigger.before.block))
            return trigger
    return None


def _actions_of(state: State, command: commands.Command) -> _Actions:
    if isinstance(command, commands.CastSpell):
        return [("cast", [command.spell_id])]
    if isinstance(command, commands.UseItem):
        return _item_actions(state.party.member(command.character_id), command.item_id, command.spell_id)
    if isinstance(command, commands.UseFeature):
        return [("use", [command.feature_id])]
    if isinstance(command, commands.Rest):
        return [("rest", [])]
    if isinstance(command, commands.TurnUndead):
        return [("turn", [])]
    if isinstance(command, commands.TakeTreasure):
        return [("take", _treasure_names(state, command.feature_id))]
    if isinstance(command, (commands.OpenDoor, commands.ForceDoor)):
        return [("open", [state.dungeon_map.doorways[state.here().way_towards[command.direction].door].door.id])]
    left = places_left(state.square, _destination(state, command))
    return [("leave", left)] if left else []


def _item_actions(user: Character, item_id: str, spell_id: str | None) -> _Actions:
    """To read a scroll is also to cast its spell."""
    piece = user.pack.find_piece(item_id)
    actions: _Actions = [("use", [item_id if piece is None else piece.kind])]
    if piece is not None and piece.spells:
        actions.append(("cast", [spell_id or piece.spells[0]]))
    return actions


def _treasure_names(state: State, feature_id: str) -> list[str]:
    for cache in state.here().caches:
        if cache.id == feature_id:
            return cache.names()
    return state.dungeons.piles[state.here().index].kinds()


def _destination(state: State, command: commands.Command) -> Square | None:
    here, overland = state.square, state.adventure.overland
    if overland is not None and isinstance(command, (commands.Travel, commands.EnterDungeon, commands.TravelToTown)):
        return here if state.in_open_country() else overland.legs[index_of(here)][0].end
    if isinstance(command, commands.EnterDungeon):
        return state.dungeon_map.entrances[command.dungeon_id]
    if isinstance(command, commands.MoveParty):
        dug = tunnel_end(state, state.here(), command.direction)
        return dug or state.dungeon_map.squares[state.here().way_towards[command.direction].to]
    if isinstance(command, commands.UseStairs) and here is not None and here.link is not None:
        return state.dungeon_map.find(here.link.to)
    return None if isinstance(command, commands.TravelToTown) else here
