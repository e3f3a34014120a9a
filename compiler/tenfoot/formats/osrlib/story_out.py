"""Exports gates, triggers and quests to osrlib."""

from collections.abc import Iterator
from dataclasses import replace
from typing import assert_never

from tenfoot.formats.map_builder import hung
from tenfoot.formats.osrlib import ids
from tenfoot.formats.osrlib.export_context import Json, Manifest, present, prose
from tenfoot.formats.osrlib.story_in import DOOR_ACTIONS
from tenfoot.prose import sentences
from tenfoot_engine.model import story
from tenfoot_engine.model.dungeon import Gate
from tenfoot_engine.model.geometry import Location
from tenfoot_engine.model.story import Consequence, Cue, Objective, Quest, Requirement, Stage, Trigger

_USUAL_FEET = 30


def gate(context: Manifest, ours: Gate, place: str) -> Json | None:
    """An osrlib gate tests one condition. Any others are described in the referee's guidance."""
    if ours.requires == story.AnyOf(()):
        return {"condition": _flag_is(ids.SEALED, True), "narrative": present(refusal=ours.refusal)}
    tests, guidance = _conditions(context, ours.requires, place), ""
    if not tests:
        return None
    if isinstance(ours.requires, story.Has):
        guidance = ids.SEVERAL.format(ours.requires.count) if ours.requires.count > 1 else ""
    elif not isinstance(ours.requires, story.Leaf):
        guidance = sentences(context.english.gate(ours))
    if tests[1:]:
        context.lose("a gate tests only the first of its conditions, and its guidance has the rest", place)
    consumed = [leaf.has for leaf, _ in story.leaves(ours.requires) if isinstance(leaf, story.Has) and leaf.consume]
    if tests[0].get("item_id") in [context.item(each) for each in consumed]:
        tests[0]["consumes"] = ours.each_time
        if not ours.each_time:
            context.lose("a gate cannot stay paid, so it asks for its item and does not take it", place)
    return {"condition": tests[0], "narrative": present(refusal=ours.refusal, success=ours.success, guidance=guidance)}


def trigger(context: Manifest, ours: Trigger) -> Json:
    clause = _clause(context, ours.when, ours.provided, ours.id)
    if ours.name or ours.refusal:
        context.lose("a trigger's name and refusal: moved to its guidance", ours.id)
    refusal = f"If its conditions are not met, tell the players: “{ours.refusal}”" if ours.refusal else ""
    return {
        "id": ours.id,
        "when": clause["pattern"],
        "conditions": clause["conditions"],
        "repeatable": ours.repeat,
        "consequences": _commands(context, ours.do, ours.id),
        "narrative": present(journal=_journal(ours.do), guidance=prose(sentences(ours.name), refusal, ours.notes)),
    }


def quests(context: Manifest, ours: Quest) -> Iterator[Json]:
    """Each stage becomes a quest started by the previous one. Each optional objective becomes a separate quest."""
    starts = _clause(context, ours.starts, ours.provided, ours.id) if ours.starts else None
    if ours.stages[1:]:
        context.lose("a quest in stages is a chain of quests", ours.id)
    for stage in ours.stages:
        last, first = stage is ours.stages[-1], stage is ours.stages[0]
        quest_id = ours.id if last else f"{ours.id}.{stage.id}"
        needed = [each for each in stage.objectives if not each.optional] or list(stage.objectives)
        rewards = (*stage.rewards, *(ours.rewards if last else ()))
        if not last or story.QuestIs(ours.id, "completed") in context.tested:
            rewards += (story.Set(_done(quest_id), to=True),)
        yield {
            "id": quest_id,
            "name": f"{ours.name}: {stage.name}" if ours.stages[1:] else ours.name,
            "activation": starts,
            "objectives": [_objective(context, each) for each in needed],
            "completion": stage.completion,
            "rewards": _commands(context, rewards, ours.id),
            "concludes_adventure": ours.wins and last,
            "narrative": present(
                speaker=ours.giver,
                offer=prose(ours.offer if first else "", stage.offer),
                completion=prose(ours.success if last else "", _journal(rewards)),
                guidance=ours.notes if first else "",
            ),
        }
        yield from (_aside(context, ours, stage, each, starts) for each in stage.objectives if each not in needed)
        starts = _clause(context, Cue("flag", (_done(quest_id),)), None, ours.id)


def _aside(context: Manifest, quest: Quest, stage: Stage, ours: Objective, starts: Json | None) -> Json:
    context.lose("an optional objective is a quest of its own", ours.id)
    return {
        "id": f"{quest.id}.{stage.id}.{ours.id}" if quest.stages[1:] else f"{quest.id}.{ours.id}",
        "name": f"{quest.name} (optional)",
        "activation": starts,
        "objectives": [_objective(context, ours)],
    }


def _objective(context: Manifest, ours: Objective) -> Json:
    if ours.count > 1:
        context.lose("an objective is met the first time, whatever its `count`", ours.id)
    return {
        "id": ours.id,
        "name": ours.name,
        "when": _clause(context, ours.when, ours.provided, ours.id),
        "hidden": ours.hidden or ours.reveal is not None,
        "reveal_when": ours.reveal and _clause(context, ours.reveal, ours.reveal_provided, ours.id),
        "narrative": present(offer=ours.offer, progress=ours.success),
    }


def _done(quest_id: str) -> str:
    return f"{quest_id}.completed"


def _journal(consequences: tuple[Consequence, ...]) -> str:
    return prose(*(each.journal for each in consequences if isinstance(each, story.Journal)))


def _clause(context: Manifest, pattern: Cue, provided: Requirement | None, place: str) -> Json:
    if any(isinstance(leaf, story.Has) and leaf.consume for leaf, _ in story.leaves(provided)):
        context.lose("only a gate can consume an item", place)
    return {"pattern": _pattern(context, pattern, place), "conditions": _conditions(context, provided, place)}


def _pattern(context: Manifest, pattern: Cue, place: str) -> Json:
    subject, places = pattern.subjects[0], context.places
    match pattern.kind:
        case "entered" if subject in places.rooms:
            return _entering(context, places.rooms[subject][0])
        case "entered" if subject == story.TOWN:
            return {"pattern_type": "town_entered"}
        case "entered":
            return {"pattern_type": "dungeon_entered", "dungeon_id": subject}
        case "entered_level":
            return {
                "pattern_type": "level_entered",
                **context.level(Location(subject, int(pattern.detail or 0), (0, 0))),
            }
        case "acquired":
            return {"pattern_type": "item_acquired", "item_id": context.item(subject)}
        case "defeated":
            return {"pattern_type": "monster_defeated", "template_id": context.monster(pattern.subjects, place)}
        case "used":
            context.lose("a feature cannot be used, so entering the place where it stands does as well", place)
            return _entering(context, places.features[subject][0][0])
        case "flag":
            return {"pattern_type": "flag_set", "key": subject, "value": pattern.detail}


def _entering(context: Manifest, location: Location) -> Json:
    return {"pattern_type": "area_entered", **context.level(location), "area_id": context.area_id(location)}


def _conditions(context: Manifest, ours: Requirement | None, place: str) -> list[Json]:
    """A list of conditions, all of which must hold."""
    match ours:
        case None:
            return []
        case story.AllOf():
            return [test for part in ours.all for test in _conditions(context, part, place)]
        case story.AnyOf():
            context.lose("of `any` conditions, only the first is tested", place)
            return _conditions(context, next(iter(ours.any), None), place)
        case story.Has() if ours.has not in context.book.coins:
            if ours.count > 1:
                context.lose("items cannot be counted, so one is enough", place)
            return [{"condition_type": "has_item", "item_id": context.item(ours.has)}]
        case story.FlagIs():
            if ours.value is False:
                context.lose("a flag is not false until something sets it so", ours.flag)
            return [_flag_is(ours.flag, ours.value)]
        case story.Unless(unless=story.FlagIs(value=bool()) as flag):
            return _conditions(context, replace(flag, value=not flag.value), place)
        case story.UnderEffect():
            return [
                {"condition_type": "effect_active", "kind": ids.reverse(ids.CONDITIONS).get(ours.effect, ours.effect)}
            ]
        case story.QuestIs(state="completed"):
            return [_flag_is(_done(ours.quest), True)]
    context.lose(f"this is not tested: {context.english.requirement(ours)}", place)
    return []


def _flag_is(flag: str, value: story.FlagValue) -> Json:
    return {"condition_type": "flag_equals", "key": flag, "value": value}


def _commands(context: Manifest, consequences: tuple[Consequence, ...], place: str) -> list[Json]:
    return [
        {"command_type": kind, **fields} for each in consequences for kind, fields in _command(context, each, place)
    ]


def _command(context: Manifest, ours: Consequence, place: str) -> Iterator[tuple[str, Json]]:
    match ours:
        case story.Set():
            yield "set_flag", {"key": ours.set, "value": ours.to}
        case story.Give():
            gift = {"item_id": context.item(ours.give), "quantity": max(1, context.fixed(ours.count, place))}
            if ours.give in context.world.magic_items:
                context.lose(f"a magic item cannot be granted, so {context.book.name(ours.give)} is left out", place)
            else:
                yield "grant_item", _for(context, ours.who, place) | gift
        case story.Pay():
            yield (
                "grant_coins",
                _for(context, ours.who, place) | {"coins": {ours.pay: context.fixed(ours.count, place)}},
            )
        case story.Award():
            yield "award_xp", _for(context, ours.who, place) | {"amount": ours.xp}
        case story.Spawn():
            band = {
                "template_id": context.monster(ours.spawn.monsters, place),
                **context.count(ours.spawn.count, place),
            }
            yield "spawn_monsters", band | _distance(context, ours.distance, place)
        case story.Muster():
            party = {"party_kind": party_kind(context, ours.muster, place)}
            count = present(count_dice=ours.count and context.dice(ours.count, place))
            yield "spawn_npc_party", party | count | _distance(context, ours.distance, place)
        case story.WorkDoor():
            yield from (("set_door_state", each) for each in _door_states(context, ours))
        case story.MoveTo(move_to=story.TOWN):
            yield "place_party", {"location": {"kind": "town"}}
        case story.MoveTo():
            to = context.locate(ours.move_to)
            location = {"kind": "dungeon", **context.level(to), "position": context.cell(to), "facing": "north"}
            yield "place_party", {"location": location}
        case story.Delay():
            yield "advance_time", {"n": context.fixed(ours.delay.amount, place), "unit": ours.delay.unit}
        case story.Journal():
            pass  # exported in the narrative instead
        case _:
            assert_never(ours)


def party_kind(context: Manifest, party_id: str, place: str) -> str:
    if not party_id.endswith("_adventurers"):
        context.lose("a high-level NPC's party is one of expert adventurers", place)
    return "basic" if party_id == "basic_adventurers" else "expert"


def _for(context: Manifest, who: story.Recipient, place: str) -> Json:
    if who == "party":
        context.lose("what the party would share goes to its first member", place)
    return {"character_id": ids.reverse(ids.RECIPIENTS)["each" if who == "each" else "first"]}


def _distance(context: Manifest, feet: int | None, place: str) -> Json:
    if feet is None:
        context.lose(f"a distance cannot be rolled, so monsters appear {_USUAL_FEET} feet off", place)
    return {"distance_feet": _USUAL_FEET if feet is None else feet}


def _door_states(context: Manifest, ours: story.WorkDoor) -> Iterator[Json]:
    state = {name: bool(actions.index(ours.action)) for name, actions in DOOR_ACTIONS.items() if ours.action in actions}
    if "open" in state:
        state["wedged"] = state["open"]  # otherwise it would swing shut
    for location, door in context.places.doors[ours.door]:
        for (x, _), far in hung(door, context.indoors[location.dungeon, location.level]):
            cell = dict(zip("xy", context.cell(replace(location, square=far)), strict=True))
            yield context.level(location) | cell | {"direction": "north" if x == far[0] else "west"} | state
