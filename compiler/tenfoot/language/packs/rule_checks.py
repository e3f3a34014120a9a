"""Validates a pack's rules, since the engine does not check them."""

from collections.abc import Iterator
from graphlib import CycleError
from itertools import pairwise

from tenfoot.syntax.findings import NO_SPAN, Findings, Span
from tenfoot.syntax.names import did_you_mean, quoted_list
from tenfoot.syntax.nodes import Node
from tenfoot_engine.model.formula import TARGET, Formula
from tenfoot_engine.model.world import World
from tenfoot_engine.rules.formulas import CHECK_VARIABLES, LEVEL, SCORE, USUAL, dependency_order, modifier_name

_CHECKS = ("attack", "save", "morale")
_EVALUATION_ORDER_HELP = (
    "scores come first, then modifiers, figures, bonuses and checks, and each sees only those before it"
)


def span_or(node: Node, instead: Span) -> Span:
    """The node's span, or `instead` for an inherited value, so that the error points at the pack that caused it."""
    return instead if node.span is NO_SPAN else node.span


def check_names(
    formula: Formula, known: list[str], span: Span, findings: Findings, later: tuple[str, ...] = ()
) -> None:
    """`later` holds the names that are computed after this formula, and so cannot be used in it."""
    for name in (name for name in formula.variables() if name not in known):
        if name in later or name.removeprefix(f"{TARGET}.") in (*known, *later):
            findings.error(
                "circular", span, f"`{formula}` is worked out before `{name}` is known", _EVALUATION_ORDER_HELP
            )
        else:
            remedy = (
                did_you_mean(name, known) or f"use {quoted_list([each for each in known if '.' not in each], 'or')}"
            )
            findings.error("unknown-reference", span, f"there is no `{name}` for `{formula}` to use", remedy)


def check_formulas(world: World, root: Node, findings: Findings) -> None:
    rules, at, top = world.rules, root / "rules", root.key_span("replaces")
    scores = [
        LEVEL,
        *world.attributes,
        *(modifier_name(key) for key, each in world.attributes.items() if each.modifier),
    ]
    figures = [*scores, *rules.figures]
    late = (*figures, *CHECK_VARIABLES, USUAL)
    in_checks = [*late, *(f"{TARGET}.{name}" for name in (*figures, *CHECK_VARIABLES))]

    def check(formula: Formula | None, known: list[str], node: Node) -> None:
        if formula:
            check_names(formula, known, span_or(node, top), findings, late)

    for key, attribute in world.attributes.items():
        check(attribute.modifier, [SCORE], root / "attributes" / key / "modifier")
    for name, formula in rules.figures.items():
        check(formula, figures, at / "figures" / name)
    for stat, formula in rules.bonuses.items():
        check(formula, figures, at / "bonuses" / stat)
    for name in _CHECKS:
        for part in ("against", "bonus"):
            check(getattr(getattr(rules.battle, name), part), in_checks, at / "battle" / name / part)
    for part in ("die", "bonus") if rules.battle.soak else ():
        check(getattr(rules.battle.soak, part), in_checks, at / "battle" / "soak" / part)
    check(rules.level_curve, [LEVEL], at / "level_curve")
    # A name used for both an attribute and a derived stat (`figures`) is reported at the derived stat.
    defined = [(name, root / "attributes") for name in world.attributes if name not in rules.figures]
    defined += [(name, at / "figures") for name in rules.figures]
    for name, owner in defined:
        if not _is_usable_name(name, late):
            remedy = "use a word in lower case that nothing else has"
            findings.error("bad-value", owner.key_span(name), f"a formula could not tell what `{name}` means", remedy)
    try:
        dependency_order(rules.figures)
    except CycleError as error:
        cycle = error.args[1][::-1]
        message = f"these figures rest on each other: {' → '.join(cycle)}"
        findings.error("circular", span_or(at / "figures" / cycle[0], top), message, "work one of them out from scores")


def _is_usable_name(name: str, names: tuple[str, ...]) -> bool:
    try:
        return Formula.parse(name).variables() == [name] and (*names, SCORE, TARGET).count(name) == 1
    except ValueError:
        return False


def check_rule_values(world: World, root: Node, findings: Findings) -> bool:
    """Report invalid rule values. Returns True if there are none."""
    faults = dict(_rule_errors(world))
    for path, message in faults.items():
        node = root
        for step in path.split("."):
            node = node / step if (node / step).span is not NO_SPAN else node
        findings.error("bad-value", node.span, message, "correct it")
    return not faults


def _rule_errors(world: World) -> Iterator[tuple[str, str]]:
    """The path and message of each error."""
    rules, tables = world.rules, world.tables
    creation, battle = rules.creation, rules.battle
    needed: dict[str, object] = {
        "rules.creation.alignments": creation.alignments,
        "rules.deprivation.hardships": rules.deprivation.hardships,
        "rules.magic.swords.tempers": rules.magic.swords.tempers,
        "rules.magic.swords.purposes": rules.magic.swords.purposes,
        "rules.saves": rules.saves,
        "stocking": sum(each.weight for each in world.stocking.values()),
    }
    needed |= {f"rule_tables.{name}": getattr(tables, name) for name in ("attack", "saves", "xp", "reactions", "loads")}
    for path in (path for path, value in needed.items() if not value):
        yield path, f"a world cannot do without {path.rpartition('.')[2]}"
    if len(battle.range_bonus) != 3:
        yield "rules.battle.range_bonus", "there are three ranges: short, medium and long"
    if not 1 <= len(rules.treasure_tiers) <= 2 or rules.treasure_tiers[0] != 1:
        yield "rules.treasure_tiers", "the magic tables have two columns, and the first begins at level 1"
    if len({save.id for save in rules.saves}) < len(rules.saves):
        yield "rules.saves", "two of these have the same id"
    if min(tables.coins.values(), default=1) != 1:
        yield "rule_tables.coins", "each coin's value is given in the smallest, which is worth 1"
    for name in ("scores", "money"):
        if getattr(creation, name).lowest < 0:
            yield f"rules.creation.{name}", f"`{name}` may come to less than nothing"
    if battle.initiative.lowest == battle.initiative.highest:
        yield "rules.battle.initiative", "a tie for initiative is rolled again, so this must be dice"
    if min(rules.exploring.rest_every, rules.deprivation.rest_every) < 2:
        yield "rules.exploring.rest_every", "a party that rests every turn can do nothing else"
    if rules.time.turns_in_night >= rules.time.turns_in_day:
        yield "rules.time", "a night is shorter than the day that it is a part of"
    for each in world.classes.values():
        least = [*each.requirements.values(), *(creation.least_prime_requisite for _ in each.prime_requisites)]
        if max(least, default=0) > creation.scores.highest:
            path = f"classes.{each.id}" if each.source else "rules.creation.scores"
            yield path, f"the {each.name} needs a score of {max(least)}, which {creation.scores} never gives"
        if any(low.xp >= high.xp for low, high in pairwise(each.levels)):
            path = "rules.level_curve" if rules.level_curve else f"classes.{each.id}.xp"
            yield path, "each level should need more XP than the one before"
