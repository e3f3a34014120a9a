"""osrlib's gates, triggers and quests, in the adventure language."""

import re
from collections.abc import Iterator
from typing import Any

from tenfoot.formats.document import Fields
from tenfoot.formats.osrlib import format as osr
from tenfoot.formats.osrlib import ids
from tenfoot.formats.osrlib.import_context import Register, edge_at

# For each of their door's states, our actions that make it false and true.
DOOR_ACTIONS = {"discovered": ("hide", "reveal"), "unlocked": ("lock", "unlock"), "open": ("close", "open")}


def number(counted: osr.Counted) -> str:
    return (counted.count_dice or "").lower().replace("x", " × ") or str(counted.count_fixed or 1)


def band(register: Register, theirs: osr.KeyedMonster | osr.Command) -> str:
    return f"{number(theirs)} {register.monster(theirs.template_id)}"


def gate(register: Register, theirs: osr.Gate | None, place: str) -> Fields:
    """osrlib takes what a gate consumes at every passing."""
    if theirs is None:
        return Fields(None)
    several = re.fullmatch(ids.SEVERAL.format("([0-9]{1,3})"), theirs.told.guidance)
    carried = ["refusal", "success", "guidance"] if several else ["refusal", "success"]
    told, test = _told(register, theirs, place, *carried), theirs.condition
    if test.condition_type == "flag_equals" and test.key == ids.SEALED:
        return Fields(None, sealed=True, refusal=told.refusal)
    requires = _condition(register, test)
    if several and "has" in requires:
        requires["count"] = int(several[1])
    return Fields(None, requires=requires, each_time=test.consumes, refusal=told.refusal, success=told.success)


def trigger(register: Register, theirs: osr.Trigger) -> Fields:
    told = _told(register, theirs, theirs.id, "fired", "guidance", "journal")
    if told.fired:
        register.lose("a trigger's `fired` text is a note for the referee", theirs.id, told)
    entry = Fields(theirs.span, {"when": _event(register, theirs.when), "if": _conditions(register, theirs.conditions)})
    entry["do"] = _consequences(register, theirs.consequences, theirs.id)
    if told.journal:
        entry["do"].append({"journal": told.journal})
    entry.update(Fields(None, repeat=theirs.repeatable, notes=f"{told.fired} {told.guidance}".strip()))
    return entry


def quest(register: Register, theirs: osr.Quest) -> Fields:
    told = _told(register, theirs, theirs.id, "speaker", "offer", "completion", "guidance")
    return Fields(
        theirs.span,
        {"name": theirs.name, "giver": told.speaker, "offer": told.offer}
        | _clause(register, theirs.activation, "starts", "if"),
        objectives={each.id: _objective(register, each) for each in theirs.objectives},
        completion="any" if theirs.completion == "any" else None,
        rewards=_consequences(register, theirs.rewards, theirs.id),
        success=told.completion,
        wins=theirs.concludes_adventure,
        notes=told.guidance,
    )


def _objective(register: Register, theirs: osr.Objective) -> Fields:
    told = _told(register, theirs, theirs.id, "offer", "progress")
    return Fields(
        theirs.span,
        {"name": theirs.name}
        | _clause(register, theirs.when, "when", "if")
        | _clause(register, theirs.reveal_when, "reveal", "reveal_if"),
        hidden=theirs.hidden and not theirs.reveal_when,
        offer=told.offer,
        success=told.progress,
    )


def _told(register: Register, theirs: osr.Narrated, place: str, *carried: str) -> osr.Narrative:
    """Its narrative. Any text in it that is not `carried` is noted as lost."""
    for name in osr.Narrative.model_fields:
        if name not in ("span", *carried) and getattr(theirs.told, name):
            register.lose(f"a {type(theirs).__name__.lower()}'s `{name}` text is left out", place, theirs.told)
    return theirs.told


def _clause(register: Register, clause: osr.Clause | None, when: str, provided: str) -> dict[str, Any]:
    if clause is None:
        return {}
    return {when: _event(register, clause.pattern), provided: _conditions(register, clause.conditions)}


def _event(register: Register, pattern: osr.Pattern) -> Fields:
    dungeon = register.dungeons.get(pattern.dungeon_id, pattern.dungeon_id)
    event = Fields(pattern.span)
    match pattern.pattern_type:
        case "area_entered":
            area = (pattern.dungeon_id, pattern.level_number), pattern.area_id
            event["entered"] = register.rooms.get(area, f"{dungeon}-{pattern.level_number}-{pattern.area_id}")
        case "level_entered":
            event.update(entered=dungeon, level=pattern.level_number)
        case "dungeon_entered":
            event["entered"] = dungeon
        case "town_entered":
            event["entered"] = "town"
        case "item_acquired":
            event["acquired"] = register.item(pattern.item_id)
        case "monster_defeated":
            event["defeated"] = register.monster(pattern.template_id)
        case "flag_set":
            event.update({"flag": pattern.key} | ({} if pattern.value is None else {"is": pattern.value}))
    return event


def _conditions(register: Register, tests: list[osr.Condition]) -> Any:
    every = [_condition(register, each) for each in tests]
    return {"all": every} if len(every) > 1 else next(iter(every), None)


def _condition(register: Register, test: osr.Condition) -> Fields:
    if test.condition_type == "has_item":
        return Fields(test.span, has=register.item(test.item_id), consume=test.consumes)
    if test.condition_type == "effect_active":
        condition = ids.CONDITIONS.get(test.kind, test.kind)
        if condition not in register.world.conditions:
            register.conditions.add(condition)
            register.lose("an effect that Tenfoot does not know is a condition that nothing brings on", condition, test)
        return Fields(test.span, effect=condition)
    if test.value is False:
        register.lose("here a flag is false before it is set, and there it is not", test.key, test)
    flag = Fields(test.span, flag=test.key)
    if test.value is not True:
        flag["is"] = test.value
    return flag


def _consequences(register: Register, commands: list[osr.Command], place: str) -> list[Any]:
    placed = []
    for command in commands:
        for each in _consequence(register, command, place):
            placed.append(Fields(command.span))
            placed[-1].update(each)
    return placed


def _consequence(register: Register, command: osr.Command, place: str) -> Iterator[dict[str, Any]]:
    match command.command_type:
        case "grant_item":
            gift = f"{command.quantity} {register.item(command.item_id)}".removeprefix("1 ")
            yield {"give": gift, "who": _recipient(register, command, place)}
        case "grant_coins":
            who = _recipient(register, command, place)
            yield from ({"coins": f"{count} {coin}", "who": who} for coin, count in command.coins.items() if count)
        case "award_xp":
            yield {"xp": command.amount, "who": _recipient(register, command, place)}
        case "set_flag":
            yield {"set": command.key} | ({} if command.value is True else {"to": command.value})
        case "spawn_monsters":
            yield {"spawn": band(register, command), "distance": command.distance_feet}
        case "spawn_npc_party":
            party = f"{command.count_dice or ''} {command.party_kind} adventurers".strip()
            yield {"spawn": party, "distance": command.distance_feet}
        case "set_door_state":
            door = register.door(
                (command.dungeon_id, command.level_number), edge_at(command.x, command.y, command.direction)
            )
            if command.wedged not in (None, command.open):
                register.lose("a door that a trigger opens stays open, and none is wedged", place, command)
            states = ((getattr(command, name), actions) for name, actions in DOOR_ACTIONS.items())
            yield from ({actions[state]: door} for state, actions in states if state is not None)
        case "place_party":
            to = command.location
            if to and to.kind == "dungeon" and to.position:
                yield {"move_to": register.position((to.dungeon_id or "", to.level_number or 1), to.position)}
            else:
                yield {"move_to": "town"}
        case "advance_time":
            yield {"wait": f"{command.n} {command.unit}s"}


def _recipient(register: Register, command: osr.Command, place: str) -> str:
    if command.character_id not in ids.RECIPIENTS:
        register.lose("what was for one named character goes to the first", place, command)
    return ids.RECIPIENTS.get(command.character_id, "first")
