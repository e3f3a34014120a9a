"""Adjusts earlier entries to match what a pack has changed."""

from dataclasses import replace

from tenfoot.language.packs.progression import on_the_curve
from tenfoot.language.packs.removals import DanglingError, Shedder
from tenfoot.language.packs.replacements import ALL, KINDS
from tenfoot.prose import first_few
from tenfoot.srd.verify.record_checks import known_ids, linked
from tenfoot.syntax.findings import UNWRITTEN, Finding, Findings, Note, Span
from tenfoot.syntax.nodes import Node
from tenfoot_engine.model.classes import CharacterClass
from tenfoot_engine.model.world import World


def with_needed_conditions(world: World, earlier: World) -> World:
    """Restore any removed conditions that the rules or light sources depend on."""
    conditions = dict(world.conditions)

    def keep(noun: str, name: str, at: Node) -> str:
        if noun == "condition" and name not in conditions and name in earlier.conditions:
            conditions[name] = earlier.conditions[name]
            linked(conditions[name], at, keep, Findings())
        return name

    magic = world.rules.magic  # conditions that only sword `tempers` use may be removed
    rules = replace(world.rules, magic=replace(magic, swords=replace(magic.swords, tempers=())))
    lights = tuple(source for item in world.equipment.values() for source in (item.light, item.pool) if source)
    linked((rules, lights), Node("", UNWRITTEN), keep, Findings())
    return replace(world, conditions=conditions)


def fit_together(
    world: World, earlier: World, successors: dict[tuple[str, str], str], root: Node, findings: Findings
) -> World:
    span = root.key("removes") if "removes" in root.keys else root.key("replaces")
    if not world.classes:
        raise findings.fatal("missing-field", span, "this leaves no class to play", "define one under `classes:`")
    classes = {key: on_the_curve(world.rules, _armed(each, world)) for key, each in world.classes.items()}
    world = replace(with_needed_conditions(world, earlier), classes=classes)
    before, after = known_ids(earlier), known_ids(world)
    if world.rules.saves != earlier.rules.saves or any(not set(before[noun]) <= set(after[noun]) for noun in before):
        similar_items = {("item", item.like): item.id for item in reversed(world.equipment.values())}
        pruner = Shedder(similar_items | successors)
        try:
            world = pruner.shed(world)
        except DanglingError as error:
            message = f"{error} any more, and the rules need it"
            raise findings.fatal("unknown-reference", span, message, "keep it") from None
        _report(pruner, root, span, findings)
    return _with_every_class_placed(world)


def _report(pruner: Shedder, root: Node, span: Span, findings: Findings) -> None:
    """Report dropped entries. A pack with `replaces: all` gets no advice about earlier ones."""
    lost: dict[str, list[str]] = {}
    for catalog, entry, reason in pruner.lost:
        kind = next((kind for kind in KINDS if catalog in KINDS[kind].catalogs), catalog)
        if entry.id not in root.entries(kind):
            lost.setdefault(catalog.replace("_", " "), []).append(entry.name)
        elif not findings.failed:
            message = f"`{entry.id}` rests on what this pack does away with: {reason}"
            remedy = "keep that, or write this one out in full"
            findings.error("unknown-reference", (root / kind).key(entry.id), message, remedy)
    if pruner.unruled:
        lost["left to the referee"] = list(pruner.unruled)
    if lost and (root / "replaces").value != ALL:
        message = "some earlier entries rest on what this pack does away with, and go too"
        notes = tuple(Note(f"{label}: {first_few(names, 4)}") for label, names in lost.items())
        remedy = "`tenfoot catalog --pack` shows what is left"
        findings.add(Finding("lost-entries", message, span, remedy, "advice", notes))


def _armed(character_class: CharacterClass, world: World) -> CharacterClass:
    """Keep allowing weapons and armour that are `like` an allowed item that has been removed."""
    usable = character_class.usable
    orphans = [key for key, item in world.equipment.items() if item.like in usable and item.like not in world.equipment]
    return replace(character_class, usable=tuple(dict.fromkeys([*usable, *orphans]))) if orphans else character_class


def _with_every_class_placed(world: World) -> World:
    """Add new classes to the marching order, behind those with at least as many hit points."""
    creation = world.rules.creation
    order = [key for key in dict.fromkeys(creation.marching_order) if key in world.classes]

    def hardiness(key: str) -> float:
        return world.classes[key].levels[0].hp.mean

    for key in (key for key in world.classes if key not in creation.marching_order):
        order.insert(sum(hardiness(other) >= hardiness(key) for other in order), key)
    placed = replace(creation, marching_order=tuple(order), recruits=creation.recruits or tuple(order))
    return replace(world, rules=replace(world.rules, creation=placed))
