"""Why a command is refused, whatever it is for."""

from typing import Literal

from tenfoot_engine.game.commands import Mode
from tenfoot_engine.model.struct import event
from tenfoot_engine.rules.events import Refusal


@event("session.command.wrong_mode")
class WrongMode(Refusal):
    mode: Mode


@event("session.command.unknown_member")
class UnknownMember(Refusal):
    character: str


@event("session.command.member_incapacitated")
class MemberIncapacitated(Refusal):
    character: str


@event("session.command.no_living_members")
class NoLivingMembers(Refusal): ...


@event("session.command.unknown_location")
class UnknownLocation(Refusal):
    dungeon: str


@event("session.command.out_of_bounds")
class OutOfBounds(Refusal):
    x: int
    y: int


@event("session.command.no_door")
class NoSuchDoor(Refusal):
    direction: str


@event("session.command.unknown_item")
class UnknownItem(Refusal):
    item: str


@event("session.command.unknown_monster")
class UnknownMonster(Refusal):
    monster: str


@event("session.command.unknown_quest")
class UnknownQuest(Refusal):
    quest: str


@event("session.command.unknown_objective")
class UnknownObjective(Refusal):
    objective: str


@event("session.command.quest_state")
class WrongQuestState(Refusal):
    quest: str
    state: Literal[
        "inactive", "active", "completed", "failed", "last_stage", "objective_visible", "objective_completed"
    ]


@event("session.command.bad_amount")
class BadAmount(Refusal):
    least: int
    most: int


@event("session.command.bad_dice")
class BadDice(Refusal):
    expression: str


@event("session.command.encounter_in_progress")
class EncounterInProgress(Refusal): ...


@event("session.command.not_in_dungeon")
class NotInDungeon(Refusal): ...


@event("session.action.blocked")
class ActionBlocked(Refusal):
    text: str


@event("session.ending.unknown")
class UnknownEnding(Refusal):
    key: str


@event("session.terrain.unknown")
class UnknownTerrain(Refusal):
    key: str
