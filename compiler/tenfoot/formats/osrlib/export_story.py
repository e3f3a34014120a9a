"""Exports gates, triggers and quests to osrlib."""

from collections.abc import Iterator
from dataclasses import replace

from tenfoot.formats.map_builder import door_edges
from tenfoot.formats.osrlib import ids
from tenfoot.formats.osrlib.export_context import ExportContext, Json, join_paragraphs, non_empty
from tenfoot.formats.osrlib.import_story import DOOR_ACTIONS
from tenfoot.prose import sentences
from tenfoot_engine.model import story
from tenfoot_engine.model.builtin_flags import is_builtin
from tenfoot_engine.model.dungeon import Gate
from tenfoot_engine.model.geometry import Location
from tenfoot_engine.model.story import Consequence, EventPattern, Objective, Quest, Requirement, Stage, Trigger

_DEFAULT_DISTANCE = 30


def export_gate(context: ExportContext, ours: Gate, place: str) -> Json | None:
    """An osrlib gate tests one condition. Any others are described in the referee's guidance."""
    if ours.requires == story.AnyOf(()):
        return {"condition": _flag_is(ids.SEALED_FLAG, True), "narrative": non_empty(refusal=ours.refusal)}
    tests, guidance = _conditions(context, ours.requires, place), ""
    if not tests:
        return None
    if isinstance(ours.requires, story.Has):
        guidance = ids.ITEM_COUNT_GUIDANCE.format(ours.requires.count) if ours.requires.count > 1 else ""
    elif not isinstance(ours.requires, story.Leaf):
        guidance = sentences(context.english.gate(ours))
    if tests[1:]:
        context.note_loss("a gate tests only the first of its conditions, and its guidance has the rest", place)
    consumed = [leaf.has for leaf, _ in story.leaves(ours.requires) if isinstance(leaf, story.Has) and leaf.consume]
    if tests[0].get("item_id") in [context.item_id(each) for each in consumed]:
        tests[0]["consumes"] = ours.each_time
        if not ours.each_time:
            context.note_loss("a gate cannot stay paid, so it asks for its item and does not take it", place)
    return {
        "condition": tests[0],
        "narrative": non_empty(refusal=ours.refusal, success=ours.success, guidance=guidance),
    }


def _has_equivalent(pattern: EventPattern) -> bool:
    kinds = ("entered", "entered_level", "acquired", "defeated", "used", "flag")
    return pattern.kind in kinds and pattern.at_least is None and not is_builtin(pattern.subjects[0])


def export_trigger(context: ExportContext, ours: Trigger) -> Json:
    clause = _clause(context, ours.when, ours.provided, ours.id)
    if ours.name or ours.refusal:
        context.note_loss("a trigger's name and refusal: moved to its guidance", ours.id)
    refusal = f"If its conditions are not met, tell the players: “{ours.refusal}”" if ours.refusal else ""
    return {
        "id": ours.id,
        "when": clause["pattern"],
        "conditions": clause["conditions"],
        "repeatable": ours.repeat,
        "consequences": _commands(context, ours.do, ours.id),
        "narrative": non_empty(
            journal=_journal(ours.do), guidance=join_paragraphs(sentences(ours.name), refusal, ours.notes)
        ),
    }


def export_quests(context: ExportContext, ours: Quest) -> Iterator[Json]:
    """Each stage becomes a quest started by the previous one. Each optional objective becomes a separate quest."""
    starts = _clause(context, ours.starts, ours.provided, ours.id) if ours.starts else None
    if ours.fails:
        context.note_loss("a quest cannot fail", ours.id)
    if ours.stages[1:]:
        context.note_loss("a quest in stages is a chain of quests", ours.id)
    for stage in ours.stages:
        last, first = stage is ours.stages[-1], stage is ours.stages[0]
        quest_id = ours.id if last else f"{ours.id}.{stage.id}"
        needed = [each for each in stage.objectives if not each.optional] or list(stage.objectives)
        rewards = (*stage.rewards, *(ours.rewards if last else ()))
        if not last or story.QuestIs(ours.id, "completed") in context.tested_conditions:
            rewards += (story.SetFlag(_completed_flag(quest_id), to=True),)
        yield {
            "id": quest_id,
            "name": f"{ours.name}: {stage.name}" if ours.stages[1:] else ours.name,
            "activation": starts,
            "objectives": [_objective(context, each) for each in needed],
            "completion": stage.completion,
            "rewards": _commands(context, rewards, ours.id),
            "concludes_adventure": ours.wins and last,
            "narrative": non_empty(
                speaker=context.english.people.giver(ours),
                offer=join_paragraphs(ours.offer if first else "", stage.offer),
                completion=join_paragraphs(ours.success if last else "", _journal(rewards)),
                guidance=ours.notes if first else "",
            ),
        }
        yield from (
            _optional_quest(context, ours, stage, each, starts) for each in stage.objectives if each not in needed
        )
        starts = _clause(context, EventPattern("flag", (_completed_flag(quest_id),)), None, ours.id)


def _optional_quest(context: ExportContext, quest: Quest, stage: Stage, ours: Objective, starts: Json | None) -> Json:
    context.note_loss("an optional objective is a quest of its own", ours.id)
    return {
        "id": f"{quest.id}.{stage.id}.{ours.id}" if quest.stages[1:] else f"{quest.id}.{ours.id}",
        "name": f"{quest.name} (optional)",
        "activation": starts,
        "objectives": [_objective(context, ours)],
    }


def _objective(context: ExportContext, ours: Objective) -> Json:
    if ours.count > 1:
        context.note_loss("an objective is met the first time, whatever its `count`", ours.id)
    return {
        "id": ours.id,
        "name": ours.name,
        "when": _clause(context, ours.when, ours.provided, ours.id),
        "hidden": ours.hidden or ours.reveal is not None,
        "reveal_when": ours.reveal and _clause(context, ours.reveal, ours.reveal_provided, ours.id),
        "narrative": non_empty(offer=ours.offer, progress=ours.success),
    }


def _completed_flag(quest_id: str) -> str:
    return f"{quest_id}.completed"


def _journal(consequences: tuple[Consequence, ...]) -> str:
    return join_paragraphs(*(each.journal for each in consequences if isinstance(each, story.Journal)))


def _clause(context: ExportContext, pattern: EventPattern, provided: Requirement | None, place: str) -> Json:
    if any(isinstance(leaf, story.Has) and leaf.consume for leaf, _ in story.leaves(provided)):
        context.note_loss("only a gate can consume an item", place)
    return {"pattern": _pattern(context, pattern, place), "conditions": _conditions(context, provided, place)}


def _pattern(context: ExportContext, pattern: EventPattern, place: str) -> Json:
    subject, places = pattern.subjects[0], context.places
    if not _has_equivalent(pattern):
        context.note_loss(f"the referee must set the flag `{place}.event` when {context.english.event(pattern)}", place)
        return {"pattern_type": "flag_set", "key": f"{place}.event", "value": None}
    if pattern.within:
        context.note_loss("an event counts wherever it happens", place)
    match pattern.kind:
        case "entered" if subject in places.rooms:
            return _area_entered(context, places.rooms[subject][0])
        case "entered" if subject == story.TOWN:
            return {"pattern_type": "town_entered"}
        case "entered":
            return {"pattern_type": "dungeon_entered", "dungeon_id": subject}
        case "entered_level":
            return {
                "pattern_type": "level_entered",
                **context.level_fields(Location(subject, int(pattern.detail or 0), (0, 0))),
            }
        case "acquired":
            return {"pattern_type": "item_acquired", "item_id": context.item_id(subject)}
        case "defeated":
            return {"pattern_type": "monster_defeated", "template_id": context.monster_id(pattern.subjects, place)}
        case "used":
            context.note_loss("a feature cannot be used, so entering the place where it stands does as well", place)
            return _area_entered(context, places.features[subject][0][0])
        case _:
            return {"pattern_type": "flag_set", "key": subject, "value": pattern.detail}


def _area_entered(context: ExportContext, location: Location) -> Json:
    return {"pattern_type": "area_entered", **context.level_fields(location), "area_id": context.area_id(location)}


def _conditions(context: ExportContext, ours: Requirement | None, place: str) -> list[Json]:
    """A list of conditions, all of which must hold."""
    match ours:
        case None:
            return []
        case story.AllOf():
            return [test for part in ours.all for test in _conditions(context, part, place)]
        case story.AnyOf():
            context.note_loss("of `any` conditions, only the first is tested", place)
            return _conditions(context, next(iter(ours.any), None), place)
        case story.Has() if ours.has not in context.book.coins:
            if ours.count > 1 or ours.each:
                context.note_loss("items cannot be counted, so one is enough", place)
            return [{"condition_type": "has_item", "item_id": context.item_id(ours.has)}]
        case story.FlagIs() if not is_builtin(ours.flag):
            if ours.value is False:
                context.note_loss("a flag is not false until something sets it so", ours.flag)
            return [_flag_is(ours.flag, ours.value)]
        case story.Not(unless=story.FlagIs(value=bool()) as flag):
            return _conditions(context, replace(flag, value=not flag.value), place)
        case story.UnderEffect():
            return [
                {"condition_type": "effect_active", "kind": ids.reverse(ids.CONDITIONS).get(ours.effect, ours.effect)}
            ]
        case story.QuestIs(state="completed"):
            return [_flag_is(_completed_flag(ours.quest), True)]
    context.note_loss(f"this is not tested: {context.english.requirement(ours)}", place)
    return []


def _flag_is(flag: str, value: story.FlagValue) -> Json:
    return {"condition_type": "flag_equals", "key": flag, "value": value}


def _commands(context: ExportContext, consequences: tuple[Consequence, ...], place: str) -> list[Json]:
    return [
        {"command_type": kind, **fields} for each in consequences for kind, fields in _command(context, each, place)
    ]


def _command(context: ExportContext, ours: Consequence, place: str) -> Iterator[tuple[str, Json]]:
    match ours:
        case story.SetFlag() if not is_builtin(ours.set):
            yield "set_flag", {"key": ours.set, "value": ours.to}
        case story.GiveItem():
            gift = {"item_id": context.item_id(ours.give), "quantity": max(1, context.fixed_amount(ours.count, place))}
            if ours.give in context.world.magic_items:
                context.note_loss(
                    f"a magic item cannot be granted, so {context.book.name(ours.give)} is left out", place
                )
            else:
                yield "grant_item", _recipient(context, ours.who, place) | gift
        case story.GiveCoins():
            yield (
                "grant_coins",
                _recipient(context, ours.who, place) | {"coins": {ours.pay: context.fixed_amount(ours.count, place)}},
            )
        case story.AwardXp():
            yield "award_xp", _recipient(context, ours.who, place) | {"amount": ours.xp}
        case story.SpawnMonsters():
            band = {
                "template_id": context.monster_id(ours.spawn.monsters, place),
                **context.count_fields(ours.spawn.count, place),
            }
            yield "spawn_monsters", band | _distance(context, ours.distance, place)
        case story.SpawnNpcParty():
            party = {"party_kind": party_kind(context, ours.muster, place)}
            count = non_empty(count_dice=ours.count and context.dice_notation(ours.count, place))
            yield "spawn_npc_party", party | count | _distance(context, ours.distance, place)
        case story.ChangeDoor():
            yield from (("set_door_state", each) for each in _door_states(context, ours))
        case story.MoveTo(move_to=story.TOWN):
            yield "place_party", {"location": {"kind": "town"}}
        case story.MoveTo():
            to = context.locate(ours.move_to)
            location = {"kind": "dungeon", **context.level_fields(to), "position": context.cell(to), "facing": "north"}
            yield "place_party", {"location": location}
        case story.PassTime():
            yield "advance_time", {"n": context.fixed_amount(ours.delay.amount, place), "unit": ours.delay.unit}
        case story.Journal():
            pass  # exported in the narrative instead
        case _:
            context.note_loss(f"this is left out: {context.english.consequence(ours)}", place)


def party_kind(context: ExportContext, party_id: str, place: str) -> str:
    if not party_id.endswith("_adventurers"):
        context.note_loss("a high-level NPC's party is one of expert adventurers", place)
    return "basic" if party_id == "basic_adventurers" else "expert"


def _recipient(context: ExportContext, who: story.Recipient, place: str) -> Json:
    if who == "party":
        context.note_loss("what the party would share goes to its first member", place)
    elif who in ("user", "random"):
        context.note_loss("what is for one member goes to the first", place)
    return {"character_id": ids.reverse(ids.RECIPIENTS)["each" if who == "each" else "first"]}


def _distance(context: ExportContext, feet: int | None, place: str) -> Json:
    if feet is None:
        context.note_loss(f"a distance cannot be rolled, so monsters appear {_DEFAULT_DISTANCE} feet off", place)
    return {"distance_feet": _DEFAULT_DISTANCE if feet is None else feet}


def _door_states(context: ExportContext, ours: story.ChangeDoor) -> Iterator[Json]:
    state = {name: bool(actions.index(ours.action)) for name, actions in DOOR_ACTIONS.items() if ours.action in actions}
    if "open" in state:
        state["wedged"] = state["open"]  # otherwise it would swing shut
    for location, door in context.places.doors[ours.door]:
        for (x, _), far in door_edges(door, context.room_squares[location.dungeon, location.level]):
            cell = dict(zip("xy", context.cell(replace(location, square=far)), strict=True))
            yield context.level_fields(location) | cell | {"direction": "north" if x == far[0] else "west"} | state
