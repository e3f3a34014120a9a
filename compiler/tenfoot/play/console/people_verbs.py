"""The verbs of conversation."""

import re

from tenfoot.play.console.console_session import ConsoleSession
from tenfoot.play.console.matching import best_match, require_match
from tenfoot.play.console.parse import InputError, split_words
from tenfoot.play.console.player_verbs import execute_command
from tenfoot.prose import id_as_words
from tenfoot_engine.game import commands as c
from tenfoot_engine.game.view.possible_actions import Action

PEOPLE_VERBS = ("talk", "ask", "offer")
_SUM = re.compile(r"(\d{1,9}) ?([a-z]+)(?: (?:to )?(.+))?", re.IGNORECASE)


def run_people_verb(session: ConsoleSession, verb: str, text: str) -> None:
    if verb == "talk":
        _talk(session, text)
    elif verb == "ask":
        _ask(session, text)
    else:
        _offer(session, text)
    if not session.refused:
        show_topics(session)


def show_topics(session: ConsoleSession) -> None:
    view = session.view()
    if view.conversation and view.mode != "battle":
        lines = [f"  {number}. {topic.name}" for number, topic in enumerate(view.conversation.topics, 1)]
        if lines:
            session.transcript.say("You can `ask`:", *lines)
        else:
            session.hint("There is nothing more to ask.")


def _talk(session: ConsoleSession, text: str) -> None:
    """With no name, a stranger is meant before a follower. Monsters who will not talk are parleyed with."""
    chooser, state = session.chooser, session.state
    strangers = [each for each in session.view().people if not each.follows and each.id in state.adventure.people]
    if not text and len(strangers) == 1:
        text = strangers[0].name
    willing = bool(text or strangers) and bool(chooser.legal_matches("talk", text))
    if willing or state.mode in ("town", "exploring"):
        session.send(_command(chooser.choose("talk", text)))
    else:
        execute_command(session, _command(chooser.choose("parley", text if "by" in split_words(text) else "")), text)


def _ask(session: ConsoleSession, text: str) -> None:
    """`ask Tallow about the door` opens the conversation first."""
    whom, about, topic_text = f" {text} ".partition(" about ")
    view = session.view()
    people = {each.id: each.name for each in view.people}
    named = best_match(whom, people) if whom.strip() and not whom.strip().isdigit() else None
    if (named and named != session.state.people.talking_to) or view.conversation is None:
        _talk(session, whom if named else "")
    text = topic_text.strip() if about and (named or not whom.strip()) else "" if named else text
    if session.refused or not text or (conversation := session.view().conversation) is None:
        return
    topics = conversation.topics
    numbered = {str(number): each.id for number, each in enumerate(topics, 1)}
    topic_id = numbered.get(text) or best_match(text, {each.id: each.name for each in topics})
    topic_id = topic_id or best_match(text, {each.id: id_as_words(each.id) for each in topics})
    if topic_id is None:
        session.refuse(f"{conversation.person.name} has nothing to say about that.")
    else:
        session.send(c.Ask(topic_id))


def _offer(session: ConsoleSession, text: str) -> None:
    state, found = session.state, _SUM.fullmatch(text)
    people = {each.id: each.name for each in session.view().people}
    if found and found[2].lower() in state.book.coins:
        person = require_match(found[3], "person here called", people) if found[3] else _listener(session, people)
        session.send(c.Offer(person, coins={found[2].lower(): int(found[1])}))
        return
    if "to" not in split_words(text) and state.people.talking_to in people:
        text = f"{text} to {people[state.people.talking_to]}"
    session.send(_command(session.chooser.choose("offer", text)))


def _listener(session: ConsoleSession, people: dict[str, str]) -> str:
    if session.state.people.talking_to in people:
        return session.state.people.talking_to
    if len(people) != 1:
        raise InputError("To whom? Add `to` and a name." if people else "There is nobody here to offer it to.")
    return next(iter(people))


def _command(action: Action) -> c.Command:
    assert isinstance(action, c.Command)
    return action
