"""Lowers a trap to the effect vocabulary."""

from dataclasses import replace
from typing import Literal

from tenfoot.language.lower.effects import lower_effects
from tenfoot.language.phrases.entries import call_or_report, check_max_count
from tenfoot.language.schema import traps as source
from tenfoot.language.scope import Scope
from tenfoot.syntax.nodes import Node
from tenfoot_engine.model.dice import Dice
from tenfoot_engine.model.geometry import Location
from tenfoot_engine.model.traps import Trap
from tenfoot_engine.model.verbs import Damage, Inflict, Save, Slay, Verb


def lower_trap(
    scope: Scope, written: source.Trap, at: Node, springs: Literal["enter", "open"], move_to: str | Location | None
) -> Trap:
    harm = _trap_effects(scope, written, at)
    if not (harm or written.damage or written.move_to or written.description or at.dropped):
        remedy = "give it `damage`, `kills`, `inflicts`, `effects`, `move_to`, a `fall` of 10 feet or a `description`"
        scope.error("missing-field", at, "this trap does nothing", remedy)
    elif not (harm or written.damage or written.move_to or at.dropped):
        message = "this trap has only a description, so it does nothing in play"
        remedy = "give it `damage`, `fall`, `inflicts`, `kills`, `effects` or `move_to`, or describe it in `notes:`"
        scope.findings.warn("no-effect", at.key_span("description"), message, remedy)
    elif written.save and not (harm or written.damage) and written.move_to:
        scope.warn_no_effect(at, ("save",), "`damage`, `fall`, `inflicts` or `kills`")
    if written.save:
        category = scope.resolve_save(written.save, at / "save")
        harm = [Save(category, tuple(harm), halves=written.on_save == "half", modifier=written.save_bonus)]
    else:
        scope.warn_no_effect(at, ("save_bonus", "on_save"), "`save`")
    chance = scope.parse_chance(written.chance, at / "chance") if written.chance else None
    resets = scope.parse_duration(written.resets, at / "resets") if written.resets else None
    lowered = Trap(
        springs, tuple(harm), written.affects, move_to, chance, written.name or "", written.description.strip(), resets
    )
    return scope.record_origin(lowered, at)


def _trap_effects(scope: Scope, written: source.Trap, at: Node) -> list[Verb]:
    rules = scope.world.rules.exploring
    harm: list[Verb] = []
    volley = scope.parse_with(Dice.parse, written.volley, at / "volley") if written.volley is not None else None
    if not written.damage:
        scope.warn_no_effect(at, ("volley",), "`damage`")
    elif dice := scope.parse_with(Dice.parse, written.damage, at / "damage"):
        harm.append(Damage(dice, hits=volley and call_or_report(scope, at / "volley", volley, check_max_count, volley)))
    if squares := written.fall // rules.square_feet:
        fall = replace(rules.fall_damage, count=squares * rules.fall_damage.count)
        harm.append(Damage(fall, (rules.fall_type,)))
        if harm[:-1] == [Damage(fall)]:
            message = f"the fall does {written.damage} already, and this is as much again"
            scope.warn_ambiguous(at / "damage", message, "remove it, unless there are spikes")
    if written.inflicts:
        harm.append(_parse_inflicts(scope, written.inflicts, at / "inflicts"))
    harm += lower_effects(scope, tuple(written.effects), at / "effects")
    return [*harm, Slay("trap")] if written.kills else harm


def _parse_inflicts(scope: Scope, text: str, at: Node) -> Inflict:
    name, _, span = " ".join(text.split()).partition(" for ")
    condition = scope.resolve_condition(name, at)
    if not span and condition in scope.world.conditions:
        scope.error("bad-value", at, "this does not say how long it lasts", f"such as `{name} for 2d4 turns`")
    return Inflict(condition, scope.parse_duration(span, at) if span else None)
