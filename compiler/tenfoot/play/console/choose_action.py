"""Resolves a typed verb and its arguments to one action."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from tenfoot.play.console.action_phrases import Phrase, PhraseBuilder, PhrasePart, verb_of
from tenfoot.play.console.matching import match_cost
from tenfoot.play.console.panels import bracketed
from tenfoot.play.console.parse import InputError, split_words
from tenfoot.play.session.playthrough import Playthrough
from tenfoot_engine.game import commands as c
from tenfoot_engine.game.refusals.exploring import (
    CannotDisarm,
    CannotPick,
    NoDoorThere,
    NotALight,
    NotCarried,
    NotEquipped,
    SameMember,
    UnknownFeature,
)
from tenfoot_engine.game.refusals.general import MemberIncapacitated, WrongMode
from tenfoot_engine.game.refusals.magic import NotATurner, NotInBook
from tenfoot_engine.game.view.possible_actions import Action, candidates, refusal_reasons
from tenfoot_engine.model import skills
from tenfoot_engine.rules.equip_refusals import NotEquippable

_MAX_OPTIONS = 8
_MAX_WORDS = 16
_COMPASS = {"n": "north", "e": "east", "s": "south", "w": "west"}
_SKILLS: dict[type, str] = {
    c.ForceDoor: skills.FORCE_DOORS,
    c.PickLock: skills.PICK_LOCKS,
    c.ListenAtDoor: skills.LISTEN,
    c.InspectTreasure: skills.TREASURE_TRAPS,
    c.RemoveTreasureTrap: skills.TREASURE_TRAPS,
}
# Refusals that only mean the wrong member, direction or item was tried. Any other refusal is more informative.
_UNINFORMATIVE_REFUSALS = (
    WrongMode,
    MemberIncapacitated,
    CannotPick,
    CannotDisarm,
    NoDoorThere,
    NotATurner,
    NotALight,
    SameMember,
    NotCarried,
    NotEquipped,
    UnknownFeature,
    NotInBook,
    NotEquippable,
)


class AmbiguousError(InputError):
    """A line fits several actions. The next line may pick one by its number."""

    def __init__(self, message: str, actions: list[Action]) -> None:
        super().__init__(message)
        self.actions = actions


class ActionMatch(NamedTuple):
    action: Action
    phrase: Phrase
    cost: float = 0  # how badly it matches the typed words


class ActionChooser:
    """Valid for one game state: create a new one after each accepted command."""

    def __init__(self, game: Playthrough) -> None:
        self._state, self.phrase_builder = game.state, PhraseBuilder(game.state, game.narrator)
        self._actions: dict[str, list[Action]] = {}
        self._options: dict[str, list[ActionMatch]] = {}
        for action in candidates(game.state):
            self._actions.setdefault(verb_of(action), []).append(action)

    def legal_verbs(self) -> list[str]:
        """The verbs that have at least one legal action."""
        return [verb for verb, actions in self._actions.items() if any(map(self._possible, actions))]

    def legal_matches(self, verb: str, text: str) -> list[ActionMatch]:
        """The legal actions that match the text, best match first."""
        return [option for option in self._ranked_matches(verb, text) if self._possible(option.action)]

    def has_match(self, verb: str, text: str) -> bool:
        return bool(self._ranked_matches(verb, text))

    def choose(self, verb: str, text: str, scaled: Callable[[Action], Action] = lambda action: action) -> Action:
        """May return an illegal action, since the engine's refusal explains the problem better than a guess here."""
        options = [option._replace(action=scaled(option.action)) for option in self._ranked_matches(verb, text)]
        if not options:
            complaint = f"Nothing here fits `{verb} {text.strip()}`. " if text.strip() else ""
            raise InputError(complaint + _menu("You can", self.legal_matches(verb, ""), verb))
        # Never substitute another member for the one named, or another kind of search for one already tried.
        if "by" in split_words(text):
            options = _same_as_first(options, "character_id")
        if isinstance(options[0].action, c.Search):
            options = _same_as_first(options, "kind")
        possible = [option for option in options if self._possible(option.action)]
        if not possible:
            return max((option.action for option in options), key=self._refusal_relevance)
        return _break_tie([option for option in possible if option.cost == possible[0].cost], self.phrase_builder)

    def _possible(self, action: Action) -> bool:
        return not refusal_reasons(self._state, action)

    def _ranked_matches(self, verb: str, text: str) -> list[ActionMatch]:
        """All actions that match the text, legal or not, best match first."""
        if verb not in self._options:
            actions = sorted(self._actions.get(verb, ()), key=self._skill_rank)
            self._options[verb] = [ActionMatch(action, self.phrase_builder.phrase(action)) for action in actions]
        typed, options = [_COMPASS.get(word, word) for word in split_words(text)], self._options[verb]
        if len(typed) > _MAX_WORDS:
            return []
        if verb in ("give", "drop") and any(word in self._state.book.coins for word in typed):
            options = [each for each in options if getattr(each.action, "coins", None)]  # `sp` is not for `spikes`
        fits = [each._replace(cost=cost) for each in options if (cost := match_cost(typed, each.phrase)) is not None]
        return sorted(fits, key=lambda each: each.cost) or self._matches_with_actor(verb, typed)

    def _matches_with_actor(self, verb: str, typed: list[str]) -> list[ActionMatch]:
        """Handle `by NAME` for actions that normally have no acting member."""
        if "by" not in typed:
            return []
        task, name = typed[: typed.index("by")], typed[typed.index("by") :]
        costs = {
            each.id: match_cost(name, Phrase(verb, (self.phrase_builder.actor_part(each.id),)))
            for each in self._state.party.members
        }
        named = sorted((cost, each) for each, cost in costs.items() if cost is not None)
        options = [
            each
            for each in self._ranked_matches(verb, " ".join(task))
            if not getattr(each.action, "character_id", None)
        ]
        return [each._replace(action=_with_actor(each.action, named[0][1])) for each in options] if named else []

    def _skill_rank(self, action: Action) -> float:
        """Sort key that puts the member who is best at a task first."""
        if (actor := getattr(action, "character_id", None)) is None:
            return 0
        figures = self._state.party.member(actor).stats
        if isinstance(action, c.Parley):
            return -figures.bonus("reactions")
        skill = action.kind if isinstance(action, c.Search) else _SKILLS.get(type(action), "")
        odds = figures.skills[skill].probability if skill in figures.skills else 0
        if isinstance(action, c.Search) and action.kind == "secret_doors":
            return -odds - 1  # a bare `search` means secret doors, whatever the odds of the other kinds
        return -odds

    def _refusal_relevance(self, action: Action) -> int:
        reason = type(refusal_reasons(self._state, action)[0])
        return (
            _UNINFORMATIVE_REFUSALS.index(reason) if reason in _UNINFORMATIVE_REFUSALS else len(_UNINFORMATIVE_REFUSALS)
        )


def _with_actor(action: Action, member_id: str) -> Action:
    if isinstance(action, c.TakeTreasure):
        return replace(action, recipient_id=member_id)
    return (
        replace(action, character_id=member_id)
        if isinstance(action, c.OpenDoor | c.UseFeature | c.HireRetainer)
        else action
    )


def _same_as_first(options: list[ActionMatch], field: str) -> list[ActionMatch]:
    wanted = getattr(options[0].action, field, None)
    return [option for option in options if getattr(option.action, field, None) == wanted]


def _break_tie(options: list[ActionMatch], phrases: PhraseBuilder) -> Action:
    """Take the first option, unless they differ in a part that the player must choose."""
    for place, part in enumerate(options[0].phrase.parts):
        alike = [each for each in options if each.phrase.parts[place : place + 1] == (part,)]
        if part.role == "asked" and len(alike) < len(options):
            raise _picker(options, place, phrases)
        options = alike
    return options[0].action


def _picker(options: list[ActionMatch], place: int, phrases: PhraseBuilder) -> AmbiguousError:
    """The best option for each thing that could be meant."""
    distinct: dict[tuple[PhrasePart, ...], ActionMatch] = {}
    for option in options:
        asked = tuple(part for part in option.phrase.parts[place:] if part.role == "asked")
        distinct.setdefault(asked, option)
    shown = list(distinct.values())[:_MAX_OPTIONS]
    lines = [
        f"{number}. {each.phrase.to_text(actor=False)}{bracketed([phrases.whereabouts(each.action)])}"
        for number, each in enumerate(shown, 1)
    ]
    more = [f"... and {len(distinct) - len(shown)} more"] if len(distinct) > len(shown) else []
    return AmbiguousError(
        "\n  ".join(["Which do you mean? Type its number:", *lines, *more]), [e.action for e in shown]
    )


def _menu(opening: str, options: list[ActionMatch], verb: str) -> str:
    lines = list(dict.fromkeys(option.phrase.to_text(actor=False) for option in options))
    if not lines:
        return f"There is nothing to {verb} now."
    if len(lines) > _MAX_OPTIONS:
        lines[_MAX_OPTIONS:] = [f"... and {len(lines) - _MAX_OPTIONS} more"]
    return "\n  ".join([f"{opening}:", *lines])
