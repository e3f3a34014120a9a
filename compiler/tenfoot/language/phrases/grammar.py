"""The grammar of a phrase.

    phrase    = entry {separator entry}
    entry     = [chance] [container] [count] [measure | price] name {modifier}
    modifier  = price | count | hit points | Hit Dice | charges | weight | measure | chance

A modifier follows the name in parentheses, or after a word such as `worth`. A known name may contain anything,
separators included, so the longest one is tried first.
"""

import re
from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass, field
from functools import cache
from typing import Literal

from tenfoot.language.phrases.numbers import NUMBER, NumberPattern, is_exactly

ModifierKind = Literal["chance", "count", "price", "hp", "hit_dice", "charges", "weight", "feet"]

METALS = "platinum|gold|electrum|silver|copper"

_MAX_PARTS = 8  # separator-delimited parts in one entry
_CHANCE = r"(?:\d+ ?%|\d+[- ]in[- ]\d+)"
_EACH = r"(?:each|apiece|a piece|ea\b\.?|per \w+)"
_TOTAL = r"(?:(?:in )?total|in all|(?:all |al)?together|combined|(?:for )?the (?:lot|pair|set)|as a (?:pair|set))"
_FEET = r"(?:['’′]|[- ]?(?:ft\b\.?|feet\b|foot\b))"
_HP = r"(?:hps?|h\.p\.?|hit points?)"
_CONTAINERS = (
    "bag|sack|pouch|purse|chest|box|coffer|casket|crate|urn|jar|pot|pile|heap|stack|quiver|case|bundle|string|set"
)
_CONTAINER = NumberPattern(
    rf"(?:(?P<count>{NUMBER}) |(?:an?|the) )?(?P<name>(?:[a-z-]+ ){{0,3}}(?:{_CONTAINERS}|pouche|boxe)s?)"
    r"(?:,? (?P<each>each) |,? )(?:of|with|containing|holding|filled with) "
    r"(?P<rest>.+?)(?P<each_after> (?:in )?each)?"
)
_UNIT = re.compile(r"(?:vial|flask|bottle|coil|length|suit|set|dose|day|days['’]? worth|bunche?)s? of ", re.IGNORECASE)
_PAIR = re.compile(r"(?:matched |matching )?(?:pair|couple|brace) of ", re.IGNORECASE)
_ARTICLE = re.compile(r"(?:an?|a single) ", re.IGNORECASE)
_COUNT = NumberPattern(rf"({NUMBER})\s*(?:[x×]\s+|of\s+)?")
_SIZE = NumberPattern(rf"{NUMBER}(?:{_FEET}|[\"”″]|[- ]?(?:inch|lbs?|pound|carat|karat|gallon|headed|hd)\b|th\b)")
_LEADING_CHANCE = re.compile(rf"(?:an? )?({_CHANCE})(?: chance)?(?::| of| for)? ", re.IGNORECASE)
_LEADING_FEET = re.compile(rf"(\d+){_FEET} ?(?:(?:coil |length )?of |long )?", re.IGNORECASE)


class PhraseError(Exception):
    def __init__(self, message: str, remedy: str, rule: str = "bad-value", part: str = "") -> None:
        super().__init__(message)
        self.message, self.remedy, self.rule, self.part = message, remedy, rule, part


@dataclass
class PhraseEntry:
    """One thing in a phrase. Numbers are still unparsed text."""

    text: str
    name: str
    modifiers: dict[ModifierKind, str] = field(default_factory=dict)
    repeated: ModifierKind | None = None  # a modifier that was given twice
    counted_after: bool = False  # as in `kobolds (9)`
    article: bool = False
    pair: bool = False
    price_basis: Literal["", "each", "total"] = ""
    container: str = ""
    container_count: str = ""  # how many
    per_container: bool = False  # the count is for each container

    @property
    def has_count(self) -> bool:
        return self.article or self.pair or "count" in self.modifiers

    def add(self, modifier: ModifierKind, value: str) -> None:
        if modifier in self.modifiers:
            self.repeated = modifier
        self.modifiers[modifier] = value


class PhraseParser:
    def __init__(self, coins: Collection[str], known: Callable[[str], object], joiners: str = "") -> None:
        """`known` tests whether some text is a name. `joiners` is a regex for extra separators."""
        self._known = cache(known)
        self.coin_pattern, self._separator, self._leading_price = _coin_patterns(tuple(coins), joiners)
        self._patterns = _modifier_patterns(self.coin_pattern)

    def parse(self, text: str) -> list[PhraseEntry]:
        parts, found = list(self._parts(text)), []
        while parts:
            readings = [self.parse_entry(text[parts[0][0] : end]) for _, end in parts[:_MAX_PARTS]]
            # If no reading gives a known name, the later parts join the entry only if they are modifiers.
            whole = [n for n, each in enumerate(readings) if not n or self._is_single_entry(each)]
            fitting = [n for n in whole if self._known(readings[n].name)]
            fitting = fitting or [n for n in whole if readings[n].name == readings[0].name]
            found.append(readings[fitting[-1]])
            del parts[: fitting[-1] + 1]
        return found

    def parse_entry(self, text: str) -> PhraseEntry:
        entry = PhraseEntry(text, text)
        if not self._known(text) and (chance := _LEADING_CHANCE.match(text)):
            entry.add("chance", chance[1])
            entry.name = text[chance.end() :]
        self._read_container(entry)
        self._read_count(entry)
        while not self._known(entry.name) and (self._read_modifiers(entry) or self._read_unit(entry)):
            pass
        return entry

    def _is_single_entry(self, entry: PhraseEntry) -> bool:
        """Whether the parts form one entry. In `a cup worth 40 gp, 200 sp` they do not: one cup has one price."""
        price = entry.modifiers.get("price", "")
        if entry.repeated or (price and re.fullmatch(self.coin_pattern, entry.name, re.IGNORECASE)):
            return False
        if len(re.findall(self.coin_pattern, price, re.IGNORECASE)) < 2:
            return True
        return is_exactly(entry.modifiers.get("count", "2" if entry.pair else "1"), len(re.findall(NUMBER, price)))

    def _parts(self, text: str) -> Iterator[tuple[int, int]]:
        """The start and end of each part between separators."""
        start = depth = 0
        for found in self._separator.finditer(text):
            if found[0] in ("(", ")"):
                depth = max(0, depth + (1 if found[0] == "(" else -1))
            elif not depth and not self._in_list(text[start : found.start()], text[found.end() :]):
                if found.start() > start:
                    yield start, found.start()
                start = found.end()
        if start < len(text):
            yield start, len(text)

    def _in_list(self, before: str, after: str) -> bool:
        """Whether a separator is inside a list of numbers, or inside a number written in words."""
        if re.search(r"(?:hundred|thousand|\bvs)$", before, re.IGNORECASE):
            return before.endswith("vs") or bool(re.match(rf"(?=[a-z]){NUMBER}", after, re.IGNORECASE))
        bare_figure_next = re.match(rf"\d+(?:$|[,;.]\D| and | ?{_HP})|\d\d?,", after, re.IGNORECASE)
        prices_go_on = re.search(r"(?:worth|valued at) [\d, ]+$", before, re.IGNORECASE)
        return before[-1:].isdigit() and bool(bare_figure_next or prices_go_on)

    def _read_container(self, entry: PhraseEntry) -> None:
        """A bag is a container only if its contents have a count. `bag of holding` is a name."""
        found = _CONTAINER.fitted_to(entry.name).fullmatch(entry.name)
        if found and _COUNT.match(found["rest"]) and not self._known(entry.name):
            entry.container, entry.container_count = found["name"], found["count"] or ""
            several = bool(found["count"] and found["each_after"] and not re.search("worth|value", found["rest"]))
            entry.per_container = bool(found["each"]) or several
            entry.name = found["rest"] + ("" if several else found["each_after"] or "")

    def _read_count(self, entry: PhraseEntry) -> None:
        if self._known(entry.name):
            return
        if (article := _ARTICLE.match(entry.name)) and not _COUNT.match(entry.name):
            entry.article, entry.name = True, entry.name[article.end() :]
        if pair := _PAIR.match(entry.name):
            entry.pair, entry.name = True, entry.name[pair.end() :]
        price = self._leading_price.match(entry.name)
        if price and not re.match(r"(?:each|worth|value|total|and|plus|with)\b", entry.name[price.end() :], re.I):
            count, worth = price[1], price[2]
            if not count and (times := re.fullmatch(r"(\d+) ?[x×] ?(.+)", worth)):
                count, worth = times.groups()
            entry.modifiers |= {"count": count} if count else {}
            entry.add("price", worth)
            entry.price_basis, entry.name = "total" if price[3] else "", entry.name[price.end() :]
        elif not (entry.article or _SIZE.match(entry.name)) and (count := _COUNT.match(entry.name)):
            entry.add("count", count[1])
            entry.name = entry.name[count.end() :]

    def _read_unit(self, entry: PhraseEntry) -> bool:
        """Strip a prefix such as `vials of` or `50' of`, but only if what remains is a known name."""
        unit = _UNIT.match(entry.name) or _LEADING_FEET.match(entry.name)
        if not (unit and self._known(entry.name[unit.end() :])):
            return False
        if unit.groups():
            entry.add("feet", unit[1])
        entry.name = entry.name[unit.end() :]
        return True

    def _read_modifiers(self, entry: PhraseEntry) -> bool:
        """Move the trailing modifiers from the name to `entry.modifiers`."""
        if bracketed := re.fullmatch(r"(.+?),? ?\(([^()]*)\)", entry.name):
            name, modifiers = bracketed[1], self._bracketed_modifiers(bracketed[2].strip())
        else:
            matches = [
                (modifier, found)
                for modifier, _, after in self._patterns
                if (found := after.fitted_to(entry.name).search(entry.name))
            ]
            modifiers = sorted(matches, key=lambda each: each[1].start())[:1]
            name = entry.name[: modifiers[0][1].start()] if modifiers else ""
        if not (name and modifiers):
            return False
        entry.name = name
        for modifier, found in modifiers:
            entry.add(modifier, found["value"] or found["other"])
            entry.counted_after |= modifier == "count"
            if modifier == "price" and re.search(rf"\b{_EACH}|@", found[0], re.IGNORECASE):
                entry.price_basis = "each"
            elif modifier == "price" and re.search(rf"\b{_TOTAL}", found[0], re.IGNORECASE):
                entry.price_basis = "total"
        return True

    def _bracketed_modifiers(self, text: str) -> list[tuple[ModifierKind, re.Match[str]]]:
        """The modifiers inside a pair of parentheses. Empty if there is any other text."""
        modifiers: list[tuple[ModifierKind, re.Match[str]]] = []
        while text:
            matches = [(modifier, found) for modifier, within, _ in self._patterns if (found := within.match(text))]
            if not matches:
                return []
            modifiers.append(max(matches, key=lambda each: each[1].end()))
            text = re.sub(r"^[,;]? ?(?:and )?", "", text[modifiers[-1][1].end() :])
        return modifiers


@cache
def _coin_patterns(coins: tuple[str, ...], joiners: str) -> tuple[str, re.Pattern[str], NumberPattern]:
    """For any coin, for what separates entries, and for a price before a name."""
    coin = "(?:" + "|".join(r"\.?".join(map(re.escape, each)) + r"\b\.?" for each in coins)
    coin += rf"|(?:{METALS}) (?:pieces?|coins?)\b)"
    between_sums = "|".join(rf"(?<=[\d ]{re.escape(each)}) (?=\d)" for each in coins)
    words = "|".join(filter(None, ("and", "&", "plus", r"\+(?! ?\d+(?:$|[,;(]| \(| vs| and))", joiners)))
    separator = re.compile(
        rf"[()]|(?:;|,(?!\d{{3}}\b)|(?<=[a-z)]{{2}})\.(?= ))\s*(?:(?:{words}) )?| (?:{words}) |{between_sums}", re.I
    )
    leading_price = NumberPattern(rf"(?:({NUMBER}) (?:[x×] )?)??({NUMBER} ?{coin}) (worth of |in )?(?=[a-z])")
    return coin, separator, leading_price


@cache
def _modifier_patterns(coin: str) -> list[tuple[ModifierKind, NumberPattern, NumberPattern]]:
    """For each modifier, its pattern in parentheses, and its pattern directly after a name."""
    comma = r"(?:, ?(?:and )?| and | & |/)"
    money = rf"{NUMBER} ?(?:{coin}|(?:{METALS})\b)"
    prices = rf"(?:{NUMBER}(?: ?{coin})?{comma}){{0,30}}"
    worth = rf"(?:(?:{_EACH}|{_TOTAL}|with an?(?: total)?) )?(?:worth|valued(?: at)?|value(?: of)?):? "
    worth += "(?:about |a total of )?"
    after_price = rf"(?: (?:in )?value)?(?:,? (?:{_EACH}|{_TOTAL}|respectively))?"
    figures = rf"\d+(?:(?:{comma}| )\d+)*"
    hit_points = rf"(?:{_HP}:? ?(?P<value>{figures})|(?P<other>{figures}) ?{_HP})(?: {_EACH})?"
    charges = rf"(?:charges:? (?P<value>{NUMBER})|(?P<other>{NUMBER}) charges?(?: left| remaining)?)(?: {_EACH})?"
    weighing = r"(?:weighing|weighs|weight:?) (?P<value>\d[\d,]{0,8})(?: ?(?:coins?|cn))?"
    weight = rf"(?:{weighing}|(?P<other>\d{{1,8}}) ?cn)(?: {_EACH})?"
    # After a comma, money is a price only if it says so: `a gem, 50 gp` is two things.
    bare = r"(?<![,;.])(?<! of)(?<! and)(?<! with) (?:@ ?|at |[-–—=] )?|: "
    bare += rf"|(?:,| of) (?={money} (?:{_EACH}|{_TOTAL}|value))"
    patterns: dict[ModifierKind, tuple[str, str]] = {
        "price": (
            rf"(?:{worth}|@ ?|{_EACH} |{_TOTAL}:? )?(?P<value>{prices}{money}){after_price}",
            rf"(?:,? (?:and )?{worth}(?P<value>{prices}{money})|(?:{bare})(?P<other>{money})){after_price}",
        ),
        "count": (rf"[x×]? ?(?P<value>{NUMBER})", rf"(?: [x×] ?|: )(?P<value>{NUMBER})"),
        "hp": (hit_points, rf"(?:,? (?:each )?with|[,:;]|(?<![\d,])) {hit_points}"),
        "hit_dice": (
            r"(?:hd:? ?(?P<value>\d+)\**|(?P<other>\d+) ?(?:hd|heads))",
            r"(?: with|,) (?P<value>\d+) (?:hd|heads)",
        ),
        "charges": (charges, rf"(?:,? with|,|) {charges}"),
        "weight": (weight, rf",? (?:and )?{weight}"),
        "feet": (rf"(?P<value>\d+){_FEET}(?: long)?", rf",? (?P<value>\d+){_FEET}(?: long)?"),
        "chance": (rf"(?P<value>{_CHANCE})(?: chance)?", rf",? (?P<value>{_CHANCE}) chance"),
    }

    def compiled(pattern: str, end: str) -> NumberPattern:
        return NumberPattern(pattern + ("" if "<other>" in pattern else "(?P<other>)") + end)

    return [
        (modifier, compiled(within, r"(?=$|[,;]| and )"), compiled(after, "$"))
        for modifier, (within, after) in patterns.items()
    ]
