"""Imports osrlib's gates, triggers and quests."""

import re
from collections.abc import Iterator
from typing import Any

from tenfoot.formats.document import Fields
from tenfoot.formats.osrlib import format as osr
from tenfoot.formats.osrlib import ids
from tenfoot.formats.osrlib.import_context import ImportContext, edge_at
from tenfoot.prose import a_or_an

# For each osrlib door state, the Tenfoot actions that set it to false and to true.
DOOR_ACTIONS = {"discovered": ("hide", "reveal"), "unlocked": ("lock", "unlock"), "open": ("close", "open")}


def count_phrase(counted: osr.Counted) -> str:
    return (counted.count_dice or "").lower().replace("x", " × ") or str(counted.count_fixed or 1)


def monster_group_phrase(context: ImportContext, theirs: osr.KeyedMonster | osr.Command) -> str:
    return f"{count_phrase(theirs)} {context.monster_id(theirs.template_id)}"


def import_gate(context: ImportContext, theirs: osr.Gate | None, place: str) -> Fields:
    """An osrlib gate consumes its item every time the party passes."""
    if theirs is None:
        return Fields(None)
    several = re.fullmatch(ids.ITEM_COUNT_GUIDANCE.format("([0-9]{1,3})"), theirs.narrative_or_empty.guidance)
    carried = ["refusal", "success", "guidance"] if several else ["refusal", "success"]
    narrative, test = _read_narrative(context, theirs, place, *carried), theirs.condition
    if test.condition_type == "flag_equals" and test.key == ids.SEALED_FLAG:
        return Fields(None, sealed=True, refusal=narrative.refusal)
    requires = _condition(context, test)
    if several and "has" in requires:
        requires["count"] = int(several[1])
    return Fields(
        None, requires=requires, each_time=test.consumes, refusal=narrative.refusal, success=narrative.success
    )


def import_trigger(context: ImportContext, theirs: osr.Trigger) -> Fields:
    narrative = _read_narrative(context, theirs, theirs.id, "fired", "guidance", "journal")
    if narrative.fired:
        context.note_loss("a trigger's `fired` text is a note for the referee", theirs.id, narrative)
    entry = Fields(theirs.span, {"when": _event(context, theirs.when), "if": _conditions(context, theirs.conditions)})
    entry["do"] = _consequences(context, theirs.consequences, theirs.id)
    if narrative.journal:
        entry["do"].append({"journal": narrative.journal})
    entry.update(Fields(None, repeat=theirs.repeatable, notes=f"{narrative.fired} {narrative.guidance}".strip()))
    return entry


def import_quest(context: ImportContext, theirs: osr.Quest) -> Fields:
    narrative = _read_narrative(context, theirs, theirs.id, "speaker", "offer", "completion", "guidance")
    return Fields(
        theirs.span,
        {"name": theirs.name, "giver": narrative.speaker, "offer": narrative.offer}
        | _clause(context, theirs.activation, "starts", "if"),
        objectives={each.id: _objective(context, each) for each in theirs.objectives},
        completion="any" if theirs.completion == "any" else None,
        rewards=_consequences(context, theirs.rewards, theirs.id),
        success=narrative.completion,
        wins=theirs.concludes_adventure,
        notes=narrative.guidance,
    )


def _objective(context: ImportContext, theirs: osr.Objective) -> Fields:
    narrative = _read_narrative(context, theirs, theirs.id, "offer", "progress")
    return Fields(
        theirs.span,
        {"name": theirs.name}
        | _clause(context, theirs.when, "when", "if")
        | _clause(context, theirs.reveal_when, "reveal", "reveal_if"),
        hidden=theirs.hidden and not theirs.reveal_when,
        offer=narrative.offer,
        success=narrative.progress,
    )


def _read_narrative(context: ImportContext, theirs: osr.Narrated, place: str, *carried: str) -> osr.Narrative:
    """Return the narrative, and note as lost any of its text fields that is not in `carried`."""
    for name in osr.Narrative.model_fields:
        if name not in ("span", *carried) and getattr(theirs.narrative_or_empty, name):
            context.note_loss(
                f"{a_or_an(type(theirs).__name__.lower())}'s `{name}` text is left out",
                place,
                theirs.narrative_or_empty,
            )
    return theirs.narrative_or_empty


def _clause(context: ImportContext, clause: osr.Clause | None, when: str, provided: str) -> dict[str, Any]:
    if clause is None:
        return {}
    return {when: _event(context, clause.pattern), provided: _conditions(context, clause.conditions)}


def _event(context: ImportContext, pattern: osr.Pattern) -> Fields:
    dungeon = context.dungeon_ids.get(pattern.dungeon_id, pattern.dungeon_id)
    event = Fields(pattern.span)
    match pattern.pattern_type:
        case "area_entered":
            area = (pattern.dungeon_id, pattern.level_number), pattern.area_id
            event["entered"] = context.room_ids.get(area, f"{dungeon}-{pattern.level_number}-{pattern.area_id}")
        case "level_entered":
            event.update(entered=dungeon, level=pattern.level_number)
        case "dungeon_entered":
            event["entered"] = dungeon
        case "town_entered":
            event["entered"] = "town"
        case "item_acquired":
            event["acquired"] = context.item_id(pattern.item_id)
        case "monster_defeated":
            event["defeated"] = context.monster_id(pattern.template_id)
        case "flag_set":
            event.update({"flag": pattern.key} | ({} if pattern.value is None else {"is": pattern.value}))
    return event


def _conditions(context: ImportContext, tests: list[osr.Condition]) -> Any:
    every = [_condition(context, each) for each in tests]
    return {"all": every} if len(every) > 1 else next(iter(every), None)


def _condition(context: ImportContext, test: osr.Condition) -> Fields:
    if test.condition_type == "has_item":
        return Fields(test.span, has=context.item_id(test.item_id), consume=test.consumes)
    if test.condition_type == "effect_active":
        condition = ids.CONDITIONS.get(test.kind, test.kind)
        if condition not in context.world.conditions:
            context.missing_conditions.add(condition)
            context.note_loss(
                "an effect that Tenfoot does not know is a condition that nothing brings on", condition, test
            )
        return Fields(test.span, effect=condition)
    if test.value is False:
        context.note_loss("here a flag is false before it is set, and there it is not", test.key, test)
    flag = Fields(test.span, flag=test.key)
    if test.value is not True:
        flag["is"] = test.value
    return flag


def _consequences(context: ImportContext, commands: list[osr.Command], place: str) -> list[Any]:
    placed = []
    for command in commands:
        for each in _consequence(context, command, place):
            placed.append(Fields(command.span))
            placed[-1].update(each)
    return placed


def _consequence(context: ImportContext, command: osr.Command, place: str) -> Iterator[dict[str, Any]]:
    match command.command_type:
        case "grant_item":
            gift = f"{command.quantity} {context.item_id(command.item_id)}".removeprefix("1 ")
            yield {"give": gift, "who": _recipient(context, command, place)}
        case "grant_coins":
            who = _recipient(context, command, place)
            yield from ({"coins": f"{count} {coin}", "who": who} for coin, count in command.coins.items() if count)
        case "award_xp":
            yield {"xp": command.amount, "who": _recipient(context, command, place)}
        case "set_flag":
            yield {"set": command.key} | ({} if command.value is True else {"to": command.value})
        case "spawn_monsters":
            yield {"spawn": monster_group_phrase(context, command), "distance": command.distance_feet}
        case "spawn_npc_party":
            party = f"{command.count_dice or ''} {command.party_kind} adventurers".strip()
            yield {"spawn": party, "distance": command.distance_feet}
        case "set_door_state":
            door = context.door_id(
                (command.dungeon_id, command.level_number), edge_at(command.x, command.y, command.direction)
            )
            if command.wedged not in (None, command.open):
                context.note_loss("a door that a trigger opens stays open, and none is wedged", place, command)
            states = ((getattr(command, name), actions) for name, actions in DOOR_ACTIONS.items())
            yield from ({actions[state]: door} for state, actions in states if state is not None)
        case "place_party":
            to = command.location
            if to and to.kind == "dungeon" and to.position:
                yield {"move_to": context.position((to.dungeon_id or "", to.level_number or 1), to.position)}
            else:
                yield {"move_to": "town"}
        case "advance_time":
            yield {"wait": f"{command.n} {command.unit}s"}


def _recipient(context: ImportContext, command: osr.Command, place: str) -> str:
    if command.character_id not in ids.RECIPIENTS:
        context.note_loss("what was for one named character goes to the first", place, command)
    return ids.RECIPIENTS.get(command.character_id, "first")
