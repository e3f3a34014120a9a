"""What `solve` says of an adventure."""

import re
from dataclasses import asdict, field

from tenfoot.analysis.lint.context import LintContext
from tenfoot.analysis.lint.solver_rules import lucky_steps, notes, overall_odds
from tenfoot.analysis.solver.solution import Solution
from tenfoot.language.intended_party import intended_party
from tenfoot.prose import counted, joined, sentences
from tenfoot.syntax.findings import Note
from tenfoot.syntax.findings_text import note_as_json
from tenfoot.syntax.safe_text import printable
from tenfoot_engine.model.record import record


@record
class Fault:
    """Something that cannot happen, and why."""

    subject: str
    because: list[Note]
    way_in: list[str] = field(default_factory=list)


@record
class EndingVerdict:
    id: str
    name: str
    outcome: str
    reachable: bool | None


@record
class DeadlineVerdict:
    when: str
    spare: str
    spare_rounds: int


@record
class TimeVerdict:
    """Of the walkthrough."""

    takes: str
    rounds: int
    quickest: bool
    deadlines: list[DeadlineVerdict]


@record
class Verdict:
    name: str
    has_goal: bool  # without one, the party need only get home
    winnable: bool | None
    soft_lock: bool | None
    walkthrough: list[str]
    blocked: list[Fault]
    soft_locks: list[Fault]
    unreachable: list[Fault]
    never_happen: list[Fault]
    party: str
    luck: list[tuple[str, float]]
    odds: float  # of getting all the luck that it needs
    endings: list[EndingVerdict]
    topics: dict[str, bool | None]  # whether each can be reached, by `person/topic`
    deeds: dict[str, bool | None]
    time: TimeVerdict | None
    unbeatable: list[str]
    assumptions: list[str]
    unknown: str | None  # what the search left open, and why
    hit_limit: bool


def verdict(context: LintContext, solution: Solution) -> Verdict:
    names, (size, level) = solution.names, intended_party(context.module)
    stuck = solution.goals if solution.winnable is False else []
    timing = solution.timing
    return Verdict(
        name=context.module.name,
        has_goal=bool(solution.goals),
        winnable=solution.winnable,
        soft_lock=solution.soft_lock,
        walkthrough=names.walkthrough(solution.walkthrough),
        blocked=[Fault(quest.id, notes(context, solution.blocked(quest))) for quest in stuck],
        soft_locks=[
            Fault(names.action(lock.fatal), notes(context, lock.reasons), names.walkthrough(lock.way_in))
            for lock in solution.soft_locks
        ],
        unreachable=[Fault(room.id, notes(context, reasons)) for room, reasons in solution.unreachable],
        never_happen=[
            Fault(re.sub("/(?:topic|deed)$", "", script.id), notes(context, reasons))
            for script, reasons in solution.never_happen
        ],
        party=f"{size}@{level}",
        luck=[(text, chance) for text, chance, _ in lucky_steps(solution)],
        odds=overall_odds(solution),
        endings=[
            EndingVerdict(each.id, each.name, each.outcome, solution.endings[each.id])
            for each in context.module.endings
        ],
        topics=solution.can_happen("topic"),
        deeds=solution.can_happen("deed"),
        time=TimeVerdict(
            names.time(timing.rounds),
            timing.rounds,
            timing.quickest,
            [DeadlineVerdict(names.event(each.timer), names.time(each.spare), each.spare) for each in timing.deadlines],
        )
        if timing
        else None,
        unbeatable=list(map(names.monster, solution.unbeatable)),
        assumptions=solution.assumptions,
        unknown=_unknown(solution),  # last, since any of the questions above may reach the limit
        hit_limit=bool(solution.unanswered),
    )


def _unknown(solution: Solution) -> str | None:
    if (unknown := solution.unknown()) is None:
        return None
    questions, cause = unknown
    who = f"{solution.limit:,} steps did not" if solution.unanswered else "The solver cannot"
    return f"{who} tell {questions}. {sentences(cause)}"


def as_json(found: Verdict) -> dict[str, object]:
    def faults(key: str, each_of: list[Fault]) -> list[dict[str, object]]:
        return [
            {key: each.subject, "because": list(map(note_as_json, each.because))}
            | ({"way_in": each.way_in} if each.way_in else {})
            for each in each_of
        ]

    return {
        "winnable": found.winnable,
        "soft_lock": found.soft_lock,
        "walkthrough": found.walkthrough,
        "blocked": faults("quest", found.blocked),
        "soft_locks": faults("step", found.soft_locks),
        "unreachable": faults("room", found.unreachable),
        "never_happen": faults("id", found.never_happen),
        "party": found.party,
        "luck": [{"step": step, "odds": round(chance, 4)} for step, chance in found.luck],
        "odds": round(found.odds, 4),
        "endings": list(map(asdict, found.endings)),
        "topics": found.topics,
        "deeds": found.deeds,
        "time": asdict(found.time) if found.time else None,
        "unbeatable": found.unbeatable,
        "assumptions": found.assumptions,
        "unknown": found.unknown,
    }


def as_text(found: Verdict) -> str:
    parts = [[f"{found.name} {_headline(found)}."], _numbered(found.walkthrough)]
    parts += [[f"No play completes `{each.subject.partition('/')[0]}`:", *_chain(each)] for each in found.blocked]
    for each in found.soft_locks:
        parts.append(
            ["It is lost for good if the party does this:", *_numbered(each.way_in), "After that:", *_chain(each)]
        )
    if time := found.time:
        takes = f"{'The quickest play takes' if time.quickest else 'That play takes'} {time.takes}."
        parts.append([takes, *(f"  - It has {each.spare} to spare before {each.when}." for each in time.deadlines)])
    if found.endings:
        reach = {True: "can be reached", False: "cannot be reached", None: "may or may not be reachable"}
        parts.append(
            ["Endings:", *(f"  - {each.name} ({each.outcome}) {reach[each.reachable]}." for each in found.endings)]
        )
    counts = {"topic": found.topics, "deed": found.deeds}
    if reached := [
        f"{sum(map(bool, each.values())):,} of {counted(len(each), noun)}" for noun, each in counts.items() if each
    ]:
        parts.append([f"Some play reaches {joined(reached)}."])
    if found.luck:
        parts.append(
            [f"It needs luck. A party of {found.party} must:", *(f"  - {step}: {p:.0%}" for step, p in found.luck)]
        )
    if found.unbeatable:
        parts.append([f"No weapon to be had in time can harm {joined(found.unbeatable, 'or')}, which bars the way."])
    parts += [
        [f"No play enters `{each.subject}`{':' if each.because else '.'}", *_chain(each)] for each in found.unreachable
    ]
    parts += [[f"`{each.subject}` never comes about:", *_chain(each)] for each in found.never_happen]
    if found.assumptions:
        parts.append(["This assumes:", *(f"  - {each}" for each in found.assumptions)])
    if found.unknown:
        parts.append([found.unknown + (" Raise --limit to search further." if found.hit_limit else "")])
    return "\n\n".join("\n".join(map(printable, lines)) for lines in parts if lines)


def _headline(found: Verdict) -> str:
    if not found.has_goal:
        home = {True: "can be stranded", False: "can always get home", None: "may or may not always get home"}
        return f"has no winning quest. The party {home[found.soft_lock]}"
    if not found.winnable:
        return "cannot be won" if found.winnable is False else "may or may not be winnable"
    risk = {True: ", and can be lost for good", False: ", whatever the party chooses on the way", None: ""}
    return f"can be won{risk[found.soft_lock]}"


def _numbered(steps: list[str]) -> list[str]:
    digits = len(str(len(steps)))
    return [f"  {number:>{digits}}. {step}" for number, step in enumerate(steps, 1)]


def _chain(fault: Fault) -> list[str]:
    places = [f" ({each.span.source.name}:{each.span.line})" if each.span else "" for each in fault.because]
    return [f"  - {each.message}{place}" for each, place in zip(fault.because, places, strict=True)]
