"""Lowers the abilities of a monster or a class."""

from dataclasses import replace

from tenfoot.language.lower.effects import effects
from tenfoot.language.schema.content import OwnAbility
from tenfoot.language.scope import Scope
from tenfoot.srd.override_checks import unprinted_dice
from tenfoot.srd.parse.prose_figures import figures_in
from tenfoot.syntax.names import Names, did_you_mean, listed, slug
from tenfoot.syntax.nodes import Node
from tenfoot_engine.model.classes import CharacterClass
from tenfoot_engine.model.mechanics import Ability, Support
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
_STANDARD_IF_ALIKE = {
    "back_stab": "thief",
    "detect_construction_tricks": "dwarf",
    "detect_room_traps": "dwarf",
    "detect_secret_doors": "elf",
    "immunity_to_ghoul_paralysis": "elf",
    "infravision": "dwarf",
    "listening_at_doors": "dwarf",
}


def own_ability(scope: Scope, name: str, written: str | OwnAbility, at: Node, pasted_text: str = "") -> Ability:
    if isinstance(written, str):
        return _standard(scope, name, written.strip()) or Ability(slug(name), name, written.strip(), "referee")
    text = written.text.strip() or pasted_text
    if written.like and written.does is None and (model := _borrowed(scope, name, written.like, at / "like")):
        return replace(model, name=name, text=text or model.text)
    otherwise: Support = "flavour" if written.flavour else "referee"
    support: Support = "automated" if written.does else otherwise
    mechanics = effects(scope, written.does, at / "does")
    check_against_page(scope, mechanics, text, at / "text", at / "does")
    return Ability(slug(name), name, text, support, mechanics)


def check_against_page(scope: Scope, mechanics: object, text: str, page: Node, at: Node) -> None:
    """Warn of dice missing from the text, if text and mechanics are in different files and so may have drifted."""
    if page.span.source == at.span.source:
        return
    for dice in unprinted_dice(mechanics, text):
        message = f"this has {dice}, and its text on {page.span.seen_from(at.span)} does not"
        scope.findings.warn("stat-mismatch", at.span, message, "make the two agree")


def _owners(scope: Scope) -> list[Monster | CharacterClass]:
    return [*scope.models.classes.values(), *scope.models.monsters.values()]


def _standard(scope: Scope, name: str, text: str) -> Ability | None:
    owner_id = (_STANDARD | _STANDARD_IF_ALIKE).get(slug(name))
    models = [each for owner in _owners(scope) if owner.id == owner_id for each in owner.abilities]
    for model in models:
        if model.id == slug(name) and (model.id in _STANDARD or figures_in(text) == figures_in(model.text)):
            return replace(model, name=name, text=text or model.text)
    return None


def _borrowed(scope: Scope, name: str, like: str, at: Node) -> Ability | None:
    owners: Names[Monster | CharacterClass] = Names()
    for each in _owners(scope):
        owners.add(each, each.id, each.name, *getattr(each, "aliases", ()))
    owner = owners.find(like) if scope.short_enough(like, at) else None
    if owner is None:
        scope.error("unknown-reference", at, f"no catalog monster or class is called `{like}`", owners.suggest(like))
        return None
    model = next((each for each in owner.abilities if each.id == slug(name)), None)
    if model is None:
        names = [each.name for each in owner.abilities]
        remedy = did_you_mean(name, names) or f"name it as one of theirs: {listed(names, 'or')}"
        scope.error("unknown-reference", at, f"the {owner.name} has no ability `{name}`", remedy)
    return model
