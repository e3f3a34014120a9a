"""Talking, asking, saying and offering."""

from tenfoot_engine.game.battle.end import end_encounter
from tenfoot_engine.game.commands.player import Ask, HireRetainer, Offer, Say, Talk
from tenfoot_engine.game.encounter.actions import speak_for_party
from tenfoot_engine.game.events.people import ConversationOpened, GiftAccepted, TopicAnswered
from tenfoot_engine.game.explore.features import answer_riddle, plain_words, riddles_here
from tenfoot_engine.game.people.hiring import hire_retainer
from tenfoot_engine.game.people.presence import require_here, require_willing
from tenfoot_engine.game.refusals.exploring import NotCarried
from tenfoot_engine.game.refusals.general import NoLivingMembers
from tenfoot_engine.game.refusals.items import InsufficientFunds
from tenfoot_engine.game.refusals.people import NoConversation, NothingToSay, OfferDeclined, TopicRefused
from tenfoot_engine.game.state.game_state import State
from tenfoot_engine.game.world import clock
from tenfoot_engine.game.world.gates import GameCircumstances, holds, pay_costs
from tenfoot_engine.model.people import Person, Topic
from tenfoot_engine.model.story import Has, leaves
from tenfoot_engine.rules.arithmetic import divide_up
from tenfoot_engine.rules.events import RefusalError
from tenfoot_engine.rules.inventory import ItemInstance
from tenfoot_engine.story.conditions import check_condition, for_party
from tenfoot_engine.story.people import holds_flag, is_topic_open


def talk(state: State, command: Talk) -> None:
    person = require_here(state, command.person_id)
    require_willing(state, person)
    state.end_validation()
    _open_conversation(state, person)


def ask(state: State, command: Ask) -> None:
    person = _require_listener(state)
    topics = [each for each in open_topics(state, person) if each.id == command.topic_id and not each.words]
    _raise_topic(state, person, topics)


def say(state: State, command: Say) -> None:
    """Words that raise no topic are the answer to any riddle that is here."""
    person, words = state.adventure.people.get(state.people.talking_to), plain_words(command.words)
    topics = [] if person is None else open_topics(state, person)
    topics = [each for each in topics if words in map(plain_words, each.words or (each.id, each.ask))]
    if state.encounter is None and (person is None or (not topics and riddles_here(state))):
        answer_riddle(state, command)
    else:
        _raise_topic(state, _require_listener(state), topics)


def offer(state: State, command: Offer) -> None:
    price = _require_carried(state, command)
    if command.person_id in state.people.applicants:
        _offer_work(state, command, price)
        return
    person, encounter = require_here(state, command.person_id), state.encounter
    if encounter is not None and encounter.stance in ("hostile", "uncertain") and encounter.pursuit is None:
        _give(state, person, command, price)
        speak_for_party(state, encounter, max(state.party.able(), key=lambda each: each.stats.bonus("reactions")))
        return
    require_willing(state, person)
    if topics := [each for each in open_topics(state, person) if _wants(state, each, command.item_id, price)]:
        _raise_topic(state, person, topics)
    elif person.hire is not None and encounter is None and not holds_flag(GameCircumstances(state), "with", person.id):
        _offer_work(state, command, price)
    else:
        _give(state, person, command, price)


def open_topics(state: State, person: Person) -> list[Topic]:
    world = GameCircumstances(state)
    return [each for each in person.topics if is_topic_open(each, world)]


def listed_topics(state: State, person: Person) -> list[Topic]:
    """One whose gate is shut is listed only if it has a refusal."""
    topics = [each for each in open_topics(state, person) if not each.words]
    return [each for each in topics if each.gate is None or each.gate.refusal or holds(state, each.gate.requires)]


def _open_conversation(state: State, person: Person) -> None:
    if state.encounter is not None and state.encounter.home is not None:  # wanderers go when their encounter ends
        end_encounter(state, state.encounter, "parted")
    memory = state.people.memory(person.id)
    state.people.talking_to, memory.met, memory.talked = person.id, True, True
    state.referee.emit(ConversationOpened(person.id, person.greeting))
    state.signal("talked", person.id)


def _require_listener(state: State) -> Person:
    if not state.people.talking_to:
        raise RefusalError(NoConversation())
    person = require_here(state, state.people.talking_to)
    require_willing(state, person)
    return person


def _raise_topic(state: State, person: Person, topics: list[Topic]) -> None:
    """The first of them whose gate holds."""
    allowed = [each for each in topics if each.gate is None or holds(state, each.gate.requires)]
    if not allowed:
        refusals = [each.gate.refusal for each in topics if each.gate is not None and each.gate.refusal]
        raise RefusalError(TopicRefused(person.id, refusals[0]) if refusals else NothingToSay(person.id))
    topic = allowed[0]
    costs = check_condition(None if topic.gate is None else topic.gate.requires, GameCircumstances(state))
    state.end_validation()
    if state.people.talking_to != person.id:
        _open_conversation(state, person)
    pay_costs(state, costs or [])
    state.referee.emit(TopicAnswered(person.id, topic.id, topic.says))
    state.signal("asked", topic.key)
    clock.advance(state, 1)


def _wants(state: State, topic: Topic, item_id: str | None, price: int) -> bool:
    """Whether its gate asks for that item, or for no more than that much money."""
    piece, coins = _piece(state, item_id), state.book.coins
    asked = [test for test, wanted in leaves(None if topic.gate is None else topic.gate.requires) if wanted]
    return any(
        for_party(test, len(state.party.living())).count * coins[test.has] <= price
        if test.has in coins
        else test.has == (piece.kind if piece else item_id)
        for test in asked
        if isinstance(test, Has)
    )


def _piece(state: State, item_id: str | None) -> ItemInstance | None:
    pieces = [each.pack.find_piece(item_id or "") for each in state.party.members]
    return next((each for each in pieces if each is not None), None)


def _require_carried(state: State, command: Offer) -> int:
    """Returns the value of the coins, in the smallest one."""
    book, item_id = state.book, command.item_id
    if not state.party.able():
        raise RefusalError(NoLivingMembers())
    if item_id is not None and not state.party.count_item(item_id) and _piece(state, item_id) is None:
        raise RefusalError(NotCarried(item_id))
    for denomination, count in command.coins.items():
        if denomination not in book.coins or count < 0:
            raise RefusalError(NotCarried(denomination))
    price = sum([book.coins[name] * count for name, count in command.coins.items()])
    if price > state.party.money(book):
        raise RefusalError(InsufficientFunds(divide_up(price, book.standard_coin_value)))
    return price


def _offer_work(state: State, command: Offer, price: int) -> None:
    if command.item_id is not None:
        raise RefusalError(OfferDeclined(command.person_id))
    hire_retainer(state, HireRetainer(command.person_id, fee=price // state.book.standard_coin_value))


def _give(state: State, person: Person, command: Offer, price: int) -> None:
    """Only coins, gems and jewellery are taken, so that nothing that the story needs can be given away."""
    book, party, piece = state.book, state.party, _piece(state, command.item_id)
    valuable = piece is not None and piece.kind in book.world.valuables
    if not (valuable if command.item_id is not None else price):
        raise RefusalError(OfferDeclined(person.id))
    state.end_validation()
    party.spend(book, price, party.members)
    for member in party.members:
        if piece is not None and piece in member.pack.pieces:
            member.pack.pieces.remove(piece)
            member.update_load(book)
            price += (piece.worth or 0) * book.standard_coin_value
    state.people.memory(person.id).gifts += price
    state.referee.emit(GiftAccepted(person.id, price // book.standard_coin_value))
