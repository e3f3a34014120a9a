"""Checks names that an author may invent, such as a damage type. Some fields define them and others refer to them."""

from collections import defaultdict
from collections.abc import Iterator

from tenfoot.srd.record_fields import FREE_NAME_FIELDS, free_name_key, is_record, non_default_fields
from tenfoot.syntax.findings import Findings
from tenfoot.syntax.names import closest, respell_remedy, slug
from tenfoot.syntax.nodes import Node
from tenfoot_engine.model.world import World

# The adventure fields that define such a name (by kind of name), and the fields that refer to one.
_DEFINING_FIELDS = {
    "damage type": ("types", "damage_types"),
    "threat": ("slay", "against"),
    "material": ("material",),
    "tag": ("tags",),
}
_REFERRING_FIELDS = (
    "immune",
    "harmed_only_by",
    "scarred_by",
    "by",
    "not_by",
    "unless",
    "revive",
    "of",
    "tagged",
    "untagged",
)
_MIN_SIMILARITY = 0.75  # `fier` and `fire`


class OpenNameChecker:
    def __init__(self, world: World, root: Node, findings: Findings) -> None:
        self._findings = findings
        self._root = root
        self._names_by_fields: dict[tuple[str, ...], list[str]] = {}
        self._built_in: dict[str, dict[str, None]] = defaultdict(dict)
        owners = (world.monsters, world.classes, world.spells, world.conditions, world.equipment, world.magic_items)
        for noun, name in _names((*owners, world.sword_powers)):
            self._built_in[noun][name] = None
        battle = world.rules.battle
        dealt = (battle.weapon_type, battle.edged_type, battle.missile_type, world.rules.exploring.fall_type)
        self._built_in["damage type"] |= dict.fromkeys(
            (*dealt, world.rules.magic.damage_type, *world.rules.damage_types)
        )
        self._built_in["threat"] |= dict.fromkeys(("any", world.rules.magic.curse))
        self._built_in["condition"] = dict.fromkeys([*world.conditions, *root.entries("conditions")])

    def check(self, field: str, name: str, at: Node) -> str:
        """`field` is a key of `FREE_NAME_FIELDS`."""
        nouns, defines = FREE_NAME_FIELDS[field]
        return self._check_definition(nouns[0], name, at) if defines else self._check_reference(nouns, name, at)

    def _check_definition(self, noun: str, name: str, at: Node) -> str:
        """Warn of a new name that nothing refers to and that closely resembles a built-in one."""
        word = name.lower()
        suggestion = closest(word, self._built_in[noun], _MIN_SIMILARITY)
        if suggestion not in (None, word) and slug(word) not in self._names_under(_REFERRING_FIELDS):
            message = f"nothing else knows the {noun} `{name}`"
            self._findings.warn("unknown-reference", at.substring_span(name), message, _suggesting(name, suggestion))
        return word

    def _check_reference(self, nouns: tuple[str, ...], name: str, at: Node) -> str:
        """An undefined name is an error if it looks misspelt. Otherwise only warn: a pack's user may define it."""
        usual = [each for noun in nouns for each in self._built_in[noun]]
        own = self._names_under(tuple(field for noun in nouns for field in _DEFINING_FIELDS.get(noun, ())))
        word = name.lower()
        if word in usual or slug(word) in own:
            return word
        if slug(word) in usual:
            return slug(word)
        what = " or ".join(noun for noun in nouns if noun != "threat") or "manner of death"
        if suggestion := closest(word, [*usual, *own], _MIN_SIMILARITY):
            self._findings.error(
                "unknown-reference",
                at.substring_span(name),
                f"there is no {what} `{name}`",
                _suggesting(name, suggestion),
            )
        else:
            remedy = f"use one such as {', '.join(usual[:6])}, or give this one to something"
            self._findings.warn(
                "unknown-reference", at.substring_span(name), f"nothing has the {what} `{name}`", remedy
            )
        return word

    def _names_under(self, fields: tuple[str, ...]) -> list[str]:
        if fields not in self._names_by_fields:
            self._names_by_fields[fields] = [slug(text) for field in fields for text in self._root.texts_under(field)]
        return self._names_by_fields[fields]


def _names(value: object, noun: str = "") -> Iterator[tuple[str, str]]:
    """Yield (kind of name, name) for each open name nested in `value`."""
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
        for field, part in non_default_fields(value):
            nouns, _ = FREE_NAME_FIELDS.get(free_name_key(value, field), (("",), False))
            yield from _names(part, nouns[0])


def _suggesting(name: str, meant: str) -> str:
    return respell_remedy(f"did you mean `{meant}`?", name, meant, safe=False)
