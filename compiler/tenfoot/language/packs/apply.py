"""Applies packs to a World, in order."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from tenfoot.language.draft import Draft
from tenfoot.language.includes import SourceLoader, real_path
from tenfoot.language.lower.effects import resolve_effect_names
from tenfoot.language.name_log import NameLog
from tenfoot.language.packs import contents, rule_checks, rule_patches
from tenfoot.language.packs.adjust_existing import adjust_existing_entries, with_needed_conditions
from tenfoot.language.packs.folders import read_pack
from tenfoot.language.packs.removals import saves_for_categories
from tenfoot.language.packs.replacements import KINDS, Replacements
from tenfoot.language.packs.wording import check_lines
from tenfoot.language.schema.pack import Pack
from tenfoot.language.scope import Scope
from tenfoot.syntax.findings import ContentError, Findings, Span
from tenfoot.syntax.nodes import Node
from tenfoot.syntax.validate import validate_tree
from tenfoot_engine.model.overlay import Overlay, Wording, overlay_between
from tenfoot_engine.model.world import World


@dataclass
class PackStack:
    """A World, and the packs that have been applied to it."""

    base: World
    world: World
    names: list[str] = field(default_factory=list)
    words: Wording = field(default_factory=dict)
    settings: rule_patches.RuleOrigins = field(default_factory=dict)
    log: NameLog = field(default_factory=NameLog)

    @property
    def overlay(self) -> Overlay | None:
        return overlay_between(self.base, self.world, tuple(self.names), self.words) if self.names else None

    def apply_all(self, packs: Iterable[tuple[Path, Span | None]], loader: SourceLoader, findings: Findings) -> None:
        """Each path comes with the span where an adventure names it, if any. A repeated pack is applied once."""
        once: dict[Path, tuple[Path, Span | None]] = {}
        for path, at in packs:
            once.setdefault(real_path(path), (path, at))
        trees = [read_pack(path, at, loader, findings) for path, at in once.values()]
        loader.require_complete()
        compiled_in = list(self.names)  # a compiled module already includes its packs
        for tree in trees:
            if (tree / "name").value not in compiled_in:
                self._apply_pack(tree, findings)

    def _apply_pack(self, tree: Node, findings: Findings) -> None:
        earlier, replacements = self.world, Replacements(self.world, tree, findings)
        pack, root = validate_tree(
            rule_patches.with_inherited_rules(replacements.tree, earlier), Pack, "pack", findings
        )
        self.names.append(pack.name)
        self.log.trees.append(root)
        self.settings = rule_patches.track_rule_origins(tree, pack.name, self.settings, findings)
        for section, lines in pack.words.items():
            check_lines(section, lines, root / "words" / section, findings)
            self.words[section] = self.words.get(section, {}) | lines
        world = contents.with_attributes(
            _without_removed(_with_pack_rules(earlier, pack, root, findings), replacements), pack
        )
        rule_checks.check_formulas(world, root, findings)
        scope = Scope(
            Draft(with_needed_conditions(world, earlier), findings=findings, names=self.log), root, models=earlier
        )
        world = contents.with_contents(scope, pack, root)
        if pack.rules:
            whole = Scope(Draft(world, findings=findings), root)
            world = replace(world, rules=resolve_effect_names(whole, world.rules, root / "rules"))
        self.world = adjust_existing_entries(world, earlier, replacements.successors, root, findings)
        _require_valid_rules(self.world, root, findings)


def _with_pack_rules(world: World, pack: Pack, root: Node, findings: Findings) -> World:
    """Apply the pack's rules. This comes first, because reading its entries depends on them."""
    rules, tables = pack.rules or world.rules, pack.rule_tables or world.tables
    saves = tuple(replace(row, saves=saves_for_categories(rules.saves, row.saves)) for row in tables.saves)
    for index, category in enumerate(rules.saves):
        if any(category.id not in row.saves for row in saves):
            remedy = "give it a `usual` figure, or name the category that it takes over under `aliases`"
            span = rule_checks.span_or(root / "rules" / "saves" / index, root.key_span("rule_tables"))
            raise findings.fatal("missing-field", span, f"nothing says what a `{category.id}` save needs", remedy)
    coins = dict(sorted(tables.coins.items(), key=lambda coin: -coin[1]))
    if rules.standard_coin not in coins:
        span = rule_checks.span_or(root / "rules" / "standard_coin", root.key_span("rule_tables"))
        remedy = "set `standard_coin` to one of `rule_tables.coins`"
        raise findings.fatal("unknown-reference", span, f"there is no coin `{rules.standard_coin}`", remedy)
    stocking = {
        key: replace(
            each, weight=pack.stocking[key].weight, treasure=pack.stocking[key].treasure, source=pack.name, page=""
        )
        for key, each in world.stocking.items()
        if key in pack.stocking and root.entries("stocking")[key].span.source.name
    }
    updated = replace(
        world, rules=rules, tables=replace(tables, saves=saves, coins=coins), stocking=world.stocking | stocking
    )
    _require_valid_rules(replace(updated, classes={}), root, findings)  # its classes may still be replaced
    return updated


def _without_removed(world: World, replacements: Replacements) -> World:
    catalogs: dict[str, Any] = {
        name: {key: entry for key, entry in getattr(world, name).items() if key not in removed}
        for kind, removed in replacements.removed.items()
        for name in KINDS[kind].catalogs
    }
    return replace(world, **catalogs)


def _require_valid_rules(world: World, root: Node, findings: Findings) -> None:
    """Invalid rules are fatal, because reading everything else depends on them."""
    if not rule_checks.check_rule_values(world, root, findings):
        raise ContentError(findings.in_order())
