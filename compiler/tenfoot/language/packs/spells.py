"""Compiles a pack's spells."""

from collections.abc import Callable
from dataclasses import replace
from typing import TypeVar

from tenfoot.language.lower.abilities import check_dice_match_text
from tenfoot.language.lower.effects import lower_effects
from tenfoot.language.schema import pack as source
from tenfoot.language.scope import Scope
from tenfoot.prose import capitalised, title_from_id
from tenfoot.srd.catalog.names import spell_names
from tenfoot.srd.extract.spells import parse_duration, parse_range, spell_support
from tenfoot.syntax.names import quoted_list, slug
from tenfoot.syntax.nodes import Node
from tenfoot_engine.model.mechanics import SupportLevel
from tenfoot_engine.model.spells import DEFAULT_USES, ReversedSpell, Spell

T = TypeVar("T")

_BLANK = Spell(
    id="", name="", spell_list="", level=1, duration="Instant", range="The caster", description="", support="referee"
)


def build_spell(scope: Scope, spell_id: str, written: source.Spell, owner: Node) -> Spell:
    at = owner / spell_id
    spell = _base(scope, written.like, at / "like") if written.like else _BLANK
    missing = [name for name, value in (("class", written.class_), ("level", written.level)) if value is None]
    if missing and not (written.like or at.dropped):
        message = f"`{spell_id}` has no {quoted_list(missing, 'or')}"
        scope.findings.error("missing-field", owner.key_span(spell_id), message, "add that, or make it `like` another")
    if written.class_:
        spell = replace(
            spell,
            spell_list=scope.resolve_choice("class", slug(written.class_), at / "class", scope.ids_by_kind["class"]),
        )
    if written.duration:
        parsed = _parse_or_warn(scope, parse_duration, written.duration, at / "duration")
        printed, lasts, more = parsed or (written.duration, None, 0)
        spell = replace(spell, duration=printed, lasts=lasts, lasts_per_level=more)
    if written.range is not None:
        reach = f"{written.range}'" if str(written.range).isdecimal() else str(written.range)
        printed, feet, more = _parse_or_warn(scope, parse_range, reach, at / "range") or (reach, 0, 0)
        spell = replace(spell, range=printed, feet=feet, feet_per_level=more)
    description = spell.description if written.description is None else written.description.strip()
    uses = lower_effects(scope, tuple(written.uses), at / "uses", timed=True)
    check_dice_match_text(scope, uses, f"{description} {spell.duration}", at / "description", at / "uses")
    spell = replace(
        spell,
        id=spell_id,
        name=written.name or (spell.name if spell.id == spell_id else title_from_id(spell_id)),
        level=written.level or spell.level,
        description=description,
        uses=uses or spell.uses,
        reversed=_reversal(scope, written.reversed, spell, at / "reversed") if written.reversed else spell.reversed,
    )
    return replace(spell, support=_support(spell, written))


def _base(scope: Scope, like: str, at: Node) -> Spell:
    names = spell_names(scope.base_world.spells.values())
    found = names.find(like) if scope.check_length(like, at) else None
    if found is None:
        scope.error("unknown-reference", at, f"no earlier spell is called `{like}`", names.suggest(like))
    return scope.base_world.spells.get(found or "", _BLANK)


def _parse_or_warn(scope: Scope, parser: Callable[[str], T], text: str, at: Node) -> T | None:
    if not text or not scope.check_length(text, at):
        return None
    try:
        return parser(f": {capitalised(text)}")  # the parser expects the text that follows a label
    except ValueError as error:
        message = f"`{text}` is printed as it stands, and play takes no account of it"
        scope.warn_ambiguous(at, message, str(error))
        return None


def _reversal(scope: Scope, written: source.Reversal, spell: Spell, at: Node) -> ReversedSpell:
    earlier = spell.reversed or ReversedSpell(f"{spell.name}, reversed".lstrip(", "), "")
    uses = lower_effects(scope, tuple(written.uses), at / "uses", timed=True)
    return ReversedSpell(
        written.name or earlier.name, written.description.strip() or earlier.description, uses or earlier.uses
    )


def _support(spell: Spell, written: source.Spell) -> SupportLevel:
    if written.flavour or (spell.support == "flavour" and spell.uses == DEFAULT_USES):
        return "flavour"
    return spell_support(spell.uses, spell.reversed)
