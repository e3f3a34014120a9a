"""Names that an author may make up, such as a damage type. Each is given in one place and asked about in another."""

from collections import defaultdict
from collections.abc import Iterator

from tenfoot.srd.record_fields import OPEN_FIELDS, given, is_record, open_field
from tenfoot.syntax.findings import Findings
from tenfoot.syntax.names import closest, slug
from tenfoot.syntax.nodes import Node
from tenfoot_engine.model.world import World

# By noun, the fields of an adventure that give such a name, and those that ask about one.
_GIVING = {
    "damage type": ("types", "damage_types"),
    "threat": ("slay", "against"),
    "material": ("material",),
    "tag": ("tags",),
}
_ASKING = ("immune", "harmed_only_by", "scarred_by", "by", "not_by", "unless", "revive", "of", "tagged", "untagged")
_LIKENESS = 0.75  # `fier` and `fire`


class OpenNames:
    def __init__(self, world: World, root: Node, findings: Findings) -> None:
        self._findings = findings
        self._root = root
        self._found: dict[tuple[str, ...], list[str]] = {}
        self._usual: dict[str, dict[str, None]] = defaultdict(dict)
        owners = (world.monsters, world.classes, world.spells, world.conditions, world.equipment, world.magic_items)
        for noun, name in _names((*owners, world.sword_powers)):
            self._usual[noun][name] = None
        battle = world.rules.battle
        dealt = (battle.weapon_type, battle.edged_type, battle.missile_type, world.rules.exploring.fall_type)
        self._usual["damage type"] |= dict.fromkeys((*dealt, world.rules.magic.damage_type, *world.rules.damage_types))
        self._usual["threat"] |= dict.fromkeys(("any", world.rules.magic.curse))
        self._usual["condition"] = dict.fromkeys([*world.conditions, *root.entries("conditions")])

    def check(self, field: str, name: str, at: Node) -> str:
        """`field` is one of the vocabulary's `OPEN_FIELDS`."""
        nouns, gives = OPEN_FIELDS[field]
        return self._give(nouns[0], name, at) if gives else self._ask(nouns, name, at)

    def _give(self, noun: str, name: str, at: Node) -> str:
        """A new name that nothing asks about, and that is very like a usual one, is warned of."""
        word = name.lower()
        meant = closest(word, self._usual[noun], _LIKENESS)
        if meant not in (None, word) and slug(word) not in self._written(_ASKING):
            message = f"nothing else knows the {noun} `{name}`"
            self._findings.warn("unknown-reference", at.within(name), message, f"did you mean `{meant}`?")
        return word

    def _ask(self, nouns: tuple[str, ...], name: str, at: Node) -> str:
        """A name that nothing gives is an error if it looks misspelt. Otherwise a pack's user may yet give it."""
        usual = [each for noun in nouns for each in self._usual[noun]]
        own = self._written(tuple(field for noun in nouns for field in _GIVING.get(noun, ())))
        word = name.lower()
        if word in usual or slug(word) in own:
            return word
        if slug(word) in usual:
            return slug(word)
        what = " or ".join(noun for noun in nouns if noun != "threat") or "manner of death"
        if meant := closest(word, [*usual, *own], _LIKENESS):
            self._findings.error(
                "unknown-reference", at.within(name), f"there is no {what} `{name}`", f"did you mean `{meant}`?"
            )
        else:
            remedy = f"use one such as {', '.join(usual[:6])}, or give this one to something"
            self._findings.warn("unknown-reference", at.within(name), f"nothing has the {what} `{name}`", remedy)
        return word

    def _written(self, fields: tuple[str, ...]) -> list[str]:
        if fields not in self._found:
            self._found[fields] = [slug(text) for field in fields for text in self._root.texts_under(field)]
        return self._found[fields]


def _names(value: object, noun: str = "") -> Iterator[tuple[str, str]]:
    """Each name within some records, with the noun of the field that holds it."""
    if isinstance(value, str):
        if noun:
            yield noun, value
    elif isinstance(value, dict):
        for key, part in value.items():
            yield from _names((key, part) if noun else part, noun)
    elif isinstance(value, tuple):
        for part in value:
            yield from _names(part, noun)
    elif is_record(value):
        for field, part in given(value):
            nouns, _ = OPEN_FIELDS.get(open_field(value, field), (("",), False))
            yield from _names(part, nouns[0])
