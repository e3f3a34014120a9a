"""Adjusts earlier entries to match what a pack has changed."""

from dataclasses import replace

from tenfoot.language.packs.progression import with_level_curve
from tenfoot.language.packs.removals import DanglingError, ReferencePruner
from tenfoot.language.packs.replacements import ALL, KINDS
from tenfoot.prose import first_few
from tenfoot.srd.verify.record_checks import known_ids, resolve_references
from tenfoot.syntax.findings import NO_SPAN, Finding, Findings, Note, Span
from tenfoot.syntax.nodes import Node
from tenfoot_engine.model.classes import CharacterClass
from tenfoot_engine.model.world import World


def with_needed_conditions(world: World, earlier: World) -> World:
    """Restore any removed conditions that the rules or light sources depend on."""
    conditions = dict(world.conditions)

    def keep(noun: str, name: str, at: Node) -> str:
        if noun == "condition" and name not in conditions and name in earlier.conditions:
            conditions[name] = earlier.conditions[name]
            resolve_references(conditions[name], at, keep, Findings())
        return name

    magic = world.rules.magic  # conditions that only terrain or sword `tempers` use may be removed
    rules = replace(world.rules, terrain=(), magic=replace(magic, swords=replace(magic.swords, tempers=())))
    lights = tuple(source for item in world.equipment.values() for source in (item.light, item.pool) if source)
    resolve_references((rules, lights), Node("", NO_SPAN), keep, Findings())
    return replace(world, conditions=conditions)


def adjust_existing_entries(
    world: World, earlier: World, successors: dict[tuple[str, str], str], root: Node, findings: Findings
) -> World:
    span = root.key_span("removes") if "removes" in root.keys else root.key_span("replaces")
    if not world.classes:
        raise findings.fatal("missing-field", span, "this leaves no class to play", "define one under `classes:`")
    classes = {
        key: with_level_curve(world.rules, _with_orphaned_equipment(each, world)) for key, each in world.classes.items()
    }
    world = replace(with_needed_conditions(world, earlier), classes=classes)
    before, after = known_ids(earlier), known_ids(world)
    if world.rules.saves != earlier.rules.saves or any(not set(before[noun]) <= set(after[noun]) for noun in before):
        similar_items = {("item", item.like): item.id for item in reversed(world.equipment.values())}
        pruner = ReferencePruner(similar_items | successors)
        try:
            world = pruner.prune(world)
        except DanglingError as error:
            message = f"{error} any more, and the rules need it"
            raise findings.fatal("unknown-reference", span, message, "keep it") from None
        _report_dropped(pruner, root, span, findings)
    return _with_full_marching_order(world)


def _report_dropped(pruner: ReferencePruner, root: Node, span: Span, findings: Findings) -> None:
    """Report dropped entries. A pack with `replaces: all` gets no advice about earlier ones."""
    lost: dict[str, list[str]] = {}
    for catalog, entry, reason in pruner.dropped:
        kind = next((kind for kind in KINDS if catalog in KINDS[kind].catalogs), catalog)
        if entry.id not in root.entries(kind):
            lost.setdefault(catalog.replace("_", " "), []).append(entry.name)
        elif not findings.failed:
            message = f"`{entry.id}` rests on what this pack does away with: {reason}"
            remedy = "keep that, or write this one out in full"
            findings.error("unknown-reference", (root / kind).key_span(entry.id), message, remedy)
    if pruner.left_to_referee:
        lost["left to the referee"] = list(pruner.left_to_referee)
    if lost and (root / "replaces").value != ALL:
        message = "some earlier entries rest on what this pack does away with, and go too"
        notes = tuple(Note(f"{label}: {first_few(names, 4)}") for label, names in lost.items())
        remedy = "`tenfoot catalog --pack` shows what is left"
        findings.add(Finding("lost-entries", message, span, remedy, "advice", notes))


def _with_orphaned_equipment(character_class: CharacterClass, world: World) -> CharacterClass:
    """Keep allowing weapons and armour that are `like` an allowed item that has been removed."""
    usable = character_class.usable
    orphans = [key for key, item in world.equipment.items() if item.like in usable and item.like not in world.equipment]
    return replace(character_class, usable=tuple(dict.fromkeys([*usable, *orphans]))) if orphans else character_class


def _with_full_marching_order(world: World) -> World:
    """Add new classes to the marching order, behind those with at least as many hit points."""
    creation = world.rules.creation
    order = [key for key in dict.fromkeys(creation.marching_order) if key in world.classes]

    def hardiness(key: str) -> float:
        return world.classes[key].levels[0].hp.mean

    for key in (key for key in world.classes if key not in creation.marching_order):
        order.insert(sum(hardiness(other) >= hardiness(key) for other in order), key)
    placed = replace(creation, marching_order=tuple(order), recruits=creation.recruits or tuple(order))
    return replace(world, rules=replace(world.rules, creation=placed))
