"""Gates, triggers and quests, as osrlib has them."""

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


def gate(manifest: Manifest, ours: Gate, place: str) -> Json | None:
    """Theirs tests one thing. What it cannot test is told to the referee."""
    if ours.requires == story.AnyOf(()):
        return {"condition": _flag_is(ids.SEALED, True), "narrative": present(refusal=ours.refusal)}
    tests, guidance = _conditions(manifest, ours.requires, place), ""
    if not tests:
        return None
    if isinstance(ours.requires, story.Has):
        guidance = ids.SEVERAL.format(ours.requires.count) if ours.requires.count > 1 else ""
    elif not isinstance(ours.requires, story.Leaf):
        guidance = sentences(manifest.english.gate(ours))
    if tests[1:]:
        manifest.lose("a gate tests only the first of its conditions, and its guidance has the rest", place)
    consumed = [leaf.has for leaf, _ in story.leaves(ours.requires) if isinstance(leaf, story.Has) and leaf.consume]
    if tests[0].get("item_id") in [manifest.item(each) for each in consumed]:
        tests[0]["consumes"] = ours.each_time
        if not ours.each_time:
            manifest.lose("a gate cannot stay paid, so it asks for its item and does not take it", place)
    return {"condition": tests[0], "narrative": present(refusal=ours.refusal, success=ours.success, guidance=guidance)}


def trigger(manifest: Manifest, ours: Trigger) -> Json:
    clause = _clause(manifest, ours.when, ours.provided, ours.id)
    if ours.name or ours.refusal:
        manifest.lose("a trigger's name and refusal: moved to its guidance", ours.id)
    refusal = f"If its conditions are not met, tell the players: “{ours.refusal}”" if ours.refusal else ""
    return {
        "id": ours.id,
        "when": clause["pattern"],
        "conditions": clause["conditions"],
        "repeatable": ours.repeat,
        "consequences": _commands(manifest, ours.do, ours.id),
        "narrative": present(journal=_journal(ours.do), guidance=prose(sentences(ours.name), refusal, ours.notes)),
    }


def quests(manifest: Manifest, ours: Quest) -> Iterator[Json]:
    """Each stage is a quest that the one before it starts, and each optional objective is one beside it."""
    starts = _clause(manifest, ours.starts, ours.provided, ours.id) if ours.starts else None
    if ours.stages[1:]:
        manifest.lose("a quest in stages is a chain of quests", ours.id)
    for stage in ours.stages:
        last, first = stage is ours.stages[-1], stage is ours.stages[0]
        quest_id = ours.id if last else f"{ours.id}.{stage.id}"
        needed = [each for each in stage.objectives if not each.optional] or list(stage.objectives)
        rewards = (*stage.rewards, *(ours.rewards if last else ()))
        if not last or story.QuestIs(ours.id, "completed") in manifest.tested:
            rewards += (story.Set(_done(quest_id), to=True),)
        yield {
            "id": quest_id,
            "name": f"{ours.name}: {stage.name}" if ours.stages[1:] else ours.name,
            "activation": starts,
            "objectives": [_objective(manifest, each) for each in needed],
            "completion": stage.completion,
            "rewards": _commands(manifest, rewards, ours.id),
            "concludes_adventure": ours.wins and last,
            "narrative": present(
                speaker=ours.giver,
                offer=prose(ours.offer if first else "", stage.offer),
                completion=prose(ours.success if last else "", _journal(rewards)),
                guidance=ours.notes if first else "",
            ),
        }
        yield from (_aside(manifest, ours, stage, each, starts) for each in stage.objectives if each not in needed)
        starts = _clause(manifest, Cue("flag", (_done(quest_id),)), None, ours.id)


def _aside(manifest: Manifest, quest: Quest, stage: Stage, ours: Objective, starts: Json | None) -> Json:
    manifest.lose("an optional objective is a quest of its own", ours.id)
    return {
        "id": f"{quest.id}.{stage.id}.{ours.id}" if quest.stages[1:] else f"{quest.id}.{ours.id}",
        "name": f"{quest.name} (optional)",
        "activation": starts,
        "objectives": [_objective(manifest, ours)],
    }


def _objective(manifest: Manifest, ours: Objective) -> Json:
    if ours.count > 1:
        manifest.lose("an objective is met the first time, whatever its `count`", ours.id)
    return {
        "id": ours.id,
        "name": ours.name,
        "when": _clause(manifest, ours.when, ours.provided, ours.id),
        "hidden": ours.hidden or ours.reveal is not None,
        "reveal_when": ours.reveal and _clause(manifest, ours.reveal, ours.reveal_provided, ours.id),
        "narrative": present(offer=ours.offer, progress=ours.success),
    }


def _done(quest_id: str) -> str:
    return f"{quest_id}.completed"


def _journal(consequences: tuple[Consequence, ...]) -> str:
    return prose(*(each.journal for each in consequences if isinstance(each, story.Journal)))


def _clause(manifest: Manifest, cue: Cue, provided: Requirement | None, place: str) -> Json:
    if any(isinstance(leaf, story.Has) and leaf.consume for leaf, _ in story.leaves(provided)):
        manifest.lose("only a gate can consume an item", place)
    return {"pattern": _pattern(manifest, cue, place), "conditions": _conditions(manifest, provided, place)}


def _pattern(manifest: Manifest, cue: Cue, place: str) -> Json:
    subject, places = cue.subjects[0], manifest.places
    match cue.kind:
        case "entered" if subject in places.rooms:
            return _entering(manifest, places.rooms[subject][0])
        case "entered" if subject == story.TOWN:
            return {"pattern_type": "town_entered"}
        case "entered":
            return {"pattern_type": "dungeon_entered", "dungeon_id": subject}
        case "entered_level":
            return {"pattern_type": "level_entered", **manifest.level(Location(subject, int(cue.detail or 0), (0, 0)))}
        case "acquired":
            return {"pattern_type": "item_acquired", "item_id": manifest.item(subject)}
        case "defeated":
            return {"pattern_type": "monster_defeated", "template_id": manifest.monster(cue.subjects, place)}
        case "used":
            manifest.lose("a feature cannot be used, so entering the place where it stands does as well", place)
            return _entering(manifest, places.features[subject][0][0])
        case "flag":
            return {"pattern_type": "flag_set", "key": subject, "value": cue.detail}


def _entering(manifest: Manifest, location: Location) -> Json:
    return {"pattern_type": "area_entered", **manifest.level(location), "area_id": manifest.area_id(location)}


def _conditions(manifest: Manifest, ours: Requirement | None, place: str) -> list[Json]:
    """All of which must hold."""
    match ours:
        case None:
            return []
        case story.AllOf():
            return [test for part in ours.all for test in _conditions(manifest, part, place)]
        case story.AnyOf():
            manifest.lose("of `any` conditions, only the first is tested", place)
            return _conditions(manifest, next(iter(ours.any), None), place)
        case story.Has() if ours.has not in manifest.book.coins:
            if ours.count > 1:
                manifest.lose("items cannot be counted, so one is enough", place)
            return [{"condition_type": "has_item", "item_id": manifest.item(ours.has)}]
        case story.FlagIs():
            if ours.value is False:
                manifest.lose("a flag is not false until something sets it so", ours.flag)
            return [_flag_is(ours.flag, ours.value)]
        case story.Unless(unless=story.FlagIs(value=bool()) as flag):
            return _conditions(manifest, replace(flag, value=not flag.value), place)
        case story.UnderEffect():
            return [
                {"condition_type": "effect_active", "kind": ids.reverse(ids.CONDITIONS).get(ours.effect, ours.effect)}
            ]
        case story.QuestIs(state="completed"):
            return [_flag_is(_done(ours.quest), True)]
    manifest.lose(f"this is not tested: {manifest.english.requirement(ours)}", place)
    return []


def _flag_is(flag: str, value: story.FlagValue) -> Json:
    return {"condition_type": "flag_equals", "key": flag, "value": value}


def _commands(manifest: Manifest, consequences: tuple[Consequence, ...], place: str) -> list[Json]:
    return [
        {"command_type": kind, **fields} for each in consequences for kind, fields in _command(manifest, each, place)
    ]


def _command(manifest: Manifest, ours: Consequence, place: str) -> Iterator[tuple[str, Json]]:
    match ours:
        case story.Set():
            yield "set_flag", {"key": ours.set, "value": ours.to}
        case story.Give():
            gift = {"item_id": manifest.item(ours.give), "quantity": max(1, manifest.fixed(ours.count, place))}
            if ours.give in manifest.world.magic_items:
                manifest.lose(f"a magic item cannot be granted, so {manifest.book.name(ours.give)} is left out", place)
            else:
                yield "grant_item", _for(manifest, ours.who, place) | gift
        case story.Pay():
            yield (
                "grant_coins",
                _for(manifest, ours.who, place) | {"coins": {ours.pay: manifest.fixed(ours.count, place)}},
            )
        case story.Award():
            yield "award_xp", _for(manifest, ours.who, place) | {"amount": ours.xp}
        case story.Spawn():
            band = {
                "template_id": manifest.monster(ours.spawn.monsters, place),
                **manifest.count(ours.spawn.count, place),
            }
            yield "spawn_monsters", band | _distance(manifest, ours.distance, place)
        case story.Muster():
            party = {"party_kind": party_kind(manifest, ours.muster, place)}
            count = present(count_dice=ours.count and manifest.dice(ours.count, place))
            yield "spawn_npc_party", party | count | _distance(manifest, ours.distance, place)
        case story.WorkDoor():
            yield from (("set_door_state", each) for each in _door_states(manifest, ours))
        case story.MoveTo(move_to=story.TOWN):
            yield "place_party", {"location": {"kind": "town"}}
        case story.MoveTo():
            to = manifest.locate(ours.move_to)
            location = {"kind": "dungeon", **manifest.level(to), "position": manifest.cell(to), "facing": "north"}
            yield "place_party", {"location": location}
        case story.Delay():
            yield "advance_time", {"n": manifest.fixed(ours.delay.amount, place), "unit": ours.delay.unit}
        case story.Journal():
            pass  # it is the narrative's
        case _:
            assert_never(ours)


def party_kind(manifest: Manifest, party_id: str, place: str) -> str:
    if not party_id.endswith("_adventurers"):
        manifest.lose("a high-level NPC's party is one of expert adventurers", place)
    return "basic" if party_id == "basic_adventurers" else "expert"


def _for(manifest: Manifest, who: story.Recipient, place: str) -> Json:
    if who == "party":
        manifest.lose("what the party would share goes to its first member", place)
    return {"character_id": ids.reverse(ids.RECIPIENTS)["each" if who == "each" else "first"]}


def _distance(manifest: Manifest, feet: int | None, place: str) -> Json:
    if feet is None:
        manifest.lose(f"a distance cannot be rolled, so monsters appear {_USUAL_FEET} feet off", place)
    return {"distance_feet": _USUAL_FEET if feet is None else feet}


def _door_states(manifest: Manifest, ours: story.WorkDoor) -> Iterator[Json]:
    state = {name: bool(actions.index(ours.action)) for name, actions in DOOR_ACTIONS.items() if ours.action in actions}
    if "open" in state:
        state["wedged"] = state["open"]  # or it would swing shut
    for location, door in manifest.places.doors[ours.door]:
        for (x, _), far in hung(door, manifest.indoors[location.dungeon, location.level]):
            cell = dict(zip("xy", manifest.cell(replace(location, square=far)), strict=True))
            yield manifest.level(location) | cell | {"direction": "north" if x == far[0] else "west"} | state
