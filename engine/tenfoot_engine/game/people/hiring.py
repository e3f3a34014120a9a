"""Finding and hiring retainers."""

from dataclasses import replace
from typing import Final

from tenfoot_engine.game.commands.player import DismissRetainer, HireRetainer
from tenfoot_engine.game.events.people import HiringAnswered, HiringRolled, RetainerPaid
from tenfoot_engine.game.people.followers import add_follower, detach_person
from tenfoot_engine.game.people.presence import people_here, require_here, require_willing
from tenfoot_engine.game.refusals.items import InsufficientFunds
from tenfoot_engine.game.refusals.people import CannotHire, NotARetainer
from tenfoot_engine.game.state.game_state import State
from tenfoot_engine.game.world import clock
from tenfoot_engine.game.world.gates import GameCircumstances
from tenfoot_engine.game.world.person_creatures import roll_follower
from tenfoot_engine.game.world.person_flags import record_joining
from tenfoot_engine.game.world.reputation import has_had_gift
from tenfoot_engine.game.world.retainers import employers, enter_service, part_with, pay_retainers, today
from tenfoot_engine.model.party import Hire, MemberSpec
from tenfoot_engine.model.rules import HiringResult
from tenfoot_engine.rules.characters import Character
from tenfoot_engine.rules.creatures import Service
from tenfoot_engine.rules.events import RefusalError
from tenfoot_engine.story.people import holds_flag

_MAX_ROLLS: Final = 100  # a pack's table may say nothing but to roll again


def prepare_retainers(state: State) -> None:
    """For a new game: find each of the party's own an employer, and roll those who are for hire in town."""
    party, creation = state.party, state.book.rules.creation
    for member in [each for each in party.members if each.service is not None]:
        free = employers(state, member.level())
        if free and member.service is not None:
            enter_service(state, member.service, free[0])
        else:
            party.members, member.service = [each for each in party.members if each is not member], None
            _add_applicant(state, member)
    if (wanted := state.adventure.module.town.retainers) is None:
        return
    stream = state.referee.stream("applicants")
    for number in range(1, stream.roll_total(wanted) + 1):
        character_class = state.book.world.classes[stream.pick(list(creation.recruits))]
        name = f"{character_class.name} {chr(ord('A') + number - 1)}"
        _add_applicant(state, roll_follower(state, MemberSpec(character_class.id), f"applicant-{number}", name, stream))


def for_hire(state: State) -> dict[str, Hire]:
    """Those who are here, with their terms."""
    world, people = GameCircumstances(state), state.people
    free = [each for each in people_here(state) if not holds_flag(world, "with", each.id)]
    terms = {each.id: each.hire for each in free if each.hire is not None and not people.recall(each.id).quit}
    return terms | dict.fromkeys(people.applicants if state.square is None else [], state.book.rules.retainers.terms)


def hire_retainer(state: State, command: HireRetainer) -> None:
    person_id, book = command.person_id, state.book
    asked, employer = _require_hireable(state, command)
    terms = asked if command.fee is None else replace(asked, fee=max(0, command.fee))
    if terms.fee * book.standard_coin_value > state.party.money(book):
        raise RefusalError(InsufficientFunds(terms.fee))
    state.end_validation()
    bonus = employer.stats.bonus("reactions") + _generosity(terms.fee, asked.fee) + has_had_gift(state, person_id)
    result = _roll_answer(state, bonus - state.people.ill_will)
    clock.advance(state, 1)
    if result == "accepted" or result == "eager":
        state.referee.emit(HiringAnswered(person_id, "accepted"))
        service = Service(terms)
        service.loyalty = int(result == "eager")
        enter_service(state, service, employer)
        _take_on(state, person_id, service)
    else:
        state.people.memory(person_id).refused_on = today(state)
        state.people.ill_will = state.people.ill_will or result == "ill_will"
        state.referee.emit(HiringAnswered(person_id, "ill_will" if result == "ill_will" else "refused"))


def dismiss_retainer(state: State, command: DismissRetainer) -> None:
    named = [each for each in state.party.retainers() if each.id == command.retainer_id]
    if not named:
        raise RefusalError(NotARetainer())
    state.end_validation()
    pay_retainers(state, setting_out=False)
    part_with(state, named[0], "dismissed")


def _add_applicant(state: State, applicant: Character) -> None:
    state.people.applicants.append(applicant.id)
    state.people.memory(applicant.id).body = applicant


def _require_hireable(state: State, command: HireRetainer) -> tuple[Hire, Character]:
    """Returns what they ask, and the employer."""
    person_id, memory = command.person_id, state.people.recall(command.person_id)
    terms, level = for_hire(state).get(person_id), 0 if memory.body is None else memory.body.hit_dice().count
    if terms is None or person_id not in state.people.applicants:
        person = require_here(state, person_id)
        require_willing(state, person)
        level = level or person.level
    if terms is None:
        raise RefusalError(CannotHire(person_id, "quit" if memory.quit else "not_for_hire"))
    if memory.refused_on == today(state):
        raise RefusalError(CannotHire(person_id, "refused_today"))
    named = state.party.optional_able_member(command.character_id)
    free = [each for each in employers(state, level) if named is None or each is named]
    if not free:
        too_low = (state.party.level() if named is None else named.level()) < level
        raise RefusalError(CannotHire(person_id, "level" if too_low else "limit"))
    return terms, free[0]


def _generosity(fee: int, asked: int) -> int:
    """+1 for half as much again and +2 for double; -1 for less than was asked, and -2 for less than half."""
    if fee > asked:
        return (2 * fee >= 3 * asked) + (fee >= 2 * asked)
    return -(fee < asked) - (2 * fee < asked)


def _roll_answer(state: State, modifier: int) -> HiringResult:
    for _ in range(_MAX_ROLLS):
        roll = state.book.reaction.roll(state.referee.stream("hiring"), modifier)
        state.referee.emit(HiringRolled(roll))
        rows = [row for row in state.book.world.tables.hiring if row.up_to is None or roll.total <= row.up_to]
        if not rows or rows[0].result != "again":
            return rows[0].result if rows else "accepted"
    return "refused"


def _take_on(state: State, person_id: str, service: Service) -> None:
    people, person = state.people, state.adventure.people.get(person_id)
    body = people.memory(person_id).body if person is None else detach_person(state, person)
    assert body is not None
    people.memory(person_id).body, people.applicants = None, [each for each in people.applicants if each != person_id]
    state.party.spend(state.book, service.terms.fee * state.book.standard_coin_value, state.party.members)
    body.service = service
    add_follower(state, body)
    state.referee.emit(RetainerPaid(body, service.terms.fee))
    if person is not None:
        record_joining(state, person_id)
