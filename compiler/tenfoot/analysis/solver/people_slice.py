"""What people, topics and factions depend on, for a StorySlice."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from tenfoot.analysis.solver.context import SolverContext
from tenfoot.analysis.solver.tested_condition import Test
from tenfoot_engine.model.builtin_flags import BuiltinFlagKind, builtin_flag, split_builtin
from tenfoot_engine.model.dungeon import RoomMonsters
from tenfoot_engine.model.party import Hire
from tenfoot_engine.model.people import Topic, topic_key
from tenfoot_engine.model.story import FlagWithin, Has
from tenfoot_engine.story.conditions import condition_reads, condition_variables, possible_costs
from tenfoot_engine.story.variables import Variable


def topics_by_variable(context: SolverContext) -> dict[Variable, list[Topic]]:
    """By what makes them matter: being asked, or what that costs."""
    found = defaultdict[Variable, list[Topic]](list)
    for topic in context.topics.values():
        found["script", topic.key].append(topic)
        for cost in possible_costs(topic.gate.requires) if topic.gate else ():
            found[condition_reads(cost)].append(topic)
    return found


def topic_reads(topic: Topic) -> list[Variable]:
    keys = [topic.key, topic_key(topic.person, topic.parent)] if topic.parent else [topic.key]
    reads: list[Variable] = [("person", topic.person), *(("flag", builtin_flag("asked", key)) for key in keys)]
    return reads + condition_variables(topic.gate.requires if topic.gate else None)


def people_sources(context: SolverContext, variable: Variable) -> list[Variable]:
    """Talking depends on where someone is and how they stand. So does whether a faction's members attack."""
    kind, subject = variable
    flag_kind, owner = split_builtin(subject) if kind == "flag" else ("", "")
    if kind == "person":
        person = context.people[subject]
        found = condition_variables(context.talk_condition(person))
        found += [("room", person.at)] if person.resident and ("room", person.at) in context.writers else []
        return found + ([_flag("moved", subject)] if context.may_follow(person) else [])
    if flag_kind in ("with", "moved"):
        found = [_flag("with", owner), _flag("moved", owner), _flag("dead", owner)]
        if hire := context.people[owner].hire:
            found += [("person", owner), *condition_variables(_fee(context, hire))]
        return found
    if flag_kind == "dead" and context.may_follow(context.people[owner]):
        return [_flag("with", owner), *_standings([context.people[owner].faction])]
    if flag_kind == "dead":
        return _standings([context.people[owner].faction])
    if kind == "faction":
        members = [each for each in context.people.values() if each.faction == subject and not each.resident]
        return [*_standings([subject]), *(_flag("dead", each.id) for each in members)]
    if kind in ("room", "monster") and context.module.factions:
        rooms = [context.rooms[subject]] if kind == "room" else context.rooms.values()
        keyed = [each.residents for each in rooms if each.residents]
        return _standings(e.faction for e in keyed if kind == "room" or _has_monster(context, e, subject))
    return []


def people_tests(context: SolverContext, variables: set[Variable], topics: Iterable[Topic]) -> Iterator[Test]:
    yield from (Test(each.gate.requires, once=not each.repeat) for each in topics if each.gate)
    for person in context.people.values():
        if ("person", person.id) in variables:
            yield Test(context.talk_condition(person))
        if person.hire and _flag("with", person.id) in variables:
            yield Test(_fee(context, person.hire), once=_flag("with", person.id) not in context.writers)
    rules = context.world.rules.factions
    for _, standing in filter(variables.__contains__, _standings(each.id for each in context.module.factions)):
        yield Test(FlagWithin(standing, rules.attack_at, rules.friendly_at))


def _fee(context: SolverContext, hire: Hire) -> Has:
    return Has(context.world.rules.standard_coin, hire.fee, consume=True)


def _has_monster(context: SolverContext, residents: RoomMonsters, monster_id: str) -> bool:
    return any(monster_id in each.monsters for each in context.best_case.groups(residents))


def _standings(factions: Iterable[str]) -> list[Variable]:
    return [_flag("standing", each) for each in factions if each]


def _flag(kind: BuiltinFlagKind, subject: str) -> Variable:
    return "flag", builtin_flag(kind, subject)
