"""`--where` and `--sort`."""

import operator
import re
from collections.abc import Callable

from tenfoot.output.catalog.facts import Fact, Facts
from tenfoot.syntax.findings import UsageError
from tenfoot.syntax.names import did_you_mean, quoted_list, slug

RowFilter = Callable[[Facts], bool]

_COMPARISON = re.compile(r"([\w*-]+?)\s*(<=|>=|!=|==|=|<|>|~)\s*([^<>=~].*)")
_ORDERING_OPERATORS = {"<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge}
_NUMBER = re.compile(r"[-+]?\d[\d,]*(?:\.\d+)?")
_SYNONYMS = {"ml": "morale", "al": "alignment", "hit_dice": "hd", "spell_list": "class", "list": "class", "tag": "tags"}


def parse_filter(expression: str, rows: list[Facts]) -> RowFilter:
    """`hd<=2`, `name~giant`, or a bare word such as `undead`. Any of them may follow `not`."""
    text = expression.strip()
    if negated := re.fullmatch(r"(?:not\s+|!)+(.+)", text):
        test = parse_filter(negated[1], rows)
        return lambda row: not test(row)
    if found := _COMPARISON.fullmatch(text):
        return _comparison(_resolve_field(found[1], rows), found[2], found[3].strip("'\" "), rows)
    if not re.fullmatch(r"[\w ’'-]+", text):
        raise UsageError(f"cannot read --where `{expression}`: write it like `hd<=2`, `name~giant` or `undead`")
    word = slug(text)
    known = {each for row in rows for each in _words(row)}
    if word not in known:
        remedy = did_you_mean(word, known) or "try a comparison such as `name~giant`"
        raise UsageError(f"nothing in this catalog is or has `{text}`: {remedy}")
    return lambda row: word in _words(row)


def _words(row: Facts) -> set[str]:
    """The words that a bare filter matches: names of truthy facts, and the slug of each string value or list item."""
    values = (value for fact in row.values() for value in _values(fact) if isinstance(value, str))
    return {name for name, fact in row.items() if fact} | set(map(slug, values))


def _comparison(field: str, sign: str, wanted: str, rows: list[Facts]) -> RowFilter:
    number = _leading_number(wanted)
    if sign in _ORDERING_OPERATORS:
        if number is None or all(_leading_number(row.get(field)) is None for row in rows):
            raise UsageError(f"`{sign}` compares numbers, and `{wanted if number is None else field}` is not one")
        return lambda row: (
            (own := _leading_number(row.get(field))) is not None and _ORDERING_OPERATORS[sign](own, number)
        )

    def matches(value: Fact) -> bool:
        if isinstance(value, bool):
            return value == (wanted.lower() in ("yes", "true"))
        if sign == "~":
            return slug(wanted) in slug(str(value))
        return _leading_number(value) == number if _NUMBER.fullmatch(wanted) else slug(str(value)) == slug(wanted)

    return lambda row: any(map(matches, _values(row.get(field)))) != (sign == "!=")


def sort_key(field: str, rows: list[Facts]) -> Callable[[Facts], tuple[bool, float, str]]:
    """Numbers in order, then text, with blanks last."""
    name = _resolve_field(field, rows)
    numeric = all(_leading_number(row[name]) is not None for row in rows if row.get(name) is not None)

    def key(row: Facts) -> tuple[bool, float, str]:
        fact = row.get(name)
        number = _leading_number(fact) if numeric else None
        return fact is None, number or 0, str(fact).casefold()

    return key


def _resolve_field(name: str, rows: list[Facts]) -> str:
    known = dict.fromkeys(field for row in rows for field in row)
    field = name.strip().lower().replace("-", "_")
    field = field if field in known else _SYNONYMS.get(field, name)
    if field not in known:
        remedy = did_you_mean(field, known) or f"the fields are {quoted_list(known, 'and')}"
        raise UsageError(f"this catalog has no field `{name}`: {remedy}")
    return field


def _values(fact: Fact) -> list[Fact]:
    if isinstance(fact, list):
        return [*fact]
    return [] if fact is None else [fact]


def _leading_number(fact: Fact) -> float | None:
    """The number that a fact starts with: Hit Dice of `2+1*` are 2."""
    found = _NUMBER.match(str(fact).replace("½", "0.5")) if not isinstance(fact, list) else None
    return float(found[0].replace(",", "")) if found else None
