"""The assumptions that a verdict leans on, in words."""

from collections.abc import Iterator

from tenfoot.analysis.solver.describe import Describer
from tenfoot.analysis.solver.facts import MONEY, MONEY_GAINED
from tenfoot.analysis.solver.journey_times import has_miles, usual_pace
from tenfoot.analysis.solver.problem import Problem
from tenfoot.analysis.solver.search_state import StepResult
from tenfoot.analysis.solver.supplies import TOLL_ALLOWANCE
from tenfoot.prose import joined
from tenfoot_engine.model.story import ApplyEffect, HasMember, JoinParty, Wearing
from tenfoot_engine.model.treasure import MagicLot, TypeLot, UnguardedLot
from tenfoot_engine.story.scripts import consequences_of


def of_win(problem: Problem, walkthrough: list[StepResult], names: Describer) -> Iterator[str]:
    context = problem.context
    keyed = any(room.residents for room in context.rooms.values())
    if keyed or context.module.wandering_monsters() or ("encounter", "") in context.writers:
        yield "The party wins every fight."
    if any(each.attempt.tolls or each.step.verb == "buy" for each in walkthrough):
        yield _purse(problem, names)
    if any(MONEY_GAINED in each.attempt.changes for each in walkthrough):
        yield "Treasure is worth its highest roll, and all of it can be carried, sold and spent."
    if any(kind == "treasure" for kind, _ in context.writers):
        yield "The party reaches any treasure that it needs before that is plundered."
    for result in walkthrough:
        yield from _of_step(result, names)


def _of_step(result: StepResult, names: Describer) -> Iterator[str]:
    step = result.step
    if step.verb == "hear":
        yield from ["The party hears the rumours that it needs."] * step.by_chance
    elif step.verb == "hire":
        yield "A retainer accepts the offer and stays loyal, and the first fee is all that is paid."
    elif step.verb in ("talk", "ask"):
        yield "Those whose reaction is rolled are willing to talk."
    elif step.luck:
        yield "The party finds the secret doors and picks the locks that it needs."
    elif step.verb in ("hunt", "earn"):
        yield "The wandering monsters that the party needs turn up."
    elif step.verb == "answer":
        yield "The party answers the riddles that it needs to."
    elif step.verb == "lure":
        yield "Monsters that leave their room come to the party when it needs them to."
    elif step.verb == "provoke":
        yield "A monster or a condition has its effect when the party needs it to."
    elif step.verb == "cast":
        yield "The party has the spells that it needs ready."
    elif step.verb == "weigh":
        yield "The party has enough to put down, where weight is needed."
    elif step.verb in ("bring", "wear") and isinstance(step.subject, HasMember | Wearing):
        yield f"The party has {names.requirement(step.subject)}."
    elif step.verb == "spring":
        yield "A trap springs when the party needs it to."
    elif step.verb in ("gain", "activate"):
        yield f"The effect `{step.things[0]}` lasts as long as it is needed."
    elif step.verb == "shed":
        yield f"The effect `{step.things[0]}` can be ended at will."
    elif step.by_chance:
        things = joined(map(names.item if step.verb == "take" else names.monster, step.things))
        yield f"The best roll is made for {things} in {names.place(step.square)}."
    if any(isinstance(each, JoinParty) for each in result.attempt.done) or step.verb == "hire":
        yield "Those who join the party survive the way."
    if result.odds < 1:
        yield "Rolls fall as the walkthrough says."
    for script in result.attempt.scripts:
        if any(isinstance(each, ApplyEffect) for each in consequences_of(script)):
            yield "The party survives the effects that it meets."
        if rolled := names.rolled_gifts(script):
            yield f"The best roll is made for {rolled}."


def of_no_win(problem: Problem, names: Describer) -> Iterator[str]:
    context, story = problem.context, problem.story
    if problem.supplies.money_wanted:
        yield _purse(problem, names)
    if any(effect not in context.effects.always for effect in story.effects):
        yield f"Nobody in the party casts spells beyond those of a character of level {context.party_level}."
    lots = [lot for square in context.squares_with_contents for cache in square.caches for lot in cache.lots]
    magic = any(kind == "item" and item in context.world.magic_items for kind, item in story.variables)
    if magic and any(isinstance(lot, TypeLot | MagicLot | UnguardedLot) for lot in lots):
        yield "No random roll for magic items gives the one that is needed."
    if any(doorway.door.gate and not problem.stays_passable(doorway) for doorway in context.dungeon_map.doorways):
        yield "The party never wedges a door open."


def of_timing(problem: Problem, winnable: bool) -> Iterator[str]:
    speed = problem.context.world.tables.speed
    yield f"The party knows the way, moves {speed} feet a turn, never rests, and wins each fight in a turn."
    if (overland := problem.context.overland) and (pace := usual_pace(problem.context)) and has_miles(overland):
        miles = pace.land // overland.rules.feet_to_miles
        yield f"Out of doors it makes {miles} miles a day over clear ground, and is never lost."
    if overland and overland.definition.hidden:
        yield "A day's search finds a hidden place, and none is needed if any lore reveals it."
    if not winnable:
        yield "The party waits only until a timer runs out."


def of_no_soft_lock(problem: Problem) -> Iterator[str]:
    supplies = problem.supplies
    if problem.story.index.timers:
        yield "Being too slow for a timer is no soft-lock."
    if problem.context.can_be_lost:
        yield "Reaching an ending, or failing a quest, is no soft-lock."
    if problem.unprovoked_attacks:
        yield "Attacking the peaceful unprovoked is no soft-lock."
    if any(item != MONEY for item in +supplies.most):
        yield "The party never throws an item away."
    if supplies.most[MONEY] or supplies.for_sale:
        yield "The party spends money only on what the adventure asks for."
    if supplies.spending_repeats and supplies.most[MONEY]:
        yield f"Money that would pay every toll {TOLL_ALLOWANCE} times does not run out."


def _purse(problem: Problem, names: Describer) -> str:
    context = problem.context
    return (
        f"The party starts with {names.money(context.purse)}, the most that {context.party_size} characters can roll."
    )
