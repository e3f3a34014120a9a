"""Replacing a dead member with a new character."""

from tenfoot_engine.game.commands import RecruitCharacter
from tenfoot_engine.game.events.items import Recruited
from tenfoot_engine.game.refusals.exploring import NotFallen
from tenfoot_engine.game.refusals.items import UnknownClass
from tenfoot_engine.game.state.game_state import State
from tenfoot_engine.game.world.settlements import require_service
from tenfoot_engine.model.party import MemberSpec
from tenfoot_engine.rules.character_creation import CharacterRoller
from tenfoot_engine.rules.events import RefusalError


def recruit_character(state: State, command: RecruitCharacter) -> None:
    require_service(state, "inn")
    book, party, referee = state.book, state.party, state.referee
    fallen = party.member(command.fallen_id)
    class_id = command.class_id or fallen.kind
    if fallen.alive or fallen.service is not None:
        raise RefusalError(NotFallen(fallen.id))
    if class_id not in book.world.classes:
        raise RefusalError(UnknownClass(class_id))
    state.end_validation()
    recruit_id = referee.new_id("recruit")
    name = f"{book.world.classes[class_id].name} {len(party.members) + referee.id_counters['recruit']}"
    recruit = CharacterRoller(book, MemberSpec(), class_id, recruit_id, name).roll(referee.stream("recruits"))
    if (belongings := fallen.body_loot()) is not None:
        recruit.pack.add(belongings)
    recruit.update_load(book)
    party.members = [recruit if member is fallen else member for member in party.members]
    referee.emit(Recruited(recruit, fallen))
