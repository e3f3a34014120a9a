"""Rules about flags, triggers and quests."""

from collections.abc import Iterator
from functools import cache, partial
from math import inf

from tenfoot.analysis.lint.context import LintContext
from tenfoot.analysis.lint.cycles import trigger_cycles
from tenfoot.analysis.lint.rule import Violation, rule
from tenfoot.analysis.solver.describe import as_written
from tenfoot.language.intended_party import MAX_PARTY_SIZE
from tenfoot.syntax.findings import Span
from tenfoot.syntax.names import closest, respell_remedy
from tenfoot_engine.model.builtin_flags import is_builtin
from tenfoot_engine.model.dungeon import Door, Feature, Riddle, Room
from tenfoot_engine.model.story import (
    TOWN,
    AddToFlag,
    ApplyEffect,
    ChangeDoor,
    Consequence,
    EventPattern,
    Flag,
    FlagIs,
    FlagValue,
    FlagWithin,
    IfBranch,
    MoveTo,
    Quest,
    RolledBranch,
    SetFlag,
    SpawnMonsters,
    SpawnNpcParty,
    flatten,
)
from tenfoot_engine.story.conditions import as_number, same_value
from tenfoot_engine.story.consequences import consequence_writes
from tenfoot_engine.story.scripts import Script, consequences_of

_MAX_COMPARED = 200  # flags, when looking for a misspelling


def _flag_tests(context: LintContext) -> list[tuple[str, FlagValue | None, Span]]:
    """Of the author's own flags."""
    return [each for each in flag_tests(context) if not is_builtin(each[0])]


def flag_tests(context: LintContext) -> Iterator[tuple[str, FlagValue | None, Span]]:
    yield from ((test.flag, test.value, context.span(test)) for test in context.records(FlagIs))
    yield from ((test.counter, None, context.span(test)) for test in context.records(FlagWithin))
    yield from (
        (pattern.subjects[0], pattern.detail, context.span(pattern))
        for pattern in context.records(EventPattern)
        if pattern.kind == "flag"
    )


def _flag_writes(context: LintContext) -> dict[str, list[tuple[object, Span]]]:
    """The values that each flag is given, and where."""
    writes: dict[str, list[tuple[object, Span]]] = {}
    for each in (each for script in context.module.scripts for each in consequences_of(script)):
        for (kind, flag), value in consequence_writes(each):
            if kind == "flag" and not is_builtin(flag):
                writes.setdefault(flag, []).append((value, context.span(each)))
    for declared in context.module.flags:
        if declared.start is not None and not is_builtin(declared.id):
            writes.setdefault(declared.id, []).append((declared.start, context.span(declared)))
    return writes


def _format_value(value: object) -> str:
    return f"`{as_written(value)}`"


def _misspellings(context: LintContext) -> dict[str, str]:
    """Map each flag that is tested but never set to the closest flag that is set but never tested."""
    tested, given = {flag for flag, _, _ in _flag_tests(context)}, set(_flag_writes(context))
    spare, wanted = sorted(given - tested)[:_MAX_COMPARED], sorted(tested - given)[:_MAX_COMPARED]
    return {flag: meant for flag in wanted if (meant := closest(flag, spare))}


@rule("warning")
def flag_never_set(context: LintContext) -> Iterator[Violation]:
    """A flag is tested for a value that nothing gives it.

    A flag is false until it is set, and `set` makes it true unless `to` says otherwise. `yes` and `on` are only words.

    Bad:
        triggers:
          alarm: {when: {entered: vault}, if: {flag: noisy}, do: [{spawn: 2 orcs}]}
    Good:
        triggers:
          clatter: {when: {entered: hall}, do: [{set: noisy}]}
          alarm: {when: {entered: vault}, if: {flag: noisy}, do: [{spawn: 2 orcs}]}
    """
    given, misspelt = _flag_writes(context), _misspellings(context)
    initially_true = {context.span(test) for test in context.records(FlagIs) if test.value in (False, 0)}
    for flag, value, span in _flag_tests(context):
        values = [each for each, _ in given.get(flag, ())]
        if (
            span in initially_true
            or any(
                value is None or (type(value) is int if each is None else same_value(value, each)) for each in values
            )
            or context.errors_may_hide(flag)
        ):
            continue
        if values and value is not None:
            others = " or ".join(dict.fromkeys(map(_format_value, values)))
            remedy = (
                "it is counted with `add`, so test it with `at_least`"
                if None in values
                else f"it is only set to {others}"
            )
            yield span, f"nothing sets `{flag}` to {_format_value(value)}", remedy
        else:
            remedy = f"add `set: {flag}` to a trigger"
            if flag in misspelt:
                _, setter = given[misspelt[flag]][0]
                words = f"did you mean `{misspelt[flag]}`, which {setter.describe_relative_to(span)} sets?"
                remedy = respell_remedy(words, flag, misspelt[flag], safe=False)
            yield span, f"nothing sets `{flag}`", remedy


@rule("warning")
def unused_flag(context: LintContext) -> Iterator[Violation]:
    """A flag is set, and nothing tests it or waits for it.

    The gate or trigger that it was meant for may be missing.

    Bad:
        triggers:
          clatter: {when: {entered: hall}, do: [{set: noisy}]}
    Good:
        triggers:
          clatter: {when: {entered: hall}, do: [{set: noisy}]}
          alarm: {when: {flag: noisy}, do: [{spawn: 2 orcs}]}
    """
    settled = {flag for flag, _, _ in _flag_tests(context)} | set(_misspellings(context).values())
    for flag, writes in _flag_writes(context).items():
        if flag not in settled and not context.errors_may_hide(flag):
            yield writes[0][1], f"nothing heeds `{flag}`", f"test it with `{{flag: {flag}}}`, or remove it"


def _times_run(context: LintContext, script: Script) -> float:
    """The most, by what its event and its feature's limit allow."""
    if isinstance(script, Quest) or not script.repeat:
        return 1
    features = [
        each for each in context.records(Feature) if script.when.kind == "used" and each.id in script.when.subjects
    ]
    limits = [each.limit for each in features]
    counts = [inf if each is None or each.per else each.times * (MAX_PARTY_SIZE if each.each else 1) for each in limits]
    return sum(counts) if counts else inf


def _highest_count(context: LintContext, flag: str) -> float:
    declared = next((each for each in context.module.flags if each.id == flag), Flag(flag))
    highest, added = as_number(declared.start), 0.0
    for script in context.module.scripts:
        does = consequences_of(script)
        by_member = any(isinstance(each, ApplyEffect | RolledBranch) for each in does)  # it may run for each of them
        for each in does:
            if isinstance(each, SetFlag) and each.set == flag:
                highest = max(highest, as_number(each.to))
            elif isinstance(each, AddToFlag) and each.add == flag and each.by > 0:
                added += each.by * _times_run(context, script) * (MAX_PARTY_SIZE if by_member else 1)
    return highest + added if declared.most is None else max(highest, min(highest + added, declared.most))


@rule("warning")
def counter_falls_short(context: LintContext) -> Iterator[Violation]:
    """A flag is tested for a count that it can never reach.

    All that adds to it is too little, or its `max` is too low.

    Bad:
        features: {lever: {at: hall, limit: once, does: [{add: pulled}]}}
        triggers:
          prize: {when: {flag: pulled, at_least: 2}, do: [{xp: 100}]}

    Good:
        features: {lever: {at: hall, limit: twice, does: [{add: pulled}]}}
        triggers:
          prize: {when: {flag: pulled, at_least: 2}, do: [{xp: 100}]}
    """
    tests: list[tuple[str, int | None, object]] = [
        (each.counter, each.at_least, each) for each in context.records(FlagWithin)
    ]
    tests += [(each.subjects[0], each.at_least, each) for each in context.records(EventPattern) if each.kind == "flag"]
    given, highest = _flag_writes(context), cache(partial(_highest_count, context))
    for flag, least, test in tests if context.error_free else ():
        if least is not None and flag in given and highest(flag) < least:
            message = f"`{flag}` never reaches {least}: it can be {highest(flag):.0f} at most"
            yield context.span(test), message, "lower this, or add to the flag somewhere else"


@rule("warning")
def riddle_without_answer(context: LintContext) -> Iterator[Violation]:
    """A riddle has no answer, so players can only guess.

    Bad:
        features:
          sphinx: {at: hall, riddle: {asks: "What has a bed, and never sleeps?"}, does: [{xp: 100}]}

    Good:
        features:
          sphinx: {at: hall, riddle: {asks: "What has a bed, and never sleeps?", answers: river}, does: [{xp: 100}]}
    """
    for riddle in context.records(Riddle):
        if not (riddle.answers or context.errors_may_hide("answers")):
            yield context.span(riddle), "this riddle has no answer", "add `answers:` to it"


@rule("warning")
def trigger_cycle(context: LintContext) -> Iterator[Violation]:
    """Repeating triggers set each other off.

    Play stops such a cascade four deep, so the triggers fire more often than was meant and then break off.

    Bad:
        triggers:
          start: {when: {entered: hall}, do: [{set: ping}]}
          echo: {when: {flag: ping}, do: [{set: ping}], repeat: true}
    Good:
        triggers:
          start: {when: {entered: hall}, do: [{set: ping}]}
          echo: {when: {flag: ping}, do: [{journal: An echo answers.}], repeat: true}
    """
    for ring in trigger_cycles(context.module.triggers):
        if not context.errors_may_hide("if"):
            chain = " → ".join(trigger.id for trigger in (*ring, ring[0]))
            alone = len(ring) == 1
            message = f"`{ring[0].id}` sets itself off" if alone else f"these triggers set each other off: {chain}"
            yield context.span(ring[0]), message, "remove `repeat` from one, or add an `if` that it makes false"


def _spawns(context: LintContext) -> Iterator[tuple[object, Consequence]]:
    """Each spawn, with the party's location at that time if it is known."""

    def place(pattern: EventPattern) -> object:
        return pattern.subjects[0] if pattern.kind == "entered" else None

    scripts = [(place(trigger.when), trigger.do) for trigger in context.module.triggers]
    for quest in context.module.quests:
        for stage in quest.stages:
            needed = {place(each.when) for each in stage.objectives if not each.optional}
            rewards = stage.rewards + (quest.rewards if stage is quest.stages[-1] else ())
            scripts.append((needed.pop() if len(needed) == 1 else None, rewards))
    while scripts:
        where, consequences = scripts.pop(0)
        for each in consequences:
            if isinstance(each, MoveTo):
                where = each.move_to
            elif isinstance(each, SpawnMonsters | SpawnNpcParty):
                yield where, each
            elif isinstance(each, IfBranch | RolledBranch):
                arms = (each.then, each.otherwise) if isinstance(each, IfBranch) else (each.passed, each.failed)
                scripts += [(where, arm) for arm in arms]
                if any(isinstance(inner, MoveTo) for inner in flatten([each])):
                    where = None


@rule("warning")
def spawn_in_occupied_room(context: LintContext) -> Iterator[Violation]:
    """Monsters are spawned as the party enters a room that has its own.

    They do not join the first encounter, but start another as soon as it ends.

    Bad:
        rooms:
          hall: {at: 1}
          vault: {at: 2, monsters: 1 ogre}
        triggers:
          ambush: {when: {entered: vault}, do: [{spawn: 2 orcs}]}
    Good:
        rooms:
          hall: {at: 1}
          vault: {at: 2, monsters: [1 ogre, 2 orcs]}
    """
    occupied = {room.id for room in context.records(Room) if room.residents}
    for where, spawn in _spawns(context):
        if where in occupied:
            remedy = "to have them fight together, list these in the room's `monsters`"
            yield context.span(spawn), f"`{where}` has monsters already, and these must wait for them", remedy


@rule("warning")
def spawn_in_town(context: LintContext) -> Iterator[Violation]:
    """Monsters are spawned while the party is in town, where nothing can be fought.

    To stage a fight in town, draw it as a dungeon and send the party there first.

    Bad:
        triggers:
          ambush: {when: {entered: town}, do: [{spawn: 2 bandits}]}
    Good:
        triggers:
          ambush: {when: {entered: town}, do: [{move_to: hall}, {spawn: 2 bandits}]}
    """
    for where, spawn in _spawns(context):
        if where == TOWN and not context.errors_may_hide("move_to"):
            yield context.span(spawn), "the party is in town, so these never appear", "put a `move_to` before this"


@rule("warning")
def idle_door_action(context: LintContext) -> Iterator[Violation]:
    """A door is unlocked that has no lock, or revealed that is not secret.

    `unlock` does nothing to a gate. Use `open`, or set the flag that the gate requires.

    Bad:
        map: |
          @.1.A.2.
        doors: {grate: {at: A, stuck: true}}
        triggers:
          click: {when: {entered: hall}, do: [{unlock: grate}]}
    Good:
        map: |
          @.1.A.2.
        doors: {grate: {at: A, stuck: true}}
        triggers:
          click: {when: {entered: hall}, do: [{open: grate}]}
    """
    if not context.error_free:
        return
    doors, changes = {door.id: door for door in context.records(Door)}, context.records(ChangeDoor)
    done = {(change.door, change.action) for change in changes}
    for change in changes:
        door = doors[change.door]
        if change.action == "unlock" and not (door.locked or (door.id, "lock") in done):
            yield context.span(change), f"`{door.id}` has no lock", "use `open`, or give it `locked: true`"
        elif change.action in ("reveal", "hide") and not door.secret:
            yield context.span(change), f"`{door.id}` is not secret", "give it `secret: true`"
