"""Reads `--party`: a size and level, or a party file."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Annotated, Literal

from tenfoot.language.intended_party import MAX_PARTY_SIZE, intended_party, parse_size_and_level
from tenfoot.language.phrases.hire import parse_hire
from tenfoot.language.schema.pack import HIGHEST_LEVEL
from tenfoot.language.schema.people import Hire
from tenfoot.language.scope import known_languages
from tenfoot.prose import a_or_an
from tenfoot.simulate.run.experiments import Party
from tenfoot.srd.catalog.names import equipment_names, spell_names
from tenfoot.syntax.findings import Findings, UsageError
from tenfoot.syntax.models import Limits, Model, optional_field, required_field
from tenfoot.syntax.names import NameIndex, did_you_mean, quoted_list, slug
from tenfoot.syntax.nodes import Node
from tenfoot.syntax.validate import load
from tenfoot_engine.model.classes import CharacterClass
from tenfoot_engine.model.module import Module, OutcomeLimit
from tenfoot_engine.model.party import MemberSpec
from tenfoot_engine.model.world import World
from tenfoot_engine.rules.spell_lists import SpellIndex, slot_count


class MemberEntry(Model):
    """One character. Whatever is left out is rolled afresh for each run."""

    name: str | None = optional_field("What they are called.")
    class_: str | None = optional_field("Such as `fighter`.", alias="class")
    level: Annotated[int, Limits(minimum=1, maximum=HIGHEST_LEVEL)] = optional_field("Their level.", 1)
    scores: dict[str, int] = optional_field("Such as `{str: 13}`.", {})
    alignment: str | None = optional_field("Such as `neutral`. Lawful if left out.")
    hp: Annotated[int, Limits(minimum=1, maximum=100_000)] | None = optional_field("Their full hit points.")
    equip: list[str] | None = optional_field("Their arms, armour and gear.")
    spells: list[str] = optional_field(
        "Those that they know and have memorised. Any other slots get the usual ones.", []
    )
    languages: list[str] = optional_field(
        "The additional ones that they speak. Any that INT still allows are rolled.", []
    )


class RetainerEntry(Hire, MemberEntry):
    """One who is in service from the outset, with the most persuasive character who has room for them."""


class PartyFile(Model):
    """A party for `simulate` or `fight`."""

    format: Literal[1] = optional_field("The version of this language.", 1)
    members: list[MemberEntry] = required_field("In marching order.", min_length=1, max_length=MAX_PARTY_SIZE)
    retainers: list[RetainerEntry] = optional_field("They march behind the members.", [], max_length=MAX_PARTY_SIZE)


def rolled_party(size: int, level: int) -> Party:
    return Party(f"{size}@{level}", (MemberSpec(level=level),) * size)


def parties_for(module: Module, chosen: Party | None) -> list[tuple[Party, tuple[OutcomeLimit, ...]]]:
    """The parties to run, each with the limits that the adventure sets for it."""
    rows = [(rolled_party(row.size, row.level), row.limits) for row in module.balance]
    if chosen:
        return [(chosen, tuple(limit for party, limits in rows if party == chosen for limit in limits))]
    return rows or [(rolled_party(*intended_party(module)), ())]


def read_party(option: str, world: World) -> Party:
    path = Path(option)
    if "@" in option and not path.is_file():
        try:
            return rolled_party(*parse_size_and_level(option))
        except ValueError as error:
            raise UsageError(f"--party {option}: {error}") from None
    if not option or not path.exists():
        raise UsageError(f"--party {option} is neither a size and level, like 6@2, nor a file")
    findings = Findings()
    file, root = load(path, PartyFile, "party", findings)
    members = tuple(_parse_member(world, entry, root / "members" / n, findings) for n, entry in enumerate(file.members))
    for n, entry in enumerate(file.retainers):
        at = root / "retainers" / n
        if entry.level > max(each.level for each in members):
            message = "a retainer cannot be of a higher level than every member"
            findings.error("bad-value", (at / "level").span, message, "lower it")
        members += (replace(_parse_member(world, entry, at, findings), hire=parse_hire(world, entry, at, findings)),)
    findings.stop_if_failed()
    return Party(option, members)


def _parse_member(world: World, entry: MemberEntry, at: Node, findings: Findings) -> MemberSpec:
    classes: NameIndex[CharacterClass] = NameIndex()
    for each in world.classes.values():
        classes.add(each, each.name, each.id)
    found = classes.find(entry.class_) if entry.class_ else None
    if entry.class_ and not found:
        remedy = classes.suggest(entry.class_) or f"use {quoted_list(world.classes, 'or')}"
        findings.error("unknown-reference", (at / "class").span, f"there is no class `{entry.class_}`", remedy)
    if found and entry.level > len(found.levels):
        findings.error(
            "bad-value", (at / "level").span, f"{a_or_an(found.id)} rises no higher than level {len(found.levels)}"
        )
    if entry.equip and not entry.class_:
        findings.error(
            "missing-field", at.key_span("equip"), "what a member can equip depends on their class", "give one"
        )
    for score in entry.scores:
        if score.lower() not in world.attributes:
            remedy = did_you_mean(score, world.attributes) or f"use {quoted_list(world.attributes, 'or')}"
            findings.error("unknown-field", (at / "scores").key_span(score), f"there is no score `{score}`", remedy)
        elif not (dice := world.rules.creation.scores).lowest <= entry.scores[score] <= dice.highest:
            message = f"`{score}` should be from {dice.lowest} to {dice.highest}"
            findings.error("bad-value", (at / "scores" / score).span, message, "correct it")
    alignment, alignments = entry.alignment and entry.alignment.lower(), world.rules.creation.alignments
    if alignment and alignment not in alignments:
        message = f"there is no alignment `{entry.alignment}`"
        findings.error("unknown-reference", (at / "alignment").span, message, f"use {quoted_list(alignments, 'or')}")
    known = known_languages(world)
    for index, name in enumerate(entry.languages):
        if slug(name) not in known:
            remedy = did_you_mean(name, known) or f"use {quoted_list(known, 'or')}"
            findings.error(
                "unknown-reference", (at / "languages" / index).span, f"there is no language `{name}`", remedy
            )
    return MemberSpec(
        languages=tuple(known.get(slug(name), name) for name in entry.languages),
        alignment=alignment,
        class_id=found.id if found else None,
        level=entry.level,
        name=entry.name,
        scores={score.lower(): value for score, value in entry.scores.items()},
        hp=entry.hp,
        equip=None if entry.equip is None else _parse_equipment(world, found, entry.equip, at / "equip", findings),
        spells=tuple(_parse_spells(world, found, entry, at, findings)),
    )


def _parse_spells(
    world: World, owner: CharacterClass | None, entry: MemberEntry, at: Node, findings: Findings
) -> Iterator[str]:
    tradition = SpellIndex(world).traditions.get(owner.id) if owner else None
    if owner is None or tradition is None:
        if entry.spells:
            findings.error(
                "bad-value", at.key_span("spells"), "this member's class casts no spells", "give one that does"
            )
        return
    names = spell_names(spell for spell in world.spells.values() if spell.spell_list == tradition.spell_list)
    free = list(owner.levels[min(entry.level, len(owner.levels)) - 1].spell_slots)
    for index, name in enumerate(entry.spells):
        spell, span = world.spells.get(names.find(name) or ""), (at / "spells" / index).span
        if spell is None:
            findings.error(
                "unknown-reference", span, f"no {tradition.id} spell is called `{name}`", names.suggest(name)
            )
        elif not slot_count(tuple(free), spell.level):
            findings.error("bad-value", span, f"there is no slot left for a spell of level {spell.level}", "remove it")
        else:
            free[spell.level - 1] -= 1
            yield spell.id


def _parse_equipment(
    world: World, owner: CharacterClass | None, names: list[str], at: Node, findings: Findings
) -> tuple[str, ...]:
    equipment, kit = equipment_names(world), []
    for index, name in enumerate(names):
        item = world.equipment.get(equipment.find(name) or "")
        if item is None:
            findings.error(
                "unknown-item", (at / index).span, f"no equipment is called `{name}`", equipment.suggest(name)
            )
        elif owner and item.kind in ("weapon", "armour") and not {item.id, item.like} & {*owner.usable}:
            findings.error(
                "bad-value", (at / index).span, f"{a_or_an(owner.name.lower())} cannot use `{name}`", "remove it"
            )
        else:
            kit.append(item.id)
    return tuple(kit)
