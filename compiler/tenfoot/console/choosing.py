"""From a typed verb and its words to the one action that they mean."""

from dataclasses import replace
from typing import Any

from tenfoot.console.matching import misfit
from tenfoot.console.phrasing import Phrase, Phraser, verb_of
from tenfoot.playing.playthrough import Playthrough
from tenfoot.reading.names import words_of
from tenfoot_engine.crawl import commands as c
from tenfoot_engine.crawl import refusals
from tenfoot_engine.crawl.exploring import skills
from tenfoot_engine.crawl.views.possible import Action, candidates, objections
from tenfoot_engine.rules.messages import NOT_EQUIPPABLE

_MOST_OPTIONS = 8
_MOST_ENTRIES = 100
_MOST_WORDS = 16
_MOST_AT_ONCE = 10_000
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
    refusals.NO_DOOR,
    refusals.CANNOT_PICK,
    refusals.CANNOT_DISARM,
    refusals.NOT_A_TURNER,
    refusals.NOT_A_LIGHT,
    refusals.SAME_MEMBER,
    refusals.NOT_CARRIED,
    refusals.NOT_EQUIPPED,
    refusals.UNKNOWN_FEATURE,
    refusals.NOT_IN_BOOK,
    NOT_EQUIPPABLE,
)
_LISTS = ("buy", "sell", "drop", "give", "prepare", "order")

Option = tuple[Action, Phrase]


class UnclearError(Exception):
    """A line that means nothing, or more than one thing."""


class Chooser:
    """It holds good until the game changes."""

    def __init__(self, game: Playthrough) -> None:
        self._state, self._phraser = game.state, Phraser(game.state, game.narrator)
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

    def choose(self, verb: str, text: str) -> Action:
        """It may yet be refused: the engine's reason says more than any guess here would."""
        if verb not in _LISTS:
            return self._one(verb, text)
        *firsts, last = self._entries(verb, text)
        chosen = self._counted(verb, last)
        people = [part for part in self._phraser.phrase(chosen).parts if part.joiner]
        for first in reversed(firsts):
            chosen = self._joined(
                self._counted(verb, " ".join([first, *(f"{each.joiner} {each.text}" for each in people)])), chosen
            )
        return chosen

    def _entries(self, verb: str, text: str) -> list[str]:
        """A comma parts the entries of a list, unless it is in a name such as `Sack, small`."""
        entries: list[str] = []
        for entry in text.split(",", _MOST_ENTRIES):
            if entries and verb != "order" and self._scored(verb, f"{entries[-1].lstrip(' 0123456789')} {entry}"):
                entry = f"{entries.pop()} {entry}"
            entries.append(entry)
        return entries

    def _possible(self, action: Action) -> bool:
        return not objections(self._state, action)

    def _scored(self, verb: str, text: str) -> list[tuple[float, Option]]:
        if verb not in self._options:
            actions = sorted(self._actions.get(verb, ()), key=self._inaptness)
            self._options[verb] = [(action, self._phraser.phrase(action)) for action in actions]
        typed = [_COMPASS.get(word, word) for word in words_of(text)] if text.strip() else []
        if len(typed) > _MOST_WORDS or (text.strip() and not typed):
            return []
        scored = [(misfit(typed, option[1]), option) for option in self._options[verb]]
        return sorted(((cost, option) for cost, option in scored if cost is not None), key=lambda each: each[0])

    def _one(self, verb: str, text: str) -> Action:
        scored = self._scored(verb, text)
        if not scored:
            offered = self.fitting(verb, "")
            raise UnclearError(
                f"Nothing to {verb} fits `{text.strip()}`. " * bool(text.strip()) + _menu("You can", offered, verb)
            )
        if "by" in words_of(text):
            named = _actor(scored[0][1][0])
            scored = [each for each in scored if _actor(each[1][0]) == named]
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

    def _counted(self, verb: str, text: str) -> Action:
        number, _, rest = text.strip().partition(" ")
        if not (number.isdecimal() and rest and verb != "order"):
            return self._one(verb, text)
        action: Any = self._one(verb, rest)
        count = int(number[:12])
        if getattr(action, "coins", None):
            return replace(action, coins=dict.fromkeys(action.coins, count))  # type: ignore[no-any-return]
        if not 1 <= count <= _MOST_AT_ONCE:
            raise UnclearError(f"That number should be from 1 to {_MOST_AT_ONCE:,}.")
        if isinstance(action, c.PurchaseEquipment):
            count = -(-count // self._state.book.items[action.item_ids[0]].lot)
        name = "selections" if isinstance(action, c.PrepareSpells) else "item_ids"
        return replace(action, **{name: getattr(action, name) * count})  # type: ignore[no-any-return]

    def _joined(self, first: Any, rest: Any) -> Action:
        if isinstance(first, c.ReorderParty):
            return c.ReorderParty((first.order[0], *(each for each in rest.order if each != first.order[0])))
        lists = {
            name: getattr(first, name) + getattr(rest, name)
            for name in ("item_ids", "selections")
            if hasattr(rest, name)
        }
        return replace(rest, **lists, **({"coins": first.coins | rest.coins} if hasattr(rest, "coins") else {}))  # type: ignore[no-any-return]

    def _inaptness(self, action: Action) -> float:
        """So that a task falls to whoever is best at it."""
        if (actor := _actor(action)) is None:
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


def _actor(action: Action) -> str | None:
    return getattr(action, "character_id", None)


def _menu(opening: str, options: list[Option], verb: str) -> str:
    lines = list(dict.fromkeys(phrase.words(actor=False) for _, phrase in options))
    more = [f"... and {len(lines) - _MOST_OPTIONS} more"] * (len(lines) > _MOST_OPTIONS)
    return "\n  ".join([f"{opening}:", *lines[:_MOST_OPTIONS], *more]) if lines else f"There is nothing to {verb} now."
