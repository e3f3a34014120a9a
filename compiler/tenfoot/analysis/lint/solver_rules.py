"""Rules that the solver answers."""

from collections.abc import Iterator
from math import prod

from tenfoot.analysis.lint.context import LintContext
from tenfoot.analysis.lint.rule import Violation, rule
from tenfoot.analysis.solver.explain import Reason
from tenfoot.analysis.solver.luck import odds
from tenfoot.analysis.solver.solution import Solution
from tenfoot.analysis.solver.steps import Step
from tenfoot.language.intended_party import intended_party
from tenfoot.prose import joined
from tenfoot.syntax.findings import NO_SPAN, Note, Span
from tenfoot_engine.model.dungeon import Door, Feature, Link, Room
from tenfoot_engine.model.monsters import MonsterGroupSpec
from tenfoot_engine.model.people import Lore, Person, Topic
from tenfoot_engine.model.story import Quest, SpawnMonsters, Trigger
from tenfoot_engine.model.traps import Trap
from tenfoot_engine.story.scripts import Script

_MAX_STEPS = 8  # of a way in; `solve` shows them all
_FIX_THE_CHAIN = "fix any one link of this chain"


def notes(context: LintContext, reasons: list[Reason]) -> list[Note]:
    spans = [context.span(each.record, each.field) for each in reasons]
    return [Note(each.text, None if span is NO_SPAN else span) for each, span in zip(reasons, spans, strict=True)]


def span_of(context: LintContext, step: Step) -> Span:
    """Where the step's door, link or lever is defined. For a plain door, that is the map."""
    subject, square = step.subject, step.to or step.square
    places: list[object] = [subject.gate] if isinstance(subject, Door) else []
    if isinstance(subject, Door | Link | Feature | Trap | Room | Topic | Person | Lore):
        places.append(subject)
    if square and square.room:
        places.append(square.room.definition)
    spans = (context.span(each) for each in (*places, *context.records(Quest), *context.records(Room)))
    return next((span for span in spans if span is not NO_SPAN), context.file_start)


@rule("error")
def unwinnable(context: LintContext) -> Iterator[Violation]:
    """No play completes a winning quest, however the dice fall.

    The notes follow what is needed back to its root. Fix any one link of that chain.

    Bad:
        map: |
          @.1.A.2.
        items: {key: {name: Brass key}}
        doors: {grate: {at: A, requires: {has: key}}}
        features: {chest: {at: vault, treasure: key}}
        quests: {theft: {objectives: {enter: {when: {entered: vault}}}, wins: true}}
    Good:
        map: |
          @.1.A.2.
        items: {key: {name: Brass key}}
        doors: {grate: {at: A, requires: {has: key}}}
        features: {chest: {at: hall, treasure: key}}
        quests: {theft: {objectives: {enter: {when: {entered: vault}}}, wins: true}}
    """
    if (solution := context.solution) is None or solution.winnable is not False:
        return
    for quest in solution.goals:
        reasons = notes(context, solution.blocked(quest))
        yield context.span(quest), f"no play {_winning(quest)}", _FIX_THE_CHAIN, *reasons


def _winning(goal: Script) -> str:
    if isinstance(goal, Quest):
        return f"completes “{goal.name}”"
    return f"reaches “{goal.name}”" if goal.origin == "ending" else f"wins by `{goal.id.partition('/')[0]}`"


@rule("warning")
def soft_lock(context: LintContext) -> Iterator[Violation]:
    """The adventure can be won, but some choice makes winning impossible.

    It is reported at the fatal step, with the shortest way there. With no winning quest, it is a step after which
    there is no way home. If the trap is meant, allow it on that line.

    Bad:
        map: |
          @.1.C#.2.
        links: {chute: {at: C, kind: chute, to: vault}}
    Good:
        map: |
          @.1.C#.2.R
        links:
          chute: {at: C, kind: chute, to: vault}
          rope: {at: R, kind: ladder, to: hall}
    """
    if (solution := context.solution) is None:
        return
    loss = "the adventure cannot be won" if solution.goals else "there is no way home"
    for lock in solution.soft_locks:
        way = solution.names.walkthrough(lock.way_in, outcomes=False)[:-1]
        reasoning = _way_in(way) + notes(context, lock.reasons)
        message = f"if the party should {solution.names.action(lock.fatal)}, {loss}"
        remedy = "add a way back or another way on, or bar this step until it is safe"
        yield span_of(context, lock.fatal.step), message, remedy, *reasoning


def _way_in(sentences: list[str]) -> list[Note]:
    """The last few steps, run together into one note."""
    steps = [each[0].lower() + each[1:].removesuffix(".") for each in sentences]
    if len(steps) > _MAX_STEPS:
        steps = ["…", *steps[-(_MAX_STEPS - 1) :]]
    return [Note(f"the way in: {'; '.join(steps)}")] if steps else []


@rule("warning")
def unreachable_room(context: LintContext) -> Iterator[Violation]:
    """No play enters the room, even one that goes on past victory.

    Bad:
        map: |
          @.1.#.2.
    Good:
        map: |
          @.1.+.2.
    """
    for room, reasons in context.solution.unreachable if context.solution else ():
        walled_in = all(each.record is room for each in reasons)
        remedy = "give it a door, a link or a `move_to`" if walled_in else _FIX_THE_CHAIN
        yield context.span(room), f"no play enters `{room.id}`", remedy, *notes(context, reasons)


def lucky_steps(solution: Solution) -> list[tuple[str, float, Step]]:
    """What the party must do by luck, with the odds."""
    found = [(solution.names.step(step), odds(solution.context, step), step) for step in solution.luck]
    rolls = solution.gamble.rolls if solution.winnable and solution.gamble else []
    return found + [(solution.names.action(result), chance, result.step) for result, chance in rolls]


def overall_odds(solution: Solution) -> float:
    rolls = solution.gamble.odds if solution.winnable and solution.gamble else 1
    return rolls * prod(odds(solution.context, step) for step in solution.luck)


@rule("warning")
def luck_gate(context: LintContext) -> Iterator[Violation]:
    """Every winning route needs a secret door found, a lock picked, a rumour, or a roll that cannot be tried again.

    Each character has one try at each, so a party can fail for good. The odds are for the adventure's own party, if
    every member tries at the right square. Stuck doors and fights do not count.

    Bad:
        map: |
          @.1.$.2.
        quests: {theft: {objectives: {enter: {when: {entered: vault}}}, wins: true}}
    Good:
        map: |
          @.1.S.2.
        doors: {panel: {at: S, secret: true}}
        features: {sconce: {at: hall}}
        triggers: {click: {when: {used: sconce}, do: [{reveal: panel}]}}
        quests: {theft: {objectives: {enter: {when: {entered: vault}}}, wins: true}}
    """
    if (solution := context.solution) and (steps := lucky_steps(solution)):
        size, level = intended_party(context.module)
        message = f"every way to win needs luck: a party of {size}@{level} has a chance of {overall_odds(solution):.0%}"
        reasons = [Note(f"it must {text}: {chance:.0%}", span_of(context, step)) for text, chance, step in steps]
        if solution.luck:
            yield (
                span_of(context, solution.luck[0]),
                message,
                "let someone tell it too"
                if solution.luck[0].verb == "hear"
                else "add a key, a lever that reveals the door, or another way round",
                *reasons,
            )
        elif solution.gamble:
            spans = [context.span(roll.subject) for roll in solution.gamble.rolls[0][0].attempt.rolls]
            span = next((each for each in spans if each is not NO_SPAN), span_of(context, steps[0][2]))
            yield span, message, "let the roll be tried again, or add another way", *reasons


@rule("warning")
def unbeatable(context: LintContext) -> Iterator[Violation]:
    """Every winning route meets a monster that no weapon to be bought or found by then can harm.

    Spells do not count, and nor does what a treasure type might roll.

    Bad:
        rooms:
          hall: {at: 1}
          vault: {at: 2, monsters: 1 gargoyle}
        quests: {hunt: {objectives: {slay: {when: {defeated: gargoyle}}}, wins: true}}
    Good:
        rooms:
          hall: {at: 1, treasure: sword +1}
          vault: {at: 2, monsters: 1 gargoyle}
        quests: {hunt: {objectives: {slay: {when: {defeated: gargoyle}}}, wins: true}}
    """
    if (solution := context.solution) and (kinds := solution.unbeatable):
        bands = [band for room in context.records(Room) if room.residents for band in room.residents.bands]
        bands += [each.spawn for each in context.records(SpawnMonsters)] + context.records(MonsterGroupSpec)
        places = [context.span(band) for kind in kinds for band in bands if kind in band.monsters]
        names = joined([solution.names.monster(kind) for kind in kinds], "or")
        message = f"every way to win meets {names}, which no weapon to be had by then can harm"
        remedy = "place a weapon that can harm it earlier, or add a way round"
        yield next((span for span in places if span is not NO_SPAN), context.file_start), message, remedy


def _never_happen(context: LintContext) -> Iterator[tuple[Trigger | Quest, list[Note]]]:
    """Leaves out what follows from a fault that another finding reports."""
    for script, reasons in context.solution.never_happen if context.solution else ():
        if not any(each.reported for each in reasons):
            yield script, notes(context, reasons)


@rule("warning")
def quest_never_ends(context: LintContext) -> Iterator[Violation]:
    """No play completes this side quest.

    Bad:
        rooms:
          hall: {at: 1}
          vault: {at: 2, monsters: 2 orcs}
        quests: {hunt: {objectives: {slay: {when: {defeated: orc}, count: 3}}}}
    Good:
        rooms:
          hall: {at: 1}
          vault: {at: 2, monsters: 3 orcs}
        quests: {hunt: {objectives: {slay: {when: {defeated: orc}, count: 3}}}}
    """
    for script, reasons in _never_happen(context):
        if isinstance(script, Quest):
            yield context.span(script), f"no play completes “{script.name}”", _FIX_THE_CHAIN, *reasons


@rule("warning")
def trigger_never_fires(context: LintContext) -> Iterator[Violation]:
    """No play makes this trigger fire.

    Its event never comes, or never while its `if` holds.

    Bad:
        features: {gong: {at: vault}}
        triggers:
          rung: {when: {used: gong}, if: {flag: rung}, do: [{set: rung}]}
    Good:
        features: {gong: {at: vault}}
        triggers:
          rung: {when: {used: gong}, if: {not: {flag: rung}}, do: [{set: rung}]}
    """
    for script, reasons in _never_happen(context):
        if isinstance(script, Trigger) and script.origin == "trigger":
            yield context.span(script), f"`{script.id}` never fires", _FIX_THE_CHAIN, *reasons


@rule("warning")
def unreachable_topic(context: LintContext) -> Iterator[Violation]:
    """No play gets an answer on this topic.

    Its `if` never holds, or the one who has it never talks.

    Bad:
        people:
          hermit: {at: hall, stance: attacks, topics: {door: {says: It sticks.}}}
    Good:
        people:
          hermit: {at: hall, stance: friendly, topics: {door: {says: It sticks.}}}
    """
    for script, reasons in _never_happen(context):
        if isinstance(script, Trigger) and script.origin == "topic":
            person, topic = script.when.subjects[0].split("/", 1)
            yield context.span(script), f"nobody can ask `{person}` about `{topic}`", _FIX_THE_CHAIN, *reasons


@rule("warning")
def unreachable_deed(context: LintContext) -> Iterator[Violation]:
    """No play does this deed.

    Bad:
        deeds: {bold: {when: {entered: hall}, if: {in: vault}}}
    Good:
        deeds: {bold: {when: {entered: vault}}}
    """
    for script, reasons in _never_happen(context):
        if isinstance(script, Trigger) and script.origin == "deed":
            yield context.span(script), f"no play does the deed “{script.name}”", _FIX_THE_CHAIN, *reasons


@rule("warning")
def unreachable_ending(context: LintContext) -> Iterator[Violation]:
    """No play reaches this ending.

    Nothing may name it, its event may never come, or the game may always be over by then.

    Bad:
        endings:
          rich: {when: {entered: vault}, outcome: victory}
          cursed: {outcome: defeat}

    Good:
        endings:
          rich: {when: {entered: vault}, outcome: victory}
          cursed: {when: {after: 2 days}, outcome: defeat}
    """
    if (solution := context.solution) is None:
        return
    for ending in context.module.endings:
        named = ("ending", ending.id) in solution.context.writers
        reported = named and ending.outcome == "victory" and solution.winnable is False
        if solution.endings[ending.id] is False and not reported:
            remedy = _FIX_THE_CHAIN if named else f"give it a `when`, or add `end: {ending.id}` to a trigger"
            yield (
                context.span(ending),
                f"no play reaches “{ending.name}”",
                remedy,
                *notes(context, solution.why_not(ending.id)),
            )


@rule("warning")
def unreachable_branch(context: LintContext) -> Iterator[Violation]:
    """An `if` is reached, and no play takes one of its branches.

    Bad:
        triggers:
          echo: {when: {entered: hall}, do: [{if: {in: vault}, then: [{journal: It echoes.}]}]}

    Good:
        triggers:
          echo: {when: {every: 1 turn}, do: [{if: {in: vault}, then: [{journal: It echoes.}]}]}
    """
    for branch, held in context.solution.branches_never_taken if context.solution else ():
        often, arm = ("never", "then") if held else ("always", "else")
        message = f"this {often} holds when it is tested, so no play reaches its `{arm}`"
        yield context.span(branch), message, "change the condition, or remove that branch"


@rule("warning")
def unsolved(context: LintContext) -> Iterator[Violation]:
    """The solver leaves a question open.

    Either it reached its limit, or the only wins depend on running from a fight. Each thing that can be used up or
    undone may double its work, and a faction's standing costs most. `tenfoot solve --limit` searches further.

    Bad:
        rooms: {hall: {at: 1}, vault: {at: 2, monsters: 1 ogre, stance: attacks}}
        triggers: {curse: {when: {defeated: ogre}, do: [{set: cursed}]}}
        quests:
          spy:
            stages:
              - objectives: {look: {when: {entered: vault}}}
              - objectives: {report: {when: {entered: town}, if: {not: {flag: cursed}}}}
            wins: true
    Good:
        rooms: {hall: {at: 1}, vault: {at: 2, monsters: 1 ogre, stance: attacks}}
        quests:
          spy:
            stages:
              - objectives: {look: {when: {entered: vault}}}
              - objectives: {report: {when: {entered: town}}}
            wins: true
    """
    if (solution := context.solution) and (unknown := solution.unknown()):
        questions, cause = unknown
        remedy = "`tenfoot solve --limit` searches further" if solution.unanswered else "`tenfoot simulate` tries it"
        yield context.file_start, f"the solver cannot tell {questions}", f"{cause}; {remedy}"
