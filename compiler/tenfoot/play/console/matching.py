"""Scores how well typed words match a phrase. Words may be abbreviated, omitted or reordered."""

from tenfoot.play.console.action_phrases import Phrase, PhrasePart
from tenfoot.play.console.parse import not_found_error, split_words
from tenfoot.syntax.names import did_you_mean, stem

_JOINERS = {"by", "to", "on", "at", "from", "for", "with", "as", "using", "dropping"}
_FILLERS = {"the", "a", "an", "of", "some", "door", "undead", "lock", "flask", "flasks", "off", "up", "out"}
_ACTOR_JOINERS = ("for", "from", "with")  # these can also introduce the actor: `buy rope for Thief`

# Penalties added to a match's cost. For scale, each omitted word of a name costs 1.
_NO_JOINER_PENALTY = 2.5  # without `by` or `as`, prefer a target to an actor, and a spell to a mode
_POSITION_PENALTY = 0.01  # breaks ties in favour of the first part that a word matches
_ABBREVIATION_PENALTY = 0.25


def match_cost(typed: list[str], phrase: Phrase) -> float | None:
    """0 for a perfect match, and None for no match."""
    return _match_parts(typed, [part for part in phrase.parts if part.text], "")


def name_match_cost(typed: list[str], name: str) -> float | None:
    """1 for each word of the name that was not typed, plus a little for each abbreviation. None for no match."""
    left, cost = split_words(name), 0.0
    if left == ["".join(typed)]:
        return 0
    for word in typed:
        whole = [each for each in left if stem(each) == stem(word)]
        found = whole or [each for each in left if each.startswith(word) and not word.isdigit()]
        if not found:
            return None
        left.remove(found[0])
        cost += 0 if whole else _ABBREVIATION_PENALTY
    return cost + len(left)


def best_match(text: str, named: dict[str, str]) -> str | None:
    """The id that equals `text`, or whose name matches it best."""
    typed = [word for word in split_words(text) if word not in ("the", "at", "on")] or split_words(text)
    costs = {key: 0 if key == text else name_match_cost(typed, name) for key, name in named.items()}
    fits = {key: cost for key, cost in costs.items() if cost is not None}
    return min(fits, key=lambda key: fits[key], default=None)


def require_match(text: str, noun: str, named: dict[str, str]) -> str:
    best = best_match(text, named)
    if best is None:
        raise not_found_error(noun, text, did_you_mean(text, [*named, *named.values()]))
    return best


def _match_parts(typed: list[str], parts: list[PhrasePart], joiner: str) -> float | None:
    """The lowest cost of matching each run of words to a different part. `joiner` is the word typed before them."""
    if not typed:
        return 0
    costs = []
    # After a joiner, the last word is a name, even if it is `A`.
    if typed[0] in _JOINERS | _FILLERS and (typed[1:] or joiner not in ("by", "for", "to")):
        costs.append(_match_parts(typed[1:], parts, typed[0] if typed[0] in _JOINERS else joiner))
    for place, part in enumerate(parts):
        announced = joiner == part.joiner or (part.role == "actor" and joiner in _ACTOR_JOINERS)
        if joiner and not announced and (joiner == "by" or part.role == "actor"):
            continue
        penalty = _POSITION_PENALTY * place + (
            _NO_JOINER_PENALTY if part.joiner in ("by", "as") and not announced else 0
        )
        for length in range(1, len(typed) + 1):
            cost = name_match_cost(typed[:length], part.text)
            if cost is None:
                break
            rest = _match_parts(typed[length:], parts[:place] + parts[place + 1 :], "")
            costs.append(None if rest is None else cost + rest + penalty)
    return min((cost for cost in costs if cost is not None), default=None)
