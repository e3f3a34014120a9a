"""Lowers an adventure's own monsters: like another, pasted as a stat block, or given field by field."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from tenfoot.language.lower import attack_defaults
from tenfoot.language.lower.abilities import lower_ability
from tenfoot.language.lower.stat_block import RawStat, StatBlockReader
from tenfoot.language.phrases.guarded_lines import parse_conduct
from tenfoot.language.schema import content as source
from tenfoot.language.scope import MAX_PHRASE_LENGTH, Scope, block_name
from tenfoot.prose import title_from_id
from tenfoot.srd.catalog.names import monster_names
from tenfoot.srd.parse import pasted_block
from tenfoot.srd.parse.cell_values import PAIR_SUM
from tenfoot.syntax.names import did_you_mean, quoted_list, slug
from tenfoot.syntax.nodes import Node
from tenfoot_engine.model.dice import Dice
from tenfoot_engine.model.mechanics import Ability, AttackOptions, Mechanics
from tenfoot_engine.model.monster_index import all_monsters
from tenfoot_engine.model.monsters import Attack, AttackRoutine, HitDice, Monster, MonsterTreasure, Movement
from tenfoot_engine.model.rules import rolls_against_ac
from tenfoot_engine.model.world import World
from tenfoot_engine.rules.monster_stats import ANY

MAX_BLOCK_LENGTH = 10_000
_UNDEAD = "undead"  # both an ability's id and a tag
_CONTEXT_LENGTH = 6  # characters before a pasted value that distinguish it from an equal one on the same line

# The YAML fields that can replace a stat block row, and each row's label.
_FIELDS = {
    "ac": "Armour Class",
    "hd": "Hit Dice",
    "attacks": "Attacks",
    "thac0": "THAC0",
    "movement": "Movement",
    "saves": "Saving Throws",
    "morale": "Morale",
    "alignment": "Alignment",
    "xp": "XP",
    "appearing": "Number Appearing",
    "treasure_type": "Treasure Type",
    "hp": pasted_block.HIT_POINTS,
}


def lower_monsters(scope: Scope, written: dict[str, str | source.Monster], owner: Node) -> Iterator[Monster]:
    """Adds each to the scope. Monsters without `like` come first, so that the others can be based on them."""
    entries = {key: source.Monster(stats=each) if isinstance(each, str) else each for key, each in written.items()}
    for monster_id in sorted(entries, key=lambda key: entries[key].like is not None):
        monster, hp = lower_monster(scope, monster_id, entries[monster_id], owner, entries)
        if monster is not None:
            scope.monsters[monster_id], scope.listed_hp[monster_id] = monster, hp
            yield monster


def lower_monster(
    scope: Scope, monster_id: str, entry: source.Monster, owner: Node, entries: dict[str, source.Monster]
) -> tuple[Monster | None, tuple[int, ...]]:
    """With any hit points that its stat block lists. It cannot be like one of `entries` that is like another."""
    at = owner / monster_id
    base = _find_base_monster(scope, entry.like, entries, at / "like") if entry.like else _default_monster(scope.world)
    block = _parse_block(scope, entry.stats or "", at / "stats")
    figures = _collect_stats(entry, block, at)
    if entry.like is None and not at.dropped and (block.cells or not entry.stats):
        _check_required_stats(scope, figures, monster_id, owner)
    stats = StatBlockReader(scope, figures)
    monster = stats.apply_to(base or _default_monster(scope.world))
    if base is None:
        return None, ()
    monster = _with_text_and_abilities(scope, replace(monster, id=monster_id), entry, block, at)
    if "Attacks" in figures:
        monster = _with_attack_details(scope.world, monster, stats.bonuses)
    return monster, stats.listed_hp


def _default_monster(world: World) -> Monster:
    """The default stats for a monster without `like`."""
    speed, battle = world.tables.speed, world.rules.battle
    return Monster(
        id="",
        name="",
        block="",
        description="",
        ac=world.rules.creation.unarmoured_ac,
        hit_dice=HitDice(1),
        hp=Dice.fixed(1),
        average_hp=1,
        routines=(AttackRoutine((Attack(1, "weapon", (battle.flat_damage,), by_weapon=True),)),),
        thac0=0,
        movement=(Movement(speed, speed // battle.pace_divisor),),
        saves=world.tables.saves[0].saves,
        save_as="1",
        morale=battle.usual_morale,
        alignments=tuple(sorted(world.rules.creation.alignments, key=lambda each: each != "neutral")),
        xp=0,
        appearing=None,
        in_lair=None,
        treasure=MonsterTreasure(),
        abilities=(),
    )


def _find_base_monster(scope: Scope, like: str, entries: dict[str, source.Monster], at: Node) -> Monster | None:
    ids = scope.monster_names.find(like[:MAX_PHRASE_LENGTH]) or ()
    derived = bool(ids) and ids[0] in entries and bool(entries[ids[0]].like)
    if ids and not derived:
        base = scope.monsters.get(next(iter(scope.resolve_monster(like, at)), ""))
    else:
        models = all_monsters(scope.base_world)
        ids = monster_names(list(models.values())).find(like[:MAX_PHRASE_LENGTH]) or ()
        base = models[ids[0]] if ids else None
        if derived and not base:
            message = "a monster cannot be like itself, or like one that is `like` another"
            scope.error("bad-value", at, message, "base it on a catalog monster, or on a stat block")
        elif not base:
            scope.resolve_monster(like, at)  # reports the unknown name
    if base and len(ids) > 1:
        scope.error("unknown-monster", at, f"`{like}` has several sizes", f"name one, like `{base.name}`")
    return base


def _parse_block(scope: Scope, text: str, at: Node) -> pasted_block.SplitBlock:
    if len(text) > MAX_BLOCK_LENGTH:
        scope.error(
            "too-large", at, f"this stat block is over {MAX_BLOCK_LENGTH:,} characters long", "paste one monster"
        )
        return pasted_block.SplitBlock("", {}, "")
    block = pasted_block.split_block(text)
    if text and not block.cells:
        remedy = "paste one like `AC 6 [13], HD 1, Att 1 × weapon (1d6)`, or write `like:` and a monster's name"
        scope.error("stat-block", at, "this is not a stat block", remedy)
    for label in pasted_block.unread_labels(text) if block.cells else ():
        remedy = did_you_mean(label, [each for each in pasted_block.LABELS.values() if each not in block.cells])
        message = f"this `{label}` is not read as one of the monster's figures"
        scope.findings.warn(
            "stat-mismatch", at.substring_span(label), message, remedy or "give each monster a block of its own"
        )
    return block


def _collect_stats(entry: source.Monster, block: pasted_block.SplitBlock, at: Node) -> dict[str, RawStat]:
    figures = {}
    for field, label in _FIELDS.items():
        if isinstance(given := getattr(entry, field), int | str):
            figures[label] = RawStat(str(given), (at / field).span)
        elif cell := block.cells.get(label):
            lead = (entry.stats or "")[: cell.start].rpartition("\n")[2][-_CONTEXT_LENGTH:]
            span = (at / "stats").substring_span(cell.text.partition("\n")[0], after=lead)
            figures[label] = RawStat(cell.text, span, field, cell.label)
    if cell := block.cells.get(pasted_block.DAMAGE):
        figures[pasted_block.DAMAGE] = RawStat(cell.text, (at / "stats").substring_span(cell.text))
        figures.setdefault("Attacks", RawStat("1", figures[pasted_block.DAMAGE].span))
    return figures


def _check_required_stats(scope: Scope, figures: dict[str, RawStat], monster_id: str, owner: Node) -> None:
    span = owner.key_span(monster_id)
    if "Hit Dice" not in figures:
        remedy = "give it `like:` and a monster's name, or its `HD`"
        scope.findings.error("stat-block", span, f"`{monster_id}` has no Hit Dice", remedy)
        return
    if "Armour Class" not in figures and rolls_against_ac(scope.world.rules):
        message = f"`{monster_id}` has no Armour Class, so it is taken to be unarmoured"
        scope.findings.warn("stat-mismatch", span, message, "add that figure")
    if "Attacks" not in figures:
        message = f"`{monster_id}` has no Attacks, so it is taken to have one plain weapon"
        scope.findings.warn("stat-mismatch", span, message, "add that figure")


def _with_attack_details(world: World, monster: Monster, bonuses: dict[str, int]) -> Monster:
    """Add missile ranges, and any attack bonus that differs from the one its THAC0 gives."""
    all_options = attack_defaults.missile_attacks(world, monster, monster.abilities)
    routines = attack_defaults.split_melee_and_missile(monster.routines, all_options)
    said = [f"Its {name} reaches {options.feet}’." for name, options in all_options.items()]
    for name, bonus in bonuses.items():
        if extra_bonus := bonus - (PAIR_SUM - monster.thac0):
            all_options[name] = replace(all_options.get(name, AttackOptions(name)), to_hit=extra_bonus)
            said.append(f"Its {name} is at {extra_bonus:+} to hit.")
    if not all_options:
        return monster
    ability = Ability("arms", "Arms", " ".join(said), "automated", Mechanics(attacks=tuple(all_options.values())))
    return replace(monster, routines=routines, abilities=(*monster.abilities, ability))


def _nonempty_rows(block: pasted_block.SplitBlock, labels: Iterable[str]) -> dict[str, str]:
    """The block's rows with these labels, except empty ones such as `none`."""
    said = {label: pasted_block.normalize_cell(cell.text) for label, cell in block.cells.items() if label in labels}
    return {label: text for label, text in said.items() if text.lower() not in ("none", "nil", "standard", "-", "")}


def _with_text_and_abilities(
    scope: Scope, monster: Monster, entry: source.Monster, block: pasted_block.SplitBlock, at: Node
) -> Monster:
    prose, bullets = pasted_block.split_abilities(block.after)
    bullets = _nonempty_rows(block, pasted_block.ABILITY_LABELS.values()) | bullets
    remarks = " ".join(
        f"{label}: {text}." for label, text in _nonempty_rows(block, pasted_block.REMARK_LABELS.values()).items()
    )
    around = " ".join(f"{block.before} {prose} {remarks}".replace("*", "").split()).strip(" |:#(-")
    description = entry.description if entry.description is not None else around or monster.description
    abilities = _abilities(scope, monster, entry, bullets, at)
    if "Attacks" in block.cells or pasted_block.DAMAGE in block.cells or entry.attacks:
        # An on-hit effect with no mechanics still gets an ability, so that it is not silently dropped.
        for rider in _riders_without_mechanics(monster, abilities.values()):
            usual = attack_defaults.default_rider_ability(scope.world, rider)
            abilities.setdefault(slug(rider), usual or Ability(slug(rider), rider.capitalize(), "", "referee"))
    if entry.immune or entry.harmed_only_by:
        needed = scope.check_open_names("harmed_only_by", entry.harmed_only_by, at / "harmed_only_by")
        mechanics = Mechanics(
            immune=scope.check_open_names("immune", entry.immune, at / "immune"), harmed_only_by=needed
        )
        abilities["defences"] = Ability("defences", "Defences", "", "automated", mechanics)
    name = entry.name or title_from_id(monster.id)
    tags = monster.tags if entry.tags is None else scope.check_open_names("tags", entry.tags, at / "tags")
    return replace(
        monster,
        name=name,
        block=block_name(name),
        page="",
        saves=monster.saves | _own_saves(scope, entry, at / "saves"),
        figures=monster.figures | _own_stats(scope, entry, at / "figures"),
        description=description.strip(),
        abilities=tuple(abilities.values()),
        tags=tuple(dict.fromkeys([*tags, _UNDEAD])) if _UNDEAD in abilities else tags,
        conduct=parse_conduct(entry.conduct, at / "conduct", scope.findings) or monster.conduct,
        aliases=(),
        leaders=(),
        leads=False,
        overrides=(),
    )


def _abilities(
    scope: Scope, monster: Monster, entry: source.Monster, bullets: dict[str, str], at: Node
) -> dict[str, Ability]:
    """By id: the inherited abilities not listed in `without`, then the pasted and written ones."""
    abilities = {ability.id: ability for ability in monster.abilities}
    inherited = {ability.name.lower(): ability.id for ability in monster.abilities}
    for index, name in enumerate(entry.without):
        abilities.pop(scope.resolve_choice("inherited ability", name, at / "without" / index, inherited), None)
    for name, written in (bullets | entry.abilities).items():
        abilities[slug(name)] = lower_ability(scope, name, written, at / "abilities" / name, bullets.get(name, ""))
    _check_attacks(scope, monster, entry, at / "abilities")
    return abilities


def _riders_without_mechanics(monster: Monster, abilities: Iterable[Ability]) -> list[str]:
    played = {name for each in abilities if each.mechanics for name in _attacks_named(each.mechanics)}
    attacks = [each for routine in monster.routines for each in routine.attacks if played.isdisjoint((each.name, ANY))]
    return [rider for attack in attacks for rider in attack.riders if rider not in played]


def _own_saves(scope: Scope, entry: source.Monster, at: Node) -> dict[str, int]:
    given = entry.saves if isinstance(entry.saves, dict) else {}
    return {scope.resolve_save(name, at / name): needed for name, needed in given.items()}


def _own_stats(scope: Scope, entry: source.Monster, at: Node) -> dict[str, int]:
    known = [*scope.world.attributes, *scope.world.rules.figures]
    return {
        scope.resolve_choice("score or figure", name, at / name, known): value for name, value in entry.figures.items()
    }


def _attacks_named(mechanics: Mechanics) -> list[str]:
    return [rider.name for rider in mechanics.on_hit] + [power.attack for power in mechanics.powers if power.attack]


def _check_attacks(scope: Scope, monster: Monster, entry: source.Monster, at: Node) -> None:
    """Report abilities that refer to an attack the monster lacks, since they would never apply."""
    attacks = [attack for routine in monster.routines for attack in routine.attacks]
    printed = list(dict.fromkeys(name for attack in attacks for name in (attack.name, *attack.riders)))
    for label, written in entry.abilities.items():
        does = None if isinstance(written, str) else written.does
        for name, node in _attacks_mentioned(does, at / label / "does") if does else ():
            if name not in (*printed, ANY, None):
                remedy = did_you_mean(name, printed) or f"use {quoted_list([*printed, ANY], 'or')}"
                scope.findings.error("unknown-reference", node.span, f"`{monster.id}` has no attack `{name}`", remedy)


def _attacks_mentioned(does: Mechanics, at: Node) -> Iterator[tuple[str, Node]]:
    for part, key in (("on_hit", "name"), ("attacks", "name"), ("attacks", "after"), ("powers", "attack")):
        yield from ((getattr(each, key), at / part / index / key) for index, each in enumerate(getattr(does, part)))
    for index, name in enumerate(does.holds.instead_of if does.holds else ()):
        yield name, at / "holds" / "instead_of" / index
