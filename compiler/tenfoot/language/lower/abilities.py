"""Lowers the abilities of a monster or a class."""

from dataclasses import replace

from tenfoot.language.lower.effects import lower_effects
from tenfoot.language.schema.content import OwnAbility
from tenfoot.language.scope import Scope
from tenfoot.srd.parse.prose_quantities import quantities_in
from tenfoot.srd.printed_values import dice_missing_from_text
from tenfoot.syntax.names import NameIndex, did_you_mean, quoted_list, slug
from tenfoot.syntax.nodes import Node
from tenfoot_engine.model.classes import CharacterClass
from tenfoot_engine.model.mechanics import Ability, SupportLevel
from tenfoot_engine.model.monsters import Monster

# Most labels, such as `Poison`, vary in meaning. These do not, and map to the catalog entry to copy them from.
_STANDARD = {
    "undead": "skeleton",
    "arcane_magic": "magic_user",
    "divine_magic": "cleric",
    "turning_the_undead": "cleric",
    "combat": "fighter",
}
# These are copied only if the text has the same numbers as the catalog's.
_STANDARD_IF_SAME_NUMBERS = {
    "back_stab": "thief",
    "detect_construction_tricks": "dwarf",
    "detect_room_traps": "dwarf",
    "detect_secret_doors": "elf",
    "immunity_to_ghoul_paralysis": "elf",
    "infravision": "dwarf",
    "listening_at_doors": "dwarf",
}


def lower_ability(scope: Scope, name: str, written: str | OwnAbility, at: Node, pasted_text: str = "") -> Ability:
    if isinstance(written, str):
        return _standard_ability(scope, name, written.strip()) or Ability(slug(name), name, written.strip(), "referee")
    text = written.text.strip() or pasted_text
    if written.like and written.does is None and (model := _copied_ability(scope, name, written.like, at / "like")):
        return replace(model, name=name, text=text or model.text)
    otherwise: SupportLevel = "flavour" if written.flavour else "referee"
    support: SupportLevel = "automated" if written.does else otherwise
    mechanics = lower_effects(scope, written.does, at / "does")
    check_dice_match_text(scope, mechanics, text, at / "text", at / "does")
    return Ability(slug(name), name, text, support, mechanics)


def check_dice_match_text(scope: Scope, mechanics: object, text: str, page: Node, at: Node) -> None:
    """Warn of dice missing from the text, if text and mechanics are in different files and so may have drifted."""
    if page.span.source == at.span.source:
        return
    for dice in dice_missing_from_text(mechanics, text):
        message = f"this has {dice}, and its text on {page.span.describe_relative_to(at.span)} does not"
        scope.findings.warn("stat-mismatch", at.span, message, "make the two agree")


def _owners(scope: Scope) -> list[Monster | CharacterClass]:
    return [*scope.base_world.classes.values(), *scope.base_world.monsters.values()]


def _standard_ability(scope: Scope, name: str, text: str) -> Ability | None:
    owner_id = (_STANDARD | _STANDARD_IF_SAME_NUMBERS).get(slug(name))
    models = [each for owner in _owners(scope) if owner.id == owner_id for each in owner.abilities]
    for model in models:
        if model.id == slug(name) and (model.id in _STANDARD or quantities_in(text) == quantities_in(model.text)):
            return replace(model, name=name, text=text or model.text)
    return None


def _copied_ability(scope: Scope, name: str, like: str, at: Node) -> Ability | None:
    owners: NameIndex[Monster | CharacterClass] = NameIndex()
    for each in _owners(scope):
        owners.add(each, each.id, each.name, *getattr(each, "aliases", ()))
    owner = owners.find(like) if scope.check_length(like, at) else None
    if owner is None:
        scope.error("unknown-reference", at, f"no catalog monster or class is called `{like}`", owners.suggest(like))
        return None
    model = next((each for each in owner.abilities if each.id == slug(name)), None)
    if model is None:
        names = [each.name for each in owner.abilities]
        remedy = did_you_mean(name, names) or f"name it as one of theirs: {quoted_list(names, 'or')}"
        scope.error("unknown-reference", at, f"the {owner.name} has no ability `{name}`", remedy)
    return model
