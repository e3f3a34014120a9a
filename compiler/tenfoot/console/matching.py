"""How well some typed words fit a phrase. Words may be shortened, left out or put in another order."""

from tenfoot.console.phrasing import Part, Phrase
from tenfoot.reading.names import stem, words_of

_JOINERS = {"by", "to", "on", "at", "from", "for", "with", "as", "using", "dropping"}
_FILLERS = {"the", "a", "an", "door", "undead", "lock", "off", "up", "out"}
_LOOSELY = {("for", "actor"), ("from", "actor"), ("with", "actor")}  # `buy rope for Thief`
_UNANNOUNCED = 2.5  # a bare name is sooner a target than the one who acts, and sooner a spell than a mode
_FURTHER_ON = 0.01  # other things being equal, a word is for the first part that it fits
_SHORTENED = 0.25


def misfit(typed: list[str], phrase: Phrase) -> float | None:
    """0 for a perfect fit, and None for none."""
    return _assign(typed, [part for part in phrase.parts if part.text], "")


def name_misfit(typed: list[str], name: str) -> float | None:
    """The words of the name that were not typed, and a little for each that was shortened."""
    left, cost = words_of(name), 0.0
    for word in typed:
        whole = [each for each in left if stem(each) == stem(word)]
        found = whole or [each for each in left if each.startswith(word) and not word.isdigit()]
        if not found:
            return None
        left.remove(found[0])
        cost += 0 if whole else _SHORTENED
    return cost + len(left)


def _assign(typed: list[str], parts: list[Part], joiner: str) -> float | None:
    """Give each run of words to a different part."""
    if not typed:
        return 0
    costs = []
    if typed[0] in _JOINERS | _FILLERS:
        costs.append(_assign(typed[1:], parts, typed[0] if typed[0] in _JOINERS else joiner))
    for place, part in enumerate(parts):
        if joiner and (joiner == "by") != (part.role == "actor") and (joiner, part.role) not in _LOOSELY:
            continue
        for length in range(1, len(typed) + 1):
            cost = name_misfit(typed[:length], part.text)
            if cost is None:
                break
            rest = _assign(typed[length:], parts[:place] + parts[place + 1 :], "")
            if rest is not None:
                costs.append(
                    cost
                    + rest
                    + _FURTHER_ON * place
                    + (_UNANNOUNCED if part.joiner in ("by", "as") and joiner != part.joiner else 0)
                )
    return min((cost for cost in costs if cost is not None), default=None)
