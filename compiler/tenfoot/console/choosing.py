"""From a typed verb and its words to the one action that they mean."""

from collections.abc import Callable

from tenfoot.console.matching import misfit
from tenfoot.console.phrasing import Phrase, Phraser, verb_of
from tenfoot.console.reading import UnclearError, words
from tenfoot.playing.playthrough import Playthrough
from tenfoot_engine.content import skills
from tenfoot_engine.crawl import commands as c
from tenfoot_engine.crawl import refusals
from tenfoot_engine.crawl.views.possible import Action, candidates, objections
from tenfoot_engine.rules.messages import NOT_EQUIPPABLE

_MOST_OPTIONS = 8
_MOST_WORDS = 16
_COMPASS = {"n": "north", "e": "east", "s": "south", "w": "west"}
_SKILLS: dict[type, str] = {
    c.ForceDoor: skills.FORCE_DOORS,
    c.PickLock: skills.PICK_LOCKS,
    c.ListenAtDoor: skills.LISTEN,
    c.InspectTreasure: skills.TREASURE_TRAPS,
    c.RemoveTreasureTrap: skills.TREASURE_TRAPS,
}
# Refusals that say only that the wrong member, side or thing was tried. Any other is the more telling.
_BESIDE_THE_POINT = (
    refusals.WRONG_MODE,
    refusals.MEMBER_INCAPACITATED,
    refusals.CANNOT_PICK,
    refusals.CANNOT_DISARM,
    refusals.NO_DOOR,
    refusals.NOT_A_TURNER,
    refusals.NOT_A_LIGHT,
    refusals.SAME_MEMBER,
    refusals.NOT_CARRIED,
    refusals.NOT_EQUIPPED,
    refusals.UNKNOWN_FEATURE,
    refusals.NOT_IN_BOOK,
    NOT_EQUIPPABLE,
)

Option = tuple[Action, Phrase]


class Chooser:
    """It holds good until the game changes."""

    def __init__(self, game: Playthrough) -> None:
        self._state, self.phraser = game.state, Phraser(game.state, game.narrator)
        self._actions: dict[str, list[Action]] = {}
        self._options: dict[str, list[Option]] = {}
        for action in candidates(game.state):
            self._actions.setdefault(verb_of(action), []).append(action)

    def verbs(self) -> list[str]:
        """Those with which something can be done."""
        return [verb for verb, actions in self._actions.items() if any(map(self._possible, actions))]

    def fitting(self, verb: str, text: str) -> list[Option]:
        """What is possible and fits the words, the best fit first."""
        return [option for _, option in self._scored(verb, text) if self._possible(option[0])]

    def understands(self, verb: str, text: str) -> bool:
        return bool(self._scored(verb, text))

    def choose(self, verb: str, text: str, scaled: Callable[[Action], Action] = lambda action: action) -> Action:
        """It may yet be refused: the engine's reason says more than any guess here would."""
        scored = [(cost, (scaled(action), phrase)) for cost, (action, phrase) in self._scored(verb, text)]
        if not scored:
            complaint = f"Nothing to {verb} fits `{text.strip()}`. " if text.strip() else ""
            raise UnclearError(complaint + _menu("You can", self.fitting(verb, ""), verb))
        best = scored[0][1][0]
        # If the member who was named cannot, or this kind of search has been tried, nothing else will do instead.
        for settled in ["character_id"] * ("by" in words(text)) + ["kind"] * isinstance(best, c.Search):
            scored = [each for each in scored if getattr(each[1][0], settled, None) == getattr(best, settled, None)]
        possible = [(cost, option) for cost, option in scored if self._possible(option[0])]
        if not possible:
            return max((option[0] for _, option in scored), key=self._pertinence)
        options = [option for cost, option in possible if cost == possible[0][0]]
        for place, part in enumerate(options[0][1].parts):
            alike = [each for each in options if each[1].parts[place : place + 1] == (part,)]
            if part.role == "asked" and len(alike) < len(options):
                raise UnclearError(_menu("Which do you mean", options, verb))
            options = alike
        return options[0][0]

    def _possible(self, action: Action) -> bool:
        return not objections(self._state, action)

    def _scored(self, verb: str, text: str) -> list[tuple[float, Option]]:
        if verb not in self._options:
            actions = sorted(self._actions.get(verb, ()), key=self._inaptness)
            self._options[verb] = [(action, self.phraser.phrase(action)) for action in actions]
        typed, options = [_COMPASS.get(word, word) for word in words(text)], self._options[verb]
        if verb in ("give", "drop") and any(word in self._state.book.coins for word in typed):
            options = [option for option in options if getattr(option[0], "coins", None)]  # `sp` is not for `spikes`
        scored = [(misfit(typed, option[1]), option) for option in options if len(typed) <= _MOST_WORDS]
        return sorted(((cost, option) for cost, option in scored if cost is not None), key=lambda each: each[0])

    def _inaptness(self, action: Action) -> float:
        """So that a task falls to whoever is best at it."""
        if (actor := getattr(action, "character_id", None)) is None:
            return 0
        figures = self._state.party.member(actor).figures
        if isinstance(action, c.Parley):
            return -figures.bonus("reactions")
        skill = action.kind if isinstance(action, c.Search) else _SKILLS.get(type(action), "")
        first_kind = isinstance(action, c.Search) and action.kind == "secret_doors"
        return -(figures.skills[skill].odds if skill in figures.skills else 0) - first_kind

    def _pertinence(self, action: Action) -> int:
        reason = objections(self._state, action)[0].message
        return _BESIDE_THE_POINT.index(reason) if reason in _BESIDE_THE_POINT else len(_BESIDE_THE_POINT)


def _menu(opening: str, options: list[Option], verb: str) -> str:
    lines = list(dict.fromkeys(phrase.words(actor=False) for _, phrase in options))
    more = [f"... and {len(lines) - _MOST_OPTIONS} more"] * (len(lines) > _MOST_OPTIONS)
    return "\n  ".join([f"{opening}:", *lines[:_MOST_OPTIONS], *more]) if lines else f"There is nothing to {verb} now."
